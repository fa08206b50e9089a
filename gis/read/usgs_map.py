"""Renders the USGS 7.5-minute map that a plan keeps for its location exhibit."""

from dataclasses import dataclass
from datetime import date
from urllib.parse import quote

import numpy as np
from numpy.typing import NDArray
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsMapRendererParallelJob,
    QgsMapSettings,
    QgsRasterLayer,
    QgsRectangle,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEventLoop, QSize, QTimer
from qgis.PyQt.QtGui import QColor, QImage

from ...core.documents.sheets.site_maps import usgs_bounds
from ...core.errors import InputError
from ...core.model.grid import Bounds
from ...core.model.paperwork import Knowledge, Provenance
from ...core.model.plan import Plan
from ...core.progress import Progress
from ...core.storage.plan_file.surfaces import MapImage
from ...core.text import message
from .layer_inputs import UsgsMapInput

TILES = "https://basemap.nationalmap.gov/arcgis/rest/services/USGSTopo/MapServer/tile/{z}/{y}/{x}"
# The service's last level that holds a map.
FINEST_ZOOM = 16
SIDE_PX = 2400


@dataclass(frozen=True)
class UsgsMap:
    """The picture of the map, and the source and date that the sheet cites for it."""

    picture: MapImage
    provenance: Provenance


def load_usgs_map(
    choice: UsgsMapInput, plan: Plan, context: QgsCoordinateTransformContext, progress: Progress
) -> UsgsMap:
    """Renders the square around the site from the user's file, or else from the USGS's tiles."""
    if choice.file is None:
        uri = f"type=xyz&url={quote(TILES, safe=':/')}&zmin=0&zmax={FINEST_ZOOM}"
        layer = QgsRasterLayer(uri, "USGS Topo", "wms")
        source = "USGS The National Map, USGS Topo tile service"
        provenance = Provenance(Knowledge.GIVEN, source, date.today().isoformat())
        blank = message(
            "The USGS tile service ({USGS_TILES}) did not send the whole map: check the "
            "connection, or give a map file as {USGS_MAP}."
        )
    else:
        choice.file.require_crs()
        # A style beside a stranger's file could name a URL.
        options = QgsRasterLayer.LayerOptions(loadDefaultStyle=False)
        layer = QgsRasterLayer(choice.file.gdal_source, choice.file.name, "gdal", options)
        layer.setCrs(choice.file.crs)
        provenance = choice.file.provenance
        blank = message(
            "{layer} shows nothing at the site: choose the quadrangle that holds it, or correct "
            "its CRS.",
            layer=choice.file.label,
        )
    bounds = Bounds.of(plan.crs.to_crs(usgs_bounds(plan).box()))
    try:
        rgba = _rendered(layer, bounds, plan.crs.crs_wkt, context, progress)
    finally:
        # QGIS leaks a failed run's traceback, and a raster layer in one crashes it at exit.
        sip.delete(layer)
    # A quadrangle may end near the site, but the service has every tile.
    needed = rgba[SIDE_PX // 2, SIDE_PX // 2, 3:] if choice.file else rgba[10:-10, 10:-10, 3]
    if not needed.all():
        raise InputError(blank)
    # Premultiplied, so adding what is missing of the alpha lays it on white.
    rgb = rgba[..., :3] + (255 - rgba[..., 3:])
    return UsgsMap(MapImage(rgb, bounds, plan.crs.crs_wkt), provenance)


def _rendered(
    layer: QgsRasterLayer,
    bounds: Bounds,
    crs_wkt: str,
    context: QgsCoordinateTransformContext,
    progress: Progress,
) -> NDArray[np.uint8]:
    settings = QgsMapSettings()
    settings.setLayers([layer])
    settings.setTransformContext(context)
    settings.setDestinationCrs(QgsCoordinateReferenceSystem.fromWkt(crs_wkt))
    settings.setOutputSize(QSize(SIDE_PX, SIDE_PX))
    settings.setExtent(QgsRectangle(*bounds))
    settings.setBackgroundColor(QColor(0, 0, 0, 0))
    job, loop, timer = QgsMapRendererParallelJob(settings), QEventLoop(), QTimer()
    # In an event loop, since QGIS's own ways of waiting hold Python's lock, and freeze the window.
    timer.timeout.connect(lambda: job.cancelWithoutBlocking() if progress.is_cancelled() else None)
    timer.start(100)
    job.finished.connect(loop.quit)
    job.start()
    if job.isActive():
        loop.exec()
    timer.stop()
    progress.stop_if_cancelled()
    image = job.renderedImage().convertToFormat(QImage.Format.Format_RGBA8888_Premultiplied)
    pixels = np.frombuffer(image.constBits().asstring(image.sizeInBytes()), np.uint8)
    return pixels.reshape(SIDE_PX, SIDE_PX, 4)
