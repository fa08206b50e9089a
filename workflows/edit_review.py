"""What the village engineer does to a review once it is overlaid: comments, rulings and verdicts.

Each edit is saved at once, in the review file and the register, and returns the review as it then
stands. They are quick, so they run on the main thread.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import shapely

from ..core import wording
from ..core.checks.checklist.checklist import ChecklistRow
from ..core.documents.checklist import checklist_files
from ..core.errors import InputError
from ..core.model.dates import BusinessCalendar, parse_date_parameter
from ..core.model.factors import EVERY_FACTOR
from ..core.model.findings import Finding, Status
from ..core.model.review_record import (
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
from ..core.model.rules import Clause
from ..core.model.settings import Answers
from ..core.text import message
from ..core.village import rounds
from ..core.village.comments import comment_on, describe_place, without_remark
from ..core.village.criteria import criteria_to_save
from ..core.village.overlay import Overlay
from ..core.village.rulings import WAIVABLE, snapshot_of_finding, stricter_rule
from .exports import save_checklist
from .filing import Filing, RecordEdit, amend_and_register
from .overlay import OverlayResult

UNSETTLED = (Status.NEEDS_JUDGEMENT, Status.NOT_CHECKED)
AgendaItem = Comment | Finding | Ruling


class ApplicationItem(NamedTuple):
    """One thing that an application must hold, on which the reviewer gives a verdict."""

    key: str
    clause: Clause
    row: ChecklistRow | None = None
    """What the plan shows of it. None for what comes with the plan, such as the fee."""


class ReviewBacklog(NamedTuple):
    """How much the reviewer has still to look at, before deciding."""

    open_comments: int
    unjudged_findings: int
    unreviewed_items: int


@dataclass(frozen=True)
class OpenReview:
    """A submittal's last overlay, with the village's record of it as that now stands."""

    result: OverlayResult
    record: ReviewRecord
    needs_overlay: bool = False
    """Whether the last edit may have changed the findings."""

    @property
    def overlay(self) -> Overlay:
        """The findings under the village's terms, and what they were measured on."""
        return self.result.overlay

    @property
    def round(self) -> ReviewRound:
        """The record of this submittal, which is always the latest."""
        return self.record.rounds[-1]

    @property
    def filing(self) -> Filing:
        """Where the review is kept. The day of receipt is left out, since it is filed already."""
        return replace(self.result.application.filing, received=None)

    @property
    def agenda(self) -> list[AgendaItem]:
        """The comments, the findings to judge and the rulings, with the open ones first."""
        record, review = self.record, self.overlay.review
        commented = {comment.key for comment in record.open_comments}
        unsettled = [
            finding
            for finding in (*review.measured, *review.questions)
            if finding.status in UNSETTLED and finding.key not in commented
        ]
        return [
            *record.open_comments,
            *(finding for finding in unsettled if not self.is_accepted(finding)),
            *record.rulings,
            *filter(self.is_accepted, unsettled),
            *(comment for comment in record.comments if comment.state is not CommentState.OPEN),
        ]

    @property
    def application_items(self) -> list[ApplicationItem]:
        """What must come with the plan, and then what each of its checklists asks."""
        checklist, application = self.overlay.checklist, self.overlay.criteria.rules.application
        rows = (row for section in checklist.required for row in checklist.of(section))
        return [
            *(ApplicationItem(f"application_{key}", each) for key, each in application.items()),
            *(ApplicationItem(row.item.key, row.clause, row) for row in rows),
        ]

    @property
    def backlog(self) -> ReviewBacklog:
        """The counts that the reviewer should see before writing the letter."""
        commented = {comment.key for comment in self.record.comments}
        unjudged = [
            finding
            for finding in self.overlay.review.findings
            if finding.status is Status.NEEDS_JUDGEMENT
            and not (finding.key in commented or self.is_accepted(finding))
        ]
        verdicts = [self.review_of(item).verdict for item in self.application_items if item.row]
        unreviewed = verdicts.count(ItemVerdict.OPEN)
        return ReviewBacklog(len(self.record.open_comments), len(unjudged), unreviewed)

    def is_accepted(self, finding: Finding) -> bool:
        """Tells whether the engineer has accepted the finding as it now reads."""
        return self.overlay.is_accepted(finding, self.record)

    def review_of(self, item: ApplicationItem) -> ItemReview:
        """Returns the reviewer's verdict and note on an item, which are open and blank at first."""
        return self.record.judgements.get(item.key, ItemReview())

    def finding_of(self, item: AgendaItem | None) -> Finding | None:
        """Returns the finding itself, or the one that a comment follows if that still stands."""
        if not isinstance(item, Comment):
            return item if isinstance(item, Finding) else None
        standing = (f for f in self.overlay.review.findings if f.status in WAIVABLE)
        return next((finding for finding in standing if finding.key == item.key), None)

    def can_raise(self, item: AgendaItem | None) -> bool:
        """Tells whether the item can be made an open comment."""
        if not isinstance(item, Comment):
            return isinstance(item, Finding)
        has_grounds = self.finding_of(item) is not None or not item.follows_a_finding
        return has_grounds and item.state is not CommentState.OPEN

    def can_waive(self, item: AgendaItem | None) -> bool:
        """Tells whether the item has a finding that the engineer may waive."""
        finding = self.finding_of(item)
        return finding is not None and finding.status in WAIVABLE

    def can_close(self, item: AgendaItem | None) -> bool:
        """What is measured as not met ends only by being mended or waived. The rest can close."""
        finding = self.finding_of(item)
        if item is None or (finding is not None and finding.status is Status.NOT_MET):
            return False
        return not isinstance(item, Comment) or item.state is CommentState.OPEN


@dataclass(frozen=True)
class TypedComment:
    """A comment of the engineer's own."""

    clause: str
    subject: str
    text: str
    remedy: str
    point: shapely.Point | None = None
    crs_wkt: str = ""
    """Of the point."""


@dataclass(frozen=True)
class TypedRuling:
    """A waiver of a finding, or else a stricter limit, or else a condition in words."""

    who: str
    when: str
    why: str
    waived: Finding | None = None
    rule_key: str = ""
    limit: float = 0
    """In the unit of that rule."""
    condition: str = ""


def add_comment(review: OpenReview, typed: TypedComment) -> OpenReview:
    """Adds a comment under the next number, and describes where on the site its point lies."""
    if not typed.text:
        raise InputError("The comment is blank: write it.")
    comment = Comment(0, "", typed.clause, typed.subject, typed.text, remedy=typed.remedy)
    if typed.point is not None:
        plan = review.overlay.submittal.plan
        point = review.result.application.transform(plan, typed.crs_wkt).to_plan(typed.point)
        comment = replace(comment, point=point, place=describe_place(point, plan.site))
    return _save(review, lambda record: rounds.with_comment(record, comment))


def annotate_comment(review: OpenReview, comment: Comment, note: str) -> OpenReview:
    """Saves the engineer's own words beside a comment. No later overlay changes them."""
    return _save(
        review, lambda record: rounds.with_comment_changed(record, comment.number, note=note)
    )


def raise_comment(review: OpenReview, item: Comment | Finding) -> OpenReview:
    """Opens a comment again, or makes one of a finding. A finding keeps any number that it had."""

    def raised(record: ReviewRecord) -> ReviewRecord:
        latest = record.rounds[-1].number
        if isinstance(item, Comment):
            number = item.number
        elif earlier := [comment for comment in record.comments if comment.key == item.key]:
            number = earlier[0].number
        else:
            return rounds.with_comment(record, comment_on(item, review.overlay, 0, latest))
        return rounds.with_comment_changed(
            record, number, state=CommentState.OPEN, last_round=latest
        )

    return _save(review, raised)


def close_comment(review: OpenReview, comment: Comment) -> OpenReview:
    """Marks a comment resolved, or withdrawn if the applicant has not yet answered it."""

    def closed(record: ReviewRecord) -> ReviewRecord:
        record = rounds.with_comment_closed(record, comment)
        text = without_remark(comment.text)
        return rounds.with_comment_changed(record, comment.number, text=text)

    return _save(review, closed)


def accept_finding(review: OpenReview, finding: Finding) -> OpenReview:
    """Records that the engineer is satisfied with a finding, for as long as it stays as it is."""
    overlay = review.overlay
    measured = overlay.before_waivers[finding.key]
    # Other findings are in doubt for as long as the existing grade is.
    settles_others = finding.rule_key == overlay.criteria.rules.ground_shown.key
    return _save(
        review,
        lambda record: rounds.with_finding_accepted(record, measured),
        needs_overlay=settles_others,
    )


def add_ruling(review: OpenReview, typed: TypedRuling) -> OpenReview:
    """Records a waiver, a stricter limit or a condition, with who ruled it, when and why."""
    if not (typed.who and typed.why and (typed.waived or typed.rule_key or typed.condition)):
        raise InputError("A ruling needs what, who and why: fill them in.")
    signed = typed.who, parse_date_parameter(typed.when, message("The date")), typed.why
    rules = review.overlay.criteria.rules

    def ruled(record: ReviewRecord) -> ReviewRecord:
        if typed.waived:
            waived = review.overlay.before_waivers[typed.waived.key]
            basis = snapshot_of_finding(waived, record.rounds[-1].number)
            what = RulingKind.WAIVER, waived.key, basis.summary, waived.measured
            ruling = Ruling(*what, *signed, basis)
        elif typed.rule_key:
            rule = getattr(rules, typed.rule_key)
            text = f"{rule.title}, {wording.trimmed(typed.limit)} {rule.unit.word}"
            ruling = Ruling(RulingKind.STRICTER, typed.rule_key, text, typed.limit, *signed)
            # It raises for a limit that is looser than the ordinance's.
            stricter_rule(rules, ruling)
        else:
            ruling = Ruling(RulingKind.CONDITION, "", typed.condition, None, *signed)
        return rounds.with_ruling(record, ruling)

    return _save(review, ruled, needs_overlay=True)


def delete_ruling(review: OpenReview, ruling: Ruling) -> OpenReview:
    """Takes a waiver, a stricter limit or a condition out of the review."""

    def without_it(record: ReviewRecord) -> ReviewRecord:
        return replace(record, rulings=tuple(each for each in record.rulings if each != ruling))

    return _save(review, without_it, needs_overlay=True)


def review_item(review: OpenReview, item: ApplicationItem, verdict: ItemReview) -> OpenReview:
    """Saves the verdict on one item. An item that must be revised is also an open comment."""
    return _save(
        review, lambda record: rounds.with_judgement(record, item.key, item.clause, verdict)
    )


def set_completeness(
    review: OpenReview, completeness: Completeness, calendar: BusinessCalendar
) -> OpenReview:
    """Saves whether the application is complete, and with that the day its answer is due."""

    def decided(record: ReviewRecord) -> ReviewRecord:
        this = replace(record.rounds[-1], completeness=completeness)
        due = rounds.due_date(record, this, review.overlay.criteria.rules, calendar)
        return rounds.with_round(record, replace(this, due=due))

    return _save(review, decided)


def save_terms(
    review: OpenReview, answers: Answers, stated: Mapping[str, float], confirms_factors: bool
) -> OpenReview:
    """Saves the village's answers on the permit, and the figures that the applicant states."""
    was = review.overlay.criteria
    confirmed = frozenset([EVERY_FACTOR] if confirms_factors else [])
    options = replace(was.options, stated=dict(stated), confirmed=confirmed)
    criteria = replace(was, answers=answers, options=options)
    if answers.exemption is not was.answers.exemption:
        criteria = replace(criteria, accepted_exemption=None)
    return _save(
        review,
        lambda record: _with_facts(record, criteria_to_save(criteria, record.rounds[-1].number)),
        needs_overlay=True,
    )


def save_letter_text(review: OpenReview, texts: Mapping[str, str]) -> OpenReview:
    """Saves the letter's own words, such as its `opening`, unless the record has them already."""
    if all(review.record.fact(key) == text for key, text in texts.items()):
        return review
    return _save(review, lambda record: _with_facts(record, texts))


def reread_review(review: OpenReview) -> OpenReview:
    """Returns the review as its file now holds it, such as after a decision was recorded."""
    return _save(review, lambda record: record)


def export_reviewed_checklist(review: OpenReview, path: Path) -> None:
    """Writes the checklist with the reviewer's column filled in."""
    overlay = review.overlay
    files = checklist_files(overlay.checklist, overlay.checklist_inputs, review.record.judgements)
    save_checklist({"OUTPUT": path}, files)


def _with_facts(record: ReviewRecord, facts: Mapping[str, str]) -> ReviewRecord:
    return replace(record, facts={**record.facts, **facts})


def _save(review: OpenReview, edit: RecordEdit, *, needs_overlay: bool = False) -> OpenReview:
    """The edit is made to the record in the file, to which another window may have added."""
    record = amend_and_register(review.result.application, review.overlay.submittal.plan, edit)
    return OpenReview(review.result, record, needs_overlay)
