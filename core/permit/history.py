"""A site in the register, and the steps taken on it. Enum values are the register's format."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import TYPE_CHECKING

from ..text import say

if TYPE_CHECKING:
    from shapely import Geometry

MOST_DOLLARS = 100_000_000


class Step(StrEnum):
    """In the order of the STEP options. Each is a table [permit_steps.KEY] of the rule set."""

    ISSUE = "issue"
    INSPECTION = "inspection"
    AMENDMENT_REQUIRED = "amendment_required"
    AMENDMENT = "amendment"
    EXTENSION = "extension"
    NOTICE_TO_CEASE = "notice_to_cease"
    STOP_WORK = "stop_work"
    STOP_WORK_RETRACTED = "stop_work_retracted"
    REVOCATION = "revocation"
    REVOCATION_RETRACTED = "revocation_retracted"
    NOTICE_OF_INTENT = "notice_of_intent"
    WORK_DONE = "work_done"
    BILL = "bill"
    PAYMENT = "payment"
    TAX_ROLL = "tax_roll"
    CEASE_AND_DESIST = "cease_and_desist_referral"
    INJUNCTION = "injunction_referral"
    COURT_ORDER = "court_order"
    REFERRAL_CLOSED = "referral_closed"
    APPEAL = "appeal"
    APPEAL_OUTCOME = "appeal_outcome"
    VARIANCE = "variance"
    TERMINATION_REQUEST = "termination_request"
    TERMINATION_DECLINED = "termination_declined"
    TERMINATION = "termination"


class Ground(StrEnum):
    """Each is a table [stop_work_grounds.KEY]."""

    UNLAWFUL_WORK = "unlawful_work"
    PLAN_NOT_FOLLOWED = "plan_not_followed"
    CONDITIONS_NOT_MET = "conditions_not_met"


class Outcome(StrEnum):
    UPHELD = "upheld"
    MODIFIED = "modified"
    REVERSED = "reversed"
    WITHDRAWN = "withdrawn"


OUTCOME_WORDS = {
    Outcome.UPHELD: say("The decision is upheld"),
    Outcome.MODIFIED: say("The decision is modified"),
    Outcome.REVERSED: say("The decision is reversed"),
    Outcome.WITHDRAWN: say("The appeal is withdrawn"),
}


@dataclass(frozen=True)
class Entry:
    """It is never changed. A correction is a new entry that names it."""

    step: Step
    day: date
    official: str = ""
    official_title: str = ""
    text: str = ""
    until: date | None = None
    amount: float | None = None
    """In dollars."""
    interest_percent: float | None = None
    """A year."""
    ground: Ground | None = None
    outcome: Outcome | None = None
    about: int | None = None
    """The entry that is appealed, or the appeal that is decided."""
    corrects: int | None = None
    reason: str = ""
    """For the correction."""
    is_withdrawal: bool = False
    """Whether it takes back the entry that it corrects, and puts nothing in its place."""
    number: int = 0
    """Within its site, in the order of recording."""
    recorded: str = ""


@dataclass(frozen=True)
class Site:
    site_id: str
    name: str
    party: str = ""
    """The responsible party's name and address, a line each."""
    address: str = ""
    parcel: str = ""
    review_status: str = ""
    """Empty if the register has no application for it."""
    decided: date | None = None
    conditions: str = ""
    """Of the approval, a line each."""
    shape: "Geometry | None" = None
    entries: tuple[Entry, ...] = ()
    """All of them, in the order of recording."""

    @property
    def current(self) -> list[Entry]:
        """Those that stand, by date. A correction keeps its original's place and references."""
        first: dict[int, int] = {}
        latest: dict[int, Entry] = {}
        for entry in self.entries:
            first[entry.number] = first.get(entry.corrects or 0, entry.number)
            latest[first[entry.number]] = entry
        now = {number: latest[original].number for number, original in first.items()}
        standing = (
            replace(entry, about=now.get(entry.about or 0, entry.about))
            for entry in latest.values()
            if not entry.is_withdrawal
        )
        return sorted(standing, key=lambda entry: entry.day)

    def until(self, day: date) -> list[Entry]:
        return [entry for entry in self.current if entry.day <= day]

    def before(self, number: int) -> list[Entry]:
        current = self.current
        return current[: [entry.number for entry in current].index(number)]
