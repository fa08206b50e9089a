"""Finds what an import does not take, and which may still be a feature that the rules protect."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from ....core.importers.cad.drawing import CadDrawing
from ....core.importers.cad.layer_roles import cad_role_of, suggest_cad_role
from ....core.importers.features import GUARDED_ROLES
from ....core.importers.files import decode_text, first_bytes
from ....core.importers.role_names import guess_layer, is_about_a_thing
from ....core.model.layers import LAYER_BY_KEY
from ....core.model.roles import AREA, LINE, WATER_ROLES, Role
from .find_files import GIS_ENDINGS
from .gis_files import holds_nothing
from .inventory import GisLayer, Inventory, InventoryItem, LayerPart
from .kml import is_subject

# These hold features, though none is read. A report, a picture or a style holds none.
HOLDERS = (".dwg", ".dgn", ".7z", ".rar", ".tar", ".gz", ".tgz", ".mdb", ".accdb", ".vrt", ".dbf")


OF_FEATURES = (*GIS_ENDINGS, ".kmz", ".tab", ".json", ".sqlite", ".dxf", ".zip", ".shz", "")


RASTERS = (".tif", ".tiff", ".img", ".dem")


TABLES = (".csv", ".tsv", ".txt")


COORDINATES = re.compile(r"(?i)\b(lat(itude)?|northing|wkt)\b|\d\.\d{5}|\d{6}\.\d+\W+\d{6}")


def unread_by_role(inventory: Inventory, used: Mapping[InventoryItem, str]) -> dict[Role, str]:
    """Returns the name of a file for each role that has something in it that cannot be read."""
    found = [
        (guess_layer(file.stem), file)
        for file in inventory.problems
        if _may_hold_features(file, inventory)
    ]
    found += inventory.unread_layers
    found += [(code, item.file) for item, code in used.items() if item.has_shapeless]
    drawings = {item.file: item.content for item in used if isinstance(item.content, CadDrawing)}
    for file, drawing in drawings.items():
        codes = {
            item.name: used.get(item, "") for item in inventory.items if item.content is drawing
        }
        for layer in drawing.unread_layers:
            cad_role = cad_role_of(codes[layer]) if layer in codes else suggest_cad_role(layer)
            found.append((cad_role.key if cad_role else None, file))
    roles = {
        LAYER_BY_KEY[key].role: file.name for key, file in found if key and key in LAYER_BY_KEY
    }
    return {role: name for role, name in roles.items() if role in GUARDED_ROLES}


def unsorted_placemarks(
    inventory: Inventory, decided: Collection[InventoryItem]
) -> Iterator[tuple[InventoryItem, LayerPart, Role]]:
    """Yields the placemarks that have no role, with each role that they may have.

    A line or an area whose name tells nothing may be water, since most waters go by a proper name.
    """
    for item in inventory.items:
        is_kml = item.file.suffix.lower() in (".kml", ".kmz")
        if not (is_kml and isinstance(item.content, GisLayer)) or item in decided or item.suggested:
            continue
        if is_about_a_thing(item.name) or is_about_a_thing(item.file.stem):
            continue
        key = guess_layer(item.name)
        for part in item.content.parts:
            unnamed = {AREA: WATER_ROLES, LINE: (Role.HYDROGRAPHY,)}.get(part.dimension, ())
            for role in [LAYER_BY_KEY[key].role] if key else unnamed:
                yield item, part, role


def _may_hold_features(file: Path, inventory: Inventory) -> bool:
    ending = file.suffix.lower()
    if ending in TABLES:
        with suppress(OSError):
            return bool(COORDINATES.search(decode_text(first_bytes(file))))
    if ending in HOLDERS:
        # A drawing often comes with its own export, or is named for the job's street.
        return is_subject(file.stem) and all(i.file.stem != file.stem for i in inventory.items)
    is_empty = inventory.problems[file] == holds_nothing(file)
    return ending in OF_FEATURES and ending not in RASTERS and not is_empty
