"""A finding's status, measurement, range and limit in words, for reports, comments and screens."""

from .. import wording
from ..model.findings import Finding, PermitStatus, Status
from ..model.rules import Rules, Threshold
from ..text import message

PERMIT_STATUS_WORDS = {
    PermitStatus.REQUIRED: message("Permit required"),
    PermitStatus.EXEMPT: message("Exempt, as claimed"),
    PermitStatus.NO_TRIGGER_MET: message("No permit trigger met"),
    PermitStatus.UNDETERMINED: message("Permit undetermined"),
}
STATUS_WORDS = {
    Status.NOT_MET: message("Not met"),
    Status.NEEDS_JUDGEMENT: message("Needs judgement"),
    Status.NOT_CHECKED: message("Not checked"),
    Status.WAIVED: message("Waived"),
    Status.MET: message("Met"),
    Status.NOT_APPLICABLE: message("Not applicable"),
}
TRIGGER_WORDS = {
    Status.MET: message("Applies"),
    Status.NOT_APPLICABLE: message("No"),
    Status.NOT_CHECKED: message("Not checked"),
    Status.NEEDS_JUDGEMENT: message("Undetermined"),
}


def threshold_of(finding: Finding, rules: Rules) -> Threshold | None:
    """Returns the rule that a finding was measured against, or None if its limit is its own."""
    rule = getattr(rules, finding.rule_key)
    is_the_rules = isinstance(rule, Threshold) and finding.limit == rule.limit
    return rule if is_the_rules and finding.unit == rule.unit.word else None


def measured_text(finding: Finding, rules: Rules) -> str:
    """Returns the measurement with its unit, rounded as its rule rounds, or a dash."""
    return "–" if finding.measured is None else _with_unit(finding.measured, finding, rules)


def limit_text(finding: Finding, rules: Rules) -> str:
    """Returns the rule's limit, or else the subject's own, such as the area that a trap needs."""
    if limit := threshold_of(finding, rules):
        return limit.amount
    return "–" if finding.limit is None else _with_unit(finding.limit, finding, rules)


def range_text(finding: Finding, rules: Rules, *, with_unit: bool = True) -> str:
    """Returns the ends of a finding's range in words; blank where they say no more than it does."""
    ends = finding.low, finding.high
    low, high = (None if end is None else _with_unit(end, finding, rules) for end in ends)
    if low is None or low == high or (high is None and not finding.low):
        return ""
    if high is None:
        return message("{amount} or more", amount=low if with_unit else low.split()[0])
    high = high if with_unit else high.split()[0]
    return message("{low} to {high}", low=low.split()[0], high=high)


def _with_unit(value: float, finding: Finding, rules: Rules) -> str:
    if limit := threshold_of(finding, rules):
        return limit.show(value)
    if finding.unit == "acres":
        return wording.acres(value)
    return f"{wording.trimmed(value, 1 if value >= 10 else 2)} {finding.unit}"
