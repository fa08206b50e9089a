"""erosion:narrative"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ...core.formats.staging import staged_files
from ...core.progress import Progress
from ..base import Parameters, Results
from ..plan_algorithm import PlanAlgorithm
from ..text import tr

if TYPE_CHECKING:
    from ...core.measure.survey import Survey
    from ...core.model.submittal import Submittal
    from ...gis.narrative import Narrative

OTHER_ENDINGS = (".odt", ".pdf")


class PlanNarrative(PlanAlgorithm):
    ID = "narrative"

    def displayName(self) -> str:
        return tr("Export the narrative")

    def shortHelpString(self) -> str:
        return tr(
            "Writes the narrative of 105-9(b)(3) and (4), or of 105-9(a) for a home, clause by "
            "clause.\n"
            "The measurements, soils, schedule, controls and results are filled in, with your "
            "statements from the checklist. What only you know is a highlighted blank, and the "
            "certification is unsigned."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "RULES")
        self.add_file(
            "OUTPUT",
            tr("Narrative"),
            tr("Word (*.docx);;OpenDocument (*.odt);;PDF (*.pdf)"),
            tr("To edit in Word or LibreOffice."),
        )
        self.add_file(
            "PDF",
            tr("Narrative as PDF"),
            tr("PDF (*.pdf)"),
            tr("The same text, on letter paper."),
        )
        self.add_numbers(BLANKS=tr("Blanks left to fill in"))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        ending = Path(self.parameterAsFileOutput(parameters, "OUTPUT", context)).suffix.lower()
        endings = {"OUTPUT": ending if ending in OTHER_ENDINGS else ".docx", "PDF": ".pdf"}
        paths = self.checked_files(endings, parameters, context)
        narrative = self.with_plan(_prepared, feedback, progress.part(0, 0.9))
        from ...gis.narrative import write_narrative

        with staged_files(paths) as aside:
            write_narrative(narrative, aside["OUTPUT"], aside["PDF"])
        if narrative.blanks:
            feedback.pushWarning(
                tr("Highlighted blanks left to fill in: {count}.", count=narrative.blanks)
            )
        return {name: str(path) for name, path in paths.items()} | {"BLANKS": narrative.blanks}


def _prepared(submittal: "Submittal", survey: "Survey") -> "Narrative":
    from ...core.checks.review import review
    from ...gis.narrative import prepare_narrative

    return prepare_narrative(submittal, review(survey))
