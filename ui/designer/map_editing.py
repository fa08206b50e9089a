"""Starts ordinary QGIS editing on the open plan's layers, and zooms to its site."""

from qgis.core import QgsReferencedRectangle, QgsVectorLayer

from ...core.model.control_types import CONTROL_TYPES
from ...core.model.layer_columns import CONTROL_TYPE
from ...core.model.layers import LAYER_BY_KEY, LAYERS
from ...core.model.roles import Role
from ...gis.project import layers_of
from ...gis.styles.plan import set_default_choice
from ...gis.translation import tr
from ..canvas import zoom_to_extent
from ..messages import Level, show_message
from .session import PlanSession


def zoom_to_site(session: PlanSession) -> None:
    site, project = _layer(session, "site"), session.project
    if site is not None and site.featureCount():
        # A new project starts in degrees, which would stretch the site.
        is_alone = len(layers_of(project, session.path)) == project.count()
        if not project.crs().isValid() or (is_alone and project.crs().isGeographic()):
            project.setCrs(site.crs())
        extent = site.extent()
        extent.scale(1.35)
        zoom_to_extent(session.iface, QgsReferencedRectangle(extent, site.crs()))


def start_drawing(session: PlanSession, target: str) -> None:
    """`target` is a topic's key or a type of control."""
    control = CONTROL_TYPES.get(target)
    topic = LAYERS[Role.CONTROLS] if control else LAYER_BY_KEY[target]
    layer = _editable(session, topic.table((control or topic).dimensions[0]))
    if layer is None:
        return
    if topic.role is Role.CONTROLS:
        set_default_choice(layer, CONTROL_TYPE, target)
    session.iface.actionAddFeature().trigger()
    session.iface.mapCanvas().setFocus()
    session.iface.mainWindow().activateWindow()
    session.iface.statusBarIface().showMessage(
        tr("Click on the map to draw, and right-click to finish."), 10_000
    )


def start_reshaping(session: PlanSession, key: str) -> None:
    if _editable(session, key) is not None:
        session.iface.actionVertexToolActiveLayer().trigger()
        session.iface.mapCanvas().setFocus()


def show_tables(session: PlanSession, key: str) -> None:
    """Of each of the topic's layers that holds something."""
    topic = LAYER_BY_KEY[key]
    tables = [topic.table(dimension) for dimension in topic.dimensions]
    filled = [name for name in tables if (layer := _layer(session, name)) and layer.featureCount()]
    for table in filled or tables[:1]:
        if (layer := (_layer if session.is_read_only else _editable)(session, table)) is not None:
            session.iface.showAttributeTable(layer)


def _layer(session: PlanSession, table: str) -> QgsVectorLayer | None:
    if session.overview and table in session.overview.tables:
        if table not in layers_of(session.project, session.path):
            session.show_layers()
        return layers_of(session.project, session.path).get(table)
    return None


def _editable(session: PlanSession, table: str) -> QgsVectorLayer | None:
    layer = _layer(session, table)
    if layer is None or not (layer.isEditable() or layer.startEditing()):
        text = tr("That layer cannot be edited: make the plan writable, and open it again.")
        show_message(session.bar, text, Level.Critical)
        return None
    if node := session.project.layerTreeRoot().findLayer(layer):
        node.setItemVisibilityCheckedParentRecursive(True)
    session.iface.setActiveLayer(layer)
    return layer
