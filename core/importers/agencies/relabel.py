"""Rewrites the rows of an agency's layer as a user would have labelled them."""

from collections import Counter
from dataclasses import replace
from functools import cache

import shapely

from ... import wording
from ...errors import InputError
from ...model.columns import COVER, NAME, ORIGIN, WATER_KIND
from ...model.geometry import polygons_of
from ...model.grounds import Condition
from ...model.notes import Notes
from ...model.plan import CENTRELINE_MARK, SHORE_FT, Feature
from ...model.roles import WATER_KINDS, FeatureKind, Role
from ...text import message
from ..feature_rows import NO_TEXT, FeatureRow
from ..files import excerpt
from . import nlcd, recognition
from .codes import PIPE, Classification, classify
from .recognition import Agency, agency_by_codes, agency_of, is_3dhp_basins

PROTECTED = {kind.name.lower() for kind in WATER_KINDS}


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
    classes = [
        Classification(name=found.name, is_centreline=found.is_centreline)
        if _has(row, column, WATER_KIND.name)
        else _in_role(role, found)
        for row, found in zip(rows, classify(agency, rows), strict=True)
    ]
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
        return shapely.union_all([polygons_of(bodies[n].geometry) for n in numbers]).buffer(
            SHORE_FT
        )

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
    for layer, count in bare.items():
        notes.warn(
            "{layer} has {lines}, counted as water, but the bank of a lake or wide river is "
            "nearer than its centreline: see that the polygons of open water are given too.",
            layer=message("The layer '{name}'", name=layer),
            lines=wording.counted(
                count,
                message("artificial path or connector"),
                message("artificial paths or connectors"),
            ),
        )
    return kept


def _in_role(role: Role, found: Classification) -> Classification:
    if role is Role.DITCHES and found.kind == PIPE.kind:
        return Classification(left_out_as=message("pipes"))
    return found


def _has(row: FeatureRow, *fields: str) -> bool:
    return any(row.attributes.get(field, "").strip().lower() not in NO_TEXT for field in fields)


def _relabelled(row: FeatureRow, found: Classification, column: str, layer: str) -> FeatureRow:
    attributes = dict(row.attributes)
    if found.kind or _has(row, column):
        attributes.pop("type", None)
    if found.kind:
        attributes[column] = found.kind
    if found.name and not _has(row, NAME.name, "label"):
        attributes[NAME.name] = found.name
    if found.is_centreline:
        attributes[ORIGIN.name] = layer + CENTRELINE_MARK
    return replace(row, attributes=attributes)


def _note_agency(agency: Agency, classes: list[Classification], label: str, notes: Notes) -> None:
    if left_out := Counter(found.left_out_as for found in classes if found.left_out_as):
        counts = (
            wording.with_remark(what, wording.number(count)) for what, count in left_out.items()
        )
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
    elif role is Role.DITCHES:
        if waters := sum(found.kind in PROTECTED for found in classes):
            notes.warn(
                "{layer} has {features} that may be lakes, streams or wetlands, counted here "
                "as ditches: give it as {HYDROGRAPHY} too.",
                layer=label,
                features=wording.features(waters),
            )
    elif codes:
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
