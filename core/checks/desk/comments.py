"""Numbered comments, which follow their findings from one submittal to the next.

A finding that is not met makes a comment by itself. One that needs judgement does so only when the
engineer raises it.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from shapely import Geometry

from ... import wording
from ...documents.report import measured, threshold
from ...model.casefile import Comment, State
from ...model.findings import Finding, PermitStatus, Status
from ...model.roles import Kind
from ...model.rules import Rules
from ...model.shapes import bearing_deg, marker
from ...text import say
from ..review import Review
from .discrepancies import mismatch_subject
from .overlay import Overlay

# A finding of the same check this near is the same one, under a new name.
SAME_PLACE_FT = 10
CENTRAL_FT = 10
IN_ORDER = (Status.MET, Status.NOT_APPLICABLE)
NOT_RECHECKED = say("This could not be checked again, so it stands.")


def followed(
    comments: Iterable[Comment], overlay: Overlay, round_number: int, last_number: int
) -> list[Comment]:
    """Points are in plan coordinates."""
    comments, review = list(comments), overlay.review
    unclaimed = {finding.key: finding for finding in review.findings}
    matches = _claimed([c for c in comments if c.follows_a_finding], unclaimed, review)
    kept = []
    for comment in comments:
        if comment.follows_a_finding:
            kept.append(_updated(comment, matches.get(comment.number), overlay, round_number))
        else:
            is_open = comment.state is State.OPEN
            kept.append(replace(comment, last_round=round_number) if is_open else comment)
    missed = (finding for finding in unclaimed.values() if finding.status is Status.NOT_MET)
    return kept + [
        comment_on(finding, review, number, round_number)
        for number, finding in enumerate(missed, start=last_number + 1)
    ]


def comment_on(finding: Finding, review: Review, number: int, round_number: int) -> Comment:
    site, rules = review.survey.plan.site, review.survey.rules
    point = None if finding.geometry is None else marker(finding.geometry, site)
    return Comment(
        number=number,
        key=finding.key,
        clause=finding.clause,
        subject=finding.subject,
        text=finding.summary,
        measurement=_measurement(finding, rules),
        remedy=finding.remedy or "",
        place="" if point is None else place_words(point, site),
        first_round=round_number,
        last_round=round_number,
        basis=_basis(finding, review),
        point=point,
    )


def _measurement(finding: Finding, rules: Rules) -> str:
    """Only of a figure that the comment explains, and against a limit that it breaks."""
    limit, value = threshold(finding, rules), finding.measured
    if limit is None or value is None or finding.status is not Status.NOT_MET or limit.holds(value):
        return ""
    figure = measured(finding, rules)
    return f"{figure}, against {limit.phrase}" if figure in finding.summary else ""


def place_words(point: Geometry, site: Geometry) -> str:
    away_ft = point.distance(site.centroid)
    if away_ft < CENTRAL_FT:
        return "at the middle of the site"
    direction = wording.compass(bearing_deg(site.centroid, point))
    return f"about {wording.number(round(away_ft, -1))} ft {direction} of the middle of the site"


def _claimed(
    comments: list[Comment], unclaimed: dict[str, Finding], review: Review
) -> dict[int, Finding]:
    """By the comments' numbers. A fault is sought by name and then by place, before all else."""
    site, found = review.survey.plan.site, dict[int, Finding]()

    def is_there(comment: Comment, finding: Finding) -> bool:
        is_alike = finding.key.partition("/")[0] == comment.key.partition("/")[0]
        if not is_alike or comment.point is None or finding.geometry is None:
            return False
        return bool(marker(finding.geometry, site).distance(comment.point) <= SAME_PLACE_FT)

    tests: list[Callable[[Comment, Finding], bool]] = [
        lambda comment, finding: finding.key == comment.key and finding.status not in IN_ORDER,
        lambda comment, finding: finding.status not in IN_ORDER and is_there(comment, finding),
        lambda comment, finding: finding.key == comment.key,
        is_there,
    ]
    for fits in tests:
        for comment in (comment for comment in comments if comment.number not in found):
            if key := next((key for key, each in unclaimed.items() if fits(comment, each)), ""):
                found[comment.number] = unclaimed.pop(key)
    return found


def _updated(
    comment: Comment, finding: Finding | None, overlay: Overlay, round_number: int
) -> Comment:
    is_exempt = overlay.review.permit.status is PermitStatus.EXEMPT
    if not is_exempt and _is_unproven(comment, finding, overlay, round_number):
        if comment.state is not State.OPEN:
            return comment
        text = comment.text.removesuffix(NOT_RECHECKED).rstrip()
        # Unless the comment is itself that this cannot be checked.
        if finding is None or finding.summary != text:
            text = f"{text} {NOT_RECHECKED}"
        return replace(comment, text=text, last_round=round_number)
    if finding is None or finding.status in IN_ORDER:
        if comment.state in (State.WITHDRAWN, State.RESOLVED):
            return comment
        # In the round that raised it the plan has not changed, so the village's terms have.
        is_mended = round_number > comment.first_round and not is_exempt
        state = State.RESOLVED if is_mended else State.WITHDRAWN
        return replace(comment, state=state, last_round=min(comment.last_round, round_number - 1))
    state = State.WAIVED if finding.status is Status.WAIVED else State.OPEN
    if finding.status is Status.NEEDS_JUDGEMENT and finding.summary == comment.text:
        state = comment.state
    return replace(
        comment_on(finding, overlay.review, comment.number, round_number),
        note=comment.note,
        state=state,
        first_round=comment.first_round,
        last_round=round_number if state is State.OPEN else comment.last_round,
    )


def _is_unproven(
    comment: Comment, finding: Finding | None, overlay: Overlay, round_number: int
) -> bool:
    """Taking away the data that showed a fault does not mend it."""
    review, (check, _, about) = overlay.review, comment.key.partition("/")
    if finding is not None:
        has_not_moved = bool(comment.basis) and comment.basis == _basis(finding, review)
        is_met_anyway = finding.status in IN_ORDER and round_number > comment.first_round
        return finding.status is Status.NOT_CHECKED or (has_not_moved and is_met_anyway)
    if check in ("features_shown", "floodplains_shown"):
        return about not in map(mismatch_subject, overlay.village.features)
    whole = f"{check}/site"
    return check == "stated_figures" or any(
        each.key == whole and each.status is Status.NOT_CHECKED for each in review.findings
    )


def _basis(finding: Finding, review: Review) -> str:
    """The size and the place of a pile that must keep its distance."""
    check, _, name = finding.key.partition("/")
    for pile in review.survey.plan.of(Kind.STOCKPILE) if check == "stockpile_setback" else ():
        if pile.name == name:
            middle = pile.geometry.centroid
            return f"{pile.geometry.area:.1f} sq ft at {middle.x:.2f}, {middle.y:.2f}"
    return ""
