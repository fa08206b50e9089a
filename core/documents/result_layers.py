"""The result layers, as tables of geometry and attributes that `gis` styles and writes."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import product
from typing import Any

from shapely import Geometry

from ..analysis.controls.control import controls_of
from ..analysis.distances import half_width_ft, site_vicinity
from ..analysis.drainage.discharges import Discharge
from ..analysis.drainage.runoff import Runoff
from ..analysis.figures import earthwork_figures
from ..analysis.hydrology.subareas import RoutedCatchment
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.soil_loss.usle import UsleCalculation
from ..checks.limits import work_outside_limits
from ..checks.review import Review
from ..checks.stockpiles import pile_subject, setback_finding
from ..model.geometry import lines_of, marker_point, outlined, parts, polygons_of
from ..model.plan import Plan
from ..model.result_table import GeometryType, ResultTable
from ..model.roles import AREA, POINT, SETBACK_KINDS, SETBACK_ROLES, FeatureKind
from ..model.settings import STORM_YEARS
from ..model.spans import Span
from ..model.working_crs import WorkingCrs
from ..text import message
from ..units import SQFT_PER_ACRE
from .stage_layers import stage_covers_table

POINT_RADIUS_FT = 3
MAPPED_KINDS = (
    *SETBACK_KINDS,
    FeatureKind.FLOODPLAIN,
    FeatureKind.CULVERT,
    FeatureKind.STORM_PIPE,
    FeatureKind.INLET,
    FeatureKind.OPEN_CUT,
    FeatureKind.TRENCHLESS,
    FeatureKind.ARMOR,
)
SAME_OUTFALL_FT = 50
STORM_COLUMNS = (("runoff", "in"), ("peak", "cfs"), ("velocity", "fps"))


class LayerBuilder:
    """Builds a layer a column at a time, so that each is named and typed beside its values."""

    def __init__(self, crs: WorkingCrs, shapes: Iterable[Geometry | None]) -> None:
        self._crs, self.shapes = crs, list(shapes)
        self._columns: dict[str, type] = {}
        self._rows: list[list[Any]] = [[] for _ in self.shapes]

    def add(self, name: str, kind: type, values: Iterable[Any], digits: int | None = None) -> None:
        """Adds a column, with a value or None for each shape, rounded if `digits` are given."""
        self._columns[name] = kind
        for row, value in zip(self._rows, values, strict=True):
            row.append(value if value is None or digits is None else round(value, digits))

    def copy(
        self, kind: type, items: Sequence[object], *names: str, digits: int | None = None
    ) -> None:
        """Adds a column for each of those attributes of the items, under the same name."""
        for name in names:
            self.add(name, kind, [getattr(item, name) for item in items], digits)

    def build(self, name: str, title: str, shape: GeometryType) -> ResultTable:
        """Returns the layer, without the rows that have no shape."""
        rows = zip(self.shapes, self._rows, strict=True)
        return ResultTable.build(name, title, shape, self._columns, self._crs, rows)


def review_tables(review: Review) -> list[ResultTable]:
    """Returns the layers of `results.gpkg`, from the top of a map down.

    Empty ones are kept, so that a rerun never breaks a project.
    """
    analysis = review.analysis
    *marks, areas, upslope = drainage_tables(analysis).values()
    points, lines, polygons = _input_tables(analysis.plan)
    return [
        findings_table(review),
        stockpile_distances_table(analysis),
        outside_limits_table(analysis),
        stockpiles_table(analysis),
        _controls_table(analysis.plan),
        points,
        worst_slopes_table(analysis),
        *marks,
        longest_paths_table(analysis),
        limits_table(analysis),
        _site_table(analysis.plan),
        lines,
        steep_slopes_table(analysis),
        polygons,
        stockpile_exclusion_table(analysis),
        stockpile_allowed_table(analysis),
        water_zone_table(analysis),
        areas,
        upslope,
        stage_covers_table(review.timeline, analysis.plan),
        *drainage_tables(analysis, before_grading=True).values(),
    ]


def findings_table(review: Review, during: Span | None = None) -> ResultTable:
    """Returns a marker for each open finding, under its number in the report.

    With `during`, it has only the dated findings that hold then.
    """
    plan, found = review.analysis.plan, review.open_findings
    holds = (not during or any(map(during.overlaps, f.spans)) for f in found)
    places = (f.geometry if is_so else None for f, is_so in zip(found, holds, strict=True))
    markers = [None if place is None else marker_point(place, plan.site) for place in places]
    layer = LayerBuilder(plan.crs, markers)
    layer.add("number", int, range(1, len(found) + 1))
    layer.copy(str, found, "key", "clause")
    layer.add("status", str, [finding.status.value for finding in found])
    layer.copy(str, found, "subject", "summary", "remedy", "group", "group_title")
    layer.copy(str, found, "starts", "ends")
    return layer.build("findings", message("Findings"), "Point")


def _controls_table(plan: Plan) -> ResultTable:
    """Returns the controls as outlines, so that the findings about them can be followed."""
    drawn = controls_of(plan)
    layer = LayerBuilder(plan.crs, [outlined(c.feature.geometry, POINT_RADIUS_FT) for c in drawn])
    layer.add("name", str, [control.tag for control in drawn])
    layer.add("type", str, [control.label for control in drawn])
    return layer.build("controls", message("Erosion controls"), "MultiLineString")


def _input_tables(plan: Plan) -> tuple[ResultTable, ResultTable, ResultTable]:
    """Returns the points, lines and areas around the site, as they were measured."""
    around, points, lines, polygons = site_vicinity(plan).box(), [], [], []
    for feature in plan.of(*MAPPED_KINDS):
        near = feature.geometry.intersection(around)
        if not near.is_empty and (width_ft := half_width_ft(feature, plan)):
            near = near.buffer(width_ft, quad_segs=4)
        values = (feature.name, feature.kind.name.lower(), feature.layer)
        points += [(point, values) for point in parts(near, POINT)]
        lines.append((lines_of(near), values))
        polygons.append((polygons_of(near), values))
    columns = {"name": str, "kind": str, "layer": str}
    table = partial(ResultTable.build, columns=columns, crs=plan.crs)
    return (
        table("input_points", message("Inputs: points"), "Point", rows=points),
        table("input_lines", message("Inputs: lines"), "MultiLineString", rows=lines),
        table("input_areas", message("Inputs: areas"), "MultiPolygon", rows=polygons),
    )


def _site_table(plan: Plan) -> ResultTable:
    layer = LayerBuilder(plan.crs, [plan.site])
    layer.add("name", str, [plan.answers.project_name])
    layer.add("area_sqft", float, [plan.site.area], 0)
    layer.add("acres", float, [plan.site.area / SQFT_PER_ACRE], 3)
    return layer.build("site", message("Site"), "MultiPolygon")


def limits_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns the disturbed area, with how it was found and its cut and fill in cubic yards."""
    disturbance, figures = analysis.disturbance, earthwork_figures(analysis)
    layer = LayerBuilder(analysis.plan.crs, [disturbance.limits])
    layer.add("basis", str, [disturbance.basis.value])
    layer.add("area_sqft", float, [figures["disturbed_sqft"]])
    layer.add("acres", float, [disturbance.limits.area / SQFT_PER_ACRE], 3)
    for name in ("cut_cy", "fill_cy", "gross_cy", "net_fill_cy"):
        layer.add(name, float, [figures[name]])
    return layer.build("limits", message("Disturbed area"), "MultiPolygon")


def outside_limits_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns the work that lies outside the limits of disturbance or the site."""
    found = list(work_outside_limits(analysis, analysis.rules))
    layer = LayerBuilder(analysis.plan.crs, [finding.geometry for finding in found])
    layer.add("name", str, [finding.subject for finding in found])
    layer.add("area_sqft", float, [finding.measured for finding in found])
    layer.copy(str, found, "summary")
    return layer.build("outside_limits", message("Outside limits or site"), "MultiPolygon")


def water_zone_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns the strip beside water in which earthwork counts toward a permit."""
    rule = analysis.rules.water_trigger
    title = message("Within {distance} of water", distance=rule.amount)
    layer = _zone(analysis.plan, analysis.water_zone, rule.limit)
    return layer.build("water_zone", title, "MultiPolygon")


def stockpile_exclusion_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns the ground that lies within the setback, where no stockpile may go."""
    rule = analysis.rules.stockpile_setback
    title = message("Stockpile setback, {distance}", distance=rule.amount)
    layer = _zone(analysis.plan, analysis.stockpile_exclusion, rule.limit)
    return layer.build("stockpile_exclusion", title, "MultiPolygon")


def _zone(plan: Plan, zone: Geometry | None, distance_ft: float) -> LayerBuilder:
    layer = LayerBuilder(plan.crs, [zone])
    layer.add("distance_ft", float, [distance_ft])
    layer.add("onsite_sqft", float, [0 if zone is None else zone.intersection(plan.site).area], 0)
    return layer


def stockpile_allowed_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns where stockpiles may go. The part beside concentrated flow is a class of its own."""
    clear, near_flow = [], []
    if (allowed := analysis.stockpile_allowed) is not None:
        clear = parts(allowed.difference(analysis.near_flow_zone), AREA)
        near_flow = parts(allowed.intersection(analysis.near_flow_zone), AREA)
    unchecked = ", ".join(role.value for role in analysis.plan.unknown(SETBACK_ROLES))
    layer = LayerBuilder(analysis.plan.crs, pieces := clear + near_flow)
    layer.add("class", str, ["clear"] * len(clear) + ["near_flow"] * len(near_flow))
    layer.add("area_sqft", float, [piece.area for piece in pieces], 0)
    layer.add("unchecked", str, [unchecked] * len(pieces))
    return layer.build("stockpile_allowed", message("Where stockpiles may go"), "MultiPolygon")


def stockpiles_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns each stockpile's toe, with the status of its setback."""
    piles = analysis.stockpile_clearances
    found = [setback_finding(pile, analysis.rules.stockpile_setback) for pile in piles]
    layer = LayerBuilder(analysis.plan.crs, [pile.stockpile.geometry for pile in piles])
    layer.add("name", str, [pile_subject(pile.stockpile) for pile in piles])
    layer.add("status", str, [finding.status.value for finding in found])
    layer.add("area_sqft", float, [pile.stockpile.geometry.area for pile in piles], 0)
    layer.add("nearest_ft", float, [finding.measured for finding in found])
    return layer.build("stockpiles", message("Stockpile status"), "MultiPolygon")


def stockpile_distances_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns a dimension line from each stockpile to the nearest thing that it must clear."""
    rule = analysis.rules.stockpile_setback
    piles = [pile for pile in analysis.stockpile_clearances if pile.clearances]
    nearest = [pile.clearances[0] for pile in piles]
    layer = LayerBuilder(analysis.plan.crs, [each.line for each in nearest])
    layer.add("stockpile", str, [pile.stockpile.name for pile in piles])
    layer.add("nearest", str, [each.to.name for each in nearest])
    layer.add("kind", str, [each.to.kind.value for each in nearest])
    layer.add("layer", str, [each.to.layer for each in nearest])
    layer.add("distance_ft", float, [rule.rounded(each.feet) for each in nearest])
    layer.add("limit_ft", float, [rule.limit] * len(piles))
    layer.add("status", str, [setback_finding(pile, rule).status.value for pile in piles])
    layer.add("label", str, [rule.show(each.feet) for each in nearest])
    return layer.build("stockpile_distances", message("Stockpile distances"), "LineString")


def steep_slopes_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns each steep face, with its class, slope, height, and area in plan and on the slope."""
    faces = analysis.slopes.faces
    layer = LayerBuilder(analysis.plan.crs, [face.polygon for face in faces])
    layer.copy(str, faces, "name")
    layer.add("class", str, [face.face_class.value for face in faces])
    layer.copy(str, faces, "ratio")
    layer.copy(float, faces, "percent", "steepest_percent", "height_ft", digits=1)
    layer.add("area_sqft", float, [face.polygon.area for face in faces], 1)
    layer.add("slope_sqyd", float, [face.surface_sqyd for face in faces], 1)
    return layer.build("steep_slopes", message("Steep slopes"), "MultiPolygon")


def runoff_before_grading(analysis: SiteAnalysis) -> Runoff | None:
    """Returns the runoff over existing grade, or None if there is no design to compare it with."""
    return analysis.runoffs.existing if analysis.runoffs.proposed else None


def matching_outfall(outfall: Discharge, own: Runoff, other: Runoff) -> Discharge | None:
    """Returns the outfall at the same place on the other ground, if each is the other's nearest."""
    match = _nearest(outfall, other)
    return match if match and _nearest(match, own) is outfall else None


def _nearest(outfall: Discharge, runoff: Runoff) -> Discharge | None:
    near = [o for o in runoff.outfalls if o.geometry.dwithin(outfall.geometry, SAME_OUTFALL_FT)]
    return min(near, key=lambda other: other.geometry.distance(outfall.geometry), default=None)


def drainage_tables(
    analysis: SiteAnalysis, *, before_grading: bool = False
) -> dict[str, ResultTable]:
    """Returns the drainage of the final ground, or of that before grading, from the top down.

    Each layer is keyed by its output's name. With no surface it is empty, but has its columns.
    """
    crs, before, tables = analysis.plan.crs, runoff_before_grading(analysis), {}
    runoff, earlier = (before, None) if before_grading else (analysis.runoff, before)

    def add(key: str, layer: LayerBuilder, name: str, title: str, shape: GeometryType) -> None:
        if before_grading:
            name, title = f"existing_{name}", message("{layer}, before grading", layer=title)
        layer.add("condition", str, [runoff and runoff.ground.name] * len(layer.shapes))
        tables[key] = layer.build(name, title, shape)

    outfalls = runoff.outfalls if runoff else []
    matches = [runoff and earlier and matching_outfall(each, runoff, earlier) for each in outfalls]
    layer = _discharges(crs, outfalls, [each.geometry for each in outfalls])
    layer.add("structure", str, [each.structure and each.structure.name for each in outfalls])
    layer.add("before_acres", float, [match and match.onsite_acres for match in matches], 3)
    add("OUTFALLS", layer, "outfalls", message("Outfalls"), "Point")

    reaches = runoff.reaches if runoff else []
    layer = _discharges(crs, reaches, [each.geometry for each in reaches])
    layer.add("length_ft", float, [each.geometry.length for each in reaches], 1)
    add("REACHES", layer, "reaches", message("Sheet-flow reaches"), "LineString")

    paths = runoff.paths if runoff else ()
    layer = LayerBuilder(crs, [path.line for path in paths])
    layer.add("flow", str, ["concentrated" if path.is_concentrated else "sheet" for path in paths])
    layer.copy(float, paths, "acres", digits=3)
    layer.add("length_ft", float, [path.line.length for path in paths], 1)
    layer.add("percent", float, [100 * path.fall_ft / path.line.length for path in paths], 1)
    add("PATHS", layer, "flow_paths", message("Flow paths"), "LineString")

    ponds = runoff.ponds if runoff else ()
    layer = LayerBuilder(crs, [pond.polygon for pond in ponds])
    layer.copy(str, ponds, "name")
    layer.add("area_sqft", float, [pond.polygon.area for pond in ponds], 2)
    layer.copy(float, ponds, "depth_ft", "volume_cy", "spill_ft", "drained_acres", digits=2)
    layer.add("on_site", bool, [pond.is_on_site for pond in ponds])
    layer.add("mapped_water", bool, [pond.is_mapped_water for pond in ponds])
    layer.add("held", bool, [pond.is_held for pond in ponds])
    add("PONDING", layer, "ponding", message("Ponding"), "MultiPolygon")

    discharges = runoff.discharges if runoff else ()
    layer = _discharges(crs, discharges, [each.area for each in discharges])
    add("AREAS", layer, "drainage_areas", message("Drainage areas"), "MultiPolygon")

    routed = [runoff] if runoff else []
    layer = LayerBuilder(crs, [each.upslope for each in routed])
    layer.add("acres", float, [each.upslope_acres for each in routed], 3)
    layer.add("complete", bool, [each.upslope_is_complete for each in routed])
    add("UPSLOPE", layer, "upslope", message("Off-site land draining in"), "MultiPolygon")
    return tables


def _discharges(
    crs: WorkingCrs, found: Sequence[Discharge], shapes: list[Geometry]
) -> LayerBuilder:
    layer = LayerBuilder(crs, shapes)
    layer.copy(str, found, "name")
    layer.copy(int, found, "number")
    layer.add("way", str, [each.kind.value for each in found])
    layer.copy(str, found, "side")
    layer.copy(float, found, "onsite_acres", "offsite_acres", "disturbed_acres", digits=3)
    return layer


def longest_paths_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns each area's slowest flow path, with its coefficients, runoff and peak flows."""
    rows = [(site.ground, *pair) for site in analysis.hydrology.sites for pair in site.catchments]
    areas, found = [area for _, area, _ in rows], [each for _, _, each in rows]
    layer = LayerBuilder(analysis.plan.crs, [each.path for each in found])
    layer.add("area", str, [area.name for area in areas])
    layer.add("part", str, [each.part.name.lower() for each in found])
    layer.add("condition", str, [ground.name for ground, _, _ in rows])
    layer.add("leaves_at", str, [area.discharge.name for area in areas])
    layer.add("drains_to", str, [area.destination.phrase for area in areas])
    layer.add("cover", str, [each.land.covers for each in found])
    layer.add("soil_group", str, [each.land.groups for each in found])
    layer.add("acres", float, [each.land.acres for each in found])
    layer.add("slope_percent", float, [each.land.percent for each in found])
    layer.add("runoff_c", float, [each.land.c for each in found])
    layer.add("cn", float, [each.land.cn for each in found])
    layer.add("length_ft", float, [each.path.length for each in found], 0)
    layer.copy(float, found, "tc_hours")
    for (what, unit), (place, years) in product(STORM_COLUMNS, enumerate(STORM_YEARS)):
        values = [getattr(f.storms[place], f"{what}_{unit}") if f.storms else None for f in found]
        layer.add(f"{what}_{years}_{unit}", float, values, 3)
    for place, years in enumerate(STORM_YEARS):
        lows = [each.storms[place].min_peak_cfs if each.storms else None for each in found]
        layer.add(f"min_peak_{years}_cfs", float, lows, 3)
    ponds = [[p for p, _ in e.ponds] if isinstance(e, RoutedCatchment) else [] for e in found]
    layer.add("routed_through", str, [", ".join(pond.name for pond in own) for own in ponds])
    layer.add("unrouted", bool, [any(pond.doubt for pond in own) for own in ponds])
    layer.add("complete", bool, [not each.is_partial for each in found])
    layer.add("within_limits", bool, [not each.limits_passed for each in found])
    return layer.build("longest_paths", message("Slowest flow paths and peaks"), "LineString")


def worst_slopes_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns each area's governing slope, with its USLE factors and tons per acre."""
    losses = {id(each.area): each for each in analysis.soil_loss.areas}
    rows = []
    for area in analysis.worst_slopes.areas:
        loss = losses.get(id(area))
        calculation = loss.calculation if loss else None
        rows += [(area.discharge, calculation, *each) for each in (loss or area).slopes.items()]
    slopes = [slope for *_, slope in rows]
    layer = LayerBuilder(analysis.plan.crs, [slope.line for slope in slopes])
    layer.add("area", str, [discharge.area_name() for discharge, *_ in rows])
    layer.add("leaves_at", str, [discharge.name for discharge, *_ in rows])
    layer.add("ground", str, [ground.name.lower() for _, _, ground, _ in rows])
    layer.copy(str, slopes, "drawn_as")
    layer.add("soil", str, [slope.soil or None for slope in slopes])
    layer.copy(float, slopes, "percent", "length_ft", "run_on_ft", "k")
    layer.copy(float, slopes, "ls", digits=3)
    layer.add("soil_loss", float, [each and each.soil_loss_tons for _, each, _, _ in rows], 2)
    layer.add("discharge", float, [each and each.discharge_tons for _, each, _, _ in rows], 2)
    return layer.build("worst_slopes", message("Worst slopes for soil loss"), "LineString")


def soil_loss_periods_table(calculation: UsleCalculation) -> ResultTable:
    """Returns a table, with no geometry, of the USLE's factors and results for each period."""
    figures = ("r", "r_percent", "k", "ls", "c", "soil_loss", "efficiency", "discharge")
    texts = dict.fromkeys(("start", "end", "cover", "practice"), str)
    columns = {**texts, **dict.fromkeys(figures, float), "in_worst": bool, "unverified": str}
    rows = []
    for row in calculation.rows:
        span, slope = row.span, row.slope
        practice = span.practice_key or None
        words = (row.start.isoformat(), row.end.isoformat(), span.cover.key, practice)
        factors = (calculation.erosivity.r, row.r_percent, slope.k, slope.ls, span.cover["c"])
        numbers = (*factors, row.soil_loss_tons, span.efficiency, row.discharge_tons)
        used = (calculation.erosivity.factor, span.cover, *span.practices)
        doubtful = "; ".join(each.marked_title for each in used if each.is_doubtful)
        rows.append((*words, *(round(n, 4) for n in numbers), row.is_in_worst, doubtful or None))
    return ResultTable.plain("soil_loss", message("Soil loss by period"), columns, rows)
