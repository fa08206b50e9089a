"""Proofs from what the designer draws."""

import math
import re
from collections.abc import Iterator

import shapely

from ... import wording
from ...analysis.controls.control import Control, controls_of
from ...analysis.disturbance import LimitsBasis
from ...model.control_traits import PROTECTED_WITHIN_FT, ControlType, Effect
from ...model.control_types import INLET_PROTECTION, SILT_FENCE
from ...model.dimensions import POINT
from ...model.layers import LAYERS, PROPOSED_DEM
from ...model.plan import Condition, Feature
from ...model.roles import SETBACK_ROLES, FeatureKind, Role
from ...text import message
from .evidence import (
    ChecklistInputs,
    Evidence,
    EvidenceFinder,
    FixAction,
    edit_controls,
    missing,
    missing_layer,
)
from .existing_site import is_stated

# An inlet or a culvert so near the work needs protection, whatever drains to it.
BESIDE_WORK_FT = 25
SIZES = ("length_ft", "width_ft")
NO_PROTECTION = re.compile(
    r"(\W|\b(none|no|not|nothing|nil|null|n/?a|tbd|unknown|unprotected|bare|protection|protected|"
    r"needed|required|proposed|provided|applicable|is|to|be|determined)\b)*",
    re.IGNORECASE,
)


def _draw(key: str, what: str, text: str) -> Evidence:
    return missing(
        text, FixAction.DRAW, key, message("Draw: {what}", what=wording.uncapitalized(what))
    )


def limits(inputs: ChecklistInputs) -> Iterator[Evidence]:
    disturbance, title = inputs.analysis.disturbance, LAYERS[Role.DISTURBANCE].title
    area_sqft = disturbance.area_sqft.value
    if area_sqft is None or disturbance.basis is LimitsBasis.DRAFT or disturbance.limits.is_empty:
        yield _draw("disturbance", title, message("No limits of disturbance are drawn."))
        return
    yield Evidence(message("{area} will be disturbed.", area=wording.sqft_and_acres(area_sqft)))
    if disturbance.stockpiles_outside or not disturbance.grading_outside.is_empty:
        text = message("Some grading or a stockpile lies outside the limits.")
        yield missing(text, FixAction.RESHAPE, "disturbance", message("Reshape the limits"))


def development(inputs: ChecklistInputs) -> Iterator[Evidence]:
    structures = inputs.plan.of(FeatureKind.STRUCTURE)
    new = [
        s
        for s in structures
        if s.only_in is Condition.PROPOSED or s.details.get("kind") == "envelope"
    ]
    yield Evidence(message("Proposed buildings, envelopes and paving: {count}.", count=len(new)))


def proposed_ground(inputs: ChecklistInputs) -> Iterator[Evidence]:
    runoff, slopes = inputs.analysis.runoff, inputs.analysis.slopes
    if inputs.plan.proposed is None or runoff is None:
        yield missing_layer(
            PROPOSED_DEM, message("There is no proposed ground to draw contours from.")
        )
    elif not slopes.built_is_measured:
        yield missing_layer(
            PROPOSED_DEM, message("The proposed ground is too coarse, or misses the limits.")
        )
    elif (change := inputs.analysis.cut_fill) and not change.graded.any():
        yield missing_layer(
            PROPOSED_DEM, message("The proposed ground is the same as the existing.")
        )
    elif change and inputs.analysis.earthwork.gross_cy.high == math.inf:
        yield missing_layer(
            PROPOSED_DEM,
            message("The proposed ground does not meet the existing ground all around."),
        )
    else:
        yield Evidence(
            message(
                "Proposed contours and slopes are drawn, with {outfalls} and {reaches}.",
                outfalls=wording.counted(
                    len(runoff.outfalls), message("outfall"), message("outfalls")
                ),
                reaches=wording.counted(
                    len(runoff.reaches),
                    message("reach of sheet flow"),
                    message("reaches of sheet flow"),
                ),
            )
        )


def all_controls(inputs: ChecklistInputs) -> Iterator[Evidence]:
    controls = controls_of(inputs.plan)
    if not controls:
        yield _draw(SILT_FENCE.key, SILT_FENCE.label, message("No controls are drawn."))
        return
    yield Evidence(message("Controls drawn: {count}.", count=len(controls)))
    if untyped := [c.tag for c in controls if c.is_untyped]:
        yield edit_controls(message("Controls with no type: {names}.", names=", ".join(untyped)))
    yield from _unsized(controls)


def _unsized(controls: list[Control]) -> Iterator[Evidence]:
    points = [c for c in controls if c.dimension == POINT and c.type.needs_size]
    if tags := [c.tag for c in points if not any(map(c.feature.details.get, SIZES))]:
        yield edit_controls(message("Controls with no size: {names}.", names=", ".join(tags)))


def any_of(*types: ControlType) -> EvidenceFinder:
    """The first is the one that is offered."""

    def find(inputs: ChecklistInputs) -> Iterator[Evidence]:
        labels = [wording.uncapitalized(each.label) for each in types]
        if drawn := [c for c in controls_of(inputs.plan) if c.type in types]:
            yield Evidence(message("Drawn: {names}.", names=", ".join(c.tag for c in drawn)))
            yield from _unsized(drawn)
            yield from _incomplete(drawn)
        else:
            text = message("Not drawn: {controls}.", controls=wording.listed(labels, "or"))
            yield _draw(types[0].key, labels[0], text)

    return find


def _incomplete(controls: list[Control]) -> Iterator[Evidence]:
    """Names the controls that leave blank a field that their type requires."""
    for control_type in dict.fromkeys(control.type for control in controls):
        required = control_type.required_fields
        own = (control for control in controls if control.type is control_type)
        if tags := [c.tag for c in own if not all(map(c.feature.details.get, required))]:
            blanks = wording.listed(
                [message("no {field}", field=word) for word in required.values()], "or"
            )
            yield edit_controls(
                message(
                    "{nothing} is given for {names}.",
                    nothing=wording.capitalized(blanks),
                    names=", ".join(tags),
                )
            )


def inlet_protection(inputs: ChecklistInputs) -> Iterator[Evidence]:
    analysis, label = inputs.analysis, INLET_PROTECTION.label
    fed = [o.structure for r in analysis.runoffs for o in r.outfalls if o.disturbed_acres]
    exposed = [
        feature
        for feature in inputs.plan.of(FeatureKind.INLET, FeatureKind.CULVERT)
        if feature in fed or feature.geometry.dwithin(analysis.disturbance.limits, BESIDE_WORK_FT)
    ]
    guards = [
        c.feature.geometry for c in controls_of(inputs.plan) if c.effect is Effect.INLET_PROTECTION
    ]
    places = [feature.geometry for feature in exposed]
    apart_ft = [shapely.distance(guard, places) for guard in guards if places]
    # A device protects the one opening that it is nearest.
    guarded = {int(feet.argmin()) for feet in apart_ft if feet.min() <= PROTECTED_WITHIN_FT}
    bare = [feature for number, feature in enumerate(exposed) if number not in guarded]
    if bare:
        names = wording.listed(feature.phrase for feature in bare)
        yield _draw(
            INLET_PROTECTION.key, label, message("No inlet protection at {names}.", names=names)
        )
    elif exposed:
        yield Evidence(message("Each inlet and culvert beside the work has inlet protection."))


def stockpiles(inputs: ChecklistInputs) -> Iterator[Evidence]:
    piles, rule = inputs.analysis.stockpile_clearances, inputs.analysis.rules.stockpile_setback
    if not piles:
        yield _draw("stockpiles", FeatureKind.STOCKPILE.value, message("No stockpiles are drawn."))
        return
    yield Evidence(
        message("Stockpiles drawn: {names}.", names=", ".join(p.stockpile.name for p in piles))
    )
    edit = (FixAction.EDIT, "stockpiles", message("Edit the stockpiles"))
    if near := [p.stockpile.name for p in piles if rule.decide(p.clearance_ft) is False]:
        text = message(
            "Inside the {limit} setback: {names}.", limit=rule.amount, names=", ".join(near)
        )
        yield missing(text, FixAction.RESHAPE, "stockpiles", message("Move the stockpiles"))
    if bare := [p.stockpile.name for p in piles if not _is_protected(p.stockpile)]:
        yield missing(message("No protection is stated for {names}.", names=", ".join(bare)), *edit)
    for topic in (LAYERS[role] for role in inputs.plan.unknown(SETBACK_ROLES)):
        yield missing_layer(topic.key, message("{what}: not given.", what=topic.title))


def _is_protected(pile: Feature) -> bool:
    return not NO_PROTECTION.fullmatch(pile.details.get("protection") or "")


def utilities(inputs: ChecklistInputs) -> Iterator[Evidence]:
    runs, title = inputs.plan.with_role(Role.UTILITIES), LAYERS[Role.UTILITIES].title
    if runs:
        yield Evidence(
            message(
                "{total} of utilities, {open_cut} of it by open cut.",
                total=wording.feet(sum(run.geometry.length for run in runs)),
                open_cut=wording.feet(
                    sum(r.geometry.length for r in runs if r.kind is FeatureKind.OPEN_CUT)
                ),
            )
        )
    elif is_stated(inputs, Role.UTILITIES):
        yield Evidence(message("No underground utilities will be installed."))
    else:
        yield _draw("utilities", title, message("No utility runs are drawn."))
