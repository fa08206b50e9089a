"""A typical construction schedule for a house, a commercial site or a utility job.

The durations are this project's own round figures for one crew, and come from no standard.
"""

import math
from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from ... import wording
from ...model.columns import STRUCTURE_KIND
from ...model.dates import BusinessCalendar
from ...model.paperwork import BUILDINGS_ALONE, Task
from ...model.plan import Plan
from ...model.roles import FeatureKind
from ...text import message
from ...units import SQFT_PER_ACRE

WEEKDAYS = BusinessCalendar(frozenset())
# Working days for one acre. A larger site gets more crews, so they grow as the root of its area.
DAYS_FOR_AN_ACRE = {
    "controls": 1.5,
    "clearing": 4,
    "rough_grading": 12,
    "stone_base": 4,
    "paving": 4,
    "final_grading": 4,
    "stabilization": 2,
    "removal": 1,
}
PIPE_FT_PER_DAY, MIN_PIPE_DAYS = 80, 3
# Work that is no wider than this along its pipes is a utility job.
MAX_STRIP_FT = 60
HOUSE_DAYS, BUILDING_DAYS, MAX_BUILDING_DAYS, BUILDING_SQFT_PER_DAY = 75, 60, 200, 1000
FOOTING_DAYS = 5
# Controls stay while the grass grows, and it does not grow from November to April.
GROWING_DAYS, GROWING_MONTHS = 60, range(5, 11)


def typical_schedule(plan: Plan, start: date) -> tuple[Task, ...]:
    """Returns the steps of the work from a day on, each marked as assumed."""
    tasks: list[Task] = []
    steps = list(_steps(plan))
    has_paving = any(activity == "paving" for activity, _ in steps)
    day = start
    for activity, days in steps:
        if activity == "removal":
            day = WEEKDAYS.after(_grown_on(day), 1)
        end = WEEKDAYS.after(day, math.ceil(days) - 1)
        title = str(BUILDINGS_ALONE) if activity == "building" and has_paving else ""
        tasks.append(_assumed(activity, day, end, title))
        if activity == "building":
            # Once the footings are in, the ground may not lie bare while the building goes up.
            covered = WEEKDAYS.after(day, FOOTING_DAYS)
            tasks.append(_assumed("temporary_cover", covered, WEEKDAYS.after(covered, 1)))
        day = WEEKDAYS.after(end, 1)
    return tuple(tasks)


def assumed_schedule_note(tasks: Iterable[Task] | None) -> str:
    """Returns the sentence that says that a schedule is assumed, or a blank if it is not."""
    if not (starts := [task.start for task in tasks or () if task.is_assumed and task.start]):
        return ""
    return message(
        "The construction schedule is assumed: it is a typical one for such a job from {start}, "
        "which the designer has not confirmed.",
        start=wording.long_date(min(starts)),
    )


def _assumed(activity: str, start: date, end: date, title: str = "") -> Task:
    return Task(f"typical/{activity}", "", activity, title, start, end, is_assumed=True)


def _steps(plan: Plan) -> Iterator[tuple[str, float]]:
    """Yields each activity that the drawing calls for, with its working days."""
    work = plan.union(FeatureKind.DISTURBANCE) or plan.site
    size = math.sqrt(work.area / SQFT_PER_ACRE)
    pipes = plan.of(FeatureKind.OPEN_CUT, FeatureKind.TRENCHLESS)
    pipes += plan.added(FeatureKind.STORM_PIPE, FeatureKind.CULVERT)
    new = [(each.detail(STRUCTURE_KIND), each) for each in plan.added(FeatureKind.STRUCTURE)]
    roof_sqft = sum(each.geometry.area for kind, each in new if kind != "paving")
    is_house = plan.answers.one_two_family
    is_paved = any(kind == "paving" for kind, _ in new) or bool(plan.added(FeatureKind.ROAD))
    is_built = is_house or roof_sqft > 0
    is_strip = work.area <= MAX_STRIP_FT * sum(each.geometry.length for each in pipes)
    is_utility = plan.answers.restore_grade or (is_strip and not (is_built or is_paved))

    def usual(*activities: str) -> list[tuple[str, float]]:
        return [(activity, max(DAYS_FOR_AN_ACRE[activity] * size, 1)) for activity in activities]

    yield from usual("controls", "clearing", *["rough_grading"] * (not is_utility))
    if pipes or is_built or is_utility:
        pipe_ft = sum(each.geometry.length for each in pipes)
        yield "utilities", max(pipe_ft / PIPE_FT_PER_DAY, MIN_PIPE_DAYS)
    if is_built:
        days = min(BUILDING_DAYS + roof_sqft / BUILDING_SQFT_PER_DAY, MAX_BUILDING_DAYS)
        yield "building", HOUSE_DAYS if is_house else days
    yield from usual("stone_base", "paving") * is_paved
    yield from usual("final_grading", "stabilization", "removal")


def _grown_on(seeded: date) -> date:
    day, grown_days = seeded, 0
    while grown_days < GROWING_DAYS:
        day += timedelta(1)
        grown_days += day.month in GROWING_MONTHS
    return day
