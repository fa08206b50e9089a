"""The dialog that takes files as they come into a plan, for the designer and the reviewer alike."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby
from pathlib import Path

from qgis.core import QgsCoordinateReferenceSystem
from qgis.gui import QgsProjectionSelectionWidget
from qgis.PyQt.QtGui import QDragEnterEvent, QDropEvent, QWheelEvent
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
)

from ..core import wording
from ..core.model import wisconsin
from ..core.model.notes import Notes
from ..core.model.paperwork import Paperwork
from ..core.model.settings import ElevationUnit
from ..core.storage.staging import free_name
from ..core.text import joined
from ..gis.read.files.inventory import ROLE_TITLES, ImportChoices, Inventory, InventoryItem
from ..gis.read.layer_source import wkt_of
from ..gis.read.plan_input import PlanInput, plan_input
from ..gis.translation import tr
from ..workflows.edit_plan import new_plan_path
from ..workflows.import_files import (
    ImportItemsRequest,
    NewPlanFile,
    import_items,
    remember_picked_roles,
    scan_files,
    suggest_crs,
)
from . import preferences
from .messages import panel_text, show_nothing_copied, showing_errors
from .session import PanelPage
from .widgets import FormDialog, add_options, ask_for_new_file, letters_px, select_data

ROLE_LETTERS = 34
MAX_PROBLEMS_SHOWN = 4


class ImportDialog(FormDialog):
    """Imports into the plan at `into`, or else into a new one in `folder` with that `paperwork`.

    It then calls `on_imported` with the plan's path and the notes. If the import fails, it stays
    open with all that was chosen.
    """

    FORM = "import_files"

    def __init__(
        self,
        page: PanelPage,
        on_imported: Callable[[Path, Notes], None],
        *,
        folder: Path,
        into: Path | None = None,
        paperwork: Paperwork | None = None,
    ) -> None:
        super().__init__(page)
        self._project, self._runner = page.session.project, page.session.runner
        self._on_imported, self._into, self._paperwork = on_imported, into, paperwork
        self._folder, self._paths, self._inventory = folder, list[Path](), Inventory()
        self._show_failure = partial(show_nothing_copied, self.messages)
        self.tree = RoleTree(self.found, self._offer_systems)

        self.county.addItems(["", *wisconsin.counties()])
        county = paperwork.fact("county") if paperwork else ""
        self.county.setCurrentText(county or preferences.office_defaults().county)
        self.county.currentIndexChanged.connect(self._offer_systems)
        add_options(self.unit, "Z_UNIT")
        self.crs.setOptionVisible(QgsProjectionSelectionWidget.CrsOption.CrsNotSet, True)
        self.fitting.activated.connect(
            lambda: self.crs.setCrs(QgsCoordinateReferenceSystem(self.fitting.currentData() or ""))
        )
        self.new_plan.setVisible(into is None)
        ask_for_new_file(self.file, tr("GeoPackage (*.gpkg)"), free_name(folder / "plan.gpkg"))
        labels = (self.county_label, self.unit_label, self.name_label, self.file_label)
        for label in labels:
            label.setMinimumWidth(max(each.sizeHint().width() for each in labels))
        self.add_files.clicked.connect(self._ask_for_files)
        self.add_folder.clicked.connect(self._ask_for_folder)
        self._runner.progressed.connect(self.progress.setValue)
        self._runner.busy_changed.connect(self._show_busy)
        self._show_inventory(self._inventory)

    def add(self, paths: Iterable[Path]) -> None:
        """Scans these files or folders in the background, together with those added before."""
        self._paths = list(dict.fromkeys([*self._paths, *paths]))
        scan = partial(scan_files, self._paths)
        self._runner.start(tr("Reading the files"), scan, self._show_inventory, self._show_failure)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.add(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())

    def accept(self) -> None:
        with showing_errors(self.messages):
            request = ImportItemsRequest(self._target(), self._inventory, self._choices())
            self.messages.clearWidgets()
            work, done = partial(import_items, request), partial(self._finish, request.target.path)
            self._runner.start(tr("Importing the files"), work, done, self._show_failure)

    def reject(self) -> None:
        """While it works, this only stops the work."""
        if self._runner.is_busy:
            self._runner.cancel()
        else:
            super().reject()

    def _target(self) -> PlanInput | NewPlanFile:
        if self._into:
            return plan_input(self._into, self._project)
        path, name = new_plan_path(self.file.filePath()), self.name.text().strip()
        return NewPlanFile(path, name, preferences.rules_path(), self._paperwork)

    def _choices(self) -> ImportChoices:
        return ImportChoices(
            self.tree.roles,
            wkt_of(self.crs.crs()),
            self.county.currentText(),
            list(ElevationUnit)[self.unit.currentIndex()],
            self._project.transformContext(),
        )

    def _show_inventory(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self.tree.show_items(inventory.items)
        texts = (*inventory.problems.values(), *inventory.remarks().warnings)
        problems = [panel_text(text) for text in texts]
        self.problems.setToolTip("\n".join(problems))
        lines, hidden = problems[:MAX_PROBLEMS_SHOWN], problems[MAX_PROBLEMS_SHOWN:]
        if hidden:
            lines.append(tr("And {count} more that cannot be used.", count=len(hidden)))
        self.problems.setText("\n".join(lines))
        self.problems.setVisible(bool(lines))
        self._offer_systems()
        self._show_busy(False)

    def _offer_systems(self) -> None:
        """Asks for a CRS if any file with a role states none, and suggests those that fit."""
        unknown = {item.file.name: item.unknown_crs for item in self.tree.roles if item.unknown_crs}
        self.placing.setVisible(bool(unknown))
        if not unknown:
            return
        files = wording.listed(f"'{name}'" for name in unknown)
        self.unplaced.setText(
            tr("None is stated in {files}. If in doubt, ask whoever made the file.", files=files)
        )
        county = self.county.currentText()
        systems = suggest_crs(next(iter(unknown.values())), county)
        self.fitting.clear()
        self.fitting.addItem(tr("Choose one…") if systems else tr("None of Wisconsin's fits"))
        for system in systems:
            where = "" if county else tr("{county} County", county=system.county)
            self.fitting.addItem(joined([system.name, where], ", "), system.authid)

    def _show_busy(self, is_busy: bool) -> None:
        self.progress.setVisible(is_busy)
        for widget in (self.add_files, self.add_folder, self.found):
            widget.setEnabled(not is_busy)
        ok = self.buttons.button(QDialogButtonBox.StandardButton.Ok)
        ok.setEnabled(bool(self._inventory.items) and not is_busy)
        ok.setDefault(True)

    def _finish(self, path: Path, notes: Notes) -> None:
        remember_picked_roles(self.tree.picked)
        super().accept()
        left_out = Notes(list(self._inventory.problems.values()))
        self._on_imported(path, notes.followed_by(left_out).followed_by(self._inventory.remarks()))

    def _ask_for_files(self) -> None:
        if names := QFileDialog.getOpenFileNames(self, tr("Add Files"), str(self._folder))[0]:
            self.add(map(Path, names))

    def _ask_for_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Add a Folder"), str(self._folder)):
            self.add([Path(name)])


class RoleTree:
    """The list of what some files hold, with a choice of role for each thing."""

    def __init__(self, tree: QTreeWidget, on_change: Callable[[], None]) -> None:
        self._tree, self._on_change = tree, on_change
        self.pickers: dict[InventoryItem, QComboBox] = {}
        header = tree.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        header.resizeSection(2, letters_px(tree, ROLE_LETTERS))

    @property
    def picked(self) -> dict[InventoryItem, str]:
        """The role of every item, which is blank for one that is left out."""
        return {item: picker.currentData() for item, picker in self.pickers.items()}

    @property
    def roles(self) -> dict[InventoryItem, str]:
        """The role of each item that is to be imported."""
        return {item: role for item, role in self.picked.items() if role}

    def show_items(self, items: list[InventoryItem]) -> None:
        """Lists them under their files. A role that the user has changed stays so."""
        changed = {
            _identity(item): role for item, role in self.picked.items() if role != item.suggested
        }
        self._tree.clear()
        self.pickers = {}
        for file, its_items in groupby(items, key=lambda item: item.file):
            heading = QTreeWidgetItem(self._tree, [file.name])
            heading.setFirstColumnSpanned(True)
            (bold := heading.font(0)).setBold(True)
            heading.setFont(0, bold)
            for item in sorted(its_items, key=lambda item: not item.suggested):
                row = QTreeWidgetItem(heading, [item.name, panel_text(item.summary)])
                role = changed.get(_identity(item), item.suggested)
                self.pickers[item] = self._picker(item, role)
                self._tree.setItemWidget(row, 2, self.pickers[item])
        self._tree.expandAll()

    def _picker(self, item: InventoryItem, chosen: str) -> QComboBox:
        picker = _NoScrollComboBox()
        picker.setAccessibleName(item.name)
        picker.addItem(tr("Leave out"), "")
        for role in item.roles:
            picker.addItem(panel_text(ROLE_TITLES[role]), role)
        select_data(picker, chosen)
        picker.currentIndexChanged.connect(lambda index: self._on_change())
        return picker


class _NoScrollComboBox(QComboBox):
    """Scrolling the list must not change the role under the pointer."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def _identity(item: InventoryItem) -> tuple[str, str, type]:
    """Returns what an item has in common with itself in a later scan."""
    return item.file.name, item.name, type(item.content)
