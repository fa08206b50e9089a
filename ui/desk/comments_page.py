"""The third page: the comments, the findings that wait for a judgement, and the rulings."""

from dataclasses import replace
from functools import partial

from qgis.PyQt.QtWidgets import QListWidgetItem

from ...core.checks.desk.amending import (
    with_comment,
    with_comment_changed,
    with_comment_closed,
    with_finding_accepted,
)
from ...core.checks.desk.comments import comment_on, without_remark
from ...core.checks.desk.rulings import WAIVABLE
from ...core.documents.report import STATUS_WORDS
from ...core.model.casefile import RULING_WORDS, STATE_WORDS, Casefile, Comment, Ruling, State
from ...core.model.findings import Finding, Status
from ...core.text import joined
from ...processing.text import shown, tr
from .. import canvas
from ..common import BAD, DOUBTFUL, GOOD, UNKNOWN, agrees, icon
from .comment_dialog import CommentDialog
from .page import DeskPage, described
from .ruling_dialog import RulingDialog
from .sitting import Sitting

Entry = Comment | Finding | Ruling
STATE_ICONS = {State.OPEN: BAD, State.RESOLVED: GOOD}
STATUS_ICONS = {Status.NEEDS_JUDGEMENT: DOUBTFUL, Status.NOT_CHECKED: UNKNOWN}


class CommentsPage(DeskPage):
    FORM = "desk_comments"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._entries: list[Entry] = []
        self.entries.currentRowChanged.connect(self._describe)
        self.entries.itemClicked.connect(self._zoom)
        self.entries.itemActivated.connect(self._zoom)
        self.note.editingFinished.connect(self._save_note)
        self.raise_it.clicked.connect(self._raise)
        self.waive.clicked.connect(lambda: RulingDialog(sitting, self, self._finding).open())
        self.close_it.clicked.connect(self._close)
        self.add_comment.clicked.connect(lambda: CommentDialog(sitting, self).open())
        self.add_condition.clicked.connect(lambda: RulingDialog(sitting, self, None).open())

    def refresh(self) -> None:
        casefile, done = self.sitting.casefile, self.sitting.done
        self.setEnabled(self.sitting.is_ready)
        if done is None:
            return
        standing = {comment.key for comment in casefile.open_comments}
        findings = [
            f
            for f in (*done.overlay.review.measured, *done.overlay.review.questions)
            if f.status in STATUS_ICONS and f.key not in standing
        ]
        accepted = {f.key for f in findings if done.overlay.is_accepted(f, casefile)}
        entries: list[Entry] = [
            *casefile.open_comments,
            *(finding for finding in findings if finding.key not in accepted),
            *casefile.rulings,
            *(finding for finding in findings if finding.key in accepted),
            *(comment for comment in casefile.comments if comment.state is not State.OPEN),
        ]
        place, self._entries = self.entries.currentRow(), entries
        # Rows are reused, since the list may be in the middle of a click.
        while self.entries.count() > len(entries):
            self.entries.takeItem(self.entries.count() - 1)
        for row, entry in enumerate(entries):
            item = self.entries.item(row) or QListWidgetItem(self.entries)
            picture, text = _line(entry, accepted)
            item.setIcon(icon(picture))
            item.setText(text)
        self.entries.setCurrentRow(min(max(place, 0), len(entries) - 1))
        self._describe()

    @property
    def _entry(self) -> Entry | None:
        place = self.entries.currentRow()
        return self._entries[place] if 0 <= place < len(self._entries) else None

    @property
    def _finding(self) -> Finding | None:
        entry, done = self._entry, self.sitting.done
        if done is None or entry is None or isinstance(entry, Ruling):
            return None
        if isinstance(entry, Finding):
            return entry
        standing = (f for f in done.overlay.review.findings if f.status in WAIVABLE)
        return next((finding for finding in standing if finding.key == entry.key), None)

    def _describe(self) -> None:
        entry, finding = self._entry, self._finding
        comment = entry if isinstance(entry, Comment) else None
        self.detail.setHtml("" if entry is None else _detail(entry))
        self.note.setEnabled(comment is not None)
        self.note.setText(comment.note if comment else "")
        is_open = comment is not None and comment.state is State.OPEN
        is_measured = finding is not None and finding.status is Status.NOT_MET
        is_own = comment is not None and not comment.follows_a_finding
        self.raise_it.setEnabled(not is_open and (finding is not None or is_own))
        self.waive.setEnabled(finding is not None and finding.status in WAIVABLE)
        # What is measured as not met ends only by being mended or waived.
        self.close_it.setEnabled(
            not is_measured and (is_open or (entry is not None and comment is None))
        )
        self.close_it.setText(tr("Accept") if isinstance(entry, Finding) else tr("Close it"))

    def _zoom(self) -> None:
        entry, finding, done = self._entry, self._finding, self.sitting.done
        place = finding.geometry if finding else getattr(entry, "point", None)
        if done is not None and place is not None:
            canvas.zoom_to(self.sitting.iface, place, done.overlay.submittal.plan.frame)

    def _save_note(self) -> None:
        entry, note = self._entry, self.note.text().strip()
        if isinstance(entry, Comment) and note != entry.note:
            self.sitting.amend(partial(with_comment_changed, number=entry.number, note=note))

    def _raise(self) -> None:
        entry, finding, done = self._entry, self._finding, self.sitting.done

        def raised(casefile: Casefile) -> Casefile:
            latest = casefile.rounds[-1].number
            earlier = (c for c in casefile.comments if finding and c.key == finding.key)
            if comment := entry if isinstance(entry, Comment) else next(earlier, None):
                return with_comment_changed(
                    casefile, comment.number, state=State.OPEN, last_round=latest
                )
            if finding is None or done is None:
                return casefile
            return with_comment(casefile, comment_on(finding, done.overlay, 0, latest))

        self.sitting.amend(raised)

    def _close(self) -> None:
        entry = self._entry

        def without_it(casefile: Casefile) -> Casefile:
            return replace(casefile, rulings=tuple(r for r in casefile.rulings if r != entry))

        if isinstance(entry, Comment):
            text = without_remark(entry.text)
            self.sitting.amend(
                lambda file: with_comment_changed(
                    with_comment_closed(file, entry), entry.number, text=text
                )
            )
        elif isinstance(entry, Finding) and (done := self.sitting.done):
            measured = done.overlay.before_waivers[entry.key]
            is_saved = self.sitting.amend(partial(with_finding_accepted, finding=measured))
            # Other findings are in doubt for as long as the existing ground is.
            if is_saved and entry.rule_key == done.overlay.terms.rules.ground_shown.key:
                self.sitting.again()
        elif agrees(self, tr("Delete this ruling from the review?")) and self.sitting.amend(
            without_it
        ):
            self.sitting.again()


def _line(entry: Entry, accepted: set[str]) -> tuple[str, str]:
    """Its icon and its text."""
    if isinstance(entry, Comment):
        state = "" if entry.state is State.OPEN else f"{shown(STATE_WORDS[entry.state])}: "
        return STATE_ICONS.get(entry.state, ""), f"{entry.number}. {state}{entry.text}"
    if isinstance(entry, Finding):
        text = shown(entry.summary)
        if entry.geometry is None:
            text = f"{shown(entry.subject)}. {text}"
        if entry.key in accepted:
            return GOOD, f"{tr('Accepted')}: {text}"
        return STATUS_ICONS[entry.status], f"{shown(STATUS_WORDS[entry.status])}: {text}"
    kind = shown(RULING_WORDS[entry.kind])
    return "mActionPropertiesWidget", f"{kind}: {entry.text or entry.key}"


def _detail(entry: Entry) -> str:
    if isinstance(entry, Ruling):
        return described(RULING_WORDS[entry.kind], joined([entry.text, entry.signature], ", "), {})
    heading = joined([entry.subject, entry.clause], ", ")
    if isinstance(entry, Finding):
        return described(heading, entry.summary, {tr("Remedy"): entry.remedy or ""})
    return described(
        heading, entry.text, {tr("Measured"): entry.measurement, tr("Remedy"): entry.remedy}
    )
