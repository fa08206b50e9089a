"""Finds the surfaces in a drawing: one for each CAD layer that has elevations."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
import shapely
from shapely import Geometry

from ...model.grid import Floats
from ...progress import Progress
from ...terrain.contours import SAME_ELEVATION, is_level, lines_made_from
from ...terrain.tin import TinSource, split_faces
from ...terrain.triangulation import NoAreaError, TooManyCrossingsError, triangulate
from ...units import feet_per_unit
from ..cad.drawing import (
    CadDrawing,
    CadEntity,
    EntityKind,
    SkipReason,
    count_entities,
    legend_warning,
)
from ..cad.layer_roles import suggest_cad_role
from ..cad.legends import ModelSpace
from ..coordinate_systems import is_template_unit
from .source_surface import SourceSurface, combine_layers

KINDS = (EntityKind.FACE, EntityKind.LINE, EntityKind.POINT)
# What tells the contour layers of one surface apart. Existing and proposed differ by more.
CONTOUR_RANK = re.compile(
    r"majo?r|mino?r|inde?x|intermediate"
    r"|(?<![a-z])(maj|min|mjr|mnr|idx|int|inter|hgh|nml|depr|user)(?![a-z])"
    r"|\d+[-_ ]?(ft|')(?![a-z])"
)


def surfaces_of_drawing(drawing: CadDrawing, label: str, progress: Progress) -> list[SourceSurface]:
    """Returns a surface for each layer with elevations. Major and minor contours make one."""
    by_layer: dict[str, dict[EntityKind, list[Geometry]]] = defaultdict(lambda: defaultdict(list))
    # CAD takes no notice of the letter case of a layer's name.
    spellings = {name.casefold(): name for name in drawing.layers}
    legend = _legend_entities(drawing)
    gone = set(map(id, legend))
    kept = [entity for entity in drawing.entities if id(entity) not in gone]
    tally = drawing.tally.keeping(count_entities(kept), SkipReason.LEGEND)
    warnings = [legend_warning(legend, label)] if legend else []
    numbers: dict[tuple[str, bool], set[int]] = defaultdict(set)
    for entity in kept:
        if entity.kind in KINDS:
            by_layer[entity.layer.casefold()][entity.kind].append(entity.geometry)
            numbers[entity.layer.casefold(), entity.kind is EntityKind.FACE].add(entity.number)

    groups: dict[tuple[bool, str], list[SourceSurface]] = defaultdict(list)
    for number, key in enumerate(sorted(by_layer)):
        progress.report(number / len(by_layer))
        layer = _surface(spellings[key], by_layer[key], label, progress.silent())
        is_level_lines = bool(layer.lines) and all(map(is_level, layer.lines))
        is_contours = is_level_lines or layer.made_from is TinSource.CONTOURS
        family = re.sub(r"[\W_]", "", CONTOUR_RANK.sub("", key)) if is_contours else key
        layer = replace(
            layer,
            metres_per_unit=drawing.metres_per_unit,
            site_area=drawing.site_area,
            tally=tally,
            entity_numbers=numbers[key, bool(len(layer.corners))],
            warnings=warnings,
        )
        groups[is_contours, family].append(layer)
    surfaces = [combine_layers(layers) for layers in groups.values()]
    return [surface for surface in surfaces if _has_elevations(surface.vertices)]


def _legend_entities(drawing: CadDrawing) -> list[CadEntity]:
    """The unit is not settled until there is a CRS, so one from a template is taken for feet."""
    unit_m = drawing.metres_per_unit
    unit_ft = 1 if unit_m is None or is_template_unit(unit_m) else feet_per_unit(unit_m)
    roles = {layer: suggest_cad_role(layer) for layer in drawing.layers}
    legend = ModelSpace(drawing.entities, roles, unit_ft).legend_entities()
    # What lies at 0 is never taken for ground, and the linework's import reports it.
    shapes = [entity.geometry for entity in legend if entity.kind in KINDS]
    return legend if _has_elevations(shapely.get_coordinates(shapes, include_z=True)) else []


def _coordinates_of_each(shapes: Sequence[Geometry]) -> list[Floats]:
    """Returns the x, y and z of each shape's vertices."""
    if not len(shapes):
        return []
    ends = np.cumsum(shapely.get_num_coordinates(shapes))
    return np.split(shapely.get_coordinates(shapes, include_z=True), ends[:-1])


def _has_elevations(vertices: Floats) -> bool:
    return bool((np.abs(vertices[..., 2]) > SAME_ELEVATION).any())


def _surface(
    name: str, shapes: dict[EntityKind, list[Geometry]], label: str, progress: Progress
) -> SourceSurface:
    """Beside faces, lines are only a picture of the same surface."""
    corners = _triangles(shapes[EntityKind.FACE], progress)
    if _has_elevations(corners):
        return SourceSurface(name, label, TinSource.FACES, corners)
    lines = _coordinates_of_each(shapes[EntityKind.LINE])
    points = shapely.get_coordinates(shapes[EntityKind.POINT], include_z=True)
    return SourceSurface(name, label, lines_made_from(lines, name), lines=lines, points=points)


def _triangles(polygons: Sequence[Geometry], progress: Progress) -> Floats:
    faces = np.array(polygons, dtype=object)
    parts = [split_faces(faces)]
    for ring in _coordinates_of_each(list(faces[shapely.get_num_coordinates(faces) > 5])):
        with suppress(NoAreaError, TooManyCrossingsError):
            parts.append(triangulate(ring[:0], [ring], progress).corners)
    return np.concatenate(parts)
