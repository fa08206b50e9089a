"""Where runoff from disturbed ground gets away without passing a control."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
import shapely
from shapely import Geometry

from ...model.grid import Ints, Mask
from ...model.plan import Condition
from ...model.shapes import EMPTY, lineal
from ..contours import outline
from ..drainage.trees import follow
from ..neighbours import patches
from .routes import Routes

# Less ground than this is a sliver along a divide, or round the end of a fence.
LEAST_LEAK_SQFT = 200
SAME_LEAK_FT = 12


class Fate(Enum):
    SHEET = auto()
    CHANNEL = auto()
    """Or an inlet."""
    WATER = auto()
    UNKNOWN = auto()
    """The surface ends on the site."""


@dataclass(frozen=True)
class Leak:
    condition: Condition
    fate: Fate
    sqft: float
    """Of disturbed ground."""
    is_slowed: bool
    """Whether nearly all of it passes a control whose worth is a matter of judgement."""
    place: Geometry
    """The point where most of it goes."""
    lines: Geometry
    """The main path to it, and the reach of boundary that a sheet crosses."""


def find_leaks(routes: Routes, site: Geometry) -> list[Leak]:
    """Runoff that enters a stream on the site, and then leaves in it, is two leaks."""
    terrain, cells = routes.terrain, np.flatnonzero(routes.uncaught)
    if not cells.size:
        return []
    exits = follow(routes.receiver, terrain.beyond)[cells]
    shores = routes.first(routes.marking())[cells]
    is_inlet = np.isin(exits, list(terrain.inlets))
    last = terrain.grid.centres(exits)
    is_lost = ~terrain.beyond[exits] & ~is_inlet
    is_lost[is_lost] = ~shapely.dwithin(
        shapely.points(last[is_lost]), site.boundary, 2 * terrain.grid.cell_ft
    )
    is_channel = (routes.concentrated[exits] | is_inlet | terrain.water[shores]) & ~is_lost
    ends = (
        (Fate.SHEET, exits, ~is_channel & ~is_lost),
        (Fate.CHANNEL, exits, is_channel),
        (Fate.WATER, shores, terrain.water[shores]),
        (Fate.UNKNOWN, exits, is_lost),
    )
    return [
        leak
        for fate, end, chosen in ends
        if chosen.sum() * terrain.grid.cell_sqft >= LEAST_LEAK_SQFT
        for leak in _grouped(routes, fate, cells[chosen], end[chosen], site)
    ]


def _grouped(routes: Routes, fate: Fate, cells: Ints, ends: Ints, site: Geometry) -> Iterator[Leak]:
    terrain, grid = routes.terrain, routes.terrain.grid
    labels, _ = patches(terrain.grown(routes.marking(ends), SAME_LEAK_FT).reshape(grid.shape))
    label_of, load_sqft = labels.ravel()[ends], routes.load_sqft(routes.marking(cells))
    large = np.flatnonzero(np.bincount(label_of) * grid.cell_sqft >= LEAST_LEAK_SQFT)
    mains = [_middle_of_most(ends[label_of == label]) for label in large]
    for label, main, path in zip(large, mains, routes.paths_to(mains, load_sqft), strict=True):
        own = label_of == label
        reach = _reach(routes, routes.marking(ends[own]), site) if fate is Fate.SHEET else EMPTY
        unslowed_sqft = (~routes.is_slowed[cells[own]]).sum() * grid.cell_sqft
        yield Leak(
            condition=terrain.condition,
            fate=fate,
            sqft=float(own.sum() * grid.cell_sqft),
            is_slowed=bool(unslowed_sqft < LEAST_LEAK_SQFT),
            place=shapely.Point(grid.centres(np.array(main))),
            lines=lineal(shapely.GeometryCollection([reach, path])),
        )


def _middle_of_most(ends: Ints) -> int:
    """On a plane, many cells take the same."""
    cells, counts = np.unique(ends, return_counts=True)
    most = cells[counts >= 0.9 * counts.max()]
    return int(most[most.size // 2])


def _reach(routes: Routes, ends: Mask, site: Geometry) -> Geometry:
    grid = routes.terrain.grid
    near = routes.terrain.grown(ends, 3 * grid.cell_ft).reshape(grid.shape)
    return lineal(site.boundary.intersection(outline(near.astype(float), grid)))
