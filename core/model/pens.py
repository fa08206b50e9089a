"""The pens of everything that is drawn: those of `pens.toml`, and those of the control types."""

import tomllib
from dataclasses import replace
from functools import cache

from ..about import RESOURCES
from .control_types import (
    CONTROL_TYPES,
    DRAWING_ORDER,
    OTHER_CONTROL,
)
from .layers import LAYERS
from .pen import Pen

SYMBOLS = RESOURCES / "symbols"
# These kinds of water are drawn as they are in their own layers.
SAME_AS = {"hydrography.wetland": "wetlands", "hydrography.ditch": "ditches"}


@cache
def pens() -> dict[str, Pen]:
    """Returns every pen by its name, from the top of a map down."""
    tables = tomllib.loads((SYMBOLS / "pens.toml").read_text(encoding="utf-8"))
    found: dict[str, Pen] = {}
    for name, entries in tables.items():
        found |= _control_pens() if name == "controls" else {name: Pen(**entries)}
    for spec in LAYERS.values():
        # A layer that has no pen of its own is a plain line, under all the others.
        plain = Pen(spec.key.upper(), spec.title, spec.colour, width_mm=0.35, size_mm=2, clear=3)
        found.setdefault(spec.key, plain)
    return found


def _control_pens() -> dict[str, Pen]:
    unlisted = [each for each in CONTROL_TYPES.values() if each not in DRAWING_ORDER]
    named = {f"controls.{each.key}": each for each in (*unlisted, *DRAWING_ORDER)}
    named["controls"] = OTHER_CONTROL
    return {name: replace(each.pen, legend=str(each.label)) for name, each in named.items()}


def pen_name(topic_key: str, *values: str) -> str:
    """Returns the most particular pen for a layer and its values, as "utilities.bored"."""
    names = (".".join((topic_key, *values[:count])) for count in range(len(values), -1, -1))
    return next(SAME_AS.get(name, name) for name in names if name in pens() or name in SAME_AS)
