"""Numbered comments, which follow their findings from one submittal to the next.

A finding that is not met makes a comment by itself. One that needs judgement does so only when the
engineer raises it.
"""

from collections.abc import Iterable
from dataclasses import replace

from shapely import Geometry

from ... import wording
from ...documents.report import measured, threshold
from ...model.casefile import Comment, State
from ...model.findings import Finding, Status
from ...model.shapes import bearing_deg, marker
from ...text import say
from ..review import Review

# A finding of the same check this near is the same one, under a new name.
SAME_PLACE_FT = 10
CENTRAL_FT = 10
NOT_RECHECKED = say("This could not be checked again, so it stands.")


def followed(
    comments: Iterable[Comment], review: Review, round_number: int, last_number: int
) -> list[Comment]:
    """Points are in plan coordinates."""
    comments = list(comments)
    unclaimed = {finding.key: finding for finding in review.findings}
    matches = {c.number: unclaimed.pop(c.key, None) for c in comments if c.follows_a_finding}
    for comment in comments:
        is_lost = comment.follows_a_finding and matches[comment.number] is None
        if is_lost and (renamed := _in_its_place(comment, unclaimed.values(), review)):
            matches[comment.number] = unclaimed.pop(renamed.key)
    kept = [
        _updated(comment, matches[comment.number], review, round_number)
        if comment.follows_a_finding
        else replace(comment, last_round=round_number)
        if comment.state is State.OPEN
        else comment
        for comment in comments
    ]
    missed = (finding for finding in unclaimed.values() if finding.status is Status.NOT_MET)
    return kept + [
        comment_on(finding, review, number, round_number)
        for number, finding in enumerate(missed, start=last_number + 1)
    ]


def comment_on(finding: Finding, review: Review, number: int, round_number: int) -> Comment:
    site, rules = review.survey.plan.site, review.survey.rules
    point = None if finding.geometry is None else marker(finding.geometry, site)
    measurement = "" if finding.measured is None else measured(finding, rules)
    if measurement and finding.status is Status.NOT_MET and (limit := threshold(finding, rules)):
        measurement = f"{measurement}, against {limit.phrase}"
    return Comment(
        number=number,
        key=finding.key,
        clause=finding.clause,
        subject=finding.subject,
        text=finding.summary,
        measurement=measurement,
        remedy=finding.remedy or "",
        place="" if point is None else place_words(point, site),
        first_round=round_number,
        last_round=round_number,
        point=point,
    )


def place_words(point: Geometry, site: Geometry) -> str:
    away_ft = point.distance(site.centroid)
    if away_ft < CENTRAL_FT:
        return "at the middle of the site"
    direction = wording.compass(bearing_deg(site.centroid, point))
    return f"about {wording.number(round(away_ft, -1))} ft {direction} of the middle of the site"


def _updated(
    comment: Comment, finding: Finding | None, review: Review, round_number: int
) -> Comment:
    if _is_unchecked(comment, finding, review):
        if comment.state is not State.OPEN:
            return comment
        text = f"{comment.text.removesuffix(NOT_RECHECKED).rstrip()} {NOT_RECHECKED}"
        return replace(comment, text=text, last_round=round_number)
    if finding is None or finding.status in (Status.MET, Status.NOT_APPLICABLE):
        if comment.state is State.WITHDRAWN:
            return comment
        # In the round that raised it the plan has not changed, so the village's data have.
        state = State.RESOLVED if round_number > comment.first_round else State.WITHDRAWN
        return replace(comment, state=state, last_round=min(comment.last_round, round_number - 1))
    state = State.WAIVED if finding.status is Status.WAIVED else State.OPEN
    if finding.status is Status.NEEDS_JUDGEMENT and comment.state is not State.WAIVED:
        state = comment.state
    fresh = comment_on(finding, review, comment.number, round_number)
    last_round = round_number if state is State.OPEN else comment.last_round
    return replace(
        fresh,
        note=comment.note,
        state=state,
        first_round=comment.first_round,
        last_round=last_round,
    )


def _is_unchecked(comment: Comment, finding: Finding | None, review: Review) -> bool:
    """Taking away the data that showed a fault does not mend it."""
    if finding is not None:
        return finding.status is Status.NOT_CHECKED
    plan, (check, _, about) = review.survey.plan, comment.key.partition("/")
    if check in ("features_shown", "floodplains_shown"):
        return not any(
            about == f"{feature.kind.name.lower()} {feature.name or feature.id}"
            for feature in plan.features
        ) and _went_unchecked("features_shown", review)
    return check == "stated_figures" or _went_unchecked(check, review)


def _went_unchecked(check: str, review: Review) -> bool:
    key = f"{check}/site"
    return any(f.key == key and f.status is Status.NOT_CHECKED for f in review.findings)


def _in_its_place(comment: Comment, findings: Iterable[Finding], review: Review) -> Finding | None:
    check, site = comment.key.partition("/")[0], review.survey.plan.site
    for finding in findings if comment.point is not None else ():
        is_alike = finding.key.startswith(f"{check}/") and finding.geometry is not None
        if is_alike and marker(finding.geometry, site).distance(comment.point) <= SAME_PLACE_FT:
            return finding
    return None
