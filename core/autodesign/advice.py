"""What is left to the designer when no control will do: a change of dates, or an explanation.

Nothing here changes the plan. A change is first worked out from the tons of each square of ground,
and is offered only once the review's own checks have passed it.
"""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from itertools import islice, pairwise

from .. import wording
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.soil_loss.cover_schedule import factor_label
from ..analysis.soil_loss.drainage_areas import AreaLoss, soil_loss
from ..analysis.soil_loss.usle import UsleCalculation, UsleRow
from ..analysis.staging.construction_schedule import OPENING, phases_of, whole_job
from ..analysis.staging.ground_cover import GRADING
from ..analysis.staging.typical_schedule import MIN_PIPE_DAYS, WEEKDAYS
from ..checks.check import Check, run_checks
from ..checks.permit import is_short_plan
from ..checks.schedule import days as day_count
from ..checks.schedule_order import check_schedule_order
from ..checks.soil_loss import sediment_findings
from ..checks.stabilization import check_final_cover, check_idle_ground
from ..model.columns import DATE_IN, DATE_OUT
from ..model.findings import Finding, Status
from ..model.paperwork import Task
from ..model.plan import Feature, Plan
from ..model.roles import FeatureKind
from ..text import joined, message
from .seeding import cover_the_ground, with_change
from .slope_losses import TARGET_SHARE, areas_over, erosivity_between, period_days, places_over

# Other dates undo most of the measurements, so few are tried.
MAX_TRIALS = 2
# No step is taken to shrink to less than this share of its days.
MIN_STEP_SHARE = 1 / 3
MAX_WEEKS_LATER = 26
# The ground is seldom fit to grade outside these months.
WORKING_MONTHS = range(4, 12)
SCHEDULE_CHECKS: tuple[Check, ...] = (check_schedule_order, check_final_cover, check_idle_ground)

# It gives the day to which another moves.
Move = Callable[[date], date]


@dataclass(frozen=True)
class Advice:
    """What the designer is told, and the explanation of 105-7(c)(2) that is drafted for them."""

    sentences: tuple[str, ...] = ()
    explanation: str = ""
    """It is blank unless an area stays over the limit. It is never stored in the plan."""


@dataclass(frozen=True)
class _Offer:
    """A change of dates, in words, with the plan that has it."""

    days: int
    """The size of the change."""
    words: str
    plan: Plan


def advise(analysis: SiteAnalysis) -> Advice:
    """Returns the smallest changes of date that mend a design, and why it is over if it is."""
    if not analysis.controls.staging.is_scheduled:
        return Advice()
    sentences = list(_timely_stabilization(analysis))
    if is_short_plan(analysis) or not (over := areas_over(analysis)):
        return Advice(tuple(sentences))
    if offer := next(_tried_offers(analysis), None):
        sentences.append(offer)
    else:
        sentences.append(
            message(
                "No control that can be kept, and no one change of dates that was tried, brings "
                "{areas} within the limit. Make the changes that their findings name, pull the "
                "limits back from those slopes, or do that ground as a short phase of its own.",
                areas=wording.listed(area.area.discharge.area_name() for area, _ in over),
            )
        )
    explanation = _explanation(analysis, over)
    if not analysis.plan.methods.explanation:
        sentences.append(
            message(
                "If the design stays as it is, 105-7(c)(2) asks why. Check this draft, and give "
                "it in your own words as {EXPLANATION}: {text}",
                text=explanation,
            )
        )
    return Advice(tuple(sentences), explanation)


def with_remedies(findings: list[Finding], analysis: SiteAnalysis) -> list[Finding]:
    """Returns a trial's findings as the review gives them, which seeks remedies for soil loss."""
    if is_short_plan(analysis) or not areas_over(analysis):
        return findings
    plan, rules = analysis.plan, analysis.rules
    loss = soil_loss(analysis.worst_slopes, plan.periods, plan.answers.county, plan.methods, rules)
    redone = ("sediment_discharge", "sediment_explanation")
    others = (each for each in findings if each.rule_key not in redone)
    return [*others, *sediment_findings(loss, analysis, plan.methods, rules)]


def _timely_stabilization(analysis: SiteAnalysis) -> Iterator[str]:
    """It reads only dates, so it needs no trial."""
    rule = analysis.rules.final_cover
    for phase in phases_of(analysis.plan):
        graded, covered = max(phase.ends("final_grading"), default=None), phase.stabilized
        if graded and covered and not rule.holds((covered - graded).days):
            yield message(
                "Change the schedule to finish stabilizing {phase} by {date}.",
                phase=phase.name,
                date=wording.long_date(graded + timedelta(rule.limit)),
            )


def _tried_offers(analysis: SiteAnalysis) -> Iterator[str]:
    offers = [*_sooner_base(analysis), *_sooner_utilities(analysis), *_shorter_steps(analysis)]
    offers.sort(key=lambda each: each.days)
    offers = [*offers[:1], *islice(_later_start(analysis), 1), *offers[1:]]
    for offer in offers[:MAX_TRIALS]:
        trial = analysis.revised(offer.plan)
        trial = with_change(trial, cover_the_ground(trial, []))
        if not areas_over(trial) and _failures(trial) <= _failures(analysis):
            tons = max((e.discharge_tons for _, e in trial.soil_loss.calculated), default=0)
            yield message(
                "A change to your schedule would meet the limit: {change}. The worst area then "
                "discharges {tons}. Propose the controls again once you have made it.",
                change=offer.words,
                tons=analysis.rules.sediment_discharge.show(tons),
            )


def _failures(analysis: SiteAnalysis) -> set[str]:
    return {e.key for e in run_checks(analysis, SCHEDULE_CHECKS) if e.status is Status.NOT_MET}


def _would_do(analysis: SiteAnalysis, move: Move) -> bool:
    """Whether each square is within the limit, if every period keeps its cover and controls."""
    target = TARGET_SHARE * analysis.rules.sediment_discharge.limit
    for _, each in areas_over(analysis):
        days = [(move(first), move(last)) for first, last in period_days(each)]
        if (erosivity_between(each, days) @ each.rates[1]).max() > target:
            return False
    return True


def _moved(plan: Plan, move: Move) -> Plan:
    def with_dates(feature: Feature) -> Feature:
        days = {e.name: move(day) for e in (DATE_IN, DATE_OUT) if (day := feature.detail(e))}
        return replace(feature, details={**feature.details, **days}) if days else feature

    tasks = (
        replace(each, start=each.start and move(each.start), end=each.end and move(each.end))
        for each in plan.tasks or ()
    )
    periods = (replace(each, start=each.start and move(each.start)) for each in plan.periods)
    features = tuple(map(with_dates, plan.features))
    return replace(plan, features=features, tasks=tuple(tasks), periods=tuple(periods))


def _without_days(last: date, count: int) -> Move:
    """Takes some days out of the calendar, up to the last of them."""
    cut = timedelta(count)
    return lambda day: day - cut if day >= last else min(day, last - cut)


def _dated(plan: Plan, *activities: str) -> Iterator[tuple[Task, date, date]]:
    for task in plan.tasks or ():
        if task.activity in activities and task.start and task.end and task.start <= task.end:
            yield task, task.start, task.end


def _shorter_steps(analysis: SiteAnalysis) -> Iterator[_Offer]:
    """No other step may begin or end in the days that one gives up."""
    steps = list(_dated(analysis.plan, *OPENING, "stabilization"))
    for task, start, end in steps:
        changes = sorted({day for _, *days in steps for day in days if start <= day <= end})
        first, last = max(pairwise(changes), key=lambda e: e[1] - e[0], default=(start, end))
        most = int((1 - MIN_STEP_SHARE) * (end - start).days)
        counts = range(1, min(most, (last - first).days - 1) + 1)
        if not (counts and _would_do(analysis, _without_days(last, counts[-1]))):
            continue
        count = next(each for each in counts if _would_do(analysis, _without_days(last, each)))
        words = message(
            "finish '{step}' by {date}, and bring the later steps forward by as much",
            step=task.title,
            date=wording.long_date(end - timedelta(count)),
        )
        yield _Offer(count, words, _moved(analysis.plan, _without_days(last, count)))


def _sooner_base(analysis: SiteAnalysis) -> Iterator[_Offer]:
    """It mends only the ground that is to be paved, and follows the rough grading."""
    plan, grounds = analysis.plan, analysis.controls.staging.phase_grounds
    steps = list(_dated(plan, "stone_base"))
    if len(steps) != 1 or len(grounds) != 1:
        return
    (task, start, end), base = steps[0], grounds[0].built.paving | grounds[0].built.gravel
    places = places_over(analysis)
    on_base = [[e for e in place.losses if e.line.intersects(base)] for place in places]
    for count in range(1, (start - grounds[0].graded).days + 1) if all(on_base) else ():
        day = end - timedelta(count)
        savings = (sum(each.tons_between(day, end) for each in own) for own in on_base)
        if all(tons >= place.excess_tons for tons, place in zip(savings, places, strict=True)):
            sooner = replace(task, start=start - timedelta(count), end=day)
            tasks = tuple(sooner if each is task else each for each in plan.tasks or ())
            words = message("lay the stone base by {date}", date=wording.long_date(day))
            yield _Offer(count, words, replace(plan, tasks=tasks))
            return


def _sooner_utilities(analysis: SiteAnalysis) -> Iterator[_Offer]:
    """Once the last trench is filled, all the ground can be covered until the final grading."""
    plan, covers = analysis.plan, analysis.rules.factors["covers"]
    if not (steps := list(_dated(plan, "utilities"))):
        return
    task, start, end = max(steps, key=lambda each: each[2])
    resumed = min((e for _, e, _ in _dated(plan, *GRADING) if e > end), default=None)
    places, c = places_over(analysis), covers["seed_and_mulch"]["c"]
    # A shorter pause is given no cover, and the seed follows the work by a day or so.
    first = max(analysis.rules.idle_ground.limit + 2 - ((resumed or end) - end).days, 1)
    for count in range(int(first), (end - start).days - MIN_PIPE_DAYS) if resumed else ():
        sown = WEEKDAYS.after(day := end - timedelta(count), 1)
        savings = (
            sum(
                e.tons_between(sown, resumed or end) * max(1 - c / e.span.cover["c"], 0)
                for e in own
            )
            for own in (each.losses for each in places)
        )
        if all(tons >= place.excess_tons for tons, place in zip(savings, places, strict=True)):
            tasks = tuple(replace(e, end=day) if e is task else e for e in plan.tasks or ())
            words = message(
                "finish '{step}' by {date}, so that the ground can then be seeded and mulched",
                step=task.title,
                date=wording.long_date(day),
            )
            yield _Offer(count, words, replace(plan, tasks=tasks))
            return


def _later_start(analysis: SiteAnalysis) -> Iterator[_Offer]:
    """Most of a year's erosive rain falls from June to August."""
    job = whole_job(analysis.plan)
    first, last = min(job.starts(*OPENING)), max(job.ends(*OPENING, "stabilization"))
    for weeks in range(1, MAX_WEEKS_LATER + 1):
        later = timedelta(weeks=weeks)
        move = partial(operator.add, later)
        is_fit = all((day + later).month in WORKING_MONTHS for day in (first, last))
        if is_fit and first.year == (last + later).year and _would_do(analysis, move):
            day = wording.long_date(first + later)
            words = message("begin the whole job on {date}, when less rain falls", date=day)
            yield _Offer(later.days, words, _moved(analysis.plan, move))


def _explanation(analysis: SiteAnalysis, over: Sequence[tuple[AreaLoss, UsleCalculation]]) -> str:
    """Facts alone. Whether more is practicable is for the engineer to say."""
    rule = analysis.rules.sediment_discharge
    count = len(analysis.soil_loss.calculated)
    opening = message(
        "The calculated discharge is over {limit} in {over} of the site's {areas}.",
        limit=rule.amount,
        over=len(over),
        areas=wording.counted(count, message("drainage area"), message("drainage areas")),
    )
    return joined([opening, *(_of_area(analysis, *each) for each in over)])


def _of_area(analysis: SiteAnalysis, area: AreaLoss, calculation: UsleCalculation) -> str:
    rule, rows = analysis.rules.sediment_discharge, calculation.rows
    worst = max((each for each in rows if each.is_in_worst), key=lambda each: each.discharge_tons)
    tons = calculation.tons_by_place(*calculation.rates)
    is_over = tons >= float(tons.max().clip(max=rule.limit))
    figures = message(
        "{area} discharges {tons} at its worst place, and {share} of its disturbed ground "
        "is over the limit. Of that figure, {part} comes from a slope of {slope}, from {start} to "
        "{end}.",
        area=area.area.discharge.area_name(),
        tons=rule.show(calculation.discharge_tons),
        share=wording.percent_of_whole(float(is_over.mean(where=tons > 0))),
        part=wording.percent_of_whole(worst.discharge_tons / calculation.discharge_tons),
        slope=worst.slope.phrase,
        start=wording.long_date(worst.start),
        end=wording.long_date(worst.end),
    )
    treatment = message("No sediment control earns a credit below it.")
    if practices := [wording.uncapitalized(factor_label(e)) for e in worst.span.practices]:
        treatment = message(
            "The controls below it ({practices}) remove {share} of the sediment.",
            practices=wording.listed(practices),
            share=wording.percent_of_whole(worst.span.efficiency),
        )
    pace = ""
    if worst.span.cover.key == "bare" and worst.discharge_tons > rule.limit:
        count = math.ceil((worst.end - worst.start).days * rule.limit / worst.discharge_tons)
        pace = message("At that rate, it reaches the limit in about {days}.", days=day_count(count))
    return joined([figures, _obstacle(analysis, worst), treatment, pace])


def _obstacle(analysis: SiteAnalysis, row: UsleRow) -> str:
    """Why the slope has no better cover, if the plan shows why."""
    if row.span.cover.key != "bare":
        cover = wording.uncapitalized(row.span.cover_word)
        return message("It has a cover of {cover} in that time.", cover=cover)
    line = row.slope.line
    for own in analysis.controls.staging.phase_grounds:
        if not (line and own.ground.intersects(line)):
            continue
        days = {
            activity: sum(
                max((min(each.end, row.end) - max(each.start, row.start)).days, 0)
                for each in own.phase.steps(activity)
            )
            for activity in OPENING
        }
        graded = days["clearing"] + days["rough_grading"] + days["final_grading"]
        if 2 * graded >= (row.end - row.start).days:
            return message(
                "It is being graded for most of that time, so no cover can be kept on it."
            )
        if days["utilities"] and own.built.trenches.intersects(line):
            return message(
                "It lies in the working width of a trench, so no cover can be kept on it."
            )
        if (own.built.paving | own.built.gravel | own.built.roofs).intersects(line):
            return message("It is being built on or driven over, so no cover can be kept on it.")
        if analysis.plan.union(FeatureKind.STOCKPILE).intersects(line):
            return message("It lies under a stockpile.")
    return message("It is bare in that time.")
