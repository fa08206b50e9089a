"""Flow paths as smooth lines, drawn downhill."""

from dataclasses import dataclass

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.grid import Floats, Ints, Mask
from ...units import SQFT_PER_ACRE
from .exit_groups import Group, Way
from .exits import Exits
from .network import Network
from .trees import main_donors

SMOOTHING_CELLS = 2
SAME_CHANNEL_FT = 12
# A thread with less land than a channel needs is drawn only if it strays this far from one.
SAME_SWALE_FT = 100
SHORTEST_SHEET_PATH_FT = 25
SHEET_PATH_SPACING_FT = 150


@dataclass(frozen=True)
class FlowPath:
    line: Geometry
    is_concentrated: bool
    acres: float
    """The land that drains through its lower end."""
    fall_ft: float


class PathTracer:
    def __init__(self, network: Network, drained_sqft: Floats, concentrated: Mask) -> None:
        self._network, self._drained_sqft, self._concentrated = network, drained_sqft, concentrated
        self._donor = main_donors(network.receiver, drained_sqft)

    def channels(self, within: Mask, least_acres: float) -> list[FlowPath]:
        """Each main stem whole, and each tributary as far as the stem that it joins."""
        shown = self._concentrated & (within & self._network.has_ground).ravel()
        cells = np.flatnonzero(shown)
        below = self._network.receiver[cells]
        mouths = cells[~shown[below] | (self._donor[below] != cells)]
        paths: list[FlowPath] = []
        for mouth in mouths[np.argsort(-self._drained_sqft[mouths], kind="stable")]:
            path = self._path(self._stem(mouth, shown), is_concentrated=True)
            apart_ft = SAME_CHANNEL_FT if path and path.acres >= least_acres else SAME_SWALE_FT
            if path and not repeats(path.line, [kept.line for kept in paths], apart_ft):
                paths.append(path)
        return paths

    def sheet_flow(self, groups: list[Group], exits: Exits) -> list[FlowPath]:
        """Enough paths to show which way each area drains."""
        on_site = exits.on_site.ravel()
        paths = []
        for group in groups:
            mouths = exits.cells[group.members]
            if group.way is Way.SHEET:
                count = max(1, round(group.geometry.length / SHEET_PATH_SPACING_FT))
                flow = np.cumsum(self._drained_sqft[mouths])
                mouths = mouths[np.searchsorted(flow, flow[-1] * (np.arange(count) + 0.5) / count)]
            else:
                mouths = mouths[:1]
            for mouth in np.unique(mouths):
                stem = self._stem(mouth, on_site)
                path = self._path(stem[~self._concentrated[stem]], is_concentrated=False)
                if path and path.line.length >= SHORTEST_SHEET_PATH_FT:
                    paths.append(path)
        return paths

    def _stem(self, mouth: int, within: Mask) -> Ints:
        cells = [mouth]
        while (above := self._donor[cells[-1]]) >= 0 and within[above]:
            cells.append(above)
        return np.array(cells[::-1])

    def _path(self, cells: Ints, is_concentrated: bool) -> FlowPath | None:
        if not cells.size:
            return None
        grid, ground_ft = self._network.grid, self._network.ground_ft
        course = np.append(cells, self._network.receiver[cells[-1]])
        if course[0] == course[-1]:
            return None
        return FlowPath(
            line=smooth_line(grid.centres(course), grid.cell_ft),
            is_concentrated=is_concentrated,
            acres=float(self._drained_sqft[cells[-1]]) / SQFT_PER_ACRE,
            fall_ft=float(ground_ft.flat[course[0]] - ground_ft.flat[course[-1]]),
        )


def smooth_line(centres: Floats, cell_ft: float) -> Geometry:
    """Through the cells of a path, without their zigzag. Its ends stay where they are."""
    # Even spacing keeps the smoothing from dragging on the ends of a culvert.
    xy = shapely.get_coordinates(shapely.LineString(centres).segmentize(1.5 * cell_ft))
    pad = min(3 * SMOOTHING_CELLS, len(xy) - 1)
    mirrored = np.pad(xy, ((pad, pad), (0, 0)), mode="reflect", reflect_type="odd")
    smooth = ndimage.gaussian_filter1d(mirrored, SMOOTHING_CELLS, axis=0, radius=pad)[pad:-pad]
    return shapely.LineString(smooth).simplify(cell_ft / 5)


def repeats(line: Geometry, others: list[Geometry], apart_ft: float) -> bool:
    """Returns whether a line is only another thread of a channel that is already drawn."""
    near = [other for other in others if other.dwithin(line, apart_ft)]
    if not near:
        return False
    points = shapely.points(shapely.get_coordinates(line.segmentize(SAME_CHANNEL_FT)))
    return bool(shapely.dwithin(points, shapely.MultiLineString(near), apart_ft).all())
