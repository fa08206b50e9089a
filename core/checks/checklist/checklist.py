"""Works out a plan's checklist, and sets the applicant's answers against it."""

from dataclasses import dataclass
from enum import StrEnum

from ...model.paperwork import Answer, Response
from ...model.rules import Clause
from ...text import message
from ..permit import is_short_plan
from .evidence import ChecklistInputs, Evidence, Fix, FixAction, missing
from .items import ITEMS, SHEET_STATEMENTS, ChecklistItem, ChecklistSection


class ItemStatus(StrEnum):
    MISSING = "missing"
    TO_CONFIRM = "to_confirm"
    SHOWN = "shown"
    CONFIRMED = "confirmed"
    ELSEWHERE = "elsewhere"
    NOT_APPLICABLE = "not_applicable"


ITEM_STATUS_TITLES = {
    ItemStatus.MISSING: message("Missing"),
    ItemStatus.TO_CONFIRM: message("To confirm"),
    ItemStatus.SHOWN: message("Shown"),
    ItemStatus.CONFIRMED: message("Confirmed"),
    ItemStatus.ELSEWHERE: message("Provided elsewhere"),
    ItemStatus.NOT_APPLICABLE: message("Not applicable"),
}
OPEN_ITEM_STATUSES = (ItemStatus.MISSING, ItemStatus.TO_CONFIRM)


@dataclass(frozen=True)
class ChecklistRow:
    item: ChecklistItem
    clause: Clause
    parts: tuple[Evidence, ...]
    statement: str
    response: Response

    @property
    def is_complete(self) -> bool:
        return all(part.holds for part in self.parts)

    @property
    def standing(self) -> ItemStatus:
        """An answer that goes against the data counts only with its reason."""
        answer, has_note = self.response.answer, bool(self.response.note.strip())
        if answer is Answer.NOT_APPLICABLE and has_note:
            return ItemStatus.NOT_APPLICABLE
        if not self.is_complete:
            return (
                ItemStatus.ELSEWHERE
                if answer is Answer.PROVIDED and has_note
                else ItemStatus.MISSING
            )
        if not self.item.needs_confirming:
            return ItemStatus.SHOWN
        return ItemStatus.CONFIRMED if answer is Answer.PROVIDED else ItemStatus.TO_CONFIRM

    @property
    def fixes(self) -> list[Fix]:
        return list(dict.fromkeys(part.step for part in self.parts if part.step))

    @property
    def sheets(self) -> str:
        return ", ".join(series.value for series in self.item.series)


@dataclass(frozen=True)
class Checklist:
    rows: tuple[ChecklistRow, ...]
    required: tuple[ChecklistSection, ...]

    def of(self, section: ChecklistSection) -> list[ChecklistRow]:
        return [entry for entry in self.rows if entry.item.section is section]

    def count(self, *standings: ItemStatus) -> int:
        """In the sections that this plan needs."""
        return sum(e.standing in standings for e in self.rows if e.item.section in self.required)


def build_checklist(inputs: ChecklistInputs) -> Checklist:
    is_home = inputs.plan.answers.one_two_family
    required = [
        section
        for section in ChecklistSection
        if (is_home if section is ChecklistSection.HOME else not is_short_plan(inputs.analysis))
    ]
    return Checklist(tuple(_entry(item, inputs) for item in ITEMS), tuple(required))


def _entry(item: ChecklistItem, inputs: ChecklistInputs) -> ChecklistRow:
    parts = [part for finder in item.finders for part in finder(inputs)]
    statement = inputs.paperwork.statement(item.statement)
    calculated = [part for finder in item.calculated for part in finder(inputs)]
    parts += [part for part in calculated if part.holds or not statement]
    is_calculated = bool(calculated) and all(part.holds for part in calculated)
    if item.statement and not (statement or is_calculated):
        subject = SHEET_STATEMENTS.get(item.statement)
        text = (
            message("Not written yet: {subject}.", subject=subject)
            if subject
            else message("Not written yet.")
        )
        parts.append(missing(text, FixAction.WRITE, item.key, message("Write it")))
    if not (parts or item.statement):
        parts.append(Evidence(message("No data can show this. It takes a person.")))
    return ChecklistRow(
        item,
        inputs.analysis.rules.checklist[item.key],
        tuple(sorted(dict.fromkeys(parts), key=lambda part: part.holds)),
        statement,
        inputs.paperwork.responses.get(item.key, Response()),
    )
