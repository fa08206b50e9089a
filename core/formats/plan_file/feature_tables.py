"""Reads and writes a plan's layers."""

from collections.abc import Mapping
from dataclasses import replace

import shapely
from osgeo import gdal, ogr
from shapely import Geometry

from ...model.details import ORIGIN, STRUCTURE_KIND, UID, WATER_KIND
from ...model.frame import Frame
from ...model.plan import Condition, Feature
from ...model.roles import Kind, Role
from ...model.shapes import parts
from ...model.topics import TABLES, Topic
from ..features import Row
from ..geometry import COLLECTIONS
from .identity import with_ids
from .records import texts_of, write_record
from .schema import USUAL_TABLES, create_tables, crs_of, extra_tables, set_extra_tables

ARC_STEP_DEG = 0.25
# By table and feature id: the row as it now stands, or None if it has been deleted.
Edits = Mapping[str, Mapping[str, Row | None]]


def layer_tables(plan: gdal.Dataset) -> list[str]:
    """From the top of a map down."""
    held = {*USUAL_TABLES, *extra_tables(plan)}
    return [name for name in TABLES if name in held]


def read_rows(plan: gdal.Dataset, topic: Topic, edits: Edits) -> list[Row]:
    """Returns the rows that have a shape, in the units of the CRS."""
    return [row for row in every_row(plan, topic, edits) if not row.geometry.is_empty]


def every_row(plan: gdal.Dataset, topic: Topic, edits: Edits) -> list[Row]:
    """Returns the rows in the units of the CRS. A shape that cannot be read is empty."""
    found = []
    for table in (name for name in layer_tables(plan) if TABLES[name][0] is topic):
        stored = {str(row.GetFID()): _row(row) for row in plan.GetLayerByName(table)}
        found += [
            replace(row, attributes={"uid": f"{table}/{row.id}", **row.attributes})
            for row in {**stored, **edits.get(table, {})}.values()
            if row is not None
        ]
    return found


def in_feet(rows: list[Row], frame: Frame) -> list[Row]:
    return [replace(row, geometry=frame.from_crs(row.geometry)) for row in rows]


def replace_features(
    plan: gdal.Dataset, topic: Topic, features: list[Feature], frame: Frame
) -> int:
    """Returns how many were removed.

    A feature that was there before keeps its row, with its id and all that was typed into it. One
    that was drawn in the plan stays too, unless it is a boundary for which another is now given.
    """
    earlier = in_feet(read_rows(plan, topic, {}), frame)
    identified = with_ids(topic, features, earlier)
    drawn = {row.attributes[UID.name] for row in earlier if ORIGIN.name not in row.attributes}
    staying = set() if topic.role in (Role.SITE, Role.DISTURBANCE) else drawn
    removed, held = 0, layer_tables(plan)
    for dimension in topic.dimensions:
        table = topic.table(dimension)
        shaped = {f.id: (f, pieces) for f in identified if (pieces := parts(f.geometry, dimension))}
        if shaped and table not in held:
            create_tables(plan, [table], crs_of(plan))
            set_extra_tables(plan, [*extra_tables(plan), table])
        layer = plan.GetLayerByName(table) if shaped or table in held else None
        rows: dict[str, ogr.Feature] = {}
        for row in list(layer or ()):
            uid = row.GetField(UID.name) or f"{table}/{row.GetFID()}"
            if uid in shaped and uid not in rows:
                rows[uid] = row
            elif layer is not None and uid not in staying:
                layer.DeleteFeature(row.GetFID())
                removed += 1
        for uid, (feature, pieces) in shaped.items():
            wkb = frame.to_crs(COLLECTIONS[dimension](pieces)).wkb
            write_record(layer, _record(feature, topic), wkb, rows.get(uid))
    return removed


def _record(feature: Feature, topic: Topic) -> dict[str, object]:
    record = {column.name: feature.detail(column) for column in topic.details}
    is_typed = record.get(WATER_KIND.name) in WATER_KIND.choices and feature.kind is Kind.WATER
    if topic.role is Role.HYDROGRAPHY and not is_typed:
        record[WATER_KIND.name] = feature.kind.name.lower()
    if topic.role is Role.STRUCTURES and feature.only_in is Condition.PROPOSED:
        # A building covers the slopes under it, so the default must not pass for a stated kind.
        record[STRUCTURE_KIND.name] = feature.details.get(STRUCTURE_KIND.name)
    return {
        "name": feature.name,
        **record,
        ORIGIN.name: feature.layer or "layer",
        UID.name: feature.id,
    }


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
