"""The result layers of the site, the limits of disturbance, the setbacks and the steep slopes."""

import shapely
from shapely import Geometry

from ...analysis.figures import earthwork_figures
from ...analysis.site_analysis import SiteAnalysis
from ...checks.limits import work_outside_limits
from ...checks.stockpiles import pile_subject, setback_finding
from ...model.geometry import parts
from ...model.result_table import ResultTable
from ...model.roles import AREA, SETBACK_ROLES
from ...text import message
from ...units import SQFT_PER_ACRE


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
