"""A stockpile that lies idle must be stabilized: 105-7(c)(4)d."""

import re
from collections.abc import Iterator
from datetime import date

from ..measure.controls import controls_of
from ..measure.protection.linings import EDGE_FT
from ..measure.timeline import EARTHWORK, OPENING, is_during, longest_run, unusable, whole_job
from ..model.clauses import Threshold
from ..model.details import DATE_IN, DATE_OUT
from ..model.findings import Finding, Status
from ..model.plan import Feature, Plan
from ..model.roles import Kind
from ..text import joined, say
from .schedule_terms import days
from .stockpiles import pile_subject

# A pile's protection is free text. It decides only if every word is one of these.
COVERS = re.compile(
    r"((hydro)?seed|mulch|sod|tarp|mat|cover|polymer|vegetat|stabiliz)(s|e|ed|ing|ted|ting|ped|ion|ation)?"
)
PLAIN = re.compile(
    r"silt|fence|fencing|sediment|logs?|socks?|wattles?|berm|bales?|perimeter|around|toe|none|"
    r"temporary|erosion|straw|plastic|sheeting|base|per|dnr|standard|10\d\d|on|downslope|downhill|side|"
    r"and|or|with|at|a|the|it|if|when|idle|inactive"
)
# A mulch berm lies around a pile, and does not cover it.
BARRIER = re.compile(r"\w+ (?=berm|log|strip|buffer|sock|wattle|around|at )")
FENCING = r"(fenc|log|sock|wattle|berm|bale)\w*"
OR_A_BARRIER = re.compile(rf"{FENCING}\W+(and/)?or\b|\bor (\w+ ){{0,2}}{FENCING}")
PROMISE = re.compile(r"(?:within|(?<=idle )|(?<=inactive ))\s*(?:for |over |more than )*(\d+) days")


def idle_piles(plan: Plan, rule: Threshold) -> Iterator[Finding]:
    for pile in plan.of(Kind.STOCKPILE):
        status, told, count = _judged(plan, pile, rule)
        remedy = say(
            "Give its dates, or state in its protection that it is seeded, mulched or tarped."
        )
        yield rule.measure(
            status,
            say("{pile} {told}", pile=pile_subject(pile), told=told),
            count,
            about=pile.name,
            subject=pile_subject(pile),
            remedy=None if status is Status.MET else remedy,
            where=pile.geometry,
        )


def _judged(plan: Plan, pile: Feature, rule: Threshold) -> tuple[Status, str, int | None]:
    placed, taken = pile.detail(DATE_IN), pile.detail(DATE_OUT)
    protection = pile.details.get("protection") or ""
    is_covered = _stabilizes(protection, rule)
    if placed and taken and taken >= placed and rule.holds(count := (taken - placed).days):
        return Status.MET, say("stands for only {days}.", days=days(count)), count
    if is_covered:
        return Status.MET, say("is to be stabilized: “{words}”.", words=protection), None
    seeded = _seeded_on(plan, pile)
    if placed and seeded and seeded >= placed and rule.holds(count := (seeded - placed).days):
        return Status.MET, say("is covered {days} after it is begun.", days=days(count)), count
    if words := (protection if is_covered is None else plan.statements.get("stockpiles")):
        told = say("may lie idle. The plan says: “{words}”", words=words)
        return Status.NEEDS_JUDGEMENT, told, None
    job = whole_job(plan)
    why = unusable(plan) or job.undated(*EARTHWORK)
    steps = job.steps(*OPENING, "stabilization")
    if why or not (placed and steps) or (taken and taken < placed):
        why = why or (
            say("Its dates or the schedule's are missing or out of order.")
            if placed or not steps
            else say("It has no date_in.")
        )
        return Status.NOT_CHECKED, joined([say("has no stabilization stated."), why]), None
    # The pile can be worked only while earth moves, so it is idle for at least this long.
    moving, last = job.steps(*EARTHWORK), taken or max(step.end for step in steps)
    idle = longest_run(
        placed,
        min(last, seeded) if seeded and seeded >= placed else last,
        lambda day: day not in (placed, taken, seeded) and not is_during(day, moving),
    )
    if rule.holds(len(idle)):
        told = say("has no stabilization stated, and may lie idle while other earth is moved.")
        return Status.NEEDS_JUDGEMENT, told, None
    told = say(
        "lies idle for {days}, from {start} to {end}, and is not stabilized.",
        days=days(len(idle)),
        start=idle[0].isoformat(),
        end=idle[-1].isoformat(),
    )
    return Status.NOT_MET, told, len(idle)


def _stabilizes(protection: str, rule: Threshold) -> bool | None:
    """A fence around a pile does not. None for words that take a person to read."""
    text = PROMISE.sub(
        lambda found: "" if int(found[1]) <= rule.limit else found[0], protection.lower()
    )
    words = re.findall(r"\w+", BARRIER.sub("", text))
    covers = [word for word in words if COVERS.fullmatch(word)]
    is_plain = all(word in covers or PLAIN.fullmatch(word) for word in words)
    is_optional = "none" in words or OR_A_BARRIER.search(text)
    return bool(covers) if is_plain and not (covers and is_optional) else None


def _seeded_on(plan: Plan, pile: Feature) -> date | None:
    drawn = (c.feature for c in controls_of(plan) if c.type_key in ("seeding", "slope_mat"))
    over = (
        cover.detail(DATE_IN)
        for cover in drawn
        if cover.geometry.buffer(EDGE_FT).covers(pile.geometry)
    )
    return min(filter(None, over), default=None)
