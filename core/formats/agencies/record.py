"""One feature of an agency's layer, and what is made of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from shapely import Geometry

from .recognition import short_name

NO_TEXT = ("", "unnamed", "na", "n/a", "null", "<null>", "none")


@dataclass(frozen=True)
class Record:
    geometry: Geometry
    attributes: Mapping[str, str]

    def texts(self, *fields: str) -> list[str]:
        """In the order of `fields`. Long names that are cut alike all answer to the short one."""
        held = [(short_name(name), text.strip()) for name, text in self.attributes.items()]
        return [
            text
            for field in fields
            for name, text in held
            if name == field and text.lower() not in NO_TEXT
        ]

    def text(self, *fields: str) -> str:
        return next(iter(self.texts(*fields)), "")


@dataclass(frozen=True)
class Reading:
    kind: str = ""
    """As the plan's column stores it."""
    name: str = ""
    left_out_as: str = ""
    """What it is instead, such as "upland"."""
    unknown_code: str | None = None
    is_centreline: bool = False


def words(text: str) -> str:
    return " ".join(re.findall("[a-z]+", text.lower()))


def whole_number(text: str) -> int | None:
    """Also from "46006.0" and "46,006"."""
    found = re.fullmatch(r"(\d{1,9})(\.0*)?", text.replace(",", ""))
    return int(found[1]) if found else None
