"""One thing that a permit asks for, and its status on a day.

The enums' values are those of the table of obligations.
"""

from dataclasses import KW_ONLY, dataclass, replace
from datetime import date, timedelta
from enum import StrEnum
from math import ceil, floor
from typing import Any

from ..model.rules import Clause, Threshold
from ..text import joined, message
from ..units import HOURS_PER_DAY
from ..wording import LabelledEnum

# A rule set's limit may be any number, and a date may not.
MAX_DAYS = 36_500
HOUR = timedelta(hours=1)


class DutyStatus(LabelledEnum):
    """Whether a duty is done, or when it falls due, from the most pressing to the least."""

    OVERDUE = "overdue", message("Overdue")
    DUE = "due", message("Due")
    NOT_CHECKED = "not_checked", message("Not checked")
    UPCOMING = "upcoming", message("Upcoming")
    DONE_LATE = "done_late", message("Done late")
    DONE = "done", message("Done")


class DutyParty(LabelledEnum):
    """Who has to carry out a duty."""

    HOLDER = "permit_holder", message("Permit holder")
    VILLAGE = "village", message("Village")


class DateSource(StrEnum):
    """The record that gives the day on which a duty arose."""

    LOG = "log"
    SCHEDULE = "schedule"
    RAIN = "rain"
    NONE = "none"


LATE = (DutyStatus.OVERDUE, DutyStatus.DONE_LATE)
DATE_SOURCE_NAMES = {
    DateSource.LOG: message("the log"),
    DateSource.SCHEDULE: message("the schedule"),
}


@dataclass(frozen=True)
class Duty:
    """One thing that the permit asks for, with its dates and its status."""

    rule: Clause
    status: DutyStatus
    origin: DateSource
    basis: str
    """The sentences that explain its dates and its status."""
    arose: date | None = None
    due: date | None = None
    done: date | None = None
    _: KW_ONLY
    about: str = ""
    """What tells the duties of one rule apart, such as a day or a control's id."""
    title: str = ""
    """What is to be done, where the rule's own title is not enough."""
    who: DutyParty = DutyParty.HOLDER
    rain_in: float | None = None
    kind: str = ""
    """The kind of duty, where that is not the rule's key."""

    @property
    def what(self) -> str:
        """What is to be done, in a few words."""
        return self.title or self.rule.title

    @property
    def name(self) -> str:
        """The kind of duty, as the table of obligations names it."""
        return self.kind or self.rule.key

    @property
    def key(self) -> str:
        """Its kind and its subject, which stay the same from one run to the next."""
        return f"{self.name}/{self.about or 'site'}"

    def left_unchecked(self, why: str) -> "Duty":
        """Returns the duty as not checked, with a sentence that says why."""
        return replace(self, status=DutyStatus.NOT_CHECKED, basis=joined([self.basis, why]))


def unchecked_duty(rule: Clause, why: str, **fields: Any) -> Duty:
    """Returns a duty that cannot be dated. `fields` are any more of those of `Duty`."""
    return Duty(rule, DutyStatus.NOT_CHECKED, DateSource.NONE, why, **fields)


def duty_status(arose: date, due: date, done: date | None, as_of: date) -> DutyStatus:
    """Returns a duty's status on the day `as_of`. The day `due` itself is in time."""
    if done:
        return DutyStatus.DONE if done <= due else DutyStatus.DONE_LATE
    if arose > as_of:
        return DutyStatus.UPCOMING
    return DutyStatus.OVERDUE if due < as_of else DutyStatus.DUE


def days_allowed(rule: Threshold) -> timedelta:
    """Returns the most whole days that keep to a rule. Part of a day, in hours, counts as a day."""
    if rule.unit.key == "hours":
        return timedelta(min(ceil(rule.limit / HOURS_PER_DAY), MAX_DAYS))
    whole = min(floor(rule.limit), MAX_DAYS)
    return timedelta(whole if rule.holds(whole) else max(whole - 1, 0))
