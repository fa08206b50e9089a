"""How each thing is drawn, on a sheet, on the screen and in a DXF. The values are a resource."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ..about import RESOURCES

SYMBOLS = RESOURCES / "symbols"
# These kinds of water are drawn as they are in their own layers.
SAME_AS = {"hydrography.wetland": "wetlands", "hydrography.ditch": "ditches"}


@dataclass(frozen=True)
class Pen:
    """Markers are the names of SVG files."""

    cad_layer: str
    legend: str = ""
    colour: str = "#1c2530"
    grey: bool = False
    width_mm: float = 0
    dash_mm: Sequence[float] = ()
    letters: str = ""
    """Written in gaps along the line."""
    marker: str = ""
    """For a point. With `every_mm`, it is repeated along a line too."""
    every_mm: float = 0
    across: bool = False
    """The repeated marker points to the line's left, not along it."""
    head: str = ""
    ends: str = ""
    edge: str = ""
    """Repeated end to end, in place of an outline."""
    size_mm: float = 0
    hatch: Sequence[Sequence[float]] = ()
    """The angle in degrees and the spacing in millimetres of each set of lines."""
    hatch_dash_mm: Sequence[float] = ()
    stipple: str = ""
    stipple_mm: float = 0
    gap_mm: float = 0
    masks: bool = False
    """Contours stop at it."""
    clear: float = 0
    """How much it matters that no label covers it."""


@cache
def pens() -> dict[str, Pen]:
    """From the top of a map down."""
    tables = tomllib.loads((SYMBOLS / "pens.toml").read_text(encoding="utf-8"))
    return {name: Pen(**entries) for name, entries in tables.items()}


def pen_name(topic_key: str, *values: str) -> str:
    names = (".".join((topic_key, *values[:count])) for count in range(len(values), -1, -1))
    return next(SAME_AS.get(name, name) for name in names if name in pens() or name in SAME_AS)
