"""The submittal that is on the desk, and the village's review of it.

The submittal's own layers never enter the project. The map shows copies that the plugin wrote.

What each page of the desk is.

What each dialog of the desk is.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from html import escape
from pathlib import Path
from typing import ClassVar

from qgis.core import QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QObject, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QDialog, QSizePolicy, QWidget

from ...core.model.review_record import ReviewRecord, ReviewRound
from ...core.storage.file_names import RESULTS
from ...core.village.rounds import due_date, with_round
from ...gis.project import layers_of, set_shown, show_overlay, show_own_layer
from ...gis.translation import shown, tr
from ...workflows.filing import Filing, RecordEdit, amend_and_register
from ...workflows.overlay import Application, OverlayRequest, OverlayResult, overlay_plan
from ...workflows.review import ReportFolder
from ..messages import Level, show_message, showing_errors
from ..tasks import BackgroundWork, TaskRunner
from ..widgets import load_form
from . import office


class ReviewSession(QObject):
    changed = pyqtSignal()
    overlaid = pyqtSignal()

    def __init__(self, iface: QgisInterface, parent: QObject) -> None:
        super().__init__(parent)
        self.iface, self.project, self.bar = iface, QgsProject.instance(), iface.messageBar()
        self.runner = TaskRunner(self)
        self.runner.busy_changed.connect(self.changed)
        self.done: OverlayResult | None = None
        self.review_record, self.filing, self.folder = ReviewRecord(), Filing(), Path()
        self.report = Path()
        self.project.cleared.connect(self.close)

    @property
    def is_ready(self) -> bool:
        return self.done is not None and not self.runner.is_busy

    @property
    def round(self) -> ReviewRound:
        return self.review_record.rounds[-1]

    def overlay(self, plan: Path, folder: Path, filing: Filing) -> None:
        """`folder` is the application's own."""
        self._start(plan, folder, filing, lambda done: None)

    def again(self, then: Callable[[OverlayResult], None] = lambda done: None) -> None:
        """On the village's layers and terms as they are now."""
        if self.done is not None:
            with showing_errors(self.bar):
                self._start(self.done.overlay.submittal.path, self.folder, self.filing, then)

    def amend(self, change: RecordEdit) -> bool:
        """Saves it at once. False if that failed, which has been reported."""
        with showing_errors(self.bar):
            if self.done is not None:
                plan, context = self.done.overlay.submittal.plan, self.project.transformContext()
                self.adopt(amend_and_register(self.filing, plan, context, change))
                return True
        return False

    def amend_round(self, **changes: object) -> None:
        def change(review_record: ReviewRecord) -> ReviewRecord:
            this = replace(review_record.rounds[-1], **changes)  # type: ignore[arg-type]
            if self.done is not None:
                due = due_date(
                    review_record, this, self.done.overlay.criteria.rules, office.calendar()
                )
                this = replace(this, due=due)
            return with_round(review_record, this)

        self.amend(change)

    def adopt(self, review_record: ReviewRecord) -> None:
        self.review_record = review_record
        for path in filter(None, (self.filing.review, self.filing.register)):
            for layer in layers_of(self.project, path).values():
                layer.reload()
                layer.triggerRepaint()
        self.changed.emit()

    def close(self) -> None:
        self.runner.cancel()
        self.done, self.review_record = None, ReviewRecord()
        self.changed.emit()

    def fail(self, message: str) -> None:
        show_message(self.bar, message, Level.Critical)

    def _start(
        self, plan: Path, folder: Path, filing: Filing, then: Callable[[OverlayResult], None]
    ) -> None:
        def show(done: OverlayResult) -> None:
            if self.done is not None:
                # Another job's marks must not pass for this one's.
                set_shown(self.project, self.folder / RESULTS, False)
                set_shown(self.project, self.folder / office.REVIEW_NAME, False)
            self.done, self.folder, self.filing = done, folder, replace(filing, received=None)
            self.report = done.files.report
            for warning in done.files.warnings:
                show_message(self.bar, warning, Level.Warning, self.report)
            title = tr("Overlay of {name}", name=folder.name)
            show_overlay(self.project, folder / RESULTS, title, done.package.tables, shown)
            title = tr("Comments on {name}", name=folder.name)
            show_own_layer(self.project, folder / office.REVIEW_NAME, "comments", title)
            self.adopt(done.filed.record)
            self.overlaid.emit()
            then(done)

        application = Application(plan, office.village_job(self.project), filing)
        measure = partial(overlay_plan, OverlayRequest(application, ReportFolder(folder)))
        self.runner.start(BackgroundWork(tr("Overlaying the submittal"), measure, show, self.fail))


class ReviewPage(QWidget):
    FORM: ClassVar[str]

    def __init__(self, session: ReviewSession) -> None:
        super().__init__()
        load_form(self.FORM, self)
        self.session = session
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Shows the sitting as it now is."""
        raise NotImplementedError


def detail_html(heading: str, text: str, facts: Mapping[str, str]) -> str:
    """As rich text. A blank fact is left out."""
    lines = [f"<b>{escape(shown(heading))}</b>", escape(shown(text))]
    lines += [f"<b>{escape(what)}:</b> {escape(shown(it))}" for what, it in facts.items() if it]
    return "<br>".join(lines)


class ReviewDialog(QDialog):
    """OK saves its change to the review. If that fails it stays open, with what was typed."""

    FORM: ClassVar[str]
    CHANGES_FINDINGS: ClassVar[bool] = True

    def __init__(self, session: ReviewSession, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self.FORM, self)
        self.session = session
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.messages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.buttons.accepted.connect(self._save)
        self.buttons.rejected.connect(self.reject)

    def amended(self, review_record: ReviewRecord) -> ReviewRecord:
        """Raises `InputError` for what is still to be filled in."""
        raise NotImplementedError

    def _save(self) -> None:
        with showing_errors(self.messages):
            self.amended(self.session.review_record)
            if self.session.amend(self.amended):
                if self.CHANGES_FINDINGS:
                    self.session.again()
                self.accept()
