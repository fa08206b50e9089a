"""The reviewer's settings: the village's layers, its office and its tolerances."""

from functools import partial

from qgis.core import QgsMapLayer
from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QComboBox

from ...core.model.layers import EXISTING_DEM, LAYER_TITLES
from ...core.model.settings import SETTING_INFO, TOLERANCE_INFO, Settings, Tolerances
from ...core.storage.register import SUBMITTALS
from ...gis.project import show_own_layer
from ...gis.read.role_guess import can_serve_as, own_layers
from ...gis.translation import tr
from ...workflows.input_labels import INPUT_LABELS
from ...workflows.village_folder import require_register
from .. import preferences
from ..messages import panel_text, showing_errors
from ..widgets import add_options, add_setting_box, select_data
from . import village_settings
from .session import ReviewPage, ReviewSession


class VillageSettingsPage(ReviewPage):
    """Shows the choices in `village_settings`, and stores each as soon as it is changed."""

    FORM = "village_settings"

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session)
        self.pickers = {key: self._add_picker(key) for key in village_settings.LAYER_KEYS}
        add_options(self.z_unit, "Z_UNIT", int(village_settings.setting("z_unit") or 0))
        self.z_unit.currentIndexChanged.connect(partial(village_settings.store_setting, "z_unit"))
        self.on_ground.setChecked(village_settings.setting("on_ground") == "True")
        self.on_ground.toggled.connect(partial(village_settings.store_setting, "on_ground"))
        self.folder.setFilePath(village_settings.setting("folder"))
        self.folder.fileChanged.connect(partial(village_settings.store_setting, "folder"))
        self.rules.setFilter(tr("Rule sets (*.toml)"))
        self.rules.fileChanged.connect(partial(preferences.store_preference, "rules"))
        self.closed.setToolTip(panel_text(INPUT_LABELS["CLOSED"].help))
        for key in ("reviewer", "reviewer_title", "closed"):
            getattr(self, key).setText(village_settings.setting(key))
            getattr(self, key).textChanged.connect(partial(village_settings.store_setting, key))
        self.letterhead.setPlainText(village_settings.setting("letterhead"))
        self.letterhead.textChanged.connect(
            lambda: village_settings.store_setting("letterhead", self.letterhead.toPlainText())
        )
        for extension, title in village_settings.COPY_FORMATS.items():
            self.copy_format.addItem(panel_text(title), extension)
        select_data(self.copy_format, village_settings.copy_extension())
        self.copy_format.currentIndexChanged.connect(
            lambda: village_settings.store_setting("copy_extension", self.copy_format.currentData())
        )
        self.show_register.clicked.connect(self._show_register)
        groups = (
            (village_settings.numbers(Tolerances), TOLERANCE_INFO),
            (village_settings.numbers(Settings), SETTING_INFO),
        )
        for stored, infos in groups:
            for name, info in infos.items():
                default = getattr(type(stored), name)
                box = add_setting_box(self.numbers, info, getattr(stored, name), default)
                box.valueChanged.connect(partial(village_settings.store_setting, name))
        self.advanced.setCollapsed(True)
        session.project.layersAdded.connect(self._list_layers)
        session.project.layersRemoved.connect(self._list_layers)

    def showEvent(self, event: QShowEvent) -> None:
        """The designer's settings choose the same rule set."""
        self.rules.setFilePath(str(preferences.rules_path() or ""))
        self._list_layers()

    def refresh(self) -> None:
        """Locks the settings while an overlay is using them."""
        self.setEnabled(not self.session.runner.is_busy)

    def _add_picker(self, key: str) -> QComboBox:
        """The village has one surface, and any number of layers of each other kind."""
        picker = QComboBox() if key == EXISTING_DEM else QgsCheckableComboBox()
        picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choose = partial(village_settings.choose_layers, self.session.project, key)
        if key == EXISTING_DEM:
            picker.activated.connect(lambda: choose(list(filter(None, [picker.currentData()]))))
        else:
            picker.checkedItemsChanged.connect(lambda: choose(picker.checkedItemsData()))
        title = tr("Parcels") if key == "parcels" else panel_text(LAYER_TITLES[key])
        self.layers.addRow(title, picker)
        return picker

    def _list_layers(self) -> None:
        if not self.isVisible():
            return
        project = self.session.project
        ours = own_layers(project, None)
        offered = [layer for layer in project.mapLayers().values() if layer not in ours]
        offered.sort(key=lambda layer: layer.name().lower())
        for key, picker in self.pickers.items():
            fitting = [layer for layer in offered if can_serve_as(layer, key)]
            picker.blockSignals(True)
            _fill_picker(picker, fitting, village_settings.chosen_layers(project, key))
            picker.blockSignals(False)

    def _show_register(self) -> None:
        with showing_errors(self.session.bar):
            path = require_register(village_settings.folder())
            layer = show_own_layer(self.session.project, path, SUBMITTALS, tr("Register"))
            self.session.iface.showAttributeTable(layer)


def _fill_picker(picker: QComboBox, layers: list[QgsMapLayer], chosen: list[QgsMapLayer]) -> None:
    picker.clear()
    if isinstance(picker, QgsCheckableComboBox):
        for layer in layers:
            state = Qt.CheckState.Checked if layer in chosen else Qt.CheckState.Unchecked
            picker.addItemWithCheckState(layer.name(), state, layer.id())
    else:
        picker.addItem("", "")
        for layer in layers:
            picker.addItem(layer.name(), layer.id())
        select_data(picker, chosen[0].id() if chosen else "")
