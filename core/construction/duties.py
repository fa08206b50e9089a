"""One thing that a permit asks, and how it stands. Enum values are those of the table."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from math import ceil, floor

from ..model.rules import Clause, Threshold
from ..text import message
from ..units import HOURS_PER_DAY

# A rule set's limit may be any number, and a date may not.
MAX_DAYS = 36_500
HOUR = timedelta(hours=1)


class DutyStatus(StrEnum):
    """The most pressing first."""

    OVERDUE = "overdue"
    DUE = "due"
    NOT_CHECKED = "not_checked"
    UPCOMING = "upcoming"
    DONE_LATE = "done_late"
    DONE = "done"


class DutyParty(StrEnum):
    HOLDER = "permit_holder"
    VILLAGE = "village"


class DateSource(StrEnum):
    """What gives the day on which a duty arose."""

    LOG = "log"
    SCHEDULE = "schedule"
    RAIN = "rain"
    NONE = "none"


DUTY_STATUS_TITLES = {
    DutyStatus.OVERDUE: message("Overdue"),
    DutyStatus.DUE: message("Due"),
    DutyStatus.NOT_CHECKED: message("Not checked"),
    DutyStatus.UPCOMING: message("Upcoming"),
    DutyStatus.DONE_LATE: message("Done late"),
    DutyStatus.DONE: message("Done"),
}
DUTY_PARTY_TITLES = {
    DutyParty.HOLDER: message("Permit holder"),
    DutyParty.VILLAGE: message("Village"),
}
DATE_SOURCE_NAMES = {
    DateSource.LOG: message("the log"),
    DateSource.SCHEDULE: message("the schedule"),
}


@dataclass(frozen=True)
class Duty:
    rule: Clause
    about: str
    """Tells the duties of one rule apart."""
    what: str
    status: DutyStatus
    origin: DateSource
    basis: str
    arose: date | None = None
    due: date | None = None
    done: date | None = None
    who: DutyParty = DutyParty.HOLDER
    rain_in: float | None = None
    kind: str = ""
    """Where it is not the rule's own."""

    @property
    def name(self) -> str:
        return self.kind or self.rule.key

    @property
    def key(self) -> str:
        return f"{self.name}/{self.about or 'site'}"


def unchecked_duty(rule: Clause, why: str, what: str = "", about: str = "") -> Duty:
    return Duty(rule, about, what or rule.title, DutyStatus.NOT_CHECKED, DateSource.NONE, why)


def duty_status(arose: date, due: date, done: date | None, as_of: date) -> DutyStatus:
    if done:
        return DutyStatus.DONE if done <= due else DutyStatus.DONE_LATE
    if arose > as_of:
        return DutyStatus.UPCOMING
    return DutyStatus.OVERDUE if due < as_of else DutyStatus.DUE


def days_allowed(rule: Threshold) -> timedelta:
    """The most whole days that keep to the rule. Part of a day in hours counts as a day."""
    if rule.unit.key == "hours":
        return timedelta(min(ceil(rule.limit / HOURS_PER_DAY), MAX_DAYS))
    whole = min(floor(rule.limit), MAX_DAYS)
    return timedelta(whole if rule.holds(whole) else max(whole - 1, 0))
