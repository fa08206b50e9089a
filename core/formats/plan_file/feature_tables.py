"""Reads and writes a plan's layers. Geometry here is in the units of the plan's CRS."""

from collections.abc import Mapping
from dataclasses import replace

import shapely
from osgeo import gdal, ogr
from shapely import Geometry

from ...model.frame import Frame
from ...model.plan import Feature
from ...model.roles import Role
from ...model.shapes import parts
from ...model.topics import TABLES, Topic
from ..features import Row
from ..geometry import COLLECTIONS
from .access import crs_of, extra_tables, set_extra_tables
from .identity import with_ids
from .records import add_record, clear, texts_of
from .schema import USUAL_TABLES, create_tables

ARC_STEP_DEG = 0.25
# By table and feature id: the row as it now stands, or None if it has been deleted.
Edits = Mapping[str, Mapping[str, Row | None]]


def layer_tables(plan: gdal.Dataset) -> list[str]:
    """From the top of a map down."""
    held = {*USUAL_TABLES, *extra_tables(plan)}
    return [name for name in TABLES if name in held]


def read_rows(plan: gdal.Dataset, topic: Topic, edits: Edits) -> list[Row]:
    """Null and empty geometries are passed over."""
    found = []
    for table in (name for name in layer_tables(plan) if TABLES[name][0] is topic):
        stored = {str(row.GetFID()): _row(row) for row in plan.GetLayerByName(table)}
        found += [
            replace(row, attributes={"uid": f"{table}/{row.id}", **row.attributes})
            for row in {**stored, **edits.get(table, {})}.values()
            if row is not None and not row.geometry.is_empty
        ]
    return found


def replace_features(
    plan: gdal.Dataset, topic: Topic, features: list[Feature], frame: Frame
) -> None:
    """A feature that was there before, by its name or its place, keeps its id and its details."""
    placed = [replace(feature, geometry=frame.to_crs(feature.geometry)) for feature in features]
    identified = with_ids(topic, placed, read_rows(plan, topic, {}))
    for dimension in topic.dimensions:
        table = topic.table(dimension)
        shaped = [(f, pieces) for f in identified if (pieces := parts(f.geometry, dimension))]
        if table not in layer_tables(plan):
            if not shaped:
                continue
            create_tables(plan, [table], crs_of(plan))
            set_extra_tables(plan, [*extra_tables(plan), table])
        layer = plan.GetLayerByName(table)
        clear(layer)
        for feature, pieces in shaped:
            add_record(layer, _record(feature, topic), COLLECTIONS[dimension](pieces).wkb)


def _record(feature: Feature, topic: Topic) -> dict[str, object]:
    record = {column.name: feature.detail(column) for column in topic.details}
    if topic.role is Role.HYDROGRAPHY:
        record["kind"] = feature.kind.name.lower()
    return {"name": feature.name, **record, "origin": feature.layer, "uid": feature.id}


def _row(feature: ogr.Feature) -> Row:
    texts = {name: text for name, text in texts_of(feature).items() if text}
    return Row(str(feature.GetFID()), _flat(feature.GetGeometryRef()), texts)


def _flat(geometry: ogr.Geometry | None) -> Geometry:
    if geometry is None:
        return shapely.GeometryCollection()
    flat = geometry.GetLinearGeometry(ARC_STEP_DEG)
    flat.FlattenTo2D()
    flat.CloseRings()
    return shapely.from_wkb(bytes(flat.ExportToIsoWkb()), on_invalid="ignore") or shapely.Point()
