"""The plane faces of a graded surface, and the side slopes that run out from an edge.

A fill slope is the highest of the cones that hang from all the points of an edge. That is a plane
along each straight side, and a cone around each corner, which is cut into tangent planes. Every
face therefore has exactly the slope that was asked for. A cut slope is the same, upside down.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from ..model.grid import Floats, Ints, Mask
from ..model.roles import AREA
from .tin import gradients
from .triangulation import cross

Shapes: TypeAlias = NDArray[np.object_]

# Tangent planes this far apart hold 0.14 % more than their cone.
CONE_STEP_RAD = np.radians(7.5)
# Outlines are joined on a grid this fine, and so may miss a point of theirs by a hairline.
SNAP_FT, HAIRLINE_FT = 1e-5, 1e-4
PARALLEL = 1e-6
# A line is drawn this far past the edge that it must cross. Any further, and those that meet at
# the tip of a cone would cut each other into thousands of pieces.
OVERRUN_FT = HAIRLINE_FT


@dataclass(frozen=True)
class Facets:
    """Polygons in plan coordinates, each on a plane of its own."""

    shapes: Shapes
    planes: Floats
    """Each one's rise per foot east and north, and its elevation in feet at the origin."""

    @classmethod
    def none(cls) -> "Facets":
        """Returns a surface that covers no ground."""
        return cls(np.empty(0, dtype=object), np.empty((0, 3)))

    @classmethod
    def through(cls, shapes: Shapes, slopes: Floats, xyz: Floats) -> "Facets":
        """Returns the planes that have these gradients, each through its own point."""
        at_origin = xyz[:, 2] - (slopes * xyz[:, :2]).sum(axis=1)
        return cls(shapes, np.column_stack([slopes, at_origin]))

    @classmethod
    def of_triangles(cls, corners: Floats) -> "Facets":
        """Returns a facet for each triangle."""
        return cls.through(shapely.polygons(corners[..., :2]), gradients(corners), corners[:, 0])

    @classmethod
    def joined(cls, groups: Sequence["Facets"]) -> "Facets":
        """Returns the facets of all the groups, in their order."""
        shapes = np.concatenate([each.shapes for each in groups])
        return cls(shapes, np.concatenate([each.planes for each in groups]))

    def __len__(self) -> int:
        return len(self.shapes)

    def __getitem__(self, chosen: Ints | Mask) -> "Facets":
        return Facets(self.shapes[chosen], self.planes[chosen])

    @cached_property
    def tree(self) -> shapely.STRtree:
        """An index of the shapes."""
        return shapely.STRtree(self.shapes)

    def index_at(self, xy: Floats, within_ft: float | None = HAIRLINE_FT) -> Ints:
        """Returns the facet at each point, or -1 where there is none."""
        found, places = np.full(len(xy), -1), shapely.points(xy)
        points, facets = self.tree.query(places, "intersects")
        found[points] = facets
        if len(self) and (missed := np.flatnonzero(found < 0)).size:
            points, facets = self.tree.query_nearest(places[missed], within_ft, all_matches=False)
            found[missed[points]] = facets
        return found

    def elevations_ft(self, xy: Floats, index: Ints) -> Floats:
        """Returns each point's elevation on the facet of its `index`, or NaN for an index of -1."""
        return _on(np.vstack([self.planes, np.full(3, np.nan)])[index], xy)

    def reshaped(self, shapes: Iterable[Geometry]) -> "Facets":
        """Returns each plane under a new shape, with a facet for each polygon of that."""
        pieces, index = shapely.get_parts(np.array(list(shapes), dtype=object), return_index=True)
        is_area = (shapely.get_dimensions(pieces) == AREA) & ~shapely.is_empty(pieces)
        return Facets(pieces[is_area], self.planes[index[is_area]])

    def without_hairlines(self, width_ft: float) -> "Facets":
        """Returns those that are wider than this, on average."""
        return self[2 * shapely.area(self.shapes) > width_ft * shapely.length(self.shapes)]

    def creases_with(self, others: "Facets") -> Shapes:
        """Returns the lines along which these facets pass through the others."""
        own, other = others.tree.query(self.shapes, "intersects")
        shared = shapely.intersection(self.shapes[own], others.shapes[other])
        above = self.planes[own] - others.planes[other]
        xy, pair = shapely.get_coordinates(shared, return_index=True)
        above_ft = _on(above[pair], xy)
        # Most pairs only touch, as at the tip of a cone.
        crossing = np.intersect1d(pair[above_ft > SNAP_FT], pair[above_ft < -SNAP_FT])
        around = shapely.buffer(shapely.convex_hull(shared[crossing]), OVERRUN_FT, quad_segs=1)
        halves = _where_positive(above[crossing], around)
        return np.asarray(shapely.intersection(shapely.linestrings(halves[:, :2]), around))


def side_slopes(
    rings: Sequence[Floats], side_slope: float, reach_ft: float, sign: int
) -> tuple[Facets, Geometry]:
    """Returns the slopes that run out to the right of closed 3D lines, and their far edges.

    `sign` is 1 for fill, which falls away, and -1 for cut, which rises. No two facets overlap.
    """
    fans = [_fan(ring * (1, 1, sign), 1 / side_slope, reach_ft) for ring in rings]
    highest = _highest(Facets.joined([facets for facets, _ in fans]))
    far_edges = shapely.multilinestrings(np.concatenate([ends for _, ends in fans]))
    return Facets(highest.shapes, sign * highest.planes), far_edges


def _fan(ring: Floats, fall: float, reach_ft: float) -> tuple[Facets, Floats]:
    """The planes that fall from each side and around each corner, with their far edges."""
    starts, ends = ring[:-1], ring[1:]
    steps = ends - starts
    # From a side that climbs, the steepest way down leans back along it.
    lean = np.arcsin(steps[:, 2] / np.hypot(*steps[:, :2].T) / fall)
    downhill = np.arctan2(steps[:, 1], steps[:, 0]) - np.pi / 2 - lean
    onward = np.roll(steps, -1, axis=0)
    turn = np.arctan2(cross(steps, onward), (steps * onward)[:, :2].sum(axis=1))
    # At its end, a line of no width turns right back on itself.
    turn[turn < PARALLEL - np.pi] = np.pi
    gap = np.maximum(turn + lean - np.roll(lean, -1), 0)
    counts = np.maximum(np.ceil(gap / CONE_STEP_RAD - PARALLEL), 1).astype(np.intp)
    half = gap / counts / 2

    corner = np.repeat(np.arange(len(ends)), counts - 1)
    place = np.concatenate([np.arange(1, count) for count in counts])
    around = downhill[corner] + 2 * half[corner] * place
    first, second = np.vstack([starts, ends[corner]]), np.vstack([ends, ends[corner]])
    left = np.append(downhill - np.roll(half, 1), around - half[corner])
    right = np.append(downhill + half, around + half[corner])
    far = [first[:, :2] + reach_ft * _unit(left), second[:, :2] + reach_ft * _unit(right)]
    shapes = shapely.polygons(np.stack([second[:, :2], first[:, :2], *far], axis=1))
    slopes = -fall * _unit(np.append(downhill, around))
    return Facets.through(shapes, slopes, first), np.stack(far, axis=1)


def _highest(facets: Facets) -> Facets:
    """Cuts from each convex facet the parts over which another lies."""
    own, other = facets.tree.query(facets.shapes, "intersects")
    above = facets.planes[other] - facets.planes[own]
    corners = shapely.get_coordinates(facets.shapes).reshape(len(facets), -1, 2)
    # Most neighbours lie wholly below, which their corners show at less cost than an overlay.
    may_cover = np.logical_and.reduce(
        [_on(above[:, None], corners[each]).max(axis=1) > HAIRLINE_FT for each in (own, other)]
    )
    own, covers = own[may_cover], facets.shapes[other[may_cover]]
    halves = shapely.polygons(_where_positive(above[may_cover], covers))
    shown = facets.shapes.copy()
    for index, cover in zip(own, shapely.intersection(covers, halves), strict=True):
        if cover.area:
            shown[index] = shown[index].difference(cover)
    return facets.reshaped(shown).without_hairlines(SNAP_FT / 10)


def _where_positive(planes: Floats, shapes: Shapes) -> Floats:
    """Rectangles over all of each shape where its plane is above 0. Side one is the line of 0."""
    low, high = shapely.bounds(shapes).reshape(-1, 2, 2).transpose(1, 0, 2)
    centres, radius = (low + high) / 2, np.hypot(*(high - low).T)[:, None] + 1
    steepness, at_centre = np.hypot(*planes[:, :2].T)[:, None], _on(planes, centres)[:, None]
    is_level, steepness = steepness < PARALLEL, np.maximum(steepness, PARALLEL)
    uphill = np.where(is_level, (1, 0), planes[:, :2] / steepness)
    everywhere = np.where(at_centre > HAIRLINE_FT, np.inf, -np.inf)
    back = np.where(is_level, everywhere, at_centre / steepness).clip(-radius, radius)
    middle, along = centres - back * uphill, radius * uphill[:, ::-1] * (1, -1)
    top = middle + 2 * radius * uphill
    return np.stack([middle - along, middle + along, top + along, top - along], axis=1)


def _on(planes: Floats, xy: Floats) -> Floats:
    return np.asarray((planes[..., :2] * xy).sum(axis=-1) + planes[..., 2])


def _unit(angles: Floats) -> Floats:
    return np.column_stack([np.cos(angles), np.sin(angles)])
