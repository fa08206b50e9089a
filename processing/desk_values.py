"""Reads the values of the village's inputs."""

from dataclasses import replace
from pathlib import Path

from ..core.errors import InputError
from ..core.formats.staging import with_ending
from ..core.model.calendar import Calendar, calendar_given
from ..core.model.village import STATED_FIGURES, TOLERANCE_INFO, Scrutiny, Tolerances
from ..core.text import say
from ..gis.attributes import plain
from ..gis.village_job import Filing, VillageJob
from .values import Values


class VillageValues(Values):
    def village(self) -> VillageJob:
        tolerances = {name: self.number(name.upper()) for name in TOLERANCE_INFO}
        stated = {name: self.number(f"STATED_{name.upper()}") for name in STATED_FIGURES}
        scrutiny = Scrutiny(
            Tolerances(**{name: value for name, value in tolerances.items() if value is not None}),
            {name: value for name, value in stated.items() if value is not None},
            self.flag("ON_VILLAGE_GROUND"),
            self.methods().confirmed,
        )
        crs = self._get("CRS", "Crs", None)
        if crs is not None and not crs.isValid():
            raise InputError(
                say("The village's CRS (CRS) is not known: give a code such as EPSG:8193.")
            )
        job = replace(self.job(), existing=self.surface("VILLAGE", "Z_UNIT"))
        return VillageJob(job, scrutiny, crs)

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

    def calendar(self) -> Calendar:
        value = self._value("CLOSED") or []
        days = value if isinstance(value, list | tuple) else [value]
        return calendar_given(",".join(str(plain(day)) for day in days), "CLOSED")
