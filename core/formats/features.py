"""Turns the rows of a layer, as people draw and label them, into clean features."""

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
from ..model.shapes import AREA, LINE, POINT
from ..text import say
from .geometry import clean, enclosed_by

NAME_FIELDS = ("name", "label", "gnis_name", "waterbody_name", "reachname", "fullname", "id")
KIND_FIELDS = ("kind", "type")
FIELDS = (*NAME_FIELDS, *KIND_FIELDS, "method", "width_ft", "status")
NO_NAME = ("", "unnamed", "na", "n/a", "null", "none")

# The first kind with a matching word wins, so a "stream or ditch" is still water.
WATER_WORDS = {
    Kind.WETLAND: {"wetland", "marsh", "swamp", "bog", "fen"},
    Kind.STREAM: {"stream", "river", "creek", "brook"},
    Kind.LAKE: {"lake", "flowage", "reservoir"},
    Kind.DITCH: {"ditch", "swale", "canal"},
    Kind.PIPE: {"pipe", "pipeline", "culvert", "sewer", "conduit"},
    Kind.STORMWATER_POND: {"stormwater", "storm", "detention", "retention"},
    Kind.POND: {"pond"},
}
METHOD_WORDS = {
    Kind.OPEN_CUT: {"open", "opencut", "trench", "trenched"},
    Kind.TRENCHLESS: {"plowed", "ploughed", "plow", "bored", "bore", "hdd"},
}
STATUS_WORDS = {"proposed": Condition.PROPOSED, "removed": Condition.EXISTING}

AREAS_ONLY = (Role.SITE, Role.DISTURBANCE, Role.STOCKPILES)
DIMENSIONS: dict[Role, tuple[int, ...]] = {
    **dict.fromkeys(AREAS_ONLY, (AREA,)),
    Role.UTILITIES: (LINE,),
    Role.CULVERTS: (LINE,),
    Role.INLETS: (POINT,),
}
RINGS_ARE_AREAS = (*AREAS_ONLY, Role.HYDROGRAPHY, Role.WETLANDS, Role.CORRIDORS, Role.FLOODPLAINS)
# Findings and notes speak of these one by one.
NAMED = (Role.STOCKPILES, Role.CULVERTS, Role.INLETS)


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
    dimensions = DIMENSIONS.get(role, (AREA, LINE, POINT))
    features, loose_lines, repaired, outlines = [], [], 0, []
    for row in rows:
        cleaned = clean(row.geometry, rings_are_areas=role in RINGS_ARE_AREAS)
        repaired += cleaned.was_invalid
        if geometry := cleaned.only(dimensions):
            features.append(_feature(row, geometry, role, layer, label, notes))
        if dimensions == (AREA,):
            loose_lines += cleaned.lines
            outlines += [] if row.geometry.area else cleaned.areas

    if loose_lines:
        faces = enclosed_by(loose_lines)
        if not faces:
            raise InputError(
                say(
                    "{layer} has a line that does not close: close it, or draw a polygon.",
                    layer=label,
                )
            )
        outlines += [shapely.Polygon(face.exterior) for face in faces]
        for n, face in enumerate(faces, start=1):
            name = say("ring {number}", number=n) if role in NAMED else ""
            features.append(Feature(f"{layer}/ring {n}", DEFAULT_KIND[role], face, name, layer))
    if rows and not features:
        shape = {AREA: say("polygons"), LINE: say("lines"), POINT: say("points")}[dimensions[0]]
        raise InputError(
            say(
                "{layer} holds no usable {shapes}: choose a layer that does.",
                layer=label,
                shapes=shape,
            )
        )
    if repaired:
        notes.warn(
            say(
                "{layer} has {polygons}, repaired for this run: check the outline.",
                layer=label,
                polygons=wording.counted(repaired, say("invalid polygon"), say("invalid polygons")),
            )
        )
    if outlines and shapely.STRtree(outlines).query(outlines, "contains_properly").size:
        notes.warn(
            say(
                "{layer} has one outline inside another, and the inner one was counted in: "
                "if it is a hole, draw a polygon with a hole.",
                layer=label,
            )
        )
    return _named_apart(features) if role in NAMED else features


def _feature(
    row: Row, geometry: Geometry, role: Role, layer: str, label: str, notes: Notes
) -> Feature:
    names = [row.attributes.get(field, "").strip() for field in NAME_FIELDS]
    name = next((name for name in names if name.lower() not in NO_NAME), "")
    if role in NAMED:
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
            say(
                "{layer} has the method '{method}', which was counted as open cut: "
                "write open_cut, plowed or bored.",
                layer=label,
                method=method,
            )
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
            say(
                "{layer} has the width_ft '{text}', which was not used: write a number of feet.",
                layer=label,
                text=text,
            )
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
