"""Former cropland that will not be graded: 105-7(c)(4)n."""

from datetime import date, timedelta

import shapely
from shapely import Geometry

from .. import wording
from ..measure.controls import controls_of
from ..measure.disturbance import Basis
from ..measure.survey import Survey
from ..measure.timeline import unusable, whole_job
from ..model.clauses import Threshold
from ..model.details import COVER, DATE_IN
from ..model.findings import Finding, Status
from ..model.plan import Condition, Plan
from ..model.roles import Kind
from ..model.shapes import areal
from ..text import joined, say
from .schedule_terms import days, undecided

# Less than this is a sliver between two drawings.
LEAST_SQFT = 400
NOT_FARMED = (Kind.WOODLAND, Kind.WETLAND, Kind.STRUCTURE)


def ungraded_cropland(survey: Survey) -> Geometry:
    plan = survey.plan
    spared = areal(plan.site.difference(survey.disturbance.shown))
    covers = [c for c in plan.of(Kind.COVER) if c.only_in is not Condition.PROPOSED]
    crops = areal(shapely.union_all([c.geometry for c in covers if c.detail(COVER) == "cropland"]))
    return areal(areal(crops.intersection(spared)).difference(areal(plan.union(*NOT_FARMED))))


def cropland_cover(survey: Survey, rule: Threshold) -> Finding:
    plan, is_drawn = survey.plan, survey.disturbance.basis is not Basis.UNKNOWN
    spared = areal(plan.site.difference(survey.disturbance.shown))
    covers = [c for c in plan.of(Kind.COVER) if c.only_in is not Condition.PROPOSED]
    mapped = [c.geometry for c in covers if c.detail(COVER) in COVER.choices]
    others, fields = plan.union(*NOT_FARMED), ungraded_cropland(survey)
    if fields.area >= LEAST_SQFT:
        if is_drawn:
            return _timed(plan, fields, rule)
        summary = say("The site has cropland, and what will be graded is not known.")
        return rule.finding(
            Status.NOT_CHECKED, summary, remedy=say("Draw the limits of disturbance.")
        )
    if (
        unmapped := spared.difference(areal(shapely.union_all([*mapped, others])))
    ).area >= LEAST_SQFT:
        summary = say(
            "The cover of {area} outside the limits is not known, so it may be cropland.",
            area=wording.sqft(unmapped.area),
        )
        return rule.finding(Status.NOT_CHECKED, summary, remedy=say("Give the site's land cover."))
    return rule.finding(Status.NOT_APPLICABLE, say("No cropland is left ungraded."))


def _timed(plan: Plan, fields: Geometry, rule: Threshold) -> Finding:
    job = whole_job(plan)
    found = say("{area} of cropland will not be graded.", area=wording.sqft_and_acres(fields.area))
    if why := unusable(plan) or job.undated("permit", "cropland"):
        return undecided(rule, job, joined([found, why]))
    stated, (drawn, left) = [step.end for step in job.steps("cropland")], _seedings(plan, fields)
    seeded = max([*stated, *drawn]) if stated or left.area < LEAST_SQFT else None
    # No ground may be opened before the permit, so it is issued by then at the latest.
    latest = job.opened
    issued = max((min(step.end, latest or step.end) for step in job.steps("permit")), default=None)
    status, count = Status.NEEDS_JUDGEMENT, None
    remedy = say("Schedule its stabilization within {limit} of the permit.", limit=rule.amount)
    if seeded is None:
        timing = say("The schedule does not say when it is stabilized.")
    elif issued:
        count = max((seeded - issued).days, 0)
        status = Status.MET if rule.holds(count) else Status.NOT_MET
        timing = say(
            "It is stabilized by {date}, {days} after the permit is expected.",
            date=seeded.isoformat(),
            days=days(count),
        )
    elif latest and not rule.holds((seeded - latest).days):
        status, count = Status.NOT_MET, (seeded - latest).days
        timing = say(
            "It is stabilized by {date}, {days} after the work begins, and so after the permit.",
            date=seeded.isoformat(),
            days=days(count),
        )
    else:
        timing = say(
            "It is stabilized by {date}, which is too late for a permit issued before {earliest}.",
            date=seeded.isoformat(),
            earliest=(seeded - timedelta(min(rule.limit, (seeded - date.min).days))).isoformat(),
        )
        remedy = say("Add the permit's expected date to the schedule.")
    return rule.measure(
        status,
        joined([found, timing]),
        count,
        remedy=None if status is Status.MET else remedy,
        where=fields,
    )


def _seedings(plan: Plan, fields: Geometry) -> tuple[list[date], Geometry]:
    """The days on which drawn seeding first covers a part of the fields, and what it leaves."""
    drawn = (control.feature for control in controls_of(plan) if control.type_key == "seeding")
    found, left, counted_sqft = [], fields, fields.area
    for seeding in sorted((f for f in drawn if f.detail(DATE_IN)), key=lambda f: f.detail(DATE_IN)):
        left = areal(left.difference(areal(seeding.geometry)))
        if counted_sqft - left.area >= LEAST_SQFT or left.area < LEAST_SQFT <= counted_sqft:
            found.append(seeding.detail(DATE_IN))
            counted_sqft = left.area
    return found, left
