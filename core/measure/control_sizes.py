"""How much of its material one control takes. None where the plan does not give its size."""

import re

import numpy as np
import shapely

from ..model.details import DEPTH_IN, WIDTH_FT
from ..model.shapes import AREA, LINE
from ..units import CUFT_PER_CY, INCHES_PER_FOOT
from .controls import Control
from .topsoil import layer_cy

STONE = re.compile(r"stone|rock|rip[ -]?rap|aggregate|gravel|breaker run", re.IGNORECASE)
# Simpson's rule over the depth, which is exact for a pit whose floor is a rectangle.
SIMPSON = np.array([1, 4, 2, 4, 2, 4, 2, 4, 1]) / 24


def pieces(control: Control) -> int:
    """One feature may hold several points."""
    return int(shapely.get_num_geometries(control.feature.geometry))


def stated_sqft(control: Control) -> float | None:
    """A stated length and width govern, as they do in the sheet's label."""
    length_ft, width_ft = control.feature.details.get("length_ft"), _width_ft(control)
    return length_ft * width_ft * _copies(control) if length_ft and width_ft else None


def plan_sqft(control: Control) -> float | None:
    return stated_sqft(control) or control.area_sqft


def blanket_cy(control: Control) -> float | None:
    """Of a pad or an apron."""
    area_sqft, depth_in = plan_sqft(control), control.feature.detail(DEPTH_IN)
    return layer_cy(area_sqft, depth_in) if area_sqft and depth_in else None


def may_be_stone(check: Control) -> bool:
    material = check.feature.details.get("material")
    return not material or bool(STONE.search(material))


def check_cy(check: Control, top_ft: float, run_per_rise: float) -> float | None:
    """A bank across the ditch, with a trapezoid for its section."""
    across_ft, height_in = check.length_ft or _width_ft(check), check.feature.detail(DEPTH_IN)
    if not (across_ft and height_in and check.feature.details.get("material")):
        return None
    height_ft = height_in / INCHES_PER_FOOT
    section_sqft = (top_ft + run_per_rise * height_ft) * height_ft
    return float(section_sqft * across_ft * _copies(check) / CUFT_PER_CY)


def pit_cy(pit: Control, run_per_rise: float) -> float | None:
    """Below its outline, from which the sides slope inwards."""
    outline, depth_in = pit.footprint, pit.feature.detail(DEPTH_IN)
    if area_sqft := stated_sqft(pit):
        width_ft = _width_ft(pit) or 0
        outline = shapely.box(0, 0, area_sqft / width_ft, width_ft)
    if outline is None or not depth_in:
        return None
    depth_ft = depth_in / INCHES_PER_FOOT
    insets_ft = np.linspace(0, run_per_rise * depth_ft, len(SIMPSON))
    areas_sqft = shapely.area(shapely.buffer(outline, -insets_ft, join_style="mitre"))
    return float(areas_sqft @ SIMPSON * depth_ft / CUFT_PER_CY)


def _width_ft(control: Control) -> float | None:
    return control.feature.detail(WIDTH_FT) or None


def _copies(control: Control) -> int:
    """A size that is stated for points is that of each."""
    return 1 if control.dimension in (LINE, AREA) else pieces(control)
