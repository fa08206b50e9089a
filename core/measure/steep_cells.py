"""Steep ground on a raster."""

from functools import partial

import numpy as np
from shapely import Geometry

from .. import wording
from ..model.clauses import Threshold
from ..model.grid import Heights, Mask
from ..model.plan import Plan
from ..model.surface import Surface
from ..progress import Progress
from ..text import say
from .change import Change
from .contours import outline
from .faces import abrupt_steps, clean_cells, describe, polygons_of
from .gradient import evened_percent, measure_gradient
from .neighbours import grown, shrunk
from .steep_ground import SteepGround
from .surfaces import WHOLE


class RasterRelief:
    def __init__(self, surface: Surface, heights: Heights, plan: Plan, progress: Progress) -> None:
        progress.stop_if_cancelled()
        self._progress = progress
        self._surface, self._notes, self._settings = surface, plan.notes, plan.settings
        self._gradient = measure_gradient(heights)
        self._grid = self._gradient.grid
        self.is_terraced = self._gradient.is_terraced

    def natural(self, least_percent: float) -> SteepGround:
        gradient = self._gradient
        cells = clean_cells(gradient.percent >= least_percent, gradient, self._settings)
        return self._ground(cells, self._polygons(cells))

    def built(self, least_percent: float, change: Change | None) -> SteepGround:
        gradient, settings = self._gradient, self._settings
        is_built = change.built if change else np.ones(self._grid.shape, dtype=bool)
        percent = evened_percent(gradient, is_built, least_percent)
        is_near = is_built & (percent >= least_percent - settings.borderline_band_percent)
        steep = is_built & (percent >= least_percent)
        self._progress.stop_if_cancelled()
        # Rounded heights nick the edge of a face built at the limit.
        steep = clean_cells(steep | (is_near & shrunk(grown(steep))), gradient, settings)
        borderline = clean_cells(grown(shrunk(is_near & ~steep)), gradient, settings)
        is_step = abrupt_steps(gradient, steep | borderline, least_percent, settings)
        return self._ground(
            steep | borderline,
            self._polygons(steep),
            borderline=self._polygons(borderline),
            steps=outline((is_step & is_built).astype(float), self._grid),
        )

    def doubts(self) -> list[str]:
        scatter_percent, cell_ft = self._gradient.scatter_percent, self._grid.cell_ft
        doubts: list[str] = [say("the surface is terraced")] if self.is_terraced else []
        if scatter_percent > 2 * max(self._settings.slope_tolerance_percent, 0.5):
            percent = f"{scatter_percent:.0f}"
            doubts.append(say("noise scatters its slopes by about {percent} %", percent=percent))
        if cell_ft > max(2 * self._surface.cell_ft, 1.5):
            size = wording.feet(cell_ft)
            doubts.append(say("the surface was thinned to {size} cells", size=size))
            self._notes.warn(
                say(
                    "The site is so large or long that {dem} was thinned to {size} cells: "
                    "review it in parts for the full detail.",
                    dem=wording.uncapitalized(self._surface.label),
                    size=size,
                )
            )
        return doubts

    def covers(self, area: Geometry) -> bool:
        seen = outline((~np.isnan(self._gradient.heights_ft)).astype(float), self._grid)
        unseen = area.difference(seen.buffer(self._grid.cell_ft))
        return bool(unseen.area <= (1 - WHOLE) * area.area)

    def note_limits(self, steps: Geometry, rule: Threshold) -> None:
        narrowest_ft = 3 * self._grid.cell_ft
        lowest_ft = narrowest_ft * rule.limit / 100
        if not steps.is_empty:
            self._notes.warn(
                say(
                    "The proposed surface has about {length} ft of walls or of banks under three "
                    "cells ({width}) wide, too narrow to measure and left out of the matting: "
                    "give walls as ARMORED, or use finer cells.",
                    length=wording.number(steps.length / 2),
                    width=wording.feet(narrowest_ft),
                )
            )
        elif lowest_ft > self._settings.least_face_rise_ft + 0.05:
            self._notes.assume(
                say(
                    "On these cells, a bank at the matting slope reads small where it is under "
                    "{height} high.",
                    height=wording.feet(lowest_ft),
                )
            )

    def _polygons(self, cells: Mask) -> Geometry:
        self._progress.stop_if_cancelled()
        return polygons_of(cells, self._gradient, self._settings)

    def _ground(self, cells: Mask, steep: Geometry, **others: Geometry) -> SteepGround:
        xy = self._grid.centres(np.flatnonzero(cells & ~np.isnan(self._gradient.percent)))
        described = partial(describe, gradient=self._gradient, xy=xy)
        return SteepGround(steep, described, self._grid.cell_ft, **others)
