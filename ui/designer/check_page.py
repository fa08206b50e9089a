"""The designer's third page: the verdict on the permit, and the findings."""

from html import escape

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QPalette
from qgis.PyQt.QtWidgets import QListWidgetItem

from ...core.checks.finding_text import (
    PERMIT_STATUS_WORDS,
    STATUS_WORDS,
    TRIGGER_WORDS,
    measured_text,
    threshold_of,
)
from ...core.checks.groups import by_group
from ...core.checks.review import Review
from ...core.documents.report import headlines
from ...core.model.findings import UNSETTLED, Finding, Status
from ...core.text import joined
from ...gis.translation import tr
from ...workflows.review import PlanReview
from ..messages import detail_html, open_file, panel_lines, panel_text
from ..widgets import ICON_INFO, ICON_MET, ICON_NOT_MET, ICON_NOTE, ICON_WARNING, icon
from .fix_bar import FixBar
from .session import DesignerPage, PlanSession
from .soil_loss import open_soil_loss
from .time_slider import TimeSlider

STATUS_ICONS = {
    Status.NOT_MET: ICON_NOT_MET,
    Status.NEEDS_JUDGEMENT: ICON_WARNING,
    Status.NOT_CHECKED: ICON_INFO,
    Status.MET: ICON_MET,
}


class CheckPage(DesignerPage):
    """Checks the plan and lists the findings. A click on one shows its place and its stage."""

    FORM = "check_page"

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        self._listed: PlanReview | None = None
        self._rows: list[tuple[str, Finding | None]] = []
        """The rich text and any finding of each row."""
        self.fixes = FixBar(session)
        self.fixes.took_room.connect(self._scroll_to_finding, Qt.ConnectionType.QueuedConnection)
        self.results.layout().addWidget(self.fixes)
        self.time = TimeSlider(session.iface.mapCanvas())
        self.results.layout().addWidget(self.time)
        self.check.setIcon(icon("mActionStart"))
        self.check.clicked.connect(lambda: session.check(self._take_focus))
        self.report.clicked.connect(self._open_report)
        self.soil_loss.clicked.connect(lambda: open_soil_loss(session, self))
        self.findings.currentRowChanged.connect(self._describe)
        self.findings.itemClicked.connect(self._zoom)
        self.findings.itemActivated.connect(self._zoom)

    def refresh(self) -> None:
        """Lists a new check's findings, and greys them once the plan has changed."""
        session, checked = self.session, self.session.checked
        self.check.setEnabled(session.is_ready)
        self.soil_loss.setEnabled(session.is_ready)
        self.report.setEnabled(checked is not None)
        self.introduction.setVisible(checked is None)
        self.results.setVisible(checked is not None)
        if checked is not None and checked is not self._listed:
            self._list(checked.review)
        if checked is not self._listed:
            self.time.set_review(checked.review if checked else None)
        self._listed = checked
        self._show_staleness(session.is_stale)

    def _list(self, review: Review) -> None:
        permit = review.permit
        self.verdict.setText(panel_text(PERMIT_STATUS_WORDS[permit.status]))
        figures = [joined([what, figure], ": ") for what, figure, _ in headlines(review.analysis)]
        self.figures.setText(panel_lines(joined(e, " · ") for e in (figures[:2], figures[2:])))
        self.findings.clear()
        self._rows = []
        about = _paragraphs(permit.summary, permit.reviewer, *permit.remarks)
        self._add(ICON_NOTE, panel_text(permit.summary), about)
        for finding in permit.open_triggers:
            self._add_finding(finding, panel_text(TRIGGER_WORDS[finding.status]), review)
        for warning in review.analysis.notes.warnings:
            self._add(ICON_WARNING, panel_text(warning), _paragraphs(warning))
        unchecked = (each for each in review.measured if each.status is Status.NOT_CHECKED)
        for group in (*by_group(review.open_findings), *by_group(unchecked)):
            self._add_group(group[0].group_title, group, review)
        settled = [each for each in review.measured if each.status not in UNSETTLED]
        self._add_group(tr("Met, or not applicable"), settled, review)
        self._add_group(tr("Questions in words"), review.questions, review)
        self.findings.setCurrentRow(0)

    def _add_group(self, title: str, findings: list[Finding], review: Review) -> None:
        """A heading, which the keys and the mouse pass over, and the findings under it."""
        if not findings:
            return
        self._add("", panel_text(title), "")
        heading, bold = self.findings.item(self.findings.count() - 1), self.font()
        bold.setBold(True)
        heading.setFont(bold)
        heading.setFlags(Qt.ItemFlag.NoItemFlags)
        for finding in findings:
            self._add_finding(finding, panel_text(STATUS_WORDS[finding.status]), review)

    def _add_finding(self, finding: Finding, status: str, review: Review) -> None:
        rules = review.analysis.rules
        limit = threshold_of(finding, rules)
        facts = {
            tr("Measured"): None if finding.measured is None else measured_text(finding, rules),
            tr("Limit"): limit.phrase if limit else None,
            tr("Remedy"): finding.remedy,
        }
        detail = detail_html(f"{finding.clause}: {status}", finding.summary, facts)
        subject, summary = panel_text(finding.subject), panel_text(finding.summary)
        is_subject_clear = finding.geometry is not None or subject in summary
        text = f"{status}: {summary}" if is_subject_clear else f"{status}. {subject}: {summary}"
        if finding in (numbered := review.open_findings):
            # As on the map and in the report.
            text = f"{numbered.index(finding) + 1}. {text}"
        self._add(STATUS_ICONS.get(finding.status, ""), text, detail, finding)

    def _add(self, icon_name: str, text: str, detail: str, finding: Finding | None = None) -> None:
        self._rows.append((detail, finding))
        self.findings.addItem(QListWidgetItem(icon(icon_name), text))

    def _show_staleness(self, is_stale: bool) -> None:
        """Stale findings are greyed and slanted, and can still be read and clicked."""
        if is_stale and self.stale.isHidden():
            # The day's map would hide the edit that has just been made.
            self.time.on_map.setChecked(False)
        self.stale.setVisible(is_stale)
        font = self.findings.font()
        font.setItalic(is_stale)
        self.findings.setFont(font)
        for widget in (self.verdict, self.figures, self.time.stage, self.time.figures):
            widget.setEnabled(not is_stale)
        grey = self.palette().brush(QPalette.ColorGroup.Disabled, QPalette.ColorRole.Text)
        ink = self.palette().brush(QPalette.ColorGroup.Active, QPalette.ColorRole.Text)
        for item in map(self.findings.item, range(self.findings.count())):
            # A heading is disabled, and would otherwise be grey too.
            usual = None if item.flags() & Qt.ItemFlag.ItemIsEnabled else ink
            item.setData(Qt.ItemDataRole.ForegroundRole, grey if is_stale else usual)

    def _describe(self, row: int) -> None:
        detail, finding = self._rows[row] if 0 <= row < len(self._rows) else ("", None)
        self.detail.setHtml(detail)
        self.fixes.set_finding(finding)

    def _scroll_to_finding(self) -> None:
        self.findings.scrollTo(self.findings.currentIndex())

    def _zoom(self, item: QListWidgetItem) -> None:
        _, finding = self._rows[self.findings.row(item)]
        if self._listed and finding and finding.geometry is not None:
            working_crs = self._listed.review.analysis.plan.crs
            self.session.zoom_to(finding.geometry, working_crs)
        if finding and finding.worst_day:
            self.time.show_day(finding.worst_day)
        elif finding:
            # It is of no one stage, and may be about a control that the day's map leaves out.
            self.time.on_map.setChecked(False)

    def _take_focus(self, checked: PlanReview) -> None:
        """The button lost it while it was disabled."""
        if self.isVisible():
            self.findings.setFocus()

    def _open_report(self) -> None:
        self.session.when_checked(lambda checked: open_file(checked.files.report))


def _paragraphs(*texts: str) -> str:
    return "<br>".join(escape(panel_text(text)) for text in texts if text)
