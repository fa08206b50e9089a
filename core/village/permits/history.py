"""A site in the register, the steps taken on its permit, and the state that they leave it in.

That includes what the village's own work on the site has cost, under 105-12(5). The enums' values
are the register's format.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum
from typing import TYPE_CHECKING

from ... import wording
from ...text import joined, message
from ...wording import LabelledEnum

if TYPE_CHECKING:
    from shapely import Geometry


MAX_DOLLARS = 100_000_000
DAYS_A_YEAR = 365
CENT = Decimal("0.01")


class StepKind(StrEnum):
    """A step in a permit's history, in the order of the STEP options.

    Each is a table [permit_steps.KEY] of the rule set.
    """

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


class StopWorkGround(StrEnum):
    """A ground for a stop-work order. Each is a table [stop_work_grounds.KEY] of the rule set."""

    UNLAWFUL_WORK = "unlawful_work"
    PLAN_NOT_FOLLOWED = "plan_not_followed"
    CONDITIONS_NOT_MET = "conditions_not_met"


class AppealOutcome(LabelledEnum):
    """How an appeal to the board ended."""

    UPHELD = "upheld", message("The decision is upheld")
    MODIFIED = "modified", message("The decision is modified")
    REVERSED = "reversed", message("The decision is reversed")
    WITHDRAWN = "withdrawn", message("The appeal is withdrawn")


@dataclass(frozen=True)
class PermitEntry:
    """One recorded step. It is never changed: a correction is a new entry that names it."""

    step: StepKind
    day: date
    official: str = ""
    official_title: str = ""
    text: str = ""
    until: date | None = None
    amount: float | None = None
    """A cost, a bill or a payment, in dollars."""
    interest_percent: float | None = None
    """The yearly rate of interest on a bill."""
    ground: StopWorkGround | None = None
    outcome: AppealOutcome | None = None
    about: int | None = None
    """The entry that is appealed, or the appeal that is decided."""
    corrects: int | None = None
    reason: str = ""
    """Why the correction was made."""
    is_withdrawal: bool = False
    """Whether it takes back the entry that it corrects, and puts nothing in its place."""
    number: int = 0
    """Within its site, in the order of recording."""
    recorded: str = ""


@dataclass(frozen=True)
class RegisteredSite:
    """A site in the village's register, with its review's decision and its permit's history."""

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
    entries: tuple[PermitEntry, ...] = ()
    """All of them, in the order of recording."""

    @property
    def current(self) -> list[PermitEntry]:
        """The entries by date, with corrections applied and withdrawals left out.

        A correction takes its original's place, and the references to it.
        """
        original_of: dict[int, int] = {}
        latest: dict[int, PermitEntry] = {}
        for entry in self.entries:
            original_of[entry.number] = original_of.get(entry.corrects or 0, entry.number)
            latest[original_of[entry.number]] = entry
        latest_number = {number: latest[first].number for number, first in original_of.items()}
        in_force = (
            replace(entry, about=latest_number.get(entry.about or 0, entry.about))
            for entry in latest.values()
            if not entry.is_withdrawal
        )
        return sorted(in_force, key=lambda entry: entry.day)

    def before(self, number: int) -> list[PermitEntry]:
        """Returns the current entries that come before the one with this number."""
        current = self.current
        return current[: [entry.number for entry in current].index(number)]


@dataclass(frozen=True)
class VillageCosts:
    """What the village has spent on a site and what is owed for it, in dollars."""

    unbilled: tuple[PermitEntry, ...] = ()
    owed: float = 0
    """Billed, and neither paid nor on the tax roll."""
    on_tax_roll: float = 0
    pay_by: date | None = None

    def after(self, entry: PermitEntry) -> "VillageCosts":
        """Returns the costs as one more entry leaves them."""
        amount = entry.amount or 0
        left = max(round(self.owed - amount, 2), 0)
        match entry.step:
            case StepKind.WORK_DONE:
                return replace(self, unbilled=(*self.unbilled, entry))
            case StepKind.BILL:
                owed = round(self.owed + amount, 2)
                return replace(self, unbilled=(), owed=owed, pay_by=entry.until)
            case StepKind.PAYMENT:
                return replace(self, owed=left)
            case StepKind.TAX_ROLL:
                return replace(self, owed=left, on_tax_roll=round(self.on_tax_roll + amount, 2))
        return self


def interest(work: PermitEntry, bill: PermitEntry) -> float:
    """Returns the simple interest in dollars, from the day of the work to that of the bill.

    None runs unless the bill states a rate.
    """
    yearly = Decimal(str(work.amount or 0)) * Decimal(str(bill.interest_percent or 0)) / 100
    return float((yearly * (bill.day - work.day).days / DAYS_A_YEAR).quantize(CENT, ROUND_HALF_UP))


def bill_total(works: Iterable[PermitEntry], bill: PermitEntry) -> float:
    """Returns the cost of the works with their interest, in dollars."""
    return round(sum((work.amount or 0) + interest(work, bill) for work in works), 2)


class PermitState(LabelledEnum):
    """Whether a site has a permit, and whether work may go on under it."""

    NO_PERMIT = "no_permit", message("No permit")
    ACTIVE = "active", message("Permit in force")
    STOPPED = "stopped", message("Work stopped")
    EXPIRED = "expired", message("Permit expired")
    REVOKED = "revoked", message("Permit revoked")
    TERMINATED = "terminated", message("Permit terminated")


REFERRALS = (StepKind.CEASE_AND_DESIST, StepKind.INJUNCTION, StepKind.COURT_ORDER)
# A step stays in effect until one of these keys ends it.
STEPS_ENDED_BY = {
    StepKind.ISSUE: (StepKind.NOTICE_TO_CEASE,),
    StepKind.AMENDMENT: (StepKind.AMENDMENT_REQUIRED,),
    StepKind.STOP_WORK_RETRACTED: (StepKind.STOP_WORK, StepKind.NOTICE_OF_INTENT),
    StepKind.REVOCATION_RETRACTED: (StepKind.REVOCATION,),
    StepKind.REFERRAL_CLOSED: REFERRALS,
    StepKind.TERMINATION_DECLINED: (StepKind.TERMINATION_REQUEST,),
    StepKind.TERMINATION: (StepKind.TERMINATION_REQUEST, StepKind.AMENDMENT_REQUIRED),
}
OPEN_ITEMS = {
    StepKind.NOTICE_TO_CEASE: message("A notice to cease is in effect."),
    StepKind.AMENDMENT_REQUIRED: message("An amendment is required."),
    StepKind.NOTICE_OF_INTENT: message("A notice of intent is in effect."),
    StepKind.CEASE_AND_DESIST: message("Referred for a cease and desist order."),
    StepKind.INJUNCTION: message("Referred for an injunction."),
    StepKind.COURT_ORDER: message("A court order is in effect."),
    StepKind.TERMINATION_REQUEST: message("Termination is requested."),
}


@dataclass(frozen=True)
class PermitSummary:
    """A permit on one day: the orders in effect, the pending appeals and the costs."""

    day: date
    entries: tuple[PermitEntry, ...] = ()
    """Those so far, less any that the board of appeals has reversed."""
    in_effect: dict[StepKind, PermitEntry] = field(default_factory=dict)
    """The latest of each kind that nothing has ended."""
    expires: date | None = None
    appeals: tuple[PermitEntry, ...] = ()
    """Those not yet decided."""
    costs: VillageCosts = field(default_factory=VillageCosts)

    def has(self, *steps: StepKind) -> bool:
        """Returns whether any of these steps is in effect."""
        return any(step in self.in_effect for step in steps)

    @property
    def permit_state(self) -> PermitState:
        """The state of the permit itself, whether or not work is stopped."""
        if not self.has(StepKind.ISSUE):
            return PermitState.NO_PERMIT
        if self.has(StepKind.TERMINATION):
            return PermitState.TERMINATED
        if self.has(StepKind.REVOCATION):
            return PermitState.REVOKED
        has_expired = self.expires and self.expires < self.day
        return PermitState.EXPIRED if has_expired else PermitState.ACTIVE

    @property
    def state(self) -> PermitState:
        """The state to show, in which a stop-work order outranks all but a revocation."""
        is_stopped = self.has(StepKind.STOP_WORK) and self.permit_state is not PermitState.REVOKED
        return PermitState.STOPPED if is_stopped else self.permit_state

    @property
    def is_absent(self) -> bool:
        """Whether the site has no permit: none was issued, or it has been terminated."""
        return self.permit_state in (PermitState.NO_PERMIT, PermitState.TERMINATED)

    @property
    def is_under_enforcement(self) -> bool:
        """Whether an order, a notice to cease or a referral to court is in effect."""
        return self.has(StepKind.STOP_WORK, StepKind.NOTICE_TO_CEASE, *REFERRALS)

    @property
    def summary(self) -> str:
        """The permit's state and all that is open, in sentences."""
        return joined([self.permit_sentence, *self.open_items])

    @property
    def permit_sentence(self) -> str:
        """The permit's own state in a sentence, with its last day if it has one."""
        if self.expires and self.permit_state is PermitState.ACTIVE:
            return message("Permit in force through {day}.", day=self.expires)
        if self.permit_state is PermitState.EXPIRED:
            return message("Permit expired after {day}.", day=self.expires)
        return message("{state}.", state=self.permit_state.label)

    @property
    def open_items(self) -> list[str]:
        """A sentence on each order, request, appeal and sum that is still open."""
        items: list[str] = []
        if order := self.in_effect.get(StepKind.STOP_WORK):
            items.append(message("All construction stopped since {day}.", day=order.day))
        items += (sentence for step, sentence in OPEN_ITEMS.items() if self.has(step))
        if self.appeals:
            items.append(message("An appeal is pending."))
        if unbilled := sum(work.amount or 0 for work in self.costs.unbilled):
            items.append(message("{amount} is not yet billed.", amount=wording.dollars(unbilled)))
        if self.costs.owed:
            items.append(message("{amount} is owed.", amount=wording.dollars(self.costs.owed)))
        if taxed := self.costs.on_tax_roll:
            items.append(message("{amount} is on the tax roll.", amount=wording.dollars(taxed)))
        return items


def permit_on(site: RegisteredSite, day: date) -> PermitSummary:
    """Returns a site's permit as it was at the end of a day."""
    return permit_after([entry for entry in site.current if entry.day <= day], day)


def permit_after(entries: Sequence[PermitEntry], day: date) -> PermitSummary:
    """Returns the permit as these entries leave it on a day.

    It refuses nothing, so that a history which was edited by hand can still be read.
    """
    outcomes = {e.about: e.outcome for e in entries if e.step is StepKind.APPEAL_OUTCOME}
    appeals = [entry for entry in entries if entry.step is StepKind.APPEAL]
    reversed_ = {e.about for e in appeals if outcomes.get(e.number) is AppealOutcome.REVERSED}
    kept = tuple(entry for entry in entries if entry.number not in reversed_)
    in_effect: dict[StepKind, PermitEntry] = {}
    expires, costs = None, VillageCosts()
    for entry in kept:
        for ended in STEPS_ENDED_BY.get(entry.step, ()):
            in_effect.pop(ended, None)
        # A notice of intent falls with the order that it rests on.
        if entry.step is not StepKind.NOTICE_OF_INTENT or StepKind.STOP_WORK in in_effect:
            in_effect[entry.step] = entry
        if entry.step in (StepKind.ISSUE, StepKind.EXTENSION):
            expires = entry.until
        costs = costs.after(entry)
    pending = tuple(appeal for appeal in appeals if appeal.number not in outcomes)
    return PermitSummary(day, kept, in_effect, expires, pending, costs)
