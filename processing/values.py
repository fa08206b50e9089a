"""Reads an algorithm's parameter values into a `Job`."""

import math
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsFeatureSource,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingUtils,
    QgsProperty,
    QgsRasterLayer,
    QgsVariantUtils,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QThread

from ..core import wording
from ..core.documents.sheets.options import Series, SheetOptions
from ..core.documents.sheets.paper import paper_named
from ..core.errors import InputError
from ..core.model.answers import Answers, Exemption, HeightUnit, OtherTrigger
from ..core.model.factors import EVERY_FACTOR
from ..core.model.methods import DISTRIBUTIONS, METHOD_RANGES, LsMethod, Methods
from ..core.model.roles import SURROUNDINGS, Role
from ..core.model.settings import SETTING_INFO, Settings
from ..core.text import say
from ..gis.attributes import plain
from ..gis.job import (
    Job,
    RasterInput,
    SurfaceInput,
    TableInput,
    UsgsChoice,
    VectorInput,
    raster_input,
    tin_input,
    vector_input,
)
from ..gis.layer_source import file_of
from ..gis.plan_job import PlanJob, plan_job

TEXT_ENDINGS = (".csv", ".txt", ".tsv", ".xlsx", ".xls", ".ods")
LAYER_ENDINGS = (".gpkg", ".shp", ".dbf", ".geojson", ".json", ".sqlite", ".fgb")
FLAG_WORDS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Values:
    """A parameter that the algorithm does not have reads as one left out."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: Mapping[str, Any],
        context: QgsProcessingContext,
    ) -> None:
        self._algorithm, self._parameters, self._context = algorithm, parameters, context

    def job(self) -> Job:
        usgs_file = self._raster("USGS_MAP", "Z_UNIT")
        settings = {name: self._number(name.upper()) for name in SETTING_INFO}
        return Job(
            vectors=tuple(layer for role in Role for layer in self._vectors(role)),
            existing=self.surface("EXISTING", "Z_UNIT"),
            proposed=self.surface(
                "PROPOSED",
                "PROPOSED_Z_UNIT" if self._get("PROPOSED_Z_UNIT", "Enum", 0) else "Z_UNIT",
            ),
            transform_context=self._context.transformContext(),
            asked=frozenset(
                role for role in Role if self._algorithm.parameterDefinition(role.name)
            ),
            none_present=frozenset(
                SURROUNDINGS[index] for index in self._get("NONE_PRESENT", "Enums", [])
            ),
            answers=self.answers(),
            settings=Settings(
                **{name: value for name, value in settings.items() if value is not None}
            ),
            rules_path=self.path("RULES"),
            usgs=UsgsChoice(usgs_file) if usgs_file or self.flag("USGS_TILES") else None,
            cover_rasters=tuple(
                raster_input(Role.LAND_COVER.name, layer, HeightUnit.DETECT, "")
                for layer in self._listed(Role.LAND_COVER.name)
                if isinstance(layer, QgsRasterLayer)
            ),
            methods=self.methods(),
            schedule=self.table("SCHEDULE"),
            rainfall_path=self.path("RAINFALL"),
            remarks=tuple(
                say(
                    "Both {dem} and {tin} were given, and only the TIN was used: give one.",
                    dem=f"{ground}_DEM",
                    tin=f"{ground}_TIN",
                )
                for ground in ("EXISTING", "PROPOSED", "VILLAGE")
                if all(self._value(f"{ground}_{kind}") is not None for kind in ("DEM", "TIN"))
            ),
        )

    def surface(self, ground: str, unit_name: str) -> SurfaceInput | None:
        """`ground` begins the names of a pair of parameters, such as EXISTING_DEM and _TIN."""
        if self._value(name := f"{ground}_TIN") is None:
            return self._raster(f"{ground}_DEM", unit_name)
        layer, source, _ = self._source(name)
        return tin_input(name, layer, self.unit(unit_name), unit_name, source)

    def methods(self) -> Methods:
        given = {name: self.within(name.upper(), *span) for name, span in METHOD_RANGES.items()}
        return Methods(
            **{name: value for name, value in given.items() if value is not None},  # type: ignore[arg-type]
            ei_zone=self.text("EI_ZONE").removesuffix(".0"),
            ls_method=list(LsMethod)[self.choice("LS_METHOD")],
            distribution=self._distribution(),
            confirmed=frozenset([EVERY_FACTOR] * self.flag("CONFIRM_FACTORS")),
            explanation=self.text("EXPLANATION"),
        )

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
        rows = (tuple(map(plain, row.attributes())) for row in layer.getFeatures())
        return TableInput(label, path, (tuple(layer.fields().names()), *rows))

    def within(self, name: str, least: float, most: float) -> float | None:
        if (number := self._number(name)) is None or least <= number <= most:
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

    def text(self, name: str) -> str:
        return str(self._get(name, "String", "")).strip()

    def choice(self, name: str) -> int:
        return int(self._get(name, "Enum", 0))

    def choices(self, name: str) -> list[int]:
        return sorted(set(self._get(name, "Enums", [])))

    def _distribution(self) -> str:
        """By name, or by its place in the list, as an option would be."""
        typed = str(self._value("DISTRIBUTION") if self._value("DISTRIBUTION") is not None else "")
        known = {name.replace("_", ""): name for name in ("", *DISTRIBUTIONS)} | {"II": "TYPE_II"}
        known |= {str(place): name for place, name in enumerate(DISTRIBUTIONS)}
        if (word := re.sub(r"[\W_]", "", typed).upper()) not in known:
            raise InputError(
                say(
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

    def plan_job(self) -> PlanJob:
        plan, project = self.plan_path("PLAN"), self._context.project()
        is_ours = project is not None and project.thread() == QThread.currentThread()
        return plan_job(plan, project if is_ours else None, self.path("RULES"))

    def sheet_options(self) -> SheetOptions:
        paper = self._value("PAPER")
        return SheetOptions(
            paper=paper_named("" if paper is None else str(paper)),
            feet_per_inch=self._number("SCALE") or 0,
            interval_ft=self._number("CONTOUR_INTERVAL") or 0,
            series=frozenset(list(Series)[index] for index in self._get("MAPS", "Enums", [])),
        )

    def path(self, name: str) -> Path | None:
        text = self._get(name, "File", "")
        return Path(text) if text else None

    def answers(self) -> Answers:
        return Answers(
            project_name=self._get("PROJECT_NAME", "String", "").strip(),
            county=self._get("COUNTY", "String", "").strip(),
            whole_site=self.flag("WHOLE_SITE"),
            earthwork_cy=self._number("EARTHWORK_CY"),
            one_two_family=self.flag("ONE_TWO_FAMILY"),
            exemption=list(Exemption)[self._get("EXEMPTION", "Enum", 0)],
            other_triggers=frozenset(
                list(OtherTrigger)[index] for index in self._get("OTHER_TRIGGERS", "Enums", [])
            ),
        )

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

    def _number(self, name: str) -> float | None:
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

    def _raster(self, name: str, unit_name: str) -> RasterInput | None:
        if self._value(name) is None:
            return None
        layer = self._get(name, "RasterLayer", None)
        if layer is None or not layer.isValid():
            raise InputError(
                say(
                    "The layer given as {parameter} cannot be opened as a raster: check its path.",
                    parameter=name,
                )
            )
        return raster_input(name, layer, self.unit(unit_name), unit_name)

    def unit(self, name: str) -> HeightUnit:
        return list(HeightUnit)[int(self._get(name, "Enum", 0))]
