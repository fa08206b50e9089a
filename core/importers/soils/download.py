"""Finds the parts of a soil survey, and joins its polygons to its tables."""

import re
import sqlite3
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from ... import wording
from ...errors import InputError
from ...model.notes import Notes
from ...progress import Progress
from ...text import message
from ..archives import Archive, ArchiveMember
from .map_units import COLUMNS, MapUnit, map_units, note_gaps
from .tables import (
    LAYOUTS,
    MAP,
    PackageTables,
    SoilTables,
    copied_tables,
    is_geodatabase,
    tables_in,
)

if TYPE_CHECKING:
    from ...model.result_table import ResultTable
    from . import soil_map

    Parts = tuple[dict[str, MapUnit], str, list[soil_map.SoilPolygon]]

POLYGONS = re.compile(r"soilmu_a_.*\.shp")
NRCS_FILES = re.compile(r"(soil(mu|sa|sf)_[alpt]_|aoi_a_|soildb_|soil_metadata).*|readme\.txt")
SUBFOLDERS = ("spatial", "tabular", "thematic")
TABLE_FILES = {layout.file for layout in LAYOUTS.values()}


def is_soil_download(path: Path) -> bool:
    """By the names of its files. Half of one counts, so that `read_soils` can say what it lacks."""
    try:
        return any(map(_is_of_a_survey, _members(path, path.name)))
    except (InputError, OSError):
        return False


def is_named_by_nrcs(file: Path) -> bool:
    is_table = file.parent.name.lower() == "tabular" and file.suffix.lower() == ".txt"
    name = file.name.lower()
    return is_table or name in TABLE_FILES or bool(NRCS_FILES.fullmatch(name))


def read_soils(path: Path, label: str, notes: Notes, progress: Progress) -> "ResultTable":
    """`path` is a GeoPackage or a geodatabase, or the zip, its folder or a file in it.

    Call this through `on_python_thread`.
    """
    from ...model.result_table import ResultTable

    progress.report(0, message("Reading the soil survey"))
    file = Path(str(path).partition("|")[0])
    file = file.parent if is_geodatabase(file.parent) else file
    is_package = not tables_in(file).keys().isdisjoint((MAP, "mapunit"))
    from_tables = _from_geodatabase if is_geodatabase(file) else _from_package
    read = from_tables if is_package else _from_download
    units, crs_wkt, polygons = read(file if is_package else path, label, notes, progress)
    if not any(polygon.mukey in units for polygon in polygons):
        raise InputError(
            message(
                "{file} has tables that are not of its polygons: "
                "unzip the download again, into an empty folder.",
                file=label,
            )
        )
    mapped = {p.mukey: units.get(p.mukey) or MapUnit(p.mukey, p.musym) for p in polygons}
    note_gaps(list(mapped.values()), label, notes)
    values = {mukey: unit.values for mukey, unit in mapped.items()}
    rows = tuple((polygon.shape, values[polygon.mukey]) for polygon in polygons)
    return ResultTable("soils", message("Soils"), "soils", "MultiPolygon", COLUMNS, crs_wkt, rows)


def _from_download(path: Path, label: str, notes: Notes, progress: Progress) -> "Parts":
    from .soil_map import read_polygons

    members = _members(path, label)
    shapefile = _shapefile(members, path, label)
    units = map_units(SoilTables(_tables(members, shapefile, label), label), progress.part(0, 0.3))
    parts = {
        member.path.suffix.lower(): member
        for member in members
        if (member.path.parent, member.path.stem.lower())
        == (shapefile.path.parent, shapefile.path.stem.lower())
    }
    return units, *read_polygons(parts, label, notes, progress.part(0.3, 1))


def _from_package(path: Path, label: str, notes: Notes, progress: Progress) -> "Parts":
    from ...crash_recovery import recovered
    from .. import geopackage_screening
    from .soil_map import read_map

    tables = tables_in(path)
    try:
        geopackage_screening.screen(path, label, also_read=(MAP, *LAYOUTS))
        with geopackage_screening.connected(path) as package:
            units = map_units(PackageTables(package, tables, label), progress.part(0, 0.3))
    except sqlite3.Error:
        raise InputError(message("{file} is damaged: download it again.", file=label)) from None
    file = nullcontext(str(recovered(path)))
    return units, *read_map(file, "GPKG", tables[MAP], label, notes, progress.part(0.3, 1))


def _from_geodatabase(path: Path, label: str, notes: Notes, progress: Progress) -> "Parts":
    from .soil_map import read_map

    tables, file = tables_in(path), nullcontext(str(path))
    # The map comes first, so that one that is too large is refused at once.
    if MAP in tables:
        soil_map = read_map(file, "OpenFileGDB", tables[MAP], label, notes, progress.part(0, 0.7))
    try:
        with copied_tables(path) as copy:
            return map_units(PackageTables(copy, tables, label), progress.part(0.7, 1)), *soil_map
    except (OSError, sqlite3.Error):
        raise InputError(message("{file} is damaged: download it again.", file=label)) from None


def _members(path: Path, label: str) -> list[ArchiveMember]:
    return Archive(_root(path, label), label).members(_is_of_a_survey)


def _root(path: Path, label: str) -> Path:
    """The zip or the folder that holds the whole download."""
    # As QGIS writes the source of a layer.
    path = Path(re.sub(r"^[/\\]vsizip(\\(?=\w:))?|\|.*", "", str(path))).absolute()
    for each in (path, *path.parents):
        if each.suffix.lower() == ".zip" and each.is_file():
            return each
    if not path.exists():
        raise InputError(message("{file} does not exist: check its path.", file=label))
    if path.is_file() and not is_named_by_nrcs(path):
        raise _not_a_download(label)
    folder = path if path.is_dir() else path.parent
    return folder.parent if folder.name.lower() in SUBFOLDERS else folder


def _is_of_a_survey(member: ArchiveMember) -> bool:
    return member.name == LAYOUTS["mapunit"].file or bool(POLYGONS.fullmatch(member.name))


def _shapefile(members: list[ArchiveMember], chosen: Path, label: str) -> ArchiveMember:
    found = [member for member in members if POLYGONS.fullmatch(member.name)]
    if not found and any(map(_is_of_a_survey, members)):
        raise InputError(
            message(
                "{file} has the soil tables but not the map, spatial/soilmu_a_*.shp: "
                "download it again from Web Soil Survey, with its spatial data.",
                file=label,
            )
        )
    if not found:
        raise _not_a_download(label)
    found = [member for member in found if member.name == chosen.name.lower()] or found
    if len(found) > 1:
        raise InputError(
            message(
                "{file} holds {count} soil maps, such as {maps}: choose one of them.",
                file=label,
                count=len(found),
                maps=wording.listed(f"'{member.path}'" for member in found[:2]),
            )
        )
    return found[0]


def _tables(
    members: list[ArchiveMember], shapefile: ArchiveMember, label: str
) -> dict[str, ArchiveMember]:
    """Those in the folder that is nearest to the map, by their files' names."""
    for folder in shapefile.path.parents[:2]:
        beside = {
            member.name: member
            for member in members
            if member.name.endswith(".txt") and folder in member.path.parents[:2]
        }
        if TABLE_FILES & beside.keys():
            break
    if missing := sorted(TABLE_FILES - beside.keys()):
        raise InputError(
            message(
                "{file} has the soil map but lacks {tables} in its folder 'tabular': "
                "download it again from Web Soil Survey, with its tabular data.",
                file=label,
                tables=wording.listed(missing),
            )
        )
    return beside


def _not_a_download(label: str) -> InputError:
    return InputError(
        message(
            "{file} is not a soil survey: choose the zip from Web Soil Survey's tab 'Download "
            "Soils Data', or its folder, which holds 'spatial' and 'tabular'.",
            file=label,
        )
    )
