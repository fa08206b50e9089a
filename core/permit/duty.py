"""One thing that a permit asks, and how it stands. Enum values are those of the table."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from math import ceil, floor

from ..model.clauses import Clause, Threshold
from ..text import say
from ..units import HOURS_PER_DAY

# A rule set's limit may be any number, and a date may not.
MOST_DAYS = 36_500
HOUR = timedelta(hours=1)


class Standing(StrEnum):
    """The most pressing first."""

    OVERDUE = "overdue"
    DUE = "due"
    NOT_CHECKED = "not_checked"
    UPCOMING = "upcoming"
    DONE_LATE = "done_late"
    DONE = "done"


class Who(StrEnum):
    HOLDER = "permit_holder"
    VILLAGE = "village"


class Origin(StrEnum):
    """What gives the day on which a duty arose."""

    LOG = "log"
    SCHEDULE = "schedule"
    RAIN = "rain"
    NONE = "none"


STANDING_TITLES = {
    Standing.OVERDUE: say("Overdue"),
    Standing.DUE: say("Due"),
    Standing.NOT_CHECKED: say("Not checked"),
    Standing.UPCOMING: say("Upcoming"),
    Standing.DONE_LATE: say("Done late"),
    Standing.DONE: say("Done"),
}
WHO_TITLES = {Who.HOLDER: say("Permit holder"), Who.VILLAGE: say("Village")}
ORIGIN_NAMES = {Origin.LOG: say("the log"), Origin.SCHEDULE: say("the schedule")}


@dataclass(frozen=True)
class Duty:
    rule: Clause
    about: str
    """Tells the duties of one rule apart."""
    what: str
    status: Standing
    origin: Origin
    basis: str
    arose: date | None = None
    due: date | None = None
    done: date | None = None
    who: Who = Who.HOLDER
    rain_in: float | None = None
    kind: str = ""
    """Where it is not the rule's own."""

    @property
    def name(self) -> str:
        return self.kind or self.rule.key

    @property
    def key(self) -> str:
        return f"{self.name}/{self.about or 'site'}"


def unchecked(rule: Clause, why: str, what: str = "", about: str = "") -> Duty:
    return Duty(rule, about, what or rule.title, Standing.NOT_CHECKED, Origin.NONE, why)


def standing(arose: date, due: date, done: date | None, as_of: date) -> Standing:
    if done:
        return Standing.DONE if done <= due else Standing.DONE_LATE
    if arose > as_of:
        return Standing.UPCOMING
    return Standing.OVERDUE if due < as_of else Standing.DUE


def days_allowed(rule: Threshold) -> timedelta:
    """The most whole days that keep to the rule. Part of a day in hours counts as a day."""
    if rule.unit.key == "hours":
        return timedelta(min(ceil(rule.limit / HOURS_PER_DAY), MOST_DAYS))
    whole = min(floor(rule.limit), MOST_DAYS)
    return timedelta(whole if rule.holds(whole) else max(whole - 1, 0))
