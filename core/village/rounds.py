"""An application's rounds of review: their deadlines, and what the engineer records in them.

Each `with_` function takes the review record and returns it changed.
"""

from dataclasses import replace
from datetime import date
from typing import Any

from .. import wording
from ..errors import InputError
from ..model.dates import BusinessCalendar
from ..model.findings import Finding
from ..model.plan import Submittal
from ..model.review_record import (
    CHECKLIST_KEY_PREFIX,
    FINDING_KEY_PREFIX,
    Comment,
    CommentState,
    Completeness,
    ItemReview,
    ItemVerdict,
    ReviewRecord,
    ReviewRound,
    Ruling,
    RulingKind,
)
from ..model.rules import Clause, Rules, Threshold
from ..model.settings import Decision
from ..text import message
from .rulings import snapshot_of_finding
from .submittal_history import snapshot_of_plan


def round_of(record: ReviewRecord, submittal: Submittal, received: date | None) -> ReviewRound:
    """Returns the round that a submittal belongs to. A plan that differs begins a new one."""
    name, last = submittal.path.name, record.rounds[-1] if record.rounds else None
    if last and last.is_of(submittal):
        drawing = last.drawing or snapshot_of_plan(submittal.plan)
        return replace(last, plan_file=name, drawing=drawing)
    earlier = [each for each in record.rounds if each.is_of(submittal)]
    if earlier and last and not (received and received > (last.received or date.min)):
        raise InputError(
            "The file '{name}' ({PLAN}) is submittal {number}, and the review has gone on to "
            "{latest}: choose the latest, or give the later date on which it came again.",
            name=name,
            number=earlier[-1].number,
            latest=last.number,
        )
    return new_round(submittal, last.number + 1 if last else 1)


def new_round(submittal: Submittal, number: int) -> ReviewRound:
    """Returns the record of a submittal, on which nothing is decided yet."""
    checksums = submittal.file_sha256, submittal.data_sha256
    drawing = snapshot_of_plan(submittal.plan)
    return ReviewRound(number, submittal.path.name, *checksums, drawing=drawing)


def with_round(record: ReviewRecord, review_round: ReviewRound) -> ReviewRecord:
    """Returns the record with a round added as the latest, in place of any of its number."""
    earlier = (each for each in record.rounds if each.number != review_round.number)
    return replace(record, rounds=(*earlier, review_round))


def time_allowed(record: ReviewRecord, review_round: ReviewRound, rules: Rules) -> Threshold:
    """Returns the rule on the business days that the village has to answer a round.

    The longer time is for the first application that is complete.
    """
    earlier = (each for each in record.rounds if each.number < review_round.number)
    follows = any(each.completeness is not Completeness.INCOMPLETE for each in earlier)
    return rules.later_review if follows else rules.first_review


def due_date(
    record: ReviewRecord, review_round: ReviewRound, rules: Rules, calendar: BusinessCalendar
) -> date | None:
    """Returns the day by which the village must answer, or None if no time is running.

    Until it is found incomplete, an application is taken to be complete.
    """
    if review_round.received is None or review_round.completeness is Completeness.INCOMPLETE:
        return None
    business_days = int(time_allowed(record, review_round, rules).limit)
    return calendar.after(review_round.received, business_days)


def validate_decision(decision: Decision, record: ReviewRecord) -> None:
    """Raises `InputError` if a decision would contradict the rest of its own letter."""
    open_numbers = [str(comment.number) for comment in record.open_comments]
    conditions = [r for r in record.rulings if r.kind is not RulingKind.WAIVER]
    is_incomplete = record.rounds[-1].completeness is Completeness.INCOMPLETE
    problem = ""
    if decision is Decision.NONE:
        problem = message("No decision has been made ({DECISION}): choose one.")
    elif is_incomplete and decision in (Decision.APPROVED, Decision.CONDITIONAL):
        problem = message(
            "The application is marked incomplete, so it cannot be approved ({DECISION}): mark it "
            "complete, or ask for what it lacks."
        )
    elif decision is Decision.APPROVED and open_numbers:
        problem = message(
            "An approval ({DECISION}) cannot leave comments open ({numbers}): waive them, or "
            "approve with conditions.",
            numbers=wording.listed(open_numbers),
        )
    elif decision is Decision.APPROVED and conditions:
        problem = message("The review sets conditions ({DECISION}): approve with conditions.")
    elif decision is Decision.CONDITIONAL and not (open_numbers or conditions):
        problem = message(
            "The review sets no condition ({DECISION}): add one, or approve the plan."
        )
    elif decision in (Decision.DISAPPROVED, Decision.MORE_NEEDED) and not open_numbers:
        problem = message("This decision ({DECISION}) needs its reasons in writing: add a comment.")
    if problem:
        raise InputError(problem)


def with_comment(record: ReviewRecord, comment: Comment) -> ReviewRecord:
    """Returns the record with a comment added under the next number, in the latest round."""
    number, latest = record.last_number + 1, record.rounds[-1].number
    added = replace(comment, number=number, first_round=latest, last_round=latest)
    return replace(record, comments=(*record.comments, added), last_number=number)


def with_comment_changed(record: ReviewRecord, number: int, **changes: Any) -> ReviewRecord:
    """Returns the record with some fields of one comment replaced."""
    comments = (replace(c, **changes) if c.number == number else c for c in record.comments)
    return replace(record, comments=tuple(comments))


def with_comment_closed(record: ReviewRecord, comment: Comment) -> ReviewRecord:
    """Returns the record with a comment resolved, or withdrawn if it was never sent."""
    latest = record.rounds[-1].number
    state = CommentState.RESOLVED if latest > comment.first_round else CommentState.WITHDRAWN
    return with_comment_changed(record, comment.number, state=state, last_round=latest - 1)


def with_ruling(record: ReviewRecord, ruling: Ruling) -> ReviewRecord:
    """Returns the record with a waiver, a condition or a stricter limit added."""
    return replace(record, rulings=(*record.rulings, ruling))


def with_finding_accepted(record: ReviewRecord, finding: Finding) -> ReviewRecord:
    """Returns the record with a finding accepted, for as long as it gets no worse."""
    basis = snapshot_of_finding(finding, record.rounds[-1].number)
    accepted = {
        FINDING_KEY_PREFIX + finding.key: ItemReview(ItemVerdict.ACCEPTED, finding.summary, basis)
    }
    return replace(record, judgements={**record.judgements, **accepted})


def with_judgement(
    record: ReviewRecord, item: str, requirement: Clause, judgement: ItemReview
) -> ReviewRecord:
    """Returns the record with the reviewer's verdict on one item of the checklist.

    An item that must be revised is a comment, for as long as it is so marked.
    """
    record = replace(record, judgements={**record.judgements, item: judgement})
    key = CHECKLIST_KEY_PREFIX + item
    comment = next((each for each in record.comments if each.key == key), None)
    if judgement.verdict is not ItemVerdict.REVISE:
        is_open = comment is not None and comment.state is CommentState.OPEN
        return with_comment_closed(record, comment) if comment and is_open else record
    remedy = judgement.note or "Supply it."
    if comment:
        latest = record.rounds[-1].number
        return with_comment_changed(
            record, comment.number, state=CommentState.OPEN, remedy=remedy, last_round=latest
        )
    text = f"This is missing or falls short: {requirement.title}"
    comment = Comment(0, key, requirement.clause, "Contents", text, remedy=remedy)
    return with_comment(record, comment)
