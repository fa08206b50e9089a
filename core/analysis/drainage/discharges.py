"""Finds where runoff leaves the site, and the drainage area of each place.

The cells from which it leaves are grouped into outfalls, reaches of the boundary and closed
depressions. Each group is then named and measured as a `Discharge`.
"""

from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import pairwise

import numpy as np
import shapely
from shapely import Geometry
from shapely.geometry.polygon import orient
from shapely.ops import substring

from ... import wording
from ...model.geometry import EMPTY, bearing_deg, parts
from ...model.grid import Floats, Ints, Mask
from ...model.plan import Feature, Plan
from ...model.roles import AREA
from ...terrain.cells import coverage
from ...terrain.contours import area_polygons
from ...terrain.flow.accumulation import path_ends
from ...text import message
from ...units import SQFT_PER_ACRE
from .network import FlowNetwork

# Flow that is back within this distance was only running along the line.
EXCURSION_FT = 50


# Channel threads this close are one outfall, and so is the sheet flow down its banks.
OUTFALL_WIDTH_FT = 15
# So is a thread this close that has too little land to be a channel of its own.
STRAND_FT = 50
REACH_GAP_FT = 50
# A reach with less of the site than this joins a neighbour within JOIN_FT.
MINOR_SHARE = 0.01
JOIN_FT = 60
NEGLIGIBLE_SQFT = 200


class DischargeKind(Enum):
    """How runoff leaves the site, or why it does not."""

    CHANNEL = message("channel")
    CULVERT = message("culvert")
    INLET = message("inlet")
    SHEET = message("sheet flow")
    UNMAPPED = message("end of the DEM")
    HELD = message("closed depression")


OUTFALL_KINDS = (DischargeKind.CHANNEL, DischargeKind.CULVERT, DischargeKind.INLET)


@dataclass(frozen=True)
class SiteExits:
    """The cells from which runoff leaves the site, and which of them each cell drains to."""

    on_site: Mask
    site_sqft: Floats
    """The site's area, shared among its cells so that they add up to it exactly."""
    cells: Ints
    exit_of: Ints
    """For every cell, on the site or off it, an index into `cells`; -1 if it misses the site."""

    @property
    def drains_to_site(self) -> Mask:
        """The cells that are on the site or drain onto it, by row and column."""
        return np.asarray(self.exit_of >= 0).reshape(self.on_site.shape)

    def total(self, weights: Floats) -> Floats:
        """Returns, for each exit, the sum of the weights of the cells that drain to it."""
        drains = self.exit_of >= 0
        return np.bincount(self.exit_of[drains], weights.ravel()[drains], self.cells.size)


@dataclass(frozen=True)
class ExitGroup:
    """The exit cells that make up one outfall, reach or closed depression."""

    kind: DischargeKind
    geometry: Geometry
    members: Ints
    """Indices into `Exits.cells`; an outfall's main thread comes first."""
    structure: Feature | None = None

    def bearing_deg(self, site: Geometry) -> float:
        """Returns the way that a reach faces, or that anything else lies from the site's middle."""
        if self.kind is DischargeKind.SHEET:
            # The boundary runs with the site on its right.
            ends = shapely.get_point(self.geometry, [0, -1])
            return (bearing_deg(*ends) - 90) % 360
        return bearing_deg(site.centroid, self.geometry.centroid)


@dataclass(frozen=True)
class Discharge:
    """One outfall, reach or closed depression, with its drainage area on the site."""

    name: str
    number: int
    kind: DischargeKind
    geometry: Geometry
    side: str
    structure: Feature | None
    area: Geometry
    onsite_acres: float
    offsite_acres: float
    exit_indexes: Ints = field(compare=False, repr=False)
    """Into `Exits.cells`; an outfall's main thread comes first."""
    disturbed_acres: float | None = None
    """The bare ground in its drainage area. It is None if the limits are not known."""

    def area_name(self, *, is_before: bool = False) -> str:
        """Returns its drainage area's name: DA-1, DA-R1 or DA-D1, and EA-1 before grading."""
        number = {DischargeKind.SHEET: "R", DischargeKind.HELD: "D"}.get(self.kind, "") + str(
            self.number
        )
        suffix = "X" if self.kind is DischargeKind.UNMAPPED else number
        return f"{'EA' if is_before else 'DA'}-{suffix}"


def find_exits(site: Geometry, network: FlowNetwork) -> SiteExits:
    """Returns the cells from which runoff leaves the site for good, or in which it ends."""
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
    return SiteExits(on_site, site_sqft, cells, number[path_ends(receiver, number >= 0)])


def group_exits(
    plan: Plan,
    network: FlowNetwork,
    exits: SiteExits,
    concentrated: Mask,
    tributary_sqft: Floats,
    sinks: Mask,
) -> list[ExitGroup]:
    """Returns the outfalls, reaches and closed depressions. Every exit is in exactly one."""
    site, grid, cells = plan.site, network.grid, exits.cells
    is_strand = concentrated[cells] & (
        tributary_sqft[cells] < plan.settings.channel_acres * SQFT_PER_ACRE
    )
    is_strand &= ~np.isin(cells, [(pipe.inlet_cell, pipe.outlet_cell) for pipe in network.pipes])
    here, next_xy = grid.centres(cells), grid.centres(network.receiver[cells])
    crossing_xy = (here + next_xy) / 2
    is_free = np.ones(cells.size, dtype=bool)
    groups = []

    def take(
        kind: DischargeKind, geometry: Geometry, members: Ints, structure: Feature | None = None
    ) -> None:
        is_free[members] = False
        groups.append(ExitGroup(kind, geometry, members, structure))

    for inlet in {feature.id: feature for feature in network.inlets.values()}.values():
        members = np.flatnonzero([network.inlets.get(cell) is inlet for cell in cells.tolist()])
        if members.size:
            by_flow = members[np.argsort(-tributary_sqft[cells[members]])]
            take(DischargeKind.INLET, inlet.geometry.point_on_surface(), by_flow, inlet)

    for index in np.flatnonzero(sinks[cells]):
        take(DischargeKind.HELD, shapely.Point(here[index]), np.array([index]))

    piped = {frozenset((p.inlet_cell, p.outlet_cell)): p.culvert for p in network.pipes}
    is_inland = ~shapely.dwithin(shapely.points(crossing_xy), site.boundary, 2 * grid.cell_ft)
    is_unmapped = is_free & is_inland & ~network.has_ground.flat[network.receiver[cells]]
    if is_unmapped.any():
        take(
            DischargeKind.UNMAPPED,
            shapely.multipoints(here[is_unmapped]),
            np.flatnonzero(is_unmapped),
        )

    for index in np.argsort(-tributary_sqft[cells], kind="stable"):
        if is_free[index] and concentrated[cells[index]]:
            culvert = piped.get(frozenset((int(cells[index]), int(network.receiver[cells[index]]))))
            path = culvert.geometry if culvert else shapely.Point(crossing_xy[index])
            point = shapely.get_point(shapely.shortest_line(site.boundary, path), 0)
            apart_ft = np.hypot(*(crossing_xy - (point.x, point.y)).T)
            is_near = is_free & (apart_ft <= max(OUTFALL_WIDTH_FT, 1.5 * grid.cell_ft))
            is_near |= is_free & is_strand & (apart_ft <= STRAND_FT)
            is_near[index] = False
            members = np.concatenate([[index], np.flatnonzero(is_near)])
            take(
                DischargeKind.CULVERT if culvert else DischargeKind.CHANNEL, point, members, culvert
            )

    outfalls = [
        group.geometry
        for group in groups
        if group.kind in (DischargeKind.CHANNEL, DischargeKind.CULVERT)
    ]
    groups += _reaches(site, crossing_xy, np.flatnonzero(is_free), outfalls, grid.cell_ft)
    return _without_minor_reaches(groups, exits.total(exits.site_sqft))


def _reaches(
    site: Geometry, xy: Floats, members: Ints, outfalls: list[Geometry], cell_ft: float
) -> list[ExitGroup]:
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
            reaches.append(ExitGroup(DischargeKind.SHEET, line, on_side[run]))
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


def _without_minor_reaches(groups: list[ExitGroup], exit_sqft: Floats) -> list[ExitGroup]:
    def size_sqft(group: ExitGroup) -> float:
        return float(exit_sqft[group.members].sum())

    min_sqft = MINOR_SHARE * float(exit_sqft.sum())
    kept = [group for group in groups if group.kind is not DischargeKind.SHEET]
    for reach in sorted(
        (g for g in groups if g.kind is DischargeKind.SHEET), key=size_sqft, reverse=True
    ):
        hosts = [
            index
            for index, group in enumerate(kept)
            if group.kind in (DischargeKind.SHEET, DischargeKind.CHANNEL)
        ]
        apart_ft = shapely.distance(reach.geometry, [kept[index].geometry for index in hosts])
        is_minor = size_sqft(reach) < min_sqft and bool(hosts)
        if is_minor and (apart_ft.min() <= JOIN_FT or size_sqft(reach) < NEGLIGIBLE_SQFT):
            host = hosts[int(apart_ft.argmin())]
            kept[host] = replace(kept[host], members=np.append(kept[host].members, reach.members))
        else:
            kept.append(reach)
    return kept


def describe_discharges(
    plan: Plan,
    network: FlowNetwork,
    exits: SiteExits,
    groups: list[ExitGroup],
    weights_sqft: Floats,
) -> tuple[Discharge, ...]:
    """Returns a named discharge for each group of exits, with the outfalls first.

    `weights_sqft` is the land that each cell stands for.
    """
    label_of_exit = np.zeros(exits.cells.size, dtype=np.int32)
    for label, group in enumerate(groups, start=1):
        label_of_exit[group.members] = label
    labels = np.where(exits.on_site, label_of_exit[exits.exit_of].reshape(exits.on_site.shape), 0)
    labels[~network.has_ground & (coverage(plan.site, network.grid) == 1)] = -1
    areas = area_polygons(labels, network.grid, plan.site)

    onsite_sqft = exits.total(exits.site_sqft)
    offsite_sqft = exits.total(weights_sqft * ~exits.on_site.ravel())
    discharges: list[Discharge] = []
    for label, group in enumerate(groups, start=1):
        is_outfall = group.kind in OUTFALL_KINDS
        kin = OUTFALL_KINDS if is_outfall else (group.kind,)
        number = 1 + sum(earlier.kind in kin for earlier in discharges)
        names = {
            DischargeKind.SHEET: message("Reach {number}", number=number),
            DischargeKind.HELD: message("Depression {number}", number=number),
            DischargeKind.UNMAPPED: message("End of the DEM"),
        }
        discharges.append(
            Discharge(
                name=names.get(group.kind, message("Outfall {number}", number=number)),
                number=number,
                kind=group.kind,
                geometry=group.geometry,
                side=wording.compass(group.bearing_deg(plan.site)),
                structure=group.structure,
                area=areas.get(label, EMPTY),
                onsite_acres=_acres(onsite_sqft, group.members),
                offsite_acres=_acres(offsite_sqft, group.members),
                exit_indexes=group.members,
            )
        )
    return tuple(sorted(discharges, key=lambda found: found.kind not in OUTFALL_KINDS))


def with_disturbed_acres(
    discharges: tuple[Discharge, ...], exits: SiteExits, bare_share: Floats
) -> tuple[Discharge, ...]:
    """Returns the discharges with their bare ground, given the share of each cell that is bare."""
    exit_sqft = exits.total(exits.site_sqft * bare_share)
    return tuple(
        replace(each, disturbed_acres=_acres(exit_sqft, each.exit_indexes)) for each in discharges
    )


def _acres(exit_sqft: Floats, indexes: Ints) -> float:
    return float(exit_sqft[indexes].sum()) / SQFT_PER_ACRE
