"""The plan that the panel has open, and the bases of the pages and dialogs that show it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from qgis.core import QgsProcessingUtils
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QDialog, QDialogButtonBox, QWidget

from ...core.about import PROJECT_SCOPE
from ...core.errors import PlannerError
from ...core.model.notes import Notes
from ...core.save_errors import can_write_in
from ...core.storage.file_names import RESULTS
from ...gis.project import set_shown, show_plan, show_results
from ...gis.read.plan_input import PlanInput, plan_input, plan_layers
from ...gis.translation import tr
from ...workflows.edit_plan import OpenPlan, open_plan, reread_plan
from ...workflows.review import PlanReview, PlanReviewRequest, ReportFolder, review_plan
from ..messages import Level, confirm, panel_text, show_message, showing_errors
from ..session import PanelPage, PanelSession
from ..widgets import FormDialog

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

WATCH_MS = 1000
NO_PLAN = OpenPlan()


class PlanSession(PanelSession):
    """The open plan, its last check, and whether that check still holds.

    It watches the file and the layers, since QGIS or another window may change either.
    """

    opened = pyqtSignal()
    """Emitted when another plan is opened, or the plan is closed."""

    def __init__(self, iface: QgisInterface, parent: QObject) -> None:
        super().__init__(iface, parent)
        self.plan = NO_PLAN
        """It is replaced whenever the file is read again."""
        self.folder = Path()
        """For what is derived from the plan: beside it, unless that cannot be written."""
        self.checked: PlanReview | None = None
        self._edit_count = 0
        self._stamps: object = None
        self._checked_inputs: object = None
        self._watched_ids: set[str] = set()
        self._timer = QTimer(self, interval=WATCH_MS, timeout=self._look_for_changes)
        self.project.readProject.connect(self.restore)
        self.project.layersAdded.connect(self._watch_layers)

    @property
    def is_open(self) -> bool:
        """Whether a plan is open."""
        return self.plan is not NO_PLAN

    @property
    def can_edit(self) -> bool:
        """Whether the plan may be changed just now."""
        return self.is_ready and not self.plan.is_read_only

    @property
    def is_stale(self) -> bool:
        """Whether anything that the last check rests on has changed since."""
        return self.checked is not None and self._checked_inputs != self._check_inputs

    @property
    def has_unsaved_edits(self) -> bool:
        """Whether QGIS holds edits to any of the plan's layers."""
        return any(layer.isModified() for _, layer in plan_layers(self.plan.path, self.project))

    def plan_input(self) -> PlanInput:
        """Takes hold of the plan with its unsaved edits, for a workflow in the background."""
        return plan_input(self.plan.path, self.project)

    def output_path(self, name: str) -> Path:
        """Suggests where a derived file goes, as in plan_sheets.pdf for "sheets.pdf"."""
        return self.folder / f"{self.plan.path.stem}_{name}"

    def open(self, path: Path) -> None:
        """Opens a plan and shows its layers. If that raises, the plan that was open stays open."""
        stamps = _file_stamps(path)
        plan, notes = open_plan(path)
        self.runner.cancel()
        if self.is_open:
            # Another plan's findings must not pass for this one's.
            set_shown(self.project, self.output_path("review") / RESULTS, False)
            set_shown(self.project, self.plan.path, False)
        set_shown(self.project, plan.path, True)
        self.plan, self._stamps, self.checked = plan, stamps, None
        beside = plan.path.parent
        self.folder = beside if can_write_in(beside) else Path(QgsProcessingUtils.tempFolder())
        stored = self.project.writePath(str(path.absolute()))
        if self.project.readEntry(PROJECT_SCOPE, "plan")[0] != stored:
            self.project.writeEntry(PROJECT_SCOPE, "plan", stored)
        self.show_layers()
        self._timer.start()
        self.changed.emit()
        self.opened.emit()
        for remark in notes.assumptions:
            show_message(self.bar, remark, Level.Info)
        self.warn(notes.warnings)

    def restore(self) -> None:
        """Opens the plan that the project had open when it was saved."""
        if stored := self.project.readEntry(PROJECT_SCOPE, "plan")[0]:
            with showing_errors(self.bar):
                self.open(Path(self.project.readPath(stored)))

    def close(self) -> None:
        """Cancels any work, and forgets the plan. Its layers stay in the project."""
        self.runner.cancel()
        self._timer.stop()
        self.plan, self.folder, self.checked = NO_PLAN, Path(), None
        self._watched_ids.clear()
        self.opened.emit()
        self.changed.emit()

    def edit(
        self,
        workflow: Callable[Concatenate[OpenPlan, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Makes one of the edits of `edit_plan`, and shows the plan as it then is. It may raise."""
        result = workflow(self.plan, *args, **kwargs)
        self.reread()
        return result

    def reread(self, *, with_layers: bool = False) -> None:
        """Reads the file again, and with `with_layers` reloads or adds its layers too."""
        self._stamps = _file_stamps(self.plan.path)
        self.plan = reread_plan(self.plan)
        if with_layers:
            self.show_layers()
        self.changed.emit()

    def show_written_layers(self, path: Path, notes: Notes | None = None) -> None:
        """Shows what a workflow has written into the plan at `path`, if that is still open."""
        if path == self.plan.path:
            with showing_errors(self.bar):
                self.reread(with_layers=True)
            self.warn(notes.warnings if notes else ())

    def show_layers(self) -> None:
        """Adds the plan's layers to the project, or those of them that the user has removed."""
        if self.is_open:
            plan = self.plan
            show_plan(self.project, plan.path, plan.overview.tables, plan.is_read_only, panel_text)
            self._watch_layers()

    def save_edits(self) -> None:
        """Saves the edits to the plan's layers, and stops editing. QGIS explains any failure."""
        for _, layer in plan_layers(self.plan.path, self.project):
            if layer.isEditable():
                self.iface.vectorLayerTools().saveEdits(layer)
                if not layer.isModified():
                    self.iface.vectorLayerTools().stopEditing(layer)
        self.changed.emit()

    def check(self, then: Callable[[PlanReview], None] = lambda checked: None) -> None:
        """Reviews the plan in the background, and puts the results on the map."""
        self._look_for_changes()
        path, inputs, folder = self.plan.path, self._check_inputs, self.output_path("review")

        def done(checked: PlanReview) -> None:
            if path != self.plan.path:
                return
            self.checked, self._checked_inputs = checked, inputs
            title = tr("Check of {name}", name=path.stem)
            show_results(self.project, folder / RESULTS, title, checked.package.tables, panel_text)
            set_shown(self.project, folder / RESULTS, True)
            for warning in checked.files.warnings:
                show_message(self.bar, warning, Level.Warning, checked.files.report)
            self.changed.emit()
            then(checked)

        request = PlanReviewRequest(self.plan_input(), ReportFolder(folder))
        self.run(tr("Checking the plan"), partial(review_plan, request), done)

    def when_checked(self, then: Callable[[PlanReview], None]) -> None:
        """Calls `then` with a check that holds: the last one at once, or else a new one."""
        self._look_for_changes()
        if self.checked and not self.is_stale:
            then(self.checked)
        else:
            self.check(then)

    @property
    def _check_inputs(self) -> object:
        return self.plan.check_inputs, self._edit_count

    def _look_for_changes(self) -> None:
        if self.is_ready and self._stamps != _file_stamps(self.plan.path):
            try:
                self.reread()
            except PlannerError as error:
                self._count_edit()
                show_message(self.bar, error.message, Level.Critical)

    def _watch_layers(self) -> None:
        for _, layer in plan_layers(self.plan.path, self.project) if self.is_open else ():
            if layer.id() not in self._watched_ids:
                self._watched_ids.add(layer.id())
                layer.layerModified.connect(self._count_edit)
                layer.afterCommitChanges.connect(self._look_for_changes)
                layer.editingStopped.connect(self.changed)

    def _count_edit(self) -> None:
        self._edit_count += 1
        self.changed.emit()


def _file_stamps(path: Path) -> object:
    """What QGIS commits goes first to a second file beside the plan, so both are watched."""
    files = (path, Path(f"{path}-wal"))
    with suppress(OSError):
        return [(file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.exists()]
    return None


class DesignerPage(PanelPage):
    """A page of the designer's mode."""

    session: PlanSession


class PlanDialog(FormDialog):
    """A dialog about the open plan."""

    def __init__(self, session: PlanSession, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session
        session.opened.connect(self.plan_replaced)

    def plan_replaced(self) -> None:
        """Closes the dialog without a question, since its plan is no longer open."""
        QDialog.reject(self)


class PlanEditDialog(PlanDialog):
    """A dialog with a Save button, which asks before it discards what was typed.

    If saving fails it stays open. A subclass sets `unchanged` once it has filled its fields.
    """

    def __init__(self, session: PlanSession, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.plan = session.plan
        """As the dialog found it, so that only what is typed here is saved."""
        self.unchanged: object = None
        save = self.buttons.button(QDialogButtonBox.StandardButton.Save)
        save.setEnabled(not self.plan.is_read_only)

    def typed(self) -> object:
        """Returns all that is in the fields, without judging it."""
        raise NotImplementedError

    def save(self) -> None:
        """Passes what was typed to a workflow, which raises to refuse it."""
        raise NotImplementedError

    def accept(self) -> None:
        with showing_errors(self.messages):
            self.save()
            self.session.reread()
            super().accept()

    def reject(self) -> None:
        is_changed = self.session.can_edit and self.typed() != self.unchanged
        if not is_changed or confirm(self, tr("Discard your changes?")):
            super().reject()
