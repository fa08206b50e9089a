"""erosion:newplan"""

from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.threads import on_python_thread
from ..base import Parameters, Results, SiteAlgorithm, log_notes
from ..groups import InPlanGroup
from ..parameters import DRAFTING_INPUTS, REVIEW_LAYERS, REVIEW_TERMS
from ..text import tr


class NewPlan(InPlanGroup, SiteAlgorithm):
    ID = "newplan"

    def displayName(self) -> str:
        return tr("Create a plan file")

    def shortHelpString(self) -> str:
        return tr(
            "Copies a site's layers, and as much of its surfaces as the analysis needs, into one "
            "GeoPackage that can be sent to the village. Its layers open styled, with edit forms.\n"
            "Only the site is required. Open the file in the Erosion Control panel to add the "
            "contacts, the schedule and the controls."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs(*REVIEW_LAYERS, *DRAFTING_INPUTS, *REVIEW_TERMS)
        self.add_file(
            "OUTPUT",
            tr("Plan file"),
            tr("GeoPackage (*.gpkg)"),
            tr("A file that is there already, and holds any work, is kept beside it."),
        )

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        job, path = self.job, self.checked_file("OUTPUT", ".gpkg", parameters, context)

        def work() -> Notes:
            from ...gis.write_plan_file import create_plan

            return create_plan(path, job, progress)

        log_notes(on_python_thread(work), feedback)
        self.written = [path]
        return {"OUTPUT": str(path)}
