"""Rewrites the rows of an agency's layer as a user would have labelled them.

It knows what each agency's codes mean: hydrography, wetlands, flood zones, parcels and land cover.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

import shapely

from ... import wording
from ...errors import InputError
from ...model.columns import COVER, NAME, ORIGIN, WATER_KIND
from ...model.geometry import polygons_of
from ...model.grounds import Condition
from ...model.notes import Notes
from ...model.plan import CENTRELINE_MARK, SHORE_FT, Feature
from ...model.roles import AREA, LINE, POINT, WATER_KINDS, FeatureKind, Role
from ...text import message
from ...units import SQFT_PER_ACRE
from ..feature_rows import NO_TEXT, FeatureRow
from ..files import excerpt
from . import nlcd, recognition
from .recognition import Agency, agency_by_codes, agency_of, is_3dhp_basins

# The agencies have one code for lakes and ponds. The ordinance treats them alike too.
LARGEST_POND_ACRES = 10

# Older maps number their zones, and have B and C for X.
HUNDRED_YEAR = re.compile(r"[AV](E|\d\d?)?|A[HO]|AR(/.+)?")
BEYOND = re.compile(r"[BCX]|X500|X .*|SHADED X|0\.2 PCT.*")
# Only a detailed study draws a floodway, so a zone A that touches one is not its fringe.
STUDIED = re.compile(r"A(E|H|O|\d\d?)")
FLOODWAY_WORDS = re.compile(
    "floodway|encroachment|flowage easement|special consideration|density fringe|^fw$"
)
FLOODWAY_CODES = (1010, 1020, 1030, 1040, 1050, 1100, 1110, 1120, 1200, 1210, 1220, 1230, 1240)
TOUCHING_FT = 1


@dataclass(frozen=True)
class Classification:
    """What one feature is, by its agency's codes."""

    kind: str = ""
    """The kind is written as the plan's column stores it."""
    name: str = ""
    left_out_as: str = ""
    """If it is not of the role, this says what it is, such as "upland"."""
    unknown_code: str | None = None
    is_centreline: bool = False


STREAM, DITCH, PIPE = Classification("stream"), Classification("ditch"), Classification("pipe")
LAKE, POND, WETLAND = Classification("lake"), Classification("pond"), Classification("wetland")
WATER, CENTRELINE = Classification("water"), Classification("water", is_centreline=True)
WASTE_POND = Classification("stormwater_pond")
NETWORK_MARK = Classification(left_out_as=message("outlets, confluences and other marks"))
STRUCTURE = Classification(left_out_as=message("dams, gauges and other structures"))
DRY_LAND = Classification(left_out_as=message("zones and land that is usually dry"))

# By FType, which is the first three digits of an FCode.
NHD_TYPES = {
    307: ("area to be submerged", DRY_LAND),
    312: ("bay inlet", LAKE),
    318: ("bridge", STRUCTURE),
    334: ("connector", CENTRELINE),
    336: ("canal ditch", DITCH),
    343: ("dam weir", STRUCTURE),
    361: ("playa", WATER),
    362: ("flume", DITCH),
    364: ("foreshore", WATER),
    367: ("gaging station", STRUCTURE),
    369: ("gate", STRUCTURE),
    373: ("hazard zone", DRY_LAND),
    390: ("lake pond", LAKE),
    398: ("lock chamber", WATER),
    403: ("inundation area", DRY_LAND),
    411: ("nonearthen shore", WATER),
    420: ("underground conduit", PIPE),
    428: ("pipeline", PIPE),
    431: ("rapids", STREAM),
    436: ("reservoir", LAKE),
    454: ("special use zone", DRY_LAND),
    455: ("spillway", DITCH),
    458: ("spring seep", WATER),
    460: ("stream river", STREAM),
    461: ("submerged stream", STREAM),
    466: ("swamp marsh", WETLAND),
    478: ("tunnel", PIPE),
    483: ("wall", STRUCTURE),
    484: ("wash", STREAM),
    485: ("water intake outflow", STRUCTURE),
    487: ("waterfall", STREAM),
    488: ("well", STRUCTURE),
    493: ("estuary", WATER),
    537: ("area of complex channels", STREAM),
    558: ("artificial path", CENTRELINE),
    566: ("coastline", LAKE),
    567: ("shoreline", WATER),
    568: ("levee", STRUCTURE),
}
NHD_TYPE_BY_NAME = {name.replace(" ", ""): ftype for ftype, (name, _) in NHD_TYPES.items()}
# Reservoirs that are no lakes: a swimming pool; filtration, settling, sewage and treatment ponds.
NHD_CODES = {43608: Classification(left_out_as=message("swimming pools"))} | dict.fromkeys(
    (43610, 43611, 43612, 43624), WASTE_POND
)

# By the shape's dimension, then by `featuretype`.
TYPES_3DHP = {
    LINE: {1: STREAM, 2: DITCH, 3: DITCH, 4: WATER, 5: CENTRELINE, 6: PIPE, 7: PIPE},
    AREA: {1: STREAM, 2: DITCH, 3: LAKE, 4: LAKE},
    POINT: dict.fromkeys(range(1, 12), NETWORK_MARK) | {7: WATER},
}

# By HYDROTYPE, with a pattern of the names that an export may hold in its place.
DNR_TYPES = {
    (508, 602): ("stream( river)?", STREAM),
    (503, 506): ("stream( river)? (cent(er|re) ?line|extension)", CENTRELINE),
    (505, 601): ("ditch( canal)?", DITCH),
    (706, 707): ("lake pond|reservoir flowage", LAKE),
    (502, 504, 507, 610): ("cranberry bog|wetland gap|flow potential", WATER),
    (701, 702, 703, 710): (
        "backwater|fish hatchery|flooded excavation|unspecified open water",
        WATER,
    ),
    (704,): ("inundation area", DRY_LAND),
    (705, 708, 709): ("(industrial waste|sewage disposal|tailings) pond", WASTE_POND),
}

UPLAND = Classification(left_out_as=message("upland"))
ROAD = Classification(left_out_as=message("roads"))
FILLED = Classification(left_out_as=message("filled or drained wetland"))

# Each must fit the whole of a description, so a "road ditch wetland" is no road.
WETLAND_DESCRIPTIONS = {
    "upland": UPLAND,
    "road": ROAD,
    "filled (or )?drained( wetland.*)?": FILLED,
    "river|riverine": STREAM,
    "(deep ?water )?lake": LAKE,
    "open water|(freshwater |excavated |dammed )?pond": POND,
    r".*\b(wet|wetland|forested|scrub|shrub|emergent|aquatic bed|flats|moss|marsh|swamp)\b.*": (
        WETLAND
    ),
}
# Cowardin's codes, such as PEM1C, and Wisconsin's own, such as E2Kg or T3/S3K.
WETLAND_CODES = {
    "U": UPLAND,
    r"R[1-5][A-Z]{2}.*": STREAM,
    r"L[12][A-Z]{2}.*": LAKE,
    r"PUB[^/]*|W[0-4][HKL][a-z]*": POND,
    r"P(AB|EM|FO|ML|RB|SS|UB|US).*|Pf|[AEFMSTW]\d[A-Z/].*": WETLAND,
}

FLOODPLAIN, FLOODWAY, FRINGE = map(Classification, ("floodplain", "floodway", "flood_fringe"))
OUTSIDE = Classification(left_out_as=message("land outside the 100-year flood"))


def relabel_agency_rows(
    rows: list[FeatureRow], role: Role, layer: str, label: str, notes: Notes
) -> list[FeatureRow]:
    """Returns an agency's rows with their kinds and names, less those not of the role.

    Any other layer's rows come back as they are.
    """
    fields = {name for row in rows for name in row.attributes}
    # A lone field of codes may be the user's own, so it does not overrule their field 'type'.
    agency = agency_of(fields, role) or (
        None if "type" in fields else agency_by_codes(fields, role)
    )
    if agency is None:
        return rows
    if all(row.geometry.area for row in rows) and is_3dhp_basins(fields, layer):
        raise InputError(
            "{layer} holds 3DHP's catchments or drainage areas, which are land: choose its "
            "flowlines and waterbodies, with their field 'featuretype'.",
            layer=label,
        )
    column = COVER.name if role is Role.LAND_COVER else WATER_KIND.name
    classes = []
    for row, found in zip(rows, _classify(agency, rows), strict=True):
        if _has_text(row, column, WATER_KIND.name):
            found = Classification(name=found.name, is_centreline=found.is_centreline)
        elif role is Role.DITCHES and found.kind == PIPE.kind:
            found = Classification(left_out_as=message("pipes"))
        classes.append(found)
    if agency is not recognition.PARCELS:
        _note_agency(agency, classes, label, notes)
        _warn_of_doubtful_codes(classes, role, label, notes)
    return [
        _relabelled(row, found, column, layer)
        for row, found in zip(rows, classes, strict=True)
        if not found.left_out_as
    ]


def without_artificial_centrelines(features: list[Feature], notes: Notes) -> list[Feature]:
    """Leaves out the centrelines of canals and treatment ponds, whose polygons say what they are.

    It warns of those that run outside every polygon. Give it the features of all the layers.
    """
    if not any(feature.is_centreline for feature in features):
        return features
    kinds = (*WATER_KINDS, FeatureKind.STORMWATER_POND, FeatureKind.DITCH)
    bodies = [
        each
        for each in features
        if each.kind in kinds and each.geometry.area and each.only_in is not Condition.PROPOSED
    ]
    tree = shapely.STRtree([body.geometry for body in bodies])

    @cache
    def to_shore(numbers: tuple[int, ...]) -> shapely.Geometry:
        water = shapely.union_all([polygons_of(bodies[n].geometry) for n in numbers])
        return water.buffer(SHORE_FT)

    kept, bare = [], Counter[str]()
    for feature in features:
        if feature.is_centreline:
            over = tuple(sorted(tree.query(feature.geometry, "intersects")))
            not_water = tuple(n for n in over if bodies[n].kind not in WATER_KINDS)
            if to_shore(not_water).covers(feature.geometry):
                continue
            if not to_shore(over).covers(feature.geometry):
                bare[feature.layer.removesuffix(CENTRELINE_MARK)] += 1
        kept.append(feature)
    words = message("artificial path or connector"), message("artificial paths or connectors")
    for layer, count in bare.items():
        notes.warn(
            "{layer} has {lines}, counted as water, but the bank of a lake or wide river is "
            "nearer than its centreline: see that the polygons of open water are given too.",
            layer=message("The layer '{name}'", name=layer),
            lines=wording.counted(count, *words),
        )
    return kept


def _has_text(row: FeatureRow, *fields: str) -> bool:
    return any(row.attributes.get(field, "").strip().lower() not in NO_TEXT for field in fields)


def _relabelled(row: FeatureRow, found: Classification, column: str, layer: str) -> FeatureRow:
    attributes = dict(row.attributes)
    if found.kind or _has_text(row, column):
        attributes.pop("type", None)
    if found.kind:
        attributes[column] = found.kind
    if found.name and not _has_text(row, NAME.name, "label"):
        attributes[NAME.name] = found.name
    if found.is_centreline:
        attributes[ORIGIN.name] = layer + CENTRELINE_MARK
    return replace(row, attributes=attributes)


def _note_agency(agency: Agency, classes: list[Classification], label: str, notes: Notes) -> None:
    if left_out := Counter(found.left_out_as for found in classes if found.left_out_as):
        counts = map(wording.with_remark, left_out, map(wording.number, left_out.values()))
        notes.assume(
            "{layer} was read as {agency}, leaving out its {features}.",
            layer=label,
            agency=agency.title,
            features=wording.listed(counts),
        )
    else:
        notes.assume("{layer} was read as {agency}.", layer=label, agency=agency.title)
    if any(found.kind == "stormwater_pond" for found in classes):
        notes.assume(
            "{layer} has settling or treatment ponds, which count as stormwater ponds and not "
            "as lakes.",
            layer=label,
        )


def _warn_of_doubtful_codes(
    classes: list[Classification], role: Role, label: str, notes: Notes
) -> None:
    unknown = {each.unknown_code: each.kind for each in classes if each.unknown_code is not None}
    codes = sorted(map(excerpt, unknown))
    if role is Role.LAND_COVER:
        nlcd.warn_of_unknown(codes, label, notes)
    elif codes and role is not Role.DITCHES:
        cautious = next(iter(unknown.values()))
        kind = FeatureKind[cautious.upper()]
        quoted = [f"'{code}'" if code else message("a blank") for code in codes[: nlcd.MAX_LISTED]]
        notes.warn(
            "{layer} has codes that do not say what a feature is ({codes}), so each such "
            "feature was counted as a {kind}: if it is not one, say so in a field 'kind', or "
            "filter it out.",
            layer=label,
            codes=wording.listed(quoted),
            kind=kind.value,
        )


def _classify(agency: Agency, rows: list[FeatureRow]) -> list[Classification]:
    """Returns what each row of an agency's layer is, by that agency's codes."""
    if agency is recognition.FEMA:
        return _flood_zones(rows)
    by_agency = {
        recognition.NHD: _nhd,
        recognition.USGS_3DHP: _usgs_3dhp,
        recognition.DNR_HYDRO: _dnr_hydro,
        recognition.WWI: _wetland,
        recognition.NWI: _wetland,
        recognition.PARCELS: _parcel,
        recognition.NLCD: _cover,
    }
    return list(map(by_agency[agency], rows))


def _words(text: str) -> str:
    return " ".join(re.findall("[a-z]+", text.lower()))


def _whole_number(text: str) -> int | None:
    """Returns the number in "46006", "46006.0" or "46,006", and else None."""
    found = re.fullmatch(r"(\d{1,9})(\.0*)?", text.replace(",", ""))
    return int(found[1]) if found else None


def _nhd(row: FeatureRow) -> Classification:
    codes = row.texts(*recognition.NHD.code_fields)
    # A code that is not known must not be explained away by a type that protects less.
    found = _nhd_class(codes[0]) if codes else None
    if found is None and (others := [r for r in map(_nhd_class, codes[1:]) if r]):
        found = others[0] if others[0] in (STREAM, LAKE, WETLAND, CENTRELINE) else None
    return _finished(found, codes, row.text("gnis_name"), row)


def _usgs_3dhp(row: FeatureRow) -> Classification:
    """Reads a feature by its number, since the labels differ from one release to the next."""
    codes = row.texts("featuretyp", "featuret_1")
    number = next(filter(None, map(_whole_number, codes)), 0)
    found = TYPES_3DHP[int(shapely.get_dimensions(row.geometry))].get(number)
    return _finished(found, codes, row.text("gnisidlabe"), row)


def _dnr_hydro(row: FeatureRow) -> Classification:
    code = row.text(*recognition.DNR_HYDRO.code_fields)
    number, name = _whole_number(code), _words(code).replace(" or ", " ")
    fitting = (
        r for ns, (names, r) in DNR_TYPES.items() if number in ns or re.fullmatch(names, name)
    )
    found = next(fitting, None)
    # Fields whose names are cut alike hold the water's name and its number.
    names = (
        text
        for text in row.texts(*recognition.DNR_HYDRO.other_fields)
        if re.search("[a-zA-Z]", text)
    )
    return _finished(found, [code], next(names, ""), row)


def _nhd_class(code: str) -> Classification | None:
    """Reads an FCode or an FType, given as a number, a name or a description."""
    if (number := _whole_number(code)) is None:
        ftype = NHD_TYPE_BY_NAME.get(_words(re.split("[:;]", code)[0]).replace(" ", ""))
    elif number in NHD_CODES:
        return NHD_CODES[number]
    else:
        ftype = number if number < 1000 else number // 100
    return NHD_TYPES[ftype][1] if ftype is not None and ftype in NHD_TYPES else None


def _finished(
    found: Classification | None, codes: list[str], name: str, row: FeatureRow
) -> Classification:
    if found is None:
        return replace(WATER, name=name, unknown_code=next(iter(codes), ""))
    is_small = 0 < row.geometry.area < LARGEST_POND_ACRES * SQFT_PER_ACRE
    is_pond = found is LAKE and ("pond" in _words(name).split() or (is_small and not name))
    return replace(POND if is_pond else found, name=name)


def _wetland(row: FeatureRow) -> Classification:
    """A description comes before a code, and may be in any of the fields."""
    texts = row.texts(*recognition.WWI.code_fields)
    for patterns, spelled in ((WETLAND_DESCRIPTIONS, map(_words, texts)), (WETLAND_CODES, texts)):
        for text in spelled:
            for pattern, found in patterns.items():
                if re.fullmatch(pattern, text):
                    return found
    return Classification(WETLAND.kind, unknown_code=next(iter(texts), ""))


def _flood_zones(rows: list[FeatureRow]) -> list[Classification]:
    classes = list(map(_flood_zone, rows))
    pairs = list(zip(rows, classes, strict=True))
    floodways = shapely.STRtree([row.geometry for row, read in pairs if read is FLOODWAY])

    def is_fringe(row: FeatureRow) -> bool:
        return bool(
            STUDIED.fullmatch(_zone(row))
            and floodways.query(row.geometry, "dwithin", TOUCHING_FT).size
        )

    return [FRINGE if read is FLOODPLAIN and is_fringe(row) else read for row, read in pairs]


def _flood_zone(row: FeatureRow) -> Classification:
    zone, flag = _zone(row), row.text("sfha_tf").upper()
    is_flagged = flag in ("T", "TRUE")
    if HUNDRED_YEAR.fullmatch(zone) or (is_flagged and not zone):
        subtypes = row.texts("zone_subty", "floodway")
        return FLOODWAY if any(map(_is_floodway, subtypes)) else FLOODPLAIN
    if BEYOND.fullmatch(zone) or (flag in ("F", "FALSE") and not zone):
        contradiction = Classification(FLOODPLAIN.kind, unknown_code=f"{zone}, SFHA_TF = {flag}")
        return contradiction if is_flagged else OUTSIDE
    # Zone D and the like were not studied, which does not make them dry.
    return Classification(FLOODPLAIN.kind, unknown_code=zone)


def _zone(row: FeatureRow) -> str:
    return row.text("fld_zone").upper().removeprefix("ZONE ")


def _is_floodway(subtype: str) -> bool:
    return _whole_number(subtype) in FLOODWAY_CODES or bool(FLOODWAY_WORDS.search(_words(subtype)))


def _parcel(row: FeatureRow) -> Classification:
    number, address = row.text("parcelid", "taxparceli", "stateid"), row.text("siteadress")
    return Classification(name=", ".join(filter(None, (number, address))))


def _cover(row: FeatureRow) -> Classification:
    # One of NLCD's own legends has a field 'Land_Cover', and so do many users' layers.
    if (typed := row.text(*recognition.NLCD.other_fields)) and nlcd.code_of(typed) is None:
        return Classification()
    texts = row.texts(*recognition.NLCD.code_fields, *recognition.NLCD.other_fields)
    if not texts:
        return Classification()
    code = next((code for code in map(nlcd.code_of, texts) if code is not None), None)
    if code is None:
        return Classification(nlcd.unknown_cover(texts[0]), unknown_code=texts[0])
    if code in nlcd.NO_DATA:
        return Classification(left_out_as=message("land with no class"))
    unknown_code = None if code in nlcd.CLASSES else str(code)
    return Classification(nlcd.cover_of(code), unknown_code=unknown_code)
