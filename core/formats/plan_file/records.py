"""Rows of a plan's tables, as dictionaries. No value ever passes through SQL text."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from osgeo import gdal, ogr

Record = Mapping[str, Any]


def texts_of(feature: ogr.Feature) -> dict[str, str]:
    """Every column as text, under its name in lower case. A null is empty."""
    values = {name.lower(): value for name, value in feature.items().items()}
    return {name: "" if value is None else str(value) for name, value in values.items()}


def read_records(plan: gdal.Dataset, table: str) -> list[dict[str, str]]:
    return [texts_of(feature) for feature in plan.GetLayerByName(table)]


def read_values(plan: gdal.Dataset, table: str) -> dict[str, str]:
    """Of a table of keys and values."""
    return {record["key"]: record["value"] for record in read_records(plan, table)}


def add_record(layer: ogr.Layer, record: Record, wkb: bytes | None = None) -> None:
    feature = ogr.Feature(layer.GetLayerDefn())
    _fill(feature, record)
    if wkb is not None:
        feature.SetGeometry(ogr.CreateGeometryFromWkb(wkb))
    layer.CreateFeature(feature)


def clear(layer: ogr.Layer) -> None:
    for fid in [feature.GetFID() for feature in layer]:
        layer.DeleteFeature(fid)


def replace_records(plan: gdal.Dataset, table: str, records: Iterable[Record]) -> None:
    layer = plan.GetLayerByName(table)
    clear(layer)
    for record in records:
        add_record(layer, record)


def put_records(plan: gdal.Dataset, table: str, key: str, records: Iterable[Record]) -> None:
    """Each replaces the row that has its `key`. Other rows, and other columns, are left alone."""
    layer = plan.GetLayerByName(table)
    held = {feature.GetField(key): feature for feature in layer}
    for record in records:
        if (feature := held.get(record[key])) is None:
            add_record(layer, record)
        else:
            _fill(feature, record)
            layer.SetFeature(feature)


def put_values(plan: gdal.Dataset, table: str, values: Mapping[str, str]) -> None:
    put_records(plan, table, "key", ({"key": key, "value": text} for key, text in values.items()))


def _fill(feature: ogr.Feature, record: Record) -> None:
    for name, value in record.items():
        if value is None or value == "":
            feature.SetFieldNull(name)
        else:
            feature.SetField(name, str(value) if isinstance(value, date | str) else value)
