"""erosion:samplesite"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsProcessingOutputFile

from ...core.formats.disk_space import telling_saved
from ...core.formats.staging import staged
from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.text import say
from ...core.threads import on_python_thread
from ..base import Parameters, PlannerAlgorithm, Results, log_notes
from ..loading import Loadable, load_as_group
from ..text import tr

if TYPE_CHECKING:
    from ...core.sample.files import Sample


class SampleSite(PlannerAlgorithm):
    ID = "samplesite"

    def displayName(self) -> str:
        return tr("Create the sample site")

    def shortHelpString(self) -> str:
        return tr(
            "Writes an invented 10-acre site in Dane County, with a creek, wetland, road, building "
            "pad, pond and stockpiles, and a few mistakes for the review to find.\n"
            "Each layer is named for the input of 'Review a site' that takes it. The file "
            "review.json holds those inputs, ready for that dialog's Advanced > Paste Settings, "
            "or for qgis_process."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("LOAD_LAYERS")
        self.add_folder(tr("Sample folder"), tr("Gets sample.gpkg, two DEMs and review.json."))
        self.add_file(
            "PLAN",
            tr("Sample plan file"),
            tr("GeoPackage (*.gpkg)"),
            tr("The same site as a plan, with its controls, schedule and contacts."),
            by_default=False,
        )
        self.addOutput(QgsProcessingOutputFile("REVIEW_INPUTS", tr("The review's inputs, as JSON")))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        folder = self.folder(parameters, context).absolute()
        with staged(folder, "OUTPUT") as stage:
            sample = on_python_thread(lambda: _generate(stage, folder, progress.part(0, 0.9)))
            from ...gis.layers import write_styled_geopackage

            write_styled_geopackage(stage / sample.package.name, sample.tables)
            progress.stop_if_cancelled()
        self.written = [sample.package, *sample.dems]
        if self.parameterAsBoolean(parameters, "LOAD_LAYERS", context):
            layers = [
                Loadable(
                    f"{sample.package}|layername={table.name}",
                    table.title,
                    table.style,
                    is_visible=table.style not in ("", "soils"),
                )
                for table in sample.tables
            ]
            titles = (tr("Existing ground"), tr("Proposed ground"))
            layers += [
                Loadable(str(path), title, is_visible=False)
                for path, title in zip(sample.dems, titles, strict=True)
            ]
            load_as_group(context, tr("Sample site"), layers)
        results = {"OUTPUT": str(folder), "REVIEW_INPUTS": str(sample.review_inputs)}
        if self.parameterAsFileOutput(parameters, "PLAN", context):
            plan = self.file("PLAN", ".gpkg", parameters, context)
            with telling_saved(say("the sample's files in OUTPUT")):
                log_notes(on_python_thread(lambda: _draft(plan, progress.part(0.9, 1))), feedback)
            self.written = [*self.written, plan]
            results["PLAN"] = str(plan)
        return results


def _generate(stage: Path, folder: Path, progress: Progress) -> "Sample":
    from ...core.sample.files import write_sample

    return write_sample(stage, folder, progress)


def _draft(path: Path, progress: Progress) -> Notes:
    from ...gis.write_plan_file import create_sample_plan

    return create_sample_plan(path, progress)
