"""The parts of a DEM that a plan keeps, standing in for the whole.

They keep their place on the original's grid, so a review of the plan reads the very cells that a
review of the DEM did, even from a county mosaic.
"""

from dataclasses import dataclass

import numpy as np

from ..measure.setbacks import neighbourhood
from ..model.grid import Floats, Ints
from ..model.plan import Plan
from .dem import RasterSurface
from .raster import RasterInfo, Window

MOST_NEAR_CELLS = 20_000_000
# Beyond what was measured, for the background of maps.
CONTEXT_FT = 1000
MOST_CONTEXT_CELLS = 400_000


@dataclass(frozen=True)
class Excerpt:
    window: Window
    heights: Floats


def excerpts_of(surface: RasterSurface, plan: Plan) -> list[Excerpt]:
    """Call it once the plan has been measured. The first holds every cell near the site."""
    near = neighbourhood(plan)
    context = near.grown(max(CONTEXT_FT, near.width_ft / 2, near.height_ft / 2))
    others = [*surface.windows_read, surface.window_over(context, MOST_CONTEXT_CELLS)]
    others.sort(key=lambda window: (window.step, -window.shape[0] * window.shape[1]))
    windows = [surface.window_over(near, MOST_NEAR_CELLS)]
    for window in others:
        if not any(kept.holds(window) for kept in windows):
            windows.append(window)
    return [Excerpt(each, surface.source.file.read(each).astype(np.float32)) for each in windows]


@dataclass(frozen=True)
class ExcerptedDem:
    """A `dem.HeightFile`."""

    info: RasterInfo
    excerpts: list[Excerpt]

    def has_in_full(self, window: Window) -> bool:
        near_step = self.excerpts[0].window.step
        return any(e.window.step <= near_step and e.window.covers(window) for e in self.excerpts)

    def learn_from(self, window: Window, cell_ft: float) -> Floats:
        return self.read(window)

    def read(self, window: Window) -> Floats:
        exact = [excerpt for excerpt in self.excerpts if excerpt.window.holds(window)]
        near_step = self.excerpts[0].window.step
        # Thinned ground must never pass for the full detail.
        usable = [e for e in self.excerpts if window.step > near_step or e.window.step <= near_step]
        heights = np.full(window.shape, np.nan)
        for excerpt in exact[:1] or sorted(usable, key=lambda each: -each.window.step):
            (rows, down), (columns, across) = (_places(window, excerpt.window, n) for n in (0, 1))
            heights[np.ix_(rows, columns)] = _between(_between(excerpt.heights, down, 0), across, 1)
        return heights


def _places(wanted: Window, held: Window, axis: int) -> tuple[Ints, Floats]:
    """Along one axis: which of the wanted cells are held, and where among the held cells."""
    first, first_held = ((each.row, each.column)[axis] + each.step // 2 for each in (wanted, held))
    place = (first - first_held + wanted.step * np.arange(wanted.shape[axis])) / held.step
    inside = np.flatnonzero((place >= 0) & (place <= held.shape[axis] - 1))
    return inside, place[inside]


def _between(heights: Floats, places: Floats, axis: int) -> Floats:
    low = np.floor(places).astype(np.intp)
    below, share = np.take(heights, low, axis), places - low
    if not share.any():
        return below
    above = np.take(heights, low + (share > 0), axis)
    return below + np.expand_dims(share, 1 - axis) * (above - below)
