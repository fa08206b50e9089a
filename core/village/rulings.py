"""The village's stricter limits, waivers and acceptances, and how long each holds.

They come from its own review file, and no other. A waiver or an acceptance is of a finding as it
was then: its `basis`. That is compared by subject, place and figures, and not by exact wording,
which a new release may change.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

import shapely
from shapely import Geometry

from .. import about, wording
from ..errors import InputError
from ..model.findings import Finding, Status
from ..model.geometry import marker_point
from ..model.plan import Plan, combined_shape
from ..model.review_record import (
    FINDING_KEY_PREFIX,
    FindingSnapshot,
    ItemVerdict,
    ReviewRecord,
    Ruling,
)
from ..model.roles import SETBACK_KINDS, FeatureKind
from ..model.rules import Rules, Threshold
from ..text import joined, message
from .submittal_history import (
    SAME_PLACE_FT,
    UNMOVED_FT,
    SubmittalHistory,
    feature_of_finding,
    is_same_kind,
    size_of,
)

# The limits of 105-7, each with the sign of a change that makes it stricter.
STRICTER_SIGNS = {"stockpile_setback": 1, "stockpile_flow": 1, "slope_matting": -1}
WAIVABLE = (Status.NOT_MET, Status.NEEDS_JUDGEMENT)

# A figure may drift this much, as it does when a plan is merely redrawn.
DRIFT, DRIFT_SHARE = 0.05, 0.01
# An outline that is traced from cells changes more.
OUTLINE_DRIFT, OUTLINE_DRIFT_SHARE = 10, 0.05
# Of these it is the smaller measurement that is the worse, whichever side of its limit it is on.
SMALLER_IS_WORSE = ("stockpile_setback", "stockpile_flow", "trap_size")
WORK = (FeatureKind.DISTURBANCE, FeatureKind.STOCKPILE, FeatureKind.OPEN_CUT, FeatureKind.CONTROL)
FIGURE = re.compile(
    r"(?<![\w.:/-])(\d[\d,]*(?:\.\d+)?) (sq ft|sq yd|cu yd|ft|in|acre|ton|day|cfs|%)s?(?!\w)"
)
DATE_OR_QUOTE = re.compile(r"\d{4}-\d\d-\d\d|“.*”", re.DOTALL)
# The first date of a span leaves its year to the second.
DATE_IN_WORDS = re.compile(rf"({'|'.join(wording.MONTHS)}) (\d\d?)(?=(?: to \w+ \d+)?, (\d{{4}}))")
WORD = re.compile(r"[a-z][\w-]*")
# Only summaries of one wording are compared word for word. Raise the last number on rewording
# findings without a new version, or every waiver of a reworded finding lapses.
WORDING = f"{about.version()} wording 3"


def with_stricter_limits(rules: Rules, rulings: Iterable[Ruling]) -> Rules:
    """Returns the rules with the site's stricter limits. The strictest of several governs."""
    ordinance = rules
    for ruling in rulings:
        rule = stricter_rule(ordinance, ruling)
        if STRICTER_SIGNS[rule.key] * (rule.limit - getattr(rules, rule.key).limit) > 0:
            changes = (*rules.changes, describe_stricter_limit(ordinance, ruling))
            rules = replace(rules, changes=changes, clauses={**rules.clauses, rule.key: rule})
    return rules


def stricter_rule(rules: Rules, ruling: Ruling) -> Threshold:
    """Returns a rule under a ruling's limit, or raises `InputError` if that is not stricter."""
    if ruling.key not in STRICTER_SIGNS or not ruling.value:
        raise InputError(
            "The stricter limit '{key}' ({REVIEW}) cannot be applied: give it a value, and one "
            "of the keys {keys}.",
            key=ruling.key,
            keys=wording.listed(STRICTER_SIGNS, "or"),
        )
    rule: Threshold = getattr(rules, ruling.key)
    if STRICTER_SIGNS[ruling.key] * (ruling.value - rule.limit) < 0:
        raise InputError(
            "The limit of {value} on '{rule}' ({REVIEW}) is looser than {amount}: correct it, "
            "or waive the finding instead.",
            value=wording.trimmed(ruling.value),
            rule=rule.title,
            amount=rule.amount,
        )
    return replace(
        rule, limit=ruling.value, clause=f"{rule.clause}, {rules.stricter_limits.clause}"
    )


def describe_stricter_limit(rules: Rules, ruling: Ruling) -> str:
    """Returns a sentence on a stricter limit, with who set it, when and why."""
    return message(
        "{rule}: the limit for this site is {amount}, set {signature}",
        rule=getattr(rules, ruling.key).title,
        amount=stricter_rule(rules, ruling).amount,
        signature=ruling.signature,
    )


def apply_waivers(
    finding: Finding, waivers: Iterable[Ruling], plan: Plan, history: SubmittalHistory
) -> Finding:
    """Returns the finding as waived, unless it has grown, moved or got worse since its waiver."""
    own = [waiver for waiver in waivers if waiver.key == finding.key]
    if not own or finding.status not in WAIVABLE:
        return finding
    if valid := [each for each in own if is_no_worse(finding, _waiver_basis(each), plan, history)]:
        remark = message("Waived {signature}", signature=valid[-1].signature)
        summary = joined([finding.summary, remark])
        return replace(finding, status=Status.WAIVED, summary=summary, remedy=None)
    remark = message("The waiver of {day} does not cover this.", day=own[-1].ruled_on)
    return replace(finding, summary=joined([finding.summary, remark]))


def is_accepted(
    finding: Finding, record: ReviewRecord, plan: Plan, history: SubmittalHistory
) -> bool:
    """Returns whether the engineer has accepted a finding, and it is no worse since."""
    judged = record.judgements.get(FINDING_KEY_PREFIX + finding.key)
    if judged is None or judged.verdict is not ItemVerdict.ACCEPTED or not judged.note:
        return False
    return is_no_worse(finding, judged.basis or FindingSnapshot(summary=judged.note), plan, history)


def snapshot_of_finding(finding: Finding, round_number: int) -> FindingSnapshot:
    """Returns the record of a finding in one round."""
    place = finding.geometry
    return FindingSnapshot(
        round=round_number,
        status=finding.status,
        summary=str(finding.summary),
        version=WORDING,
        measured=finding.measured,
        low=finding.low,
        high=finding.high,
        limit=finding.limit,
        place=None if place is None else place.simplify(UNMOVED_FT),
    )


def is_no_worse(
    finding: Finding, basis: FindingSnapshot, plan: Plan, history: SubmittalHistory
) -> bool:
    """Returns whether a finding has not grown, moved or got worse since its basis was recorded."""
    if finding.status is Status.NOT_MET and basis.status not in (None, Status.NOT_MET):
        return False
    return not (
        _measurement_is_worse(finding, basis)
        or _summary_is_worse(finding, basis, plan, history)
        or _has_grown_or_moved(finding, basis, plan, history)
    )


def exceeds(value: float, was: float) -> bool:
    """Returns whether a figure has grown by more than it does when a plan is merely redrawn."""
    return value - was > max(DRIFT, DRIFT_SHARE * abs(was))


def _waiver_basis(waiver: Ruling) -> FindingSnapshot:
    """The waiver's own columns go over what was recorded, since they may have been typed in."""
    basis = waiver.basis or FindingSnapshot()
    if waiver.text and not (basis.summary and waiver.text.startswith(basis.summary)):
        basis = replace(basis, summary=waiver.text, version="")
    if waiver.value is not None and waiver.value != basis.measured:
        basis = replace(basis, measured=waiver.value, low=None, high=None)
    return basis


def _is_smaller_worse(finding: Finding) -> bool:
    if finding.rule_key in SMALLER_IS_WORSE:
        return True
    if finding.measured is None or finding.limit is None:
        return False
    return finding.status is Status.NOT_MET and finding.measured < finding.limit


def _measurement_is_worse(finding: Finding, basis: FindingSnapshot) -> bool:
    sign = -1 if _is_smaller_worse(finding) else 1
    pairs = [(finding.measured, basis.measured, sign), (finding.limit, basis.limit, -sign)]
    if sign < 0:
        pairs.append((finding.low, basis.low, sign))
    elif basis.high is not None and finding.low is not None:
        pairs.append((math.inf if finding.high is None else finding.high, basis.high, sign))
    if basis.measured is not None and finding.measured is None:
        return True
    return any(
        now is not None and was is not None and exceeds(direction * now, direction * was)
        for now, was, direction in pairs
    )


def _summary_is_worse(
    finding: Finding, basis: FindingSnapshot, plan: Plan, history: SubmittalHistory
) -> bool:
    """A summary has figures beside the measurement, and may name more than one failure."""
    was, now = basis.summary, finding.summary
    is_same_wording = basis.version == WORDING
    if not was or was.startswith(now) or (not is_same_wording and history.is_current(basis.round)):
        return False
    if is_same_wording and _words(now) - _words(was):
        return True
    stated = _dates_and_quotes(was)
    if (stated or is_same_wording) and _dates_and_quotes(now) - stated:
        return True
    if any(each.phrase in now and each.phrase not in was for each in plan.of(*SETBACK_KINDS)):
        return True
    old, new, is_smaller_worse = _figures(was), _figures(now), _is_smaller_worse(finding)
    for unit in old.keys() & new.keys():
        # Of a control that is too small, nothing says which way its other sizes should go.
        if_too_small = (-1,) if (finding.unit or "").startswith(unit) else (-1, 1)
        for sign in if_too_small if is_smaller_worse else (1,):
            old_values = sorted((sign * value for value in old[unit]), reverse=True)
            new_values = sorted((sign * value for value in new[unit]), reverse=True)
            if len(new_values) != len(old_values) and not is_same_wording:
                # Another wording gives other figures, so one that is no worse is enough.
                new_values = new_values[-1:]
            if any(map(exceeds, new_values, old_values)):
                return True
    return False


def _dates_and_quotes(text: str) -> set[str]:
    spelled = (
        f"{year}-{wording.MONTHS.index(month) + 1:02}-{int(day):02}"
        for month, day, year in DATE_IN_WORDS.findall(text)
    )
    return {*DATE_OR_QUOTE.findall(text), *spelled}


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in WORD.findall(text.lower())} - {"and"}


def _figures(text: str) -> dict[str, list[float]]:
    """Returns the figures in a sentence, by their unit."""
    figures = defaultdict(list)
    for number, unit in FIGURE.findall(text):
        figures[unit].append(float(number.replace(",", "")))
    return figures


def _has_grown_or_moved(
    finding: Finding, basis: FindingSnapshot, plan: Plan, history: SubmittalHistory
) -> bool:
    now, place = feature_of_finding(finding.key, finding.geometry, plan.features), finding.geometry
    if now and basis.pile:
        sqft, *middle = basis.pile
        is_there = now.geometry.centroid.dwithin(shapely.Point(middle), SAME_PLACE_FT)
        return not is_there or exceeds(now.geometry.area, sqft)
    snapshot, was_at = history.snapshot(basis.round), history.place(basis)
    was = feature_of_finding(finding.key, was_at or place, snapshot.features) if snapshot else None
    if now and was:
        has_grown = exceeds(size_of(now.geometry), size_of(was.geometry))
        if has_grown or not (is_same_kind(was, now) and _stays_by(now.geometry, was.geometry)):
            return True
    # The line that shows a distance grows as the distance gets better.
    if place is None or (now and was and finding.rule_key in SMALLER_IS_WORSE):
        return False
    if was_at is not None:
        allowed = size_of(was_at) * (1 + OUTLINE_DRIFT_SHARE) + OUTLINE_DRIFT
        return size_of(place) > allowed or not _stays_by(place, was_at)
    if history.is_current(basis.round):
        # Nothing has moved on the plan that was judged, though a release may mark it elsewhere.
        return False
    if (point := history.point(basis)) is not None:
        return not marker_point(place, plan.site).dwithin(point, SAME_PLACE_FT)
    if snapshot is None or not snapshot.features:
        return False
    # The finding itself was not recorded, so the work around it must not have spread.
    earlier = combined_shape(each for each in snapshot.features if each.kind in WORK)
    spread = plan.union(*WORK).difference(earlier.buffer(1))
    return bool(spread.dwithin(place, SAME_PLACE_FT))


def _stays_by(shape: Geometry, was: Geometry) -> bool:
    return bool(shapely.make_valid(was).buffer(SAME_PLACE_FT).covers(shape))
