"""How long the schedule leaves ground bare: 105-7(b)(2), and (c)(4)n and o."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from datetime import date, timedelta

import shapely
from shapely import Geometry

from .. import wording
from ..analysis.controls.control import Control, controls_of, covered_area
from ..analysis.disturbance import LimitsBasis
from ..analysis.footprints import is_relaid
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.staging.construction_schedule import (
    BUILDING,
    COVERING,
    EARTHWORK,
    OPENING,
    DatedTask,
    Phase,
    is_during,
    phase_key,
    phase_of,
    phases_of,
    schedule_problem,
    whole_job,
)
from ..analysis.staging.seeding import (
    MIN_AREA_SQFT,
    PARTLY_SEEDED,
    inside_edge,
    is_temporary,
    seeding_on,
    uncovered,
)
from ..analysis.staging.stages import LATE_BUILDING, Stage
from ..model.columns import COVER
from ..model.control_types import LININGS, Effect
from ..model.evidence import Doubt
from ..model.findings import Finding, Status
from ..model.geometry import polygon_union, polygons_of
from ..model.grounds import Condition
from ..model.paperwork import ACTIVITIES
from ..model.plan import Plan
from ..model.roles import FeatureKind
from ..model.rules import Rules, Threshold
from ..model.spans import Span, spans_where
from ..text import joined, message
from .schedule import (
    days,
    is_covered_on,
    needs_plan_file,
    needs_schedule,
    no_step,
    phase_subject,
    schedule_incomplete,
    serving,
    unpaved_until,
    unplaced_seeding,
    unread_dates,
)
from .timing import dated, during

# The clause's "site grading, landscaping or utility work". Building is none of them.
SITE_WORK = (*EARTHWORK, "stabilization")
# These may open again the ground that a first final grading has finished.
REWORK = ("utilities", *BUILDING)
# Whether these are grading or utility work is for the reviewer to say.
PAVING = ("stone_base", "paving")

COVER_ONLY_CLAIMED = Doubt.to_judge(
    message(
        "ground lies idle with no step to cover it, and the rest of the plan does not support "
        "the cover that is claimed"
    ),
    message("Add a step of temporary cover for that ground."),
)
STILL_BARE = Doubt.to_judge(
    message("the schedule of cover has bare ground long after the stabilization"),
    message("Make the two schedules agree."),
)
LONG_STABILIZATION = Doubt.to_judge(
    message("only a long step of stabilization keeps the bare ground from lying idle"),
    message("Date the stabilization as it will be done, or add a step of temporary cover."),
)
UNDRAWN_UTILITIES = Doubt(
    message("only a step of utilities keeps the bare ground from lying idle, and none are drawn"),
    message("Draw them in {UTILITIES}, or add a step of temporary cover."),
)
UNDRAWN_PHASE = Doubt(
    message("only work in a phase that has no ground keeps the bare ground from lying idle"),
    message("Draw that phase's limits of disturbance, or add a step of temporary cover."),
)
LONG_PERMIT = Doubt(
    message("the permit may be issued on any day of its step"),
    message("Give that step one day, on which the permit is expected."),
)

UTILITY_KINDS = (FeatureKind.OPEN_CUT, FeatureKind.TRENCHLESS)
NOT_FARMED = (FeatureKind.WOODLAND, FeatureKind.WETLAND, FeatureKind.STRUCTURE)


@needs_schedule("final_cover")
def check_final_cover(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that each phase is stabilized soon after its final grading (105-7(c)(4)n)."""
    for phase in phases_of(analysis.plan):
        yield _final_cover(analysis, phase, rules.final_cover)


@needs_plan_file
def check_cropland_cover(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that cropland which is not graded is stabilized in time (105-7(c)(4)n)."""
    yield cropland_finding(analysis, rules.cropland_cover)


@needs_schedule("exposure")
def check_exposure(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Reports how long each phase lies disturbed, which is to be kept short (105-7(b)(2))."""
    plan, rule = analysis.plan, rules.exposure
    sentences, spans = [], []
    for phase in phases_of(plan):
        opened, stabilized = phase.opened, phase.stabilized
        if (why := phase.undated_message(*OPENING, "stabilization")) or not (opened and stabilized):
            lacks = message("clearing, or no stabilization after the last grading")
            yield schedule_incomplete(rule, whole_job(plan), why or no_step(phase, lacks))
            return
        spans.append(span := Span(opened, stabilized))
        words = _span_words(phase, span)
        sentences.append(message("{phase} lies disturbed for {days}, {span}.", **words))
    found = rule.finding(
        Status.NEEDS_JUDGEMENT,
        joined(sentences),
        remedy=message("The clause sets no limit: shorten it by phasing, if that is practicable."),
        measured=max(each.days for each in spans),
        unit=message("days"),
    )
    yield dated(analysis, found, spans)


def _span_words(phase: Phase, span: Span) -> dict[str, object]:
    name = wording.capitalized(phase.name)
    return {"phase": name, "days": days(span.days), "span": span.phrase}


def _final_cover(analysis: SiteAnalysis, phase: Phase, rule: Threshold) -> Finding:
    graded, covered = sorted(phase.ends("final_grading")), sorted(phase.ends("stabilization"))
    if (why := phase.undated_message("final_grading", "stabilization")) or not (graded and covered):
        missing = message("permanent stabilization") if graded else message("final grading")
        return schedule_incomplete(rule, phase, why or no_step(phase, missing))
    names = {"about": phase.about, "subject": phase_subject(rule, phase)}
    remedy = message("Finish stabilizing within {limit} of final grading.", limit=rule.amount)
    if covered[-1] < graded[-1]:
        summary = message(
            "No stabilization follows the final grading of {phase}, which ends on {date}.",
            phase=phase.name,
            date=wording.long_date(graded[-1]),
        )
        return rule.measure(Status.NOT_MET, summary, None, remedy=remedy, **names)
    waits = [(end, next(day for day in covered if day >= end)) for end in graded]
    overdue = [_overdue(*wait, rule) for wait in waits]
    end, done = max(waits, key=lambda wait: wait[1] - wait[0])
    day_count = (done - end).days
    summary = message(
        "{phase} is stabilized on {date}, {days} after final grading ends.",
        phase=wording.capitalized(phase.name),
        date=wording.long_date(done),
        days=days(day_count),
    )
    if rule.holds(day_count):
        doubt = _why_cover_may_be_late(analysis, phase, graded[-1], covered[-1], rule)
    else:
        last_wait = next(day for day in covered if day >= graded[-1]) - graded[-1]
        is_reworked = any(end < start < graded[-1] for start in phase.starts(*REWORK))
        if not (is_reworked and rule.holds(last_wait.days)):
            found = rule.measure(Status.NOT_MET, summary, day_count, remedy=remedy, **names)
            return during(analysis, found, overdue)
        doubt = message("Other work and more final grading come between.")
    if doubt:
        summary = joined([summary, doubt])
        found = rule.measure(Status.NEEDS_JUDGEMENT, summary, day_count, remedy=remedy, **names)
        return during(analysis, found, overdue)
    seedings = serving(analysis.plan, phase, controls_of(analysis.plan, Effect.SEEDING))
    doubts = [*unread_dates(seedings), *unplaced_seeding(analysis)]
    return rule.measure(Status.MET, summary, day_count, **names).given(doubts)


def _overdue(begun: date, done: date, rule: Threshold) -> Span:
    """The days between a deadline and the stabilization, which are none if that is in time."""
    return Span(begun + timedelta(min(rule.limit, (done - begun).days)), done)


def _why_cover_may_be_late(
    analysis: SiteAnalysis, phase: Phase, graded: date, covered: date, rule: Threshold
) -> str:
    """Returns what else in the plan contradicts a timely stabilization; blank if nothing does."""
    if not rule.holds((covered - graded).days):
        return message("More stabilization goes on until {date}.", date=wording.long_date(covered))
    if phase.stabilized is None:
        return message("Other earthwork ends after it, and no stabilization follows that.")
    if building := phase.late_building:
        return message(
            "Building begins on {date}, and disturbs ground again.",
            date=wording.long_date(building),
        )
    # The schedule of cover knows no phases, so its bare ground may be another's.
    due = graded + timedelta(min(rule.limit, (date.max - graded).days))
    if hard := unpaved_until(analysis, phase, due):
        return message(
            "Some ground is bare until its stone or paving is laid, on {date}.",
            date=wording.long_date(hard),
        )
    if not phase.key and is_covered_on(analysis.plan, due) is False:
        return message(
            "The schedule of cover still has bare ground on {date}.", date=wording.long_date(due)
        )
    return _why_seeding_falls_short(analysis, phase, graded, due)


def _why_seeding_falls_short(analysis: SiteAnalysis, phase: Phase, graded: date, due: date) -> str:
    """Returns how the drawn seeding fails to give lasting cover in time; blank if it does not."""
    plan, staging = analysis.plan, analysis.controls.staging
    [own] = (each for each in staging.phase_grounds if each.phase.key == phase.key)
    soil, drawn = staging.soil_on(own, due), controls_of(plan, Effect.SEEDING)
    seedings = [each for each in seeding_on(plan, soil, drawn) if (each.date_in or due) >= graded]
    late = [each for each in seedings if (each.date_in or due) > due]
    lasting = [e for e in seedings if not (is_temporary(e) or e.date_out or e in late)]
    # Seeding with no date or no material may be only a stopgap for that which comes late.
    dated = [each for each in lasting if each.date_in and each.material]
    if _area_under(soil, late, but=dated).area >= _least_sqft(soil):
        sown = max(each.date_in or due for each in late)
        return message(
            "Some of the drawn seeding is not in until {date}.", date=wording.long_date(sown)
        )
    brief = [each for each in seedings if is_temporary(each) or each.date_out]
    if _area_under(soil, brief, but=lasting + controls_of(plan, Effect.STONE)).area >= _least_sqft(
        soil
    ):
        return message("The seeding that follows final grading is only temporary.")
    since = (each.left_out for each in staging.stages if each.ends > due)
    if sqft := round(max((each & soil).area for each in since)):
        return message("The drawn seeding leaves out {area} of it.", area=wording.sqft(sqft))
    return ""


def _area_under(soil: Geometry, covers: list[Control], but: list[Control]) -> Geometry:
    return (soil & polygon_union(map(covered_area, covers))) - polygon_union(map(covered_area, but))


def _least_sqft(ground: Geometry) -> float:
    """The least that is more than a sliver of some ground."""
    return max(min(MIN_AREA_SQFT, float(ground.area) / 2), 1)


def _on_days_with(
    analysis: SiteAnalysis, ground: Callable[[Stage], Geometry], *, if_unknown: bool = True
) -> Callable[[date], bool]:
    """A test of whether a day's stage has more than a sliver of some of the disturbed ground."""
    if not analysis.disturbance.bare_ground:
        return lambda _: if_unknown
    stages, least = analysis.controls.staging.stages, _least_sqft(analysis.disturbance.bare_ground)
    spans = [(each.starts, each.ends) for each in stages if ground(each).area >= least]
    return lambda day: any(starts <= day < ends for starts, ends in spans)


def _without_new_cover(stage: Stage, job: Phase) -> Geometry:
    """The ground that no step covers, nor any seeding or lining laid since the last earthwork."""
    linings = (each for each in stage.controls if each.effect in LININGS and each.date_in)
    new = (e for e in linings if (e.date_in or date.min) >= job.last_worked(stage.starts))
    return stage.bare - polygon_union(map(covered_area, new))


@needs_schedule("idle_ground")
def check_idle_ground(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that bare ground is never left long with no work on the site (105-7(c)(4)o)."""
    yield _idle_ground(analysis, phases_of(analysis.plan), rules.idle_ground)


def _idle_ground(analysis: SiteAnalysis, phases: list[Phase], rule: Threshold) -> Finding:
    plan = analysis.plan
    job = whole_job(plan)
    if (why := job.undated_message(*OPENING, *COVERING)) or job.opened is None:
        return schedule_incomplete(rule, job, why or no_step(job, message("clearing or grading")))
    is_bare = _on_days_with(analysis, lambda stage: _without_new_cover(stage, job))

    def is_uncovered(day: date) -> bool:
        return is_bare(day) and any(
            each.is_bare_on(day) or each.reopened_on(day) or unpaved_until(analysis, each, day)
            for each in phases
        )

    def is_idle(day: date) -> bool:
        worked = max(job.last_worked(day), job.reopened_on(day) or date.min)
        return is_uncovered(day) and not is_covered_on(plan, day, since=worked)

    pauses = _unworked(job, is_idle)
    idle_days = max((each.days for each in pauses), default=0)
    if too_long := [each for each in pauses if not rule.holds(each.days)]:
        paving = job.steps(*PAVING)
        unpaved_days = _longest_unworked(job, lambda d: not is_during(d, paving) and is_idle(d))
        longest = max(too_long, key=lambda each: each.days)
        found = _idle_too_long(plan, phases, longest, rule, PAVING * rule.holds(unpaved_days))
        return (during if too_long[1:] else dated)(analysis, found, too_long)
    if open_ended := next((phase for phase in phases if phase.stabilized is None), None):
        why = no_step(open_ended, message("stabilization after the last grading"))
        return schedule_incomplete(rule, job, why)
    summary = message("No bare ground is scheduled to lie idle.")
    if idle_days:
        summary = message("Bare ground lies idle for {days} at most.", days=days(idle_days))
    stable = max(filter(None, (phase.stabilized for phase in phases)))
    is_still_bare = is_covered_on(plan, stable + timedelta(rule.limit + 1)) is False
    doubts = [STILL_BARE] * is_still_bare + [LATE_BUILDING] * any(p.late_building for p in phases)
    doubts += unplaced_seeding(analysis)
    is_unlined = _on_days_with(analysis, lambda each: each.bare - (each.lined - each.maybe_bare))
    is_left_out = _on_days_with(analysis, lambda each: each.left_out, if_unknown=False)

    def is_only_claimed(day: date) -> bool:
        return is_idle(day) or (is_uncovered(day) and is_unlined(day))

    unshown = _longest_unworked(job, lambda day: is_only_claimed(day) or is_left_out(day))
    if not rule.holds(_longest_unworked(job, is_only_claimed)):
        doubts.append(COVER_ONLY_CLAIMED)
    elif not rule.holds(unshown) or is_left_out(stable + timedelta(rule.limit + 1)):
        doubts.append(PARTLY_SEEDED)
    doubts += _unsupported_work(plan, is_idle, rule)
    return rule.measure(Status.MET, summary, idle_days).given(doubts)


def _unsupported_work(
    plan: Plan, is_idle: Callable[[date], bool], rule: Threshold
) -> Iterator[Doubt]:
    """The doubts on steps that the plan does not bear out, if ground is idle too long without them.

    A step that opens the ground itself hides nothing: without it, that ground would not be bare.
    """
    job, sure, unsure = whole_job(plan), list[DatedTask](), list[tuple[DatedTask, Doubt]]()
    drawn = {phase_of(limits) for limits in plan.of(FeatureKind.DISTURBANCE)}
    pipes = plan.of(FeatureKind.STORM_PIPE, FeatureKind.CULVERT, FeatureKind.PIPE)
    has_utilities = plan.of(*UTILITY_KINDS) or any(e.only_in or is_relaid(e) for e in pipes)
    for task in job.tasks:
        is_undrawn = drawn and "" not in drawn and phase_key(task.phase) not in {"", *drawn}
        for step in Phase("", (task,)).steps(*SITE_WORK):
            if step.start <= (job.opened or date.max) or not is_idle(step.start - timedelta(1)):
                sure.append(step)
            elif is_undrawn:
                unsure.append((step, UNDRAWN_PHASE))
            elif step.activity == "utilities" and not has_utilities:
                unsure.append((step, UNDRAWN_UTILITIES))
            elif step.activity == "stabilization" and not rule.holds((step.end - step.start).days):
                # Its cover counts from its last day, so only the days before that are surely work.
                unsure.append((step, LONG_STABILIZATION))
                sure.append(replace(step, start=step.end - timedelta(rule.limit)))
            else:
                sure.append(step)
    for span in _unworked(job, is_idle, sure) if unsure else ():
        if not rule.holds(span.days):
            yield from (why for e, why in unsure if e.start < span.ends and span.starts <= e.end)


def _longest_unworked(job: Phase, is_so: Callable[[date], bool]) -> int:
    return max((each.days for each in _unworked(job, is_so)), default=0)


def _unworked(
    job: Phase, is_so: Callable[[date], bool], work: list[DatedTask] | None = None
) -> tuple[Span, ...]:
    """The days of which something is so, with no work anywhere on the site."""
    active = job.steps(*SITE_WORK) if work is None else work
    last = max(job.ends(*OPENING, *COVERING))
    return spans_where(job.opened or last, last, lambda d: not is_during(d, active) and is_so(d))


def _idle_too_long(
    plan: Plan, phases: list[Phase], idle: Span, rule: Threshold, may_count: tuple[str, ...]
) -> Finding:
    first, last = idle.starts, idle.ends - timedelta(1)
    phase = next((each for each in phases if each.is_bare_on(last)), phases[0])
    summary = message(
        "{phase} lies bare for {days}, {span}, with no grading, landscaping or "
        "utility work anywhere on the site.",
        **_span_words(phase, idle),
    )
    doubts = [
        message("'{task}' may count as such work, or as cover.", task=task.title)
        for task in plan.tasks or ()
        if task.activity in ("other", *may_count) or task.activity not in ACTIVITIES
        if (task.start or first) <= last and (task.end or last) >= first
    ]
    if plan.periods and all(is_covered_on(plan, day) is None for day in (first, last)):
        doubts.append(message("The schedule of cover does not name the cover of all ground then."))
    remedy = message(
        "Schedule temporary seed or mulch within {limit} of the stop, or close the gap.",
        limit=rule.amount,
    )
    status = Status.NEEDS_JUDGEMENT if doubts else Status.NOT_MET
    return rule.measure(status, joined([summary, *doubts]), idle.days, remedy=remedy)


def ungraded_cropland(analysis: SiteAnalysis) -> Geometry:
    """Returns the site's cropland that lies outside the disturbed ground."""
    crops = polygons_of(shapely.union_all(_existing_cover(analysis.plan, ["cropland"])))
    ungraded = polygons_of(crops & _undisturbed(analysis))
    return polygons_of(ungraded - polygons_of(analysis.plan.union(*NOT_FARMED)))


def cropland_finding(analysis: SiteAnalysis, rule: Threshold) -> Finding:
    """Returns the finding on the ungraded cropland, or on why there is none to judge."""
    plan, fields = analysis.plan, ungraded_cropland(analysis)
    if fields.area >= MIN_AREA_SQFT:
        if analysis.disturbance.basis is not LimitsBasis.UNKNOWN:
            return _cropland_timing(analysis, fields, rule)
        summary = message("The site has cropland, and what will be graded is not known.")
        remedy = message("Draw the limits of disturbance.")
        return rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    mapped = [*_existing_cover(plan, COVER.choices), plan.union(*NOT_FARMED)]
    unmapped = _undisturbed(analysis) - polygons_of(shapely.union_all(mapped))
    if unmapped.area >= MIN_AREA_SQFT:
        summary = message(
            "The cover of {area} outside the limits is not known, so it may be cropland.",
            area=wording.sqft(unmapped.area),
        )
        remedy = message("Give the site's land cover.")
        return rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    return rule.finding(Status.NOT_APPLICABLE, message("No cropland is left ungraded."))


def _undisturbed(analysis: SiteAnalysis) -> Geometry:
    return polygons_of(analysis.plan.site - analysis.disturbance.bare_ground)


def _existing_cover(plan: Plan, covers: Collection[str]) -> list[Geometry]:
    existing = plan.present(Condition.EXISTING, FeatureKind.COVER)
    return [each.geometry for each in existing if each.detail(COVER) in covers]


def _cropland_timing(analysis: SiteAnalysis, fields: Geometry, rule: Threshold) -> Finding:
    plan = analysis.plan
    job, area = whole_job(plan), wording.sqft_and_acres(fields.area)
    extent = message("{area} of cropland will not be graded.", area=area)
    if why := schedule_problem(plan) or job.undated_message("permit", "cropland"):
        return schedule_incomplete(rule, job, joined([extent, why]))
    stated, (drawn, left) = job.ends("cropland"), _cropland_seedings(plan, fields)
    seeded = max([*stated, *drawn]) if stated or left.area < MIN_AREA_SQFT else None
    # No ground may be opened before the permit, so it is issued by then at the latest.
    latest = job.opened
    issued = max((min(end, latest or end) for end in job.ends("permit")), default=None)
    status, day_count = Status.NEEDS_JUDGEMENT, None
    remedy = message("Schedule its stabilization within {limit} of the permit.", limit=rule.amount)
    if seeded is None:
        timing = message("The schedule does not say when it is stabilized.")
    elif issued:
        day_count = max((seeded - issued).days, 0)
        status = Status.MET if rule.holds(day_count) else Status.NOT_MET
        timing = message(
            "It is stabilized by {date}, {days} after the permit is expected.",
            date=wording.long_date(seeded),
            days=days(day_count),
        )
    elif latest and not rule.holds((seeded - latest).days):
        status, day_count = Status.NOT_MET, (seeded - latest).days
        timing = message(
            "It is stabilized by {date}, {days} after the work begins, and so after the permit.",
            date=wording.long_date(seeded),
            days=days(day_count),
        )
    else:
        timing = message(
            "It is stabilized by {date}, which is too late for a permit issued before {earliest}.",
            date=wording.long_date(seeded),
            earliest=(
                wording.long_date(seeded - timedelta(min(rule.limit, (seeded - date.min).days)))
            ),
        )
        remedy = message("Add the permit's expected date to the schedule.")
    needed = None if status is Status.MET else remedy
    finding = rule.measure(status, joined([extent, timing]), day_count, remedy=needed, where=fields)
    if status is Status.NOT_MET and seeded and (begun := issued or latest):
        finding = during(analysis, finding, [_overdue(begun, seeded, rule)])
    soil = inside_edge(fields)
    seedings = seeding_on(plan, soil, controls_of(plan, Effect.SEEDING))
    is_partial = bool(seedings and uncovered(soil, controls_of(plan, Effect.SEEDING, *LININGS)))
    earliest = max(job.starts("permit"), default=None)
    may_be_late = bool(seeded and earliest and not rule.holds((seeded - earliest).days))
    doubts = [PARTLY_SEEDED] * is_partial + [LONG_PERMIT] * may_be_late
    return finding.given([*doubts, *unread_dates(seedings)])


def _cropland_seedings(plan: Plan, fields: Geometry) -> tuple[list[date], Geometry]:
    """The days on which drawn seeding first covers a part of the fields, and what it leaves."""
    dated = [(e.date_in, e.geometry) for e in controls_of(plan, Effect.SEEDING) if e.date_in]
    seeded_on, left, counted_sqft = [], fields, fields.area
    for day, shape in sorted(dated, key=lambda each: each[0]):
        left = polygons_of(left - polygons_of(shape))
        if counted_sqft - left.area >= MIN_AREA_SQFT or left.area < MIN_AREA_SQFT <= counted_sqft:
            seeded_on.append(day)
            counted_sqft = left.area
    return seeded_on, left
