"""Where a permit stands on a day, from its history alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from .. import wording
from ..text import joined, say
from .costs import Costs
from .history import Entry, Outcome, Site, Step


class State(StrEnum):
    NO_PERMIT = "no_permit"
    ACTIVE = "active"
    STOPPED = "stopped"
    EXPIRED = "expired"
    REVOKED = "revoked"
    TERMINATED = "terminated"


STATE_WORDS = {
    State.NO_PERMIT: say("No permit"),
    State.ACTIVE: say("Permit in force"),
    State.STOPPED: say("Work stopped"),
    State.EXPIRED: say("Permit expired"),
    State.REVOKED: say("Permit revoked"),
    State.TERMINATED: say("Permit terminated"),
}
# Each step stays in effect until one of these ends it.
ENDS = {
    Step.ISSUE: (Step.NOTICE_TO_CEASE,),
    Step.AMENDMENT: (Step.AMENDMENT_REQUIRED,),
    Step.STOP_WORK_RETRACTED: (Step.STOP_WORK, Step.NOTICE_OF_INTENT),
    Step.REVOCATION_RETRACTED: (Step.REVOCATION,),
    Step.REFERRAL_CLOSED: (Step.CEASE_AND_DESIST, Step.INJUNCTION, Step.COURT_ORDER),
    Step.TERMINATION_DECLINED: (Step.TERMINATION_REQUEST,),
    Step.TERMINATION: (Step.TERMINATION_REQUEST, Step.AMENDMENT_REQUIRED),
}
OPEN_MATTERS = {
    Step.NOTICE_TO_CEASE: say("A notice to cease stands."),
    Step.AMENDMENT_REQUIRED: say("An amendment is required."),
    Step.NOTICE_OF_INTENT: say("A notice of intent stands."),
    Step.CEASE_AND_DESIST: say("Referred for a cease and desist order."),
    Step.INJUNCTION: say("Referred for an injunction."),
    Step.COURT_ORDER: say("A court's order stands."),
    Step.TERMINATION_REQUEST: say("Termination is requested."),
}


@dataclass(frozen=True)
class Standing:
    day: date
    entries: tuple[Entry, ...] = ()
    """Those so far, less any that the board of appeals has reversed."""
    in_effect: dict[Step, Entry] = field(default_factory=dict)
    """The latest of each kind that nothing has ended."""
    expires: date | None = None
    appeals: tuple[Entry, ...] = ()
    """Those not yet decided."""
    costs: Costs = field(default_factory=Costs)

    def has(self, *steps: Step) -> bool:
        return any(step in self.in_effect for step in steps)

    @property
    def permit(self) -> State:
        """Of the permit itself, whether or not work is stopped."""
        if not self.has(Step.ISSUE):
            return State.NO_PERMIT
        if self.has(Step.TERMINATION):
            return State.TERMINATED
        if self.has(Step.REVOCATION):
            return State.REVOKED
        return State.EXPIRED if self.expires and self.expires < self.day else State.ACTIVE

    @property
    def state(self) -> State:
        is_stopped = self.has(Step.STOP_WORK) and self.permit is not State.REVOKED
        return State.STOPPED if is_stopped else self.permit

    @property
    def is_under_enforcement(self) -> bool:
        return self.has(Step.STOP_WORK, Step.NOTICE_TO_CEASE, *ENDS[Step.REFERRAL_CLOSED])

    @property
    def summary(self) -> str:
        return joined([self.permit_words, *self.open_matters])

    @property
    def permit_words(self) -> str:
        if self.expires and self.permit is State.ACTIVE:
            return say("Permit in force through {day}.", day=self.expires)
        if self.permit is State.EXPIRED:
            return say("Permit expired after {day}.", day=self.expires)
        return say("{state}.", state=STATE_WORDS[self.permit])

    @property
    def open_matters(self) -> list[str]:
        matters: list[str] = []
        if order := self.in_effect.get(Step.STOP_WORK):
            matters.append(say("All construction stopped since {day}.", day=order.day))
        matters += (words for step, words in OPEN_MATTERS.items() if self.has(step))
        if self.appeals:
            matters.append(say("An appeal is pending."))
        unbilled = sum(work.amount or 0 for work in self.costs.unbilled)
        if unbilled:
            matters.append(say("{amount} is not yet billed.", amount=wording.dollars(unbilled)))
        if self.costs.owed:
            matters.append(say("{amount} is owed.", amount=wording.dollars(self.costs.owed)))
        if taxed := self.costs.on_tax_roll:
            matters.append(say("{amount} is on the tax roll.", amount=wording.dollars(taxed)))
        return matters


def standing_on(site: Site, day: date) -> Standing:
    return standing_after(site.until(day), day)


def standing_after(entries: Sequence[Entry], day: date) -> Standing:
    """It refuses nothing, so that a history which was edited by hand can still be read."""
    outcomes = {e.about: e.outcome for e in entries if e.step is Step.APPEAL_OUTCOME}
    appeals = [entry for entry in entries if entry.step is Step.APPEAL]
    reversed_ = {e.about for e in appeals if outcomes.get(e.number) is Outcome.REVERSED}
    kept = tuple(entry for entry in entries if entry.number not in reversed_)
    in_effect: dict[Step, Entry] = {}
    expires, costs = None, Costs()
    for entry in kept:
        for ended in ENDS.get(entry.step, ()):
            in_effect.pop(ended, None)
        # A notice of intent falls with the order that it rests on.
        if entry.step is not Step.NOTICE_OF_INTENT or Step.STOP_WORK in in_effect:
            in_effect[entry.step] = entry
        if entry.step in (Step.ISSUE, Step.EXTENSION):
            expires = entry.until
        costs = costs.after(entry)
    pending = tuple(appeal for appeal in appeals if appeal.number not in outcomes)
    return Standing(day, kept, in_effect, expires, pending, costs)
