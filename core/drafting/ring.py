"""An edge of the work, as stations with their heights."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry
from shapely.geometry.polygon import orient

from ..measure.protection.terrain import Terrain
from ..model.grid import Floats, Mask
from ..model.shapes import AREA, parts

STEP_FT = 2
SMOOTHING_FT = 6
# A berm carries its water past a dip that is shallower than this.
LEAST_SAG_FT = 1


class Ring:
    """It starts and ends at its highest point, and has the work on its left."""

    def __init__(self, line: Geometry, terrain: Terrain) -> None:
        count = max(round(line.length / STEP_FT), 8)
        points = shapely.line_interpolate_point(line, np.arange(count) / count, normalized=True)
        xy = shapely.get_coordinates(points)
        heights_ft = terrain.heights_ft(xy)
        if (known := np.flatnonzero(~np.isnan(heights_ft))).size:
            heights_ft = np.interp(np.arange(count), known, heights_ft[known], period=count)
        heights_ft = ndimage.gaussian_filter1d(
            np.nan_to_num(heights_ft), SMOOTHING_FT / STEP_FT, mode="wrap"
        )
        order = (np.arange(count + 1) + heights_ft.argmax()) % count
        self.xy, self.heights_ft = xy[order], heights_ft[order]

    def line(self, first: int, last: int) -> Geometry:
        return shapely.LineString(self.xy[max(first, 0) : last + 1]).simplify(0.15)

    def along(self, station: int, over: int = 5) -> Floats:
        """The unit vector of its direction."""
        count = len(self.xy) - 1
        step = self.xy[(station + over) % count] - self.xy[(station - over) % count]
        return np.asarray(step / (np.hypot(*step) or 1))

    def outward(self, station: int) -> Floats:
        east, north = self.along(station, 2)
        return np.array([north, -east])

    def sags(self) -> list[tuple[int, int]]:
        """Each from the crest before it to the crest after it."""
        crests, spans = [0, len(self.xy) - 1], [(0, len(self.xy) - 1)]
        while spans:
            first, last = spans.pop()
            part_ft = self.heights_ft[first : last + 1]
            behind_ft, ahead_ft = (np.minimum.accumulate(e) for e in (part_ft, part_ft[::-1]))
            rise_ft = part_ft - np.maximum(behind_ft, ahead_ft[::-1])
            if rise_ft.max() > LEAST_SAG_FT:
                crests.append(crest := first + int(rise_ft.argmax()))
                spans += [(first, crest), (crest, last)]
        return list(pairwise(sorted(crests)))


def rings_of(area: Geometry, terrain: Terrain) -> list[Ring]:
    polygons = [orient(polygon) for polygon in parts(area, AREA)]
    return [Ring(line, terrain) for line in shapely.get_rings(polygons)] if polygons else []


def runs(chosen: Mask, bridged_ft: float) -> Iterator[tuple[int, int]]:
    """The first and last station of each run, across gaps up to that long."""
    stations = np.flatnonzero(chosen)
    for run in np.split(stations, np.flatnonzero(np.diff(stations) * STEP_FT > bridged_ft) + 1):
        if run.size:
            yield int(run[0]), int(run[-1])
