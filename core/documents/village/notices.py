"""Drafts the permit and each enforcement notice to be signed, in the rule set's words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ... import wording
from ...model.rules import Clause, Rules
from ...model.village import Decision
from ...village.permits import history
from ...village.permits.history import (
    PermitEntry,
    PermitState,
    PermitSummary,
    RegisteredSite,
    StepKind,
    permit_after,
)
from ...village.permits.steps import STEP_SPECS
from ..document import printable, template
from ..prose import Blank, Strong, blank, kind_of
from .permit_history import UNTIL_WORDS, entry_details

REFERRALS = (StepKind.CEASE_AND_DESIST, StepKind.INJUNCTION)


@dataclass(frozen=True)
class NoticePart:
    kind: str
    """heading, paragraph, item, point of a list, or a row of the table of costs."""
    pieces: tuple[str, ...]
    clause: str = ""


@dataclass(frozen=True)
class NoticeContext:
    site: RegisteredSite
    entry: PermitEntry
    before: PermitSummary
    """Just before the entry, so that a notice reads the same whenever it is drafted."""
    rules: Rules

    def says(self, *keys: str) -> Iterator[NoticePart]:
        return (cited(self.rules.notices[key]) for key in keys)

    def words(self, title: str, missing: str = "") -> Iterator[NoticePart]:
        """The official's own."""
        lines = lines_of(self.entry.text) or ([blank(missing)] if missing else [])
        if lines:
            yield heading(title)
            yield from (NoticePart("item", (line,)) for line in lines)

    def dated(self, step: StepKind) -> str:
        earlier = [entry for entry in self.before.entries if entry.step is step]
        return wording.long_date(earlier[-1].day) if earlier else blank("Its date")


def _permit(matter: NoticeContext) -> Iterator[NoticePart]:
    rules = matter.rules
    yield from matter.says("permit", "duration")
    is_conditional = matter.site.review_status == Decision.CONDITIONAL
    missing = "The conditions of the approval" if is_conditional else ""
    yield from matter.words(f"Conditions, under {rules.permit_conditions.clause}", missing)
    yield heading("What the permit requires")
    yield from (cited(each, "point") for each in rules.permit_requirements.values())
    yield cited(rules.notices["upkeep"], "point")


def _amendment(matter: NoticeContext) -> Iterator[NoticePart]:
    yield from matter.says("amendment")
    yield from matter.words("Changes needed", "The changes that the plan needs")
    yield from matter.says("amendment_approval")


def _cease(matter: NoticeContext) -> Iterator[NoticePart]:
    yield _strong(matter.rules.notices["cease"])
    yield from matter.words("What was found", "What was seen, where and when")
    yield heading("What follows")
    yield from matter.says("apply", "cease_ignored", "penalties")


def _stop_work(matter: NoticeContext) -> Iterator[NoticePart]:
    yield _strong(matter.rules.notices["stop_work"])
    yield heading("Ground")
    if ground := matter.entry.ground:
        yield cited(matter.rules.stop_work_grounds[ground], "item")
    yield from matter.words("What was found", "What was seen, where and when")
    yield heading("What follows")
    if matter.before.permit_state in (PermitState.ACTIVE, PermitState.EXPIRED):
        yield from matter.says("keep_controls", "stop_work_lasts", "may_revoke")
    else:
        yield from matter.says("apply", "stop_work_lasts")
    yield from matter.says("may_enforce", "penalties")


def _revocation(matter: NoticeContext) -> Iterator[NoticePart]:
    yield _strong(matter.rules.notices["revocation"])
    yield from matter.words("Reasons", "How the order, the plan or a condition was not obeyed")
    yield heading("What follows")
    yield from matter.says("keep_controls", "revocation_lasts", "penalties")


def _retraction(matter: NoticeContext) -> Iterator[NoticePart]:
    yield _strong(matter.rules.notices[matter.entry.step])
    yield from matter.words("Reasons")
    yield from _standing_after(matter)


def _intent(matter: NoticeContext) -> Iterator[NoticePart]:
    yield from matter.says("intent")
    yield from matter.words("The work", "The work that the village will do")
    yield heading("Costs")
    yield from matter.says("intent_costs", "unpaid")


def _bill(matter: NoticeContext) -> Iterator[NoticePart]:
    bill, owed = matter.entry, matter.before.costs.owed
    yield from matter.says("bill")
    for work in matter.before.costs.unbilled:
        what = work.text or blank("The work that was done")
        yield NoticePart(
            "row", (f"{wording.long_date(work.day)}:", what, wording.dollars(work.amount or 0))
        )
        if bill.interest_percent is not None:
            days = wording.counted((bill.day - work.day).days, "day")
            rate = wording.trimmed(bill.interest_percent, 4)
            words = (
                f"Simple interest on it, at {rate} % a year, for {days} of {history.DAYS_A_YEAR}"
            )
            yield NoticePart("row", (words, wording.dollars(history.interest(work, bill))))
    if bill.interest_percent is None:
        yield NoticePart("row", ("Interest", blank("The village board's rate"), "not included"))
    if owed:
        yield NoticePart("row", ("Unpaid from earlier bills", wording.dollars(owed)))
    yield NoticePart(
        "row", (Strong("Amount due"), Strong(wording.dollars(owed + (bill.amount or 0))))
    )
    yield from matter.words("Remarks")
    yield from matter.says("unpaid")


def _referral(matter: NoticeContext) -> Iterator[NoticePart]:
    is_injunction = matter.entry.step is StepKind.INJUNCTION
    yield from matter.says("injunction" if is_injunction else "cease_and_desist")
    yield from matter.words("The violation", "How the order, the notice or the ordinance is broken")
    if matter.before.entries:
        yield heading("The village's record")
    for entry in matter.site.before(matter.entry.number):
        rule = matter.rules.permit_steps[entry.step]
        head = Strong(
            f"Entry {entry.number}, {wording.long_date(entry.day)}: {rule.title} ({rule.clause})."
        )
        yield NoticePart("item", (head, entry_details(entry, matter.rules)))


def _termination(matter: NoticeContext) -> Iterator[NoticePart]:
    yield from matter.says("termination")
    yield from matter.words("What the village found", "The final inspection's date and findings")
    if _after(matter).open_items:
        yield from _standing_after(matter)


def _after(matter: NoticeContext) -> PermitSummary:
    return permit_after([*matter.site.before(matter.entry.number), matter.entry], matter.entry.day)


def _standing_after(matter: NoticeContext) -> Iterator[NoticePart]:
    yield heading("Where the site now stands")
    after = _after(matter)
    yield from (NoticePart("point", (line,)) for line in (after.permit_sentence, *after.open_items))


NoticeBody = Callable[[NoticeContext], Iterator[NoticePart]]
STOP_WORK_ORDER = (StepKind.STOP_WORK,)
# The title, the body, and the earlier steps whose dates head the notice.
NOTICES: dict[StepKind, tuple[str, NoticeBody, tuple[StepKind, ...]]] = {
    StepKind.ISSUE: ("Erosion control permit", _permit, ()),
    StepKind.AMENDMENT_REQUIRED: ("Notice to amend the plan", _amendment, ()),
    StepKind.NOTICE_TO_CEASE: ("Notice to cease", _cease, ()),
    StepKind.STOP_WORK: ("Stop-work order", _stop_work, ()),
    StepKind.STOP_WORK_RETRACTED: ("Retraction of a stop-work order", _retraction, STOP_WORK_ORDER),
    StepKind.REVOCATION: ("Revocation of the permit", _revocation, STOP_WORK_ORDER),
    StepKind.REVOCATION_RETRACTED: (
        "Retraction of a revocation",
        _retraction,
        (StepKind.REVOCATION,),
    ),
    StepKind.NOTICE_OF_INTENT: ("Notice of intent to perform work", _intent, STOP_WORK_ORDER),
    StepKind.BILL: ("Bill of costs", _bill, (*STOP_WORK_ORDER, StepKind.NOTICE_OF_INTENT)),
    StepKind.CEASE_AND_DESIST: ("Referral for a cease and desist order", _referral, ()),
    StepKind.INJUNCTION: ("Referral for an injunction", _referral, ()),
    StepKind.TERMINATION: (
        "Termination of the permit",
        _termination,
        (StepKind.TERMINATION_REQUEST,),
    ),
}


def heading(text: str) -> NoticePart:
    return NoticePart("heading", (text,))


def cited(rule: Clause, kind: str = "paragraph") -> NoticePart:
    return NoticePart(kind, (rule.title.rstrip("."),), rule.clause)


def _strong(rule: Clause) -> NoticePart:
    return replace(cited(rule), pieces=(Strong(rule.title.rstrip(".")),))


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


@dataclass(frozen=True)
class Notice:
    title: str
    matter: NoticeContext
    letterhead: tuple[str, ...]
    to: tuple[str, ...]
    facts: tuple[tuple[str, str], ...]
    parts: tuple[NoticePart, ...]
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


def build_notice(site: RegisteredSite, entry: PermitEntry, rules: Rules, letterhead: str) -> Notice:
    """`entry` stands, and its step is one of `NOTICES`."""
    matter = NoticeContext(site, entry, permit_after(site.before(entry.number), entry.day), rules)
    title, body, _ = NOTICES[entry.step]
    parts = list(body(matter))
    if STEP_SPECS[entry.step].can_be_appealed:
        parts += [heading("Right of appeal"), cited(rules.appeal)]
    to = lines_of(site.party) or [blank("The responsible party's name and address")]
    if len(to) == 1 and site.party:
        to.append(blank("The responsible party's address"))
    if entry.step in REFERRALS:
        to = [wording.capitalized(rules.permit_parties["attorney"].title)]
    return Notice(
        title,
        matter,
        tuple(lines_of(letterhead) or [blank("The village's name and address")]),
        tuple(to),
        tuple(_facts(matter)),
        tuple(parts),
        (entry.official or blank("The official's name"), entry.official_title or blank("Title")),
    )


def _facts(matter: NoticeContext) -> Iterator[tuple[str, str]]:
    site, entry, rules = matter.site, matter.entry, matter.rules
    _, _, earlier = NOTICES[entry.step]
    yield "Date", wording.long_date(entry.day)
    yield "Site", site.name
    place = ", ".join(filter(None, (site.address, site.parcel and f"parcel {site.parcel}")))
    yield "Location", wording.capitalized(place) if place else blank("The address or the parcel")
    if entry.step in REFERRALS:
        yield "Responsible party", ", ".join(lines_of(site.party)) or blank("Name and address")
    if entry.step is not StepKind.ISSUE:
        has_one = matter.before.has(StepKind.ISSUE)
        yield (
            "Permit",
            f"Issued {matter.dated(StepKind.ISSUE)}" if has_one else "None has been issued",
        )
    for step in earlier:
        if matter.before.has(step) or entry.step is StepKind.BILL:
            yield rules.permit_steps[step].title, matter.dated(step)
    if "until" in STEP_SPECS[entry.step].takes and (
        entry.until or entry.step is not StepKind.NOTICE_OF_INTENT
    ):
        yield (
            UNTIL_WORDS[entry.step],
            wording.long_date(entry.until) if entry.until else blank("The last day"),
        )
