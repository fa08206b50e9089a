"""Reads LAS files by the ASPRS specification, and makes a DEM of their ground points.

QGIS unpacks and filters the points (`gis/read/point_cloud.py`), but gives Python no way to take
millions of them at once, so they are read here from the plain file that it writes.
"""

import math
import os
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO

import numpy as np
from scipy import ndimage

from ... import wording
from ...errors import InputError
from ...model.grid import Bounds, Floats, Grid, Ints, Mask
from ...model.notes import Notes
from ...model.settings import ElevationUnit
from ...progress import Progress
from ...terrain.blunders import lidar_spikes
from ...terrain.cells import extended_one_cell
from ...terrain.elevation_units import FEET_PER_UNIT
from ...terrain.tin import Tin, TinSource, elevations_on
from ...terrain.triangulation import NoAreaError, triangulate
from ...text import message
from ..files import LAS_SIGNATURE, unreadable_file
from .build import TinOptions, describe_point, warn_of_blunders
from .georeferencing import CrsScale
from .gridded_dem import GriddedDem

HEADER_BYTES = 375
COMPRESSED_FLAG = 0x80
POINTS_AT_A_TIME = 500_000
MAX_RECORDS = 1000
GEO_KEYS_RECORD, VERTICAL_UNITS_KEY = 34735, 4099
# By EPSG code: the metre, the foot and the US survey foot.
METRES_PER_EPSG_UNIT = {9001: 1.0, 9002: 0.3048, 9003: 1200 / 3937}

CELL_SIZES_FT = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)
MAX_CELLS = 6_000_000
MAX_TRIANGULATED = 500_000
MAX_FACES_FROM_DEM = 500_000
# Wider gaps stay empty: those within the cloud, and those that are open to its edge.
MAX_GAP_FT, MAX_EDGE_GAP_FT = 500, 100
NOTABLE_GAP_FT = 20
# The points of neighbouring tiles stop short of each other by up to this much.
SEAM_FT = 10
CENTRING_ROUNDS = 3


@dataclass(frozen=True)
class LasFile:
    """What a file's header says of its points."""

    path: Path
    count: int
    bounds: Bounds
    """They are in the units of its CRS."""
    metres_per_z_unit: float | None
    """This is from its GeoTIFF keys, which often give feet beside a vertical CRS in metres."""
    first_byte: int
    point_bytes: int
    scales: tuple[float, ...]
    offsets: tuple[float, ...]

    def points(self) -> Iterator[Floats]:
        """Yields rows of x, y and z in batches. The file must not be compressed."""
        record = np.dtype({"names": ["xyz"], "formats": ["3<i4"], "itemsize": self.point_bytes})
        with self.path.open("rb") as file:
            file.seek(self.first_byte)
            for start in range(0, self.count, POINTS_AT_A_TIME):
                stored = np.fromfile(file, record, min(POINTS_AT_A_TIME, self.count - start))
                yield stored["xyz"] * self.scales + self.offsets


@dataclass(frozen=True)
class GroundPoints:
    """The ground points of one or more tiles, as plain LAS files that hold nothing else."""

    label: str
    files: Sequence[LasFile]
    tile_bounds: Sequence[Bounds]
    """The bounds of the whole tiles. Ground that lies in none of them was not surveyed."""
    crs_wkt: str
    unit: ElevationUnit

    def batches(self, progress: Progress, left_out: Sequence[int] = ()) -> Iterator[Floats]:
        """Yields the batches of all the files, without the points at some indices."""
        indices = np.array(left_out, int)
        for xyz in (batch for file in self.files for batch in file.points()):
            progress.stop_if_cancelled()
            here = indices[(indices >= 0) & (indices < len(xyz))]
            indices -= len(xyz)
            yield np.delete(xyz, here, axis=0) if here.size else xyz


def read_las_header(path: Path, label: str) -> LasFile:
    """Returns the header, and refuses a file that is too short for what it says."""
    try:
        with path.open("rb") as file:
            header = file.read(HEADER_BYTES)
            header_bytes, first_byte, records, point_format, point_bytes, count = (
                struct.unpack_from("<HIIBHI", header, 94)
            )
            *scaling, east, west, north, south = struct.unpack_from("<10d", header, 131)
            if header[25] >= 4:
                count = struct.unpack_from("<Q", header, 247)[0] or count
            file.seek(header_bytes)
            z_unit = _metres_per_z_unit(file, min(records, MAX_RECORDS))
            if point_format & COMPRESSED_FLAG:
                is_whole = not count or _has_chunk_table(file, first_byte)
            else:
                is_whole = path.stat().st_size >= first_byte + count * point_bytes
    except OSError as error:
        raise unreadable_file(label, error) from None
    except struct.error:
        raise damaged_point_cloud(label) from None
    bounds = Bounds(west, south, east, north)
    is_finite = not count or np.isfinite([*scaling, *bounds]).all()
    if not (header.startswith(LAS_SIGNATURE) and is_whole and is_finite):
        raise damaged_point_cloud(label)
    scales, offsets = tuple(scaling[:3]), tuple(scaling[3:])
    return LasFile(path, count, bounds, z_unit, first_byte, point_bytes, scales, offsets)


def grid_ground(
    points: GroundPoints,
    cell_ft: float | None,
    options: TinOptions,
    notes: Notes,
    progress: Progress,
) -> GriddedDem:
    """Returns the DEM, on cells of `cell_ft` or else on the finest that the limits allow.

    A cell that holds points takes their mean, moved along the slope to its centre. The cells
    between are interpolated on triangles, for which only the cells beside them are triangulated.
    The memory that it takes does not grow with the number of points.
    """
    bounds = _around([file.bounds for file in points.files])
    scale = CrsScale.over(points.crs_wkt, bounds)
    left_out = _spikes_left_out(points, bounds, options.keeps_blunders, notes, progress)

    def batches(grid: Grid) -> Iterator[tuple[Ints, Floats, Floats]]:
        """The flat cell of each point, its offset in cells from the centre, and its elevation."""
        last = np.subtract(grid.shape[::-1], 1)
        for xyz in points.batches(progress, left_out):
            places = grid.column_row(xyz[:, :2] * scale)
            whole = places.astype(np.intp).clip(0, last)
            yield whole[:, 1] * grid.shape[1] + whole[:, 0], places - whole - 0.5, xyz[:, 2]

    for size_ft in (cell_ft or 1, *(size for size in CELL_SIZES_FT if size > (cell_ft or 1))):
        grid = Grid.covering(scale.bounds_ft(bounds), size_ft, anchor=(0, 0))
        if math.prod(grid.shape) <= MAX_CELLS:
            has_points = np.zeros(grid.shape, bool)
            for cells, _, _ in batches(grid):
                has_points.ravel()[cells] = True
            is_rim = has_points & ~ndimage.binary_erosion(has_points)
            if is_rim.sum() <= MAX_TRIANGULATED:
                break
    else:
        raise _too_wide(points.label)
    _note_cells(points, size_ft, cell_ft, notes)

    progress.report(0.2, message("Gridding the ground points"))
    across, down, means = _cell_means(batches(grid), grid)
    elevations = means.copy()
    if not has_points.all():
        rim_xy = grid.centres(np.flatnonzero(is_rim))
        rim_xy += np.column_stack([across[is_rim], -down[is_rim]]) * size_ft
        rim = np.column_stack([rim_xy, means[is_rim]])
        max_edge_ft = options.max_edge_ft or MAX_EDGE_GAP_FT
        between = _interpolated(rim, grid, max_edge_ft, progress.part(0.3, 0.9))
        tiles_ft = [scale.bounds_ft(each) for each in points.tile_bounds]
        is_gap = ~has_points & _is_within(tiles_ft, grid)
        elevations[is_gap] = between[is_gap]
    is_known = ~np.isnan(elevations)
    if not ndimage.binary_erosion(is_known).any():
        raise InputError(
            "{file} has too few ground points to make a surface: "
            "use a denser cloud, or the county's bare-earth DEM.",
            file=points.label,
        )
    for _ in range(CENTRING_ROUNDS):
        progress.report(0.9)
        padded = extended_one_cell(elevations)
        rise = across * (padded[1:-1, 2:] - padded[1:-1, :-2])
        rise += down * (padded[2:, 1:-1] - padded[:-2, 1:-1])
        np.copyto(elevations, means - rise / 2, where=has_points)
    elevations = elevations.clip(np.nanmin(means), np.nanmax(means))
    _note_gaps(points.label, has_points, is_known, grid, notes)
    return GriddedDem(elevations, scale.grid_in_crs(grid), points.crs_wkt, points.unit)


def damaged_point_cloud(label: str) -> InputError:
    """Returns the refusal of a point cloud that cannot be read to its end."""
    return InputError(
        "{file} is a point cloud that is damaged or cut short: get it again.", file=label
    )


def require_small_area(label: str, tile_bounds: Sequence[Bounds], crs_wkt: str) -> None:
    """Refuses tiles that spread over more ground than the coarsest cells can cover."""
    bounds = _around(tile_bounds)
    bounds_ft = CrsScale.over(crs_wkt, bounds).bounds_ft(bounds).grown(CELL_SIZES_FT[-1])
    if bounds_ft.area_sqft > MAX_CELLS * CELL_SIZES_FT[-1] ** 2:
        raise _too_wide(label)


def tin_of_dem(dem: GriddedDem, name: str, notes: Notes) -> Tin:
    """Returns two triangles between each four cells, or between fewer of a large DEM's."""
    grid, step = dem.grid, math.ceil(math.sqrt(2 * dem.elevations.size / MAX_FACES_FROM_DEM))
    if step > 1:
        notes.warn(
            "The TIN of so large a point cloud joins only every {step} cells of its DEM: "
            "measure on the DEM.",
            step=step,
        )
    rows, columns = np.ix_(*(np.unique([*range(0, size, step), size - 1]) for size in grid.shape))
    nodes = np.dstack([grid.centres(rows * grid.shape[1] + columns), dem.elevations[rows, columns]])
    nw, ne, sw, se = nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, :-1], nodes[1:, 1:]
    corners = np.stack([nw, sw, se, nw, se, ne], axis=2).reshape(-1, 3, 3)
    corners = corners[~np.isnan(corners[..., 2]).any(axis=1)]
    return Tin(name, corners, dem.crs_wkt, dem.unit, TinSource.POINTS)


def _has_chunk_table(file: BinaryIO, first_byte: int) -> bool:
    """The table follows a LAZ file's points. Without it, PDAL may wait for ever."""
    file.seek(first_byte)
    (start,) = struct.unpack("<q", file.read(8))
    if start == -1:
        file.seek(-8, os.SEEK_END)
        (start,) = struct.unpack("<q", file.read(8))
    if not first_byte < start < file.seek(0, os.SEEK_END):
        return False
    file.seek(start)
    version, chunks = struct.unpack("<II", file.read(8))
    return bool(version == 0 and chunks)


def _metres_per_z_unit(file: BinaryIO, records: int) -> float | None:
    for _ in range(records):
        owner, number, length = struct.unpack("<2x16sHH32x", file.read(54))
        content = file.read(length)
        if owner.startswith(b"LASF_Projection") and number == GEO_KEYS_RECORD:
            for key, _, _, value in struct.iter_unpack("<4H", content[8 : length // 8 * 8]):
                if key == VERTICAL_UNITS_KEY:
                    return METRES_PER_EPSG_UNIT.get(value)
    return None


def _spikes_left_out(
    points: GroundPoints, bounds: Bounds, keeps: bool, notes: Notes, progress: Progress
) -> list[int]:
    """Names the spikes, and returns their indices unless they are kept."""
    scale = CrsScale.over(points.crs_wkt, bounds)
    to_feet = np.array([*scale, FEET_PER_UNIT[points.unit]])
    spikes = lidar_spikes(
        lambda: (xyz * to_feet for xyz in points.batches(progress)),
        scale.bounds_ft(bounds),
        sum(file.count for file in points.files),
    )
    places = {spike.index: scale.coordinates(xyz_ft) for spike, xyz_ft in spikes.items()}
    if spikes:
        describe = partial(describe_point, places.__getitem__)
        warn_of_blunders(points.label, list(spikes), describe, keeps, notes)
    return [] if keeps else list(places)


def _cell_means(batches: Iterator[tuple[Ints, Floats, Floats]], grid: Grid) -> list[Floats]:
    """Returns the mean offsets and elevation of each cell's points, or NaN where it has none."""
    counts, *sums = (np.zeros(math.prod(grid.shape)) for _ in range(4))
    for cells, offsets, elevations in batches:
        for total, values in zip((counts, *sums), (1.0, *offsets.T, elevations), strict=True):
            np.add.at(total, cells, values)
    counts[counts == 0] = np.nan
    return [(total / counts).astype(np.float32).reshape(grid.shape) for total in sums]


def _interpolated(rim: Floats, grid: Grid, max_edge_ft: float, progress: Progress) -> Floats:
    try:
        corners = triangulate(rim, [], progress, max_edge_ft).corners
    except NoAreaError:
        return np.full(grid.shape, np.nan)
    sides_ft = np.linalg.norm(corners[..., :2] - corners[:, [1, 2, 0], :2], axis=2)
    return elevations_on(corners[sides_ft.max(axis=1) <= MAX_GAP_FT], grid)


def _is_within(tiles_ft: Sequence[Bounds], grid: Grid) -> Mask:
    is_within = np.zeros(grid.shape, bool)
    for west, south, east, north in (tile.grown(SEAM_FT) for tile in tiles_ft):
        places = grid.column_row(np.array([(west, north), (east, south)]))
        (left, top), (right, bottom) = places.round().clip(0).astype(int)
        is_within[top:bottom, left:right] = True
    return is_within


def _note_cells(points: GroundPoints, size_ft: float, asked_ft: float | None, notes: Notes) -> None:
    about = {"file": points.label, "size": wording.trimmed(size_ft)}
    count = sum(file.count for file in points.files)
    notes.assume(
        "{file} gave {count:,} ground points, on cells of {size} ft.", count=count, **about
    )
    if asked_ft and size_ft > asked_ft:
        notes.warn(
            "{file} is too large for {CELL_FT}, so its DEM has cells of {size} ft: "
            "give a smaller {EXTENT}.",
            **about,
        )


def _note_gaps(label: str, has_points: Mask, is_known: Mask, grid: Grid, notes: Notes) -> None:
    width = grid.cells_across(NOTABLE_GAP_FT) | 1
    is_gap = ndimage.maximum_filter(~ndimage.maximum_filter(has_points, width), width)
    if cells := int((is_gap & is_known).sum()):
        notes.assume(
            "{file} has no ground points on {area}, as under buildings and water, where the "
            "ground is taken to run straight across.",
            file=label,
            area=wording.sqft(cells * grid.cell_sqft),
        )
    if cells := int((is_gap & ~is_known).sum()):
        notes.warn(
            "{file} has no ground points on {area} at its edge or in wide gaps, which is left "
            "empty: add the missing tiles if the site or its runoff lies there.",
            file=label,
            area=wording.sqft(cells * grid.cell_sqft),
        )


def _too_wide(label: str) -> InputError:
    return InputError(
        "{file} spreads over too much ground for one DEM with cells of up to {size} ft: "
        "crop it to the site with {EXTENT} in 'Import a surface'.",
        file=label,
        size=CELL_SIZES_FT[-1],
    )


def _around(boxes: Sequence[Bounds]) -> Bounds:
    west, south, east, north = zip(*boxes, strict=True)
    return Bounds(min(west), min(south), max(east), max(north))
