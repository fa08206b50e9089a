"""Makes areas of outlines, loose lines and hatch boundaries."""

import math

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree
from shapely import Geometry

from ...model.shapes import AREA, EMPTY, LINE, areal, parts

# Two outlines of one area differ by less than this share of it.
SAME_AREA_SHARE = 0.01
MOST_COMPARED = 8


def inside(line: Geometry, gap: float) -> Geometry | None:
    """None unless the line closes, to within `gap`, around some area."""
    xy = shapely.get_coordinates(line)
    if len(xy) < 4 or math.dist(xy[0], xy[-1]) > gap or line.length < 4 * gap:
        return None
    area = areal(shapely.make_valid(shapely.polygons(xy)))
    return None if area.is_empty else area


def hatched(boundaries: Geometry, gap: float) -> Geometry:
    """A boundary inside another is a hole, and one inside that is an island."""
    lines = parts(boundaries, LINE)
    rings = [inside(line, gap) for line in lines]
    loose = [line for line, ring in zip(lines, rings, strict=True) if ring is None]
    faces, _ = joined_up(loose, gap, may_cross=False)
    area = EMPTY
    for ring in [*filter(None, rings), *map(filled, faces)]:
        area = areal(area.symmetric_difference(ring))
    return area


def joined_up(
    lines: list[Geometry], gap: float, *, may_cross: bool
) -> tuple[list[Geometry], list[Geometry]]:
    """The areas that lines enclose together, and the lines left over."""
    if len(lines) < 2:
        return [], lines
    snapped = _ends_snapped(lines, gap)
    # A line that is drawn twice would spoil its ring.
    edges = distinct(snapped)
    if may_cross:
        edges = parts(shapely.union_all(_reaching(edges, gap)), LINE)
    faces, *others = shapely.polygonize_full(edges)
    if faces.is_empty:
        return [], lines
    left = [line for other in others for line in parts(other, LINE) if line.length > 3 * gap]
    return [areal(shapely.make_valid(face)) for face in parts(faces, AREA)], left


def distinct(shapes: list[Geometry]) -> list[Geometry]:
    return list({shapely.normalize(shape).wkb: shape for shape in shapes}.values())


def filled(area: Geometry) -> Geometry:
    return shapely.union_all([shapely.Polygon(part.exterior) for part in parts(area, AREA)])


def without_repeats(
    hatches: list[Geometry], outlines: list[Geometry], gap: float
) -> list[Geometry]:
    """A hatch stands for the outlines that it was made from, those of its holes among them."""
    hatches, outlines = distinct(hatches), distinct(outlines)
    if hatches and outlines:
        rings = shapely.polygons(shapely.get_rings(shapely.get_parts(hatches)))
        traced = _twins([filled(each) for each in outlines], list(shapely.make_valid(rings)), gap)
        repeated = {outline for outline, _ in traced}
        outlines = [each for index, each in enumerate(outlines) if index not in repeated]
    areas = hatches + outlines
    repeated = {later for later, earlier in _twins(areas, areas, gap) if later > earlier}
    return [area for index, area in enumerate(areas) if index not in repeated]


def _twins(ones: list[Geometry], others: list[Geometry], gap: float) -> list[tuple[int, int]]:
    """The pairs that are one area, to within the gap."""
    if not ones:
        return []
    tree = KDTree(shapely.bounds(others))
    near = tree.query_ball_point(shapely.bounds(ones), 2 * gap, p=math.inf)
    return [
        (index, other)
        for index, (one, candidates) in enumerate(zip(ones, near, strict=True))
        for other in sorted(candidates)[:MOST_COMPARED]
        if one is not others[other]
        and one.symmetric_difference(others[other]).area
        <= min(gap * one.length, SAME_AREA_SHARE * one.area)
    ]


def _ends_snapped(lines: list[Geometry], gap: float) -> list[Geometry]:
    xy, owners = shapely.get_coordinates(lines, return_index=True)
    firsts = np.flatnonzero(np.diff(owners, prepend=-1))
    ends = np.concatenate([firsts, firsts[1:] - 1, [len(xy) - 1]])
    places, place_of_end = np.unique(xy[ends], axis=0, return_inverse=True)
    one, other = KDTree(places).query_pairs(gap, output_type="ndarray").T
    links = coo_array((np.ones(len(one)), (one, other)), shape=(len(places),) * 2)
    _, cluster = connected_components(links, directed=False)
    _, leader = np.unique(cluster, return_index=True)
    moved = places[leader[cluster[place_of_end.ravel()]]]
    # A run of tiny lines would otherwise be drawn together into one point.
    is_near = np.linalg.norm(moved - xy[ends], axis=1) <= 2 * gap
    xy[ends[is_near]] = moved[is_near]
    return [line for line in shapely.linestrings(xy, indices=owners) if line.length]


def _reaching(lines: list[Geometry], gap: float) -> list[Geometry]:
    """With a stub across each gap between a loose end and the side of another line."""
    tree, stubs = shapely.STRtree(lines), []
    for index, line in enumerate(lines):
        for end in shapely.get_point(line, [0, -1]):
            near = [lines[n] for n in tree.query(end, "dwithin", gap) if n != index]
            if near and not shapely.intersects(near, end).any():
                start, foot = shapely.get_coordinates(shapely.shortest_line(end, near[0]))
                if reach := math.dist(start, foot):
                    stubs.append(shapely.LineString([start, foot + (foot - start) / reach * gap]))
    return lines + stubs
