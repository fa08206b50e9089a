"""Layers and DEMs. Shapes and ground are given in feet from ORIGIN, in Dane County's CRS."""

import itertools
from functools import cache
from pathlib import Path

import numpy as np
import shapely
from osgeo import gdal, osr
from pyproj import Transformer
from qgis.core import QgsFeature, QgsGeometry, QgsVectorFileWriter, QgsVectorLayer
from shapely import affinity

from .ground import square
from .place import DANE, ORIGIN
from .place import FEET_PER_METRE as FEET_PER_METRE

gdal.UseExceptions()

SURROUNDINGS = ("HYDROGRAPHY", "WETLANDS", "DITCHES", "ROADS", "CORRIDORS", "FLOODPLAINS")
NOTHING_NEAR = {"NONE_PRESENT": [0, 1, 2, 3, 4, 5]}
_numbers = itertools.count(1)
_transformer = cache(Transformer.from_crs)


def placed(shape, crs=DANE):
    shape = affinity.translate(shape, *ORIGIN)
    if crs in (DANE, "", None):
        return shape
    to_crs = _transformer(DANE, crs, always_xy=True)
    return shapely.transform(shape, lambda xy: np.column_stack(to_crs.transform(*xy.T)))


def raw_layer(shape_type, wkts, crs=DANE, title="layer", **columns):
    """`wkts` are in the CRS itself, and each column has a value for each."""
    fields = "".join(f"&field={column}:string" for column in columns)
    made = QgsVectorLayer(f"{shape_type}?crs={crs}{fields}", title, "memory")
    if not crs:
        made.setCrs(type(made.crs())())
    for index, wkt in enumerate(wkts):
        feature = QgsFeature(made.fields())
        if wkt is not None:
            feature.setGeometry(QgsGeometry.fromWkt(wkt))
        feature.setAttributes([values[index] for values in columns.values()])
        assert made.dataProvider().addFeature(feature)
    return made


def layer(*shapes, crs=DANE, title="layer", **columns):
    kind = shapes[0].geom_type if shapes else "Polygon"
    return raw_layer(kind, [placed(shape, crs).wkt for shape in shapes], crs, title, **columns)


def tin(corners, crs=DANE, title="surface", feet_per_unit=1, **columns):
    """`corners` by triangle, corner and axis. Each column has one value for all."""
    points = np.array(corners, dtype=float).reshape(-1, 3)
    points[:, :2] = shapely.get_coordinates(placed(shapely.multipoints(points[:, :2]), crs))
    points[:, 2] /= feet_per_unit
    wkts = shapely.to_wkt(shapely.polygons(points.reshape(len(corners), -1, 3)), -1).tolist()
    values = {name: [value] * len(wkts) for name, value in columns.items()}
    return raw_layer("PolygonZ", wkts, crs, title, **values)


def saved(source, name):
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = QgsVectorFileWriter.driverForExtension(Path(name).suffix)
    path = str(Path(name).absolute())
    context = source.transformContext()
    assert QgsVectorFileWriter.writeAsVectorFormatV3(source, path, context, options)[0] == 0
    return path


def cut_short(name, is_padded=False):
    """As a download that stopped, or a copy on Windows, whose file has its size from the start."""
    content = Path(name).read_bytes()
    kept = content[: len(content) * 3 // 4]
    Path(name).write_bytes(kept.ljust(len(content) * is_padded, b"\0"))


def write_raster(values, geotransform, crs, *, name=None, kind=gdal.GDT_Float32, **band_settings):
    """`band_settings` name GDAL's setters: NoDataValue, Scale, Offset, UnitType."""
    path = str(Path(name or f"dem{next(_numbers)}.tif").absolute())
    bands = values.reshape(-1, *values.shape[-2:])
    with gdal.GetDriverByName("GTiff").Create(path, *bands.shape[::-1], kind) as raster:
        raster.SetGeoTransform(geotransform)
        if crs:
            reference = osr.SpatialReference()
            reference.SetFromUserInput(crs)
            raster.SetSpatialRef(reference)
        for number, band in enumerate(bands, start=1):
            raster.GetRasterBand(number).WriteArray(band)
        for setting, value in band_settings.items():
            getattr(raster.GetRasterBand(1), f"Set{setting}")(value)
    return path


def dem(ground, extent=100, cell=1.0, crs=DANE, **options):
    """`ground(x, y)` at each cell's centre. `extent` is a half-width, or bounds, in feet.

    `cell` is in the units of `crs`, and may be a (width, height).
    """
    area = square(2 * extent) if np.isscalar(extent) else shapely.box(*extent)
    flat_crs = (crs or DANE).split("+")[0]
    west, south, east, north = placed(area, flat_crs).bounds
    width, height = (cell, cell) if np.isscalar(cell) else cell
    x, y = np.meshgrid(
        np.arange(west + width / 2, east, width), np.arange(north - height / 2, south, -height)
    )
    if flat_crs != DANE:
        x, y = Transformer.from_crs(flat_crs, DANE, always_xy=True).transform(x, y)
    values = np.broadcast_to(ground(x - ORIGIN[0], y - ORIGIN[1]), x.shape).astype(float)
    return write_raster(values, (west, width, 0, north, 0, -height), crs, **options)
