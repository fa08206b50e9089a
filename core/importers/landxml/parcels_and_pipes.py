"""Reads the parcels and the pipe networks of a LandXML file, as layers for a plan."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from lxml import etree
from shapely import Geometry

from ... import wording
from ...model.columns import UNSTATED
from ...model.notes import Notes
from ...model.result_table import GeometryType, ResultRow, ResultTable
from ...progress import Progress
from ..coordinate_systems import XY, scale_to_crs
from .surfaces import LARGEST_COORDINATE, METRES_PER_UNIT, UNITS, LandXml, numbers_in
from .xml_stream import Element, local_name, walk

OWNERS = ("Parcel", "PipeNetworks", "PipeNetwork")
COURSES = ("Line", "Curve", "Spiral", "IrregularLine", "Chain")
SECTIONS = ("CircPipe", "RectPipe", "ElliPipe", "EggPipe", "Channel")
INSIDE = (
    *("Parcels", "Exclusions", "CoordGeom", *COURSES, "Start", "End", "Center"),
    *("PntList2D", "PntList3D", "Struct", "Pipe", *SECTIONS),
    *("Invert", "InletStruct", "OutletStruct", "Connection"),
)
COLUMNS: dict[str, type] = {
    "name": str,
    "status": str,
    "size_in": float,
    "depth_ft": float,
    "invert_up_ft": float,
    "invert_down_ft": float,
}
STATES = {
    "existing": "existing",
    "abandoned": "abandoned",
    "proposed": "proposed",
    "destroyed": "removed",
}
STATE_WORDS = {"existing": r"exist[a-z]*|ex|exst", "proposed": r"propos[a-z]*|prop|pr|new"}
NOT_STORM = r"san|sanitary|ss|sswr|wastewater|water|watermain|watr|wm|gas|electric"
INLET = r"inlets?|inl|catch|cb|grated?|drain"
NO_INLET = r"null|manhole|mh|junction|cleanout|headwall|endwall|end section|fes|aew|apron|outfall"
ARC_STEP_RAD = math.radians(0.25)
MAX_GAP_M = 0.03
MIN_PIPE_M = 0.05
INCH_M, FOOT_M = 0.0254, 0.3048


@dataclass(frozen=True)
class LandXmlLayer:
    """Shapes in the file's own coordinates, with the role that they suggest."""

    file: LandXml
    name: str
    role: str
    shape: GeometryType
    rows: list[ResultRow]

    @property
    def centre(self) -> XY:
        """The median of its vertices, in the file's own coordinates."""
        x, y = np.median(shapely.get_coordinates([shape for shape, _ in self.rows]), axis=0)
        return float(x), float(y)

    def table(self, crs_wkt: str, status: str, label: str, notes: Notes) -> ResultTable:
        """Returns it in the units of the CRS. A `status` overrides the file's."""
        unit_m, chosen = self.file.metres_per_unit, {"status": status} if status else {}
        scale = scale_to_crs(label, self.centre, unit_m, crs_wkt, notes, is_unit_reliable=True)
        shapes = shapely.transform([shape for shape, _ in self.rows], lambda xy: xy * scale)
        values = ({**dict.fromkeys(COLUMNS), **own, **chosen} for _, own in self.rows)
        rows = tuple(zip(shapes, values, strict=True))
        return ResultTable(self.name, self.name, "", self.shape, COLUMNS, crs_wkt, rows)


def read_plan_layers(
    path: Path, file: LandXml, label: str, notes: Notes, progress: Progress
) -> list[LandXmlLayer]:
    """Returns a file's parcels, inlets and pipes as layers, and notes what cannot be drawn.

    `file` is what `read_landxml` gave, for its units and its CRS.
    """
    root, points, diameter_unit = _parsed(path, label, progress)
    reader = _PlanLayerReader(file, points, METRES_PER_UNIT.get(diameter_unit))
    layers = reader.parcels(root)
    for networks in root.findall("PipeNetworks"):
        for network in networks.findall("PipeNetwork"):
            layers += reader.network(network, networks.get("state", ""))
    if reader.undrawn:
        notes.warn(
            "{file} has no whole shape for {names}, left out here: export it again with every "
            "course and structure.",
            file=label,
            names=wording.listed(reader.undrawn),
        )
    if reader.not_inlets:
        notes.assume(
            "{file} has structures that are no storm inlets, left out here: {names}.",
            file=label,
            names=wording.listed(reader.not_inlets),
        )
    return [layer for layer in layers if layer.rows]


def _parsed(path: Path, label: str, progress: Progress) -> tuple[Element, dict[str, str], str]:
    """Returns the parcels and networks, the named points, and the unit of diameters.

    The stream drops each element as it ends, so these few are copied, without their namespace.
    """
    copies, points, diameter_unit = [root := etree.Element("LandXML")], dict[str, str](), ""
    names = (*OWNERS, *INSIDE, *UNITS, "CgPoint")
    for event, element in walk(path, label, "LandXML", names, progress):
        tag = local_name(element)
        if tag in UNITS:
            diameter_unit = diameter_unit or element.get("diameterUnit", "").lower()
        elif tag == "CgPoint" and event == "end":
            points[element.get("name", "")] = element.text or ""
        elif tag in OWNERS or (tag in INSIDE and copies[1:]):
            if event == "start":
                attributes = {name: value.strip() for name, value in element.items()}
                copies.append(etree.SubElement(copies[-1], tag, attributes))
            elif event == "end":
                copies.pop().text = element.text or ""
    return root, points, diameter_unit


def _number(element: Element, *attributes: str) -> float:
    """Returns the first of the attributes that is given, or NaN."""
    try:
        return numbers_in(next(filter(None, map(element.get, attributes)), ""))[0]
    except (ValueError, IndexError):
        return math.nan


def _name(element: Element) -> str:
    return element.get("name", "")


class _PlanLayerReader:
    """Draws parcels and pipe networks, and keeps the names of what it leaves out."""

    def __init__(self, file: LandXml, points: dict[str, str], diameter_m: float | None) -> None:
        self._file, self._points, self._diameter_m = file, points, diameter_m
        self._unit_m = file.metres_per_unit or FOOT_M
        self.undrawn: list[str] = []
        self.not_inlets: list[str] = []

    def parcels(self, root: Element) -> list[LandXmlLayer]:
        """One that is named as the site, or stands alone, is offered as the site."""
        rows: list[ResultRow] = []
        for parcel in root.xpath(".//Parcel[not(ancestor::Exclusions)]"):
            try:
                rows.append((shapely.multipolygons(self._areas(parcel)), {"name": _name(parcel)}))
            except (ValueError, LookupError):
                # It may only group others.
                if parcel.findall("CoordGeom") or not parcel.findall("Parcels"):
                    self.undrawn.append(f"'{_name(parcel)}'")
        sites = [row for row in rows if _has(row[1]["name"], "site|boundary") or not rows[1:]]
        sites = [] if sites[1:] else sites
        others = [row for row in rows if row not in sites]
        groups = [(row[1]["name"] or "Parcel", "site", [row]) for row in sites]
        return [
            LandXmlLayer(self._file, name, role, "MultiPolygon", own)
            for name, role, own in (*groups, ("Parcels", "parcels", others))
        ]

    def network(self, network: Element, state: str) -> list[LandXmlLayer]:
        """Gives storm pipes and culverts, or else utilities, to be laid or already there."""
        name, kind = _name(network) or "Network", network.get("pipeNetType", "").lower()
        # Design programs write "storm" or "other" for any network, so its name is asked too.
        is_storm = _has(name, "storm|stm|strm") or not (
            kind in ("sanitary", "water") or _has(name, NOT_STORM)
        )
        state = _state(network) or STATES.get(state.lower(), "")
        structures = {_name(each): each for each in network.findall("Struct")}
        inlets: list[ResultRow] = []
        for structure in network.findall("Struct"):
            if not (is_storm and _is_inlet(structure)):
                self.not_inlets.append(f"'{_name(structure)}'")
                continue
            try:
                values = {"name": _name(structure), "status": _state(structure) or state or None}
                inlets.append((shapely.Point(self._xy(structure, "Center")), values))
            except (ValueError, LookupError):
                self.undrawn.append(f"'{_name(structure)}'")
        pipes = defaultdict[str, list[ResultRow]](list)
        for pipe in network.findall("Pipe"):
            status = _state(pipe) or state or UNSTATED
            role = {"existing": "existing_utilities", "proposed": "utilities"}.get(status, "")
            try:
                ends = [structures[pipe.get(end, "")] for end in ("refStart", "refEnd")]
                line = shapely.LineString([self._xy(end, "Center") for end in ends])
            except (ValueError, LookupError):
                self.undrawn.append(f"'{_name(pipe)}'")
                continue
            sizes = {"size_in": self._size_in(pipe), "depth_ft": self._depth_ft(pipe, ends)}
            facts = {"name": _name(pipe), "status": status, **sizes, **self._inverts_ft(pipe, ends)}
            if is_storm:
                role = "culverts" if _is_culvert(pipe, ends, network) else "storm_pipes"
            pipes[role].append((line, facts))
        titles = {
            "culverts": "culverts",
            "existing_utilities": "existing pipes",
            "utilities": "proposed pipes",
        }
        layers = [LandXmlLayer(self._file, f"{name} inlets", "inlets", "Point", inlets)]
        for role, rows in pipes.items():
            title = f"{name} {titles.get(role, 'pipes')}"
            layers.append(LandXmlLayer(self._file, title, role, "LineString", rows))
        return layers

    def _areas(self, parcel: Element) -> list[Geometry]:
        """Courses may come in any order and direction. A ring inside another is a hole."""
        gap = MAX_GAP_M / self._unit_m
        courses = [self._course(c) for c in parcel.findall("CoordGeom/*") if c.tag in COURSES]
        area = shapely.Polygon()
        while courses:
            ring = courses.pop(0)
            while len(ring) < 4 or math.dist(ring[0], ring[-1]) > gap:
                ways = ((n, way) for n, each in enumerate(courses) for way in (each, each[::-1]))
                number, way = min(ways, key=lambda each: math.dist(each[1][0], ring[-1]))
                if math.dist(way[0], ring[-1]) > gap:
                    raise ValueError(_name(parcel))
                ring = [*ring, *way[1:]]
                del courses[number]
            area ^= shapely.make_valid(shapely.Polygon(ring[:-1])).buffer(0)
        for excluded in parcel.findall("Exclusions/Parcel"):
            area -= shapely.union_all(self._areas(excluded))
        if area.is_empty:
            raise ValueError(_name(parcel))
        return list(shapely.get_parts(area))

    def _course(self, course: Element) -> list[XY]:
        if course.tag == "Chain":
            first, *rest = (_east_north(numbers_in(self._points[n])) for n in course.text.split())
            return [first, *rest]
        between = []
        for listed in course.iterchildren("PntList2D", "PntList3D"):
            rows = np.reshape(numbers_in(listed.text), (-1, 2 if listed.tag == "PntList2D" else 3))
            between += [_east_north(row) for row in rows.tolist()]
        start, end = self._xy(course, "Start"), self._xy(course, "End")
        if course.tag == "Curve":
            is_clockwise = course.get("rot", "").lower() == "cw"
            between = _arc(start, end, self._xy(course, "Center"), is_clockwise)
        return [start, *between, end]

    def _xy(self, parent: Element, tag: str) -> XY:
        point = parent.findall(tag)[0]
        return _east_north(numbers_in(point.text.strip() or self._points[point.get("pntRef", "")]))

    def _size_in(self, pipe: Element) -> float | None:
        """Returns the diameter or width. With no unit stated, it takes one that makes a pipe."""
        usual_m = INCH_M if self._unit_m < 1 else 0.001
        for section in pipe.iterchildren(*SECTIONS):
            size = _number(section, "diameter", "span", "width", "widthTop")
            if 0 < size < LARGEST_COORDINATE:
                size_m = size * (self._diameter_m or usual_m)
                return round((size_m if size_m >= MIN_PIPE_M else size * self._unit_m) / INCH_M, 2)
        return None

    def _inverts_ft(self, pipe: Element, ends: list[Element]) -> dict[str, float]:
        """Returns both inverts, or neither. The pipe runs as its ends say, or else downhill."""
        inverts = [
            invert
            for end in ends
            for invert in end.findall("Invert")
            if invert.get("refPipe", "") == _name(pipe)
        ]
        inverts.sort(key=lambda each: (each.get("flowDir") != "out", -_number(each, "elev")))
        elevations = [_number(invert, "elev") for invert in inverts]
        if len(elevations) != len(ends) or not all(0 < e < LARGEST_COORDINATE for e in elevations):
            return {}
        unit_m = self._file.metres_per_z_unit or self._unit_m
        # A survey foot is a foot, as it is in a surface.
        feet = 1 if math.isclose(unit_m, FOOT_M, rel_tol=1e-4) else unit_m / FOOT_M
        up_ft, down_ft = (round(each * feet, 2) for each in elevations)
        return {"invert_up_ft": up_ft, "invert_down_ft": down_ft}

    def _depth_ft(self, pipe: Element, ends: list[Element]) -> float | None:
        """Returns the mean from rim to invert, if both ends state them."""
        depths = [
            _number(end, "elevRim") - _number(invert, "elev")
            for end in ends
            for invert in end.findall("Invert")
            if invert.get("refPipe", "") == _name(pipe) and not _has(end.get("desc", ""), "null")
        ]
        if len(depths) != len(ends) or not all(0 < each < LARGEST_COORDINATE for each in depths):
            return None
        unit_m = self._file.metres_per_z_unit or self._unit_m
        return round(float(np.mean(depths)) * unit_m / FOOT_M, 2)


def _east_north(numbers: list[float]) -> XY:
    north, east = numbers[:2]
    if not (abs(north) < LARGEST_COORDINATE and abs(east) < LARGEST_COORDINATE):
        raise ValueError(numbers)
    return east, north


def _arc(start: XY, end: XY, centre: XY, is_cw: bool) -> list[XY]:
    """Returns the points between its ends. Ends that meet make a circle."""
    (x, y), radius, sign = centre, math.dist(start, centre), -1 if is_cw else 1
    first, last = (math.atan2(north - y, east - x) for east, north in (start, end))
    sweep = (sign * (last - first)) % math.tau or math.tau
    angles = first + sign * np.linspace(0, sweep, math.ceil(sweep / ARC_STEP_RAD) + 1)[1:-1]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _state(node: Element) -> str:
    named = [state for state, words in STATE_WORDS.items() if _has(_name(node), words)]
    return STATES.get(node.get("state", "").lower()) or (named[0] if len(named) == 1 else "")


def _is_culvert(pipe: Element, ends: list[Element], network: Element) -> bool:
    """A culvert is named so, or else is a lone pipe that no inlet feeds."""
    if _has(f"{_name(network)} {_name(pipe)} {pipe.get('desc', '')}", r"culv[a-z]*"):
        return True
    joints = [e.get(end) for e in network.findall("Pipe") for end in ("refStart", "refEnd")]
    return all(joints.count(_name(end)) == 1 and _is_open_end(end) for end in ends)


def _is_open_end(structure: Element) -> bool:
    words = f"{_name(structure)} {structure.get('desc', '')}"
    return not (_is_inlet(structure) or _has(words, "manhole|mh|junction|cleanout"))


def _is_inlet(structure: Element) -> bool:
    """A structure that does not say what it is may take runoff, so it counts."""
    words = f"{_name(structure)} {structure.get('desc', '')}"
    if structure.findall("InletStruct") or (_has(words, INLET) and not _has(words, "null")):
        return True
    return not (structure.xpath("OutletStruct | Connection") or _has(words, NO_INLET))


def _has(text: str, words: str) -> bool:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()
    return re.search(rf"(?<![a-z])(?:{words})(?![a-z])", spaced) is not None
