"""How long ground lies bare: 105-7(b)(2), (c)(4)n and o. It runs the other checks of dates too."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from .. import wording
from ..measure.controls import controls_of, covered_area
from ..measure.stages import LATE_BUILDING
from ..measure.survey import Survey
from ..measure.timeline import (
    COVERING,
    EARTHWORK,
    OPENING,
    Phase,
    is_during,
    longest_run,
    phases_of,
    phases_served,
    unusable,
    whole_job,
)
from ..model.clauses import Clause, Threshold
from ..model.details import DATE_IN
from ..model.evidence import Doubt
from ..model.findings import Finding, Status
from ..model.paperwork import ACTIVITIES
from ..model.periods import COVER
from ..model.plan import Feature, Plan
from ..model.roles import Kind
from ..model.rules import Rules
from ..text import joined, say
from .cropland import LEAST_SQFT, cropland_cover
from .idle_piles import idle_piles
from .schedule_terms import days, is_covered_on, lacks, subject_of, undecided
from .sequence import controls_first, controls_removed

# The clause's "site grading, landscaping or utility work". Building is none of them.
ACTIVE = (*EARTHWORK, "stabilization")

# These may open again the ground that a first final grading has finished.
REWORK = ("utilities", "building")
SOWN = ("seed", "seed_and_mulch", "sod", "established")
TEMPORARY = re.compile(r"\b(temp|annual|mulch only)", re.IGNORECASE)
LASTING = re.compile(r"perm|perennial|sod|mix|nurse", re.IGNORECASE)

COVER_ONLY_TYPED = Doubt(
    say("ground lies idle with no step to cover it, and the plan does not bear out its cover"),
    say("Add a step of temporary cover for that ground."),
    is_missing_input=False,
)
STILL_BARE = Doubt(
    say("the schedule of cover has bare ground long after the stabilization"),
    say("Make the two schedules agree."),
    is_missing_input=False,
)


def schedule_limits(survey: Survey, rules: Rules) -> Iterator[Finding]:
    plan = survey.plan
    if plan.tasks is None:
        yield from _without_a_plan(plan, rules)
        return
    yield from idle_piles(plan, rules.idle_pile)
    yield cropland_cover(survey, rules.cropland_cover)
    if why := unusable(plan):
        counted = (rules.controls_first, rules.final_cover, rules.idle_ground)
        for rule in (*counted, rules.controls_removed, rules.exposure):
            yield undecided(rule, whole_job(plan), why)
        return
    phases = phases_of(plan)
    yield from controls_first(plan, phases, rules.controls_first)
    yield from (_final_cover(plan, phase, rules.final_cover) for phase in phases)
    yield _idle_ground(plan, phases, rules.idle_ground)
    yield from controls_removed(plan, phases, rules.controls_removed)
    yield _exposure(plan, phases, rules.exposure)


def _without_a_plan(plan: Plan, rules: Rules) -> Iterator[Finding]:
    """One for each clause that no other finding names."""
    piles = [rules.idle_pile] if plan.of(Kind.STOCKPILE) else []
    for rule in (rules.exposure, *piles, rules.final_cover, rules.idle_ground):
        yield rule.finding(
            Status.NOT_CHECKED,
            say("Layers hold no schedule."),
            remedy=say("Make a plan of them, and fill in its schedule."),
        )


def _exposure(plan: Plan, phases: list[Phase], rule: Clause) -> Finding:
    spans, longest = [], 0
    for phase in phases:
        opened, stabilized = phase.opened, phase.stabilized
        if (why := phase.undated(*OPENING, "stabilization")) or not (opened and stabilized):
            why = why or lacks(phase, say("clearing, or no stabilization after the last grading"))
            return undecided(rule, whole_job(plan), why)
        longest = max(longest, (stabilized - opened).days)
        spans.append(
            say(
                "{phase} is open for {days}, from {start} to {end}.",
                phase=wording.capitalized(phase.name),
                days=days((stabilized - opened).days),
                start=opened.isoformat(),
                end=stabilized.isoformat(),
            )
        )
    return rule.finding(
        Status.NEEDS_JUDGEMENT,
        joined(spans),
        remedy=say("The clause sets no limit: shorten it by phasing, if that is practicable."),
        measured=longest,
        unit=say("days"),
    )


def _final_cover(plan: Plan, phase: Phase, rule: Threshold) -> Finding:
    graded = sorted(step.end for step in phase.steps("final_grading"))
    covered = sorted(step.end for step in phase.steps("stabilization"))
    if (why := phase.undated("final_grading", "stabilization")) or not (graded and covered):
        missing = say("permanent stabilization") if graded else say("final grading")
        return undecided(rule, phase, why or lacks(phase, missing))
    names = {"about": phase.about, "subject": subject_of(rule, phase)}
    remedy = say("Finish stabilizing within {limit} of final grading.", limit=rule.amount)
    if covered[-1] < graded[-1]:
        summary = say(
            "No stabilization follows the final grading of {phase}, which ends on {date}.",
            phase=phase.name,
            date=graded[-1].isoformat(),
        )
        return rule.measure(Status.NOT_MET, summary, None, remedy=remedy, **names)
    waits = ((end, next(day for day in covered if day >= end)) for end in graded)
    end, done = max(waits, key=lambda wait: wait[1] - wait[0])
    count = (done - end).days
    summary = say(
        "{phase} is stabilized on {date}, {days} after final grading ends.",
        phase=wording.capitalized(phase.name),
        date=done.isoformat(),
        days=days(count),
    )
    if not rule.holds(count):
        last_wait = next(day for day in covered if day >= graded[-1]) - graded[-1]
        is_reworked = any(end < step.start < graded[-1] for step in phase.steps(*REWORK))
        if not (is_reworked and rule.holds(last_wait.days)):
            return rule.measure(Status.NOT_MET, summary, count, remedy=remedy, **names)
        summary = joined([summary, say("Other work and more final grading come between.")])
        return rule.measure(Status.NEEDS_JUDGEMENT, summary, count, remedy=remedy, **names)
    if doubt := _later_cover(plan, phase, graded[-1], covered[-1], rule):
        summary = joined([summary, doubt])
        return rule.measure(Status.NEEDS_JUDGEMENT, summary, count, remedy=remedy, **names)
    return rule.measure(Status.MET, summary, count, **names)


def _later_cover(plan: Plan, phase: Phase, graded: date, covered: date, rule: Threshold) -> str:
    if not rule.holds((covered - graded).days):
        return say("More stabilization goes on until {date}.", date=covered.isoformat())
    if phase.stabilized is None:
        return say("Other earthwork ends after it, and no stabilization follows that.")
    if building := phase.late_building:
        return say("Building begins on {date}, and opens ground again.", date=building.isoformat())
    # The schedule of cover knows no phases, so its bare ground may be another's.
    due = graded + timedelta(min(rule.limit, (date.max - graded).days))
    if not phase.key and is_covered_on(plan, due) is False:
        return say("The schedule of cover still has bare ground on {date}.", date=due.isoformat())
    seedings = _seedings(plan, phase)
    sown = [day for each in seedings if (day := each.detail(DATE_IN))]
    if max(sown, default=due) > due:
        return say("Some of the drawn seeding is not in until {date}.", date=max(sown).isoformat())
    last = [each for each in seedings if (each.detail(DATE_IN) or graded) >= graded]
    if last and all(_is_temporary(each.details.get("material") or "") for each in last):
        return say("The seeding that is drawn for then is only temporary.")
    return ""


def _seedings(plan: Plan, phase: Phase) -> list[Feature]:
    """Those that are drawn on the work of a phase."""
    return [
        control.feature
        for control in controls_of(plan)
        if control.type_key == "seeding"
        if phase in phases_served(plan, control.feature, phases_of(plan))
        if covered_area(control).intersection(plan.union(Kind.DISTURBANCE)).area >= LEAST_SQFT
    ]


def _is_temporary(material: str) -> bool:
    return bool(TEMPORARY.search(material)) and not LASTING.search(material)


def _is_seed_claimed_early(plan: Plan, phases: list[Phase], rule: Threshold) -> bool:
    """Whether the schedule of cover has seed long before any of the drawn seeding is in."""
    drawn = [each.detail(DATE_IN) for phase in phases for each in _seedings(plan, phase)]
    typed = [row.start for row in plan.periods if row.start and COVER.read(row.cover) in SOWN]
    return bool(drawn and all(drawn) and typed and not rule.holds((min(drawn) - min(typed)).days))


def _idle_ground(plan: Plan, phases: list[Phase], rule: Threshold) -> Finding:
    job = whole_job(plan)
    if (why := job.undated(*OPENING, *COVERING)) or job.opened is None:
        return undecided(rule, job, why or lacks(job, say("clearing or grading")))
    active = job.steps(*ACTIVE)
    last = max(step.end for step in job.steps(*OPENING, *COVERING))

    def is_left(day: date) -> bool:
        return not is_during(day, active) and any(phase.is_bare_on(day) for phase in phases)

    def is_idle(day: date) -> bool:
        return is_left(day) and not is_covered_on(plan, day, since=job.last_worked(day))

    idle = longest_run(job.opened, last, is_idle)
    if not rule.holds(len(idle)):
        return _left_idle(plan, phases, idle, rule)
    if open_ended := next((phase for phase in phases if phase.stabilized is None), None):
        return undecided(rule, job, lacks(open_ended, say("stabilization after the last grading")))
    summary = say("No bare ground is scheduled to lie idle.")
    if idle:
        summary = say("Bare ground lies idle for {days} at most.", days=days(len(idle)))
    stable = max(phase.stabilized or last for phase in phases)
    is_still_bare = is_covered_on(plan, stable + timedelta(rule.limit + 1)) is False
    doubts = [STILL_BARE] * is_still_bare + [LATE_BUILDING] * any(p.late_building for p in phases)
    is_left_long = not rule.holds(len(longest_run(job.opened, last, is_left)))
    doubts += [COVER_ONLY_TYPED] * (
        is_left_long and (len(phases) > 1 or _is_seed_claimed_early(plan, phases, rule))
    )
    return rule.measure(Status.MET, summary, len(idle)).given(doubts)


def _left_idle(plan: Plan, phases: list[Phase], idle: list[date], rule: Threshold) -> Finding:
    first, last = idle[0], idle[-1]
    summary = say(
        "{phase} lies bare for {days}, from {start} to {end}, with no grading, landscaping or "
        "utility work anywhere on the site.",
        phase=wording.capitalized(next((p for p in phases if p.is_bare_on(last)), phases[0]).name),
        days=days(len(idle)),
        start=first.isoformat(),
        end=last.isoformat(),
    )
    doubts = [
        say("'{task}' may count as such work, or as cover.", task=task.title)
        for task in plan.tasks or ()
        if task.activity == "other" or task.activity not in ACTIVITIES
        if (task.start or first) <= last and (task.end or last) >= first
    ]
    if plan.periods and all(is_covered_on(plan, day) is None for day in (first, last)):
        doubts.append(say("The schedule of cover does not name the cover of all ground then."))
    return rule.measure(
        Status.NEEDS_JUDGEMENT if doubts else Status.NOT_MET,
        joined([summary, *doubts]),
        len(idle),
        remedy=say(
            "Schedule temporary seed or mulch within {limit} of the stop, or close the gap.",
            limit=rule.amount,
        ),
    )
