"""Finds the files in folders and in zips, and tells companions and paperwork from the rest."""

import filecmp
import re
import tempfile
from pathlib import Path

from ....core.importers.archives import MAX_NESTED_ZIPS, Archive
from ....core.importers.files import decode_text, first_bytes, unread_kind
from ....core.importers.soils.download import SHAPEFILE_NAME, is_named_by_nrcs, is_soil_download
from ....core.progress import Progress
from ....core.text import message
from .inventory import label_of
from .safe_open import driver_of

# In a folder, a file with another ending is read only if GDAL knows it.
READ_ENDINGS = (
    *(".xml", ".landxml", ".dxf", ".las", ".laz"),
    *(".csv", ".tsv", ".txt", ".xyz", ".pnt", ".pts", ".asc", ".xlsx", ".xls", ".ods"),
    *(".pnezd", ".penzd", ".nez", ".enz"),
)
# These are damaged if GDAL does not know them.
GIS_ENDINGS = (
    *(".shp", ".gpkg", ".geojson", ".gdb", ".fgb", ".tif", ".tiff", ".img", ".dem"),
    *(".kml", ".gml", ".gpx", ".mif", ".dgn"),
)
PAPERWORK = (
    *(".htm", ".html", ".md", ".log", ".ini", ".url", ".qml", ".qmd", ".sld", ".xsl", ".xsd"),
    *(".bak", ".dwl", ".dwl2", ".lock", ".nit", ".dir"),
)
SYSTEM_FILES = ("thumbs.db", ".ds_store", "readme", "license")
# What a file of each ending may have beside it, under the same name.
COMPANIONS = {
    ".shp": "shx|dbf|prj|qpj|cpg|sbn|sbx|qix|fbn|fbx|ain|aih|ixs|mxs",
    **dict.fromkeys((".tif", ".tiff", ".img", ".asc", ".dem"), "tfw|tifw|wld|prj|ige|rrd|rde"),
    ".tab": "dat|map|id|ind|dbf",
    ".mif": "mid",
    ".gml": "xsd|gfs",
    ".csv": "csvt|prj",
    **dict.fromkeys((".las", ".laz"), "prj|lax|lasx"),
    **dict.fromkeys((".gpkg", ".sqlite", ".db"), r"(gpkg|sqlite|db)-(wal|shm|journal)"),
}
SIDECARS = "xml|aux|ovr|msk|vat|qml|qmd"
ADDED_ENDINGS = re.compile(rf"(\.({SIDECARS}|dbf|cpg))+$", re.IGNORECASE)


def files_in(folder: Path) -> tuple[list[Path], list[Path]]:
    """Returns its files but for companions, and the subfolders that were not opened.

    A geodatabase is one thing, though it is a folder.
    """
    archive = Archive(folder, label_of(folder))
    listed = archive.members()
    found: dict[Path, None] = {}
    for file in (folder / member.path for member in listed):
        inside = [each for each in file.parents if folder in each.parents or each == folder]
        whole = next((each for each in inside if each.suffix.lower() == ".gdb"), None)
        found[whole or main_file(file)] = None
    return list(found), archive.unopened


def unpacked(path: Path, depth: int, scratch: Path, progress: Progress) -> Path:
    """Unpacks a zip into a new folder in `scratch`. No name in the zip can lead out of that."""
    if depth >= MAX_NESTED_ZIPS:
        kind = message("a zip inside {count} others", count=depth)
        raise unread_kind(label_of(path), kind, message("unzip it, and choose the folder"))
    folder = Path(tempfile.mkdtemp(dir=scratch))
    for member in Archive(path, label_of(path)).members():
        progress.stop_if_cancelled()
        parts = [
            re.sub(r"[^\w.()~$ -]", "_", part).strip(". ") or "_" for part in member.path.parts
        ]
        (target := folder.joinpath(*parts)).parent.mkdir(parents=True, exist_ok=True)
        # Two names may have become one.
        while target.exists():
            target = target.with_name(f"_{target.name}")
        target.write_bytes(member.read())
    return folder


def is_soil_map(path: Path) -> bool:
    """Tells whether a file belongs to a download from Web Soil Survey."""
    return path.is_file() and is_named_by_nrcs(path) and is_soil_download(path)


def main_file(path: Path) -> Path:
    """Returns the file that a companion belongs to, or else the file itself.

    People select all of a shapefile's parts, or a DEM with its .tfw and .aux.xml.
    """
    if _is_landxml(path):
        return path
    mains = []
    if path.suffix.lower() == ".adf":
        mains += [path.with_name(name) for name in ("hdr.adf", "HDR.ADF", "arc.adf", "lab.adf")]
    if (stem := ADDED_ENDINGS.sub("", path.name)) not in ("", path.name):
        mains.append(path.with_name(stem))
    for ending, companions in COMPANIONS.items():
        if re.fullmatch(rf"\.({companions}|{SIDECARS})", path.suffix.lower()):
            mains += [path.with_suffix(ending), path.with_suffix(ending.upper())]
            mains += [path.with_name(stem + ending)] if stem else []
    return next((main for main in mains if main.is_file()), path)


def is_copy(path: Path, of: Path) -> bool:
    """Tells whether two files are the same, as when a zip lies beside its unpacked folder."""
    in_parts = {".shp": [".dbf"], ".tab": [".dat", ".map"], ".mif": [".mid"]}
    endings = [path.suffix, *in_parts.get(path.suffix.lower(), ())]
    try:
        return path.suffix.lower() != ".adf" and all(
            filecmp.cmp(path.with_suffix(e), of.with_suffix(e), False) for e in endings
        )
    except OSError:
        return False


def is_paperwork(file: Path) -> bool:
    """Tells metadata, read-me files and the rest of a soil survey from what may hold data."""
    ending = file.suffix.lower()
    if is_named_by_nrcs(file):
        return not SHAPEFILE_NAME.fullmatch(file.name.lower())
    if ending == ".xml":
        return not (_is_landxml(file) or driver_of(file))
    is_empty_text = ending == ".txt" and not file.stat().st_size
    return is_empty_text or ending in PAPERWORK or file.name.lower() in SYSTEM_FILES


def is_lock(file: Path) -> bool:
    """Tells whether Excel, Word or LibreOffice left it beside a file that was open."""
    return file.name.startswith(("~$", ".~lock."))


def _is_landxml(file: Path) -> bool:
    """One that cannot be opened may be LandXML, and its reader will say what is wrong."""
    try:
        return file.suffix.lower() == ".xml" and "landxml" in decode_text(first_bytes(file)).lower()
    except OSError:
        return True
