"""The village's answer in writing: 105-8(c). The template has its words."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from ...checks.desk.overlay import Overlay
from ...checks.desk.rounds import time_allowed
from ...checks.desk.rulings import stricter_words
from ...model.casefile import Casefile, RulingKind, State
from ...model.decision import DECISION_WORDS, Decision
from ...model.fees import dollars
from ...model.findings import Status
from ...model.grid import Bounds
from ...model.paperwork import Party
from ..maps import MapSpec, map_of, work_bounds
from ..report import NOT_CHECKED, Picture, headlines
from ..review_tables import review_tables
from ..templates import template
from .job_facts import disturbed_acres
from .layers import comments_table, overlay_tables

FACTS = ("application_number", "letterhead", "reviewer_title", "opening", "closing")
MAPPED = {"stockpiles", "limits", "site", "input_points", "input_lines", "input_areas"}


@dataclass(frozen=True)
class Letter:
    title: str
    footer: str
    map: MapSpec
    content: Mapping[str, Any]

    def html(self, picture: Picture) -> str:
        return template("letter.html").render(**self.content, picture=picture, dollars=dollars)


def build_letter(overlay: Overlay, casefile: Casefile) -> Letter:
    """The casefile's geometry is in the plan's coordinates."""
    this, rules, review = casefile.rounds[-1], overlay.terms.rules, overlay.review
    plan, paperwork, acres = (
        review.survey.plan,
        overlay.submittal.paperwork,
        disturbed_acres(overlay),
    )
    name = plan.answers.project_name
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
        "figures": [row for row in headlines(review.survey)[:3] if row[1] != NOT_CHECKED],
        "comments": casefile.open_comments,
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
    return map_of("letter", survey, Bounds.of(work_bounds(survey).box(), *points).grown(30), tables)
