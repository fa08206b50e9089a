"""Cross-sections of the ground and of pipes, and how full a flow fills them (Manning)."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from ...model.grid import Floats
from ...units import INCHES_PER_FOOT
from ..drainage.network import Network
from .travel import MANNING_FEET, Segment

HALF_WIDTH_FT, STATIONS = 60, 240
DEPTHS_FT = np.geomspace(0.005, 40, 90)
# Manning's equation gives a pipe its greatest flow a little short of full.
FULLEST_ANGLE_RAD = 5.278


@dataclass(frozen=True)
class Section:
    """At deeper and deeper water."""

    area_sqft: Floats
    wetted_ft: Floats
    full_sqft: float | None = None
    """Of a pipe, which more water fills instead of overflowing."""

    def carrying(self, flow_cfs: float, segment: Segment) -> Segment:
        """At the normal depth."""
        capacity_cfs = self._capacity_cfs(segment)
        area_sqft, wetted_ft = (
            max(round(float(np.interp(flow_cfs, capacity_cfs, sizes)), 2), 0.01)
            for sizes in (self.area_sqft, self.wetted_ft)
        )
        return replace(segment, section_sqft=area_sqft, wetted_ft=wetted_ft)

    def velocity_fps(self, flow_cfs: float, segment: Segment) -> float:
        if self.full_sqft and flow_cfs > self._capacity_cfs(segment)[-1]:
            return flow_cfs / self.full_sqft
        return self.carrying(flow_cfs, segment).velocity_fps if flow_cfs else 0.0

    def _capacity_cfs(self, segment: Segment) -> Floats:
        conveyance = self.area_sqft * (self.area_sqft / self.wetted_ft) ** (2 / 3)
        return np.maximum.accumulate(
            MANNING_FEET / segment.n * conveyance * np.sqrt(segment.percent / 100)
        )


def pipe_section(diameter_in: float) -> Section:
    diameter_ft, angle = diameter_in / INCHES_PER_FOOT, np.linspace(0.1, FULLEST_ANGLE_RAD, 80)
    area_sqft = diameter_ft**2 / 8 * (angle - np.sin(angle))
    return Section(area_sqft, diameter_ft * angle / 2, np.pi * diameter_ft**2 / 4)


def ground_section(network: Network, xy: Floats, direction: Floats) -> Section:
    """Across the flow at a point. Water spreads no further than the section does."""
    grid = network.grid
    reach_ft = max(HALF_WIDTH_FT, 4 * grid.cell_ft)
    offsets_ft, step_ft = np.linspace(-reach_ft, reach_ft, 2 * STATIONS + 1, retstep=True)
    across = np.array([direction[1], -direction[0]]) / np.hypot(*direction)
    columns, rows = (grid.column_row(xy + offsets_ft[:, None] * across) - 0.5).T
    bed_ft = ndimage.map_coordinates(network.ground_ft, (rows, columns), order=1, mode="nearest")
    bed_ft = np.nan_to_num(bed_ft, nan=np.nanmax(bed_ft, initial=0) + DEPTHS_FT[-1])
    lowest = int(np.where(np.abs(offsets_ft) <= 2 * grid.cell_ft, bed_ft, np.inf).argmin())
    area_sqft, wetted_ft = np.zeros(DEPTHS_FT.size), np.full(DEPTHS_FT.size, 1e-6)
    for side_ft in (bed_ft[lowest:], bed_ft[lowest::-1]):
        # Ground behind a bank carries none of this flow.
        depth_ft = DEPTHS_FT[:, None] - (np.maximum.accumulate(side_ft) - bed_ft[lowest])
        inner, outer = depth_ft[:, :-1].clip(0), depth_ft[:, 1:].clip(0)
        rise_ft = depth_ft[:, :-1] - depth_ft[:, 1:]
        wet = np.where(outer > 0, 1, inner / np.maximum(rise_ft, 1e-9))
        area_sqft += ((inner + outer) / 2 * wet).sum(axis=1) * step_ft
        wetted_ft += (wet * np.hypot(step_ft, rise_ft)).sum(axis=1)
    return Section(area_sqft, wetted_ft)
