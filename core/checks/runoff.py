"""Whether the runoff figures that a plan must give could be worked out: 105-9(b)."""

from collections.abc import Iterator

from .. import wording
from ..measure.hydrology.areas import Hydrology, SiteRunoff
from ..measure.hydrology.catchment import Part
from ..measure.survey import Survey
from ..model.clauses import Clause
from ..model.factors import Factor, each_once
from ..model.findings import Finding, Status
from ..model.methods import STORM_YEARS
from ..model.plan import Condition
from ..model.rules import Rules
from ..text import joined, say
from .scope import is_short_plan
from .soil_loss_terms import CONFIRM, resting_on

# The storm whose peak a sentence quotes.
QUOTED = STORM_YEARS.index(10)
CONDITION_WORDS = {Condition.EXISTING: say("existing"), Condition.PROPOSED: say("proposed")}


def runoff_figures(survey: Survey, rules: Rules) -> Iterator[Finding]:
    if is_short_plan(survey):
        return
    yield coefficient_finding(survey.hydrology, rules)
    yield from (peaks_finding(survey.hydrology, condition, rules) for condition in Condition)


def coefficient_finding(hydrology: Hydrology, rules: Rules) -> Finding:
    rule, sites = rules.runoff_coefficient, [hydrology.of(each) for each in Condition]
    lands = [each.site for each in sites if each]
    if gap := next((land.gap for land in lands if land.gap), ""):
        summary = say("The site's runoff coefficient was not worked out.")
        return rule.finding(Status.NOT_CHECKED, summary, remedy=gap)
    if len(lands) < len(sites):
        summary = say("The runoff coefficients before and after take both surfaces.")
        return rule.finding(Status.NOT_CHECKED, summary, remedy=say("Give them."))
    summary = say(
        "The site's runoff coefficient is {before} before construction and {after} after, and its "
        "curve number {cn_before} and {cn_after}.",
        before=f"{lands[0].c:.2f}",
        after=f"{lands[1].c:.2f}",
        cn_before=lands[0].cn,
        cn_after=lands[1].cn,
    )
    used = [factor for land in lands for patch in land.patches for factor in patch.factors]
    return _judged(rule, [summary], [], used)


def peaks_finding(hydrology: Hydrology, condition: Condition, rules: Rules) -> Finding:
    rule = rules.existing_runoff if condition is Condition.EXISTING else rules.proposed_runoff
    unknown = say("Peak flows were not worked out.")
    if (site := hydrology.of(condition)) is None:
        remedy = say("Give the {condition} surface.", condition=CONDITION_WORDS[condition])
        return rule.finding(Status.NOT_CHECKED, unknown, remedy=remedy)
    if hydrology.problem:
        return rule.finding(
            Status.NOT_CHECKED, unknown, remedy=joined([hydrology.problem, site.site.gap])
        )
    if blind := [(area, each) for area, each in site.catchments if not each.storms]:
        # An area's own name stands for its parts.
        lost = {area.name for area, each in blind if each.part is Part.WHOLE}
        names = wording.listed(
            dict.fromkeys(
                area.name if area.name in lost else part_name(area.name, each.part)
                for area, each in blind
            )
        )
        summary = say("The peak flows of {areas} were not worked out.", areas=names)
        remedy = say(
            "{area}: {gap}",
            area=part_name(blind[0][0].name, blind[0][1].part),
            gap=blind[0][1].land.gap,
        )
        return rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    return _judged(
        rule,
        _largest(site),
        list(_beyond_limits(site)),
        [f for _, each in site.catchments for f in each.factors],
    )


def part_name(area: str, part: Part) -> str:
    return area if part is Part.WHOLE else joined([area, part.value])


def _largest(site: SiteRunoff) -> list[str]:
    if not site.areas:
        return [say("The site is too small to have a peak.")]
    largest = max(site.areas, key=lambda area: area.whole.storms[QUOTED].peak_cfs)
    sentences: list[str] = [
        say(
            "The largest 10-year peak is {peak} cfs, from {area}, which drains to {water}.",
            peak=wording.number(largest.whole.storms[QUOTED].peak_cfs, 1),
            area=largest.name,
            water=largest.destination.phrase,
        )
    ]
    if unrouted := [area.name for area in site.areas if area.whole.is_unrouted]:
        sentences.append(
            say(
                "The peaks of {areas} are not routed through their ponds.",
                areas=wording.listed(unrouted),
            )
        )
    return sentences


def _beyond_limits(site: SiteRunoff) -> Iterator[str]:
    for area, each in site.catchments:
        if passed := each.limits_passed:
            name = part_name(area.name, each.part)
            yield say(
                "{area} is outside the method's limits: {causes}.",
                area=name,
                causes=wording.listed(passed),
            )
    if partial := [area.name for area in site.areas if area.whole.is_partial]:
        yield say(
            "The land above {areas} may go on beyond the DEM, so the peaks may be higher.",
            areas=wording.listed(partial),
        )


def _judged(rule: Clause, sentences: list[str], doubts: list[str], used: list[Factor]) -> Finding:
    remedies: list[str] = [say("Check those by another method.")] if doubts else []
    if doubtful := [factor for factor in each_once(used) if factor.is_doubtful]:
        doubts = [*doubts, resting_on(doubtful)]
        remedies.append(CONFIRM)
    status = Status.NEEDS_JUDGEMENT if doubts else Status.MET
    return rule.finding(status, joined([*sentences, *doubts]), remedy=joined(remedies) or None)
