"""erosion:reviewplan"""

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ...core.progress import Progress
from ..base import Parameters, Results
from ..plan_algorithm import PlanAlgorithm
from ..reviewing import add_review_outputs, packaged, run_review
from ..text import tr

if TYPE_CHECKING:
    from ...core.documents.review_package import ReviewPackage


class ReviewPlan(PlanAlgorithm):
    ID = "reviewplan"

    def displayName(self) -> str:
        return tr("Review a plan file")

    def shortHelpString(self) -> str:
        return tr(
            "Gives what 'Review a site' gives, from the layers, answers and settings in a plan "
            "file. The file is only read, so it may be read-only.\n"
            "It uses the rule set that the plan carries, unless another is given."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "LOAD_LAYERS", "RULES")
        add_review_outputs(self)

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        def measure(part: Progress, with_maps: bool) -> "ReviewPackage":
            return self.with_plan(lambda _, survey: packaged(survey, with_maps), feedback, part)

        return run_review(self, measure, parameters, context, feedback, progress)
