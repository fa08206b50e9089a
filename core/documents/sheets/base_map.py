"""Draws what is on and around the site: its boundary, contours, waters, roads and buildings."""

import itertools
from collections.abc import Iterable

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
from .drawing import MapDrawing, MapTopography, SheetContext, work_extent
from .label_text import area_size, commas, feet, inches, no_break, pipe_label

WATERS = (Role.HYDROGRAPHY, Role.WETLANDS, Role.DITCHES, Role.FLOODPLAINS, Role.CORRIDORS)
# Each of these has a function of its own, here or in `design`. `draw_layers` draws any other.
DRAWN_APART = {
    *(Role.SITE, Role.PARCELS, Role.ROADS, Role.STRUCTURES, Role.EXISTING_UTILITIES),
    *(Role.CULVERTS, Role.INLETS, Role.WOODLAND, Role.TREES, Role.LAND_COVER, Role.SOILS),
    *(Role.DISTURBANCE, Role.STOCKPILES, Role.CONTROLS, Role.UTILITIES, Role.ARMORED, Role.SLOPES),
    # The proposed contours show the grading.
    *(Role.STORM_PIPES, Role.GRADING),
}
STATUS_LEADS = {"proposed": "Proposed", "removed": "Remove"}
INDEX_EVERY = 5
# Further from the work than this, things are drawn but not dimensioned.
DIMENSIONED_FT = 100
SHORTEST_DIMENSION_IN = 0.7
DIMENSION_OFFSET_IN = 0.22


def draw_soils(drawing: MapDrawing, context: SheetContext) -> None:
    """Draws the soil map's boundaries on and beside the site, and names the units on it."""
    around = context.plan.site.buffer(context.rules.adjacent_land.limit)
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
    """Returns a map's features. What is to be removed shows on both, and what is new on one."""
    is_proposed = condition is Condition.PROPOSED
    return [f for f in plan.with_role(role) if is_proposed or f.only_in is not Condition.PROPOSED]


def plain_roles(condition: Condition) -> list[Role]:
    """Returns the layers that a site map draws from their `LayerSpec` alone, the waters first."""
    shown = [r for r in LAYERS if condition is Condition.PROPOSED or not LAYERS[r].is_design]
    return [role for role in dict.fromkeys((*WATERS, *shown)) if role not in DRAWN_APART]


def draw_layers(
    drawing: MapDrawing, plan: Plan, roles: Iterable[Role], condition: Condition
) -> None:
    """Draws layers with their pens, which puts them in the legend, and labels their features.

    Features of one pen and label are joined, so that a stream in many pieces is named once.
    """
    for role in roles:
        groups: dict[tuple[str, str], list[Geometry]] = {}
        for feature in features_shown(plan, role, condition):
            values = {**feature.details, "name": feature.name}
            label = next(filter(None, map(values.get, LAYERS[role].labelled_by)), "")
            groups.setdefault((pen_of(feature), str(label)), []).append(feature.geometry)
        for (pen, label), pieces in groups.items():
            shape = shapely.union_all(pieces)
            shape = shapely.line_merge(shape) if shape.geom_type == "MultiLineString" else shape
            drawing.draw(pen, shape)
            drawing.label_line(label, shape, is_required=role in (Role.HYDROGRAPHY, Role.WETLANDS))


def draw_boundary(drawing: MapDrawing, plan: Plan, *, with_lengths: bool = True) -> None:
    """Draws the property line, with the length of each course, and the neighbouring parcels."""
    drawing.draw("site", plan.site.boundary)
    parcels = [(parcel.name, parcel.geometry) for parcel in plan.of(FeatureKind.PARCEL)]
    lines = shapely.union_all([shape.boundary if shape.area else shape for _, shape in parcels])
    drawing.draw("parcels", shapely.line_merge(lines.difference(plan.site.boundary.buffer(1))))
    for name, shape in parcels:
        drawing.call_out(name, polygons_of(shape).difference(plan.site), is_required=False)
    for ring in shapely.get_rings(shapely.get_parts(plan.site.simplify(0.05))):
        for course in map(shapely.LineString, itertools.pairwise(ring.coords)):
            if with_lengths and course.length >= drawing.feet_per_inch:
                drawing.label_line(f"{course.length:,.1f}'", course)


def draw_contours(drawing: MapDrawing, topography: MapTopography, condition: Condition) -> None:
    """Draws existing or proposed contours, every fifth as an index contour."""
    for elevation_ft, line in topography.map_contours(condition):
        is_index = round(elevation_ft / topography.interval_ft) % INDEX_EVERY == 0
        drawing.draw(f"{condition.value}_{'index' if is_index else 'contour'}", line, elevation_ft)


def draw_roads(drawing: MapDrawing, plan: Plan, condition: Condition) -> None:
    """Draws the edge of pavement, and labels each road with its name and width."""
    pavements: dict[str, list[Geometry]] = {}
    for road in features_shown(plan, Role.ROADS, condition):
        pavement = road.geometry
        if half_ft := half_width_ft(road, plan):
            pavement = pavement.buffer(half_ft, quad_segs=4, cap_style="square")
        pavements.setdefault(commas(road.name, _road_width(road, half_ft)), []).append(pavement)
    paved = shapely.union_all([*itertools.chain(*pavements.values())])
    drawing.draw("roads", polygons_of(paved).boundary)
    near = plan.site.buffer(DIMENSIONED_FT)
    for text, pieces in pavements.items():
        pavement = shapely.union_all(pieces)
        drawing.call_out(text, pavement, is_required=pavement.intersects(near))


def draw_structures_and_pipes(
    drawing: MapDrawing, context: SheetContext, condition: Condition
) -> None:
    """Draws buildings, paving, pipes, inlets and existing utilities, each with its size."""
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
    for pipe in features_shown(plan, Role.STORM_PIPES, condition):
        drawing.draw(pen_of(pipe), pipe.geometry)
        is_near = pipe.geometry.intersects(near)
        drawing.label_line(pipe_label(pipe, "storm"), pipe.geometry, is_required=is_near)
    for utility in plan.of(FeatureKind.EXISTING_UTILITY):
        drawing.draw("existing_utilities", utility.geometry)
        text = pipe_label(utility, utility.name or "utility")
        drawing.label_line(text, utility.geometry, is_required=utility.geometry.intersects(near))


def draw_vegetation(drawing: MapDrawing, context: SheetContext, *, in_detail: bool) -> None:
    """Draws woodland and trees by their fate, and `in_detail` their sizes."""
    plan, woodland = context.plan, context.analysis.woodland
    is_judged = context.analysis.disturbance.area_sqft.value is not None
    if not is_judged:
        drawing.draw("woodland", plan.union(FeatureKind.WOODLAND))
    for fate, area in woodland.by_fate.items() if is_judged else ():
        if in_detail or fate == KEPT:
            drawing.draw(pen_name("woodland", fate), area)
        if in_detail and woodland.acres[fate] >= 0.005:
            text = f"Woodland {fate}, {no_break(wording.acres(woodland.acres[fate]))}"
            if fate == KEPT:
                text, area = f"{text} on the site", polygons_of(area.intersection(plan.site))
            drawing.call_out(text, area)
    for tree in woodland.trees:
        trunk = tree.feature
        drawing.draw(pen_name("trees", tree.fate if is_judged else ""), trunk.geometry)
        if in_detail and tree.is_required:
            drawing.call_out(commas(tree.tag, inches(trunk.detail(TRUNK_IN))), trunk.geometry)


def draw_land_cover(drawing: MapDrawing, plan: Plan, condition: Condition) -> None:
    """Draws the edges of the land cover outside the woodland, and names each cover."""
    covers = features_shown(plan, Role.LAND_COVER, condition)
    edges = shapely.union_all([cover.geometry.boundary for cover in covers])
    woods = plan.union(FeatureKind.WOODLAND).buffer(1)
    drawing.draw("land_cover", shapely.line_merge(edges.difference(woods)))
    for cover in covers:
        text = COVER.label_of(cover.detail(COVER) or cover.name).upper()
        drawing.call_out(text, cover.geometry, is_required=False)


def _road_width(road: Feature, half_width_ft: float) -> str:
    if width_ft := road.width_ft or 2 * half_width_ft:
        remark = "" if road.width_ft else " (assumed)"
    else:
        # Of the rectangle with the pavement's area and perimeter.
        half_ft, area_sqft = road.geometry.length / 2, road.geometry.area
        width_ft = (half_ft - np.sqrt(max(half_ft**2 - 4 * area_sqft, 0))) / 2
        remark = "" if is_rectangular(road.geometry) else " on average"
    return no_break(f"{feet(width_ft)} wide") + remark


def _pipe_text(feature: Feature, word: str) -> str:
    status = STATUS_LEADS.get(feature.detail(STATUS), "Existing")
    length_ft = feature.geometry.length
    name = "" if feature.name.lstrip("-").isdecimal() else f" ({feature.name})"
    what = f"{status} {wording.uncapitalized(pipe_label(feature, word))}{name}"
    return commas(what, no_break(f"{feet(length_ft)} long") if length_ft else "")


def _describe_structure(drawing: MapDrawing, structure: Feature) -> None:
    status = STATUS_LEADS.get(structure.detail(STATUS), "Existing")
    kind = structure.detail(STRUCTURE_KIND)
    what = structure.name or STRUCTURE_KIND.label_of(kind).lower()
    text = wording.capitalized(what) if kind == "envelope" else f"{status} {what}"
    is_new_building = kind == "building" and status == "Proposed"
    for shape in parts(structure.geometry, AREA):
        is_dimensioned = kind != "paving" and _dimension_sides(drawing, shape)
        size = None if is_dimensioned else area_size(shape)
        drawing.call_out(commas(text, size), shape, is_strong=is_new_building)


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
        drawing.dimension(feet(length_ft, 1), line)
    return True
