"""Steps of the construction schedule that cannot be done as they are written."""

from collections.abc import Iterator
from datetime import date

from .. import wording
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.staging.construction_schedule import (
    COVERING,
    OPENING,
    Phase,
    partial_covers,
    phase_key,
    phases_of,
)
from ..model.findings import Finding, Status
from ..model.paperwork import Task
from ..model.plan import Plan
from ..model.rules import Rules
from ..text import joined, message

# Each activity, with those that must have begun before the last of it can be over.
FOLLOWS = {
    "rough_grading": ("clearing",),
    "stone_base": ("clearing", "rough_grading"),
    "paving": ("stone_base", "rough_grading", "clearing"),
    "final_grading": ("rough_grading", "clearing"),
    "stabilization": ("rough_grading", "clearing"),
    "removal": ("controls",),
}


def check_schedule_order(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Names each step that is out of order, or whose ground is not known: 105-9(b)(3)c."""
    plan, rule, seen = analysis.plan, rules.schedule_order, dict[str, int]()
    problems = [
        *((Status.NOT_MET, *each) for each in _out_of_order(plan)),
        *((Status.NEEDS_JUDGEMENT, *each) for each in _without_ground(plan)),
    ]
    for status, task, summary, remedy in problems:
        name = _name(task)
        seen[name] = seen.get(name, 0) + 1
        about = name if seen[name] == 1 else f"{name} {seen[name]}"
        yield rule.finding(status, summary, about=about, subject=name, remedy=remedy)


def _out_of_order(plan: Plan) -> Iterator[tuple[Task, str, str]]:
    for task in plan.tasks or ():
        if task.start and task.end and task.end < task.start:
            summary = message(
                "'{step}' ends on {end}, before it starts on {start}.",
                step=_name(task),
                start=_day(task.start),
                end=_day(task.end),
            )
            yield task, summary, message("Correct its dates.")
    for task, earlier in dict(pair for e in phases_of(plan) for pair in _too_soon(e)).items():
        summary = message(
            "'{step}' ends on {end}, and so before '{earlier}', which runs from {start} to {last}.",
            step=_name(task),
            end=_day(task.end),
            earlier=_name(earlier),
            start=_day(earlier.start),
            last=_day(earlier.end),
        )
        yield task, summary, message("Put the steps in the order in which they can be built.")


def _too_soon(phase: Phase) -> Iterator[tuple[Task, Task]]:
    """Steps may overlap, but no paving is over before the stone beneath it."""
    dated = [(t.start, t.end, t) for t in phase.tasks if t.start and t.end and t.start <= t.end]
    for activity, needed in FOLLOWS.items():
        if own := [each for each in dated if each[2].activity == activity]:
            _, done, task = max(own, key=lambda each: each[1])
            for earlier in needed:
                if before := [each for each in dated if each[2].activity == earlier]:
                    start, end, other = min(before, key=lambda each: each[0])
                    if done < (end if earlier == "stone_base" else start):
                        yield task, other
                        break


def _without_ground(plan: Plan) -> Iterator[tuple[Task, str, str]]:
    keys = {"", *(phase.key for phase in phases_of(plan))}
    work = (task for task in plan.tasks or () if task.activity in (*OPENING, *COVERING))
    strays = [t for t in work if phase_key(t.phase) not in keys] if len(keys) > 1 else []
    remedy = message("Give that phase its limits of disturbance, or take it off the step.")
    for task in strays if len(keys) > 1 else partial_covers(plan):
        sentences = (
            message("'{step}' names a phase that has no ground of its own.", step=_name(task)),
            message("No cover is credited to it."),
        )
        yield task, joined(sentences), remedy


def _name(task: Task) -> str:
    phase = Phase(phase_key(task.phase), ())
    return wording.with_remark(task.title, phase.name) if phase.key else task.title


def _day(day: date | None) -> str:
    return wording.long_date(day) if day else ""
