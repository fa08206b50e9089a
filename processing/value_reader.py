"""Reads one parameter's value, more strictly than QGIS does."""

import math
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from qgis.core import (
    Qgis,
    QgsFeatureRequest,
    QgsFeatureSource,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsProperty,
    QgsVariantUtils,
    QgsVectorLayer,
)

from ..core.errors import InputError
from ..core.model.calendar import date_given
from ..core.text import say
from ..gis.attributes import plain
from ..gis.job import (
    TableInput,
)
from ..gis.layer_source import file_of

TEXT_ENDINGS = (".csv", ".txt", ".tsv", ".xlsx", ".xls", ".ods")
LAYER_ENDINGS = (".gpkg", ".shp", ".dbf", ".geojson", ".json", ".sqlite", ".fgb")
FLAG_WORDS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
Option = TypeVar("Option")


class ValueReader:
    """A parameter that the algorithm does not have reads as one left out."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: Mapping[str, Any],
        context: QgsProcessingContext,
    ) -> None:
        self._algorithm, self._parameters, self._context = algorithm, parameters, context

    def text(self, name: str) -> str:
        return str(self._get(name, "String", "")).strip()

    def flag(self, name: str) -> bool:
        """Parsed here, since QGIS reads "no" as true."""
        value = self._value(name)
        if not isinstance(value, str):
            return bool(value)
        if (word := value.strip().lower()) not in FLAG_WORDS:
            raise InputError(
                say("{parameter} is '{value}': give true or false.", parameter=name, value=value)
            )
        return FLAG_WORDS[word]

    def number(self, name: str) -> float | None:
        """Parsed here, since QGIS reads "1,200" as 0 without a word."""
        if (value := self._value(name)) is None:
            return None
        with suppress(TypeError, ValueError):
            if 0 <= (number := float(value)) < math.inf:
                return number
        raise InputError(
            say(
                "{parameter} is '{value}': give a plain number, zero or more, such as 1200 or 0.5.",
                parameter=name,
                value=value,
            )
        )

    def within(self, name: str, least: float, most: float) -> float | None:
        if (number := self.number(name)) is None or least <= number <= most:
            return number
        raise InputError(
            say(
                "{parameter} is {value}: give a number from {least} to {most}.",
                parameter=name,
                value=f"{number:g}",
                least=f"{least:g}",
                most=f"{most:,}",
            )
        )

    def required(self, name: str, least: float, most: float) -> float:
        if (number := self.within(name, least, most)) is None:
            raise InputError(say("{parameter} is blank: give a number.", parameter=name))
        return number

    def choice(self, name: str) -> int:
        return int(self._get(name, "Enum", 0))

    def option(self, name: str, options: Iterable[Option]) -> Option:
        """`options` are in the order in which the parameter lists them."""
        return list(options)[self.choice(name)]

    def options(self, name: str, options: Iterable[Option]) -> list[Option]:
        listed = list(options)
        return [listed[place] for place in sorted(set(self._get(name, "Enums", [])))]

    def day(self, name: str) -> date | None:
        value = self._value(name)
        return None if value is None else date_given(str(plain(value)), name)

    def path(self, name: str) -> Path | None:
        text = self._get(name, "File", "")
        return Path(text) if text else None

    def table(self, name: str) -> TableInput | None:
        """A text file or a workbook is read as it is, even behind a layer, since QGIS guesses."""
        if (value := self._value(name)) is None:
            return None
        path = Path(value) if isinstance(value, str) else None
        layer: Any = None
        if not (path and path.suffix.lower() not in LAYER_ENDINGS and os.path.isfile(path)):  # noqa: PTH113
            if (layer := self._get(name, "VectorLayer", None)) is None:
                raise InputError(
                    say(
                        "The table given as {parameter} cannot be opened: check its path.",
                        parameter=name,
                    )
                )
            path, table = file_of(layer)
            is_as_saved = not (table or layer.isModified() or layer.subsetString())
            layer = None if path and path.suffix.lower() in TEXT_ENDINGS and is_as_saved else layer
        if layer is None and path:
            return TableInput(
                say("The file '{name}' ({parameter})", name=path.name, parameter=name), path
            )
        label = say("The layer '{name}' ({parameter})", name=layer.name(), parameter=name)
        from ..gis.read_features import features_of

        features = features_of(layer, QgsFeatureRequest(), label)
        rows = (tuple(map(plain, row.attributes())) for row in features)
        return TableInput(label, path, (tuple(layer.fields().names()), *rows))

    def _value(self, name: str) -> Any:
        """None if it is left out, in any of the ways that callers leave things out."""
        value = self._parameters.get(name) if self._algorithm.parameterDefinition(name) else None
        if isinstance(value, QgsProperty):
            value = value.value(self._context.expressionContext(), None)[0]
        is_blank = (
            value is None
            or (isinstance(value, str | list) and not value)
            or QgsVariantUtils.isNull(value)
        )
        return None if is_blank else value

    def _get(self, name: str, kind: str, default: Any) -> Any:
        if self._value(name) is None:
            return default
        return getattr(self._algorithm, f"parameterAs{kind}")(self._parameters, name, self._context)

    def _listed(self, name: str) -> Iterator[QgsMapLayer | None]:
        """One at a time, since QGIS drops from a list any layer that it cannot open."""
        value = self._value(name)
        for item in [] if value is None else value if isinstance(value, list) else [value]:
            layers = self._algorithm.parameterAsLayerList({name: [item]}, name, self._context)
            yield from [layer if layer.isValid() else None for layer in layers] or [None]

    def _source(self, name: str) -> tuple[QgsVectorLayer | None, QgsFeatureSource | None, str]:
        """With its layer, and a remark if only the selection counts."""
        value, source = self._value(name), self._get(name, "Source", None)
        if source is None:
            return None, None, ""
        # Invalid polygons are repaired and reported, which beats stopping or skipping them.
        source.setInvalidGeometryCheck(Qgis.InvalidGeometryCheck.NoCheck)
        if not isinstance(value, QgsProcessingFeatureSourceDefinition):
            return self._get(name, "VectorLayer", None), source, ""
        text = value.source.valueAsString(self._context.expressionContext())[0]
        layer = QgsProcessingUtils.mapLayerFromString(text, self._context)
        return layer, source, "selected only" * value.selectedFeaturesOnly
