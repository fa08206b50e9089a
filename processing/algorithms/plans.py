"""erosion:samplesite

erosion:newplan

erosion:updateplan

erosion:proposecontrols
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsProcessingOutputFile

from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.save_errors import reporting_saved
from ...core.storage.staging import staged
from ...core.text import message
from ...core.threads import on_python_thread
from ...gis.read.layer_inputs import LayerInputs
from ...gis.read.plan_input import PlanInput
from ...gis.translation import shown, tr
from ..algorithm import (
    CapturingAlgorithm,
    InPlanGroup,
    Parameters,
    PlanAlgorithm,
    PlannerAlgorithm,
    Results,
    SiteAlgorithm,
    log_notes,
)
from ..layer_outputs import LayerToLoad, load_as_group
from ..parameters import (
    DRAFTING_INPUTS,
    REVIEW_LAYERS,
    REVIEW_TERMS,
    made_optional,
    parameters_named,
)
from ..values import Values

if TYPE_CHECKING:
    from ...core.autodesign.proposal import Proposal
    from ...core.sample.files import Sample


class SampleSiteAlgorithm(PlannerAlgorithm):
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
            from ...gis.write.tables import write_styled_geopackage

            write_styled_geopackage(stage / sample.package.name, sample.tables)
            progress.stop_if_cancelled()
        self.written = [sample.package, *sample.dems]
        if self.parameterAsBoolean(parameters, "LOAD_LAYERS", context):
            layers = [
                LayerToLoad(
                    f"{sample.package}|layername={table.name}",
                    table.title,
                    table.style,
                    is_visible=table.style not in ("", "soils"),
                )
                for table in sample.tables
            ]
            titles = (tr("Existing ground"), tr("Proposed ground"))
            layers += [
                LayerToLoad(str(path), title, is_visible=False)
                for path, title in zip(sample.dems, titles, strict=True)
            ]
            load_as_group(context, tr("Sample site"), layers)
        results = {"OUTPUT": str(folder), "REVIEW_INPUTS": str(sample.review_inputs)}
        if self.parameterAsFileOutput(parameters, "PLAN", context):
            plan = self.file("PLAN", ".gpkg", parameters, context)
            with reporting_saved(message("the sample's files in OUTPUT")):
                log_notes(on_python_thread(lambda: _draft(plan, progress.part(0.9, 1))), feedback)
            self.written = [*self.written, plan]
            results["PLAN"] = str(plan)
        return results


def _generate(stage: Path, folder: Path, progress: Progress) -> "Sample":
    from ...core.sample.files import write_sample

    return write_sample(stage, folder, progress)


def _draft(path: Path, progress: Progress) -> Notes:
    from ...gis.write.plan_file import create_sample_plan

    return create_sample_plan(path, progress)


class NewPlanAlgorithm(InPlanGroup, SiteAlgorithm):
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
            from ...gis.write.plan_file import create_plan

            return create_plan(path, job, progress)

        log_notes(on_python_thread(work), feedback)
        self.written = [path]
        return {"OUTPUT": str(path)}


class UpdatePlanAlgorithm(InPlanGroup, CapturingAlgorithm):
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

    def capture(self, values: Values) -> tuple[PlanInput, LayerInputs]:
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
            from ...gis.write.plan_file import update_plan

            return update_plan(target, job, progress)

        log_notes(on_python_thread(work), feedback)
        self.written = [target.path]
        return {"OUTPUT": str(target.path)}


class ProposeControlsAlgorithm(PlanAlgorithm):
    ID = "proposecontrols"

    def displayName(self) -> str:
        return tr("Propose erosion controls")

    def shortHelpString(self) -> str:
        return tr(
            "Copies a plan, and drafts in the copy the controls that it lacks: fence, berms, sized "
            "traps or basins, ditch checks, inlet and outlet protection, a tracking pad, mat, and "
            "a place for the topsoil.\n"
            "What is drawn stays as it is. Each new feature is marked as proposed and has its "
            "reason. The log says what could not be placed. It is a first draft, for an engineer "
            "to edit."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "RULES")
        self.add_file(
            "OUTPUT", tr("Plan with the draft"), tr("GeoPackage (*.gpkg)"), tr("A new plan file.")
        )
        self.add_numbers(
            PROPOSED=tr("Features proposed"), UNPLACED=tr("Matters left to the designer")
        )

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        job, path = self.job, self.checked_file("OUTPUT", ".gpkg", parameters, context)

        def work() -> tuple["Proposal", Notes]:
            from ...workflows.plans import propose_controls

            return propose_controls(job, path, progress)

        draft, notes = on_python_thread(work)
        log_notes(notes, feedback)
        for line in (*draft.summary, *draft.remarks):
            feedback.pushInfo(shown(line))
        for line in draft.unplaced:
            feedback.pushWarning(shown(line))
        self.written = [path]
        return {
            "OUTPUT": str(path),
            "PROPOSED": len(draft.features),
            "UNPLACED": len(draft.unplaced),
        }
