"""What the measurements ask of a ground surface."""

from contextlib import AbstractContextManager
from typing import Protocol

from shapely import Geometry

from .grid import Bounds, Floats, Grid
from .tiles import TiledElevations, Tiles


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

    def cells_over(self, area: Geometry, margin_ft: float) -> TiledElevations:
        """Its own cells over an area and around it, thinned if very many but never interpolated."""

    def kept_open(self) -> AbstractContextManager[None]:
        """Lets a run of reads share one opening of its file, if it has one."""

    def sample_tiles(self, tiles: Tiles) -> Floats:
        """Heights interpolated at the centres of the cells of `tiles`."""

    def sample(self, grid: Grid) -> Floats:
        """Heights interpolated at the centres of `grid`."""
