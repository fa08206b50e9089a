"""Writes result tables to wherever the user sends them, without harm to what is there."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureSink,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProperty,
    QgsVariantUtils,
    QgsWkbTypes,
)

from ..core.errors import OutputError
from ..core.formats.staging import require_writable, staged_files
from ..core.text import say
from ..gis.job import Job, is_same_file
from ..gis.plan_job import PlanJob
from .loading import style_on_load

if TYPE_CHECKING:
    from ..core.model.table import Table

# "memory:", "ogr:" or "postgres:", but not a drive letter.
PROVIDER_PREFIX = re.compile(r"\w{2,}:")
TABLE_IN_FILE = re.compile(r"ogr:dbname='(?P<path>.*?)' table=\"(?P<table>.*?)\"")


def refuse_input_as_output(
    job: Job | PlanJob | Path | None, path: Path, parameter: str, table: str = ""
) -> None:
    if isinstance(job, Path) and (is_same_file(job, path) or job.resolve() == path.resolve()):
        raise OutputError(
            say(
                "{parameter} would overwrite the input '{file}': choose another output.",
                parameter=parameter,
                file=path.name,
            )
        )
    if isinstance(job, PlanJob) and is_same_file(job.path, path):
        raise OutputError(
            say(
                "{parameter} would overwrite the plan itself: choose another output.",
                parameter=parameter,
            )
        )
    for layer in job.layers if isinstance(job, Job) else ():
        if is_same_file(layer.path, path) and (
            not table or layer.table.lower() in ("", table.lower())
        ):
            raise OutputError(
                say(
                    "{layer} is in '{file}', which {parameter} would overwrite: "
                    "choose another output, or save the layer elsewhere.",
                    layer=layer.label,
                    file=path.name,
                    parameter=parameter,
                )
            )


class Sinks:
    """Destinations are checked at once. Files are written aside, and put in place together."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: Mapping[str, Any],
        context: QgsProcessingContext,
        job: Job,
    ) -> None:
        self._algorithm, self._context = algorithm, context
        self._parameters = dict(parameters)
        self._files: dict[str, Path] = {}
        self._others: list[str] = []
        for definition in algorithm.destinationParameterDefinitions():
            if definition.name() not in parameters and definition.createByDefault():
                self._parameters[definition.name()] = QgsProcessing.TEMPORARY_OUTPUT
            self._register(definition.name(), job)

    @property
    def files(self) -> list[Path]:
        return list(self._files.values())

    def write(self, tables: Mapping[str, "Table"]) -> dict[str, str]:
        """Gives the source of each layer that was asked for."""
        from ..gis.layers import write_file

        sources = {}
        with staged_files(self._files) as aside:
            for name, path in aside.items():
                write_file(path, tables[name])
            for name in self._others:
                sources[name] = self._write_to_provider(name, tables[name])
        for name in self._files:
            sources[name] = self._algorithm.parameterAsOutputLayer(
                self._parameters, name, self._context
            )
        for name, source in sources.items():
            style_on_load(self._context, source, tables[name].style)
        return sources

    def _register(self, name: str, job: Job) -> None:
        value = self._parameters.get(name)
        is_appended = isinstance(value, QgsProcessingOutputLayerDefinition) and value.useRemapping()
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = value.sink
        if isinstance(value, QgsProperty):
            value = value.valueAsString(self._context.expressionContext())[0]
        if not value or QgsVariantUtils.isNull(value):
            return
        text = str(value)
        if in_file := TABLE_IN_FILE.match(text):
            refuse_input_as_output(job, Path(in_file["path"]), name, in_file["table"])
        if is_appended or text == QgsProcessing.TEMPORARY_OUTPUT or PROVIDER_PREFIX.match(text):
            self._others.append(name)
            return
        path = Path(text)
        if not path.suffix:
            path = path.with_suffix(".gpkg")
            self._parameters[name] = str(path)
        refuse_input_as_output(job, path, name)
        if twin := next(
            (other for other, taken in self._files.items() if taken.absolute() == path.absolute()),
            None,
        ):
            raise OutputError(
                say(
                    "{one} and {other} are both '{file}': give each its own file.",
                    one=twin,
                    other=name,
                    file=path.name,
                )
            )
        require_writable(path.parent, name)
        self._files[name] = path

    def _write_to_provider(self, name: str, table: "Table") -> str:
        from ..gis.layers import features_of, fields_of

        crs = QgsCoordinateReferenceSystem.fromWkt(table.crs_wkt)
        shape = QgsWkbTypes.parseType(table.shape)
        try:
            sink, source = self._algorithm.parameterAsSink(
                self._parameters, name, self._context, fields_of(table), shape, crs
            )
        except QgsProcessingException as error:
            raise OutputError(
                say(
                    "{parameter} cannot be created ({cause}): choose another destination.",
                    parameter=name,
                    cause=str(error),
                )
            ) from None
        if not (
            sink.addFeatures(list(features_of(table)), QgsFeatureSink.Flag.FastInsert)
            and sink.flushBuffer()
        ):
            raise OutputError(
                say(
                    "{parameter} cannot be written ({cause}): choose another destination.",
                    parameter=name,
                    cause=sink.lastError(),
                )
            )
        return str(source)
