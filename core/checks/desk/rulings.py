"""Applies the village's waivers and stricter limits. They come from its own file, and no other."""

from collections.abc import Iterable
from dataclasses import replace

from ... import wording
from ...errors import InputError
from ...model.casefile import Basis, Ruling
from ...model.clauses import Threshold
from ...model.findings import Finding, Status
from ...model.plan import Plan
from ...model.rules import Rules
from ...text import joined, say
from .basis import is_covered
from .history import History

# The limits of 105-7, each with the sign of a change that makes it stricter.
STRICTER = {"stockpile_setback": 1, "stockpile_flow": 1, "slope_matting": -1}
WAIVABLE = (Status.NOT_MET, Status.NEEDS_JUDGEMENT)


def tightened(rules: Rules, rulings: Iterable[Ruling]) -> Rules:
    """The strictest of several governs."""
    standing = rules
    for ruling in rulings:
        rule = stricter_rule(standing, ruling)
        if STRICTER[rule.key] * (rule.limit - getattr(rules, rule.key).limit) > 0:
            changes = (*rules.changes, stricter_words(standing, ruling))
            rules = replace(rules, changes=changes, **{rule.key: rule})  # type: ignore[arg-type]
    return rules


def stricter_rule(rules: Rules, ruling: Ruling) -> Threshold:
    if ruling.key not in STRICTER or not ruling.value:
        raise InputError(
            say(
                "The stricter limit '{key}' (REVIEW) cannot be applied: give it a value, and one "
                "of the keys {keys}.",
                key=ruling.key,
                keys=wording.listed(STRICTER, "or"),
            )
        )
    rule: Threshold = getattr(rules, ruling.key)
    if STRICTER[ruling.key] * (ruling.value - rule.limit) < 0:
        raise InputError(
            say(
                "The limit of {value} on '{rule}' (REVIEW) is looser than {amount}: correct it, "
                "or waive the finding instead.",
                value=wording.trimmed(ruling.value),
                rule=rule.title,
                amount=rule.amount,
            )
        )
    return replace(
        rule, limit=ruling.value, clause=f"{rule.clause}, {rules.stricter_limits.clause}"
    )


def stricter_words(rules: Rules, ruling: Ruling) -> str:
    return say(
        "{rule}: the limit for this site is {amount}, set {signature}",
        rule=getattr(rules, ruling.key).title,
        amount=stricter_rule(rules, ruling).amount,
        signature=ruling.signature,
    )


def waived(finding: Finding, waivers: Iterable[Ruling], plan: Plan, history: History) -> Finding:
    """A waiver is of what was seen then, and lapses if that has grown, moved or got worse."""
    own = [waiver for waiver in waivers if waiver.key == finding.key]
    if not own or finding.status not in WAIVABLE:
        return finding
    if standing := [waiver for waiver in own if is_covered(finding, _basis(waiver), plan, history)]:
        remark = say("Waived {signature}", signature=standing[-1].signature)
        summary = joined([finding.summary, remark])
        return replace(finding, status=Status.WAIVED, summary=summary, remedy=None)
    remark = say("The waiver of {day} does not cover this.", day=own[-1].ruled_on.isoformat())
    return replace(finding, summary=joined([finding.summary, remark]))


def _basis(waiver: Ruling) -> Basis:
    """The waiver's own columns go over what was recorded, since they may have been typed in."""
    basis = waiver.basis or Basis()
    if waiver.text and not (basis.summary and waiver.text.startswith(basis.summary)):
        basis = replace(basis, summary=waiver.text, version="")
    if waiver.value is not None and waiver.value != basis.measured:
        basis = replace(basis, measured=waiver.value, low=None, high=None)
    return basis
