"""One stage of a job, and what an engineer would call it. `stages.py` finds them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from datetime import date
from itertools import pairwise

from shapely import Geometry

from ... import wording
from ...model.grounds import Condition
from ...text import message
from ..controls.control import Control
from .construction_schedule import COVERING, Phase
from .ground_cover import CoverLayers
from .interim_grounds import SiteShape
from .phase_grounds import PhaseGround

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
# A change of work alone makes no stage shorter than this.
MIN_NAMED_DAYS = 5


@dataclass(frozen=True, eq=False)
class Stage:
    """A span of days in which nothing changes. `ends` is the first day of the next stage."""

    starts: date
    ends: date
    controls: tuple[Control, ...]
    """Those in service."""
    open_ground: dict[Condition, Geometry]
    """The disturbed soil that is not yet stable, under each shape that it may have."""
    bare: Geometry
    """The ground that the construction schedule leaves with no cover."""
    unseeded: Geometry
    """The ground whose drawn seeding is still to come."""
    left_out: Geometry
    """The ground that a schedule has covered, and that the seeding drawn for it leaves out."""
    sown: tuple[tuple[str, Geometry], ...]
    """Each cover that drawn seeding names, from the poorest, with its ground. Sod is not one."""
    unfinished: Geometry
    """The ground on which earthwork is still to come, or is not known to be over."""
    lined: Geometry
    """The graded ground under mat, riprap or armor."""
    maybe_bare: Geometry
    """The part of `lined` whose lining has no date, and so may not be down yet."""
    grounds: dict[SiteShape, Geometry]
    """Each shape that the whole site may have, with the ground that sheds soil on it."""
    layers: CoverLayers
    """Stages with the same cover share the one object."""
    name: str = ""
    """What an engineer would call it, such as "Rough grading and utilities"."""

    @property
    def covers(self) -> dict[str, Geometry]:
        """The opened ground, parted by its cover: a key of `covers.csv`, the poorest first."""
        return self.layers.covers

    def is_like(self, other: "Stage") -> bool:
        """Returns whether the two differ in nothing but their dates."""
        names = (each.name for each in fields(self) if each.name not in ("starts", "ends"))
        return all(getattr(self, name) == getattr(other, name) for name in names)


def named(stages: list[Stage], phase_grounds: Sequence[PhaseGround]) -> list[Stage]:
    """Returns the stages named, parted where the work changes if no part is very short."""
    phases, found = [each.phase for each in phase_grounds], list[Stage]()
    steps = [step for each in phases for step in each.steps(*WORK_NAMES)]
    cuts = sorted({step.start for step in steps}) + sorted({step.end for step in steps})
    for stage in stages:
        days = [stage.starts, stage.ends]
        for cut in (each for each in cuts if stage.starts < each < stage.ends):
            days += [cut] * all(abs((cut - each).days) >= MIN_NAMED_DAYS for each in days)
        for starts, ends in pairwise(sorted(days)):
            name = _work_name(phases, starts, ends)
            is_pause = found and stage.open_ground and (ends - starts).days < MIN_NAMED_DAYS
            is_pause = is_pause and found[-1].open_ground and stage.bare
            name = name or (found[-1].name if is_pause else _idle_name(stage, phase_grounds))
            if starts > stage.starts and name == found[-1].name:
                starts = found.pop().starts
            found.append(replace(stage, starts=starts, ends=ends, name=name))
    return found


def _idle_name(stage: Stage, phases: Sequence[PhaseGround]) -> str:
    """The name of a stage with no work in it."""
    day = stage.starts
    if not phases:
        return message("Ground open") if stage.open_ground else message("Ground covered")
    if day < min(each.opened for each in phases):
        return message("Stockpiling") if stage.open_ground else message("Before the work")
    if stage.bare:
        return message("Bare ground, no work")
    if any(each.is_open_on(day) for each in phases):
        return message("Under temporary cover")
    if {"seed", "seed_and_mulch"} & {
        key for _, layers in stage.layers.grounds for key, _ in layers
    }:
        return message("Seed growing")
    return message("Stockpile remains") if stage.open_ground else message("Stabilized")


def _work_name(phases: Sequence[Phase], starts: date, ends: date) -> str:
    """The work of some days, as in "Rough grading and utilities", or else a blank."""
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
