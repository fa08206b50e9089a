"""Finds what an import does not take, and which may still be a feature that the rules protect."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from ...core.formats.cad.drawing import Drawing
from ...core.formats.cad.layer_names import meaning_of, suggest
from ...core.formats.left_out import GUARDED_ROLES
from ...core.model.dimensions import AREA, LINE
from ...core.model.roles import WATER_ROLES, Role
from ...core.text import say
from ..role_guess import TOPIC_BY_KEY, among, guess_by_name, is_about_a_thing
from .items import GisLayer, Inventory, Item, Part, label_of
from .placemarks import is_subject
from .walking import GIS_ENDINGS

# These hold features, though none is read. A report, a picture or a style holds none.
HOLDERS = (".dwg", ".dgn", ".7z", ".rar", ".tar", ".gz", ".tgz", ".mdb", ".accdb", ".vrt", ".dbf")
OF_FEATURES = (*GIS_ENDINGS, ".kmz", ".tab", ".json", ".sqlite", ".dxf", ".zip", ".shz", "")
RASTERS = (".tif", ".tiff", ".img", ".dem")
TABLES = (".csv", ".tsv", ".txt")
COORDINATES = re.compile(rb"(?i)\b(lat(itude)?|northing|wkt)\b|\d\.\d{5}|\d{6}\.\d+\W+\d{6}")


def unread_by_role(inventory: Inventory, used: Mapping[Item, str]) -> dict[Role, str]:
    """Returns the name of a file for each role that has something in it that cannot be read."""
    found = [
        (guess_by_name(file.stem, among(*TOPIC_BY_KEY)), file)
        for file in inventory.problems
        if _may_hold_features(file, inventory)
    ]
    found += inventory.unread_layers
    found += [(code, item.file) for item, code in used.items() if item.has_undrawn]
    drawings = {item.file: item.content for item in used if isinstance(item.content, Drawing)}
    for file, drawing in drawings.items():
        codes = {
            item.name: used.get(item, "") for item in inventory.items if item.content is drawing
        }
        for layer in drawing.unread_layers:
            meaning = meaning_of(codes[layer]) if layer in codes else suggest(layer)
            found.append((meaning.key if meaning else None, file))
    roles = {
        TOPIC_BY_KEY[key].role: file.name for key, file in found if key and key in TOPIC_BY_KEY
    }
    return {role: name for role, name in roles.items() if role in GUARDED_ROLES}


def _may_hold_features(file: Path, inventory: Inventory) -> bool:
    ending = file.suffix.lower()
    if ending in TABLES:
        with suppress(OSError), file.open("rb") as table:
            return bool(COORDINATES.search(table.read(4096).replace(b"\0", b"")))
    if ending in HOLDERS:
        # A drawing often comes with its own export, or is named for the job's street.
        return is_subject(file.stem) and all(i.file.stem != file.stem for i in inventory.items)
    empty = say("{file} holds no shapes or heights: leave it out.", file=label_of(file))
    return ending in OF_FEATURES and ending not in RASTERS and inventory.problems[file] != empty


def unsorted_placemarks(
    inventory: Inventory, decided: Collection[Item]
) -> Iterator[tuple[Item, Part, Role]]:
    """Yields the placemarks that have no role, with each role that they may have.

    A line or an area whose name tells nothing may be water, since most waters go by a proper name.
    """
    for item in inventory.items:
        is_kml = item.file.suffix.lower() in (".kml", ".kmz")
        if not is_kml or type(item.content) is not GisLayer or item in decided or item.suggested:
            continue
        if is_about_a_thing(item.name) or is_about_a_thing(item.file.stem):
            continue
        key = guess_by_name(item.name, among(*TOPIC_BY_KEY))
        for part in item.content.parts:
            unnamed = {AREA: WATER_ROLES, LINE: (Role.HYDROGRAPHY,)}.get(part.dimension, ())
            for role in [TOPIC_BY_KEY[key].role] if key else unnamed:
                yield item, part, role
