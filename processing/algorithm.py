"""What all the algorithms share: their place in the toolbox, and how one runs a workflow.

An algorithm has no logic. It declares its parameters and outputs, makes a request of their values,
calls a workflow, and reports the result.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingParameterRasterLayer,
)
from qgis.PyQt.QtGui import QIcon

from ..core import about
from ..core.errors import CancelledError, PlannerError
from ..core.libraries import require_libraries
from ..core.progress import Progress
from ..core.save_errors import refuse_full_temporary_folder
from ..core.text import message
from ..gis.translation import shown, tr
from ..workflows.outputs import RunLog, Source, WorkflowResult
from .declare import Output, Parameter
from .layer_outputs import LayerOutputs, LayerToLoad, load_as_group, refresh_loaded
from .values import ParameterValues, open_without_statistics

Results = dict[str, Any]
Request = TypeVar("Request")


class ToolboxGroup(Enum):
    """A group of the toolbox, with its id and its title."""

    # An algorithm in no group stands at the top, where a new user starts.
    TOP = "", ""
    IMPORT = "import", message("Import")
    MEASURE = "measure", message("Measure")
    CALCULATE = "calculate", message("Calculate")
    PLAN = "plan", message("Plan")
    CONSTRUCTION = "construction", message("Plan: during construction")
    VILLAGE = "village", message("Village review")

    def __init__(self, group_id: str, title: str) -> None:
        self.group_id, self.title = group_id, title


class AlgorithmRun:
    """One run of an algorithm: its progress bar, its log, and where its layers go."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: Mapping[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> None:
        self._algorithm, self._parameters, self._context = algorithm, parameters, context
        self.progress = Progress(
            feedback.setProgress,
            lambda text: feedback.setProgressText(shown(text)),
            feedback.isCanceled,
        )
        self.log = RunLog(
            lambda text: feedback.pushInfo(shown(text)),
            lambda text: feedback.pushWarning(shown(text)),
        )
        self.changed_files: list[Path] = []
        """Those that were replaced or added to, and that the project may be showing."""
        self.layers: LayerOutputs | None = None

    def layer_outputs(self, *sources: Source) -> LayerOutputs:
        """Checks the layer destinations against the `sources`. Call it before the work.

        What is then written to them, by `report` or directly, is added to the algorithm's results.
        """
        self.layers = LayerOutputs(self._algorithm, self._parameters, self._context, sources)
        return self.layers

    def report(self, result: WorkflowResult) -> Results:
        """Logs a result's notes, writes its tables to the `layer_outputs`, and returns the rest."""
        self.log.add_notes(result.notes)
        if self.layers:
            self.layers.write(result.tables)
        return {**as_outputs(result.figures), **result.paths}

    def load_layers(self, group: str, layers: Sequence[LayerToLoad]) -> None:
        """Adds the layers to the project when the run ends, unless LOAD_LAYERS is turned off."""
        if self._algorithm.parameterAsBoolean(self._parameters, "LOAD_LAYERS", self._context):
            load_as_group(self._context, group, layers)


class PlannerAlgorithm(QgsProcessingAlgorithm, Generic[Request]):
    """The base of every algorithm, which declares the constants below and has two methods."""

    ID: ClassVar[str]
    GROUP: ClassVar[ToolboxGroup]
    TITLE: ClassVar[str]
    HELP: ClassVar[str]
    PARAMETERS: ClassVar[Iterable[Parameter]]
    OUTPUTS: ClassVar[Iterable[Output]] = ()
    PRINTS_SHEETS: ClassVar[bool] = False
    """It then runs on the main thread, which alone can make a layout."""

    _request: Request | Exception
    _changed_files: Sequence[Path] = ()

    def make_request(self, values: ParameterValues) -> Request:
        """Reads the parameters. It runs on the main thread, and so may take hold of layers."""
        raise NotImplementedError

    def run_workflow(self, request: Request, run: AlgorithmRun) -> Results:
        """Calls the workflow, logs what it says, and returns the outputs by name."""
        raise NotImplementedError

    def name(self) -> str:
        return self.ID

    def displayName(self) -> str:
        return shown(self.TITLE)

    def shortHelpString(self) -> str:
        return shown(self.HELP)

    def group(self) -> str:
        return shown(self.GROUP.title)

    def groupId(self) -> str:
        return self.GROUP.group_id

    def icon(self) -> QIcon:
        return QIcon(str(about.ICON))

    def svgIconPath(self) -> str:
        return str(about.ICON)

    def flags(self) -> Qgis.ProcessingAlgorithmFlags:
        usual = super().flags()
        return usual | Qgis.ProcessingAlgorithmFlag.NoThreading if self.PRINTS_SHEETS else usual

    def createInstance(self) -> "PlannerAlgorithm[Request]":
        return type(self)()

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        for parameter in self.PARAMETERS:
            self.addParameter(parameter.definition())
        for output in self.OUTPUTS:
            self.addOutput(output.definition())

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        for name, value in parameters.items():
            if isinstance(self.parameterDefinition(name), QgsProcessingParameterRasterLayer):
                open_without_statistics(value, context)
        return super().checkParameterValues(parameters, context)

    def prepareAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> bool:
        try:
            require_libraries()
            self._request = self.make_request(ParameterValues(self, parameters, context))
        except (PlannerError, OSError) as error:
            # Raised here, it would reach a script only as "there were errors".
            self._request = error
        return True

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> Results:
        feedback = feedback or QgsProcessingFeedback()
        try:
            results = self._run(AlgorithmRun(self, parameters, context, feedback))
        except CancelledError:
            return {}
        except PlannerError as error:
            raise QgsProcessingException(shown(error.message)) from None
        except MemoryError:
            raise QgsProcessingException(
                tr(
                    "There is not enough memory for this {SITE}: "
                    "review it in parts, or on coarser DEMs."
                )
            ) from None
        feedback.setProgress(100)
        values = {output.name(): results.get(output.name()) for output in self.outputDefinitions()}
        return {name: str(v) if isinstance(v, Path) else v for name, v in values.items()}

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback | None
    ) -> Results:
        refresh_loaded(context, self._changed_files)
        return {}

    def _run(self, run: AlgorithmRun) -> Results:
        try:
            if isinstance(self._request, Exception):
                raise self._request
            results = self.run_workflow(self._request, run)
        except OSError as error:
            refuse_full_temporary_folder(error)
            raise
        self._changed_files = [
            *run.changed_files,
            *(run.layers.paths.values() if run.layers else ()),
        ]
        return results | (run.layers.written_sources() if run.layers else {})


def as_outputs(figures: Mapping[str, Any]) -> Results:
    """Returns a workflow's figures under the names of their outputs, which are in capitals."""
    return {name.upper(): value for name, value in figures.items()}
