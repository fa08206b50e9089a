"""The surfaces in a drawing: one for each CAD layer that has heights."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
import shapely
from shapely import Geometry

from ...measure.noding import TangleError, cross
from ...measure.triangulation import NoAreaError, triangulate
from ...model import wisconsin
from ...model.answers import HeightUnit
from ...model.grid import Floats
from ...model.notes import Notes
from ...model.tin import MadeFrom
from ...progress import Progress
from ...text import say
from ...units import feet_per_unit
from ..cad.drawing import count_of, told_of_sheet_matter
from ..cad.entities import Drawing, Entity, EntityKind, LeftOut
from ..cad.layer_names import suggest
from ..cad.legends import ModelSpace
from ..height_unit import FEET_PER
from ..placing import are_alike, is_template_unit, usual_unit_m
from .contour_levels import SAME_HEIGHT, is_level, lines_made_from
from .found import FoundSurface, combined

KINDS = (EntityKind.FACE, EntityKind.LINE, EntityKind.POINT)
# What tells the contour layers of one surface apart. Existing and proposed differ by more.
CONTOUR_RANK = re.compile(
    r"majo?r|mino?r|inde?x|intermediate"
    r"|(?<![a-z])(maj|min|mjr|mnr|idx|int|inter|hgh|nml|depr|user)(?![a-z])"
    r"|\d+[-_ ]?(ft|')(?![a-z])"
)


def surfaces_of(drawing: Drawing, label: str, progress: Progress) -> list[FoundSurface]:
    """Empty if the drawing is flat. Major and minor contours come as one surface."""
    by_layer: dict[str, dict[EntityKind, list[Geometry]]] = defaultdict(lambda: defaultdict(list))
    # CAD takes no notice of the letter case of a layer's name.
    spellings = {name.casefold(): name for name in drawing.layers}
    matter = _sheet_matter(drawing)
    gone = set(map(id, matter))
    kept = [entity for entity in drawing.entities if id(entity) not in gone]
    tally = drawing.tally.keeping(count_of(kept), LeftOut.SHEET_MATTER)
    doubts = [told_of_sheet_matter(matter, label)] if matter else []
    numbers: dict[tuple[str, bool], set[int]] = defaultdict(set)
    for entity in kept:
        if entity.kind in KINDS:
            by_layer[entity.layer.casefold()][entity.kind].append(entity.geometry)
            numbers[entity.layer.casefold(), entity.kind is EntityKind.FACE].add(entity.number)

    groups: dict[tuple[bool, str], list[FoundSurface]] = defaultdict(list)
    for number, key in enumerate(sorted(by_layer)):
        progress.reach(number / len(by_layer))
        layer = _surface(spellings[key], by_layer[key], label, progress.silent())
        is_level_lines = bool(layer.lines) and all(map(is_level, layer.lines))
        is_contours = is_level_lines or layer.made_from is MadeFrom.CONTOURS
        family = re.sub(r"[\W_]", "", CONTOUR_RANK.sub("", key)) if is_contours else key
        layer = replace(
            layer,
            metres_per_unit=drawing.metres_per_unit,
            site_area=drawing.site_area,
            tally=tally,
            entity_numbers=numbers[key, bool(len(layer.corners))],
            doubts=doubts,
        )
        groups[is_contours, family].append(layer)
    surfaces = [combined(layers) for layers in groups.values()]
    return [surface for surface in surfaces if _has_heights(surface.vertices)]


def with_usual_height_unit(found: FoundSurface, chosen: HeightUnit, notes: Notes) -> FoundSurface:
    """Converts the heights of a drawing in inches or the like to feet, or else to metres.

    They stay as they are if the user chose a unit in which they already fit the state's ground.
    """
    drawn_m = found.metres_per_unit
    if not (found.tally and drawn_m) or are_alike(drawn_m, usual_m := usual_unit_m(drawn_m)):
        return found
    if chosen is not HeightUnit.DETECT:
        low_ft, high_ft = wisconsin.ground_range_ft()
        if low_ft <= np.median(found.vertices[:, 2]) * FEET_PER[chosen] <= high_ft:
            return found
    notes.assume(
        say("{file} has its heights in the same unit as its coordinates.", file=found.label)
    )
    return replace(found.scaled(1, 1, drawn_m / usual_m), metres_per_height_unit=usual_m)


def _sheet_matter(drawing: Drawing) -> list[Entity]:
    """The unit is not settled until there is a CRS, so one from a template is taken for feet."""
    unit_m = drawing.metres_per_unit
    unit_ft = 1 if unit_m is None or is_template_unit(unit_m) else feet_per_unit(unit_m)
    meanings = {layer: suggest(layer) for layer in drawing.layers}
    matter = ModelSpace(drawing.entities, meanings, unit_ft).sheet_matter()
    # What lies at 0 is never taken for ground, and the linework's import reports it.
    shapes = [entity.geometry for entity in matter if entity.kind in KINDS]
    return matter if _has_heights(shapely.get_coordinates(shapes, include_z=True)) else []


def coordinates_of_each(shapes: Sequence[Geometry]) -> list[Floats]:
    """With Z."""
    if not len(shapes):
        return []
    ends = np.cumsum(shapely.get_num_coordinates(shapes))
    return np.split(shapely.get_coordinates(shapes, include_z=True), ends[:-1])


def _has_heights(vertices: Floats) -> bool:
    return bool((np.abs(vertices[..., 2]) > SAME_HEIGHT).any())


def _surface(
    name: str, shapes: dict[EntityKind, list[Geometry]], label: str, progress: Progress
) -> FoundSurface:
    """Beside faces, lines are only a picture of the same surface."""
    corners = _triangles(shapes[EntityKind.FACE], progress)
    if _has_heights(corners):
        return FoundSurface(name, label, MadeFrom.FACES, corners)
    lines = coordinates_of_each(shapes[EntityKind.LINE])
    points = shapely.get_coordinates(shapes[EntityKind.POINT], include_z=True)
    return FoundSurface(name, label, lines_made_from(lines, name), lines=lines, points=points)


def _triangles(polygons: Sequence[Geometry], progress: Progress) -> Floats:
    faces = np.array(polygons, dtype=object)
    counts = shapely.get_num_coordinates(faces)
    triangles, quads = (
        shapely.get_coordinates(faces[counts == count], include_z=True).reshape(-1, count, 3)
        for count in (4, 5)
    )
    first, diagonal, last = (quads[:, corner] - quads[:, 0] for corner in (1, 2, 3))
    is_outside = cross(first, diagonal) * cross(diagonal, last) < 0
    quads = np.where(is_outside[:, None, None], quads[:, 1:], quads[:, :4])
    parts = [triangles[:, :3], quads[:, [0, 1, 2]], quads[:, [0, 2, 3]]]
    for ring in coordinates_of_each(list(faces[counts > 5])):
        with suppress(NoAreaError, TangleError):
            parts.append(triangulate(ring[:0], [ring], progress).corners)
    return np.concatenate(parts)
