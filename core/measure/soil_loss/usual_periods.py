"""A first schedule of cover, from the construction schedule, for the designer to correct."""

from collections.abc import Sequence
from datetime import date, timedelta

from ...errors import InputError
from ...model.paperwork import Task
from ...model.periods import END, Period
from ...text import say

# Seed takes about this long to hold the soil, and it does not grow in winter.
GROWING_DAYS = 60
LAST_FALL_SEEDING, FIRST_SPRING_COVER = (9, 15), (5, 15)


def usual_periods(tasks: Sequence[Task]) -> list[Period]:
    """With no practice, since only the designer knows which one treats every slope."""

    def days(activities: tuple[str, ...], side: str) -> list[date]:
        return [
            day for task in tasks if task.activity in activities and (day := getattr(task, side))
        ]

    opened = days(("clearing", "rough_grading"), "start")
    seeded = days(("stabilization",), "end")
    if not (opened and seeded) or max(seeded) <= min(opened):
        raise InputError(
            say(
                "The construction schedule has no dates for clearing, or for stabilization after "
                "it: fill those in first."
            )
        )
    start, covered = min(opened), max(seeded)
    shapes = {start: "stripped"}
    if (begun := days(("rough_grading",), "start")) and (done := days(("rough_grading",), "end")):
        shapes |= {min(begun): "", max(done): "graded"}
    else:
        shapes[start] = ""
    bare = [
        Period(day, "bare", "", shape) for day, shape in sorted(shapes.items()) if day < covered
    ]
    return [*bare, Period(covered, "seed_and_mulch", "", "graded"), Period(grown_by(covered), END)]


def grown_by(seeded: date) -> date:
    """Returns the day from which seed that is sown on that day holds the soil."""
    grown = seeded + timedelta(GROWING_DAYS)
    if (seeded.month, seeded.day) > LAST_FALL_SEEDING:
        return date(seeded.year + 1, *FIRST_SPRING_COVER)
    return max(grown, date(seeded.year, *FIRST_SPRING_COVER))
