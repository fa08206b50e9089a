"""All the layers of `results.gpkg`."""

from ..checks.review import Review
from ..measure.controls import controls_of
from ..measure.setbacks import half_width_ft, neighbourhood
from ..measure.survey import Survey
from ..model.roles import SETBACK_KINDS, Kind
from ..model.shapes import POINT, areal, lineal, marker, outlined, parts
from ..model.table import Table
from ..text import say
from . import site_tables
from .calculations.layers import longest_paths, worst_slopes
from .drainage_tables import DrainageTables

POINT_RADIUS_FT = 3
MAPPED_KINDS = (
    *SETBACK_KINDS,
    Kind.FLOODPLAIN,
    Kind.CULVERT,
    Kind.INLET,
    Kind.OPEN_CUT,
    Kind.TRENCHLESS,
    Kind.ARMOR,
)


def review_tables(review: Review) -> list[Table]:
    """From the top of a map down. Empty ones are kept, so that a rerun never breaks a project."""
    survey = review.survey
    *marks, areas, upslope = DrainageTables(survey).all()
    points, lines, polygons = _inputs(survey)
    return [
        _findings(review),
        site_tables.stockpile_distances(survey),
        site_tables.outside_limits(survey),
        site_tables.stockpiles(survey),
        _controls(survey),
        points,
        worst_slopes(survey),
        *marks,
        longest_paths(survey),
        site_tables.limits(survey),
        site_tables.site(survey),
        lines,
        site_tables.steep_slopes(survey),
        polygons,
        site_tables.stockpile_exclusion(survey),
        site_tables.stockpile_allowed(survey),
        site_tables.water_zone(survey),
        areas,
        upslope,
        *DrainageTables(survey, before_grading=True).all(),
    ]


def _findings(review: Review) -> Table:
    """A marker for each open finding, under its number in the report."""
    site, rows = review.survey.plan.site, []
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
            rows.append((marker(found.geometry, site), (number, *values)))
    columns = {"number": int} | dict.fromkeys(
        ("key", "clause", "status", "subject", "summary", "remedy"), str
    )
    return Table.build(
        "findings", say("Findings"), "Point", columns, review.survey.plan.frame, rows
    )


def _controls(survey: Survey) -> Table:
    """As outlines, so that the findings about them can be followed on the map."""
    rows = (
        (outlined(each.feature.geometry, POINT_RADIUS_FT), (each.tag, each.label))
        for each in controls_of(survey.plan)
    )
    columns, frame = {"name": str, "type": str}, survey.plan.frame
    return Table.build("controls", say("Erosion controls"), "MultiLineString", columns, frame, rows)


def _inputs(survey: Survey) -> tuple[Table, Table, Table]:
    """The features around the site, as they were measured."""
    plan, around = survey.plan, neighbourhood(survey.plan).box()
    points, lines, polygons = [], [], []
    for feature in plan.of(*MAPPED_KINDS):
        near = feature.geometry.intersection(around)
        if not near.is_empty and (width_ft := half_width_ft(feature, plan)):
            near = near.buffer(width_ft, quad_segs=4)
        values = (feature.name, feature.kind.name.lower(), feature.layer)
        points += [(point, values) for point in parts(near, POINT)]
        lines.append((lineal(near), values))
        polygons.append((areal(near), values))
    columns = {"name": str, "kind": str, "layer": str}
    return (
        Table.build("input_points", say("Inputs: points"), "Point", columns, plan.frame, points),
        Table.build(
            "input_lines", say("Inputs: lines"), "MultiLineString", columns, plan.frame, lines
        ),
        Table.build(
            "input_areas", say("Inputs: areas"), "MultiPolygon", columns, plan.frame, polygons
        ),
    )
