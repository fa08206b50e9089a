"""The reviewer's second page: whether the application is complete, and a verdict on each item."""

from html import escape

from qgis.PyQt.QtWidgets import QTreeWidgetItem

from ...core.checks.checklist.checklist import ITEM_STATUS_TITLES, ItemStatus
from ...core.model.review_record import Completeness, ItemReview, ItemVerdict
from ...core.text import joined
from ...gis.translation import tr
from ...workflows.edit_review import (
    ApplicationItem,
    OpenReview,
    export_reviewed_checklist,
    review_item,
    set_completeness,
)
from ...workflows.overlay import OverlayResult
from ..messages import ask_save_path, detail_html, panel_text, show_written, showing_errors
from ..widgets import ICON_MET, ICON_NOT_MET, ICON_WARNING, icon, stretch_first_column
from . import village_settings
from .session import ReviewPage, ReviewSession

CLAUSE, STATUS, VERDICT = range(3)
STATUS_ICONS = {ItemStatus.MISSING: ICON_NOT_MET, ItemStatus.TO_CONFIRM: ICON_WARNING}
VERDICT_ICONS = {ItemVerdict.ACCEPTED: ICON_MET, ItemVerdict.REVISE: ICON_NOT_MET}


class ReviewerChecklistPage(ReviewPage):
    """Lists what the application must hold. Each verdict and note is saved as it is given."""

    FORM = "village_checklist"

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session)
        self._items: list[ApplicationItem] = []
        self._listed: OverlayResult | None = None
        self.completeness.addItems([tr("Not decided"), tr("Complete"), tr("Incomplete")])
        self.completeness.activated.connect(self._save_completeness)
        self.verdict.addItems(map(panel_text, ItemVerdict.labels()))
        self.verdict.activated.connect(self._save_verdict)
        self.note.editingFinished.connect(self._save_verdict)
        self.items.currentItemChanged.connect(self._describe)
        stretch_first_column(self.items.header())
        self.export_list.clicked.connect(self._export)

    def refresh(self) -> None:
        """Lists the items anew after an overlay, and otherwise updates only their verdicts."""
        self.setEnabled(self.session.is_ready)
        if not self.session.is_open:
            return
        review = self.session.review
        if review.result is not self._listed:
            self._list(review)
        self.completeness.setCurrentIndex(list(Completeness).index(review.round.completeness))
        verdicts = [review.review_of(item).verdict for item in self._items]
        for index, verdict in enumerate(verdicts):
            row, is_open = self.items.topLevelItem(index), verdict is ItemVerdict.OPEN
            row.setText(VERDICT, "" if is_open else panel_text(verdict.label))
            row.setIcon(VERDICT, icon(VERDICT_ICONS.get(verdict, "")))
        self.tally.setText(
            tr(
                "Missing from the plan: {missing}. Reviewed: {judged} of {all}.",
                missing=review.overlay.checklist.count(ItemStatus.MISSING),
                judged=len(verdicts) - verdicts.count(ItemVerdict.OPEN),
                all=len(verdicts),
            )
        )

    @property
    def _index(self) -> int:
        return int(self.items.indexOfTopLevelItem(self.items.currentItem()))

    @property
    def _item(self) -> ApplicationItem | None:
        is_listed = self.session.is_open and 0 <= self._index < len(self._items)
        return self._items[self._index] if is_listed else None

    def _list(self, review: OpenReview) -> None:
        index, self._listed, self._items = self._index, review.result, []
        self.items.clear()
        self._items = review.application_items
        for item in self._items:
            title = panel_text(item.clause.title)
            row = QTreeWidgetItem(self.items, [f"{item.clause.clause}  {title}"])
            row.setToolTip(CLAUSE, f"<p>{escape(title)}</p>")
            if item.row:
                row.setText(STATUS, panel_text(ITEM_STATUS_TITLES[item.row.status]))
                row.setIcon(STATUS, icon(STATUS_ICONS.get(item.row.status, "")))
        self.items.setCurrentItem(self.items.topLevelItem(min(max(index, 0), len(self._items) - 1)))

    def _describe(self) -> None:
        if (item := self._item) is None:
            return
        facts = {}
        if row := item.row:
            facts[tr("What the plan holds")] = joined(part.text for part in row.evidence)
            facts[tr("Applicant")] = joined([row.statement, row.response.note])
        self.detail.setHtml(detail_html(item.clause.clause, item.clause.title, facts))
        saved = self.session.review.review_of(item)
        self.verdict.setCurrentIndex(list(ItemVerdict).index(saved.verdict))
        self.note.setText(saved.note)

    def _save_completeness(self, index: int) -> None:
        with showing_errors(self.session.bar):
            self.session.edit(
                set_completeness, list(Completeness)[index], village_settings.calendar()
            )

    def _save_verdict(self) -> None:
        typed = ItemReview(list(ItemVerdict)[self.verdict.currentIndex()], self.note.text().strip())
        if (item := self._item) and typed != self.session.review.review_of(item):
            self.session.edit(review_item, item, typed)

    def _export(self) -> None:
        session, suggested = self.session, self.session.folder / "checklist.pdf"
        if path := ask_save_path(self, tr("Checklist"), suggested, tr("PDF (*.pdf)")):
            with showing_errors(session.bar):
                export_reviewed_checklist(session.review, path)
                show_written(session.bar, path)
