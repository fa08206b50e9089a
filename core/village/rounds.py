"""An application's rounds: which one a plan is, when its answer is due, and what can be decided.

What the engineer does to a review. Each takes the casefile and returns it changed.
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
from ..model.village import Decision
from ..text import message
from .rulings import snapshot_of_finding
from .submittal_history import snapshot_of_plan


def round_of(
    review_record: ReviewRecord, submittal: Submittal, received: date | None
) -> ReviewRound:
    """A plan that differs from the last begins a new one."""
    name, last = submittal.path.name, review_record.rounds[-1] if review_record.rounds else None
    if last and last.is_of(submittal):
        return replace(
            last, plan_file=name, drawing=last.drawing or snapshot_of_plan(submittal.plan)
        )
    earlier = [each for each in review_record.rounds if each.is_of(submittal)]
    if earlier and last and not (received and received > (last.received or date.min)):
        raise InputError(
            message(
                "The file '{name}' ({PLAN}) is submittal {number}, and the review has gone on to "
                "{latest}: choose the latest, or give the later date on which it came again.",
                name=name,
                number=earlier[-1].number,
                latest=last.number,
            )
        )
    return new_round(submittal, last.number + 1 if last else 1)


def new_round(submittal: Submittal, number: int) -> ReviewRound:
    """Returns the record of a submittal, on which nothing is decided yet."""
    checksums = submittal.file_sha256, submittal.data_sha256
    return ReviewRound(
        number, submittal.path.name, *checksums, drawing=snapshot_of_plan(submittal.plan)
    )


def time_allowed(review_record: ReviewRecord, this: ReviewRound, rules: Rules) -> Threshold:
    """The longer time runs from the first application that is complete."""
    earlier = (each for each in review_record.rounds if each.number < this.number)
    follows = any(each.completeness is not Completeness.INCOMPLETE for each in earlier)
    return rules.later_review if follows else rules.first_review


def due_date(
    review_record: ReviewRecord, this: ReviewRound, rules: Rules, calendar: BusinessCalendar
) -> date | None:
    """Until it is found incomplete, an application is taken to be complete."""
    if this.received is None or this.completeness is Completeness.INCOMPLETE:
        return None
    return calendar.after(this.received, int(time_allowed(review_record, this, rules).limit))


def validate_decision(decision: Decision, review_record: ReviewRecord) -> None:
    """The engineer decides, but the letter may not contradict itself."""
    standing = [str(comment.number) for comment in review_record.open_comments]
    conditions = [r for r in review_record.rulings if r.kind is not RulingKind.WAIVER]
    is_incomplete = review_record.rounds[-1].completeness is Completeness.INCOMPLETE
    problem = ""
    if decision is Decision.NONE:
        problem = message("No decision has been made ({DECISION}): choose one.")
    elif is_incomplete and decision in (Decision.APPROVED, Decision.CONDITIONAL):
        problem = message(
            "The application is marked incomplete, so it cannot be approved ({DECISION}): mark it "
            "complete, or ask for what it lacks."
        )
    elif decision is Decision.APPROVED and standing:
        problem = message(
            "An approval ({DECISION}) cannot leave comments open ({numbers}): waive them, or "
            "approve with conditions.",
            numbers=wording.listed(standing),
        )
    elif decision is Decision.APPROVED and conditions:
        problem = message("The review sets conditions ({DECISION}): approve with conditions.")
    elif decision is Decision.CONDITIONAL and not (standing or conditions):
        problem = message(
            "The review sets no condition ({DECISION}): add one, or approve the plan."
        )
    elif decision in (Decision.DISAPPROVED, Decision.MORE_NEEDED) and not standing:
        problem = message("This decision ({DECISION}) needs its reasons in writing: add a comment.")
    if problem:
        raise InputError(problem)


def with_round(review_record: ReviewRecord, this: ReviewRound) -> ReviewRecord:
    earlier = (each for each in review_record.rounds if each.number != this.number)
    return replace(review_record, rounds=(*earlier, this))


def with_comment(review_record: ReviewRecord, comment: Comment) -> ReviewRecord:
    """Under the next number, in the latest round."""
    number, latest = review_record.last_number + 1, review_record.rounds[-1].number
    added = replace(comment, number=number, first_round=latest, last_round=latest)
    return replace(review_record, comments=(*review_record.comments, added), last_number=number)


def with_comment_changed(review_record: ReviewRecord, number: int, **changes: Any) -> ReviewRecord:
    comments = (replace(c, **changes) if c.number == number else c for c in review_record.comments)
    return replace(review_record, comments=tuple(comments))


def with_comment_closed(review_record: ReviewRecord, comment: Comment) -> ReviewRecord:
    """Resolved, if the applicant has had the chance to."""
    latest = review_record.rounds[-1].number
    state = CommentState.RESOLVED if latest > comment.first_round else CommentState.WITHDRAWN
    return with_comment_changed(review_record, comment.number, state=state, last_round=latest - 1)


def with_ruling(review_record: ReviewRecord, ruling: Ruling) -> ReviewRecord:
    return replace(review_record, rulings=(*review_record.rulings, ruling))


def with_finding_accepted(review_record: ReviewRecord, finding: Finding) -> ReviewRecord:
    basis = snapshot_of_finding(finding, review_record.rounds[-1].number)
    accepted = {
        FINDING_KEY_PREFIX + finding.key: ItemReview(ItemVerdict.ACCEPTED, finding.summary, basis)
    }
    return replace(review_record, judgements={**review_record.judgements, **accepted})


def with_judgement(
    review_record: ReviewRecord, item: str, requirement: Clause, judgement: ItemReview
) -> ReviewRecord:
    """An item that must be revised is a comment, for as long as it is so marked."""
    review_record = replace(review_record, judgements={**review_record.judgements, item: judgement})
    comment = next(
        (c for c in review_record.comments if c.key == CHECKLIST_KEY_PREFIX + item), None
    )
    if judgement.verdict is not ItemVerdict.REVISE:
        is_open = comment is not None and comment.state is CommentState.OPEN
        return with_comment_closed(review_record, comment) if comment and is_open else review_record
    remedy = judgement.note or "Supply it."
    if comment:
        latest = review_record.rounds[-1].number
        return with_comment_changed(
            review_record, comment.number, state=CommentState.OPEN, remedy=remedy, last_round=latest
        )
    text = f"This is missing or falls short: {requirement.title}"
    made = Comment(
        0, CHECKLIST_KEY_PREFIX + item, requirement.clause, "Contents", text, remedy=remedy
    )
    return with_comment(review_record, made)
