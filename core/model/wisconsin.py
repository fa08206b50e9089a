"""Facts about the state."""

import difflib
import re
import tomllib
from functools import cache
from typing import Any

import shapely

from ..about import RESOURCES
from ..errors import InputError
from ..text import message


@cache
def _facts() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "wisconsin.toml").read_text(encoding="utf-8"))


def contains(longitude_deg: float, latitude_deg: float) -> bool:
    outline = shapely.Polygon(_facts()["outline"])
    return bool(shapely.contains_xy(outline, longitude_deg, latitude_deg))


def ground_range_ft() -> tuple[float, float]:
    return _facts()["lowest_ft"], _facts()["highest_ft"]


def counties() -> list[str]:
    return list(_facts()["counties"])


def county_bounds(county: str) -> tuple[float, float, float, float]:
    """West, south, east and north, in degrees."""
    west, south, east, north = _facts()["counties"][county]
    return west, south, east, north


def county_named(text: str) -> str:
    """The county's own spelling, from any usual one: "saint croix county" gives "St. Croix"."""
    known = {_letters(name): name for name in counties()}
    if (county := known.get(_letters(text))) is not None:
        return county
    close = difflib.get_close_matches(_letters(text), known, n=1)
    example = known[close[0]] if close else "Waukesha"
    raise InputError(
        message(
            "'{text}' ({COUNTY}) is not a Wisconsin county: give one, such as {example}.",
            text=text,
            example=example,
        )
    )


def _letters(name: str) -> str:
    return re.sub(r"\b(county|co)\b|[^a-z]", "", name.lower().replace("saint", "st"))
