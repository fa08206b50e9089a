"""The deadlines for covering bare soil during construction: 105-7(c)(4)d, n and o.

`core/checks/stabilization.py` tests the schedule against the same rules. Here they are dated from
what was logged.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby

from .. import wording
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.staging.construction_schedule import (
    COVERING,
    EARTHWORK,
    DatedTask,
    Phase,
    is_during,
    longest_run,
    phases_of,
)
from ..analysis.staging.seeding import MIN_AREA_SQFT
from ..checks.schedule import days, is_covered_on, phase_subject
from ..checks.stabilization import SITE_WORK, cropland_finding, ungraded_cropland
from ..checks.stockpiles import pile_subject
from ..model.columns import DATE_IN, DATE_OUT
from ..model.dates import DAY
from ..model.findings import Status
from ..model.log import BmpCondition, EntryKind, each_day
from ..model.paperwork import ACTIVITIES
from ..model.plan import Feature
from ..model.roles import FeatureKind
from ..model.rules import Threshold
from ..text import joined, message
from .duties import LATE, DateSource, Duty, DutyStatus, days_allowed, duty_status, unchecked_duty
from .record import NO_PERMIT_DATE, ConstructionRecord, SourcedDate, shows_removal


def stabilization_duties(record: ConstructionRecord, analysis: SiteAnalysis) -> Iterator[Duty]:
    """Yields each deadline for covering bare soil: piles, final grade, cropland and idle ground."""
    yield from _idle_piles(record)
    yield from _final_covers(record)
    yield from _cropland_cover(record, analysis)
    yield from _idle_ground(record)


def _idle_piles(record: ConstructionRecord) -> Iterator[Duty]:
    for pile in record.plan.of(FeatureKind.STOCKPILE):
        title = message("Stabilize {pile}", pile=wording.uncapitalized(pile_subject(pile)))
        for number, duty in enumerate(_idle_pile(record, pile), 1):
            yield replace(duty, about=f"{pile.id}/{number}", title=title)


def _idle_pile(record: ConstructionRecord, pile: Feature) -> Iterator[Duty]:
    rule = record.rules.idle_pile
    sightings = [
        (entry, observation.state)
        for entry in record.entries
        for observation in entry.observations
        if observation.uid == pile.id and observation.state is not BmpCondition.NOT_INSTALLED
    ]
    work = [entry for entry, _ in sightings if entry.kind is EntryKind.WORK]
    worked = [DatedTask("", entry.day, entry.until or entry.day) for entry in work]
    covered = [
        entry.day
        for entry, state in sightings
        if entry.kind is EntryKind.STABILIZED
        and state is not BmpCondition.NEEDS_REPAIR
        and not any(w.day == entry.day and w.at and entry.at and w.at > entry.at for w in work)
    ]
    gone = [entry.day for entry, state in sightings if shows_removal(entry, state)]
    # The days between two days of work are the idle ones, so work may go on the day after the last.
    allowed = days_allowed(rule) + DAY
    stops = [SourcedDate(s.end, DateSource.LOG) for s in _last_before_each_stop(worked, allowed)]
    first_seen = next((e.day for e, _ in sightings if e.day not in covered + gone), None)
    begun = SourcedDate(first_seen, DateSource.LOG) if first_seen else None
    if not worked and (placed := pile.detail(DATE_IN)) and placed <= (first_seen or placed):
        begun = SourcedDate(placed, DateSource.SCHEDULE)
    if begun and all(step.start > begun.day + allowed for step in worked):
        stops.insert(0, begun)
    if not stops:
        why = message("Nothing says when it was begun or last worked.")
        yield unchecked_duty(rule, why, done=min(covered + gone, default=None))
    for stop in stops:
        ends = [day for day in covered + gone if day >= stop.day or not worked]
        resumed = [step.start for step in worked if step.start > stop.day]
        done = min(ends + resumed, default=None)
        is_moved = done in gone + resumed
        basis = message("It is last known to be worked on {when}.", when=stop.phrase)
        if stop is begun:
            basis = message("It is first known to be there on {when}.", when=stop.phrase)
        due = done if is_moved and done == stop.day + allowed else None
        planned = pile.detail(DATE_OUT)
        duty = _deadline(record, rule, stop, basis, done=done, planned=planned, due=due)
        last_idle = done - DAY if done and is_moved else done or record.as_of
        if duty.status in LATE and stop is begun and _may_be_worked(record, stop.day, last_idle):
            doubt = message("It may have been worked since, while other earth was moved.")
            duty = duty.left_unchecked(doubt)
        yield duty


def _may_be_worked(record: ConstructionRecord, placed: date, last: date) -> bool:
    """A pile is idle at least while no earth is moved on the site."""
    moving = record.logged.steps(*EARTHWORK) or record.scheduled.steps(*EARTHWORK)
    idle = longest_run(placed + DAY, last, lambda day: not is_during(day, moving))
    return record.rules.idle_pile.holds(len(idle))


def _idle_ground(record: ConstructionRecord) -> Iterator[Duty]:
    rule, is_logged = record.rules.idle_ground, record.logged.opened is not None
    tasks = record.logged.tasks if is_logged else record.scheduled.tasks + record.logged.tasks
    job, phases = Phase("", tasks), phases_of(replace(record.plan, tasks=tasks))
    if job.opened is None:
        yield unchecked_duty(rule, message("Neither the log nor the schedule dates any earthwork."))
        return
    active = {day for step in job.steps(*SITE_WORK) for day in each_day(step.start, step.end)}

    def is_idle(day: date) -> bool:
        return (
            day not in active
            and any(phase.is_bare_on(day) for phase in phases)
            and (is_logged or not is_covered_on(record.plan, day))
        )

    last = min(record.as_of, record.listed_until) if is_logged else record.listed_until
    origin = DateSource.LOG if is_logged else DateSource.SCHEDULE
    for is_idle_run, run in groupby(each_day(job.opened + DAY, last), is_idle):
        if is_idle_run:
            idle_days = list(run)
            stop = SourcedDate(idle_days[0] - DAY, origin)
            resumed = min((day for day in active if day > stop.day), default=None)
            ended = idle_days[-1] + DAY if idle_days[-1] < last else None
            yield from _idle_period(record, stop, ended, resumed)


def _idle_period(
    record: ConstructionRecord, stop: SourcedDate, ended: date | None, resumed: date | None
) -> Iterator[Duty]:
    """`ended` is the day of cover or of more work, and None while the ground still lies idle."""
    rule, rain = record.rules.idle_ground, record.rain
    readings = rain.readings if rain else ()
    lost = {r.last for r in readings if record.rules.lost_day.holds(r.inches)}
    due = stop.day + days_allowed(rule)
    for day in sorted(lost):
        # A lost day just after the last day allowed also puts the deadline back.
        if stop.day < day <= min(due + DAY, record.as_of):
            due += DAY
    if ended and ended == resumed and ended <= due + DAY:
        return
    basis = [message("No grading, landscaping or utility work follows {when}.", when=stop.phrase)]
    if added := (due - stop.day - days_allowed(rule)).days:
        basis.append(message("Lost to precipitation, and not counted: {days}.", days=days(added)))
    counted_to = min(due, record.as_of, ended or due)
    if stop.day < counted_to and (rain is None or rain.gaps(stop.day + DAY, counted_to)):
        basis.append(message("Days with no record of rain are counted as fit for work."))
    done = ended
    if stop.origin is not DateSource.LOG:
        covered = _logged_end(record, "", stop.day, *COVERING)
        done = covered if covered and covered <= (resumed or covered) else None
    if ended and ended == resumed:
        basis.append(message("Work goes on from {day}.", day=ended))
    planned = None if ended == resumed else ended
    duty = _deadline(record, rule, stop, joined(basis), done=done, planned=planned, due=due)
    yield replace(duty, about=stop.day.isoformat(), title=message("Stabilize idle ground"))


def _final_covers(record: ConstructionRecord) -> Iterator[Duty]:
    rule, duties = record.rules.final_cover, []
    logged = _by_phase(record.logged, "final_grading")
    planned = {} if "" in logged else _by_phase(record.scheduled, "final_grading")
    for key, steps in (planned | logged).items():
        origin = DateSource.LOG if key in logged else DateSource.SCHEDULE
        for number, step in enumerate(_last_before_each_stop(steps, days_allowed(rule)), 1):
            graded, phase = SourcedDate(step.end, origin), Phase(key, ())
            # Work that the schedule dates may have been finished sooner.
            since = step.end if origin is DateSource.LOG else step.start
            # Grading of the whole site is covered only once each of its phases is.
            keys = [key] if key else record.phase_keys
            ends = [_logged_end(record, each, since, "stabilization") for each in keys]
            duty = _deadline(
                record,
                rule,
                graded,
                message("Final grading ends on {when}.", when=graded.phrase),
                done=max(filter(None, ends)) if all(ends) else None,
                planned=_first_end(record.scheduled, key, since, "stabilization"),
            )
            is_partly_done = any(end and duty.due and end <= duty.due for end in ends)
            if duty.status is DutyStatus.OVERDUE and is_partly_done:
                doubt = message("Only some phases are stabilized, and the grading names none.")
                duty = duty.left_unchecked(doubt)
            about = f"{phase.about or 'site'}/{number}"
            duties.append(replace(duty, about=about, title=phase_subject(rule, phase)))
    why = message("Neither the log nor the schedule dates the final grading.")
    yield from duties or [unchecked_duty(rule, why)]


def _cropland_cover(record: ConstructionRecord, analysis: SiteAnalysis) -> Iterator[Duty]:
    rule, issued = record.rules.cropland_cover, record.issued
    done = _logged_end(record, "", date.min, "cropland")
    is_named = done or any(task.activity == "cropland" for task in record.scheduled.tasks)
    is_drawn = not analysis.disturbance.bare_ground.is_empty
    if not (is_named or (is_drawn and ungraded_cropland(analysis).area >= MIN_AREA_SQFT)):
        if (finding := cropland_finding(analysis, rule)).status is not Status.NOT_APPLICABLE:
            yield unchecked_duty(rule, finding.summary)
    elif issued is None:
        yield unchecked_duty(rule, NO_PERMIT_DATE, done=done)
    else:
        planned = max((step.end for step in record.scheduled.steps("cropland")), default=None)
        basis = message("The permit is issued on {when}.", when=issued.phrase)
        duty = _deadline(record, rule, issued, basis, done=done, planned=planned)
        yield replace(duty, title=ACTIVITIES["cropland"])


def _by_phase(job: Phase, activity: str) -> dict[str, list[DatedTask]]:
    keys = dict.fromkeys(task.phase for task in job.tasks)
    own = {key: Phase(key, tuple(t for t in job.tasks if t.phase == key)) for key in keys}
    return {key: steps for key, phase in own.items() if (steps := phase.steps(activity))}


def _deadline(
    record: ConstructionRecord,
    rule: Threshold,
    since: SourcedDate,
    basis: str,
    *,
    done: date | None,
    planned: date | None,
    due: date | None = None,
) -> Duty:
    """The schedule can start the count of days, but only the log shows that a deadline was kept."""
    due = due or since.day + days_allowed(rule)
    status = duty_status(since.day, due, done, record.as_of)
    duty = Duty(rule, status, since.origin, basis, since.day, due, done)
    if planned and not done and since.origin is DateSource.SCHEDULE:
        scheduled = message("The schedule has it done on {day}.", day=planned)
        duty = replace(duty, basis=joined([basis, scheduled]))
        if status is DutyStatus.OVERDUE and planned <= due:
            return duty.left_unchecked(message("The log does not show it."))
    return duty


def _last_before_each_stop(steps: list[DatedTask], allowed: timedelta) -> list[DatedTask]:
    """Work that goes on again at most `allowed` after its last day has not stopped."""
    ends = {step.end: step for step in sorted(steps, key=lambda step: step.end)}
    return [
        step
        for end, step in ends.items()
        if not any(other.start <= end + allowed and other.end > end for other in steps)
    ]


def _first_end(job: Phase, key: str, since: date, *activities: str) -> date | None:
    """Of a phase's own tasks, and those that serve all. A blank key stands for the whole job."""
    phase = Phase(key, tuple(task for task in job.tasks if not key or task.phase in (key, "")))
    return min((step.end for step in phase.steps(*activities) if step.end >= since), default=None)


def _logged_end(record: ConstructionRecord, key: str, since: date, *activities: str) -> date | None:
    """Work that is logged as going on past the day is not yet done."""
    end = _first_end(record.logged, key, since, *activities)
    return end if end and end <= record.as_of else None
