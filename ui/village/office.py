"""The village's standing choices. QGIS keeps the office's, and the project keeps the layers."""

import re
from dataclasses import fields
from pathlib import Path
from typing import Any

from qgis.core import QgsMapLayer, QgsProject, QgsSettings, QgsVectorLayer

from ...core.errors import InputError
from ...core.model.dates import BusinessCalendar, parse_closed_days
from ...core.model.layers import EXISTING_DEM, LAYERS
from ...core.model.roles import SURROUNDINGS, Role
from ...core.model.settings import ElevationUnit, Settings
from ...core.model.village import ReviewOptions, Tolerances
from ...core.text import message
from ...gis.read.layer_inputs import (
    VILLAGE_DEM,
    LayerInputs,
    VillageInputs,
    raster_input,
    tin_input,
    vector_input,
)
from ...gis.read.role_guess import SCOPE
from ..preferences import GROUP, Preferences

ROLES = (*SURROUNDINGS, Role.PARCELS, Role.INLETS, Role.CULVERTS, Role.SOILS)
LAYER_KEYS = (*(LAYERS[role].key for role in ROLES), EXISTING_DEM)
REGISTER_NAME, REVIEW_NAME = "register.gpkg", "review.gpkg"
LONGEST_NAME = 80
COPY_FORMATS = {".docx": message("Word (.docx)"), ".odt": message("OpenDocument (.odt)")}


def setting(key: str) -> str:
    return str(QgsSettings().value(f"{GROUP}/office/{key}", "", type=str))


def store_setting(key: str, value: object) -> None:
    QgsSettings().setValue(f"{GROUP}/office/{key}", str(value))


def copy_extension() -> str:
    """Returns the format of the copy to edit that goes beside each letter and notice."""
    chosen = setting("copy_extension")
    return chosen if chosen in COPY_FORMATS else ".docx"


def reviews_folder() -> Path:
    """Never the submittal's own, where a review file could have come with it."""
    if not setting("folder"):
        raise InputError(
            message("The village has no folder for its reviews: choose one on the settings page.")
        )
    return Path(setting("folder"))


def register() -> Path:
    return reviews_folder() / REGISTER_NAME


def folder_name(text: str) -> str:
    """The applicant chose the project's name, so it must not lead anywhere."""
    return " ".join(re.sub(r"[^\w()&,'#-]+", " ", text).split())[:LONGEST_NAME].strip()


def calendar() -> BusinessCalendar:
    return parse_closed_days(setting("closed"), message("The list of closures"))


def chosen_layers(project: QgsProject, key: str) -> list[QgsMapLayer]:
    ids, _ = project.readListEntry(SCOPE, f"village/{key}")
    return [layer for layer_id in ids if (layer := project.mapLayer(layer_id)) is not None]


def choose_layers(project: QgsProject, key: str, ids: list[str]) -> None:
    project.writeEntry(SCOPE, f"village/{key}", ids)


def numbers(kind: type) -> Any:
    """`Settings` or `Tolerances`, as the village has set them."""
    return kind(
        **{each.name: float(setting(each.name)) for each in fields(kind) if setting(each.name)}
    )


def village_job(project: QgsProject) -> VillageInputs:
    """A selection is ignored, since one left by chance would hide the rest of a layer."""
    vectors = tuple(
        vector_input(role, layer if layer.isValid() else None)
        for role in ROLES
        for layer in chosen_layers(project, LAYERS[role].key)
    )
    unit = list(ElevationUnit)[int(setting("z_unit") or 0)]
    dems = (
        (tin_input if isinstance(layer, QgsVectorLayer) else raster_input)(
            VILLAGE_DEM, layer, unit, message("the unit of the heights")
        )
        for layer in chosen_layers(project, EXISTING_DEM)
    )
    job = LayerInputs(
        vectors,
        next(dems, None),
        None,
        project.transformContext(),
        frozenset(ROLES),
        settings=numbers(Settings),
        rules_path=Preferences.load().rules_path,
    )
    scrutiny = ReviewOptions(numbers(Tolerances), on_village_ground=setting("on_ground") == "True")
    return VillageInputs(job, scrutiny)
