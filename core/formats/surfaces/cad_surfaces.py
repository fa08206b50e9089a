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
from ...model.grid import Floats
from ...model.tin import MadeFrom
from ...progress import Progress
from ..cad.entities import Drawing, EntityKind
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
    for entity in drawing.entities:
        if entity.kind in KINDS:
            by_layer[entity.layer.casefold()][entity.kind].append(entity.geometry)

    groups: dict[tuple[bool, str], list[FoundSurface]] = defaultdict(list)
    for number, key in enumerate(sorted(by_layer)):
        progress.reach(number / len(by_layer))
        layer = _surface(spellings[key], by_layer[key], label, progress.silent())
        is_level_lines = bool(layer.lines) and all(map(is_level, layer.lines))
        is_contours = is_level_lines or layer.made_from is MadeFrom.CONTOURS
        family = re.sub(r"[\W_]", "", CONTOUR_RANK.sub("", key)) if is_contours else key
        groups[is_contours, family].append(replace(layer, metres_per_unit=drawing.metres_per_unit))
    surfaces = [combined(layers) for layers in groups.values()]
    return [surface for surface in surfaces if _has_heights(surface.vertices)]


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
