"""Lists what some files hold, and suggests a role for each thing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...core import wording
from ...core.errors import InputError
from ...core.formats.cad.drawing import EntityKind, read_drawing
from ...core.formats.cad.layer_names import meaning_for
from ...core.formats.cad.meanings import MEANINGS, Meaning
from ...core.formats.soils.download import read_soils
from ...core.formats.soils.package import is_geodatabase, is_soil_package, other_layers
from ...core.formats.surfaces.cad_surfaces import surfaces_of
from ...core.formats.surfaces.finding import FileKind, kind_of, surfaces_in, surfaces_of_landxml
from ...core.formats.surfaces.found import FoundSurface
from ...core.formats.surfaces.landxml import OTHER_CONTENTS, read_landxml
from ...core.formats.surfaces.landxml_plan import LandXmlLayer, read_plan_layers
from ...core.formats.surfaces.other_tables import NoSurveyError
from ...core.formats.text_file import unreadable
from ...core.formats.unread_kinds import UnreadKindError, refuse_unread_kind
from ...core.model.dimensions import AREA, LINE, POINT
from ...core.model.notes import Notes
from ...core.model.tin import MadeFrom
from ...core.progress import Progress
from ...core.text import say
from ..role_guess import suits
from .gis_files import gis_items
from .ground_names import ground_named
from .items import GROUNDS, CloudTile, GisLayer, GisRaster, Inventory, Item, Unplaced, label_of
from .opening import driver_of
from .point_clouds import cloud_item
from .walking import (
    ENDINGS,
    GIS_ENDINGS,
    files_in,
    is_copy,
    is_lock,
    is_paperwork,
    is_soil_map,
    is_text,
    main_file,
    unpacked,
)

CadRoles = Mapping[str, Meaning | None]


def look_into(paths: Iterable[Path], remembered: CadRoles, progress: Progress) -> Inventory:
    """A file that cannot be used is listed with its problem, and does not stop the others."""
    inventory, given = Inventory(), [main_file(path) for path in paths]
    waiting, seen = [(path, 0) for path in given], set[Path]()
    by_name = defaultdict[str, list[Path]](list)
    while waiting:
        path, depth = waiting.pop(0)
        if path.resolve() in seen or any(is_copy(path, each) for each in by_name[path.name]):
            continue
        seen.add(path.resolve())
        text = say("Reading '{file}'", file=path.name)
        progress.reach(len(seen) / (len(seen) + len(waiting) + 1), text)
        try:
            if path.is_dir() and path.suffix.lower() != ".gdb":
                files, unopened = files_in(path)
                waiting[:0] = [(file, depth) for file in files]
                inventory.problems |= {each: _unopened(each) for each in unopened}
            elif path.suffix.lower() in (".zip", ".shz"):
                waiting.insert(0, (unpacked(path, depth, inventory.scratch, progress), depth + 1))
            elif is_lock(path) or (path not in given and is_paperwork(path)):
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
            inventory.problems[path] = unreadable(label_of(path), error).message
    inventory.items = _one_of_each_ground(_one_site(inventory.items))
    return inventory


def _unopened(folder: Path) -> str:
    return say(
        "The folder '{name}' is a link or cannot be opened, and was left out: add it by itself.",
        name=folder.name,
    )


def _items(
    path: Path, is_given: bool, remembered: CadRoles, inventory: Inventory, progress: Progress
) -> list[Item]:
    label, notes = label_of(path), Notes()
    refuse_unread_kind(path, label)
    if (is_package := is_soil_package(path)) or is_soil_map(path):
        try:
            soils = read_soils(path, label, notes, progress)
        except InputError as error:
            if not is_geodatabase(path):
                raise
            # A whole state's map is too large to rate, but can still be read around the site.
            inventory.notes.warn(error.message)
            return gis_items(path, "OpenFileGDB", inventory, progress)
        count = wording.counted(len(soils.rows), say("soil polygon"), say("soil polygons"))
        items = [Item(path, "soils", count, soils, ("soils",), "soils", notes=notes)]
        if is_package and (is_geodatabase(path) or other_layers(path)):
            items += gis_items(path, driver_of(path), inventory, progress, has_soil_survey=True)
        return items
    if driver := driver_of(path):
        return gis_items(path, driver, inventory, progress)
    if kind_of(path) is FileKind.POINT_CLOUD:
        return [cloud_item(path)]
    _refuse_unknown(path, is_given)
    if kind_of(path) is FileKind.LANDXML:
        return _in_landxml(path, inventory.notes, progress)
    if kind_of(path) is FileKind.DRAWING:
        return list(_in_drawing(path, remembered, notes, progress))
    return [_surface(path, found, notes) for found in surfaces_in(path, label, notes, progress)]


def _refuse_unknown(path: Path, is_given: bool) -> None:
    """A file that was picked by hand may be a survey under any ending, if it is text."""
    label, ending = label_of(path), path.suffix.lower()
    if ending in ENDINGS or not path.exists():
        return
    if ending in GIS_ENDINGS:
        raise InputError(
            say("{file} is damaged or incomplete: get or export the file again.", file=label)
        )
    kind = kind_of(path)
    if kind is FileKind.DRAWING or (is_given and kind is not FileKind.LAYER and is_text(path)):
        return
    raise UnreadKindError(
        say(
            "{file} is of no kind that is read, or lacks the file that it belongs to: if it is "
            "needed, export it as LandXML, DXF, a GeoPackage, a GeoTIFF or CSV.",
            file=label,
        )
    )


def _in_landxml(path: Path, notes: Notes, progress: Progress) -> list[Item]:
    label, items = label_of(path), []
    file = read_landxml(path, label, progress)
    read = {OTHER_CONTENTS["Parcels"], OTHER_CONTENTS["PipeNetworks"]}
    if read & set(file.other_contents):
        items = [
            _plan_layer(path, each) for each in read_plan_layers(path, file, label, notes, progress)
        ]
    try:
        items[:0] = [_surface(path, found, Notes()) for found in surfaces_of_landxml(file, label)]
    except InputError:
        if not items:
            raise
    names = {item.name for item in items}
    empty = [
        say("the empty surface '{name}'", name=n)
        for n in file.surface_names
        if n and n not in names
    ]
    if others := [*empty, *(each for each in file.other_contents if each not in read)]:
        notes.warn(
            say(
                "{file} also holds {contents}, left out here: export what the plan needs of that "
                "as DXF or as a surface.",
                file=label,
                contents=wording.listed(others),
            )
        )
    return items


def _plan_layer(path: Path, layer: LandXmlLayer) -> Item:
    dimension = {"Point": POINT, "LineString": LINE}.get(layer.shape, AREA)
    codes = tuple(
        meaning.code
        for meaning in MEANINGS
        if suits(meaning.key, dimension) and set(meaning.details) <= {"status"}
    )
    holds = wording.counted(len(layer.rows), say("feature"), say("features"))
    unplaced = None if layer.crs else Unplaced(layer.centre, layer.metres_per_unit)
    return Item(path, layer.name, holds, layer, codes, layer.role, unplaced)


def _one_site(items: list[Item]) -> list[Item]:
    """A LandXML parcel is the site only if nothing before it, and nothing else, is."""
    sites = [item for item in items if item.suggested == "site"]
    sites.sort(key=lambda item: isinstance(item.content, LandXmlLayer))
    losers = [item for item in sites[1:] if isinstance(item.content, LandXmlLayer)]
    return [replace(item, suggested="") if item in losers else item for item in items]


def _in_drawing(
    path: Path, remembered: CadRoles, notes: Notes, progress: Progress
) -> Iterator[Item]:
    drawing = read_drawing(path, label_of(path), notes, progress)
    surfaces = surfaces_of(drawing, label_of(path), progress)
    shapeless = (EntityKind.FACE, EntityKind.TEXT)
    counts = Counter(each.layer for each in drawing.entities if each.kind not in shapeless)
    meanings = {layer: meaning_for(layer, remembered) for layer in sorted(counts)}
    for found in surfaces:
        item = _surface(path, found, notes)
        # A boundary or a pipe that was drawn at its height is no ground.
        is_ground = not meanings.get(found.name) and (
            found.made_from in (MadeFrom.FACES, MadeFrom.CONTOURS) or ground_named(found.name)
        )
        yield item if is_ground else replace(item, suggested="")
    codes = tuple(meaning.code for meaning in MEANINGS)
    unplaced = Unplaced(drawing.centre, drawing.metres_per_unit)
    for layer, meaning in meanings.items():
        holds = wording.counted(counts[layer], say("object"), say("objects"))
        yield Item(
            path, layer, holds, drawing, codes, meaning.code if meaning else "", unplaced, notes
        )


def _surface(path: Path, found: FoundSurface, notes: Notes) -> Item:
    is_survey = found.made_from is MadeFrom.POINTS
    suggested = ground_named(found.name, path.stem, otherwise="existing" if is_survey else "")
    # A rain gauge's record has a latitude, a longitude and an elevation too.
    if is_survey and not np.ptp(found.vertices[:, :2], axis=0).all():
        suggested = ""
    unplaced = None if found.crs else Unplaced(found.centre, found.metres_per_unit)
    return Item(path, found.name, found.size, found, tuple(GROUNDS), suggested, unplaced, notes)


def _one_of_each_ground(items: list[Item]) -> list[Item]:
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


def _is_contours(item: Item) -> bool:
    if isinstance(item.content, FoundSurface):
        return item.content.made_from is MadeFrom.CONTOURS
    return isinstance(item.content, GisLayer) and item.content.dimension == LINE
