"""Declares an algorithm's parameters and outputs as plain data, with a function for each kind.

    declare.number("CN", "Curve number", "From 40 to 100.", advanced=True)

`make translations` collects the label and the help from each such call, and they are translated
when QGIS asks for the definition. A parameter is optional unless it is declared otherwise. Other
keywords go to the constructor of QGIS's class.
"""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from qgis.core import (
    Qgis,
    QgsProcessingOutputBoolean,
    QgsProcessingOutputDefinition,
    QgsProcessingOutputFile,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
    QgsProcessingParameterVectorLayer,
)

from ..core.text import as_message, joined, message
from ..gis.translation import shown

_SOURCES, _DOUBLE = Qgis.ProcessingSourceType, Qgis.ProcessingNumberParameterType.Double
POINTS, LINES, POLYGONS = _SOURCES.VectorPoint, _SOURCES.VectorLine, _SOURCES.VectorPolygon
ANY_SHAPE, NO_SHAPE, ANY_LAYER = _SOURCES.VectorAnyGeometry, _SOURCES.Vector, _SOURCES.MapLayer

GEOPACKAGES = message("GeoPackage (*.gpkg)")
ALL_FILES = message("All files (*.*)")


@dataclass(frozen=True)
class Parameter:
    """An input or a destination. An algorithm words a shared one its own way with `replace`."""

    name: str
    label: str
    help: str
    qgis_class: type
    keywords: Mapping[str, Any]
    optional: bool = True
    advanced: bool = False
    widget: Mapping[str, Any] = field(default_factory=dict)
    """Settings for its widget in the dialog."""

    def definition(self) -> QgsProcessingParameterDefinition:
        """Makes QGIS's own object for it, in the user's language."""
        keywords = dict(self.keywords)
        if "options" in keywords:
            keywords["options"] = [shown(option) for option in keywords["options"]]
        if "fileFilter" in keywords:
            keywords["fileFilter"] = shown(keywords["fileFilter"])
        made = self.qgis_class(self.name, shown(self.label), optional=self.optional, **keywords)
        made.setHelp(shown(self.help))
        if self.advanced:
            made.setFlags(made.flags() | Qgis.ProcessingParameterFlag.Advanced)
        if self.widget:
            made.setMetadata({"widget_wrapper": dict(self.widget)})
        return made


class _Declare(Protocol):
    """Declares a parameter of one kind, from its name, its label and its help."""

    def __call__(self, name: str, label: str, help: str, /, **keywords: Any) -> Parameter: ...


def _kind(qgis_class: type, **defaults: Any) -> _Declare:
    def declare(name: str, label: str, help: str, /, **given: Any) -> Parameter:
        keywords = defaults | given
        ours = {k: keywords.pop(k) for k in ("optional", "advanced", "widget") if k in keywords}
        words = as_message(label, {}), as_message(help, {})
        return Parameter(name, *words, qgis_class, keywords, **ours)

    return declare


class _TableParameter(QgsProcessingParameterVectorLayer):
    """The plugin reads a file itself, so one that QGIS cannot open as a layer will do too."""

    def checkValueIsAcceptable(self, value: object, context: object = None) -> bool:
        is_file = isinstance(value, str) and os.path.isfile(value)  # noqa: PTH113
        return is_file or bool(super().checkValueIsAcceptable(value, context))


text = _kind(QgsProcessingParameterString)
# A range is best checked when the number is read, where the message can name the parameter.
number = _kind(QgsProcessingParameterNumber, type=_DOUBLE)
required_number = _kind(QgsProcessingParameterNumber, type=_DOUBLE, optional=False)
integer = _kind(QgsProcessingParameterNumber)
flag = _kind(QgsProcessingParameterBoolean, defaultValue=False)
choice = _kind(QgsProcessingParameterEnum, defaultValue=0)
choices = _kind(QgsProcessingParameterEnum, allowMultiple=True)
crs = _kind(QgsProcessingParameterCrs)
extent = _kind(QgsProcessingParameterExtent)
file = _kind(QgsProcessingParameterFile)
files = _kind(QgsProcessingParameterMultipleLayers, layerType=_SOURCES.File)
folder = _kind(QgsProcessingParameterFile, behavior=Qgis.ProcessingFileParameterBehavior.Folder)
geopackage = _kind(QgsProcessingParameterFile, fileFilter=joined([GEOPACKAGES, ALL_FILES], ";;"))
layer = _kind(QgsProcessingParameterFeatureSource)
polygons = _kind(QgsProcessingParameterFeatureSource, types=[POLYGONS])
layers = _kind(QgsProcessingParameterMultipleLayers)
raster = _kind(QgsProcessingParameterRasterLayer)
table = _kind(_TableParameter, types=[NO_SHAPE])
new_file = _kind(QgsProcessingParameterFileDestination)
new_pdf = _kind(QgsProcessingParameterFileDestination, fileFilter=message("PDF (*.pdf)"))
new_geopackage = _kind(QgsProcessingParameterFileDestination, fileFilter=GEOPACKAGES)
new_letter = _kind(
    QgsProcessingParameterFileDestination,
    fileFilter=message("PDF (*.pdf);;Word (*.docx);;OpenDocument (*.odt)"),
)
new_folder = _kind(QgsProcessingParameterFolderDestination)
new_points = _kind(QgsProcessingParameterFeatureSink, type=POINTS)
new_lines = _kind(QgsProcessingParameterFeatureSink, type=LINES)
new_polygons = _kind(QgsProcessingParameterFeatureSink, type=POLYGONS)
new_table = _kind(QgsProcessingParameterFeatureSink, type=NO_SHAPE)
new_raster = _kind(QgsProcessingParameterRasterDestination)


def file_filter(*kinds: str) -> str:
    """Joins the kinds of file that a dialog offers, each of which can still be translated."""
    return joined(kinds, ";;")


@dataclass(frozen=True)
class Output:
    """A value that an algorithm returns, besides its destinations."""

    name: str
    label: str
    qgis_class: type

    def definition(self) -> QgsProcessingOutputDefinition:
        """Makes QGIS's own object for it, in the user's language."""
        return self.qgis_class(self.name, shown(as_message(self.label, {})))


def number_outputs(**labels: str) -> tuple[Output, ...]:
    """Declares a numeric output for each keyword."""
    return tuple(Output(*each, QgsProcessingOutputNumber) for each in labels.items())


def text_outputs(**labels: str) -> tuple[Output, ...]:
    """Declares a text output for each keyword."""
    return tuple(Output(*each, QgsProcessingOutputString) for each in labels.items())


def flag_outputs(**labels: str) -> tuple[Output, ...]:
    """Declares a true-or-false output for each keyword."""
    return tuple(Output(*each, QgsProcessingOutputBoolean) for each in labels.items())


def file_outputs(**labels: str) -> tuple[Output, ...]:
    """Declares a file's path for each keyword.

    It serves for HTML too, since the batch dialog of QGIS 3.44 raises an error on an HTML output.
    """
    return tuple(Output(*each, QgsProcessingOutputFile) for each in labels.items())
