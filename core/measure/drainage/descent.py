"""Each cell's way downhill, without D8's bias on graded planes."""

import numpy as np

from ...model.grid import Floats, Ints, Mask
from ..strips import in_strips, moved

GOLDEN_FRACTION = 0.6180339887498949


def descend(ground_ft: Floats, ends: Mask, middle: tuple[float, float]) -> Ints:
    """The flat index of a lower neighbour; a cell's own in a pit, and at `ends` (all the border).

    The true direction comes from the steepest triangular facet (Tarboton 1997). It lies between a
    straight and a diagonal neighbour. Taking the diagonal in the right share of rows, spread by
    the golden ratio, follows it to within a cell, and parallel paths never merge. Rows and
    columns are counted downhill from `middle`, so no path depends on where the grid begins.
    """
    (rows, columns), heights_ft, is_end = ground_ft.shape, ground_ft.ravel(), ends.ravel()
    receiver = np.arange(heights_ft.size)
    # To the north, east, south and west, and from each of those to its right.
    aheads, rights = np.array([-columns, 1, columns, -1]), np.array([1, columns, -1, -columns])
    longest = max(rows, columns)
    down, across = (np.arange(longest) - place for place in middle)
    shares = np.concatenate([-down, across, down, -across]) * GOLDEN_FRACTION % 1

    def descend_strip(strip: slice) -> None:
        here_ft, cells = heights_ft[strip], receiver[strip]
        steepest, facet = np.zeros(cells.size, np.float32), np.zeros(cells.size, np.int8)
        for number, (ahead, right) in enumerate(zip(aheads, rights, strict=True)):
            three = (heights_ft[moved(strip, ahead + side)] for side in (0, -right, right))
            slope = _facet_slope(here_ft, *three)
            np.maximum(facet, (slope > steepest) * np.int8(number), out=facet)
            np.maximum(steepest, slope, out=steepest)
        chosen = facet.astype(np.intp)
        ahead, right = cells + aheads.take(chosen), rights.take(chosen)
        ahead_ft, left_ft, right_ft = (
            heights_ft.take(e) for e in (ahead, ahead - right, ahead + right)
        )
        side_fall = ahead_ft - np.minimum(left_ft, right_ft)
        row = cells // columns
        along = row + (chosen & 1) * (cells - row * (columns + 1)) + chosen * longest
        turns = (side_fall > 0) & (side_fall > (here_ft - ahead_ft) * shares.take(along))
        ahead += right * (turns * (1 - 2 * (left_ft < right_ft).view(np.int8)))
        cells += (ahead - cells) * ((steepest > 0) & ~is_end[strip])

    in_strips(descend_strip, columns + 1, heights_ft.size - columns - 1)
    return receiver


def _facet_slope(here_ft: Floats, ahead_ft: Floats, left_ft: Floats, right_ft: Floats) -> Floats:
    """Twice the square of the steepest slope between a straight neighbour and its diagonals."""
    lowest_ft = np.minimum(left_ft, right_ft)
    np.minimum(lowest_ft, ahead_ft, out=lowest_ft)
    # Single precision is ample for a difference, though not for the heights themselves.
    drop, excess = np.empty((2, here_ft.size), dtype=np.float32)
    np.subtract(here_ft, lowest_ft, out=drop, casting="same_kind")
    np.subtract(here_ft, ahead_ft, out=excess, casting="same_kind")
    # The fall ahead less the fall to the side. Their sum is the drop.
    excess += excess
    excess -= drop
    for part in (drop, excess):
        part *= part * (part > 0)
    drop += excess
    return drop
