"""Routes the grounds that lie between the existing and the finished one, on the same cells."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import numpy as np
from scipy import ndimage
from shapely import Geometry

from ...model.grid import Bounds, Floats, Grid
from ...model.grounds import Condition, Ground, PerGround, Surface
from ...model.plan import Plan
from ...model.tiles import TiledElevations, Tiles
from ...progress import Progress
from ...terrain.cells import cells_in
from ...threads import in_parallel
from ..staging.interim_grounds import InterimGround
from .nested_grids import RoutedGround, RoutingInputs, route_beside, site_window

# A phase's cut or fill is run out into the land beside it at this many feet across to one up.
TIE_IN_SLOPE = 3


def partly_graded_ft(
    existing_ft: Floats, proposed_ft: Floats, ungraded: Geometry, grid: Grid
) -> Floats:
    """Returns the proposed ground, but for some land that is as it was beyond a tie-in slope."""
    is_old = cells_in(ungraded, grid)
    fill_ft = np.nan_to_num(proposed_ft - existing_ft)
    if is_old.all():
        return existing_ft
    apart, nearest = ndimage.distance_transform_edt(is_old, return_indices=True)
    edge_ft = fill_ft[tuple(nearest)]
    left_ft = np.maximum(np.abs(edge_ft) - apart * grid.cell_ft / TIE_IN_SLOPE, 0)
    # The tie-in does no work that the design does not.
    tie_ft = np.clip(np.sign(edge_ft) * left_ft, np.minimum(fill_ft, 0), np.maximum(fill_ft, 0))
    return np.where(is_old, existing_ft + tie_ft, proposed_ft)


class PartlyGradedSurface:
    """The proposed surface, with some land not yet graded."""

    def __init__(self, existing: Surface, proposed: Surface, ungraded: Geometry) -> None:
        self._existing, self._proposed, self._ungraded = existing, proposed, ungraded
        self.label, self.cell_ft = proposed.label, proposed.cell_ft
        self.bounds = Bounds.of(existing.bounds.box(), proposed.bounds.box())
        self.is_from_contours = existing.is_from_contours or proposed.is_from_contours

    def cells_over(self, area: Geometry, margin_ft: float) -> TiledElevations:
        """Returns it on the proposed surface's cells."""
        tiles = self._proposed.cells_over(area, margin_ft).grid
        return TiledElevations(tiles, self.sample_tiles(tiles))

    @contextmanager
    def kept_open(self) -> Iterator[None]:
        """Lets a run of reads share one opening of each file."""
        with self._existing.kept_open(), self._proposed.kept_open():
            yield

    def sample_tiles(self, tiles: Tiles) -> Floats:
        """Returns the elevations at the centres of the cells of some tiles."""
        return tiles.gathered(map(self.sample, tiles.grids))

    def sample(self, grid: Grid) -> Floats:
        """Returns the elevations at the centres of a grid's cells."""
        elevations_ft = self._existing.sample(grid), self._proposed.sample(grid)
        return partly_graded_ft(*elevations_ft, self._ungraded, grid)


def route_interim_grounds(
    plan: Plan,
    interims: Sequence[InterimGround],
    final: RoutedGround,
    inputs: RoutingInputs,
    progress: Progress,
) -> list[RoutedGround]:
    """Returns the flow over each interim ground. They share the final one's land upslope."""
    is_reshaped = final.fill_ft is not None and any(each.ungraded for each in interims)
    window = site_window(plan) if is_reshaped else None

    def routed(interim: InterimGround) -> RoutedGround:
        progress.stop_if_cancelled()
        ground = Ground(interim.name, Condition.PROPOSED, final.ground.surface, interim.not_built)
        if not (window and interim.ungraded) or final.fill_ft is None:
            return route_beside(plan, ground, None, final, inputs)
        surface = PartlyGradedSurface(plan.grounds.first.surface, ground.surface, interim.ungraded)
        ground, first_ft = replace(ground, surface=surface), window.elevations_ft.first
        own_ft = partly_graded_ft(
            first_ft, window.elevations_ft.final, interim.ungraded, window.grid
        )
        fill_ft = np.where(np.isnan(final.fill_ft), np.nan, own_ft - first_ft)
        own = replace(
            window,
            elevations_ft=PerGround((*window.elevations_ft.pairs, (ground, own_ft))),
            fill_ft=PerGround((*window.fill_ft.pairs, (ground, fill_ft))),
        )
        return route_beside(plan, ground, own, final, inputs)

    return list(in_parallel(partial(routed, each) for each in interims))
