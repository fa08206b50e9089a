"""Opens a stranger's GIS file so that GDAL reads no other path and no URL.

Only drivers that read the file and its own companions are tried. What could still lead one of
them elsewhere is switched off, left behind in a copy, or refused.
"""

import json
import mmap
import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from xml.parsers import expat

from osgeo import gdal

from ....core import wording
from ....core.crash_recovery import recovered
from ....core.errors import InputError
from ....core.importers import geopackage_screening
from ....core.importers.archives import Archive
from ....core.importers.files import TIFF_STARTS, damaged_file, decode_text, first_bytes
from ....core.model.notes import Notes
from ....core.storage.store import PLAN_INFO
from ....core.terrain.gdal_support import gdal_errors
from .inventory import label_of

# No other driver can claim these, so QGIS may open them where they lie.
IN_PLACE = ("GPKG", "ESRI Shapefile", "OpenFileGDB", "FlatGeobuf")
RASTERS = ("GTiff", "HFA", "AAIGrid", "USGSDEM", "AIG")
JSON = ("GeoJSON", "GeoJSONSeq", "ESRIJSON", "TopoJSON", "JSONFG")
KML = ("LIBKML", "KML")
OTHERS = (
    *("GML", "GPX", "MapInfo File", "SQLite", "DGN", "OGR_GMT", "GeoRSS", "JML", "MapML", "OSM"),
    *("S57", "AVCE00", "AVCBin", "Parquet", "Arrow", "Idrisi", "WAsP", "SXF", "PMTiles", "MVT"),
    *("MiraMonVector", "LVBAG", "Interlis 1"),
)
SETTINGS = {
    "GML_PARSER": "EXPAT",
    "GML_SKIP_RESOLVE_ELEMS": "ALL",
    "LIBKML_EXTERNAL_STYLE": "NO",
    "LIBKML_RESOLVE_STYLE": "NO",
    # Or a picture's outline would be read as a polygon.
    "LIBKML_READ_GROUND_OVERLAY": "NO",
    "OGR_SQLITE_LIST_ALL_TABLES": "NO",
}
DGN_END = b"\xff\xff"
KML_LINK = re.compile(
    rb"<(?:\w+:)?(?:NetworkLink|GroundOverlay)\b.*?(?:href>([^<]*)|\Z)", re.DOTALL
)
WKT_COLUMNS = ("wkt", "geom", "geometry", "the_geom", "wkt_geom", "shape")
OPTIONS = {
    # GDAL's own registry of schemas has web addresses, so it is given none.
    "GML": ["DOWNLOAD_SCHEMA=NO", "WRITE_GFS=NO", "REGISTRY=/vsimem/no_registry.xml"],
    "CSV": [f"GEOM_POSSIBLE_NAMES={','.join(WKT_COLUMNS)}", "KEEP_GEOM_COLUMNS=NO"],
}


def driver_of(path: Path) -> str:
    """Returns the name of the driver that reads it, or nothing if it is no GIS file."""
    if path.suffix.lower() == ".kmz":
        return KML[0]
    if path.suffix.lower() in (".csv", ".tsv") and _has_wkt(path):
        return "CSV"
    wanted = (*IN_PLACE, *RASTERS, *JSON, *KML, *OTHERS)
    drivers = [name for name in wanted if gdal.GetDriverByName(name)]
    with gdal.quiet_errors(), gdal.config_options(SETTINGS), suppress(RuntimeError, UnicodeError):
        if found := gdal.IdentifyDriverEx(str(path), allowed_drivers=drivers):
            return str(found.ShortName)
    return ""


def safe_files(path: Path, driver: str, scratch: Path, notes: Notes) -> list[Path]:
    """Returns what to open for it: the file itself, or copies in `scratch`."""
    if driver == "GPKG":
        path = recovered(path)
        _screen_package(path)
    elif driver == "ESRI Shapefile" and path.suffix.lower() == ".shp":
        if not any(path.with_suffix(ending).exists() for ending in (".shx", ".SHX")):
            raise InputError(
                "{file} lacks its .shx file: get the shapefile again, with its .shx, .dbf "
                "and .prj.",
                file=label_of(path),
            )
    elif driver == "SQLite":
        return [_plain_tables(path, _place_for(path, scratch), notes)]
    elif driver == "GML":
        # GDAL reads one that is cut short as far as it goes, without a word.
        with path.open("rb") as file:
            expat.ParserCreate().ParseFile(file)
        # Its schema files stay behind, since they can include others.
        return [Path(shutil.copyfile(path, _place_for(path, scratch)))]
    elif driver == "DGN" and not _is_whole_dgn(path):
        raise damaged_file(label_of(path))
    elif driver in KML:
        return _kml_files(path, scratch, notes)
    elif (driver in JSON and _has_crs_link(path)) or (
        path.suffix.lower() == ".tab" and _holds(path, rb"(?i)open\s+table|create\s+view|seamless")
    ):
        raise leads_elsewhere(path)
    elif driver in ("AAIGrid", "USGSDEM") and _holds(path, rb"(?s)\A.{0,4096}<[A-Za-z]"):
        # These are plain text, so markup in one would have it opened later as a VRT.
        raise leads_elsewhere(path)
    return [path]


@contextmanager
def opened(source: Path | str, driver: str) -> Iterator[gdal.Dataset]:
    """Opens one of `safe_files`, or a raster in it. Failures are raised as `OSError`."""
    drivers = [name for name in (KML if driver in KML else (driver,)) if gdal.GetDriverByName(name)]
    options = OPTIONS.get(driver, [])
    with gdal_errors(), gdal.config_options(SETTINGS):
        try:
            dataset = gdal.OpenEx(str(source), allowed_drivers=drivers, open_options=options)
        except RuntimeError:
            if driver not in ("OpenFileGDB", "GPKG") or not isinstance(source, Path):
                raise
            # GDAL opens a file's only raster along with it, and fails if that cannot be read.
            dataset = gdal.OpenEx(str(source), gdal.OF_VECTOR, allowed_drivers=drivers)
        with dataset:
            yield dataset


def screen_raster(path: Path, raster: gdal.Dataset) -> None:
    """Refuses overviews or a mask that could be a VRT, since GDAL opens those with any driver."""
    if raster.GetMetadataItem("OVERVIEW_FILE", "OVERVIEWS"):
        raise leads_elsewhere(path)
    own = path.parent if path.suffix.lower() == ".adf" else path
    starts = own.name.lower(), path.name.lower()
    for file in {*own.parent.iterdir(), *path.parent.iterdir()}:
        if file.name.lower().startswith(starts) and file.name.lower().endswith((".ovr", ".msk")):
            with file.open("rb") as companion:
                if not companion.read(4).startswith((*TIFF_STARTS, b"EHFA")):
                    raise leads_elsewhere(file)
            with gdal.OpenEx(str(file), allowed_drivers=["GTiff", "HFA"]) as overviews:
                if overviews.GetMetadataItem("OVERVIEW_FILE", "OVERVIEWS"):
                    raise leads_elsewhere(file)


def leads_elsewhere(path: Path) -> InputError:
    """Returns the refusal of a file that would have another one read."""
    return InputError(
        "{file} points to another file or a web address, so it was not opened: have the data "
        "saved as one GeoPackage or GeoTIFF, in a standard CRS.",
        file=label_of(path),
    )


def _has_wkt(table: Path) -> bool:
    """Points that have a column of elevations too are left to be read as a survey."""
    header, _, rows = decode_text(first_bytes(table)).lower().partition("\n")
    is_survey = re.search(r"elev|\bz\b", header) and re.search(r"point[ zm]*\(", rows)
    has_shapes = re.search(r"(point|string|polygon)[ zm]*\(", rows)
    return bool(has_shapes and not is_survey and {*WKT_COLUMNS} & {*re.findall(r"\w+", header)})


def _is_whole_dgn(path: Path) -> bool:
    """GDAL stops at a cut without a word. Each element states its length, up to an end mark."""
    with path.open("rb") as file:
        while len(header := file.read(4)) == 4 and not header.startswith(DGN_END):
            file.seek(2 * int.from_bytes(header[2:], "little"), os.SEEK_CUR)
    return header.startswith(DGN_END)


def _place_for(path: Path, scratch: Path) -> Path:
    return Path(tempfile.mkdtemp(dir=scratch), path.name)


def _holds(path: Path, pattern: bytes) -> bool:
    if not path.stat().st_size:
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return bool(re.search(pattern, content))


def _screen_package(path: Path) -> None:
    with geopackage_screening.connected(path) as package:
        names = [name for (name,) in package.execute("SELECT name FROM sqlite_master")]
    if PLAN_INFO in names:
        raise InputError("{file} is a plan already: open it as one.", file=label_of(path))
    geopackage_screening.screen(path, label_of(path), also_read=names)


def _plain_tables(path: Path, copy: Path, notes: Notes) -> Path:
    """Every SpatiaLite file has views and virtual tables, and those can read other files."""
    geopackage_screening.snapshot(path, copy)
    with closing(sqlite3.connect(copy)) as database, database:
        rows = database.execute("SELECT name, rootpage FROM sqlite_master").fetchall()
        computed = database.execute(
            "SELECT name FROM sqlite_master WHERE NOT rootpage AND type != 'trigger'"
        ).fetchall()
        database.execute("PRAGMA writable_schema = ON")
        database.execute("DELETE FROM sqlite_master WHERE NOT rootpage")
    housekeeping = r"idx_|vector_|geom_cols|spatial_?(ref|index)|elementary|knn|raster_|se_|wms_"
    if own := [f"'{name}'" for (name,) in computed if not re.match(housekeeping, name.lower())]:
        notes.warn(
            "{file} computes {tables}, which may read other files, and was left out: have "
            "that saved as a plain table.",
            file=label_of(path),
            tables=wording.listed(own),
        )
    plain = [name for name, page in rows if page]
    geopackage_screening.screen(copy, label_of(path), also_read=plain)
    return copy


def _kml_files(path: Path, scratch: Path, notes: Notes) -> list[Path]:
    """A KMZ is unpacked here, within the limits of a zip, and each KML in it is read."""
    files, inside = [path], set[str]()
    if path.suffix.lower() == ".kmz":
        members = Archive(path, label_of(path)).members()
        members = [member for member in members if member.name.endswith(".kml")]
        inside = {member.name for member in members}
        files = [_place_for(path.with_suffix(".kml"), scratch) for _ in members]
        for file, member in zip(files, members, strict=True):
            file.write_bytes(member.read())
    links = (link for file in files for link in KML_LINK.findall(file.read_bytes()))
    if any(
        link.decode(errors="replace").strip().rpartition("/")[2].lower() not in inside
        or b":" in link
        for link in links
    ):
        notes.warn(
            "{file} links to other files or pictures, which were not fetched: if they hold "
            "shapes, save those in the file itself.",
            file=label_of(path),
        )
    return files


def _has_crs_link(path: Path) -> bool:
    """GDAL fetches a CRS of the type "link" or "url", and no setting stops it."""
    if not _holds(path, rb"""(?i)["'](link|url)|\\u00[4-7]"""):
        return False
    links: list[str] = []

    def type_of(members: list[tuple[str, Any]]) -> tuple[str, ...]:
        """Each object shrinks to its types, so that a large file takes little memory."""
        named = [(key.lower().partition("\0")[0], value) for key, value in members]
        types = [each for key, v in named if key == "crs" and isinstance(v, tuple) for each in v]
        links.extend(each for each in types if each.startswith(("link", "url")))
        return tuple(str(value).lower() for key, value in named if key == "type")

    text, at = path.read_text("utf-8-sig", "replace"), 0
    decoder, start = json.JSONDecoder(object_pairs_hook=type_of, strict=False), re.compile(r"[^\s]")
    while found := start.search(text, at):
        at = decoder.raw_decode(text, found.start())[1]
    return bool(links)
