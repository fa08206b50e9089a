"""What changed from one submittal to the next."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..model.columns import UID
from ..model.geometry import bearing_deg
from ..model.grounds import Condition
from ..model.layers import LAYER_TITLES, LAYERS
from ..model.paperwork import FACTS, PARTY_TITLES
from ..model.plan import Feature, Plan, Submittal
from ..model.roles import Role
from ..model.settings import SETTING_INFO
from ..terrain.surfaces import grid_over, surface_difference
from .submittal_history import (
    UNMOVED_FT,
    Transform,
    pair_features,
    transform_features,
    transform_grid,
)

MIN_REGRADED_SQFT = 40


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
    old = transform_features(before.plan.features, forward)
    found = [
        change
        for role in Role
        for was, now in pair_features(
            [f for f in old if f.role is role], after.plan.with_role(role)
        )
        for change in _feature_changes(was, now)
    ]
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
        yield PlanChange(
            layer.title, f"{name} {_how_moved(first, second, apart_ft)}.", first, second
        )
    for column in layer.columns:
        values = [feature.detail(column) for feature in (was, now)]
        if column is not UID and values[0] != values[1]:
            old, new = ("none" if value is None else value for value in values)
            yield PlanChange(layer.title, f"{name}, {column.label.lower()}: {old} → {new}")


def _how_moved(first: Geometry, second: Geometry, apart_ft: float) -> str:
    start, end = first.centroid, second.centroid
    shifted = shapely.transform(first, lambda xy: np.add(xy, (end.x - start.x, end.y - start.y)))
    if shapely.hausdorff_distance(shifted, second) <= UNMOVED_FT:
        return (
            f"moved {wording.feet(start.distance(end))} {wording.compass(bearing_deg(start, end))}"
        )
    text = f"was redrawn, by up to {wording.feet(apart_ft)}"
    if round(first.area) != round(second.area):
        return f"{text}, from {wording.sqft(first.area)} to {wording.sqft(second.area)}"
    return text


def _ground_changes(before: Plan, after: Plan, back: Transform) -> Iterator[PlanChange]:
    if not after.surfaces and not before.surfaces:
        return
    over = after.site_and_limits
    grid = grid_over(over, min(each.cell_ft for each in (*before.surfaces, *after.surfaces)))
    were, are = (
        before.elevations_ft(transform_grid(grid, back)).by_condition(),
        after.elevations_ft(grid).by_condition(),
    )
    for condition in Condition:
        topic, difference = f"{condition.value.capitalize()} ground", None
        if (condition in were) != (condition in are):
            yield PlanChange(
                topic, f"The surface was {'added' if condition in are else 'removed'}."
            )
        elif condition in are:
            elevations_ft = are[condition], were[condition]
            difference = surface_difference(
                grid, over, elevations_ft, lambda _: UNMOVED_FT, MIN_REGRADED_SQFT
            )
        if difference and not difference.area.is_empty:
            area, volume = wording.sqft(difference.area.area), wording.cy(difference.volume_cy)
            text = (
                f"{area} changed, by {volume}, and "
                f"is up to {wording.feet(abs(difference.extreme_ft))} "
                f"{'higher' if difference.extreme_ft > 0 else 'lower'}."
            )
            yield PlanChange(topic, text, after=difference.area)


def _typed_values(submittal: Submittal) -> dict[tuple[str, str], str]:
    """Returns all that is not drawn, by its topic and its name."""
    plan, paperwork, answers = submittal.plan, submittal.paperwork, submittal.plan.answers
    groups: dict[str, dict[str, object]] = {
        "Settings": {info.label: getattr(plan.settings, key) for key, info in SETTING_INFO.items()},
        "Rule set": {f"{r.title}, {r.clause}": r.phrase for r in submittal.rules.thresholds},
        "Permit questions": {
            "Whole site disturbed": "yes" if answers.whole_site else "no",
            "Estimated cut plus fill, cu yd": answers.earthwork_cy,
            "One- or two-family home": "yes" if answers.one_two_family else "no",
            "Exemption": answers.exemption.value,
            "Other triggers": ", ".join(sorted(each.value for each in answers.other_triggers)),
        },
        "Project": {title: paperwork.fact(key) for key, title in FACTS.items()},
        "Contacts": {t: ", ".join(paperwork.contact(p).lines) for p, t in PARTY_TITLES.items()},
        "Schedule": {
            f"{number}. {task.phase} {task.title}": f"{task.start or '?'} to {task.end or '?'}"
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
