"""Draws a plan's raster ground as contours, so that controls can be placed by it."""

from pathlib import Path

from qgis.core import Qgis, QgsRasterContourRenderer, QgsRasterDataProvider, QgsRasterLayer

from ..core.formats.plan_file import access
from ..core.formats.plan_file.raster_tables import height_unit
from ..core.model.topics import EXISTING_DEM
from ..core.units import FEET_PER_METRE
from .symbols import line

INTERVAL_FT, INDEX_FT = 2, 10
EXISTING_INK, PROPOSED_INK = "#b9ad98", "#7b8794"


def draw_as_contours(layer: QgsRasterLayer, path: Path, key: str) -> None:
    with access.reading(path) as plan:
        feet_per_unit = FEET_PER_METRE if height_unit(plan, key) == "m" else 1
    ground, ink = layer.dataProvider(), EXISTING_INK if key == EXISTING_DEM else PROPOSED_INK
    # Otherwise a contour follows the edges of the cells.
    ground.setZoomedInResamplingMethod(QgsRasterDataProvider.ResamplingMethod.Bilinear)
    layer.setResamplingStage(Qgis.RasterResamplingStage.Provider)
    contours = QgsRasterContourRenderer(ground)
    contours.setContourInterval(INTERVAL_FT / feet_per_unit)
    contours.setContourIndexInterval(INDEX_FT / feet_per_unit)
    contours.setContourSymbol(line(ink, 0.15))
    contours.setContourIndexSymbol(line(ink, 0.35))
    layer.setRenderer(contours)
