"""The first step of importing a surface: lists those in a file or in a layer of lines.

A drawing has one for each CAD layer with elevations. A layer's lines take their elevations from a
field, or from their Z values.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...errors import InputError
from ...model.grid import Floats
from ...model.notes import Notes
from ...model.roles import LINE
from ...progress import Progress
from ...terrain.contours import SAME_ELEVATION, interval_of_faces, is_level, lines_made_from
from ...terrain.tin import TinSource, split_faces
from ...terrain.triangulation import NoAreaError, TooManyCrossingsError, triangulate
from ...text import message
from ...units import FEET_PER_METRE, feet_per_unit
from ..cad.drawing import CadDrawing, CadEntity, EntityKind, legend_warning
from ..cad.dxf import read_dxf
from ..cad.layer_roles import suggest_cad_role
from ..cad.legends import ModelSpace
from ..coordinate_systems import is_template_unit
from ..feature_rows import counted_shapes
from ..files import FROM_CAD, FileKind, file_kind, refuse_unread_kind, unread_kind
from ..landxml.surfaces import LandXml, LandXmlSurface, read_landxml
from .source_surface import SourceSurface, combine_layers
from .survey_points import PointOrder, may_be_ground, read_survey_points

GROUND_KINDS = (EntityKind.FACE, EntityKind.LINE, EntityKind.POINT)
# What tells the contour layers of one surface apart. Existing and proposed differ by more.
CONTOUR_RANK = re.compile(
    r"majo?r|mino?r|inde?x|intermediate"
    r"|(?<![a-z])(maj|min|mjr|mnr|idx|int|inter|hgh|nml|depr|user)(?![a-z])"
    r"|\d+[-_ ]?(ft|')(?![a-z])"
)

Z_VALUES = "$z"
# Without separators. A shapefile cuts ContourElevation down to ContourEle.
ELEVATION_NAME = re.compile(
    r"(?:(?:contour|cont|cntr)?(?:el|ele|elev|elevation|height|z)|contour|altitude)"
    r"(?:val|value)?(?:(?P<feet>ft|feet)|(?P<metres>m|meters?|metres?))?"
)
AGREEING = 0.01


@dataclass(frozen=True)
class ContourLines:
    """The lines of a GIS layer, with the fields that may hold their elevations."""

    name: str
    label: str
    lines: Sequence[Floats]
    """Z is NaN where there is none."""
    values: Mapping[str, Floats]
    """Each field that may hold the elevations, with a value for each line."""
    all_fields: Sequence[str]


def read_surfaces(
    path: Path,
    label: str,
    notes: Notes,
    progress: Progress,
    order: PointOrder = PointOrder.DETECT,
) -> list[SourceSurface]:
    """Returns the surfaces in LandXML, a DXF or a file of points, or refuses one that has none.

    `label` begins each message, as in "The file 'x.xml' (INPUT)". Call it on a Python thread.
    """
    refuse_unread_kind(path, label)
    if path.suffix.lower() == ".dgn":
        raise unread_kind(label, message("a MicroStation drawing (DGN)"), FROM_CAD)
    kind = file_kind(path)
    if kind is FileKind.LANDXML:
        return surfaces_of_landxml(read_landxml(path, label, progress), label)
    if kind is FileKind.DRAWING:
        drawing = read_dxf(path, label, notes, progress.part(0, 0.8))
        if surfaces := surfaces_of_drawing(drawing, label, progress.part(0.8, 1)):
            return surfaces
        raise _flat_drawing(drawing, label)
    if kind is FileKind.POINTS:
        return [read_survey_points(path, label, order, notes, progress)]
    raise InputError(
        "{file} is a GIS layer already, not LandXML, DXF or points: "
        "add it to the project, and give it as a DEM or as contours.",
        file=label,
    )


def surfaces_of_landxml(file: LandXml, label: str) -> list[SourceSurface]:
    """Returns at least one, or else refuses the file by what it does hold."""
    surfaces: list[SourceSurface] = []
    uses = Counter[str]()
    for surface in file.surfaces:
        found = _landxml_surface(surface, file, label)
        if len(found.vertices):
            # So that each can be asked for.
            uses[key := found.name.casefold()] += 1
            name = found.name if uses[key] == 1 else f"{found.name} {uses[key]}"
            surfaces.append(replace(found, name=name))
    if surfaces:
        return surfaces
    empty = [message("the empty surface '{name}'", name=each.name) for each in file.surfaces[:3]]
    if not (contents := [*empty, *file.other_contents]):
        raise InputError(
            "{file} holds no surface: export it again with the surface ticked.", file=label
        )
    raise InputError(
        "{file} holds no surface, only {contents}: export it again with the surface ticked, "
        "as points and faces.",
        file=label,
        contents=wording.listed(contents),
    )


def surfaces_of_drawing(drawing: CadDrawing, label: str, progress: Progress) -> list[SourceSurface]:
    """Returns a surface for each layer with elevations. Major and minor contours make one."""
    by_layer: dict[str, dict[EntityKind, list[Geometry]]] = defaultdict(lambda: defaultdict(list))
    # CAD takes no notice of the letter case of a layer's name.
    spellings = {name.casefold(): name for name in drawing.layers}
    legend = _legend_entities(drawing)
    kept = drawing.without_legend(legend)
    warnings = [legend_warning(legend, label)] if legend else []
    numbers: dict[tuple[str, bool], set[int]] = defaultdict(set)
    for entity in kept.entities:
        if entity.kind in GROUND_KINDS:
            by_layer[entity.layer.casefold()][entity.kind].append(entity.geometry)
            numbers[entity.layer.casefold(), entity.kind is EntityKind.FACE].add(entity.number)

    groups: dict[tuple[bool, str], list[SourceSurface]] = defaultdict(list)
    for number, key in enumerate(sorted(by_layer)):
        progress.report(number / len(by_layer))
        layer = _cad_layer_surface(spellings[key], by_layer[key], label, progress.silent())
        is_level_lines = bool(layer.lines) and all(map(is_level, layer.lines))
        is_contours = is_level_lines or layer.made_from is TinSource.CONTOURS
        family = re.sub(r"[\W_]", "", CONTOUR_RANK.sub("", key)) if is_contours else key
        layer = replace(
            layer,
            metres_per_unit=drawing.metres_per_unit,
            site_area=drawing.site_area,
            tally=kept.tally,
            entity_numbers=numbers[key, bool(len(layer.corners))],
            warnings=warnings,
        )
        groups[is_contours, family].append(layer)
    surfaces = [combine_layers(layers) for layers in groups.values()]
    return [surface for surface in surfaces if _has_elevations(surface.vertices)]


def elevation_fields(names: Sequence[str], wanted: str, label: str) -> list[str]:
    """Returns the field that is asked for, or else those that are named like elevations."""
    if not (key := wanted.strip().casefold()):
        return [name for name in names if _match_elevation_name(name)]
    named = [name for name in names if name.casefold() == key]
    if not named and key != Z_VALUES:
        raise InputError(
            "{file} has no field '{name}': give {HEIGHT_FIELD} as {fields}.",
            file=label,
            name=wanted,
            fields=_choices([*names, Z_VALUES]),
        )
    return named[:1]


def surface_of_lines(layer: ContourLines, wanted: str, crs_wkt: str) -> SourceSurface:
    """Returns the lines as a surface, and refuses a layer whose sources of elevation differ."""
    counts = [len(line) for line in layer.lines]
    vertices = np.concatenate(layer.lines)
    offered = {name: np.repeat(values, counts) for name, values in layer.values.items()}
    if not (wanted.strip() and offered):
        offered[Z_VALUES] = vertices[:, 2]
    source, elevations = _agreed_elevations(layer, offered)
    all_lines = np.split(np.column_stack([vertices[:, :2], elevations]), np.cumsum(counts)[:-1])
    lines = [line for line in all_lines if np.isfinite(line).all()]
    if not lines:
        raise _no_elevations(layer)
    doubts = Notes()
    if missing := len(all_lines) - len(lines):
        doubts.warn(
            "{file} has {lines} with no elevation in '{field}', left out here: "
            "fill in any that belong to the surface.",
            file=layer.label,
            lines=counted_shapes(missing, LINE),
            field=source,
        )
    named = _match_elevation_name(source)
    unit_m = {"feet": 1 / FEET_PER_METRE, "metres": 1.0}.get((named and named.lastgroup) or "")
    is_contours = all(map(is_level, lines))
    return SourceSurface(
        layer.name,
        layer.label,
        TinSource.CONTOURS if is_contours else lines_made_from(lines, layer.name),
        lines=lines,
        crs=crs_wkt,
        metres_per_z_unit=unit_m,
        warnings=doubts.warnings,
    )


def _landxml_surface(surface: LandXmlSurface, file: LandXml, label: str) -> SourceSurface:
    name, doubts = surface.name or "Surface", Notes()
    if len(surface.corners):
        is_contours = surface.is_from_contours or interval_of_faces(surface.corners)
        made_from = TinSource.CONTOURS if is_contours else TinSource.FACES
    else:
        made_from = TinSource.BREAKLINES if surface.breaklines else TinSource.POINTS
        made_from = TinSource.CONTOURS if surface.contours else made_from
        doubts.warn(
            "{file} has no faces for '{name}', so it was triangulated here, and may differ "
            "from the design: export it with its points and faces.",
            file=label,
            name=name,
        )
    if surface.unused_sources:
        doubts.warn(
            "{file} builds '{name}' from {sources} too, which were not used: "
            "export it with its points and faces.",
            file=label,
            name=name,
            sources=wording.listed(surface.unused_sources),
        )
    return SourceSurface(
        name,
        label,
        made_from,
        surface.corners,
        [*surface.breaklines, *surface.contours],
        surface.points,
        crs=file.crs,
        metres_per_unit=file.metres_per_unit,
        is_unit_reliable=True,
        metres_per_z_unit=file.metres_per_z_unit,
        warnings=doubts.warnings,
    )


def _flat_drawing(drawing: CadDrawing, label: str) -> InputError:
    kinds = Counter(entity.kind for entity in drawing.entities)
    lines = kinds.pop(EntityKind.LINE, 0)
    return InputError(
        "{file} holds no surface, only {lines} at elevation 0 and {others}: export 3D faces, "
        "3D polylines or contours with their elevations, or the surface as LandXML.",
        file=label,
        lines=counted_shapes(lines, LINE),
        others=wording.counted(kinds.total(), message("other object"), message("other objects")),
    )


def _legend_entities(drawing: CadDrawing) -> list[CadEntity]:
    """The unit is not settled until there is a CRS, so one from a template is taken for feet."""
    unit_m = drawing.metres_per_unit
    unit_ft = 1 if unit_m is None or is_template_unit(unit_m) else feet_per_unit(unit_m)
    roles = {layer: suggest_cad_role(layer) for layer in drawing.layers}
    legend = ModelSpace(drawing.entities, roles, unit_ft).legend_entities()
    # What lies at 0 is never taken for ground, and the linework's import reports it.
    shapes = [entity.geometry for entity in legend if entity.kind in GROUND_KINDS]
    return legend if _has_elevations(shapely.get_coordinates(shapes, include_z=True)) else []


def _coordinates_of_each(shapes: Sequence[Geometry]) -> list[Floats]:
    """Returns the x, y and z of each shape's vertices."""
    ends = np.cumsum(shapely.get_num_coordinates(shapes))
    return np.split(shapely.get_coordinates(shapes, include_z=True), ends)[:-1]


def _has_elevations(vertices: Floats) -> bool:
    return bool((np.abs(vertices[..., 2]) > SAME_ELEVATION).any())


def _cad_layer_surface(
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


def _agreed_elevations(layer: ContourLines, offered: Mapping[str, Floats]) -> tuple[str, Floats]:
    """One that is empty, or all 0, is no rival to another. Nor is one that agrees with it."""
    known = {name: np.where(may_be_ground(each), each, np.nan) for name, each in offered.items()}
    usable = {name: values for name, values in known.items() if np.nan_to_num(values).any()}
    if not usable:
        raise _no_elevations(layer)
    source, elevations = max(usable.items(), key=lambda each: np.isfinite(each[1]).sum())
    if any((np.abs(values - elevations) > AGREEING).any() for values in usable.values()):
        raise InputError(
            "{file} has more than one set of elevations, and they differ: "
            "give {HEIGHT_FIELD} as {fields}.",
            file=layer.label,
            fields=_choices(list(usable)),
        )
    return source, elevations


def _match_elevation_name(name: str) -> re.Match[str] | None:
    return ELEVATION_NAME.fullmatch(re.sub(r"[\W_]", "", name.lower()))


def _choices(names: Sequence[str]) -> str:
    z_values = message("'$z' for the Z values")
    return wording.listed((z_values if name == Z_VALUES else f"'{name}'" for name in names), "or")


def _no_elevations(layer: ContourLines) -> InputError:
    return InputError(
        "{file} has no elevations in its Z values or in a field named for them: "
        "give {HEIGHT_FIELD} as the one that holds them, out of {fields}.",
        file=layer.label,
        fields=_choices([*layer.all_fields, Z_VALUES]),
    )
