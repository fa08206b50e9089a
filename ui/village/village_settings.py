"""The village's standing choices. QGIS keeps the office's, and the project keeps the layers."""

from dataclasses import fields
from pathlib import Path
from typing import TypeVar

from qgis.core import QgsMapLayer, QgsProject, QgsVectorLayer

from ...core.about import PROJECT_SCOPE
from ...core.errors import InputError
from ...core.model.dates import BusinessCalendar, parse_closed_days
from ...core.model.layers import EXISTING_DEM, LAYERS
from ...core.model.roles import SURROUNDINGS, Role
from ...core.model.settings import ElevationUnit, ReviewOptions, Settings, Tolerances
from ...core.text import message
from ...gis.read.layer_inputs import (
    VILLAGE_DEM,
    LayerInputs,
    VillageInputs,
    raster_input,
    tin_input,
    vector_input,
)
from ...workflows.village_folder import VillageFolder
from .. import preferences

ROLES = (*SURROUNDINGS, Role.PARCELS, Role.INLETS, Role.CULVERTS, Role.SOILS)
LAYER_KEYS = (*(LAYERS[role].key for role in ROLES), EXISTING_DEM)
COPY_FORMATS = {".docx": message("Word (.docx)"), ".odt": message("OpenDocument (.odt)")}
Numbers = TypeVar("Numbers", Settings, Tolerances)


def setting(key: str) -> str:
    """Returns one of the office's choices, which is blank until it is made."""
    return preferences.preference(f"office/{key}")


def store_setting(key: str, value: object) -> None:
    """Keeps one of the office's choices, as text."""
    preferences.store_preference(f"office/{key}", value)


def folder() -> VillageFolder:
    """Returns the folder of the village's reviews, and raises if none has been chosen."""
    if not setting("folder"):
        raise InputError(
            "The village has no folder for its reviews: choose one on the settings page."
        )
    return VillageFolder(Path(setting("folder")))


def copy_extension() -> str:
    """Returns the format of the copy to edit that goes beside each letter and notice."""
    chosen = setting("copy_extension")
    return chosen if chosen in COPY_FORMATS else ".docx"


def calendar() -> BusinessCalendar:
    """Returns the days on which the office is open, and raises if its closures cannot be read."""
    return parse_closed_days(setting("closed"), message("The list of closures"))


def numbers(kind: type[Numbers]) -> Numbers:
    """Returns the detection settings or the tolerances, as the village has set them."""
    stored = {field.name: setting(field.name) for field in fields(kind)}
    return kind(**{name: float(text) for name, text in stored.items() if text})


def chosen_layers(project: QgsProject, key: str) -> list[QgsMapLayer]:
    """Returns the village's own layers of one kind, as far as the project still has them."""
    ids, _ = project.readListEntry(PROJECT_SCOPE, f"village/{key}")
    return [layer for layer_id in ids if (layer := project.mapLayer(layer_id)) is not None]


def choose_layers(project: QgsProject, key: str, ids: list[str]) -> None:
    """Keeps in the project which of its layers are the village's own of one kind."""
    project.writeEntry(PROJECT_SCOPE, f"village/{key}", ids)


def village_inputs(project: QgsProject) -> VillageInputs:
    """Takes hold of the village's layers and choices for an overlay.

    A selection is ignored, since one left by chance would hide the rest of a layer.
    """
    vectors = tuple(
        vector_input(role, layer if layer.isValid() else None)
        for role in ROLES
        for layer in chosen_layers(project, LAYERS[role].key)
    )
    unit = list(ElevationUnit)[int(setting("z_unit") or 0)]
    surfaces = (
        (tin_input if isinstance(layer, QgsVectorLayer) else raster_input)(
            VILLAGE_DEM, layer, unit, "Z_UNIT"
        )
        for layer in chosen_layers(project, EXISTING_DEM)
    )
    layers = LayerInputs(
        vectors,
        existing=next(surfaces, None),
        proposed=None,
        transform_context=project.transformContext(),
        asked=frozenset(ROLES),
        settings=numbers(Settings),
        rules_path=preferences.rules_path(),
    )
    options = ReviewOptions(numbers(Tolerances), on_village_ground=setting("on_ground") == "True")
    return VillageInputs(layers, options)
