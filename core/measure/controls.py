"""The erosion controls that a plan shows, each with its tag and size."""

import itertools
import math
from dataclasses import dataclass

import shapely
from shapely import Geometry

from ..model.controls import CONTROL_TYPES, OTHER_CONTROL, ControlType
from ..model.details import CONTROL_TYPE
from ..model.plan import Feature, Plan
from ..model.roles import Kind
from ..model.shapes import AREA, LINE

# An outline that fills this much of the rectangle around it is described by its sides.
RECTANGULAR = 0.93


@dataclass(frozen=True)
class Control:
    tag: str
    type_key: str
    """As the user typed it, where it is none of the known types."""
    type: ControlType
    feature: Feature

    @property
    def label(self) -> str:
        return self.type_key if self.type is OTHER_CONTROL and self.type_key else self.type.label

    @property
    def dimension(self) -> int:
        return int(shapely.get_dimensions(self.feature.geometry))

    @property
    def length_ft(self) -> float | None:
        drawn_ft = self.feature.geometry.length if self.dimension == LINE else None
        return self.feature.details.get("length_ft") or drawn_ft

    @property
    def area_sqft(self) -> float | None:
        if self.dimension == AREA:
            return float(self.feature.geometry.area)
        width_ft = self.feature.details.get("width_ft")
        return self.length_ft * width_ft if self.length_ft and width_ft else None


def controls_of(plan: Plan) -> list[Control]:
    return tagged(plan.of(Kind.CONTROL))


def tagged(features: list[Feature]) -> list[Control]:
    """By type, and then as they were drawn."""
    taken, controls = {feature.name for feature in features}, []
    for feature in features:
        key = feature.detail(CONTROL_TYPE) or ""
        kind = CONTROL_TYPES.get(key, OTHER_CONTROL)
        free = (tag for n in itertools.count(1) if (tag := f"{kind.prefix}-{n}") not in taken)
        controls.append(Control(feature.name or next(free), key, kind, feature))
        taken.add(controls[-1].tag)
    order = [*CONTROL_TYPES.values(), OTHER_CONTROL]
    return sorted(controls, key=lambda control: order.index(control.type))


def sides_ft(area: Geometry) -> tuple[float, float]:
    """Of the smallest rectangle around it, the shorter first."""
    first, second, third = shapely.get_coordinates(rectangle_around(area))[:3]
    shorter, longer = sorted((math.dist(first, second), math.dist(second, third)))
    return shorter, longer


def rectangle_around(area: Geometry) -> Geometry:
    # Near the origin, since GEOS loses digits here at the size of map coordinates.
    corner = shapely.get_coordinates(area)[0]
    rectangle = shapely.oriented_envelope(shapely.transform(area, lambda xy: xy - corner))
    return shapely.transform(rectangle, lambda xy: xy + corner)


def is_rectangular(area: Geometry) -> bool:
    return bool(area.area >= RECTANGULAR * math.prod(sides_ft(area)))
