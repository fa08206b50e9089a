"""The measurements of a parcel on which nothing is designed yet."""

from dataclasses import replace
from functools import cached_property

from ..core import wording
from ..core.measure.disturbance import Disturbance, measure_disturbance
from ..core.measure.faces import FaceClass
from ..core.measure.surfaces import WHOLE, share_covered
from ..core.measure.survey import Survey
from ..core.model.evidence import Range
from ..core.model.notes import Notes
from ..core.model.plan import Plan
from ..core.model.rules import Rules
from ..core.progress import Progress
from ..core.text import say


class ParcelSurvey(Survey):
    """All of the parcel is disturbed, or else `disturbance_sqft` of it, which may lie anywhere."""

    def __init__(
        self, plan: Plan, rules: Rules, progress: Progress, disturbance_sqft: float | None
    ) -> None:
        is_whole = disturbance_sqft is None or disturbance_sqft >= plan.site.area
        super().__init__(_with_whole_site(plan, is_whole), rules, progress)
        self._part_sqft = None if is_whole else disturbance_sqft

    @cached_property
    def disturbance(self) -> Disturbance:
        # Its own note would say that the user stated what is only the default here.
        found = measure_disturbance(replace(self.plan, notes=Notes()), None)
        if self._part_sqft is None:
            self.plan.notes.assume(
                say("All of a parcel is disturbed, unless a smaller area is estimated.")
            )
            return found
        self.plan.notes.assume(
            say(
                "The work disturbs {area}, anywhere on the parcel, as the user estimates.",
                area=wording.sqft(self._part_sqft),
            )
        )
        return replace(found, area_sqft=Range(self._part_sqft))


def steep_sqft(plan: Plan, rules: Rules, progress: Progress) -> float | None:
    """Ground as steep as the slopes that need matting. None unless all of the parcel was seen."""
    survey = Survey(_with_whole_site(plan, True), rules, progress)
    if any(share_covered(plan.site, surface) < WHOLE for surface in plan.surfaces):
        return None
    return survey.slopes.area_sqft(FaceClass.NATURAL)


def _with_whole_site(plan: Plan, whole_site: bool) -> Plan:
    return replace(plan, answers=replace(plan.answers, whole_site=whole_site))
