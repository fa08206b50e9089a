"""Finds where land beyond the known ground may drain onto it."""

import numpy as np

from ...model.grid import Floats, Ints, Mask
from ..neighbours import STEPS, extended, grown, patches
from .trees import follow

# The slope at an edge, and the edge's own bearing, are taken over this many cells around.
FIT_CELLS = 8
# Runoff that meets an edge at a smaller angle than these runs along it. Cells give the bearing
# of an edge that slants across them no better.
ALONG_SHARE, ALONG_SLANTING_SHARE = 0.02, 0.1
LEVEL_FT = 1e-4
CUT_POND_FT = 1.0


def rising_edges(known_ft: Floats, noise_ft: float) -> Mask:
    """Returns the last known cells, wherever the ground is still rising across the edge.

    `known_ft` has a border of NaN.
    """
    is_known, columns = ~np.isnan(known_ft), known_ft.shape[1]
    cells = np.flatnonzero(is_known & grown(~is_known))
    steps = np.array([[1], [-1], [columns], [-columns]])
    # A crest just inside the edge closes the land, whatever the slope below the crest.
    falls = known_ft.take(cells) < known_ft.take(cells - steps) - LEVEL_FT - noise_ft
    faces = ~falls & ~is_known.take(cells + steps)
    cells, faces = cells[faces.any(axis=0)], faces[:, faces.any(axis=0)]

    offsets, around_ft = _around(known_ft, cells)
    weights = (~np.isnan(around_ft)).astype(float)
    count = weights.sum(axis=1)[:, None]
    mean_offset = weights @ offsets / count
    outward = -mean_offset / np.maximum(np.hypot(*mean_offset.T), 1e-9)[:, None]

    # The plane of least squares through the known cells around each.
    squares = (weights @ (offsets[:, :, None] * offsets[:, None]).reshape(-1, 4)).reshape(-1, 2, 2)
    squares -= count[..., None] * mean_offset[:, :, None] * mean_offset[:, None]
    inverse = np.linalg.inv(squares + 1e-6 * np.eye(2))
    apart_ft = np.nan_to_num(around_ft - np.nansum(around_ft, axis=1)[:, None] / count)
    slope_ft = np.einsum("nij,nj->ni", inverse, apart_ft @ offsets)
    error_ft = noise_ft * np.sqrt(np.einsum("ni,nij,nj->n", outward, inverse, outward))
    share = np.where(np.abs(outward).min(axis=1) < 1e-9, ALONG_SHARE, ALONG_SLANTING_SHARE)
    margin_ft = share * np.hypot(*slope_ft.T) + 3 * error_ft + LEVEL_FT
    # Near a corner, the bearing is between those of two edges, and it is a cell's own that counts.
    toward_ft = np.array([(0, 1), (0, -1), (1, 0), (-1, 0)]) @ slope_ft.T
    rises = (faces & (toward_ft > margin_ft / 2)).any(axis=0)
    is_rising = np.zeros(known_ft.shape, dtype=bool)
    is_rising.flat[cells[rises & ((slope_ft * outward).sum(axis=1) > margin_ft)]] = True
    return is_rising


def _around(known_ft: Floats, cells: Ints) -> tuple[Ints, Floats]:
    """The offsets within `FIT_CELLS`, and each cell's ground at them; NaN if across a gap."""
    offsets = np.mgrid[-FIT_CELLS : FIT_CELLS + 1, -FIT_CELLS : FIT_CELLS + 1].reshape(2, -1).T
    offsets = offsets[np.hypot(*offsets.T) <= FIT_CELLS + 0.5]
    padded_ft = np.pad(known_ft, FIT_CELLS, constant_values=np.nan)
    strides = (padded_ft.shape[1], 1)
    places = (np.column_stack(np.divmod(cells, known_ft.shape[1])) + FIT_CELLS) @ strides
    around_ft = padded_ft.take(places[:, None] + offsets @ strides)
    steps = np.abs(offsets).max(axis=1)
    for step in range(2, FIT_CELLS + 1):
        ring = np.flatnonzero(steps == step)
        nearer = np.rint(offsets[ring] * (step - 1) / step).astype(np.intp)
        around_ft[:, ring] += 0 * around_ft[:, np.searchsorted(offsets @ strides, nearer @ strides)]
    return offsets, around_ft


def with_rim(known_ft: Floats, is_rising: Mask) -> Floats:
    """Returns the ground carried one cell past its edge, and no lower where that is rising."""
    ground_ft, cells = extended(known_ft[1:-1, 1:-1]), np.flatnonzero(is_rising)
    # Slopes that are carried on from both sides of a valley would meet below its bed.
    for step in (1, -1, known_ft.shape[1], -known_ft.shape[1]):
        last = cells[np.isnan(known_ft.take(cells + step))]
        onward_ft = 2 * known_ft.take(last) - known_ft.take(last - step)
        np.fmax.at(ground_ft.ravel(), last + step, onward_ft)
    return ground_ft.round(6)


def overflows(ground_ft: Floats, ponded_ft: Floats, receiver: Ints, is_rising: Mask) -> Ints:
    """Returns the cells onto which the ponds that the edge cuts would spill, if they rose.

    Such a pond is routed over the edge, though the ground that rises beyond may hold it in.
    """
    is_deep = ponded_ft.ravel() >= CUT_POND_FT
    if not (grown(is_rising) & (ponded_ft > 0)).any() or not is_deep.any():
        return np.array([], dtype=np.intp)
    edges, _ = patches(grown(is_rising))
    basin = edges.ravel()[follow(receiver)]
    elevations_ft, found = ground_ft.ravel(), []
    steps = np.array([down * ground_ft.shape[1] + across for down, across in STEPS])
    for number in np.setdiff1d(basin[is_deep], [0]):
        is_in = (basin == number).reshape(ground_ft.shape)
        beyond = np.flatnonzero(grown(is_in) & ~is_in & (edges == 0) & ~np.isnan(ground_ft))
        beside = (beyond[:, None] + steps).clip(0, basin.size - 1)
        inside_ft = np.where(basin[beside] == number, elevations_ft[beside], np.inf).min(axis=1)
        pass_ft = np.fmax(inside_ft, elevations_ft[beyond])
        found.append(beyond[pass_ft <= pass_ft.min(initial=np.inf) + 0.1])
    return np.concatenate([np.array([], dtype=np.intp), *found])
