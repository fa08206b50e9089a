"""The toolbox's groups. An algorithm in none stands at the top, where a new user starts.

What all the algorithms share: naming, errors, progress, and the thread that the work runs on.

An algorithm that works from a plan file.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from qgis.core import (
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterRasterLayer,
)
from qgis.PyQt.QtGui import QIcon

from ..core import about
from ..core.errors import CancelledError, InputError, PlannerError
from ..core.libraries import require_libraries
from ..core.model.notes import Notes
from ..core.progress import Progress
from ..core.save_errors import refuse_full_temporary_folder
from ..core.storage.staging import require_writable, with_ending
from ..core.text import message
from ..core.threads import on_python_thread
from ..gis.read.layer_inputs import LayerInputs
from ..gis.read.plan_input import PlanInput
from ..gis.translation import shown, tr
from ..workflows.outputs import refuse_input_as_output
from .layer_outputs import refresh_loaded
from .parameters import Shapes, helped, parameters_named
from .values import Values, open_without_statistics

if TYPE_CHECKING:
    from ..core.analysis.site_analysis import SiteAnalysis
    from ..core.model.plan import Submittal


Parameters = dict[str, Any]
Results = dict[str, Any]
Measured = TypeVar("Measured")


class InImportGroup:
    def group(self) -> str:
        return tr("Import")

    def groupId(self) -> str:
        return "import"


class InMeasureGroup:
    def group(self) -> str:
        return tr("Measure")

    def groupId(self) -> str:
        return "measure"


class InCalculateGroup:
    def group(self) -> str:
        return tr("Calculate")

    def groupId(self) -> str:
        return "calculate"


class InPlanGroup:
    def group(self) -> str:
        return tr("Plan")

    def groupId(self) -> str:
        return "plan"


class InConstructionGroup:
    def group(self) -> str:
        return tr("Plan: during construction")

    def groupId(self) -> str:
        return "construction"


class InVillageGroup:
    def group(self) -> str:
        return tr("Village review")

    def groupId(self) -> str:
        return "village"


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
        for definition in parameters_named(names):
            self.addParameter(definition)

    def add_numbers(self, **descriptions: str) -> None:
        for name, description in descriptions.items():
            self.addOutput(QgsProcessingOutputNumber(name, description))

    def add_folder(self, label: str, text: str) -> None:
        self.addParameter(
            helped(QgsProcessingParameterFolderDestination("OUTPUT", label, optional=True), text)
        )

    def add_file(
        self, name: str, label: str, file_filter: str, text: str, *, by_default: bool = True
    ) -> None:
        file = QgsProcessingParameterFileDestination(
            name, label, file_filter, optional=True, createByDefault=by_default
        )
        self.addParameter(helped(file, text))

    def add_layer(
        self, name: str, label: str, shape: Shapes, text: str, *, by_default: bool = True
    ) -> None:
        sink = QgsProcessingParameterFeatureSink(
            name, label, shape, optional=True, createByDefault=by_default
        )
        self.addParameter(helped(sink, text))

    def folder(self, parameters: Parameters, context: QgsProcessingContext) -> Path:
        return self._destination("OUTPUT", parameters, context)

    def file(
        self, name: str, ending: str, parameters: Parameters, context: QgsProcessingContext
    ) -> Path:
        return with_ending(self._destination(name, parameters, context), ending)

    def _destination(
        self, name: str, parameters: Parameters, context: QgsProcessingContext
    ) -> Path:
        """A temporary one, if the user names none."""
        temporary = {name: QgsProcessing.TEMPORARY_OUTPUT}
        named = self.parameterAsFileOutput(parameters, name, context)
        return Path(named or self.parameterAsFileOutput(temporary, name, context))

    def checkParameterValues(
        self, parameters: Parameters, context: QgsProcessingContext
    ) -> tuple[bool, str]:
        for name, value in parameters.items():
            if isinstance(self.parameterDefinition(name), QgsProcessingParameterRasterLayer):
                open_without_statistics(value, context)
        return super().checkParameterValues(parameters, context)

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
            try:
                results = self.perform(parameters, context, feedback, progress)
            except OSError as error:
                refuse_full_temporary_folder(error)
                raise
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


class CapturingAlgorithm(PlannerAlgorithm):
    """It takes hold of its layers on the main thread, before it runs on another."""

    VALUES: ClassVar[type[Values]] = Values
    _captured: Any

    def capture(self, values: Any) -> Any:
        raise NotImplementedError

    def prepareAlgorithm(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> bool:
        try:
            self._captured = self.capture(self.VALUES(self, parameters, context))
        except PlannerError as error:
            # Raised here, it would reach a script only as "there were errors".
            self._captured = error
        return True

    @property
    def captured(self) -> Any:
        if isinstance(self._captured, PlannerError):
            raise self._captured
        return self._captured

    @property
    def inputs(self) -> list[Any]:
        """The jobs and the files that no output may replace."""
        return [self.captured]

    def checked_file(
        self, name: str, ending: str, parameters: Parameters, context: QgsProcessingContext
    ) -> Path:
        """One that is no input and can be written, so that a run fails before its work."""
        path = self.file(name, ending, parameters, context)
        self.refuse_inputs(path, name)
        require_writable(path.parent, name)
        return path

    def checked_files(
        self, endings: Mapping[str, str], parameters: Parameters, context: QgsProcessingContext
    ) -> dict[str, Path]:
        return {
            name: self.checked_file(name, ending, parameters, context)
            for name, ending in endings.items()
        }

    def checked_folder(
        self, file_names: Iterable[str], parameters: Parameters, context: QgsProcessingContext
    ) -> Path:
        folder = self.folder(parameters, context)
        for name in file_names:
            self.refuse_inputs(folder / name, "OUTPUT")
        require_writable(folder, "OUTPUT")
        return folder

    def refuse_inputs(self, path: Path, name: str) -> None:
        for given in self.inputs:
            refuse_input_as_output(given, path, name)


class SiteAlgorithm(CapturingAlgorithm):
    """An algorithm that measures a site from its layers."""

    NEEDS_A_SURFACE: ClassVar[bool] = False

    def capture(self, values: Values) -> LayerInputs:
        return values.job()

    @property
    def job(self) -> LayerInputs:
        return self.captured

    def with_survey(
        self,
        measure: Callable[["SiteAnalysis"], Measured],
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Measured:
        """Reads the layers, calls `measure` on a safe thread, and logs what the user must know."""
        job = self.job
        if self.NEEDS_A_SURFACE and not (job.existing or job.proposed):
            raise InputError(
                message(
                    "There is no surface to measure: give EXISTING_DEM, PROPOSED_DEM or both, or "
                    "their TINs."
                )
            )

        def work() -> Measured:
            from ..workflows.site_analysis import analyze_layers

            analysis = analyze_layers(job, progress)
            measured = measure(analysis)
            log_notes(analysis.notes, feedback)
            return measured

        return on_python_thread(work)


def log_notes(notes: Notes, feedback: QgsProcessingFeedback) -> None:
    for warning in notes.warnings:
        feedback.pushWarning(shown(warning))
    for assumption in notes.assumptions:
        feedback.pushInfo(tr("Assumed: {assumption}", assumption=assumption))


class PlanAlgorithm(InPlanGroup, CapturingAlgorithm):
    def capture(self, values: Values) -> PlanInput:
        return values.plan_job()

    @property
    def job(self) -> PlanInput:
        return self.captured

    def with_plan(
        self,
        measure: Callable[["Submittal", "SiteAnalysis"], Measured],
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Measured:
        """Reads the plan, calls `measure` on a safe thread, and logs what the user must know."""
        job = self.job

        def work() -> Measured:
            from ..workflows.site_analysis import analyze_plan_file

            submittal, analysis = analyze_plan_file(job, progress)
            measured = measure(submittal, analysis)
            log_notes(analysis.notes, feedback)
            return measured

        return on_python_thread(work)
