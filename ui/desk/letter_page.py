"""The last page: the decision and the letter."""

from dataclasses import replace

from qgis.PyQt.QtCore import QEvent

from ...core.documents.desk.letter import Letter
from ...core.formats.disk_space import telling_saved
from ...core.formats.staging import free_name, staged_files
from ...core.model.casefile import Casefile, Verdict
from ...core.model.decision import DECISION_WORDS, Decision
from ...core.model.findings import Status
from ...core.progress import Progress
from ...core.text import say
from ...gis.desk_files import editable_beside, write_letter
from ...gis.filing import decided_letter
from ...gis.overlaying import Overlaid
from ...processing.text import shown, tr
from ..common import Level, tell
from ..tasks import Work
from . import office
from .page import DeskPage
from .sitting import Sitting


class LetterPage(DeskPage):
    FORM = "desk_letter"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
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
        sitting, casefile, done = self.sitting, self.sitting.casefile, self.sitting.done
        self.setEnabled(sitting.is_ready)
        if done is None:
            return
        if self._filled_for != (this := (casefile.review_id, sitting.round.number)):
            self._filled_for = this
            self.application_number.setText(casefile.fact("application_number"))
            self.opening.setPlainText(casefile.fact("opening"))
            self.closing.setPlainText(casefile.fact("closing"))
            self.decision.setCurrentIndex(list(Decision).index(sitting.round.decision))
        self.write_it.setEnabled(self.decision.currentIndex() > 0)
        raised, checklist = {comment.key for comment in casefile.comments}, done.overlay.checklist
        judged = {
            key for key, each in casefile.judgements.items() if each.verdict is not Verdict.OPEN
        }
        self.outstanding.setText(
            tr(
                "Open comments: {comments}. Findings not yet judged: {findings}. "
                "Items not yet reviewed: {items}.",
                comments=len(casefile.open_comments),
                findings=sum(
                    finding.status is Status.NEEDS_JUDGEMENT
                    and finding.key not in raised
                    and not done.overlay.is_accepted(finding, casefile)
                    for finding in done.overlay.review.findings
                ),
                items=sum(
                    e.item.key not in judged for s in checklist.required for e in checklist.of(s)
                ),
            )
        )

    def _save_words(self) -> bool:
        words = {key: office.kept(key) for key in ("letterhead", "reviewer_title")} | {
            "application_number": self.application_number.text().strip(),
            "opening": self.opening.toPlainText().strip(),
            "closing": self.closing.toPlainText().strip(),
        }

        def worded(casefile: Casefile) -> Casefile:
            return replace(casefile, facts={**casefile.facts, **words})

        is_saved = all(self.sitting.casefile.fact(key) == text for key, text in words.items())
        return is_saved or self.sitting.amend(worded)

    def _write(self) -> None:
        """Overlaid again first, so that the letter is never of an earlier state of things."""
        if self._save_words():
            self.sitting.again(self._compose)

    def _compose(self, done: Overlaid) -> None:
        sitting, decision = self.sitting, list(Decision)[self.decision.currentIndex()]
        filing, context, reviewer = (
            sitting.filing,
            sitting.project.transformContext(),
            office.kept("reviewer"),
        )
        pdf = free_name(sitting.folder / f"letter_on_submittal_{sitting.round.number}.pdf")
        paths = {"PDF": pdf, "EDITABLE": editable_beside(pdf)}

        def compose(progress: Progress) -> Letter:
            return decided_letter(done.overlay, filing, context, decision, reviewer)

        def write(letter: Letter, progress: Progress) -> None:
            with telling_saved(say("the decision")), staged_files(paths) as aside:
                write_letter(aside["PDF"], aside["EDITABLE"], letter)

        def report(letter: Letter) -> None:
            sitting.amend(lambda casefile: casefile)
            text = say(
                "Wrote '{file}', and '{copy}' to edit.", file=pdf.name, copy=paths["EDITABLE"].name
            )
            tell(sitting.bar, text, Level.Success, pdf)

        sitting.runner.start(Work(tr("Writing the letter"), compose, report, sitting.fail, write))
