"""What the measurements ask of a ground surface."""

from typing import Protocol

from .grid import Bounds, Floats, Grid, Heights


class Surface(Protocol):
    """Heights in feet, read a window at a time. NaN stands for missing ground."""

    @property
    def label(self) -> str:
        """Names the input at the start of a sentence."""

    @property
    def cell_ft(self) -> float: ...

    @property
    def bounds(self) -> Bounds: ...

    @property
    def is_from_contours(self) -> bool:
        """Whether it is known to have been rebuilt from them, and so lacks toes and crests."""

    def native(self, bounds: Bounds) -> Heights:
        """The surface's own cells over `bounds`, thinned if very many but never interpolated."""

    def sample(self, grid: Grid) -> Floats:
        """Heights interpolated at the centres of `grid`."""
