"""The plan checklist, as a document and as a CSV table."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from ..checks.checklist.checklist import ITEM_STATUS_TITLES, Checklist, ChecklistRow, ItemStatus
from ..checks.checklist.evidence import ChecklistInputs
from ..model.paperwork import Answer, Party
from ..model.review_record import VERDICT_WORDS, ItemReview
from .document import Document
from .spreadsheet import csv_bytes, escape_formula

COLUMNS = (
    "section",
    "item",
    "clause",
    "requirement",
    "the_plan_holds",
    "statement",
    "sheet",
    "applicant",
    "applicant_note",
    "reviewer",
)


@dataclass(frozen=True)
class ChecklistFiles:
    """The checklist in both of its forms, with the count of its items by status."""

    document: Document
    csv: bytes
    counts: dict[ItemStatus, int]


def checklist_files(
    checklist: Checklist,
    inputs: ChecklistInputs,
    judgements: Mapping[str, ItemReview] | None = None,
) -> ChecklistFiles:
    """Lists the sections that the plan needs, and any other that the applicant has answered in.

    `judgements` are the village reviewer's, by item. Without them that column has boxes to tick.
    """
    answered = {e.item.section for e in checklist.rows if e.response.answer is not Answer.OPEN}
    sections = [
        s
        for s in dict.fromkeys(e.item.section for e in checklist.rows)
        if s in {*checklist.required, *answered}
    ]
    name, today = inputs.plan.answers.project_name, date.today().isoformat()
    counts = {status: checklist.count(status) for status in ItemStatus}
    content = {
        "name": name,
        "today": today,
        "rules": inputs.analysis.rules,
        "paperwork": inputs.paperwork,
        "engineer": inputs.paperwork.contact(Party.ENGINEER),
        "sections": [(section.value, checklist.of(section)) for section in sections],
        "counts": counts,
        "words": ITEM_STATUS_TITLES,
        "judgements": judgements,
        "verdicts": VERDICT_WORDS,
    }
    document = Document("checklist.html", f"Plan checklist: {name}", f"{name} · {today}", content)
    rows = (map(escape_formula, _row(e)) for section in sections for e in checklist.of(section))
    return ChecklistFiles(document, csv_bytes([COLUMNS, *rows]), counts)


def _row(row: ChecklistRow) -> tuple[str, ...]:
    return (
        row.item.section.value,
        row.item.key,
        row.clause.clause,
        row.clause.title,
        " ".join(part.text for part in row.evidence),
        row.statement,
        row.sheets,
        row.status.value,
        row.response.note,
        "",
    )
