"""What an engineer would call a stage: the work that goes on in it."""

from collections.abc import Sequence
from datetime import date

from .. import wording
from ..text import message
from .construction_schedule import COVERING, Phase

WORK_NAMES = {
    "clearing": message("clearing"),
    "rough_grading": message("rough grading"),
    "utilities": message("utilities"),
    "building": message("building"),
    "stone_base": message("stone base"),
    "paving": message("paving"),
    "final_grading": message("final grading"),
    "temporary_cover": message("temporary cover"),
    "stabilization": message("stabilization"),
}
CLEARING_ALONE = message("clearing and stripping")


def work_name(phases: Sequence[Phase], starts: date, ends: date) -> str:
    """Returns the work of some days, as in "Rough grading and utilities", or else a blank."""
    names = {phase: name for phase in phases if (name := _work_of(phase, starts, ends))}
    if len(names) == len(phases) and len(alike := set(names.values())) == 1:
        return wording.capitalized(alike.pop())
    own = (message("{phase}: {work}", phase=e.name, work=name) for e, name in names.items())
    return wording.capitalized("; ".join(own)) if names else ""


def _work_of(phase: Phase, starts: date, ends: date) -> str:
    """The last day of a step is the first of what follows it, unless it has only the one."""
    under_way = {
        step.activity
        for step in phase.steps(*WORK_NAMES)
        if step.start < ends
        if step.end > starts or (step.start == starts and step.activity not in COVERING)
    }
    if under_way == {"clearing"}:
        return CLEARING_ALONE
    words = [name for key, name in WORK_NAMES.items() if key in under_way]
    return wording.listed(words) if words else ""
