"""Lays sheets over the ground, with match lines where it takes more than one."""

import itertools
import math
from dataclasses import dataclass

import shapely
from shapely import Geometry

from ...model.grid import Bounds
from .paper import Rect

# Each sheet shows this much beyond its match lines.
OVERLAP_IN = 0.55


@dataclass(frozen=True)
class Tile:
    on_sheet: Rect
    bounds: Bounds
    own: Geometry
    """The part inside its match lines."""
    place: tuple[int, int] = (0, 0)
    """Row and column."""


def fits(ground: Bounds, frame: Rect, feet_per_inch: float) -> bool:
    return (
        ground.width_ft <= frame.width * feet_per_inch
        and ground.height_ft <= frame.height * feet_per_inch
    )


def centred(ground: Bounds, frame: Rect, feet_per_inch: float) -> Tile:
    x, y = (ground.west + ground.east) / 2, (ground.south + ground.north) / 2
    half_width_ft, half_height_ft = (
        side * feet_per_inch / 2 for side in (frame.width, frame.height)
    )
    bounds = Bounds(x - half_width_ft, y - half_height_ft, x + half_width_ft, y + half_height_ft)
    return Tile(frame, bounds, bounds.box())


def tiles_over(ground: Geometry, frame: Rect, feet_per_inch: float) -> list[Tile]:
    """In reading order, leaving out any that would show none of `ground`."""
    whole = Bounds.of(ground)
    if fits(whole, frame, feet_per_inch):
        return [centred(whole, frame, feet_per_inch)]
    overlap_ft = OVERLAP_IN * feet_per_inch
    xs = _cuts(whole.west, whole.east, frame.width * feet_per_inch, overlap_ft)
    ys = _cuts(whole.south, whole.north, frame.height * feet_per_inch, overlap_ft)[::-1]
    tiles = []
    shapely.prepare(ground)
    for row, column in itertools.product(range(len(ys) - 1), range(len(xs) - 1)):
        share = Bounds(xs[column], ys[row + 1], xs[column + 1], ys[row])
        if ground.intersects(share.box()):
            seen = centred(share, frame, feet_per_inch).bounds
            # Where there is no neighbour, the sheet runs on to its frame.
            own = Bounds(
                *(
                    far if edge == end else edge
                    for edge, end, far in zip(share, whole, seen, strict=True)
                )
            )
            shown = own.grown(overlap_ft).within(seen)
            sides_ft = (
                shown.west - seen.west,
                seen.north - shown.north,
                shown.width_ft,
                shown.height_ft,
            )
            x, y, width, height = (side_ft / feet_per_inch for side_ft in sides_ft)
            on_sheet = Rect(frame.x + x, frame.y + y, width, height)
            tiles.append(Tile(on_sheet, shown, own.box(), (row, column)))
    return tiles


def match_line(tile: Tile, other: Tile) -> Geometry | None:
    """None unless the two are side by side."""
    (row, column), (other_row, other_column) = tile.place, other.place
    west, south, east, north = tile.own.bounds
    edges = {
        (0, 1): [(east, south), (east, north)],
        (0, -1): [(west, south), (west, north)],
        (1, 0): [(west, south), (east, south)],
        (-1, 0): [(west, north), (east, north)],
    }
    edge = edges.get((other_row - row, other_column - column))
    return shapely.LineString(edge) if edge else None


def _cuts(start_ft: float, end_ft: float, frame_ft: float, overlap_ft: float) -> list[float]:
    """Along one axis, into equal parts that each fit a sheet with its overlaps."""
    length_ft = end_ft - start_ft
    count = 1 if length_ft <= frame_ft else math.ceil(length_ft / (frame_ft - 2 * overlap_ft))
    return [*(start_ft + length_ft * part / count for part in range(count)), end_ft]
