"""Sizes and descriptions as they are lettered on a drawing, and repeated in the narrative."""

from collections.abc import Iterable, Mapping

import shapely
from shapely import Geometry

from ... import wording
from ...analysis.controls.control import Control, is_rectangular, sides_ft
from ...model.columns import COVER, DATE_OUT
from ...model.control_types import SOIL_COVERS
from ...model.geometry import polygons_of
from ...model.plan import Feature, Plan
from ...model.roles import AREA, FeatureKind
from ...units import SQFT_PER_SQYD

# Keeps a figure on one line with its unit.
NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
DRAFT_MARK = "\N{DAGGER}"


def commas(*parts: str | None) -> str:
    """Joins the parts that are not empty."""
    return ", ".join(filter(None, parts))


def no_break(text: str) -> str:
    """Returns text that will stay on one line, such as a figure and its unit."""
    return text.replace(" ", NO_BREAK_SPACE)


def mark_draft(
    name: str, feature: Feature, gap: str = NO_BREAK_SPACE, *, briefly: bool = False
) -> str:
    """Marks a draft's name. The word is not "proposed", which on a sheet means yet to be built."""
    if not feature.is_draft:
        return name
    return name + DRAFT_MARK if briefly else f"{name}{gap}(DRAFT)"


def feet(value: float, digits: int = 0) -> str:
    """Returns a length such as 25', to a tenth of a foot if it is under 10 ft."""
    return f"{wording.trimmed(value, digits or (1 if value < 10 else 0))}'"


def inches(value: float | None) -> str:
    """Returns a size with the inch mark, or nothing if it is not known."""
    return f'{wording.trimmed(value, 1)}"' if value else ""


def percent(value: float) -> str:
    """Returns a grade to a tenth of a percent."""
    return f"{value:.1f}%"


def width_by_length(width_ft: float, length_ft: float) -> str:
    """Returns two sides, such as 12' x 50'."""
    return no_break(f"{feet(width_ft)} x {feet(length_ft)}")


def area_size(area: Geometry) -> str:
    """Returns a rectangle's sides, or for another shape its overall sides and square feet."""
    sides, sqft = width_by_length(*sides_ft(area)), no_break(wording.sqft(area.area))
    return sides if is_rectangular(area) else f"{sides} overall, {sqft}"


def square_yards(sqft: float) -> str:
    """Returns an area in the square yards by which mat and seed are bid."""
    return no_break(f"{wording.number(sqft / SQFT_PER_SQYD)} sq yd")


def pipe_label(feature: Feature, word: str) -> str:
    """Puts a pipe's diameter before the word for it, as in '18" culvert'."""
    return wording.capitalized(f"{inches(feature.detail(feature.size_column))} {word}".strip())


def control_size(control: Control) -> str:
    """Returns a control's plan size and its height or depth, as far as they are known."""
    details, shape, length_ft = control.feature.details, control.feature.geometry, control.length_ft
    width_ft, depth_in = details.get("width_ft"), details.get("depth_in")
    if length_ft and width_ft:
        size = width_by_length(width_ft, length_ft)
    elif control.dimension == AREA:
        size = square_yards(shape.area) if control.effect in SOIL_COVERS else area_size(shape)
    elif length_ft or width_ft:
        size = no_break(f"{feet(length_ft)} long" if length_ft else f"{feet(width_ft or 0)} wide")
    else:
        size = ""
    upward = "high" if control.type.is_upright else "deep"
    stone = (stone_in := details.get("stone_in")) and no_break(f"D50 {inches(stone_in)}")
    return commas(size, depth_in and no_break(f"{inches(depth_in)} {upward}"), stone)


def control_details(control: Control) -> str:
    """Returns a control's size, material, remark and phase, for its row in a table."""
    material, remark, phase = map(control.feature.details.get, ("material", "remark", "phase"))
    return commas(control_size(control), material, remark, phase and f"phase {phase}")


def stays(control: Control) -> bool:
    """Tells whether a control is left in place when the work ends."""
    return control.type.is_permanent and not control.feature.detail(DATE_OUT)


def utility_lengths_ft(plan: Plan) -> tuple[float, float]:
    """Returns the length of the new underground utilities, and how much of that is open cut."""
    runs = plan.new_utilities
    open_cuts = [run for run in runs if run.kind is not FeatureKind.TRENCHLESS]
    return sum(run.geometry.length for run in runs), sum(run.geometry.length for run in open_cuts)


def cover_shares(plan: Plan, covers: Iterable[Feature], area: Geometry) -> dict[str, float]:
    """Returns each cover's share of an area, by its word. Woodland hides what is under it."""
    woods = polygons_of(plan.union(FeatureKind.WOODLAND))
    shapes = {"woods": [woods]}
    for cover in covers:
        word = COVER.label_of(cover.detail(COVER) or cover.name or "other").lower()
        shapes.setdefault(word, []).append(polygons_of(cover.geometry).difference(woods))
    return {
        word: shapely.union_all(pieces).intersection(area).area / area.area
        for word, pieces in shapes.items()
    }


def largest(shares: Mapping[str, float], min_share: float) -> list[str]:
    """Returns the words whose shares are worth naming, the largest first."""
    return sorted((word for word in shares if shares[word] >= min_share), key=lambda w: -shares[w])
