"""Readies sampled ground for routing: closes small voids and calms noise."""

import math

import numpy as np
from scipy import ndimage

from ...model.grid import Floats
from ...units import SQFT_PER_ACRE
from ..neighbours import BLOCK, grown, nearest_fill, roughness_ft

LARGEST_VOID_SQFT = SQFT_PER_ACRE
SMOOTHING_FT = 6
ROUNDING_FT = 0.01
LARGEST_SHIFT_FT = 0.25


def conditioned(heights_ft: Floats, cell_ft: float) -> Floats:
    """Even heights rounded to 0.01 ft would steer the flow on a 1 % plane."""
    heights_ft = _without_voids(heights_ft, cell_ft)
    known = ~np.isnan(heights_ft)
    if not known.any():
        return heights_ft
    [box] = ndimage.find_objects(known.astype(np.int8))
    # Mirroring through the edge carries a plane on, so that smoothing does not flatten it there.
    sigma_cells = SMOOTHING_FT / cell_ft
    pad = math.ceil(3 * sigma_cells)
    whole_ft = nearest_fill(heights_ft[box], ~known[box])
    mirrored_ft = np.pad(whole_ft, pad, mode="reflect", reflect_type="odd")
    smooth_ft = heights_ft.copy()
    smooth_ft[box] = ndimage.gaussian_filter(mirrored_ft, sigma_cells, truncate=3)[
        pad:-pad, pad:-pad
    ]
    # No cell moves by more than the noise, so berms and curbs keep their height.
    most_ft = min(max(3 * roughness_ft(heights_ft), ROUNDING_FT), LARGEST_SHIFT_FT)
    # Rounding keeps dead-level ground level through the arithmetic.
    return np.asarray(np.clip(smooth_ft, heights_ft - most_ft, heights_ft + most_ft).round(6))


def _without_voids(heights_ft: Floats, cell_ft: float) -> Floats:
    """Lidar has gaps under buildings and water, and runoff must not vanish into them."""
    missing = np.isnan(heights_ft)
    if not missing.any():
        return heights_ft
    voids, _ = ndimage.label(np.pad(missing, 1, constant_values=True), structure=BLOCK)
    is_small = np.bincount(voids.ravel()) * cell_ft**2 <= LARGEST_VOID_SQFT
    is_small[[0, voids[0, 0]]] = False
    gaps = is_small[voids[1:-1, 1:-1]]
    if not gaps.any():
        return heights_ft
    from scipy.interpolate import griddata  # Slow to import, and seldom needed.

    shore = grown(gaps) & ~missing
    closed_ft = heights_ft.copy()
    closed_ft[gaps] = griddata(np.argwhere(shore), heights_ft[shore], np.argwhere(gaps))
    return closed_ft
