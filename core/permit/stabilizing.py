"""Cover after final grading, and on former cropland: 105-7(c)(4)n."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from ..checks.cropland import LEAST_SQFT, cropland_cover, ungraded_cropland
from ..checks.schedule_terms import subject_of
from ..measure.survey import Survey
from ..measure.timeline import (
    Phase,
    Step,
)
from ..model.findings import Status
from ..model.paperwork import ACTIVITIES
from ..text import joined, say
from .clocks import clock, first_end, last_of_each_run, logged_end
from .course import Course, Dated
from .duty import Duty, Origin, Standing, days_allowed, unchecked


def final_covers(course: Course) -> Iterator[Duty]:
    rule, found = course.rules.final_cover, []
    logged = _by_phase(course.logged, "final_grading")
    planned = {} if "" in logged else _by_phase(course.scheduled, "final_grading")
    for key, steps in (planned | logged).items():
        origin = Origin.LOG if key in logged else Origin.SCHEDULE
        for number, step in enumerate(last_of_each_run(steps, days_allowed(rule)), 1):
            graded, phase = Dated(step.end, origin), Phase(key, ())
            # Work that the schedule dates may have been finished sooner.
            since = step.end if origin is Origin.LOG else step.start
            # Grading of the whole site is covered only once each of its phases is.
            parts = (_part(course.logged, each) for each in ([key] if key else course.phase_keys))
            ends = [logged_end(course, part, since, "stabilization") for part in parts]
            duty = clock(
                course,
                rule,
                graded,
                say("Final grading ends on {when}.", when=graded.phrase),
                done=max(filter(None, ends)) if all(ends) else None,
                planned=first_end(_part(course.scheduled, key), since, "stabilization"),
            )
            if duty.status is Standing.OVERDUE and any(
                e and duty.due and e <= duty.due for e in ends
            ):
                doubt = say("Only some phases are stabilized, and the grading names none.")
                duty = replace(duty, status=Standing.NOT_CHECKED, basis=joined([duty.basis, doubt]))
            about = f"{phase.about or 'site'}/{number}"
            found.append(replace(duty, about=about, what=subject_of(rule, phase)))
    why = say("Neither the log nor the schedule dates the final grading.")
    yield from found or [unchecked(rule, why)]


def cropland_covers(course: Course, survey: Survey) -> Iterator[Duty]:
    rule, issued = course.rules.cropland_cover, course.issued
    done = logged_end(course, course.logged, date.min, "cropland")
    is_named = done or any(task.activity == "cropland" for task in course.scheduled.tasks)
    is_drawn = not survey.disturbance.shown.is_empty
    if not (is_named or (is_drawn and ungraded_cropland(survey).area >= LEAST_SQFT)):
        if (finding := cropland_cover(survey, rule)).status is not Status.NOT_APPLICABLE:
            yield unchecked(rule, finding.summary)
    elif issued is None:
        why = say("Nothing says when the permit was issued: log it.")
        yield replace(unchecked(rule, why), done=done)
    else:
        planned = max((step.end for step in course.scheduled.steps("cropland")), default=None)
        basis = say("The permit is issued on {when}.", when=issued.phrase)
        duty = clock(course, rule, issued, basis, done=done, planned=planned)
        yield replace(duty, what=ACTIVITIES["cropland"])


def _by_phase(job: Phase, activity: str) -> dict[str, list[Step]]:
    keys = dict.fromkeys(task.phase for task in job.tasks)
    own = {key: Phase(key, tuple(t for t in job.tasks if t.phase == key)) for key in keys}
    return {key: steps for key, phase in own.items() if (steps := phase.steps(activity))}


def _part(job: Phase, key: str) -> Phase:
    """A phase's own tasks, and those that serve all."""
    return Phase(key, tuple(task for task in job.tasks if not key or task.phase in (key, "")))
