"""Result layers of the limits, the setbacks and the slopes."""

import shapely
from shapely import Geometry

from ..checks.limits import work_outside_limits
from ..checks.stockpiles import pile_subject, setback_finding
from ..measure.survey import Survey
from ..model.roles import SETBACK_ROLES
from ..model.shapes import AREA, parts
from ..model.table import Table
from ..text import say
from ..units import SQFT_PER_ACRE
from .figures import earthwork_figures


def site(survey: Survey) -> Table:
    area = survey.plan.site
    columns = {"name": str, "area_sqft": float, "acres": float}
    row = (area, (survey.plan.answers.project_name, round(area.area), _acres(area)))
    return Table.build("site", say("Site"), "MultiPolygon", columns, survey.plan.frame, [row])


def limits(survey: Survey) -> Table:
    disturbance, figures = survey.disturbance, earthwork_figures(survey)
    volumes = ("cut_cy", "fill_cy", "gross_cy", "net_fill_cy")
    columns = {"basis": str, "area_sqft": float, "acres": float} | dict.fromkeys(volumes, float)
    values = (disturbance.basis.value, figures["disturbed_sqft"], _acres(disturbance.limits))
    row = (disturbance.limits, (*values, *(figures[name] for name in volumes)))
    return Table.build(
        "limits", say("Disturbed area"), "MultiPolygon", columns, survey.plan.frame, [row]
    )


def outside_limits(survey: Survey) -> Table:
    rows = [
        (found.geometry, (found.subject, found.measured, found.summary))
        for found in work_outside_limits(survey, survey.rules)
    ]
    columns = {"name": str, "area_sqft": float, "summary": str}
    return Table.build(
        "outside_limits",
        say("Outside limits or site"),
        "MultiPolygon",
        columns,
        survey.plan.frame,
        rows,
    )


def water_zone(survey: Survey) -> Table:
    rule = survey.rules.water_trigger
    return _zone(
        survey,
        "water_zone",
        say("Within {distance} of water", distance=rule.amount),
        survey.water_zone,
        rule.limit,
    )


def stockpile_exclusion(survey: Survey) -> Table:
    rule = survey.rules.stockpile_setback
    title = say("Stockpile setback, {distance}", distance=rule.amount)
    return _zone(survey, "stockpile_exclusion", title, survey.stockpile_exclusion, rule.limit)


def stockpile_allowed(survey: Survey) -> Table:
    """With a surface, the part beside concentrated flow is a class of its own."""
    allowed, rows = survey.stockpile_allowed, []
    unchecked = ", ".join(role.value for role in survey.plan.unknown(SETBACK_ROLES))
    if allowed is not None:
        classes = {
            "clear": allowed.difference(survey.near_flow),
            "near_flow": allowed.intersection(survey.near_flow),
        }
        rows = [
            (piece, (name, round(piece.area), unchecked))
            for name, area in classes.items()
            for piece in parts(area, AREA)
        ]
    columns = {"class": str, "area_sqft": float, "unchecked": str}
    return Table.build(
        "stockpile_allowed",
        say("Where stockpiles may go"),
        "MultiPolygon",
        columns,
        survey.plan.frame,
        rows,
    )


def stockpiles(survey: Survey) -> Table:
    rule = survey.rules.stockpile_setback
    rows = []
    for pile in survey.stockpile_gaps:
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
    return Table.build(
        "stockpiles", say("Stockpile status"), "MultiPolygon", columns, survey.plan.frame, rows
    )


def stockpile_distances(survey: Survey) -> Table:
    rule = survey.rules.stockpile_setback
    rows = []
    for pile in survey.stockpile_gaps:
        for gap in pile.gaps[:1]:
            status = setback_finding(pile, rule).status.value
            values = (
                gap.to.name,
                gap.to.kind.value,
                gap.to.layer,
                rule.rounded(gap.feet),
                rule.limit,
            )
            rows.append((gap.line, (pile.stockpile.name, *values, status, rule.show(gap.feet))))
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
    return Table.build(
        "stockpile_distances",
        say("Stockpile distances"),
        "LineString",
        columns,
        survey.plan.frame,
        rows,
    )


def steep_slopes(survey: Survey) -> Table:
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
    for face in survey.slopes.faces:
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
    return Table.build(
        "steep_slopes", say("Steep slopes"), "MultiPolygon", columns, survey.plan.frame, rows
    )


def _zone(
    survey: Survey, name: str, title: str, zone: Geometry | None, distance_ft: float
) -> Table:
    onsite_sqft = 0 if zone is None else round(shapely.intersection(zone, survey.plan.site).area)
    columns = {"distance_ft": float, "onsite_sqft": float}
    rows = [(zone, (distance_ft, onsite_sqft))]
    return Table.build(name, title, "MultiPolygon", columns, survey.plan.frame, rows)


def _acres(area: Geometry) -> float:
    return round(float(area.area) / SQFT_PER_ACRE, 3)
