"""Suggests which of a project's layers plays which role, and remembers what the user chose."""

import re
from pathlib import Path

from qgis.core import Qgis, QgsMapLayer, QgsProject, QgsRasterLayer, QgsVectorLayer

from ..core.formats.review_names import RESULTS
from ..core.model.dimensions import AREA, LINE, POINT
from ..core.model.topics import (
    EXISTING_DEM,
    ORIGIN,
    PROPOSED_DEM,
    RASTER_TITLES,
    TABLES,
    TOPICS,
    UID,
    USGS_MAP,
)
from .job import file_of, is_same_file

SCOPE = "erosion_control"
DIMENSIONS = {
    Qgis.GeometryType.Polygon: AREA,
    Qgis.GeometryType.Line: LINE,
    Qgis.GeometryType.Point: POINT,
}
# The first role whose pattern fits a layer's name takes it, so the more particular come first.
PATTERNS = {
    USGS_MAP: r"quad|drg|us ?topo|24000|24k|7 5 min",
    PROPOSED_DEM: r"propos|finish|\bfg\b|design|grad(ed|ing)|final",
    EXISTING_DEM: r"exist|\beg\b|dem|dtm|lidar|elev|ground|surface|terrain",
    "disturbance": r"disturb|\blod\b|(grading|clearing|construction) limit|^limits$",
    "stockpiles": r"stock ?pile|\bpiles?\b",
    "controls": r"\bbmps?\b|silt|erosion|\besc\b|controls|tracking|ditch check|inlet protect",
    "wetlands": r"wetland|\b[nw]wi\b|marsh",
    "floodplains": r"flood|\bfld\b|fema|nfhl",
    "corridors": r"corridor|\b[ps]ec\b",
    "culverts": r"culvert",
    "inlets": r"inlet|catch ?basin",
    "existing_utilities": r"\bex(ist\w*)? .*(utilit|water|sewer|gas|electric)|\bmains?\b",
    "utilities": r"utilit|lateral",
    "ditches": r"ditch|swale",
    "hydrography": r"hydro|stream|river|creek|lake|pond|\bnhd|flowline|bank|^water(\b|bod|way)",
    "roads": r"road|street|highway|cent(er|re) ?line",
    "structures": r"building|structure|footprint|pav(ing|ement)|impervious",
    "woodland": r"wood|forest|canopy",
    "trees": r"\btrees?\b",
    "land_cover": r"cover|land ?use|vegetation",
    "armored": r"\bwalls?\b|riprap|armor",
    "site": r"\bsite\b|boundary|property|\blot\b|^parcel$",
    "parcels": r"parcel|adjacent|cadast",
}
TOPIC_BY_KEY = {topic.key: topic for topic in TOPICS.values()}
ONE_LAYER_ONLY = (*RASTER_TITLES, "site")


def can_play(layer: QgsMapLayer, key: str) -> bool:
    if key in RASTER_TITLES:
        return isinstance(layer, QgsRasterLayer) and layer.providerType() == "gdal"
    if not isinstance(layer, QgsVectorLayer):
        return False
    dimensions, dimension = TOPIC_BY_KEY[key].dimensions, DIMENSIONS.get(layer.geometryType())
    # A closed line stands for an area.
    return dimension in dimensions or (dimension == LINE and dimensions == (AREA,))


def own_layers(project: QgsProject, plan_path: Path | None) -> list[QgsMapLayer]:
    """The plan's, and those that the plugin has derived. They are no input to it."""

    def is_own(path: Path | None) -> bool:
        is_derived = path is not None and (path.name == RESULTS or "_sheets" in path.stem)
        return is_derived or (plan_path is not None and is_same_file(path, plan_path))

    return [layer for layer in project.mapLayers().values() if is_own(file_of(layer)[0])]


def suggestions(project: QgsProject, plan_path: Path | None) -> dict[str, list[QgsMapLayer]]:
    """What the user chose before, and for the other roles a guess from the layers' names."""
    found = {key: layers for key in PATTERNS if (layers := _remembered(project, key))}
    # The layer that the site came from may hold its neighbours too.
    taken = [layer for key, layers in found.items() if key != "site" for layer in layers]
    taken += own_layers(project, plan_path)
    settled = set(found)
    for layer in project.layerTreeRoot().layerOrder():
        key = None if layer in taken or not _is_worth_offering(layer) else _guess(layer)
        if key and key not in settled:
            found.setdefault(key, []).append(layer)
            settled |= {key} & set(ONE_LAYER_ONLY)
    return found


def remember(project: QgsProject, key: str, layers: list[QgsMapLayer]) -> None:
    project.writeEntry(SCOPE, f"roles/{key}", [layer.id() for layer in layers])


def _remembered(project: QgsProject, key: str) -> list[QgsMapLayer]:
    ids, _ = project.readListEntry(SCOPE, f"roles/{key}")
    return [layer for layer_id in ids if (layer := project.mapLayer(layer_id)) is not None]


def _is_worth_offering(layer: QgsMapLayer) -> bool:
    """An empty layer would state that there are none, and another plan's is of another job."""
    if not isinstance(layer, QgsVectorLayer):
        return bool(layer.isValid()) and file_of(layer)[1] not in RASTER_TITLES
    is_of_a_plan = file_of(layer)[1] in TABLES and {UID.name, ORIGIN.name} <= {
        *layer.fields().names()
    }
    return bool(layer.isValid() and layer.featureCount()) and not is_of_a_plan


def _guess(layer: QgsMapLayer) -> str | None:
    name = " ".join(re.findall("[a-z0-9]+", layer.name().lower()))
    is_picture = isinstance(layer, QgsRasterLayer) and (layer.bandCount() > 2 or "shade" in name)
    for key, pattern in PATTERNS.items():
        is_heights = key in (EXISTING_DEM, PROPOSED_DEM)
        if re.search(pattern, name) and can_play(layer, key) and not (is_heights and is_picture):
            return key
    return None
