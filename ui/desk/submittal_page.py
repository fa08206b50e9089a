"""The first page: which submittal, of which application, and what the overlay found."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from qgis.PyQt.QtWidgets import QFileDialog

from ...core import wording
from ...core.documents.desk.comparison import Comparison
from ...core.documents.report import VERDICTS
from ...core.errors import InputError
from ...core.formats.plan_file.overview import read_overview
from ...core.formats.review_names import COMPARISON_FILES
from ...core.formats.staging import staged
from ...core.model.calendar import date_given
from ...core.model.casefile import Completeness
from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.text import say
from ...gis.comparing import compare_plans
from ...gis.desk_files import write_comparison
from ...gis.village_job import Filing
from ...processing.text import shown, tr
from .. import canvas
from ..common import Level, for_dialogs, icon, open_file, reporting, tell
from ..dialogs.import_files import ImportDialog
from ..tasks import Work
from . import office
from .page import DeskPage
from .sitting import Sitting
from .terms_dialog import TermsDialog


class SubmittalPage(DeskPage):
    FORM = "desk_submittal"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._zoomed_to = Path()
        self.file.setFilter(tr("GeoPackage (*.gpkg)"))
        self.file.fileChanged.connect(self._suggest_application)
        self.loose.clicked.connect(self._gather_loose_files)
        self.overlay.setIcon(icon("mActionStart"))
        self.overlay.clicked.connect(self._overlay)
        self.report.clicked.connect(lambda: open_file(sitting.report))
        self.terms.clicked.connect(lambda: TermsDialog(sitting, self).open())
        self.compare.clicked.connect(self._compare)
        sitting.overlaid.connect(self._take_up)

    def refresh(self) -> None:
        sitting, done = self.sitting, self.sitting.done
        self.overlay.setEnabled(bool(self.file.filePath()) and not sitting.runner.is_busy)
        self.results.setVisible(done is not None)
        self.results.setEnabled(sitting.is_ready)
        self.introduction.setVisible(done is None)
        if done is None:
            return
        this, review = sitting.round, done.overlay.review
        due = tr("Give the date received, to get the date due.")
        if this.completeness is Completeness.INCOMPLETE:
            due = tr("It is incomplete, so the time has not begun.")
        elif this.due:
            due = tr("Answer by {due}.", due=this.due.isoformat())
        self.verdict.setText(shown(VERDICTS[review.permit.status]))
        lines = [
            tr("Submittal {number}. {due}", number=this.number, due=due),
            tr(
                "Discrepancies: {discrepancies}. Open comments: {comments}.",
                discrepancies=len(done.overlay.discrepancies),
                comments=len(sitting.casefile.open_comments),
            ),
        ]
        lines += (shown(finding.summary) for finding in done.overlay.discrepancies)
        if done.neighbours:
            jobs = wording.listed(done.neighbours)
            lines.append(tr("Also draining to the same water: {jobs}.", jobs=jobs))
        lines += map(for_dialogs, review.survey.plan.notes.warnings)
        self.summary.setPlainText("\n\n".join(lines))

    def _take_up(self) -> None:
        sitting, received = self.sitting, self.sitting.round.received
        self.received.setText(received.isoformat() if received else "")
        if sitting.done is not None and self._zoomed_to != sitting.folder:
            self._zoomed_to, plan = sitting.folder, sitting.done.overlay.submittal.plan
            canvas.zoom_to(sitting.iface, plan.site, plan.frame, flash=False)

    def _suggest_application(self, path: str) -> None:
        """A resubmittal has the project's name, and so finds its earlier review."""
        self.application.clear()
        self.received.clear()
        with suppress(InputError, OSError):
            reviews = office.reviews_folder().glob(f"*/{office.REVIEW_NAME}")
            self.application.addItems(sorted(each.parent.name for each in reviews))
        self.application.setEditText("")
        if Path(path).is_file():
            with reporting(self.sitting.bar):
                name = read_overview(Path(path)).paperwork.fact("project_name")
                self.application.setEditText(office.folder_name(name or Path(path).stem))
        self.refresh()

    def _gather_loose_files(self) -> None:
        with reporting(self.sitting.bar):
            folder = office.reviews_folder()
            ImportDialog(self, self.sitting.runner, self._overlay_gathered, folder=folder).open()

    def _overlay_gathered(self, path: Path, notes: Notes) -> None:
        self.file.setFilePath(str(path))
        for warning in notes.warnings:
            tell(self.sitting.bar, warning, Level.Warning)
        self._overlay()

    def _overlay(self) -> None:
        with reporting(self.sitting.bar):
            home, name = office.reviews_folder(), office.folder_name(self.application.currentText())
            if not name:
                raise InputError(say("The application has no name: type one, or pick one."))
            text = self.received.text().strip()
            filing = Filing(
                home / name / office.REVIEW_NAME,
                home / office.REGISTER_NAME,
                date_given(text, say("The date received")) if text else None,
                office.calendar(),
            )
            self.sitting.overlay(Path(self.file.filePath()), home / name, filing)

    def _compare(self) -> None:
        if (done := self.sitting.done) is None:
            return
        sitting, plan = self.sitting, done.overlay.submittal.path
        dialog = QFileDialog(self, tr("Earlier plan file"), str(plan.parent), self.file.filter())
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        if not dialog.exec():
            return
        folder = sitting.folder

        def write(comparison: Comparison, progress: Progress) -> None:
            with staged(folder, "OUTPUT") as stage:
                write_comparison(stage, comparison)

        def report(comparison: Comparison) -> None:
            text = say("Resolved: {resolved}. Still open: {open}. New: {new}.", **comparison.counts)
            tell(sitting.bar, text, Level.Success, folder / COMPARISON_FILES["REPORT_PDF"])

        with reporting(sitting.bar):
            earlier, village = Path(dialog.selectedFiles()[0]), office.village_job(sitting.project)
            work = partial(compare_plans, earlier, plan, village, sitting.filing.review)
            sitting.runner.start(Work(tr("Comparing the plans"), work, report, sitting.fail, write))
