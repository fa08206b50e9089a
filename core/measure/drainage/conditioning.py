"""Readies sampled ground for routing: closes small voids and calms noise."""

import math

import numpy as np
from scipy import ndimage

from ...model.grid import Floats
from ...units import SQFT_PER_ACRE
from ..neighbours import BLOCK, grown, nearest_fill, roughness_ft

LARGEST_VOID_SQFT = SQFT_PER_ACRE
# Noise is smoothed until it turns the gradient by no more than this rise over run.
TOLERABLE_SLOPE_NOISE = 0.002


def conditioned(heights_ft: Floats, cell_ft: float) -> Floats:
    heights_ft = _without_voids(heights_ft, cell_ft)
    missing = np.isnan(heights_ft)
    if missing.all():
        return heights_ft
    noise_ft = roughness_ft(heights_ft)
    sigma_cells = math.sqrt(noise_ft / (math.sqrt(8 * math.pi) * cell_ft * TOLERABLE_SLOPE_NOISE))
    smooth_ft = ndimage.gaussian_filter(
        nearest_fill(heights_ft, missing),
        min(max(sigma_cells, 0.8), 2.5),
        mode="nearest",
        truncate=3,
    )
    # No cell moves by more than the noise, so berms and curbs keep their height.
    most_ft = max(3 * noise_ft, 0.01)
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
