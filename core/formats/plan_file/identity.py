"""Gives features ids that outlast a revision of the layer that they came from."""

import hashlib
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import numpy as np
import shapely
from shapely import Geometry

from ...model.details import NAME, UID
from ...model.plan import Feature
from ...model.topics import Topic
from ..features import Row

# Two shapes are of one thing if they lie this near, plus this share of its size.
SAME_PLACE_FT, SAME_PLACE_SHARE = 5.0, 0.25


def with_ids(topic: Topic, features: list[Feature], earlier: list[Row]) -> list[Feature]:
    """An id comes from the feature's own `uid`, its earlier self, its name, or else its shape.

    So the same layers make the same ids in any plan file. All geometry is in feet.
    """
    names = Counter(map(_given_name, features))
    matches = _earlier_selves(features, earlier)
    taken: set[str] = set()
    identified = []
    for index, feature in enumerate(features):
        before, name = matches.get(index), _given_name(feature)
        mark = (
            name if name and names[name] == 1 else shapely.to_wkt(feature.geometry.normalize(), 2)
        )
        uid = feature.detail(UID) or (before.attributes[UID.name] if before else "")
        uid = uid or _digest(f"{topic.key}/{mark}")
        while uid in taken:
            uid = _digest(uid)
        taken.add(uid)
        kept_name = before.attributes.get(NAME.name) if before and not name else None
        details = _details_of(before, topic) | dict(feature.details)
        identified.append(replace(feature, id=uid, name=kept_name or feature.name, details=details))
    return identified


def _given_name(feature: Feature) -> str:
    """A pile without one goes by its row's number, which says nothing of which pile it is."""
    return feature.detail(NAME) or ""


def _earlier_selves(features: list[Feature], earlier: list[Row]) -> dict[int, Row]:
    """By the feature's index. An id or a name counts only if it is unique on both sides."""
    free, matches = dict(enumerate(earlier)), dict[int, Row]()
    for column in (UID, NAME):
        values = [feature.detail(column) for feature in features]
        held = [row.attributes.get(column.name) for row in earlier]
        counts, places = Counter([*values, *held]), {value: n for n, value in enumerate(held)}
        for index, value in enumerate(values):
            if value and counts[value] == 2 and index not in matches and places.get(value) in free:
                matches[index] = free.pop(places[value])
    tree = shapely.STRtree([row.geometry for row in earlier])
    pairs = [
        (_apartness(feature.geometry, earlier[other].geometry), index, other)
        for index, feature in enumerate(features)
        if index not in matches
        for other in tree.query(feature.geometry.envelope.buffer(SAME_PLACE_FT, 1)).tolist()
    ]
    for apartness, index, other in sorted(pairs):
        if apartness <= 1 and index not in matches and other in free:
            matches[index] = free.pop(other)
    return matches


def _apartness(one: Geometry, other: Geometry) -> float:
    """Over 1, they are different things."""
    if shapely.get_dimensions(one) != shapely.get_dimensions(other):
        return np.inf
    west, south, east, north = one.bounds
    shift_ft = np.abs(np.subtract(one.bounds, other.bounds)).max()
    return float(shift_ft / (SAME_PLACE_FT + SAME_PLACE_SHARE * max(east - west, north - south)))


def _details_of(row: Row | None, topic: Topic) -> dict[str, object]:
    """What the designer typed into the plan's form, which the user's own layer may not hold."""
    details = {}
    for column in topic.details if row else ():
        with suppress(ValueError):
            details[column.name] = row and column.read(row.attributes.get(column.name, ""))
    return details


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
