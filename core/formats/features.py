"""Turns the rows of a layer, as people draw and label them, into clean features."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

import shapely
from shapely import Geometry

from .. import wording
from ..errors import InputError
from ..model.notes import Notes
from ..model.plan import Condition, Feature
from ..model.roles import DEFAULT_KIND, Kind, Role
from ..model.shapes import AREA, LINE, POINT, areal, parts

NAME_FIELDS = ("name", "label", "gnis_name", "waterbody_name", "reachname", "fullname", "id")
KIND_FIELDS = ("kind", "type")
FIELDS = (*NAME_FIELDS, *KIND_FIELDS, "method", "width_ft", "status")
NO_NAME = ("", "unnamed", "na", "n/a", "null", "none")

# The first kind with a matching word wins, so a "stormwater ditch" is a ditch.
WATER_WORDS = {
    Kind.PIPE: {"pipe", "pipeline", "culvert", "sewer", "conduit"},
    Kind.DITCH: {"ditch", "swale", "canal"},
    Kind.STORMWATER_POND: {"stormwater", "storm", "detention", "retention"},
    Kind.WETLAND: {"wetland", "marsh", "swamp", "bog", "fen"},
    Kind.STREAM: {"stream", "river", "creek", "brook"},
    Kind.LAKE: {"lake", "flowage", "reservoir"},
    Kind.POND: {"pond"},
}
METHOD_WORDS = {
    Kind.OPEN_CUT: {"open", "opencut", "trench", "trenched"},
    Kind.TRENCHLESS: {"plowed", "ploughed", "plow", "bored", "bore", "hdd"},
}
STATUS_WORDS = {"proposed": Condition.PROPOSED, "removed": Condition.EXISTING}

AREAS_ONLY = (Role.SITE, Role.DISTURBANCE, Role.STOCKPILES)
RINGS_ARE_AREAS = (Role.HYDROGRAPHY, Role.WETLANDS, Role.CORRIDORS, Role.FLOODPLAINS, Role.ARMORED)
ONLY_DIMENSION = {Role.UTILITIES: LINE, Role.CULVERTS: LINE, Role.INLETS: POINT}
CLOSING_GAP_FT = 0.1


@dataclass(frozen=True)
class Row:
    id: str
    geometry: Geometry
    """Flat, in plan coordinates, and possibly invalid."""
    attributes: Mapping[str, str]
    """Those of `FIELDS` that hold something."""


def features_from(
    rows: list[Row], role: Role, layer: str, label: str, notes: Notes
) -> list[Feature]:
    features, loose_lines, repaired = [], [], 0
    for row in rows:
        polygons = parts(row.geometry, AREA)
        repaired += not all(polygon.is_valid for polygon in polygons)
        areas = [areal(shapely.make_valid(polygon)) for polygon in polygons]
        lines = [line for line in parts(row.geometry, LINE) if line.length > 0]
        if role in AREAS_ONLY + RINGS_ARE_AREAS:
            enclosed, lines = _enclose(lines)
            areas.append(enclosed)
        # Repairing part by part keeps an overlap, which `make_valid` on the whole would cut out.
        pieces = {AREA: parts(shapely.union_all(areas), AREA), LINE: lines}
        pieces[POINT] = parts(row.geometry, POINT)
        if role in AREAS_ONLY:
            loose_lines += lines
        wanted = (
            [AREA]
            if role in AREAS_ONLY
            else [ONLY_DIMENSION[role]]
            if role in ONLY_DIMENSION
            else list(pieces)
        )
        if kept := [piece for dimension in wanted for piece in pieces[dimension]]:
            features.append(_feature(row, _collected(kept), role, layer, label, notes))

    if loose_lines:
        features += _from_loose_lines(loose_lines, role, layer, label)
    if rows and not features:
        shape = {LINE: "lines", POINT: "points"}.get(ONLY_DIMENSION.get(role, AREA), "polygons")
        raise InputError(f"{label} holds no usable {shape}: choose a layer that does.")
    if repaired:
        notes.warn(
            f"{label} has {wording.counted(repaired, 'invalid polygon')}, repaired for this run: "
            "check the outline."
        )
    return (
        _named_apart(features)
        if role in (Role.STOCKPILES, Role.CULVERTS, Role.INLETS)
        else features
    )


def _collected(pieces: list[Geometry]) -> Geometry:
    if len(pieces) == 1:
        return pieces[0]
    multi = {
        "Polygon": shapely.MultiPolygon,
        "LineString": shapely.MultiLineString,
        "Point": shapely.MultiPoint,
    }
    types = {piece.geom_type for piece in pieces}
    return multi[types.pop()](pieces) if len(types) == 1 else shapely.GeometryCollection(pieces)


def _enclose(lines: list[Geometry]) -> tuple[Geometry, list[Geometry]]:
    """The area inside the closed lines, and the lines that are open."""
    rings, open_lines = [], []
    for line in lines:
        is_ring = (
            len(line.coords) > 3 and math.dist(line.coords[0], line.coords[-1]) <= CLOSING_GAP_FT
        )
        area = areal(shapely.make_valid(shapely.Polygon(line.coords))) if is_ring else None
        if area is not None and not area.is_empty:
            rings.append(area)
        else:
            open_lines.append(line)
    # Within one feature, a ring inside another is a hole.
    holes = [ring for ring in rings if any(other.contains_properly(ring) for other in rings)]
    return shapely.union_all(rings).difference(
        shapely.union_all(holes)
    ) if holes else shapely.union_all(rings), open_lines


def _from_loose_lines(lines: list[Geometry], role: Role, layer: str, label: str) -> list[Feature]:
    """A boundary drawn one course at a time."""
    faces, _, dangles, _ = shapely.polygonize_full(
        shapely.get_parts(shapely.union_all(lines, grid_size=0.001))
    )
    if faces.is_empty or dangles.length > 0.1 * faces.length:
        raise InputError(f"{label} has a line that does not close: close it, or draw a polygon.")
    return [
        Feature(f"{layer}/ring {n}", DEFAULT_KIND[role], face, name=f"ring {n}", layer=layer)
        for n, face in enumerate(parts(faces, AREA), start=1)
    ]


def _feature(
    row: Row, geometry: Geometry, role: Role, layer: str, label: str, notes: Notes
) -> Feature:
    names = [row.attributes.get(field, "").strip() for field in NAME_FIELDS]
    name = next((name for name in names if name.lower() not in NO_NAME), "")
    if role in (Role.STOCKPILES, Role.CULVERTS, Role.INLETS):
        name = name or row.id
    elif name == row.attributes.get("id"):
        name = ""
    return Feature(
        id=f"{layer}/{row.id}",
        kind=_kind(row, role, label, notes),
        geometry=geometry,
        name=name,
        layer=layer,
        width_ft=_width_ft(row, label, notes) if role is Role.ROADS else None,
        only_in=STATUS_WORDS.get(row.attributes.get("status", "").strip().lower()),
    )


def _kind(row: Row, role: Role, label: str, notes: Notes) -> Kind:
    if role is Role.HYDROGRAPHY:
        text = " ".join(row.attributes.get(field, "") for field in KIND_FIELDS)
        return _matching(text, WATER_WORDS) or Kind.WATER
    if role is Role.UTILITIES and (method := row.attributes.get("method", "").strip()):
        if kind := _matching(method, METHOD_WORDS):
            return kind
        notes.warn(
            f"{label} has the method '{method}', which was counted as open cut: "
            "write open_cut, plowed or bored."
        )
    return DEFAULT_KIND[role]


def _matching(text: str, vocabulary: Mapping[Kind, set[str]]) -> Kind | None:
    words = set(re.findall("[a-z]+", text.lower()))
    return next((kind for kind, known in vocabulary.items() if words & known), None)


def _width_ft(row: Row, label: str, notes: Notes) -> float | None:
    text = row.attributes.get("width_ft", "").strip()
    if found := re.fullmatch(r"(\d+(?:[.,]\d{1,2})?\d*)\s*(?:ft\.?|feet|')?", text, re.IGNORECASE):
        return float(found[1].replace(",", ".")) or None
    if text:
        notes.warn(
            f"{label} has the width_ft '{text}', which was not used: write a number of feet."
        )
    return None


def _named_apart(features: list[Feature]) -> list[Feature]:
    """Names go into the keys of findings, so no two may be the same."""
    taken: set[str] = set()
    renamed = []
    for feature in features:
        name, copy = feature.name, 1
        while name in taken:
            copy += 1
            name = f"{feature.name} ({copy})"
        taken.add(name)
        renamed.append(replace(feature, name=name))
    return renamed
