"""The reviewer's fourth page: the decision and the letter."""

from pathlib import Path

from qgis.PyQt.QtCore import QEvent

from ...core.model.settings import Decision
from ...core.storage.staging import free_name
from ...core.text import message
from ...gis.translation import tr
from ...workflows.edit_review import reread_review, save_letter_text
from ...workflows.overlay import LetterRequest, write_decision
from ..messages import Level, panel_text, show_message
from . import village_settings
from .session import ReviewPage, ReviewSession


class LetterPage(ReviewPage):
    """Takes the decision and the letter's own words, which are saved as each field is left."""

    FORM = "village_letter"

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session)
        self._filled_for: object = None
        self.decision.addItems(map(panel_text, Decision.labels()))
        self.decision.currentIndexChanged.connect(self.refresh)
        self.write_it.clicked.connect(self._overlay_and_write)
        self.application_number.editingFinished.connect(self._save_text)
        for box in (self.opening, self.closing):
            box.installEventFilter(self)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._save_text()
        return False

    def refresh(self) -> None:
        """Fills the fields only for another submittal, so that nothing typed is lost."""
        self.setEnabled(self.session.is_ready)
        if not self.session.is_open:
            return
        review, record = self.session.review, self.session.review.record
        if self._filled_for != (submittal := (record.review_id, review.round.number)):
            self._filled_for = submittal
            self.application_number.setText(record.fact("application_number"))
            self.opening.setPlainText(record.fact("opening"))
            self.closing.setPlainText(record.fact("closing"))
            self.decision.setCurrentIndex(list(Decision).index(review.round.decision))
        self.write_it.setEnabled(self.decision.currentIndex() > 0)
        backlog = review.backlog
        self.outstanding.setText(
            tr(
                "Open comments: {comments}. Findings not yet judged: {findings}. "
                "Items not yet reviewed: {items}.",
                comments=backlog.open_comments,
                findings=backlog.unjudged_findings,
                items=backlog.unreviewed_items,
            )
        )

    def _save_text(self) -> bool:
        texts = {
            "letterhead": village_settings.setting("letterhead"),
            "reviewer_title": village_settings.setting("reviewer_title"),
            "application_number": self.application_number.text().strip(),
            "opening": self.opening.toPlainText().strip(),
            "closing": self.closing.toPlainText().strip(),
        }
        return self.session.edit(save_letter_text, texts)

    def _overlay_and_write(self) -> None:
        """The overlay comes first, so that the letter is never of an earlier state of things."""
        if self._save_text():
            self.session.overlay_again(self._write)

    def _write(self) -> None:
        session, review = self.session, self.session.review
        decision = list(Decision)[self.decision.currentIndex()]
        pdf = free_name(session.folder / f"letter_on_submittal_{review.round.number}.pdf")
        request = LetterRequest(
            review.result.application,
            decision,
            village_settings.setting("reviewer"),
            pdf,
            village_settings.copy_extension(),
        )

        def done(paths: dict[str, Path]) -> None:
            session.edit(reread_review)
            text = message(
                "Wrote '{file}', and '{copy}' to edit.", file=pdf.name, copy=paths["EDITABLE"].name
            )
            show_message(session.bar, text, Level.Success, pdf)

        session.run(
            tr("Writing the letter"), lambda progress: write_decision(request, review.overlay), done
        )
