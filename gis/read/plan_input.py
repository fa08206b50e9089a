"""A plan file and its unsaved edits, captured on the main thread for another thread to read.

The provider imports this module, so it must not import pyproj or any other heavy library.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from qgis.core import QgsFeature, QgsProject, QgsVectorLayer

from ...core.model.layers import LAYER_TABLES
from .layer_source import file_of, is_same_file


@dataclass(frozen=True)
class PlanInput:
    """The path of a plan, and the edits to its layers that QGIS has not yet saved."""

    path: Path
    edits: Mapping[str, Mapping[int, QgsFeature | None]] = field(default_factory=dict)
    """By table and feature id: the feature as it now stands, or None if it has been deleted."""
    rules_path: Path | None = None
    """In place of the plan's own rule set."""


def plan_input(path: Path, project: QgsProject | None, rules_path: Path | None = None) -> PlanInput:
    """Captures a plan's unsaved edits. What a layer's filter hides is still in the plan."""
    edits: dict[str, dict[int, QgsFeature | None]] = {}
    for table, layer in plan_layers(path, project):
        if layer.isModified():
            buffer = layer.editBuffer()
            changed = {*buffer.changedGeometries(), *buffer.changedAttributeValues()}
            edits.setdefault(table, {}).update(
                {fid: layer.getFeature(fid) for fid in changed}
                # Unsaved features are numbered downwards from -1.
                | dict(sorted(buffer.addedFeatures().items(), reverse=True))
                | dict.fromkeys(buffer.deletedFeatureIds())
            )
    return PlanInput(path, edits, rules_path)


def plan_layers(path: Path, project: QgsProject | None) -> list[tuple[str, QgsVectorLayer]]:
    """Returns the project's layers of the plan's features, each with the name of its table."""
    found = []
    for layer in project.mapLayers().values() if project else ():
        layer_path, table = file_of(layer)
        if (
            isinstance(layer, QgsVectorLayer)
            and table in LAYER_TABLES
            and is_same_file(layer_path, path)
        ):
            found.append((table, layer))
    return found
