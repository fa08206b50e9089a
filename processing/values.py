"""Reads the parameters' values, singly or gathered into the inputs that the workflows take.

Each is read more strictly than QGIS does, with a message that names it.
"""

import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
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
    QgsProcessingParameterMultipleLayers,
    QgsProcessingUtils,
    QgsProperty,
    QgsProviderUtils,
    QgsRasterLayer,
    QgsVariantUtils,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QThread, QTime

from ..core import wording
from ..core.errors import InputError
from ..core.model.dates import (
    BusinessCalendar,
    parse_closed_days,
    parse_date_parameter,
    parse_time_parameter,
)
from ..core.model.factors import EVERY_FACTOR
from ..core.model.roles import SURROUNDINGS, Role
from ..core.model.settings import (
    DISTRIBUTIONS,
    METHOD_RANGES,
    SETTING_INFO,
    STATED_FIGURES,
    TOLERANCE_INFO,
    Answers,
    ElevationUnit,
    Exemption,
    LsMethod,
    Methods,
    OtherTrigger,
    ReviewOptions,
    Settings,
    Tolerances,
)
from ..core.storage.staging import with_ending
from ..core.text import message
from ..gis.read.layer_inputs import (
    LayerInputs,
    RasterInput,
    SurfaceInput,
    TableInput,
    UsgsMapInput,
    VectorInput,
    VillageInputs,
    raster_input,
    tin_input,
    vector_input,
)
from ..gis.read.layer_source import file_of, plain_value
from ..gis.read.plan_input import PlanInput, plan_input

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

    def new_file(self, name: str = "OUTPUT") -> Path:
        """Returns a destination, perhaps temporary, with one of the endings of its filter."""
        path, definition = self.destination(name), self._algorithm.parameterDefinition(name)
        endings = re.findall(r"\*(\.\w+)", definition.fileFilter())
        return path if path.suffix.lower() in endings else with_ending(path, endings[0])

    def new_files(self, *names: str) -> dict[str, Path]:
        """Returns several destinations by name, each as `new_file` does."""
        return {name: self.new_file(name) for name in names}

    def new_file_if_named(self, name: str) -> Path | None:
        """Returns a destination that is written only when the user asks for it."""
        named = self._algorithm.parameterAsFileOutput(self._parameters, name, self.context)
        return self.new_file(name) if named else None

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


class ParameterValues(ValueReader):
    """The values of one run, singly or gathered. Read them on the main thread."""

    def layers(self) -> LayerInputs:
        """Returns every layer, surface, answer and setting that the algorithm takes."""
        usgs_file = self._raster("USGS_MAP", "Z_UNIT")
        proposed_unit = "PROPOSED_Z_UNIT" if self.choice("PROPOSED_Z_UNIT") else "Z_UNIT"
        return LayerInputs(
            vectors=tuple(layer for role in Role for layer in self._vectors(role)),
            existing=self._surface("EXISTING", "Z_UNIT"),
            proposed=self._surface("PROPOSED", proposed_unit),
            transform_context=self.context.transformContext(),
            asked=frozenset(r for r in Role if self._algorithm.parameterDefinition(r.name)),
            none_present=frozenset(self.options("NONE_PRESENT", SURROUNDINGS)),
            answers=self._answers(),
            settings=Settings(**self._numbers(SETTING_INFO)),
            rules_path=self.path("RULES"),
            usgs=UsgsMapInput(usgs_file) if usgs_file or self.flag("USGS_TILES") else None,
            cover_rasters=tuple(
                raster_input(Role.LAND_COVER.name, layer, ElevationUnit.DETECT, "")
                for layer in self.each_layer(Role.LAND_COVER.name)
                if isinstance(layer, QgsRasterLayer)
            ),
            methods=self.methods(),
            schedule=self.table("SCHEDULE"),
            construction=self.table("CONSTRUCTION"),
            start_date=self.day("START_DATE"),
            is_regraded=self.raw("RESTORE_GRADE") is not None and not self.flag("RESTORE_GRADE"),
            rainfall_path=self.path("RAINFALL"),
            warnings=tuple(self._warnings()),
        )

    def site_layer(self, name: str) -> VectorInput:
        """Returns a layer of site boundaries that is given under another name than SITE."""
        layer, source, _ = self.source(name)
        return vector_input(Role.SITE, layer, source, parameter=name)

    def plan(self) -> PlanInput:
        """Returns the plan file, with any unsaved edits of it in the project."""
        project = self.context.project()
        is_ours = project is not None and project.thread() == QThread.currentThread()
        return plan_input(self.plan_path("PLAN"), project if is_ours else None, self.path("RULES"))

    def methods(self) -> Methods:
        """Returns the choices for the runoff and soil-loss calculations."""
        given = {name: self.within(name.upper(), *span) for name, span in METHOD_RANGES.items()}
        return Methods(
            **{name: value for name, value in given.items() if value is not None},  # type: ignore[arg-type]
            ei_zone=self.text("EI_ZONE").removesuffix(".0"),
            ls_method=self.option("LS_METHOD", LsMethod),
            distribution=self.distribution(),
            confirmed=frozenset([EVERY_FACTOR] * self.flag("CONFIRM_FACTORS")),
            explanation=self.text("EXPLANATION"),
        )

    def distribution(self) -> str:
        """Returns the rainfall distribution, given by name or by its place in the list."""
        value = self.raw("DISTRIBUTION")
        typed = "" if value is None else str(value)
        known = {name.replace("_", ""): name for name in ("", *DISTRIBUTIONS)} | {"II": "TYPE_II"}
        known |= {str(place): name for place, name in enumerate(DISTRIBUTIONS)}
        if (word := re.sub(r"[\W_]", "", typed).upper()) not in known:
            raise InputError(
                "{DISTRIBUTION} is '{value}': give {names}.",
                value=typed,
                names=wording.listed(DISTRIBUTIONS, "or"),
            )
        return known[word]

    def village(self) -> VillageInputs:
        """Returns the village's layers, its tolerances, and the figures that the plan states."""
        options = ReviewOptions(
            Tolerances(**self._numbers(TOLERANCE_INFO)),
            self._numbers(STATED_FIGURES, "STATED_"),
            self.flag("ON_VILLAGE_GROUND"),
            self.methods().confirmed,
        )
        crs = self.converted("CRS", "Crs")
        if crs is not None and not crs.isValid():
            raise InputError(
                message("The village's CRS ({CRS}) is not known: give a code such as EPSG:8193.")
            )
        layers = replace(self.layers(), existing=self._surface("VILLAGE", "Z_UNIT"))
        return VillageInputs(layers, options, crs)

    def business_calendar(self) -> BusinessCalendar:
        """Returns the days on which the village's office is open."""
        value = self.raw("CLOSED") or []
        days = value if isinstance(value, list | tuple) else [value]
        return parse_closed_days(",".join(str(plain_value(day)) for day in days), "CLOSED")

    def _numbers(self, fields: Iterable[str], prefix: str = "") -> dict[str, float]:
        given = {field: self.number(prefix + field.upper()) for field in fields}
        return {field: value for field, value in given.items() if value is not None}

    def _answers(self) -> Answers:
        return Answers(
            project_name=self.text("PROJECT_NAME"),
            county=self.text("COUNTY"),
            whole_site=self.flag("WHOLE_SITE"),
            earthwork_cy=self.number("EARTHWORK_CY"),
            one_two_family=self.flag("ONE_TWO_FAMILY"),
            exemption=self.option("EXEMPTION", Exemption),
            other_triggers=frozenset(self.options("OTHER_TRIGGERS", OtherTrigger)),
            restore_grade=self.flag("RESTORE_GRADE"),
        )

    def _vectors(self, role: Role) -> Iterator[VectorInput]:
        if self.raw(role.name) is None:
            return
        definition = self._algorithm.parameterDefinition(role.name)
        if not isinstance(definition, QgsProcessingParameterMultipleLayers):
            yield vector_input(role, *self.source(role.name))
            return
        for layer in self.each_layer(role.name):
            if not (role is Role.LAND_COVER and isinstance(layer, QgsRasterLayer)):
                yield vector_input(role, layer if isinstance(layer, QgsVectorLayer) else None)

    def _surface(self, ground: str, unit_name: str) -> SurfaceInput | None:
        """`ground` begins the names of a pair of parameters, such as EXISTING_DEM and _TIN."""
        if self.raw(name := f"{ground}_TIN") is None:
            return self._raster(f"{ground}_DEM", unit_name)
        layer, source, _ = self.source(name)
        lidar = None if ground == "PROPOSED" else self._raster(f"{ground}_DEM", unit_name)
        unit = self.option(unit_name, ElevationUnit)
        return replace(tin_input(name, layer, unit, unit_name, source), lidar=lidar)

    def _raster(self, name: str, unit_name: str) -> RasterInput | None:
        if (layer := self.raster_layer(name)) is None:
            return None
        return raster_input(name, layer, self.option(unit_name, ElevationUnit), unit_name)

    def _warnings(self) -> Iterator[str]:
        if self.raw("PROPOSED_DEM") is not None and self.raw("PROPOSED_TIN") is not None:
            yield message(
                "Both {PROPOSED_DEM} and {PROPOSED_TIN} were given, and only the TIN was used: "
                "give one."
            )
