"""What an entry must hold before it is added to a permit's history."""

import difflib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from ... import wording
from ...errors import InputError
from ...model.notes import Notes
from ...model.rules import Rules
from ...model.settings import Decision
from ...text import joined, message
from .history import (
    CENT,
    PermitEntry,
    PermitSummary,
    RegisteredSite,
    StepKind,
    bill_total,
    permit_after,
)
from .steps import STEP_SPECS, appealable_entries, next_steps, stop_work_grounds

FIELD_LABELS = {
    "until": message("last day ({UNTIL})"),
    "amount": message("amount ({AMOUNT})"),
    "interest_percent": message("rate of interest ({INTEREST_PERCENT})"),
    "ground": message("ground ({GROUND})"),
    "outcome": message("outcome ({OUTCOME})"),
    "about": message("earlier entry ({ENTRY})"),
}


def site_named(sites: Sequence[RegisteredSite], name: str) -> RegisteredSite:
    """Returns the one site with this id or name, in any case, or raises `InputError`."""

    def plain(text: str) -> str:
        return " ".join(text.casefold().split())

    found = [site for site in sites if plain(name) in (plain(site.site_id), plain(site.name))]
    if len(found) == 1:
        return found[0]
    if found:
        ids = wording.listed((site.site_id for site in found), "or")
        raise InputError(
            "Several sites are named '{name}' ({SITE_NAME}): give {ids}.", name=name, ids=ids
        )
    names = [f"'{site.name}'" for site in sites]
    near = difflib.get_close_matches(f"'{name}'", names, n=5, cutoff=0)
    raise InputError(
        "The register has no site '{name}' ({SITE_NAME}): give {choices}.",
        name=name,
        choices=wording.listed([*near, message("a boundary, to enter a new one")], "or"),
    )


def entry_numbered(site: RegisteredSite, number: int) -> PermitEntry:
    """Returns an entry that has not been corrected or withdrawn, or raises `InputError`."""
    if entry := next((entry for entry in site.current if entry.number == number), None):
        return entry
    raise InputError(
        "'{site}' has no entry {number}, or it has been corrected or withdrawn: look at the "
        "history again.",
        site=site.name,
        number=number,
    )


def validate_step(
    site: RegisteredSite, entry: PermitEntry, rules: Rules, today: date, notes: Notes
) -> PermitEntry:
    """Returns a new entry numbered and completed, or raises `InputError`.

    It must be allowed on its own day, and must leave the later entries allowed.
    """
    if entry.day > today:
        raise InputError(
            "The date {day} ({DATE}) is in the future: record a step once it has been taken.",
            day=entry.day,
        )
    original = None if entry.corrects is None else entry_numbered(site, entry.corrects)
    if original and not entry.reason:
        raise InputError(message("A correction needs its reason ({REASON}): give one."))
    entry = replace(entry, number=max((e.number for e in site.entries), default=0) + 1)
    # The review may have moved on to an amendment since the permit was issued.
    as_approved = replace(site, review_status=Decision.APPROVED) if site.review_status else site
    if not entry.is_withdrawal:
        _require_fields(entry, rules)
        permit = permit_after(_with_entry(site, entry).before(entry.number), entry.day)
        is_restated = original is not None and original.step is entry.step
        entry = _completed(entry, permit, site, notes, is_restated=is_restated)
        if refusal := _reason_to_refuse(entry, permit, as_approved if is_restated else site, rules):
            raise InputError(refusal)
        for warning in _warnings(entry, permit, site):
            notes.warn(warning)
    already_out_of_order = {each.number for each in _out_of_order(as_approved, entry, rules)}
    for later in _out_of_order(_with_entry(as_approved, entry), entry, rules):
        if later.number not in already_out_of_order:
            raise InputError(
                "That is out of order with entry {number} ({step}, {day}), which would no "
                "longer hold: check the date, or withdraw that entry first.",
                number=later.number,
                step=rules.permit_steps[later.step].title,
                day=later.day,
            )
    return entry


def _with_entry(site: RegisteredSite, entry: PermitEntry) -> RegisteredSite:
    return replace(site, entries=(*site.entries, entry))


def _out_of_order(site: RegisteredSite, new: PermitEntry, rules: Rules) -> Iterator[PermitEntry]:
    current = site.current
    for index, entry in enumerate(current):
        if entry.day >= new.day or new.corrects is not None:
            permit = permit_after(current[:index], entry.day)
            if _reason_to_refuse(entry, permit, site, rules):
                yield entry


def _require_fields(entry: PermitEntry, rules: Rules) -> None:
    spec, step = STEP_SPECS[entry.step], rules.permit_steps[entry.step].title
    for name, what in FIELD_LABELS.items():
        if getattr(entry, name) is not None and name not in spec.takes:
            raise InputError("'{step}' takes no {what}: leave it out.", step=step, what=what)
    if entry.amount is not None and entry.amount < float(CENT):
        raise InputError(message("The amount ({AMOUNT}) is nothing: give it in dollars."))
    if entry.until and entry.until < entry.day:
        raise InputError(
            "The last day, {until} ({UNTIL}), is before the step's own, {day}: correct one.",
            until=entry.until,
            day=entry.day,
        )


def _completed(
    entry: PermitEntry,
    permit: PermitSummary,
    site: RegisteredSite,
    notes: Notes,
    *,
    is_restated: bool,
) -> PermitEntry:
    """With what the history itself says, so that a later change cannot alter what was sent."""
    if entry.step is StepKind.ISSUE and not is_restated:
        lines = dict.fromkeys([*site.conditions.splitlines(), *entry.text.splitlines()])
        return replace(entry, text="\n".join(lines))
    if entry.step is StepKind.BILL:
        return replace(entry, amount=bill_total(permit.costs.unbilled, entry))
    if entry.step is StepKind.TAX_ROLL and entry.amount is None:
        return replace(entry, amount=permit.costs.owed)
    if entry.step is StepKind.APPEAL_OUTCOME and entry.about is None and len(permit.appeals) == 1:
        return replace(entry, about=permit.appeals[0].number)
    if entry.step is StepKind.APPEAL and entry.about is None and not is_restated:
        appealable = appealable_entries(permit)
        orders = [e for e in permit.entries if e in appealable or e.step is StepKind.COURT_ORDER]
        if orders:
            notes.assume("The appeal is of entry {number}.", number=orders[-1].number)
            return replace(entry, about=orders[-1].number)
    return entry


def _reason_to_refuse(
    entry: PermitEntry, permit: PermitSummary, site: RegisteredSite, rules: Rules
) -> str | None:
    spec, rule = STEP_SPECS[entry.step], rules.permit_steps[entry.step]
    if not spec.is_allowed(permit, site):
        allowed = (f"'{each.rule.title}'" for each in next_steps(permit, site, rules))
        return message(
            "'{step}' is not allowed for '{site}' on {day}, since {clause} needs {need}: "
            "the steps allowed then are {allowed}.",
            step=rule.title,
            site=site.name,
            day=entry.day,
            clause=rule.clause,
            need=rule.reading,
            allowed=wording.listed(allowed),
        )
    if missing := next((name for name in spec.needs if getattr(entry, name) is None), None):
        return message(
            "'{step}' needs its {what}: give it.", step=rule.title, what=FIELD_LABELS[missing]
        )
    if entry.ground and entry.ground not in stop_work_grounds(permit):
        return message(
            "'{site}' has no permit on {day}, so {clause} ({GROUND}) is no ground: choose {other}.",
            site=site.name,
            day=entry.day,
            clause=rules.stop_work_grounds[entry.ground].clause,
            other=rules.stop_work_grounds[stop_work_grounds(permit)[0]].clause,
        )
    adds_no_day = entry.until and entry.until <= (permit.expires or date.min)
    if entry.step is StepKind.EXTENSION and adds_no_day:
        return message(
            "The permit already runs through {day}: give a later day.", day=permit.expires
        )
    if entry.step is StepKind.BILL and entry.amount != bill_total(permit.costs.unbilled, entry):
        return message("The bill is not for the work that was done: correct it.")
    return _wrong_reference(entry, permit, site, rules)


def _wrong_reference(
    entry: PermitEntry, permit: PermitSummary, site: RegisteredSite, rules: Rules
) -> str | None:
    if "about" not in STEP_SPECS[entry.step].takes:
        return None
    choices = appealable_entries(permit) if entry.step is StepKind.APPEAL else list(permit.appeals)
    is_of_review = entry.step is StepKind.APPEAL and not entry.about and site.decided
    if is_of_review or entry.about in [choice.number for choice in choices]:
        return None
    names = [wording.with_remark(str(e.number), rules.permit_steps[e.step].title) for e in choices]
    if entry.step is StepKind.APPEAL and site.decided:
        names.append(wording.with_remark("0", message("the decision on the plan")))
    if entry.step is StepKind.APPEAL_OUTCOME:
        problem = message("The outcome names no appeal that is pending")
    elif any(e.number == entry.about and e.step is StepKind.COURT_ORDER for e in permit.entries):
        problem = message(
            "Under {clause}, the board hears no appeal of a cease and desist order, or of another "
            "order of a court",
            clause=rules.permit_steps[StepKind.APPEAL].clause,
        )
    else:
        problem = message("The appeal names no order or decision that had been made by then")
    return message(
        "{problem}: name entry {choices} ({ENTRY}).",
        problem=problem,
        choices=wording.listed(names, "or"),
    )


def _warnings(entry: PermitEntry, permit: PermitSummary, site: RegisteredSite) -> Iterator[str]:
    """What the ordinance does not forbid, and the official should know."""
    if entry.step is StepKind.ISSUE:
        if not site.review_status:
            yield message(
                "The register has no approved plan for this site: check that there is one."
            )
        elif site.decided and entry.day < site.decided:
            yield message("The permit is dated before its approval, of {day}.", day=site.decided)
        if site.review_status == Decision.CONDITIONAL and not site.conditions:
            yield message(
                "The register lacks the approval's conditions: check that the permit has them."
            )
        if entry.until is None:
            yield message("The permit has no last day, so it will never be shown as expired.")
    if entry.step is StepKind.BILL and entry.interest_percent is None:
        yield message("No interest is billed, since no rate of the village board's was given.")
    owed = permit.costs.owed
    if entry.step in (StepKind.PAYMENT, StepKind.TAX_ROLL) and (entry.amount or 0) > owed:
        yield message("That is more than the {amount} owed.", amount=wording.dollars(owed))
    is_unsettled = permit.is_under_enforcement or owed or permit.costs.unbilled or permit.appeals
    if entry.step in (StepKind.ISSUE, StepKind.TERMINATION) and is_unsettled:
        after = permit_after([*permit.entries, entry], entry.day).open_items
        if after:
            yield joined([message("This step leaves the rest as it is."), *after])
