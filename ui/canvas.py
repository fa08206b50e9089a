"""What the panel does on the map: zooming, and starting ordinary QGIS editing."""

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsGeometry,
    QgsReferencedRectangle,
    QgsVectorLayer,
)
from qgis.gui import QgisInterface
from shapely import Geometry

from ..core.model.controls import CONTROL_TYPES
from ..core.model.details import CONTROL_TYPE
from ..core.model.frame import Frame
from ..core.model.grid import Bounds
from ..core.model.roles import Role
from ..core.model.topics import TOPICS
from ..gis.plan_styles import preset
from ..gis.project_layers import layers_of
from ..gis.role_guess import TOPIC_BY_KEY
from ..processing.text import tr
from .common import Level, tell
from .session import Session

AROUND_A_FINDING_FT = 80


def zoom_to_site(session: Session) -> None:
    site, project = _layer(session, "site"), session.project
    if site is not None and site.featureCount():
        # A new project starts in degrees, which would stretch the site.
        is_alone = len(layers_of(project, session.path)) == project.count()
        if not project.crs().isValid() or (is_alone and project.crs().isGeographic()):
            project.setCrs(site.crs())
        extent = site.extent()
        extent.scale(1.35)
        _zoom(session.iface, QgsReferencedRectangle(extent, site.crs()))


def zoom_to(iface: QgisInterface, place: Geometry, frame: Frame, *, flash: bool = True) -> None:
    crs = QgsCoordinateReferenceSystem.fromWkt(frame.crs_wkt)
    around = frame.to_crs(Bounds.of(place).grown(AROUND_A_FINDING_FT).box())
    _zoom(iface, QgsReferencedRectangle(QgsGeometry.fromWkt(around.wkt).boundingBox(), crs))
    if flash:
        iface.mapCanvas().flashGeometries([QgsGeometry.fromWkt(frame.to_crs(place).wkt)], crs)


def start_drawing(session: Session, target: str) -> None:
    """`target` is a topic's key or a type of control."""
    control = CONTROL_TYPES.get(target)
    topic = TOPICS[Role.CONTROLS] if control else TOPIC_BY_KEY[target]
    layer = _editable(session, topic.table((control or topic).dimensions[0]))
    if layer is None:
        return
    if topic.role is Role.CONTROLS:
        preset(layer, CONTROL_TYPE, target)
    session.iface.actionAddFeature().trigger()
    session.iface.mapCanvas().setFocus()
    session.iface.mainWindow().activateWindow()
    session.iface.statusBarIface().showMessage(
        tr("Click on the map to draw, and right-click to finish."), 10_000
    )


def start_reshaping(session: Session, key: str) -> None:
    if _editable(session, key) is not None:
        session.iface.actionVertexToolActiveLayer().trigger()
        session.iface.mapCanvas().setFocus()


def show_tables(session: Session, key: str) -> None:
    """Of each of the topic's layers that holds something."""
    topic = TOPIC_BY_KEY[key]
    tables = [topic.table(dimension) for dimension in topic.dimensions]
    filled = [name for name in tables if (layer := _layer(session, name)) and layer.featureCount()]
    for table in filled or tables[:1]:
        if (layer := (_layer if session.is_read_only else _editable)(session, table)) is not None:
            session.iface.showAttributeTable(layer)


def _zoom(iface: QgisInterface, extent: QgsReferencedRectangle) -> None:
    iface.mapCanvas().setReferencedExtent(extent)
    iface.mapCanvas().refresh()


def _layer(session: Session, table: str) -> QgsVectorLayer | None:
    if session.overview and table in session.overview.tables:
        if table not in layers_of(session.project, session.path):
            session.show_layers()
        return layers_of(session.project, session.path).get(table)
    return None


def _editable(session: Session, table: str) -> QgsVectorLayer | None:
    layer = _layer(session, table)
    if layer is None or not (layer.isEditable() or layer.startEditing()):
        text = tr("That layer cannot be edited: make the plan writable, and open it again.")
        tell(session.bar, text, Level.Critical)
        return None
    if node := session.project.layerTreeRoot().findLayer(layer):
        node.setItemVisibilityCheckedParentRecursive(True)
    session.iface.setActiveLayer(layer)
    return layer
