"""Asks which of the project's layers play which roles, and copies them into the plan."""

from collections.abc import Callable, Sequence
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
from ...core.model.paperwork import Knowledge
from ...core.model.settings import ElevationUnit
from ...core.text import joined, message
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
from ...gis.translation import shown, tr
from ..messages import Level, show_message, showing_errors
from ..widgets import icon
from .session import PlanDialog, PlanSession

LAYER_ORDER = with_other_layers(
    *("site", EXISTING_DEM, PROPOSED_DEM, "disturbance", "stockpiles", "controls", "utilities"),
    *("hydrography", "wetlands", "ditches", "roads", "corridors", "floodplains", "culverts"),
    *("inlets", "structures", "existing_utilities", "parcels", "land_cover", "woodland", "trees"),
    *("soils", "slopes", "armored", USGS_MAP),
)
RASTER_ENDINGS = (".tif", ".tiff", ".vrt", ".img", ".asc", ".adf", ".dem", ".pdf", ".jp2")


def is_wanted(session: PlanSession, key: str) -> bool:
    """Whether copying a layer in would replace nothing."""
    is_empty = not (session.overview and session.overview.counts.get(key))
    return is_empty and session.paperwork.provenance(key).knowledge is Knowledge.UNKNOWN


def site_count(layer: QgsVectorLayer | None, is_selected_only: bool) -> str:
    """A warning, where a layer of parcels would all become the site."""
    selected = layer.selectedFeatureCount() if layer is not None and is_selected_only else 0
    count = 0 if layer is None else selected or layer.featureCount()
    return tr("These {count} features will together be the site.", count=count) if count > 1 else ""


class RoleRow:
    """A tick, and a picker for each layer that plays the role."""

    def __init__(self, key: str, session: PlanSession) -> None:
        self._key, self._session = key, session
        self.tick = QCheckBox(shown(LAYER_TITLES[key]))
        self.box = QVBoxLayout()
        self.pickers: list[QgsMapLayerComboBox] = []

    @property
    def layers(self) -> list[QgsMapLayer]:
        chosen = (picker.currentLayer() for picker in self.pickers)
        return list(dict.fromkeys(layer for layer in chosen if layer is not None))

    def add_picker(self, layer: QgsMapLayer | None = None) -> None:
        picker = QgsMapLayerComboBox()
        picker.setAccessibleName(self.tick.text())
        picker.setAllowEmptyLayer(True)
        self.pickers.append(picker)
        self.offer_layers()
        picker.setLayer(layer)
        picker.activated.connect(lambda: self.tick.setChecked(bool(self.layers)))
        self.box.addWidget(picker)

    def offer_layers(self) -> None:
        project = self._session.project
        unfit = [
            layer for layer in project.mapLayers().values() if not can_serve_as(layer, self._key)
        ]
        for picker in self.pickers:
            chosen = picker.currentLayer()
            picker.setExceptedLayerList([*unfit, *own_layers(project, self._session.path)])
            picker.setLayer(chosen)


class PickLayersDialog(PlanDialog):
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
        found = suggested_layers(session.project, session.path)
        for place, (key, row) in enumerate(self.roles.items()):
            for layer in found.get(key, [None]):
                row.add_picker(layer)
            row.tick.setChecked(key in found and (len(keys) == 1 or is_wanted(session, key)))
            self.rows.addWidget(row.tick, place, 0, Qt.AlignmentFlag.AlignTop)
            self.rows.addLayout(row.box, place, 1)
            if key not in ONE_LAYER_ONLY:
                more = QToolButton(icon=icon("symbologyAdd"), toolTip=tr("Add another layer"))
                more.setAccessibleName(more.toolTip())
                more.clicked.connect(lambda checked, row=row: row.add_picker())
                self.rows.addWidget(more, place, 2, Qt.AlignmentFlag.AlignTop)
        self.rows.setColumnStretch(1, 1)
        for units, key in ((self.existing_unit, EXISTING_DEM), (self.proposed_unit, PROPOSED_DEM)):
            units.addItems([tr("Detect"), tr("Feet"), tr("Metres")])
            units.setVisible(key in keys)
            self.heights.layout().labelForField(units).setVisible(key in keys)
        self.usgs_tiles.setVisible(USGS_MAP in keys)
        self.progress.hide()
        session.runner.progressed.connect(self.progress.setValue)
        session.runner.busy_changed.connect(self._show_busy)
        self.selected_only.setVisible(any(key in LAYER_BY_KEY for key in keys))
        self.selected_only.setChecked(list(keys) == ["site"])
        if site := self.roles.get("site"):
            for signal in (
                site.tick.toggled,
                site.pickers[0].layerChanged,
                self.selected_only.toggled,
            ):
                signal.connect(self._count_site)
        self._count_site()
        self.add_file.clicked.connect(self._add_file)
        if len(keys) == 1:
            self.resize(self.width(), 260)

    def accept(self) -> None:
        ticked = {key: row.layers for key, row in self.roles.items() if row.tick.isChecked()}
        with showing_errors(self.messages):
            if blank := [key for key, layers in ticked.items() if not layers]:
                raise InputError(
                    message("{what}: choose a layer, or untick it.", what=LAYER_TITLES[blank[0]])
                )
            job = self._job(ticked)
            if ticked or job.usgs:
                self.messages.clearWidgets()
                self.session.take_in(job, partial(self._finish, ticked), self._explain)
            else:
                super().accept()

    def reject(self) -> None:
        """While it copies, this only stops the copying."""
        if self.progress.isVisible() and self.session.overview:
            self.session.runner.cancel()
        else:
            super().reject()

    def _finish(self, ticked: dict[str, list[QgsMapLayer]]) -> None:
        for key, layers in ticked.items():
            remember_layers(self.session.project, key, layers)
        super().accept()
        self._then()

    def _explain(self, text: str) -> None:
        show_message(self.messages, joined([message("Nothing was copied."), text]), Level.Critical)

    def _show_busy(self, is_busy: bool) -> None:
        self.progress.setVisible(is_busy)
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not is_busy)

    def _count_site(self) -> None:
        site = self.roles.get("site")
        layer = next(iter(site.layers), None) if site and site.tick.isChecked() else None
        self.site_count.setText(site_count(layer, self.selected_only.isChecked()))
        self.site_count.setVisible(bool(self.site_count.text()))

    def _job(self, ticked: dict[str, list[QgsMapLayer]]) -> LayerInputs:
        def ground(key: str, units: QComboBox) -> SurfaceInput | None:
            if key not in ticked:
                return None
            unit = list(ElevationUnit)[units.currentIndex()]
            label = self.heights.layout().labelForField(units).text().replace("&", "")
            layers: list[SurfaceInput] = [
                (tin_input if isinstance(layer, QgsVectorLayer) else raster_input)(
                    key.upper(), layer, unit, f"'{label}'"
                )
                for layer in ticked[key]
            ]
            return combined_surface(layers, LAYER_TITLES[key])

        def pictures(key: str) -> tuple[RasterInput, ...]:
            rasters = (each for each in ticked.get(key, ()) if isinstance(each, QgsRasterLayer))
            return tuple(
                raster_input(key.upper(), each, ElevationUnit.DETECT, "") for each in rasters
            )

        def vector(key: str, layer: QgsVectorLayer) -> VectorInput:
            given = vector_input(LAYER_BY_KEY[key].role, layer)
            return selected_only(given, layer) if self.selected_only.isChecked() else given

        usgs = next(iter(pictures(USGS_MAP)), None)
        return LayerInputs(
            vectors=tuple(
                vector(key, layer)
                for key, layers in ticked.items()
                if key in LAYER_BY_KEY
                for layer in layers
                if isinstance(layer, QgsVectorLayer)
            ),
            cover_rasters=pictures("land_cover"),
            existing=ground(EXISTING_DEM, self.existing_unit),
            proposed=ground(PROPOSED_DEM, self.proposed_unit),
            transform_context=self.session.project.transformContext(),
            asked=frozenset(),
            usgs=UsgsMapInput(usgs) if usgs or self.usgs_tiles.isChecked() else None,
        )

    def _add_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Add a File"), str(self.session.path.parent))
        if not name:
            return
        path, iface = Path(name), self.session.iface
        is_raster = path.suffix.lower() in RASTER_ENDINGS
        added = (
            iface.addRasterLayer(name, path.stem)
            if is_raster
            else iface.addVectorLayer(name, "", "ogr")
        )
        found = suggested_layers(self.session.project, self.session.path)
        for key, row in self.roles.items():
            row.offer_layers()
            is_meant = len(self.roles) == 1 or (added in found.get(key, ()) and not row.layers)
            if added is not None and is_meant and can_serve_as(added, key):
                row.pickers[-1].setLayer(added)
                row.tick.setChecked(True)
