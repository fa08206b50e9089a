"""Proofs from the layers and the surfaces that describe the site as it is."""

import re
from collections.abc import Iterator

import shapely

from ... import wording
from ...measure.surfaces import COARSEST_CELL_FT, WHOLE, share_covered
from ...measure.unmapped import cover_apart_from
from ...measure.woodland import KEPT, LOST, TRANSPLANTED
from ...model.details import SIZE_IN, TRUNK_IN
from ...model.paperwork import Knowledge
from ...model.plan import Condition
from ...model.roles import Kind, Role
from ...model.shapes import areal
from ...model.topics import EXISTING_DEM, TITLES, TOPICS, USGS_MAP
from ...text import joined, say
from .evidence import Action, Case, Part, Proof, lacking, pick

MOSTLY = 0.9
# A parcel map and a survey place one line this far apart.
OWN_PARCEL_FT = 10
# Less than this has no room for the ten trees of a woodland.
MIN_WOODLAND_SQFT = 1000
# These have no diameter to give.
WIRES = re.compile("electric|power|phone|fiber|cable|overhead|wire|telecom", re.IGNORECASE)


def is_stated(case: Case, role: Role) -> bool:
    """A review takes it that there are no inlets if none are given. A checklist does not."""
    knowledge = case.paperwork.provenance(TOPICS[role].key).knowledge
    is_given = bool(case.plan.playing(role)) or knowledge is not Knowledge.UNKNOWN
    return is_given and knowledge is not Knowledge.INCOMPLETE


def layers(*roles: Role) -> Proof:
    def prove(case: Case) -> Iterator[Part]:
        reach_ft, shown, absent = case.survey.rules.adjacent_land.limit, list[str](), list[str]()
        for role in roles:
            topic = TOPICS[role]
            if not is_stated(case, role):
                yield pick(topic.key, say("{what}: not given.", what=topic.title))
                continue
            near = [
                f for f in case.plan.playing(role) if f.geometry.dwithin(case.plan.site, reach_ft)
            ]
            (shown if near else absent).append(wording.uncapitalized(topic.title))
        if shown:
            yield Part(say("Shown: {layers}.", layers=joined(shown, "; ")))
        if absent:
            yield Part(say("None on or next to the site: {layers}.", layers=joined(absent, "; ")))

    return prove


def boundary(case: Case) -> Iterator[Part]:
    yield Part(say("The site is {area}.", area=wording.sqft_and_acres(case.plan.site.area)))


def adjacent_lands(case: Case) -> Iterator[Part]:
    """Every site has neighbours, so a layer that holds only the site's own parcel shows none."""
    site, reach_ft = case.plan.site, case.survey.rules.adjacent_land.limit
    own = site.buffer(OWN_PARCEL_FT, join_style="mitre")
    near = [
        f.geometry for f in case.plan.playing(Role.PARCELS) if f.geometry.dwithin(site, reach_ft)
    ]
    if near and shapely.covers(own, near).all():
        yield pick("parcels", say("The only parcel that is given is the site itself."))
    else:
        yield from layers(Role.PARCELS)(case)


def cover(case: Case) -> Iterator[Part]:
    """No site has no cover, so here "none" proves nothing."""
    mapped = case.plan.union(Kind.COVER, Kind.WOODLAND, Kind.WETLAND, Kind.ROAD, Kind.STRUCTURE)
    share = round(areal(mapped).intersection(case.plan.site).area / case.plan.site.area, 3)
    text = say("Cover is mapped on {share} of the site.", share=wording.share(share))
    yield Part(text) if share >= MOSTLY else pick("land_cover", text)


def adjacent_ground(case: Case) -> Iterator[Part]:
    rule, site = case.survey.rules.adjacent_land, case.plan.site
    around = site.buffer(rule.limit).difference(site)
    if case.plan.existing and not around.is_empty:
        share = share_covered(around, case.plan.existing)
        if share < MOSTLY:
            text = say(
                "The existing ground covers only {share} of the land within {distance}.",
                share=wording.share(share),
                distance=rule.amount,
            )
            yield pick(EXISTING_DEM, text)


def existing_contours(case: Case) -> Iterator[Part]:
    surface = case.plan.existing
    if surface is None:
        yield pick(EXISTING_DEM, say("There is no existing ground to draw contours from."))
    elif surface.cell_ft > COARSEST_CELL_FT:
        cells = wording.feet(surface.cell_ft)
        yield pick(
            EXISTING_DEM, say("Cells of {size} are too coarse for these contours.", size=cells)
        )
    elif not case.survey.rules.contour_interval.holds(step_ft := case.survey.existing_step_ft):
        text = say(
            "Elevations in steps of {size} are too coarse for these contours.",
            size=wording.feet(step_ft),
        )
        yield pick(EXISTING_DEM, text)
    elif (share := share_covered(case.plan.site, surface)) < WHOLE:
        text = say(
            "The existing ground covers only {share} of the site.", share=wording.share(share)
        )
        yield pick(EXISTING_DEM, text)
    else:
        cells = wording.feet(surface.cell_ft)
        yield Part(say("Existing contours come from ground with cells of {size}.", size=cells))


def existing_drainage(case: Case) -> Iterator[Part]:
    runoff = next((r for r in case.survey.runoffs if r.condition is Condition.EXISTING), None)
    if runoff is None:
        yield pick(EXISTING_DEM, say("There is no existing ground to route runoff over."))
        return
    areas = wording.counted(len(runoff.discharges), say("drainage area"), say("drainage areas"))
    yield Part(say("{areas}, with size, slope and direction.", areas=areas))
    acres = wording.acres(runoff.upslope_acres)
    if runoff.upslope_is_complete:
        yield Part(say("Off-site land draining in: {acres}.", acres=acres))
    else:
        yield pick(EXISTING_DEM, say("The DEM ends before the upslope area closes."))


def pipe_sizes(case: Case) -> Iterator[Part]:
    reach_ft = case.survey.rules.adjacent_land.limit
    for role in (Role.CULVERTS, Role.EXISTING_UTILITIES):
        unsized = [
            feature.phrase
            for feature in case.plan.playing(role)
            if feature.geometry.length
            and feature.geometry.dwithin(case.plan.site, reach_ft)
            and not (feature.detail(SIZE_IN) or WIRES.search(feature.name))
        ]
        if unsized:
            text = say(
                "No diameter is given for: {names}.", names=joined(dict.fromkeys(unsized), ", ")
            )
            yield lacking(text, Action.EDIT, TOPICS[role].key, say("Enter the diameters"))


def woodland(case: Case) -> Iterator[Part]:
    if not is_stated(case, Role.WOODLAND):
        yield pick("woodland", say("{what}: not given.", what=TITLES["woodland"]))
        return
    plan, found = case.plan, case.survey.woodland
    # Beside woodland that is mapped, only the woods that the work would clear are asked for.
    ground = case.survey.disturbance.footprint if any(found.acres.values()) else plan.site
    woods = cover_apart_from(plan, ["woods"], plan.of(Kind.WOODLAND), ground)
    if woods.area >= MIN_WOODLAND_SQFT:
        text = say(
            "The land cover shows {area} of woods where no woodland is mapped.",
            area=wording.sqft(woods.area),
        )
        yield pick("woodland", text)
        return
    if not any(found.acres.values()):
        yield Part(say("There is no woodland on the site."))
        return
    if case.survey.disturbance.area_sqft.value is None:
        text = say("What woodland is lost is not known without the limits of disturbance.")
        yield lacking(text, Action.DRAW, "disturbance", say("Draw the limits of disturbance"))
        return
    kept, lost, moved = (wording.acres(found.acres[fate]) for fate in (KEPT, LOST, TRANSPLANTED))
    yield Part(
        say(
            "Woodland: {kept} kept, {lost} lost, {moved} transplanted.",
            kept=kept,
            lost=lost,
            moved=moved,
        )
    )
    if found.acres[LOST]:
        yield from _trees(case)


def _trees(case: Case) -> Iterator[Part]:
    trees = case.survey.woodland.required_trees
    if not is_stated(case, Role.TREES):
        yield pick("trees", say("Woodland is lost, and no trees are given."))
    elif unsized := [tree.tag for tree in trees if tree.feature.detail(TRUNK_IN) is None]:
        text = say("Trees with no diameter: {names}.", names=", ".join(unsized))
        yield lacking(text, Action.EDIT, "trees", say("Edit the trees"))
    else:
        yield Part(say("Large trees near the grading: {count}.", count=len(trees)))


def usgs_map(case: Case) -> Iterator[Part]:
    if case.has_usgs_map:
        yield Part(say("The location exhibit has a USGS map."))
    else:
        yield pick(USGS_MAP, say("The USGS map is missing."))
