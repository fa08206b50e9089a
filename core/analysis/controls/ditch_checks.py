"""Ditch checks: whether each spans its channel, and the fall from each to the next."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.control_types import Effect
from ...model.geometry import parts
from ...model.grid import Ints, Mask
from ...model.roles import LINE, POINT
from ...terrain.flow.accumulation import downstream_path, main_donors
from ..drainage.channels import smooth_line
from .control import Control, drawn_shapes
from .routes import ACROSS_CHANNEL_FT, RunoffRoutes

BED_WITHIN_FT = 3
# The channel of a check is looked for this far from it.
ASIDE_FT = 10
MIN_SPAN_FT = 3


@dataclass(frozen=True)
class CheckSpacing:
    """Two ditch checks in a row, with the channel between them and the fall of its bed."""

    upper: Control
    lower: Control
    fall_ft: float
    line: Geometry


@dataclass(frozen=True)
class UncheckedReach:
    """The disturbed channel above the first check of a row, or below the last."""

    check: Control
    fall_ft: float
    line: Geometry


def _bed_cell(routes: RunoffRoutes, check: Geometry) -> int | None:
    """Where the channel passes it."""
    cells = routes.terrain.cells_near(check, BED_WITHIN_FT)
    if not cells.size:
        return None
    main = cells[routes.tributary_sqft[cells] >= 0.5 * routes.tributary_sqft[cells].max()]
    apart_ft = shapely.distance(shapely.points(routes.terrain.grid.centres(main)), check)
    return int(main[apart_ft.argmin()])


def spans_the_flow(routes: RunoffRoutes, check: Control) -> bool:
    """Returns whether it reaches past the bottom of the channel on both sides."""
    terrain, shape = routes.terrain, check.geometry
    near = terrain.cells_near(shape, ASIDE_FT)
    if not near.size or (check.dimension == POINT and not routes.concentrated[near].any()):
        return True
    if routes.on_berm[terrain.cells_near(shape)].any():
        # The ground does not show a swale that is only drawn.
        berms = [berm.line for berm in routes.berms]
        return bool(check.dimension == POINT or shapely.crosses(shape, berms).any())
    main = near[routes.tributary_sqft[near] >= 0.5 * routes.tributary_sqft[near].max()]
    xy = terrain.grid.centres(main)
    bed = xy[shapely.distance(shapely.points(xy), shape.centroid).argmin()]
    if check.dimension == POINT:
        return bool(shape.dwithin(shapely.Point(bed), ACROSS_CHANNEL_FT))
    # Another line of flow may pass the far end of the check.
    xy = xy[np.hypot(*(xy - bed).T) <= max(ASIDE_FT, 2 * terrain.grid.cell_ft)]
    along = np.linalg.svd(xy - xy.mean(axis=0), full_matrices=False)[2][0]
    aside_ft = (shapely.get_coordinates(shape) - bed) @ (along[::-1] * (1, -1))
    slack_ft = terrain.grid.cell_ft
    return bool(np.ptp(aside_ft) >= MIN_SPAN_FT and aside_ft.min() <= slack_ft >= -aside_ft.max())


def needs_no_checks(routes: RunoffRoutes) -> Mask:
    """Returns where no check is needed: in stone, a pipe, a trap or a berm, or off the work."""
    terrain = routes.terrain
    stone = drawn_shapes(routes.of(Effect.STONE))
    pipes = np.array([pipe.inlet_cell for pipe in terrain.pipes], dtype=np.intp)
    hard = terrain.mask(stone) | routes.mask_of(pipes)
    return np.asarray(hard | routes.in_trap | routes.on_berm | ~terrain.disturbed)


def _check_at_each_cell(routes: RunoffRoutes, checks: list[Geometry]) -> Ints:
    """For each cell, the index of the check across it; -1 where there is none."""
    found = np.full(routes.receiver.size, -1)
    for number, check in enumerate(checks):
        found[routes.terrain.cells_near(check, ACROSS_CHANNEL_FT)] = number
    return found


def check_spacings(routes: RunoffRoutes) -> list[CheckSpacing]:
    """Returns a spacing for each check that has another below it on its path of flow."""
    checks, terrain = routes.of(Effect.DITCH_CHECK), routes.terrain
    if len(checks) < 2:
        return []
    shapes = [check.geometry for check in checks]
    beds, across = (
        [_bed_cell(routes, shape) for shape in shapes],
        _check_at_each_cell(routes, shapes),
    )
    stop, found = needs_no_checks(routes), []
    for number, bed in enumerate(beds):
        if bed is None:
            continue
        path = downstream_path(routes.receiver, bed, stop | ((across >= 0) & (across != number)))
        lower = int(across[path[-1]])
        if lower not in (-1, number) and (lower_bed := beds[lower]) not in (None, bed):
            xy = terrain.grid.centres(np.append(path, lower_bed))
            fall_ft = float(terrain.ground_ft[bed] - terrain.ground_ft[lower_bed])
            line = smooth_line(xy, terrain.grid.cell_ft)
            found.append(CheckSpacing(checks[number], checks[lower], fall_ft, line))
    return found


def unchecked_reaches(routes: RunoffRoutes) -> list[UncheckedReach]:
    """Returns the disturbed channel above and below each check, where no other check follows."""
    checks, terrain = routes.of(Effect.DITCH_CHECK), routes.terrain
    across = _check_at_each_cell(routes, [check.geometry for check in checks])
    donor = main_donors(routes.receiver, routes.tributary_sqft)
    uphill = np.where(donor < 0, np.arange(donor.size), donor)
    stop, found = needs_no_checks(routes) | ~routes.concentrated, []
    for number, check in enumerate(checks):
        if (bed := _bed_cell(routes, check.geometry)) is None:
            continue
        is_other = (across >= 0) & (across != number)
        for path in (
            downstream_path(way, bed, stop | is_other) for way in (routes.receiver, uphill)
        ):
            if not is_other[path[-1]] and (cells := path[:-1]).size > 1:
                line = smooth_line(terrain.grid.centres(cells), terrain.grid.cell_ft)
                found.append(UncheckedReach(check, float(np.ptp(terrain.filled_ft[cells])), line))
    return found


def falls_in_the_work(routes: RunoffRoutes, ways: Geometry) -> Iterator[tuple[Geometry, float]]:
    """Yields each stretch of those drainage ways that could take checks, with its fall in feet."""
    terrain, needs_none = routes.terrain, needs_no_checks(routes)
    for way in parts(ways & terrain.grid.footprint, LINE):
        cells = terrain.grid.cells_at(xy := terrain.stations(way))
        stretches, _ = ndimage.label(~needs_none[cells] & terrain.has_ground[cells])
        for (stretch,) in ndimage.find_objects(stretches):
            if stretch.stop - stretch.start > 1:
                line = shapely.LineString(xy[stretch]).simplify(terrain.grid.cell_ft / 4)
                yield line, float(np.ptp(terrain.filled_ft[cells[stretch]]))
