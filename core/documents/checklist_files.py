"""The checklist as a page to print and as a spreadsheet."""

import csv
import io
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from ..checks.checklist.checklist import STANDING_WORDS, Checklist, Entry, Standing
from ..checks.checklist.evidence import Case
from ..formats.spreadsheet import as_text
from ..model.casefile import VERDICT_WORDS, Judgement
from ..model.paperwork import Answer, Party
from .templates import template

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
    title: str
    footer: str
    html: str
    csv: str
    counts: dict[Standing, int]


def checklist_files(
    checklist: Checklist, case: Case, judgements: Mapping[str, Judgement] | None = None
) -> ChecklistFiles:
    """Of the sections that the plan needs, and any other that the applicant has answered in."""
    answered = {e.item.section for e in checklist.entries if e.response.answer is not Answer.OPEN}
    sections = [
        s
        for s in dict.fromkeys(e.item.section for e in checklist.entries)
        if s in {*checklist.required, *answered}
    ]
    name, today = case.plan.answers.project_name, date.today().isoformat()
    counts = {standing: checklist.count(standing) for standing in Standing}
    html = template("checklist.html").render(
        name=name,
        today=today,
        rules=case.survey.rules,
        paperwork=case.paperwork,
        engineer=case.paperwork.contact(Party.ENGINEER),
        sections=[(section.value, checklist.of(section)) for section in sections],
        counts=counts,
        words=STANDING_WORDS,
        judgements=judgements,
        verdicts=VERDICT_WORDS,
    )
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(COLUMNS)
    writer.writerows(map(as_text, _row(e)) for section in sections for e in checklist.of(section))
    return ChecklistFiles(
        f"Plan checklist: {name}", f"{name} · {today}", html, table.getvalue(), counts
    )


def _row(entry: Entry) -> tuple[str, ...]:
    return (
        entry.item.section.value,
        entry.item.key,
        entry.clause.clause,
        entry.clause.title,
        " ".join(part.text for part in entry.parts),
        entry.statement,
        entry.sheets,
        entry.standing.value,
        entry.response.note,
        "",
    )
