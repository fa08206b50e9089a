"""The reviewer's third page: the comments, the findings that wait for a judgement, the rulings."""

from dataclasses import replace
from datetime import date

import shapely
from qgis.core import Qgis
from qgis.PyQt.QtWidgets import QListWidgetItem

from ...core.checks.finding_text import STATUS_WORDS
from ...core.model.findings import Finding, Status
from ...core.model.review_record import (
    Comment,
    CommentState,
    Ruling,
)
from ...core.text import joined, message
from ...core.village.rulings import STRICTER_SIGNS
from ...gis.translation import tr
from ...workflows import edit_review
from ...workflows.edit_review import AgendaItem, OpenReview, TypedComment, TypedRuling
from ..messages import confirm, detail_html, panel_text
from ..widgets import ICON_INFO, ICON_MET, ICON_NOT_MET, ICON_NOTE, ICON_WARNING, icon
from . import village_settings
from .session import ReviewDialog, ReviewPage, ReviewSession

STATE_ICONS = {CommentState.OPEN: ICON_NOT_MET, CommentState.RESOLVED: ICON_MET}
STATUS_ICONS = {Status.NEEDS_JUDGEMENT: ICON_WARNING, Status.NOT_CHECKED: ICON_INFO}


class CommentsPage(ReviewPage):
    """Lists the review's agenda, and offers what may be done with the item that is selected."""

    FORM = "village_comments"

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session)
        self._agenda: list[AgendaItem] = []
        self.entries.currentRowChanged.connect(self._describe)
        self.entries.itemClicked.connect(self._zoom)
        self.entries.itemActivated.connect(self._zoom)
        self.note.editingFinished.connect(self._save_note)
        self.raise_it.clicked.connect(self._raise)
        self.waive.clicked.connect(
            lambda: RulingDialog(self, session.review.finding_of(self._item)).open()
        )
        self.close_it.clicked.connect(self._close)
        self.add_comment.clicked.connect(lambda: CommentDialog(self).open())
        self.add_condition.clicked.connect(lambda: RulingDialog(self, None).open())

    def refresh(self) -> None:
        """Lists the agenda again, and keeps the selection in the same row."""
        self.setEnabled(self.session.is_ready)
        if not self.session.is_open:
            return
        review, index = self.session.review, self.entries.currentRow()
        self._agenda = review.agenda
        # Rows are reused, since the list may be in the middle of a click.
        while self.entries.count() > len(self._agenda):
            self.entries.takeItem(self.entries.count() - 1)
        for number, item in enumerate(self._agenda):
            row = self.entries.item(number) or QListWidgetItem(self.entries)
            icon_name, text = _icon_and_line(item, review)
            row.setIcon(icon(icon_name))
            row.setText(panel_text(text))
        self.entries.setCurrentRow(min(max(index, 0), len(self._agenda) - 1))
        self._describe()

    @property
    def _item(self) -> AgendaItem | None:
        index = self.entries.currentRow()
        return self._agenda[index] if 0 <= index < len(self._agenda) else None

    def _describe(self) -> None:
        review, item = self.session.review, self._item
        self.detail.setHtml("" if item is None else _detail(item))
        self.note.setEnabled(isinstance(item, Comment))
        self.note.setText(item.note if isinstance(item, Comment) else "")
        self.raise_it.setEnabled(review.can_raise(item))
        self.waive.setEnabled(review.can_waive(item))
        self.close_it.setEnabled(review.can_close(item))
        self.close_it.setText(tr("Accept") if isinstance(item, Finding) else tr("Close it"))

    def _zoom(self) -> None:
        review, item = self.session.review, self._item
        point = item.point if isinstance(item, Comment) else None
        place = finding.geometry if (finding := review.finding_of(item)) else point
        if place is not None:
            self.session.zoom_to(place, review.overlay.submittal.plan.crs)

    def _save_note(self) -> None:
        item, note = self._item, self.note.text().strip()
        if isinstance(item, Comment) and note != item.note:
            self.session.edit(edit_review.annotate_comment, item, note)

    def _raise(self) -> None:
        if isinstance(item := self._item, Comment | Finding):
            self.session.edit(edit_review.raise_comment, item)

    def _close(self) -> None:
        match item := self._item:
            case Comment():
                self.session.edit(edit_review.close_comment, item)
            case Finding():
                self.session.edit(edit_review.accept_finding, item)
            case Ruling() if confirm(self, tr("Delete this ruling from the review?")):
                self.session.edit(edit_review.delete_ruling, item)


def _icon_and_line(item: AgendaItem, review: OpenReview) -> tuple[str, str]:
    if isinstance(item, Ruling):
        return ICON_NOTE, joined([item.kind.label, item.text or item.key], ": ")
    if isinstance(item, Comment):
        state = "" if item.state is CommentState.OPEN else item.state.label
        text = joined([f"{item.number}.", joined([state, item.text], ": ")])
        return STATE_ICONS.get(item.state, ""), text
    text = joined([item.subject if item.geometry is None else "", item.summary], ". ")
    if review.is_accepted(item):
        return ICON_MET, joined([message("Accepted"), text], ": ")
    return STATUS_ICONS[item.status], joined([STATUS_WORDS[item.status], text], ": ")


def _detail(item: AgendaItem) -> str:
    if isinstance(item, Ruling):
        return detail_html(item.kind.label, joined([item.text, item.signature], ", "), {})
    heading = joined([item.subject, item.clause], ", ")
    if isinstance(item, Finding):
        return detail_html(heading, item.summary, {tr("Remedy"): item.remedy})
    facts = {tr("Measured"): item.measurement, tr("Remedy"): item.remedy}
    return detail_html(heading, item.text, facts)


class CommentDialog(ReviewDialog):
    """Asks for a comment of the engineer's own."""

    FORM = "village_comment"

    def save(self, review: OpenReview) -> OpenReview:
        """Adds the comment, with the middle of the map as its point if that is ticked."""
        typed = TypedComment(
            self.clause.text().strip(),
            self.subject.text().strip(),
            self.comment.toPlainText().strip(),
            self.remedy.text().strip(),
        )
        if self.on_map.isChecked():
            view = self.session.iface.mapCanvas()
            crs_wkt = view.mapSettings().destinationCrs().toWkt(Qgis.CrsWktVariant.Preferred)
            middle = shapely.Point(view.center().x(), view.center().y())
            typed = replace(typed, point=middle, crs_wkt=crs_wkt)
        return edit_review.add_comment(review, typed)


class RulingDialog(ReviewDialog):
    """Asks who waives a finding, when and why. With no finding, it asks for a condition."""

    FORM = "village_ruling"

    def __init__(self, page: ReviewPage, waived: Finding | None) -> None:
        super().__init__(page)
        self._waived, self._rules = waived, self.session.review.overlay.criteria.rules
        self.setWindowTitle(tr("Waiver") if waived else tr("Condition"))
        self.about.setText(panel_text(waived.summary) if waived else "")
        self.about.setVisible(waived is not None)
        self.who.setText(village_settings.setting("reviewer"))
        self.when.setText(date.today().isoformat())
        clause = self._rules.permit_conditions.clause
        self.kind.addItem(tr("In words, under {clause}", clause=clause), "")
        for key in STRICTER_SIGNS:
            title = getattr(self._rules, key).title
            self.kind.addItem(tr("A stricter limit: {rule}", rule=title), key)
        self.kind.currentIndexChanged.connect(self._show_kind)
        self._show_kind()

    def save(self, review: OpenReview) -> OpenReview:
        """Adds the ruling, under which the submittal is then overlaid again."""
        typed = TypedRuling(
            self.who.text().strip(),
            self.when.text(),
            self.why.toPlainText().strip(),
            self._waived,
            self.kind.currentData(),
            self.limit.value(),
            self.words.toPlainText().strip(),
        )
        return edit_review.add_ruling(review, typed)

    def _show_kind(self) -> None:
        key, is_condition = self.kind.currentData(), self._waived is None
        self.show_field("kind", is_condition)
        self.show_field("limit", bool(key))
        self.show_field("words", is_condition and not key)
        if key:
            rule = getattr(self._rules, key)
            self.limit.setSuffix(f" {panel_text(rule.unit.word)}")
            self.limit.setValue(rule.limit)
