"""Takes files as they come into a plan, for the designer and for the reviewer alike."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsProject
from qgis.gui import QgsFileWidget, QgsProjectionSelectionWidget
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QDragEnterEvent, QDropEvent
from qgis.PyQt.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QSizePolicy, QWidget

from ...core import wording
from ...core.errors import InputError
from ...core.formats.likely_systems import systems_for
from ...core.formats.staging import free_name, with_ending
from ...core.model import wisconsin
from ...core.model.answers import HeightUnit
from ...core.model.notes import Notes
from ...core.model.paperwork import Paperwork
from ...core.text import joined, say
from ...core.threads import on_python_thread
from ...gis import cad_roles
from ...gis.intake.items import Inventory
from ...gis.intake.looking import look_into
from ...gis.intake.taking import Choices, import_as_new, import_into
from ...gis.plan_job import plan_job
from ...processing.text import tr
from ..common import Level, for_dialogs, load_form, reporting, tell
from ..preferences import Preferences
from ..tasks import Runner, Work
from .dialog import fit_to_screen
from .role_tree import RoleTree

MOST_PROBLEMS_SHOWN = 4


class ImportDialog(QDialog):
    """Into the plan at `into`, or else into a new one that starts with `own`."""

    def __init__(
        self,
        parent: QWidget,
        runner: Runner,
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
        look = partial(look_into, self._paths, cad_roles.remembered())
        self._runner.start(Work(tr("Reading the files"), look, self._list, self._explain))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.add(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())

    def accept(self) -> None:
        """If it fails, the dialog stays open with all that was chosen."""
        with reporting(self.messages):
            project, crs = QgsProject.instance(), self.crs.crs()
            choices = Choices(
                self.tree.roles,
                crs.toWkt(Qgis.CrsWktVariant.Preferred) if crs.isValid() else "",
                self.county.currentText(),
                list(HeightUnit)[self.unit.currentIndex()],
                project.transformContext(),
            )
            path = self._into or self._new_path()
            take = partial(import_into, plan_job(path, project), self._inventory, choices)
            if self._into is None:
                terms = {"name": self.name.text().strip(), "own": self._own}
                take = partial(
                    import_as_new,
                    path,
                    self._inventory,
                    choices,
                    **terms,
                    rules_path=Preferences.load().rules_path,
                )
            self.messages.clearWidgets()
            finish = partial(self._finish, path)
            self._runner.start(Work(tr("Importing the files"), take, finish, self._explain))

    def reject(self) -> None:
        """While it works, this only stops the work."""
        if self._runner.is_busy:
            self._runner.cancel()
        else:
            super().reject()

    def _new_path(self) -> Path:
        if not (text := self.file.filePath().strip()):
            raise InputError(say("The plan has no file: choose where to save it."))
        if (path := with_ending(Path(text).absolute(), ".gpkg")).exists():
            raise InputError(say("'{file}' exists already: choose another name.", file=path.name))
        return path

    def _list(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self.tree.show(inventory.items)
        remarks = inventory.remarks()
        texts = (*inventory.problems.values(), *remarks.warnings)
        problems = [for_dialogs(text) for text in texts]
        self.problems.setToolTip("\n".join(problems))
        if more := len(problems[MOST_PROBLEMS_SHOWN:]):
            problems[MOST_PROBLEMS_SHOWN:] = [
                tr("And {count} more that cannot be used.", count=more)
            ]
        self.problems.setText("\n".join(problems))
        self.problems.setVisible(bool(problems))
        self._offer_systems()
        self._show_busy(False)

    def _offer_systems(self) -> None:
        unplaced = {item.file.name: item.unplaced for item in self.tree.roles if item.unplaced}
        self.placing.setVisible(bool(unplaced))
        if not unplaced:
            return
        files = wording.listed(f"'{name}'" for name in unplaced)
        self.unplaced.setText(
            tr("None is stated in {files}. If in doubt, ask whoever made the file.", files=files)
        )
        place, county = next(iter(unplaced.values())), self.county.currentText()
        systems = on_python_thread(lambda: systems_for(place.centre, county, place.metres_per_unit))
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
        cad_roles.remember(self.tree.changed_cad_roles)
        super().accept()
        left_out = Notes(list(self._inventory.problems.values()))
        self._then(path, notes.followed_by(left_out).followed_by(self._inventory.remarks()))

    def _explain(self, message: str) -> None:
        tell(self.messages, joined([say("Nothing was copied."), message]), Level.Critical)

    def _ask_for_files(self) -> None:
        if names := QFileDialog.getOpenFileNames(self, tr("Add Files"), str(self._folder))[0]:
            self.add(map(Path, names))

    def _ask_for_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Add a Folder"), str(self._folder)):
            self.add([Path(name)])
