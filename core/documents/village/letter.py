"""The village's review letter under 105-8(c). The template `letter.html` has its words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from ...analysis.controls.control import controls_of
from ...model.findings import Status
from ...model.grid import Bounds
from ...model.paperwork import Party
from ...model.review_record import Comment, CommentState, ReviewRecord, RulingKind
from ...model.rules import Clause, Rules
from ...model.settings import Decision
from ...village.overlay import Overlay
from ...village.rounds import time_allowed
from ...village.rulings import describe_stricter_limit
from ..document import Document
from ..maps import MapSpec, build_map, work_bounds
from ..report import NOT_CHECKED, headlines
from .layers import comments_table, overlay_tables, plan_tables
from .summary import disturbed_acres, disturbed_area_text

LETTER_FACTS = ("application_number", "letterhead", "reviewer_title", "opening", "closing")
MAP_MARGIN_FT = 30
# So many comments under one rule share a heading.
MIN_IN_GROUP = 3


@dataclass(frozen=True)
class CommentGroup:
    """Comments that are printed under one heading."""

    title: str
    comments: list[Comment]

    @property
    def remedy(self) -> str:
        """The remedy that all of them share, or else nothing."""
        first, *others = {comment.remedy for comment in self.comments}
        return "" if others else first


def build_letter(overlay: Overlay, record: ReviewRecord) -> Document:
    """Returns the unsigned letter on the last round, with its marked-up map.

    The record's geometry must be in the plan's coordinates.
    """
    this, rules, review = record.rounds[-1], overlay.criteria.rules, overlay.review
    plan, paperwork = review.analysis.plan, overlay.submittal.paperwork
    name, acres, comments = plan.answers.project_name, disturbed_acres(overlay), record.comments
    raised = {c.key for c in comments if c.state in (CommentState.OPEN, CommentState.WAIVED)}
    resolved = [comment for comment in comments if comment.state is CommentState.RESOLVED]
    stricter, conditions = map(record.rulings_of, (RulingKind.STRICTER, RulingKind.CONDITION))
    content = {
        "name": name,
        "paperwork": paperwork,
        "owner": paperwork.contact(Party.OWNER),
        "engineer": paperwork.contact(Party.ENGINEER),
        "facts": {key: record.fact(key) for key in LETTER_FACTS},
        "round": this,
        "today": date.today(),
        "decision": this.decision.label,
        "is_approved": this.decision in (Decision.APPROVED, Decision.CONDITIONAL),
        "rules": rules,
        "permit": review.permit,
        "time_allowed": time_allowed(record, replace(this, number=this.number + 1), rules),
        "figures": _figures(overlay),
        "drafts": [control.tag for control in controls_of(plan) if control.feature.is_draft],
        "on_drafts": [f for f in review.findings if f.rests_on_drafts and f.key not in raised],
        "comments": record.open_comments,
        "groups": _grouped(record.open_comments, rules),
        "resolved": [str(c.number) for c in resolved if c.last_round == this.number - 1],
        "conditions": [
            *((rules.stricter_limits, describe_stricter_limit(rules, r)) for r in stricter),
            *((rules.permit_conditions, f"{r.text} Set {r.signature}") for r in conditions),
        ],
        "waived": [finding for finding in review.findings if finding.status is Status.WAIVED],
        "fee": rules.fees.fee(acres, is_home=plan.answers.one_two_family),
        "guarantee": rules.fees.guarantee(acres),
    }
    title, footer = f"Erosion control plan review: {name}", f"{name} · {date.today()}"
    pictures = {"map": _marked_up_map(overlay, record.open_comments)}
    return Document("letter.html", title, footer, content, pictures, margin_in=1)


def _figures(overlay: Overlay) -> list[tuple[str, str]]:
    """Returns the area, the earthwork and the matting, as far as they were measured."""
    analysis = overlay.review.analysis
    area, earthwork, matting = (row[:2] for row in headlines(analysis)[:3])
    figures = [("disturbed area", disturbed_area_text(analysis) or area[1]), earthwork, matting]
    # An estimate is the applicant's own figure.
    if analysis.earthwork.cut_cy is None:
        figures.remove(earthwork)
    return [row for row in figures if row[1] != NOT_CHECKED]


def _grouped(comments: Sequence[Comment], rules: Rules) -> list[CommentGroup]:
    """Groups the comments under each rule that has many, in the order of their first numbers."""
    alike: dict[tuple[str, str], list[Comment]] = {}
    for comment in comments:
        alike.setdefault((comment.key.partition("/")[0], comment.clause), []).append(comment)
    groups = []
    for (check, _), each in alike.items():
        if len(each) >= MIN_IN_GROUP and isinstance(rule := getattr(rules, check, None), Clause):
            groups.append(CommentGroup(rule.title, each))
        else:
            groups += [CommentGroup(comment.subject, [comment]) for comment in each]
    return sorted(groups, key=lambda group: group.comments[0].number)


def _marked_up_map(overlay: Overlay, comments: Sequence[Comment]) -> MapSpec:
    analysis, keys = overlay.review.analysis, {comment.key for comment in comments}
    raised = tuple(finding for finding in overlay.discrepancies if finding.key in keys)
    tables = [
        comments_table(comments, analysis.plan.crs),
        *overlay_tables(replace(overlay, discrepancies=raised)),
        *plan_tables(overlay.review),
    ]
    points = (comment.point for comment in comments if comment.point is not None)
    shown = Bounds.of(work_bounds(analysis).box(), *points)
    return build_map(analysis, shown.grown(MAP_MARGIN_FT), tables)
