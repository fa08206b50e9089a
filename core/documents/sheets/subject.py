"""A plan, with the measurements that its sheets share."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from ...measure.controls import Control, controls_of
from ...measure.drainage.runoff import Runoff
from ...measure.faces import FaceClass
from ...measure.setbacks import neighbourhood
from ...measure.survey import Survey
from ...measure.topography import Topography
from ...model.grid import Bounds
from ...model.paperwork import Paperwork
from ...model.plan import Condition, Plan
from ...model.roles import Kind
from ...model.submittal import Submittal

CELL_IN = 0.025
# On the steeper ground, contours closer than this would run together.
CLOSEST_CONTOURS_IN = 0.06


@dataclass
class Ground:
    """The topography of one map."""

    topography: Topography
    interval_ft: float
    _traced: dict[Condition, list[tuple[float, Geometry]]] = field(default_factory=dict)

    @classmethod
    def of(
        cls, survey: Survey, bounds: Bounds, feet_per_inch: float, intervals_ft: list[float]
    ) -> "Ground":
        """At the first of the intervals that is legible, or else the last."""
        topography, plan = Topography(survey, bounds, CELL_IN * feet_per_inch), survey.plan
        if not plan.surfaces:
            return cls(topography, intervals_ft[0])
        percents = topography.percents(plan.conditions[-1], plan.site)
        steep = [float(np.percentile(percents, 98)) if percents.size else 0]
        steep += [face.percent for face in survey.slopes.of(FaceClass.MATTING)[:1]]
        least_ft = max(steep) / 100 * CLOSEST_CONTOURS_IN * feet_per_inch
        return cls(
            topography, next((ft for ft in intervals_ft if ft >= least_ft), intervals_ft[-1])
        )

    def contours(self, condition: Condition) -> list[tuple[float, Geometry]]:
        if condition not in self._traced:
            self._traced[condition] = self.topography.contours(condition, self.interval_ft)
        return self._traced[condition]


@dataclass(frozen=True)
class Subject:
    submittal: Submittal
    survey: Survey
    feet_per_inch: float
    intervals_ft: list[float]

    @property
    def plan(self) -> Plan:
        return self.survey.plan

    @property
    def paperwork(self) -> Paperwork:
        return self.submittal.paperwork

    @cached_property
    def ground(self) -> Ground:
        return Ground.of(
            self.survey, neighbourhood(self.plan), self.feet_per_inch, self.intervals_ft
        )

    @cached_property
    def controls(self) -> list[Control]:
        return controls_of(self.plan)

    def runoff(self, condition: Condition) -> Runoff | None:
        return next((each for each in self.survey.runoffs if each.condition is condition), None)


def work_of(survey: Survey) -> Geometry:
    """The site, and all of the job that lies outside it."""
    drawn = survey.plan.union(
        Kind.SITE, Kind.STOCKPILE, Kind.CONTROL, Kind.OPEN_CUT, Kind.TRENCHLESS
    )
    return shapely.union_all([drawn, survey.disturbance.limits])
