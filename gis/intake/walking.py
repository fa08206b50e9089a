"""Finds the files that are worth opening, in folders and in zips."""

import filecmp
import re
import tempfile
from pathlib import Path

from ...core.formats.archive import Archive
from ...core.formats.soils.download import POLYGONS, is_named_by_nrcs, is_soil_download
from ...core.formats.text_file import encoding_of
from ...core.progress import Progress
from .items import label_of

# In a folder, all else is taken for a companion of one of these, or for paperwork.
ENDINGS = (
    *(".xml", ".landxml", ".dxf", ".dwg", ".zip", ".las", ".laz"),
    *(".shp", ".gpkg", ".geojson", ".gdb", ".fgb", ".tif", ".tiff", ".img", ".dem", ".asc"),
    *(".csv", ".txt", ".xyz", ".pnt", ".pts", ".xlsx", ".xls", ".ods"),
)
COMPANIONS = re.compile(
    r"(\.(shx|dbf|prj|cpg|sbn|sbx|qix|qmd|qml|tfw|ige|rrd|ovr|aux|vat|xml))+$", re.IGNORECASE
)
MAIN_ENDINGS = ("", ".shp", ".tif", ".tiff", ".img", ".asc")
START_BYTES = 4096


def files_in(folder: Path) -> list[Path]:
    """A geodatabase and a soil survey are each one thing, though they are folders."""
    listed = Archive(folder, label_of(folder)).members(lambda member: True)
    found: dict[Path, None] = {}
    for file in (folder / member.path for member in listed):
        inside = [each for each in file.parents if folder in each.parents or each == folder]
        if whole := next((each for each in inside if each.suffix.lower() == ".gdb"), None):
            found[whole] = None
        elif is_named_by_nrcs(file):
            if POLYGONS.fullmatch(file.name.lower()):
                found[file] = None
        elif file.suffix.lower() in ENDINGS and not _is_paperwork(file):
            found[file] = None
    return list(found)


def unpacked(path: Path, scratch: Path, progress: Progress) -> Path:
    """Into a new folder in `scratch`. No name in the zip can lead out of that."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    for member in Archive(path, label_of(path)).members(lambda member: True):
        progress.stop_if_cancelled()
        parts = [re.sub(r"[^\w.() -]", "_", part).strip(". ") or "_" for part in member.path.parts]
        (target := folder.joinpath(*parts)).parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(member.read())
    return folder


def is_soil_map(path: Path) -> bool:
    return path.is_file() and is_named_by_nrcs(path) and is_soil_download(path)


def main_file(path: Path) -> Path:
    """People select all of a shapefile's parts, or a DEM with its .tfw and .aux.xml."""
    stem = COMPANIONS.sub("", path.name)
    if stem in ("", path.name) or _is_landxml(path):
        return path
    mains = (path.with_name(stem + case) for each in MAIN_ENDINGS for case in (each, each.upper()))
    return next((main for main in mains if main.is_file()), path)


def is_copy(path: Path, of: Path) -> bool:
    """As when a zip lies beside the folder that it was unpacked to."""
    endings = [".shp", ".dbf"] if path.suffix == ".shp" else [path.suffix]
    try:
        return all(filecmp.cmp(path.with_suffix(e), of.with_suffix(e), False) for e in endings)
    except OSError:
        return False


def _is_paperwork(file: Path) -> bool:
    """Such as the metadata that comes with a county's download."""
    if file.suffix.lower() == ".xml":
        return not _is_landxml(file)
    return file.suffix.lower() == ".txt" and not file.stat().st_size


def _is_landxml(file: Path) -> bool:
    """One that cannot be opened may be, and its reader will say what is wrong."""
    if file.suffix.lower() != ".xml":
        return False
    try:
        with file.open("rb") as opened:
            start = opened.read(START_BYTES)
    except OSError:
        return True
    return "landxml" in start.decode(encoding_of(start), "replace").lower()
