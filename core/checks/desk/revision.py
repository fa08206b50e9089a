"""What changed from one submittal to the next."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...measure.ground_difference import grid_over, ground_difference
from ...model.details import UID
from ...model.paperwork import FACTS, PARTY_TITLES
from ...model.plan import Condition, Feature, Plan
from ...model.roles import Kind, Role
from ...model.settings import SETTING_INFO
from ...model.shapes import bearing_deg
from ...model.submittal import Submittal
from ...model.topics import TITLES, TOPICS
from .history import STILL_FT, Move, moved_features, moved_grid, paired

LEAST_REGRADED_SQFT = 40


@dataclass(frozen=True)
class Change:
    topic: str
    text: str
    before: Geometry | None = None
    after: Geometry | None = None
    """Both are in the later plan's coordinates."""


def changes(before: Submittal, after: Submittal, forward: Move, back: Move) -> list[Change]:
    """`forward` takes points from the earlier plan's coordinates to the later one's."""
    old = moved_features(before.plan.features, forward)
    found = [
        change
        for role in Role
        for was, now in paired([f for f in old if f.role is role], after.plan.playing(role))
        for change in _of_feature(was, now)
    ]
    were, are = _entries(before), _entries(after)
    return [
        *found,
        *_of_ground(before.plan, after.plan, back),
        *(
            Change(key[0], f"{key[1]}: {were.get(key) or 'none'} → {are.get(key) or 'none'}")
            for key in were | are
            if were.get(key, "") != are.get(key, "")
        ),
    ]


def _of_feature(was: Feature | None, now: Feature | None) -> Iterator[Change]:
    if (either := now or was) is None:
        return
    topic, name = TOPICS[either.role], wording.capitalized(either.phrase)
    if was is None or now is None:
        text = f"{name} was {'removed' if now is None else 'added'}."
        yield Change(topic.title, text, was and was.geometry, now and now.geometry)
        return
    first, second = was.geometry, now.geometry
    if (apart_ft := shapely.hausdorff_distance(first, second)) > STILL_FT:
        yield Change(topic.title, f"{name} {_how_moved(first, second, apart_ft)}.", first, second)
    for column in topic.columns:
        values = [feature.detail(column) for feature in (was, now)]
        if column is not UID and values[0] != values[1]:
            old, new = ("none" if value is None else value for value in values)
            yield Change(topic.title, f"{name}, {column.label.lower()}: {old} → {new}")


def _how_moved(first: Geometry, second: Geometry, apart_ft: float) -> str:
    start, end = first.centroid, second.centroid
    slid = shapely.transform(first, lambda xy: np.add(xy, (end.x - start.x, end.y - start.y)))
    if shapely.hausdorff_distance(slid, second) <= STILL_FT:
        return (
            f"moved {wording.feet(start.distance(end))} {wording.compass(bearing_deg(start, end))}"
        )
    text = f"was redrawn, by up to {wording.feet(apart_ft)}"
    if round(first.area) != round(second.area):
        return f"{text}, from {wording.sqft(first.area)} to {wording.sqft(second.area)}"
    return text


def _of_ground(before: Plan, after: Plan, back: Move) -> Iterator[Change]:
    if not after.surfaces and not before.surfaces:
        return
    over = after.union(Kind.SITE, Kind.DISTURBANCE)
    grid = grid_over(over, min(each.cell_ft for each in (*before.surfaces, *after.surfaces)))
    were, are = before.ground(moved_grid(grid, back)), after.ground(grid)
    for condition in Condition:
        topic, found = f"{condition.value.capitalize()} ground", None
        if (condition in were) != (condition in are):
            yield Change(topic, f"The surface was {'added' if condition in are else 'removed'}.")
        elif condition in are:
            heights_ft = are[condition], were[condition]
            found = ground_difference(
                grid, over, heights_ft, lambda _: STILL_FT, LEAST_REGRADED_SQFT
            )
        if found and not found.area.is_empty:
            text = (
                f"{wording.sqft(found.area.area)} changed, by {wording.cy(found.volume_cy)}, and "
                f"is up to {wording.feet(abs(found.extreme_ft))} "
                f"{'higher' if found.extreme_ft > 0 else 'lower'}."
            )
            yield Change(topic, text, after=found.area)


def _entries(submittal: Submittal) -> dict[tuple[str, str], str]:
    """All that is not drawn, by its topic and its name."""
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
        "Layers": {t: paperwork.provenance(key).knowledge.value for key, t in TITLES.items()},
    }
    return {
        (topic, name): wording.trimmed(value)
        if isinstance(value, int | float)
        else str(value or "")
        for topic, entries in groups.items()
        for name, value in entries.items()
    }
