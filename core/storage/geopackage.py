"""Writes tables, and the styles that QGIS opens them with, to a new GeoPackage."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr, osr

from ..model.result_table import ResultTable
from ..terrain.gdal_support import gdal_errors

SHAPES = {
    "None": ogr.wkbNone,
    "Point": ogr.wkbPoint,
    "LineString": ogr.wkbLineString,
    "MultiLineString": ogr.wkbMultiLineString,
    "MultiPolygon": ogr.wkbMultiPolygon,
}
FIELD_TYPES = {str: ogr.OFTString, int: ogr.OFTInteger, float: ogr.OFTReal, bool: ogr.OFTInteger}
STYLES = "layer_styles"
STYLE_COLUMNS: dict[str, type] = {
    **dict.fromkeys(
        ("f_table_catalog", "f_table_schema", "f_table_name", "f_geometry_column"), str
    ),
    **dict.fromkeys(("styleName", "styleQML", "styleSLD"), str),
    "useAsDefault": bool,
    **dict.fromkeys(("description", "owner", "ui", "update_time"), str),
}


@gdal_errors()
def write_geopackage(
    path: Path, tables: Iterable[ResultTable], styles_qml: Mapping[str, str]
) -> None:
    """`styles_qml` is keyed by table name."""
    package = gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
    try:
        package.StartTransaction()
        for table in tables:
            crs = osr.SpatialReference(table.crs_wkt) if table.crs_wkt else None
            options = [f"DESCRIPTION={table.title}"]
            layer = package.CreateLayer(table.name, crs, SHAPES[table.shape], options)
            _add_columns(layer, table.columns)
            for geometry, values in table.rows:
                shape = ogr.CreateGeometryFromWkb(geometry.wkb) if table.shape != "None" else None
                _add_row(layer, values, shape)
        add_styles(package, styles_qml)
        package.CommitTransaction()
    finally:
        package.Close()


def styled_tables(package: gdal.Dataset) -> set[str]:
    return {row.GetField("f_table_name") for row in package.GetLayerByName(STYLES) or ()}


def add_styles(package: gdal.Dataset, styles_qml: Mapping[str, str]) -> None:
    layer = package.GetLayerByName(STYLES)
    if layer is None and styles_qml:
        layer = package.CreateLayer(STYLES, None, ogr.wkbNone, ["FID=id"])
        _add_columns(layer, STYLE_COLUMNS)
    for name, qml in styles_qml.items():
        style = {
            "f_table_name": name,
            "f_geometry_column": package.GetLayerByName(name).GetGeometryColumn(),
            "styleName": name,
            "styleQML": qml,
        }
        _add_row(
            layer, {"f_table_catalog": "", "f_table_schema": "", "useAsDefault": True, **style}
        )


def _add_columns(layer: ogr.Layer, columns: Mapping[str, type]) -> None:
    for name, kind in columns.items():
        column = ogr.FieldDefn(name, FIELD_TYPES[kind])
        if kind is bool:
            column.SetSubType(ogr.OFSTBoolean)
        layer.CreateField(column)


def _add_row(layer: ogr.Layer, values: Mapping[str, Any], geometry: ogr.Geometry = None) -> None:
    feature = ogr.Feature(layer.GetLayerDefn())
    for name, value in values.items():
        if value is not None:
            feature.SetField(name, int(value) if isinstance(value, bool) else value)
    if geometry is not None:
        feature.SetGeometry(geometry)
    layer.CreateFeature(feature)
