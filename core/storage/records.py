"""Rows of a plan's tables, as dictionaries. No value ever passes through SQL text."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

import shapely
from osgeo import gdal, ogr
from shapely import Geometry

TableRecord = Mapping[str, Any]


def shape_of(feature: ogr.Feature) -> Geometry | None:
    geometry = feature.GetGeometryRef()
    if geometry is None or geometry.IsEmpty():
        return None
    return shapely.force_2d(shapely.from_wkb(bytes(geometry.ExportToIsoWkb())))


def crs_wkt_of(layer: ogr.Layer) -> str:
    return str(layer.GetSpatialRef().ExportToWkt(["FORMAT=WKT2_2019"]))


def texts_of(feature: ogr.Feature) -> dict[str, str]:
    """Every column as text, under its name in lower case. A null is empty."""
    # By index, since `Feature.items` searches for each name, which takes twice as long.
    values = {name.lower(): feature.GetField(index) for index, name in enumerate(feature.keys())}
    return {name: "" if value is None else str(value) for name, value in values.items()}


def read_records(plan: gdal.Dataset, table: str) -> list[dict[str, str]]:
    return [texts_of(feature) for feature in plan.GetLayerByName(table)]


def read_values(plan: gdal.Dataset, table: str) -> dict[str, str]:
    """Of a table of keys and values."""
    return {record["key"]: record["value"] for record in read_records(plan, table)}


def write_record(
    layer: ogr.Layer, record: TableRecord, wkb: bytes | None = None, over: ogr.Feature | None = None
) -> None:
    """As a new row, or over an old one, whose other columns are left alone."""
    feature = ogr.Feature(layer.GetLayerDefn()) if over is None else over
    for name, value in record.items():
        if value is None or value == "":
            feature.SetFieldNull(name)
        else:
            feature.SetField(name, str(value) if isinstance(value, date | str) else value)
    if wkb is not None:
        feature.SetGeometry(ogr.CreateGeometryFromWkb(wkb))
    (layer.CreateFeature if over is None else layer.SetFeature)(feature)


def replace_records(
    plan: gdal.Dataset, table: str, key: str, records: Iterable[TableRecord]
) -> None:
    """In their new order. Each takes along the user's own columns of the row that has its `key`."""
    layer = plan.GetLayerByName(table)
    rows = list(layer)
    held = {row.GetField(key): row.items() for row in rows}
    for row in rows:
        layer.DeleteFeature(row.GetFID())
    for record in records:
        write_record(layer, {**held.get(record[key], {}), **record})


def put_records(plan: gdal.Dataset, table: str, key: str, records: Iterable[TableRecord]) -> None:
    """Each goes over the row that has its `key`. Other rows are left alone."""
    layer = plan.GetLayerByName(table)
    held = {feature.GetField(key): feature for feature in layer}
    for record in records:
        write_record(layer, record, over=held.get(record[key]))


def put_values(plan: gdal.Dataset, table: str, values: Mapping[str, str]) -> None:
    put_records(plan, table, "key", ({"key": key, "value": text} for key, text in values.items()))
