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
    return Tile(bounds, bounds.box())


def tiles_over(ground: Geometry, frame: Rect, feet_per_inch: float) -> list[Tile]:
    """In reading order, leaving out any that would show none of `ground`."""
    whole = Bounds.of(ground)
    if fits(whole, frame, feet_per_inch):
        return [centred(whole, frame, feet_per_inch)]
    rows, north, height_ft, over_y = _spans(
        whole.north, -whole.height_ft, frame.height, feet_per_inch
    )
    columns, west, width_ft, over_x = _spans(whole.west, whole.width_ft, frame.width, feet_per_inch)
    tiles = []
    shapely.prepare(ground)
    for row, column in itertools.product(range(rows), range(columns)):
        x, y = west + column * width_ft, north + row * height_ft
        own = shapely.box(x, y + height_ft, x + width_ft, y)
        if ground.intersects(own):
            bounds = Bounds(x - over_x, y + height_ft - over_y, x + width_ft + over_x, y + over_y)
            tiles.append(Tile(bounds, own, (row, column)))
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


def _spans(
    start_ft: float, length_ft: float, frame_in: float, feet_per_inch: float
) -> tuple[int, float, float, float]:
    """Along one axis: the count, the first match line, the signed step, and the overlap."""
    if abs(length_ft) <= frame_in * feet_per_inch:
        count, overlap_ft = 1, 0.0
    else:
        overlap_ft = OVERLAP_IN * feet_per_inch
        count = math.ceil(abs(length_ft) / (frame_in * feet_per_inch - 2 * overlap_ft))
    step_ft = math.copysign(frame_in * feet_per_inch - 2 * overlap_ft, length_ft)
    return count, start_ft + (length_ft - count * step_ft) / 2, step_ft, overlap_ft
