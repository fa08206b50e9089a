"""The storm sewer: its systems of pipes, what enters each, what it ends in, and its faults."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from shapely import Geometry
from shapely.ops import substring

from ...model.columns import (
    DIAMETER_IN,
    STORM_PIPE_STATUS,
    UNSTATED,
)
from ...model.evidence import Doubt
from ...model.grounds import Condition
from ...model.plan import Feature
from ...text import message

# The least that a storm pipe is, and so the least that one lies below a grate.
MIN_DIAMETER_IN = 12


class SewerEnd(Enum):
    """What a system of pipes discharges to."""

    POND = message("a pond")
    CHANNEL = message("a channel or a water")
    DAYLIGHT = message("daylight")
    SEWER = message("an existing sewer")
    OFF_THE_DEM = message("an end beyond the DEM")
    NOWHERE = message("nowhere")


OPEN_ENDS = (SewerEnd.POND, SewerEnd.CHANNEL, SewerEnd.DAYLIGHT)


class SewerFault(Enum):
    """Why a system cannot work as it is drawn."""

    LOOP = auto()
    UPHILL = auto()
    DEAD_END = auto()
    TWO_OUTLETS = auto()
    NO_PIPE = auto()
    UNDER_POND = auto()
    ABOVE_GRATE = auto()


REMEDIES = {
    SewerFault.LOOP: message("Take out the pipe that closes the loop."),
    SewerFault.UPHILL: message("Correct the inverts, so that each pipe falls toward the outlet."),
    SewerFault.DEAD_END: message(
        "Carry it to a pond, a channel or daylight, or draw the existing sewer that it joins."
    ),
    SewerFault.TWO_OUTLETS: message("Give the sewer one outlet, or draw the inlet at that end."),
    SewerFault.NO_PIPE: message("Draw its pipe, to within 5 ft of it."),
    SewerFault.UNDER_POND: message("Raise its invert, or deepen what it runs to."),
    SewerFault.ABOVE_GRATE: message("Lower its invert, or correct the surface at the inlet."),
}


@dataclass(frozen=True, eq=False)
class SewerProblem:
    """One fault, with the features that have it."""

    fault: SewerFault
    features: tuple[Feature, ...]
    place: Geometry
    doubt: Doubt
    """Its cause names them, as in "Pipe A runs uphill"."""

    @property
    def is_new(self) -> bool:
        """Whether the job builds any of them, or may."""
        return any(map(may_be_new, self.features))


@dataclass(frozen=True, eq=False)
class SewerPipe:
    """A pipe, or its stretch between two joints, drawn downstream."""

    feature: Feature
    line: Geometry
    up: int
    down: int
    """Indexes into `StormSewer.nodes`."""
    invert_up_ft: float | None
    invert_down_ft: float | None

    @property
    def diameter_in(self) -> float | None:
        """Its size, if that is stated."""
        return self.feature.detail(DIAMETER_IN) or None

    @property
    def slope(self) -> float | None:
        """Its fall in feet per foot, if both inverts are known."""
        if self.invert_up_ft is None or self.invert_down_ft is None:
            return None
        return float((self.invert_up_ft - self.invert_down_ft) / self.line.length)

    def until(self, station_ft: float) -> "SewerPipe":
        """Returns its upper part, which is so long."""
        end_ft = None if self.slope is None else (self.invert_up_ft or 0) - self.slope * station_ft
        return replace(self, line=substring(self.line, 0, station_ft), invert_down_ft=end_ft)


@dataclass(frozen=True, eq=False)
class SewerEntry:
    """A place where water enters a system: an inlet, or the open upper end of a pipe."""

    structure: Feature
    place: Geometry
    run: tuple[SewerPipe, ...]
    """The pipes from there to the system's outlet."""
    pond: Feature | None = None
    """The pond or basin of which this is the outlet."""


@dataclass(frozen=True, eq=False)
class SewerSystem:
    """The pipes that share one outlet."""

    pipes: tuple[SewerPipe, ...]
    """Each comes after all that feed it."""
    entries: tuple[SewerEntry, ...]
    outlet: Geometry
    ends_in: SewerEnd
    receiving: Feature | None
    """The pond, water or structure at its outlet, if one is drawn."""
    problems: tuple[SewerProblem, ...]

    @property
    def discharges(self) -> bool:
        """Whether its water is known to come out at its outlet."""
        return self.ends_in in OPEN_ENDS and not self.problems

    @property
    def destination(self) -> str:
        """What it ends in, as it reads in a sentence."""
        is_named = self.ends_in in OPEN_ENDS
        return self.receiving.phrase if self.receiving and is_named else self.ends_in.value


@dataclass(frozen=True, eq=False)
class StormSewer:
    """The systems of pipes on and near the site, in one condition."""

    nodes: tuple[Geometry, ...] = ()
    """The points at which pipes end or are joined."""
    systems: tuple[SewerSystem, ...] = ()
    unpiped: tuple[SewerProblem, ...] = ()
    """The new inlets that have no pipe, on a plan that gives pipes."""

    @property
    def pipes(self) -> list[SewerPipe]:
        """All the pipes, each after those that feed it."""
        return [pipe for system in self.systems for pipe in system.pipes]

    @property
    def problems(self) -> list[SewerProblem]:
        """Every fault."""
        return [*(each for system in self.systems for each in system.problems), *self.unpiped]

    @property
    def doubts(self) -> list[Doubt]:
        """The faults that leave it open where runoff goes. An old sewer leads away regardless."""
        faulty = (each for each in self.systems if each.ends_in is not SewerEnd.SEWER)
        astray = [each for system in faulty for each in system.problems]
        return [each.doubt for each in self.problems if each.is_new or each in astray]


def may_be_new(feature: Feature) -> bool:
    """Returns whether the job builds a pipe or an inlet, or its status leaves that open."""
    return feature.only_in is Condition.PROPOSED or feature.detail(STORM_PIPE_STATUS) == UNSTATED
