"""Reads one parameter's value, more strictly than QGIS does, with a message that names it."""

import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, time
from pathlib import Path
from typing import Any, TypeVar

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsDataProvider,
    QgsFeatureRequest,
    QgsFeatureSource,
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsProperty,
    QgsProviderUtils,
    QgsRasterLayer,
    QgsVariantUtils,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QTime

from ..core.errors import InputError
from ..core.model.dates import parse_date_parameter, parse_time_parameter
from ..core.storage.staging import with_ending
from ..core.text import message
from ..gis.read.layer_inputs import TableInput
from ..gis.read.layer_source import file_of, plain_value

# Each such file is one raster, so its path leaves no doubt of what is meant.
RASTER_ENDINGS = (".vrt", ".tif", ".tiff", ".img")
TEXT_ENDINGS = (".csv", ".txt", ".tsv", ".xlsx", ".xls", ".ods")
LAYER_ENDINGS = (".gpkg", ".shp", ".dbf", ".geojson", ".json", ".sqlite", ".fgb")
FLAG_WORDS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
Option = TypeVar("Option")


class ValueReader:
    """The values of one run. A parameter that the algorithm lacks reads as one left out."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: Mapping[str, Any],
        context: QgsProcessingContext,
    ) -> None:
        self._algorithm, self._parameters, self.context = algorithm, parameters, context

    def raw(self, name: str) -> Any:
        """Returns the value as given, or None for any of the ways to leave one out."""
        value = self._parameters.get(name) if self._algorithm.parameterDefinition(name) else None
        if isinstance(value, QgsProperty):
            value = value.value(self.context.expressionContext(), None)[0]
        is_blank = (
            value is None
            or (isinstance(value, str | list) and not value)
            or QgsVariantUtils.isNull(value)
        )
        return None if is_blank else value

    def converted(self, name: str, kind: str, default: Any = None) -> Any:
        """Returns what QGIS's `parameterAs<kind>` makes of the value, unless it is left out."""
        if self.raw(name) is None:
            return default
        return getattr(self._algorithm, f"parameterAs{kind}")(self._parameters, name, self.context)

    def text(self, name: str) -> str:
        """Returns the text without the spaces around it."""
        return str(self.converted(name, "String", "")).strip()

    def items(self, name: str, separator: str) -> list[str]:
        """Returns the items of a list, or of a text in which the pattern `separator` parts them."""
        value = self.raw(name) or []
        items = value if isinstance(value, list | tuple) else re.split(separator, str(value))
        return [text for item in items if (text := str(item).strip())]

    def flag(self, name: str) -> bool:
        """Parses yes or no itself, since QGIS reads "no" as true."""
        value = self.raw(name)
        if not isinstance(value, str):
            return bool(value)
        if (word := value.strip().lower()) not in FLAG_WORDS:
            raise InputError(
                "{parameter} is '{value}': give true or false.", parameter=name, value=value
            )
        return FLAG_WORDS[word]

    def number(self, name: str) -> float | None:
        """Parses a number of zero or more itself, since QGIS reads "1,200" as 0 without a word."""
        if (value := self.raw(name)) is None:
            return None
        with suppress(TypeError, ValueError):
            if 0 <= (number := float(value)) < math.inf:
                return number
        raise InputError(
            "{parameter} is '{value}': give a plain number, zero or more, such as 1200 or 0.5.",
            parameter=name,
            value=value,
        )

    def within(self, name: str, min_value: float, max_value: float) -> float | None:
        """Returns a number that may be left out, but may not lie outside the range."""
        if (number := self.number(name)) is None or min_value <= number <= max_value:
            return number
        raise InputError(
            "{parameter} is {value}: give a number from {min} to {max}.",
            parameter=name,
            value=f"{number:g}",
            min=f"{min_value:g}",
            max=f"{max_value:,}",
        )

    def required(self, name: str, min_value: float, max_value: float) -> float:
        """Returns a number that must be given, and must lie within the range."""
        if (number := self.within(name, min_value, max_value)) is None:
            raise InputError("{parameter} is blank: give a number.", parameter=name)
        return number

    def choice(self, name: str) -> int:
        """Returns the place of the chosen option, which is the first by default."""
        return int(self.converted(name, "Enum", 0))

    def option(self, name: str, options: Iterable[Option]) -> Option:
        """Returns the chosen one of `options`, which are in the order that the parameter lists."""
        return list(options)[self.choice(name)]

    def options(self, name: str, options: Iterable[Option]) -> list[Option]:
        """Returns all the ticked ones of `options`, each once and in their order."""
        listed = list(options)
        return [listed[place] for place in sorted(set(self.converted(name, "Enums", [])))]

    def day(self, name: str) -> date | None:
        """Returns a date that was given as text, or as Python's or Qt's own."""
        value = self.raw(name)
        return None if value is None else parse_date_parameter(str(plain_value(value)), name)

    def time_of_day(self, name: str) -> time | None:
        """Returns a time that was given as 14:30, as 2:30 pm, or as Qt's own."""
        if (value := self.raw(name)) is None:
            return None
        text = value.toString("HH:mm") if isinstance(value, QTime) else str(value)
        return parse_time_parameter(text)

    def crs(self, name: str) -> QgsCoordinateReferenceSystem:
        """Returns a CRS that is not valid if it was left out, or is not known."""
        return self.converted(name, "Crs", QgsCoordinateReferenceSystem())

    def path(self, name: str) -> Path | None:
        """Returns the path of an input file, which need not exist."""
        text = self.converted(name, "File", "")
        return Path(text) if text else None

    def plan_path(self, name: str) -> Path:
        """Returns a plan's file. A layer of the plan, or the source of one, stands for it too."""
        value = self.raw(name)
        path = file_of(value)[0] if isinstance(value, QgsMapLayer) else self.path(name)
        return Path(str(path or "").partition("|")[0])

    def village_file(self, name: str) -> Path | None:
        """Returns a review file or a register. One that is yet to be made gets its ending."""
        path = self.path(name)
        return path if path is None or path.exists() else with_ending(path, ".gpkg")

    def destination(self, name: str = "OUTPUT") -> Path:
        """Returns a folder or a file as it was named, or a temporary one if it was not."""
        temporary = {name: QgsProcessing.TEMPORARY_OUTPUT}
        named = self._algorithm.parameterAsFileOutput(self._parameters, name, self.context)
        return Path(named or self._algorithm.parameterAsFileOutput(temporary, name, self.context))

    def new_file(self, name: str, *endings: str) -> Path:
        """Returns a destination, perhaps temporary, with the first ending added if it has none."""
        path = self.destination(name)
        return path if path.suffix.lower() in endings else with_ending(path, endings[0])

    def new_file_if_named(self, name: str, ending: str) -> Path | None:
        """Returns a destination that is written only when the user asks for it."""
        named = self._algorithm.parameterAsFileOutput(self._parameters, name, self.context)
        return with_ending(Path(named), ending) if named else None

    def is_skipped(self, name: str) -> bool:
        """Whether a destination was turned off, rather than only not mentioned."""
        return name in self._parameters and not self._parameters[name]

    def table(self, name: str) -> TableInput | None:
        """Returns a table. A text file or a workbook is read as it is, since QGIS guesses."""
        if (value := self.raw(name)) is None:
            return None
        path = Path(value) if isinstance(value, str) else None
        layer: Any = None
        if not (path and path.suffix.lower() not in LAYER_ENDINGS and os.path.isfile(path)):  # noqa: PTH113
            if (layer := self.converted(name, "VectorLayer")) is None:
                raise InputError(
                    "The table given as {parameter} cannot be opened: check its path.",
                    parameter=name,
                )
            path, table = file_of(layer)
            is_as_saved = not (table or layer.isModified() or layer.subsetString())
            layer = None if path and path.suffix.lower() in TEXT_ENDINGS and is_as_saved else layer
        if layer is None and path:
            return TableInput(
                message("The file '{name}' ({parameter})", name=path.name, parameter=name), path
            )
        from ..gis.read.layer_features import features_of

        label = message("The layer '{name}' ({parameter})", name=layer.name(), parameter=name)
        features = features_of(layer, QgsFeatureRequest(), label)
        rows = (tuple(map(plain_value, row.attributes())) for row in features)
        return TableInput(label, path, (tuple(layer.fields().names()), *rows))

    def each_layer(self, name: str) -> Iterator[QgsMapLayer | None]:
        """Yields a list's layers, and None for any that cannot be opened, which QGIS would drop."""
        value = self.raw(name)
        for item in [] if value is None else value if isinstance(value, list) else [value]:
            layers = self._algorithm.parameterAsLayerList({name: [item]}, name, self.context)
            yield from [layer if layer.isValid() else None for layer in layers] or [None]

    def source(self, name: str) -> tuple[QgsVectorLayer | None, QgsFeatureSource | None, str]:
        """Returns a layer, its features, and a remark if only its selection counts."""
        value, source = self.raw(name), self.converted(name, "Source")
        if source is None:
            return None, None, ""
        # Invalid polygons are repaired and reported, which beats stopping or skipping them.
        source.setInvalidGeometryCheck(Qgis.InvalidGeometryCheck.NoCheck)
        if not isinstance(value, QgsProcessingFeatureSourceDefinition):
            return self.converted(name, "VectorLayer"), source, ""
        text = value.source.valueAsString(self.context.expressionContext())[0]
        layer = QgsProcessingUtils.mapLayerFromString(text, self.context)
        return layer, source, "selected only" * value.selectedFeaturesOnly

    def raster_layer(self, name: str) -> QgsRasterLayer | None:
        """Returns a raster that opens, or None if it was left out."""
        if self.raw(name) is None:
            return None
        open_without_statistics(self.raw(name), self.context)
        layer = self.converted(name, "RasterLayer")
        if layer is None or not layer.isValid():
            raise InputError(
                "The layer given as {parameter} cannot be opened as a raster: check its path.",
                parameter=name,
            )
        return layer


def open_without_statistics(value: object, context: QgsProcessingContext) -> None:
    """Opens a raster that is given by its path, and leaves it in the context for QGIS to find.

    A layer that is made in the usual way samples the whole raster to choose its shades of grey.
    That opens every tile of a mosaic, and leaves an .aux.xml beside the file.
    """
    if not (isinstance(value, str) and value.lower().endswith(RASTER_ENDINGS)):
        return
    is_open = QgsProcessingUtils.mapLayerFromString(value, context, False) is not None
    if is_open or not os.path.isfile(value):  # noqa: PTH113
        return
    options = QgsRasterLayer.LayerOptions(False, context.transformContext())
    options.skipCrsValidation = True
    layer = QgsRasterLayer(value, QgsProviderUtils.suggestLayerNameFromFilePath(value), "", options)
    layer.setDataProvider("gdal", QgsDataProvider.ProviderOptions())
    if layer.isValid():
        context.temporaryLayerStore().addMapLayer(layer)
