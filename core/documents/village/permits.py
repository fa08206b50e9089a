"""Words a permit's history, and drafts the permit and each enforcement notice to be signed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from ... import wording
from ...model.rules import Clause, Rules
from ...model.settings import Decision
from ...text import joined, message
from ...village.permits.history import (
    DAYS_A_YEAR,
    PermitEntry,
    PermitState,
    PermitSummary,
    RegisteredSite,
    StepKind,
    interest,
    permit_after,
)
from ...village.permits.steps import STEP_SPECS
from ..document import Document
from ..prose import (
    Blank,
    Heading,
    Paragraph,
    ProseBlock,
    Strong,
    TextTable,
    blank,
    blanks_in,
    paragraph,
)

UNTIL_WORDS = {
    StepKind.ISSUE: message("Valid through"),
    StepKind.EXTENSION: message("Valid through"),
    StepKind.AMENDMENT_REQUIRED: message("Amend by"),
    StepKind.NOTICE_OF_INTENT: message("Work is planned for"),
    StepKind.BILL: message("Pay by"),
}

REFERRALS = (StepKind.CEASE_AND_DESIST, StepKind.INJUNCTION)


def entry_details(entry: PermitEntry, rules: Rules) -> str:
    """Returns all that an entry says but its step and its day."""
    ground = entry.ground and rules.stop_work_grounds[entry.ground]
    rate = None if entry.interest_percent is None else wording.trimmed(entry.interest_percent, 4)
    facts = [
        message("Of entry {number}", number=entry.about) if entry.about else None,
        entry.outcome and entry.outcome.label,
        ground and message("On the ground of {clause}", clause=ground.clause),
        None if entry.amount is None else wording.dollars(entry.amount),
        rate and message("Interest at {rate} % a year", rate=rate),
        entry.until and joined([UNTIL_WORDS.get(entry.step), entry.until.isoformat()]),
        entry.official and message("By {official}", official=entry.official),
    ]
    return joined([*(message("{fact}.", fact=fact) for fact in facts if fact), entry.text])


def history_line(entry: PermitEntry, site: RegisteredSite, rules: Rules) -> str:
    """Returns an entry's number, day and step, and on a second line the rest."""
    title = rules.permit_steps[entry.step].title
    later = next((each for each in site.entries if each.corrects == entry.number), None)
    rest = entry_details(entry, rules)
    if entry.is_withdrawal:
        title, rest = message("Withdraws entry {number}", number=entry.corrects), entry.reason
    elif entry.corrects:
        why = message("Corrects entry {number}: {why}", number=entry.corrects, why=entry.reason)
        rest = joined([rest, why], "\n")
    if later:
        title = wording.with_remark(title, message("see entry {number}", number=later.number))
    return joined([joined([f"{entry.number}.", entry.day.isoformat(), title]), rest], "\n")


@dataclass(frozen=True)
class NoticeContext:
    """The entry that a notice is about, with its site's history and the rule set."""

    site: RegisteredSite
    entry: PermitEntry
    rules: Rules

    @cached_property
    def before(self) -> PermitSummary:
        """The permit just before the entry, so that a notice reads the same on any day."""
        return permit_after(self.site.before(self.entry.number), self.entry.day)

    @property
    def after(self) -> PermitSummary:
        """The permit as the entry leaves it."""
        return permit_after([*self.site.before(self.entry.number), self.entry], self.entry.day)

    def standard_text(self, *keys: str) -> Iterator[ProseBlock]:
        """Yields these paragraphs of the rule set's notices, each with its clause."""
        return (_cited(self.rules.notices[key]) for key in keys)

    def official_text(self, title: str, missing: str = "") -> Iterator[ProseBlock]:
        """Yields the official's own words under a heading, or a blank if `missing` names one."""
        lines = _lines(self.entry.text) or ([blank(missing)] if missing else [])
        if lines:
            yield Heading(title)
            yield from (Paragraph((line,), "item") for line in lines)

    def date_of(self, step: StepKind) -> str:
        """Returns the date on which that step was last taken, or a blank if it never was."""
        earlier = [entry for entry in self.before.entries if entry.step is step]
        return wording.long_date(earlier[-1].day) if earlier else blank("Its date")


def build_notice(
    site: RegisteredSite, entry: PermitEntry, rules: Rules, letterhead: str
) -> Document:
    """Drafts the notice of an entry that has not been withdrawn, and whose step is in `NOTICES`.

    What the register does not hold, such as an address, is left as a highlighted blank.
    """
    context = NoticeContext(site, entry, rules)
    title, body = NOTICES[entry.step]
    blocks = list(body(context))
    if STEP_SPECS[entry.step].can_be_appealed:
        blocks += [Heading("Right of appeal"), _cited(rules.appeal)]
    head = _lines(letterhead) or [blank("The village's name and address")]
    to, facts = _addressee(context), list(_facts(context))
    official = entry.official or blank("The official's name")
    signer = official, entry.official_title or blank("Title")
    content = {
        "head": head,
        "basis": f"{rules.name} · section {rules.permit_steps[entry.step].clause}",
        "to": to,
        "facts": facts,
        "blocks": blocks,
        "signer": signer,
        "is_posted": entry.step is StepKind.STOP_WORK,
    }
    texts = (*head, *to, *(value for _, value in facts), *blanks_in(blocks), *signer)
    blanks = tuple(text for text in texts if isinstance(text, Blank))
    footer = f"{title} · {site.name} · {entry.day}"
    return Document("notice.html", title, footer, content, margin_in=0.8, blanks=blanks)


def _addressee(context: NoticeContext) -> list[str]:
    if context.entry.step in REFERRALS:
        return [wording.capitalized(context.rules.permit_parties["attorney"].title)]
    to = _lines(context.site.party) or [blank("The responsible party's name and address")]
    if len(to) == 1 and context.site.party:
        to.append(blank("The responsible party's address"))
    return to


def _facts(context: NoticeContext) -> Iterator[tuple[str, str]]:
    site, entry, rules = context.site, context.entry, context.rules
    yield "Date", wording.long_date(entry.day)
    yield "Site", site.name
    place = ", ".join(filter(None, (site.address, site.parcel and f"parcel {site.parcel}")))
    yield "Location", wording.capitalized(place) if place else blank("The address or the parcel")
    if entry.step in REFERRALS:
        yield "Responsible party", ", ".join(_lines(site.party)) or blank("Name and address")
    if entry.step is not StepKind.ISSUE:
        issued = f"Issued {context.date_of(StepKind.ISSUE)}"
        yield "Permit", issued if context.before.has(StepKind.ISSUE) else "None has been issued"
    for step in EARLIER_STEPS.get(entry.step, []):
        if context.before.has(step) or entry.step is StepKind.BILL:
            yield rules.permit_steps[step].title, context.date_of(step)
    is_needed = entry.until or entry.step is not StepKind.NOTICE_OF_INTENT
    if "until" in STEP_SPECS[entry.step].takes and is_needed:
        until = wording.long_date(entry.until) if entry.until else blank("The last day")
        yield UNTIL_WORDS[entry.step], until


def _cited(rule: Clause, mark: type[str] = str) -> Paragraph:
    """Returns the rule's text, followed by its clause."""
    return paragraph(mark(rule.title.rstrip(".")), f"({rule.clause}).")


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _permit(context: NoticeContext) -> Iterator[ProseBlock]:
    rules = context.rules
    yield from context.standard_text("permit", "duration")
    is_conditional = context.site.review_status == Decision.CONDITIONAL
    missing = "The conditions of the approval" if is_conditional else ""
    yield from context.official_text(f"Conditions, under {rules.permit_conditions.clause}", missing)
    yield Heading("What the permit requires")
    for rule in (*rules.permit_requirements.values(), rules.notices["upkeep"]):
        yield Paragraph((Strong(f"{rule.clause}."), f"{rule.title.rstrip('.')}."), "point")


def _amendment(context: NoticeContext) -> Iterator[ProseBlock]:
    yield from context.standard_text("amendment")
    yield from context.official_text("Changes needed", "The changes that the plan needs")
    yield from context.standard_text("amendment_approval")


def _cease(context: NoticeContext) -> Iterator[ProseBlock]:
    yield _cited(context.rules.notices["cease"], Strong)
    yield from context.official_text("What was found", "What was seen, where and when")
    yield Heading("What follows")
    yield from context.standard_text("apply", "cease_ignored", "penalties")


def _stop_work(context: NoticeContext) -> Iterator[ProseBlock]:
    yield _cited(context.rules.notices["stop_work"], Strong)
    yield Heading("Ground")
    if ground := context.entry.ground:
        yield replace(_cited(context.rules.stop_work_grounds[ground]), style="item")
    yield from context.official_text("What was found", "What was seen, where and when")
    yield Heading("What follows")
    if context.before.permit_state in (PermitState.ACTIVE, PermitState.EXPIRED):
        yield from context.standard_text("keep_controls", "stop_work_lasts", "may_revoke")
    else:
        yield from context.standard_text("apply", "stop_work_lasts")
    yield from context.standard_text("may_enforce", "penalties")


def _revocation(context: NoticeContext) -> Iterator[ProseBlock]:
    yield _cited(context.rules.notices["revocation"], Strong)
    yield from context.official_text(
        "Reasons", "How the order, the plan or a condition was not obeyed"
    )
    yield Heading("What follows")
    yield from context.standard_text("keep_controls", "revocation_lasts", "penalties")


def _retraction(context: NoticeContext) -> Iterator[ProseBlock]:
    yield _cited(context.rules.notices[context.entry.step], Strong)
    yield from context.official_text("Reasons")
    yield from _standing_after(context)


def _intent(context: NoticeContext) -> Iterator[ProseBlock]:
    yield from context.standard_text("intent")
    yield from context.official_text("The work", "The work that the village will do")
    yield Heading("Costs")
    yield from context.standard_text("intent_costs", "unpaid")


def _bill(context: NoticeContext) -> Iterator[ProseBlock]:
    bill, owed = context.entry, context.before.costs.owed
    rows = []
    for work in context.before.costs.unbilled:
        what = work.text or blank("The work that was done")
        rows.append((wording.long_date(work.day), what, wording.dollars(work.amount or 0)))
        if bill.interest_percent is not None:
            days = wording.counted((bill.day - work.day).days, "day")
            rate = wording.trimmed(bill.interest_percent, 4)
            words = f"Simple interest on it, at {rate} % a year, for {days} of {DAYS_A_YEAR}"
            rows.append(("", words, wording.dollars(interest(work, bill))))
    if bill.interest_percent is None:
        rows.append(("Interest", blank("The village board's rate"), "not included"))
    if owed:
        rows.append(("", "Unpaid from earlier bills", wording.dollars(owed)))
    rows.append(("", "Amount due", wording.dollars(owed + (bill.amount or 0))))
    yield from context.standard_text("bill")
    yield TextTable("", ("Date", "Item", ">Amount"), rows, totals=[len(rows) - 1])
    yield from context.official_text("Remarks")
    yield from context.standard_text("unpaid")


def _referral(context: NoticeContext) -> Iterator[ProseBlock]:
    is_injunction = context.entry.step is StepKind.INJUNCTION
    yield from context.standard_text("injunction" if is_injunction else "cease_and_desist")
    yield from context.official_text(
        "The violation", "How the order, the notice or the ordinance is broken"
    )
    if context.before.entries:
        yield Heading("The village's record")
    for entry in context.site.before(context.entry.number):
        rule, day = context.rules.permit_steps[entry.step], wording.long_date(entry.day)
        head = Strong(f"Entry {entry.number}, {day}: {rule.title} ({rule.clause}).")
        yield Paragraph((head, entry_details(entry, context.rules)), "item")


def _termination(context: NoticeContext) -> Iterator[ProseBlock]:
    yield from context.standard_text("termination")
    yield from context.official_text(
        "What the village found", "The final inspection's date and findings"
    )
    if context.after.open_items:
        yield from _standing_after(context)


def _standing_after(context: NoticeContext) -> Iterator[ProseBlock]:
    yield Heading("Where the site now stands")
    after = context.after
    yield from (Paragraph((line,), "point") for line in (after.permit_sentence, *after.open_items))


NoticeBody = Callable[[NoticeContext], Iterator[ProseBlock]]
# The earlier steps whose dates head a notice.
EARLIER_STEPS = {
    StepKind.STOP_WORK_RETRACTED: [StepKind.STOP_WORK],
    StepKind.REVOCATION: [StepKind.STOP_WORK],
    StepKind.REVOCATION_RETRACTED: [StepKind.REVOCATION],
    StepKind.NOTICE_OF_INTENT: [StepKind.STOP_WORK],
    StepKind.BILL: [StepKind.STOP_WORK, StepKind.NOTICE_OF_INTENT],
    StepKind.TERMINATION: [StepKind.TERMINATION_REQUEST],
}
# The title of each notice, and the function that writes its body.
NOTICES: dict[StepKind, tuple[str, NoticeBody]] = {
    StepKind.ISSUE: ("Erosion control permit", _permit),
    StepKind.AMENDMENT_REQUIRED: ("Notice to amend the plan", _amendment),
    StepKind.NOTICE_TO_CEASE: ("Notice to cease", _cease),
    StepKind.STOP_WORK: ("Stop-work order", _stop_work),
    StepKind.STOP_WORK_RETRACTED: ("Retraction of a stop-work order", _retraction),
    StepKind.REVOCATION: ("Revocation of the permit", _revocation),
    StepKind.REVOCATION_RETRACTED: ("Retraction of a revocation", _retraction),
    StepKind.NOTICE_OF_INTENT: ("Notice of intent to perform work", _intent),
    StepKind.BILL: ("Bill of costs", _bill),
    StepKind.CEASE_AND_DESIST: ("Referral for a cease and desist order", _referral),
    StepKind.INJUNCTION: ("Referral for an injunction", _referral),
    StepKind.TERMINATION: ("Termination of the permit", _termination),
}
