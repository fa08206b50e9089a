"""Draws what is on and around the site: its boundary, contours, waters, roads and buildings."""

import itertools

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...analysis.controls.control import is_rectangular, rectangle_around
from ...analysis.distances import half_width_ft
from ...analysis.soils import soil_name
from ...analysis.woodland import KEPT
from ...model.columns import COVER, STATUS, STRUCTURE_KIND, TRUNK_IN
from ...model.geometry import lines_of, parts, polygons_of
from ...model.grounds import Condition
from ...model.layers import LAYERS
from ...model.pens import pen_name
from ...model.plan import Feature, Plan
from ...model.roles import AREA, FeatureKind, Role
from . import label_text
from .drawing import MapDrawing, MapTopography, SheetContext, work_extent

WATERS = (Role.HYDROGRAPHY, Role.WETLANDS, Role.DITCHES, Role.FLOODPLAINS, Role.CORRIDORS)
INDEX_EVERY = 5
# Further from the work than this, things are drawn but not dimensioned.
DIMENSIONED_FT = 100
SHORTEST_DIMENSION_IN = 0.7
DIMENSION_OFFSET_IN = 0.22


def draw_soils(drawing: MapDrawing, context: SheetContext) -> None:
    """Draws the soil map's boundaries on and beside the site, and names the units on it."""
    around = context.plan.site.buffer(context.analysis.rules.adjacent_land.limit)
    soils = [soil for soil in context.plan.of(FeatureKind.SOIL) if soil.geometry.intersects(around)]
    edges = shapely.union_all([soil.geometry.boundary for soil in soils], grid_size=0.01)
    drawing.draw("soils", shapely.line_merge(lines_of(edges.intersection(around))))
    for soil in soils:
        on_site = polygons_of(soil.geometry.intersection(context.plan.site))
        drawing.call_out(f"Soil {soil_name(soil)}", on_site, is_required=False)


def pen_of(feature: Feature) -> str:
    """Returns the name of the pen for a feature, from its layer and the fields that style it."""
    spec = LAYERS[feature.role]
    is_open_water = feature.role is Role.WETLANDS and feature.kind is not FeatureKind.WETLAND
    if feature.role is Role.HYDROGRAPHY or is_open_water:
        return pen_name(LAYERS[Role.HYDROGRAPHY].key, feature.kind.name.lower())
    columns = (column for column in spec.details if column.name in spec.styled_by)
    return pen_name(spec.key, *(feature.detail(column) or "" for column in columns))


def features_shown(plan: Plan, role: Role, condition: Condition) -> list[Feature]:
    """Returns a map's features.

    What is to be removed shows on both, and what is new on the second.
    """
    features = plan.with_role(role)
    if condition is Condition.PROPOSED:
        return features
    return [feature for feature in features if feature.only_in is not Condition.PROPOSED]


def draw_boundary(drawing: MapDrawing, plan: Plan, *, with_lengths: bool = True) -> None:
    """Draws the property line, with the length of each course, and the neighbouring parcels."""
    drawing.draw("site", plan.site.boundary)
    lines = shapely.union_all([_outline(parcel.geometry) for parcel in plan.of(FeatureKind.PARCEL)])
    drawing.draw("parcels", shapely.line_merge(lines.difference(plan.site.boundary.buffer(1))))
    for parcel in plan.of(FeatureKind.PARCEL):
        drawing.call_out(
            parcel.name, polygons_of(parcel.geometry).difference(plan.site), is_required=False
        )
    for ring in (
        shapely.get_rings(shapely.get_parts(plan.site.simplify(0.05))) if with_lengths else ()
    ):
        for course in map(shapely.LineString, itertools.pairwise(ring.coords)):
            if course.length >= drawing.feet_per_inch:
                drawing.label_line(f"{course.length:,.1f}'", course)


def draw_contours(drawing: MapDrawing, topography: MapTopography, condition: Condition) -> None:
    """Draws existing or proposed contours, every fifth as an index contour."""
    for elevation_ft, line in topography.map_contours(condition):
        is_index = round(elevation_ft / topography.interval_ft) % INDEX_EVERY == 0
        drawing.draw(f"{condition.value}_{'index' if is_index else 'contour'}", line, elevation_ft)


def draw_waters(drawing: MapDrawing, plan: Plan, condition: Condition) -> None:
    """Draws and names streams, wetlands, ditches, floodplains and corridors."""
    for role in WATERS:
        features = features_shown(plan, role, condition)
        for (pen, name), shape in _merged(features).items():
            drawing.draw(pen, shape)
            drawing.label_line(name, shape, is_required=role in (Role.HYDROGRAPHY, Role.WETLANDS))


def draw_roads(drawing: MapDrawing, plan: Plan, condition: Condition) -> None:
    """Draws the edge of pavement, and labels each road with its name and width."""
    pavements: dict[str, list[Geometry]] = {}
    for road in features_shown(plan, Role.ROADS, condition):
        half_ft = half_width_ft(road, plan)
        pavement = (
            road.geometry.buffer(half_ft, quad_segs=4, cap_style="square")
            if half_ft
            else road.geometry
        )
        width = _road_width(road, half_ft)
        pavements.setdefault(label_text.commas(road.name, width), []).append(pavement)
    paved = shapely.union_all([*itertools.chain(*pavements.values())])
    drawing.draw("roads", polygons_of(paved).boundary)
    near = plan.site.buffer(DIMENSIONED_FT)
    for text, pieces in pavements.items():
        pavement = shapely.union_all(pieces)
        drawing.call_out(text, pavement, is_required=pavement.intersects(near))


def draw_structures_and_pipes(
    drawing: MapDrawing, context: SheetContext, condition: Condition
) -> None:
    """Draws buildings, paving, culverts, inlets and existing utilities, each with its size."""
    plan, near = context.plan, work_extent(context.analysis).buffer(DIMENSIONED_FT)
    for structure in features_shown(plan, Role.STRUCTURES, condition):
        drawing.draw(pen_of(structure), structure.geometry)
        if structure.geometry.intersects(near):
            _describe_structure(drawing, structure)
    for role, word in ((Role.CULVERTS, "culvert"), (Role.INLETS, "inlet")):
        for feature in features_shown(plan, role, condition):
            drawing.draw(pen_of(feature), feature.geometry)
            if feature.geometry.intersects(near):
                drawing.call_out(_pipe_text(feature, word), feature.geometry)
    for utility in plan.of(FeatureKind.EXISTING_UTILITY):
        drawing.draw("existing_utilities", utility.geometry)
        text = label_text.pipe_label(utility, utility.name or "utility")
        drawing.label_line(text, utility.geometry, is_required=utility.geometry.intersects(near))


def draw_vegetation(drawing: MapDrawing, context: SheetContext, *, in_detail: bool) -> None:
    """Draws woodland and trees by their fate, and `in_detail` their sizes and the cover."""
    plan, woodland = context.plan, context.analysis.woodland
    is_judged = context.analysis.disturbance.area_sqft.value is not None
    if not is_judged:
        drawing.draw("woodland", plan.union(FeatureKind.WOODLAND))
    for fate, area in woodland.by_fate.items() if is_judged else ():
        if in_detail or fate == KEPT:
            drawing.draw(pen_name("woodland", fate), area)
        if in_detail and woodland.acres[fate] >= 0.005:
            text = f"Woodland {fate}, {label_text.no_break(wording.acres(woodland.acres[fate]))}"
            if fate == KEPT:
                text, area = f"{text} on the site", polygons_of(area.intersection(plan.site))
            drawing.call_out(text, area)
    for tree in woodland.trees:
        drawing.draw(pen_name("trees", tree.fate if is_judged else ""), tree.feature.geometry)
        if in_detail and tree.is_required:
            size = label_text.inches(tree.feature.detail(TRUNK_IN))
            drawing.call_out(label_text.commas(tree.tag, size), tree.feature.geometry)
    covers = plan.of(FeatureKind.COVER) if in_detail else []
    edges = shapely.union_all([cover.geometry.boundary for cover in covers])
    drawing.draw(
        "land_cover",
        shapely.line_merge(edges.difference(plan.union(FeatureKind.WOODLAND).buffer(1))),
    )
    for cover in covers:
        text = COVER.label_of(cover.detail(COVER) or cover.name).upper()
        drawing.call_out(text, cover.geometry, is_required=False)


def _outline(shape: Geometry) -> Geometry:
    return shape.boundary if shapely.get_dimensions(shape) == AREA else shape


def _merged(features: list[Feature]) -> dict[tuple[str, str], Geometry]:
    """Joins features by pen and name, so that a stream that comes in many pieces is named once."""
    groups: dict[tuple[str, str], list[Geometry]] = {}
    for feature in features:
        groups.setdefault((pen_of(feature), feature.name), []).append(feature.geometry)
    merged = {key: shapely.union_all(shapes) for key, shapes in groups.items()}
    return {
        key: shapely.line_merge(shape) if shape.geom_type == "MultiLineString" else shape
        for key, shape in merged.items()
    }


def _road_width(road: Feature, half_width_ft: float) -> str:
    if road.width_ft:
        return label_text.no_break(f"{label_text.feet(road.width_ft)} wide")
    if half_width_ft:
        return label_text.no_break(f"{label_text.feet(2 * half_width_ft)} wide") + " (assumed)"
    # Of the rectangle with the pavement's area and perimeter.
    half_ft, area_sqft = road.geometry.length / 2, road.geometry.area
    width_ft = (half_ft - np.sqrt(max(half_ft**2 - 4 * area_sqft, 0))) / 2
    return label_text.no_break(f"{label_text.feet(width_ft)} wide") + " on average" * (
        not is_rectangular(road.geometry)
    )


def _pipe_text(feature: Feature, word: str) -> str:
    status = {"proposed": "Proposed", "removed": "Remove"}.get(feature.detail(STATUS), "Existing")
    what = wording.uncapitalized(label_text.pipe_label(feature, word))
    length = feature.geometry.length and label_text.no_break(
        f"{label_text.feet(feature.geometry.length)} long"
    )
    name = "" if feature.name.lstrip("-").isdecimal() else f" ({feature.name})"
    return label_text.commas(f"{status} {what}{name}", length or None)


def _describe_structure(drawing: MapDrawing, structure: Feature) -> None:
    status = {"proposed": "Proposed", "removed": "Remove"}.get(structure.detail(STATUS), "Existing")
    kind = structure.detail(STRUCTURE_KIND)
    what = structure.name or STRUCTURE_KIND.label_of(kind).lower()
    text = wording.capitalized(what) if kind == "envelope" else f"{status} {what}"
    for shape in parts(structure.geometry, AREA):
        is_dimensioned = kind != "paving" and _dimension_sides(drawing, shape)
        size = None if is_dimensioned else label_text.area_size(shape)
        drawing.call_out(
            label_text.commas(text, size),
            shape,
            is_strong=kind == "building" and status == "Proposed",
        )


def _dimension_sides(drawing: MapDrawing, shape: Geometry) -> bool:
    """Dimensions two sides, with witness lines. Returns False if either is too short on paper."""
    inch = drawing.feet_per_inch
    ring = shapely.geometry.polygon.orient(rectangle_around(shape)).exterior
    sides = list(itertools.pairwise(np.array(ring.coords)))
    if min(np.hypot(*(end - start)) for start, end in sides) < SHORTEST_DIMENSION_IN * inch:
        return False
    # The two that face most to the north and west.
    for start, end in sorted(sides, key=lambda side: np.dot(side[0] + side[1], (1, -1.01)))[:2]:
        length_ft = float(np.hypot(*(end - start)))
        out = np.array([end[1] - start[1], start[0] - end[0]]) / length_ft * inch
        for corner in (start, end):
            witness = [corner + 0.05 * out, corner + (DIMENSION_OFFSET_IN + 0.05) * out]
            drawing.draw("witness", shapely.LineString(witness))
        line = shapely.LineString(np.array([start, end]) + DIMENSION_OFFSET_IN * out)
        drawing.dimension(label_text.feet(length_ft, 1), line)
    return True
