"""Asks which of the project's layers play which roles, and copies them into the plan."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from qgis.core import QgsMapLayer, QgsRasterLayer, QgsVectorLayer
from qgis.gui import QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ...core.errors import InputError
from ...core.model.layers import (
    EXISTING_DEM,
    LAYER_BY_KEY,
    LAYER_TITLES,
    PROPOSED_DEM,
    USGS_MAP,
    with_other_layers,
)
from ...core.model.notes import Notes
from ...core.model.settings import ElevationUnit
from ...gis.read.layer_inputs import (
    LayerInputs,
    RasterInput,
    SurfaceInput,
    UsgsMapInput,
    VectorInput,
    combined_surface,
    raster_input,
    selected_only,
    tin_input,
    vector_input,
)
from ...gis.read.role_guess import (
    ONE_LAYER_ONLY,
    can_serve_as,
    own_layers,
    remember_layers,
    suggested_layers,
)
from ...gis.translation import tr
from ...workflows.plans import UpdatePlanRequest, update_plan
from ..messages import panel_text, show_nothing_copied, showing_errors
from ..widgets import add_options, icon
from .session import PlanDialog, PlanSession

# As the panel lists them. A layer that is not named here comes last.
LAYER_ORDER = with_other_layers(
    *("site", EXISTING_DEM, PROPOSED_DEM, "grading"),
    *("disturbance", "stockpiles", "controls", "utilities"),
    *("hydrography", "wetlands", "ditches", "roads", "corridors", "floodplains", "culverts"),
    *("storm_pipes", "inlets", "structures", "existing_utilities", "parcels", "land_cover"),
    *("woodland", "trees", "soils", "slopes", "armored", USGS_MAP),
)
RASTER_ENDINGS = (".tif", ".tiff", ".vrt", ".img", ".asc", ".adf", ".dem", ".pdf", ".jp2")
ONE_ROLE_HEIGHT_PX = 260
PickedLayers = Mapping[str, list[QgsMapLayer]]


class PickLayersDialog(PlanDialog):
    """Offers a row for each of the `keys`, with the likely layers picked. It calls `then` after."""

    FORM = "pick_layers"

    def __init__(
        self,
        session: PlanSession,
        keys: Sequence[str],
        parent: QWidget,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(session, parent)
        self._then = then
        self.roles = {key: RoleRow(key, session) for key in keys}
        self._lay_out_roles()
        for units, key in ((self.existing_unit, EXISTING_DEM), (self.proposed_unit, PROPOSED_DEM)):
            add_options(units, "Z_UNIT")
            self.show_field(units.objectName(), key in keys)
        self.usgs_tiles.setVisible(USGS_MAP in keys)
        self.progress.hide()
        session.runner.progressed.connect(self.progress.setValue)
        session.runner.busy_changed.connect(self._show_busy)
        self.selected_only.setVisible(any(key in LAYER_BY_KEY for key in keys))
        self.selected_only.setChecked(list(keys) == ["site"])
        if site := self.roles.get("site"):
            site.tick.toggled.connect(self._count_site)
            site.pickers[0].layerChanged.connect(self._count_site)
            self.selected_only.toggled.connect(self._count_site)
        self._count_site()
        self.add_file.clicked.connect(self._add_file)
        if len(keys) == 1:
            self.resize(self.width(), ONE_ROLE_HEIGHT_PX)

    def accept(self) -> None:
        picked = {key: row.layers for key, row in self.roles.items() if row.tick.isChecked()}
        with showing_errors(self.messages):
            if blank := [key for key, layers in picked.items() if not layers]:
                raise InputError(
                    "{what}: choose a layer, or untick it.", what=LAYER_TITLES[blank[0]]
                )
            inputs = self._layer_inputs(picked)
            if not (picked or inputs.usgs):
                super().accept()
                return
            self.messages.clearWidgets()
            request = UpdatePlanRequest(self.session.plan_input(), inputs)
            self.session.runner.start(
                tr("Copying into the plan"),
                partial(update_plan, request),
                partial(self._finish, request.plan.path, picked),
                partial(show_nothing_copied, self.messages),
            )

    def reject(self) -> None:
        """While it copies, this only stops the copying."""
        if self.progress.isVisible() and self.session.is_open:
            self.session.runner.cancel()
        else:
            super().reject()

    def _lay_out_roles(self) -> None:
        plan, top = self.session.plan, Qt.AlignmentFlag.AlignTop
        found = suggested_layers(self.session.project, plan.path)
        for index, (key, row) in enumerate(self.roles.items()):
            for layer in found.get(key, [None]):
                row.add_picker(layer)
            row.tick.setChecked(key in found and (len(self.roles) == 1 or plan.lacks(key)))
            self.rows.addWidget(row.tick, index, 0, top)
            self.rows.addLayout(row.box, index, 1)
            if key not in ONE_LAYER_ONLY:
                more = QToolButton(icon=icon("symbologyAdd"), toolTip=tr("Add another layer"))
                more.setAccessibleName(more.toolTip())
                more.clicked.connect(lambda checked, row=row: row.add_picker())
                self.rows.addWidget(more, index, 2, top)
        self.rows.setColumnStretch(1, 1)

    def _layer_inputs(self, picked: PickedLayers) -> LayerInputs:
        def surface(key: str, units: QComboBox, unit_parameter: str) -> SurfaceInput | None:
            unit = list(ElevationUnit)[units.currentIndex()]
            layers: list[SurfaceInput] = [
                (tin_input if isinstance(layer, QgsVectorLayer) else raster_input)(
                    key.upper(), layer, unit, unit_parameter
                )
                for layer in picked.get(key, ())
            ]
            return combined_surface(layers, LAYER_TITLES[key]) if layers else None

        def rasters(key: str) -> tuple[RasterInput, ...]:
            layers = (each for each in picked.get(key, ()) if isinstance(each, QgsRasterLayer))
            return tuple(
                raster_input(key.upper(), each, ElevationUnit.DETECT, "") for each in layers
            )

        def vector(key: str, layer: QgsVectorLayer) -> VectorInput:
            given = vector_input(LAYER_BY_KEY[key].role, layer)
            return selected_only(given, layer) if self.selected_only.isChecked() else given

        usgs = next(iter(rasters(USGS_MAP)), None)
        return LayerInputs(
            vectors=tuple(
                vector(key, layer)
                for key, layers in picked.items()
                if key in LAYER_BY_KEY
                for layer in layers
                if isinstance(layer, QgsVectorLayer)
            ),
            cover_rasters=rasters("land_cover"),
            existing=surface(EXISTING_DEM, self.existing_unit, "Z_UNIT"),
            proposed=surface(PROPOSED_DEM, self.proposed_unit, "PROPOSED_Z_UNIT"),
            transform_context=self.session.project.transformContext(),
            asked=frozenset(),
            usgs=UsgsMapInput(usgs) if usgs or self.usgs_tiles.isChecked() else None,
        )

    def _finish(self, path: Path, picked: PickedLayers, notes: Notes) -> None:
        if path != self.session.plan.path:
            return
        self.session.show_written_layers(path, notes)
        for key, layers in picked.items():
            remember_layers(self.session.project, key, layers)
        super().accept()
        self._then()

    def _show_busy(self, is_busy: bool) -> None:
        self.progress.setVisible(is_busy)
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not is_busy)

    def _count_site(self) -> None:
        site = self.roles.get("site")
        layer = next(iter(site.layers), None) if site and site.tick.isChecked() else None
        self.site_count.setText(site_count_warning(layer, self.selected_only.isChecked()))
        self.site_count.setVisible(bool(self.site_count.text()))

    def _add_file(self) -> None:
        """Adds a file to the project, and picks it for the role that it seems to be for."""
        session, iface = self.session, self.session.iface
        name, _ = QFileDialog.getOpenFileName(self, tr("Add a File"), str(session.plan.path.parent))
        if not name:
            return
        if Path(name).suffix.lower() in RASTER_ENDINGS:
            added = iface.addRasterLayer(name, Path(name).stem)
        else:
            added = iface.addVectorLayer(name, "", "ogr")
        found = suggested_layers(session.project, session.plan.path)
        for key, row in self.roles.items():
            row.offer_layers()
            is_meant = len(self.roles) == 1 or (added in found.get(key, ()) and not row.layers)
            if added is not None and is_meant and can_serve_as(added, key):
                row.pickers[-1].setLayer(added)
                row.tick.setChecked(True)


class RoleRow:
    """A tick for one role, and a picker for each layer that plays it."""

    def __init__(self, key: str, session: PlanSession) -> None:
        self._key, self._session = key, session
        self.tick = QCheckBox(panel_text(LAYER_TITLES[key]))
        self.box = QVBoxLayout()
        self.pickers: list[QgsMapLayerComboBox] = []

    @property
    def layers(self) -> list[QgsMapLayer]:
        """The layers that are picked, each once."""
        chosen = (picker.currentLayer() for picker in self.pickers)
        return list(dict.fromkeys(layer for layer in chosen if layer is not None))

    def add_picker(self, layer: QgsMapLayer | None = None) -> None:
        """Adds a picker below the others. Picking a layer in it ticks the role."""
        picker = QgsMapLayerComboBox()
        picker.setAccessibleName(self.tick.text())
        picker.setAllowEmptyLayer(True)
        self.pickers.append(picker)
        self.offer_layers()
        picker.setLayer(layer)
        picker.activated.connect(lambda: self.tick.setChecked(bool(self.layers)))
        self.box.addWidget(picker)

    def offer_layers(self) -> None:
        """Lists the project's layers that can play the role, apart from the plugin's own."""
        project = self._session.project
        unfit = [each for each in project.mapLayers().values() if not can_serve_as(each, self._key)]
        for picker in self.pickers:
            chosen = picker.currentLayer()
            picker.setExceptedLayerList([*unfit, *own_layers(project, self._session.plan.path)])
            picker.setLayer(chosen)


def site_count_warning(layer: QgsVectorLayer | None, is_selected_only: bool) -> str:
    """Returns a warning where a layer of parcels would all become the site, and else a blank."""
    selected = layer.selectedFeatureCount() if layer is not None and is_selected_only else 0
    count = 0 if layer is None else selected or layer.featureCount()
    return tr("These {count} features will together be the site.", count=count) if count > 1 else ""
