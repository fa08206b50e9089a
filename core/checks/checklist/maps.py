"""The checklist's evidence from what the maps show: the site as it is, and as it is designed."""

import math
import re
from collections.abc import Iterator

import shapely

from ... import wording
from ...analysis.controls.control import Control, controls_of
from ...analysis.disturbance import LimitsBasis
from ...analysis.unmapped_features import cover_apart_from
from ...analysis.woodland import KEPT, LOST, TRANSPLANTED
from ...model.columns import PROTECTION, TRUNK_IN
from ...model.control_types import (
    INLET_PROTECTION,
    PROTECTED_WITHIN_FT,
    SILT_FENCE,
    ControlType,
    Effect,
)
from ...model.geometry import polygons_of
from ...model.grounds import Condition
from ...model.layers import EXISTING_DEM, LAYERS, PROPOSED_DEM, USGS_MAP
from ...model.paperwork import Knowledge
from ...model.plan import Feature, combined_shape
from ...model.roles import OPENING_ROLES, POINT, SETBACK_ROLES, FeatureKind, Role
from ...terrain.surfaces import COARSEST_CELL_FT, FULL_COVERAGE_SHARE, share_covered
from ...text import joined, message
from ..limits import trenches_outside
from .evidence import (
    ChecklistInputs,
    Evidence,
    EvidenceFinder,
    FixAction,
    edit_controls,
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

# An inlet or a culvert so near the work needs protection, whatever drains to it.
BESIDE_WORK_FT = 25
SIZES = ("length_ft", "width_ft")
NO_PROTECTION = re.compile(
    r"(\W|\b(none|no|not|nothing|nil|null|n/?a|tbd|unknown|unprotected|bare|protection|protected|"
    r"needed|required|proposed|provided|applicable|is|to|be|determined)\b)*",
    re.IGNORECASE,
)


def is_stated(inputs: ChecklistInputs, role: Role) -> bool:
    """Returns whether the plan gives a layer whole, or says that there is none.

    A review takes it that there are no inlets if none are given. A checklist does not.
    """
    knowledge = inputs.paperwork.provenance(LAYERS[role].key).knowledge
    is_given = bool(inputs.plan.with_role(role)) or knowledge is not Knowledge.UNKNOWN
    return is_given and knowledge is not Knowledge.INCOMPLETE and not _is_unread(inputs, role)


def _is_unread(inputs: ChecklistInputs, role: Role) -> bool:
    """Whether reading the plan left out a feature of a layer."""
    is_short = any(role is each for each, _ in inputs.plan.input_notes.left_out)
    return is_short and role not in inputs.plan.known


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
    area = wording.sqft_and_acres(inputs.plan.site.area)
    yield Evidence(message("The site is {area}.", area=area))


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
    plants = FeatureKind.COVER, FeatureKind.WOODLAND, FeatureKind.WETLAND
    now = inputs.plan.present(Condition.EXISTING, *plants, FeatureKind.ROAD, FeatureKind.STRUCTURE)
    mapped = polygons_of(combined_shape(now))
    share = round((mapped & inputs.plan.site).area / inputs.plan.site.area, 3)
    text = message("Cover is mapped on {share} of the site.", share=wording.percent_of_whole(share))
    yield Evidence(text) if share >= MIN_MAPPED_SHARE else missing_layer("land_cover", text)


def adjacent_ground(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields what is missing if the existing surface leaves out the land around the site."""
    rule, surface = inputs.analysis.rules.adjacent_land, inputs.plan.existing
    around = inputs.plan.site.buffer(rule.limit) - inputs.plan.site
    if surface and around and (share := share_covered(around, surface)) < MIN_MAPPED_SHARE:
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
    elif not analysis.rules.contour_interval.holds(step_ft := analysis.existing_elevation_step_ft):
        size = wording.feet(step_ft)
        problem = message(
            "Elevations in steps of {size} are too coarse for these contours.", size=size
        )
    elif (share := share_covered(inputs.plan.site, surface)) < FULL_COVERAGE_SHARE:
        percent = wording.percent_of_whole(share)
        problem = message("The existing ground covers only {share} of the site.", share=percent)
    else:
        size = wording.feet(surface.cell_ft)
        text = message("Existing contours come from ground with cells of {size}.", size=size)
        yield Evidence(text)
        return
    yield missing_layer(EXISTING_DEM, problem)


def existing_drainage(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the existing drainage areas, and whether the DEM holds the land above them."""
    if (runoff := inputs.analysis.runoffs.existing) is None:
        text = message("There is no existing ground to route runoff over.")
        yield missing_layer(EXISTING_DEM, text)
        return
    nouns = message("drainage area"), message("drainage areas")
    areas = wording.counted(len(runoff.discharges), *nouns)
    yield Evidence(message("{areas}, with size, slope and direction.", areas=areas))
    if runoff.upslope_is_complete:
        acres = wording.acres(runoff.upslope_acres)
        yield Evidence(message("Off-site land draining in: {acres}.", acres=acres))
    else:
        text = message("The DEM does not cover the whole tributary area.")
        yield missing_layer(EXISTING_DEM, text)


def pipe_sizes(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the culverts and utilities near the site that have no diameter."""
    for role in (Role.CULVERTS, Role.STORM_PIPES, Role.EXISTING_UTILITIES):
        runs = (each for each in _near_site(inputs, role) if each.geometry.length)
        pipes = (
            each
            for each in runs
            if role is not Role.EXISTING_UTILITIES or not WIRES.search(each.name)
        )
        if unsized := dict.fromkeys(
            each.phrase for each in pipes if not each.detail(each.size_column)
        ):
            text = message("No diameter is given for: {names}.", names=joined(unsized, ", "))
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
        area = wording.sqft(woods.area)
        text = message(
            "The land cover shows {area} of woods where no woodland is mapped.", area=area
        )
        yield missing_layer("woodland", text)
    elif not any(woodland.acres.values()):
        yield Evidence(message("There is no woodland on the site."))
    elif inputs.analysis.disturbance.basis in (LimitsBasis.UNKNOWN, LimitsBasis.DRAFT):
        text = message("What woodland is lost is not known without the limits of disturbance.")
        label = message("Draw the limits of disturbance")
        yield missing(text, FixAction.DRAW, "disturbance", label)
    else:
        fates = {"kept": KEPT, "lost": LOST, "moved": TRANSPLANTED}
        acres = {word: wording.acres(woodland.acres[fate]) for word, fate in fates.items()}
        yield Evidence(
            message("Woodland: {kept} kept, {lost} lost, {moved} transplanted.", **acres)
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


def limits(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the disturbed area, and whether the limits hold all of the work."""
    disturbance, title = inputs.analysis.disturbance, LAYERS[Role.DISTURBANCE].title
    area_sqft = disturbance.area_sqft.value
    if area_sqft is None or disturbance.basis is LimitsBasis.DRAFT or disturbance.limits.is_empty:
        yield _not_drawn("disturbance", title, message("No limits of disturbance are drawn."))
        return
    yield Evidence(message("{area} will be disturbed.", area=wording.sqft_and_acres(area_sqft)))
    outside = (
        disturbance.grading_outside,
        disturbance.building_outside,
        disturbance.clearing_outside,
    )
    if any(outside) or disturbance.stockpiles_outside or trenches_outside(disturbance):
        text = message("Some of the work lies outside the limits.")
        yield missing(text, FixAction.RESHAPE, "disturbance", message("Reshape the limits"))


def development(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the number of proposed buildings, envelopes and pavements."""
    structures = inputs.plan.of(FeatureKind.STRUCTURE)
    count = sum(
        s.only_in is Condition.PROPOSED or s.details.get("kind") == "envelope" for s in structures
    )
    yield Evidence(message("Proposed buildings, envelopes and paving: {count}.", count=count))


def proposed_ground(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields whether the proposed surface can give contours, slopes and drainage."""
    runoff, slopes = inputs.analysis.runoff, inputs.analysis.slopes
    lacking = EXISTING_DEM if inputs.plan.answers.restore_grade else PROPOSED_DEM
    if inputs.plan.proposed is None or runoff is None:
        problem = message("There is no proposed ground to draw contours from.")
    elif not slopes.built_is_measured:
        problem = message("The proposed ground is too coarse, or misses the limits.")
    elif (cut_fill := inputs.analysis.cut_fill) is None:
        lacking = EXISTING_DEM
        problem = message("There is no existing ground for the proposed ground to meet.")
    elif not (cut_fill.graded.any() or inputs.plan.answers.restore_grade):
        problem = message("The proposed ground is the same as the existing.")
    elif inputs.analysis.earthwork.gross_cy.high == math.inf:
        problem = message("The proposed ground does not meet the existing ground all around.")
    else:
        reach_nouns = message("reach of sheet flow"), message("reaches of sheet flow")
        text = message(
            "Proposed contours and slopes are drawn, with {outfalls} and {reaches}.",
            outfalls=wording.counted(len(runoff.outfalls), message("outfall"), message("outfalls")),
            reaches=wording.counted(len(runoff.reaches), *reach_nouns),
        )
        yield Evidence(text)
        return
    yield missing_layer(lacking, problem)


def all_controls(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the number of controls, and any that have no type or no size."""
    controls = controls_of(inputs.plan)
    if not controls:
        yield _not_drawn(SILT_FENCE.key, SILT_FENCE.label, message("No controls are drawn."))
        return
    yield Evidence(message("Controls drawn: {count}.", count=len(controls)))
    if untyped := [c.tag for c in controls if c.is_untyped]:
        yield edit_controls(message("Controls with no type: {names}.", names=", ".join(untyped)))
    yield from _unsized(controls)


def any_of(*types: ControlType) -> EvidenceFinder:
    """Returns a finder that asks for a control of any of these types. It offers the first."""

    def find(inputs: ChecklistInputs) -> Iterator[Evidence]:
        labels = [wording.uncapitalized(each.label) for each in types]
        if drawn := [c for c in controls_of(inputs.plan) if c.type in types]:
            yield Evidence(message("Drawn: {names}.", names=", ".join(c.tag for c in drawn)))
            yield from _unsized(drawn)
            yield from _incomplete(drawn)
        else:
            text = message("Not drawn: {controls}.", controls=wording.listed(labels, "or"))
            yield _not_drawn(types[0].key, labels[0], text)

    return find


def inlet_protection(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields whether each inlet and culvert that is exposed to the work is protected."""
    analysis, label = inputs.analysis, INLET_PROTECTION.label
    receiving = [o.structure for r in analysis.runoffs for o in r.outfalls if o.disturbed_acres]
    exposed = [
        each
        for each in inputs.plan.of(FeatureKind.INLET, FeatureKind.CULVERT)
        if each in receiving or each.geometry.dwithin(analysis.disturbance.limits, BESIDE_WORK_FT)
    ]
    devices = controls_of(inputs.plan, Effect.INLET_PROTECTION)
    places = [feature.geometry for feature in exposed]
    apart_ft = [shapely.distance(device.geometry, places) for device in devices if places]
    # A device protects the one opening that it is nearest.
    protected = {int(feet.argmin()) for feet in apart_ft if feet.min() <= PROTECTED_WITHIN_FT}
    if unprotected := [each.phrase for n, each in enumerate(exposed) if n not in protected]:
        text = message("No inlet protection at {names}.", names=wording.listed(unprotected))
        yield _not_drawn(INLET_PROTECTION.key, label, text)
    elif exposed:
        yield Evidence(message("Each inlet and culvert beside the work has inlet protection."))
    yield from (layer_not_given(role) for role in OPENING_ROLES if not is_stated(inputs, role))


def stockpiles(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the stockpiles, and any that are inside their setback or have no protection."""
    piles, rule = inputs.analysis.stockpile_clearances, inputs.analysis.rules.stockpile_setback
    if not piles:
        text = message("No stockpiles are drawn.")
        yield _not_drawn("stockpiles", FeatureKind.STOCKPILE.value, text)
        return
    drawn = [each.stockpile for each in piles]
    yield Evidence(message("Stockpiles drawn: {names}.", names=", ".join(e.name for e in drawn)))
    if near := [p.stockpile.name for p in piles if rule.decide(p.clearance_ft) is False]:
        names = ", ".join(near)
        text = message("Inside the {limit} setback: {names}.", limit=rule.amount, names=names)
        yield missing(text, FixAction.RESHAPE, "stockpiles", message("Move the stockpiles"))
    unknown = inputs.plan.unknown((Role.STOCKPILES, *SETBACK_ROLES))
    close = [p.stockpile.name for p in piles if rule.decide(p.clearance_ft) is None]
    if close and not unknown:
        names = ", ".join(close)
        text = message(
            "May be inside the {limit} setback: {names}.", limit=rule.amount, names=names
        )
        yield missing(text, FixAction.RESHAPE, "stockpiles", message("Move the stockpiles"))
    if bare := [e.name for e in drawn if NO_PROTECTION.fullmatch(e.detail(PROTECTION) or "")]:
        text = message("No protection is stated for {names}.", names=", ".join(bare))
        yield missing(text, FixAction.EDIT, "stockpiles", message("Edit the stockpiles"))
    yield from map(layer_not_given, unknown)


def utilities(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the length of new underground utilities, or that the plan has none."""
    runs, title = inputs.plan.new_utilities, LAYERS[Role.UTILITIES].title
    if runs:
        cut = (run for run in runs if run.kind is not FeatureKind.TRENCHLESS)
        total, open_cut = (wording.feet(sum(run.geometry.length for run in e)) for e in (runs, cut))
        words = {"total": total, "open_cut": open_cut}
        yield Evidence(message("{total} of utilities, {open_cut} of it by open cut.", **words))
        yield from map(layer_not_given, inputs.plan.unknown([Role.UTILITIES]))
    elif is_stated(inputs, Role.UTILITIES):
        yield Evidence(message("No underground utilities will be installed."))
    else:
        yield _not_drawn("utilities", title, message("No utility runs are drawn."))


def _not_drawn(key: str, what: str, text: str) -> Evidence:
    label = message("Draw: {what}", what=wording.uncapitalized(what))
    return missing(text, FixAction.DRAW, key, label)


def _unsized(controls: list[Control]) -> Iterator[Evidence]:
    points = [c for c in controls if c.dimension == POINT and c.type.needs_size]
    if tags := [c.tag for c in points if not any(map(c.feature.details.get, SIZES))]:
        yield edit_controls(message("Controls with no size: {names}.", names=", ".join(tags)))


def _incomplete(controls: list[Control]) -> Iterator[Evidence]:
    """Names the controls that leave blank a field that their type requires."""
    for control_type in dict.fromkeys(control.type for control in controls):
        required = control_type.required_fields
        own = (control for control in controls if control.type is control_type)
        if tags := [c.tag for c in own if not all(map(c.feature.details.get, required))]:
            blanks = (message("no {field}", field=word) for word in required.values())
            nothing, names = wording.capitalized(wording.listed(blanks, "or")), ", ".join(tags)
            text = message("{nothing} is given for {names}.", nothing=nothing, names=names)
            yield edit_controls(text)
