"""erosion:reviewfolder"""

from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputFile,
    QgsProcessingParameterFile,
)

from ...core.formats.disk_space import telling_saved
from ...core.formats.review_names import SUMMARY_LAYER, SUMMARY_TABLE
from ...core.progress import Progress
from ...core.text import say
from ...core.threads import on_python_thread
from ...gis.village_job import VillageJob
from ..base import CapturingAlgorithm, Parameters, Results
from ..defining import helped
from ..desk_parameters import add_village
from ..desk_values import VillageValues
from ..groups import InVillageGroup
from ..loading import Loadable, load_as_group
from ..text import shown, tr


class ReviewFolder(InVillageGroup, CapturingAlgorithm):
    ID = "reviewfolder"
    VALUES = VillageValues

    def displayName(self) -> str:
        return tr("Review a folder of plans")

    def shortHelpString(self) -> str:
        return tr(
            "Overlays each plan file of a folder on the village's layers, and writes a report "
            "for each, with one summary table and layer.\n"
            "A broken plan is reported, and the rest go on. A rerun into the same folder skips "
            "each plan for which nothing has changed."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        kind = Qgis.ProcessingFileParameterBehavior.Folder
        folder = QgsProcessingParameterFile("FOLDER", tr("Folder of plan files"), kind)
        self.addParameter(helped(folder, tr("Folders inside it are not searched.")))
        add_village(self)
        self.add_inputs("LOAD_LAYERS")
        self.add_folder(
            tr("Folder for the reports"),
            tr("Gets a folder NAME_review for each plan, summary.csv and summary.gpkg."),
        )
        self.add_numbers(
            REVIEWED=tr("Plans that have a current report"),
            FAILED=tr("Plans that could not be reviewed"),
            SKIPPED=tr("Of those reviewed, the ones that had not changed"),
        )
        self.addOutput(QgsProcessingOutputFile("SUMMARY", tr("Summary as a table")))
        self.addOutput(QgsProcessingOutputFile("SUMMARY_LAYER", tr("Summary as a layer")))

    def capture(self, values: VillageValues) -> tuple[Path, VillageJob]:
        return Path(values.text("FOLDER")), values.village()

    @property
    def inputs(self) -> list[Any]:
        _, village = self.captured
        return [village.job]

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        folder, village = self.captured
        output = self.checked_folder([SUMMARY_LAYER, SUMMARY_TABLE], parameters, context)

        def listed() -> list[Path]:
            from ...gis.batch import plans_in, require_usable

            require_usable(village)
            return plans_in(folder, output)

        plans, outcomes = on_python_thread(listed), []
        from ...gis.batch import review_each
        from ...gis.batch_summary import write_summary

        for outcome in review_each(plans, village, output, progress):
            outcomes.append(outcome)
            if outcome.error:
                feedback.pushWarning(f"{outcome.row['plan_file']}: {shown(outcome.error)}")
        failed = sum(bool(outcome.error) for outcome in outcomes)
        reports = say("the reports of {count} of the plans", count=len(outcomes) - failed)
        with telling_saved(*[reports] if failed < len(outcomes) else []):
            write_summary(output, outcomes, village.job.transform_context)
        self.written = [output / SUMMARY_LAYER]
        if self.parameterAsBoolean(parameters, "LOAD_LAYERS", context):
            source = f"{output / SUMMARY_LAYER}|layername=summary"
            load_as_group(context, folder.name, [Loadable(source, tr("Reviewed plans"), "summary")])
        return {
            "OUTPUT": str(output),
            "REVIEWED": len(outcomes) - failed,
            "FAILED": failed,
            "SKIPPED": sum(outcome.is_unchanged for outcome in outcomes),
            "SUMMARY": str(output / SUMMARY_TABLE),
            "SUMMARY_LAYER": str(output / SUMMARY_LAYER),
        }
