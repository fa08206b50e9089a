"""A submittal's existing ground, against the village's DEM and its own first submittal.

A difference within the tolerance can still matter: a few inches add up to a volume over a wide
fill, and can turn a slope into a divide.
"""

from dataclasses import replace

import numpy as np
from shapely import Geometry

from .. import wording
from ..analysis.drainage.runoff import Runoff
from ..analysis.site_analysis import SiteAnalysis
from ..errors import InputError
from ..model.findings import Finding, Status
from ..model.geometry import polygons_of
from ..model.grid import Floats, Grid
from ..model.grounds import Condition, Surface
from ..model.plan import Plan
from ..model.rules import Clause, Rules
from ..model.village import Tolerances
from ..progress import Progress
from ..terrain.surfaces import (
    COARSEST_CELL_FT,
    FULL_COVERAGE_SHARE,
    SurfaceDifference,
    grid_over,
    shallow_difference,
    surface_difference,
)
from ..text import joined, message
from ..units import SQFT_PER_ACRE
from .submittal_history import SubmittalHistory

# Lidar's noise moves a divide about this far, and turns about this much land another way.
DIVIDE_FT, MIN_RUN_ON_ACRES, MIN_RUN_ON_SHARE = 25, 0.1, 0.25
# A smaller patch of difference is noise.
MIN_DIFFERENCE_SQFT = 400
# An applicant cannot widen the tolerance by sending cells coarser than this.
ALLOWED_CELL_FT = 5
# A difference of this share of the tolerance counts toward a volume. Grass leaves less in lidar.
SHALLOW_SHARE = 1 / 3
SUBMIT_SURVEY = message("Submit the survey with its date and datum, or use the village's DEM.")
# What ends the key of the finding on an earlier submittal's ground.
ABOUT_GROUND = "ground"


def compare_with_village_dem(
    plan: Plan, village_dem: Surface | None, rules: Rules, tolerance_ft: float
) -> Finding:
    """Returns the finding on whether the plan's existing ground is that of the village's DEM."""
    rule = rules.ground_shown
    if plan.existing is None:
        summary = message("The plan has no existing ground to compare with the village's.")
        remedy = message("Ask the applicant for it.")
        return rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    difference = None
    if village_dem is not None:
        surfaces, over = (plan.existing, village_dem), plan.site_and_limits
        cell_ft = _blurring_cell_ft(*surfaces)
        grid = grid_over(over, min(plan.existing.cell_ft, ALLOWED_CELL_FT))
        elevations_ft = _sample(surfaces, grid)
        difference = _difference(grid, over, elevations_ft, tolerance_ft, cell_ft)
        if difference and abs(difference.median_ft) > tolerance_ft:
            # Cells blur a slope both ways, so they do not explain a difference all one way.
            difference = _difference(grid, over, elevations_ft, tolerance_ft, cell_ft=0)
        elif difference and difference.area.is_empty and village_dem.cell_ft > COARSEST_CELL_FT:
            summary = message("The village's DEM is too coarse to confirm the existing ground.")
            return rule.finding(Status.NOT_CHECKED, summary)
        if difference and difference.area.is_empty:
            # The land around decides what drains onto the site.
            around = over.buffer(rules.adjacent_land.limit)
            grid = grid_over(around, cell_ft)
            beside = _difference(grid, around, _sample(surfaces, grid), tolerance_ft, cell_ft)
            difference = beside if beside and not beside.area.is_empty else difference
    return _dem_finding(difference, rule, tolerance_ft)


def compare_with_first_submittal(
    plan: Plan, history: SubmittalHistory, rules: Rules, tolerance_ft: float
) -> Finding | None:
    """Returns a failure if the existing ground is not that of the first submittal that had one."""
    grounds = ((n, each.ground.get(Condition.EXISTING)) for n, each in history.earlier.items())
    number, was = next(((n, ground) for n, ground in grounds if ground), (0, None))
    if was is None or plan.existing is None:
        return None
    grid, cell_ft = was.grid, min(plan.existing.cell_ft, ALLOWED_CELL_FT)
    elevations_ft = plan.existing.sample(grid), np.asarray(was.feet)
    difference = _difference(grid, grid.footprint, elevations_ft, tolerance_ft, cell_ft)
    if difference is None or difference.area.is_empty:
        difference = _shallow(grid, plan.site_and_limits, elevations_ft, tolerance_ft, cell_ft)
        if difference is None or not rules.earthwork_trigger.holds(difference.volume_cy):
            return None
    return rules.earlier_shown.finding(
        Status.NOT_MET,
        message(
            "The existing ground is up to {height} {side} that of submittal {number}, over about "
            "{area}.",
            height=wording.feet(abs(difference.extreme_ft)),
            side=message("above") if difference.extreme_ft > 0 else message("below"),
            number=number,
            area=wording.sqft(round(difference.area.area, -2)),
        ),
        about=ABOUT_GROUND,
        subject=rules.ground_shown.title,
        remedy=message("Show it as before, or submit the new survey with its date and datum."),
        where=difference.area,
        measured=round(abs(difference.extreme_ft), 1),
        unit="ft",
    )


def with_hidden_effects(
    finding: Finding,
    submitted: Plan,
    village_dem: Surface | None,
    analysis: SiteAnalysis,
    tolerances: Tolerances,
    progress: Progress,
) -> Finding:
    """Returns the finding on the existing ground, as a discrepancy if small differences matter."""
    if submitted.existing is None or village_dem is None or village_dem.cell_ft > COARSEST_CELL_FT:
        return finding
    if finding.status is Status.NEEDS_JUDGEMENT:
        return finding
    return (
        _hidden_volume(submitted.existing, village_dem, analysis, tolerances)
        or _hidden_run_on(submitted.existing, village_dem, analysis, progress)
        or finding
    )


def _dem_finding(
    difference: SurfaceDifference | None, rule: Clause, tolerance_ft: float
) -> Finding:
    remedy = message("Give a village DEM that covers the site.")
    if difference is None:
        summary = message("The existing ground was not verified.")
        return rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    if not difference.area.is_empty:
        return rule.finding(
            Status.NEEDS_JUDGEMENT,
            _describe_difference(difference, tolerance_ft),
            remedy=SUBMIT_SURVEY,
            where=difference.area,
            measured=round(abs(difference.extreme_ft), 1),
            unit="ft",
        )
    if difference.share_compared < FULL_COVERAGE_SHARE:
        summary = message(
            "The existing ground was compared with the village's on {share} of the site.",
            share=wording.percent_of_whole(difference.share_compared),
        )
        return rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    summary = message(
        "The existing ground agrees with the village's, at a median difference of {number} ft.",
        number=wording.number(difference.median_ft, 2),
    )
    return rule.finding(Status.MET, summary)


def _describe_difference(difference: SurfaceDifference, tolerance_ft: float) -> str:
    summary = message(
        "The plan's existing ground is up to {height} {side} the village's, over {area}, with "
        "{volume} between them.",
        height=wording.feet(abs(difference.extreme_ft)),
        side=message("above") if difference.extreme_ft > 0 else message("below"),
        area=wording.sqft(difference.area.area),
        volume=wording.cy(difference.volume_cy),
    )
    is_general = abs(difference.median_ft) > tolerance_ft
    hint = (
        message("Most of the site differs, so the datum or the unit may be wrong.")
        if is_general
        else ""
    )
    return joined([summary, hint])


def _hidden_volume(
    submitted: Surface, village_dem: Surface, analysis: SiteAnalysis, tolerances: Tolerances
) -> Finding | None:
    rules, over = analysis.rules, analysis.plan.site_and_limits
    grid = grid_over(over.buffer(rules.adjacent_land.limit), ALLOWED_CELL_FT)
    elevations_ft, cell_ft = (
        _sample((submitted, village_dem), grid),
        _blurring_cell_ft(submitted, village_dem),
    )
    difference = _shallow(grid, over, elevations_ft, tolerances.ground_tolerance_ft, cell_ft)
    trigger, gross_cy = rules.earthwork_trigger, analysis.earthwork.gross_cy.base
    allowed_cy = trigger.limit - gross_cy
    if trigger.holds(gross_cy):
        allowed_cy = max(trigger.limit, gross_cy * tolerances.figure_tolerance_percent / 100)
    if difference is None or difference.volume_cy <= allowed_cy:
        return None
    return rules.ground_shown.finding(
        Status.NEEDS_JUDGEMENT,
        message(
            "The plan's existing ground is near the village's, but {volume} lies between them over "
            "{area}, apart from any offset of their datums.",
            volume=wording.cy(difference.volume_cy),
            area=wording.sqft(difference.area.area),
        ),
        remedy=SUBMIT_SURVEY,
        where=difference.area,
        measured=round(difference.volume_cy),
        unit="cu yd",
    )


def _hidden_run_on(
    submitted: Surface, village_dem: Surface, analysis: SiteAnalysis, progress: Progress
) -> Finding | None:
    """An area that runs off the plan's DEM is a lower bound already, and hides nothing."""

    def routed(ground: Surface) -> Runoff:
        if ground is analysis.plan.existing:
            return analysis.runoffs.first
        plan = replace(analysis.plan, existing=ground, proposed=None, interim_grounds=())
        return analysis.revised(plan, progress.silent()).runoffs.first

    try:
        if not (on_plan := routed(submitted)).upslope_is_complete:
            return None
        on_dem = routed(village_dem)
    except InputError:
        # One of the two misses the site, which the finding says already.
        return None
    hidden = polygons_of(
        on_dem.upslope - on_plan.upslope.union(analysis.plan.site).buffer(DIVIDE_FT)
    )
    hidden = hidden.buffer(-DIVIDE_FT).buffer(DIVIDE_FT, join_style="mitre") & hidden
    more_acres = min(hidden.area / SQFT_PER_ACRE, on_dem.upslope_acres - on_plan.upslope_acres)
    if more_acres <= max(MIN_RUN_ON_ACRES, MIN_RUN_ON_SHARE * on_plan.upslope_acres):
        return None
    return analysis.rules.ground_shown.finding(
        Status.NEEDS_JUDGEMENT,
        message(
            "On the village's DEM {ours} of off-site land drains onto the site, and on the "
            "plan's surface only {theirs}.",
            ours=wording.acres(on_dem.upslope_acres),
            theirs=wording.acres(on_plan.upslope_acres),
        ),
        remedy=SUBMIT_SURVEY,
        where=polygons_of(hidden),
        measured=round(on_dem.upslope_acres - on_plan.upslope_acres, 2),
        unit="acres",
    )


def _sample(surfaces: tuple[Surface, Surface], grid: Grid) -> tuple[Floats, Floats]:
    return surfaces[0].sample(grid), surfaces[1].sample(grid)


def _blurring_cell_ft(submitted: Surface, village_dem: Surface) -> float:
    return max(village_dem.cell_ft, min(submitted.cell_ft, ALLOWED_CELL_FT))


def _difference(
    grid: Grid,
    over: Geometry,
    elevations_ft: tuple[Floats, Floats],
    tolerance_ft: float,
    cell_ft: float,
) -> SurfaceDifference | None:
    """On a slope, the rise across one cell is added to the tolerance."""
    return surface_difference(
        grid, over, elevations_ft, lambda slope: tolerance_ft + slope * cell_ft, MIN_DIFFERENCE_SQFT
    )


def _shallow(
    grid: Grid,
    over: Geometry,
    elevations_ft: tuple[Floats, Floats],
    tolerance_ft: float,
    cell_ft: float,
) -> SurfaceDifference | None:
    """Returns what differs by only a share of the tolerance, which may still add up to a volume."""
    shallow_ft = SHALLOW_SHARE * tolerance_ft
    return shallow_difference(
        grid, over, elevations_ft, lambda slope: shallow_ft + slope * cell_ft, MIN_DIFFERENCE_SQFT
    )
