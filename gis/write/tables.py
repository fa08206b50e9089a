"""Result tables and TINs as QGIS layers, and as files in whichever format is asked for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsMapLayer,
    QgsRasterFileWriter,
    QgsRasterLayer,
    QgsReadWriteContext,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType
from qgis.PyQt.QtXml import QDomDocument

from ...core.documents.spreadsheet import escape_formula
from ...core.errors import OutputError
from ...core.importers.surfaces.gridded_dem import GEOTIFF, holds_elevations
from ...core.model.result_table import GeometryType, ResultTable
from ...core.progress import Progress
from ...core.storage.geopackage import add_styles, write_geopackage
from ...core.storage.tin_table import write_tin_table
from ...core.terrain.gdal_support import gdal_errors
from ...core.terrain.tin import Tin
from ...core.text import message
from ..styles.results import apply_style

FIELD_TYPES = {
    str: QMetaType.Type.QString,
    int: QMetaType.Type.Int,
    float: QMetaType.Type.Double,
    bool: QMetaType.Type.Bool,
    date: QMetaType.Type.QDate,
}


def fields_of(table: ResultTable) -> QgsFields:
    """Returns a table's columns as QGIS fields, in their order."""
    fields = QgsFields()
    for name, kind in table.columns.items():
        fields.append(QgsField(name, FIELD_TYPES[kind]))
    return fields


def features_of(table: ResultTable) -> Iterator[QgsFeature]:
    """Yields a table's rows as QGIS features, for a sink or a memory layer."""
    fields = fields_of(table)
    for shape, values in table.rows:
        feature, geometry = QgsFeature(fields), QgsGeometry()
        if table.shape != "None":
            geometry.fromWkb(shape.wkb)
            feature.setGeometry(geometry)
        feature.setAttributes(list(values.values()))
        yield feature


def styled_layer(table: ResultTable) -> QgsVectorLayer:
    """Returns a table as a memory layer, drawn in its own style if it has one."""
    layer = memory_layer(table)
    if table.style:
        apply_style(layer, table.style)
    return layer


def memory_layer(table: ResultTable) -> QgsVectorLayer:
    """Returns a table as a layer. It is safe on any thread, since it wraps no object of C++'s."""
    layer = empty_layer(table.shape, table.title, fields_of(table))
    layer.setCrs(QgsCoordinateReferenceSystem.fromWkt(table.crs_wkt))
    is_filled = layer.addFeatures(list(features_of(table))) or not table.rows
    if not (is_filled and layer.commitChanges()):
        raise RuntimeError(f"The layer '{table.name}' could not be built: {layer.commitErrors()}")
    return layer


def empty_layer(shape: str, title: str, fields: Iterable[QgsField]) -> QgsVectorLayer:
    """Returns a memory layer with those fields, which is still being edited."""
    layer = QgsVectorLayer(f"{shape}?crs=", title, "memory", quiet_options())
    layer.startEditing()
    for field in fields:
        layer.addAttribute(field)
    return layer


def write_styled_geopackage(path: Path, tables: Sequence[ResultTable]) -> None:
    """Writes tables to a new GeoPackage, with the styles that QGIS opens them in."""
    styles = {table.name: _style_qml(table) for table in tables if table.style}
    write_geopackage(path, tables, styles)


def write_file(path: Path, table: ResultTable) -> None:
    """Writes one table, in the format that the name's ending asks for."""
    if path.suffix.lower() == ".gpkg":
        write_styled_geopackage(path, [replace(table, name=path.stem)])
        return
    options = _options_for(path)
    if options.driverName == "CSV":
        rows = [(at, {k: escape_formula(v) for k, v in row.items()}) for at, row in table.rows]
        table = replace(table, rows=tuple(rows))
    error, reason, *_ = QgsVectorFileWriter.writeAsVectorFormatV3(
        styled_layer(table), str(path), QgsCoordinateTransformContext(), options
    )
    if error != QgsVectorFileWriter.WriterError.NoError:
        raise OSError(reason)


def _options_for(path: Path) -> QgsVectorFileWriter.SaveVectorOptions:
    """Returns QGIS's usual options for that ending, in UTF-8. An unknown one raises OSError."""
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = QgsVectorFileWriter.driverForExtension(path.suffix)
    if not options.driverName:
        raise OSError(message("no format has the ending '{ending}'", ending=path.suffix))
    options.fileEncoding = "UTF-8"
    options.datasourceOptions = QgsVectorFileWriter.defaultDatasetOptions(options.driverName)
    options.layerOptions = QgsVectorFileWriter.defaultLayerOptions(options.driverName)
    return options


def plan_raster(path: Path, table: str, title: str) -> QgsRasterLayer:
    """Opens one of a plan's rasters. GPKG:path:table would fail on a colon or a quotation mark."""
    options = QgsRasterLayer.LayerOptions(loadDefaultStyle=False)
    return QgsRasterLayer(f"{path.absolute()}|option:TABLE={table}", title, "gdal", options)


def quiet_options() -> QgsVectorLayer.LayerOptions:
    """Returns options under which QGIS never asks for a CRS, which only the main thread may do."""
    options = QgsVectorLayer.LayerOptions(loadDefaultStyle=False)
    options.skipCrsValidation = True
    return options


def style_qml(style: str, shape: GeometryType) -> str:
    """Returns a style as QML, for a table that is made elsewhere."""
    return _style_qml(ResultTable(style, style, style, shape, {}, "", ()))


def _style_qml(table: ResultTable) -> str:
    one_of_each_kind = {(row[1].get("kind"), row[1].get("role")): row for row in table.rows}
    layer = styled_layer(replace(table, rows=tuple(one_of_each_kind.values())))
    return qml_of(layer, QgsMapLayer.StyleCategory.Symbology | QgsMapLayer.StyleCategory.Labeling)


def qml_of(layer: QgsVectorLayer, categories: QgsMapLayer.StyleCategory) -> str:
    """Returns those parts of a layer's style, as the QML that a GeoPackage stores."""
    document = QDomDocument()
    layer.exportNamedStyle(document, QgsReadWriteContext(), categories)
    return str(document.toString())


def dem_driver(path: Path, parameter: str) -> str:
    """Returns GDAL's driver for a file's ending, and refuses one that cannot hold elevations."""
    if path.suffix.lower() in (".tif", ".tiff"):
        return GEOTIFF
    if not holds_elevations(driver := QgsRasterFileWriter.driverForExtension(path.suffix)):
        raise OutputError(
            "'{file}' ({parameter}) is not of a format that can hold elevations: end it in .tif.",
            file=path.name,
            parameter=parameter,
        )
    return str(driver)


def write_tin_package(path: Path, table: str, tin: Tin, progress: Progress) -> None:
    """Writes a TIN as a new GeoPackage, which opens styled."""
    write_tin_table(path, table, tin, progress)
    with gdal_errors(), gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_UPDATE) as package:
        add_styles(package, {table: style_qml("tin", "MultiPolygon")})


def copy_tin(package: Path, path: Path) -> None:
    """Copies a TIN to another format. QGIS does it in C++, many times faster than a loop here."""
    options = _options_for(path)
    layer = QgsVectorLayer(str(package), package.stem, "ogr", quiet_options())
    # The first field is the GeoPackage's own fid.
    options.attributes = layer.attributeList()[1:]
    options.skipAttributeCreation = options.driverName == "DXF"
    error, reason, *_ = QgsVectorFileWriter.writeAsVectorFormatV3(
        layer, str(path), QgsCoordinateTransformContext(), options
    )
    del layer
    if error != QgsVectorFileWriter.WriterError.NoError:
        raise OSError(reason)
