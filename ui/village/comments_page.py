"""Adds a comment of the engineer's own.

Waives a finding, or sets a condition, with who, when and why.

The third page: the comments, the findings that wait for a judgement, and the rulings.
"""

from dataclasses import replace
from datetime import date
from functools import partial

import shapely
from qgis.core import Qgis
from qgis.PyQt.QtWidgets import QListWidgetItem, QWidget

from ...core import wording
from ...core.checks.finding_text import STATUS_WORDS
from ...core.errors import InputError
from ...core.model.dates import parse_date_parameter
from ...core.model.findings import Finding, Status
from ...core.model.review_record import (
    COMMENT_STATE_TITLES,
    RULING_WORDS,
    Comment,
    CommentState,
    ReviewRecord,
    Ruling,
    RulingKind,
)
from ...core.text import joined, message
from ...core.village.comments import comment_on, describe_place, without_remark
from ...core.village.rounds import (
    with_comment,
    with_comment_changed,
    with_comment_closed,
    with_finding_accepted,
    with_ruling,
)
from ...core.village.rulings import STRICTER_SIGNS, WAIVABLE, snapshot_of_finding, stricter_rule
from ...gis.read.village_layers import VillageTransform
from ...gis.translation import shown, tr
from .. import canvas
from ..messages import confirm
from ..widgets import ICON_INFO, ICON_MET, ICON_NOT_MET, ICON_WARNING, icon
from . import office
from .session import ReviewDialog, ReviewPage, ReviewSession, detail_html

CommentListItem = Comment | Finding | Ruling
STATE_ICONS = {CommentState.OPEN: ICON_NOT_MET, CommentState.RESOLVED: ICON_MET}
STATUS_ICONS = {Status.NEEDS_JUDGEMENT: ICON_WARNING, Status.NOT_CHECKED: ICON_INFO}


class CommentDialog(ReviewDialog):
    FORM = "desk_comment"
    CHANGES_FINDINGS = False

    def amended(self, review_record: ReviewRecord) -> ReviewRecord:
        if not (text := self.comment.toPlainText().strip()):
            raise InputError(message("The comment is blank: write it."))
        subject, remedy = self.subject.text().strip(), self.remedy.text().strip()
        comment = Comment(0, "", self.clause.text().strip(), subject, text, remedy=remedy)
        if self.on_map.isChecked() and (done := self.session.done):
            canvas, plan = self.session.iface.mapCanvas(), done.overlay.submittal.plan
            wkt = canvas.mapSettings().destinationCrs().toWkt(Qgis.CrsWktVariant.Preferred)
            crossing = VillageTransform(plan.crs, wkt, self.session.project.transformContext())
            point = crossing.to_plan(shapely.Point(canvas.center().x(), canvas.center().y()))
            comment = replace(comment, point=point, place=describe_place(point, plan.site))
        return with_comment(review_record, comment)


class RulingDialog(ReviewDialog):
    FORM = "desk_ruling"

    def __init__(self, session: ReviewSession, parent: QWidget, waived: Finding | None) -> None:
        super().__init__(session, parent)
        if session.done is None:
            raise RuntimeError("No submittal is open")
        overlay = session.done.overlay
        self._waived = waived and overlay.before_waivers[waived.key]
        self._rules = overlay.criteria.rules
        self.setWindowTitle(tr("Waiver") if waived else tr("Condition"))
        self.about.setText(shown(waived.summary) if waived else "")
        self.about.setVisible(waived is not None)
        self.who.setText(office.setting("reviewer"))
        self.when.setText(date.today().isoformat())
        self.kind.addItem(
            tr("In words, under {clause}", clause=self._rules.permit_conditions.clause), ""
        )
        for key in STRICTER_SIGNS:
            self.kind.addItem(
                tr("A stricter limit: {rule}", rule=getattr(self._rules, key).title), key
            )
        self.kind.currentIndexChanged.connect(self._show_kind)
        self._show_kind()

    def amended(self, review_record: ReviewRecord) -> ReviewRecord:
        who, why = self.who.text().strip(), self.why.toPlainText().strip()
        key, words, waived = self.kind.currentData(), self.words.toPlainText().strip(), self._waived
        if not (who and why and (waived or key or words)):
            raise InputError(message("A ruling needs what, who and why: fill them in."))
        signed = who, parse_date_parameter(self.when.text(), message("The date")), why
        if waived:
            basis = snapshot_of_finding(waived, review_record.rounds[-1].number)
            ruling = Ruling(
                RulingKind.WAIVER, waived.key, basis.summary, waived.measured, *signed, basis
            )
        elif key:
            # Not the box's own text, which follows the user's locale: the letter is in English.
            rule = getattr(self._rules, key)
            text = f"{rule.title}, {wording.trimmed(self.limit.value())} {rule.unit.word}"
            ruling = Ruling(RulingKind.STRICTER, key, text, self.limit.value(), *signed)
            stricter_rule(self._rules, ruling)
        else:
            ruling = Ruling(RulingKind.CONDITION, "", words, None, *signed)
        return with_ruling(review_record, ruling)

    def _show_kind(self) -> None:
        key, is_condition = self.kind.currentData(), self._waived is None
        shown_now = {"kind": is_condition, "limit": bool(key), "words": is_condition and not key}
        for name, is_shown in shown_now.items():
            getattr(self, name).setVisible(is_shown)
            getattr(self, f"{name}_label").setVisible(is_shown)
        if key:
            rule = getattr(self._rules, key)
            self.limit.setSuffix(f" {shown(rule.unit.word)}")
            self.limit.setValue(rule.limit)


class CommentsPage(ReviewPage):
    FORM = "desk_comments"

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session)
        self._entries: list[CommentListItem] = []
        self.entries.currentRowChanged.connect(self._describe)
        self.entries.itemClicked.connect(self._zoom)
        self.entries.itemActivated.connect(self._zoom)
        self.note.editingFinished.connect(self._save_note)
        self.raise_it.clicked.connect(self._raise)
        self.waive.clicked.connect(lambda: RulingDialog(session, self, self._finding).open())
        self.close_it.clicked.connect(self._close)
        self.add_comment.clicked.connect(lambda: CommentDialog(session, self).open())
        self.add_condition.clicked.connect(lambda: RulingDialog(session, self, None).open())

    def refresh(self) -> None:
        review_record, done = self.session.review_record, self.session.done
        self.setEnabled(self.session.is_ready)
        if done is None:
            return
        standing = {comment.key for comment in review_record.open_comments}
        findings = [
            f
            for f in (*done.overlay.review.measured, *done.overlay.review.questions)
            if f.status in STATUS_ICONS and f.key not in standing
        ]
        accepted = {f.key for f in findings if done.overlay.is_accepted(f, review_record)}
        entries: list[CommentListItem] = [
            *review_record.open_comments,
            *(finding for finding in findings if finding.key not in accepted),
            *review_record.rulings,
            *(finding for finding in findings if finding.key in accepted),
            *(
                comment
                for comment in review_record.comments
                if comment.state is not CommentState.OPEN
            ),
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
    def _entry(self) -> CommentListItem | None:
        place = self.entries.currentRow()
        return self._entries[place] if 0 <= place < len(self._entries) else None

    @property
    def _finding(self) -> Finding | None:
        entry, done = self._entry, self.session.done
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
        is_open = comment is not None and comment.state is CommentState.OPEN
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
        entry, finding, done = self._entry, self._finding, self.session.done
        place = finding.geometry if finding else getattr(entry, "point", None)
        if done is not None and place is not None:
            canvas.zoom_to(self.session.iface, place, done.overlay.submittal.plan.crs)

    def _save_note(self) -> None:
        entry, note = self._entry, self.note.text().strip()
        if isinstance(entry, Comment) and note != entry.note:
            self.session.amend(partial(with_comment_changed, number=entry.number, note=note))

    def _raise(self) -> None:
        entry, finding, done = self._entry, self._finding, self.session.done

        def raised(review_record: ReviewRecord) -> ReviewRecord:
            latest = review_record.rounds[-1].number
            earlier = (c for c in review_record.comments if finding and c.key == finding.key)
            if comment := entry if isinstance(entry, Comment) else next(earlier, None):
                return with_comment_changed(
                    review_record, comment.number, state=CommentState.OPEN, last_round=latest
                )
            if finding is None or done is None:
                return review_record
            return with_comment(review_record, comment_on(finding, done.overlay, 0, latest))

        self.session.amend(raised)

    def _close(self) -> None:
        entry = self._entry

        def without_it(review_record: ReviewRecord) -> ReviewRecord:
            return replace(
                review_record, rulings=tuple(r for r in review_record.rulings if r != entry)
            )

        if isinstance(entry, Comment):
            text = without_remark(entry.text)
            self.session.amend(
                lambda file: with_comment_changed(
                    with_comment_closed(file, entry), entry.number, text=text
                )
            )
        elif isinstance(entry, Finding) and (done := self.session.done):
            measured = done.overlay.before_waivers[entry.key]
            is_saved = self.session.amend(partial(with_finding_accepted, finding=measured))
            # Other findings are in doubt for as long as the existing ground is.
            if is_saved and entry.rule_key == done.overlay.criteria.rules.ground_shown.key:
                self.session.again()
        elif confirm(self, tr("Delete this ruling from the review?")) and self.session.amend(
            without_it
        ):
            self.session.again()


def _line(entry: CommentListItem, accepted: set[str]) -> tuple[str, str]:
    """Its icon and its text."""
    if isinstance(entry, Comment):
        state = (
            ""
            if entry.state is CommentState.OPEN
            else f"{shown(COMMENT_STATE_TITLES[entry.state])}: "
        )
        return STATE_ICONS.get(entry.state, ""), f"{entry.number}. {state}{entry.text}"
    if isinstance(entry, Finding):
        text = shown(entry.summary)
        if entry.geometry is None:
            text = f"{shown(entry.subject)}. {text}"
        if entry.key in accepted:
            return ICON_MET, f"{tr('Accepted')}: {text}"
        return STATUS_ICONS[entry.status], f"{shown(STATUS_WORDS[entry.status])}: {text}"
    kind = shown(RULING_WORDS[entry.kind])
    return "mActionPropertiesWidget", f"{kind}: {entry.text or entry.key}"


def _detail(entry: CommentListItem) -> str:
    if isinstance(entry, Ruling):
        return detail_html(
            RULING_WORDS[entry.kind], joined([entry.text, entry.signature], ", "), {}
        )
    heading = joined([entry.subject, entry.clause], ", ")
    if isinstance(entry, Finding):
        return detail_html(heading, entry.summary, {tr("Remedy"): entry.remedy or ""})
    return detail_html(
        heading, entry.text, {tr("Measured"): entry.measurement, tr("Remedy"): entry.remedy}
    )
