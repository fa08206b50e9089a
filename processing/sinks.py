"""Writes result tables to wherever the user sends them, without harm to what is there."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsDataSourceUri,
    QgsFeature,
    QgsFeatureIterator,
    QgsFeatureSink,
    QgsFields,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterRasterDestination,
    QgsProcessingUtils,
    QgsProperty,
    QgsVariantUtils,
    QgsWkbTypes,
)

from ..core.errors import OutputError
from ..core.formats.staging import require_writable, staged_files
from ..core.text import say
from ..gis.job import Job
from ..gis.layer_source import is_same_file
from ..gis.plan_job import PlanJob
from .loading import style_on_load

if TYPE_CHECKING:
    from ..core.model.table import Table

# "memory:", "ogr:" or "postgres:", but not a drive letter.
PROVIDER_PREFIX = re.compile(r"\w{2,}:")
# Left beside a new raster, these would show the old one's heights.
RASTER_SIDECARS = (".ovr", ".aux.xml")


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
    if isinstance(job, Job):
        for file in (job.schedule.path if job.schedule else None, job.rainfall_path):
            refuse_input_as_output(file, path, parameter)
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


def refuse_shared_file(paths: Mapping[str, Path]) -> None:
    for (one, taken), (other, path) in combinations(paths.items(), 2):
        # Not `resolve`, which raises on a loop of links.
        if os.path.realpath(taken) == os.path.realpath(path):
            raise OutputError(
                say(
                    "{one} and {other} are both '{file}': give each its own file.",
                    one=one,
                    other=other,
                    file=path.name,
                )
            )


class Sinks:
    """Destinations are checked at once. Files are written aside, and put in place together."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: Mapping[str, Any],
        context: QgsProcessingContext,
        job: Job | Path | None,
    ) -> None:
        self._algorithm, self._context = algorithm, context
        self._parameters = dict(parameters)
        self._files: dict[str, Path] = {}
        self._others: list[str] = []
        self._rasters: list[str] = []
        self._filled: dict[str, str] = {}
        for definition in algorithm.destinationParameterDefinitions():
            if definition.name() not in parameters and definition.createByDefault():
                self._parameters[definition.name()] = QgsProcessing.TEMPORARY_OUTPUT
            self._register(definition.name(), job)

    @property
    def files(self) -> list[Path]:
        return list(self._files.values())

    @property
    def paths(self) -> dict[str, Path]:
        """Of the outputs that go to files, by name."""
        return dict(self._files)

    @property
    def providers(self) -> list[str]:
        """The names of the outputs that go elsewhere: to memory, or to a database."""
        return list(self._others)

    def write(self, tables: Mapping[str, "Table"]) -> dict[str, str]:
        """Gives the source of each layer that was asked for."""
        from ..gis.layers import features_of, fields_of, write_file

        with self.staged() as aside:
            for name, path in aside.items():
                write_file(path, tables[name])
            for name in self._others:
                table = tables[name]
                crs = QgsCoordinateReferenceSystem.fromWkt(table.crs_wkt)
                shape = QgsWkbTypes.parseType(table.shape.replace("None", "NoGeometry"))
                self.fill(name, fields_of(table), shape, crs, list(features_of(table)))
        return self.sources({name: table.style for name, table in tables.items()})

    @contextmanager
    def staged(self) -> Iterator[dict[str, Path]]:
        """Yields where to write each file. If the block succeeds, all are put in place."""
        with staged_files(self._files) as aside:
            yield aside
            stale = [
                Path(f"{self._files[name]}{ending}")
                for name in self._rasters
                for ending in RASTER_SIDECARS
                if not Path(f"{aside[name]}{ending}").exists()
            ]
        for path in stale:
            with suppress(OSError):
                path.unlink()

    def fill(
        self,
        name: str,
        fields: QgsFields,
        shape: Qgis.WkbType,
        crs: QgsCoordinateReferenceSystem,
        features: list[QgsFeature] | QgsFeatureIterator,
    ) -> None:
        """Writes one of the `providers`."""
        try:
            sink, source = self._algorithm.parameterAsSink(
                self._parameters, name, self._context, fields, shape, crs
            )
        except QgsProcessingException as error:
            raise OutputError(
                say(
                    "{parameter} cannot be created ({cause}): choose another destination.",
                    parameter=name,
                    cause=str(error),
                )
            ) from None
        if not (sink.addFeatures(features, QgsFeatureSink.Flag.FastInsert) and sink.flushBuffer()):
            raise OutputError(
                say(
                    "{parameter} cannot be written ({cause}): choose another destination.",
                    parameter=name,
                    cause=sink.lastError(),
                )
            )
        self._filled[name] = str(source)

    def sources(self, styles: Mapping[str, str]) -> dict[str, str]:
        """Of the layers, once all are written. Each that is loaded gets its style."""
        sources = dict(self._filled)
        for name in self._files:
            sources[name] = self._algorithm.parameterAsOutputLayer(
                self._parameters, name, self._context
            )
        for name, source in sources.items():
            style_on_load(self._context, source, styles.get(name, ""))
        return sources

    def _register(self, name: str, job: Job | Path | None) -> None:
        value = self._parameters.get(name)
        is_appended = isinstance(value, QgsProcessingOutputLayerDefinition) and value.useRemapping()
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = value.sink
        if isinstance(value, QgsProperty):
            value = value.valueAsString(self._context.expressionContext())[0]
        if not value or QgsVariantUtils.isNull(value):
            return
        text = str(value)
        if text.startswith("ogr:dbname="):
            # Parsed by QGIS, which escapes an apostrophe in the path.
            in_file = QgsDataSourceUri(text.removeprefix("ogr:"))
            refuse_input_as_output(job, Path(in_file.database()), name, in_file.table())
        is_raster = isinstance(
            self._algorithm.parameterDefinition(name), QgsProcessingParameterRasterDestination
        )
        if is_raster:
            self._rasters.append(name)
            if text == QgsProcessing.TEMPORARY_OUTPUT:
                text = QgsProcessingUtils.generateTempFilename(f"{name}.tif", self._context)
                self._redirect(name, text)
        elif is_appended or text == QgsProcessing.TEMPORARY_OUTPUT or PROVIDER_PREFIX.match(text):
            self._others.append(name)
            return
        path = Path(text)
        if not path.suffix:
            path = path.with_suffix(".tif" if is_raster else ".gpkg")
            self._redirect(name, str(path))
        refuse_input_as_output(job, path, name)
        refuse_shared_file(self._files | {name: path})
        require_writable(path.parent, name)
        self._files[name] = path

    def _redirect(self, name: str, path: str) -> None:
        """Keeps the user's wish to have it loaded."""
        value = self._parameters[name]
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = QgsProcessingOutputLayerDefinition(value)
            value.sink = QgsProperty.fromValue(path)
        else:
            value = path
        self._parameters[name] = value
