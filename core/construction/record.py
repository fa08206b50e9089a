"""What has happened on a job up to one day: by the log where it says, and else by the schedule."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from ..analysis.controls.control import Control, controls_of
from ..analysis.staging.construction_schedule import (
    COVERING,
    EARTHWORK,
    OPENING,
    Phase,
    phase_key,
    phases_of,
)
from ..checks.schedule import cover_established_on
from ..model.control_types import Lifetime
from ..model.log import BmpCondition, EntryKind, ErosionLogEntry, Log, RainRecord
from ..model.paperwork import ACTIVITIES, Task
from ..model.plan import Plan
from ..model.rules import Rules
from ..text import message
from .duties import DATE_SOURCE_NAMES, DateSource

NO_START = message(
    "Nothing says when the work begins: log it, or give the schedule its dates in the plan's "
    "details."
)
NO_PERMIT_DATE = message("Nothing says when the permit was issued: log it.")
REMOVED_EARLY = message(
    "It was taken out before the log shows the site stable: check that the village approved."
)
NAMED_PHASE = re.compile(r"\b(?:phase|ph\b\.?)[ #]*(\d+[a-z]?|[ivx]+|[a-z])\b")


@dataclass(frozen=True)
class SourcedDate:
    """A day, and whether the log or the schedule gives it."""

    day: date
    origin: DateSource

    @property
    def phrase(self) -> str:
        """The day with its source, as in "2027-04-30, by the log"."""
        return message("{day}, by {source}", day=self.day, source=DATE_SOURCE_NAMES[self.origin])


@dataclass(frozen=True)
class ConstructionRecord:
    """A job's plan, log and rain, and the milestones that they show on the day `as_of`."""

    plan: Plan
    log: Log
    rain: RainRecord | None
    rules: Rules
    as_of: date

    @cached_property
    def entries(self) -> list[ErosionLogEntry]:
        """The log's entries up to the day, with their corrections applied."""
        return [entry for entry in self.log.current if entry.day <= self.as_of]

    def of(self, *kinds: EntryKind) -> list[ErosionLogEntry]:
        """Returns the entries of these kinds, in the log's order."""
        return [entry for entry in self.entries if entry.kind in kinds]

    def days_of(self, kind: EntryKind) -> list[date]:
        """Returns in order the days that have an entry of a kind."""
        return sorted({entry.day for entry in self.of(kind)})

    @cached_property
    def scheduled(self) -> Phase:
        """The whole construction schedule, with its phases named as the log's are."""
        tasks = self.plan.tasks or ()
        return Phase("", tuple(replace(task, phase=self._phase(task.phase)) for task in tasks))

    @cached_property
    def logged(self) -> Phase:
        """The work and the stabilization that are logged, in the form of a schedule."""
        tasks = []
        for entry in self.of(EntryKind.WORK, EntryKind.STABILIZED):
            is_cover = entry.kind is EntryKind.STABILIZED
            if not (is_cover and entry.observations):
                activity = entry.activity or ("stabilization" if is_cover else "other")
                phase = self._phase(entry.phase)
                last = entry.day if is_cover else max(entry.until or entry.day, entry.day)
                tasks.append(Task(entry.uid, phase, activity, "", entry.day, last))
        return Phase("", tuple(tasks))

    @cached_property
    def start(self) -> SourcedDate | None:
        """The day on which land is first disturbed.

        A log that begins with later work does not give it, so the schedule then does.
        """
        logged = min(self.logged.steps(*OPENING), key=lambda step: step.start, default=None)
        planned = min(self.scheduled.steps(*OPENING), key=lambda step: step.start, default=None)
        expected = planned.start if planned else min(self._planned_days(OPENING), default=None)
        known = SourcedDate(expected, DateSource.SCHEDULE) if expected else None
        if not known and (inspected := self.days_of(EntryKind.INSPECTION)):
            known = SourcedDate(inspected[0], DateSource.LOG)
        opening = ("clearing", planned.activity if planned else "rough_grading")
        if logged and (not known or logged.start <= known.day or logged.activity in opening):
            return SourcedDate(logged.start, DateSource.LOG)
        return known

    @cached_property
    def issued(self) -> SourcedDate | None:
        """The day on which the permit was first issued, or else is scheduled to be."""
        if days := self.days_of(EntryKind.PERMIT):
            return SourcedDate(days[0], DateSource.LOG)
        planned = max(self.scheduled.starts("permit"), default=None)
        return SourcedDate(planned, DateSource.SCHEDULE) if planned else None

    @cached_property
    def terminated(self) -> date | None:
        """The day on which the permit was terminated, unless one was issued again since."""
        last = self.of(EntryKind.PERMIT, EntryKind.TERMINATED)[-1:]
        return next((entry.day for entry in last if entry.kind is EntryKind.TERMINATED), None)

    @cached_property
    def planned_end(self) -> date | None:
        """The schedule's last day, if it ends in stabilization and the log shows no work yet."""
        if self.of(EntryKind.WORK, EntryKind.INSPECTION):
            return None
        is_finished = self.scheduled.stabilized or cover_established_on(self.plan)
        return max(self._planned_days(list(ACTIVITIES))) if is_finished else None

    @cached_property
    def end(self) -> date | None:
        """The last day on which there are controls to inspect."""
        ends = (day for day in (self.terminated, self.finished) if day)
        return min(ends, default=self.planned_end)

    @cached_property
    def listed_until(self) -> date:
        """The last day for which duties are listed."""
        return self.end or max([self.as_of, *self._planned_days(list(ACTIVITIES))])

    @cached_property
    def temporary_controls(self) -> list[Control]:
        """The controls that must be removed before the permit ends."""
        return [control for control in controls_of(self.plan) if not control.type.is_permanent]

    @cached_property
    def cover_established(self) -> date | None:
        """The day since which the log shows enough perennial cover, and no earthwork."""
        begun = self.start.day if self.start else date.min
        worked = max([begun, *(step.end for step in self.logged.steps(*EARTHWORK))])
        since = None
        for entry in self.of(EntryKind.COVER):
            is_enough = entry.day >= worked and self.rules.perennial_cover.holds(entry.percent or 0)
            since = (since or entry.day) if is_enough else None
        return since

    @cached_property
    def removed(self) -> dict[str, date]:
        """The day of removal of each control and pile that was gone when last seen, by its id."""
        gone: dict[str, date] = {}
        for entry in (e for e in self.entries if e.kind is not EntryKind.EXTENSION):
            for observation in entry.observations:
                if shows_removal(entry, observation.state):
                    gone.setdefault(observation.uid, entry.day)
                elif observation.state is not BmpCondition.NOT_INSTALLED:
                    gone.pop(observation.uid, None)
        return gone

    @cached_property
    def finished(self) -> date | None:
        """The day by which the site was stable and its temporary controls were out."""
        removals = (self.removed.get(control.feature.id) for control in self.temporary_controls)
        days = [self.cover_established, *removals]
        return max(filter(None, days)) if all(days) else None

    def is_needed(self, uid: str, day: date) -> bool:
        """Returns whether a BMP is a control that the site, not yet stable, needed on a day."""
        is_stable = self.cover_established and self.cover_established <= day
        return not is_stable and any(
            control.feature.id == uid and control.type.lifetime is Lifetime.UNTIL_STABILIZED
            for control in self.temporary_controls
        )

    @cached_property
    def without_forecasts(self) -> "ConstructionRecord":
        """The record without the days of work that were logged before they had come."""

        def without_forecast(entry: ErosionLogEntry) -> ErosionLogEntry:
            today = max(entry.recorded.date(), entry.day) if entry.recorded else date.max
            if entry.kind is not EntryKind.WORK or not entry.until or entry.until <= today:
                return entry
            if entry.activity in (*COVERING, "cropland"):
                # It covers the ground only once it is finished.
                return entry if entry.until > self.as_of else replace(entry, activity="other")
            return replace(entry, until=today)

        entries = tuple(map(without_forecast, self.log.entries))
        return self if entries == self.log.entries else replace(self, log=Log(entries))

    @cached_property
    def phase_keys(self) -> set[str]:
        """The keys of the plan's phases; only "" where the job is not phased."""
        return {phase.key for phase in phases_of(self.plan)}

    def _phase(self, text: str) -> str:
        """Empty, and so for all phases, unless the plan has several and the words name one."""
        if (key := phase_key(text)) in self.phase_keys:
            return key
        named = NAMED_PHASE.search(text.casefold())
        return named[1] if named and len(self.phase_keys) > 1 else ""

    def _planned_days(self, activities: Sequence[str]) -> list[date]:
        """Those of the schedule of cover too, and of rows that have only one date."""
        tasks = (task for task in self.scheduled.tasks if task.activity in activities)
        days = [day for task in tasks for day in (task.start, task.end)]
        return [day for day in (*days, *(period.start for period in self.plan.periods)) if day]


def shows_removal(entry: ErosionLogEntry, state: BmpCondition) -> bool:
    """Tells whether an entry that has a control or a pile in this state shows it to be gone."""
    is_removal = entry.kind is EntryKind.WORK and entry.activity == "removal"
    return is_removal or state is BmpCondition.REMOVED
