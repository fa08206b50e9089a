"""The checklist's evidence from the layers and the surface that describe the site as it is."""

import re
from collections.abc import Iterator

import shapely

from ... import wording
from ...analysis.unmapped_features import cover_apart_from
from ...analysis.woodland import KEPT, LOST, TRANSPLANTED
from ...model.columns import SIZE_IN, TRUNK_IN
from ...model.geometry import polygons_of
from ...model.layers import EXISTING_DEM, LAYERS, USGS_MAP
from ...model.paperwork import Knowledge
from ...model.plan import Feature
from ...model.roles import FeatureKind, Role
from ...terrain.surfaces import COARSEST_CELL_FT, FULL_COVERAGE_SHARE, share_covered
from ...text import joined, message
from .evidence import (
    ChecklistInputs,
    Evidence,
    EvidenceFinder,
    FixAction,
    layer_not_given,
    missing,
    missing_layer,
)

# A layer or a surface must cover this share of the land.
MIN_MAPPED_SHARE = 0.9
# A parcel map and a survey place one line this far apart.
OWN_PARCEL_FT = 10
# Less than this has no room for the ten trees of a woodland.
MIN_WOODLAND_SQFT = 1000
# These have no diameter to give.
WIRES = re.compile("electric|power|phone|fiber|cable|overhead|wire|telecom", re.IGNORECASE)


def is_stated(inputs: ChecklistInputs, role: Role) -> bool:
    """Returns whether the plan gives a layer whole, or says that there is none.

    A review takes it that there are no inlets if none are given. A checklist does not.
    """
    knowledge = inputs.paperwork.provenance(LAYERS[role].key).knowledge
    is_given = bool(inputs.plan.with_role(role)) or knowledge is not Knowledge.UNKNOWN
    return is_given and knowledge is not Knowledge.INCOMPLETE


def layers(*roles: Role) -> EvidenceFinder:
    """Returns a finder that asks for each of these layers, or for word that there is none."""

    def find(inputs: ChecklistInputs) -> Iterator[Evidence]:
        shown, absent = list[str](), list[str]()
        for role in roles:
            if is_stated(inputs, role):
                title = wording.uncapitalized(LAYERS[role].title)
                (shown if _near_site(inputs, role) else absent).append(title)
            else:
                yield layer_not_given(role)
        if shown:
            yield Evidence(message("Shown: {layers}.", layers=joined(shown, "; ")))
        if absent:
            names = joined(absent, "; ")
            yield Evidence(message("None on or next to the site: {layers}.", layers=names))

    return find


def boundary(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the site's area. Every plan has a boundary."""
    yield Evidence(
        message("The site is {area}.", area=wording.sqft_and_acres(inputs.plan.site.area))
    )


def adjacent_lands(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields whether the neighbouring parcels are given. The site's own is not enough."""
    own = inputs.plan.site.buffer(OWN_PARCEL_FT, join_style="mitre")
    near = [parcel.geometry for parcel in _near_site(inputs, Role.PARCELS)]
    if near and shapely.covers(own, near).all():
        yield missing_layer("parcels", message("The only parcel that is given is the site itself."))
    else:
        yield from layers(Role.PARCELS)(inputs)


def cover(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the share of the site whose cover is mapped. To state "none" is not enough here."""
    mapped = inputs.plan.union(
        FeatureKind.COVER,
        FeatureKind.WOODLAND,
        FeatureKind.WETLAND,
        FeatureKind.ROAD,
        FeatureKind.STRUCTURE,
    )
    share = round(
        polygons_of(mapped).intersection(inputs.plan.site).area / inputs.plan.site.area, 3
    )
    text = message("Cover is mapped on {share} of the site.", share=wording.percent_of_whole(share))
    yield Evidence(text) if share >= MIN_MAPPED_SHARE else missing_layer("land_cover", text)


def adjacent_ground(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields what is missing if the existing surface leaves out the land around the site."""
    rule, site = inputs.analysis.rules.adjacent_land, inputs.plan.site
    around = site.buffer(rule.limit).difference(site)
    if inputs.plan.existing and not around.is_empty:
        share = share_covered(around, inputs.plan.existing)
        if share < MIN_MAPPED_SHARE:
            text = message(
                "The existing ground covers only {share} of the land within {distance}.",
                share=wording.percent_of_whole(share),
                distance=rule.amount,
            )
            yield missing_layer(EXISTING_DEM, text)


def existing_contours(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields whether the existing surface is fine and wide enough to draw contours from."""
    analysis, surface = inputs.analysis, inputs.plan.existing
    if surface is None:
        problem = message("There is no existing ground to draw contours from.")
    elif surface.cell_ft > COARSEST_CELL_FT:
        size = wording.feet(surface.cell_ft)
        problem = message("Cells of {size} are too coarse for these contours.", size=size)
    elif not analysis.rules.contour_interval.holds(analysis.existing_elevation_step_ft):
        problem = message(
            "Elevations in steps of {size} are too coarse for these contours.",
            size=wording.feet(analysis.existing_elevation_step_ft),
        )
    elif (share := share_covered(inputs.plan.site, surface)) < FULL_COVERAGE_SHARE:
        problem = message(
            "The existing ground covers only {share} of the site.",
            share=wording.percent_of_whole(share),
        )
    else:
        size = wording.feet(surface.cell_ft)
        yield Evidence(
            message("Existing contours come from ground with cells of {size}.", size=size)
        )
        return
    yield missing_layer(EXISTING_DEM, problem)


def existing_drainage(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the existing drainage areas, and whether the DEM holds the land above them."""
    runoff = inputs.analysis.runoffs.existing
    if runoff is None:
        yield missing_layer(
            EXISTING_DEM, message("There is no existing ground to route runoff over.")
        )
        return
    areas = wording.counted(
        len(runoff.discharges), message("drainage area"), message("drainage areas")
    )
    yield Evidence(message("{areas}, with size, slope and direction.", areas=areas))
    acres = wording.acres(runoff.upslope_acres)
    if runoff.upslope_is_complete:
        yield Evidence(message("Off-site land draining in: {acres}.", acres=acres))
    else:
        yield missing_layer(
            EXISTING_DEM, message("The DEM does not cover the whole tributary area.")
        )


def pipe_sizes(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the culverts and utilities near the site that have no diameter."""
    for role in (Role.CULVERTS, Role.EXISTING_UTILITIES):
        unsized = [
            feature.phrase
            for feature in _near_site(inputs, role)
            if feature.geometry.length
            and not (feature.detail(SIZE_IN) or WIRES.search(feature.name))
        ]
        if unsized:
            text = message(
                "No diameter is given for: {names}.", names=joined(dict.fromkeys(unsized), ", ")
            )
            yield missing(text, FixAction.EDIT, LAYERS[role].key, message("Enter the diameters"))


def woodland(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the woodland kept, lost and transplanted, and the large trees if any is lost."""
    if not is_stated(inputs, Role.WOODLAND):
        yield layer_not_given(Role.WOODLAND)
        return
    plan, woodland = inputs.plan, inputs.analysis.woodland
    # Beside woodland that is mapped, only the woods that the work would clear are asked for.
    ground = inputs.analysis.disturbance.footprint if any(woodland.acres.values()) else plan.site
    woods = cover_apart_from(plan, ["woods"], plan.of(FeatureKind.WOODLAND), ground)
    if woods.area >= MIN_WOODLAND_SQFT:
        text = message(
            "The land cover shows {area} of woods where no woodland is mapped.",
            area=wording.sqft(woods.area),
        )
        yield missing_layer("woodland", text)
        return
    if not any(woodland.acres.values()):
        yield Evidence(message("There is no woodland on the site."))
        return
    if inputs.analysis.disturbance.area_sqft.value is None:
        text = message("What woodland is lost is not known without the limits of disturbance.")
        yield missing(
            text, FixAction.DRAW, "disturbance", message("Draw the limits of disturbance")
        )
        return
    kept, lost, moved = (wording.acres(woodland.acres[fate]) for fate in (KEPT, LOST, TRANSPLANTED))
    yield Evidence(
        message(
            "Woodland: {kept} kept, {lost} lost, {moved} transplanted.",
            kept=kept,
            lost=lost,
            moved=moved,
        )
    )
    if woodland.acres[LOST]:
        yield from _trees(inputs)


def usgs_map(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields whether the location exhibit has its USGS map."""
    if inputs.has_usgs_map:
        yield Evidence(message("The location exhibit has a USGS map."))
    else:
        yield missing_layer(USGS_MAP, message("The USGS map is missing."))


def _trees(inputs: ChecklistInputs) -> Iterator[Evidence]:
    trees = inputs.analysis.woodland.required_trees
    if not is_stated(inputs, Role.TREES):
        yield missing_layer("trees", message("Woodland is lost, and no trees are given."))
    elif unsized := [tree.tag for tree in trees if tree.feature.detail(TRUNK_IN) is None]:
        text = message("Trees with no diameter: {names}.", names=", ".join(unsized))
        yield missing(text, FixAction.EDIT, "trees", message("Edit the trees"))
    else:
        yield Evidence(message("Large trees near the grading: {count}.", count=len(trees)))


def _near_site(inputs: ChecklistInputs, role: Role) -> list[Feature]:
    site, reach_ft = inputs.plan.site, inputs.analysis.rules.adjacent_land.limit
    return [each for each in inputs.plan.with_role(role) if each.geometry.dwithin(site, reach_ft)]
