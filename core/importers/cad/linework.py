"""Turns a drawing's linework into the polygons, lines and points that it stands for."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree
from shapely import Geometry

from ...model.geometry import EMPTY, parts, polygons_of
from ...model.roles import AREA, LINE, POINT
from ...progress import Progress
from ..feature_rows import CLOSING_GAP_FT, inside_of
from .drawing import CadDrawing, CadEntity, EntityKind
from .layer_roles import CadRole, RoleByLayer, is_centreline, labelled_layer

# Two outlines of one area differ by less than this share of it.
SAME_AREA_SHARE = 0.01
MAX_COMPARED = 8

# A block smaller than this is a mark, such as an iron pin, whatever its layer stands for.
LARGEST_MARK_FT = 10
LONGEST_NAME = 60
# Where only an area will do, an outline that is open by this much was meant to close.
WIDEST_GAP_FT = 2
# The bulb of a cul-de-sac is narrower. A wider ring on a layer of roads runs around a block.
WIDEST_PAVEMENT_FT = 130


@dataclass(frozen=True)
class CadShape:
    """An area, a line or a point that a drawing's entities make together."""

    cad_layer: str
    geometry: Geometry
    """Flat and valid, in drawing coordinates: a multipolygon, a line string or a point."""
    name: str = ""
    was_open: bool = False
    """Whether its outline was closed across a gap that shows."""


def shapes_of(
    drawing: CadDrawing, roles: RoleByLayer, feet_per_unit: float, progress: Progress
) -> list[CadShape]:
    """Returns the areas, lines and points in a drawing, with loose linework joined up.

    A layer's role settles what a ring or a block on it is. 3D faces give no shapes.
    """
    by_layer: dict[str, list[CadEntity]] = defaultdict(list)
    labels: dict[str, list[CadEntity]] = defaultdict(list)
    for entity in _with_linework(drawing.entities, roles, feet_per_unit):
        by_layer[entity.layer].append(entity)
    for layer, entities in by_layer.items():
        labels[labelled_layer(layer)] += [
            entity for entity in entities if entity.kind is EntityKind.TEXT and entity.text
        ]
    # A hair more, so that a gap of just the limit closes in spite of rounding.
    gap, wide_gap = (1.0001 * feet / feet_per_unit for feet in (CLOSING_GAP_FT, WIDEST_GAP_FT))
    shapes = []
    for count, (layer, entities) in enumerate(by_layer.items()):
        progress.report(count / len(by_layer))
        role = roles.get(layer)
        areas, lines = _areas_and_lines(entities, role, gap, feet_per_unit)
        whole = len(areas)
        if role and role.dimensions == (AREA,):
            rings, lines = _rings(lines, wide_gap)
            faces, lines = _polygonize(lines, wide_gap, may_cross=False)
            areas += rings + faces
        names = _names(areas, labels[labelled_layer(layer)])
        points = [
            CadShape(layer, shapely.force_2d(entity.geometry), entity.text)
            for entity in entities
            if entity.kind in (EntityKind.POINT, EntityKind.BLOCK)
        ]
        if role and role.dimensions == (POINT,):
            # An inlet drawn as a square, or a tree as a circle.
            points += [CadShape(layer, area.centroid, names[n]) for n, area in enumerate(areas)]
        else:
            shapes += [CadShape(layer, a, names[n], n >= whole) for n, a in enumerate(areas)]
        shapes += [CadShape(layer, line) for line in lines]
        shapes += _apart(points, gap) if role else points
    return shapes


def _rings(
    lines: list[Geometry], gap: float, widest: float = 0
) -> tuple[list[Geometry], list[Geometry]]:
    """Returns the insides of the lines that close, up to any `widest`, and the other lines."""
    areas, others = [], []
    for line in lines:
        area = inside_of(line, gap) if line.length >= 4 * gap else EMPTY
        if area and not (widest and area.buffer(-widest / 2)):
            areas.append(area)
        else:
            others.append(line)
    return areas, others


def _hatched_area(boundaries: Geometry, gap: float) -> Geometry:
    """A boundary inside another is a hole, and one inside that is an island."""
    rings, loose = _rings(parts(boundaries, LINE), gap)
    faces, _ = _polygonize(loose, gap, may_cross=False)
    area = EMPTY
    for ring in [*rings, *map(_without_holes, faces)]:
        area = polygons_of(area.symmetric_difference(ring))
    return area


def _polygonize(
    lines: list[Geometry], gap: float, *, may_cross: bool
) -> tuple[list[Geometry], list[Geometry]]:
    """Returns the areas that lines enclose together, and the lines left over."""
    if len(lines) < 2:
        return [], lines
    snapped = _ends_snapped(lines, gap)
    # A line that is drawn twice would spoil its ring.
    edges = _distinct(snapped)
    if may_cross:
        edges = parts(shapely.union_all(_reaching(edges, gap)), LINE)
    faces, *others = shapely.polygonize_full(edges)
    if faces.is_empty:
        return [], lines
    left = [line for other in others for line in parts(other, LINE) if line.length > 3 * gap]
    return [polygons_of(shapely.make_valid(face)) for face in parts(faces, AREA)], left


def _distinct(shapes: list[Geometry]) -> list[Geometry]:
    return list({shapely.normalize(shape).wkb: shape for shape in shapes}.values())


def _without_holes(area: Geometry) -> Geometry:
    return shapely.union_all([shapely.Polygon(part.exterior) for part in parts(area, AREA)])


def _without_repeats(
    hatches: list[Geometry], outlines: list[Geometry], gap: float
) -> list[Geometry]:
    """A hatch stands for the outlines that it was made from, those of its holes among them."""
    hatches, outlines = _distinct(hatches), _distinct(outlines)
    if hatches and outlines:
        rings = shapely.polygons(shapely.get_rings(shapely.get_parts(hatches)))
        traced = _twins(list(map(_without_holes, outlines)), list(shapely.make_valid(rings)), gap)
        repeated = {outline for outline, _ in traced}
        outlines = [each for index, each in enumerate(outlines) if index not in repeated]
    areas = hatches + outlines
    repeated = {later for later, earlier in _twins(areas, areas, gap) if later > earlier}
    return [area for index, area in enumerate(areas) if index not in repeated]


def _twins(ones: list[Geometry], others: list[Geometry], gap: float) -> list[tuple[int, int]]:
    """Returns the pairs that are one area, to within the gap."""
    if not ones:
        return []
    tree = KDTree(shapely.bounds(others))
    near = tree.query_ball_point(shapely.bounds(ones), 2 * gap, p=math.inf)
    return [
        (index, other)
        for index, (one, candidates) in enumerate(zip(ones, near, strict=True))
        for other in sorted(candidates)[:MAX_COMPARED]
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
    """Adds a stub across each gap between a loose end and the side of another line."""
    tree, stubs = shapely.STRtree(lines), []
    for index, line in enumerate(lines):
        for end in shapely.get_point(line, [0, -1]):
            near = [lines[n] for n in tree.query(end, "dwithin", gap) if n != index]
            if near and not shapely.intersects(near, end).any():
                start, foot = shapely.get_coordinates(shapely.shortest_line(end, near[0]))
                if reach := math.dist(start, foot):
                    stubs.append(shapely.LineString([start, foot + (foot - start) / reach * gap]))
    return lines + stubs


def _with_linework(
    entities: Iterable[CadEntity], roles: RoleByLayer, feet_per_unit: float
) -> Iterator[CadEntity]:
    """A tracking pad or a house may be a block too, and is no symbol."""
    for entity in entities:
        if entity.symbol and entity.symbol.size * feet_per_unit >= LARGEST_MARK_FT:
            role = roles.get(entity.layer)
            if not role or role.dimensions[0] != POINT:
                yield from _with_linework(entity.symbol.exploded(), roles, feet_per_unit)
                continue
        yield entity


def _areas_and_lines(
    entities: list[CadEntity], role: CadRole | None, gap: float, feet_per_unit: float
) -> tuple[list[Geometry], list[Geometry]]:
    def flat(kind: EntityKind) -> list[Geometry]:
        shapes = [shapely.force_2d(entity.geometry) for entity in entities if entity.kind is kind]
        return [shape for shape in shapes if shape.length]

    lines, hatches, areas = flat(EntityKind.LINE), [], list[Geometry]()
    for boundaries in flat(EntityKind.HATCH):
        if hatch := _hatched_area(boundaries, gap):
            hatches.append(hatch)
        else:
            lines += parts(boundaries, LINE)
    is_road = role is not None and role.key == "roads"
    if not (_keeps_rings(role) or (is_road and is_centreline(entities[0].layer))):
        areas, lines = _rings(lines, gap, WIDEST_PAVEMENT_FT / feet_per_unit if is_road else 0)
        # Streets' centrelines enclose blocks, which are no pavement.
        if role and not is_road:
            may_cross = role.dimensions in ((AREA,), (AREA, LINE), (POINT,))
            faces, lines = _polygonize(lines, gap, may_cross=may_cross)
            # The bars of an inlet's grate do not make several inlets.
            is_symbol = role.dimensions == (POINT,)
            areas += parts(shapely.union_all(faces), AREA) if is_symbol else faces
    elif role and role.dimensions[0] == LINE:
        # Each would otherwise add its length twice.
        lines = _distinct(lines)
    return _without_repeats(hatches, areas, gap), lines


def _keeps_rings(role: CadRole | None) -> bool:
    """A silt fence or a wall around the site is still a line."""
    if role is None or LINE not in role.dimensions:
        return False
    is_area = AREA in role.dimensions and role.dimensions[0] != LINE
    return role.key == "armored" or not is_area


def _names(areas: list[Geometry], labels: list[CadEntity]) -> list[str]:
    """A label belongs to the smallest area around it. Several different ones name nothing."""
    found: list[set[str]] = [set() for _ in areas]
    tree = shapely.STRtree(areas)
    for label in labels if areas else ():
        around = tree.query(label.geometry, "within")
        if len(around) and len(label.text) <= LONGEST_NAME:
            found[min(around, key=lambda index: areas[index].area)].add(label.text)
    return [texts.pop() if len(texts) == 1 else "" for texts in found]


def _apart(points: list[CadShape], gap: float) -> list[CadShape]:
    """A survey point and its symbol, or the rings of one tree, are one thing."""
    if not points:
        return []
    points = sorted(points, key=lambda point: not point.name)
    xy = shapely.get_coordinates([point.geometry for point in points])
    points = [points[index] for index in sorted(np.unique(xy, axis=0, return_index=True)[1])]
    places = [point.geometry for point in points]
    later, earlier = shapely.STRtree(places).query(places, "dwithin", gap)
    repeated = set(later[later > earlier])
    return [point for index, point in enumerate(points) if index not in repeated]
