"""erosion:review"""

from functools import partial
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ...core.progress import Progress
from ..base import Parameters, Results, SiteAlgorithm
from ..parameters import REVIEW_LAYERS, REVIEW_TERMS
from ..reviewing import add_review_outputs, packaged, run_review
from ..text import tr

if TYPE_CHECKING:
    from ...core.documents.review_package import ReviewPackage


class Review(SiteAlgorithm):
    ID = "review"

    def displayName(self) -> str:
        return tr("Review a site")

    def shortHelpString(self) -> str:
        return tr(
            "Says whether chapter 105 requires a permit, under which clauses, and who reviews the "
            "plan. It measures the disturbed area, earthwork, setbacks, slopes that need matting "
            "and drainage, and writes a report, styled layers and a file of findings.\n"
            "Only the site is required: a site, a DEM and streams give a useful screen. A layer "
            "that is empty means that there are none. One that is left out means unknown, and "
            "what depends on it reads 'not checked'.\n"
            "A plan that misses the ordinance is still a successful run."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs(*REVIEW_LAYERS, *REVIEW_TERMS, "LOAD_LAYERS")
        add_review_outputs(self)

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        def measure(part: Progress, with_maps: bool) -> "ReviewPackage":
            return self.with_survey(partial(packaged, with_maps=with_maps), feedback, part)

        return run_review(self, measure, parameters, context, feedback, progress)
