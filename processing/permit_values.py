"""Reads the values of a step in a permit's history."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from ..core.errors import InputError
from ..core.model.roles import Role
from ..core.permit.history import MOST_DOLLARS, Ground, Outcome, Step
from ..core.text import say
from ..gis.job import vector_input
from ..gis.village_job import Boundary
from .desk_values import VillageValues

MOST_ENTRIES = 1_000_000


class PermitValues(VillageValues):
    def register(self) -> Path:
        if (path := self.own_file("REGISTER")) is None:
            raise InputError(say("REGISTER is blank: give the village's register."))
        return path

    def entry_fields(self) -> dict[str, Any]:
        """Those of an `Entry` that were given."""
        amount = self.within("AMOUNT", 0, MOST_DOLLARS)
        fields = {
            "step": self._member("STEP", Step),
            "day": self.day("DATE"),
            "official": self.text("OFFICIAL"),
            "official_title": self.text("OFFICIAL_TITLE"),
            "text": self.text("TEXT"),
            "until": self.day("UNTIL"),
            "amount": amount and round(amount, 2),
            "interest_percent": self.within("INTEREST_PERCENT", 0, 100),
            "ground": self._member("GROUND", Ground),
            "outcome": self._member("OUTCOME", Outcome),
            "about": self._entry_number("ENTRY"),
            "corrects": self._entry_number("CORRECTS"),
            "reason": self.text("REASON"),
            "is_withdrawal": self.flag("WITHDRAW") or None,
        }
        return {name: value for name, value in fields.items() if value not in (None, "")}

    def boundary(self) -> Boundary | None:
        from ..gis.read_features import polygons_in

        layer, source, _ = self._source("BOUNDARY")
        if source is None:
            return None
        given = replace(vector_input(Role.SITE, layer, source), parameter="BOUNDARY")
        shapes = tuple(polygons_in(each.geometry()) for each in given.features.every(given.label))
        return Boundary(shapes, given.crs, self._context.transformContext())

    def _member(self, name: str, kind: type[StrEnum]) -> StrEnum | None:
        """The first option is none."""
        return self.option(name, [None, *kind])

    def _entry_number(self, name: str) -> int | None:
        number = self.within(name, 0, MOST_ENTRIES)
        return None if number is None else int(number)
