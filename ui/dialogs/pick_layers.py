"""Asks which of the project's layers play which roles, and copies them into the plan."""

from collections.abc import Callable, Sequence
from pathlib import Path

from qgis.core import QgsMapLayer
from qgis.gui import QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QCheckBox, QFileDialog, QToolButton, QVBoxLayout, QWidget

from ...core.errors import InputError
from ...core.model.answers import HeightUnit
from ...core.model.paperwork import Knowledge
from ...core.model.topics import EXISTING_DEM, PROPOSED_DEM, TITLES, USGS_MAP
from ...core.text import say
from ...gis.job import Job, RasterInput, UsgsChoice, raster_input, vector_input
from ...gis.role_guess import (
    ONE_LAYER_ONLY,
    TOPIC_BY_KEY,
    can_play,
    own_layers,
    remember,
    suggestions,
)
from ...processing.text import shown, tr
from ..common import icon, reporting
from ..session import Session
from .dialog import Dialog

IN_ORDER = (
    *("site", EXISTING_DEM, PROPOSED_DEM, "disturbance", "stockpiles", "controls", "utilities"),
    *("hydrography", "wetlands", "ditches", "roads", "corridors", "floodplains", "culverts"),
    *("inlets", "structures", "existing_utilities", "parcels", "land_cover", "woodland", "trees"),
    *("armored", USGS_MAP),
)
RASTER_ENDINGS = (".tif", ".tiff", ".vrt", ".img", ".asc", ".adf", ".dem", ".pdf", ".jp2")


def is_wanted(session: Session, key: str) -> bool:
    """Whether copying a layer in would replace nothing."""
    is_empty = not (session.overview and session.overview.counts.get(key))
    return is_empty and session.paperwork.provenance(key).knowledge is Knowledge.UNKNOWN


class RoleRow:
    """A tick, and a picker for each layer that plays the role."""

    def __init__(self, key: str, session: Session) -> None:
        self._key, self._session = key, session
        self.tick = QCheckBox(shown(TITLES[key]))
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
        unfit = [layer for layer in project.mapLayers().values() if not can_play(layer, self._key)]
        for picker in self.pickers:
            chosen = picker.currentLayer()
            picker.setExceptedLayerList([*unfit, *own_layers(project, self._session.path)])
            picker.setLayer(chosen)


class PickLayersDialog(Dialog):
    FORM = "pick_layers"

    def __init__(
        self,
        session: Session,
        keys: Sequence[str],
        parent: QWidget,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(session, parent)
        self._then = then
        self.roles = {key: RoleRow(key, session) for key in keys}
        found = suggestions(session.project, session.path)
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
        self.add_file.clicked.connect(self._add_file)
        if len(keys) == 1:
            self.resize(self.width(), 260)

    def accept(self) -> None:
        ticked = {key: row.layers for key, row in self.roles.items() if row.tick.isChecked()}
        with reporting(self.messages):
            if blank := [key for key, layers in ticked.items() if not layers]:
                raise InputError(
                    say("{what}: choose a layer, or untick it.", what=TITLES[blank[0]])
                )
            job = self._job(ticked)
            for key, layers in ticked.items():
                remember(self.session.project, key, layers)
            if ticked or job.usgs:
                self.session.take_in(job, self._then)
            super().accept()

    def _job(self, ticked: dict[str, list[QgsMapLayer]]) -> Job:
        def raster(key: str, unit: int = 0, parameter: str = "Z_UNIT") -> RasterInput | None:
            if key not in ticked:
                return None
            return raster_input(key.upper(), ticked[key][0], list(HeightUnit)[unit], parameter)

        usgs = raster(USGS_MAP)
        return Job(
            vectors=tuple(
                vector_input(TOPIC_BY_KEY[key].role, layer)
                for key, layers in ticked.items()
                if key in TOPIC_BY_KEY
                for layer in layers
            ),
            existing=raster(EXISTING_DEM, self.existing_unit.currentIndex()),
            proposed=raster(PROPOSED_DEM, self.proposed_unit.currentIndex(), "PROPOSED_Z_UNIT"),
            transform_context=self.session.project.transformContext(),
            asked=frozenset(),
            usgs=UsgsChoice(usgs) if usgs or self.usgs_tiles.isChecked() else None,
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
        found = suggestions(self.session.project, self.session.path)
        for key, row in self.roles.items():
            row.offer_layers()
            is_meant = len(self.roles) == 1 or (added in found.get(key, ()) and not row.layers)
            if added is not None and is_meant and can_play(added, key):
                row.pickers[-1].setLayer(added)
                row.tick.setChecked(True)
