"""Drafts the notice of one step, for an official to sign. Its paragraphs are the rule set's."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date

from ... import wording
from ...model.decision import Decision
from ...model.fees import dollars
from ...model.rules import Clause, Rules
from ...permit import costs
from ...permit.history import Entry, Site, Step
from ...permit.next_steps import KINDS
from ...permit.standing import Standing, State, standing_after
from ..prose import Blank, Strong, blank, kind_of, printable
from ..templates import template
from .history_words import UNTIL_WORDS, particulars

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)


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
        return (_cited(self.rules.notices[key]) for key in keys)

    def words(self, heading: str, missing: str = "") -> Iterator[Part]:
        """The official's own."""
        lines = _lines(self.entry.text) or ([blank(missing)] if missing else [])
        if lines:
            yield _heading(heading)
            yield from (Part("item", (line,)) for line in lines)

    def dated(self, step: Step) -> str:
        earlier = [entry for entry in self.before.entries if entry.step is step]
        return _long(earlier[-1].day) if earlier else blank("Its date")


@dataclass(frozen=True)
class Notice:
    title: str
    matter: Matter
    letterhead: tuple[str, ...]
    to: tuple[str, ...]
    facts: tuple[tuple[str, str], ...]
    parts: tuple[Part, ...]
    signer: tuple[str, ...]

    @property
    def footer(self) -> str:
        return printable(f"{self.title} · {self.matter.site.name} · {self.matter.entry.day}")

    @property
    def blanks(self) -> list[str]:
        values = (value for _, value in self.facts)
        pieces = (piece for part in self.parts for piece in part.pieces)
        texts = (*self.letterhead, *self.to, *values, *pieces, *self.signer)
        return [text for text in texts if isinstance(text, Blank)]

    def html(self) -> str:
        return printable(template("notice.html").render(notice=self, kind_of=kind_of))


def _permit(matter: Matter) -> Iterator[Part]:
    rules = matter.rules
    yield from matter.says("permit", "duration")
    is_conditional = matter.site.review_status == Decision.CONDITIONAL
    missing = "The conditions of the approval" if is_conditional else ""
    yield from matter.words(f"Conditions, under {rules.permit_conditions.clause}", missing)
    yield _heading("What the permit requires")
    yield from (_cited(each, "point") for each in rules.permit_requirements.values())
    yield _cited(rules.notices["upkeep"], "point")


def _amendment(matter: Matter) -> Iterator[Part]:
    yield from matter.says("amendment")
    yield from matter.words("Changes needed", "The changes that the plan needs")
    yield from matter.says("amendment_approval")


def _cease(matter: Matter) -> Iterator[Part]:
    yield _strong(matter.rules.notices["cease"])
    yield from matter.words("What was found", "What was seen, where and when")
    yield _heading("What follows")
    yield from matter.says("apply", "cease_ignored", "penalties")


def _stop_work(matter: Matter) -> Iterator[Part]:
    yield _strong(matter.rules.notices["stop_work"])
    yield _heading("Ground")
    if ground := matter.entry.ground:
        yield _cited(matter.rules.stop_work_grounds[ground], "item")
    yield from matter.words("What was found", "What was seen, where and when")
    yield _heading("What follows")
    if matter.before.permit in (State.ACTIVE, State.EXPIRED):
        yield from matter.says("keep_controls", "stop_work_lasts", "may_revoke")
    else:
        yield from matter.says("apply", "stop_work_lasts")
    yield from matter.says("may_enforce", "penalties")


def _revocation(matter: Matter) -> Iterator[Part]:
    yield _strong(matter.rules.notices["revocation"])
    yield from matter.words("Reasons", "How the order, the plan or a condition was not obeyed")
    yield _heading("What follows")
    yield from matter.says("keep_controls", "revocation_lasts", "penalties")


def _retraction(matter: Matter) -> Iterator[Part]:
    yield _strong(matter.rules.notices[matter.entry.step])
    yield from matter.words("Reasons")
    yield from _standing_after(matter)


def _intent(matter: Matter) -> Iterator[Part]:
    yield from matter.says("intent")
    yield from matter.words("The work", "The work that the village will do")
    yield _heading("Costs")
    yield from matter.says("intent_costs", "unpaid")


def _bill(matter: Matter) -> Iterator[Part]:
    bill, owed = matter.entry, matter.before.costs.owed
    yield from matter.says("bill")
    for work in matter.before.costs.unbilled:
        what = work.text or blank("The work that was done")
        yield Part("row", (f"{_long(work.day)}:", what, dollars(work.amount or 0)))
        if bill.interest_percent is not None:
            days = wording.counted((bill.day - work.day).days, "day")
            rate = wording.trimmed(bill.interest_percent, 4)
            words = f"Simple interest on it, at {rate} % a year, for {days} of {costs.DAYS_A_YEAR}"
            yield Part("row", (words, dollars(costs.interest(work, bill))))
    if bill.interest_percent is None:
        yield Part("row", ("Interest", blank("The village board's rate"), "not included"))
    if owed:
        yield Part("row", ("Unpaid from earlier bills", dollars(owed)))
    yield Part("row", (Strong("Amount due"), Strong(dollars(owed + (bill.amount or 0)))))
    yield from matter.words("Remarks")
    yield from matter.says("unpaid")


def _referral(matter: Matter) -> Iterator[Part]:
    is_injunction = matter.entry.step is Step.INJUNCTION
    yield from matter.says("injunction" if is_injunction else "cease_and_desist")
    yield from matter.words("The violation", "How the order, the notice or the ordinance is broken")
    if matter.before.entries:
        yield _heading("The village's record")
    for entry in matter.site.before(matter.entry.number):
        rule = matter.rules.permit_steps[entry.step]
        head = Strong(f"Entry {entry.number}, {_long(entry.day)}: {rule.title} ({rule.clause}).")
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
    yield _heading("Where the site now stands")
    after = _after(matter)
    yield from (Part("point", (line,)) for line in (after.permit_words, *after.open_matters))


Body = Callable[[Matter], Iterator[Part]]
ORDER = (Step.STOP_WORK,)
# The title, the body, and the earlier steps whose dates head the notice.
NOTICES: dict[Step, tuple[str, Body, tuple[Step, ...]]] = {
    Step.ISSUE: ("Erosion control permit", _permit, ()),
    Step.AMENDMENT_REQUIRED: ("Notice to amend the plan", _amendment, ()),
    Step.NOTICE_TO_CEASE: ("Notice to cease", _cease, ()),
    Step.STOP_WORK: ("Stop-work order", _stop_work, ()),
    Step.STOP_WORK_RETRACTED: ("Retraction of a stop-work order", _retraction, ORDER),
    Step.REVOCATION: ("Revocation of the permit", _revocation, ORDER),
    Step.REVOCATION_RETRACTED: ("Retraction of a revocation", _retraction, (Step.REVOCATION,)),
    Step.NOTICE_OF_INTENT: ("Notice of intent to perform work", _intent, ORDER),
    Step.BILL: ("Bill of costs", _bill, (*ORDER, Step.NOTICE_OF_INTENT)),
    Step.CEASE_AND_DESIST: ("Referral for a cease and desist order", _referral, ()),
    Step.INJUNCTION: ("Referral for an injunction", _referral, ()),
    Step.TERMINATION: ("Termination of the permit", _termination, (Step.TERMINATION_REQUEST,)),
}


def build_notice(site: Site, entry: Entry, rules: Rules, letterhead: str) -> Notice:
    """`entry` stands, and its step is one of `NOTICES`."""
    matter = Matter(site, entry, standing_after(site.before(entry.number), entry.day), rules)
    title, body, _ = NOTICES[entry.step]
    parts = list(body(matter))
    if KINDS[entry.step].can_be_appealed:
        parts += [_heading("Right of appeal"), _cited(rules.appeal)]
    to = _lines(site.party) or [blank("The responsible party's name and address")]
    if len(to) == 1 and site.party:
        to.append(blank("The responsible party's address"))
    if body is _referral:
        to = [wording.capitalized(rules.permit_parties["attorney"].title)]
    return Notice(
        title,
        matter,
        tuple(_lines(letterhead) or [blank("The village's name and address")]),
        tuple(to),
        tuple(_facts(matter)),
        tuple(parts),
        (entry.official or blank("The official's name"), entry.official_title or blank("Title")),
    )


def _facts(matter: Matter) -> Iterator[tuple[str, str]]:
    site, entry, rules = matter.site, matter.entry, matter.rules
    _, body, earlier = NOTICES[entry.step]
    yield "Date", _long(entry.day)
    yield "Site", site.name
    place = ", ".join(filter(None, (site.address, site.parcel and f"parcel {site.parcel}")))
    yield "Location", wording.capitalized(place) if place else blank("The address or the parcel")
    if body is _referral:
        yield "Responsible party", ", ".join(_lines(site.party)) or blank("Name and address")
    if entry.step is not Step.ISSUE:
        has_one = matter.before.has(Step.ISSUE)
        yield "Permit", f"Issued {matter.dated(Step.ISSUE)}" if has_one else "None has been issued"
    for step in earlier:
        if matter.before.has(step) or entry.step is Step.BILL:
            yield rules.permit_steps[step].title, matter.dated(step)
    if "until" in KINDS[entry.step].takes and (entry.until or body is not _intent):
        yield UNTIL_WORDS[entry.step], _long(entry.until) if entry.until else blank("The last day")


def _heading(text: str) -> Part:
    return Part("heading", (text,))


def _cited(rule: Clause, kind: str = "paragraph") -> Part:
    return Part(kind, (rule.title.rstrip("."),), rule.clause)


def _strong(rule: Clause) -> Part:
    return replace(_cited(rule), pieces=(Strong(rule.title.rstrip(".")),))


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _long(day: date) -> str:
    """Not by `strftime`, which follows the computer's language."""
    return f"{MONTHS[day.month - 1]} {day.day}, {day.year}"
