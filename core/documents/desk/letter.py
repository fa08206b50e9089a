"""The village's answer in writing: 105-8(c). The template has its words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from ...checks.desk.overlay import Overlay
from ...checks.desk.rounds import time_allowed
from ...checks.desk.rulings import stricter_words
from ...measure.controls import controls_of
from ...model.casefile import Casefile, Comment, RulingKind, State
from ...model.clauses import Clause
from ...model.decision import DECISION_WORDS, Decision
from ...model.findings import Status
from ...model.grid import Bounds
from ...model.paperwork import Party
from ...model.rules import Rules
from ..headlines import NOT_CHECKED, headlines
from ..maps import MapSpec, map_of, work_bounds
from ..report import Picture
from ..review_tables import review_tables
from ..templates import template
from .job_facts import disturbed_acres, disturbed_words
from .layers import comments_table, overlay_tables

FACTS = ("application_number", "letterhead", "reviewer_title", "opening", "closing")
MAP_MARGIN_FT = 30
MAPPED = {"controls", "stockpiles", "limits", "site", "input_points", "input_lines", "input_areas"}
# So many comments under one rule share a heading.
LEAST_IN_GROUP = 3


@dataclass(frozen=True)
class Group:
    """Comments that are printed together."""

    title: str
    comments: list[Comment]

    @property
    def remedy(self) -> str:
        """The one that they share, if they do."""
        first, *others = {comment.remedy for comment in self.comments}
        return "" if others else first


@dataclass(frozen=True)
class Letter:
    title: str
    footer: str
    map: MapSpec
    content: Mapping[str, Any]

    def html(self, picture: Picture) -> str:
        return template("letter.html").render(**self.content, picture=picture)


def build_letter(overlay: Overlay, casefile: Casefile) -> Letter:
    """The casefile's geometry is in the plan's coordinates."""
    this, rules, review = casefile.rounds[-1], overlay.terms.rules, overlay.review
    plan, paperwork, acres = (
        review.survey.plan,
        overlay.submittal.paperwork,
        disturbed_acres(overlay),
    )
    name = plan.answers.project_name
    commented = {c.key for c in casefile.comments if c.state in (State.OPEN, State.WAIVED)}
    content = {
        "name": name,
        "paperwork": paperwork,
        "owner": paperwork.contact(Party.OWNER),
        "engineer": paperwork.contact(Party.ENGINEER),
        "facts": {key: casefile.fact(key) for key in FACTS},
        "round": this,
        "today": date.today(),
        "decision": DECISION_WORDS[this.decision],
        "is_approved": this.decision in (Decision.APPROVED, Decision.CONDITIONAL),
        "rules": rules,
        "permit": review.permit,
        "time_allowed": time_allowed(casefile, replace(this, number=this.number + 1), rules),
        "figures": _figures(overlay),
        "drafts": [control.tag for control in controls_of(plan) if control.feature.is_draft],
        "on_drafts": [
            finding
            for finding in review.findings
            if finding.rests_on_drafts and finding.key not in commented
        ],
        "comments": casefile.open_comments,
        "groups": _grouped(casefile.open_comments, rules),
        "resolved": [
            str(comment.number)
            for comment in casefile.comments
            if comment.state is State.RESOLVED and comment.last_round == this.number - 1
        ],
        "conditions": [
            *(
                (rules.stricter_limits, stricter_words(rules, r))
                for r in casefile.rulings_of(RulingKind.STRICTER)
            ),
            *(
                (rules.permit_conditions, f"{r.text} Set {r.signature}")
                for r in casefile.rulings_of(RulingKind.CONDITION)
            ),
        ],
        "waived": [finding for finding in review.findings if finding.status is Status.WAIVED],
        "fee": rules.fees.fee(acres, is_home=plan.answers.one_two_family),
        "guarantee": rules.fees.guarantee(acres),
    }
    title = f"Erosion control plan review: {name}"
    return Letter(title, f"{name} · {date.today()}", _marked_up(overlay, casefile), content)


def _figures(overlay: Overlay) -> list[tuple[str, str]]:
    """Returns the area, the earthwork and the matting, as far as they were measured."""
    survey = overlay.review.survey
    area, earthwork, matting = (row[:2] for row in headlines(survey)[:3])
    figures = [("disturbed area", disturbed_words(survey) or area[1]), earthwork, matting]
    # An estimate is the applicant's own figure.
    if survey.earthwork.cut_cy is None:
        figures.remove(earthwork)
    return [row for row in figures if row[1] != NOT_CHECKED]


def _grouped(comments: Sequence[Comment], rules: Rules) -> list[Group]:
    """In the order of their first numbers."""
    alike: dict[tuple[str, str], list[Comment]] = {}
    for comment in comments:
        alike.setdefault((comment.key.partition("/")[0], comment.clause), []).append(comment)
    groups = []
    for (check, _), each in alike.items():
        if len(each) >= LEAST_IN_GROUP and isinstance(rule := getattr(rules, check, None), Clause):
            groups.append(Group(rule.title, each))
        else:
            groups += [Group(comment.subject, [comment]) for comment in each]
    return sorted(groups, key=lambda group: group.comments[0].number)


def _marked_up(overlay: Overlay, casefile: Casefile) -> MapSpec:
    survey, standing = (
        overlay.review.survey,
        replace(casefile, comments=tuple(casefile.open_comments)),
    )
    keys = {comment.key for comment in standing.comments}
    raised = replace(
        overlay, discrepancies=tuple(f for f in overlay.discrepancies if f.key in keys)
    )
    tables = [
        comments_table(standing, survey.plan.frame),
        *overlay_tables(raised),
        *(table for table in review_tables(overlay.review) if table.name in MAPPED),
    ]
    points = (comment.point for comment in standing.comments if comment.point is not None)
    return map_of(
        "letter", survey, Bounds.of(work_bounds(survey).box(), *points).grown(MAP_MARGIN_FT), tables
    )
