"""erosion:calculations"""

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ...core.formats.staging import staged
from ...core.progress import Progress
from ..base import Parameters, Results
from ..plan_algorithm import PlanAlgorithm
from ..text import tr

if TYPE_CHECKING:
    from ...core.documents.calculations.appendix import Chart
    from ...core.documents.report import Report
    from ...core.measure.survey import Survey
    from ...core.model.submittal import Submittal


class PlanCalculations(PlanAlgorithm):
    ID = "calculations"

    def displayName(self) -> str:
        return tr("Export the calculations")

    def shortHelpString(self) -> str:
        return tr(
            "Writes the runoff, peak flows and soil loss of a plan, with every input, equation "
            "and source, so that a reviewer can redo each number. A review's report.html has the "
            "same as its appendix."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "RULES")
        self.add_file("OUTPUT", tr("Calculations"), tr("PDF (*.pdf)"), tr("On letter paper."))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        path = self.checked_file("OUTPUT", ".pdf", parameters, context)
        document, chart = self.with_plan(_written_up, feedback, progress.part(0, 0.9))
        from ...gis.chart import chart_images
        from ...gis.review_files import write_document

        with staged(path.parent, "OUTPUT") as stage:
            write_document(stage / path.name, document, chart_images(chart))
        return {"OUTPUT": str(path)}


def _written_up(submittal: "Submittal", survey: "Survey") -> tuple["Report", "Chart | None"]:
    from ...core.documents.calculations.appendix import appendix_of
    from ...core.documents.report import build_calculations

    appendix = appendix_of(survey)
    return build_calculations(survey, appendix), appendix.chart
