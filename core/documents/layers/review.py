"""All the layers of a review's `results.gpkg`, in the order in which they are drawn."""

from ...analysis.controls.control import controls_of
from ...analysis.distances import half_width_ft, site_vicinity
from ...analysis.site_analysis import SiteAnalysis
from ...checks.review import Review
from ...model.geometry import lines_of, marker_point, outlined, parts, polygons_of
from ...model.result_table import ResultTable
from ...model.roles import POINT, SETBACK_KINDS, FeatureKind
from ...text import message
from . import site
from .drainage import DrainageTables, longest_paths_table, worst_slopes_table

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


def review_tables(review: Review) -> list[ResultTable]:
    """Returns the layers from the top of a map down.

    Empty ones are kept, so that a rerun never breaks a project.
    """
    analysis = review.analysis
    *marks, areas, upslope = DrainageTables(analysis).all()
    points, lines, polygons = _inputs(analysis)
    return [
        _findings(review),
        site.stockpile_distances_table(analysis),
        site.outside_limits_table(analysis),
        site.stockpiles_table(analysis),
        _controls(analysis),
        points,
        worst_slopes_table(analysis),
        *marks,
        longest_paths_table(analysis),
        site.limits_table(analysis),
        site.site_table(analysis),
        lines,
        site.steep_slopes_table(analysis),
        polygons,
        site.stockpile_exclusion_table(analysis),
        site.stockpile_allowed_table(analysis),
        site.water_zone_table(analysis),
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
