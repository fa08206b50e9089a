"""Reads and writes a plan's layers, and gives features ids that outlast a revision."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

import numpy as np
import shapely
from osgeo import gdal, ogr
from shapely import Geometry

from ...importers.feature_rows import COLLECTIONS, FeatureRow
from ...model.columns import (
    ABANDONED,
    ASSUMED_STATUS,
    NAME,
    ORIGIN,
    STATUS,
    STRUCTURE_KIND,
    UID,
    WATER_KIND,
)
from ...model.geometry import parts
from ...model.grounds import Condition
from ...model.layers import LAYER_TABLES, LayerSpec
from ...model.plan import Feature
from ...model.roles import FeatureKind, Role
from ...model.working_crs import WorkingCrs
from ..geopackage import texts_of, write_record
from .schema import PLAN

# Two shapes are of one thing if they lie this near, plus this share of its size.
SAME_PLACE_FT, SAME_PLACE_SHARE = 5.0, 0.25
ARC_STEP_DEG = 0.25
# By table and feature id: the row as it now stands, or None if it has been deleted.
Edits = Mapping[str, Mapping[str, FeatureRow | None]]


def layer_tables(plan: gdal.Dataset) -> list[str]:
    """Returns the names of the plan's tables of features, from the top of a map down."""
    return [table.name for table in PLAN.held_tables(plan) if table.name in LAYER_TABLES]


def read_rows(plan: gdal.Dataset, spec: LayerSpec, edits: Edits) -> list[FeatureRow]:
    """Returns the rows that have a shape, in the units of the CRS."""
    return [row for row in every_row(plan, spec, edits) if not row.geometry.is_empty]


def every_row(plan: gdal.Dataset, spec: LayerSpec, edits: Edits) -> list[FeatureRow]:
    """Returns the rows in the units of the CRS. A shape that cannot be read is empty."""
    found = []
    for table in (name for name in layer_tables(plan) if LAYER_TABLES[name][0] is spec):
        stored = {str(row.GetFID()): _row(row) for row in plan.GetLayerByName(table)}
        found += [
            replace(row, attributes={"uid": f"{table}/{row.id}", **row.attributes})
            for row in {**stored, **edits.get(table, {})}.values()
            if row is not None
        ]
    return found


def in_feet(rows: list[FeatureRow], crs: WorkingCrs) -> list[FeatureRow]:
    """Converts rows from the units of the plan's CRS to plan coordinates."""
    return [replace(row, geometry=crs.from_crs(row.geometry)) for row in rows]


def replace_features(
    plan: gdal.Dataset, spec: LayerSpec, features: list[Feature], crs: WorkingCrs
) -> int:
    """Returns how many were removed.

    A feature that was there before keeps its row, with its id and all that was typed into it. One
    that was drawn in the plan stays too, unless it is a boundary for which another is now given.
    """
    earlier = in_feet(read_rows(plan, spec, {}), crs)
    identified = _with_ids(spec, features, earlier)
    drawn = {row.attributes[UID.name] for row in earlier if ORIGIN.name not in row.attributes}
    staying = set() if spec.role in (Role.SITE, Role.DISTURBANCE) else drawn
    removed, held = 0, layer_tables(plan)
    for dimension in spec.dimensions:
        table = spec.table(dimension)
        shaped = {f.id: (f, pieces) for f in identified if (pieces := parts(f.geometry, dimension))}
        if shaped and table not in held:
            PLAN.add_optional_table(plan, table)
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
            wkb = crs.to_crs(COLLECTIONS[dimension](pieces)).wkb
            write_record(layer, _record(feature, spec), wkb, rows.get(uid))
    return removed


def _record(feature: Feature, spec: LayerSpec) -> dict[str, object]:
    record = {column.name: feature.detail(column) for column in spec.details}
    is_plain_water = feature.kind is FeatureKind.WATER
    is_typed = is_plain_water and record.get(WATER_KIND.name) in WATER_KIND.choices
    if spec.role is Role.HYDROGRAPHY and not is_typed:
        record[WATER_KIND.name] = feature.kind.name.lower()
    if spec.role is Role.STRUCTURES and feature.only_in is Condition.PROPOSED:
        # A building covers the slopes under it, so the default must not pass for a stated kind.
        record[STRUCTURE_KIND.name] = feature.details.get(STRUCTURE_KIND.name)
    if ASSUMED_STATUS in feature.details:
        record[STATUS.name] = None
    if ABANDONED in feature.details:
        record[STATUS.name] = ABANDONED
    origin = feature.layer or "layer"
    for column in filter(feature.unread, spec.details):
        text = feature.unread(column).replace("(", "[").replace(")", "]")
        record[column.name], origin = None, f"{origin} (unread {column.name}: {text})"
    return {NAME.name: feature.name, **record, ORIGIN.name: origin, UID.name: feature.id}


def _row(feature: ogr.Feature) -> FeatureRow:
    texts = {name: text for name, text in texts_of(feature).items() if text}
    return FeatureRow(str(feature.GetFID()), _flat(feature.GetGeometryRef()), texts)


def _flat(geometry: ogr.Geometry | None) -> Geometry:
    if geometry is None:
        return shapely.GeometryCollection()
    flat = geometry.GetLinearGeometry(ARC_STEP_DEG)
    flat.FlattenTo2D()
    flat.CloseRings()
    return shapely.from_wkb(bytes(flat.ExportToIsoWkb()), on_invalid="ignore") or shapely.Point()


def _with_ids(spec: LayerSpec, features: list[Feature], earlier: list[FeatureRow]) -> list[Feature]:
    """Gives each feature the id of its own `uid`, its earlier self, its name, or else its shape.

    So the same layers make the same ids in any plan file. All geometry is in feet.
    """
    names = Counter(map(_given_name, features))
    matches = _earlier_selves(features, earlier)
    taken: set[str] = set()
    identified = []
    for index, feature in enumerate(features):
        before, name = matches.get(index), _given_name(feature)
        is_unique = name and names[name] == 1
        mark = name if is_unique else shapely.to_wkt(feature.geometry.normalize(), 2)
        uid = feature.detail(UID) or (before.attributes[UID.name] if before else "")
        uid = uid or _digest(f"{spec.key}/{mark}")
        while uid in taken:
            uid = _digest(uid)
        taken.add(uid)
        kept_name = before.attributes.get(NAME.name) if before and not name else None
        details = {**(_details_of(before, spec) if before else {}), **feature.details}
        identified.append(replace(feature, id=uid, name=kept_name or feature.name, details=details))
    return identified


def _given_name(feature: Feature) -> str:
    """A pile without one goes by its row's number, which says nothing of which pile it is."""
    return feature.detail(NAME) or ""


def _earlier_selves(features: list[Feature], earlier: list[FeatureRow]) -> dict[int, FeatureRow]:
    """Returns the matches by feature index. An id or a name counts only if unique on both sides."""
    free, matches = dict(enumerate(earlier)), dict[int, FeatureRow]()
    for column in (UID, NAME):
        values = [feature.detail(column) for feature in features]
        held = [row.attributes.get(column.name) for row in earlier]
        counts, places = Counter([*values, *held]), {value: n for n, value in enumerate(held)}
        for index, value in enumerate(values):
            if value and counts[value] == 2 and index not in matches and places.get(value) in free:
                matches[index] = free.pop(places[value])
    tree = shapely.STRtree([row.geometry for row in earlier])
    pairs = [
        (_apartness(feature.geometry, earlier[other].geometry), index, other)
        for index, feature in enumerate(features)
        if index not in matches
        for other in tree.query(feature.geometry.envelope.buffer(SAME_PLACE_FT, 1)).tolist()
    ]
    for apartness, index, other in sorted(pairs):
        if apartness <= 1 and index not in matches and other in free:
            matches[index] = free.pop(other)
    return matches


def _apartness(one: Geometry, other: Geometry) -> float:
    """Returns how far apart two shapes lie for their size. Over 1, they are different things."""
    if shapely.get_dimensions(one) != shapely.get_dimensions(other):
        return np.inf
    west, south, east, north = one.bounds
    shift_ft = np.abs(np.subtract(one.bounds, other.bounds)).max()
    return float(shift_ft / (SAME_PLACE_FT + SAME_PLACE_SHARE * max(east - west, north - south)))


def _details_of(row: FeatureRow, spec: LayerSpec) -> dict[str, object]:
    """Returns what was typed into the plan's form, which the user's own layer may not hold."""
    details = {}
    for column in spec.details:
        with suppress(ValueError):
            details[column.name] = column.read(row.attributes.get(column.name, ""))
    return details


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
