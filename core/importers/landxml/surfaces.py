"""Reads the surfaces, the units and the CRS of a LandXML file, of version 1.0 to 2.0."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from pyproj import CRS
from pyproj.database import query_crs_info
from pyproj.enums import PJType
from pyproj.exceptions import CRSError

from ...errors import InputError
from ...model.grid import Floats
from ...progress import Progress
from ...terrain.tin import MAX_FACES, split_quads
from ...text import message
from ...units import FEET_PER_METRE
from ..files import excerpt
from ..geopackage_screening import is_self_contained
from ..surfaces.source_surface import too_many_faces
from .xml_stream import Element, Event, count_of, local_name, walk

# No coordinate on Earth comes near it, even in millimetres.
LARGEST_COORDINATE = 1e11
LARGEST_ID = 2**53
WITH_DECIMAL_COMMAS = re.compile(r"[-+]?\d+(?:,\d+)?")

MAX_SURFACES = 1000
OTHER_CONTENTS = {
    "CgPoints": message("survey points"),
    "Survey": message("survey observations"),
    "Alignments": message("alignments"),
    "Parcels": message("parcels"),
    "PlanFeatures": message("plan features"),
    "PipeNetworks": message("pipe networks"),
    "Roadways": message("roadways"),
    "GradeModel": message("a grade model"),
}
SOURCES = ("DataPoints", "Breakline", "Contour")
UNUSED_SOURCES = {
    "Boundary": message("boundaries"),
    "PointFile": message("points in other files"),
    "RetWall": message("retaining walls"),
}
POINT_LISTS = {"PntList2D": 2, "PntList3D": 3}
SURFACE_PARTS = ("Pnts", "Faces", *POINT_LISTS, *UNUSED_SOURCES)
UNITS = ("Metric", "Imperial")

METRES_PER_UNIT = {
    "millimeter": 0.001,
    "centimeter": 0.01,
    "meter": 1.0,
    "metre": 1.0,
    "kilometer": 1000.0,
    "inch": 0.0254,
    "foot": 0.3048,
    "feet": 0.3048,
    "internationalfoot": 0.3048,
    "ussurveyfoot": 1 / FEET_PER_METRE,
    "ussurveyfeet": 1 / FEET_PER_METRE,
    "mile": 1609.344,
    "miles": 1609.344,
}
# How Autodesk's codes for the state plane zones begin, on each datum.
ZONE_PREFIXES = {
    "NAD83": ("WI83-",),
    "NAD83(HARN)": ("HARN/WI.WI-", "WIHP-"),
    "NAD83(NSRS2007)": ("NSRS07.WI-",),
    "NAD83(2011)": ("NSRS11.WI-",),
}
STATEWIDE_CODES = {
    "HARN/WI.WisconsinTM": 3071,
    "WisconsinTM-HP": 3071,
    "NSRS07.WisconsinTM": 3701,
    "NSRS11.WisconsinTM": 6610,
    "UTM83-15": 26915,
    "UTM83-16": 26916,
}
ZONE = re.compile(r"(\S+) / Wisconsin (?:(N)orth|(C)entral|(S)outh)( \(ftUS\))?")
COUNTIES = re.compile(r"NAD83\((HARN|2011)\) / WISCRS (.+) \((ftUS|m)\)")


@dataclass(frozen=True)
class LandXmlSurface:
    """One Surface element. Every point is east, north and elevation, in the file's units."""

    name: str
    corners: Floats
    """The corners of the visible faces, by triangle, corner and axis."""
    hidden_faces: int
    is_from_contours: bool
    points: Floats = field(default_factory=lambda: np.empty((0, 3)))
    """This and the fields below are empty unless the surface has no faces."""
    breaklines: list[Floats] = field(default_factory=list)
    contours: list[Floats] = field(default_factory=list)
    unused_sources: list[str] = field(default_factory=list)
    """What else the surface was built from, in words."""


@dataclass
class LandXml:
    """The surfaces of a LandXML file, with the units and the CRS that it states."""

    surfaces: list[LandXmlSurface] = field(default_factory=list)
    crs: str = ""
    """The CRS as "EPSG:n" or WKT. It is empty unless the file states one that is certain."""
    metres_per_unit: float | None = None
    metres_per_z_unit: float | None = None
    other_contents: list[str] = field(default_factory=list)
    """What the file holds besides surfaces, in words."""


class _PointList(NamedTuple):
    """A list of points, kept as text since only a surface without faces needs it."""

    source: str
    text: str
    axes: int
    elevation: str | None
    line: int


class _SurfaceReader:
    """Gathers the parts of one Surface element as the stream passes them."""

    def __init__(self, label: str, faces_read: int) -> None:
        self.faces_read = faces_read
        self._label, self._hidden_faces = label, 0
        self._ids: list[Floats] = [np.empty(0)]
        self._points: list[Floats] = [np.empty((0, 3))]
        self._faces: list[Floats] = [np.empty((0, 4))]
        self._face_lines = [np.empty(0, dtype=int)]
        self._lists: list[_PointList] = []
        self._unused: set[str] = set()

    def take(self, event: Event, name: str, element: Element) -> None:
        """Takes one event of the stream from inside the surface."""
        if name in ("Pnts", "Faces") and event != "start":
            children = element[:] if event == "end" else element[:-1]
            if name == "Pnts":
                self._add_points([child for child in children if child.tag.endswith("P")])
            else:
                self._add_faces([child for child in children if child.tag.endswith("F")])
            # Some programs give each face its own three points.
            if max(self.faces_read, sum(map(len, self._ids)) / 3) > MAX_FACES:
                raise too_many_faces(self._label)
        elif name in UNUSED_SOURCES:
            self._unused.add(UNUSED_SOURCES[name])
        elif name in POINT_LISTS and event == "end":
            parent = element.getparent()
            if (source := local_name(parent)) in SOURCES:
                facts = POINT_LISTS[name], parent.get("elev"), element.sourceline
                self._lists.append(_PointList(source, element.text or "", *facts))

    def finish(self, element: Element) -> LandXmlSurface:
        """Returns the surface's faces, or else the points and lines that it was built from."""
        corners, hidden = self._corners(), self._hidden_faces
        has_contours = any(each.source == "Contour" for each in self._lists)
        facts = (element.get("name", "").strip(), corners, hidden, has_contours)
        if len(corners) or hidden:
            return LandXmlSurface(*facts)
        points = np.concatenate([*self._points, *self._source("DataPoints")])
        breaklines, contours = self._source("Breakline"), self._source("Contour")
        return LandXmlSurface(*facts, points, breaklines, contours, sorted(self._unused))

    def _add_points(self, elements: Sequence[Element]) -> None:
        """Keeps only the numbers of a batch, and refuses a point that lacks one."""
        ids = _rows([element.get("id") for element in elements], 1, numbers_in)
        points = _rows([element.text for element in elements], 3, numbers_in)
        for index in np.flatnonzero(~(np.abs(ids[:, 0]) < LARGEST_ID))[:1]:
            raise InputError(
                "{file} has a point without a number for its id, at line {line}: export it again.",
                file=self._label,
                line=elements[index].sourceline,
            )
        for index in np.flatnonzero(~(np.abs(points) < LARGEST_COORDINATE).all(axis=1))[:1]:
            raise InputError(
                "{file} has '{text}' for point {id:.0f}, at line {line}, which is not a "
                "northing, an easting and an elevation: mend that point and export it again.",
                file=self._label,
                text=excerpt(elements[index].text or ""),
                id=ids[index, 0],
                line=elements[index].sourceline,
            )
        self._ids.append(ids[:, 0])
        self._points.append(points[:, [1, 0, 2]])

    def _add_faces(self, elements: Sequence[Element]) -> None:
        """Faces that are marked invisible are only counted."""
        visible = [face for face in elements if face.get("i", "").strip() not in ("1", "true")]
        self.faces_read += len(elements)
        self._hidden_faces += len(elements) - len(visible)
        faces = _rows([face.text for face in visible], 4, _four_ids)
        for index in np.flatnonzero(~(np.abs(faces) < LARGEST_ID).all(axis=1))[:1]:
            raise InputError(
                "{file} has '{text}' for a face, at line {line}, which is not the ids of "
                "three or four points: export it again.",
                file=self._label,
                text=excerpt(visible[index].text or ""),
                line=visible[index].sourceline,
            )
        self._faces.append(faces)
        self._face_lines.append(np.array([face.sourceline for face in visible], dtype=int))

    def _corners(self) -> Floats:
        """Returns the visible faces. One with four corners gives two triangles."""
        ids, points = self._points_by_id()
        faces = np.concatenate(self._faces)
        places = np.searchsorted(ids, faces)
        for face, corner in np.argwhere(np.append(ids, np.nan)[places] != faces)[:1]:
            raise InputError(
                "{file} has a face at line {line} that names point {id:.15g}, which the "
                "surface lacks: export it again.",
                file=self._label,
                line=np.concatenate(self._face_lines)[face],
                id=faces[face, corner],
            )
        has_four = faces[:, 3] != faces[:, 2]
        triangles = points[places[~has_four, :3]]
        return np.concatenate([triangles, split_quads(points[places[has_four]])])

    def _points_by_id(self) -> tuple[Floats, Floats]:
        ids = np.concatenate(self._ids)
        order = np.argsort(ids)
        ids, points = ids[order], np.concatenate(self._points)[order]
        clashes = (ids[1:] == ids[:-1]) & (points[1:] != points[:-1]).any(axis=1)
        if clashes.any():
            raise InputError(
                "{file} has two different points with the id {id:.15g} in one surface: "
                "export it again.",
                file=self._label,
                id=ids[clashes.argmax()],
            )
        return ids, points

    def _source(self, source: str) -> list[Floats]:
        lists = [each for each in self._lists if each.source == source and each.text.strip()]
        if any(each.axes == 2 and source != "Contour" for each in lists):
            self._unused.add(message("points or lines without elevations"))
        return [self._xyz(each) for each in lists if each.axes == 3 or source == "Contour"]

    def _xyz(self, listed: _PointList) -> Floats:
        with suppress(ValueError):
            points = np.reshape(numbers_in(listed.text), (-1, listed.axes))
            if listed.axes == 2:
                elevation = float((listed.elevation or "").replace(",", "."))
                points = np.insert(points, 2, elevation, axis=1)
            if (np.abs(points) < LARGEST_COORDINATE).all():
                return points[:, [1, 0, 2]]
        raise InputError(
            "{file} has a list of points at line {line} that lacks a coordinate or an "
            "elevation: export it again, with the surface's faces.",
            file=self._label,
            line=listed.line,
        )


def read_landxml(path: Path, label: str, progress: Progress) -> LandXml:
    """Reads a file's surfaces, units and CRS as a stream, and notes what else it holds."""
    # Parsing as far as the limit would take many times as long.
    if count_of("</F>", path, label, progress.part(0, 0)) > MAX_FACES:
        raise too_many_faces(label)
    found, reader, faces_read = LandXml(), None, 0
    names = ("Surface", "CoordinateSystem", *UNITS, *SURFACE_PARTS, *OTHER_CONTENTS)
    for event, element in walk(path, label, "LandXML", names, progress):
        name = local_name(element)
        if name == "Surface" and event == "start":
            if len(found.surfaces) >= MAX_SURFACES:
                raise InputError(
                    "{file} has more than the limit of {limit:,} surfaces: export only the one "
                    "that is needed.",
                    file=label,
                    limit=MAX_SURFACES,
                )
            reader = _SurfaceReader(label, faces_read)
        elif reader and name == "Surface" and event == "end":
            found.surfaces.append(reader.finish(element))
            faces_read, reader = reader.faces_read, None
        elif reader:
            reader.take(event, name, element)
        elif event == "start":
            _take_setting(found, name, element)
    return found


def numbers_in(text: str) -> list[float]:
    """Returns the numbers in an element's text, or raises `ValueError`.

    The schema parts them by spaces. Some programs use commas, for that or for decimals.
    """
    words = text.split()
    if len(words) > 1 and all(map(WITH_DECIMAL_COMMAS.fullmatch, words)):
        words = [word.replace(",", ".") for word in words]
    elif "," in text:
        words = text.split(",")
    return [float(word) for word in words]


def _four_ids(text: str) -> list[float]:
    """A triangle repeats its last corner."""
    ids = [float(word) for word in text.replace(",", " ").split()]
    return ids + ids[2:] if len(ids) == 3 else ids


def _rows(texts: list[str | None], width: int, read: Callable[[str], list[float]]) -> Floats:
    """Returns a row for each text, which is NaN unless `read` finds `width` numbers in it."""
    # numpy is several times as fast, where the whole batch is regular.
    with suppress(ValueError):
        if texts and texts[0] and not texts[0].isspace():
            rows = np.loadtxt([text or "" for text in texts], comments=None, ndmin=2)
            if width == 4 and rows.shape[1] == 3:
                rows = rows[:, [0, 1, 2, 2]]
            if rows.shape == (len(texts), width):
                return rows
    rows = np.full((len(texts), width), np.nan)
    for row, text in zip(rows, texts, strict=True):
        with suppress(ValueError):
            if len(numbers := read(text or "")) == width:
                row[:] = numbers
    return rows


def _take_setting(found: LandXml, name: str, element: Element) -> None:
    parent = element.getparent()
    is_at_top = parent is not None and parent.getparent() is None
    # A survey's header may state units and a system of its own.
    if name in UNITS and parent.getparent() is element.getroottree().getroot():
        found.metres_per_unit, found.metres_per_z_unit = _stated_units(element.attrib)
    elif is_at_top and name == "CoordinateSystem":
        found.crs = found.crs or _stated_crs(element.attrib)
    elif is_at_top and name in OTHER_CONTENTS and OTHER_CONTENTS[name] not in found.other_contents:
        found.other_contents.append(OTHER_CONTENTS[name])


def _stated_units(attributes: Mapping[str, str]) -> tuple[float | None, float | None]:
    """Returns metres per unit in plan and in elevation, from a Metric or Imperial element."""
    plan = METRES_PER_UNIT.get(_key(attributes.get("linearUnit", "")))
    elevation_unit = _key(attributes.get("elevationUnit", ""))
    # The schema has one word for elevations in either kind of foot.
    if not elevation_unit or (elevation_unit == "feet" and plan == 1 / FEET_PER_METRE):
        return plan, plan
    return plan, METRES_PER_UNIT.get(elevation_unit)


def _stated_crs(attributes: Mapping[str, str]) -> str:
    """Returns the CRS of a CoordinateSystem element as "EPSG:n" or WKT, or else a blank."""
    code = re.fullmatch(r"(?:EPSG:+)?0*(\d+)", attributes.get("epsgCode", "").strip().upper())
    if code and _is_horizontal(f"EPSG:{code[1]}"):
        return f"EPSG:{code[1]}"
    for attribute in ("horizontalCoordinateSystemName", "name"):
        # Autodesk adds "/a" to a definition that it has corrected.
        name = attributes.get(attribute, "").strip().removesuffix("/a")
        if name and (number := _autodesk_codes().get(_key(name))):
            return f"EPSG:{number}"
    wkt = attributes.get("ogcWktCode", "").strip()
    return wkt if is_self_contained(wkt) and _is_horizontal(wkt) else ""


def _is_horizontal(definition: str) -> bool:
    try:
        crs = CRS(definition)
    except CRSError:
        return False
    return crs.is_projected or crs.is_geographic


@cache
def _autodesk_codes() -> dict[str, int]:
    """Returns Wisconsin's codes, spelled out from EPSG's names for the same systems."""
    codes = dict(STATEWIDE_CODES)
    for system in query_crs_info("EPSG", PJType.PROJECTED_CRS):
        if zone := ZONE.fullmatch(system.name):
            ending = (zone[2] or zone[3] or zone[4]) + ("F" if zone[5] else "")
            for prefix in ZONE_PREFIXES.get(zone[1], ()):
                codes[prefix + ending] = int(system.code)
        elif counties := COUNTIES.fullmatch(system.name):
            unit = "F" if counties[3] == "ftUS" else "M"
            for county in re.split(", | and ", counties[2]):
                if counties[1] == "2011":
                    codes[f"WISCRS2011-{county}{unit}"] = int(system.code)
                # Jackson County has had two unlike systems, and the code does not say which.
                elif county != "Jackson":
                    codes[f"HARN/WI.{county}WI-{unit}"] = int(system.code)
                    codes[f"{county}WI-{unit}"] = int(system.code)
    return {_key(code): number for code, number in codes.items()}


def _key(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
