"""A first draft of all the controls that a plan lacks. It moves and removes nothing."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

import shapely

from .. import wording
from ..checks.controls.checks import controls as check_controls
from ..checks.controls.linings import channels_of, faces_of
from ..checks.drainage import runoff_controls
from ..checks.slopes import slope_matting, unmatted
from ..checks.stockpiles import pile_subject, stockpiles_and_flow
from ..errors import InputError
from ..measure.controls import controls_of
from ..measure.disturbance import Basis
from ..measure.slopes import WALLS
from ..measure.survey import Survey
from ..measure.timeline import OPENING
from ..measure.woodland import KEPT
from ..model.controls import CONTROL_TYPES, TRAPS
from ..model.details import CONTROL_TYPE, DATE_IN, DATE_OUT, REASON
from ..model.findings import Status
from ..model.paperwork import Task
from ..model.plan import Feature, Plan
from ..model.roles import Kind, Role
from ..model.shapes import EMPTY
from ..progress import Progress
from ..text import joined, say
from . import channels
from .clean_water import clean_water_berms
from .entrance import tracking_pads
from .perimeter import Perimeter
from .proposal import is_new
from .room import Room, room_of
from .stockpile import stockpiles, unplaced_cy

# They go in as the ground that they stand on is shaped.
AFTER_GRADING = ("slope_mat", "channel_mat", "ditch_check")
LAP_SQFT = 25
MOST_SHARE_ON_FACES, POND_SHARE = 0.25, 0.8


@dataclass(frozen=True)
class Draft:
    features: tuple[Feature, ...]
    unplaced: tuple[str, ...]
    """What it could not place or cure, each with what to do."""
    remarks: tuple[str, ...]

    @property
    def summary(self) -> list[str]:
        """Each reason, after the features that it is for."""
        names: dict[str, list[str]] = {}
        for feature in self.features:
            names.setdefault(feature.detail(REASON), []).append(feature.name)
        return [joined([", ".join(own), reason], ": ") for reason, own in names.items()]


def draft_controls(survey: Survey, schedule: Sequence[Task], progress: Progress) -> Draft:
    _require_ground(survey)
    rules, room = survey.rules, room_of(survey, [])
    progress.reach(0, say("Drafting the controls"))
    pads = list(tracking_pads(survey.protection, room, rules))
    taken = [each.geometry for each in (*survey.plan.of(Kind.CONTROL), *pads)]
    piles = stockpiles(survey, room, shapely.union_all([EMPTY, *taken]))
    as_drawn, room = survey, room_of(survey, [pile.geometry for pile in piles])
    survey = survey.with_features([*pads, *piles])

    tried = survey.protection
    banks = [each.place for each in unmatted(survey.slopes.steps, survey) if each.doubt != WALLS]
    tried = tried.adding(list(channels.slope_mats(faces_of(survey), banks, tried)))
    tried = tried.adding([*channels.inlet_guards(tried), *channels.outlet_aprons(tried)])
    progress.reach(0.15)
    tried = tried.adding(clean_water_berms(tried, room, rules))
    tried = tried.adding(Perimeter(tried, room, rules).draft(progress.part(0.25, 0.85)))
    ways = channels_of(survey)
    tried = tried.adding([*channels.channel_linings(ways, tried), *channels.inlet_guards(tried)])
    tried = tried.adding([*channels.outlet_aprons(tried), *channels.berm_aprons(tried)])
    tried = tried.adding(channels.ditch_checks(ways.needed, tried, rules))
    progress.reach(0.9)

    features = [_dated(feature, schedule) for feature in _named(tried.plan)]
    after = survey.beside(
        replace(tried.plan, features=tuple(f for f in tried.plan.features if not is_new(f)))
    )
    after = after.with_features(features)
    left = (*_unplaced(after), *_in_the_way(features, after, room))
    return Draft(tuple(features), left, tuple(_remarks(features, as_drawn)))


def _require_ground(survey: Survey) -> None:
    if not survey.plan.surfaces:
        raise InputError(say("The plan has no ground to draft on: give it a DEM or a TIN."))
    if survey.disturbance.basis is Basis.UNKNOWN or survey.disturbance.shown.is_empty:
        raise InputError(say("The plan shows no work to protect: draw its limits of disturbance."))


def _named(plan: Plan) -> Iterator[Feature]:
    """The designer's own keep the tags that they have."""
    for control in controls_of(plan):
        if is_new(control.feature):
            yield replace(control.feature, name=control.tag)
    taken = {pile.name for pile in plan.of(Kind.STOCKPILE)}
    names = (name for n in itertools.count(1) if (name := f"TS-{n}") not in taken)
    yield from (replace(pile, name=next(names)) for pile in plan.of(Kind.STOCKPILE) if is_new(pile))


def _dated(feature: Feature, schedule: Sequence[Task]) -> Feature:
    """A control is in before any ground is opened, and stays until that is stable."""

    def days(*activities: str) -> list[date]:
        own = (task for task in schedule if task.activity in activities)
        return sorted(day for task in own for day in (task.start, task.end) if day)

    kind = CONTROL_TYPES.get(key := feature.detail(CONTROL_TYPE))
    first = days("controls", *OPENING)[:1]
    last = days("removal") and days("removal", "stabilization")[-1:]
    if kind is None:
        first, last = days("clearing")[:1], days("final_grading")[-1:]
    elif key in AFTER_GRADING:
        first = days("rough_grading")[-1:]
    last = [] if kind and kind.is_permanent else last
    days_by_name = ((DATE_IN.name, first), (DATE_OUT.name, last))
    dates = {name: found[0] for name, found in days_by_name if found}
    return replace(feature, details={**feature.details, **dates})


def _unplaced(after: Survey) -> Iterator[str]:
    for check in (runoff_controls, slope_matting, check_controls):
        for finding in check(after, after.rules):
            is_elsewhere = finding.status is Status.NEEDS_JUDGEMENT and finding.key.startswith(
                ("inlet", "outlet")
            )
            if finding.status is Status.NOT_MET or is_elsewhere:
                yield joined(
                    [
                        wording.aside(finding.subject, finding.clause),
                        joined([finding.summary, finding.remedy]),
                    ],
                    ": ",
                )
    if left_cy := unplaced_cy(after, []):
        yield say(
            "There is no room for {volume} of stripped topsoil: strip in phases, or haul it away.",
            volume=wording.cy(round(left_cy)),
        )


def _in_the_way(features: list[Feature], after: Survey, room: Room) -> Iterator[str]:
    """The traps that had to go where something else is."""
    for trap in (each for each in features if each.detail(CONTROL_TYPE) in TRAPS):
        shape, piles = trap.geometry, after.plan.of(Kind.STOCKPILE)
        for pile in (each for each in piles if (each.geometry & shape).area > LAP_SQFT):
            yield say(
                "{trap} needs the low ground under {pile}: move the pile, and draft again.",
                trap=trap.name,
                pile=pile_subject(pile),
            )
        # The sides of a pond that serves as the basin are no face in its way.
        is_pond = (shape & room.ponds).area > POND_SHARE * shape.area
        on_faces_sqft = 0 if is_pond else (shape & room.steep).area
        is_built_on = ((shape & room.built) - room.piles).area > LAP_SQFT
        if is_built_on or on_faces_sqft > MOST_SHARE_ON_FACES * shape.area:
            yield say(
                "{trap} lies on a steep face or a structure, for want of room at the low point: "
                "pull the work back, divert some of the land, or build that part last.",
                trap=trap.name,
            )


def _remarks(features: list[Feature], survey: Survey) -> Iterator[str]:
    limits = survey.disturbance.limits.buffer(1)
    dug = [
        f
        for f in features
        if f.detail(CONTROL_TYPE) in (*TRAPS, "diversion", "tracking_pad")
        or f.role is Role.STOCKPILES
    ]
    if outside := [each.name for each in dug if not limits.contains(each.geometry)]:
        yield say(
            "Once you accept them, extend the limits of disturbance around: {names}.",
            names=", ".join(outside),
        )
    woodland = survey.woodland
    trees = [tree.feature.geometry for tree in woodland.trees if tree.fate == KEPT]
    kept = shapely.union_all([woodland.by_fate[KEPT], *trees])
    if clearing := [each.name for each in dug if each.geometry.intersects(kept)]:
        yield say(
            "Trees that were to be kept stand in the way of: {names}.", names=", ".join(clearing)
        )
    if any(each.detail(CONTROL_TYPE) in (*TRAPS, "diversion") for each in features):
        yield say("Traps and berms are drawn in plan only. Grade them into the proposed surface.")
    if in_flow := [f.subject for f in stockpiles_and_flow(survey, survey.rules) if f.measured == 0]:
        yield say(
            "Move {piles} off the path of the flow and draft again: fewer controls will do.",
            piles=wording.listed(in_flow),
        )
    if not survey.plan.of(Kind.ROAD) and not survey.protection.of("tracking_pad"):
        yield say("No road is drawn, so there is no telling where a tracking pad belongs.")
    if not survey.plan.proposed:
        yield say("There is no proposed surface, so the draft serves the existing ground alone.")
