"""How long a CRS's unit is on the ground. Web Mercator's metre is 0.73 m in Wisconsin."""

import numpy as np
from pyproj import CRS, Transformer

from ..model.frame import MAX_SCALE_ERROR
from ..units import FEET_PER_METRE, feet_per_unit

STEP_DEG, STEP_UNITS = 0.001, 100.0


def ground_feet_per_unit(crs_wkt: str, x: float, y: float) -> tuple[float, float]:
    """Going east, and going north. A grid that is true to scale is taken at its word."""
    crs = CRS(crs_wkt).to_2d()
    nominal_ft = feet_per_unit(crs.axis_info[0].unit_conversion_factor)
    if crs.geodetic_crs is None or (geod := crs.get_geod()) is None:
        return nominal_ft, nominal_ft
    step = STEP_DEG if crs.is_geographic else STEP_UNITS
    to_degrees = Transformer.from_crs(crs, crs.geodetic_crs, always_xy=True)
    # From one step east, by way of the point, to one step north.
    path = to_degrees.transform([x + step, x, x], [y, y, y + step])
    east_ft, north_ft = np.array(geod.line_lengths(*path)) * FEET_PER_METRE / step
    if max(abs(east_ft / nominal_ft - 1), abs(north_ft / nominal_ft - 1)) > MAX_SCALE_ERROR:
        return float(east_ft), float(north_ft)
    return nominal_ft, nominal_ft
