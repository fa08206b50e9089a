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
    """How far an item is provided. The values are those of the exported checklist."""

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
    """One item for one plan: the evidence, the designer's statement and their answer."""

    item: ChecklistItem
    clause: Clause
    evidence: tuple[Evidence, ...]
    statement: str
    response: Response

    @property
    def is_complete(self) -> bool:
        """Whether the plan shows everything that the item asks for."""
        return all(each.is_shown for each in self.evidence)

    @property
    def status(self) -> ItemStatus:
        """The item's status. An answer that goes against the data counts only with a note."""
        answer, has_note = self.response.answer, bool(self.response.note.strip())
        if answer is Answer.NOT_APPLICABLE and has_note:
            return ItemStatus.NOT_APPLICABLE
        if not self.is_complete:
            is_elsewhere = answer is Answer.PROVIDED and has_note
            return ItemStatus.ELSEWHERE if is_elsewhere else ItemStatus.MISSING
        if not self.item.needs_confirming:
            return ItemStatus.SHOWN
        return ItemStatus.CONFIRMED if answer is Answer.PROVIDED else ItemStatus.TO_CONFIRM

    @property
    def fixes(self) -> list[Fix]:
        """What the designer can do to supply what is missing, each once."""
        return list(dict.fromkeys(each.fix for each in self.evidence if each.fix))

    @property
    def sheets(self) -> str:
        """The series of sheets that show the item, as in "EX, DR"."""
        return ", ".join(series.value for series in self.item.series)


@dataclass(frozen=True)
class Checklist:
    """Every item for one plan, and the sections that this plan needs."""

    rows: tuple[ChecklistRow, ...]
    required: tuple[ChecklistSection, ...]

    def of(self, section: ChecklistSection) -> list[ChecklistRow]:
        """Returns the rows of one section, whether or not the plan needs it."""
        return [row for row in self.rows if row.item.section is section]

    def count(self, *statuses: ItemStatus) -> int:
        """Returns the number of rows with these statuses, in the sections that the plan needs."""
        return sum(e.status in statuses for e in self.rows if e.item.section in self.required)


def build_checklist(inputs: ChecklistInputs) -> Checklist:
    """Returns the checklist of a plan. A small home needs only its own section."""
    is_home = inputs.plan.answers.one_two_family
    required = [
        section
        for section in ChecklistSection
        if (is_home if section is ChecklistSection.HOME else not is_short_plan(inputs.analysis))
    ]
    return Checklist(tuple(_row(item, inputs) for item in ITEMS), tuple(required))


def _row(item: ChecklistItem, inputs: ChecklistInputs) -> ChecklistRow:
    evidence = [each for finder in item.finders for each in finder(inputs)]
    statement = inputs.paperwork.statement(item.statement)
    calculated = [each for finder in item.calculated for each in finder(inputs)]
    evidence += [each for each in calculated if each.is_shown or not statement]
    is_calculated = bool(calculated) and all(each.is_shown for each in calculated)
    if item.statement and not (statement or is_calculated):
        subject = SHEET_STATEMENTS.get(item.statement)
        text = (
            message("Not written yet: {subject}.", subject=subject)
            if subject
            else message("Not written yet.")
        )
        evidence.append(missing(text, FixAction.WRITE, item.key, message("Write it")))
    if not (evidence or item.statement):
        evidence.append(
            Evidence(message("The plan's data cannot show this, so someone must confirm it."))
        )
    return ChecklistRow(
        item,
        inputs.analysis.rules.checklist[item.key],
        tuple(sorted(dict.fromkeys(evidence), key=lambda each: each.is_shown)),
        statement,
        inputs.paperwork.responses.get(item.key, Response()),
    )
