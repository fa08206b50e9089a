"""Reads the surfaces of a LandXML file, of version 1.0 to 2.0."""

import math
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...model.grid import Floats
from ...model.tin import MOST_FACES
from ...progress import Progress
from ...text import say
from .landxml_crs import stated_crs, stated_units
from .landxml_mesh import LARGEST_COORDINATE, Mesh, numbers_in
from .xml_stream import Element, Event, count_of, local_name, walk

MOST_SURFACES = 1000
OTHER_CONTENTS = {
    "CgPoints": say("survey points"),
    "Survey": say("survey observations"),
    "Alignments": say("alignments"),
    "Parcels": say("parcels"),
    "PlanFeatures": say("plan features"),
    "PipeNetworks": say("pipe networks"),
    "Roadways": say("roadways"),
    "GradeModel": say("a grade model"),
}
SOURCES = ("DataPoints", "Breakline", "Contour")
UNUSED_SOURCES = {
    "Boundary": say("boundaries"),
    "PointFile": say("points in other files"),
    "RetWall": say("retaining walls"),
}
POINT_LISTS = {"PntList2D": 2, "PntList3D": 3}
SURFACE_PARTS = ("Definition", "Pnts", "Faces", *POINT_LISTS, *UNUSED_SOURCES)
UNITS = ("Metric", "Imperial")


@dataclass(frozen=True)
class LandXmlSurface:
    """Every point is east, north and height, in the file's units."""

    name: str
    description: str
    corners: Floats
    """Of the visible faces: by triangle, corner and axis."""
    hidden_faces: int
    stated_area: float | None
    """In plan, as the file gives it."""
    is_from_contours: bool
    points: Floats = field(default_factory=lambda: np.empty((0, 3)))
    """This and the fields below are empty unless the surface has no faces."""
    breaklines: list[Floats] = field(default_factory=list)
    contours: list[Floats] = field(default_factory=list)
    unused_sources: list[str] = field(default_factory=list)
    """What else the surface was built from, in words."""


@dataclass
class LandXml:
    surfaces: list[LandXmlSurface] = field(default_factory=list)
    crs: str = ""
    """As "EPSG:n" or WKT. Empty unless the file states one that is certain."""
    metres_per_unit: float | None = None
    metres_per_height_unit: float | None = None
    other_contents: list[str] = field(default_factory=list)
    """What the file holds besides surfaces, in words."""
    surface_names: list[str] = field(default_factory=list)
    """Of all of its surfaces, read or not."""


def read_landxml(path: Path, label: str, progress: Progress, *, only: str | None = None) -> LandXml:
    """With `only`, surfaces of other names are passed over. Letter case does not count."""
    if not only:
        # Parsing as far as the limit would take many times as long.
        _require_few_faces(count_of("</F>", path, label, progress.part(0, 0)), label)
    found = LandXml()
    reader = None
    faces_read = 0
    names = ("Surface", "CoordinateSystem", *UNITS, *SURFACE_PARTS, *OTHER_CONTENTS)
    for event, element in walk(path, label, "LandXML", names, progress):
        name = local_name(element)
        if name == "Surface" and event == "start":
            title = element.get("name", "").strip()
            found.surface_names.append(title)
            _require_few_surfaces(len(found.surface_names), label)
            is_wanted = not only or title.casefold() == only.strip().casefold()
            reader = _SurfaceReader(label, faces_read) if is_wanted else None
        elif reader and name == "Surface" and event == "end":
            found.surfaces.append(reader.finish(element))
            faces_read, reader = reader.faces_read, None
        elif reader:
            reader.take(event, name, element)
        elif event == "start":
            _take_setting(found, name, element)
    return found


def _take_setting(found: LandXml, name: str, element: Element) -> None:
    parent = element.getparent()
    is_at_top = parent is not None and parent.getparent() is None
    # A survey's header may state units and a system of its own.
    if name in UNITS and parent.getparent() is element.getroottree().getroot():
        found.metres_per_unit, found.metres_per_height_unit = stated_units(element.attrib)
    elif is_at_top and name == "CoordinateSystem":
        found.crs = found.crs or stated_crs(element.attrib)
    elif is_at_top and name in OTHER_CONTENTS and OTHER_CONTENTS[name] not in found.other_contents:
        found.other_contents.append(OTHER_CONTENTS[name])


def _require_few_faces(count: float, label: str) -> None:
    if count > MOST_FACES:
        raise InputError(
            say(
                "{file} has more than the limit of {limit:,} faces: export one surface, "
                "cropped to the site.",
                file=label,
                limit=MOST_FACES,
            )
        )


def _require_few_surfaces(count: int, label: str) -> None:
    if count > MOST_SURFACES:
        raise InputError(
            say(
                "{file} has more than the limit of {limit:,} surfaces: export only the one that "
                "is needed.",
                file=label,
                limit=MOST_SURFACES,
            )
        )


@dataclass(frozen=True)
class _PointList:
    """Kept as text, since only a surface without faces needs it."""

    source: str
    text: str
    axes: int
    height: str | None
    line: int


class _SurfaceReader:
    def __init__(self, label: str, faces_read: int) -> None:
        self.faces_read = faces_read
        self._points_read = 0
        self._label = label
        self._mesh = Mesh(label)
        self._stated_area: float | None = None
        self._lists: list[_PointList] = []
        self._unused: set[str] = set()

    def take(self, event: Event, name: str, element: Element) -> None:
        if name in ("Pnts", "Faces") and event != "start":
            self._take_batch(name, element[:] if event == "end" else element[:-1])
        elif name == "Definition" and event == "start":
            with suppress(ValueError):
                area = float(element.get("area2DSurf", ""))
                self._stated_area = area if 0 < area < math.inf else None
        elif name in UNUSED_SOURCES:
            self._unused.add(UNUSED_SOURCES[name])
        elif name in POINT_LISTS and event == "end":
            parent = element.getparent()
            if (source := local_name(parent)) in SOURCES:
                text, height = element.text or "", parent.get("elev")
                self._lists.append(
                    _PointList(source, text, POINT_LISTS[name], height, element.sourceline)
                )

    def finish(self, element: Element) -> LandXmlSurface:
        corners, hidden = self._mesh.corners(), self._mesh.hidden_faces
        name, description = element.get("name", "").strip(), element.get("desc", "").strip()
        has_contours = any(each.source == "Contour" for each in self._lists)
        facts = (name, description, corners, hidden, self._stated_area, has_contours)
        if len(corners) or hidden:
            return LandXmlSurface(*facts)
        points = np.concatenate([self._mesh.points(), *self._source("DataPoints")])
        breaklines, contours = self._source("Breakline"), self._source("Contour")
        return LandXmlSurface(*facts, points, breaklines, contours, sorted(self._unused))

    def _take_batch(self, name: str, children: list[Element]) -> None:
        if name == "Pnts":
            points = [child for child in children if child.tag.endswith("P")]
            self._points_read += len(points)
            self._mesh.add_points(points)
        else:
            faces = [child for child in children if child.tag.endswith("F")]
            self.faces_read += len(faces)
            self._mesh.add_faces(faces)
        # Some programs give each face its own three points.
        _require_few_faces(max(self.faces_read, self._points_read / 3), self._label)

    def _source(self, source: str) -> list[Floats]:
        lists = [each for each in self._lists if each.source == source and each.text.strip()]
        if any(each.axes == 2 and source != "Contour" for each in lists):
            self._unused.add(say("points or lines without heights"))
        return [self._xyz(each) for each in lists if each.axes == 3 or source == "Contour"]

    def _xyz(self, listed: _PointList) -> Floats:
        with suppress(ValueError):
            points = np.reshape(numbers_in(listed.text), (-1, listed.axes))
            if listed.axes == 2:
                height = float((listed.height or "").replace(",", "."))
                points = np.insert(points, 2, height, axis=1)
            if (np.abs(points) < LARGEST_COORDINATE).all():
                return points[:, [1, 0, 2]]
        raise InputError(
            say(
                "{file} has a list of points at line {line} that lacks a coordinate or a height: "
                "export it again, with the surface's faces.",
                file=self._label,
                line=listed.line,
            )
        )
