"""What a plan's existing ground may hide, though it is within the tolerance of the village's.

A few inches add up to a volume over a wide fill, and can turn a slope into a divide.
"""

from dataclasses import replace

from .. import wording
from ..analysis.drainage.runoff import Runoff
from ..analysis.site_analysis import SiteAnalysis
from ..errors import InputError
from ..model.findings import Finding, Status
from ..model.geometry import polygons_of
from ..model.plan import Plan
from ..model.roles import FeatureKind
from ..model.surface import Surface
from ..model.village import Tolerances
from ..progress import Progress
from ..terrain.surface_difference import grid_over, shallow_difference
from ..terrain.surfaces import COARSEST_CELL_FT
from ..text import message
from ..units import SQFT_PER_ACRE
from .discrepancies import ALLOWED_CELL_FT, MIN_GROUND_SQFT, SHALLOW_SHARE, SUBMIT_SURVEY

# Lidar's noise moves a divide about this far, and turns about this much land another way.
DIVIDE_FT, MIN_RUN_ON_ACRES, MIN_RUN_ON_SHARE = 25, 0.1, 0.25


def with_effects(
    found: Finding,
    theirs: Plan,
    ours: Surface | None,
    analysis: SiteAnalysis,
    tolerances: Tolerances,
    progress: Progress,
) -> Finding:
    """Returns the finding on the existing ground, as a discrepancy if small differences matter."""
    if theirs.existing is None or ours is None or ours.cell_ft > COARSEST_CELL_FT:
        return found
    if found.status is Status.NEEDS_JUDGEMENT:
        return found
    return (
        _volume(theirs.existing, ours, analysis, tolerances)
        or _run_on(theirs.existing, ours, analysis, progress)
        or found
    )


def _volume(
    theirs: Surface, ours: Surface, analysis: SiteAnalysis, tolerances: Tolerances
) -> Finding | None:
    rules, over = analysis.rules, analysis.plan.union(FeatureKind.SITE, FeatureKind.DISTURBANCE)
    cell_ft = max(ours.cell_ft, min(theirs.cell_ft, ALLOWED_CELL_FT))
    grid = grid_over(over.buffer(rules.adjacent_land.limit), ALLOWED_CELL_FT)
    found = shallow_difference(
        grid,
        over,
        (theirs.sample(grid), ours.sample(grid)),
        lambda slope: SHALLOW_SHARE * tolerances.ground_tolerance_ft + slope * cell_ft,
        MIN_GROUND_SQFT,
    )
    trigger, gross_cy = rules.earthwork_trigger, analysis.earthwork.gross_cy.base
    allowed_cy = trigger.limit - gross_cy
    if trigger.holds(gross_cy):
        allowed_cy = max(trigger.limit, gross_cy * tolerances.figure_tolerance_percent / 100)
    if found is None or found.volume_cy <= allowed_cy:
        return None
    return rules.ground_shown.finding(
        Status.NEEDS_JUDGEMENT,
        message(
            "The plan's existing ground is near the village's, but {volume} lies between them over "
            "{area}, apart from any offset of their datums.",
            volume=wording.cy(found.volume_cy),
            area=wording.sqft(found.area.area),
        ),
        remedy=SUBMIT_SURVEY,
        where=found.area,
        measured=round(found.volume_cy),
        unit="cu yd",
    )


def _run_on(
    theirs: Surface, ours: Surface, analysis: SiteAnalysis, progress: Progress
) -> Finding | None:
    """An area that runs off the plan's DEM is a lower bound already, and hides nothing."""

    def routed(ground: Surface) -> Runoff:
        if ground is analysis.plan.existing:
            return analysis.runoffs.first
        plan = replace(analysis.plan, existing=ground, proposed=None, interim_grounds=())
        return analysis.revised(plan, progress.silent()).runoffs.first

    try:
        if not (shown := routed(theirs)).upslope_is_complete:
            return None
        mapped = routed(ours)
    except InputError:
        # One of the two misses the site, which the finding says already.
        return None
    hidden = polygons_of(mapped.upslope - shown.upslope.union(analysis.plan.site).buffer(DIVIDE_FT))
    hidden = hidden.buffer(-DIVIDE_FT).buffer(DIVIDE_FT, join_style="mitre") & hidden
    more_acres = min(hidden.area / SQFT_PER_ACRE, mapped.upslope_acres - shown.upslope_acres)
    if more_acres <= max(MIN_RUN_ON_ACRES, MIN_RUN_ON_SHARE * shown.upslope_acres):
        return None
    return analysis.rules.ground_shown.finding(
        Status.NEEDS_JUDGEMENT,
        message(
            "On the village's ground {ours} of off-site land drains onto the site, and on the "
            "plan's only {theirs}.",
            ours=wording.acres(mapped.upslope_acres),
            theirs=wording.acres(shown.upslope_acres),
        ),
        remedy=SUBMIT_SURVEY,
        where=polygons_of(hidden),
        measured=round(mapped.upslope_acres - shown.upslope_acres, 2),
        unit="acres",
    )
