"""A submittal's existing ground, against the village's DEM and its own first submittal.

A difference within the tolerance can still matter: a few inches add up to a volume over a wide
fill, and can turn a slope into a divide.
"""

from dataclasses import dataclass, replace

from shapely import Geometry

from .. import wording
from ..analysis.drainage.runoff import Runoff
from ..analysis.site_analysis import SiteAnalysis
from ..errors import InputError
from ..model.findings import Finding, Status
from ..model.geometry import polygons_of
from ..model.grid import Floats, Grid
from ..model.grounds import Condition, Surface
from ..model.rules import Clause
from ..model.settings import Tolerances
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
from .discrepancies import MIN_DIFFERENCE_SQFT, ReviewCase

# Lidar's noise moves a divide about this far, and turns about this much land another way.
DIVIDE_FT, MIN_RUN_ON_ACRES, MIN_RUN_ON_SHARE = 25, 0.1, 0.25
# An applicant cannot widen the tolerance by sending cells coarser than this.
ALLOWED_CELL_FT = 5
# A difference of this share of the tolerance counts toward a volume. Grass leaves less in lidar.
SHALLOW_SHARE = 1 / 3
SUBMIT_SURVEY = message("Submit the survey with its date and datum, or use the village's DEM.")
# What ends the key of the finding on an earlier submittal's ground.
ABOUT_GROUND = "ground"


@dataclass(frozen=True)
class _TwoGrounds:
    """The plan's existing ground and another, at the cells of one grid."""

    grid: Grid
    elevations_ft: tuple[Floats, Floats]
    blur_ft: float
    """On a slope, the rise across this length is added to a tolerance."""

    @classmethod
    def sampled(cls, submitted: Surface, village_dem: Surface, grid: Grid) -> "_TwoGrounds":
        """Returns the plan's ground and the village's, blurred by the coarser of their cells."""
        blur_ft = max(village_dem.cell_ft, min(submitted.cell_ft, ALLOWED_CELL_FT))
        return cls(grid, (submitted.sample(grid), village_dem.sample(grid)), blur_ft)

    def difference(
        self, over: Geometry, tolerance_ft: float, *, is_shallow: bool = False
    ) -> SurfaceDifference | None:
        """Returns where they differ. A shallow one, of a share of the tolerance, may add up."""
        compare = shallow_difference if is_shallow else surface_difference
        level_ft = SHALLOW_SHARE * tolerance_ft if is_shallow else tolerance_ft

        def allowed_ft(slope: Floats) -> Floats:
            return level_ft + slope * self.blur_ft

        return compare(self.grid, over, self.elevations_ft, allowed_ft, MIN_DIFFERENCE_SQFT)


def compare_with_village_dem(case: ReviewCase) -> Finding:
    """Returns the finding on whether the plan's existing ground is that of the village's DEM."""
    rule, tolerance_ft = case.rules.ground_shown, case.tolerances.ground_tolerance_ft
    submitted, dem, over = case.plan.existing, case.village.ground, case.plan.site_and_limits
    if submitted is None:
        summary = message("The plan has no existing ground to compare with the village's.")
        remedy = message("Ask the applicant for it.")
        return rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    if dem is None:
        return _dem_finding(None, rule, tolerance_ft)
    grid = grid_over(over, min(submitted.cell_ft, ALLOWED_CELL_FT))
    grounds = _TwoGrounds.sampled(submitted, dem, grid)
    difference = grounds.difference(over, tolerance_ft)
    if difference and abs(difference.median_ft) > tolerance_ft:
        # Cells blur a slope both ways, so they do not explain a difference all one way.
        difference = replace(grounds, blur_ft=0).difference(over, tolerance_ft)
    elif difference and difference.area.is_empty and dem.cell_ft > COARSEST_CELL_FT:
        summary = message("The village's DEM is too coarse to confirm the existing ground.")
        return rule.finding(Status.NOT_CHECKED, summary)
    if difference and difference.area.is_empty:
        # The land around decides what drains onto the site.
        around = over.buffer(case.rules.adjacent_land.limit)
        grounds = _TwoGrounds.sampled(submitted, dem, grid_over(around, grounds.blur_ft))
        beside = grounds.difference(around, tolerance_ft)
        difference = beside if beside and not beside.area.is_empty else difference
    return _dem_finding(difference, rule, tolerance_ft)


def compare_with_first_submittal(case: ReviewCase) -> Finding | None:
    """Returns a failure if the existing ground is not that of the first submittal that had one."""
    plan, rules, tolerance_ft = case.plan, case.rules, case.tolerances.ground_tolerance_ft
    earlier = ((n, each.ground.get(Condition.EXISTING)) for n, each in case.history.earlier.items())
    number, was = next(((n, ground) for n, ground in earlier if ground), (0, None))
    if was is None or plan.existing is None:
        return None
    blur_ft = min(plan.existing.cell_ft, ALLOWED_CELL_FT)
    grounds = _TwoGrounds(was.grid, (plan.existing.sample(was.grid), was.feet), blur_ft)
    difference = grounds.difference(was.grid.footprint, tolerance_ft)
    if difference is None or difference.area.is_empty:
        difference = grounds.difference(plan.site_and_limits, tolerance_ft, is_shallow=True)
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


def with_hidden_effects(finding: Finding, case: ReviewCase, analysis: SiteAnalysis) -> Finding:
    """Returns the finding on the existing ground, as a discrepancy if small differences matter."""
    submitted, dem = case.plan.existing, case.village.ground
    if submitted is None or dem is None or dem.cell_ft > COARSEST_CELL_FT:
        return finding
    if finding.status is Status.NEEDS_JUDGEMENT:
        return finding
    return (
        _hidden_volume(submitted, dem, analysis, case.tolerances)
        or _hidden_run_on(submitted, dem, analysis, case.progress)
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
    if abs(difference.median_ft) <= tolerance_ft:
        return summary
    hint = message("Most of the site differs, so the datum or the unit may be wrong.")
    return joined([summary, hint])


def _hidden_volume(
    submitted: Surface, village_dem: Surface, analysis: SiteAnalysis, tolerances: Tolerances
) -> Finding | None:
    rules, over = analysis.rules, analysis.plan.site_and_limits
    grid = grid_over(over.buffer(rules.adjacent_land.limit), ALLOWED_CELL_FT)
    grounds = _TwoGrounds.sampled(submitted, village_dem, grid)
    difference = grounds.difference(over, tolerances.ground_tolerance_ft, is_shallow=True)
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
    shown = on_plan.upslope.union(analysis.plan.site).buffer(DIVIDE_FT)
    hidden = polygons_of(on_dem.upslope - shown)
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
