"""The reviewer's first page: which submittal, of which application, and what the overlay found."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from qgis.PyQt.QtWidgets import QFileDialog

from ...core import wording
from ...core.checks.finding_text import PERMIT_STATUS_WORDS
from ...core.documents.village.comparison import Comparison
from ...core.errors import InputError
from ...core.model.factors import EVERY_FACTOR
from ...core.model.notes import Notes
from ...core.model.review_record import Completeness
from ...core.model.settings import STATED_FIGURES, Answers, Exemption
from ...core.storage.file_names import COMPARISON_FILES
from ...core.text import message
from ...gis.translation import tr
from ...workflows.compare import ComparisonRequest, compare_plans
from ...workflows.edit_review import OpenReview, save_terms
from ...workflows.input_labels import INPUT_LABELS
from ...workflows.village_folder import suggest_application
from ..import_files import ImportDialog
from ..messages import Level, open_file, panel_text, show_message, showing_errors
from ..widgets import StatedNumberBox, add_options, add_trigger_boxes, icon, input_check_box
from . import village_settings
from .session import ReviewDialog, ReviewPage, ReviewSession

MAX_STATED_FIGURE = 1e10


class SubmittalPage(ReviewPage):
    """Takes a plan file or loose files, overlays them, and sums up the result."""

    FORM = "village_submittal"

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session)
        self._zoomed_to = Path()
        self.file.setFilter(tr("GeoPackage (*.gpkg)"))
        self.file.fileChanged.connect(self._suggest_application)
        self.loose.clicked.connect(self._import_loose_files)
        self.overlay.setIcon(icon("mActionStart"))
        self.overlay.clicked.connect(self._overlay)
        self.report.clicked.connect(lambda: open_file(session.review.result.files.report))
        self.terms.clicked.connect(lambda: TermsDialog(self).open())
        self.compare.clicked.connect(self._compare)
        session.overlaid.connect(self._show_overlaid)

    def refresh(self) -> None:
        """Shows the verdict and the summary once there is a review, and the introduction before."""
        session = self.session
        self.overlay.setEnabled(bool(self.file.filePath()) and not session.runner.is_busy)
        self.results.setVisible(session.is_open)
        self.results.setEnabled(session.is_ready)
        self.introduction.setVisible(not session.is_open)
        if session.is_open:
            permit = session.review.overlay.review.permit
            self.verdict.setText(panel_text(PERMIT_STATUS_WORDS[permit.status]))
            self.summary.setPlainText("\n\n".join(map(panel_text, _summary(session.review))))

    def _show_overlaid(self) -> None:
        session, received = self.session, self.session.review.round.received
        self.received.setText(received.isoformat() if received else "")
        if self._zoomed_to != session.folder:
            self._zoomed_to, plan = session.folder, session.review.overlay.submittal.plan
            session.zoom_to(plan.site, plan.crs, flash=False)

    def _suggest_application(self, path: str) -> None:
        self.application.clear()
        self.received.clear()
        with suppress(InputError, OSError):
            self.application.addItems(village_settings.folder().applications())
        self.application.setEditText("")
        if Path(path).is_file():
            with showing_errors(self.session.bar):
                self.application.setEditText(suggest_application(Path(path)))
        self.refresh()

    def _import_loose_files(self) -> None:
        def overlay(path: Path, notes: Notes) -> None:
            self.file.setFilePath(str(path))
            self.session.warn(notes.warnings)
            self._overlay()

        with showing_errors(self.session.bar):
            ImportDialog(self, overlay, folder=village_settings.folder().path).open()

    def _overlay(self) -> None:
        with showing_errors(self.session.bar):
            village, name = village_settings.folder(), self.application.currentText()
            filing = village.filing(name, self.received.text().strip(), village_settings.calendar())
            plan = Path(self.file.filePath())
            self.session.overlay(plan, village.application_folder(name), filing)

    def _compare(self) -> None:
        session, folder = self.session, self.session.folder
        plan, review_file = session.review.overlay.submittal.path, session.review.filing.review
        dialog = QFileDialog(self, tr("Earlier plan file"), str(plan.parent), self.file.filter())
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        if not dialog.exec():
            return

        def done(comparison: Comparison) -> None:
            text = message(
                "Resolved: {resolved}. Still open: {open}. New: {new}.", **comparison.counts
            )
            show_message(session.bar, text, Level.Success, folder / COMPARISON_FILES["REPORT_PDF"])

        with showing_errors(session.bar):
            earlier = Path(dialog.selectedFiles()[0])
            village = village_settings.village_inputs(session.project)
            request = ComparisonRequest(earlier, plan, village, review_file, folder)
            session.run(tr("Comparing the plans"), partial(compare_plans, request), done)


def _summary(review: OpenReview) -> list[str]:
    """Returns the paragraphs on the deadline, the discrepancies and the warnings."""
    this, discrepancies = review.round, review.overlay.discrepancies
    due = message("Give the date received, to get the date due.")
    if this.completeness is Completeness.INCOMPLETE:
        due = message("It is incomplete, so the time has not begun.")
    elif this.due:
        due = message("Answer by {due}.", due=this.due.isoformat())
    paragraphs: list[str] = [
        message("Submittal {number}. {due}", number=this.number, due=due),
        message(
            "Discrepancies: {discrepancies}. Open comments: {comments}.",
            discrepancies=len(discrepancies),
            comments=len(review.record.open_comments),
        ),
        *(finding.summary for finding in discrepancies),
    ]
    if jobs := review.result.filed.same_water_jobs:
        listed = wording.listed(jobs)
        paragraphs.append(message("Also draining to the same water: {jobs}.", jobs=listed))
    return [*paragraphs, *review.overlay.review.analysis.notes.warnings]


class TermsDialog(ReviewDialog):
    """The figures that the applicant states, and the village's word on the permit and factors."""

    FORM = "village_terms"

    def __init__(self, page: ReviewPage) -> None:
        super().__init__(page)
        criteria = self.session.review.overlay.criteria
        answers, options = criteria.answers, criteria.options
        self.stated: dict[str, StatedNumberBox] = {}
        for name, (title, unit) in STATED_FIGURES.items():
            self.stated[name] = box = StatedNumberBox(options.stated.get(name), MAX_STATED_FIGURE)
            box.setDecimals(0)
            self.figures.addRow(panel_text(wording.with_remark(title, unit)), box)
        add_options(self.exemption, "EXEMPTION", list(Exemption).index(answers.exemption))
        self.home = input_check_box("ONE_TWO_FAMILY", answers.one_two_family)
        self.triggers.addWidget(self.home)
        self.ticks = add_trigger_boxes(self.triggers, answers.other_triggers)
        self.confirm.setText(panel_text(INPUT_LABELS["CONFIRM_FACTORS"].label))
        self.confirm.setChecked(EVERY_FACTOR in options.confirmed)

    def save(self, review: OpenReview) -> OpenReview:
        """Saves the terms, under which the submittal is then overlaid again."""
        stated = {name: box.stated for name, box in self.stated.items() if box.stated is not None}
        answers = Answers(
            one_two_family=self.home.isChecked(),
            exemption=list(Exemption)[self.exemption.currentIndex()],
            other_triggers=frozenset(key for key, tick in self.ticks.items() if tick.isChecked()),
        )
        return save_terms(review, answers, stated, self.confirm.isChecked())
