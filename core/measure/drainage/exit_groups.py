"""Groups the exit cells into outfalls, reaches of boundary and closed depressions."""

from dataclasses import dataclass, replace
from enum import Enum
from itertools import pairwise

import numpy as np
import shapely
from shapely import Geometry
from shapely.geometry.polygon import orient
from shapely.ops import substring

from ...model.grid import Floats, Ints, Mask
from ...model.plan import Feature, Plan
from ...model.shapes import AREA, bearing_deg, parts
from ...text import say
from ...units import SQFT_PER_ACRE
from .exits import Exits
from .network import Network

# Channel threads this close are one outfall, and so is the sheet flow down its banks.
OUTFALL_WIDTH_FT = 15
# So is a thread this close that has too little land to be a channel of its own.
STRAND_FT = 50
REACH_GAP_FT = 50
# A reach with less of the site than this joins a neighbour within JOIN_FT.
MINOR_SHARE = 0.01
JOIN_FT = 60
NEGLIGIBLE_SQFT = 200


class Way(Enum):
    CHANNEL = say("channel")
    CULVERT = say("culvert")
    INLET = say("inlet")
    SHEET = say("sheet flow")
    UNMAPPED = say("end of the DEM")
    HELD = say("closed depression")


@dataclass(frozen=True)
class Group:
    way: Way
    geometry: Geometry
    members: Ints
    """Indices into `Exits.cells`; an outfall's main thread comes first."""
    structure: Feature | None = None

    def bearing_deg(self, site: Geometry) -> float:
        """The way that a reach faces, or in which anything else lies from the site's middle."""
        if self.way is Way.SHEET:
            # The boundary runs with the site on its right.
            ends = shapely.get_point(self.geometry, [0, -1])
            return (bearing_deg(*ends) - 90) % 360
        return bearing_deg(site.centroid, self.geometry.centroid)


def group_exits(
    plan: Plan,
    network: Network,
    exits: Exits,
    concentrated: Mask,
    drained_sqft: Floats,
    sinks: Mask,
) -> list[Group]:
    """Every exit is in exactly one group."""
    site, grid, cells = plan.site, network.grid, exits.cells
    is_strand = concentrated[cells] & (
        drained_sqft[cells] < plan.settings.channel_acres * SQFT_PER_ACRE
    )
    is_strand &= ~np.isin(cells, [(pipe.inlet_cell, pipe.outlet_cell) for pipe in network.pipes])
    here, next_xy = grid.centres(cells), grid.centres(network.receiver[cells])
    crossing_xy = (here + next_xy) / 2
    is_free = np.ones(cells.size, dtype=bool)
    groups = []

    def take(way: Way, geometry: Geometry, members: Ints, structure: Feature | None = None) -> None:
        is_free[members] = False
        groups.append(Group(way, geometry, members, structure))

    for inlet in {feature.id: feature for feature in network.inlets.values()}.values():
        members = np.flatnonzero([network.inlets.get(cell) is inlet for cell in cells.tolist()])
        if members.size:
            by_flow = members[np.argsort(-drained_sqft[cells[members]])]
            take(Way.INLET, inlet.geometry.point_on_surface(), by_flow, inlet)

    for index in np.flatnonzero(sinks[cells]):
        take(Way.HELD, shapely.Point(here[index]), np.array([index]))

    piped = {frozenset((p.inlet_cell, p.outlet_cell)): p.culvert for p in network.pipes}
    is_inland = ~shapely.dwithin(shapely.points(crossing_xy), site.boundary, 2 * grid.cell_ft)
    is_unmapped = is_free & is_inland & ~network.has_ground.flat[network.receiver[cells]]
    if is_unmapped.any():
        take(Way.UNMAPPED, shapely.multipoints(here[is_unmapped]), np.flatnonzero(is_unmapped))

    for index in np.argsort(-drained_sqft[cells], kind="stable"):
        if is_free[index] and concentrated[cells[index]]:
            culvert = piped.get(frozenset((int(cells[index]), int(network.receiver[cells[index]]))))
            path = culvert.geometry if culvert else shapely.Point(crossing_xy[index])
            point = shapely.get_point(shapely.shortest_line(site.boundary, path), 0)
            apart_ft = np.hypot(*(crossing_xy - (point.x, point.y)).T)
            is_near = is_free & (apart_ft <= max(OUTFALL_WIDTH_FT, 1.5 * grid.cell_ft))
            is_near |= is_free & is_strand & (apart_ft <= STRAND_FT)
            is_near[index] = False
            members = np.concatenate([[index], np.flatnonzero(is_near)])
            take(Way.CULVERT if culvert else Way.CHANNEL, point, members, culvert)

    outfalls = [group.geometry for group in groups if group.way in (Way.CHANNEL, Way.CULVERT)]
    groups += _reaches(site, crossing_xy, np.flatnonzero(is_free), outfalls, grid.cell_ft)
    return _without_minor_reaches(groups, exits.total(exits.site_sqft))


def _reaches(
    site: Geometry, xy: Floats, members: Ints, outfalls: list[Geometry], cell_ft: float
) -> list[Group]:
    """A reach ends at a corner of the site, at an outfall, and where no water crosses."""
    if not members.size:
        return []
    sides = _sides(site)
    points = shapely.points(xy[members])
    side_of = shapely.STRtree(sides).query_nearest(points, all_matches=False)[1]
    reaches = []
    for number in np.unique(side_of):
        side, is_on = sides[number], side_of == number
        stations_ft = shapely.line_locate_point(side, points[is_on])
        order = np.argsort(stations_ft, kind="stable")
        stations_ft, on_side = stations_ft[order], members[is_on][order]
        breaks_ft = sorted(side.project(point) for point in outfalls if side.dwithin(point, 0.1))
        is_break = np.diff(np.searchsorted(breaks_ft, stations_ft)) > 0
        is_break |= np.diff(stations_ft) > max(REACH_GAP_FT, 3 * cell_ft)
        for run in np.split(np.arange(on_side.size), np.flatnonzero(is_break) + 1):
            start_ft = max(stations_ft[run[0]] - cell_ft / 2, 0)
            line = substring(side, start_ft, stations_ft[run[-1]] + cell_ft / 2)
            reaches.append(Group(Way.SHEET, line, on_side[run]))
    return reaches


def _sides(site: Geometry) -> list[Geometry]:
    """The boundary, cut at the corners that survive a coarse simplification."""
    sides = []
    for polygon in parts(site, AREA):
        for ring in shapely.get_rings(orient(shapely.normalize(polygon), sign=-1)):
            xy = shapely.get_coordinates(ring)[:-1]
            # Starting furthest out keeps a vertex in mid-side from becoming a corner.
            out_ft = np.hypot(*(xy - shapely.get_coordinates(ring.centroid)).T)
            # Of equals, as around a circle, it takes one that turns with the site.
            from_first_ft = np.hypot(*(xy - shapely.get_coordinates(site)[0]).T)
            start = np.where(out_ft >= 0.999 * out_ft.max(), from_first_ft, np.inf).argmin()
            xy = np.roll(xy, -int(start), axis=0)
            xy = np.concatenate([xy, xy[:1]])
            coarse = shapely.LineString(xy).simplify(0.02 * ring.length)
            corners = set(map(tuple, shapely.get_coordinates(coarse)))
            at = [index for index, point in enumerate(xy) if tuple(point) in corners]
            sides += [shapely.LineString(xy[a : b + 1]) for a, b in pairwise(at)]
    return sides


def _without_minor_reaches(groups: list[Group], exit_sqft: Floats) -> list[Group]:
    def size_sqft(group: Group) -> float:
        return float(exit_sqft[group.members].sum())

    least_sqft = MINOR_SHARE * float(exit_sqft.sum())
    kept = [group for group in groups if group.way is not Way.SHEET]
    for reach in sorted((g for g in groups if g.way is Way.SHEET), key=size_sqft, reverse=True):
        hosts = [index for index, group in enumerate(kept) if group.way in (Way.SHEET, Way.CHANNEL)]
        apart_ft = shapely.distance(reach.geometry, [kept[index].geometry for index in hosts])
        is_minor = size_sqft(reach) < least_sqft and bool(hosts)
        if is_minor and (apart_ft.min() <= JOIN_FT or size_sqft(reach) < NEGLIGIBLE_SQFT):
            host = hosts[int(apart_ft.argmin())]
            kept[host] = replace(kept[host], members=np.append(kept[host].members, reach.members))
        else:
            kept.append(reach)
    return kept
