"""Opens a raster that is given by its path before QGIS does, and far more cheaply.

Reads one parameter's value, more strictly than QGIS does.

Reads an algorithm's parameter values into a `Job`.

Reads the values of the village's inputs.
"""

import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from qgis.core import (
    Qgis,
    QgsDataProvider,
    QgsFeatureRequest,
    QgsFeatureSource,
    QgsMapLayer,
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
from qgis.PyQt.QtCore import QThread

from ..core import wording
from ..core.errors import InputError
from ..core.model.dates import BusinessCalendar, parse_closed_days, parse_date_parameter
from ..core.model.factors import EVERY_FACTOR
from ..core.model.roles import SURROUNDINGS, Role
from ..core.model.settings import (
    DISTRIBUTIONS,
    METHOD_RANGES,
    SETTING_INFO,
    Answers,
    ElevationUnit,
    Exemption,
    LsMethod,
    Methods,
    OtherTrigger,
    Settings,
)
from ..core.model.sheet_options import MapSeries, SheetOptions, paper_named
from ..core.model.village import STATED_FIGURES, TOLERANCE_INFO, ReviewOptions, Tolerances
from ..core.storage.staging import with_ending
from ..core.text import message
from ..gis.read.layer_inputs import (
    Filing,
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
ENDINGS = (".vrt", ".tif", ".tiff", ".img")


TEXT_ENDINGS = (".csv", ".txt", ".tsv", ".xlsx", ".xls", ".ods")
LAYER_ENDINGS = (".gpkg", ".shp", ".dbf", ".geojson", ".json", ".sqlite", ".fgb")
FLAG_WORDS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
Option = TypeVar("Option")


def open_without_statistics(value: object, context: QgsProcessingContext) -> None:
    """Leaves the layer in the context, where QGIS then finds it by that path.

    A layer that is made in the usual way samples the whole raster to choose its shades of grey.
    That opens every tile of a mosaic, and leaves an .aux.xml beside the file.
    """
    is_file = isinstance(value, str) and value.lower().endswith(ENDINGS) and os.path.isfile(value)  # noqa: PTH113
    if not is_file or QgsProcessingUtils.mapLayerFromString(value, context, False) is not None:
        return
    options = QgsRasterLayer.LayerOptions(False, context.transformContext())
    options.skipCrsValidation = True
    layer = QgsRasterLayer(value, QgsProviderUtils.suggestLayerNameFromFilePath(value), "", options)
    layer.setDataProvider("gdal", QgsDataProvider.ProviderOptions())
    if layer.isValid():
        context.temporaryLayerStore().addMapLayer(layer)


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
                message(
                    "{parameter} is '{value}': give true or false.", parameter=name, value=value
                )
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
            message(
                "{parameter} is '{value}': give a plain number, zero or more, such as 1200 or 0.5.",
                parameter=name,
                value=value,
            )
        )

    def within(self, name: str, least: float, most: float) -> float | None:
        if (number := self.number(name)) is None or least <= number <= most:
            return number
        raise InputError(
            message(
                "{parameter} is {value}: give a number from {least} to {most}.",
                parameter=name,
                value=f"{number:g}",
                least=f"{least:g}",
                most=f"{most:,}",
            )
        )

    def required(self, name: str, least: float, most: float) -> float:
        if (number := self.within(name, least, most)) is None:
            raise InputError(message("{parameter} is blank: give a number.", parameter=name))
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
        return None if value is None else parse_date_parameter(str(plain_value(value)), name)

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
                    message(
                        "The table given as {parameter} cannot be opened: check its path.",
                        parameter=name,
                    )
                )
            path, table = file_of(layer)
            is_as_saved = not (table or layer.isModified() or layer.subsetString())
            layer = None if path and path.suffix.lower() in TEXT_ENDINGS and is_as_saved else layer
        if layer is None and path:
            return TableInput(
                message("The file '{name}' ({parameter})", name=path.name, parameter=name), path
            )
        label = message("The layer '{name}' ({parameter})", name=layer.name(), parameter=name)
        from ..gis.read.layer_features import features_of

        features = features_of(layer, QgsFeatureRequest(), label)
        rows = (tuple(map(plain_value, row.attributes())) for row in features)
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


class Values(ValueReader):
    def job(self) -> LayerInputs:
        usgs_file = self._raster("USGS_MAP", "Z_UNIT")
        settings = {name: self.number(name.upper()) for name in SETTING_INFO}
        designs = ("PROPOSED_DEM", "PROPOSED_TIN")
        only_the_tin = message(
            "Both {dem} and {tin} were given, and only the TIN was used: give one.",
            dem=designs[0],
            tin=designs[1],
        )
        return LayerInputs(
            vectors=tuple(layer for role in Role for layer in self._vectors(role)),
            existing=self.surface("EXISTING", "Z_UNIT"),
            proposed=self.surface(
                "PROPOSED",
                "PROPOSED_Z_UNIT" if self.choice("PROPOSED_Z_UNIT") else "Z_UNIT",
            ),
            transform_context=self._context.transformContext(),
            asked=frozenset(
                role for role in Role if self._algorithm.parameterDefinition(role.name)
            ),
            none_present=frozenset(self.options("NONE_PRESENT", SURROUNDINGS)),
            answers=self.answers(),
            settings=Settings(
                **{name: value for name, value in settings.items() if value is not None}
            ),
            rules_path=self.path("RULES"),
            usgs=UsgsMapInput(usgs_file) if usgs_file or self.flag("USGS_TILES") else None,
            cover_rasters=tuple(
                raster_input(Role.LAND_COVER.name, layer, ElevationUnit.DETECT, "")
                for layer in self._listed(Role.LAND_COVER.name)
                if isinstance(layer, QgsRasterLayer)
            ),
            methods=self.methods(),
            schedule=self.table("SCHEDULE"),
            rainfall_path=self.path("RAINFALL"),
            warnings=(only_the_tin,) * all(self._value(name) is not None for name in designs),
        )

    def surface(self, ground: str, unit_name: str) -> SurfaceInput | None:
        """`ground` begins the names of a pair of parameters, such as EXISTING_DEM and _TIN."""
        if self._value(name := f"{ground}_TIN") is None:
            return self._raster(f"{ground}_DEM", unit_name)
        layer, source, _ = self._source(name)
        lidar = None if ground == "PROPOSED" else self._raster(f"{ground}_DEM", unit_name)
        return replace(tin_input(name, layer, self.unit(unit_name), unit_name, source), lidar=lidar)

    def methods(self) -> Methods:
        given = {name: self.within(name.upper(), *span) for name, span in METHOD_RANGES.items()}
        return Methods(
            **{name: value for name, value in given.items() if value is not None},  # type: ignore[arg-type]
            ei_zone=self.text("EI_ZONE").removesuffix(".0"),
            ls_method=self.option("LS_METHOD", LsMethod),
            distribution=self._distribution(),
            confirmed=frozenset([EVERY_FACTOR] * self.flag("CONFIRM_FACTORS")),
            explanation=self.text("EXPLANATION"),
        )

    def _distribution(self) -> str:
        """By name, or by its place in the list, as an option would be."""
        value = self._value("DISTRIBUTION")
        typed = "" if value is None else str(value)
        known = {name.replace("_", ""): name for name in ("", *DISTRIBUTIONS)} | {"II": "TYPE_II"}
        known |= {str(place): name for place, name in enumerate(DISTRIBUTIONS)}
        if (word := re.sub(r"[\W_]", "", typed).upper()) not in known:
            raise InputError(
                message(
                    "DISTRIBUTION is '{value}': give {names}.",
                    value=typed,
                    names=wording.listed(DISTRIBUTIONS, "or"),
                )
            )
        return known[word]

    def plan_path(self, name: str) -> Path:
        """A layer of the plan, or the source of one, stands for its file."""
        value = self._value(name)
        path = file_of(value)[0] if isinstance(value, QgsMapLayer) else self.path(name)
        return Path(str(path or "").partition("|")[0])

    def plan_job(self) -> PlanInput:
        plan, project = self.plan_path("PLAN"), self._context.project()
        is_ours = project is not None and project.thread() == QThread.currentThread()
        return plan_input(plan, project if is_ours else None, self.path("RULES"))

    def sheet_options(self) -> SheetOptions:
        paper = self._value("PAPER")
        return SheetOptions(
            paper=paper_named("" if paper is None else str(paper)),
            feet_per_inch=self.number("SCALE") or 0,
            interval_ft=self.number("CONTOUR_INTERVAL") or 0,
            series=frozenset(self.options("MAPS", MapSeries)),
        )

    def answers(self) -> Answers:
        return Answers(
            project_name=self.text("PROJECT_NAME"),
            county=self.text("COUNTY"),
            whole_site=self.flag("WHOLE_SITE"),
            earthwork_cy=self.number("EARTHWORK_CY"),
            one_two_family=self.flag("ONE_TWO_FAMILY"),
            exemption=self.option("EXEMPTION", Exemption),
            other_triggers=frozenset(self.options("OTHER_TRIGGERS", OtherTrigger)),
        )

    def _vectors(self, role: Role) -> Iterator[VectorInput]:
        if self._value(role.name) is None:
            return
        definition = self._algorithm.parameterDefinition(role.name)
        if not isinstance(definition, QgsProcessingParameterMultipleLayers):
            yield vector_input(role, *self._source(role.name))
            return
        for layer in self._listed(role.name):
            if not (role is Role.LAND_COVER and isinstance(layer, QgsRasterLayer)):
                yield vector_input(role, layer if isinstance(layer, QgsVectorLayer) else None)

    def _raster(self, name: str, unit_name: str) -> RasterInput | None:
        if self._value(name) is None:
            return None
        open_without_statistics(self._value(name), self._context)
        layer = self._get(name, "RasterLayer", None)
        if layer is None or not layer.isValid():
            raise InputError(
                message(
                    "The layer given as {parameter} cannot be opened as a raster: check its path.",
                    parameter=name,
                )
            )
        return raster_input(name, layer, self.unit(unit_name), unit_name)

    def unit(self, name: str) -> ElevationUnit:
        return self.option(name, ElevationUnit)


class VillageValues(Values):
    def village(self) -> VillageInputs:
        tolerances = {name: self.number(name.upper()) for name in TOLERANCE_INFO}
        stated = {name: self.number(f"STATED_{name.upper()}") for name in STATED_FIGURES}
        scrutiny = ReviewOptions(
            Tolerances(**{name: value for name, value in tolerances.items() if value is not None}),
            {name: value for name, value in stated.items() if value is not None},
            self.flag("ON_VILLAGE_GROUND"),
            self.methods().confirmed,
        )
        crs = self._get("CRS", "Crs", None)
        if crs is not None and not crs.isValid():
            raise InputError(
                message("The village's CRS (CRS) is not known: give a code such as EPSG:8193.")
            )
        job = replace(self.job(), existing=self.surface("VILLAGE", "Z_UNIT"))
        return VillageInputs(job, scrutiny, crs)

    def filing(self) -> Filing:
        return Filing(
            self.own_file("REVIEW"),
            self.own_file("REGISTER"),
            self.day("RECEIVED"),
            self.calendar(),
        )

    def own_file(self, name: str) -> Path | None:
        path = self.path(name)
        return path if path is None or path.exists() else with_ending(path, ".gpkg")

    def calendar(self) -> BusinessCalendar:
        value = self._value("CLOSED") or []
        days = value if isinstance(value, list | tuple) else [value]
        return parse_closed_days(",".join(str(plain_value(day)) for day in days), "CLOSED")
