"""What each notice says. Its paragraphs are the rule set's."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ... import wording
from ...model.clauses import Clause
from ...model.decision import Decision
from ...model.rules import Rules
from ...permit import costs
from ...permit.history import Entry, Site, Step
from ...permit.standing import Standing, State, standing_after
from ..prose import Strong, blank
from .history_words import particulars


@dataclass(frozen=True)
class Part:
    kind: str
    """heading, paragraph, item, point of a list, or a row of the table of costs."""
    pieces: tuple[str, ...]
    clause: str = ""


@dataclass(frozen=True)
class Matter:
    site: Site
    entry: Entry
    before: Standing
    """Just before the entry, so that a notice reads the same whenever it is drafted."""
    rules: Rules

    def says(self, *keys: str) -> Iterator[Part]:
        return (cited(self.rules.notices[key]) for key in keys)

    def words(self, title: str, missing: str = "") -> Iterator[Part]:
        """The official's own."""
        lines = lines_of(self.entry.text) or ([blank(missing)] if missing else [])
        if lines:
            yield heading(title)
            yield from (Part("item", (line,)) for line in lines)

    def dated(self, step: Step) -> str:
        earlier = [entry for entry in self.before.entries if entry.step is step]
        return wording.long_date(earlier[-1].day) if earlier else blank("Its date")


def _permit(matter: Matter) -> Iterator[Part]:
    rules = matter.rules
    yield from matter.says("permit", "duration")
    is_conditional = matter.site.review_status == Decision.CONDITIONAL
    missing = "The conditions of the approval" if is_conditional else ""
    yield from matter.words(f"Conditions, under {rules.permit_conditions.clause}", missing)
    yield heading("What the permit requires")
    yield from (cited(each, "point") for each in rules.permit_requirements.values())
    yield cited(rules.notices["upkeep"], "point")


def _amendment(matter: Matter) -> Iterator[Part]:
    yield from matter.says("amendment")
    yield from matter.words("Changes needed", "The changes that the plan needs")
    yield from matter.says("amendment_approval")


def _cease(matter: Matter) -> Iterator[Part]:
    yield _strong(matter.rules.notices["cease"])
    yield from matter.words("What was found", "What was seen, where and when")
    yield heading("What follows")
    yield from matter.says("apply", "cease_ignored", "penalties")


def _stop_work(matter: Matter) -> Iterator[Part]:
    yield _strong(matter.rules.notices["stop_work"])
    yield heading("Ground")
    if ground := matter.entry.ground:
        yield cited(matter.rules.stop_work_grounds[ground], "item")
    yield from matter.words("What was found", "What was seen, where and when")
    yield heading("What follows")
    if matter.before.permit in (State.ACTIVE, State.EXPIRED):
        yield from matter.says("keep_controls", "stop_work_lasts", "may_revoke")
    else:
        yield from matter.says("apply", "stop_work_lasts")
    yield from matter.says("may_enforce", "penalties")


def _revocation(matter: Matter) -> Iterator[Part]:
    yield _strong(matter.rules.notices["revocation"])
    yield from matter.words("Reasons", "How the order, the plan or a condition was not obeyed")
    yield heading("What follows")
    yield from matter.says("keep_controls", "revocation_lasts", "penalties")


def _retraction(matter: Matter) -> Iterator[Part]:
    yield _strong(matter.rules.notices[matter.entry.step])
    yield from matter.words("Reasons")
    yield from _standing_after(matter)


def _intent(matter: Matter) -> Iterator[Part]:
    yield from matter.says("intent")
    yield from matter.words("The work", "The work that the village will do")
    yield heading("Costs")
    yield from matter.says("intent_costs", "unpaid")


def _bill(matter: Matter) -> Iterator[Part]:
    bill, owed = matter.entry, matter.before.costs.owed
    yield from matter.says("bill")
    for work in matter.before.costs.unbilled:
        what = work.text or blank("The work that was done")
        yield Part(
            "row", (f"{wording.long_date(work.day)}:", what, wording.dollars(work.amount or 0))
        )
        if bill.interest_percent is not None:
            days = wording.counted((bill.day - work.day).days, "day")
            rate = wording.trimmed(bill.interest_percent, 4)
            words = f"Simple interest on it, at {rate} % a year, for {days} of {costs.DAYS_A_YEAR}"
            yield Part("row", (words, wording.dollars(costs.interest(work, bill))))
    if bill.interest_percent is None:
        yield Part("row", ("Interest", blank("The village board's rate"), "not included"))
    if owed:
        yield Part("row", ("Unpaid from earlier bills", wording.dollars(owed)))
    yield Part("row", (Strong("Amount due"), Strong(wording.dollars(owed + (bill.amount or 0)))))
    yield from matter.words("Remarks")
    yield from matter.says("unpaid")


def _referral(matter: Matter) -> Iterator[Part]:
    is_injunction = matter.entry.step is Step.INJUNCTION
    yield from matter.says("injunction" if is_injunction else "cease_and_desist")
    yield from matter.words("The violation", "How the order, the notice or the ordinance is broken")
    if matter.before.entries:
        yield heading("The village's record")
    for entry in matter.site.before(matter.entry.number):
        rule = matter.rules.permit_steps[entry.step]
        head = Strong(
            f"Entry {entry.number}, {wording.long_date(entry.day)}: {rule.title} ({rule.clause})."
        )
        yield Part("item", (head, particulars(entry, matter.rules)))


def _termination(matter: Matter) -> Iterator[Part]:
    yield from matter.says("termination")
    yield from matter.words("What the village found", "The final inspection's date and findings")
    if _after(matter).open_matters:
        yield from _standing_after(matter)


def _after(matter: Matter) -> Standing:
    return standing_after(
        [*matter.site.before(matter.entry.number), matter.entry], matter.entry.day
    )


def _standing_after(matter: Matter) -> Iterator[Part]:
    yield heading("Where the site now stands")
    after = _after(matter)
    yield from (Part("point", (line,)) for line in (after.permit_words, *after.open_matters))


Body = Callable[[Matter], Iterator[Part]]
STOP_WORK_ORDER = (Step.STOP_WORK,)
# The title, the body, and the earlier steps whose dates head the notice.
NOTICES: dict[Step, tuple[str, Body, tuple[Step, ...]]] = {
    Step.ISSUE: ("Erosion control permit", _permit, ()),
    Step.AMENDMENT_REQUIRED: ("Notice to amend the plan", _amendment, ()),
    Step.NOTICE_TO_CEASE: ("Notice to cease", _cease, ()),
    Step.STOP_WORK: ("Stop-work order", _stop_work, ()),
    Step.STOP_WORK_RETRACTED: ("Retraction of a stop-work order", _retraction, STOP_WORK_ORDER),
    Step.REVOCATION: ("Revocation of the permit", _revocation, STOP_WORK_ORDER),
    Step.REVOCATION_RETRACTED: ("Retraction of a revocation", _retraction, (Step.REVOCATION,)),
    Step.NOTICE_OF_INTENT: ("Notice of intent to perform work", _intent, STOP_WORK_ORDER),
    Step.BILL: ("Bill of costs", _bill, (*STOP_WORK_ORDER, Step.NOTICE_OF_INTENT)),
    Step.CEASE_AND_DESIST: ("Referral for a cease and desist order", _referral, ()),
    Step.INJUNCTION: ("Referral for an injunction", _referral, ()),
    Step.TERMINATION: ("Termination of the permit", _termination, (Step.TERMINATION_REQUEST,)),
}


def heading(text: str) -> Part:
    return Part("heading", (text,))


def cited(rule: Clause, kind: str = "paragraph") -> Part:
    return Part(kind, (rule.title.rstrip("."),), rule.clause)


def _strong(rule: Clause) -> Part:
    return replace(cited(rule), pieces=(Strong(rule.title.rstrip(".")),))


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
