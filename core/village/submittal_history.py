"""What an application's earlier submittals showed, which feature became which, and what changed."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..analysis.controls.control import tagged_controls
from ..model.columns import CONTROL_TYPE, UID
from ..model.geometry import bearing_deg
from ..model.grid import Bounds, ElevationGrid, Floats, Grid
from ..model.grounds import Condition
from ..model.layers import LAYER_TITLES, LAYERS
from ..model.paperwork import FACTS, Party
from ..model.plan import Feature, Plan, Submittal
from ..model.review_record import FindingSnapshot, PlanSnapshot, ReviewRecord
from ..model.roles import FeatureKind, Role
from ..model.settings import SETTING_INFO
from ..terrain.surfaces import grid_over, surface_difference
from ..text import message

Transform = Callable[[Floats], Floats]
# Less than this is a plan saved again, perhaps in another CRS.
UNMOVED_FT = 0.1
# What has moved no farther than this is in the same place.
SAME_PLACE_FT = 10
# A finding's subject lies no farther than this from its mark on the map.
SUBJECT_WITHIN_FT = 50
RECORDED_FT, RECORDED_GROUND_FT = 300, 100
MAX_ELEVATIONS = 10_000
MIN_REGRADED_SQFT = 40
PILE_RULES = ("stockpile_setback", "stockpile_flow", "idle_pile")
SUBJECT_ROLES = (Role.INLETS, Role.CULVERTS, Role.DITCHES, Role.HYDROGRAPHY, Role.WETLANDS)
# The inputs that are no layer. The keys are stored.
OTHER_INPUTS = {
    "existing": message("existing ground"),
    "proposed": message("proposed ground"),
    "tasks": message("construction schedule"),
    "periods": message("schedule of cover"),
}


class SubmittalHistory:
    """The record of an application's submittals, in the coordinates of the one under review."""

    def __init__(
        self, record: ReviewRecord, submittal: Submittal, from_crs: Callable[[str], Transform]
    ) -> None:
        self._record, self._submittal, self._from_crs = record, submittal, from_crs
        self._snapshots: dict[int, PlanSnapshot] = {}

    @cached_property
    def earlier(self) -> dict[int, PlanSnapshot]:
        """The earlier submittals by their numbers, in order, less any that were misplaced."""
        rounds = self._record.rounds
        if rounds and rounds[-1].is_of(self._submittal):
            rounds = rounds[:-1]
        site = self._submittal.plan.site
        return {
            each.number: snapshot
            for each in rounds
            if (snapshot := self.snapshot(each.number))
            if snapshot.site.intersects(site)
        }

    @property
    def recorded_area(self) -> Geometry:
        """The land within which a snapshot of this submittal holds the features."""
        return _recorded_area(self._submittal.plan)

    def is_current(self, number: int) -> bool:
        """Returns whether that round was of the plan that is under review."""
        return any(r.number == number and r.is_of(self._submittal) for r in self._record.rounds)

    def snapshot(self, number: int) -> PlanSnapshot | None:
        """Returns what a round showed, or None if the review file has no record of it."""
        if number not in self._snapshots and (stored := self._stored(number)):
            transform = self._to_current_crs(stored)
            self._snapshots[number] = replace(
                stored,
                features=tuple(_transform_features(stored.features, transform)),
                ground={
                    condition: ElevationGrid(_transform_grid(each.grid, transform), each.feet)
                    for condition, each in stored.ground.items()
                },
            )
        return self._snapshots.get(number)

    def place(self, basis: FindingSnapshot) -> Geometry | None:
        """Returns where a finding was."""
        stored = self._stored(basis.round)
        if basis.place is None or stored is None:
            return None
        return shapely.transform(basis.place, self._to_current_crs(stored))

    def point(self, basis: FindingSnapshot) -> Geometry | None:
        """Returns where a comment was marked, if that is all that is known of its place."""
        if basis.point is None:
            return None
        return shapely.transform(basis.point, self._from_crs(self._record.crs_wkt))

    def _stored(self, number: int) -> PlanSnapshot | None:
        return next((r.drawing for r in self._record.rounds if r.number == number), None)

    def _to_current_crs(self, snapshot: PlanSnapshot) -> Transform:
        transform = self._from_crs(snapshot.crs_wkt)
        return lambda xy: transform(xy / snapshot.feet_per_unit)


def snapshot_of_plan(plan: Plan) -> PlanSnapshot:
    """Returns the record of a submittal, which the later ones are held against."""
    work = plan.site_and_limits
    around = _recorded_area(plan)
    features = (
        each if around.covers(each.geometry) else replace(each, geometry=each.geometry & around)
        for each in plan.features
        if each.role is not Role.PARCELS and around.intersects(each.geometry)
    )
    ground = {}
    if plan.surfaces:
        # The land around decides what drains onto the site.
        near = Bounds.of(work).grown(RECORDED_GROUND_FT)
        grid = grid_over(near.box(), math.sqrt(near.area_sqft / MAX_ELEVATIONS))
        ground = {
            condition: ElevationGrid(grid, feet)
            for condition, feet in plan.elevations_ft(grid).by_condition().items()
        }
    crs = plan.crs
    return PlanSnapshot(crs.crs_wkt, crs.feet_per_unit, tuple(features), inputs_of(plan), ground)


def _recorded_area(plan: Plan) -> Geometry:
    return Bounds.of(plan.site_and_limits).grown(RECORDED_FT).box()


def inputs_of(plan: Plan) -> frozenset[str]:
    """Returns the names of the roles that a plan accounts for, and of its other inputs."""
    others = (name for name in OTHER_INPUTS if getattr(plan, name))
    return frozenset([*(role.name for role in plan.known), *others])


def feature_of_finding(
    key: str, place: Geometry | None, features: Iterable[Feature]
) -> Feature | None:
    """Returns the feature that a finding's key names, if it names one."""
    rule, _, about = key.partition("/")
    about, features = re.sub(r" #\d+$", "", about), list(features)
    piles = [each for each in features if each.kind is FeatureKind.STOCKPILE]
    if rule in PILE_RULES:
        return next((pile for pile in piles if pile.name == about), None)
    named = [pile for pile in piles if about == f"stockpile {pile.name}"]
    named += (f for f in features if f.role in SUBJECT_ROLES and about in (f.name, f.id, f.phrase))
    controls = tagged_controls([each for each in features if each.kind is FeatureKind.CONTROL])
    named += (
        control.feature
        for control in controls
        if re.fullmatch(rf"{re.escape(control.tag)}( part \d+)?( height)?", about)
    )
    if about == "site" or place is None:
        return None
    near = (each for each in named if each.geometry.dwithin(place, SUBJECT_WITHIN_FT))
    return min(near, key=lambda each: each.geometry.distance(place), default=None)


def pair_features(old: Iterable[Feature], new: Iterable[Feature]) -> Iterator[tuple[Any, Any]]:
    """Yields each feature of one role with what became of it, or with None.

    What has not moved is paired first, since a name and an id can be handed to another feature.
    """

    def is_unmoved(was: Feature, now: Feature) -> bool:
        return bool(was.geometry.equals_exact(now.geometry, UNMOVED_FT))

    tests: list[Callable[[Feature, Feature], bool]] = [
        lambda was, now: was.id == now.id and is_unmoved(was, now),
        lambda was, now: is_same_kind(was, now) and is_unmoved(was, now),
        lambda was, now: was.id == now.id,
        lambda was, now: bool(was.name) and was.name == now.name,
        is_unmoved,
        lambda was, now: was.geometry.intersects(now.geometry),
    ]
    old, new = list(old), list(new)
    for is_same in tests:
        for was in list(old):
            if (index := next((n for n, f in enumerate(new) if is_same(was, f)), None)) is not None:
                old = [each for each in old if each is not was]
                yield was, new.pop(index)
    if len(old) == len(new) == 1 and not (old[0].name or new[0].name):
        yield old[0], new[0]
    else:
        yield from [*zip_longest(old, ()), *zip_longest((), new)]


def is_same_kind(was: Feature, now: Feature) -> bool:
    """Returns whether two features are of one kind, and of one type if they are controls."""
    return was.kind is now.kind and was.detail(CONTROL_TYPE) == now.detail(CONTROL_TYPE)


def size_of(shape: Geometry) -> float:
    """Returns an area, or else a length. Points have none."""
    return float(shape.area or shape.length)


def _transform_features(features: Iterable[Feature], transform: Transform) -> list[Feature]:
    """Returns the features in other coordinates."""
    return [
        replace(each, geometry=shapely.transform(each.geometry, transform)) for each in features
    ]


def _transform_grid(grid: Grid, transform: Transform) -> Grid:
    """Returns a grid in other coordinates. Across a site, one CRS is an affine copy of another."""
    rows, columns = grid.shape
    origin, across, down = transform(grid.xy(np.array([(0, 0), (columns, 0), (0, rows)])))
    column_step, row_step = (across - origin) / columns, (down - origin) / rows
    return Grid(tuple(origin), tuple(column_step), tuple(row_step), grid.shape)


@dataclass(frozen=True)
class PlanChange:
    """One difference between two submittals, under the title of its layer or its topic."""

    topic: str
    text: str
    before: Geometry | None = None
    after: Geometry | None = None
    """Both are in the later plan's coordinates."""


def plan_changes(
    before: Submittal, after: Submittal, forward: Transform, back: Transform
) -> list[PlanChange]:
    """Returns the changes to the features, the surfaces and all that is typed, in that order.

    `forward` takes points from the earlier plan's coordinates to the later one's, and `back` the
    other way.
    """
    old = _transform_features(before.plan.features, forward)
    found: list[PlanChange] = []
    for role in Role:
        for pair in pair_features((f for f in old if f.role is role), after.plan.with_role(role)):
            found += _feature_changes(*pair)
    were, are = _typed_values(before), _typed_values(after)
    return [
        *found,
        *_ground_changes(before.plan, after.plan, back),
        *(
            PlanChange(key[0], f"{key[1]}: {were.get(key) or 'none'} → {are.get(key) or 'none'}")
            for key in were | are
            if were.get(key, "") != are.get(key, "")
        ),
    ]


def _feature_changes(was: Feature | None, now: Feature | None) -> Iterator[PlanChange]:
    if (either := now or was) is None:
        return
    layer, name = LAYERS[either.role], wording.capitalized(either.phrase)
    if was is None or now is None:
        text = f"{name} was {'removed' if now is None else 'added'}."
        yield PlanChange(layer.title, text, was and was.geometry, now and now.geometry)
        return
    first, second = was.geometry, now.geometry
    if (apart_ft := shapely.hausdorff_distance(first, second)) > UNMOVED_FT:
        text = f"{name} {_how_moved(first, second, apart_ft)}."
        yield PlanChange(layer.title, text, first, second)
    for column in layer.columns:
        values = [feature.detail(column) for feature in (was, now)]
        if column is not UID and values[0] != values[1]:
            old, new = ("none" if value is None else value for value in values)
            yield PlanChange(layer.title, f"{name}, {column.label.lower()}: {old} → {new}")


def _how_moved(first: Geometry, second: Geometry, apart_ft: float) -> str:
    start, end = first.centroid, second.centroid
    shifted = shapely.transform(first, lambda xy: np.add(xy, (end.x - start.x, end.y - start.y)))
    if shapely.hausdorff_distance(shifted, second) <= UNMOVED_FT:
        direction = wording.compass(bearing_deg(start, end))
        return f"moved {wording.feet(start.distance(end))} {direction}"
    text = f"was redrawn, by up to {wording.feet(apart_ft)}"
    if round(first.area) != round(second.area):
        return f"{text}, from {wording.sqft(first.area)} to {wording.sqft(second.area)}"
    return text


def _ground_changes(before: Plan, after: Plan, back: Transform) -> Iterator[PlanChange]:
    if not after.surfaces and not before.surfaces:
        return
    over = after.site_and_limits
    grid = grid_over(over, min(each.cell_ft for each in (*before.surfaces, *after.surfaces)))
    were = before.elevations_ft(_transform_grid(grid, back)).by_condition()
    are = after.elevations_ft(grid).by_condition()
    for condition in Condition:
        topic, difference = f"{condition.value.capitalize()} ground", None
        if (condition in were) != (condition in are):
            change = "added" if condition in are else "removed"
            yield PlanChange(topic, f"The surface was {change}.")
        elif condition in are:
            elevations_ft = are[condition], were[condition]
            difference = surface_difference(
                grid, over, elevations_ft, lambda _: UNMOVED_FT, MIN_REGRADED_SQFT
            )
        if difference and not difference.area.is_empty:
            area, volume = wording.sqft(difference.area.area), wording.cy(difference.volume_cy)
            extreme = wording.feet(abs(difference.extreme_ft))
            side = "higher" if difference.extreme_ft > 0 else "lower"
            text = f"{area} changed, by {volume}, and is up to {extreme} {side}."
            yield PlanChange(topic, text, after=difference.area)


def _typed_values(submittal: Submittal) -> dict[tuple[str, str], str]:
    """Returns all that is not drawn, by its topic and its name."""
    plan, paperwork, answers = submittal.plan, submittal.paperwork, submittal.plan.answers
    groups: dict[str, dict[str, object]] = {
        "Settings": {info.label: getattr(plan.settings, key) for key, info in SETTING_INFO.items()},
        "Rule set": {f"{r.title}, {r.clause}": r.phrase for r in submittal.rules.thresholds},
        "Permit questions": {
            "Whole site disturbed": "yes" if answers.whole_site else "no",
            "Restored to grade": "yes" if answers.restore_grade else "",
            "Estimated cut plus fill, cu yd": answers.earthwork_cy,
            "One- or two-family home": "yes" if answers.one_two_family else "no",
            "Exemption": answers.exemption.value,
            "Other triggers": ", ".join(sorted(each.value for each in answers.other_triggers)),
        },
        "Project": {title: paperwork.fact(key) for key, title in FACTS.items()},
        "Contacts": {party.label: ", ".join(paperwork.contact(party).lines) for party in Party},
        "Schedule": {
            f"{number}. {task.phase} {task.title}": f"{task.start or '?'} to {task.end or '?'}"
            + " (assumed)" * task.is_assumed
            for number, task in enumerate(paperwork.schedule, start=1)
        },
        "Statements": dict(paperwork.statements),
        "Checklist": {k: f"{r.answer} {r.note}".strip() for k, r in paperwork.responses.items()},
        "Layers": {t: paperwork.provenance(key).knowledge.value for key, t in LAYER_TITLES.items()},
    }
    return {
        (topic, name): wording.trimmed(value)
        if isinstance(value, int | float)
        else str(value or "")
        for topic, entries in groups.items()
        for name, value in entries.items()
    }
