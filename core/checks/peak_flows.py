"""Whether the runoff figures that a plan must give could be worked out: 105-9(b)."""

from collections.abc import Iterator

from .. import wording
from ..analysis.footprints import UNCLEAR_STATUS, unclear_features
from ..analysis.hydrology.drainage_areas import SiteHydrology
from ..analysis.hydrology.land_cover import SLIVER_SHARE, has_proposed_cover
from ..analysis.hydrology.peak_flow import CatchmentLand, CatchmentPart, StormRunoff
from ..analysis.site_analysis import SiteAnalysis
from ..model.columns import PAVED_PERCENT, UNCONNECTED_PERCENT
from ..model.control_types import Effect
from ..model.evidence import Doubt
from ..model.factors import distinct_factors
from ..model.findings import Finding, Status, causes_of
from ..model.geometry import union_of
from ..model.grounds import Condition
from ..model.plan import Plan
from ..model.roles import FeatureKind
from ..model.rules import Rules
from ..model.settings import STORM_YEARS
from ..terrain.surfaces import COARSEST_CELL_FT, FULL_COVERAGE_SHARE
from ..text import joined, message
from .controls.findings import NO_EXISTING, NO_PROPOSED
from .permit import is_short_plan
from .soil_loss import factor_doubts

# The storm whose peak a sentence quotes.
TEN_YEAR_STORM = STORM_YEARS.index(10)
NO_SURFACE = {Condition.EXISTING: NO_EXISTING, Condition.PROPOSED: NO_PROPOSED}
UNKNOWN_PAVING = Doubt(
    message("the plan does not say what is built or paved, and all the work counts as lawn"),
    message(
        "Give {STRUCTURES}, as an empty layer if there are none, or the proposed {LAND_COVER}."
    ),
)
UNKNOWN_WORK = Doubt(
    message("the plan does not show what is disturbed, and the land keeps its present cover"),
    message("Give the limits of disturbance, or the proposed {LAND_COVER} of the whole site."),
)
GIVE_WIDER_DEM = message("Use a fine DEM that covers the site and reaches the divide.")
ENLARGE_POND = message(
    "Enlarge the pond or its outlet, raise its embankment, or give the crest_ft and weir_ft of its "
    "spillway."
)
MAX_NAMED = 4
# This project's own figure: a shallower notch is lost in the grading and settling of its bank.
MIN_SPILLWAY_DEPTH_FT = 0.5


def check_runoff_figures(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that the runoff coefficient and peak flows could be worked out (105-9(b))."""
    if is_short_plan(analysis):
        return
    yield coefficient_finding(analysis)
    yield from (peaks_finding(analysis, condition) for condition in Condition)


def coefficient_finding(analysis: SiteAnalysis) -> Finding:
    """Returns the finding on the site's runoff coefficient and curve number, before and after."""
    rule, sites = analysis.rules.runoff_coefficient, analysis.hydrology.sites
    lands = sites.map(lambda each: each.site)
    cause = message("the site's runoff coefficient was not worked out")
    missing = [Doubt(cause, land.gap) for land in lands if land.gap]
    missing += [NO_SURFACE[e] for e in Condition if not analysis.plan.grounds.named(e.value)]
    if missing:
        return rule.not_checked(*missing)
    summary = message(
        "The site's runoff coefficient is {before} before construction and {after} after, and its "
        "curve number {cn_before} and {cn_after}.",
        before=f"{lands.first.c:.2f}",
        after=f"{lands.final.c:.2f}",
        cn_before=lands.first.cn,
        cn_after=lands.final.cn,
    )
    used = [factor for land in lands for patch in land.patches for factor in patch.factors]
    doubts = [doubt for site in sites for doubt in _land_doubts(analysis, site, [site.site])]
    doubts += analysis.plan.unread_doubts(FeatureKind.COVER, PAVED_PERCENT, UNCONNECTED_PERCENT)
    return rule.finding(Status.MET, summary).given(doubts + factor_doubts(distinct_factors(used)))


def peaks_finding(analysis: SiteAnalysis, condition: Condition) -> Finding:
    """Returns the finding on the peak flows before construction, or after it."""
    rules, hydrology = analysis.rules, analysis.hydrology
    rule = rules.existing_runoff if condition is Condition.EXISTING else rules.proposed_runoff
    if (site := hydrology.of(condition)) is None:
        return rule.not_checked(NO_SURFACE[condition])
    if hydrology.problem:
        remedy = joined([hydrology.problem, site.site.gap])
        return rule.not_checked(Doubt(message("peak flows were not worked out"), remedy))
    if unsolved := [(area.name, each) for area, each in site.catchments if not each.storms]:
        # An area's own name stands for its parts.
        wholes = {name for name, each in unsolved if each.part is CatchmentPart.WHOLE}
        names = [name if name in wholes else part_name(name, each.part) for name, each in unsolved]
        areas = wording.listed(dict.fromkeys(names))
        remedy = message("{area}: {gap}", area=names[0], gap=unsolved[0][1].land.gap)
        cause = message("the peak flows of {areas} were not worked out", areas=areas)
        return rule.not_checked(Doubt(cause, remedy))
    used = distinct_factors(factor for _, each in site.catchments for factor in each.factors)
    lands = [area.whole.land for area in site.areas]
    doubts = [*_peak_doubts(analysis, site), *_land_doubts(analysis, site, lands)]
    doubts += _pond_doubts(site)
    summary = joined([*_describe_largest_peak(site), *_describe_ponds(analysis.plan, site)])
    doubts += analysis.plan.unread_doubts(FeatureKind.COVER, PAVED_PERCENT, UNCONNECTED_PERCENT)
    return rule.finding(Status.MET, summary).given(doubts + factor_doubts(used))


def part_name(area: str, part: CatchmentPart) -> str:
    """Returns the name of a drainage area, with that of the part unless it is the whole."""
    return area if part is CatchmentPart.WHOLE else joined([area, part.value])


def _describe_largest_peak(site: SiteHydrology) -> Iterator[str]:
    """A quick part of an area can have a higher peak than the slow whole."""
    candidates = [pair for pair in site.catchments if pair[1].part is not CatchmentPart.DOWNSLOPE]
    if not candidates:
        yield message("The site is too small to have a peak.")
        return
    area, largest = max(candidates, key=lambda pair: pair[1].storms[TEN_YEAR_STORM].peak_cfs)
    storm = largest.storms[TEN_YEAR_STORM]
    peak, low = (wording.number(e, 1) for e in (storm.peak_cfs, _min_peak_cfs(storm)))
    yield message(
        "The largest 10-year peak is {peak} cfs, from {area}, which drains to {water}.",
        peak=peak if low == peak else message("{low} to {high}", low=low, high=peak),
        area=part_name(area.name, largest.part),
        water=area.destination.phrase,
    )


def _describe_ponds(plan: Plan, site: SiteHydrology) -> Iterator[str]:
    if names := [pond.name for _, pond, _ in site.ponds if not pond.doubt]:
        ponds = wording.listed(wording.first_few(names, MAX_NAMED))
        yield message("Peaks are routed through {ponds}.", ponds=ponds)
    unknown = [(a.name, p.doubt) for a, p, _ in site.ponds if p.doubt and not p.has_embankment]
    if unknown:
        yield message(
            "The peaks of {areas} are ranges, since {causes}.",
            areas=wording.listed(dict.fromkeys(name for name, _ in unknown)),
            causes=causes_of(doubt for _, doubt in unknown),
        )
        yield unknown[0][1].remedy
    routed = union_of(pond.drawn.geometry for _, pond, _ in site.ponds if pond.drawn)
    controls = (e for e in plan.of(FeatureKind.CONTROL) if e.control_type.effect is Effect.POND)
    new = [*plan.added(FeatureKind.STORMWATER_POND), *controls]
    idle = [each.phrase for each in new if not each.geometry.intersects(routed)]
    if idle and site.condition is Condition.PROPOSED:
        yield message(
            "No peak is lowered by {ponds}, where the proposed surface holds back none of the "
            "site's runoff.",
            ponds=wording.listed(wording.first_few(dict.fromkeys(idle), MAX_NAMED)),
        )


def _min_peak_cfs(storm: StormRunoff) -> float:
    return storm.peak_cfs if storm.min_peak_cfs is None else storm.min_peak_cfs


def _pond_doubts(site: SiteHydrology) -> Iterator[Doubt]:
    """A pond that the job builds must be shown to hold each storm within its embankment."""
    for _, pond, routings in site.ponds:
        storms = zip(STORM_YEARS, routings, strict=True)
        over = next((each for each in storms if pond.is_overtopped_by(each[1])), None)
        if pond.has_embankment and pond.doubt:
            yield pond.doubt
        elif pond.has_embankment and over:
            cause = message(
                "{pond} overtops its embankment in the {years}-year storm (the water reaches "
                "{high} ft, and the top is at {top} ft)",
                pond=pond.name,
                years=over[0],
                high=wording.number(over[1].peak_stage_ft, 2),
                top=wording.number(pond.top_ft, 2),
            )
            yield Doubt.to_judge(cause, ENLARGE_POND)
        elif pond.has_embankment and (crest_ft := pond.outlets.crest_ft) is not None:
            depth_ft = round(pond.top_ft - crest_ft, 2)
            spills = any(each.peak_stage_ft > crest_ft for each in routings)
            if spills and depth_ft < MIN_SPILLWAY_DEPTH_FT:
                cause = message(
                    "the spillway of {pond} is only {depth} below the top of its embankment",
                    pond=pond.name,
                    depth=wording.feet(depth_ft),
                )
                yield Doubt.to_judge(cause, message("Lower the crest, or raise the embankment."))


def _land_doubts(
    analysis: SiteAnalysis, site: SiteHydrology, lands: list[CatchmentLand]
) -> Iterator[Doubt]:
    if site.condition is Condition.PROPOSED:
        plan = analysis.plan
        if not analysis.hydrology.is_paving_known:
            yield UNKNOWN_PAVING
        elif analysis.disturbance.bare_ground.is_empty and not has_proposed_cover(plan, plan.site):
            yield UNKNOWN_WORK
    unclear = unclear_features(analysis.plan, analysis.disturbance.limits)
    if sum(each.geometry.area for each in unclear) > SLIVER_SHARE * analysis.plan.site.area:
        # It counts as there both before and after.
        yield UNCLEAR_STATUS
    if site.mapped_share < FULL_COVERAGE_SHARE:
        yield Doubt(message("the DEM covers only part of the site"), GIVE_WIDER_DEM)
    acres = sum(land.acres for land in lands)
    if sum(land.acres * land.unmapped_share for land in lands) > SLIVER_SHARE * acres:
        cause = message(
            "some of the land has no known cover or soil, and is assumed to be like the rest"
        )
        yield Doubt(cause, message("Give {LAND_COVER} and {SOILS} that cover all of it."))


def _peak_doubts(analysis: SiteAnalysis, site: SiteHydrology) -> Iterator[Doubt]:
    if partial := [area.name for area in site.areas if area.whole.is_partial]:
        areas = wording.listed(partial)
        cause = message("more land may drain to {areas} from beyond the DEM", areas=areas)
        yield Doubt(cause, GIVE_WIDER_DEM)
    yield from analysis.routing_inputs.sewers[site.condition].doubts
    if analysis.plan.grounds.first.surface.cell_ft > COARSEST_CELL_FT:
        yield Doubt(message("the DEM is too coarse to show the drainage areas"), GIVE_WIDER_DEM)
    for area, each in site.catchments:
        if exceeded := each.limits_passed:
            words = {"area": part_name(area.name, each.part), "causes": wording.listed(exceeded)}
            cause = message("{area} is outside the method's limits ({causes})", **words)
            yield Doubt.to_judge(cause, message("Check those by another method."))
