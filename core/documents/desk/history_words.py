"""An entry of a permit's history, as it reads in the log, the panel and a referral."""

from ... import wording
from ...model.rules import Rules
from ...permit.history import OUTCOME_WORDS, Entry, Site, Step
from ...text import joined, say

UNTIL_WORDS = {
    Step.ISSUE: say("Valid through"),
    Step.EXTENSION: say("Valid through"),
    Step.AMENDMENT_REQUIRED: say("Amend by"),
    Step.NOTICE_OF_INTENT: say("Work is planned for"),
    Step.BILL: say("Pay by"),
}


def particulars(entry: Entry, rules: Rules) -> str:
    """All but its step and its day."""
    ground = entry.ground and rules.stop_work_grounds[entry.ground]
    rate = entry.interest_percent
    facts = [
        say("Of entry {number}", number=entry.about) if entry.about else None,
        entry.outcome and OUTCOME_WORDS[entry.outcome],
        ground and say("On the ground of {clause}", clause=ground.clause),
        None if entry.amount is None else wording.dollars(entry.amount),
        None if rate is None else say("Interest at {rate} % a year", rate=wording.trimmed(rate, 4)),
        entry.until and joined([UNTIL_WORDS.get(entry.step), entry.until.isoformat()]),
        entry.official and say("By {official}", official=entry.official),
    ]
    return joined([*(say("{fact}.", fact=fact) for fact in facts if fact), entry.text])


def history_line(entry: Entry, site: Site, rules: Rules) -> str:
    """A heading, and on a second line the rest."""
    title = rules.permit_steps[entry.step].title
    later = next((each for each in site.entries if each.corrects == entry.number), None)
    rest = particulars(entry, rules)
    if entry.is_withdrawal:
        title, rest = say("Withdraws entry {number}", number=entry.corrects), entry.reason
    elif entry.corrects:
        why = say("Corrects entry {number}: {why}", number=entry.corrects, why=entry.reason)
        rest = joined([rest, why], "\n")
    if later:
        title = wording.aside(title, say("see entry {number}", number=later.number))
    return joined([joined([f"{entry.number}.", entry.day.isoformat(), title]), rest], "\n")
