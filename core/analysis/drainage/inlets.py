"""Puts the inlets and the storm sewer into the flow over a ground.

All that comes within 5 ft of an inlet is gathered into one cell. That cell drains in one step to
the outlet of the inlet's sewer, or is an end if no outlet is known. What the grate cannot take goes
on to a second cell, from which it would have run with no inlet there.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.geometry import parts
from ...model.grid import Floats, Grid, Ints
from ...model.grounds import Ground
from ...model.plan import Plan
from ...model.roles import POINT, FeatureKind
from ...terrain.flow.accumulation import downstream_path, path_ends
from ...terrain.flow.splitting import Split, SplitFlow
from .inlet_capacity import Grate, Gutter, InletSetting, InletStorms, Sag
from .network import CULVERT_SNAP_FT, RoutedInlet, RoutedPipe, cells_near
from .sewer_ground import BESIDE_FT
from .storm_sewer import SewerEnd, SewerEntry, SewerPipe, SewerSystem, StormSewer

INLET_SNAP_FT = 5
# An inlet is at the bottom of a hollow if no ground this near is lower by more than this.
BOTTOM_WITHIN_FT, BOTTOM_FT = 15, 0.05
# A gutter's grade is taken over this length. Each of its sides is taken to this height or width.
GRADE_FT, SIDE_RISE_FT, SIDE_FT = 24, 0.25, 25
# No gutter is taken to be flatter than these.
MIN_GRADE, MIN_SIDE_SLOPE = 0.002, 0.005
# Water stands this deep on dead-level ground before it runs off.
LEVEL_DEPTH_FT = 0.1


class SurfaceFlow(NamedTuple):
    """One routing of a surface, before any inlet is joined to a pipe. Both arrays are flat."""

    filled_ft: Floats
    receiver: Ints


def find_inlets(
    plan: Plan,
    ground: Ground,
    sewer: StormSewer,
    culverts: list[RoutedPipe],
    ground_ft: Floats,
    grid: Grid,
) -> list[RoutedInlet]:
    """Returns the inlets and the open heads of pipes that work on a ground, each with its cells.

    A new one works once all the pipes below it do. One at the head of a culvert feeds that instead.
    """
    heads = shapely.multipoints(grid.centres(np.array([p.inlet_cell for p in culverts], np.intp)))
    joined = {(e.structure.id, e.place): (e, each) for each in sewer.systems for e in each.entries}
    drawn = [
        joined.get((inlet.id, point), (SewerEntry(inlet, point, ()), None))
        for inlet in plan.in_service(ground, FeatureKind.INLET)
        for point in parts(inlet.geometry, POINT)
    ]
    drawn += [
        (entry, system)
        for entry, system in joined.values()
        if entry.structure.kind is FeatureKind.STORM_PIPE and not system.problems
    ]
    footprint, found = grid.footprint, list[RoutedInlet]()
    for entry, system in drawn:
        if any(pipe.feature.id in ground.not_built for pipe in entry.run):
            if entry.structure.only_in or entry.structure.kind is FeatureKind.STORM_PIPE:
                continue
            entry, system = replace(entry, run=()), None
        at_culvert = not entry.run and entry.place.dwithin(heads, 1.5 * CULVERT_SNAP_FT)
        if footprint.contains(entry.place) and not at_culvert:
            found += _routed_inlet(entry, system, ground_ft, grid)
    return list(_with_own_cells(found, plan.site, grid))


def _routed_inlet(
    entry: SewerEntry, system: SewerSystem | None, ground_ft: Floats, grid: Grid
) -> Iterator[RoutedInlet]:
    cells = cells_near(entry.place, INLET_SNAP_FT, ground_ft, grid)
    if cells.size and entry.structure.kind is FeatureKind.STORM_PIPE:
        cells = _head_cells(entry, ground_ft, grid)
    if cells.size:
        outlet = _outlet_cell(system, ground_ft, grid) if system and system.discharges else None
        yield RoutedInlet(entry, system, int(cells[0]), cells, outlet)


def _head_cells(entry: SewerEntry, ground_ft: Floats, grid: Grid) -> Ints:
    """In a pond, the nearest cell that is as low as the invert. Elsewhere, the bed beside it."""
    invert_ft = entry.run[0].invert_up_ft
    reach_ft = (
        BESIDE_FT if invert_ft is not None else INLET_SNAP_FT if entry.pond else CULVERT_SNAP_FT
    )
    near = _nearest_first(entry.place, reach_ft, ground_ft, grid)
    near_ft = ground_ft.take(near)
    if invert_ft is not None and (entry.pond or near_ft.min() < invert_ft - 1):
        return near[[np.maximum(near_ft, invert_ft).argmin()]]
    if entry.pond:
        return near[[near_ft.argmin()]]
    close = near[
        np.hypot(*(grid.centres(near) - entry.place.coords[0]).T)
        <= max(INLET_SNAP_FT, grid.cell_ft)
    ]
    return cells_near(
        shapely.Point(grid.centres(close[ground_ft.take(close).argmin()])),
        INLET_SNAP_FT,
        ground_ft,
        grid,
    )


def _outlet_cell(system: SewerSystem, ground_ft: Floats, grid: Grid) -> int | None:
    """The lowest at the pipe's end, or at the edge of the pond that it stops short of."""
    place = system.outlet
    if system.receiving and system.ends_in is SewerEnd.POND:
        inside = system.receiving.geometry.buffer(-INLET_SNAP_FT) or system.receiving.geometry
        place = shapely.get_point(shapely.shortest_line(inside, place), 0)
    if not grid.footprint.contains(place):
        return None
    reach_ft = CULVERT_SNAP_FT if system.ends_in is SewerEnd.CHANNEL else 0
    near = _nearest_first(place, reach_ft, ground_ft, grid)
    return int(near[ground_ft.take(near).argmin()]) if near.size else None


def _nearest_first(place: Geometry, within_ft: float, ground_ft: Floats, grid: Grid) -> Ints:
    cells = cells_near(place, within_ft, ground_ft, grid)
    return cells[np.hypot(*(grid.centres(cells) - place.coords[0]).T).argsort(kind="stable")]


def _with_own_cells(inlets: list[RoutedInlet], site: Geometry, grid: Grid) -> Iterator[RoutedInlet]:
    """A cell goes to the nearest inlet. One that reaches onto the site gathers its water there."""
    owners: dict[int, tuple[float, int]] = {}
    for number, inlet in enumerate(inlets):
        apart_ft = np.hypot(*(grid.centres(inlet.cells) - inlet.place.coords[0]).T)
        for cell, feet in zip(inlet.cells.tolist(), apart_ft.tolist(), strict=True):
            owners[cell] = min(owners.get(cell, (np.inf, 0)), (feet, number))
    for number, inlet in enumerate(inlets):
        own = [cell for cell in inlet.cells.tolist() if owners[cell][1] == number]
        if (cells := np.array(sorted(own, key=owners.__getitem__), np.intp)).size:
            on_site = shapely.contains_xy(site, grid.centres(cells))
            run = _on_site(inlet.run, site)
            yield replace(inlet, cell=int(cells[on_site.argmax()]), cells=cells, run_on_site=run)


def _on_site(run: tuple[SewerPipe, ...], site: Geometry) -> tuple[SewerPipe, ...]:
    """The pipes as far as they last leave the site."""
    for place, pipe in reversed(list(enumerate(run))):
        inside = shapely.points(shapely.get_coordinates(pipe.line & site))
        if (station_ft := max(map(pipe.line.project, inside), default=0)) > 0:
            return (*run[:place], pipe.until(station_ft))
    return ()


def is_at_bottom(inlet: RoutedInlet, ground_ft: Floats, grid: Grid) -> bool:
    """Returns whether an inlet lies at the lowest ground around it."""
    around = cells_near(inlet.place, max(BOTTOM_WITHIN_FT, 2 * grid.cell_ft), ground_ft, grid)
    return bool(ground_ft.take(inlet.cells).min() <= ground_ft.take(around).min() + BOTTOM_FT)


def is_under_water(inlet: RoutedInlet, ground_ft: Floats, flow: SurfaceFlow) -> bool:
    """Returns whether water would stand at an inlet, in a hollow or on dead-level ground."""
    lowest = inlet.cells[ground_ft.take(inlet.cells).argmin()]
    return bool(flow.filled_ft[flow.receiver[lowest]] >= ground_ft.flat[lowest])


def with_bypasses(
    inlets: list[RoutedInlet],
    sags: list[RoutedInlet],
    flow: SurfaceFlow,
    spilling: SurfaceFlow,
    ground_ft: Floats,
    grid: Grid,
    storms: InletStorms,
) -> list[RoutedInlet]:
    """Returns the inlets, each grate with its setting and the cell to which the rest goes on.

    In `flow`, water ends at the inlets in `sags`. In `spilling`, those fill and overflow.
    """
    if not any(each.is_grate for each in inlets):
        return inlets
    ends, elevations_ft = path_ends(gathered(inlets, flow.receiver)), ground_ft.ravel()
    ponded = np.flatnonzero(spilling.filled_ft > elevations_ft) if sags else ends[:0]
    found = []
    for inlet in inlets:
        if not inlet.is_grate:
            found.append(inlet)
            continue
        way, sag = spilling if inlet in sags else flow, None
        lowest = int(inlet.cells[elevations_ft[inlet.cells].argmin()])
        path = downstream_path(way.receiver, lowest, np.zeros(ends.size, dtype=bool))
        is_clear = ends[path] != inlet.cell
        if inlet in sags:
            level_ft = spilling.filled_ft[lowest]
            is_clear &= (spilling.filled_ft[path] < level_ft) | (elevations_ft[path] >= level_ft)
            pool = ponded[(ends[ponded] == inlet.cell) & (spilling.filled_ft[ponded] == level_ft)]
            storage_cuft = (
                flow.filled_ft[pool].clip(max=level_ft) - level_ft
            ).sum() * -grid.cell_sqft
            depth_ft = float(level_ft - elevations_ft[lowest]) or LEVEL_DEPTH_FT
            sag = Sag(round(depth_ft, 2), round(abs(float(storage_cuft))))
        setting = InletSetting(
            Grate.of(inlet.structure), _gutter(inlet.place, path, ground_ft, grid), sag, storms
        )
        bypass = int(path[is_clear.argmax()]) if is_clear.any() else None
        found.append(replace(inlet, bypass_cell=bypass, setting=setting))
    return found


def _gutter(place: Geometry, path: Ints, ground_ft: Floats, grid: Grid) -> Gutter:
    """The section at an inlet, across the path from its lowest cell, rounded as it is printed."""
    # Each half of the stretch is taken as a whole, since a path zigzags from cell to cell.
    stretch = path[: max(grid.cells_across(GRADE_FT), 2) + 1]
    upper, lower = stretch[: (stretch.size + 1) // 2], stretch[stretch.size // 2 :]
    heading = grid.centres(lower).mean(axis=0) - grid.centres(upper).mean(axis=0)
    length_ft = max(float(np.hypot(*heading)), 1e-9)
    reach_ft = max(SIDE_FT, 2 * grid.cell_ft)
    offsets_ft, step_ft = np.linspace(-reach_ft, reach_ft, 201, retstep=True)
    across = np.array([heading[1], -heading[0]]) / length_ft
    columns, rows = (grid.column_row(offsets_ft[:, None] * across + place.coords[0]) - 0.5).T
    bed_ft = ndimage.map_coordinates(ground_ft, (rows, columns), order=1, mode="nearest")
    bed_ft = np.nan_to_num(bed_ft, nan=ground_ft.flat[path[0]])
    lowest, runs_ft = (
        int(
            np.where(
                np.abs(offsets_ft) <= max(INLET_SNAP_FT, grid.cell_ft), bed_ft, np.inf
            ).argmin()
        ),
        0.0,
    )
    for side_ft in (bed_ft[lowest:], bed_ft[lowest::-1]):
        rises_ft = np.maximum.accumulate(side_ft - bed_ft[lowest])
        at = min(int(np.searchsorted(rises_ft, SIDE_RISE_FT)), rises_ft.size - 1)
        # Cells round off the very bottom.
        toe = min(round(grid.cell_ft / step_ft), at // 2)
        runs_ft += 1 / max((rises_ft[at] - rises_ft[toe]) / ((at - toe) * step_ft), MIN_SIDE_SLOPE)
    grade = np.nan_to_num(ground_ft.take(upper).mean() - ground_ft.take(lower).mean()) / length_ft
    return Gutter(round(float(1 / runs_ft), 4), round(max(float(grade), MIN_GRADE), 3))


def gathered(inlets: Iterable[RoutedInlet], receiver: Ints) -> Ints:
    """Returns a copy of the receivers, in which all the cells of each inlet end in its own."""
    receiver = receiver.copy()
    for inlet in inlets:
        receiver[inlet.cells] = inlet.cell
    return receiver


def piped(
    inlets: list[RoutedInlet], receiver: Ints, ponded_ft: Floats
) -> tuple[list[RoutedInlet], Ints]:
    """Returns the inlets, and the receivers with each inlet joined to the outlet of its sewer.

    A pond that would overflow back into its own inlet spills past it. With no such way round, the
    inlet's water is not traced.
    """
    receiver, found = gathered(inlets, receiver), []
    nowhere = np.zeros(receiver.size, dtype=bool)
    for inlet in inlets:
        if (outlet := inlet.outlet_cell) is not None:
            path = downstream_path(receiver, outlet, nowhere)
            if path[-1] == inlet.cell:
                wet = path[ponded_ft.take(path) > ponded_ft.take(path).max() / 2]
                wet, bypass = np.setdiff1d(wet, inlet.cells, assume_unique=True), inlet.bypass_cell
                if (
                    wet.size
                    and bypass
                    and downstream_path(receiver, bypass, nowhere)[-1] != inlet.cell
                ):
                    receiver[wet[-1]] = bypass
                else:
                    outlet = None
        if outlet is not None:
            receiver[inlet.cell] = outlet
        found.append(replace(inlet, outlet_cell=outlet))
    return found, receiver


def split_at_inlets(
    inlets: Mapping[int, RoutedInlet],
    receiver: Ints,
    whole_sqft: Floats,
    years: int = 2,
    *,
    is_protected: bool = False,
) -> tuple[SplitFlow, Floats]:
    """Returns the flow as the inlets split a storm, and the land that drains through each cell.

    `whole_sqft` is that land as it would be if the inlets took everything.
    """
    settings = {cell: each.setting for cell, each in inlets.items() if each.setting}
    splits = [Split(at, e.bypass_cell) for at, e in inlets.items() if e.bypass_cell is not None]

    def share(cell: int, sqft: float) -> float:
        flow_cfs = settings[cell].flow_cfs(sqft, years)
        return round(settings[cell].bypass_share(flow_cfs, is_protected=is_protected), 3)

    return SplitFlow.of(receiver, whole_sqft, splits, share)
