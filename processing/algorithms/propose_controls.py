"""erosion:proposecontrols"""

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.threads import on_python_thread
from ..base import Parameters, Results, log_notes
from ..plan_algorithm import PlanAlgorithm
from ..text import shown, tr

if TYPE_CHECKING:
    from ...core.drafting.draft import Draft


class ProposeControls(PlanAlgorithm):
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

        def work() -> tuple["Draft", Notes]:
            from ...gis.drafting import propose_controls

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
