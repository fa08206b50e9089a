"""The last page: the decision and the letter."""

from dataclasses import replace
from pathlib import Path

from qgis.PyQt.QtCore import QEvent

from ...core.model.findings import Status
from ...core.model.review_record import ItemVerdict, ReviewRecord
from ...core.model.village import DECISION_WORDS, Decision
from ...core.storage.staging import free_name
from ...core.text import message
from ...gis.translation import shown, tr
from ...workflows.overlay import LetterRequest, OverlayResult, write_decision
from ..messages import Level, show_message
from ..tasks import BackgroundWork
from . import office
from .session import ReviewPage, ReviewSession


class LetterPage(ReviewPage):
    FORM = "desk_letter"

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session)
        self._filled_for: object = None
        self.decision.addItems(map(shown, DECISION_WORDS.values()))
        self.decision.currentIndexChanged.connect(self.refresh)
        self.write_it.clicked.connect(self._write)
        self.application_number.editingFinished.connect(self._save_words)
        for box in (self.opening, self.closing):
            box.installEventFilter(self)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._save_words()
        return False

    def refresh(self) -> None:
        session, review_record, done = self.session, self.session.review_record, self.session.done
        self.setEnabled(session.is_ready)
        if done is None:
            return
        if self._filled_for != (this := (review_record.review_id, session.round.number)):
            self._filled_for = this
            self.application_number.setText(review_record.fact("application_number"))
            self.opening.setPlainText(review_record.fact("opening"))
            self.closing.setPlainText(review_record.fact("closing"))
            self.decision.setCurrentIndex(list(Decision).index(session.round.decision))
        self.write_it.setEnabled(self.decision.currentIndex() > 0)
        raised, checklist = (
            {comment.key for comment in review_record.comments},
            done.overlay.checklist,
        )
        judged = {
            key
            for key, each in review_record.judgements.items()
            if each.verdict is not ItemVerdict.OPEN
        }
        self.outstanding.setText(
            tr(
                "Open comments: {comments}. Findings not yet judged: {findings}. "
                "Items not yet reviewed: {items}.",
                comments=len(review_record.open_comments),
                findings=sum(
                    finding.status is Status.NEEDS_JUDGEMENT
                    and finding.key not in raised
                    and not done.overlay.is_accepted(finding, review_record)
                    for finding in done.overlay.review.findings
                ),
                items=sum(
                    e.item.key not in judged for s in checklist.required for e in checklist.of(s)
                ),
            )
        )

    def _save_words(self) -> bool:
        words = {key: office.setting(key) for key in ("letterhead", "reviewer_title")} | {
            "application_number": self.application_number.text().strip(),
            "opening": self.opening.toPlainText().strip(),
            "closing": self.closing.toPlainText().strip(),
        }

        def worded(review_record: ReviewRecord) -> ReviewRecord:
            return replace(review_record, facts={**review_record.facts, **words})

        is_saved = all(self.session.review_record.fact(key) == text for key, text in words.items())
        return is_saved or self.session.amend(worded)

    def _write(self) -> None:
        """Overlaid again first, so that the letter is never of an earlier state of things."""
        if self._save_words():
            self.session.again(self._compose)

    def _compose(self, done: OverlayResult) -> None:
        session, decision = self.session, list(Decision)[self.decision.currentIndex()]
        pdf = free_name(session.folder / f"letter_on_submittal_{session.round.number}.pdf")
        request = LetterRequest(
            done.application, decision, office.setting("reviewer"), pdf, office.copy_extension()
        )

        def report(paths: dict[str, Path]) -> None:
            session.amend(lambda review_record: review_record)
            text = message(
                "Wrote '{file}', and '{copy}' to edit.", file=pdf.name, copy=paths["EDITABLE"].name
            )
            show_message(session.bar, text, Level.Success, pdf)

        session.runner.start(
            BackgroundWork(
                tr("Writing the letter"),
                lambda progress: write_decision(request, done.overlay),
                report,
                session.fail,
            )
        )
