"""An entry of a permit's history, as it reads in the log, the panel and a referral."""

from ... import wording
from ...model.rules import Rules
from ...text import joined, message
from ...village.permits.history import APPEAL_OUTCOME_TITLES, PermitEntry, RegisteredSite, StepKind

UNTIL_WORDS = {
    StepKind.ISSUE: message("Valid through"),
    StepKind.EXTENSION: message("Valid through"),
    StepKind.AMENDMENT_REQUIRED: message("Amend by"),
    StepKind.NOTICE_OF_INTENT: message("Work is planned for"),
    StepKind.BILL: message("Pay by"),
}


def entry_details(entry: PermitEntry, rules: Rules) -> str:
    """Returns all that an entry says but its step and its day."""
    ground = entry.ground and rules.stop_work_grounds[entry.ground]
    rate = entry.interest_percent
    facts = [
        message("Of entry {number}", number=entry.about) if entry.about else None,
        entry.outcome and APPEAL_OUTCOME_TITLES[entry.outcome],
        ground and message("On the ground of {clause}", clause=ground.clause),
        None if entry.amount is None else wording.dollars(entry.amount),
        None
        if rate is None
        else message("Interest at {rate} % a year", rate=wording.trimmed(rate, 4)),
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
