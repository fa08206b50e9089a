"""Changes the flow for the controls that no surface shows: berms, traps and basins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree
from shapely import Geometry

from ...model.grid import Floats, Ints, Mask
from ...terrain.flow.accumulation import in_loops
from .control import Control
from .routed_terrain import RoutedTerrain

# Water that has left a control is not caught by it again within this distance.
CLEAR_FT = 30
# A berm that is drawn to within this of a trap ends in it.
AT_TRAP_FT = 2
# A berm is built to grade through bumps shorter than this.
SMOOTHING_FT = 4
# Its channel is cut through a rise of this much, to reach a trap.
GRADED_OUT_FT = 0.5
# Two berms whose ends are this near were drawn as one.
BERM_JOINT_FT = 0.5


@dataclass(frozen=True)
class Berm:
    """A line that diverts runoff. It may be several controls that meet end to end."""

    line: Geometry
    height_ft: float
    controls: tuple[Control, ...]


@dataclass(frozen=True)
class BermRelease:
    """A place where a berm lets go of its water: at an end, or by overtopping in a sag."""

    berm: int
    cell: int
    overtops: bool


def joined_berms(berms: Iterable[Berm]) -> list[Berm]:
    """Returns the berms with those that meet end to end as one, at the lower of their heights."""
    whole: list[Berm] = []
    for berm in berms:
        for other in list(whole):
            if line := _end_to_end(other.line, berm.line):
                whole = [each for each in whole if each is not other]
                height_ft = min(other.height_ft, berm.height_ft)
                berm = Berm(line, height_ft, (*other.controls, *berm.controls))
        whole.append(berm)
    return whole


def _end_to_end(one: Geometry, other: Geometry) -> Geometry | None:
    first, second = (shapely.get_coordinates(line) for line in (one, other))
    for head, tail in product((first, first[::-1]), (second, second[::-1])):
        if np.hypot(*(head[-1] - tail[0])) <= BERM_JOINT_FT:
            return shapely.LineString([*head, *tail[1:]])
    return None


def rerouted(
    terrain: RoutedTerrain, berms: Sequence[Berm], traps: Sequence[Ints]
) -> tuple[Ints, Mask, list[BermRelease]]:
    """Returns each cell's new receiver, the berms' cells, and their releases.

    Each cell of a berm drains at once to the end of its leg, and each of a trap to its lowest.
    """
    natural = terrain.receiver
    receiver, releases = natural.copy(), []
    in_trap, on_berm = np.zeros((2, natural.size), dtype=bool)
    for cells in traps:
        in_trap[cells] = True
    for number, berm in enumerate(berms):
        xy = terrain.stations(berm.line)
        cells, profile_ft = terrain.cells_along(xy), _profile_ft(terrain, xy)
        into = _trap_cells_near(terrain, xy, in_trap)
        outlet_of = leg_ends(profile_ft, into >= 0, berm.height_ft)
        receiver[cells] = np.where(into >= 0, into, cells[:, 0])[outlet_of, None]
        on_berm[cells] = True
        releases += [
            BermRelease(number, int(cells[station, 0]), 0 < station < len(xy) - 1)
            for station in np.unique(outlet_of).tolist()
            if into[station] < 0
        ]
    for release in releases:
        receiver[release.cell] = _clear_of(terrain, release.cell, on_berm & ~in_trap, in_trap)
    for cells in (each for each in traps if each.size):
        order = np.lexsort((-terrain.tributary_sqft[cells], terrain.filled_ft[cells]))
        own = on_berm.copy()
        own[cells] = True
        receiver[cells] = lowest = int(cells[order[0]])
        receiver[lowest] = _clear_of(terrain, lowest, own, terrain.water)
    stays = [*terrain.inlets, *(pipe.inlet_cell for pipe in terrain.pipes)]
    receiver[stays] = natural[stays]
    receiver[~terrain.has_ground] = natural[~terrain.has_ground]
    while (berms or traps) and (looped := in_loops(receiver)).size:
        receiver[looped] = natural[looped]
    return receiver, on_berm, releases


def leg_ends(profile_ft: Floats, is_drained: Mask, height_ft: float) -> Ints:
    """Returns for each station the one where its water leaves: an end, a trap or too deep a sag."""
    outlet_of = np.arange(profile_ft.size)
    outlets = np.union1d(np.flatnonzero(is_drained), [0, profile_ft.size - 1]).tolist()
    spans = [(first, last) for first, last in pairwise(outlets) if last > first + 1]
    while spans:
        first, last = spans.pop()
        part_ft = profile_ft[first : last + 1]
        behind_ft, ahead_ft = (np.maximum.accumulate(each) for each in (part_ft, part_ft[::-1]))
        depth_ft = np.minimum(behind_ft, ahead_ft[::-1]) - part_ft
        if depth_ft.max() > height_ft:
            sag = first + int(depth_ft.argmax())
            spans += [(first, sag), (sag, last)]
            continue
        crest = first + int(part_ft.argmax())
        for end, other in ((first, last), (last, first)):
            is_open = end in (0, profile_ft.size - 1) and not is_drained[end]
            if is_open and is_drained[other] and profile_ft[end] > part_ft.max() - GRADED_OUT_FT:
                crest = end
        outlet_of[first + 1 : last] = np.where(np.arange(first + 1, last) < crest, first, last)
        # The upper end of a berm lets nothing go.
        if crest == first == 0 and not is_drained[first]:
            outlet_of[first] = last
        elif crest == last == profile_ft.size - 1 and not is_drained[last]:
            outlet_of[last] = first
    return outlet_of


def _trap_cells_near(terrain: RoutedTerrain, xy: Floats, in_trap: Mask) -> Ints:
    """For each point, the cell of a trap that it runs into; -1 where there is none."""
    if not (cells := np.flatnonzero(in_trap)).size:
        return np.full(len(xy), -1)
    within_ft = np.nextafter(AT_TRAP_FT + terrain.grid.cell_ft, np.inf)
    _, nearest = KDTree(terrain.grid.centres(cells)).query(xy, distance_upper_bound=within_ft)
    return np.asarray(np.append(cells, -1)[nearest])


def _profile_ft(terrain: RoutedTerrain, xy: Floats) -> Floats:
    elevations_ft = terrain.elevations_ft(xy)
    if not (known := np.flatnonzero(~np.isnan(elevations_ft))).size:
        return np.zeros(len(xy))
    elevations_ft = np.interp(np.arange(len(xy)), known, elevations_ft[known])
    sigma = 2 * SMOOTHING_FT / terrain.grid.cell_ft
    return np.asarray(ndimage.gaussian_filter1d(elevations_ft, sigma, mode="nearest"))


def _clear_of(terrain: RoutedTerrain, cell: int, own: Mask, stop: Mask) -> int:
    """The first cell below `cell` from which the flow keeps off `own` for a while."""
    clear = ahead = int(terrain.receiver[cell])
    for _ in range(terrain.grid.cells_across(CLEAR_FT)):
        if stop[ahead]:
            break
        was_own, ahead = own[ahead], int(terrain.receiver[ahead])
        clear = ahead if was_own else clear
    return clear
