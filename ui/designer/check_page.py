"""The third page: the verdict and the findings."""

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
from ...core.documents.report import headlines
from ...core.model.findings import Finding, Status
from ...gis.translation import shown, tr
from ...workflows.review import PlanReview
from .. import canvas
from ..messages import open_file, panel_text
from ..widgets import ICON_INFO, ICON_MET, ICON_NOT_MET, ICON_WARNING, icon
from .session import DesignerPage, PlanSession
from .soil_loss import open_soil_loss

ICONS = {
    Status.NOT_MET: ICON_NOT_MET,
    Status.NEEDS_JUDGEMENT: ICON_WARNING,
    Status.NOT_CHECKED: ICON_INFO,
    Status.MET: ICON_MET,
}


class CheckPage(DesignerPage):
    FORM = "check_page"

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        self._shown: PlanReview | None = None
        self._rows: list[tuple[str, Finding | None]] = []
        self.check.setIcon(icon("mActionStart"))
        self.check.clicked.connect(lambda: session.check(self._take_focus))
        self.report.clicked.connect(self._open_report)
        self.findings.currentRowChanged.connect(self._describe)
        self.soil_loss.clicked.connect(lambda: open_soil_loss(session, self))
        self.findings.itemClicked.connect(self._zoom)
        self.findings.itemActivated.connect(self._zoom)

    def refresh(self) -> None:
        session, checked = self.session, self.session.checked
        self.check.setEnabled(session.is_ready)
        self.soil_loss.setEnabled(session.is_ready)
        self.report.setEnabled(checked is not None)
        self.introduction.setVisible(checked is None)
        self.results.setVisible(checked is not None)
        self.stale.setVisible(session.is_stale)
        if checked is not None and checked is not self._shown:
            self._list(checked)
        self._shown = checked
        self._look(is_stale=session.is_stale)

    def _list(self, checked: PlanReview) -> None:
        review, permit = checked.review, checked.review.permit
        self.verdict.setText(shown(PERMIT_STATUS_WORDS[permit.status]))
        self.figures.setText(
            "\n".join(
                f"{shown(what)}: {shown(figure)}" for what, figure, _ in headlines(review.analysis)
            )
        )
        self.findings.clear()
        self._rows = []
        about = [permit.summary, permit.reviewer, *permit.remarks]
        self._add("mActionPropertiesWidget", shown(permit.summary), _paragraphs(*map(shown, about)))
        for finding in permit.open_triggers:
            self._add_finding(finding, shown(TRIGGER_WORDS[finding.status]), checked)
        for warning in review.analysis.notes.warnings:
            self._add(ICON_WARNING, panel_text(warning), _paragraphs(panel_text(warning)))
        for finding in (*review.measured, *review.questions):
            self._add_finding(finding, shown(STATUS_WORDS[finding.status]), checked)
        self.findings.setCurrentRow(0)

    def _add_finding(self, finding: Finding, status: str, checked: PlanReview) -> None:
        rules = checked.review.analysis.rules
        limit = threshold_of(finding, rules)
        facts = {
            tr("Measured"): finding.measured is not None and shown(measured_text(finding, rules)),
            tr("Limit"): limit and shown(limit.phrase),
            tr("Remedy"): finding.remedy and panel_text(finding.remedy),
        }
        lines = [
            f"<b>{escape(finding.clause)}: {escape(status)}</b>",
            escape(panel_text(finding.summary)),
        ]
        lines += [f"<b>{escape(what)}:</b> {escape(text)}" for what, text in facts.items() if text]
        subject, summary = shown(finding.subject), panel_text(finding.summary)
        is_plain = finding.geometry is not None or subject in summary
        text = f"{status}: {summary}" if is_plain else f"{status}. {subject}: {summary}"
        if finding in (numbered := checked.review.open_findings):
            # As on the map and in the report.
            text = f"{numbered.index(finding) + 1}. {text}"
        self._add(ICONS.get(finding.status, ""), text, "<br>".join(lines), finding)

    def _add(self, picture: str, text: str, detail: str, finding: Finding | None = None) -> None:
        self._rows.append((detail, finding))
        self.findings.addItem(QListWidgetItem(icon(picture), text))

    def _look(self, *, is_stale: bool) -> None:
        """Stale findings are greyed and slanted, and can still be read and clicked."""
        grey = self.palette().brush(QPalette.ColorGroup.Disabled, QPalette.ColorRole.Text)
        lettering = self.findings.font()
        lettering.setItalic(is_stale)
        self.findings.setFont(lettering)
        for widget in (self.verdict, self.figures):
            widget.setEnabled(not is_stale)
        for row in range(self.findings.count()):
            self.findings.item(row).setData(
                Qt.ItemDataRole.ForegroundRole, grey if is_stale else None
            )

    def _describe(self, row: int) -> None:
        self.detail.setHtml(self._rows[row][0] if 0 <= row < len(self._rows) else "")

    def _zoom(self, item: QListWidgetItem) -> None:
        _, finding = self._rows[self.findings.row(item)]
        if self._shown and finding and finding.geometry is not None:
            canvas.zoom_to(
                self.session.iface, finding.geometry, self._shown.review.analysis.plan.crs
            )

    def _take_focus(self, checked: PlanReview) -> None:
        """The button lost it while it was disabled."""
        if self.isVisible():
            self.findings.setFocus()

    def _open_report(self) -> None:
        self.session.when_checked(lambda checked: open_file(checked.files.report))


def _paragraphs(*texts: str) -> str:
    return "<br>".join(escape(text) for text in texts if text)
