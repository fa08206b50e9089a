"""The second page: whether the application is complete, and the checklist's reviewer column."""

from dataclasses import dataclass
from functools import partial
from html import escape

from qgis.PyQt.QtWidgets import QHeaderView, QTreeWidgetItem

from ...core.checks.checklist.checklist import STANDING_WORDS, Entry, Standing
from ...core.checks.desk.amending import with_judgement
from ...core.documents.checklist_files import checklist_files
from ...core.formats.staging import staged_files
from ...core.model.casefile import VERDICT_WORDS, Completeness, Judgement, Verdict
from ...core.model.clauses import Clause
from ...core.text import joined, say
from ...gis.checklist_export import write_checklist
from ...gis.overlaying import Overlaid
from ...processing.text import shown, tr
from ..common import BAD, DOUBTFUL, GOOD, Level, ask_where, icon, reporting, tell
from .page import DeskPage, described
from .sitting import Sitting

STANDING_ICONS = {Standing.MISSING: BAD, Standing.TO_CONFIRM: DOUBTFUL}
VERDICT_ICONS = {Verdict.ACCEPTED: GOOD, Verdict.REVISE: BAD}


@dataclass(frozen=True)
class _Row:
    key: str
    clause: Clause
    entry: Entry | None = None
    """None for what comes with the plan, and is not in it."""


class ReviewerChecklistPage(DeskPage):
    FORM = "desk_checklist"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._rows: list[_Row] = []
        self._listed: Overlaid | None = None
        self.completeness.addItems([tr("Not decided"), tr("Complete"), tr("Incomplete")])
        self.completeness.activated.connect(
            lambda index: sitting.amend_round(completeness=list(Completeness)[index])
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
        sitting, done = self.sitting, self.sitting.done
        self.setEnabled(sitting.is_ready)
        if done is None:
            return
        if done is not self._listed:
            self._list(done)
        self.completeness.setCurrentIndex(list(Completeness).index(sitting.round.completeness))
        verdicts = [self._judgement(row).verdict for row in self._rows]
        for place, verdict in enumerate(verdicts):
            item = self.items.topLevelItem(place)
            item.setText(2, "" if verdict is Verdict.OPEN else shown(VERDICT_WORDS[verdict]))
            item.setIcon(2, icon(VERDICT_ICONS.get(verdict, "")))
        self.tally.setText(
            tr(
                "Missing from the plan: {missing}. Reviewed: {judged} of {all}.",
                missing=done.overlay.checklist.count(Standing.MISSING),
                judged=sum(verdict is not Verdict.OPEN for verdict in verdicts),
                all=len(verdicts),
            )
        )

    def _list(self, done: Overlaid) -> None:
        checklist, rules, place = done.overlay.checklist, done.overlay.terms.rules, self._place
        self._listed, self._rows = done, []
        self.items.clear()
        self._rows = [_Row(f"application_{key}", each) for key, each in rules.application.items()]
        entries = (entry for section in checklist.required for entry in checklist.of(section))
        self._rows += [_Row(entry.item.key, entry.clause, entry) for entry in entries]
        for row in self._rows:
            standing = shown(STANDING_WORDS[row.entry.standing]) if row.entry else ""
            title = shown(row.clause.title)
            item = QTreeWidgetItem(self.items, [f"{row.clause.clause}  {title}", standing])
            item.setToolTip(0, f"<p>{escape(title)}</p>")
            item.setIcon(1, icon(STANDING_ICONS.get(row.entry.standing, "") if row.entry else ""))
        self.items.setCurrentItem(self.items.topLevelItem(min(max(place, 0), len(self._rows) - 1)))

    @property
    def _place(self) -> int:
        return int(self.items.indexOfTopLevelItem(self.items.currentItem()))

    def _judgement(self, row: _Row) -> Judgement:
        return self.sitting.casefile.judgements.get(row.key, Judgement())

    def _describe(self) -> None:
        if not 0 <= self._place < len(self._rows):
            return
        row, facts = self._rows[self._place], {}
        if entry := row.entry:
            facts = {
                tr("What the plan holds"): joined(part.text for part in entry.parts),
                tr("Applicant"): joined([entry.statement, entry.response.note]),
            }
        self.detail.setHtml(described(row.clause.clause, row.clause.title, facts))
        self.verdict.setCurrentIndex(list(Verdict).index(self._judgement(row).verdict))
        self.note.setText(self._judgement(row).note)

    def _judge(self) -> None:
        row = self._rows[self._place]
        judgement = Judgement(list(Verdict)[self.verdict.currentIndex()], self.note.text().strip())
        if judgement != self._judgement(row):
            judged = partial(
                with_judgement, item=row.key, requirement=row.clause, judgement=judgement
            )
            self.sitting.amend(judged)

    def _export(self) -> None:
        sitting, done = self.sitting, self.sitting.done
        kinds = tr("PDF (*.pdf)")
        path = ask_where(self, tr("Checklist"), sitting.folder / "checklist.pdf", kinds)
        if done is None or path is None:
            return
        overlay = done.overlay
        files = checklist_files(overlay.checklist, overlay.case, sitting.casefile.judgements)
        with reporting(sitting.bar):
            with staged_files({"PDF": path}) as aside:
                write_checklist(aside["PDF"], files)
            tell(sitting.bar, say("Wrote '{file}'.", file=path.name), Level.Success, path)
