"""A small edit of a plan, as plain data: features to add, change or drop."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import shapely
from shapely import Geometry

from ..analysis.controls.control import controls_of
from ..model.columns import DRAFT, NAME
from ..model.geometry import polygons_of, union_of, without_pinholes
from ..model.plan import Feature, Plan
from ..model.roles import FeatureKind

# A gap that is left inside the limits, and is smaller than this, is taken in.
MIN_GAP_SQFT = 100


@dataclass(frozen=True)
class PlanEdit:
    """What is to be done to a plan's features, in plan coordinates."""

    title: str
    """A few words, as a command: "Move Stockpile A 8 ft west"."""
    added: tuple[Feature, ...] = ()
    changed: tuple[tuple[Feature, Feature], ...] = ()
    """Each of the plan's own features, with what it becomes."""
    dropped: tuple[Feature, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.added or self.changed or self.dropped)

    def applied_to(self, plan: Plan) -> Plan:
        """Returns the edited plan. Features that the edit leaves alone are the same objects."""
        new, gone = {id(old): new for old, new in self.changed}, set(map(id, self.dropped))
        kept = tuple(new.get(id(each), each) for each in plan.features if id(each) not in gone)
        plan = replace(plan, features=kept)
        return plan.with_features(self.added) if self.added else plan

    def with_tags(self, plan: Plan) -> "PlanEdit":
        """Returns the edit with a free tag on each new control, which is marked as accepted."""
        tags = {id(each.feature): each.tag for each in controls_of(self.applied_to(plan))}
        tagged = (
            replace(
                with_details(each, **{DRAFT.name: "accepted", NAME.name: tag}), id=tag, name=tag
            )
            for each in self.added
            for tag in [tags[id(each)]]
        )
        return replace(self, added=tuple(tagged))

    def with_limits_around(self, plan: Plan, ground: Iterable[Geometry]) -> "PlanEdit":
        """Returns the edit with each piece of ground joined to the nearest drawn limits."""
        drawn, pieces = plan.of(FeatureKind.DISTURBANCE), dict[int, list[Geometry]]()
        for piece in ground if drawn else ():
            nearest = shapely.distance(piece, [each.geometry for each in drawn]).argmin()
            pieces.setdefault(int(nearest), []).append(piece)
        extended = []
        for index, own in pieces.items():
            old = drawn[index]
            # Where two phases overlapped, ground would change its dates.
            others = union_of(each.geometry for each in drawn if each is not old)
            grown = old.geometry | polygons_of(union_of(own) - others)
            shape = without_pinholes(grown, MIN_GAP_SQFT)
            extended.append((old, replace(old, geometry=shape)))
        return replace(self, changed=(*self.changed, *extended))


def with_details(feature: Feature, **values: Any) -> Feature:
    """Returns a feature with other values in some columns. None makes a column blank."""
    details = {**feature.details, **values}
    return replace(feature, details={k: value for k, value in details.items() if value is not None})
