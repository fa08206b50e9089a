"""The first step of an import: which surfaces a file holds. Call it on a Python thread."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path

from ... import wording
from ...errors import InputError
from ...model.notes import Notes
from ...model.tin import MadeFrom
from ...progress import Progress
from ...text import say
from ..cad.drawing import Drawing, EntityKind, read_drawing
from ..text_file import encoding_of
from ..unread_kinds import FROM_CAD, refuse_unread_kind, unread_kind
from . import las
from .cad_surfaces import surfaces_of
from .contour_levels import interval_of_faces
from .found import FoundSurface
from .landxml import LandXml, LandXmlSurface, read_landxml
from .points import PointOrder, read_points

START_BYTES = 4096
DXF_START = re.compile(r"AC[12][.\d]\d|AutoCAD Binary DXF|\s*(999[ \t]*\r?\n.*\n\s*)*0\s+SECTION")
LAYER_STARTS = (b"SQLite format 3", b"\0\0\x27\x0a", b"fgb\x03")
TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")


class FileKind(Enum):
    LANDXML = auto()
    DRAWING = auto()
    POINTS = auto()
    LAYER = auto()
    """For `gis.read_contours`."""
    RASTER = auto()
    POINT_CLOUD = auto()
    """For `gis.read_point_cloud`."""


BY_ENDING = {
    **dict.fromkeys(las.ENDINGS, FileKind.POINT_CLOUD),
    **dict.fromkeys((".xml", ".landxml"), FileKind.LANDXML),
    **dict.fromkeys((".dxf", ".dwg"), FileKind.DRAWING),
    **dict.fromkeys(
        (".shp", ".dbf", ".gpkg", ".gdb", ".geojson", ".json", ".gml", ".kml", ".kmz", ".zip"),
        FileKind.LAYER,
    ),
}


def kind_of(path: Path) -> FileKind:
    """By how it starts, or else by its ending. Its reader will say if it cannot be opened."""
    start = b""
    with suppress(OSError), path.open("rb") as file:
        start = file.read(START_BYTES)
    if start.startswith(las.SIGNATURE):
        return FileKind.POINT_CLOUD
    text = start.decode(encoding_of(start), "replace")
    by_ending = BY_ENDING.get(path.suffix.lower())
    if start.startswith(LAYER_STARTS) or re.match(r'\s*\{\s*"', text):
        return FileKind.LAYER
    if start.startswith(TIFF_STARTS):
        return FileKind.RASTER
    if DXF_START.match(text):
        return FileKind.DRAWING
    if re.match(r"\s*<[?!A-Za-z]", text) and ("LandXML" in text or by_ending is not FileKind.LAYER):
        return FileKind.LANDXML
    return by_ending or FileKind.POINTS


def surfaces_in(
    path: Path,
    label: str,
    notes: Notes,
    progress: Progress,
    order: PointOrder = PointOrder.DETECT,
) -> list[FoundSurface]:
    """At least one. `label` begins each message: "The file 'x.xml' (INPUT)"."""
    refuse_unread_kind(path, label)
    if path.suffix.lower() == ".dgn":
        raise unread_kind(label, say("a MicroStation drawing (DGN)"), FROM_CAD)
    kind = kind_of(path)
    if kind is FileKind.LANDXML:
        return surfaces_of_landxml(read_landxml(path, label, progress), label)
    if kind is FileKind.DRAWING:
        drawing = read_drawing(path, label, notes, progress.part(0, 0.8))
        if surfaces := surfaces_of(drawing, label, progress.part(0.8, 1)):
            return surfaces
        raise _flat_drawing(drawing, label)
    if kind is FileKind.POINTS:
        read = read_points(path, label, order, notes, progress)
        found = FoundSurface(
            path.stem,
            label,
            MadeFrom.POINTS,
            points=read.xyz,
            point_names=read.names,
            metres_per_height_unit=read.metres_per_height_unit,
            is_order_assumed=not read.is_order_stated,
        )
        return [found]
    raise InputError(
        say(
            "{file} is a GIS layer already, not LandXML, DXF or points: "
            "add it to the project, and give it as a DEM or as contours.",
            file=label,
        )
    )


def surfaces_of_landxml(file: LandXml, label: str) -> list[FoundSurface]:
    """Returns at least one, or else refuses the file by what it does hold."""
    surfaces: list[FoundSurface] = []
    uses = Counter[str]()
    for surface in file.surfaces:
        found = _found(surface, file, label)
        if len(found.vertices):
            # So that each can be asked for.
            uses[key := found.name.casefold()] += 1
            name = found.name if uses[key] == 1 else f"{found.name} {uses[key]}"
            surfaces.append(replace(found, name=name))
    if surfaces:
        return surfaces
    empty = [say("the empty surface '{name}'", name=each.name) for each in file.surfaces[:3]]
    if not (contents := [*empty, *file.other_contents]):
        raise InputError(
            say("{file} holds no surface: export it again with the surface ticked.", file=label)
        )
    raise InputError(
        say(
            "{file} holds no surface, only {contents}: export it again with the surface ticked, "
            "as points and faces.",
            file=label,
            contents=wording.listed(contents),
        )
    )


def _found(surface: LandXmlSurface, file: LandXml, label: str) -> FoundSurface:
    name, doubts = surface.name or "Surface", []
    if len(surface.corners):
        is_contours = surface.is_from_contours or interval_of_faces(surface.corners)
        made_from = MadeFrom.CONTOURS if is_contours else MadeFrom.FACES
    else:
        made_from = MadeFrom.BREAKLINES if surface.breaklines else MadeFrom.POINTS
        made_from = MadeFrom.CONTOURS if surface.contours else made_from
        doubts.append(
            say(
                "{file} has no faces for '{name}', so it was triangulated here, and may differ "
                "from the design: export it with its points and faces.",
                file=label,
                name=name,
            )
        )
    if surface.unused_sources:
        doubts.append(
            say(
                "{file} builds '{name}' from {sources} too, which were not used: "
                "export it with its points and faces.",
                file=label,
                name=name,
                sources=wording.listed(surface.unused_sources),
            )
        )
    return FoundSurface(
        name,
        label,
        made_from,
        surface.corners,
        [*surface.breaklines, *surface.contours],
        surface.points,
        crs=file.crs,
        metres_per_unit=file.metres_per_unit,
        is_unit_reliable=True,
        metres_per_height_unit=file.metres_per_height_unit,
        doubts=doubts,
    )


def _flat_drawing(drawing: Drawing, label: str) -> InputError:
    kinds = Counter(entity.kind for entity in drawing.entities)
    lines = kinds[EntityKind.LINE]
    return InputError(
        say(
            "{file} holds no surface, only {lines} at height 0 and {others}: export 3D faces, "
            "3D polylines or contours with their heights, or the surface as LandXML.",
            file=label,
            lines=wording.counted(lines, say("line"), say("lines")),
            others=wording.counted(
                kinds.total() - lines, say("other object"), say("other objects")
            ),
        )
    )
