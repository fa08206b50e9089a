"""Gives features ids that outlast a revision of the layer that they came from."""

import hashlib
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import numpy as np
import shapely
from shapely import Geometry

from ...model.plan import Feature
from ...model.topics import Topic
from ..features import Row

# Two outlines are of one thing if they lie this near, as a share of its size.
SAME_PLACE = 0.25


def with_ids(topic: Topic, features: list[Feature], earlier: list[Row]) -> list[Feature]:
    """An id comes from the feature's own `uid`, its earlier self, its name, or else its shape.

    So the same layers make the same ids in any plan file.
    """
    names = Counter(feature.name for feature in features)
    matches = _earlier_selves(features, earlier)
    taken: set[str] = set()
    identified = []
    for index, feature in enumerate(features):
        before = matches.get(index)
        is_named = feature.name and names[feature.name] == 1
        mark = feature.name if is_named else shapely.to_wkt(feature.geometry.normalize(), 2)
        uid = feature.details.get("uid") or (before.attributes["uid"] if before else "")
        uid = uid or _digest(f"{topic.key}/{mark}")
        while uid in taken:
            uid = _digest(uid)
        taken.add(uid)
        details = _details_of(before, topic) | dict(feature.details)
        identified.append(replace(feature, id=uid, details=details))
    return identified


def _earlier_selves(features: list[Feature], earlier: list[Row]) -> dict[int, Row]:
    """By the feature's index. A name counts only where it is the only one on both sides."""
    names = Counter([*(f.name for f in features), *(r.attributes.get("name") for r in earlier)])
    free = dict(enumerate(earlier))
    by_name = {row.attributes.get("name"): index for index, row in free.items()}
    matches = {
        index: free.pop(by_name[feature.name])
        for index, feature in enumerate(features)
        if feature.name in by_name and names[feature.name] == 2 and by_name[feature.name] in free
    }
    tree = shapely.STRtree([row.geometry for row in earlier])
    pairs = [
        (_apartness(feature.geometry, earlier[other].geometry), index, other)
        for index, feature in enumerate(features)
        if index not in matches
        for other in tree.query(feature.geometry).tolist()
    ]
    for apartness, index, other in sorted(pairs):
        if apartness <= SAME_PLACE and index not in matches and other in free:
            matches[index] = free.pop(other)
    return matches


def _apartness(one: Geometry, other: Geometry) -> float:
    west, south, east, north = one.bounds
    shift = np.abs(np.subtract(one.bounds, other.bounds)).max()
    return float(shift / max(east - west, north - south, 1e-6))


def _details_of(row: Row | None, topic: Topic) -> dict[str, object]:
    """What the designer typed into the plan's form, which the user's own layer may not hold."""
    details = {}
    for column in topic.details if row else ():
        with suppress(ValueError):
            details[column.name] = row and column.read(row.attributes.get(column.name, ""))
    return details


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
