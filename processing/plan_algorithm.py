"""An algorithm that works from a plan file."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from qgis.core import QgsProcessingFeedback

from ..core.progress import Progress
from ..core.threads import on_python_thread
from ..gis.plan_job import PlanJob
from .base import CapturingAlgorithm, Measured, log_notes
from .groups import InPlanGroup
from .values import Values

if TYPE_CHECKING:
    from ..core.measure.survey import Survey
    from ..core.model.submittal import Submittal


class PlanAlgorithm(InPlanGroup, CapturingAlgorithm):
    def capture(self, values: Values) -> PlanJob:
        return values.plan_job()

    @property
    def job(self) -> PlanJob:
        return self.captured

    def with_plan(
        self,
        measure: Callable[["Submittal", "Survey"], Measured],
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Measured:
        """Reads the plan, calls `measure` on a safe thread, and logs what the user must know."""
        job = self.job

        def work() -> Measured:
            from ..gis.surveys import survey_plan_file

            submittal, survey = survey_plan_file(job, progress)
            measured = measure(submittal, survey)
            log_notes(survey.plan.notes, feedback)
            return measured

        return on_python_thread(work)
