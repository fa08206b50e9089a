"""What the panel does on the map: zooming, and starting ordinary QGIS editing."""

from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry, QgsReferencedRectangle
from qgis.gui import QgisInterface
from shapely import Geometry

from ..core.model.grid import Bounds
from ..core.model.working_crs import WorkingCrs

AROUND_A_FINDING_FT = 80


def zoom_to(
    iface: QgisInterface, place: Geometry, frame: WorkingCrs, *, flash: bool = True
) -> None:
    crs = QgsCoordinateReferenceSystem.fromWkt(frame.crs_wkt)
    around = frame.to_crs(Bounds.of(place).grown(AROUND_A_FINDING_FT).box())
    zoom_to_extent(
        iface, QgsReferencedRectangle(QgsGeometry.fromWkt(around.wkt).boundingBox(), crs)
    )
    if flash:
        iface.mapCanvas().flashGeometries([QgsGeometry.fromWkt(frame.to_crs(place).wkt)], crs)


def zoom_to_extent(iface: QgisInterface, extent: QgsReferencedRectangle) -> None:
    iface.mapCanvas().setReferencedExtent(extent)
    iface.mapCanvas().refresh()
