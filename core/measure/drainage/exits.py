"""The cells from which runoff leaves the site, and which of them each cell drains to."""

from dataclasses import dataclass

import numpy as np
from shapely import Geometry

from ...model.grid import Floats, Ints, Mask
from ..coverage import coverage
from .network import Network
from .trees import follow

# Flow that is back within this distance was only running along the line.
EXCURSION_FT = 50


@dataclass(frozen=True)
class Exits:
    on_site: Mask
    site_sqft: Floats
    """The site's area, shared among its cells so that they add up to it exactly."""
    cells: Ints
    exit_of: Ints
    """For every cell, on the site or off it, an index into `cells`; -1 if it misses the site."""

    @property
    def drains_to_site(self) -> Mask:
        return np.asarray(self.exit_of >= 0).reshape(self.on_site.shape)

    def total(self, weights: Floats) -> Floats:
        """The sum of the weights that leave by each exit."""
        drains = self.exit_of >= 0
        return np.bincount(self.exit_of[drains], weights.ravel()[drains], self.cells.size)


def find_exits(site: Geometry, network: Network) -> Exits:
    grid, receiver = network.grid, network.receiver
    share = coverage(site, grid) * network.has_ground
    on_site = (share >= min(0.5, float(share.max()))) & (share > 0)
    is_on = on_site.ravel()
    ends_here = receiver == np.arange(receiver.size)

    leaving = np.flatnonzero(is_on & ~is_on[receiver])
    ahead, comes_back = receiver[leaving], np.zeros(leaving.size, dtype=bool)
    for _ in range(grid.cells_across(EXCURSION_FT)):
        ahead = receiver[ahead]
        comes_back |= is_on[ahead]
    cells = np.union1d(leaving[~comes_back], np.flatnonzero(is_on & ends_here))

    number = np.full(receiver.size, -1)
    number[cells] = np.arange(cells.size)
    site_sqft = on_site * (share.sum() * grid.cell_sqft / max(int(on_site.sum()), 1))
    return Exits(on_site, site_sqft, cells, number[follow(receiver, number >= 0)])
