"""Follows runoff from the site across the land below it, to the water that receives it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from ...model.grid import Floats, Ints
from ...model.plan import Feature, Plan
from ...model.roles import WATER_KINDS, WATER_ROLES, FeatureKind
from ...progress import Progress
from ...terrain.cells import cells_in
from ...terrain.flow.accumulation import downstream_path, path_ends, steps_to
from ...text import message
from ...units import FEET_PER_MILE
from ..distances import nearest_of, prepared
from ..drainage.discharges import Discharge, DischargeKind
from ..drainage.nested_grids import REACHES_FT
from ..drainage.network import FlowNetwork
from ..drainage.runoff import Runoff
from ..drainage.storm_sewer import StormSewer
from ..drainage.surface_routing import build_network
from ..drainage.windows import SiteAxes, sample_window

ADJACENT_FT = REACHES_FT[0]
FAR_FT, FAR_CELLS = FEET_PER_MILE / 2, 100_000
# A path on cells, and a stream on a map, lie a little apart.
MEETING_FT = 5
# Of the waters nearest to a discharge, this many are tried as the one that receives it.
MAX_WATERS_TRIED = 20

UNTRACED = {
    DischargeKind.INLET: message("a storm sewer, not traced"),
    DischargeKind.HELD: message("a closed depression on the site"),
    DischargeKind.UNMAPPED: message("not traced"),
}


@dataclass(frozen=True)
class RunoffDestination:
    """The mapped water that a discharge was traced to, if any, and the way there in words."""

    water: Feature | None
    phrase: str
    """As in "Road ditch, then Mill Creek"."""


def distant_network(plan: Plan, sewer: StormSewer) -> FlowNetwork:
    """Returns the final ground within half a mile of the site, routed on coarse cells."""
    axes = SiteAxes.of(plan)
    around = axes.site.grown(FAR_FT)
    window = sample_window(plan, axes, around, float(np.sqrt(around.area_sqft / FAR_CELLS)))
    return build_network(plan, plan.grounds.final, window, sewer, Progress())


class Downslope:
    """The land below each discharge of one ground. A `label` is a discharge's, counted from 1."""

    def __init__(self, plan: Plan, runoff: Runoff) -> None:
        self._plan, self._runoff, self._flow = plan, runoff, runoff.flow
        self._network = runoff.flow.network
        self._waters = plan.present(runoff.condition, *WATER_KINDS)
        grid = self._network.grid
        near = [w.geometry.intersection(grid.footprint) for w in self._waters]
        wet = shapely.union_all(shapely.buffer(near, max(MEETING_FT, grid.cell_ft), quad_segs=2))
        land = plan.site.buffer(ADJACENT_FT, quad_segs=4).difference(wet)
        is_land = cells_in(land, grid) & self._network.has_ground
        self._is_open = is_land.ravel() & (self._flow.labels == 0)

    def cells(self, label: int) -> Ints:
        """Returns the land beside the site that a discharge crosses, or that drains to its path."""
        return np.flatnonzero(self._labels == label)

    def longest(self, label: int) -> Ints:
        """Returns the cells of the longest flow path across that land, from the top down."""
        cell = int(np.where(self._labels == label, self._steps, -1).argmax())
        return downstream_path(self._network.receiver, cell, ~self._is_open)

    def destination(
        self, discharge: Discharge, far: Callable[[], FlowNetwork]
    ) -> RunoffDestination:
        """Returns the first mapped water that a discharge's runoff meets, by way of any ditch."""
        if discharge.kind in UNTRACED:
            return RunoffDestination(None, UNTRACED[discharge.kind])
        line, end = _way_down(self._network, self.mouth(discharge))
        water, inlet = self._first(self._waters, line, MEETING_FT), self._network.inlets.get(end)
        system = inlet.system if inlet and inlet.system and inlet.system.discharges else None
        last = system.outlet if system else shapely.Point(shapely.get_coordinates(line)[-1])
        is_piped = inlet is not None and system is None
        if water is None and system and system.receiving in self._waters:
            water = system.receiving
        inland = (each.bounds.grown(-ADJACENT_FT / 2).box() for each in self._plan.surfaces)
        has_more = not is_piped and any(box.contains(last) for box in inland)
        if water is None and self._waters and has_more and far().grid.footprint.contains(last):
            onward, _ = _way_down(far(), int(far().grid.cells_at(np.array(last.coords[0]))))
            if not onward.intersects(self._plan.site):
                water = self._first(self._waters, onward, far().grid.cell_ft)
        return RunoffDestination(water, self._phrase(line, water, is_piped))

    def mouth(self, discharge: Discharge) -> int:
        """Returns the exit cell of an outfall's main thread, or of the middle of a reach's flow."""
        cells = self._flow.exits.cells[discharge.exit_indexes]
        if discharge.kind is not DischargeKind.SHEET:
            return int(cells[0])
        flow_sqft = np.cumsum(self._flow.tributary_sqft[cells])
        return int(cells[np.searchsorted(flow_sqft, flow_sqft[-1] / 2)])

    def _phrase(self, line: Geometry, water: Feature | None, is_piped: bool) -> str:
        ditch = self._first(self._plan.of(FeatureKind.DITCH), line, MEETING_FT)
        if ditch and water and _station_ft(line, water) < _station_ft(line, ditch):
            ditch = None
        if water:
            end = water.phrase
        elif is_piped:
            end = UNTRACED[DischargeKind.INLET]
        elif self._waters:
            nearest = self._waters[nearest_of(line, [each.geometry for each in self._waters])[0]]
            end = message(
                "open ground, not traced to water (the nearest is {water})", water=nearest.phrase
            )
        elif self._plan.unknown(WATER_ROLES):
            end = message("water that was not checked")
        else:
            end = message("no mapped water")
        return message("{ditch}, then {water}", ditch=ditch.phrase, water=end) if ditch else end

    @staticmethod
    def _first(features: list[Feature], line: Geometry, within_ft: float) -> Feature | None:
        shapely.prepare(line)
        met = [each for each in features if line.dwithin(each.geometry, within_ft)]
        return min(met, key=lambda each: _station_ft(line, each, within_ft), default=None)

    @cached_property
    def _labels(self) -> Ints:
        """Where the runoff of two areas meets, the land below goes with the first to get there."""
        receiver, carried = self._network.receiver, np.zeros_like(self._flow.labels)
        wave = self._flow.exits.cells
        labels = self._flow.labels[wave]
        while wave.size:
            wave, first = np.unique(receiver[wave], return_index=True)
            is_new = self._is_open[wave] & (carried[wave] == 0)
            wave, labels = wave[is_new], labels[first][is_new]
            carried[wave] = labels
        return carried[path_ends(receiver, (carried > 0) | ~self._is_open)]

    @cached_property
    def _steps(self) -> Floats:
        columns = self._network.grid.shape[1]
        return steps_to(self._network.receiver, self._labels > 0, ~self._is_open, columns)


def receiving_waters(
    site: Geometry, work: Geometry, runoff: Runoff | None, among: Iterable[Feature]
) -> list[Feature]:
    """Returns the water nearest to each discharge from disturbed land, or else to the work.

    Beyond the site this follows only the storm pipes, so a ridge in between is not seen.
    """
    waters = [feature for feature in among if feature.kind in WATER_KINDS]
    exits = (
        [_release(d, runoff) for d in runoff.discharges if d.disturbed_acres != 0] if runoff else []
    )
    inside = site.buffer(-5) if exits else shapely.Polygon()
    found = (_nearest_water(place, waters, inside) for place in exits or [work or site] if waters)
    return list({id(water): water for water in found if water}.values())


def _release(discharge: Discharge, runoff: Runoff) -> Geometry:
    """Where it leaves the site, or else the outlet of the sewer that takes it."""
    inlet = runoff.flow.network.inlets.get(runoff.flow.exits.cells[discharge.exit_indexes[0]])
    system = inlet.system if inlet else None
    return system.outlet if system and system.discharges else discharge.geometry


def _nearest_water(place: Geometry, waters: list[Feature], inside: Geometry) -> Feature | None:
    """Of those that are not back across the site."""
    distances_ft = shapely.distance(place, [water.geometry for water in waters])
    for index in distances_ft.argsort(kind="stable")[:MAX_WATERS_TRIED]:
        if not shapely.shortest_line(place, waters[index].geometry).crosses(inside):
            return waters[index]
    return None


def _way_down(network: FlowNetwork, cell: int) -> tuple[Geometry, int]:
    """The way over the ground from a cell to the end of the flow, and its last cell.

    What a storm pipe passes under is not met, so each stretch between pipes is a line of its own.
    """
    cells = downstream_path(network.receiver, cell, ~network.has_ground)
    breaks = [place + 1 for place in network.piped_steps(cells) if place + 1 < cells.size]
    stretches = (np.append(each, each[-1]) for each in np.split(cells, breaks))
    return shapely.MultiLineString([network.grid.centres(each) for each in stretches]), cells[-1]


def _station_ft(line: Geometry, feature: Feature, within_ft: float = MEETING_FT) -> float:
    """How far along the line it is first met; infinite if it never is."""
    points = shapely.points(shapely.get_coordinates(line))
    met = np.flatnonzero(shapely.dwithin(prepared(feature.geometry), points, within_ft))
    if met.size:
        return float(line.project(points[met[0]]))
    return float(line.length if feature.geometry.dwithin(line, within_ft) else np.inf)
