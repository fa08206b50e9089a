"""erosion:compareplans"""

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsProcessingOutputFile

from ...core.formats.review_names import COMPARISON_FILES
from ...core.formats.staging import staged
from ...core.progress import Progress
from ...core.threads import on_python_thread
from ..base import CapturingAlgorithm, Parameters, Results
from ..desk_parameters import add_case, add_village, geopackage
from ..desk_values import VillageValues
from ..groups import InVillageGroup
from ..text import shown, tr

if TYPE_CHECKING:
    from ...core.documents.desk.comparison import Comparison


class ComparePlans(InVillageGroup, CapturingAlgorithm):
    ID = "compareplans"
    VALUES = VillageValues

    def displayName(self) -> str:
        return tr("Compare two submittals")

    def shortHelpString(self) -> str:
        return tr(
            "For a resubmittal or an amendment: says which comments are resolved, still open or "
            "new, under the numbers that they had, and what else has changed.\n"
            "Both plans are measured on the village's terms. A comment whose fault can no longer "
            "be checked stays open."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN")
        self.addParameter(
            geopackage("PREVIOUS", tr("Earlier plan file"), tr("Of the same job."), optional=False)
        )
        text = tr(
            "Gives the comments' numbers, the waivers and your own comments. It is only read."
        )
        self.addParameter(geopackage("REVIEW", tr("Review file"), text))
        add_village(self)
        add_case(self)
        self.add_folder(
            tr("Comparison folder"),
            tr("Gets comparison.html, comparison.pdf, comparison.json and changes.gpkg."),
        )
        self.add_numbers(
            RESOLVED=tr("Comments that are resolved"),
            OPEN=tr("Comments that are still open"),
            NEW=tr("New comments"),
            WAIVED=tr("Comments that are waived"),
            CHANGES=tr("Other changes"),
        )
        titles = (
            tr("Report as HTML"),
            tr("Report as PDF"),
            tr("Result layers"),
            tr("Comparison as JSON"),
        )
        for name, title in zip(COMPARISON_FILES, titles, strict=True):
            self.addOutput(QgsProcessingOutputFile(name, title))

    def capture(self, values: VillageValues) -> tuple[Any, ...]:
        plans = values.plan_path("PREVIOUS"), values.plan_path("PLAN")
        return *plans, values.village(), values.own_file("REVIEW")

    @property
    def inputs(self) -> list[Any]:
        previous, plan, village, review = self.captured
        return [previous, plan, village.job, review]

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        previous, plan, village, review = self.captured
        folder = self.checked_folder(COMPARISON_FILES.values(), parameters, context)
        paths = {output: folder / name for output, name in COMPARISON_FILES.items()}

        def compare() -> "Comparison":
            from ...gis.comparing import compare_plans

            return compare_plans(previous, plan, village, review, progress.part(0, 0.85))

        comparison = on_python_thread(compare)
        from ...gis.desk_files import write_comparison

        with staged(folder, "OUTPUT") as stage:
            write_comparison(stage, comparison)
        self.written = [paths["RESULTS"]]
        for warning in comparison.content["warnings"]:
            feedback.pushWarning(shown(warning))
        counts = {outcome.upper(): count for outcome, count in comparison.counts.items()}
        files = {output: str(path) for output, path in paths.items()}
        return {
            "OUTPUT": str(folder),
            "CHANGES": len(comparison.content["changes"]),
            **counts,
            **files,
        }
