"""What a finding was when the village acted on it, and whether it is still no more than that.

A waiver and an acceptance are of what was seen then. They are held against a finding's subject,
place and figures, and never against its exact wording, which a new release may change.
"""

import math
import re
from collections import defaultdict

import shapely
from shapely import Geometry

from ... import about
from ...model.casefile import Basis
from ...model.findings import Finding, Status
from ...model.plan import Plan
from ...model.roles import SETBACK_KINDS, Kind
from ...model.shapes import marker
from .history import SAME_PLACE_FT, STILL_FT, History, is_same_kind, size_of, subject_of

# A figure may drift this much, as it does when a plan is merely redrawn.
DRIFT, DRIFT_SHARE = 0.05, 0.01
# An outline that is traced from cells changes more.
OUTLINE_DRIFT, OUTLINE_DRIFT_SHARE = 10, 0.05
# Of these it is the smaller measurement that is the worse, whichever side of its limit it is on.
CLEARANCES = ("stockpile_setback", "stockpile_flow", "trap_size")
WORK = (Kind.DISTURBANCE, Kind.STOCKPILE, Kind.OPEN_CUT, Kind.CONTROL)
FIGURE = re.compile(
    r"(?<![\w.:/-])(\d[\d,]*(?:\.\d+)?) (sq ft|sq yd|cu yd|ft|in|acre|ton|day|cfs|%)s?(?!\w)"
)
DATE_OR_QUOTE = re.compile(r"\d{4}-\d\d-\d\d|“.*”", re.DOTALL)
WORD = re.compile(r"[a-z][\w-]*")


def basis_of(finding: Finding, round_number: int) -> Basis:
    """Returns the record of a finding in one round."""
    place = finding.geometry
    return Basis(
        round=round_number,
        status=finding.status,
        summary=str(finding.summary),
        version=about.version(),
        measured=finding.measured,
        low=finding.low,
        high=finding.high,
        limit=finding.limit,
        place=None if place is None else place.simplify(STILL_FT),
    )


def is_covered(finding: Finding, basis: Basis, plan: Plan, history: History) -> bool:
    """Returns whether a finding has not grown, moved or got worse since its basis was recorded."""
    if finding.status is Status.NOT_MET and basis.status not in (None, Status.NOT_MET):
        return False
    return not (
        _measures_worse(finding, basis)
        or _reads_worse(finding, basis, plan, history)
        or _has_grown_or_moved(finding, basis, plan, history)
    )


def _is_less_worse(finding: Finding) -> bool:
    if finding.rule_key in CLEARANCES:
        return True
    if finding.measured is None or finding.limit is None:
        return False
    return finding.status is Status.NOT_MET and finding.measured < finding.limit


def exceeds(value: float, was: float) -> bool:
    """Returns whether a figure has grown by more than it does when a plan is merely redrawn."""
    return value - was > max(DRIFT, DRIFT_SHARE * abs(was))


def _measures_worse(finding: Finding, basis: Basis) -> bool:
    sign = -1 if _is_less_worse(finding) else 1
    pairs = [(finding.measured, basis.measured, sign), (finding.limit, basis.limit, -sign)]
    if sign < 0:
        pairs.append((finding.low, basis.low, sign))
    elif basis.high is not None and finding.low is not None:
        pairs.append((math.inf if finding.high is None else finding.high, basis.high, sign))
    if basis.measured is not None and finding.measured is None:
        return True
    return any(
        now is not None and was is not None and exceeds(way * now, way * was)
        for now, was, way in pairs
    )


def _reads_worse(finding: Finding, basis: Basis, plan: Plan, history: History) -> bool:
    """A summary has figures beside the measurement, and may name more than one fault."""
    was, now = basis.summary, finding.summary
    is_same_wording = basis.version == about.version()
    if not was or was.startswith(now) or (not is_same_wording and history.is_current(basis.round)):
        return False
    if is_same_wording and _words(now) - _words(was):
        return True
    stated = set(DATE_OR_QUOTE.findall(was))
    if (stated or is_same_wording) and set(DATE_OR_QUOTE.findall(now)) - stated:
        return True
    if any(each.phrase in now and each.phrase not in was for each in plan.of(*SETBACK_KINDS)):
        return True
    old, new, is_less_worse = _figures(was), _figures(now), _is_less_worse(finding)
    for unit in old.keys() & new.keys():
        # Of a control that is too small, nothing says which way its other sizes should go.
        ways = (
            ((-1,) if (finding.unit or "").startswith(unit) else (-1, 1)) if is_less_worse else (1,)
        )
        for way in ways:
            then, since = (
                sorted((way * v for v in each[unit]), reverse=True) for each in (old, new)
            )
            if len(since) != len(then) and not is_same_wording:
                # Another wording gives other figures, so one that is no worse is enough.
                since = since[-1:]
            if any(map(exceeds, since, then)):
                return True
    return False


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in WORD.findall(text.lower())} - {"and"}


def _figures(text: str) -> dict[str, list[float]]:
    """Returns the figures in a sentence, by their unit."""
    figures = defaultdict(list)
    for number, unit in FIGURE.findall(text):
        figures[unit].append(float(number.replace(",", "")))
    return figures


def _has_grown_or_moved(finding: Finding, basis: Basis, plan: Plan, history: History) -> bool:
    now, place = subject_of(finding.key, finding.geometry, plan.features), finding.geometry
    if now and basis.pile:
        sqft, *middle = basis.pile
        is_there = now.geometry.centroid.dwithin(shapely.Point(middle), SAME_PLACE_FT)
        return not is_there or exceeds(now.geometry.area, sqft)
    drawing, was_at = history.drawing(basis.round), history.place(basis)
    was = subject_of(finding.key, was_at or place, drawing.features) if drawing else None
    if now and was:
        has_grown = exceeds(size_of(now.geometry), size_of(was.geometry))
        if has_grown or not (is_same_kind(was, now) and _stays_by(now.geometry, was.geometry)):
            return True
    # The line that shows a distance grows as the distance gets better.
    if place is None or (now and was and finding.rule_key in CLEARANCES):
        return False
    if was_at is not None:
        allowed = size_of(was_at) * (1 + OUTLINE_DRIFT_SHARE) + OUTLINE_DRIFT
        return size_of(place) > allowed or not _stays_by(place, was_at)
    if (point := history.point(basis)) is not None:
        return not marker(place, plan.site).dwithin(point, SAME_PLACE_FT)
    if drawing is None or not drawing.features or history.is_current(basis.round):
        return False
    # The finding itself was not recorded, so the work around it must not have spread.
    earlier = shapely.union_all([f.geometry for f in drawing.features if f.kind in WORK])
    spread = plan.union(*WORK).difference(earlier.buffer(1))
    return bool(spread.dwithin(place, SAME_PLACE_FT))


def _stays_by(shape: Geometry, was: Geometry) -> bool:
    return bool(shapely.make_valid(was).buffer(SAME_PLACE_FT).covers(shape))
