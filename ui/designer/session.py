"""The plan that the panel has open, and how fresh its last check is.

What each page of the panel is.

What each dialog is.
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ClassVar

from qgis.core import QgsProcessingUtils, QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QObject, Qt, QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QDialog, QSizePolicy, QWidget

from ...core import save_errors
from ...core.checks.checklist.evidence import ChecklistInputs
from ...core.crash_recovery import recovered
from ...core.errors import PlannerError
from ...core.model.layers import TIN_TABLES
from ...core.model.notes import Notes
from ...core.model.paperwork import QUESTIONS, Knowledge, Paperwork, Provenance
from ...core.storage.file_names import RESULTS
from ...core.storage.plan_file.overview import (
    PlanOverview,
    read_overview,
    remove_from_plan,
    save_changes,
)
from ...core.storage.plan_file.paperwork import PlanSettings
from ...core.storage.plan_file.saving import MEASURED, fingerprint
from ...core.storage.plan_file.schema import PLAN
from ...core.text import message
from ...gis.project import layers_of, set_shown, show_plan, show_results
from ...gis.read.layer_inputs import LayerInputs
from ...gis.read.plan_input import plan_input, plan_layers
from ...gis.read.role_guess import SCOPE
from ...gis.translation import shown, tr
from ...workflows.plans import UpdatePlanRequest, update_plan
from ...workflows.review import PlanReview, PlanReviewRequest, ReportFolder, review_plan
from ...workflows.site_analysis import AnalyzedPlan
from ..messages import Level, show_message, showing_errors
from ..tasks import BackgroundWork, TaskRunner
from ..widgets import fit_to_screen, load_form

WATCH_MS = 1000


class PlanSession(QObject):
    opened = pyqtSignal()
    """Another plan, or none."""
    changed = pyqtSignal()
    """Anything that a page shows."""

    def __init__(self, iface: QgisInterface, parent: QObject) -> None:
        super().__init__(parent)
        self.iface, self.project, self.bar = iface, QgsProject.instance(), iface.messageBar()
        self.runner = TaskRunner(self)
        self.runner.busy_changed.connect(self.changed)
        self.path = Path()
        self.folder = Path()
        """For what is derived from the plan: beside it, unless that cannot be written."""
        self.overview: PlanOverview | None = None
        self.checked: PlanReview | None = None
        self.is_read_only = False
        self._edits, self._fingerprint = 0, ""
        self._stamps: object = None
        self._checked_state: object = None
        self._watched: set[str] = set()
        self._timer = QTimer(self, interval=WATCH_MS, timeout=self._look_for_changes)
        self.project.cleared.connect(self.close)
        self.project.readProject.connect(self.restore)
        self.project.layersAdded.connect(self._watch_layers)

    @property
    def paperwork(self) -> Paperwork:
        return self.overview.paperwork if self.overview else Paperwork()

    @property
    def terms(self) -> PlanSettings:
        return self.overview.settings if self.overview else PlanSettings()

    @property
    def is_ready(self) -> bool:
        return self.overview is not None and not self.runner.is_busy

    @property
    def can_edit(self) -> bool:
        return self.is_ready and not self.is_read_only

    @property
    def is_stale(self) -> bool:
        return self.checked is not None and self._checked_state != self._state()

    @property
    def has_unsaved_edits(self) -> bool:
        return any(layer.isModified() for _, layer in plan_layers(self.path, self.project))

    def case(self, checked: PlanReview) -> ChecklistInputs:
        """The last check's measurements, with the paperwork as it is now."""
        return ChecklistInputs(
            checked.review.analysis, self.paperwork, checked.submittal.has_usgs_map
        )

    def analyzed(self, checked: PlanReview) -> AnalyzedPlan:
        """Returns the last check as the exports take it, with the paperwork as it is now."""
        submittal = replace(checked.submittal, paperwork=self.paperwork)
        return AnalyzedPlan(submittal, checked.review.analysis)

    def open(self, path: Path) -> None:
        """Raises, and keeps the plan that was open, if this one cannot be used."""
        kept, path = self.project.writePath(str(path.absolute())), recovered(path)
        overview, is_read_only = read_overview(path), save_errors.is_read_only(path)
        if not (is_read_only or PLAN.is_current(path)):
            save_changes(path, overview, overview.paperwork, overview.settings)
            show_message(
                self.bar, message("The plan was brought up to this version's format."), Level.Info
            )
        self.runner.cancel()
        if self.overview:
            # Another plan's findings must not pass for this one's.
            set_shown(self.project, self._review_folder / RESULTS, False)
            set_shown(self.project, self.path, False)
        set_shown(self.project, path, True)
        self.path, self.is_read_only, self.checked = path.absolute(), is_read_only, None
        is_writable = save_errors.can_write_in(self.path.parent)
        self.folder = self.path.parent if is_writable else Path(QgsProcessingUtils.tempFolder())
        if self.project.readEntry(SCOPE, "plan")[0] != kept:
            self.project.writeEntry(SCOPE, "plan", kept)
        self._read(with_layers=True)
        self._timer.start()
        self.opened.emit()
        if is_read_only:
            text = message(
                "{plan} is read-only: it can be checked and exported, but not changed.",
                plan=PLAN.label(path),
            )
            show_message(self.bar, text, Level.Warning)

    def restore(self) -> None:
        """The plan that the project had open when it was saved."""
        if kept := self.project.readEntry(SCOPE, "plan")[0]:
            with showing_errors(self.bar):
                self.open(Path(self.project.readPath(kept)))

    def close(self) -> None:
        self.runner.cancel()
        self._timer.stop()
        self.path, self.folder, self.overview, self.checked = Path(), Path(), None, None
        self._watched.clear()
        self.opened.emit()
        self.changed.emit()

    def save(
        self,
        paperwork: Paperwork,
        terms: PlanSettings | None = None,
        was: PlanOverview | None = None,
    ) -> None:
        """Only what differs from `was` is written, so that no one else's change is undone."""
        if was := was or self.overview:
            save_changes(self.path, was, paperwork, terms or was.settings)
            self._read()

    def state(self, key: str, knowledge: Knowledge) -> None:
        """That there are none of a topic's features, or that it is not known."""
        provenances = {**self.paperwork.provenances, key: Provenance(knowledge)}
        self.save(replace(self.paperwork, provenances=provenances))

    def show_layers(self) -> None:
        """Again, if the user has removed some."""
        if self.overview:
            show_plan(self.project, self.path, self.overview.tables, self.is_read_only, shown)
            self._watch_layers()

    def take_in(
        self, job: LayerInputs, then: Callable[[], None], on_failure: Callable[[str], None]
    ) -> None:
        target = plan_input(self.path, self.project)

        def done(notes: Notes) -> None:
            if target.path == self.path:
                self.show_changed(target.path, notes)
                then()

        copy = partial(update_plan, UpdatePlanRequest(target, job))
        self.runner.start(BackgroundWork(tr("Copying into the plan"), copy, done, on_failure))

    def show_changed(self, path: Path, notes: Notes) -> None:
        """After layers or surfaces were written into a plan."""
        if path == self.path:
            with showing_errors(self.bar):
                self._read(with_layers=True)
            self.warn(notes)

    def take_out(self, key: str) -> None:
        """A surface, or the USGS map."""
        remove_from_plan(self.path, key)
        for table, layer in layers_of(self.project, self.path).items():
            if table in (key, TIN_TABLES.get(key)):
                self.project.removeMapLayer(layer)
        self._read()

    def save_edits(self) -> None:
        """And stop editing. QGIS's own dialog explains any failure."""
        for _, layer in plan_layers(self.path, self.project):
            if layer.isEditable():
                self.iface.vectorLayerTools().saveEdits(layer)
                if not layer.isModified():
                    self.iface.vectorLayerTools().stopEditing(layer)
        self.changed.emit()

    def check(self, then: Callable[[PlanReview], None] = lambda checked: None) -> None:
        self._look_for_changes()
        job, state = plan_input(self.path, self.project), self._state()
        folder = self._review_folder

        def done(checked: PlanReview) -> None:
            if job.path == self.path:
                self.checked, self._checked_state = checked, state
                title = tr("Check of {name}", name=self.path.stem)
                show_results(self.project, folder / RESULTS, title, checked.package.tables, shown)
                set_shown(self.project, folder / RESULTS, True)
                for warning in checked.files.warnings:
                    show_message(self.bar, warning, Level.Warning, checked.files.report)
                self.changed.emit()
                then(checked)

        measure = partial(review_plan, PlanReviewRequest(job, ReportFolder(folder)))
        self.runner.start(BackgroundWork(tr("Checking the plan"), measure, done, self.fail))

    def when_checked(self, then: Callable[[PlanReview], None]) -> None:
        self._look_for_changes()
        if self.checked and not self.is_stale:
            then(self.checked)
        else:
            self.check(then)

    def warn(self, notes: Notes) -> None:
        for warning in notes.warnings:
            show_message(self.bar, warning, Level.Warning)

    def fail(self, message: str) -> None:
        show_message(self.bar, message, Level.Critical)

    @property
    def _review_folder(self) -> Path:
        return self.folder / f"{self.path.stem}_review"

    def _state(self) -> object:
        """All that a check depends on."""
        paperwork = self.paperwork
        known = {key: each.knowledge for key, each in paperwork.provenances.items()}
        return (
            self._fingerprint,
            self._edits,
            known,
            [question.answer({}, paperwork.responses) for question in QUESTIONS.values()],
            *map(paperwork.fact, ("project_name", "county")),
        )

    def _read(self, *, with_layers: bool = False) -> None:
        self._stamps = self._file_stamps()
        self.overview = read_overview(self.path)
        with suppress(sqlite3.Error):
            self._fingerprint = fingerprint(self.path, MEASURED)
        if with_layers:
            self.show_layers()
        self.changed.emit()

    def _file_stamps(self) -> object:
        """What QGIS commits goes first to a second file beside the plan."""
        files = (self.path, self.path.with_name(f"{self.path.name}-wal"))
        with suppress(OSError):
            return [
                (file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.exists()
            ]
        return None

    def _look_for_changes(self) -> None:
        if self.is_ready and self._stamps != self._file_stamps():
            try:
                self._read()
            except PlannerError as error:
                self._edited()
                self.fail(error.message)

    def _watch_layers(self) -> None:
        for _, layer in plan_layers(self.path, self.project) if self.overview else ():
            if layer.id() not in self._watched:
                self._watched.add(layer.id())
                layer.layerModified.connect(self._edited)
                layer.afterCommitChanges.connect(self._look_for_changes)
                layer.editingStopped.connect(self.changed)

    def _edited(self) -> None:
        self._edits += 1
        self.changed.emit()


class DesignerPage(QWidget):
    FORM: ClassVar[str]

    def __init__(self, session: PlanSession) -> None:
        super().__init__()
        load_form(self.FORM, self)
        self.session = session
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Shows the session as it now is."""
        raise NotImplementedError


class PlanDialog(QDialog):
    """Its form has a message bar, `messages`, and a button box, `buttons`."""

    FORM: ClassVar[str]

    def __init__(self, session: PlanSession, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self.FORM, self)
        self.session = session
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.messages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        session.opened.connect(self.plan_replaced)
        fit_to_screen(self, parent)

    def plan_replaced(self) -> None:
        QDialog.reject(self)
