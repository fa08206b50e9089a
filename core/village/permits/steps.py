"""Which steps the ordinance allows from a standing, who may take each, and what each records.

Whether the facts call for a step is the official's to judge, and is never asked here.

Admits an entry to a site's history, or refuses it by name.
"""

import difflib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from ... import wording
from ...errors import InputError
from ...model.notes import Notes
from ...model.rules import Clause, Rules
from ...model.village import Decision
from ...text import joined, message
from . import history
from .history import (
    AppealOutcome,
    PermitEntry,
    PermitState,
    PermitSummary,
    RegisteredSite,
    StepKind,
    StopWorkGround,
    permit_after,
)

# A site with no application in the register had its plan reviewed elsewhere, if at all.
MAY_BE_ISSUED = ("", Decision.APPROVED, Decision.CONDITIONAL)


FIELD_LABELS = {
    "until": message("last day ({UNTIL})"),
    "amount": message("amount ({AMOUNT})"),
    "interest_percent": message("rate of interest ({INTEREST_PERCENT})"),
    "ground": message("ground ({GROUND})"),
    "outcome": message("outcome ({OUTCOME})"),
    "about": message("earlier entry ({ENTRY})"),
}


@dataclass(frozen=True)
class StepSpec:
    is_allowed: Callable[[PermitSummary, RegisteredSite], object]
    who: str = "official"
    """A key of the rule set's [permit_parties]."""
    takes: tuple[str, ...] = ()
    """The fields of an entry, beyond its day, its official and its text."""
    needs: tuple[str, ...] = ()
    can_be_appealed: bool = False


def _after(*steps: StepKind) -> Callable[[PermitSummary, RegisteredSite], bool]:
    return lambda now, site: now.has(*steps)


def _has_permit(now: PermitSummary, site: RegisteredSite) -> bool:
    """One that has expired is still to be extended, revoked or terminated."""
    return now.permit_state in (PermitState.ACTIVE, PermitState.EXPIRED)


def _may_inspect(now: PermitSummary, site: RegisteredSite) -> bool:
    is_open = now.permit_state not in (PermitState.NO_PERMIT, PermitState.TERMINATED)
    return (
        is_open or now.is_under_enforcement or not (site.review_status or now.has(StepKind.ISSUE))
    )


def _may_vary(now: PermitSummary, site: RegisteredSite) -> bool:
    outcomes = (entry.outcome for entry in now.entries if entry.outcome)
    return bool(now.appeals) or any(outcome is not AppealOutcome.WITHDRAWN for outcome in outcomes)


def _is_unpaid(now: PermitSummary, site: RegisteredSite) -> bool:
    return now.costs.owed > 0 and (now.costs.pay_by is None or now.costs.pay_by < now.day)


def appealable_entries(now: PermitSummary) -> list[PermitEntry]:
    return [entry for entry in now.entries if STEP_SPECS[entry.step].can_be_appealed]


def stop_work_grounds(now: PermitSummary) -> list[StopWorkGround]:
    """With no permit there is no approved plan to follow, and no condition to meet."""
    has_none = now.permit_state in (PermitState.NO_PERMIT, PermitState.TERMINATED)
    return [StopWorkGround.UNLAWFUL_WORK] if has_none else list(StopWorkGround)


UNTIL, AMOUNT = ("until",), ("amount",)
STEP_SPECS = {
    StepKind.ISSUE: StepSpec(
        lambda now, site: (
            now.permit_state is PermitState.NO_PERMIT and site.review_status in MAY_BE_ISSUED
        ),
        takes=UNTIL,
        can_be_appealed=True,
    ),
    StepKind.INSPECTION: StepSpec(_may_inspect),
    StepKind.AMENDMENT_REQUIRED: StepSpec(_has_permit, takes=UNTIL, can_be_appealed=True),
    StepKind.AMENDMENT: StepSpec(
        lambda now, site: _has_permit(now, site) or now.permit_state is PermitState.REVOKED,
        can_be_appealed=True,
    ),
    StepKind.EXTENSION: StepSpec(_has_permit, takes=UNTIL, needs=UNTIL, can_be_appealed=True),
    StepKind.NOTICE_TO_CEASE: StepSpec(
        lambda now, site: now.permit_state is PermitState.NO_PERMIT,
        "official_or_designee",
        can_be_appealed=True,
    ),
    StepKind.STOP_WORK: StepSpec(
        lambda now, site: not now.has(StepKind.STOP_WORK),
        takes=("ground",),
        needs=("ground",),
        can_be_appealed=True,
    ),
    StepKind.STOP_WORK_RETRACTED: StepSpec(
        _after(StepKind.STOP_WORK), "official_or_board", can_be_appealed=True
    ),
    StepKind.REVOCATION: StepSpec(_has_permit, can_be_appealed=True),
    StepKind.REVOCATION_RETRACTED: StepSpec(
        _after(StepKind.REVOCATION), "official_or_board", can_be_appealed=True
    ),
    StepKind.NOTICE_OF_INTENT: StepSpec(
        _after(StepKind.STOP_WORK), takes=UNTIL, can_be_appealed=True
    ),
    StepKind.WORK_DONE: StepSpec(
        _after(StepKind.NOTICE_OF_INTENT), "official_or_designee", AMOUNT, AMOUNT
    ),
    StepKind.BILL: StepSpec(
        lambda now, site: now.costs.unbilled,
        "village",
        ("until", "interest_percent"),
        can_be_appealed=True,
    ),
    StepKind.PAYMENT: StepSpec(
        lambda now, site: now.costs.owed, "responsible_party", AMOUNT, AMOUNT
    ),
    StepKind.TAX_ROLL: StepSpec(_is_unpaid, "clerk", AMOUNT),
    StepKind.CEASE_AND_DESIST: StepSpec(_after(StepKind.STOP_WORK, StepKind.NOTICE_TO_CEASE)),
    StepKind.INJUNCTION: StepSpec(lambda now, site: True, "village"),
    StepKind.COURT_ORDER: StepSpec(_after(StepKind.CEASE_AND_DESIST, StepKind.INJUNCTION), "court"),
    StepKind.REFERRAL_CLOSED: StepSpec(
        _after(StepKind.CEASE_AND_DESIST, StepKind.INJUNCTION), "attorney"
    ),
    StepKind.APPEAL: StepSpec(
        lambda now, site: appealable_entries(now) or site.decided, "aggrieved", ("about",)
    ),
    StepKind.APPEAL_OUTCOME: StepSpec(
        lambda now, site: now.appeals, "board_of_appeals", ("about", "outcome"), ("outcome",)
    ),
    StepKind.VARIANCE: StepSpec(_may_vary, "board_of_appeals"),
    StepKind.TERMINATION_REQUEST: StepSpec(
        lambda now, site: _has_permit(now, site) and not now.has(StepKind.TERMINATION_REQUEST),
        "responsible_party",
    ),
    StepKind.TERMINATION_DECLINED: StepSpec(
        _after(StepKind.TERMINATION_REQUEST), can_be_appealed=True
    ),
    StepKind.TERMINATION: StepSpec(
        lambda now, site: _has_permit(now, site) and now.has(StepKind.TERMINATION_REQUEST),
        can_be_appealed=True,
    ),
}


@dataclass(frozen=True)
class NextStep:
    step: StepKind
    rule: Clause
    who: str

    @property
    def sentence(self) -> str:
        return message(
            "{step}, {clause}: by {who}.",
            step=self.rule.title,
            clause=self.rule.clause,
            who=self.who,
        )


def describe_step(step: StepKind, rules: Rules) -> NextStep:
    return NextStep(
        step, rules.permit_steps[step], rules.permit_parties[STEP_SPECS[step].who].title
    )


def next_steps(now: PermitSummary, site: RegisteredSite, rules: Rules) -> list[NextStep]:
    return [
        describe_step(step, rules) for step in StepKind if STEP_SPECS[step].is_allowed(now, site)
    ]


def site_named(sites: Sequence[RegisteredSite], name: str) -> RegisteredSite:
    """By its id or its name, in any case."""

    def plain(text: str) -> str:
        return " ".join(text.casefold().split())

    found = [site for site in sites if plain(name) in (plain(site.site_id), plain(site.name))]
    if len(found) == 1:
        return found[0]
    if found:
        ids = wording.listed((site.site_id for site in found), "or")
        raise InputError(
            message(
                "Several sites are named '{name}' ({SITE_NAME}): give {ids}.", name=name, ids=ids
            )
        )
    names = [f"'{site.name}'" for site in sites]
    near = difflib.get_close_matches(f"'{name}'", names, n=5, cutoff=0)
    raise InputError(
        message(
            "The register has no site '{name}' ({SITE_NAME}): give {choices}.",
            name=name,
            choices=wording.listed([*near, message("a boundary, to enter a new one")], "or"),
        )
    )


def entry_numbered(site: RegisteredSite, number: int) -> PermitEntry:
    """One that stands."""
    if entry := next((entry for entry in site.current if entry.number == number), None):
        return entry
    raise InputError(
        message(
            "'{site}' has no entry {number}, or it has been corrected or withdrawn: look at the "
            "history again.",
            site=site.name,
            number=number,
        )
    )


def validate_step(
    site: RegisteredSite, entry: PermitEntry, rules: Rules, today: date, notes: Notes
) -> PermitEntry:
    """Numbered and completed. It must be allowed on its own day, and leave later ones allowed."""
    if entry.day > today:
        raise InputError(
            message(
                "The date {day} ({DATE}) is in the future: record a step once it has been taken.",
                day=entry.day,
            )
        )
    original = None if entry.corrects is None else entry_numbered(site, entry.corrects)
    if original and not entry.reason:
        raise InputError(message("A correction needs its reason ({REASON}): give one."))
    entry = replace(entry, number=max((e.number for e in site.entries), default=0) + 1)
    # The review may have moved on to an amendment since the permit was issued.
    settled = replace(site, review_status=Decision.APPROVED) if site.review_status else site
    if not entry.is_withdrawal:
        _require_fields(entry, rules)
        now = permit_after(_with(site, entry).before(entry.number), entry.day)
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
                message(
                    "That is out of order with entry {number} ({step}, {day}), which would no "
                    "longer hold: check the date, or withdraw that entry first.",
                    number=later.number,
                    step=rules.permit_steps[later.step].title,
                    day=later.day,
                )
            )
    return entry


def _with(site: RegisteredSite, entry: PermitEntry) -> RegisteredSite:
    return replace(site, entries=(*site.entries, entry))


def _out_of_order(site: RegisteredSite, new: PermitEntry, rules: Rules) -> Iterator[PermitEntry]:
    current = site.current
    for place, entry in enumerate(current):
        if entry.day >= new.day or new.corrects is not None:
            now = permit_after(current[:place], entry.day)
            if _objection(entry, now, site, rules):
                yield entry


def _require_fields(entry: PermitEntry, rules: Rules) -> None:
    kind, step = STEP_SPECS[entry.step], rules.permit_steps[entry.step].title
    for name, what in FIELD_LABELS.items():
        is_given = getattr(entry, name) is not None
        if is_given and name not in kind.takes:
            raise InputError(
                message("'{step}' takes no {what}: leave it out.", step=step, what=what)
            )
    if entry.amount is not None and entry.amount < float(history.CENT):
        raise InputError(message("The amount ({AMOUNT}) is nothing: give it in dollars."))
    if entry.until and entry.until < entry.day:
        raise InputError(
            message(
                "The last day, {until} ({UNTIL}), is before the step's own, {day}: correct one.",
                until=entry.until,
                day=entry.day,
            )
        )


def _completed(
    entry: PermitEntry, now: PermitSummary, site: RegisteredSite, notes: Notes, *, is_restated: bool
) -> PermitEntry:
    """With what the history itself says, so that a later change cannot alter what was sent."""
    if entry.step is StepKind.ISSUE and not is_restated:
        lines = dict.fromkeys([*site.conditions.splitlines(), *entry.text.splitlines()])
        return replace(entry, text="\n".join(lines))
    if entry.step is StepKind.BILL:
        return replace(entry, amount=history.bill_total(now.costs.unbilled, entry))
    if entry.step is StepKind.TAX_ROLL and entry.amount is None:
        return replace(entry, amount=now.costs.owed)
    if entry.step is StepKind.APPEAL_OUTCOME and entry.about is None and len(now.appeals) == 1:
        return replace(entry, about=now.appeals[0].number)
    if entry.step is StepKind.APPEAL and entry.about is None and not is_restated:
        orders = [
            e for e in now.entries if e in appealable_entries(now) or e.step is StepKind.COURT_ORDER
        ]
        if orders:
            notes.assume(message("The appeal is of entry {number}.", number=orders[-1].number))
            return replace(entry, about=orders[-1].number)
    return entry


def _objection(
    entry: PermitEntry, now: PermitSummary, site: RegisteredSite, rules: Rules
) -> str | None:
    kind, rule = STEP_SPECS[entry.step], rules.permit_steps[entry.step]
    if not kind.is_allowed(now, site):
        allowed = (f"'{each.rule.title}'" for each in next_steps(now, site, rules))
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
    if missing := next((name for name in kind.needs if getattr(entry, name) is None), None):
        return message(
            "'{step}' needs its {what}: give it.", step=rule.title, what=FIELD_LABELS[missing]
        )
    if entry.ground and entry.ground not in stop_work_grounds(now):
        return message(
            "'{site}' has no permit on {day}, so {clause} ({GROUND}) is no ground: choose {other}.",
            site=site.name,
            day=entry.day,
            clause=rules.stop_work_grounds[entry.ground].clause,
            other=rules.stop_work_grounds[stop_work_grounds(now)[0]].clause,
        )
    if (
        entry.step is StepKind.EXTENSION
        and entry.until
        and entry.until <= (now.expires or date.min)
    ):
        return message("The permit already runs through {day}: give a later day.", day=now.expires)
    if entry.step is StepKind.BILL and entry.amount != history.bill_total(
        now.costs.unbilled, entry
    ):
        return message("The bill is not for the work that was done: correct it.")
    return _wrong_reference(entry, now, site, rules)


def _wrong_reference(
    entry: PermitEntry, now: PermitSummary, site: RegisteredSite, rules: Rules
) -> str | None:
    if "about" not in STEP_SPECS[entry.step].takes:
        return None
    choices = appealable_entries(now) if entry.step is StepKind.APPEAL else list(now.appeals)
    is_of_review = entry.step is StepKind.APPEAL and not entry.about and site.decided
    if is_of_review or entry.about in [choice.number for choice in choices]:
        return None
    names = [wording.with_remark(str(e.number), rules.permit_steps[e.step].title) for e in choices]
    if entry.step is StepKind.APPEAL and site.decided:
        names.append(wording.with_remark("0", message("the decision on the plan")))
    if entry.step is StepKind.APPEAL_OUTCOME:
        problem = message("The outcome names no appeal that is pending")
    elif any(e.number == entry.about and e.step is StepKind.COURT_ORDER for e in now.entries):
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


def _doubts(entry: PermitEntry, now: PermitSummary, site: RegisteredSite) -> Iterator[str]:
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
    if entry.step in (StepKind.PAYMENT, StepKind.TAX_ROLL) and (entry.amount or 0) > now.costs.owed:
        yield message(
            "That is more than the {amount} owed.", amount=wording.dollars(now.costs.owed)
        )
    is_unsettled = now.is_under_enforcement or now.costs.owed or now.costs.unbilled or now.appeals
    if entry.step in (StepKind.ISSUE, StepKind.TERMINATION) and is_unsettled:
        after = permit_after([*now.entries, entry], entry.day).open_items
        if after:
            yield joined([message("This step leaves the rest as it is."), *after])
