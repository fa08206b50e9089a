"""Where vehicles can leave the work for a road."""

from dataclasses import dataclass

import shapely
from shapely import Geometry

from ...model.details import STRUCTURE_KIND
from ...model.plan import Condition, Plan
from ...model.roles import Kind
from ...model.shapes import AREA, EMPTY, parts
from ..controls import Control, sides_ft
from ..setbacks import half_width_ft

# The width of a verge: work that is this near a road may be driven off.
VERGE_FT = 40


@dataclass(frozen=True)
class Access:
    place: Geometry
    """The part of the work that is beside the road."""
    drive: Geometry
    """The new paving that meets the road there; empty if none does."""
    pad: Control | None


def roads_near(plan: Plan) -> Geometry:
    near = plan.site.envelope.buffer(10 * VERGE_FT)
    roads = [
        (each.geometry & near).buffer(half_width_ft(each, plan)) for each in plan.of(Kind.ROAD)
    ]
    return shapely.union_all([EMPTY, *roads])


def accesses(plan: Plan, pads: list[Control], work: Geometry) -> list[Access]:
    verge = roads_near(plan).buffer(VERGE_FT)
    paving = [
        each.geometry
        for each in plan.of(Kind.STRUCTURE)
        if each.only_in is Condition.PROPOSED and each.detail(STRUCTURE_KIND) == "paving"
    ]
    drives = parts(shapely.union_all([EMPTY, *paving]).intersection(verge), AREA)
    places = [(drive, drive) for drive in drives]
    frontages = parts(work.intersection(verge), AREA)
    places += [(each, EMPTY) for each in frontages if not shapely.intersects(each, drives).any()]
    return [
        Access(
            place,
            drive,
            next((p for p in pads if p.feature.geometry.dwithin(place, VERGE_FT)), None),
        )
        for place, drive in places
    ]


def pad_length_ft(pad: Control) -> float | None:
    """As it is stated, or else as it is drawn."""
    if pad.length_ft or pad.dimension != AREA:
        return pad.length_ft
    return sides_ft(pad.feature.geometry)[1]
