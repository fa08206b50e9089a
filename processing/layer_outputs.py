"""Writes result layers to wherever the user sends them, and brings them into the project.

Nothing that is there is harmed, and a layer is added styled, grouped and only once.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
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
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterRasterDestination,
    QgsProcessingUtils,
    QgsProperty,
    QgsVariantUtils,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QThread

from .. import workflows
from ..core.errors import OutputError
from ..core.storage.staging import staged_files
from ..gis.read.layer_source import file_of, is_same_file
from ..gis.translation import shown
from ..workflows.outputs import Source, refuse_input_as_output, refuse_shared_file, require_files

if TYPE_CHECKING:
    from ..core.model.result_table import ResultTable
    from ..workflows.import_surface import SurfaceOutputs

# "memory:", "ogr:" or "postgres:", but not a drive letter.
PROVIDER_PREFIX = re.compile(r"\w{2,}:")
LAYER_DESTINATIONS = (QgsProcessingParameterFeatureSink, QgsProcessingParameterRasterDestination)


class FeatureLayer(NamedTuple):
    """The features of a layer that is no `ResultTable`, with what is needed to create it."""

    fields: QgsFields
    shape: Qgis.WkbType
    crs: QgsCoordinateReferenceSystem
    features: list[QgsFeature] | QgsFeatureIterator


class LayerOutputs:
    """An algorithm's layer destinations, checked at once. Its files are put in place together."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: Mapping[str, Any],
        context: QgsProcessingContext,
        sources: Sequence[Source],
    ) -> None:
        self._algorithm, self._context, self._sources = algorithm, context, sources
        self._parameters = dict(parameters)
        self._filled: dict[str, str] = {}
        self._of_surface: tuple[str, ...] = ()
        self.paths: dict[str, Path] = {}
        """Of the outputs that go to files, by name."""
        self.providers: list[str] = []
        """The names of those that go elsewhere: to memory, or to a database."""
        self.styles: dict[str, str] = {}
        """By name, the style that an output gets if it is loaded."""
        for definition in algorithm.destinationParameterDefinitions():
            if isinstance(definition, LAYER_DESTINATIONS):
                if definition.name() not in parameters and definition.createByDefault():
                    self._parameters[definition.name()] = QgsProcessing.TEMPORARY_OUTPUT
                self._register(definition.name())

    def write(self, tables: Mapping[str, "ResultTable"]) -> list[Path]:
        """Writes each table that was asked for, by the name of its output. Returns the files."""
        from ..gis.write.tables import features_of, fields_of, write_file

        paths = {name: path for name, path in self.paths.items() if name not in self._of_surface}
        with staged_files(paths) as aside:
            for name, path in aside.items():
                write_file(path, tables[name])
            for name in (name for name in self.providers if name not in self._of_surface):
                table = tables[name]
                crs = QgsCoordinateReferenceSystem.fromWkt(table.crs_wkt)
                shape = QgsWkbTypes.parseType(table.shape.replace("None", "NoGeometry"))
                features = list(features_of(table))
                self.write_features(name, FeatureLayer(fields_of(table), shape, crs, features))
        self.styles |= {name: table.style for name, table in tables.items()}
        return list(self.paths.values())

    def surface_outputs(self) -> "SurfaceOutputs":
        """Returns where a DEM and a TIN go, for a workflow that writes those two itself."""
        workflow = workflows.import_surface
        self._of_surface = (workflow.DEM, workflow.TIN)
        self.styles[workflow.TIN] = "tin"

        def copy_tin(tin: QgsVectorLayer) -> None:
            faces = FeatureLayer(tin.fields(), tin.wkbType(), tin.crs(), tin.getFeatures())
            self.write_features(workflow.TIN, faces)

        paths = {name: path for name, path in self.paths.items() if name in self._of_surface}
        return workflow.SurfaceOutputs(paths, copy_tin if workflow.TIN in self.providers else None)

    def write_features(self, name: str, layer: FeatureLayer) -> None:
        """Writes one output through QGIS's own sink, if it was asked for."""
        schema = (self._context, layer.fields, layer.shape, layer.crs)
        try:
            if name in self.providers:
                sink, source = self._algorithm.parameterAsSink(self._parameters, name, *schema)
                _fill(name, sink, layer)
                self._filled[name] = str(source)
            elif name in self.paths:
                with staged_files({name: self.paths[name]}) as aside:
                    sink, _ = QgsProcessingUtils.createFeatureSink(str(aside[name]), *schema)
                    _fill(name, sink, layer)
                    # The file is closed only now.
                    del sink
        except QgsProcessingException as error:
            raise OutputError(
                "{parameter} cannot be created ({cause}): choose another destination.",
                parameter=name,
                cause=str(error),
            ) from None

    def written_sources(self) -> dict[str, str]:
        """Returns each layer's source, once all are written. Each to be loaded gets its style."""
        sources = self._filled | {
            name: self._algorithm.parameterAsOutputLayer(self._parameters, name, self._context)
            for name in self.paths
        }
        for name, source in sources.items():
            _style_on_load(self._context, source, self.styles.get(name, ""))
        return sources

    def _register(self, name: str) -> None:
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
            for source in self._sources:
                refuse_input_as_output(source, Path(in_file.database()), name, in_file.table())
        definition = self._algorithm.parameterDefinition(name)
        is_raster = isinstance(definition, QgsProcessingParameterRasterDestination)
        is_temporary = text == QgsProcessing.TEMPORARY_OUTPUT
        if not is_raster and (is_appended or is_temporary or PROVIDER_PREFIX.match(text)):
            self.providers.append(name)
            return
        path = Path(text)
        if is_temporary:
            path = Path(QgsProcessingUtils.generateTempFilename(f"{name}.tif", self._context))
            self._redirect(name, path)
        elif not path.suffix:
            path = path.with_suffix(".tif" if is_raster else ".gpkg")
            self._redirect(name, path)
        require_files({name: path}, *self._sources)
        self.paths[name] = path
        refuse_shared_file(self.paths)

    def _redirect(self, name: str, path: Path) -> None:
        """Sends the output to another file, and keeps the user's wish to have it loaded."""
        value = self._parameters[name]
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = QgsProcessingOutputLayerDefinition(value)
            value.sink = QgsProperty.fromValue(str(path))
        else:
            value = str(path)
        self._parameters[name] = value


def _fill(name: str, sink: QgsFeatureSink, layer: FeatureLayer) -> None:
    is_added = sink.addFeatures(layer.features, QgsFeatureSink.Flag.FastInsert)
    if not (is_added and sink.flushBuffer()):
        raise OutputError(
            "{parameter} cannot be written ({cause}): choose another destination.",
            parameter=name,
            cause=sink.lastError(),
        )


class LayerToLoad(NamedTuple):
    """A layer of a file that a run has written, as it is to appear in the project."""

    source: str
    title: str
    style: str = ""
    is_visible: bool = True


def load_as_group(context: QgsProcessingContext, group: str, layers: Sequence[LayerToLoad]) -> None:
    """Has the layers added to the project in one group, from the top of the map down."""
    if context.project() is None:
        return
    for position, layer in enumerate(layers):
        hint = QgsProcessingUtils.LayerHint.UnknownType
        details = QgsProcessingContext.LayerDetails(shown(layer.title), context.project(), "", hint)
        details.forceName, details.groupName = True, shown(group)
        details.layerSortKey = len(layers) - position
        context.addLayerToLoadOnCompletion(layer.source, details)
        _style_on_load(context, layer.source, layer.style, layer.is_visible)


def refresh_loaded(context: QgsProcessingContext, files: Iterable[Path]) -> None:
    """Reloads the project's layers of these files, in place of adding them again.

    It does nothing unless it is called on the project's thread.
    """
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


def _style_on_load(
    context: QgsProcessingContext, source: str, style: str, is_visible: bool = True
) -> None:
    """Processing ignores the styles that a GeoPackage holds."""
    if context.willLoadLayerOnCompletion(source):
        context.layerToLoadOnCompletionDetails(source).setPostProcessor(_Styler(style, is_visible))


# QGIS keeps only the C++ half of a post-processor alive, so the Python half waits here.
_waiting: list["_Styler"] = []


class _Styler(QgsProcessingLayerPostProcessorInterface):
    """Styles a layer, and shows or hides it, once QGIS has added it to the project."""

    def __init__(self, style: str, is_visible: bool) -> None:
        super().__init__()
        self._style, self._is_visible = style, is_visible
        _waiting.append(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        from ..gis.styles.results import apply_style

        if self._style:
            apply_style(layer, self._style)
        node = context.project() and context.project().layerTreeRoot().findLayer(layer)
        if node:
            node.setItemVisibilityChecked(self._is_visible)
            node.setExpanded(self._is_visible)
        if self in _waiting:
            _waiting.remove(self)
