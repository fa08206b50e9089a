"""Writes a TIN, and its DEM, in whichever format is asked for. Call it on a Python thread."""

from pathlib import Path

from osgeo import gdal
from qgis.core import (
    QgsCoordinateTransformContext,
    QgsRasterFileWriter,
    QgsVectorFileWriter,
    QgsVectorLayer,
)

from ...core.errors import OutputError
from ...core.importers.surfaces.gridded_dem import GEOTIFF, holds_elevations
from ...core.progress import Progress
from ...core.storage.geopackage import add_styles
from ...core.storage.tin_table import write_tin_table
from ...core.terrain.gdal_support import gdal_errors
from ...core.terrain.tin import Tin
from .tables import options_for, quiet_options, style_qml

TIN_STYLE = "tin"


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
        add_styles(package, {table: style_qml(TIN_STYLE, "MultiPolygon")})


def copy_tin(package: Path, path: Path) -> None:
    """Copies a TIN to another format. QGIS does it in C++, many times faster than a loop here."""
    options = options_for(path)
    layer = QgsVectorLayer(str(package), package.stem, "ogr", quiet_options())
    # The first field is the GeoPackage's own fid.
    options.attributes = layer.attributeList()[1:]
    options.skipAttributeCreation = options.driverName == "DXF"
    error, message, *_ = QgsVectorFileWriter.writeAsVectorFormatV3(
        layer, str(path), QgsCoordinateTransformContext(), options
    )
    del layer
    if error != QgsVectorFileWriter.WriterError.NoError:
        raise OSError(message)
