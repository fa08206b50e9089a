"""Readies sampled ground for routing: bridges gaps, takes out steps at seams, and smooths noise.

A step of an inch, between two lidar tiles or at the edge of a design, would turn a whole hillside's
runoff aside. It is taken out of the slopes, and the ground is rebuilt from those by least squares
(Poisson's equation). The ground on both sides then keeps its own shape.

At the edge of the data, the ground is given a rim for water to leave by. Where it is still rising
there, land beyond may drain in.
"""

import math

import numpy as np
from scipy import ndimage

from ...model.grid import Floats, Ints, Mask
from ...units import SQFT_PER_ACRE
from ..cells import (
    STEPS,
    extended_one_cell,
    grown,
    large_patches,
    nearest_fill,
    patches,
    roughness_ft,
    shrunk,
    window_around,
)
from .accumulation import path_ends

LARGEST_VOID_SQFT = SQFT_PER_ACRE
MAX_GAP_FT, MIN_GAP_CELLS = 20, 10
SMOOTHING_FT = 6
ROUNDING_FT = 0.01
LARGEST_SHIFT_FT = 0.25
# A higher step at the edge of a design, or across a gap, is a wall or a bank.
MAX_SEAM_FT = 1.0
# Where nothing but the step shows a seam, it must be long and lower than a curb, or a tile's side.
MIN_TILE_FT, BLOCK_CELLS = 200, 4
MAX_UNMARKED_SEAM_FT, MIN_SEAM_LENGTH_FT = 0.4, 50
# Steps over more of the ground than this are terraces, as from rounded elevations.
MAX_SEAM_SHARE = 0.1
MIN_DAMMED_GRADE = 0.001
# Two steps that face each other within this distance are the sides of a road.
MAX_ROAD_WIDTH_FT = 150
# A field is furrowed where block after block has this share of low ridges, and of troughs.
FURROW_BLOCK_FT, MIN_FURROWED_BLOCKS, MIN_FURROW_SHARE = 20, 4, 0.1
MAX_FURROW_RELIEF_FT = 0.3
# How well the ridges of a block line up: 1 if they are parallel, and 0 on hummocks.
MIN_FURROW_ALIGNMENT = 0.7

# The slope at an edge, and the edge's own bearing, are taken over this many cells around.
FIT_CELLS = 8
# Runoff that meets an edge at a smaller angle than these runs along it. Cells give the bearing
# of an edge that slants across them no better.
ALONG_SHARE, ALONG_SLANTING_SHARE = 0.02, 0.1
LEVEL_FT = 1e-4
CUT_POND_FT = 1.0


def condition_ground(
    elevations_ft: Floats, design_fill_ft: Floats | None, cell_ft: float
) -> tuple[Floats, Floats | None]:
    """Returns the ground without its voids, seams and noise, and what any seams took off it.

    `design_fill_ft` is the design less the existing ground, and NaN where either is missing.
    """
    missing = np.isnan(elevations_ft)
    voids, gaps = _voids(missing, cell_ft), _narrow_gaps(missing, cell_ft)
    elevations_ft = _bridged(elevations_ft, voids | gaps)
    long_gaps = _long_patches(gaps, cell_ft)
    seams = _unmarked_seams(elevations_ft, cell_ft)
    if design_fill_ft is not None and seams.any():
        seams = _not_designed(seams, design_fill_ft)
    seams |= long_gaps
    steps_ft = _steps_ft(elevations_ft, seams) if seams.any() else None
    if steps_ft is not None and long_gaps.any():
        across = 2 * _half_gap_cells(cell_ft) + 3
        is_bank = np.hypot(*ndimage.uniform_filter(steps_ft, (1, across, across))) * across
        is_bank = grown(is_bank > MAX_SEAM_FT, across)
        steps_ft[:, is_bank] = 0
        elevations_ft = np.where(is_bank & gaps & ~voids, np.nan, elevations_ft)
    if design_fill_ft is not None and (edge_ft := _design_steps_ft(design_fill_ft)).any():
        is_new = ~grown(seams)
        steps_ft = edge_ft if steps_ft is None else steps_ft + edge_ft * is_new
    shift_ft = None if steps_ft is None else _shift_ft(elevations_ft, steps_ft, cell_ft)
    if shift_ft is not None:
        elevations_ft = elevations_ft - shift_ft
    return _smoothed(elevations_ft, cell_ft), shift_ft


def _smoothed(elevations_ft: Floats, cell_ft: float) -> Floats:
    """Even elevations rounded to 0.01 ft would steer the flow on a 1 % plane."""
    known = ~np.isnan(elevations_ft)
    if not known.any():
        return elevations_ft
    box = window_around(known, 0)
    # Mirroring through the edge carries a plane on, so that smoothing does not flatten it there.
    sigma_cells = SMOOTHING_FT / cell_ft
    pad = math.ceil(3 * sigma_cells)
    whole_ft = _mirrored_into_gaps(elevations_ft[box], ~known[box])
    mirrored_ft = np.pad(whole_ft, pad, mode="reflect", reflect_type="odd")
    blurred_ft = ndimage.gaussian_filter(mirrored_ft, sigma_cells, truncate=3, output=mirrored_ft)
    # No cell moves by more than the noise, so berms and curbs keep their height.
    max_ft = min(max(3 * roughness_ft(elevations_ft), ROUNDING_FT), LARGEST_SHIFT_FT)
    relief_ft = elevations_ft.copy()
    relief_ft[box] -= blurred_ft[pad:-pad, pad:-pad]
    if (is_furrowed := _furrowed(relief_ft, max_ft, cell_ft)).any():
        relief_ft.clip(-LARGEST_SHIFT_FT, LARGEST_SHIFT_FT, out=relief_ft)
    relief_ft.clip(-max_ft, max_ft, out=relief_ft, where=~is_furrowed)
    # Rounding keeps dead-level ground level through the arithmetic.
    return np.subtract(elevations_ft, relief_ft, out=relief_ft).round(6, out=relief_ft)


def _furrowed(relief_ft: Floats, noise_ft: float, cell_ft: float) -> Mask:
    """Wide ground with low, parallel ridges, as from tillage or a scanner. A storm tops them."""
    size = max(round(FURROW_BLOCK_FT / cell_ft), 3)
    starts = [np.arange(0, each, size) for each in relief_ft.shape]
    field = np.ones((MIN_FURROWED_BLOCKS, MIN_FURROWED_BLOCKS))

    def mean(values: Floats | Mask) -> Floats:
        in_rows = np.add.reduceat(values, starts[1], axis=1, dtype=np.float32)
        return np.add.reduceat(in_rows, starts[0], axis=0) / size**2

    is_high = mean(relief_ft > noise_ft) >= MIN_FURROW_SHARE
    if not ndimage.binary_erosion(is_high, field).any():
        return np.zeros(relief_ft.shape, dtype=bool)
    is_ridged = is_high & (mean(relief_ft < -noise_ft) >= MIN_FURROW_SHARE)
    is_low = mean(np.abs(relief_ft) > MAX_FURROW_RELIEF_FT) == 0
    blocks = ndimage.binary_opening(is_ridged & is_low, field)
    if blocks.any():
        # The coherence of the structure tensor.
        down, across = np.nan_to_num(np.gradient(relief_ft.astype(np.float32)))
        aligned = np.hypot(mean(down**2 - across**2), 2 * mean(down * across))
        blocks &= aligned >= MIN_FURROW_ALIGNMENT * mean(down**2 + across**2)
        # The field takes in its ragged edge, and the furrows along any bank or berm across it.
        blocks = ~grown(~grown(ndimage.binary_opening(blocks, field), 2))
    rows, columns = relief_ft.shape
    return blocks.repeat(size, 0).repeat(size, 1)[:rows, :columns]


def _mirrored_into_gaps(elevations_ft: Floats, missing: Mask) -> Floats:
    """Through the nearest known cell, for an edge that does not run along the grid."""
    if not missing.any():
        return elevations_ft
    whole_ft, (gaps, _) = elevations_ft.copy(), patches(missing)
    for number, box in enumerate(ndimage.find_objects(gaps), start=1):
        around = tuple(slice(max(each.start - 1, 0), each.stop + 1) for each in box)
        is_own, first = gaps[around] == number, [[each.start] for each in around]
        nearest = ndimage.distance_transform_edt(
            is_own, return_distances=False, return_indices=True
        )
        edge, own = nearest[:, is_own] + first, np.argwhere(is_own).T + first
        inner = np.ravel_multi_index(tuple(2 * edge - own), missing.shape, mode="clip")
        edge_ft = elevations_ft[tuple(edge)]
        whole_ft[tuple(own)] = edge_ft + np.nan_to_num(edge_ft - elevations_ft.take(inner))
    return whole_ft


def _voids(missing: Mask, cell_ft: float) -> Mask:
    """Lidar has holes under buildings and water, and runoff must not vanish into them."""
    if not missing.any():
        return missing
    voids, _ = patches(np.pad(missing, 1, constant_values=True))
    is_small = np.bincount(voids.ravel()) * cell_ft**2 <= LARGEST_VOID_SQFT
    is_small[[0, voids[0, 0]]] = False
    return is_small[voids[1:-1, 1:-1]]


def _narrow_gaps(missing: Mask, cell_ft: float) -> Mask:
    """Strips with ground on both sides, however long, as between two tiles."""
    if not missing.any():
        return missing
    half = _half_gap_cells(cell_ft)
    gaps = missing & shrunk(grown(np.pad(~missing, half), half), half)[half:-half, half:-half]
    return large_patches(gaps, MIN_GAP_CELLS)


def _half_gap_cells(cell_ft: float) -> int:
    return math.ceil(MAX_GAP_FT / cell_ft / 2)


def _bridged(elevations_ft: Floats, gaps: Mask) -> Floats:
    if not gaps.any():
        return elevations_ft
    from scipy.interpolate import griddata  # Slow to import, and seldom needed.

    shore = grown(gaps) & ~np.isnan(elevations_ft)
    closed_ft = elevations_ft.copy()
    closed_ft[gaps] = griddata(np.argwhere(shore), elevations_ft[shore], np.argwhere(gaps))
    return closed_ft


def _long_patches(mask: Mask, cell_ft: float) -> Mask:
    if not mask.any():
        return mask
    labels, _ = patches(mask)
    min_cells, found = max(MIN_SEAM_LENGTH_FT / cell_ft, 10), np.zeros_like(mask)
    rows, columns = np.nonzero(mask)
    own = labels[rows, columns]
    for label in np.flatnonzero(np.bincount(own) >= min_cells / 2):
        cells = rows[own == label], columns[own == label]
        found[cells] = math.hypot(*np.ptp(cells, axis=1) + 1) >= min_cells
    return found


def _unmarked_seams(elevations_ft: Floats, cell_ft: float) -> Mask:
    """Where noise hides a seam among the cells, it still shows among the means of their blocks."""
    seams = _long_steps(elevations_ft, cell_ft)
    rows, columns = (size // BLOCK_CELLS for size in elevations_ft.shape)
    if min(rows, columns) > 8 and roughness_ft(elevations_ft) > ROUNDING_FT / 2:
        whole = np.s_[: rows * BLOCK_CELLS, : columns * BLOCK_CELLS]
        means_ft = elevations_ft[whole].reshape(rows, BLOCK_CELLS, columns, -1).mean(axis=(1, 3))
        blocks = _long_steps(means_ft, BLOCK_CELLS * cell_ft)
        blocks = blocks.repeat(BLOCK_CELLS, 0).repeat(BLOCK_CELLS, 1)
        seams |= np.pad(blocks, [(0, size % BLOCK_CELLS) for size in seams.shape], mode="edge")
    return seams & (seams.mean() <= MAX_SEAM_SHARE)


def _long_steps(elevations_ft: Floats, cell_ft: float) -> Mask:
    """Low ones, with the same slope on both sides. Sampling spreads a step over three cells."""
    is_step = np.zeros(elevations_ft.shape, dtype=bool)
    size_ft = np.zeros(elevations_ft.shape, np.float32)
    min_ft = 3 * ROUNDING_FT + 8 * roughness_ft(elevations_ft)
    for turn in (np.asarray, np.transpose):
        rise = np.diff(turn(elevations_ft), axis=0).astype(np.float32)
        before, after, own = rise[:-4], rise[4:], turn(size_ft)[2:-3]
        step = np.abs(rise[1:-3] + rise[2:-2] + rise[3:-1] - 1.5 * (before + after))
        bend = np.abs(before - after)
        is_even = step > 4 * bend
        spike = np.minimum(np.abs(rise[2:-2] - before), np.abs(rise[2:-2] - after))
        np.fmax(own, np.maximum(step * is_even, spike), out=own)
        # A step as high as a channel's bank must be the more surely a seam.
        is_even &= (step <= MAX_UNMARKED_SEAM_FT + ROUNDING_FT) | (step > 10 * bend)
        turn(is_step)[2:-3] |= is_even & (step > min_ft)
    if not is_step.any():
        return is_step
    low, high = (
        _long_patches(is_step & ~grown(size_ft > max_ft + ROUNDING_FT, 3), cell_ft)
        for max_ft in (MAX_UNMARKED_SEAM_FT, MAX_SEAM_FT)
    )
    return grown(low | _tile_edges(high, elevations_ft, cell_ft))


def _tile_edges(steps: Mask, elevations_ft: Floats, cell_ft: float) -> Mask:
    """The steps that run from edge to edge, but for those that pair off as a road's sides do."""
    if not steps.any():
        return steps
    labels, _ = patches(steps)
    beyond = np.pad(np.isnan(elevations_ft), 1, constant_values=True)
    at_edge = steps & grown(beyond, 4)[1:-1, 1:-1]
    crossing = [
        label
        for label in np.unique(labels[at_edge])
        if patches(at_edge & (labels == label))[1] > 1
        and np.ptp(np.argwhere(labels == label), axis=0).max() * cell_ft >= MIN_TILE_FT
    ]
    if crossing[1:]:
        steps_ft = _steps_ft(elevations_ft, grown(steps))
        ups = {label: steps_ft[:, labels == label].sum(axis=1) for label in crossing}
        places = {label: np.argwhere(labels == label) for label in crossing}

        def is_pair(one: int, other: int) -> bool:
            if ups[one] @ ups[other] >= -0.5 * np.hypot(*ups[one]) * np.hypot(*ups[other]):
                return False
            some = places[one][:: max(len(places[one]) // 20, 1)]
            apart = np.linalg.norm(some[:, None] - places[other], axis=-1).min(axis=1)
            return bool(np.median(apart) * cell_ft <= MAX_ROAD_WIDTH_FT)

        crossing = [one for one in crossing if not any(is_pair(one, other) for other in crossing)]
    return np.isin(labels, crossing)


def _not_designed(seams: Mask, fill_ft: Floats) -> Mask:
    """A step beside ground that the design reshapes is meant, as at the edge of a drive."""
    labels, count = patches(grown(seams, 2))
    beside_ft = np.where(seams, np.nan, fill_ft)
    is_reshaped = (np.abs(_rises_ft(beside_ft)) > 1.5 * ROUNDING_FT).any(axis=0)
    reshaped = np.bincount(labels[is_reshaped], minlength=count + 1)
    beside = np.bincount(labels[~seams], minlength=count + 1)
    return seams & (reshaped <= 0.1 * beside)[labels]


def _rises_ft(elevations_ft: Floats) -> Floats:
    """From each cell to the next row, and to the next column; NaN past the last."""
    return np.array([np.diff(elevations_ft, axis=axis, append=np.nan) for axis in (0, 1)])


def _steps_ft(elevations_ft: Floats, seams: Mask) -> Floats:
    """How far each of the rises in a seam exceeds that of the ground beside the seam."""
    beside_ft = _rises_ft(np.where(seams, np.nan, elevations_ft))
    is_beside, around = ~np.isnan(beside_ft), (1, 5, 5)
    share = np.maximum(ndimage.uniform_filter(is_beside * 1.0, around), 1e-6)
    evened_ft = ndimage.uniform_filter(np.nan_to_num(beside_ft), around) / share
    usual_ft = np.array([nearest_fill(*each) for each in zip(evened_ft, ~is_beside, strict=True)])
    return np.nan_to_num(_rises_ft(elevations_ft) - usual_ft) * ~is_beside


def _design_steps_ft(fill_ft: Floats) -> Floats:
    """The part of each rise, onto the design or off it, that is there for want of a tie-in."""
    steps_ft, padded_ft = np.zeros((2, *fill_ft.shape)), np.pad(fill_ft, 2, constant_values=np.nan)
    is_design = ~np.isnan(fill_ft)
    for axis, ahead in enumerate((padded_ft.shape[1], 1)):
        rows, columns = np.nonzero(np.diff(is_design, axis=axis))
        is_onto = ~is_design[rows, columns]
        inward = np.where(is_onto, 1, -1)
        edge = (rows + 2) * padded_ft.shape[1] + columns + 2 + is_onto * ahead
        edge_ft, inner_ft = padded_ft.take(edge), padded_ft.take(edge + inward * ahead)
        # A bank that starts at the design's edge has risen by the first cell, and is no step.
        ends_ft = np.array([edge_ft, 2 * edge_ft - inner_ft])
        step_ft = np.clip(0, ends_ft.min(axis=0), ends_ft.max(axis=0))
        is_seam = (np.abs(step_ft) > ROUNDING_FT) & (np.abs(step_ft) <= MAX_SEAM_FT + ROUNDING_FT)
        steps_ft[axis, rows, columns] = np.where(is_seam, step_ft * inward, 0)
    return steps_ft


def _shift_ft(elevations_ft: Floats, steps_ft: Floats, cell_ft: float) -> Floats | None:
    """The field with the steps of those seams that dam runoff, and the least slope elsewhere."""
    labels, count = patches(grown(np.abs(steps_ft).max(axis=0) > 1e-4))
    own_ft = np.nan_to_num(_rises_ft(elevations_ft)) - steps_ft
    dams = (own_ft * steps_ft < 0) & (np.abs(own_ft) >= MIN_DAMMED_GRADE * cell_ft)
    dam_sqft = np.bincount(labels.ravel(), (np.abs(steps_ft) * dams).sum(axis=0).ravel(), count + 1)
    is_kept = dam_sqft * cell_ft >= ROUNDING_FT * MIN_SEAM_LENGTH_FT
    if not is_kept[1:].any():
        return None
    from scipy import fft  # Seldom needed.

    steps_ft = steps_ft * is_kept[labels]
    sources = sum(np.diff(each, axis=axis, prepend=0) for axis, each in enumerate(steps_ft))
    down, across = (2 * np.cos(np.pi * np.arange(size) / size) - 2 for size in elevations_ft.shape)
    eigenvalues = down[:, None] + across
    eigenvalues[0, 0] = np.inf
    return fft.idctn(fft.dctn(sources) / eigenvalues)


def rising_edges(known_ft: Floats, noise_ft: float) -> Mask:
    """Returns the last known cells, wherever the ground is still rising across the edge.

    `known_ft` has a border of NaN.
    """
    is_known, columns = ~np.isnan(known_ft), known_ft.shape[1]
    cells = np.flatnonzero(is_known & grown(~is_known))
    steps = np.array([[1], [-1], [columns], [-columns]])
    # A crest just inside the edge is the divide, whatever the slope below the crest.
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
    ground_ft, cells = extended_one_cell(known_ft[1:-1, 1:-1]), np.flatnonzero(is_rising)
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
    basin = edges.ravel()[path_ends(receiver)]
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
