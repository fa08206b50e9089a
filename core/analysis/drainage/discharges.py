"""Finds where runoff leaves the site, and the drainage area of each place.

The cells from which it leaves are grouped into outfalls, reaches of the boundary and closed
depressions. Each group is a `Discharge`, which is then named and measured.
"""

from collections.abc import Iterator, Sequence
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
from ...text import message
from ...units import SQFT_PER_ACRE
from .nested_grids import RoutedGround, SiteExits
from .storm_sewer import SewerSystem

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
    SEWER = message("storm sewer")
    SHEET = message("sheet flow")
    UNMAPPED = message("end of the DEM")
    HELD = message("closed depression")


OUTFALL_KINDS = (
    DischargeKind.CHANNEL,
    DischargeKind.CULVERT,
    DischargeKind.INLET,
    DischargeKind.SEWER,
)


@dataclass(frozen=True)
class Discharge:
    """One outfall, reach or closed depression, with its drainage area on the site."""

    kind: DischargeKind
    geometry: Geometry
    exit_indexes: Ints = field(compare=False, repr=False)
    """Into `SiteExits.cells`; an outfall's main thread comes first."""
    structure: Feature | None = None
    name: str = ""
    number: int = 0
    side: str = ""
    area: Geometry = EMPTY
    onsite_acres: float = 0.0
    offsite_acres: float = 0.0
    disturbed_acres: float | None = None
    """The bare ground in its drainage area. It is None if the limits are not known."""

    def area_name(self, *, is_before: bool = False) -> str:
        """Returns its drainage area's name: DA-1, DA-R1 or DA-D1, and EA-1 before grading."""
        letter = {DischargeKind.SHEET: "R", DischargeKind.HELD: "D"}.get(self.kind, "")
        suffix = "X" if self.kind is DischargeKind.UNMAPPED else f"{letter}{self.number}"
        return f"{'EA' if is_before else 'DA'}-{suffix}"

    def acres(self, exit_sqft: Floats) -> float:
        """Returns its part of some land, given how much of that drains to each exit."""
        return float(exit_sqft[self.exit_indexes].sum()) / SQFT_PER_ACRE


def find_discharges(plan: Plan, routed: RoutedGround, concentrated: Mask) -> list[Discharge]:
    """Returns the outfalls, reaches and closed depressions, clockwise from north.

    Every exit is in exactly one.
    """
    site, network, exits, centre = plan.site, routed.network, routed.exits, plan.site.centroid
    groups = _grouped_exits(plan, routed, concentrated)
    groups.sort(key=lambda group: bearing_deg(centre, group.geometry.centroid))
    labels = discharge_labels(groups, exits).reshape(exits.on_site.shape) * exits.on_site
    labels[~network.has_ground & (coverage(site, network.grid) == 1)] = -1
    areas = area_polygons(labels, network.grid, site)

    onsite_sqft = exits.total(exits.site_sqft)
    offsite_sqft = exits.total(routed.own_sqft * ~exits.on_site.ravel())
    discharges: list[Discharge] = []
    for label, group in enumerate(groups, start=1):
        kin = OUTFALL_KINDS if group.kind in OUTFALL_KINDS else (group.kind,)
        number = 1 + sum(earlier.kind in kin for earlier in discharges)
        names = {
            DischargeKind.SHEET: message("Reach {number}", number=number),
            DischargeKind.HELD: message("Depression {number}", number=number),
            DischargeKind.UNMAPPED: message("End of the DEM"),
        }
        facing_deg = bearing_deg(centre, group.geometry.centroid)
        if group.kind is DischargeKind.SHEET:
            # The boundary runs with the site on its right.
            facing_deg = (bearing_deg(*shapely.get_point(group.geometry, [0, -1])) - 90) % 360
        measured = replace(
            group,
            name=names.get(group.kind, message("Outfall {number}", number=number)),
            number=number,
            side=wording.compass(facing_deg),
            area=areas.get(label, EMPTY),
            onsite_acres=group.acres(onsite_sqft),
            offsite_acres=group.acres(offsite_sqft),
        )
        discharges.append(measured)
    return discharges


def discharge_labels(discharges: Sequence[Discharge], exits: SiteExits) -> Ints:
    """Returns the discharge that each cell drains to, counted from 1; 0 if it misses the site."""
    # The last is for the cells that miss the site, whose exit is -1.
    return np.append(exit_labels(discharges, exits), 0)[exits.exit_of]


def exit_labels(discharges: Sequence[Discharge], exits: SiteExits) -> Ints:
    """Returns the discharge that each exit belongs to, counted from 1."""
    labels = np.zeros(exits.cells.size, dtype=np.intp)
    for label, discharge in enumerate(discharges, start=1):
        labels[discharge.exit_indexes] = label
    return labels


def _by_inlets(site: Geometry, routed: RoutedGround) -> Iterator[Discharge]:
    """One for each sewer that takes water off the site, and for each inlet with no known pipe."""
    inlets, cells = routed.network.inlets, routed.exits.cells
    members: dict[SewerSystem | str, list[int]] = {}
    at_inlets = np.flatnonzero(np.isin(cells, list(inlets)))
    for index in at_inlets[np.argsort(-routed.tributary_sqft[cells[at_inlets]], kind="stable")]:
        inlet = inlets[cells[index]]
        key = inlet.system if inlet.system and inlet.run else inlet.structure.id
        members.setdefault(key, []).append(index)
    for own in map(np.array, members.values()):
        inlet = inlets[cells[own[0]]]
        if not inlet.run:
            point = inlet.structure.geometry.point_on_surface()
            yield Discharge(DischargeKind.INLET, point, own, inlet.structure)
            continue
        pipe = inlet.run_on_site[-1] if inlet.run_on_site else inlet.run[0]
        point = shapely.get_point(pipe.line, -1 if inlet.run_on_site else 0)
        yield Discharge(DischargeKind.SEWER, point, own, pipe.feature)


def _grouped_exits(plan: Plan, routed: RoutedGround, concentrated: Mask) -> list[Discharge]:
    site, network, cells = plan.site, routed.network, routed.exits.cells
    grid, below, flow_sqft = network.grid, network.receiver[cells], routed.tributary_sqft[cells]
    is_strand = concentrated[cells] & (flow_sqft < plan.settings.channel_acres * SQFT_PER_ACRE)
    is_strand &= ~np.isin(cells, [(pipe.inlet_cell, pipe.outlet_cell) for pipe in network.pipes])
    here = grid.centres(cells)
    crossing_xy = (here + grid.centres(below)) / 2
    is_free, groups, outfalls = np.ones(cells.size, dtype=bool), [], []

    def take(group: Discharge) -> None:
        is_free[group.exit_indexes] = False
        groups.append(group)

    for group in _by_inlets(site, routed):
        take(group)

    for index in np.flatnonzero(routed.sinks[cells]):
        take(Discharge(DischargeKind.HELD, shapely.Point(here[index]), np.array([index])))

    is_inland = ~shapely.dwithin(shapely.points(crossing_xy), site.boundary, 2 * grid.cell_ft)
    if (members := np.flatnonzero(is_free & is_inland & ~network.has_ground.flat[below])).size:
        take(Discharge(DischargeKind.UNMAPPED, shapely.multipoints(here[members]), members))

    piped = {frozenset((p.inlet_cell, p.outlet_cell)): p.culvert for p in network.pipes}
    for index in np.argsort(-flow_sqft, kind="stable"):
        if is_free[index] and concentrated[cells[index]]:
            culvert = piped.get(frozenset((int(cells[index]), int(below[index]))))
            path = culvert.geometry if culvert else shapely.Point(crossing_xy[index])
            point = shapely.get_point(shapely.shortest_line(site.boundary, path), 0)
            apart_ft = np.hypot(*(crossing_xy - (point.x, point.y)).T)
            is_near = is_free & (apart_ft <= max(OUTFALL_WIDTH_FT, 1.5 * grid.cell_ft))
            is_near |= is_free & is_strand & (apart_ft <= STRAND_FT)
            is_near[index] = False
            kind = DischargeKind.CULVERT if culvert else DischargeKind.CHANNEL
            take(Discharge(kind, point, np.append(index, np.flatnonzero(is_near)), culvert))
            outfalls.append(point)

    reaches = _reaches(site, crossing_xy, np.flatnonzero(is_free), outfalls, grid.cell_ft)
    return _with_reaches(groups, reaches, routed.exits.total(routed.exits.site_sqft))


def _reaches(
    site: Geometry, xy: Floats, members: Ints, outfalls: list[Geometry], cell_ft: float
) -> list[Discharge]:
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
            reaches.append(Discharge(DischargeKind.SHEET, line, on_side[run]))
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


def _with_reaches(
    groups: list[Discharge], reaches: list[Discharge], exit_sqft: Floats
) -> list[Discharge]:
    """A minor reach joins the nearest channel or larger reach."""

    def size_sqft(group: Discharge) -> float:
        return float(exit_sqft[group.exit_indexes].sum())

    min_sqft, kept = MINOR_SHARE * float(exit_sqft.sum()), list(groups)
    host_kinds = DischargeKind.SHEET, DischargeKind.CHANNEL
    for reach in sorted(reaches, key=size_sqft, reverse=True):
        hosts = [index for index, group in enumerate(kept) if group.kind in host_kinds]
        apart_ft = shapely.distance(reach.geometry, [kept[index].geometry for index in hosts])
        is_minor = size_sqft(reach) < min_sqft and bool(hosts)
        if is_minor and (apart_ft.min() <= JOIN_FT or size_sqft(reach) < NEGLIGIBLE_SQFT):
            host = hosts[int(apart_ft.argmin())]
            both = np.append(kept[host].exit_indexes, reach.exit_indexes)
            kept[host] = replace(kept[host], exit_indexes=both)
        else:
            kept.append(reach)
    return kept
