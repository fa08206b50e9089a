"""The result layers, as tables of geometry and attributes that `gis` styles and writes."""

from collections.abc import Iterable, Mapping
from typing import Any

import shapely
from shapely import Geometry

from ..analysis.controls.control import controls_of
from ..analysis.distances import half_width_ft, site_vicinity
from ..analysis.drainage.discharges import Discharge
from ..analysis.drainage.runoff import Runoff
from ..analysis.figures import earthwork_figures
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.soil_loss.usle import UsleCalculation
from ..checks.limits import work_outside_limits
from ..checks.review import Review
from ..checks.stockpiles import pile_subject, setback_finding
from ..model.geometry import lines_of, marker_point, outlined, parts, polygons_of
from ..model.result_table import GeometryType, ResultTable
from ..model.roles import AREA, POINT, SETBACK_KINDS, SETBACK_ROLES, FeatureKind
from ..model.settings import STORM_YEARS
from ..text import message
from ..units import SQFT_PER_ACRE

POINT_RADIUS_FT = 3
MAPPED_KINDS = (
    *SETBACK_KINDS,
    FeatureKind.FLOODPLAIN,
    FeatureKind.CULVERT,
    FeatureKind.INLET,
    FeatureKind.OPEN_CUT,
    FeatureKind.TRENCHLESS,
    FeatureKind.ARMOR,
)


SAME_OUTFALL_FT = 50
DISCHARGE_COLUMNS = {
    "name": str,
    "number": int,
    "way": str,
    "side": str,
    "onsite_acres": float,
    "offsite_acres": float,
    "disturbed_acres": float,
}

STORM_COLUMNS = (("runoff", "in"), ("peak", "cfs"), ("velocity", "fps"))


def review_tables(review: Review) -> list[ResultTable]:
    """Returns the layers from the top of a map down.

    Empty ones are kept, so that a rerun never breaks a project.
    """
    analysis = review.analysis
    *marks, areas, upslope = DrainageTables(analysis).all()
    points, lines, polygons = _inputs(analysis)
    return [
        _findings(review),
        stockpile_distances_table(analysis),
        outside_limits_table(analysis),
        stockpiles_table(analysis),
        _controls(analysis),
        points,
        worst_slopes_table(analysis),
        *marks,
        longest_paths_table(analysis),
        limits_table(analysis),
        site_table(analysis),
        lines,
        steep_slopes_table(analysis),
        polygons,
        stockpile_exclusion_table(analysis),
        stockpile_allowed_table(analysis),
        water_zone_table(analysis),
        areas,
        upslope,
        *DrainageTables(analysis, before_grading=True).all(),
    ]


def _findings(review: Review) -> ResultTable:
    """Returns a marker for each open finding, under its number in the report."""
    site, rows = review.analysis.plan.site, []
    for number, found in enumerate(review.open_findings, start=1):
        if found.geometry is not None:
            values = (
                found.key,
                found.clause,
                found.status.value,
                found.subject,
                found.summary,
                found.remedy,
            )
            rows.append((marker_point(found.geometry, site), (number, *values)))
    columns = {"number": int} | dict.fromkeys(
        ("key", "clause", "status", "subject", "summary", "remedy"), str
    )
    return ResultTable.build(
        "findings", message("Findings"), "Point", columns, review.analysis.plan.crs, rows
    )


def _controls(analysis: SiteAnalysis) -> ResultTable:
    """Returns the controls as outlines, so that the findings about them can be followed."""
    rows = (
        (outlined(each.feature.geometry, POINT_RADIUS_FT), (each.tag, each.label))
        for each in controls_of(analysis.plan)
    )
    columns, crs = {"name": str, "type": str}, analysis.plan.crs
    return ResultTable.build(
        "controls", message("Erosion controls"), "MultiLineString", columns, crs, rows
    )


def _inputs(analysis: SiteAnalysis) -> tuple[ResultTable, ResultTable, ResultTable]:
    """Returns the points, lines and areas around the site, as they were measured."""
    plan, around = analysis.plan, site_vicinity(analysis.plan).box()
    points, lines, polygons = [], [], []
    for feature in plan.of(*MAPPED_KINDS):
        near = feature.geometry.intersection(around)
        if not near.is_empty and (width_ft := half_width_ft(feature, plan)):
            near = near.buffer(width_ft, quad_segs=4)
        values = (feature.name, feature.kind.name.lower(), feature.layer)
        points += [(point, values) for point in parts(near, POINT)]
        lines.append((lines_of(near), values))
        polygons.append((polygons_of(near), values))
    columns = {"name": str, "kind": str, "layer": str}
    return (
        ResultTable.build(
            "input_points", message("Inputs: points"), "Point", columns, plan.crs, points
        ),
        ResultTable.build(
            "input_lines", message("Inputs: lines"), "MultiLineString", columns, plan.crs, lines
        ),
        ResultTable.build(
            "input_areas", message("Inputs: areas"), "MultiPolygon", columns, plan.crs, polygons
        ),
    )


def site_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns the site's boundary, with its area in square feet and in acres."""
    area = analysis.plan.site
    columns = {"name": str, "area_sqft": float, "acres": float}
    row = (area, (analysis.plan.answers.project_name, round(area.area), _acres(area)))
    return ResultTable.build(
        "site", message("Site"), "MultiPolygon", columns, analysis.plan.crs, [row]
    )


def limits_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns the disturbed area, with how it was found and its cut and fill in cubic yards."""
    disturbance, figures = analysis.disturbance, earthwork_figures(analysis)
    volumes = ("cut_cy", "fill_cy", "gross_cy", "net_fill_cy")
    columns = {"basis": str, "area_sqft": float, "acres": float} | dict.fromkeys(volumes, float)
    values = (disturbance.basis.value, figures["disturbed_sqft"], _acres(disturbance.limits))
    row = (disturbance.limits, (*values, *(figures[name] for name in volumes)))
    return ResultTable.build(
        "limits", message("Disturbed area"), "MultiPolygon", columns, analysis.plan.crs, [row]
    )


def outside_limits_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns the work that lies outside the limits of disturbance or the site."""
    rows = [
        (found.geometry, (found.subject, found.measured, found.summary))
        for found in work_outside_limits(analysis, analysis.rules)
    ]
    columns = {"name": str, "area_sqft": float, "summary": str}
    return ResultTable.build(
        "outside_limits",
        message("Outside limits or site"),
        "MultiPolygon",
        columns,
        analysis.plan.crs,
        rows,
    )


def water_zone_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns the strip beside water in which earthwork counts toward a permit."""
    rule = analysis.rules.water_trigger
    return _zone(
        analysis,
        "water_zone",
        message("Within {distance} of water", distance=rule.amount),
        analysis.water_zone,
        rule.limit,
    )


def stockpile_exclusion_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns the ground that lies within the setback, where no stockpile may go."""
    rule = analysis.rules.stockpile_setback
    title = message("Stockpile setback, {distance}", distance=rule.amount)
    return _zone(analysis, "stockpile_exclusion", title, analysis.stockpile_exclusion, rule.limit)


def stockpile_allowed_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns where stockpiles may go. The part beside concentrated flow is a class of its own."""
    allowed, rows = analysis.stockpile_allowed, []
    unchecked = ", ".join(role.value for role in analysis.plan.unknown(SETBACK_ROLES))
    if allowed is not None:
        classes = {
            "clear": allowed.difference(analysis.near_flow_zone),
            "near_flow": allowed.intersection(analysis.near_flow_zone),
        }
        rows = [
            (piece, (name, round(piece.area), unchecked))
            for name, area in classes.items()
            for piece in parts(area, AREA)
        ]
    columns = {"class": str, "area_sqft": float, "unchecked": str}
    return ResultTable.build(
        "stockpile_allowed",
        message("Where stockpiles may go"),
        "MultiPolygon",
        columns,
        analysis.plan.crs,
        rows,
    )


def stockpiles_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns each stockpile's toe, with the status of its setback."""
    rule = analysis.rules.stockpile_setback
    rows = []
    for pile in analysis.stockpile_clearances:
        finding, toe = setback_finding(pile, rule), pile.stockpile.geometry
        rows.append(
            (
                toe,
                (
                    pile_subject(pile.stockpile),
                    finding.status.value,
                    round(toe.area),
                    finding.measured,
                ),
            )
        )
    columns = {"name": str, "status": str, "area_sqft": float, "nearest_ft": float}
    return ResultTable.build(
        "stockpiles", message("Stockpile status"), "MultiPolygon", columns, analysis.plan.crs, rows
    )


def stockpile_distances_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns a dimension line from each stockpile to the nearest thing that it must clear."""
    rule = analysis.rules.stockpile_setback
    rows = []
    for pile in analysis.stockpile_clearances:
        for clearance in pile.clearances[:1]:
            status = setback_finding(pile, rule).status.value
            values = (
                clearance.to.name,
                clearance.to.kind.value,
                clearance.to.layer,
                rule.rounded(clearance.feet),
                rule.limit,
            )
            rows.append(
                (clearance.line, (pile.stockpile.name, *values, status, rule.show(clearance.feet)))
            )
    columns = {
        "stockpile": str,
        "nearest": str,
        "kind": str,
        "layer": str,
        "distance_ft": float,
        "limit_ft": float,
        "status": str,
        "label": str,
    }
    return ResultTable.build(
        "stockpile_distances",
        message("Stockpile distances"),
        "LineString",
        columns,
        analysis.plan.crs,
        rows,
    )


def steep_slopes_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns each steep face, with its class, slope, height, and area in plan and on the slope."""
    columns = {
        "name": str,
        "class": str,
        "ratio": str,
        "percent": float,
        "steepest_percent": float,
        "height_ft": float,
        "area_sqft": float,
        "slope_sqyd": float,
    }
    rows = []
    for face in analysis.slopes.faces:
        sizes = (
            face.percent,
            face.steepest_percent,
            face.height_ft,
            face.polygon.area,
            face.surface_sqyd,
        )
        rows.append(
            (
                face.polygon,
                (face.name, face.face_class.value, face.ratio, *(round(size, 1) for size in sizes)),
            )
        )
    return ResultTable.build(
        "steep_slopes", message("Steep slopes"), "MultiPolygon", columns, analysis.plan.crs, rows
    )


def _zone(
    analysis: SiteAnalysis, name: str, title: str, zone: Geometry | None, distance_ft: float
) -> ResultTable:
    onsite_sqft = 0 if zone is None else round(shapely.intersection(zone, analysis.plan.site).area)
    columns = {"distance_ft": float, "onsite_sqft": float}
    rows = [(zone, (distance_ft, onsite_sqft))]
    return ResultTable.build(name, title, "MultiPolygon", columns, analysis.plan.crs, rows)


def _acres(area: Geometry) -> float:
    return round(float(area.area) / SQFT_PER_ACRE, 3)


def runoff_before_grading(analysis: SiteAnalysis) -> Runoff | None:
    """Returns the runoff over existing grade, or None if there is no design to compare it with."""
    return analysis.runoffs.existing if analysis.runoffs.proposed else None


def matching_outfall(outfall: Discharge, own: Runoff, other: Runoff) -> Discharge | None:
    """Returns the outfall at the same place on the other ground.

    Each must be the other's nearest.
    """
    match = _nearest(outfall, other)
    return match if match and _nearest(match, own) is outfall else None


def _nearest(outfall: Discharge, runoff: Runoff) -> Discharge | None:
    near = [o for o in runoff.outfalls if o.geometry.dwithin(outfall.geometry, SAME_OUTFALL_FT)]
    return min(near, key=lambda other: other.geometry.distance(outfall.geometry), default=None)


class DrainageTables:
    """The drainage layers of the final ground, or else of the ground before grading.

    With no surface each layer is empty, but still has its columns.
    """

    def __init__(self, analysis: SiteAnalysis, *, before_grading: bool = False) -> None:
        self._analysis, self._before_grading = analysis, before_grading
        self._runoff = runoff_before_grading(analysis) if before_grading else analysis.runoff

    def paths(self) -> ResultTable:
        """Returns sheet and concentrated flow lines, with their tributary acres and grade."""
        columns = {"flow": str, "acres": float, "length_ft": float, "percent": float}
        rows = [
            (
                path.line,
                (
                    "concentrated" if path.is_concentrated else "sheet",
                    round(path.acres, 3),
                    round(path.line.length, 1),
                    round(100 * path.fall_ft / path.line.length, 1),
                ),
            )
            for path in (self._runoff.paths if self._runoff else ())
        ]
        return self._table("flow_paths", message("Flow paths"), "LineString", columns, rows)

    def areas(self) -> ResultTable:
        """Returns the area that drains to each place where water leaves the site or ponds."""
        rows = [
            (found.area, _discharge_values(found))
            for found in (self._runoff.discharges if self._runoff else ())
        ]
        return self._table(
            "drainage_areas", message("Drainage areas"), "MultiPolygon", DISCHARGE_COLUMNS, rows
        )

    def outfalls(self) -> ResultTable:
        """Returns where concentrated flow leaves, with the acres there before grading."""
        earlier = None if self._before_grading else runoff_before_grading(self._analysis)
        rows = []
        for outfall in self._runoff.outfalls if self._runoff else ():
            was = (
                matching_outfall(outfall, self._runoff, earlier)
                if self._runoff and earlier
                else None
            )
            structure = outfall.structure.name if outfall.structure else None
            rows.append(
                (
                    outfall.geometry,
                    (*_discharge_values(outfall), structure, was and round(was.onsite_acres, 3)),
                )
            )
        columns = DISCHARGE_COLUMNS | {"structure": str, "before_acres": float}
        return self._table("outfalls", message("Outfalls"), "Point", columns, rows)

    def reaches(self) -> ResultTable:
        """Returns the stretches of the boundary across which sheet flow leaves."""
        rows = [
            (reach.geometry, (*_discharge_values(reach), round(reach.geometry.length, 1)))
            for reach in (self._runoff.reaches if self._runoff else ())
        ]
        columns = DISCHARGE_COLUMNS | {"length_ft": float}
        return self._table("reaches", message("Sheet-flow reaches"), "LineString", columns, rows)

    def ponding(self) -> ResultTable:
        """Returns the closed depressions, with their depths, volumes and spill elevations."""
        sizes = ("area_sqft", "depth_ft", "volume_cy", "spill_ft", "drained_acres")
        columns = (
            {"name": str}
            | dict.fromkeys(sizes, float)
            | dict.fromkeys(("on_site", "mapped_water", "held"), bool)
        )
        rows = []
        for pond in self._runoff.ponds if self._runoff else ():
            values = (
                pond.polygon.area,
                pond.depth_ft,
                pond.volume_cy,
                pond.spill_ft,
                pond.drained_acres,
            )
            rounded = (round(value, 2) for value in values)
            rows.append(
                (
                    pond.polygon,
                    (pond.name, *rounded, pond.is_on_site, pond.is_mapped_water, pond.is_held),
                )
            )
        return self._table("ponding", message("Ponding"), "MultiPolygon", columns, rows)

    def upslope(self) -> ResultTable:
        """Returns the off-site land that drains onto the site, and whether the DEM holds it all."""
        rows = [
            (runoff.upslope, (round(runoff.upslope_acres, 3), runoff.upslope_is_complete))
            for runoff in filter(None, [self._runoff])
        ]
        columns = {"acres": float, "complete": bool}
        return self._table(
            "upslope", message("Off-site land draining in"), "MultiPolygon", columns, rows
        )

    def all(self) -> list[ResultTable]:
        """Returns every layer, from the top of a map down."""
        return [
            self.outfalls(),
            self.reaches(),
            self.paths(),
            self.ponding(),
            self.areas(),
            self.upslope(),
        ]

    def _table(
        self,
        name: str,
        title: str,
        shape: GeometryType,
        columns: Mapping[str, type],
        rows: Iterable[tuple[Geometry, Iterable[Any]]],
    ) -> ResultTable:
        if self._before_grading:
            name, title = f"existing_{name}", message("{layer}, before grading", layer=title)
        condition = self._runoff.condition.value if self._runoff else None
        rows = [(geometry, (*values, condition)) for geometry, values in rows]
        return ResultTable.build(
            name, title, shape, {**columns, "condition": str}, self._analysis.plan.crs, rows
        )


def _discharge_values(found: Discharge) -> tuple[Any, ...]:
    disturbed_acres = None if found.disturbed_acres is None else round(found.disturbed_acres, 3)
    acres = (round(found.onsite_acres, 3), round(found.offsite_acres, 3), disturbed_acres)
    return (found.name, found.number, found.kind.value, found.side, *acres)


def longest_paths_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns each area's slowest flow path, with its coefficients, runoff and peak flows."""
    columns = (
        dict.fromkeys(
            ("area", "part", "condition", "leaves_at", "drains_to", "cover", "soil_group"), str
        )
        | dict.fromkeys(
            ("acres", "slope_percent", "runoff_c", "cn", "length_ft", "tc_hours"), float
        )
        | {f"{what}_{years}_{unit}": float for what, unit in STORM_COLUMNS for years in STORM_YEARS}
        | dict.fromkeys(("unrouted", "complete", "within_limits"), bool)
    )
    rows = []
    for site in analysis.hydrology.sites:
        for area, each in site.catchments:
            land, storms = each.land, each.storms or [None] * len(STORM_YEARS)
            by_storm = [
                None
                if (value := getattr(storm, f"{what}_{unit}", None)) is None
                else round(value, 3)
                for what, unit in STORM_COLUMNS
                for storm in storms
            ]
            names = (area.name, each.part.name.lower(), site.condition.value, area.discharge.name)
            about = (*names, area.destination.phrase, land.covers, land.groups)
            sizes = (
                land.acres,
                land.percent,
                land.c,
                land.cn,
                round(each.path.length),
                each.tc_hours,
            )
            flags = (each.is_unrouted, not each.is_partial, not each.limits_passed)
            rows.append((each.path, (*about, *sizes, *by_storm, *flags)))
    return ResultTable.build(
        "longest_paths",
        message("Slowest flow paths and peaks"),
        "LineString",
        columns,
        analysis.plan.crs,
        rows,
    )


def worst_slopes_table(analysis: SiteAnalysis) -> ResultTable:
    """Returns each area's governing slope, with its USLE factors and tons per acre."""
    columns = dict.fromkeys(
        ("area", "leaves_at", "ground", "drawn_as", "soil"), str
    ) | dict.fromkeys(
        ("percent", "length_ft", "run_on_ft", "k", "ls", "soil_loss", "discharge"), float
    )
    losses = {id(each.area): each for each in analysis.soil_loss.areas}
    rows = []
    for area in analysis.worst_slopes.areas:
        loss = losses.get(id(area))
        found = loss and loss.calculation
        tons = (
            (round(found.soil_loss_tons, 2), round(found.discharge_tons, 2))
            if found
            else (None, None)
        )
        for ground, slope in (loss or area).slopes.items():
            names = (
                area.discharge.area_name(),
                area.discharge.name,
                ground.name.lower(),
                slope.drawn_as,
                slope.soil or None,
            )
            rows.append(
                (
                    slope.line,
                    (
                        *names,
                        slope.percent,
                        slope.length_ft,
                        slope.run_on_ft,
                        slope.k,
                        round(slope.ls, 3),
                        *tons,
                    ),
                )
            )
    return ResultTable.build(
        "worst_slopes",
        message("Worst slopes for soil loss"),
        "LineString",
        columns,
        analysis.plan.crs,
        rows,
    )


def soil_loss_periods_table(calculation: UsleCalculation) -> ResultTable:
    """Returns a table, with no geometry, of the USLE's factors and results for each period."""
    columns = (
        dict.fromkeys(("start", "end", "cover", "practice"), str)
        | dict.fromkeys(
            ("r", "r_percent", "k", "ls", "c", "soil_loss", "efficiency", "discharge"), float
        )
        | {"in_worst": bool, "unverified": str}
    )
    rows = []
    for row in calculation.rows:
        span, slope = row.span, row.slope
        words = (
            row.start.isoformat(),
            row.end.isoformat(),
            span.cover.key,
            span.practice.key if span.practice else None,
        )
        factors = (calculation.erosivity.r, row.r_percent, slope.k, slope.ls, span.cover["c"])
        numbers = (*factors, row.soil_loss_tons, span.efficiency, row.discharge_tons)
        used = (calculation.erosivity.factor, span.cover, span.practice)
        doubtful = "; ".join(each.marked_title for each in used if each and each.is_doubtful)
        rows.append(
            (*words, *(round(each, 4) for each in numbers), row.is_in_worst, doubtful or None)
        )
    return ResultTable.plain("soil_loss", message("Soil loss by period"), columns, rows)
