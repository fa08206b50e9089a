"""Recognises a soil survey, and finds its parts.

A survey comes as Web Soil Survey's zip or folder, with a shapefile and text tables, or as one
GeoPackage or geodatabase with tables under SSURGO's own names.
"""

import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from osgeo import gdal

from ... import wording
from ...errors import InputError
from ...terrain.gdal_support import gdal_errors
from .. import geopackage_screening
from ..archives import Archive, ArchiveMember


@dataclass(frozen=True)
class SsurgoTable:
    """Where the columns that are read stand in one of SSURGO's text tables."""

    file: str
    width: int
    positions: Mapping[str, int]
    """They are counted from 1."""


# As of SSURGO 2.3.
SSURGO_TABLES = {
    "mapunit": SsurgoTable("mapunit.txt", 24, {"musym": 1, "muname": 2, "mukey": 24}),
    "muaggatt": SsurgoTable(
        "muaggatt.txt", 40, {"wtdepannmin": 7, "hydgrpdcd": 18, "hydclprs": 38, "mukey": 40}
    ),
    "component": SsurgoTable(
        "comp.txt",
        109,
        {"comppct_r": 2, "compname": 4, "compkind": 5, "majcompflag": 6, "hydgrp": 80}
        | {"mukey": 108, "cokey": 109},
    ),
    "chorizon": SsurgoTable(
        "chorizon.txt",
        171,
        {"hzname": 1, "desgnmaster": 3, "hzdept_r": 7, "kwfact": 112, "kffact": 113}
        | {"cokey": 170, "chkey": 171},
    ),
    "chtexturegrp": SsurgoTable(
        "chtexgrp.txt", 6, {"texture": 1, "rvindicator": 3, "texdesc": 4, "chkey": 5}
    ),
}
TABLE_FILES = {table.file for table in SSURGO_TABLES.values()}
SUBFOLDERS = ("spatial", "tabular", "thematic")
SHAPEFILE_NAME = re.compile(r"soilmu_a_.*\.shp")
NRCS_FILES = re.compile(r"(soil(mu|sa|sf)_[alpt]_|aoi_a_|soildb_|soil_metadata).*|readme\.txt")
MAP_TABLE = "mupolygon"
# With the map come the survey's outline, spot symbols and raster, which are no part of a plan.
SURVEY_LAYERS = re.compile(
    rf"{MAP_TABLE}|sapolygon|(mu|feat)(line|point)|(mapunit|mu)raster\w*", re.IGNORECASE
)


def is_soil_download(path: Path) -> bool:
    """Tells a download by its files' names. Half of one counts, so that what it lacks is named."""
    try:
        return any(map(_is_of_a_survey, _members(path, path.name)))
    except (InputError, OSError):
        return False


def is_named_by_nrcs(file: Path) -> bool:
    """Tells whether a file has the name of one in a download."""
    is_table = file.parent.name.lower() == "tabular" and file.suffix.lower() == ".txt"
    name = file.name.lower()
    return is_table or name in TABLE_FILES or bool(NRCS_FILES.fullmatch(name))


def find_parts(path: Path, label: str) -> tuple[dict[str, ArchiveMember], dict[str, ArchiveMember]]:
    """Returns a download's shapefile, by the endings of its files, and its tables, by name.

    `path` is the zip, its folder or any file in it.
    """
    members = _members(path, label)
    shapefile = _shapefile(members, path, label).path
    parts = {
        member.path.suffix.lower(): member
        for member in members
        if member.path.parent == shapefile.parent
        and member.path.stem.lower() == shapefile.stem.lower()
    }
    return parts, _text_tables(members, shapefile, label)


def is_geodatabase(path: Path) -> bool:
    """Tells whether a path is the folder of a file geodatabase."""
    return path.suffix.lower() == ".gdb" and path.is_dir()


def is_soil_database(path: Path) -> bool:
    """Tells whether a GeoPackage or a geodatabase has the soil map and every table that is read."""
    return tables_in(path).keys() >= {MAP_TABLE, *SSURGO_TABLES}


def tables_in(path: Path) -> dict[str, str]:
    """Returns the tables of a GeoPackage or a geodatabase by their names in lower case."""
    if is_geodatabase(path):
        with suppress(OSError), opened_with("OpenFileGDB", str(path)) as dataset:
            layers = map(dataset.GetLayer, range(dataset.GetLayerCount()))
            return {layer.GetName().lower(): layer.GetName() for layer in layers}
    if path.suffix.lower() == ".gpkg" and path.is_file():
        with suppress(OSError, sqlite3.Error), geopackage_screening.connected(path) as package:
            query = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
            return {name.lower(): name for (name,) in package.execute(query)}
    return {}


def other_layers(path: Path) -> set[str]:
    """Returns the layers and rasters that someone has put into a survey's GeoPackage."""
    with suppress(sqlite3.Error), geopackage_screening.connected(path) as package:
        query = "SELECT table_name FROM gpkg_contents WHERE data_type != 'attributes'"
        return {name for (name,) in package.execute(query) if not SURVEY_LAYERS.fullmatch(name)}
    return set()


@contextmanager
def opened_with(driver: str, source: str) -> Iterator[Any]:
    """Opens a vector dataset with that one driver of GDAL's. Failures are raised as `OSError`."""
    with (
        gdal_errors(),
        gdal.quiet_errors(),
        gdal.OpenEx(source, gdal.OF_VECTOR, allowed_drivers=[driver]) as dataset,
    ):
        yield dataset


def _members(path: Path, label: str) -> list[ArchiveMember]:
    return Archive(_root(path, label), label).members(_is_of_a_survey)


def _root(path: Path, label: str) -> Path:
    """Returns the zip or the folder that holds the whole download."""
    # As QGIS writes the source of a layer.
    path = Path(re.sub(r"^[/\\]vsizip(\\(?=\w:))?|\|.*", "", str(path))).absolute()
    for each in (path, *path.parents):
        if each.suffix.lower() == ".zip" and each.is_file():
            return each
    if not path.exists():
        raise InputError("{file} does not exist: check its path.", file=label)
    if path.is_file() and not is_named_by_nrcs(path):
        raise _not_a_download(label)
    folder = path if path.is_dir() else path.parent
    return folder.parent if folder.name.lower() in SUBFOLDERS else folder


def _is_of_a_survey(member: ArchiveMember) -> bool:
    return member.name == "mapunit.txt" or bool(SHAPEFILE_NAME.fullmatch(member.name))


def _shapefile(members: list[ArchiveMember], chosen: Path, label: str) -> ArchiveMember:
    found = [member for member in members if SHAPEFILE_NAME.fullmatch(member.name)]
    if not found and any(map(_is_of_a_survey, members)):
        raise InputError(
            "{file} has the soil tables but not the map, spatial/soilmu_a_*.shp: "
            "download it again from Web Soil Survey, with its spatial data.",
            file=label,
        )
    if not found:
        raise _not_a_download(label)
    found = [member for member in found if member.name == chosen.name.lower()] or found
    if len(found) > 1:
        raise InputError(
            "{file} holds {count} soil maps, such as {maps}: choose one of them.",
            file=label,
            count=len(found),
            maps=wording.quoted(str(member.path) for member in found[:2]),
        )
    return found[0]


def _text_tables(
    members: list[ArchiveMember], shapefile: PurePosixPath, label: str
) -> dict[str, ArchiveMember]:
    """Returns those in the folder that is nearest to the map."""
    for folder in shapefile.parents[:2]:
        beside = {
            member.name: member
            for member in members
            if member.name.endswith(".txt") and folder in member.path.parents[:2]
        }
        if TABLE_FILES & beside.keys():
            break
    if missing := sorted(TABLE_FILES - beside.keys()):
        raise InputError(
            "{file} has the soil map but lacks {tables} in its folder 'tabular': "
            "download it again from Web Soil Survey, with its tabular data.",
            file=label,
            tables=wording.listed(missing),
        )
    return beside


def _not_a_download(label: str) -> InputError:
    return InputError(
        "{file} is not a soil survey: choose the zip from Web Soil Survey's tab 'Download "
        "Soils Data', or its folder, which holds 'spatial' and 'tabular'.",
        file=label,
    )
