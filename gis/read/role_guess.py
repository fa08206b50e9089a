"""Suggests which of a project's layers plays which role, and remembers what the user chose.

The roles of CAD layers are remembered too, so that a firm's names are mapped once.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsProject,
    QgsRasterLayer,
    QgsSettings,
    QgsVectorLayer,
    QgsWkbTypes,
)

from ...core import about
from ...core.importers.agencies import nlcd
from ...core.importers.cad.layer_roles import CadRole, cad_role_of
from ...core.importers.role_names import PATTERNS, among, guess_by_name, guess_for_features, suits
from ...core.model.columns import ORIGIN, UID
from ...core.model.layers import (
    EXISTING_DEM,
    LAYER_BY_KEY,
    LAYER_TABLES,
    PROPOSED_DEM,
    RASTER_TITLES,
    TIN_TABLES,
    USGS_MAP,
)
from ...core.model.roles import AREA
from ...core.storage.file_names import RESULTS
from .layer_source import DIMENSIONS, file_of, is_same_file

SCOPE = about.PROJECT_SCOPE
ONE_LAYER_ONLY = (PROPOSED_DEM, USGS_MAP, "site")

# One value for all, since a layer's name may hold what a key may not.
CAD_ROLES_SETTING = "erosion_control/cad_roles"

# A larger raster is judged by its name, since even a sample of it may be slow to read.
MAX_SAMPLED_CELLS = 25_000_000
SAMPLES_ACROSS = 24
MIN_NLCD_SHARE = 0.8


def can_serve_as(layer: QgsMapLayer, key: str) -> bool:
    """Tells whether a layer is of a type and a shape that could fill that part of a plan."""
    if isinstance(layer, QgsRasterLayer):
        takes_rasters = key in RASTER_TITLES or LAYER_BY_KEY[key].parameter.takes_rasters
        return layer.providerType() == "gdal" and takes_rasters
    if not isinstance(layer, QgsVectorLayer):
        return False
    dimension = DIMENSIONS.get(layer.geometryType())
    if key in RASTER_TITLES:
        return key in TIN_TABLES and dimension == AREA and QgsWkbTypes.hasZ(layer.wkbType())
    is_mixed = QgsWkbTypes.flatType(layer.wkbType()) == Qgis.WkbType.GeometryCollection
    return is_mixed or suits(key, dimension)


def is_nlcd(layer: QgsRasterLayer) -> bool:
    """Tells NLCD's land cover by a sample of its cells. Call it on the main thread."""
    if not layer.isValid() or layer.providerType() != "gdal" or layer.bandCount() != 1:
        return False
    path = file_of(layer)[0]
    name = f"{layer.name()} {path.name if path else ''}".lower()
    if nlcd.is_other_product(name):
        return False
    if layer.width() * layer.height() > MAX_SAMPLED_CELLS:
        return "nlcd" in name
    block = layer.dataProvider().block(1, layer.extent(), SAMPLES_ACROSS, SAMPLES_ACROSS)
    values = [block.value(i) for i in range(SAMPLES_ACROSS**2) if not block.isNoData(i)]
    mapped = [value for value in values if value not in nlcd.NO_DATA]
    return sum(value in nlcd.CLASSES for value in mapped) > MIN_NLCD_SHARE * len(mapped)


def own_layers(project: QgsProject, plan_path: Path | None) -> list[QgsMapLayer]:
    """Returns the plan's layers and those that the plugin derived, which are no input to it."""

    def is_own(path: Path | None) -> bool:
        is_derived = path is not None and (path.name == RESULTS or "_sheets" in path.stem)
        return is_derived or (plan_path is not None and is_same_file(path, plan_path))

    return [layer for layer in project.mapLayers().values() if is_own(file_of(layer)[0])]


def suggested_layers(project: QgsProject, plan_path: Path | None) -> dict[str, list[QgsMapLayer]]:
    """Returns what the user chose before, and for the other roles a guess from the names."""
    found = {key: layers for key in PATTERNS if (layers := _remembered(project, key))}
    # The layer that the site came from may hold its neighbours too.
    taken = [layer for key, layers in found.items() if key != "site" for layer in layers]
    taken += own_layers(project, plan_path)
    settled = set(found)
    for layer in project.layerTreeRoot().layerOrder():
        key = None if layer in taken or not _is_worth_offering(layer) else _guess(layer)
        # The existing ground may be a survey and a DEM.
        is_second = key == EXISTING_DEM and type(layer) in map(type, found.get(key, ()))
        if key and key not in settled and not is_second:
            found.setdefault(key, []).append(layer)
            settled |= {key} & set(ONE_LAYER_ONLY)
    return found


def remember_layers(project: QgsProject, key: str, layers: list[QgsMapLayer]) -> None:
    """Keeps the user's choice in the project, to be suggested next time."""
    project.writeEntry(SCOPE, f"roles/{key}", [layer.id() for layer in layers])


def remembered_cad_roles() -> dict[str, CadRole | None]:
    """Returns the roles by case-folded layer name. None is for a layer that is to have none."""
    codes = _remembered_codes().items()
    return {layer: role for layer, code in codes if (role := cad_role_of(code)) or not code}


def remember_cad_roles(roles: Mapping[str, CadRole | None]) -> None:
    """Adds roles, by layer name, to those that are remembered."""
    if codes := {layer.casefold(): role.code if role else "" for layer, role in roles.items()}:
        QgsSettings().setValue(CAD_ROLES_SETTING, json.dumps(_remembered_codes() | codes))


def _remembered_codes() -> dict[str, str]:
    """Returns what is stored, which may include a later release's codes. Those are kept for it."""
    with suppress(ValueError, TypeError, AttributeError):
        stored = json.loads(QgsSettings().value(CAD_ROLES_SETTING, "{}"))
        return {layer: str(code) for layer, code in stored.items()}
    return {}


def _remembered(project: QgsProject, key: str) -> list[QgsMapLayer]:
    ids, _ = project.readListEntry(SCOPE, f"roles/{key}")
    return [layer for layer_id in ids if (layer := project.mapLayer(layer_id)) is not None]


def _is_worth_offering(layer: QgsMapLayer) -> bool:
    """An empty layer would state that there are none, and another plan's is of another job."""
    if not layer.isValid():
        return False
    table = file_of(layer)[1]
    if not isinstance(layer, QgsVectorLayer):
        return table not in RASTER_TITLES
    is_of_a_plan = table in LAYER_TABLES and {UID.name, ORIGIN.name} <= {*layer.fields().names()}
    return bool(layer.featureCount()) and not (is_of_a_plan or table in TIN_TABLES.values())


def _guess(layer: QgsMapLayer) -> str | None:
    name = layer.name()
    if isinstance(layer, QgsVectorLayer):
        if "z_unit" in (fields := layer.fields().names()):
            return guess_by_name(name, among(*TIN_TABLES))
        if "cad_layer" in fields and not layer.subsetString():
            return None
        return guess_for_features(name, fields, DIMENSIONS.get(layer.geometryType()))
    if not can_serve_as(layer, USGS_MAP):
        return None
    if is_nlcd(layer):
        return "land_cover"
    is_picture = layer.bandCount() > 2 or "shade" in name.lower()
    return guess_by_name(name, among(USGS_MAP) if is_picture else among(*RASTER_TITLES))
