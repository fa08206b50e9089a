"""Gathers the values of the shared parameters into the inputs that the workflows take."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from qgis.core import QgsProcessingParameterMultipleLayers, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QThread

from ..core import wording
from ..core.errors import InputError
from ..core.model.dates import BusinessCalendar, parse_closed_days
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
from ..core.text import message
from ..gis.read.layer_inputs import (
    LayerInputs,
    RasterInput,
    SurfaceInput,
    UsgsMapInput,
    VectorInput,
    VillageInputs,
    raster_input,
    tin_input,
    vector_input,
)
from ..gis.read.layer_source import plain_value
from ..gis.read.plan_input import PlanInput, plan_input
from .value_reader import ValueReader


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
