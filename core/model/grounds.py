"""The grounds that a site passes through: their surfaces, and values that are found for each."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from enum import Enum
from typing import Generic, Protocol, TypeVar

from shapely import Geometry

from .grid import Bounds, Floats, Grid
from .tiles import TiledElevations, Tiles


class Surface(Protocol):
    """Elevations in feet, read a window at a time. NaN stands for missing ground."""

    @property
    def label(self) -> str:
        """Names the input at the start of a sentence."""

    @property
    def cell_ft(self) -> float:
        """Returns the size of its own cells, and so the finest detail that it can show."""

    @property
    def bounds(self) -> Bounds:
        """Returns the rectangle outside which it has no ground."""

    @property
    def is_from_contours(self) -> bool:
        """Tells whether it is known to be rebuilt from contours, and so lacks toes and crests."""

    def cells_over(self, area: Geometry, margin_ft: float) -> TiledElevations:
        """Returns its own cells over and around an area, thinned if many but never interpolated."""

    def kept_open(self) -> AbstractContextManager[None]:
        """Lets a run of reads share one opening of its file, if it has one."""

    def sample_tiles(self, tiles: Tiles) -> Floats:
        """Returns the elevations, interpolated at the centres of the cells of `tiles`."""

    def sample(self, grid: Grid) -> Floats:
        """Returns the elevations, interpolated at the centres of the cells of `grid`."""


Value = TypeVar("Value", covariant=True)
Other = TypeVar("Other")


class Condition(Enum):
    """Whether something belongs to the site as it is, or to the site as it is designed."""

    EXISTING = "existing"
    PROPOSED = "proposed"


@dataclass(frozen=True)
class Ground:
    """The shape of the site at one point in the job. Its name tells it from the plan's others."""

    name: str
    """The existing and the proposed ground are named after their conditions."""
    condition: Condition
    """Which culverts, buildings and covers stand on it."""
    surface: Surface = field(compare=False)
    """Wherever this has no data, the ground is the plan's first one."""
    not_built: frozenset[str] = frozenset()
    """The ids of the new pipes, inlets and culverts that do not yet work on it."""

    def when(self, work: str = "construction") -> str:
        """Says in a heading when the site has this shape, as in "Runoff before construction"."""
        moments = {"existing": f"before {work}", "proposed": f"after {work}"}
        return moments.get(self.name, f"on the {self.name} ground")


@dataclass(frozen=True)
class PerGround(Generic[Value]):
    """One value for each of a plan's grounds. Iterating gives them in the order of the work."""

    pairs: tuple[tuple[Ground, Value], ...] = ()

    @classmethod
    def of(cls, grounds: Iterable[Ground], values: Iterable[Other]) -> "PerGround[Other]":
        """Returns the values, which must be as many as the grounds and in their order."""
        return PerGround(tuple(zip(grounds, values, strict=True)))

    def __iter__(self) -> Iterator[Value]:
        return (value for _, value in self.pairs)

    def __reversed__(self) -> Iterator[Value]:
        return (value for _, value in reversed(self.pairs))

    def __len__(self) -> int:
        return len(self.pairs)

    def __getitem__(self, ground: Ground) -> Value:
        return dict(self.pairs)[ground]

    @property
    def first(self) -> Value:
        """That of the earliest ground. There must be one."""
        return self.pairs[0][1]

    @property
    def final(self) -> Value:
        """That of the ground that the job leaves behind. There must be one."""
        return self.pairs[-1][1]

    @property
    def existing(self) -> Value | None:
        """That of the existing ground, if the plan has an existing surface."""
        return self.named(Condition.EXISTING.value)

    @property
    def proposed(self) -> Value | None:
        """That of the finished ground, if the plan has a proposed surface."""
        return self.named(Condition.PROPOSED.value)

    def named(self, name: str) -> Value | None:
        """Returns that of the ground with a name, or None if the plan has no such ground."""
        return next((value for ground, value in self.pairs if ground.name == name), None)

    def by_condition(self) -> dict[Condition, Value]:
        """Returns those of the existing and the proposed ground, of which the ordinance speaks."""
        return {g.condition: value for g, value in self.pairs if g.name == g.condition.value}

    def map(self, function: Callable[[Value], Other]) -> "PerGround[Other]":
        """Returns the result of a function for each of these values."""
        return PerGround(tuple((ground, function(value)) for ground, value in self.pairs))
