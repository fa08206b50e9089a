"""Turns a drawing's entities into the polygons, lines and points that they stand for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ...model.shapes import AREA, LINE, POINT, parts
from ...progress import Progress
from ..geometry import CLOSING_GAP_FT
from . import outlines
from .entities import Drawing, Entity, EntityKind
from .layer_names import Meaning, is_centreline, labelled_layer

# A block smaller than this is a mark, such as an iron pin, whatever its layer stands for.
LARGEST_MARK_FT = 10
LONGEST_NAME = 60
# Where only an area will do, an outline that is open by this much was meant to close.
WIDEST_GAP_FT = 2
# The bulb of a cul-de-sac is narrower. A wider ring on a layer of roads runs around a block.
WIDEST_PAVEMENT_FT = 130

Meanings = Mapping[str, Meaning | None]


@dataclass(frozen=True)
class CadShape:
    cad_layer: str
    geometry: Geometry
    """Flat and valid, in drawing coordinates: a multipolygon, a line string or a point."""
    name: str = ""
    was_open: bool = False
    """Whether its outline was closed across a gap that shows."""


def shapes_of(
    drawing: Drawing, meanings: Meanings, feet_per_unit: float, progress: Progress
) -> list[CadShape]:
    """A layer's meaning settles what a ring or a block on it is. 3D faces give no shapes."""
    by_layer: dict[str, list[Entity]] = defaultdict(list)
    labels: dict[str, list[Entity]] = defaultdict(list)
    for entity in _with_linework(drawing.entities, meanings, feet_per_unit):
        by_layer[entity.layer].append(entity)
    for layer, entities in by_layer.items():
        labels[labelled_layer(layer)] += [
            entity for entity in entities if entity.kind is EntityKind.TEXT and entity.text
        ]
    # A hair more, so that a gap of just the limit closes in spite of rounding.
    gap = 1.0001 * CLOSING_GAP_FT / feet_per_unit
    shapes = []
    for count, (layer, entities) in enumerate(by_layer.items()):
        progress.reach(count / len(by_layer))
        meaning = meanings.get(layer)
        areas, lines = _areas_and_lines(entities, meaning, gap, feet_per_unit)
        whole = len(areas)
        if meaning and meaning.dimensions == (AREA,):
            closed, lines = _closed(lines, 1.0001 * WIDEST_GAP_FT / feet_per_unit)
            areas += closed
        names = _names(areas, labels[labelled_layer(layer)])
        points = [
            CadShape(layer, shapely.force_2d(entity.geometry), entity.text)
            for entity in entities
            if entity.kind in (EntityKind.POINT, EntityKind.BLOCK)
        ]
        if meaning and meaning.dimensions == (POINT,):
            # An inlet drawn as a square, or a tree as a circle.
            points += [
                CadShape(layer, area.centroid, name)
                for area, name in zip(areas, names, strict=True)
            ]
        else:
            shapes += [CadShape(layer, a, names[n], n >= whole) for n, a in enumerate(areas)]
        shapes += [CadShape(layer, line) for line in lines]
        shapes += _apart(points, gap) if meaning else points
    return shapes


def _with_linework(
    entities: Iterable[Entity], meanings: Meanings, feet_per_unit: float
) -> Iterator[Entity]:
    """A tracking pad or a house may be a block too, and is no symbol."""
    for entity in entities:
        if entity.symbol and entity.symbol.size * feet_per_unit >= LARGEST_MARK_FT:
            meaning = meanings.get(entity.layer)
            if not meaning or meaning.dimensions[0] != POINT:
                yield from _with_linework(entity.symbol.exploded(), meanings, feet_per_unit)
                continue
        yield entity


def _areas_and_lines(
    entities: list[Entity], meaning: Meaning | None, gap: float, feet_per_unit: float
) -> tuple[list[Geometry], list[Geometry]]:
    def flat(kind: EntityKind) -> list[Geometry]:
        shapes = [shapely.force_2d(entity.geometry) for entity in entities if entity.kind is kind]
        return [shape for shape in shapes if shape.length]

    lines, hatches, areas = flat(EntityKind.LINE), [], []
    for boundaries in flat(EntityKind.HATCH):
        if hatch := outlines.hatched(boundaries, gap):
            hatches.append(hatch)
        else:
            lines += parts(boundaries, LINE)
    is_road = meaning is not None and meaning.key == "roads"
    if not (_keeps_rings(meaning) or (is_road and is_centreline(entities[0].layer))):
        insides = [outlines.inside(line, gap) for line in lines]
        if is_road:
            half = WIDEST_PAVEMENT_FT / 2 / feet_per_unit
            insides = [None if area and area.buffer(-half) else area for area in insides]
        lines = [line for line, area in zip(lines, insides, strict=True) if area is None]
        areas = list(filter(None, insides))
        # Streets' centrelines enclose blocks, which are no pavement.
        if meaning and not is_road:
            may_cross = meaning.dimensions in ((AREA,), (AREA, LINE), (POINT,))
            faces, lines = outlines.joined_up(lines, gap, may_cross=may_cross)
            # The bars of an inlet's grate do not make several inlets.
            is_symbol = meaning.dimensions == (POINT,)
            areas += parts(shapely.union_all(faces), AREA) if is_symbol else faces
    elif meaning and meaning.dimensions[0] == LINE:
        # Each would otherwise add its length twice.
        lines = outlines.distinct(lines)
    return outlines.without_repeats(hatches, areas, gap), lines


def _closed(lines: list[Geometry], gap: float) -> tuple[list[Geometry], list[Geometry]]:
    """Returns the areas that lines enclose across gaps, and the lines left over."""
    insides = [outlines.inside(line, gap) for line in lines]
    loose = [line for line, area in zip(lines, insides, strict=True) if area is None]
    faces, loose = outlines.joined_up(loose, gap, may_cross=False)
    return [*filter(None, insides), *faces], loose


def _keeps_rings(meaning: Meaning | None) -> bool:
    """A silt fence or a wall around the site is still a line."""
    if meaning is None or LINE not in meaning.dimensions:
        return False
    is_area = AREA in meaning.dimensions and meaning.dimensions[0] != LINE
    return meaning.key == "armored" or not is_area


def _names(areas: list[Geometry], labels: list[Entity]) -> list[str]:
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
    _, firsts = np.unique(
        shapely.get_coordinates([point.geometry for point in points]), axis=0, return_index=True
    )
    points = [points[index] for index in sorted(firsts)]
    places = [point.geometry for point in points]
    later, earlier = shapely.STRtree(places).query(places, "dwithin", gap)
    repeated = set(later[later > earlier])
    return [point for index, point in enumerate(points) if index not in repeated]
