"""Finds the files that are worth opening, in folders and in zips."""

import re
import tempfile
from pathlib import Path

from ...core.formats.archive import Archive
from ...core.formats.soils.download import POLYGONS, is_named_by_nrcs, is_soil_download
from ...core.progress import Progress
from .items import label_of

# In a folder, all else is taken for a companion of one of these, or for paperwork.
ENDINGS = (
    *(
        ".xml",
        ".landxml",
        ".dxf",
        ".dwg",
        ".shp",
        ".gpkg",
        ".geojson",
        ".gdb",
        ".zip",
        ".las",
        ".laz",
    ),
    *(".tif", ".tiff", ".img", ".dem", ".asc", ".csv", ".txt", ".xyz", ".pnt", ".xlsx"),
)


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
        elif file.suffix.lower() in ENDINGS and not _is_companion(file):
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


def _is_companion(file: Path) -> bool:
    """Such as the metadata in dem.tif.xml."""
    return file.suffix.lower() == ".xml" and Path(file.stem).suffix.lower() in (*ENDINGS, ".aux")
