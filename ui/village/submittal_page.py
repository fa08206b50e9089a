"""The figures that the applicant states, and the village's word on the permit and the factors.

The first page: which submittal, of which application, and what the overlay found.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from qgis.gui import QgsDoubleSpinBox
from qgis.PyQt.QtWidgets import QCheckBox, QFileDialog, QWidget

from ...core import wording
from ...core.checks.finding_text import PERMIT_STATUS_WORDS
from ...core.documents.village.comparison import Comparison
from ...core.errors import InputError
from ...core.model.dates import parse_date_parameter
from ...core.model.factors import EVERY_FACTOR
from ...core.model.notes import Notes
from ...core.model.review_record import Completeness, ReviewRecord
from ...core.model.settings import Answers, Exemption, OtherTrigger
from ...core.model.village import STATED_FIGURES
from ...core.storage.file_names import COMPARISON_FILES
from ...core.storage.plan_file.overview import read_overview
from ...core.text import message
from ...core.village.criteria import criteria_to_save
from ...gis.translation import shown, tr
from ...workflows.compare import ComparisonRequest, compare_plans
from ...workflows.filing import Filing
from ...workflows.input_labels import INPUT_LABELS, INPUT_OPTIONS
from .. import canvas
from ..import_files import ImportDialog
from ..messages import Level, open_file, panel_text, show_message, showing_errors
from ..tasks import BackgroundWork
from ..widgets import icon
from . import office
from .session import ReviewDialog, ReviewPage, ReviewSession

NOT_STATED = -1


class TermsDialog(ReviewDialog):
    FORM = "desk_terms"

    def __init__(self, session: ReviewSession, parent: QWidget) -> None:
        super().__init__(session, parent)
        if session.done is None:
            raise RuntimeError("No submittal is open")
        self._terms = terms = session.done.overlay.criteria
        self.stated = {name: QgsDoubleSpinBox() for name in STATED_FIGURES}
        for name, (title, unit) in STATED_FIGURES.items():
            box = self.stated[name]
            box.setRange(NOT_STATED, 1e10)
            box.setDecimals(0)
            box.setClearValue(NOT_STATED, tr("not stated"))
            box.setValue(terms.options.stated.get(name, NOT_STATED))
            self.figures.addRow(f"{shown(title)} ({shown(unit)})", box)
        self.exemption.addItems([shown(each) for each in INPUT_OPTIONS["EXEMPTION"]])
        self.exemption.setCurrentIndex(list(Exemption).index(terms.answers.exemption))
        self.home = QCheckBox(shown(INPUT_LABELS["ONE_TWO_FAMILY"].label))
        self.home.setChecked(terms.answers.one_two_family)
        self.triggers.addWidget(self.home)
        self.ticks = {}
        for trigger, text in zip(
            OtherTrigger, map(shown, INPUT_OPTIONS["OTHER_TRIGGERS"]), strict=True
        ):
            self.ticks[trigger] = QCheckBox(text, checked=trigger in terms.answers.other_triggers)
            self.triggers.addWidget(self.ticks[trigger])
        self.confirm.setText(shown(INPUT_LABELS["CONFIRM_FACTORS"].label))
        self.confirm.setChecked(EVERY_FACTOR in terms.options.confirmed)

    def amended(self, review_record: ReviewRecord) -> ReviewRecord:
        stated = {name: box.value() for name, box in self.stated.items() if box.value() >= 0}
        answers = Answers(
            one_two_family=self.home.isChecked(),
            exemption=list(Exemption)[self.exemption.currentIndex()],
            other_triggers=frozenset(key for key, tick in self.ticks.items() if tick.isChecked()),
        )
        confirmed = frozenset([EVERY_FACTOR] if self.confirm.isChecked() else [])
        scrutiny = replace(self._terms.options, stated=stated, confirmed=confirmed)
        terms = replace(self._terms, answers=answers, options=scrutiny)
        if answers.exemption is not self._terms.answers.exemption:
            terms = replace(terms, accepted_exemption=None)
        facts = criteria_to_save(terms, review_record.rounds[-1].number)
        return replace(review_record, facts={**review_record.facts, **facts})


class SubmittalPage(ReviewPage):
    FORM = "desk_submittal"

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session)
        self._zoomed_to = Path()
        self.file.setFilter(tr("GeoPackage (*.gpkg)"))
        self.file.fileChanged.connect(self._suggest_application)
        self.loose.clicked.connect(self._gather_loose_files)
        self.overlay.setIcon(icon("mActionStart"))
        self.overlay.clicked.connect(self._overlay)
        self.report.clicked.connect(lambda: open_file(session.report))
        self.terms.clicked.connect(lambda: TermsDialog(session, self).open())
        self.compare.clicked.connect(self._compare)
        session.overlaid.connect(self._take_up)

    def refresh(self) -> None:
        session, done = self.session, self.session.done
        self.overlay.setEnabled(bool(self.file.filePath()) and not session.runner.is_busy)
        self.results.setVisible(done is not None)
        self.results.setEnabled(session.is_ready)
        self.introduction.setVisible(done is None)
        if done is None:
            return
        this, review = session.round, done.overlay.review
        due = tr("Give the date received, to get the date due.")
        if this.completeness is Completeness.INCOMPLETE:
            due = tr("It is incomplete, so the time has not begun.")
        elif this.due:
            due = tr("Answer by {due}.", due=this.due.isoformat())
        self.verdict.setText(shown(PERMIT_STATUS_WORDS[review.permit.status]))
        lines = [
            tr("Submittal {number}. {due}", number=this.number, due=due),
            tr(
                "Discrepancies: {discrepancies}. Open comments: {comments}.",
                discrepancies=len(done.overlay.discrepancies),
                comments=len(session.review_record.open_comments),
            ),
        ]
        lines += (shown(finding.summary) for finding in done.overlay.discrepancies)
        if done.filed.same_water_jobs:
            jobs = wording.listed(done.filed.same_water_jobs)
            lines.append(tr("Also draining to the same water: {jobs}.", jobs=jobs))
        lines += map(panel_text, review.analysis.notes.warnings)
        self.summary.setPlainText("\n\n".join(lines))

    def _take_up(self) -> None:
        session, received = self.session, self.session.round.received
        self.received.setText(received.isoformat() if received else "")
        if session.done is not None and self._zoomed_to != session.folder:
            self._zoomed_to, plan = session.folder, session.done.overlay.submittal.plan
            canvas.zoom_to(session.iface, plan.site, plan.crs, flash=False)

    def _suggest_application(self, path: str) -> None:
        """A resubmittal has the project's name, and so finds its earlier review."""
        self.application.clear()
        self.received.clear()
        with suppress(InputError, OSError):
            reviews = office.reviews_folder().glob(f"*/{office.REVIEW_NAME}")
            self.application.addItems(sorted(each.parent.name for each in reviews))
        self.application.setEditText("")
        if Path(path).is_file():
            with showing_errors(self.session.bar):
                name = read_overview(Path(path)).paperwork.fact("project_name")
                self.application.setEditText(office.folder_name(name or Path(path).stem))
        self.refresh()

    def _gather_loose_files(self) -> None:
        with showing_errors(self.session.bar):
            folder = office.reviews_folder()
            ImportDialog(self, self.session.runner, self._overlay_gathered, folder=folder).open()

    def _overlay_gathered(self, path: Path, notes: Notes) -> None:
        self.file.setFilePath(str(path))
        for warning in notes.warnings:
            show_message(self.session.bar, warning, Level.Warning)
        self._overlay()

    def _overlay(self) -> None:
        with showing_errors(self.session.bar):
            home, name = office.reviews_folder(), office.folder_name(self.application.currentText())
            if not name:
                raise InputError(message("The application has no name: type one, or pick one."))
            text = self.received.text().strip()
            filing = Filing(
                home / name / office.REVIEW_NAME,
                home / office.REGISTER_NAME,
                parse_date_parameter(text, message("The date received")) if text else None,
                office.calendar(),
            )
            self.session.overlay(Path(self.file.filePath()), home / name, filing)

    def _compare(self) -> None:
        if (done := self.session.done) is None:
            return
        session, plan = self.session, done.overlay.submittal.path
        dialog = QFileDialog(self, tr("Earlier plan file"), str(plan.parent), self.file.filter())
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        if not dialog.exec():
            return
        folder = session.folder

        def report(comparison: Comparison) -> None:
            text = message(
                "Resolved: {resolved}. Still open: {open}. New: {new}.", **comparison.counts
            )
            show_message(session.bar, text, Level.Success, folder / COMPARISON_FILES["REPORT_PDF"])

        with showing_errors(session.bar):
            earlier, village = Path(dialog.selectedFiles()[0]), office.village_job(session.project)
            work = partial(
                compare_plans,
                ComparisonRequest(earlier, plan, village, session.filing.review, folder),
            )
            session.runner.start(
                BackgroundWork(tr("Comparing the plans"), work, report, session.fail)
            )
