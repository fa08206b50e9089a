"""The plan checklist, as a document and as a CSV table."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from ..checks.checklist.checklist import ITEM_STATUS_TITLES, Checklist, ChecklistRow, ItemStatus
from ..checks.checklist.evidence import ChecklistInputs
from ..model.paperwork import Answer, Party
from ..model.review_record import ItemReview
from .document import Document
from .spreadsheet import csv_bytes, escape_formula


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
    in_order = dict.fromkeys(row.item.section for row in checklist.rows)
    sections = [section for section in in_order if section in {*checklist.required, *answered}]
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
    }
    document = Document("checklist.html", f"Plan checklist: {name}", f"{name} · {today}", content)
    rows = [_row(row).values() for section in sections for row in checklist.of(section)]
    table = [_row(checklist.rows[0]).keys(), *(map(escape_formula, row) for row in rows)]
    return ChecklistFiles(document, csv_bytes(table), counts)


def _row(row: ChecklistRow) -> dict[str, str]:
    return {
        "section": row.item.section.value,
        "item": row.item.key,
        "clause": row.clause.clause,
        "requirement": row.clause.title,
        "the_plan_holds": " ".join(part.text for part in row.evidence),
        "statement": row.statement,
        "sheet": row.sheets,
        "applicant": row.status.value,
        "applicant_note": row.response.note,
        "reviewer": "",
    }
