"""Starts ordinary QGIS editing on the open plan's layers, and zooms to its site."""

from qgis.core import QgsVectorLayer

from ...core.model.columns import CONTROL_TYPE, GRADED_AREAS, GRADING_KIND, SEQUENCE
from ...core.model.control_types import CONTROL_TYPES
from ...core.model.layers import LAYER_BY_KEY, LAYERS, PROPOSED_DEM
from ...core.model.roles import AREA, LINE, Role
from ...gis.project import layers_of
from ...gis.styles.plan import set_default_choice, set_next_in_sequence
from ...gis.translation import tr
from ..messages import Level, show_message
from .session import PlanSession

# As a multiple of the site's extent.
AROUND_THE_SITE = 1.35
HINT_MS = 10_000


def zoom_to_site(session: PlanSession) -> None:
    """Shows the whole site, and gives its CRS to a project that has nothing else."""
    # QGIS zooms out to a project's first layers: let it do so now, and not after this.
    session.iface.layerTreeCanvasBridge().setCanvasLayers()
    site, project = _layer(session, "site"), session.project
    if site is not None and site.featureCount():
        # A new project starts in degrees, which would stretch the site.
        is_alone = len(layers_of(project, session.plan.path)) == project.count()
        if not project.crs().isValid() or (is_alone and project.crs().isGeographic()):
            project.setCrs(site.crs())
        extent = site.extent()
        extent.scale(AROUND_THE_SITE)
        session.zoom_to_extent(extent, site.crs())


def start_drawing(session: PlanSession, key: str) -> None:
    """Turns on the Add Feature tool for a layer or a type of control, by its key."""
    control = CONTROL_TYPES.get(key)
    spec = LAYERS[Role.CONTROLS] if control else LAYER_BY_KEY[key]
    layer = _start_editing(session, spec.table((control or spec).dimensions[0]))
    if layer is None:
        return
    if spec.role is Role.CONTROLS:
        set_default_choice(layer, CONTROL_TYPE, key)
    _add_features(session)


def start_grading(session: PlanSession, kind: str) -> None:
    """Turns on the Add Feature tool for a pad, a pond, a swale, a berm or a drive."""
    spec = LAYERS[Role.GRADING]
    layer = _start_editing(session, spec.table(AREA if kind in GRADED_AREAS else LINE))
    if layer is None:
        return
    tables = (_layer(session, spec.table(dimension)) for dimension in spec.dimensions)
    rows = (row for table in tables if table is not None for row in table.getFeatures())
    set_next_in_sequence(layer, max((row[SEQUENCE.name] or 0 for row in rows), default=0))
    set_default_choice(layer, GRADING_KIND, kind)
    if session.plan.overview.counts.get(PROPOSED_DEM):
        text = tr(
            "The plan's proposed grade counts instead of these features: remove it to use them."
        )
        show_message(session.bar, text, Level.Warning)
    _add_features(session)


def _add_features(session: PlanSession) -> None:
    session.iface.actionAddFeature().trigger()
    session.iface.mapCanvas().setFocus()
    session.iface.mainWindow().activateWindow()
    session.iface.statusBarIface().showMessage(
        tr("Click on the map to draw, and right-click to finish."), HINT_MS
    )


def start_reshaping(session: PlanSession, table: str) -> None:
    """Turns on the Vertex tool for one of the plan's tables."""
    if _start_editing(session, table) is not None:
        session.iface.actionVertexToolActiveLayer().trigger()
        session.iface.mapCanvas().setFocus()


def show_tables(session: PlanSession, key: str) -> None:
    """Opens the attribute table of each of a layer's shapes that has features, ready to edit."""
    spec = LAYER_BY_KEY[key]
    tables = [spec.table(dimension) for dimension in spec.dimensions]
    filled = [name for name in tables if (layer := _layer(session, name)) and layer.featureCount()]
    find = _layer if session.plan.is_read_only else _start_editing
    for table in filled or tables[:1]:
        if (layer := find(session, table)) is not None:
            session.iface.showAttributeTable(layer)


def _layer(session: PlanSession, table: str) -> QgsVectorLayer | None:
    """Returns a table's layer, which is added again if the user has removed it."""
    if table not in session.plan.overview.tables:
        return None
    if table not in layers_of(session.project, session.plan.path):
        session.show_layers()
    return layers_of(session.project, session.plan.path).get(table)


def _start_editing(session: PlanSession, table: str) -> QgsVectorLayer | None:
    layer = _layer(session, table)
    if layer is None or not (layer.isEditable() or layer.startEditing()):
        text = tr("That layer cannot be edited: make the plan writable, and open it again.")
        show_message(session.bar, text, Level.Critical)
        return None
    if node := session.project.layerTreeRoot().findLayer(layer):
        node.setItemVisibilityCheckedParentRecursive(True)
    session.iface.setActiveLayer(layer)
    return layer
