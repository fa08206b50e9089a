"""A feature that the planner proposes."""

from typing import Any

from shapely import Geometry

from ..model.details import CONTROL_TYPE, DRAFT, REASON
from ..model.plan import Feature
from ..model.roles import DEFAULT_KIND, Role


def proposed(role: Role, shape: Geometry, reason: str, **details: Any) -> Feature:
    marks = {DRAFT.name: "proposed", REASON.name: reason}
    return Feature("", role, DEFAULT_KIND[role], shape, details=details | marks)


def control(type_key: str, shape: Geometry, reason: str, **details: Any) -> Feature:
    return proposed(Role.CONTROLS, shape, reason, **{CONTROL_TYPE.name: type_key}, **details)


def is_new(feature: Feature) -> bool:
    """Whether this draft made it. Whatever was in the plan has an id."""
    return not feature.id
