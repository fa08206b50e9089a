"""erosion:checklist"""

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ...core.formats.staging import staged_files
from ...core.progress import Progress
from ..base import Parameters, Results
from ..plan_algorithm import PlanAlgorithm
from ..text import tr

if TYPE_CHECKING:
    from ...core.documents.checklist_files import ChecklistFiles
    from ...core.measure.survey import Survey
    from ...core.model.submittal import Submittal


class PlanChecklist(PlanAlgorithm):
    ID = "checklist"

    def displayName(self) -> str:
        return tr("Export the checklist")

    def shortHelpString(self) -> str:
        return tr(
            "Lists each thing that 105-9 asks a plan to hold, with what this plan holds for it and "
            "the applicant's answer.\n"
            "What the data prove is filled in. What needs a person stays open until it is "
            "answered in the Erosion Control panel."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "RULES")
        self.add_file(
            "OUTPUT", tr("Checklist"), tr("PDF (*.pdf)"), tr("With a column for the reviewer.")
        )
        self.add_file(
            "CSV", tr("Checklist as a table"), tr("CSV (*.csv)"), tr("A row for each item.")
        )
        self.add_numbers(
            MISSING=tr("Items that are missing"), TO_CONFIRM=tr("Items that a person must confirm")
        )

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        paths = self.checked_files({"OUTPUT": ".pdf", "CSV": ".csv"}, parameters, context)
        files = self.with_plan(_files, feedback, progress.part(0, 0.9))
        from ...gis.checklist_export import write_checklist

        with staged_files(paths) as aside:
            for path in aside.values():
                write_checklist(path, files)
        counts = {standing.name: count for standing, count in files.counts.items()}
        return {name: str(path) for name, path in paths.items()} | counts


def _files(submittal: "Submittal", survey: "Survey") -> "ChecklistFiles":
    from ...core.checks.checklist.checklist import checklist
    from ...core.checks.checklist.evidence import Case
    from ...core.documents.checklist_files import checklist_files

    case = Case(survey, submittal.paperwork, submittal.has_usgs_map)
    return checklist_files(checklist(case), case)
