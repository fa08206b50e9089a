"""A flow path through the nested windows, and its division into TR-55's segments."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from ...model.grid import Floats, Ints, Mask
from ..drainage.network import Network
from ..drainage.paths import smooth_line
from .sections import Section, ground_section

SHEET_FT = 100
# Level ground and filled ponds have no slope, and water crosses them all the same.
LEAST_PERCENT = 0.1


@dataclass(frozen=True)
class Leg:
    """The part of a path that lies in one window."""

    network: Network
    cells: Ints
    is_concentrated: Mask
    drained_sqft: Floats


@dataclass(frozen=True)
class Course:
    """From the top down. Each array has a value for each cell of the path."""

    legs: tuple[Leg, ...]

    @cached_property
    def xy(self) -> Floats:
        return np.concatenate([leg.network.grid.centres(leg.cells) for leg in self.legs])

    @cached_property
    def line(self) -> Geometry:
        """A path of one cell is as long as that cell."""
        cell_ft = self.legs[-1].network.grid.cell_ft
        if not np.ptp(self.xy, axis=0).any():
            return shapely.LineString([self.xy[0], self.xy[0] + (cell_ft, 0)])
        pieces = [
            shapely.get_coordinates(smooth_line(xy, leg.network.grid.cell_ft))
            if len(xy) > 1
            else xy
            for leg in self.legs
            for xy in [leg.network.grid.centres(leg.cells)]
        ]
        return shapely.LineString(np.concatenate(pieces))

    @cached_property
    def stations_ft(self) -> Floats:
        """Along the smooth line, which is shorter than the cells' zigzag."""
        steps_ft = np.cumsum([0, *np.hypot(*np.diff(self.xy, axis=0).T)])
        return steps_ft * self.line.length / max(steps_ft[-1], 1e-9)

    @cached_property
    def channel_from_ft(self) -> float:
        is_concentrated = np.concatenate([leg.is_concentrated for leg in self.legs])
        starts = np.flatnonzero(is_concentrated)
        return float(self.stations_ft[starts[0]] if starts.size else self.line.length)

    def percent(self, from_ft: float, to_ft: float) -> float:
        heights_ft = np.concatenate([leg.network.filled_ft.flat[leg.cells] for leg in self.legs])
        top_ft, bottom_ft = np.interp([from_ft, to_ft], self.stations_ft, heights_ft)
        return max(round(100 * float(top_ft - bottom_ft) / (to_ft - from_ft), 2), LEAST_PERCENT)

    def points(self, from_ft: float, to_ft: float) -> Floats:
        return shapely.get_coordinates(self.line.interpolate(np.linspace(from_ft, to_ft, 15)))

    def section(self, at_ft: float) -> tuple[Section, float]:
        """Near there but out of any pond or pipe, with the share of the path's land above it."""
        places = [(leg, index) for leg in self.legs for index in range(leg.cells.size)]
        is_open = np.concatenate([_is_open(leg) for leg in self.legs])
        nearest = int((np.abs(self.stations_ft - at_ft) + 1e6 * ~is_open).argmin())
        (leg, index), station_ft = places[nearest], self.stations_ft[nearest]
        reach_ft = 5 * leg.network.grid.cell_ft
        before, *_, after = self.points(max(station_ft - reach_ft, 0), station_ft + reach_ft)
        share = leg.drained_sqft[index] / max(self.legs[-1].drained_sqft.max(), 1)
        return ground_section(leg.network, self.xy[nearest], after - before), min(float(share), 1)


def _is_open(leg: Leg) -> Mask:
    network, cells = leg.network, leg.cells
    piped = [cell for pipe in network.pipes for cell in (pipe.inlet_cell, pipe.outlet_cell)]
    is_dry = network.filled_ft.flat[cells] - network.ground_ft.flat[cells] < 0.1
    return is_dry & network.has_ground.flat[cells] & ~np.isin(cells, piped)
