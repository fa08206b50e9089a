"""The desk's settings: the village's layers, its office and its tolerances."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from qgis.gui import QgsCheckableComboBox, QgsDoubleSpinBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QComboBox

from ...core.model.layers import EXISTING_DEM, LAYER_TITLES
from ...core.model.settings import SETTING_INFO, Settings
from ...core.model.village import TOLERANCE_INFO, Tolerances
from ...core.storage.register import REGISTER, SUBMITTALS
from ...gis.project import show_own_layer
from ...gis.read.role_guess import can_serve_as, own_layers
from ...gis.translation import shown, tr
from ...workflows.input_labels import INPUT_LABELS, INPUT_OPTIONS
from ..messages import showing_errors
from ..preferences import Preferences
from . import office
from .session import ReviewPage, ReviewSession


class VillageSettingsPage(ReviewPage):
    FORM = "desk_village"

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session)
        self.pickers = {key: self._add_picker(key) for key in office.LAYER_KEYS}
        self.z_unit.addItems([shown(each) for each in INPUT_OPTIONS["Z_UNIT"]])
        self.z_unit.setCurrentIndex(int(office.setting("z_unit") or 0))
        self.z_unit.currentIndexChanged.connect(partial(office.store_setting, "z_unit"))
        self.on_ground.setChecked(office.setting("on_ground") == "True")
        self.on_ground.toggled.connect(partial(office.store_setting, "on_ground"))
        self.folder.setFilePath(office.setting("folder"))
        self.folder.fileChanged.connect(partial(office.store_setting, "folder"))
        self.rules.setFilter(tr("Rule sets (*.toml)"))
        self.rules.fileChanged.connect(self._keep_rules)
        self.closed.setToolTip(shown(INPUT_LABELS["CLOSED"].help))
        for key in ("reviewer", "reviewer_title", "closed"):
            getattr(self, key).setText(office.setting(key))
            getattr(self, key).textChanged.connect(partial(office.store_setting, key))
        self.letterhead.setPlainText(office.setting("letterhead"))
        self.letterhead.textChanged.connect(
            lambda: office.store_setting("letterhead", self.letterhead.toPlainText())
        )
        for extension, title in office.COPY_FORMATS.items():
            self.copy_format.addItem(shown(title), extension)
        self.copy_format.setCurrentIndex(self.copy_format.findData(office.copy_extension()))
        self.copy_format.currentIndexChanged.connect(
            lambda: office.store_setting("copy_extension", self.copy_format.currentData())
        )
        self.show_register.clicked.connect(self._show_register)
        for kind, infos in ((Tolerances, TOLERANCE_INFO), (Settings, SETTING_INFO)):
            for name, info in infos.items():
                box = QgsDoubleSpinBox()
                box.setRange(info.min_value, info.max_value)
                box.setClearValue(getattr(kind, name))
                box.setValue(getattr(office.numbers(kind), name))
                box.setToolTip(shown(info.help))
                box.valueChanged.connect(partial(office.store_setting, name))
                self.numbers.addRow(f"{shown(info.label)} ({shown(info.unit)})", box)
        self.advanced.setCollapsed(True)
        session.project.layersAdded.connect(self._list_layers)
        session.project.layersRemoved.connect(self._list_layers)

    def refresh(self) -> None:
        self.setEnabled(not self.session.runner.is_busy)

    def showEvent(self, event: QShowEvent) -> None:
        self.rules.setFilePath(str(Preferences.load().rules_path or ""))
        self._list_layers()

    def _add_picker(self, key: str) -> QComboBox:
        picker = QComboBox() if key == EXISTING_DEM else QgsCheckableComboBox()
        picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choose = partial(office.choose_layers, self.session.project, key)
        if key == EXISTING_DEM:
            picker.activated.connect(lambda: choose(list(filter(None, [picker.currentData()]))))
        else:
            picker.checkedItemsChanged.connect(lambda: choose(picker.checkedItemsData()))
        self.layers.addRow(tr("Parcels") if key == "parcels" else shown(LAYER_TITLES[key]), picker)
        return picker

    def _list_layers(self) -> None:
        project = self.session.project
        derived = own_layers(project, None)
        offered = sorted(project.mapLayers().values(), key=lambda layer: layer.name().lower())
        for key, picker in self.pickers.items() if self.isVisible() else ():
            chosen, layers = (
                office.chosen_layers(project, key),
                (x for x in offered if x not in derived),
            )
            picker.blockSignals(True)
            picker.clear()
            if key == EXISTING_DEM:
                picker.addItem("", "")
            for layer in (layer for layer in layers if can_serve_as(layer, key)):
                if key == EXISTING_DEM:
                    picker.addItem(layer.name(), layer.id())
                    if layer in chosen:
                        picker.setCurrentIndex(picker.count() - 1)
                else:
                    state = Qt.CheckState.Checked if layer in chosen else Qt.CheckState.Unchecked
                    picker.addItemWithCheckState(layer.name(), state, layer.id())
            picker.blockSignals(False)

    def _keep_rules(self, path: str) -> None:
        replace(Preferences.load(), rules_path=Path(path) if path else None).store()

    def _show_register(self) -> None:
        with showing_errors(self.session.bar):
            path = office.reviews_folder() / office.REGISTER_NAME
            with REGISTER.reading(path):
                pass
            layer = show_own_layer(self.session.project, path, SUBMITTALS, tr("Register"))
            self.session.iface.showAttributeTable(layer)
