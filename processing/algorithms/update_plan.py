"""erosion:updateplan"""

from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsProcessingOutputFile

from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.threads import on_python_thread
from ...gis.job import Job
from ...gis.plan_job import PlanJob
from ..base import CapturingAlgorithm, Parameters, Results, log_notes
from ..defining import made_optional
from ..groups import InPlanGroup
from ..parameters import DRAFTING_INPUTS, REVIEW_LAYERS, parameters_named
from ..text import tr
from ..values import Values


class UpdatePlan(InPlanGroup, CapturingAlgorithm):
    ID = "updateplan"

    def displayName(self) -> str:
        return tr("Update a plan file's layers")

    def shortHelpString(self) -> str:
        return tr(
            "Puts revised layers or surfaces into a plan file. Each one that is given replaces "
            "what the plan holds in its place, and everything else stays.\n"
            "A feature that was there before, by its name or its place, keeps its id and whatever "
            "was typed into its form. What was drawn in the plan stays."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN")
        for definition in parameters_named([*REVIEW_LAYERS, *DRAFTING_INPUTS]):
            self.addParameter(made_optional(definition))
        self.addOutput(QgsProcessingOutputFile("OUTPUT", tr("The plan file")))

    def capture(self, values: Values) -> tuple[PlanJob, Job]:
        return values.plan_job(), values.job()

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        target, job = self.captured

        def work() -> Notes:
            from ...gis.write_plan_file import update_plan

            return update_plan(target, job, progress)

        log_notes(on_python_thread(work), feedback)
        self.written = [target.path]
        return {"OUTPUT": str(target.path)}
