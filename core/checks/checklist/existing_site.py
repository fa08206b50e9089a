"""Proofs from the layers and the surfaces that describe the site as it is."""

import re
from collections.abc import Iterator

import shapely

from ... import wording
from ...analysis.unmapped_features import cover_apart_from
from ...analysis.woodland import KEPT, LOST, TRANSPLANTED
from ...model.geometry import polygons_of
from ...model.layer_columns import SIZE_IN, TRUNK_IN
from ...model.layers import EXISTING_DEM, LAYER_TITLES, LAYERS, USGS_MAP
from ...model.paperwork import Knowledge
from ...model.roles import FeatureKind, Role
from ...terrain.surfaces import COARSEST_CELL_FT, FULL_COVERAGE_SHARE, share_covered
from ...text import joined, message
from .evidence import ChecklistInputs, Evidence, EvidenceFinder, FixAction, missing, missing_layer

MOSTLY = 0.9
# A parcel map and a survey place one line this far apart.
OWN_PARCEL_FT = 10
# Less than this has no room for the ten trees of a woodland.
MIN_WOODLAND_SQFT = 1000
# These have no diameter to give.
WIRES = re.compile("electric|power|phone|fiber|cable|overhead|wire|telecom", re.IGNORECASE)


def is_stated(inputs: ChecklistInputs, role: Role) -> bool:
    """A review takes it that there are no inlets if none are given. A checklist does not."""
    knowledge = inputs.paperwork.provenance(LAYERS[role].key).knowledge
    is_given = bool(inputs.plan.with_role(role)) or knowledge is not Knowledge.UNKNOWN
    return is_given and knowledge is not Knowledge.INCOMPLETE


def layers(*roles: Role) -> EvidenceFinder:
    def find(inputs: ChecklistInputs) -> Iterator[Evidence]:
        reach_ft, shown, absent = (
            inputs.analysis.rules.adjacent_land.limit,
            list[str](),
            list[str](),
        )
        for role in roles:
            topic = LAYERS[role]
            if not is_stated(inputs, role):
                yield missing_layer(topic.key, message("{what}: not given.", what=topic.title))
                continue
            near = [
                f
                for f in inputs.plan.with_role(role)
                if f.geometry.dwithin(inputs.plan.site, reach_ft)
            ]
            (shown if near else absent).append(wording.uncapitalized(topic.title))
        if shown:
            yield Evidence(message("Shown: {layers}.", layers=joined(shown, "; ")))
        if absent:
            yield Evidence(
                message("None on or next to the site: {layers}.", layers=joined(absent, "; "))
            )

    return find


def boundary(inputs: ChecklistInputs) -> Iterator[Evidence]:
    yield Evidence(
        message("The site is {area}.", area=wording.sqft_and_acres(inputs.plan.site.area))
    )


def adjacent_lands(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Every site has neighbours, so a layer that holds only the site's own parcel shows none."""
    site, reach_ft = inputs.plan.site, inputs.analysis.rules.adjacent_land.limit
    own = site.buffer(OWN_PARCEL_FT, join_style="mitre")
    near = [
        f.geometry
        for f in inputs.plan.with_role(Role.PARCELS)
        if f.geometry.dwithin(site, reach_ft)
    ]
    if near and shapely.covers(own, near).all():
        yield missing_layer("parcels", message("The only parcel that is given is the site itself."))
    else:
        yield from layers(Role.PARCELS)(inputs)


def cover(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """No site has no cover, so here "none" proves nothing."""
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
    yield Evidence(text) if share >= MOSTLY else missing_layer("land_cover", text)


def adjacent_ground(inputs: ChecklistInputs) -> Iterator[Evidence]:
    rule, site = inputs.analysis.rules.adjacent_land, inputs.plan.site
    around = site.buffer(rule.limit).difference(site)
    if inputs.plan.existing and not around.is_empty:
        share = share_covered(around, inputs.plan.existing)
        if share < MOSTLY:
            text = message(
                "The existing ground covers only {share} of the land within {distance}.",
                share=wording.percent_of_whole(share),
                distance=rule.amount,
            )
            yield missing_layer(EXISTING_DEM, text)


def existing_contours(inputs: ChecklistInputs) -> Iterator[Evidence]:
    surface = inputs.plan.existing
    if surface is None:
        yield missing_layer(
            EXISTING_DEM, message("There is no existing ground to draw contours from.")
        )
    elif surface.cell_ft > COARSEST_CELL_FT:
        cells = wording.feet(surface.cell_ft)
        yield missing_layer(
            EXISTING_DEM, message("Cells of {size} are too coarse for these contours.", size=cells)
        )
    elif not inputs.analysis.rules.contour_interval.holds(
        step_ft := inputs.analysis.existing_elevation_step_ft
    ):
        text = message(
            "Elevations in steps of {size} are too coarse for these contours.",
            size=wording.feet(step_ft),
        )
        yield missing_layer(EXISTING_DEM, text)
    elif (share := share_covered(inputs.plan.site, surface)) < FULL_COVERAGE_SHARE:
        text = message(
            "The existing ground covers only {share} of the site.",
            share=wording.percent_of_whole(share),
        )
        yield missing_layer(EXISTING_DEM, text)
    else:
        cells = wording.feet(surface.cell_ft)
        yield Evidence(
            message("Existing contours come from ground with cells of {size}.", size=cells)
        )


def existing_drainage(inputs: ChecklistInputs) -> Iterator[Evidence]:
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
        yield missing_layer(EXISTING_DEM, message("The DEM ends before the upslope area closes."))


def pipe_sizes(inputs: ChecklistInputs) -> Iterator[Evidence]:
    reach_ft = inputs.analysis.rules.adjacent_land.limit
    for role in (Role.CULVERTS, Role.EXISTING_UTILITIES):
        unsized = [
            feature.phrase
            for feature in inputs.plan.with_role(role)
            if feature.geometry.length
            and feature.geometry.dwithin(inputs.plan.site, reach_ft)
            and not (feature.detail(SIZE_IN) or WIRES.search(feature.name))
        ]
        if unsized:
            text = message(
                "No diameter is given for: {names}.", names=joined(dict.fromkeys(unsized), ", ")
            )
            yield missing(text, FixAction.EDIT, LAYERS[role].key, message("Enter the diameters"))


def woodland(inputs: ChecklistInputs) -> Iterator[Evidence]:
    if not is_stated(inputs, Role.WOODLAND):
        yield missing_layer(
            "woodland", message("{what}: not given.", what=LAYER_TITLES["woodland"])
        )
        return
    plan, found = inputs.plan, inputs.analysis.woodland
    # Beside woodland that is mapped, only the woods that the work would clear are asked for.
    ground = inputs.analysis.disturbance.footprint if any(found.acres.values()) else plan.site
    woods = cover_apart_from(plan, ["woods"], plan.of(FeatureKind.WOODLAND), ground)
    if woods.area >= MIN_WOODLAND_SQFT:
        text = message(
            "The land cover shows {area} of woods where no woodland is mapped.",
            area=wording.sqft(woods.area),
        )
        yield missing_layer("woodland", text)
        return
    if not any(found.acres.values()):
        yield Evidence(message("There is no woodland on the site."))
        return
    if inputs.analysis.disturbance.area_sqft.value is None:
        text = message("What woodland is lost is not known without the limits of disturbance.")
        yield missing(
            text, FixAction.DRAW, "disturbance", message("Draw the limits of disturbance")
        )
        return
    kept, lost, moved = (wording.acres(found.acres[fate]) for fate in (KEPT, LOST, TRANSPLANTED))
    yield Evidence(
        message(
            "Woodland: {kept} kept, {lost} lost, {moved} transplanted.",
            kept=kept,
            lost=lost,
            moved=moved,
        )
    )
    if found.acres[LOST]:
        yield from _trees(inputs)


def _trees(inputs: ChecklistInputs) -> Iterator[Evidence]:
    trees = inputs.analysis.woodland.required_trees
    if not is_stated(inputs, Role.TREES):
        yield missing_layer("trees", message("Woodland is lost, and no trees are given."))
    elif unsized := [tree.tag for tree in trees if tree.feature.detail(TRUNK_IN) is None]:
        text = message("Trees with no diameter: {names}.", names=", ".join(unsized))
        yield missing(text, FixAction.EDIT, "trees", message("Edit the trees"))
    else:
        yield Evidence(message("Large trees near the grading: {count}.", count=len(trees)))


def usgs_map(inputs: ChecklistInputs) -> Iterator[Evidence]:
    if inputs.has_usgs_map:
        yield Evidence(message("The location exhibit has a USGS map."))
    else:
        yield missing_layer(USGS_MAP, message("The USGS map is missing."))
