"""The first step of importing files: lists what they hold, and suggests a role for each item.

It looks into folders and zips, and tells companions and paperwork from the rest.
"""

import filecmp
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from ....core import wording
from ....core.errors import InputError
from ....core.importers.archives import MAX_NESTED_ZIPS, Archive
from ....core.importers.cad.drawing import EntityKind
from ....core.importers.cad.dxf import read_dxf
from ....core.importers.cad.layer_roles import CAD_ROLES, RoleByLayer, role_of_layer
from ....core.importers.files import (
    FileKind,
    UnreadKindError,
    damaged_file,
    decode_text,
    file_kind,
    first_bytes,
    is_text_file,
    refuse_unread_kind,
    unread_kind,
    unreadable_file,
)
from ....core.importers.landxml.parcels_and_pipes import LandXmlLayer, read_plan_layers
from ....core.importers.landxml.surfaces import OTHER_CONTENTS, read_landxml
from ....core.importers.role_names import ground_named, suits
from ....core.importers.soils import download
from ....core.importers.surfaces.find_surfaces import (
    read_surfaces,
    surfaces_of_drawing,
    surfaces_of_landxml,
)
from ....core.importers.surfaces.source_surface import SourceSurface
from ....core.importers.surfaces.survey_points import NoSurveyError
from ....core.model.notes import Notes
from ....core.model.roles import AREA, LINE, POINT
from ....core.progress import Progress
from ....core.terrain.tin import TinSource
from ....core.text import message
from ..point_cloud import open_point_cloud
from .gis_files import gis_items
from .inventory import (
    GROUNDS,
    CloudTile,
    GisLayer,
    GisRaster,
    Inventory,
    InventoryItem,
    UnknownCrs,
    label_of,
)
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
# Excel, Word and LibreOffice leave these beside a file that is open.
LOCK_STARTS = ("~$", ".~lock.")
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
UNSAFE_IN_NAME = re.compile(r"[^\w.()~$ -]")


def scan_files(paths: Iterable[Path], remembered: RoleByLayer, progress: Progress) -> Inventory:
    """Lists what files, folders and zips hold, with a suggested role for each item.

    A file that cannot be used is listed with its problem, and does not stop the others.
    """
    inventory, given = Inventory(), [_main_file(path) for path in paths]
    waiting, seen = [(path, 0) for path in given], set[Path]()
    by_name = defaultdict[str, list[Path]](list)
    while waiting:
        path, depth = waiting.pop(0)
        if path.resolve() in seen or any(_is_copy(path, each) for each in by_name[path.name]):
            continue
        seen.add(path.resolve())
        text = message("Reading '{file}'", file=path.name)
        progress.report(len(seen) / (len(seen) + len(waiting) + 1), text)
        try:
            if path.is_dir() and path.suffix.lower() != ".gdb":
                files, unopened = _files_in(path)
                waiting[:0] = [(file, depth) for file in files]
                inventory.problems |= unopened
            elif path.suffix.lower() in (".zip", ".shz"):
                waiting.insert(0, (_unpacked(path, depth, inventory.scratch, progress), depth + 1))
            elif path.name.startswith(LOCK_STARTS) or (path not in given and _is_paperwork(path)):
                inventory.paperwork.append(path)
            else:
                is_given = path in given
                inventory.items += _items(path, is_given, remembered, inventory, progress.silent())
                by_name[path.name].append(path)
        except InputError as error:
            is_readme = isinstance(error, NoSurveyError) and path.suffix.lower() == ".txt"
            if is_readme and path not in given:
                inventory.paperwork.append(path)
            else:
                inventory.problems[path] = error.message
            if is_readme or isinstance(error, UnreadKindError):
                inventory.strays.add(path)
        except OSError as error:
            inventory.problems[path] = unreadable_file(label_of(path), error).message
    inventory.items = _one_of_each_ground(_one_site(inventory.items))
    return inventory


def _items(
    path: Path, is_given: bool, remembered: RoleByLayer, inventory: Inventory, progress: Progress
) -> list[InventoryItem]:
    label, notes = label_of(path), Notes()
    refuse_unread_kind(path, label)
    is_download = (
        path.is_file() and download.is_named_by_nrcs(path) and download.is_soil_download(path)
    )
    if is_download or download.is_soil_database(path):
        return _in_soil_survey(path, inventory, progress)
    if driver := driver_of(path):
        return gis_items(path, driver, inventory, progress)
    kind = file_kind(path)
    if kind is FileKind.POINT_CLOUD:
        return [_cloud_item(path)]
    _refuse_unknown(path, kind, is_given)
    if kind is FileKind.LANDXML:
        return _in_landxml(path, inventory.notes, progress)
    if kind is FileKind.DRAWING:
        return list(_in_drawing(path, remembered, notes, progress))
    return [_surface(path, found, notes) for found in read_surfaces(path, label, notes, progress)]


def _cloud_item(path: Path) -> InventoryItem:
    """Returns the file as an item, having read only its header."""
    cloud = open_point_cloud(path, label_of(path))
    found = cloud.surface
    return InventoryItem(
        path,
        path.stem,
        wording.counted(cloud.header.count, message("lidar point"), message("lidar points")),
        CloudTile(str(path), found.crs),
        tuple(GROUNDS),
        ground_named(path.stem, otherwise="existing"),
        None if found.crs else UnknownCrs(found.centre),
    )


def _in_soil_survey(path: Path, inventory: Inventory, progress: Progress) -> list[InventoryItem]:
    """Returns the rated soils, and whatever else someone has put into the survey's database."""
    # geopandas is slow to load, and most imports have no soils.
    from ....core.importers.soils.survey import read_soils

    notes = Notes()
    try:
        soils = read_soils(path, label_of(path), notes, progress)
    except InputError as error:
        if not download.is_geodatabase(path):
            raise
        # A whole state's map is too large to rate, but can still be read around the site.
        inventory.notes.warn(error.message)
        return gis_items(path, "OpenFileGDB", inventory, progress)
    count = wording.counted(len(soils.rows), message("soil polygon"), message("soil polygons"))
    items = [InventoryItem(path, "soils", count, soils, ("soils",), "soils", notes=notes)]
    if download.is_soil_database(path) and (
        download.is_geodatabase(path) or download.other_layers(path)
    ):
        items += gis_items(path, driver_of(path), inventory, progress, has_soil_survey=True)
    return items


def _refuse_unknown(path: Path, kind: FileKind, is_given: bool) -> None:
    """A file that was picked by hand may be a survey under any ending, if it is text."""
    label, ending = label_of(path), path.suffix.lower()
    if ending in READ_ENDINGS or not path.exists():
        return
    if ending in GIS_ENDINGS:
        raise damaged_file(label)
    if kind is FileKind.DRAWING or (is_given and kind is not FileKind.LAYER and is_text_file(path)):
        return
    raise UnreadKindError(
        "{file} is of no kind that is read, or lacks the file that it belongs to: if it is "
        "needed, export it as LandXML, DXF, a GeoPackage, a GeoTIFF or CSV.",
        file=label,
    )


def _in_landxml(path: Path, notes: Notes, progress: Progress) -> list[InventoryItem]:
    label, items = label_of(path), []
    file = read_landxml(path, label, progress)
    read = {OTHER_CONTENTS["Parcels"], OTHER_CONTENTS["PipeNetworks"]}
    if read & set(file.other_contents):
        layers = read_plan_layers(path, file, label, notes, progress)
        items = [_plan_layer(path, layer) for layer in layers]
    try:
        items[:0] = [_surface(path, found, Notes()) for found in surfaces_of_landxml(file, label)]
    except InputError:
        if not items:
            raise
    names = {item.name for item in items}
    empty = [
        message("the empty surface '{name}'", name=each.name)
        for each in file.surfaces
        if each.name and each.name not in names
    ]
    if others := [*empty, *(each for each in file.other_contents if each not in read)]:
        notes.warn(
            "{file} also holds {contents}, left out here: export what the plan needs of that "
            "as DXF or as a surface.",
            file=label,
            contents=wording.listed(others),
        )
    return items


def _plan_layer(path: Path, layer: LandXmlLayer) -> InventoryItem:
    dimension = {"Point": POINT, "LineString": LINE}.get(layer.shape, AREA)
    codes = tuple(
        role.code
        for role in CAD_ROLES
        if suits(role.key, dimension) and set(role.details) <= {"status"}
    )
    holds = wording.features(len(layer.rows))
    unplaced = None if layer.file.crs else UnknownCrs(layer.centre, layer.file.metres_per_unit)
    return InventoryItem(path, layer.name, holds, layer, codes, layer.role, unplaced)


def _one_site(items: list[InventoryItem]) -> list[InventoryItem]:
    """A LandXML parcel is the site only if nothing before it, and nothing else, is."""
    sites = [item for item in items if item.suggested == "site"]
    sites.sort(key=lambda item: isinstance(item.content, LandXmlLayer))
    losers = [item for item in sites[1:] if isinstance(item.content, LandXmlLayer)]
    return [replace(item, suggested="") if item in losers else item for item in items]


def _in_drawing(
    path: Path, remembered: RoleByLayer, notes: Notes, progress: Progress
) -> Iterator[InventoryItem]:
    drawing = read_dxf(path, label_of(path), notes, progress)
    surfaces = surfaces_of_drawing(drawing, label_of(path), progress)
    shapeless = (EntityKind.FACE, EntityKind.TEXT)
    counts = Counter(each.layer for each in drawing.entities if each.kind not in shapeless)
    roles = {layer: role_of_layer(layer, remembered) for layer in sorted(counts)}
    for found in surfaces:
        item = _surface(path, found, notes)
        # A boundary or a pipe that was drawn at its elevation is no ground.
        is_ground = not roles.get(found.name) and (
            found.made_from in (TinSource.FACES, TinSource.CONTOURS) or ground_named(found.name)
        )
        yield item if is_ground else replace(item, suggested="")
    codes = tuple(role.code for role in CAD_ROLES)
    unplaced = UnknownCrs(drawing.centre, drawing.metres_per_unit)
    for layer, role in roles.items():
        holds = wording.counted(counts[layer], message("object"), message("objects"))
        suggested = role.code if role else ""
        yield InventoryItem(path, layer, holds, drawing, codes, suggested, unplaced, notes)


def _surface(path: Path, found: SourceSurface, notes: Notes) -> InventoryItem:
    is_survey = found.made_from is TinSource.POINTS
    suggested = ground_named(found.name, path.stem, otherwise="existing" if is_survey else "")
    # A rain gauge's record has a latitude, a longitude and an elevation too.
    if is_survey and not np.ptp(found.vertices[:, :2], axis=0).all():
        suggested = ""
    unplaced = None if found.crs else UnknownCrs(found.centre, found.metres_per_unit)
    return InventoryItem(
        path, found.name, found.size, found, tuple(GROUNDS), suggested, unplaced, notes
    )


def _one_of_each_ground(items: list[InventoryItem]) -> list[InventoryItem]:
    """Contours yield to any rival. Of others none is suggested, unless they make one ground.

    The tiles of a DEM do, and so does one survey of the existing ground with them. Point
    clouds are such tiles, but yield to a DEM.
    """
    for code in GROUNDS:
        rivals = [item for item in items if item.suggested == code]
        best = [item for item in rivals if not _is_contours(item)] or rivals
        if any(type(item.content) is GisRaster for item in best):
            best = [item for item in best if not isinstance(item.content, CloudTile)]
        surveys = [item for item in best if not isinstance(item.content, GisRaster)]
        if best[1:] and len(surveys) > (code == "existing"):
            best = []
        losers = set(rivals) - set(best)
        items = [replace(item, suggested="") if item in losers else item for item in items]
    return items


def _is_contours(item: InventoryItem) -> bool:
    if isinstance(item.content, SourceSurface):
        return item.content.made_from is TinSource.CONTOURS
    return isinstance(item.content, GisLayer) and item.content.parts[0].dimension == LINE


def _files_in(folder: Path) -> tuple[list[Path], dict[Path, str]]:
    """Returns its files but for companions, and the problem with each subfolder not opened.

    A geodatabase is one thing, though it is a folder.
    """
    archive = Archive(folder, label_of(folder))
    listed = archive.members()
    found: dict[Path, None] = {}
    for file in (folder / member.path for member in listed):
        inside = [each for each in file.parents if folder in each.parents or each == folder]
        whole = next((each for each in inside if each.suffix.lower() == ".gdb"), None)
        found[whole or _main_file(file)] = None
    return list(found), {each: _unopened(each) for each in archive.unopened}


def _unopened(folder: Path) -> str:
    return message(
        "The folder '{name}' is a link or cannot be opened, and was left out: add it by itself.",
        name=folder.name,
    )


def _unpacked(path: Path, depth: int, scratch: Path, progress: Progress) -> Path:
    """Unpacks a zip into a new folder in `scratch`. No name in the zip can lead out of that."""
    if depth >= MAX_NESTED_ZIPS:
        kind = message("a zip inside {count} others", count=depth)
        raise unread_kind(label_of(path), kind, message("unzip it, and choose the folder"))
    folder = Path(tempfile.mkdtemp(dir=scratch))
    for member in Archive(path, label_of(path)).members():
        progress.stop_if_cancelled()
        parts = (UNSAFE_IN_NAME.sub("_", part).strip(". ") or "_" for part in member.path.parts)
        (target := folder.joinpath(*parts)).parent.mkdir(parents=True, exist_ok=True)
        # Two names may have become one.
        while target.exists():
            target = target.with_name(f"_{target.name}")
        target.write_bytes(member.read())
    return folder


def _main_file(path: Path) -> Path:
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


def _is_copy(path: Path, of: Path) -> bool:
    """Tells whether two files are the same, as when a zip lies beside its _unpacked folder."""
    in_parts = {".shp": [".dbf"], ".tab": [".dat", ".map"], ".mif": [".mid"]}
    endings = [path.suffix, *in_parts.get(path.suffix.lower(), ())]
    try:
        return path.suffix.lower() != ".adf" and all(
            filecmp.cmp(path.with_suffix(e), of.with_suffix(e), False) for e in endings
        )
    except OSError:
        return False


def _is_paperwork(file: Path) -> bool:
    """Tells metadata, read-me files and the rest of a soil survey from what may hold data."""
    ending = file.suffix.lower()
    if download.is_named_by_nrcs(file):
        return not download.SHAPEFILE_NAME.fullmatch(file.name.lower())
    if ending == ".xml":
        return not (_is_landxml(file) or driver_of(file))
    is_empty_text = ending == ".txt" and not file.stat().st_size
    return is_empty_text or ending in PAPERWORK or file.name.lower() in SYSTEM_FILES


def _is_landxml(file: Path) -> bool:
    """One that cannot be opened may be LandXML, and its reader will say what is wrong."""
    try:
        return file.suffix.lower() == ".xml" and "landxml" in decode_text(first_bytes(file)).lower()
    except OSError:
        return True
