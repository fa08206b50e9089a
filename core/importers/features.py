"""Turns the rows of a layer, as people draw and label them, into the plan's features."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import shapely
from shapely import Geometry

from .. import wording
from ..errors import InputError
from ..model import columns, roles
from ..model.geometry import EMPTY, lines_of, parts
from ..model.grounds import Condition
from ..model.layers import LAYERS
from ..model.notes import Notes
from ..model.plan import NEW_ARMOR_MARK, ROAD_EDGE, UNREAD_MARK, Feature, with_unique_ids
from ..model.roles import AREA, LINE, POINT, FeatureKind, Role
from ..text import message
from .agencies.codes import relabel_agency_rows
from .agencies.recognition import AGENCY_FIELDS, short_name
from .feature_rows import CleanGeometry, FeatureRow, clean_geometry, enclosed_by, rings_of
from .files import excerpt

NAME_FIELDS = ("name", "label", "gnis_name", "waterbody_name", "reachname", "fullname", "id")
KIND_FIELDS = ("kind", "type")
DETAIL_FIELDS = {
    name
    for spec in LAYERS.values()
    for column in (*spec.details, columns.UID)
    for name in column.field_units
}
FIELDS = {*NAME_FIELDS, *KIND_FIELDS, *DETAIL_FIELDS, "cad_layer"}
MAX_LISTED = 10
# One size in two units may differ by this factor, from rounding.
SAME_SIZE = 1.05
SHAPE_WORDS = {AREA: message("polygons"), LINE: message("lines"), POINT: message("points")}
NO_NAME = ("", "unnamed", "na", "n/a", "null", "none")

# The first kind with a matching word wins, so a "stream or ditch" is still water.
WATER_WORDS = {
    FeatureKind.WETLAND: {"wetland", "marsh", "swamp", "bog", "fen"},
    FeatureKind.STREAM: {"stream", "river", "creek", "brook"},
    FeatureKind.LAKE: {"lake", "flowage", "reservoir"},
    FeatureKind.DITCH: {"ditch", "swale", "canal"},
    FeatureKind.PIPE: {"pipe", "pipeline", "culvert", "sewer", "conduit"},
    FeatureKind.STORMWATER_POND: {"stormwater", "storm", "detention", "retention"},
    FeatureKind.POND: {"pond"},
}
METHOD_WORDS = {
    FeatureKind.OPEN_CUT: {"open", "opencut", "trench", "trenched"},
    FeatureKind.TRENCHLESS: {"plowed", "ploughed", "plow", "bored", "bore", "hdd"},
}
ROAD_KIND = re.compile(r"\b(road|roadway|street|highway)s?( pav(ing|ement))?\W*$", re.IGNORECASE)
NEGATIONS = re.compile(r"\b(no|not|non|never|without|cannot)\b|n't\b", re.IGNORECASE)
DENIED_WORD = re.compile(r"\b(not|non)\W+(an? )?[a-z]+")
STATUS_WORDS = {"proposed": Condition.PROPOSED, "removed": Condition.EXISTING}

# A closed line stands for the area inside it here, and wherever only areas will do.
OUTLINED = (Role.HYDROGRAPHY, Role.WETLANDS, Role.CORRIDORS, Role.FLOODPLAINS)
# Findings and notes speak of these one by one.
NAMED = (Role.STOCKPILES, Role.CULVERTS, Role.STORM_PIPES, Role.INLETS, Role.SLOPES)

# A feature that is missing from one of these can turn a fault into a pass.
GUARDED_ROLES = (Role.DISTURBANCE, *roles.NONE_IF_LEFT_OUT, *roles.SURROUNDINGS)
# This is past the reach of every rule on distance.
NEAR_SITE_FT = 600
# What lies this near to a feature of its own layer is that feature's label, symbol or hatching.
BESIDE_FT = 5
MAX_LEADER_VERTICES = 3


def features_from_rows(
    rows: list[FeatureRow], role: Role, layer: str, label: str, notes: Notes
) -> list[Feature]:
    """Returns a layer's rows, which are in plan coordinates, as valid features of its role.

    `layer` is its name, and `label` begins each message. Rows of no usable shape are named in the
    notes, and kept in `notes.left_out`.
    """
    rows, dimensions = relabel_agency_rows(rows, role, layer, label, notes), LAYERS[role].dimensions
    if role is Role.ARMORED:
        rows = _without_removed(rows, label, notes)
    if role is Role.DITCHES:
        _note_waters_among_ditches(rows, label, notes)
    if role is Role.EXISTING_UTILITIES:
        _note_new_among_existing(rows, label, notes)
    needs_areas = dimensions == (AREA,)
    features, loose_lines, repaired, outlines = [], [], 0, []
    unused: list[FeatureRow] = []
    for row in rows:
        cleaned = clean_geometry(row.geometry, rings_are_areas=needs_areas or role in OUTLINED)
        repaired += cleaned.was_invalid
        if geometry := _without_pins(cleaned, role).only(dimensions) or _stand_in(row, role):
            features.append(_feature(row, geometry, role, layer, label, notes))
        else:
            unused.append(row)
        if needs_areas:
            loose_lines += cleaned.lines
            outlines += [] if row.geometry.area else cleaned.areas
    if loose_lines:
        rings = _ring_features(loose_lines, role, layer, label)
        features += rings
        outlines += [shapely.Polygon(ring.geometry.exterior) for ring in rings]
        edges = shapely.union_all([ring.geometry.boundary for ring in rings]).buffer(0.01)
        unused = [row for row in unused if (lines_of(row.geometry) & edges).length < 0.1]
    if rows and not features:
        raise InputError(
            "{layer} holds no usable {shapes}: choose a layer that does.",
            layer=label,
            shapes=SHAPE_WORDS[dimensions[0]],
        )
    if unused:
        note_left_out(unused, role, notes)
        notes.warn(
            "{layer} has {features} of no usable shape, left out here ({names}): "
            "redraw any that count as {shapes}.",
            layer=label,
            features=wording.features(len(unused)),
            names=_listed(unused),
            shapes=SHAPE_WORDS[dimensions[0]],
        )
    _warn_of_outlines(repaired, outlines, label, notes)
    features = with_unique_ids(_with_rings_closed(features) if role in OUTLINED else features)
    return _with_unique_names(features) if role in NAMED else features


def note_left_out(rows: Iterable[FeatureRow], role: Role, notes: Notes) -> None:
    """Keeps rows in `notes.left_out`. Of the structures, only a building that changes matters."""

    def is_changed_building(row: FeatureRow) -> bool:
        status = columns.STATUS.read(row.attributes.get(columns.STATUS.name, ""))
        kinds = (columns.STRUCTURE_KIND.read(row.attributes.get(name, "")) for name in KIND_FIELDS)
        return status not in (None, "existing") and "paving" not in kinds

    kept = filter(is_changed_building, rows) if role is Role.STRUCTURES else rows
    notes.left_out += [(role, row.geometry) for row in kept]


def is_field_read(field_name: str) -> bool:
    """Tells whether a field can say anything about a feature, and so is worth fetching."""
    return field_name.lower() in FIELDS or short_name(field_name) in AGENCY_FIELDS


def warn_of_shapeless(rows: list[FeatureRow], role: Role, label: str, notes: Notes) -> None:
    """Names the rows that have no geometry. One that has a name stands for a real feature."""
    named = (replace(row, geometry=EMPTY) for row in rows if is_named(row.attributes))
    note_left_out(named, role, notes)
    if rows:
        notes.warn(
            "{layer} has {features} with no geometry, left out here ({names}): "
            "draw or delete each.",
            layer=label,
            features=wording.features(len(rows)),
            names=_listed(rows),
        )


def is_named(attributes: Mapping[str, object]) -> bool:
    """Tells whether a row has a name, and not merely a number."""
    return any(
        field.lower() in set(NAME_FIELDS) - {"id"} and str(value).strip().lower() not in NO_NAME
        for field, value in attributes.items()
    )


def within_road_edges(features: list[Feature], width_ft: float) -> list[Feature]:
    """Narrows each stretch of centreline whose assumed width would reach past a drawn edge."""
    edges = [line for each in features if each.is_road_edge for line in parts(each.geometry, LINE)]
    if not edges:
        return features
    drawn, half_ft = shapely.MultiLineString(edges), width_ft / 2
    beside = shapely.union_all(shapely.buffer(edges, half_ft - 0.01, cap_style="flat"))
    result = []
    for each in features:
        line, narrowed = each.geometry, []
        is_assumed = each.kind is FeatureKind.ROAD and not (each.width_ft or each.is_road_edge)
        if is_assumed and shapely.get_dimensions(line) == LINE and line.intersects(beside):
            # A side street crosses the edge of the road that it joins.
            flanked = lines_of((line & beside) - (line & drawn).buffer(half_ft))
            narrowed = [
                replace(each, geometry=stretch, width_ft=2 * stretch.distance(drawn))
                for stretch in parts(shapely.line_merge(flanked), LINE)
            ]
            line = lines_of(line - flanked.buffer(0.001))
        result += [replace(each, geometry=line)] * (not line.is_empty) + narrowed
    return with_unique_ids(result)


def incomplete_roles(features: Sequence[Feature], site: Geometry, notes: Notes) -> set[Role]:
    """Returns the roles that may lack a feature, from `notes.left_out`, and warns of each."""
    found = set()
    for role in (*GUARDED_ROLES, Role.STRUCTURES):
        shapes = [shape for its_role, shape in notes.left_out if its_role is role]
        near = [shape for shape in shapes if shape.dwithin(site, NEAR_SITE_FT)]
        read = [feature.geometry for feature in features if feature.role is role]
        if not all(shapes) or (near and _is_any_apart(near, read, role)):
            found.add(role)
            notes.warn(
                "The {features} are incomplete, since something that may be one of them was "
                "left out: mend it, or give it its role, and give the layers again.",
                features=role.value,
            )
    return found


def _ring_features(lines: list[Geometry], role: Role, layer: str, label: str) -> list[Feature]:
    """Returns the areas of a boundary that was drawn one course at a time."""
    if not (faces := enclosed_by(lines)):
        raise InputError(
            "{layer} has a line that does not close: close it, or draw a polygon.", layer=label
        )
    features, kind = [], LAYERS[role].kind
    for number, face in enumerate(faces, start=1):
        name = message("ring {number}", number=number) if role in NAMED else ""
        features.append(Feature(f"{layer}/ring {number}", role, kind, face, name, layer))
    return features


def _listed(rows: list[FeatureRow]) -> str:
    names = (
        f"'{excerpt(name)}'" if (name := _name(row)) else message("feature {id}", id=row.id)
        for row in rows
    )
    return wording.listed(wording.first_few(names, MAX_LISTED))


def _name(row: FeatureRow) -> str:
    names = (row.attributes.get(field, "").strip() for field in NAME_FIELDS)
    return next((name for name in names if name.lower() not in NO_NAME), "")


def _without_pins(cleaned: CleanGeometry, role: Role) -> CleanGeometry:
    """A point with a line or an area is its label, though one apart from water may be a spring."""
    if not cleaned.points or not replace(cleaned, points=[]).only(LAYERS[role].dimensions):
        return cleaned
    drawn = shapely.GeometryCollection([*cleaned.areas, *cleaned.lines])
    apart = [point for point in cleaned.points if role in OUTLINED and point.distance(drawn)]
    return replace(cleaned, points=apart)


def _without_removed(rows: list[FeatureRow], label: str, notes: Notes) -> list[FeatureRow]:
    """Armor is that of the finished site, so what is to be removed protects nothing."""
    kept = [
        row
        for row in rows
        if columns.STATUS.read(row.attributes.get(columns.STATUS.name, "")) != "removed"
    ]
    if len(kept) < len(rows):
        notes.warn(
            "{layer} has {features} to be removed, left out as no armor for the finished "
            "ground: change the status of any that stays.",
            layer=label,
            features=wording.features(len(rows) - len(kept)),
        )
    return kept


def _note_waters_among_ditches(rows: list[FeatureRow], label: str, notes: Notes) -> None:
    """The lakes and streams are incomplete, unless their own layer has these too."""
    texts = (" ".join(row.attributes.get(field, "") for field in KIND_FIELDS) for row in rows)
    waters = [
        row
        for row, text in zip(rows, texts, strict=True)
        if _matching(text, WATER_WORDS) in roles.WATER_KINDS or text.strip().lower() == "water"
    ]
    if waters:
        notes.left_out += [(Role.HYDROGRAPHY, row.geometry) for row in waters]
        notes.warn(
            "{layer} has {features} that may be lakes, streams or wetlands, counted here "
            "as ditches: give it as {HYDROGRAPHY} too.",
            layer=label,
            features=wording.features(len(waters)),
        )


def _note_new_among_existing(rows: list[FeatureRow], label: str, notes: Notes) -> None:
    """The new utilities are incomplete, unless their own layer has these too."""
    statuses = (columns.STATUS.read(row.attributes.get(columns.STATUS.name, "")) for row in rows)
    if new := [row for row, status in zip(rows, statuses, strict=True) if status == "proposed"]:
        notes.left_out += [(Role.UTILITIES, row.geometry) for row in new]
        notes.warn(
            "{layer} has {features} with the status proposed, counted here as existing: "
            "give any that this job lays as {UTILITIES}.",
            layer=label,
            features=wording.features(len(new)),
        )


def _with_rings_closed(features: list[Feature]) -> list[Feature]:
    """Lines of one kind that make a ring become its area, which the first of them takes."""
    edges = defaultdict(list)
    for number, feature in enumerate(features):
        if feature.kind in roles.OUTLINED_KINDS and parts(feature.geometry, LINE):
            edges[feature.kind, feature.details.get("kind")].append(number)
    shapes = [feature.geometry for feature in features]
    for numbers in edges.values():
        tree = shapely.STRtree([lines_of(shapes[number]) for number in numbers])
        for inside in rings_of([line for n in numbers for line in parts(shapes[n], LINE)]):
            taken, areas = inside.buffer(0.01), parts(inside, AREA)
            for number in (numbers[index] for index in sorted(tree.query(taken, "intersects"))):
                if (lines_of(shape := shapes[number]) & inside.boundary).length:
                    areas, lines = parts(shape, AREA) + areas, parts(lines_of(shape) - taken, LINE)
                    own = CleanGeometry(areas, lines, parts(shape, POINT), False)
                    shapes[number], areas = own.only((AREA, LINE, POINT)) or EMPTY, []
    return [replace(f, geometry=shape) for f, shape in zip(features, shapes, strict=True) if shape]


def _warn_of_outlines(repaired: int, outlines: list[Geometry], label: str, notes: Notes) -> None:
    if repaired:
        notes.warn(
            "{layer} has {polygons}, repaired for this run: check the outline.",
            layer=label,
            polygons=wording.counted(
                repaired, message("invalid polygon"), message("invalid polygons")
            ),
        )
    if outlines and shapely.STRtree(outlines).query(outlines, "contains_properly").size:
        notes.warn(
            "{layer} has one outline inside another, and the inner one was counted in: "
            "if it is a hole, draw a polygon with a hole.",
            layer=label,
        )


def _stand_in(row: FeatureRow, role: Role) -> Geometry | None:
    """A control with no length is kept as a point, so that a finding names it."""
    xy = shapely.get_coordinates(row.geometry)
    return shapely.Point(xy[0]) if role is Role.CONTROLS and xy.size else None


def _feature(
    row: FeatureRow, geometry: Geometry, role: Role, layer: str, label: str, notes: Notes
) -> Feature:
    name = _name(row)
    if role not in NAMED and name == row.attributes.get("id"):
        name = ""
    details = _details(row, role, label, notes)
    if name:
        details[columns.NAME.name] = name
    stated = row.attributes.get(columns.STATUS.name, "").strip().casefold()
    if role is Role.STORM_PIPES and stated == columns.ABANDONED:
        details[columns.ABANDONED] = True
    origin = UNREAD_MARK.sub("", row.attributes.get("origin") or layer)
    if role is Role.ROADS and ROAD_EDGE.match(cad_layer := row.attributes.get("cad_layer", "")):
        origin = cad_layer
    status = columns.STATUS.read(row.attributes.get(columns.STATUS.name, ""))
    if role is Role.ARMORED and status not in (None, "existing"):
        origin = origin.removesuffix(NEW_ARMOR_MARK) + NEW_ARMOR_MARK
    return Feature(
        id=details.get("uid") or f"{layer}/{row.id}",
        role=role,
        kind=_kind(row, role, label, notes),
        geometry=geometry,
        name=name or (row.id if role in NAMED else ""),
        layer=origin,
        width_ft=details.get(columns.WIDTH_FT.name) or None,
        only_in=STATUS_WORDS.get(details.get(columns.STATUS.name, "")),
        details=details,
    )


def _kind(row: FeatureRow, role: Role, label: str, notes: Notes) -> FeatureKind:
    if role is Role.HYDROGRAPHY:
        text = " ".join(row.attributes.get(field, "") for field in KIND_FIELDS)
        return _matching(text, WATER_WORDS) or FeatureKind.WATER
    if role is Role.WETLANDS:
        # Only by the exact word, since a wetland is often described as a "wet ditch".
        word = columns.WATER_KIND.read(row.attributes.get(columns.WATER_KIND.name, ""))
        return (
            FeatureKind[word.upper()] if word in columns.WATER_KIND.choices else FeatureKind.WETLAND
        )
    if role is Role.STRUCTURES:
        is_road = any(ROAD_KIND.search(row.attributes.get(field, "")) for field in KIND_FIELDS)
        return FeatureKind.ROAD if is_road else FeatureKind.STRUCTURE
    if role is Role.UTILITIES and (method := row.attributes.get("method", "").strip()):
        if not NEGATIONS.search(method) and (kind := _matching(method, METHOD_WORDS)):
            return kind
        notes.warn(
            "{layer} has the method '{method}', which was counted as open cut: "
            "write open_cut, plowed or bored.",
            layer=label,
            method=method,
        )
    return LAYERS[role].kind


def _matching(text: str, vocabulary: Mapping[FeatureKind, set[str]]) -> FeatureKind | None:
    words = set(re.findall("[a-z]+", DENIED_WORD.sub("", text.lower())))
    words |= {word.removesuffix(ending) for word in words for ending in ("s", "es")}
    return next((kind for kind, known in vocabulary.items() if words & known), None)


def _details(row: FeatureRow, role: Role, label: str, notes: Notes) -> dict[str, Any]:
    details, stored = {}, dict(UNREAD_MARK.findall(row.attributes.get("origin", "")))
    for column in (*LAYERS[role].details, columns.UID):
        if column.kind is str:
            texts = (row.attributes.get(name, "").strip() for name in column.field_units)
            if text := next(filter(None, texts), ""):
                details[column.name] = column.read(text)
            continue
        value, unread = _stated(row, column)
        if value is not None:
            details[column.name] = value
        elif text := unread or stored.get(column.name, ""):
            details[column.unread_key] = text
            notes.warn(
                "{layer} has a {column} that is not clear, '{text}': {remedy} in a field of that "
                "name.",
                layer=label,
                column=column.name,
                text=text,
                remedy=column.how_to_write,
            )
    return details


def _stated(row: FeatureRow, column: columns.Column) -> tuple[Any, str]:
    """Returns a number or a date, or else the text that leaves it unknown.

    The column's own field settles what other fields leave unclear, but no size may contradict it.
    """
    values, unread = {}, {}
    for name, typed in row.attributes.items():
        # GIS layers often repeat the size of what is drawn, in the unit of their CRS.
        is_drawn = row.geometry.length and name == "length"
        text = "" if is_drawn else typed.strip()
        if name in column.field_units and text.lower() not in ("", *columns.PLACEHOLDERS):
            try:
                values[name] = column.read(text, name)
            except ValueError:
                unread[name] = text
    if column.size_words and values and max(values.values()) > SAME_SIZE * min(values.values()):
        return None, " / ".join(f"{name} {row.attributes[name]}" for name in values)
    if values and column.name not in unread:
        return next(values[name] for name in column.field_units if name in values), ""
    return None, unread.get(column.name) or next(iter(unread.values()), "")


def _with_unique_names(features: list[Feature]) -> list[Feature]:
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


def _is_any_apart(shapes: Iterable[Geometry], read: list[Geometry], role: Role) -> bool:
    left = shapely.GeometryCollection(list(shapes))
    near = [shape for shape in read if shape.dwithin(left, BESIDE_FT)]
    covered = shapely.union_all(shapely.buffer(near, BESIDE_FT))
    lines = parts(shapely.line_merge(shapely.MultiLineString(parts(left, LINE))), LINE)
    if role in (Role.DISTURBANCE, Role.STOCKPILES):
        lines = [line for line in lines if not _is_leader_or_tick(line, covered)]
    # A point may mark a pile or a culvert, but it is no extent of work.
    points = [] if role in (Role.DISTURBANCE, Role.UTILITIES) else parts(left, POINT)
    return not all(covered.covers(each) for each in (*parts(left, AREA), *lines, *points))


def _is_leader_or_tick(line: Geometry, covered: Geometry) -> bool:
    ends_on = shapely.intersects(covered, shapely.get_point(line, [0, -1])).sum()
    is_leader = ends_on == 1 and len(line.coords) <= MAX_LEADER_VERTICES
    return bool(is_leader or line.length < BESIDE_FT)
