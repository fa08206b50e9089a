"""erosion:reviewletter"""

from typing import TYPE_CHECKING, Any, NamedTuple

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputFile,
    QgsProcessingParameterEnum,
    QgsProcessingParameterString,
)

from ...core.formats.disk_space import LETTER_BYTES, telling_saved
from ...core.formats.staging import staged_files
from ...core.model.decision import DECISION_WORDS, Decision
from ...core.progress import Progress
from ...core.text import say
from ...core.threads import on_python_thread
from ..base import CapturingAlgorithm, Parameters, Results
from ..defining import helped
from ..desk_parameters import add_case, add_filing, add_village
from ..desk_values import VillageValues
from ..groups import InVillageGroup
from ..text import shown, tr
from .overlay import Case, log_filed

if TYPE_CHECKING:
    from ...core.documents.desk.letter import Letter


class Answer(NamedTuple):
    case: Case
    decision: Decision
    reviewer: str


class ReviewLetter(InVillageGroup, CapturingAlgorithm):
    ID = "reviewletter"
    VALUES = VillageValues

    def displayName(self) -> str:
        return tr("Write the review letter")

    def shortHelpString(self) -> str:
        return tr(
            "Overlays the plan again, records your decision, and writes the letter with its "
            "comments, conditions, fee and marked-up map. It is left unsigned.\n"
            "Give the same layers and settings as for the overlay."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN")
        options = [shown(DECISION_WORDS[decision]) for decision in Decision]
        decision = QgsProcessingParameterEnum("DECISION", tr("Decision"), options, False, 0, True)
        self.addParameter(helped(decision, tr("By default, the one that the review file holds.")))
        reviewer = QgsProcessingParameterString("REVIEWER", tr("Reviewer"), optional=True)
        self.addParameter(helped(reviewer, tr("Who will sign the letter.")))
        add_filing(self, needs_review=True)
        add_village(self)
        add_case(self)
        self.add_file(
            "OUTPUT",
            tr("Letter"),
            tr("PDF (*.pdf)"),
            tr("A copy to edit, for Word or LibreOffice, is written beside it."),
        )
        self.addOutput(QgsProcessingOutputFile("EDITABLE", tr("Letter as OpenDocument text")))

    def capture(self, values: VillageValues) -> Answer:
        case = Case.of(values)
        return Answer(case, values.option("DECISION", Decision), values.text("REVIEWER"))

    @property
    def inputs(self) -> list[Any]:
        return self.captured.case.inputs

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        answer: Answer = self.captured
        pdf = self.checked_file("OUTPUT", ".pdf", parameters, context)

        def compose(saved: list[str]) -> "Letter":
            from ...gis.filing import decided_letter

            case = answer.case
            done = case.overlaid(progress.part(0, 0.8), with_maps=False)
            progress.stop_if_cancelled()
            done.file(saved, (pdf.parent, LETTER_BYTES))
            log_filed(done, feedback)
            transforms = case.village.job.transform_context
            return decided_letter(done.overlay, case.filing, transforms, *answer[1:])

        from ...gis.desk_files import editable_beside, write_letter

        paths = {"OUTPUT": pdf, "EDITABLE": editable_beside(pdf)}
        with telling_saved() as saved:
            letter = on_python_thread(lambda: compose(saved))
            saved.append(say("the decision"))
            with staged_files(paths) as aside:
                write_letter(aside["OUTPUT"], aside["EDITABLE"], letter)
        self.written = answer.case.filing.files
        return {name: str(path) for name, path in paths.items()}
