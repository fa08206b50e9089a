"""An application's rounds: which one a plan is, when its answer is due, and what can be decided."""

from dataclasses import replace
from datetime import date

from ... import wording
from ...errors import InputError
from ...model.calendar import Calendar
from ...model.casefile import Casefile, Completeness, Round, RulingKind
from ...model.clauses import Threshold
from ...model.decision import Decision
from ...model.rules import Rules
from ...model.submittal import Submittal
from ...text import say
from .history import drawing_of


def round_of(casefile: Casefile, submittal: Submittal, received: date | None) -> Round:
    """A plan that differs from the last begins a new one."""
    name, last = submittal.path.name, casefile.rounds[-1] if casefile.rounds else None
    if last and last.is_of(submittal):
        return replace(last, plan_file=name, drawing=last.drawing or drawing_of(submittal.plan))
    earlier = [each for each in casefile.rounds if each.is_of(submittal)]
    if earlier and last and not (received and received > (last.received or date.min)):
        raise InputError(
            say(
                "The file '{name}' (PLAN) is submittal {number}, and the review has gone on to "
                "{latest}: choose the latest, or give the later date on which it came again.",
                name=name,
                number=earlier[-1].number,
                latest=last.number,
            )
        )
    return new_round(submittal, last.number + 1 if last else 1)


def new_round(submittal: Submittal, number: int) -> Round:
    """Returns the record of a submittal, on which nothing is decided yet."""
    checksums = submittal.file_sha256, submittal.data_sha256
    return Round(number, submittal.path.name, *checksums, drawing=drawing_of(submittal.plan))


def time_allowed(casefile: Casefile, this: Round, rules: Rules) -> Threshold:
    """The longer time runs from the first application that is complete."""
    earlier = (each for each in casefile.rounds if each.number < this.number)
    follows = any(each.completeness is not Completeness.INCOMPLETE for each in earlier)
    return rules.later_review if follows else rules.first_review


def due_date(casefile: Casefile, this: Round, rules: Rules, calendar: Calendar) -> date | None:
    """Until it is found incomplete, an application is taken to be complete."""
    if this.received is None or this.completeness is Completeness.INCOMPLETE:
        return None
    return calendar.after(this.received, int(time_allowed(casefile, this, rules).limit))


def require_consistent(decision: Decision, casefile: Casefile) -> None:
    """The engineer decides, but the letter may not contradict itself."""
    standing = [str(comment.number) for comment in casefile.open_comments]
    conditions = [r for r in casefile.rulings if r.kind is not RulingKind.WAIVER]
    is_incomplete = casefile.rounds[-1].completeness is Completeness.INCOMPLETE
    problem = ""
    if decision is Decision.NONE:
        problem = say("No decision has been made (DECISION): choose one.")
    elif is_incomplete and decision in (Decision.APPROVED, Decision.CONDITIONAL):
        problem = say(
            "The application is marked incomplete, so it cannot be approved (DECISION): mark it "
            "complete, or ask for what it lacks."
        )
    elif decision is Decision.APPROVED and standing:
        problem = say(
            "An approval (DECISION) cannot leave comments open ({numbers}): waive them, or "
            "approve with conditions.",
            numbers=wording.listed(standing),
        )
    elif decision is Decision.APPROVED and conditions:
        problem = say("The review sets conditions (DECISION): approve with conditions.")
    elif decision is Decision.CONDITIONAL and not (standing or conditions):
        problem = say("The review sets no condition (DECISION): add one, or approve the plan.")
    elif decision in (Decision.DISAPPROVED, Decision.MORE_NEEDED) and not standing:
        problem = say("This decision (DECISION) needs its reasons in writing: add a comment.")
    if problem:
        raise InputError(problem)
