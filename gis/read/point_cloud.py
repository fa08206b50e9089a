"""Reads the ground of LAS and LAZ files through QGIS's PDAL support. Call it on a Python thread.

QGIS's own point cloud algorithms first index a file, and leave the index beside it. So the
program behind them, pdal_wrench, is run directly, and writes only to a temporary folder.
"""

import os
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path

import numpy as np
from pyproj import CRS
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsCsException,
    QgsPointCloudLayer,
    QgsProviderRegistry,
)
from qgis.PyQt.QtCore import QProcess

from ...core.errors import InputError
from ...core.importers.coordinate_systems import metres_per_crs_unit
from ...core.importers.files import LAS_ENDINGS, UnreadKindError, decode_text
from ...core.importers.surfaces import georeferencing, point_cloud
from ...core.importers.surfaces.build import TinOptions
from ...core.importers.surfaces.gridded_dem import GriddedDem
from ...core.importers.surfaces.point_cloud import GroundPoints, LasFile
from ...core.importers.surfaces.source_surface import SourceSurface
from ...core.model.grid import Bounds
from ...core.model.notes import Notes
from ...core.model.settings import ElevationUnit
from ...core.progress import Progress
from ...core.save_errors import refuse_full_temporary_folder
from ...core.terrain.tin import TinSource
from ...core.text import message
from .contours import SurfaceReadOptions
from .layer_source import horizontal_crs, wkt_of

MAX_POINTS = 200_000_000
# Class 8 holds the ground points that were picked out as a model's key points.
IS_GROUND = "(Classification == 2 || Classification == 8) && Withheld == 0"
POLL_MS = 100
# PDAL waits for ever on some damaged files. This allows it many times what a sound one takes.
MIN_WAIT_S, MIN_POINTS_PER_S = 60, 50_000
MAX_SHARED_SHARE = 0.5


@dataclass(frozen=True)
class PointCloud:
    """One file, of which only the header has been read."""

    label: str
    header: LasFile
    surface: SourceSurface
    """Its CRS and its vertical unit, with its middle as the only point."""


def open_point_cloud(path: Path, label: str) -> PointCloud:
    """Returns what the file says of itself, or refuses it."""
    header = point_cloud.read_las_header(path, label)
    if path.suffix.lower() not in LAS_ENDINGS:
        raise InputError("{file} is a point cloud: end its name in .las or .laz.", file=label)
    if not header.count:
        raise InputError("{file} is a point cloud with no points: leave it out.", file=label)
    _require_few_points(header.count, label)
    if not _wrench().is_file() or "pdal" not in QgsProviderRegistry.instance().providerList():
        raise UnreadKindError(
            "{file} is a point cloud, and this QGIS was built without PDAL, which reads them: "
            "use the county's bare-earth DEM, or QGIS from its Windows installer or from "
            "conda-forge.",
            file=label,
        )
    options = QgsPointCloudLayer.LayerOptions()
    options.loadDefaultStyle = False
    options.skipCrsValidation = options.skipIndexGeneration = True
    options.skipStatisticsCalculation = True
    layer = QgsPointCloudLayer(str(path.absolute()), path.stem, "pdal", options)
    is_valid, crs = layer.isValid(), layer.crs() if layer.crs().isValid() else _crs_beside(path)
    crs_wkt, flat_wkt = wkt_of(crs), wkt_of(horizontal_crs(crs))
    del layer
    if not is_valid:
        raise point_cloud.damaged_point_cloud(label)
    axes = CRS(crs_wkt).axis_info if crs_wkt else []
    z_units = (axis.unit_conversion_factor for axis in axes if axis.direction == "up")
    west, south, east, north = header.bounds
    surface = SourceSurface(
        path.stem,
        label,
        TinSource.POINTS,
        points=np.array([[(west + east) / 2, (south + north) / 2, 0]]),
        crs=flat_wkt,
        metres_per_z_unit=header.metres_per_z_unit or next(z_units, None),
    )
    return PointCloud(label, header, surface)


def read_ground_dem(
    clouds: Sequence[PointCloud],
    area: SurfaceReadOptions,
    options: TinOptions,
    cell_ft: float | None,
    notes: Notes,
    progress: Progress,
) -> GriddedDem:
    """Returns one DEM of the tiles within `area`, whose `true_crs` overrides their own."""
    label = clouds[0].label
    if clouds[1:]:
        label = message("{file}, with the tiles beside it,", file=label)
    crs_wkt = _common_crs(clouds, wkt_of(area.true_crs), options.county, notes)
    window = _window(area, crs_wkt)
    # A tile that comes as both LAS and LAZ is read once.
    tiles = list({(each.header.count, each.header.bounds): each for each in clouds}.values())
    if window:
        tiles = [each for each in tiles if _shared_area(each.header.bounds, window)]
    if not tiles:
        raise InputError(
            "{file} does not reach the site or {EXTENT}: check the CRS of both.", file=label
        )
    tile_bounds = [each.header.bounds.within(window or each.header.bounds) for each in tiles]
    _require_few_points(sum(each.header.count for each in tiles), label)
    point_cloud.require_small_area(label, tile_bounds, crs_wkt)
    _refuse_overlaps(tiles)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        grounds = {}
        for number, tile in enumerate(tiles):
            text = message("Reading the ground points of '{file}'", file=tile.header.path.name)
            progress.report(0.5 * number / len(tiles), text)
            ground = _extract_ground(tile, window, Path(folder) / f"{number}.las", progress)
            if ground.count:
                grounds[ground] = _unit_of(tile, ground, crs_wkt, options.unit, notes)
            elif tiles[1:]:
                notes.warn(_no_ground(tile.label))
        if not grounds:
            raise InputError(_no_ground(label))
        unit, *others = set(grounds.values())
        if others:
            raise InputError(
                "{file} has elevations in both feet and metres: give tiles of one survey.",
                file=label,
            )
        points = GroundPoints(label, list(grounds), tile_bounds, crs_wkt, unit)
        return point_cloud.grid_ground(points, cell_ft, options, notes, progress.part(0.5, 1))


def _crs_beside(path: Path) -> QgsCoordinateReferenceSystem:
    """Older tiles keep their CRS in a .prj file."""
    try:
        wkt = decode_text(path.with_suffix(".prj").read_bytes())
    except OSError:
        return QgsCoordinateReferenceSystem()
    return QgsCoordinateReferenceSystem.fromWkt(wkt.strip())


def _wrench() -> Path:
    """Returns the program's path, where QGIS's own algorithms look for it."""
    name = "pdal_wrench.exe" if os.name == "nt" else "pdal_wrench"
    return Path(os.environ.get("QGIS_WRENCH_EXECUTABLE") or QgsApplication.libexecPath() + name)


def _extract_ground(
    tile: PointCloud, window: Bounds | None, target: Path, progress: Progress
) -> LasFile:
    source = tile.header.path.absolute()
    arguments = ["translate", f"--input={source}", f"--output={target}", f"--filter={IS_GROUND}"]
    if window:
        west, south, east, north = window
        arguments.append(f"--bounds=([{west},{east}],[{south},{north}])")
    process = QProcess()
    process.start(str(_wrench()), arguments)
    if not process.waitForStarted():
        raise InputError(
            "{file} is a point cloud, and QGIS's pdal_wrench, which reads them, does not "
            "start: install QGIS again, or use the county's bare-earth DEM.",
            file=tile.label,
        )
    deadline_s = time.monotonic() + MIN_WAIT_S + tile.header.count / MIN_POINTS_PER_S
    try:
        while process.state() != QProcess.ProcessState.NotRunning and time.monotonic() < deadline_s:
            process.waitForFinished(POLL_MS)
            progress.stop_if_cancelled()
    finally:
        process.kill()
        process.waitForFinished()
    if process.exitStatus() != QProcess.ExitStatus.NormalExit or process.exitCode():
        refuse_full_temporary_folder(OSError())
        raise point_cloud.damaged_point_cloud(tile.label)
    return point_cloud.read_las_header(target, tile.label)


def _common_crs(clouds: Sequence[PointCloud], given_wkt: str, county: str, notes: Notes) -> str:
    systems = [
        georeferencing.settled_crs(each.surface, given_wkt, county, notes) for each in clouds
    ]
    for cloud, crs_wkt in zip(clouds, systems, strict=True):
        if not georeferencing.are_same_crs(CRS(crs_wkt), CRS(systems[0])):
            raise InputError(
                "'{one}' and '{other}' are point clouds in different coordinate systems: "
                "keep the role for the tiles of one survey.",
                one=clouds[0].header.path.name,
                other=cloud.header.path.name,
            )
    # This refuses coordinates that the system cannot hold.
    georeferencing.in_crs_units(clouds[0].surface, systems[0], notes)
    return systems[0]


def _unit_of(
    tile: PointCloud, ground: LasFile, crs_wkt: str, chosen: ElevationUnit, notes: Notes
) -> ElevationUnit:
    metres_per_unit = metres_per_crs_unit(crs_wkt)
    sample = replace(tile.surface, points=next(ground.points()), metres_per_unit=metres_per_unit)
    return georeferencing.with_elevation_unit(sample, crs_wkt, chosen, notes)[1]


def _window(area: SurfaceReadOptions, crs_wkt: str) -> Bounds | None:
    """Returns the extent in the clouds' coordinates. It is empty where their CRS cannot hold it."""
    try:
        box = area.extent_in(QgsCoordinateReferenceSystem.fromWkt(crs_wkt))
    except QgsCsException:
        return Bounds(0, 0, 0, 0)
    if box is None:
        return None
    return Bounds(box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum())


def _refuse_overlaps(tiles: Sequence[PointCloud]) -> None:
    """Two surveys of the same ground would be averaged into one that never was."""
    for one, other in combinations((tile.header for tile in tiles), 2):
        smaller = min(_shared_area(each.bounds, each.bounds) for each in (one, other))
        if _shared_area(one.bounds, other.bounds) > MAX_SHARED_SHARE * smaller:
            raise InputError(
                "'{one}' and '{other}' are point clouds of the same ground: "
                "keep the role for one, or merge them in QGIS if they are one survey.",
                one=one.path.name,
                other=other.path.name,
            )


def _shared_area(one: Bounds, other: Bounds) -> float:
    west, south, east, north = one.within(other)
    return max(east - west, 0) * max(north - south, 0)


def _require_few_points(count: int, label: str) -> None:
    if count > MAX_POINTS:
        raise InputError(
            "{file} has more than the limit of {limit:,} points: clip it to the site in QGIS, "
            "or use the county's bare-earth DEM.",
            file=label,
            limit=MAX_POINTS,
        )


def _no_ground(label: str) -> str:
    return message(
        "{file} has no points classed as ground (class 2) in the area that was read: "
        "get the classified point cloud, or the county's bare-earth DEM.",
        file=label,
    )
