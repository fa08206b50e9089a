"""Reads an algorithm's parameter values into a `Job`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from qgis.core import (
    QgsMapLayer,
    QgsProcessingParameterMultipleLayers,
    QgsRasterLayer,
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
from ..gis.job import (
    Job,
    RasterInput,
    SurfaceInput,
    UsgsChoice,
    VectorInput,
    raster_input,
    tin_input,
    vector_input,
)
from ..gis.layer_source import file_of
from ..gis.plan_job import PlanJob, plan_job
from .mosaics import open_without_statistics
from .value_reader import ValueReader


class Values(ValueReader):
    def job(self) -> Job:
        usgs_file = self._raster("USGS_MAP", "Z_UNIT")
        settings = {name: self.number(name.upper()) for name in SETTING_INFO}
        designs = ("PROPOSED_DEM", "PROPOSED_TIN")
        only_the_tin = say(
            "Both {dem} and {tin} were given, and only the TIN was used: give one.",
            dem=designs[0],
            tin=designs[1],
        )
        return Job(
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
            usgs=UsgsChoice(usgs_file) if usgs_file or self.flag("USGS_TILES") else None,
            cover_rasters=tuple(
                raster_input(Role.LAND_COVER.name, layer, HeightUnit.DETECT, "")
                for layer in self._listed(Role.LAND_COVER.name)
                if isinstance(layer, QgsRasterLayer)
            ),
            methods=self.methods(),
            schedule=self.table("SCHEDULE"),
            rainfall_path=self.path("RAINFALL"),
            remarks=(only_the_tin,) * all(self._value(name) is not None for name in designs),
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
            feet_per_inch=self.number("SCALE") or 0,
            interval_ft=self.number("CONTOUR_INTERVAL") or 0,
            series=frozenset(self.options("MAPS", Series)),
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
                say(
                    "The layer given as {parameter} cannot be opened as a raster: check its path.",
                    parameter=name,
                )
            )
        return raster_input(name, layer, self.unit(unit_name), unit_name)

    def unit(self, name: str) -> HeightUnit:
        return self.option(name, HeightUnit)
