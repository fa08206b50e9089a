"""What all the algorithms share: naming, errors, progress, and the thread that the work runs on."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from qgis.core import (
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterFolderDestination,
)
from qgis.PyQt.QtGui import QIcon

from ..core import about
from ..core.errors import CancelledError, InputError, PlannerError
from ..core.libraries import require_libraries
from ..core.progress import Progress
from ..core.text import say
from ..core.threads import on_python_thread
from ..gis.job import Job
from .loading import refresh_loaded
from .parameters import helped, parameter
from .text import shown, tr
from .values import Values

if TYPE_CHECKING:
    from ..core.measure.survey import Survey

Parameters = dict[str, Any]
Results = dict[str, Any]
Measured = TypeVar("Measured")


class PlannerAlgorithm(QgsProcessingAlgorithm):
    ID: ClassVar[str]
    written: Sequence[Path] = ()
    """The files that this run replaced, and that the project may be showing."""

    def name(self) -> str:
        return self.ID

    def createInstance(self) -> "PlannerAlgorithm":
        return type(self)()

    def icon(self) -> QIcon:
        return QIcon(str(about.ICON))

    def svgIconPath(self) -> str:
        return str(about.ICON)

    def add_inputs(self, *names: str) -> None:
        for name in names:
            self.addParameter(parameter(name))

    def add_numbers(self, **descriptions: str) -> None:
        for name, description in descriptions.items():
            self.addOutput(QgsProcessingOutputNumber(name, description))

    def add_folder(self, label: str, text: str) -> None:
        self.addParameter(
            helped(QgsProcessingParameterFolderDestination("OUTPUT", label, optional=True), text)
        )

    def folder(self, parameters: Parameters, context: QgsProcessingContext) -> Path:
        """A temporary one, if the user names none."""
        named = self.parameterAsFileOutput(parameters, "OUTPUT", context)
        return Path(
            named
            or self.parameterAsFileOutput(
                {"OUTPUT": QgsProcessing.TEMPORARY_OUTPUT}, "OUTPUT", context
            )
        )

    def processAlgorithm(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> Results:
        feedback = feedback or QgsProcessingFeedback()
        progress = Progress(
            feedback.setProgress,
            lambda text: feedback.setProgressText(shown(text)),
            feedback.isCanceled,
        )
        try:
            require_libraries()
            results = self.perform(parameters, context, feedback, progress)
        except CancelledError:
            return {}
        except PlannerError as error:
            raise QgsProcessingException(shown(error.message)) from None
        except MemoryError:
            raise QgsProcessingException(
                tr(
                    "There is not enough memory for this SITE: "
                    "review it in parts, or on coarser DEMs."
                )
            ) from None
        feedback.setProgress(100)
        return {output.name(): results.get(output.name()) for output in self.outputDefinitions()}

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback | None
    ) -> Results:
        refresh_loaded(context, self.written)
        return {}

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        raise NotImplementedError


class SiteAlgorithm(PlannerAlgorithm):
    """An algorithm that measures a site from its layers."""

    NEEDS_A_SURFACE: ClassVar[bool] = False
    _captured: Job | PlannerError

    def prepareAlgorithm(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> bool:
        try:
            self._captured = Values(self, parameters, context).job()
        except PlannerError as error:
            # Raised here, it would reach a script only as "there were errors".
            self._captured = error
        return True

    @property
    def job(self) -> Job:
        if isinstance(self._captured, PlannerError):
            raise self._captured
        return self._captured

    def with_survey(
        self,
        measure: Callable[["Survey"], Measured],
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Measured:
        """Reads the layers, calls `measure` on a safe thread, and logs what the user must know."""
        job = self.job
        if self.NEEDS_A_SURFACE and not (job.existing or job.proposed):
            raise InputError(
                say("There is no surface to measure: give EXISTING_DEM, PROPOSED_DEM or both.")
            )

        def work() -> Measured:
            from ..core.formats.rule_file import load_rules
            from ..core.measure.survey import Survey
            from ..gis.read_plan import read_plan

            rules = load_rules(job.rules_path)
            plan = read_plan(job, progress.part(0, 0.1))
            measured = measure(Survey(plan, rules, progress.part(0.1, 1)))
            for warning in plan.notes.warnings:
                feedback.pushWarning(shown(warning))
            for assumption in plan.notes.assumptions:
                feedback.pushInfo(tr("Assumed: {assumption}", assumption=assumption))
            return measured

        return on_python_thread(work)
