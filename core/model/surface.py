"""What the measurements ask of a ground surface."""

from contextlib import AbstractContextManager
from typing import Protocol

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
