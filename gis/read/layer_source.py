"""Where a layer comes from: its file, its table and its CRS. It is light to import."""

from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeatureSource,
    QgsMapLayer,
    QgsProviderRegistry,
    QgsVariantUtils,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QDate, QDateTime

from ...core.errors import InputError
from ...core.importers import files
from ...core.model.paperwork import Knowledge, Provenance
from ...core.model.roles import AREA, LINE, POINT

DIMENSIONS = {
    Qgis.GeometryType.Polygon: AREA,
    Qgis.GeometryType.Line: LINE,
    Qgis.GeometryType.Point: POINT,
}


def file_of(layer: QgsMapLayer | None) -> tuple[Path | None, str]:
    """Returns the layer's file, if it has one, and its table in that file."""
    if layer is None:
        return None, ""
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    options = dict(option.partition("=")[::2] for option in parts.get("openOptions") or ())
    table = parts.get("layerName") or options.get("TABLE", "")
    return Path(parts["path"]) if parts.get("path") else None, str(table)


def is_same_file(one: Path | None, other: Path) -> bool:
    """Tells whether two paths lead to one file that exists, however they are spelled."""
    try:
        return one is not None and one.samefile(other)
    except OSError:
        return False


def horizontal_crs(crs: QgsCoordinateReferenceSystem) -> QgsCoordinateReferenceSystem:
    """Returns a CRS without its vertical part, so that no transform alters elevations."""
    flat = crs.horizontalCrs()
    return flat if flat.isValid() else crs


def provenance_of(layer: QgsMapLayer | None, name: str) -> Provenance:
    """Returns a layer's title and date from its metadata. A file's own date is not the data's."""
    if layer is None:
        return Provenance(Knowledge.GIVEN, name)
    metadata, kinds = layer.metadata(), Qgis.MetadataDateType
    dates = (metadata.dateTime(kind) for kind in (kinds.Revised, kinds.Published, kinds.Created))
    dated = next((when.toString("yyyy-MM-dd") for when in dates if when.isValid()), "")
    path, table = file_of(layer)
    file = "" if path is None else ", ".join(filter(None, (path.name, table)))
    return Provenance(Knowledge.GIVEN, metadata.title() or file or name, dated)


def identity_of(
    parameter: str, layer: QgsVectorLayer | None, source: QgsFeatureSource | None
) -> tuple[str, Path | None, str]:
    """Returns a layer's name, file and table, and refuses a path that could mean several."""
    described = source if source is not None else layer
    if described is None:
        raise InputError(
            "The layer given as {parameter} cannot be opened as a vector layer: "
            "check its path and kind.",
            parameter=parameter,
        )
    (path, table), name = file_of(layer), described.sourceName()
    files.require_whole_shapefile(path)
    if layer is not None and not table and len(tables := _tables_in(layer)) > 1:
        raise InputError(
            "The file '{file}' ({parameter}) holds the layers {tables}: "
            "name the one that is meant, as in '|layername={table}' after the path.",
            file=path.name if path else name,
            parameter=parameter,
            tables=", ".join(tables),
            table=tables[0],
        )
    # Opened by its path, any table of a GeoPackage is named after the file.
    return table if path and table and name == path.stem else name, path, table


def _tables_in(layer: QgsVectorLayer) -> list[str]:
    """Returns those that a bare path might mean. QGIS takes the first without a word."""
    if layer.providerType() != "ogr" or "layerid=" in layer.source():
        return []
    found = QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(layer.source())
    return sorted({table.name() for table in found if table.wkbType() != Qgis.WkbType.NoGeometry})


def wkt_of(crs: QgsCoordinateReferenceSystem) -> str:
    """Returns a CRS as WKT 2, or a blank if it is not valid."""
    return str(crs.toWkt(Qgis.CrsWktVariant.Preferred)) if crs.isValid() else ""


def plain_value(value: Any) -> object:
    """Returns a field's value as plain Python, with None for a null and ISO text for a date."""
    if isinstance(value, QDate | QDateTime):
        return value.toString("yyyy-MM-dd")
    return None if QgsVariantUtils.isNull(value) else value
