"""Short ways to define a parameter with its help."""

from collections.abc import Callable
from typing import Any, TypeAlias

from qgis.core import (
    Qgis,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterMultipleLayers,
)

Parameter: TypeAlias = QgsProcessingParameterDefinition
Shapes: TypeAlias = Qgis.ProcessingSourceType
POINTS, LINES, POLYGONS = Shapes.VectorPoint, Shapes.VectorLine, Shapes.VectorPolygon
DOUBLE = Qgis.ProcessingNumberParameterType.Double


def made_optional(definition: Parameter) -> Parameter:
    definition.setFlags(definition.flags() | Qgis.ProcessingParameterFlag.Optional)
    return definition


def helped(definition: Parameter, text: str, *, advanced: bool = False) -> Parameter:
    definition.setHelp(text)
    if advanced:
        definition.setFlags(definition.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return definition


def define(
    kind: type, label: str, text: str, *args: Any, advanced: bool = False, **options: Any
) -> Callable[[str], Parameter]:
    options.setdefault("optional", True)
    return lambda name: helped(kind(name, label, *args, **options), text, advanced=advanced)


def one_layer(
    label: str, text: str, shapes: list[Shapes], **options: Any
) -> Callable[[str], Parameter]:
    return define(QgsProcessingParameterFeatureSource, label, text, shapes, **options)


def many_layers(label: str, text: str) -> Callable[[str], Parameter]:
    return define(QgsProcessingParameterMultipleLayers, label, text, Shapes.VectorAnyGeometry)


def made_required(definition: Parameter) -> Parameter:
    kept = ~(Qgis.ProcessingParameterFlag.Optional | Qgis.ProcessingParameterFlag.Advanced)
    definition.setFlags(definition.flags() & kept)
    return definition
