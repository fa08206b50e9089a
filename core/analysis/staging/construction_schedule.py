"""The construction schedule, phase by phase: when ground is opened, worked and covered."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

from ... import wording
from ...model.columns import DATE_IN, PHASE
from ...model.control_types import CONTROL_TYPES
from ...model.dates import YEARS
from ...model.paperwork import Task
from ...model.plan import Feature, Plan
from ...model.roles import FeatureKind
from ...text import message

MAX_JOB_YEARS = 20
EARTHWORK = ("clearing", "rough_grading", "utilities", "final_grading")
BUILDING = ("building", "stone_base", "paving")
OPENING = (*EARTHWORK, *BUILDING)
COVERING = ("temporary_cover", "stabilization")
# A control this near a phase's limits is on its perimeter.
PERIMETER_FT = 25


@dataclass(frozen=True)
class DatedTask:
    """A task whose dates can be used. Both days belong to it."""

    activity: str
    start: date
    end: date


@dataclass(frozen=True)
class Phase:
    """A part of the job that is opened and stabilized by itself, with its tasks."""

    key: str
    """Empty where the job is all one."""
    tasks: tuple[Task, ...]
    """Its own, and those that name no phase."""

    @property
    def about(self) -> str:
        """What tells its findings' keys from another phase's. It is empty for the whole job."""
        return self.key and f"phase {self.key}"

    @property
    def name(self) -> str:
        """What a sentence calls it."""
        return message("phase {name}", name=self.key.upper()) if self.key else message("the site")

    def steps(self, *activities: str) -> list[DatedTask]:
        """Returns its tasks of those activities that have both dates, in the right order."""
        return [
            DatedTask(task.activity, task.start, task.end)
            for task in self.tasks
            if task.activity in activities and task.start and task.end and task.start <= task.end
        ]

    def starts(self, *activities: str) -> list[date]:
        """Returns the first day of each of those `steps`."""
        return [step.start for step in self.steps(*activities)]

    def ends(self, *activities: str) -> list[date]:
        """Returns the last day of each of those `steps`."""
        return [step.end for step in self.steps(*activities)]

    def undated_message(self, *activities: str) -> str:
        """Returns a sentence that names the tasks whose dates cannot be used; empty if none."""
        titles = [
            wording.uncapitalized(task.title)
            for task in self.tasks
            if task.activity in activities
            and not (task.start and task.end and task.start <= task.end)
        ]
        steps = wording.listed(titles) if titles else ""
        return steps and message("Dates are missing or out of order for: {steps}.", steps=steps)

    @property
    def opened(self) -> date | None:
        """The first day of any earthwork or building, or None if none is dated."""
        return min(self.starts(*OPENING), default=None)

    @property
    def stabilized(self) -> date | None:
        """The day on which its stabilization ends, or None unless that follows the earthwork."""
        last = max(self.ends("stabilization"), default=None)
        return last if last and all(end <= last for end in self.ends(*EARTHWORK)) else None

    @property
    def late_building(self) -> date | None:
        """The day on which building begins, if that is after the stabilization."""
        stable = self.stabilized or date.max
        return min((day for day in self.starts("building") if day > stable), default=None)

    def last_worked(self, day: date) -> date:
        """Returns the end of the earthwork that has begun by that day. No earlier cover lasts."""
        begun = (step.end for step in self.steps(*EARTHWORK) if step.start <= day)
        return max(begun, default=self.opened or day)

    def is_worked(self, activities: tuple[str, ...], since: date, day: date) -> bool:
        """Returns whether any such step has begun by a day, and goes on after an earlier one."""
        return any(step.start <= day and step.end > since for step in self.steps(*activities))

    def reopened_on(self, day: date) -> date | None:
        """Returns when building last began, if no step has covered the ground since then."""
        begun = max((each for each in self.starts("building") if each <= day), default=None)
        is_covered = begun and any(begun < end <= day for end in self.ends(*COVERING))
        return None if is_covered or day >= (self.stabilized or date.max) else begun

    def is_bare_on(self, day: date) -> bool:
        """Returns whether its ground is open, with no cover finished since the last earthwork."""
        if self.opened is None or day < self.opened:
            return False
        worked = self.last_worked(day)
        return not any(worked <= end <= day for end in self.ends(*COVERING))


def phase_key(text: str | None) -> str:
    """Returns a phase's name in a form that is the same for "Phase 2" and "2"."""
    return " ".join((text or "").casefold().split()).removeprefix("phase").strip()


def phase_of(feature: Feature) -> str:
    """Returns the key of the phase that a feature names, which is empty if it names none."""
    return phase_key(feature.detail(PHASE))


def whole_job(plan: Plan) -> Phase:
    """Returns all the tasks as one phase, whichever phases they name."""
    return Phase("", plan.tasks or ())


def phases_of(plan: Plan) -> list[Phase]:
    """Returns the phases in which the schedule opens ground, and those that the limits name.

    With fewer than two, the whole job is the only one.
    """
    tasks = plan.tasks or ()
    named = [phase_key(task.phase) for task in tasks if task.activity in OPENING]
    named += [phase_of(limits) for limits in plan.of(FeatureKind.DISTURBANCE)]
    keys = list(dict.fromkeys(filter(None, named)))
    if len(keys) < 2:
        partial = partial_covers(plan)
        return [Phase("", tuple(task for task in tasks if task not in partial))]
    return [Phase(key, _tasks_of(key, tasks)) for key in keys]


def partial_covers(plan: Plan) -> list[Task]:
    """Returns the steps of cover that name a part of a job which is opened all at once.

    Nothing says which ground they cover. Where several parts are named, the last completes it.
    """
    tasks = plan.tasks or ()
    opened = {phase_key(task.phase) for task in tasks if task.activity in EARTHWORK}
    drawn = {phase_of(limits) for limits in plan.of(FeatureKind.DISTURBANCE)}
    whole, found = {"", *(key for keys in (opened, drawn) if len(keys) == 1 for key in keys)}, []
    for activity in COVERING:
        own = [t for t in tasks if t.activity == activity and phase_key(t.phase) not in whole]
        is_complete = len({phase_key(task.phase) for task in own}) > 1
        found += sorted(own, key=lambda task: task.end or date.max)[: len(own) - is_complete]
    return found


def _tasks_of(key: str, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    """A phase's own step for putting in or removing controls replaces the general one."""
    replaced = {t.activity for t in tasks if phase_key(t.phase) == key} & {"controls", "removal"}
    return tuple(
        task
        for task in tasks
        if phase_key(task.phase) == key or not (phase_key(task.phase) or task.activity in replaced)
    )


def stockpile_dates(plan: Plan, phase: Phase) -> list[date]:
    """Returns the days on which the piles of a phase are placed."""
    phases, piles = phases_of(plan), plan.of(FeatureKind.STOCKPILE)
    own = (pile for pile in piles if phase in phases_served(plan, pile, phases))
    return [day for pile in own if (day := pile.detail(DATE_IN))]


def phases_served(plan: Plan, control: Feature, phases: list[Phase]) -> list[Phase]:
    """Returns the phase that a control names; else those whose limits it stands by; else all."""
    if len(phases) < 2:
        return phases
    near = {
        phase_of(limits)
        for limits in plan.of(FeatureKind.DISTURBANCE)
        if limits.geometry.dwithin(control.geometry, PERIMETER_FT)
    }
    named = [phase for phase in phases if phase.key == phase_of(control)]
    return named or [phase for phase in phases if phase.key in near] or phases


def may_go_in_later(plan: Plan, phase: Phase, control: Feature) -> bool:
    """Returns whether an undated control may wait for a step of installing that follows the first.

    It does not if that step is for others: those that its words name, or that are dated within it.
    """
    first = min(phase.ends("controls"), default=None)
    if control.detail(DATE_IN) or not (first and phase.opened):
        return False
    dates = [day for each in plan.of(FeatureKind.CONTROL) if (day := each.detail(DATE_IN))]
    for task in phase.tasks:
        if task.activity == "controls" and task.end and task.end > max(first, phase.opened):
            words = task.description.casefold()
            named = [each for each in CONTROL_TYPES.values() if each.label.casefold() in words]
            is_taken = any((task.start or task.end) <= day <= task.end for day in dates)
            if control.control_type in named or not (named or is_taken):
                return True
    return False


def schedule_problem(plan: Plan) -> str:
    """Returns why no days can be counted at all, which is empty if they can."""
    if not plan.tasks:
        return message("There is no schedule.")
    years = [day.year for task in plan.tasks for day in (task.start, task.end) if day]
    if years and (odd := [year for year in (min(years), max(years)) if year not in YEARS]):
        return message("The schedule has a date in the year {year}: check its dates.", year=odd[0])
    if years and max(years) - min(years) > MAX_JOB_YEARS:
        return message("The schedule spans over {most} years: check its dates.", most=MAX_JOB_YEARS)
    return ""


def is_during(day: date, steps: Iterable[DatedTask]) -> bool:
    """Returns whether a day lies within any of the tasks, their first and last days included."""
    return any(step.start <= day <= step.end for step in steps)


def longest_run(first: date, last: date, holds: Callable[[date], bool]) -> list[date]:
    """Returns the most days in a row, from the first to the last, of which something holds."""
    days = (first + timedelta(number) for number in range((last - first).days + 1))
    return max((list(run) for is_so, run in groupby(days, holds) if is_so), key=len, default=[])
