"""Brings results into the project: styled, grouped, and only once.

Writes result tables to wherever the user sends them, without harm to what is there.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsDataSourceUri,
    QgsFeature,
    QgsFeatureIterator,
    QgsFeatureSink,
    QgsFields,
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterRasterDestination,
    QgsProcessingUtils,
    QgsProperty,
    QgsVariantUtils,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QThread

from ..core.errors import OutputError
from ..core.storage.staging import require_writable, staged_files
from ..core.text import message
from ..gis.read.layer_inputs import LayerInputs
from ..gis.read.layer_source import file_of, is_same_file
from ..gis.translation import shown
from ..workflows.outputs import refuse_input_as_output, refuse_shared_file

if TYPE_CHECKING:
    from ..core.model.result_table import ResultTable


# QGIS keeps only the C++ half of a post-processor alive, so the Python half waits here.
_waiting: list["_Finisher"] = []


# "memory:", "ogr:" or "postgres:", but not a drive letter.
PROVIDER_PREFIX = re.compile(r"\w{2,}:")
# Left beside a new raster, these would show the old one's heights.
RASTER_SIDECARS = (".ovr", ".aux.xml")


class _Finisher(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: str, is_visible: bool) -> None:
        super().__init__()
        self._style, self._is_visible = style, is_visible
        _waiting.append(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        from ..gis.styles import apply_style

        if self._style:
            apply_style(layer, self._style)
        node = context.project() and context.project().layerTreeRoot().findLayer(layer)
        if node:
            node.setItemVisibilityChecked(self._is_visible)
            node.setExpanded(self._is_visible)
        if self in _waiting:
            _waiting.remove(self)


def style_on_load(
    context: QgsProcessingContext, source: str, style: str, is_visible: bool = True
) -> None:
    if context.willLoadLayerOnCompletion(source):
        context.layerToLoadOnCompletionDetails(source).setPostProcessor(
            _Finisher(style, is_visible)
        )


class LayerToLoad(NamedTuple):
    source: str
    title: str
    style: str = ""
    is_visible: bool = True


def load_as_group(context: QgsProcessingContext, group: str, layers: Sequence[LayerToLoad]) -> None:
    """From the top of the map down. Processing ignores the styles that a GeoPackage holds."""
    if context.project() is None:
        return
    for position, layer in enumerate(layers):
        hint = QgsProcessingUtils.LayerHint.UnknownType
        details = QgsProcessingContext.LayerDetails(shown(layer.title), context.project(), "", hint)
        details.forceName, details.groupName = True, shown(group)
        details.layerSortKey = len(layers) - position
        context.addLayerToLoadOnCompletion(layer.source, details)
        style_on_load(context, layer.source, layer.style, layer.is_visible)


def refresh_loaded(context: QgsProcessingContext, files: Iterable[Path]) -> None:
    """Layers of a rewritten file are read again, not added again. Call it on the main thread."""
    project = context.project()
    if project is None or project.thread() != QThread.currentThread():
        return
    pending = context.layersToLoadOnCompletion()
    count = len(pending)
    for path in files:
        for layer in project.mapLayers().values():
            layer_path, table = file_of(layer)
            if is_same_file(layer_path, path):
                layer.reload()
                layer.triggerRepaint()
                for source in (str(path), f"{path}|layername={table}"):
                    pending.pop(source, None)
    if len(pending) < count:
        context.setLayersToLoadOnCompletion(pending)


class LayerOutputs:
    """Destinations are checked at once. Files are written aside, and put in place together."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: Mapping[str, Any],
        context: QgsProcessingContext,
        job: LayerInputs | Path | None,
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

    def write(self, tables: Mapping[str, "ResultTable"]) -> dict[str, str]:
        """Gives the source of each layer that was asked for."""
        from ..gis.write.tables import features_of, fields_of, write_file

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
                message(
                    "{parameter} cannot be created ({cause}): choose another destination.",
                    parameter=name,
                    cause=str(error),
                )
            ) from None
        if not (sink.addFeatures(features, QgsFeatureSink.Flag.FastInsert) and sink.flushBuffer()):
            raise OutputError(
                message(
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

    def _register(self, name: str, job: LayerInputs | Path | None) -> None:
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
