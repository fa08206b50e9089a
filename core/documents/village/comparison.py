"""The comparison of two submittals: which comments were resolved, and what changed."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from ... import wording
from ...model.findings import Finding
from ...model.result_table import OutputCrs, ResultTable
from ...model.review_record import Comment, CommentState
from ...village.claims import disturbed_sqft
from ...village.overlay import Overlay
from ...village.submittal_history import PlanChange
from ..document import Document
from ..maps import build_map, work_bounds
from ..report import headlines
from .layers import changes_table, comments_table, plan_tables

FORMAT = 1
MAP_MARGIN_FT = 40
OUTCOMES = ("new", "open", "resolved", "waived")


@dataclass(frozen=True)
class Comparison:
    """What a comparison writes, with the count of comments for each of the `OUTCOMES`."""

    report: Document
    counts: dict[str, int]
    tables: list[ResultTable]
    json: str
    change_count: int
    warnings: Sequence[str]


def build_comparison(
    overlays: tuple[Overlay, Overlay],
    comments: tuple[list[Comment], list[Comment]],
    changes: list[PlanChange],
    output_crs: OutputCrs,
) -> Comparison:
    """Sets two submittals side by side. Each pair is of the earlier one, and then the later."""
    before, after = overlays
    analysis, crs = after.review.analysis, after.submittal.plan.crs
    stood = {comment.number for comment in comments[0] if comment.state is CommentState.OPEN}
    rows = [(word, c) for c in comments[1] if (word := _outcome(c, had_stood=c.number in stood))]
    counts = {outcome: sum(word == outcome for word, _ in rows) for outcome in OUTCOMES}
    tables = [comments_table([comment for _, comment in rows], crs), changes_table(changes, crs)]
    submittals = before.submittal, after.submittal
    files = [{"file": each.path.name, "sha256": each.file_sha256} for each in submittals]
    document = {
        "format": FORMAT,
        "previous": files[0],
        "plan": files[1],
        **counts,
        "comments": [
            {key: getattr(c, key) for key in ("number", "key", "clause", "text", "remedy")}
            | {"outcome": outcome}
            for outcome, c in rows
        ],
        "changes": [{"topic": change.topic, "change": change.text} for change in changes],
    }
    name = analysis.plan.answers.project_name
    figures = zip(_figures(before), _figures(after), strict=True)
    content = {
        "name": name,
        "today": date.today().isoformat(),
        "rules": analysis.rules,
        "files": files,
        "counts": counts,
        "rows": rows,
        "changes": changes,
        "figures": [(caption, was, now) for (_, was), (caption, now) in figures],
        "on_drafts": {f.rule_key for f in after.review.findings if f.rests_on_drafts},
        "to_judge": _to_judge(before, after, comments[1]),
        "warnings": analysis.notes.warnings,
    }
    title = f"Changes to the plan: {name}"
    shown = work_bounds(analysis).grown(MAP_MARGIN_FT)
    site_map = build_map(analysis, shown, [*tables, *plan_tables(after.review)])
    return Comparison(
        report=Document("comparison.html", title, title, content, {"map": site_map}),
        counts=counts,
        change_count=len(changes),
        warnings=analysis.notes.warnings,
        tables=[output_crs.table(table) for table in tables],
        json=json.dumps(document, ensure_ascii=False, indent=1) + "\n",
    )


def _figures(overlay: Overlay) -> list[tuple[str, str]]:
    (caption, area), *others = (row[:2] for row in headlines(overlay.review.analysis))
    if (area_sqft := disturbed_sqft(overlay.review.analysis)) is not None:
        area = wording.sqft(area_sqft)
    permit = overlay.review.permit.status.value.replace("_", " ")
    return [("Permit", permit), (caption, area), *others]


def _to_judge(before: Overlay, after: Overlay, comments: list[Comment]) -> list[Finding]:
    """Returns the open findings that are new or reworded, and that no comment raises."""
    raised = {comment.key for comment in comments}
    earlier = [replace(finding, geometry=None) for finding in before.review.findings]
    return [
        finding
        for finding in after.review.open_findings
        if finding.key not in raised and replace(finding, geometry=None) not in earlier
    ]


def _outcome(comment: Comment, *, had_stood: bool) -> str:
    """Returns one of the `OUTCOMES`, or nothing if it was closed before and still is."""
    if comment.state is CommentState.WAIVED:
        return "waived"
    if comment.state is CommentState.OPEN:
        return "open" if had_stood else "new"
    return comment.state.value if had_stood and comment.state.value in OUTCOMES else ""
