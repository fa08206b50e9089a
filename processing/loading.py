"""Brings results into the project: styled, grouped, and only once."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingUtils,
)
from qgis.PyQt.QtCore import QThread

from ..gis.layer_source import file_of, is_same_file
from .text import shown

# QGIS keeps only the C++ half of a post-processor alive, so the Python half waits here.
_waiting: list["_Finisher"] = []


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


class Loadable(NamedTuple):
    source: str
    title: str
    style: str = ""
    is_visible: bool = True


def load_as_group(context: QgsProcessingContext, group: str, layers: Sequence[Loadable]) -> None:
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
