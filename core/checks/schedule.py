"""What the checks of dates need of a plan's two schedules: that of construction, and of cover."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import wraps

from .. import wording
from ..analysis.construction_schedule import Phase, schedule_problem, whole_job
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.soil_loss.cover_schedule import area_key
from ..analysis.stages import BARE_COVERS
from ..model.findings import Finding, Status
from ..model.paperwork import COVER, END
from ..model.plan import Plan
from ..model.roles import FeatureKind
from ..model.rules import Clause, Rules
from ..text import message
from .check import Check


def check_schedule_given(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Reports the limits on bare ground as not checked if there is no plan file (105-7(b)(2)).

    Loose layers have no schedule. There is a finding for each clause that no other one names.
    """
    if analysis.plan.tasks is not None:
        return
    piles = [rules.idle_pile] if analysis.plan.of(FeatureKind.STOCKPILE) else []
    for rule in (rules.exposure, *piles, rules.final_cover, rules.idle_ground):
        yield rule.finding(
            Status.NOT_CHECKED,
            message(
                "There is no construction schedule, since layers were checked without a plan file."
            ),
            remedy=message("Make a plan file from the layers, and fill in its schedule."),
        )


def needs_plan_file(check: Check) -> Check:
    """Marks a check that is left out for loose layers, on which `check_schedule_given` reports."""

    @wraps(check)
    def checked(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
        if analysis.plan.tasks is not None:
            yield from check(analysis, rules)

    return checked


def needs_schedule(rule_key: str) -> Callable[[Check], Check]:
    """Marks a check that counts days. Its rule is not checked if the schedule cannot be used."""

    def marked(check: Check) -> Check:
        @needs_plan_file
        @wraps(check)
        def checked(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
            if why := schedule_problem(analysis.plan):
                yield schedule_incomplete(rules.clauses[rule_key], whole_job(analysis.plan), why)
            else:
                yield from check(analysis, rules)

        return checked

    return marked


def days(count: int) -> str:
    """Returns a number of days in words, as in "14 days"."""
    return wording.counted(count, message("day"), message("days"))


def phase_subject(rule: Clause, phase: Phase) -> str:
    """Returns the subject of a rule's finding on one phase: its title, and the phase if it has a
    name.
    """
    return wording.with_remark(rule.title, phase.name) if phase.key else rule.title


def schedule_incomplete(rule: Clause, phase: Phase, why: str) -> Finding:
    """Returns the finding on a phase whose schedule lacks what a rule needs."""
    return rule.finding(
        Status.NOT_CHECKED,
        why,
        about=phase.about,
        subject=phase_subject(rule, phase),
        remedy=message("Complete the schedule, in the plan's details."),
    )


def describe_missing_step(phase: Phase, what: str) -> str:
    """Returns the sentence that says what a phase's schedule lacks."""
    return message("The schedule has no {what} for {phase}.", what=what, phase=phase.name)


def is_covered_on(plan: Plan, day: date, since: date = date.min) -> bool | None:
    """Returns whether the schedule of cover has every area covered on a day.

    It is None where the schedule does not say, as with a bare C factor. A cover that was laid
    before `since`, when earth was last moved, is gone.
    """
    latest = {area_key(period.area): "" for period in plan.periods} | {"": ""}
    begun = [(period.start, period) for period in plan.periods if period.start]
    for start, period in sorted(begun, key=lambda each: each[0]):
        if start <= day:
            cover = COVER.read(period.cover) or ""
            is_gone = start < since and cover in COVER.choices
            latest[area_key(period.area)] = "bare" if is_gone else cover
    if any(cover in BARE_COVERS for cover in latest.values()):
        return False
    return True if all(cover in COVER.choices for cover in latest.values()) else None


def cover_established_on(plan: Plan) -> date | None:
    """Returns the day on which the schedule of cover has all ground stable, if it has one."""
    return max(
        (p.start for p in plan.periods if p.start and COVER.read(p.cover) == END), default=None
    )
