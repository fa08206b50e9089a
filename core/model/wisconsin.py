"""The state's outline, counties and range of elevations, from `resources/wisconsin.toml`."""

import difflib
import re
import tomllib
from functools import cache
from typing import Any

import shapely

from ..about import RESOURCES
from ..errors import InputError


@cache
def _facts() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "wisconsin.toml").read_text(encoding="utf-8"))


def contains(longitude_deg: float, latitude_deg: float) -> bool:
    """Tells whether a point lies inside a rough outline of the state."""
    outline = shapely.Polygon(_facts()["outline"])
    return bool(shapely.contains_xy(outline, longitude_deg, latitude_deg))


def ground_range_ft() -> tuple[float, float]:
    """Returns the lowest and the highest elevation in the state."""
    return _facts()["lowest_ft"], _facts()["highest_ft"]


def counties() -> list[str]:
    """Returns the counties' names, in their own spelling."""
    return list(_facts()["counties"])


def county_bounds(county: str) -> tuple[float, float, float, float]:
    """Returns a county's west, south, east and north, in degrees."""
    west, south, east, north = _facts()["counties"][county]
    return west, south, east, north


def county_named(text: str) -> str:
    """Returns the county's own spelling for any usual one: "saint croix county" is "St. Croix"."""
    known = {_letters(name): name for name in counties()}
    if (county := known.get(_letters(text))) is not None:
        return county
    close = difflib.get_close_matches(_letters(text), known, n=1)
    example = known[close[0]] if close else "Waukesha"
    raise InputError(
        "'{text}' ({COUNTY}) is not a Wisconsin county: give one, such as {example}.",
        text=text,
        example=example,
    )


def _letters(name: str) -> str:
    return re.sub(r"\b(county|co)\b|[^a-z]", "", name.lower().replace("saint", "st"))
