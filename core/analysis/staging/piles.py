"""When a stockpile is open ground, by its dates, its drawn cover and its stated protection."""

import re
from datetime import date, timedelta

from shapely import Geometry

from ...model.columns import DATE_IN, DATE_OUT, PROTECTION
from ...model.dates import YEARS
from ...model.geometry import polygons_of
from ...model.plan import Feature, Plan
from ...model.roles import FeatureKind
from ...model.spans import Span
from ..soil_loss.cover_schedule import established_by
from .phase_grounds import PhaseGround
from .seeding import pile_covered_on

# A pile is worked, or lies unstabilized, for this long.
PILE_DAYS = 14

# A pile's protection is free text. It decides only if every word is one of these.
COVER_WORD = re.compile(
    r"((hydro)?seed|mulch|sod|tarp|mat|cover|polymer|vegetat|stabiliz)"
    r"(s|e|ed|ing|ted|ting|ped|ion|ation)?|sheeting"
)
NEUTRAL_WORD = re.compile(
    r"silt|sediment|none|temporary|erosion|straw|plastic|per|dnr|standard|10\d\d|on|"
    r"and|or|with|at|a|the|it|if|when|idle|inactive"
)
FENCING = r"(fenc|log|sock|wattle|berm|bale)\w*"
EDGE = r"(perimeter|around|toe|base|downslope|downhill|side)"
# A barrier, with what it is made of, where it stands, and any claim that it stabilizes the pile.
# Standard 1056 is that of silt fence.
BARRIER = re.compile(
    r"\b((stabiliz|cover)\w* (with|by|per) (an? |temporary |dnr |standard )*)?"
    rf"({EDGE} )*(\w+ )?({FENCING}|strip|buffer|1056)( ({EDGE}|at|on|the)\b)*"
)
OR_A_BARRIER = re.compile(rf"{FENCING}\W+(and/)?or\b|\bor (\w+ ){{0,2}}{FENCING}")
TIME_LIMIT = re.compile(
    r"(?:within|(?<=idle )|(?<=inactive ))\s*(?:for |over |more than )*(\d+) days"
)


def stabilizes(protection: str, within_days: float) -> bool | None:
    """Returns whether a pile's protection covers it, as a fence does not; None if unclear."""
    text = TIME_LIMIT.sub(lambda e: "" if int(e[1]) <= within_days else e[0], protection.lower())
    words = re.findall(r"\w+", BARRIER.sub(" ", text))
    covers = [word for word in words if COVER_WORD.fullmatch(word)]
    # Seed that is said to be at the pile's edge may not be on it.
    others = (word for word in words if word not in covers and not NEUTRAL_WORD.fullmatch(word))
    is_plain = all(not covers and re.fullmatch(EDGE, word) for word in others)
    is_optional = "none" in words or OR_A_BARRIER.search(text)
    # "Stabilization: silt fence" names one thing, and "Stabilize, and silt fence" two.
    is_general = all(word.startswith(("stabiliz", "cover")) for word in covers)
    is_barrier = is_general and BARRIER.search(text) and not re.search(r"\band\b|[,;+&]", text)
    return bool(covers) if is_plain and not (covers and (is_optional or is_barrier)) else None


def _is_tarp(protection: str) -> bool:
    """Returns whether the only cover that it names is a sheet, which has no need to grow."""
    covers = set(filter(COVER_WORD.fullmatch, re.findall(r"\w+", protection.lower())))
    sheets = {word for word in covers if word.startswith(("tarp", "sheeting"))}
    return bool(sheets) and all(word.startswith(("cover", "stabiliz")) for word in covers - sheets)


def open_piles(plan: Plan, phase_grounds: list[PhaseGround]) -> list[tuple[Span, Geometry]]:
    """Returns each pile that is open before the work begins or after it ends, with those days."""
    if not phase_grounds:
        return []
    opened, closed = min(e.opened for e in phase_grounds), max(e.closed for e in phase_grounds)
    found = []
    for pile in plan.of(FeatureKind.STOCKPILE):
        placed, out, area = pile.detail(DATE_IN), pile.detail(DATE_OUT), polygons_of(pile.geometry)
        stable = _stable_on(plan, pile, max(e.earthwork_ends for e in phase_grounds), closed)
        if placed and not opened <= placed < closed:
            idle = placed + timedelta(min(PILE_DAYS, (date.max - placed).days))
            taken = max(out or idle, placed)
            found.append((Span(placed, min(taken, opened if placed < opened else stable)), area))
        if (placed or date.min) < closed < min(out or date.min, stable):
            found.append((Span(closed, min(out, stable)), area))
    return found


def _stable_on(plan: Plan, pile: Feature, worked: date, closed: date) -> date:
    """A tarp covers a pile at once, and seed once it has grown.

    Cover that is only stated goes on as late as it may, after the last day of earthwork.
    """
    days, protection = [date.max], pile.detail(PROTECTION) or ""
    if (covered := pile_covered_on(plan, pile)) and covered.year in YEARS:
        days.append(established_by(max(covered, closed)))
    idle_from = max(worked, pile.detail(DATE_IN) or worked)
    if stabilizes(protection, PILE_DAYS) and idle_from.year in YEARS:
        due = idle_from + timedelta(PILE_DAYS)
        days.append(due if _is_tarp(protection) else established_by(max(due, closed)))
    return min(days)
