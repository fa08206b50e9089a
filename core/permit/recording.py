"""Admits an entry to a site's history, or refuses it by name."""

import difflib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from .. import wording
from ..errors import InputError
from ..model.decision import Decision
from ..model.notes import Notes
from ..model.rules import Rules
from ..text import joined, say
from . import costs
from .history import Entry, Site, Step
from .next_steps import KINDS, appealable, grounds, next_steps
from .standing import Standing, standing_after

FIELD_WORDS = {
    "until": say("last day (UNTIL)"),
    "amount": say("amount (AMOUNT)"),
    "interest_percent": say("rate of interest (INTEREST_PERCENT)"),
    "ground": say("ground (GROUND)"),
    "outcome": say("outcome (OUTCOME)"),
    "about": say("earlier entry (ENTRY)"),
}


def site_named(sites: Sequence[Site], name: str) -> Site:
    """By its id or its name, in any case."""

    def plain(text: str) -> str:
        return " ".join(text.casefold().split())

    found = [site for site in sites if plain(name) in (plain(site.site_id), plain(site.name))]
    if len(found) == 1:
        return found[0]
    if found:
        ids = wording.listed((site.site_id for site in found), "or")
        raise InputError(
            say("Several sites are named '{name}' (SITE_NAME): give {ids}.", name=name, ids=ids)
        )
    names = [f"'{site.name}'" for site in sites]
    near = difflib.get_close_matches(f"'{name}'", names, n=5, cutoff=0)
    raise InputError(
        say(
            "The register has no site '{name}' (SITE_NAME): give {choices}.",
            name=name,
            choices=wording.listed([*near, say("a boundary, to enter a new one")], "or"),
        )
    )


def entry_numbered(site: Site, number: int) -> Entry:
    """One that stands."""
    if entry := next((entry for entry in site.current if entry.number == number), None):
        return entry
    raise InputError(
        say(
            "'{site}' has no entry {number}, or it has been corrected or withdrawn: look at the "
            "history again.",
            site=site.name,
            number=number,
        )
    )


def admitted(site: Site, entry: Entry, rules: Rules, today: date, notes: Notes) -> Entry:
    """Numbered and completed. It must be allowed on its own day, and leave later ones allowed."""
    if entry.day > today:
        raise InputError(
            say(
                "The date {day} (DATE) is in the future: record a step once it has been taken.",
                day=entry.day,
            )
        )
    original = None if entry.corrects is None else entry_numbered(site, entry.corrects)
    if original and not entry.reason:
        raise InputError(say("A correction needs its reason (REASON): give one."))
    entry = replace(entry, number=max((e.number for e in site.entries), default=0) + 1)
    # The review may have moved on to an amendment since the permit was issued.
    settled = replace(site, review_status=Decision.APPROVED) if site.review_status else site
    if not entry.is_withdrawal:
        _require_fields(entry, rules)
        now = standing_after(_with(site, entry).before(entry.number), entry.day)
        is_restated = original is not None and original.step is entry.step
        entry = _completed(entry, now, site, notes, is_restated=is_restated)
        if refusal := _objection(entry, now, settled if is_restated else site, rules):
            raise InputError(refusal)
        for warning in _doubts(entry, now, site):
            notes.warn(warning)
    already = {each.number for each in _out_of_order(settled, entry, rules)}
    for later in _out_of_order(_with(settled, entry), entry, rules):
        if later.number not in already:
            raise InputError(
                say(
                    "That is out of order with entry {number} ({step}, {day}), which would no "
                    "longer hold: check the date, or withdraw that entry first.",
                    number=later.number,
                    step=rules.permit_steps[later.step].title,
                    day=later.day,
                )
            )
    return entry


def _with(site: Site, entry: Entry) -> Site:
    return replace(site, entries=(*site.entries, entry))


def _out_of_order(site: Site, new: Entry, rules: Rules) -> Iterator[Entry]:
    current = site.current
    for place, entry in enumerate(current):
        if entry.day >= new.day or new.corrects is not None:
            now = standing_after(current[:place], entry.day)
            if _objection(entry, now, site, rules):
                yield entry


def _require_fields(entry: Entry, rules: Rules) -> None:
    kind, step = KINDS[entry.step], rules.permit_steps[entry.step].title
    for name, what in FIELD_WORDS.items():
        is_given = getattr(entry, name) is not None
        if is_given and name not in kind.takes:
            raise InputError(say("'{step}' takes no {what}: leave it out.", step=step, what=what))
    if entry.amount is not None and entry.amount < float(costs.CENT):
        raise InputError(say("The amount (AMOUNT) is nothing: give it in dollars."))
    if entry.until and entry.until < entry.day:
        raise InputError(
            say(
                "The last day, {until} (UNTIL), is before the step's own, {day}: correct one.",
                until=entry.until,
                day=entry.day,
            )
        )


def _completed(
    entry: Entry, now: Standing, site: Site, notes: Notes, *, is_restated: bool
) -> Entry:
    """With what the history itself says, so that a later change cannot alter what was sent."""
    if entry.step is Step.ISSUE and not is_restated:
        lines = dict.fromkeys([*site.conditions.splitlines(), *entry.text.splitlines()])
        return replace(entry, text="\n".join(lines))
    if entry.step is Step.BILL:
        return replace(entry, amount=costs.total(now.costs.unbilled, entry))
    if entry.step is Step.TAX_ROLL and entry.amount is None:
        return replace(entry, amount=now.costs.owed)
    if entry.step is Step.APPEAL_OUTCOME and entry.about is None and len(now.appeals) == 1:
        return replace(entry, about=now.appeals[0].number)
    if entry.step is Step.APPEAL and entry.about is None and not is_restated:
        orders = [e for e in now.entries if e in appealable(now) or e.step is Step.COURT_ORDER]
        if orders:
            notes.assume(say("The appeal is of entry {number}.", number=orders[-1].number))
            return replace(entry, about=orders[-1].number)
    return entry


def _objection(entry: Entry, now: Standing, site: Site, rules: Rules) -> str | None:
    kind, rule = KINDS[entry.step], rules.permit_steps[entry.step]
    if not kind.is_allowed(now, site):
        allowed = (f"'{each.rule.title}'" for each in next_steps(now, site, rules))
        return say(
            "'{step}' is not allowed for '{site}' on {day}, since {clause} needs {need}: "
            "the steps allowed then are {allowed}.",
            step=rule.title,
            site=site.name,
            day=entry.day,
            clause=rule.clause,
            need=rule.reading,
            allowed=wording.listed(allowed),
        )
    if missing := next((name for name in kind.needs if getattr(entry, name) is None), None):
        return say(
            "'{step}' needs its {what}: give it.", step=rule.title, what=FIELD_WORDS[missing]
        )
    if entry.ground and entry.ground not in grounds(now):
        return say(
            "'{site}' has no permit on {day}, so {clause} (GROUND) is no ground: choose {other}.",
            site=site.name,
            day=entry.day,
            clause=rules.stop_work_grounds[entry.ground].clause,
            other=rules.stop_work_grounds[grounds(now)[0]].clause,
        )
    if entry.step is Step.EXTENSION and entry.until and entry.until <= (now.expires or date.min):
        return say("The permit already runs through {day}: give a later day.", day=now.expires)
    if entry.step is Step.BILL and entry.amount != costs.total(now.costs.unbilled, entry):
        return say("The bill is not for the work that was done: correct it.")
    return _wrong_reference(entry, now, site, rules)


def _wrong_reference(entry: Entry, now: Standing, site: Site, rules: Rules) -> str | None:
    if "about" not in KINDS[entry.step].takes:
        return None
    choices = appealable(now) if entry.step is Step.APPEAL else list(now.appeals)
    is_of_review = entry.step is Step.APPEAL and not entry.about and site.decided
    if is_of_review or entry.about in [choice.number for choice in choices]:
        return None
    names = [wording.aside(str(e.number), rules.permit_steps[e.step].title) for e in choices]
    if entry.step is Step.APPEAL and site.decided:
        names.append(wording.aside("0", say("the decision on the plan")))
    if entry.step is Step.APPEAL_OUTCOME:
        problem = say("The outcome names no appeal that is pending")
    elif any(e.number == entry.about and e.step is Step.COURT_ORDER for e in now.entries):
        problem = say(
            "Under {clause}, the board hears no appeal of a cease and desist order, or of another "
            "order of a court",
            clause=rules.permit_steps[Step.APPEAL].clause,
        )
    else:
        problem = say("The appeal names no order or decision that had been made by then")
    return say(
        "{problem}: name entry {choices} (ENTRY).",
        problem=problem,
        choices=wording.listed(names, "or"),
    )


def _doubts(entry: Entry, now: Standing, site: Site) -> Iterator[str]:
    """What the ordinance does not forbid, and the official should know."""
    if entry.step is Step.ISSUE:
        if not site.review_status:
            yield say("The register has no approved plan for this site: check that there is one.")
        elif site.decided and entry.day < site.decided:
            yield say("The permit is dated before its approval, of {day}.", day=site.decided)
        if site.review_status == Decision.CONDITIONAL and not site.conditions:
            yield say(
                "The register lacks the approval's conditions: check that the permit has them."
            )
        if entry.until is None:
            yield say("The permit has no last day, so it will never be shown as expired.")
    if entry.step is Step.BILL and entry.interest_percent is None:
        yield say("No interest is billed, since no rate of the village board's was given.")
    if entry.step in (Step.PAYMENT, Step.TAX_ROLL) and (entry.amount or 0) > now.costs.owed:
        yield say("That is more than the {amount} owed.", amount=wording.dollars(now.costs.owed))
    is_unsettled = now.is_under_enforcement or now.costs.owed or now.costs.unbilled or now.appeals
    if entry.step in (Step.ISSUE, Step.TERMINATION) and is_unsettled:
        after = standing_after([*now.entries, entry], entry.day).open_matters
        if after:
            yield joined([say("This step leaves the rest as it is."), *after])
