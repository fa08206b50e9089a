"""The second page: whether the application is complete, and the checklist's reviewer column."""

from dataclasses import dataclass
from functools import partial
from html import escape

from qgis.PyQt.QtWidgets import QHeaderView, QTreeWidgetItem

from ...core.checks.checklist.checklist import ITEM_STATUS_TITLES, ChecklistRow, ItemStatus
from ...core.documents.checklist import checklist_files
from ...core.model.review_record import VERDICT_WORDS, Completeness, ItemReview, ItemVerdict
from ...core.model.rules import Clause
from ...core.text import joined, message
from ...core.village.rounds import with_judgement
from ...gis.translation import shown, tr
from ...workflows.exports import save_checklist
from ...workflows.overlay import OverlayResult
from ..messages import Level, ask_save_path, show_message, showing_errors
from ..widgets import ICON_MET, ICON_NOT_MET, ICON_WARNING, icon
from .session import ReviewPage, ReviewSession, detail_html

STANDING_ICONS = {ItemStatus.MISSING: ICON_NOT_MET, ItemStatus.TO_CONFIRM: ICON_WARNING}
VERDICT_ICONS = {ItemVerdict.ACCEPTED: ICON_MET, ItemVerdict.REVISE: ICON_NOT_MET}


@dataclass(frozen=True)
class _ChecklistRow:
    key: str
    clause: Clause
    entry: ChecklistRow | None = None
    """None for what comes with the plan, and is not in it."""


class ReviewerChecklistPage(ReviewPage):
    FORM = "desk_checklist"

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session)
        self._rows: list[_ChecklistRow] = []
        self._listed: OverlayResult | None = None
        self.completeness.addItems([tr("Not decided"), tr("Complete"), tr("Incomplete")])
        self.completeness.activated.connect(
            lambda index: session.amend_round(completeness=list(Completeness)[index])
        )
        self.verdict.addItems(map(shown, VERDICT_WORDS.values()))
        self.verdict.activated.connect(self._judge)
        self.note.editingFinished.connect(self._judge)
        self.items.currentItemChanged.connect(self._describe)
        self.items.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.items.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.items.header().setStretchLastSection(False)
        self.export_list.clicked.connect(self._export)

    def refresh(self) -> None:
        session, done = self.session, self.session.done
        self.setEnabled(session.is_ready)
        if done is None:
            return
        if done is not self._listed:
            self._list(done)
        self.completeness.setCurrentIndex(list(Completeness).index(session.round.completeness))
        verdicts = [self._judgement(row).verdict for row in self._rows]
        for place, verdict in enumerate(verdicts):
            item = self.items.topLevelItem(place)
            item.setText(2, "" if verdict is ItemVerdict.OPEN else shown(VERDICT_WORDS[verdict]))
            item.setIcon(2, icon(VERDICT_ICONS.get(verdict, "")))
        self.tally.setText(
            tr(
                "Missing from the plan: {missing}. Reviewed: {judged} of {all}.",
                missing=done.overlay.checklist.count(ItemStatus.MISSING),
                judged=sum(verdict is not ItemVerdict.OPEN for verdict in verdicts),
                all=len(verdicts),
            )
        )

    def _list(self, done: OverlayResult) -> None:
        checklist, rules, place = done.overlay.checklist, done.overlay.criteria.rules, self._place
        self._listed, self._rows = done, []
        self.items.clear()
        self._rows = [
            _ChecklistRow(f"application_{key}", each) for key, each in rules.application.items()
        ]
        entries = (entry for section in checklist.required for entry in checklist.of(section))
        self._rows += [_ChecklistRow(entry.item.key, entry.clause, entry) for entry in entries]
        for row in self._rows:
            standing = shown(ITEM_STATUS_TITLES[row.entry.status]) if row.entry else ""
            title = shown(row.clause.title)
            item = QTreeWidgetItem(self.items, [f"{row.clause.clause}  {title}", standing])
            item.setToolTip(0, f"<p>{escape(title)}</p>")
            item.setIcon(1, icon(STANDING_ICONS.get(row.entry.status, "") if row.entry else ""))
        self.items.setCurrentItem(self.items.topLevelItem(min(max(place, 0), len(self._rows) - 1)))

    @property
    def _place(self) -> int:
        return int(self.items.indexOfTopLevelItem(self.items.currentItem()))

    def _judgement(self, row: _ChecklistRow) -> ItemReview:
        return self.session.review_record.judgements.get(row.key, ItemReview())

    def _describe(self) -> None:
        if not 0 <= self._place < len(self._rows):
            return
        row, facts = self._rows[self._place], {}
        if entry := row.entry:
            facts = {
                tr("What the plan holds"): joined(part.text for part in entry.evidence),
                tr("Applicant"): joined([entry.statement, entry.response.note]),
            }
        self.detail.setHtml(detail_html(row.clause.clause, row.clause.title, facts))
        self.verdict.setCurrentIndex(list(ItemVerdict).index(self._judgement(row).verdict))
        self.note.setText(self._judgement(row).note)

    def _judge(self) -> None:
        row = self._rows[self._place]
        judgement = ItemReview(
            list(ItemVerdict)[self.verdict.currentIndex()], self.note.text().strip()
        )
        if judgement != self._judgement(row):
            judged = partial(
                with_judgement, item=row.key, requirement=row.clause, judgement=judgement
            )
            self.session.amend(judged)

    def _export(self) -> None:
        session, done = self.session, self.session.done
        kinds = tr("PDF (*.pdf)")
        path = ask_save_path(self, tr("Checklist"), session.folder / "checklist.pdf", kinds)
        if done is None or path is None:
            return
        overlay = done.overlay
        files = checklist_files(
            overlay.checklist, overlay.checklist_inputs, session.review_record.judgements
        )
        with showing_errors(session.bar):
            save_checklist({"PDF": path}, files)
            show_message(
                session.bar, message("Wrote '{file}'.", file=path.name), Level.Success, path
            )
