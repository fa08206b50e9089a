"""Whether the runoff figures that a plan must give could be worked out: 105-9(b)."""

from collections.abc import Iterator

from .. import wording
from ..measure.hydrology.areas import SiteRunoff
from ..measure.hydrology.catchment import Landscape, Part
from ..measure.hydrology.land import SLIVER_SHARE, has_proposed_cover
from ..measure.surfaces import COARSEST_CELL_FT, WHOLE
from ..measure.survey import Survey
from ..model.evidence import Doubt
from ..model.factors import each_once
from ..model.findings import Finding, Status
from ..model.methods import STORM_YEARS
from ..model.plan import Condition
from ..model.rules import Rules
from ..text import joined, say
from .scope import is_short_plan
from .soil_loss_terms import factor_doubts

# The storm whose peak a sentence quotes.
QUOTED = STORM_YEARS.index(10)
NO_SURFACE = {
    Condition.EXISTING: Doubt(
        say("there is no existing surface"), say("Give the existing surface.")
    ),
    Condition.PROPOSED: Doubt(
        say("there is no proposed surface"), say("Give the proposed surface.")
    ),
}
UNKNOWN_PAVING = Doubt(
    say("the plan does not say what is built or paved, and all the work counts as lawn"),
    say("Give STRUCTURES, as an empty layer if there are none, or the proposed LAND_COVER."),
)
UNKNOWN_WORK = Doubt(
    say("the plan does not show what is disturbed, and the land keeps its present cover"),
    say("Give the limits of disturbance, or the proposed LAND_COVER of the whole site."),
)
MORE_GROUND = say("Use a fine DEM that covers the site and reaches the divide.")


def runoff_figures(survey: Survey, rules: Rules) -> Iterator[Finding]:
    if is_short_plan(survey):
        return
    yield coefficient_finding(survey)
    yield from (peaks_finding(survey, condition) for condition in Condition)


def coefficient_finding(survey: Survey) -> Finding:
    rule, sites = survey.rules.runoff_coefficient, survey.hydrology.conditions
    lands = [each.site for each in sites]
    missing = [
        Doubt(say("the site's runoff coefficient was not worked out"), e.gap)
        for e in lands
        if e.gap
    ]
    missing += [NO_SURFACE[each] for each in Condition if each not in survey.plan.conditions]
    if missing:
        return rule.not_checked(*missing)
    summary = say(
        "The site's runoff coefficient is {before} before construction and {after} after, and its "
        "curve number {cn_before} and {cn_after}.",
        before=f"{lands[0].c:.2f}",
        after=f"{lands[1].c:.2f}",
        cn_before=lands[0].cn,
        cn_after=lands[1].cn,
    )
    used = [factor for land in lands for patch in land.patches for factor in patch.factors]
    doubts = [doubt for site in sites for doubt in _land_doubts(survey, site, [site.site])]
    return rule.finding(Status.MET, summary).given([*doubts, *factor_doubts(each_once(used))])


def peaks_finding(survey: Survey, condition: Condition) -> Finding:
    rules, hydrology = survey.rules, survey.hydrology
    rule = rules.existing_runoff if condition is Condition.EXISTING else rules.proposed_runoff
    if (site := hydrology.of(condition)) is None:
        return rule.not_checked(NO_SURFACE[condition])
    if hydrology.problem:
        remedy = joined([hydrology.problem, site.site.gap])
        return rule.not_checked(Doubt(say("peak flows were not worked out"), remedy))
    if blind := [(area.name, each) for area, each in site.catchments if not each.storms]:
        # An area's own name stands for its parts.
        lost = {name for name, each in blind if each.part is Part.WHOLE}
        names = [name if name in lost else part_name(name, each.part) for name, each in blind]
        areas = wording.listed(dict.fromkeys(names))
        remedy = say("{area}: {gap}", area=names[0], gap=blind[0][1].land.gap)
        cause = say("the peak flows of {areas} were not worked out", areas=areas)
        return rule.not_checked(Doubt(cause, remedy))
    used = each_once(factor for _, each in site.catchments for factor in each.factors)
    lands = [area.whole.land for area in site.areas]
    doubts = [*_peak_doubts(survey, site), *_land_doubts(survey, site, lands), *factor_doubts(used)]
    return rule.finding(Status.MET, joined(_largest(site))).given(doubts)


def part_name(area: str, part: Part) -> str:
    return area if part is Part.WHOLE else joined([area, part.value])


def _largest(site: SiteRunoff) -> Iterator[str]:
    """A quick part of an area can have a higher peak than the slow whole."""
    if not (found := [pair for pair in site.catchments if pair[1].part is not Part.DOWNSLOPE]):
        yield say("The site is too small to have a peak.")
        return
    area, largest = max(found, key=lambda pair: pair[1].storms[QUOTED].peak_cfs)
    yield say(
        "The largest 10-year peak is {peak} cfs, from {area}, which drains to {water}.",
        peak=wording.number(largest.storms[QUOTED].peak_cfs, 1),
        area=part_name(area.name, largest.part),
        water=area.destination.phrase,
    )
    if unrouted := [area.name for area in site.areas if area.whole.is_unrouted]:
        yield say(
            "The peaks of {areas} are not routed through their ponds.",
            areas=wording.listed(unrouted),
        )


def _land_doubts(survey: Survey, site: SiteRunoff, lands: list[Landscape]) -> Iterator[Doubt]:
    if site.condition is Condition.PROPOSED:
        plan = survey.plan
        if not survey.hydrology.is_paving_known:
            yield UNKNOWN_PAVING
        elif survey.disturbance.shown.is_empty and not has_proposed_cover(plan, plan.site):
            yield UNKNOWN_WORK
    if site.mapped_share < WHOLE:
        yield Doubt(say("the DEM covers only part of the site"), MORE_GROUND)
    acres = sum(land.acres for land in lands)
    if sum(land.acres * land.unmapped_share for land in lands) > SLIVER_SHARE * acres:
        cause = say("some of the land has no known cover or soil, and counts as like the rest")
        yield Doubt(cause, say("Give LAND_COVER and SOILS that cover all of it."))


def _peak_doubts(survey: Survey, site: SiteRunoff) -> Iterator[Doubt]:
    if partial := [area.name for area in site.areas if area.whole.is_partial]:
        cause = say(
            "more land may drain to {areas} from beyond the DEM", areas=wording.listed(partial)
        )
        yield Doubt(cause, MORE_GROUND)
    if survey.plan.surfaces[0].cell_ft > COARSEST_CELL_FT:
        yield Doubt(say("the DEM is too coarse to show the drainage areas"), MORE_GROUND)
    for area, each in site.catchments:
        if passed := each.limits_passed:
            name = part_name(area.name, each.part)
            cause = say(
                "{area} is outside the method's limits ({causes})",
                area=name,
                causes=wording.listed(passed),
            )
            yield Doubt(cause, say("Check those by another method."), is_missing_input=False)
