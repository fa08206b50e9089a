"""The first step of importing a surface: lists those that a file holds."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from ... import wording
from ...errors import InputError
from ...model.notes import Notes
from ...progress import Progress
from ...terrain.contours import interval_of_faces
from ...terrain.tin import TinSource
from ...text import message
from ..cad.drawing import CadDrawing, EntityKind
from ..cad.dxf import read_dxf
from ..files import FROM_CAD, FileKind, file_kind, refuse_unread_kind, unread_kind
from ..landxml.surfaces import LandXml, LandXmlSurface, read_landxml
from .cad_surfaces import surfaces_of_drawing
from .source_surface import SourceSurface
from .survey_points import PointOrder, read_survey_points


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
        found = _source_surface(surface, file, label)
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


def _source_surface(surface: LandXmlSurface, file: LandXml, label: str) -> SourceSurface:
    name, warnings = surface.name or "Surface", []
    if len(surface.corners):
        is_contours = surface.is_from_contours or interval_of_faces(surface.corners)
        made_from = TinSource.CONTOURS if is_contours else TinSource.FACES
    else:
        made_from = TinSource.BREAKLINES if surface.breaklines else TinSource.POINTS
        made_from = TinSource.CONTOURS if surface.contours else made_from
        warnings.append(
            message(
                "{file} has no faces for '{name}', so it was triangulated here, and may differ "
                "from the design: export it with its points and faces.",
                file=label,
                name=name,
            )
        )
    if surface.unused_sources:
        warnings.append(
            message(
                "{file} builds '{name}' from {sources} too, which were not used: "
                "export it with its points and faces.",
                file=label,
                name=name,
                sources=wording.listed(surface.unused_sources),
            )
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
        warnings=warnings,
    )


def _flat_drawing(drawing: CadDrawing, label: str) -> InputError:
    kinds = Counter(entity.kind for entity in drawing.entities)
    lines = kinds[EntityKind.LINE]
    return InputError(
        "{file} holds no surface, only {lines} at elevation 0 and {others}: export 3D faces, "
        "3D polylines or contours with their elevations, or the surface as LandXML.",
        file=label,
        lines=wording.counted(lines, message("line"), message("lines")),
        others=wording.counted(
            kinds.total() - lines, message("other object"), message("other objects")
        ),
    )
