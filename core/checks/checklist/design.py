"""The checklist's evidence from what the designer draws."""

import math
import re
from collections.abc import Iterator

import shapely

from ... import wording
from ...analysis.controls.control import Control, controls_of
from ...analysis.disturbance import LimitsBasis
from ...model.control_types import (
    INLET_PROTECTION,
    PROTECTED_WITHIN_FT,
    SILT_FENCE,
    ControlType,
    Effect,
)
from ...model.grounds import Condition
from ...model.layers import LAYERS, PROPOSED_DEM
from ...model.plan import Feature
from ...model.roles import POINT, SETBACK_ROLES, FeatureKind, Role
from ...text import message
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
from .existing_site import is_stated

# An inlet or a culvert so near the work needs protection, whatever drains to it.
BESIDE_WORK_FT = 25
SIZES = ("length_ft", "width_ft")
NO_PROTECTION = re.compile(
    r"(\W|\b(none|no|not|nothing|nil|null|n/?a|tbd|unknown|unprotected|bare|protection|protected|"
    r"needed|required|proposed|provided|applicable|is|to|be|determined)\b)*",
    re.IGNORECASE,
)


def limits(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the disturbed area, and whether the limits hold the grading and the piles."""
    disturbance, title = inputs.analysis.disturbance, LAYERS[Role.DISTURBANCE].title
    area_sqft = disturbance.area_sqft.value
    if area_sqft is None or disturbance.basis is LimitsBasis.DRAFT or disturbance.limits.is_empty:
        yield _not_drawn("disturbance", title, message("No limits of disturbance are drawn."))
        return
    yield Evidence(message("{area} will be disturbed.", area=wording.sqft_and_acres(area_sqft)))
    if disturbance.stockpiles_outside or not disturbance.grading_outside.is_empty:
        text = message("Some grading or a stockpile lies outside the limits.")
        yield missing(text, FixAction.RESHAPE, "disturbance", message("Reshape the limits"))


def development(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the number of proposed buildings, envelopes and pavements."""
    structures = inputs.plan.of(FeatureKind.STRUCTURE)
    new = [
        s
        for s in structures
        if s.only_in is Condition.PROPOSED or s.details.get("kind") == "envelope"
    ]
    yield Evidence(message("Proposed buildings, envelopes and paving: {count}.", count=len(new)))


def proposed_ground(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields whether the proposed surface can give contours, slopes and drainage."""
    runoff, slopes = inputs.analysis.runoff, inputs.analysis.slopes
    if inputs.plan.proposed is None or runoff is None:
        problem = message("There is no proposed ground to draw contours from.")
    elif not slopes.built_is_measured:
        problem = message("The proposed ground is too coarse, or misses the limits.")
    elif (cut_fill := inputs.analysis.cut_fill) and not cut_fill.graded.any():
        problem = message("The proposed ground is the same as the existing.")
    elif cut_fill and inputs.analysis.earthwork.gross_cy.high == math.inf:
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
    yield missing_layer(PROPOSED_DEM, problem)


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
        feature
        for feature in inputs.plan.of(FeatureKind.INLET, FeatureKind.CULVERT)
        if feature in receiving
        or feature.geometry.dwithin(analysis.disturbance.limits, BESIDE_WORK_FT)
    ]
    devices = [
        c.feature.geometry for c in controls_of(inputs.plan) if c.effect is Effect.INLET_PROTECTION
    ]
    places = [feature.geometry for feature in exposed]
    apart_ft = [shapely.distance(device, places) for device in devices if places]
    # A device protects the one opening that it is nearest.
    protected = {int(feet.argmin()) for feet in apart_ft if feet.min() <= PROTECTED_WITHIN_FT}
    unprotected = [feature for number, feature in enumerate(exposed) if number not in protected]
    if unprotected:
        names = wording.listed(feature.phrase for feature in unprotected)
        yield _not_drawn(
            INLET_PROTECTION.key, label, message("No inlet protection at {names}.", names=names)
        )
    elif exposed:
        yield Evidence(message("Each inlet and culvert beside the work has inlet protection."))


def stockpiles(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the stockpiles, and any that are inside their setback or have no protection."""
    piles, rule = inputs.analysis.stockpile_clearances, inputs.analysis.rules.stockpile_setback
    if not piles:
        yield _not_drawn(
            "stockpiles", FeatureKind.STOCKPILE.value, message("No stockpiles are drawn.")
        )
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
    if unprotected := [p.stockpile.name for p in piles if not _is_protected(p.stockpile)]:
        yield missing(
            message("No protection is stated for {names}.", names=", ".join(unprotected)), *edit
        )
    yield from map(layer_not_given, inputs.plan.unknown(SETBACK_ROLES))


def utilities(inputs: ChecklistInputs) -> Iterator[Evidence]:
    """Yields the length of new underground utilities, or that the plan has none."""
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
        yield _not_drawn("utilities", title, message("No utility runs are drawn."))


def _not_drawn(key: str, what: str, text: str) -> Evidence:
    return missing(
        text, FixAction.DRAW, key, message("Draw: {what}", what=wording.uncapitalized(what))
    )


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


def _is_protected(pile: Feature) -> bool:
    return not NO_PROTECTION.fullmatch(pile.details.get("protection") or "")
