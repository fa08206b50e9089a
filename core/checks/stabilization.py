"""How long ground lies bare: 105-7(b)(2), (c)(4)n and o. It runs the other checks of dates too.

Former cropland that will not be graded: 105-7(c)(4)n.
"""

import re
from collections.abc import Iterator
from datetime import date, timedelta

import shapely
from shapely import Geometry

from .. import wording
from ..analysis.construction_schedule import (
    COVERING,
    EARTHWORK,
    OPENING,
    Phase,
    is_during,
    longest_run,
    phases_of,
    phases_served,
    schedule_problem,
    whole_job,
)
from ..analysis.controls.control import controls_of, covered_area
from ..analysis.disturbance import LimitsBasis
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.stages import LATE_BUILDING
from ..model import cover_schedule
from ..model.control_traits import Effect
from ..model.evidence import Doubt
from ..model.findings import Finding, Status
from ..model.geometry import polygons_of
from ..model.layer_columns import COVER, DATE_IN
from ..model.paperwork import ACTIVITIES
from ..model.plan import Condition, Feature, Plan
from ..model.roles import FeatureKind
from ..model.rules import Clause, Rules, Threshold
from ..text import joined, message
from .schedule import days, describe_missing_step, is_covered_on, phase_subject, schedule_incomplete
from .sequence import controls_first, controls_removed
from .stockpiles import idle_piles

# The clause's "site grading, landscaping or utility work". Building is none of them.
SITE_WORK = (*EARTHWORK, "stabilization")

# These may open again the ground that a first final grading has finished.
REWORK = ("utilities", "building")
SOWN = ("seed", "seed_and_mulch", "sod", "established")
TEMPORARY = re.compile(r"\b(temp|annual|mulch only)", re.IGNORECASE)
LASTING = re.compile(r"perm|perennial|sod|mix|nurse", re.IGNORECASE)

COVER_ONLY_TYPED = Doubt(
    message("ground lies idle with no step to cover it, and the plan does not bear out its cover"),
    message("Add a step of temporary cover for that ground."),
    is_missing_input=False,
)
STILL_BARE = Doubt(
    message("the schedule of cover has bare ground long after the stabilization"),
    message("Make the two schedules agree."),
    is_missing_input=False,
)


# Less than this is a sliver between two drawings.
MIN_AREA_SQFT = 400
NOT_FARMED = (FeatureKind.WOODLAND, FeatureKind.WETLAND, FeatureKind.STRUCTURE)


def schedule_limits(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    plan = analysis.plan
    if plan.tasks is None:
        yield from _without_a_plan(plan, rules)
        return
    yield from idle_piles(plan, rules.idle_pile)
    yield cropland_cover(analysis, rules.cropland_cover)
    if why := schedule_problem(plan):
        counted = (rules.controls_first, rules.final_cover, rules.idle_ground)
        for rule in (*counted, rules.controls_removed, rules.exposure):
            yield schedule_incomplete(rule, whole_job(plan), why)
        return
    phases = phases_of(plan)
    yield from controls_first(plan, phases, rules.controls_first)
    yield from (_final_cover(plan, phase, rules.final_cover) for phase in phases)
    yield _idle_ground(plan, phases, rules.idle_ground)
    yield from controls_removed(plan, phases, rules.controls_removed)
    yield _exposure(plan, phases, rules.exposure)


def _without_a_plan(plan: Plan, rules: Rules) -> Iterator[Finding]:
    """One for each clause that no other finding names."""
    piles = [rules.idle_pile] if plan.of(FeatureKind.STOCKPILE) else []
    for rule in (rules.exposure, *piles, rules.final_cover, rules.idle_ground):
        yield rule.finding(
            Status.NOT_CHECKED,
            message("Layers hold no schedule."),
            remedy=message("Make a plan of them, and fill in its schedule."),
        )


def _exposure(plan: Plan, phases: list[Phase], rule: Clause) -> Finding:
    spans, longest = [], 0
    for phase in phases:
        opened, stabilized = phase.opened, phase.stabilized
        if (why := phase.undated_message(*OPENING, "stabilization")) or not (opened and stabilized):
            why = why or describe_missing_step(
                phase, message("clearing, or no stabilization after the last grading")
            )
            return schedule_incomplete(rule, whole_job(plan), why)
        longest = max(longest, (stabilized - opened).days)
        spans.append(
            message(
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
        remedy=message("The clause sets no limit: shorten it by phasing, if that is practicable."),
        measured=longest,
        unit=message("days"),
    )


def _final_cover(plan: Plan, phase: Phase, rule: Threshold) -> Finding:
    graded = sorted(step.end for step in phase.steps("final_grading"))
    covered = sorted(step.end for step in phase.steps("stabilization"))
    if (why := phase.undated_message("final_grading", "stabilization")) or not (graded and covered):
        missing = message("permanent stabilization") if graded else message("final grading")
        return schedule_incomplete(rule, phase, why or describe_missing_step(phase, missing))
    names = {"about": phase.about, "subject": phase_subject(rule, phase)}
    remedy = message("Finish stabilizing within {limit} of final grading.", limit=rule.amount)
    if covered[-1] < graded[-1]:
        summary = message(
            "No stabilization follows the final grading of {phase}, which ends on {date}.",
            phase=phase.name,
            date=graded[-1].isoformat(),
        )
        return rule.measure(Status.NOT_MET, summary, None, remedy=remedy, **names)
    waits = ((end, next(day for day in covered if day >= end)) for end in graded)
    end, done = max(waits, key=lambda wait: wait[1] - wait[0])
    count = (done - end).days
    summary = message(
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
        summary = joined([summary, message("Other work and more final grading come between.")])
        return rule.measure(Status.NEEDS_JUDGEMENT, summary, count, remedy=remedy, **names)
    if doubt := _later_cover(plan, phase, graded[-1], covered[-1], rule):
        summary = joined([summary, doubt])
        return rule.measure(Status.NEEDS_JUDGEMENT, summary, count, remedy=remedy, **names)
    return rule.measure(Status.MET, summary, count, **names)


def _later_cover(plan: Plan, phase: Phase, graded: date, covered: date, rule: Threshold) -> str:
    if not rule.holds((covered - graded).days):
        return message("More stabilization goes on until {date}.", date=covered.isoformat())
    if phase.stabilized is None:
        return message("Other earthwork ends after it, and no stabilization follows that.")
    if building := phase.late_building:
        return message(
            "Building begins on {date}, and opens ground again.", date=building.isoformat()
        )
    # The schedule of cover knows no phases, so its bare ground may be another's.
    due = graded + timedelta(min(rule.limit, (date.max - graded).days))
    if not phase.key and is_covered_on(plan, due) is False:
        return message(
            "The schedule of cover still has bare ground on {date}.", date=due.isoformat()
        )
    seedings = _seedings_of_phase(plan, phase)
    sown = [day for each in seedings if (day := each.detail(DATE_IN))]
    if max(sown, default=due) > due:
        return message(
            "Some of the drawn seeding is not in until {date}.", date=max(sown).isoformat()
        )
    last = [each for each in seedings if (each.detail(DATE_IN) or graded) >= graded]
    if last and all(_is_temporary(each.details.get("material") or "") for each in last):
        return message("The seeding that is drawn for then is only temporary.")
    return ""


def _seedings_of_phase(plan: Plan, phase: Phase) -> list[Feature]:
    """Those that are drawn on the work of a phase."""
    return [
        control.feature
        for control in controls_of(plan)
        if control.effect is Effect.SEEDING
        if phase in phases_served(plan, control.feature, phases_of(plan))
        if covered_area(control).intersection(plan.union(FeatureKind.DISTURBANCE)).area
        >= MIN_AREA_SQFT
    ]


def _is_temporary(material: str) -> bool:
    return bool(TEMPORARY.search(material)) and not LASTING.search(material)


def _is_seed_claimed_early(plan: Plan, phases: list[Phase], rule: Threshold) -> bool:
    """Whether the schedule of cover has seed long before any of the drawn seeding is in."""
    drawn = [each.detail(DATE_IN) for phase in phases for each in _seedings_of_phase(plan, phase)]
    typed = [
        row.start
        for row in plan.periods
        if row.start and cover_schedule.COVER.read(row.cover) in SOWN
    ]
    return bool(drawn and all(drawn) and typed and not rule.holds((min(drawn) - min(typed)).days))


def _idle_ground(plan: Plan, phases: list[Phase], rule: Threshold) -> Finding:
    job = whole_job(plan)
    if (why := job.undated_message(*OPENING, *COVERING)) or job.opened is None:
        return schedule_incomplete(
            rule, job, why or describe_missing_step(job, message("clearing or grading"))
        )
    active = job.steps(*SITE_WORK)
    last = max(step.end for step in job.steps(*OPENING, *COVERING))

    def is_left(day: date) -> bool:
        return not is_during(day, active) and any(phase.is_bare_on(day) for phase in phases)

    def is_idle(day: date) -> bool:
        return is_left(day) and not is_covered_on(plan, day, since=job.last_worked(day))

    idle = longest_run(job.opened, last, is_idle)
    if not rule.holds(len(idle)):
        return _left_idle(plan, phases, idle, rule)
    if open_ended := next((phase for phase in phases if phase.stabilized is None), None):
        return schedule_incomplete(
            rule,
            job,
            describe_missing_step(open_ended, message("stabilization after the last grading")),
        )
    summary = message("No bare ground is scheduled to lie idle.")
    if idle:
        summary = message("Bare ground lies idle for {days} at most.", days=days(len(idle)))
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
    summary = message(
        "{phase} lies bare for {days}, from {start} to {end}, with no grading, landscaping or "
        "utility work anywhere on the site.",
        phase=wording.capitalized(next((p for p in phases if p.is_bare_on(last)), phases[0]).name),
        days=days(len(idle)),
        start=first.isoformat(),
        end=last.isoformat(),
    )
    doubts = [
        message("'{task}' may count as such work, or as cover.", task=task.title)
        for task in plan.tasks or ()
        if task.activity == "other" or task.activity not in ACTIVITIES
        if (task.start or first) <= last and (task.end or last) >= first
    ]
    if plan.periods and all(is_covered_on(plan, day) is None for day in (first, last)):
        doubts.append(message("The schedule of cover does not name the cover of all ground then."))
    return rule.measure(
        Status.NEEDS_JUDGEMENT if doubts else Status.NOT_MET,
        joined([summary, *doubts]),
        len(idle),
        remedy=message(
            "Schedule temporary seed or mulch within {limit} of the stop, or close the gap.",
            limit=rule.amount,
        ),
    )


def ungraded_cropland(analysis: SiteAnalysis) -> Geometry:
    plan = analysis.plan
    spared = polygons_of(plan.site.difference(analysis.disturbance.bare_ground))
    covers = [c for c in plan.of(FeatureKind.COVER) if c.only_in is not Condition.PROPOSED]
    crops = polygons_of(
        shapely.union_all([c.geometry for c in covers if c.detail(COVER) == "cropland"])
    )
    return polygons_of(
        polygons_of(crops.intersection(spared)).difference(polygons_of(plan.union(*NOT_FARMED)))
    )


def cropland_cover(analysis: SiteAnalysis, rule: Threshold) -> Finding:
    plan, is_drawn = analysis.plan, analysis.disturbance.basis is not LimitsBasis.UNKNOWN
    spared = polygons_of(plan.site.difference(analysis.disturbance.bare_ground))
    covers = [c for c in plan.of(FeatureKind.COVER) if c.only_in is not Condition.PROPOSED]
    mapped = [c.geometry for c in covers if c.detail(COVER) in COVER.choices]
    others, fields = plan.union(*NOT_FARMED), ungraded_cropland(analysis)
    if fields.area >= MIN_AREA_SQFT:
        if is_drawn:
            return _timed(plan, fields, rule)
        summary = message("The site has cropland, and what will be graded is not known.")
        return rule.finding(
            Status.NOT_CHECKED, summary, remedy=message("Draw the limits of disturbance.")
        )
    if (
        unmapped := spared.difference(polygons_of(shapely.union_all([*mapped, others])))
    ).area >= MIN_AREA_SQFT:
        summary = message(
            "The cover of {area} outside the limits is not known, so it may be cropland.",
            area=wording.sqft(unmapped.area),
        )
        return rule.finding(
            Status.NOT_CHECKED, summary, remedy=message("Give the site's land cover.")
        )
    return rule.finding(Status.NOT_APPLICABLE, message("No cropland is left ungraded."))


def _timed(plan: Plan, fields: Geometry, rule: Threshold) -> Finding:
    job = whole_job(plan)
    found = message(
        "{area} of cropland will not be graded.", area=wording.sqft_and_acres(fields.area)
    )
    if why := schedule_problem(plan) or job.undated_message("permit", "cropland"):
        return schedule_incomplete(rule, job, joined([found, why]))
    stated, (drawn, left) = [step.end for step in job.steps("cropland")], _seedings(plan, fields)
    seeded = max([*stated, *drawn]) if stated or left.area < MIN_AREA_SQFT else None
    # No ground may be opened before the permit, so it is issued by then at the latest.
    latest = job.opened
    issued = max((min(step.end, latest or step.end) for step in job.steps("permit")), default=None)
    status, count = Status.NEEDS_JUDGEMENT, None
    remedy = message("Schedule its stabilization within {limit} of the permit.", limit=rule.amount)
    if seeded is None:
        timing = message("The schedule does not say when it is stabilized.")
    elif issued:
        count = max((seeded - issued).days, 0)
        status = Status.MET if rule.holds(count) else Status.NOT_MET
        timing = message(
            "It is stabilized by {date}, {days} after the permit is expected.",
            date=seeded.isoformat(),
            days=days(count),
        )
    elif latest and not rule.holds((seeded - latest).days):
        status, count = Status.NOT_MET, (seeded - latest).days
        timing = message(
            "It is stabilized by {date}, {days} after the work begins, and so after the permit.",
            date=seeded.isoformat(),
            days=days(count),
        )
    else:
        timing = message(
            "It is stabilized by {date}, which is too late for a permit issued before {earliest}.",
            date=seeded.isoformat(),
            earliest=(seeded - timedelta(min(rule.limit, (seeded - date.min).days))).isoformat(),
        )
        remedy = message("Add the permit's expected date to the schedule.")
    return rule.measure(
        status,
        joined([found, timing]),
        count,
        remedy=None if status is Status.MET else remedy,
        where=fields,
    )


def _seedings(plan: Plan, fields: Geometry) -> tuple[list[date], Geometry]:
    """The days on which drawn seeding first covers a part of the fields, and what it leaves."""
    drawn = (control.feature for control in controls_of(plan) if control.effect is Effect.SEEDING)
    found, left, counted_sqft = [], fields, fields.area
    for seeding in sorted((f for f in drawn if f.detail(DATE_IN)), key=lambda f: f.detail(DATE_IN)):
        left = polygons_of(left.difference(polygons_of(seeding.geometry)))
        if counted_sqft - left.area >= MIN_AREA_SQFT or left.area < MIN_AREA_SQFT <= counted_sqft:
            found.append(seeding.detail(DATE_IN))
            counted_sqft = left.area
    return found, left
