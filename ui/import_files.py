"""The list of what some files hold, with a choice of role for each thing.

Takes files as they come into a plan, for the designer and for the reviewer alike.
"""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby
from pathlib import Path

from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsProject
from qgis.gui import QgsFileWidget, QgsProjectionSelectionWidget
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QDragEnterEvent, QDropEvent, QWheelEvent
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHeaderView,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ..core import wording
from ..core.errors import InputError
from ..core.importers.cad.drawing import CadDrawing
from ..core.importers.cad.layer_roles import CadRole, cad_role_of
from ..core.importers.coordinate_systems import likely_systems
from ..core.model import wisconsin
from ..core.model.notes import Notes
from ..core.model.paperwork import Paperwork
from ..core.model.settings import ElevationUnit
from ..core.storage.staging import free_name, with_ending
from ..core.text import joined, message
from ..core.threads import on_python_thread
from ..gis.read import remembered_cad_roles
from ..gis.read.files.inventory import ROLE_TITLES, Inventory, InventoryItem
from ..gis.read.files.load import ImportChoices
from ..gis.read.plan_input import plan_input
from ..gis.translation import shown, tr
from ..workflows.import_files import ImportItemsRequest, NewPlanFile, import_items, scan_files
from .messages import Level, panel_text, show_message, showing_errors
from .preferences import Preferences
from .tasks import BackgroundWork, TaskRunner
from .widgets import fit_to_screen, load_form

ROLE_LETTERS = 34


MAX_PROBLEMS_SHOWN = 4


class RoleTree:
    def __init__(self, tree: QTreeWidget, on_change: Callable[[], None]) -> None:
        self._tree, self._on_change = tree, on_change
        self.pickers: dict[InventoryItem, QComboBox] = {}
        header = tree.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        header.resizeSection(2, ROLE_LETTERS * tree.fontMetrics().horizontalAdvance("0"))

    @property
    def roles(self) -> dict[InventoryItem, str]:
        return {
            item: code for item, picker in self.pickers.items() if (code := picker.currentData())
        }

    @property
    def changed_cad_roles(self) -> dict[str, CadRole | None]:
        return {
            item.name: cad_role_of(picker.currentData())
            for item, picker in self.pickers.items()
            if isinstance(item.content, CadDrawing) and picker.currentData() != item.suggested
        }

    def show(self, items: list[InventoryItem]) -> None:
        """What the user has changed stays so when more files are added."""
        changed = {
            _identity(item): picker.currentData()
            for item, picker in self.pickers.items()
            if picker.currentData() != item.suggested
        }
        self._tree.clear()
        self.pickers = {}
        for file, own in groupby(items, key=lambda item: item.file):
            heading = QTreeWidgetItem(self._tree, [file.name])
            heading.setFirstColumnSpanned(True)
            (bold := heading.font(0)).setBold(True)
            heading.setFont(0, bold)
            for item in sorted(own, key=lambda item: not item.suggested):
                row = QTreeWidgetItem(heading, [item.name, shown(item.summary)])
                self.pickers[item] = self._picker(
                    item, changed.get(_identity(item), item.suggested)
                )
                self._tree.setItemWidget(row, 2, self.pickers[item])
        self._tree.expandAll()

    def _picker(self, item: InventoryItem, code: str) -> QComboBox:
        picker = _NoScrollComboBox()
        picker.setAccessibleName(item.name)
        picker.addItem(tr("Leave out"), "")
        for role in item.roles:
            picker.addItem(shown(ROLE_TITLES[role]), role)
        picker.setCurrentIndex(max(picker.findData(code), 0))
        picker.currentIndexChanged.connect(lambda index: self._on_change())
        return picker


class _NoScrollComboBox(QComboBox):
    """Scrolling the list must not change the role under the pointer."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def _identity(item: InventoryItem) -> tuple[str, str, type]:
    return item.file.name, item.name, type(item.content)


class ImportDialog(QDialog):
    """Into the plan at `into`, or else into a new one that starts with `own`."""

    def __init__(
        self,
        parent: QWidget,
        runner: TaskRunner,
        then: Callable[[Path, Notes], None],
        *,
        folder: Path,
        into: Path | None = None,
        own: Paperwork | None = None,
    ) -> None:
        super().__init__(parent)
        load_form("import_files", self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.messages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        fit_to_screen(self, parent)
        self._runner, self._then, self._into, self._own = runner, then, into, own
        self._folder, self._paths, self._inventory = folder, list[Path](), Inventory()
        self.tree = RoleTree(self.found, self._offer_systems)

        self.county.addItems(["", *wisconsin.counties()])
        self.county.setCurrentText((own and own.fact("county")) or Preferences.load().county)
        self.county.currentIndexChanged.connect(self._offer_systems)
        self.unit.addItems([tr("Detect"), tr("Feet"), tr("Metres")])
        self.crs.setOptionVisible(QgsProjectionSelectionWidget.CrsOption.CrsNotSet, True)
        self.fitting.activated.connect(
            lambda: self.crs.setCrs(QgsCoordinateReferenceSystem(self.fitting.currentData() or ""))
        )
        self.new_plan.setVisible(into is None)
        self.file.setStorageMode(QgsFileWidget.StorageMode.SaveFile)
        self.file.setConfirmOverwrite(False)
        self.file.setFilter(tr("GeoPackage (*.gpkg)"))
        self.file.setFilePath(str(free_name(folder / "plan.gpkg")))
        labels = (self.county_label, self.unit_label, self.name_label, self.file_label)
        for label in labels:
            label.setMinimumWidth(max(each.sizeHint().width() for each in labels))
        self.add_files.clicked.connect(self._ask_for_files)
        self.add_folder.clicked.connect(self._ask_for_folder)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        runner.progressed.connect(self.progress.setValue)
        runner.busy_changed.connect(self._show_busy)
        self._list(self._inventory)

    def add(self, paths: Iterable[Path]) -> None:
        self._paths = list(dict.fromkeys([*self._paths, *paths]))
        look = partial(scan_files, self._paths)
        self._runner.start(BackgroundWork(tr("Reading the files"), look, self._list, self._explain))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.add(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())

    def accept(self) -> None:
        """If it fails, the dialog stays open with all that was chosen."""
        with showing_errors(self.messages):
            project, crs = QgsProject.instance(), self.crs.crs()
            choices = ImportChoices(
                self.tree.roles,
                crs.toWkt(Qgis.CrsWktVariant.Preferred) if crs.isValid() else "",
                self.county.currentText(),
                list(ElevationUnit)[self.unit.currentIndex()],
                project.transformContext(),
            )
            path = self._into or self._new_path()
            name, rules_path = self.name.text().strip(), Preferences.load().rules_path
            new = NewPlanFile(path, name, rules_path, self._own)
            target = plan_input(path, project) if self._into else new
            take = partial(import_items, ImportItemsRequest(target, self._inventory, choices))
            self.messages.clearWidgets()
            finish = partial(self._finish, path)
            self._runner.start(
                BackgroundWork(tr("Importing the files"), take, finish, self._explain)
            )

    def reject(self) -> None:
        """While it works, this only stops the work."""
        if self._runner.is_busy:
            self._runner.cancel()
        else:
            super().reject()

    def _new_path(self) -> Path:
        if not (text := self.file.filePath().strip()):
            raise InputError(message("The plan has no file: choose where to save it."))
        if (path := with_ending(Path(text).absolute(), ".gpkg")).exists():
            raise InputError(
                message("'{file}' exists already: choose another name.", file=path.name)
            )
        return path

    def _list(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self.tree.show(inventory.items)
        remarks = inventory.remarks()
        texts = (*inventory.problems.values(), *remarks.warnings)
        problems = [panel_text(text) for text in texts]
        self.problems.setToolTip("\n".join(problems))
        if more := len(problems[MAX_PROBLEMS_SHOWN:]):
            problems[MAX_PROBLEMS_SHOWN:] = [
                tr("And {count} more that cannot be used.", count=more)
            ]
        self.problems.setText("\n".join(problems))
        self.problems.setVisible(bool(problems))
        self._offer_systems()
        self._show_busy(False)

    def _offer_systems(self) -> None:
        unplaced = {
            item.file.name: item.unknown_crs for item in self.tree.roles if item.unknown_crs
        }
        self.placing.setVisible(bool(unplaced))
        if not unplaced:
            return
        files = wording.listed(f"'{name}'" for name in unplaced)
        self.unplaced.setText(
            tr("None is stated in {files}. If in doubt, ask whoever made the file.", files=files)
        )
        place, county = next(iter(unplaced.values())), self.county.currentText()
        systems = on_python_thread(
            lambda: likely_systems(place.centre, county, place.metres_per_unit)
        )
        self.fitting.clear()
        self.fitting.addItem(tr("Choose one…") if systems else tr("None of Wisconsin's fits"))
        for system in systems:
            where = "" if county else tr("{county} County", county=system.county)
            self.fitting.addItem(joined([system.name, where], ", "), system.authid)

    def _show_busy(self, is_busy: bool) -> None:
        self.progress.setVisible(is_busy)
        for widget in (self.add_files, self.add_folder, self.found):
            widget.setEnabled(not is_busy)
        is_ready = bool(self._inventory.items) and not is_busy
        (ok := self.buttons.button(QDialogButtonBox.StandardButton.Ok)).setEnabled(is_ready)
        ok.setDefault(True)

    def _finish(self, path: Path, notes: Notes) -> None:
        remembered_cad_roles.remember_cad_roles(self.tree.changed_cad_roles)
        super().accept()
        left_out = Notes(list(self._inventory.problems.values()))
        self._then(path, notes.followed_by(left_out).followed_by(self._inventory.remarks()))

    def _explain(self, sentence: str) -> None:
        show_message(
            self.messages, joined([message("Nothing was copied."), sentence]), Level.Critical
        )

    def _ask_for_files(self) -> None:
        if names := QFileDialog.getOpenFileNames(self, tr("Add Files"), str(self._folder))[0]:
            self.add(map(Path, names))

    def _ask_for_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Add a Folder"), str(self._folder)):
            self.add([Path(name)])
