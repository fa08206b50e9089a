"""Proofs from what the designer draws."""

import math
import re
from collections.abc import Iterator

import shapely

from ... import wording
from ...measure.controls import Control, controls_of
from ...measure.disturbance import Basis
from ...model.controls import CONTROL_TYPES, OTHER_CONTROL, PROTECTED_WITHIN_FT
from ...model.plan import Condition, Feature
from ...model.roles import SETBACK_ROLES, Kind, Role
from ...model.shapes import POINT
from ...model.topics import PROPOSED_DEM, TOPICS
from ...text import say
from .evidence import Action, Case, Part, Proof, edit_controls, lacking, pick
from .of_site import is_stated

# An inlet or a culvert so near the work needs protection, whatever drains to it.
BESIDE_WORK_FT = 25
SIZES = ("length_ft", "width_ft")
NO_PROTECTION = re.compile(
    r"(\W|\b(none|no|not|nothing|nil|null|n/?a|tbd|unknown|unprotected|bare|protection|protected|"
    r"needed|required|proposed|provided|applicable|is|to|be|determined)\b)*",
    re.IGNORECASE,
)


def _draw(key: str, what: str, text: str) -> Part:
    return lacking(text, Action.DRAW, key, say("Draw: {what}", what=wording.uncapitalized(what)))


def limits(case: Case) -> Iterator[Part]:
    disturbance, title = case.survey.disturbance, TOPICS[Role.DISTURBANCE].title
    area_sqft = disturbance.area_sqft.value
    if area_sqft is None or disturbance.basis is Basis.DRAFT or disturbance.limits.is_empty:
        yield _draw("disturbance", title, say("No limits of disturbance are drawn."))
        return
    yield Part(say("{area} will be disturbed.", area=wording.sqft_and_acres(area_sqft)))
    if disturbance.stray_piles or not disturbance.stray_grading.is_empty:
        text = say("Some grading or a stockpile lies outside the limits.")
        yield lacking(text, Action.RESHAPE, "disturbance", say("Reshape the limits"))


def development(case: Case) -> Iterator[Part]:
    structures = case.plan.of(Kind.STRUCTURE)
    new = [
        s
        for s in structures
        if s.only_in is Condition.PROPOSED or s.details.get("kind") == "envelope"
    ]
    yield Part(say("Proposed buildings, envelopes and paving: {count}.", count=len(new)))


def proposed_ground(case: Case) -> Iterator[Part]:
    runoff, slopes = case.survey.runoff, case.survey.slopes
    if case.plan.proposed is None or runoff is None:
        yield pick(PROPOSED_DEM, say("There is no proposed ground to draw contours from."))
    elif not slopes.built_is_measured:
        yield pick(PROPOSED_DEM, say("The proposed ground is too coarse, or misses the limits."))
    elif (change := case.survey.change) and not change.graded.any():
        yield pick(PROPOSED_DEM, say("The proposed ground is the same as the existing."))
    elif change and case.survey.earthwork.gross_cy.high == math.inf:
        yield pick(
            PROPOSED_DEM, say("The proposed ground does not meet the existing ground all around.")
        )
    else:
        yield Part(
            say(
                "Proposed contours and slopes are drawn, with {outfalls} and {reaches}.",
                outfalls=wording.counted(len(runoff.outfalls), say("outfall"), say("outfalls")),
                reaches=wording.counted(
                    len(runoff.reaches), say("reach of sheet flow"), say("reaches of sheet flow")
                ),
            )
        )


def all_controls(case: Case) -> Iterator[Part]:
    controls = controls_of(case.plan)
    if not controls:
        yield _draw("silt_fence", CONTROL_TYPES["silt_fence"].label, say("No controls are drawn."))
        return
    yield Part(say("Controls drawn: {count}.", count=len(controls)))
    if untyped := [c.tag for c in controls if c.type is OTHER_CONTROL and not c.type_key]:
        yield edit_controls(say("Controls with no type: {names}.", names=", ".join(untyped)))
    yield from _unsized(controls)


def _unsized(controls: list[Control]) -> Iterator[Part]:
    # Inlet protection is as large as its inlet.
    points = [c for c in controls if c.dimension == POINT and c.type_key != "inlet_protection"]
    if tags := [c.tag for c in points if not any(map(c.feature.details.get, SIZES))]:
        yield edit_controls(say("Controls with no size: {names}.", names=", ".join(tags)))


def any_of(*type_keys: str) -> Proof:
    """The first is the one that is offered."""

    def prove(case: Case) -> Iterator[Part]:
        labels = [wording.uncapitalized(CONTROL_TYPES[key].label) for key in type_keys]
        if drawn := [c for c in controls_of(case.plan) if c.type_key in type_keys]:
            yield Part(say("Drawn: {names}.", names=", ".join(c.tag for c in drawn)))
            yield from _unsized(drawn)
        else:
            text = say("Not drawn: {controls}.", controls=wording.listed(labels, "or"))
            yield _draw(type_keys[0], labels[0], text)

    return prove


def pad_details(case: Case) -> Iterator[Part]:
    pads = [c for c in controls_of(case.plan) if c.type_key == "tracking_pad"]
    if bare := [
        p.tag for p in pads if not all(map(p.feature.details.get, ("material", "depth_in")))
    ]:
        yield edit_controls(
            say("No material or no depth is given for {names}.", names=", ".join(bare))
        )


def inlet_protection(case: Case) -> Iterator[Part]:
    survey, label = case.survey, CONTROL_TYPES["inlet_protection"].label
    fed = [o.structure for r in survey.runoffs for o in r.outfalls if o.disturbed_acres]
    exposed = [
        feature
        for feature in case.plan.of(Kind.INLET, Kind.CULVERT)
        if feature in fed or feature.geometry.dwithin(survey.disturbance.limits, BESIDE_WORK_FT)
    ]
    guards = [
        c.feature.geometry for c in controls_of(case.plan) if c.type_key == "inlet_protection"
    ]
    places = [feature.geometry for feature in exposed]
    apart_ft = [shapely.distance(guard, places) for guard in guards if places]
    # A device protects the one opening that it is nearest.
    guarded = {int(feet.argmin()) for feet in apart_ft if feet.min() <= PROTECTED_WITHIN_FT}
    bare = [feature for number, feature in enumerate(exposed) if number not in guarded]
    if bare:
        names = wording.listed(feature.phrase for feature in bare)
        yield _draw("inlet_protection", label, say("No inlet protection at {names}.", names=names))
    elif exposed:
        yield Part(say("Each inlet and culvert beside the work has inlet protection."))


def stockpiles(case: Case) -> Iterator[Part]:
    piles, rule = case.survey.stockpile_gaps, case.survey.rules.stockpile_setback
    if not piles:
        yield _draw("stockpiles", Kind.STOCKPILE.value, say("No stockpiles are drawn."))
        return
    yield Part(say("Stockpiles drawn: {names}.", names=", ".join(p.stockpile.name for p in piles)))
    edit = (Action.EDIT, "stockpiles", say("Edit the stockpiles"))
    if near := [p.stockpile.name for p in piles if rule.decide(p.clearance_ft) is False]:
        text = say("Inside the {limit} setback: {names}.", limit=rule.amount, names=", ".join(near))
        yield lacking(text, Action.RESHAPE, "stockpiles", say("Move the stockpiles"))
    if bare := [p.stockpile.name for p in piles if not _is_protected(p.stockpile)]:
        yield lacking(say("No protection is stated for {names}.", names=", ".join(bare)), *edit)
    for topic in (TOPICS[role] for role in case.plan.unknown(SETBACK_ROLES)):
        yield pick(topic.key, say("{what}: not given.", what=topic.title))


def _is_protected(pile: Feature) -> bool:
    return not NO_PROTECTION.fullmatch(pile.details.get("protection") or "")


def utilities(case: Case) -> Iterator[Part]:
    runs, title = case.plan.playing(Role.UTILITIES), TOPICS[Role.UTILITIES].title
    if runs:
        yield Part(
            say(
                "{total} of utilities, {open_cut} of it by open cut.",
                total=wording.feet(sum(run.geometry.length for run in runs)),
                open_cut=wording.feet(
                    sum(r.geometry.length for r in runs if r.kind is Kind.OPEN_CUT)
                ),
            )
        )
    elif is_stated(case, Role.UTILITIES):
        yield Part(say("No underground utilities will be installed."))
    else:
        yield _draw("utilities", title, say("No utility runs are drawn."))
