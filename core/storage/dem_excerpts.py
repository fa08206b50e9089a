"""The parts of a DEM that a plan keeps, standing in for the whole.

They keep their place on the original's grid, so a review of the plan reads the very cells that a
review of the DEM did, even from a county mosaic.
"""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from ..analysis.distances import ZONE_MARGIN_FT, site_vicinity
from ..model.grid import Floats, Ints
from ..model.plan import Plan
from ..model.roles import FeatureKind
from ..terrain.raster import RasterInfo, RasterWindow
from ..terrain.raster_surface import RasterSurface

MAX_NEAR_CELLS = 20_000_000
# Beyond what was measured, for the background of maps.
CONTEXT_FT = 1000
MAX_CONTEXT_CELLS = 400_000


@dataclass(frozen=True)
class Excerpt:
    """One block of a DEM's cells, with the elevations in the DEM's own unit."""

    window: RasterWindow
    elevations: Floats
    is_tile: bool = False
    """Whether it goes on from the first excerpt, along a long site."""


def excerpts_of(surface: RasterSurface, plan: Plan) -> list[Excerpt]:
    """Returns the tiles that hold every cell near the site, and the other blocks that were read.

    Call it once the plan has been measured.
    """
    work = plan.union(FeatureKind.SITE, FeatureKind.DISTURBANCE, FeatureKind.STOCKPILE)
    whole, tiles = surface.tiles_over(work, ZONE_MARGIN_FT, MAX_NEAR_CELLS)
    near = [whole.part(tile.cells) for tile in tiles]
    around, in_full = site_vicinity(plan), _footprint(near)
    around = around.grown(max(CONTEXT_FT, around.width_ft / 2, around.height_ft / 2))
    context = surface.window_over(around, MAX_CONTEXT_CELLS)
    needed = [*surface.reads, (context, context.box)]
    others: list[RasterWindow] = []
    for window, cells in sorted(needed, key=lambda each: (each[0].step, -each[0].box.area)):
        is_near = window.step % whole.step == 0 and in_full.covers(cells)
        if not (is_near or any(kept.holds(window) for kept in others)):
            others.append(window)
    file = surface.source.file
    with file.kept_open():
        return [
            Excerpt(window, file.read(window).astype(np.float32), is_tile=0 < number < len(near))
            for number, window in enumerate([*near, *others])
        ]


@dataclass(frozen=True)
class ExcerptedDem:
    """A plan's excerpts of a DEM, which are read as the DEM's own file would be."""

    info: RasterInfo
    excerpts: list[Excerpt]

    @property
    def near(self) -> list[Excerpt]:
        """Returns the ground in full detail: one block, or tiles that follow a long site."""
        return [self.excerpts[0], *(each for each in self.excerpts if each.is_tile)]

    @property
    def others(self) -> list[Excerpt]:
        """Returns the blocks that reach farther, most of them thinned."""
        return self.excerpts[len(self.near) :]

    @cached_property
    def near_window(self) -> RasterWindow:
        """Returns the block that holds all of `near`."""
        step = self.near[0].window.step
        left, top, right, bottom = map(int, _footprint([e.window for e in self.near]).bounds)
        return RasterWindow(top, left, ((bottom - top) // step, (right - left) // step), step)

    def has_in_full(self, pixels: Geometry) -> bool:
        """Returns whether it keeps all of a shape, in the file's columns and rows, unthinned."""
        kept = [e.window for e in self.excerpts if e.window.step <= self.near_window.step]
        return bool(_footprint(kept).covers(pixels))

    def kept_open(self) -> AbstractContextManager[None]:
        """Does nothing, since the excerpts are in memory."""
        return nullcontext()

    def learn_from(self, window: RasterWindow, cell_ft: float) -> Floats:
        """Only reads the window, since all that a file could tell was stored with the excerpts."""
        return self.read(window)

    def read(self, window: RasterWindow) -> Floats:
        """Returns a window's elevations from the finest excerpts, with NaN where none was kept."""
        excerpts, near_step = self.excerpts, self.near_window.step
        exact = [excerpt for excerpt in excerpts if excerpt.window.holds(window)]
        # Thinned ground must never pass for the full detail.
        usable = [e for e in excerpts if window.step > near_step or e.window.step <= near_step]
        elevations = np.full(window.shape, np.nan)
        for excerpt in exact[:1] or sorted(usable, key=lambda each: -each.window.step):
            (rows, down), (columns, across) = (_places(window, excerpt.window, n) for n in (0, 1))
            if rows.size and columns.size:
                block = _between(_between(excerpt.elevations, down, 0), across, 1)
                elevations[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1] = block
        return elevations


def _footprint(windows: list[RasterWindow]) -> Geometry:
    return shapely.union_all([window.box for window in windows])


def _places(wanted: RasterWindow, held: RasterWindow, axis: int) -> tuple[Ints, Floats]:
    """Returns which of the wanted cells are held along one axis, and where among the held cells."""
    first, first_held = ((each.row, each.column)[axis] + each.step // 2 for each in (wanted, held))
    place = (first - first_held + wanted.step * np.arange(wanted.shape[axis])) / held.step
    inside = np.flatnonzero((place >= 0) & (place <= held.shape[axis] - 1))
    return inside, place[inside]


def _between(elevations: Floats, places: Floats, axis: int) -> Floats:
    low = np.floor(places).astype(np.intp)
    below, share = np.take(elevations, low, axis), places - low
    if not share.any():
        return below
    above = np.take(elevations, low + (share > 0), axis)
    return below + np.expand_dims(share, 1 - axis) * (above - below)
