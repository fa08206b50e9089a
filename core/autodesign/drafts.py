"""Tells a proposal that nobody has touched from one that has been edited or accepted.

A proposal is saved with a digest of its shape and fields for its id. Any edit leaves the id as it
was, so that the two no longer agree.
"""

import hashlib
from dataclasses import replace

import numpy as np
import shapely

from ..model.layers import LAYERS
from ..model.plan import Feature, Plan

# Shapes are compared to 0.01 ft. The offset keeps round coordinates off the edge between two steps.
STEPS_PER_FT, OFFSET = 100, 1 / np.pi


def digest(feature: Feature) -> str:
    """Returns a checksum of a feature's name, corners and fields, which saving does not change."""
    corners = np.floor(shapely.get_coordinates(feature.geometry) * STEPS_PER_FT + OFFSET)
    values = (feature.detail(column) for column in LAYERS[feature.role].details)
    texts = [f"{v:.3f}" if isinstance(v, int | float) else str(v or "").strip() for v in values]
    held = feature.role.name, feature.name, np.unique(corners.astype(int), axis=0).tolist()
    return hashlib.sha256("\n".join(map(str, (*held, *texts))).encode()).hexdigest()[:32]


def with_digest(feature: Feature) -> Feature:
    """Returns a finished proposal, with its digest for its id."""
    return replace(feature, id=digest(feature))


def untouched_proposals(plan: Plan) -> list[Feature]:
    """Returns the proposals that are still as they were made, which a new design may replace."""
    return [each for each in plan.features if each.is_draft and each.id == digest(each)]
