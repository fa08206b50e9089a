"""Controls go in before ground is disturbed, and out once it is stable: 105-7(b)(2), (c)(4)p.

Here too is what every check of dates needs of the two schedules: of construction, and of cover.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date
from functools import wraps
from typing import Any

from .. import wording
from ..analysis.controls.control import Control, controls_of, drawn_shapes
from ..analysis.earthwork import regraded_cy
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.soil_loss.cover_schedule import area_key
from ..analysis.staging.construction_schedule import (
    OPENING,
    PERIMETER_FT,
    Phase,
    may_go_in_later,
    phase_of,
    phases_of,
    phases_served,
    schedule_problem,
    stockpile_dates,
    whole_job,
)
from ..analysis.staging.seeding import MIN_AREA_SQFT, earliest_established, is_seeded
from ..analysis.staging.stages import BAD_DATE, BARE_COVERS, SCHEDULE_GAPS, WHICH_INSTALLATION
from ..model.activity_names import DIGGING, OTHER, read_activity
from ..model.columns import DATE_IN, DATE_OUT, Column
from ..model.control_types import OTHER_CONTROL, PROTECTED_WITHIN_FT, TRAPS, Effect, Lifetime
from ..model.evidence import Doubt
from ..model.findings import Finding, Status
from ..model.geometry import EMPTY
from ..model.grounds import Condition
from ..model.paperwork import COVER, END
from ..model.plan import Plan
from ..model.roles import FeatureKind
from ..model.rules import Clause, Rules
from ..model.spans import Span
from ..text import joined, message
from .check import Check
from .timing import during

SHEET_FLOW_FILTERS = (Effect.BARRIER, Effect.FILTER_STRIP)
# This project's own figures. A control this near another of its type stands in its place.
SAME_PLACE_FT = 10
# Final grading moves no earth below this depth, give or take this volume.
FINISH_DEPTH_FT, FINISH_SLACK_CY = 1, 10
# Soil loss is in doubt only if more days than these may be missing from it.
UNSEEN_WORK_DAYS = 14

UNKNOWN_LIMITS = Doubt(
    message("the ground that the seeding has to cover is not known"),
    message("Draw the limits of disturbance."),
)
UNSCHEDULED_GRADING = Doubt(
    message("the surfaces show cut or fill that no step of the schedule makes"),
    message("Add the clearing and the rough grading to the schedule."),
)
BARE_SOONER = Doubt.to_judge(
    message("the schedule of cover has bare ground before the controls are in"),
    message("Make the two schedules agree."),
)


def check_schedule_given(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Reports the time limits of 105-7 as not checked, for loose layers with no schedule.

    There is a finding for each clause that no other one names.
    """
    if analysis.plan.tasks is not None:
        return
    piles = [rules.idle_pile] if analysis.plan.of(FeatureKind.STOCKPILE) else []
    summary = message("There is no construction schedule.")
    remedy = message(
        "Give the schedule ({CONSTRUCTION}), or a date from which to assume one ({START_DATE})."
    )
    missing = Doubt(message("there is no construction schedule"), remedy)
    for rule in (rules.exposure, *piles, rules.final_cover, rules.idle_ground):
        yield replace(rule.finding(Status.NOT_CHECKED, summary, remedy=remedy), doubt=missing)


def needs_plan_file(check: Check) -> Check:
    """Marks a check that is left out for loose layers, on which `check_schedule_given` reports."""

    @wraps(check)
    def checked(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
        if analysis.plan.tasks is not None:
            yield from check(analysis, rules)

    return checked


def needs_schedule(rule_key: str) -> Callable[[Check], Check]:
    """Marks a check that counts days. Its rule is not checked if the schedule cannot be used."""

    def marked(check: Check) -> Check:
        @needs_plan_file
        @wraps(check)
        def checked(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
            if why := schedule_problem(analysis.plan):
                yield schedule_incomplete(rules.clauses[rule_key], whole_job(analysis.plan), why)
            else:
                yield from check(analysis, rules)

        return checked

    return marked


def days(count: int) -> str:
    """Returns a number of days in words, as in "14 days"."""
    return wording.counted(count, message("day"), message("days"))


def phase_subject(rule: Clause, phase: Phase) -> str:
    """Returns the subject of a rule's finding: its title, with the phase if that has a name."""
    return wording.with_remark(rule.title, phase.name) if phase.key else rule.title


def schedule_incomplete(rule: Clause, phase: Phase, why: str, remedy: str = "") -> Finding:
    """Returns the finding on a phase whose schedule lacks what a rule needs."""
    found = _on_phase(rule, phase, Status.NOT_CHECKED, why, remedy or SCHEDULE_GAPS.remedy, [])
    return replace(found, doubt=SCHEDULE_GAPS)


def no_step(phase: Phase, what: str) -> str:
    """Returns the sentence that says what a phase's schedule lacks."""
    return message("The schedule has no {what} for {phase}.", what=what, phase=phase.name)


def serving(plan: Plan, phase: Phase, controls: Iterable[Control]) -> list[Control]:
    """Returns those of the controls that serve a phase."""
    phases = phases_of(plan)
    return [each for each in controls if phase in phases_served(plan, each.feature, phases)]


def unread_dates(controls: Iterable[Control]) -> list[Doubt]:
    """Returns a doubt if one of the controls has a date that could not be read."""
    return [BAD_DATE] * any(each.feature.has_unread_date for each in controls)


def earlier_work_doubts(
    analysis: SiteAnalysis, day: date | None, spared_days: int = 0
) -> list[Doubt]:
    """Returns why ground may be opened before a day, by work that the stages do not hold.

    Other work counts if its words do not rule that out, and over `spared_days` of it come first.
    """
    if day is None:
        return []
    job, doubts = whole_job(analysis.plan), []
    grid = None if any(task.activity in DIGGING for task in job.tasks) else analysis.cut_fill
    if grid and regraded_cy(grid, FINISH_DEPTH_FT, EMPTY) > FINISH_SLACK_CY:
        doubts.append(UNSCHEDULED_GRADING)
    for task in job.tasks:
        if task.activity == OTHER and task.start:
            reading = read_activity(task.description)
            may_dig = not reading.is_clear or any(each in OPENING for each in reading.activities)
            days_before = min((day - task.start).days, ((task.end or day) - task.start).days + 1)
            if may_dig and days_before > spared_days:
                cause = message("'{step}' comes first, and may disturb ground", step=task.title)
                remedy = message("If it does, give it the activity of clearing or grading.")
                doubts.append(Doubt.to_judge(cause, remedy))
    return doubts


def unplaced_seeding(analysis: SiteAnalysis) -> list[Doubt]:
    """Returns a doubt if seeding is drawn, and there is no disturbed ground to hold it against."""
    is_drawn = bool(controls_of(analysis.plan, Effect.SEEDING))
    return [UNKNOWN_LIMITS] * (is_drawn and not analysis.disturbance.bare_ground)


def unpaved_until(analysis: SiteAnalysis, phase: Phase, day: date) -> date | None:
    """Returns when the ground to be paved is covered, if it is still bare on a stabilized day."""
    for own in analysis.controls.staging.phase_grounds:
        if own.phase.key == phase.key and own.unpaved_on(day):
            days = sorted({own.paved, *own.phase.ends("stone_base")})
            return next(each for each in days if each > day and not own.unpaved_on(each))
    return None


def is_covered_on(plan: Plan, day: date, since: date = date.min) -> bool | None:
    """Returns whether the schedule of cover has every area covered on a day.

    It is None where the schedule does not say, as with a bare C factor. A cover that was laid
    before `since`, when earth was last moved, is gone.
    """
    latest = {area_key(period.area): "" for period in plan.periods} | {"": ""}
    begun = [(period.start, period) for period in plan.periods if period.start]
    for start, period in sorted(begun, key=lambda each: each[0]):
        if start <= day:
            cover = COVER.read(period.cover) or ""
            is_gone = start < since and cover in COVER.choices
            latest[area_key(period.area)] = "bare" if is_gone else cover
    if any(cover in BARE_COVERS for cover in latest.values()):
        return False
    return True if all(cover in COVER.choices for cover in latest.values()) else None


def cover_established_on(plan: Plan) -> date | None:
    """Returns the day on which the schedule of cover has all ground stable, if it has one."""
    ends = (row.start for row in plan.periods if row.start and COVER.read(row.cover) == END)
    return max(ends, default=None)


@needs_schedule("controls_first")
def check_controls_first(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that each phase's controls are in before its ground is disturbed (105-7(b)(2))."""
    plan, rule = analysis.plan, rules.controls_first
    first = [control for control in controls_of(plan) if _goes_in_first(plan, control)]
    needed = [new for new in first if not any(_takes_over(new, old, new) for old in first)]
    for phase in phases_of(plan):
        if (why := phase.undated_message(*OPENING)) or phase.opened is None:
            why = why or no_step(phase, message("clearing or grading"))
            yield schedule_incomplete(rule, phase, why)
        else:
            controls = serving(plan, phase, needed)
            piles = stockpile_dates(plan, phase) if phase.opened == whole_job(plan).opened else []
            yield _installation(analysis, phase, min([phase.opened, *piles]), controls, rule)


def _installation(
    analysis: SiteAnalysis, phase: Phase, opened: date, controls: list[Control], rule: Clause
) -> Finding:
    plan = analysis.plan
    undated = [control for control in controls if not control.date_in]
    late = [control for control in controls if (control.date_in or opened) > opened]
    step = min(phase.steps("controls"), key=lambda step: step.end, default=None)
    # Where every control has its own date, the schedule's row may run on for later ones.
    due = (step.end if undated or not controls else step.start) if step else None
    name = wording.capitalized(phase.name)
    begins = message(
        "{phase} is first disturbed on {date}.", phase=name, date=wording.long_date(opened)
    )
    status = Status.NOT_MET
    remedy = message("Install the controls first, or give each its own phase.")
    if late:
        verdict = message("These go in later: {controls}.", controls=_with_dates(late, DATE_IN))
        if all(_is_inner(plan, each) or _may_serve_another_phase(phase, each) for each in late):
            status = Status.NEEDS_JUDGEMENT
    elif step and due and due > opened:
        verdict = message("The controls are not in until {date}.", date=wording.long_date(step.end))
    elif step or (controls and not undated):
        status, verdict = Status.MET, message("The controls that must come first are in by then.")
    else:
        why = no_step(phase, message("dates for installing the controls"))
        remedy = message("Add a step that installs the controls, or give each its date_in.")
        return schedule_incomplete(rule, phase, why, remedy)
    finding = _on_phase(rule, phase, status, joined([begins, verdict]), remedy, late)
    may_wait = any(may_go_in_later(plan, phase, each.feature) for each in undated)
    ready = max(filter(None, [due, *(each.date_in for each in controls)]), default=opened)
    if status is not Status.MET:
        tag = next((each.tag for each in (*late, *undated)), "")
        finding = during(analysis, replace(finding, control=tag), [Span(opened, ready)])
    bare = (row.start for row in plan.periods if COVER.read(row.cover) in BARE_COVERS)
    # The schedule of cover knows no phases, so its first day is the first phase's.
    is_sooner = phase.opened == whole_job(plan).opened and any(d and d < ready for d in bare)
    doubts = [*unread_dates(undated), *[BARE_SOONER] * is_sooner, *[WHICH_INSTALLATION] * may_wait]
    if phase.opened == whole_job(plan).opened:
        doubts += earlier_work_doubts(analysis, ready)
    return finding.given(doubts)


@needs_schedule("controls_removed")
def check_controls_removed(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks that temporary controls are removed, once the ground is stable (105-7(c)(4)p)."""
    plan, rule = analysis.plan, rules.controls_removed
    temporary = [control for control in controls_of(plan) if not control.type.is_permanent]
    temporary = [e for e in temporary if not any(_takes_over(new, e, e) for new in temporary)]
    for phase in phases_of(plan):
        if (why := phase.undated_message("stabilization", "removal")) or phase.stabilized is None:
            why = why or no_step(phase, message("stabilization after the last grading"))
            yield schedule_incomplete(rule, phase, why)
        else:
            controls = serving(plan, phase, temporary)
            finding = _removal(analysis, phase, phase.stabilized, controls, rule)
            undated = (each for each in controls if not each.date_out)
            yield finding.given([*unread_dates(undated), *unplaced_seeding(analysis)])


def _removal(
    analysis: SiteAnalysis, phase: Phase, stable: date, controls: list[Control], rule: Clause
) -> Finding:
    staying = [each for each in controls if each.type.lifetime is not Lifetime.ONE_OPERATION]
    at_fault = [each for each in staying if each.date_out and each.date_out < stable]
    starts, last = phase.starts("removal"), max(phase.ends("removal"), default=date.min)
    left_in = [e for e in controls if not e.date_out and (e.date_in or date.min) >= last]
    first = min([*starts, *(each.date_out for each in staying if each.date_out)], default=None)
    status, remedy = Status.NOT_MET, message("Keep the controls until the ground is stable.")
    verdict: str
    if at_fault:
        tags = _with_dates(at_fault, DATE_OUT)
        verdict = message("These come out sooner: {controls}.", controls=tags)
        if all(c.type is OTHER_CONTROL or _may_serve_another_phase(phase, c) for c in at_fault):
            status = Status.NEEDS_JUDGEMENT
    elif starts and min(starts) < stable:
        verdict = message(
            "Removal of the controls begins sooner, on {date}.", date=wording.long_date(min(starts))
        )
        # An earlier row may be for a tracking pad, or for another phase.
        status = Status.NOT_MET if max(starts) < stable else Status.NEEDS_JUDGEMENT
    elif not (whole_job(analysis.plan).steps("removal") or _is_any_dated_out(analysis.plan)):
        remedy = message("Add a step that removes the controls, or give each its date_out.")
        why = no_step(phase, message("removal of controls"))
        return schedule_incomplete(rule, phase, why, remedy)
    elif left_in:
        at_fault, remedy = left_in, message("Add their removal to the schedule.")
        verdict = message("These are never removed: {controls}.", controls=_tags(left_in))
        if all(control.type is OTHER_CONTROL for control in left_in):
            status = Status.NEEDS_JUDGEMENT
    elif not (controls or starts):
        return schedule_incomplete(rule, phase, no_step(phase, message("removal of controls")))
    elif doubt := _maybe_too_soon(analysis, phase, stable, first, controls):
        status, verdict = Status.NEEDS_JUDGEMENT, doubt
    else:
        status, verdict = Status.MET, message("The sediment controls are removed no sooner.")
    name = wording.capitalized(phase.name)
    ends = message("{phase} is stabilized on {date}.", phase=name, date=wording.long_date(stable))
    finding = _on_phase(rule, phase, status, joined([ends, verdict]), remedy, at_fault)
    if not (first and first < stable):
        return finding
    tag = next((each.tag for each in (*at_fault, *(e for e in staying if not e.date_out))), "")
    return during(analysis, replace(finding, control=tag), [Span(first, stable)])


def _on_phase(
    rule: Clause, phase: Phase, status: Status, summary: str, remedy: str, at_fault: list[Control]
) -> Finding:
    names: dict[str, Any] = {"about": phase.about, "subject": phase_subject(rule, phase)}
    needed = None if status is Status.MET else remedy
    return rule.finding(status, summary, remedy=needed, where=drawn_shapes(at_fault), **names)


def _maybe_too_soon(
    analysis: SiteAnalysis, phase: Phase, stable: date, first: date | None, controls: list[Control]
) -> str:
    """Returns why the ground may not be stable when the controls come out; blank if it is."""
    plan = analysis.plan
    if first and not phase.key and (grown := cover_established_on(plan)) and first < grown:
        return message(
            "Removal begins on {date}, but the schedule of cover shows the ground stable only "
            "on {grown}.",
            date=wording.long_date(first),
            grown=wording.long_date(grown),
        )
    if first and (why := _why_not_grown(analysis, phase, stable, first)):
        return why
    if shared := _shared_traps(plan, phase, stable, controls):
        return message("These may serve it too, and come out sooner: {tags}.", tags=_tags(shared))
    if first and (hard := unpaved_until(analysis, phase, first)):
        return message(
            "Some ground is bare until its stone or paving is laid, on {date}.",
            date=wording.long_date(hard),
        )
    opened = (phase.late_building, *stockpile_dates(plan, phase))
    if later := [day for day in opened if day and day > stable]:
        return message(
            "Building or a pile disturbs ground again on {date}.",
            date=wording.long_date(min(later)),
        )
    piled = analysis.controls.staging.piles_open_until(phase)
    if _last_removal(phase, controls) < piled:
        return message(
            "A stockpile outlasts the controls, until {date}.", date=wording.long_date(piled)
        )
    return ""


def _last_removal(phase: Phase, controls: list[Control]) -> date:
    by_step = max(phase.starts("removal"), default=date.max)
    return max((each.date_out or by_step for each in controls), default=by_step)


def _why_not_grown(analysis: SiteAnalysis, phase: Phase, stable: date, removed: date) -> str:
    """Returns why the seed or sod may not hold the soil by a day; blank if it does."""
    plan, staging = analysis.plan, analysis.controls.staging
    covered, left_out = stable, False
    for own in (each for each in staging.phase_grounds if each.phase.key == phase.key):
        for stage in (each for each in staging.stages if each.ends > stable):
            if (
                stage.unseeded
                and (stage.unseeded & staging.soil_on(own, stable)).area >= MIN_AREA_SQFT
            ):
                covered = stage.ends
            left_out |= stage.ends > removed and (stage.left_out & own.ground).area >= 1
    if removed < covered:
        return message(
            "Removal begins on {date}, but some of the drawn seeding is not in until {sown}.",
            date=wording.long_date(removed),
            sown=wording.long_date(covered),
        )
    if left_out:
        return message(
            "Removal begins on {date}, but the drawn seeding leaves some ground bare.",
            date=wording.long_date(removed),
        )
    if removed < earliest_established(covered) and is_seeded(plan, phase):
        return message(
            "Removal begins on {date}, before new seed has grown.", date=wording.long_date(removed)
        )
    return ""


def _shared_traps(plan: Plan, phase: Phase, stable: date, controls: list[Control]) -> list[Control]:
    """The traps of other phases that come out while this one may need them."""
    phases, own_tags, found = phases_of(plan), [each.tag for each in controls], []
    has_own_trap_or_barrier = any(each.effect in (*TRAPS, Effect.BARRIER) for each in controls)
    for trap in controls_of(plan, *TRAPS):
        if trap.tag not in own_tags and not (has_own_trap_or_barrier and phase_of(trap.feature)):
            served = phases_served(plan, trap.feature, phases)
            starts = (day for each in served for day in each.starts("removal"))
            removed = trap.date_out or max(starts, default=date.max)
            if (phase.opened or date.max) < removed < earliest_established(stable):
                found.append(trap)
    return found


def _goes_in_first(plan: Plan, control: Control) -> bool:
    """Ditch checks, and the protection of a new inlet, wait for what they stand in."""
    if control.effect is not Effect.INLET_PROTECTION:
        return control.type.goes_in_first
    inlets = plan.present(Condition.EXISTING, FeatureKind.INLET, FeatureKind.CULVERT)
    return any(each.geometry.dwithin(control.geometry, PROTECTED_WITHIN_FT) for each in inlets)


def _is_any_dated_out(plan: Plan) -> bool:
    return any(each.date_out for each in controls_of(plan))


def _takes_over(new: Control, old: Control, spared: Control) -> bool:
    """Whether one follows another of its type with no gap, all along the `spared` of the two."""
    if not (new.type is old.type and new.date_in and old.date_out):
        return False
    is_next = (old.date_in or date.min) < new.date_in <= old.date_out < (new.date_out or date.max)
    other = old if spared is new else new
    return is_next and bool(other.geometry.buffer(SAME_PLACE_FT).covers(spared.geometry))


def _may_serve_another_phase(phase: Phase, control: Control) -> bool:
    return bool(phase.key) and phase_of(control.feature) != phase.key


def _is_inner(plan: Plan, control: Control) -> bool:
    """A barrier that is mostly off the perimeter may be for a slope that is yet to be built."""
    inner = plan.union(FeatureKind.DISTURBANCE).buffer(-PERIMETER_FT)
    shape = control.feature.geometry
    return control.effect in SHEET_FLOW_FILTERS and bool((shape & inner).length > shape.length / 2)


def _tags(controls: list[Control]) -> str:
    return wording.listed(control.tag for control in controls)


def _with_dates(controls: list[Control], column: Column) -> str:
    days = ((each.tag, wording.long_date(each.feature.detail(column))) for each in controls)
    return wording.listed(wording.with_remark(tag, day) for tag, day in days)
