"""Zooms the map to a finding, a site or an extent."""

from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry, QgsReferencedRectangle
from qgis.gui import QgisInterface
from shapely import Geometry

from ..core.model.grid import Bounds
from ..core.model.working_crs import WorkingCrs

AROUND_A_FINDING_FT = 80


def zoom_to(
    iface: QgisInterface, place: Geometry, working_crs: WorkingCrs, *, flash: bool = True
) -> None:
    """Shows a shape that is in a plan's coordinates, with some ground around it."""

    def on_the_map(shape: Geometry) -> QgsGeometry:
        return QgsGeometry.fromWkt(working_crs.to_crs(shape).wkt)

    crs = QgsCoordinateReferenceSystem.fromWkt(working_crs.crs_wkt)
    around = on_the_map(Bounds.of(place).grown(AROUND_A_FINDING_FT).box())
    zoom_to_extent(iface, QgsReferencedRectangle(around.boundingBox(), crs))
    if flash:
        iface.mapCanvas().flashGeometries([on_the_map(place)], crs)


def zoom_to_extent(iface: QgisInterface, extent: QgsReferencedRectangle) -> None:
    """Shows an extent in any CRS, and redraws the map."""
    iface.mapCanvas().setReferencedExtent(extent)
    iface.mapCanvas().refresh()
