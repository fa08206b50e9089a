"""What the engineer does to a review. Each takes the casefile and returns it changed."""

from dataclasses import replace
from typing import Any

from ...model.casefile import (
    OF_CHECKLIST,
    OF_FINDING,
    Casefile,
    Comment,
    Judgement,
    Round,
    Ruling,
    State,
    Verdict,
)
from ...model.clauses import Clause
from ...model.findings import Finding
from .basis import basis_of


def with_round(casefile: Casefile, this: Round) -> Casefile:
    earlier = (each for each in casefile.rounds if each.number != this.number)
    return replace(casefile, rounds=(*earlier, this))


def with_comment(casefile: Casefile, comment: Comment) -> Casefile:
    """Under the next number, in the latest round."""
    number, latest = casefile.last_number + 1, casefile.rounds[-1].number
    added = replace(comment, number=number, first_round=latest, last_round=latest)
    return replace(casefile, comments=(*casefile.comments, added), last_number=number)


def with_comment_changed(casefile: Casefile, number: int, **changes: Any) -> Casefile:
    comments = (replace(c, **changes) if c.number == number else c for c in casefile.comments)
    return replace(casefile, comments=tuple(comments))


def with_comment_closed(casefile: Casefile, comment: Comment) -> Casefile:
    """Resolved, if the applicant has had the chance to."""
    latest = casefile.rounds[-1].number
    state = State.RESOLVED if latest > comment.first_round else State.WITHDRAWN
    return with_comment_changed(casefile, comment.number, state=state, last_round=latest - 1)


def with_ruling(casefile: Casefile, ruling: Ruling) -> Casefile:
    return replace(casefile, rulings=(*casefile.rulings, ruling))


def with_finding_accepted(casefile: Casefile, finding: Finding) -> Casefile:
    basis = basis_of(finding, casefile.rounds[-1].number)
    accepted = {OF_FINDING + finding.key: Judgement(Verdict.ACCEPTED, finding.summary, basis)}
    return replace(casefile, judgements={**casefile.judgements, **accepted})


def with_judgement(
    casefile: Casefile, item: str, requirement: Clause, judgement: Judgement
) -> Casefile:
    """An item that must be revised is a comment, for as long as it is so marked."""
    casefile = replace(casefile, judgements={**casefile.judgements, item: judgement})
    comment = next((c for c in casefile.comments if c.key == OF_CHECKLIST + item), None)
    if judgement.verdict is not Verdict.REVISE:
        is_open = comment is not None and comment.state is State.OPEN
        return with_comment_closed(casefile, comment) if comment and is_open else casefile
    remedy = judgement.note or "Supply it."
    if comment:
        latest = casefile.rounds[-1].number
        return with_comment_changed(
            casefile, comment.number, state=State.OPEN, remedy=remedy, last_round=latest
        )
    text = f"This is missing or falls short: {requirement.title}"
    made = Comment(0, OF_CHECKLIST + item, requirement.clause, "Contents", text, remedy=remedy)
    return with_comment(casefile, made)
