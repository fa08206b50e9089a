"""erosion:overlay"""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputFile,
    QgsProcessingOutputString,
)

from ...core import wording
from ...core.formats.disk_space import telling_saved
from ...core.formats.review_names import RESULTS
from ...core.progress import Progress
from ...core.text import say
from ...core.threads import on_python_thread
from ...gis.village_job import Filing, VillageJob
from ..base import CapturingAlgorithm, Parameters, Results, log_notes
from ..desk_parameters import add_case, add_filing, add_village
from ..desk_values import VillageValues
from ..groups import InVillageGroup
from ..reviewing import add_review_outputs, run_review
from ..text import tr

if TYPE_CHECKING:
    from ...core.documents.review_package import ReviewPackage
    from ...gis.overlaying import Overlaid


class Case(NamedTuple):
    plan: Path
    village: VillageJob
    filing: Filing

    @classmethod
    def of(cls, values: VillageValues) -> "Case":
        return cls(values.plan_path("PLAN"), values.village(), values.filing())

    @property
    def inputs(self) -> list[Any]:
        return [self.plan, self.village.job, *self.filing.files]

    def overlaid(self, progress: Progress, with_maps: bool) -> "Overlaid":
        """Call it through `on_python_thread`."""
        from ...gis.overlaying import overlay_plan

        return overlay_plan(*self, progress, with_maps)


def log_filed(done: "Overlaid", feedback: QgsProcessingFeedback) -> None:
    """Logs what the user must know of an overlay that has been filed."""
    log_notes(done.overlay.submittal.plan.notes, feedback)
    if done.neighbours:
        names = wording.listed(done.neighbours)
        feedback.pushInfo(tr("Also draining to the same water: {jobs}.", jobs=names))


class OverlayPlan(InVillageGroup, CapturingAlgorithm):
    ID = "overlay"
    VALUES = VillageValues

    def displayName(self) -> str:
        return tr("Overlay a submittal")

    def shortHelpString(self) -> str:
        return tr(
            "Reviews a plan file over the village's own layers, under the village's rule set and "
            "settings, whatever the plan says. It also finds the discrepancies: waters that the "
            "plan leaves out or moves, a boundary that is not the parcel's, other ground than the "
            "village's, and stated figures that are not the measured ones.\n"
            "With a review file, it numbers the comments and applies the village's waivers. The "
            "plan is never changed. For loose layers, run 'Create a plan file' first."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN")
        add_filing(self, needs_review=False)
        add_village(self)
        add_case(self)
        self.add_inputs("LOAD_LAYERS")
        add_review_outputs(self)
        self.add_numbers(
            DISCREPANCIES=tr("Discrepancies"), OPEN_COMMENTS=tr("Open comments in the review file")
        )
        self.addOutput(QgsProcessingOutputString("DUE", tr("Date by which to answer")))
        self.addOutput(QgsProcessingOutputFile("REVIEW_FILE", tr("Review file")))

    def capture(self, values: VillageValues) -> Case:
        return Case.of(values)

    @property
    def inputs(self) -> list[Any]:
        return self.captured.inputs

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        case: Case = self.captured
        done: Overlaid

        def measure(part: Progress, with_maps: bool) -> "ReviewPackage":
            nonlocal done
            done = on_python_thread(lambda: case.overlaid(part, with_maps))
            return done.package

        unfiled = say("Neither the review file nor the register was changed.")
        with telling_saved(otherwise=unfiled if case.filing.review else ""):
            results = run_review(
                self,
                measure,
                parameters,
                context,
                feedback,
                progress,
                lambda to, renamed: done.saving(to, renamed),
            )
        log_filed(done, feedback)
        self.written = [Path(results["OUTPUT"], RESULTS), *case.filing.files]
        if case.filing.review:
            due = done.casefile.rounds[-1].due
            results["DUE"] = due and due.isoformat()
            results["OPEN_COMMENTS"] = len(done.casefile.open_comments)
            results["REVIEW_FILE"] = str(case.filing.review)
        return results
