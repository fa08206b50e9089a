"""Sizes and names as they are lettered on a drawing."""

from shapely import Geometry

from ... import wording
from ...measure.controls import Control, is_rectangular, sides_ft
from ...model.details import SIZE_IN
from ...model.plan import Feature
from ...model.shapes import AREA
from ...units import SQFT_PER_SQYD

MATS = ("slope_mat", "channel_mat", "seeding")
# Keeps a figure on one line with its unit.
TIE = "\N{NO-BREAK SPACE}"
DRAFT_MARK = "\N{DAGGER}"


def commas(*parts: str | None) -> str:
    return ", ".join(filter(None, parts))


def tied(text: str) -> str:
    return text.replace(" ", TIE)


def marked(name: str, feature: Feature, gap: str = TIE, *, briefly: bool = False) -> str:
    """Not "proposed", which on a sheet means anything that is yet to be built."""
    if not feature.is_draft:
        return name
    return name + DRAFT_MARK if briefly else f"{name}{gap}(DRAFT)"


def feet(value: float, digits: int = 0) -> str:
    return f"{wording.trimmed(value, digits or (1 if value < 10 else 0))}'"


def inches(value: float | None) -> str:
    return f'{wording.trimmed(value, 1)}"' if value else ""


def percent(value: float) -> str:
    return f"{value:.1f}%"


def by(width_ft: float, length_ft: float) -> str:
    return tied(f"{feet(width_ft)} x {feet(length_ft)}")


def size_of(area: Geometry) -> str:
    sides = by(*sides_ft(area))
    return sides if is_rectangular(area) else f"{sides} overall, {tied(wording.sqft(area.area))}"


def square_yards(sqft: float) -> str:
    return tied(f"{wording.number(sqft / SQFT_PER_SQYD)} sq yd")


def pipe(feature: Feature, word: str) -> str:
    """As in '18" culvert'."""
    return wording.capitalized(f"{inches(feature.detail(SIZE_IN))} {word}".strip())


def control_size(control: Control) -> str:
    details, shape = control.feature.details, control.feature.geometry
    length_ft, width_ft, depth_in = (
        control.length_ft,
        details.get("width_ft"),
        details.get("depth_in"),
    )
    if length_ft and width_ft:
        size = by(width_ft, length_ft)
    elif control.dimension == AREA:
        size = square_yards(shape.area) if control.type_key in MATS else size_of(shape)
    elif length_ft or width_ft:
        size = tied(f"{feet(length_ft)} long" if length_ft else f"{feet(width_ft or 0)} wide")
    else:
        size = ""
    is_upright = control.type_key in ("silt_fence", "sediment_log", "ditch_check", "diversion")
    return commas(size, depth_in and tied(f"{inches(depth_in)} {'high' if is_upright else 'deep'}"))
