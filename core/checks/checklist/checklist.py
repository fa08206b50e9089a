"""Works out a plan's checklist, and sets the applicant's answers against it."""

from dataclasses import dataclass
from enum import StrEnum

from ...model.clauses import Clause
from ...model.paperwork import Answer, Response
from ...text import say
from ..scope import is_short_plan
from .evidence import Action, Case, Part, Step, lacking
from .items import ITEMS, ON_SHEETS, Item, Section


class Standing(StrEnum):
    MISSING = "missing"
    TO_CONFIRM = "to_confirm"
    SHOWN = "shown"
    CONFIRMED = "confirmed"
    ELSEWHERE = "elsewhere"
    NOT_APPLICABLE = "not_applicable"


STANDING_WORDS = {
    Standing.MISSING: say("Missing"),
    Standing.TO_CONFIRM: say("To confirm"),
    Standing.SHOWN: say("Shown"),
    Standing.CONFIRMED: say("Confirmed"),
    Standing.ELSEWHERE: say("Provided elsewhere"),
    Standing.NOT_APPLICABLE: say("Not applicable"),
}
OPEN = (Standing.MISSING, Standing.TO_CONFIRM)


@dataclass(frozen=True)
class Entry:
    item: Item
    clause: Clause
    parts: tuple[Part, ...]
    statement: str
    response: Response

    @property
    def is_complete(self) -> bool:
        return all(part.holds for part in self.parts)

    @property
    def standing(self) -> Standing:
        """An answer that goes against the data counts only with its reason."""
        answer, has_note = self.response.answer, bool(self.response.note.strip())
        if answer is Answer.NOT_APPLICABLE and has_note:
            return Standing.NOT_APPLICABLE
        if not self.is_complete:
            return (
                Standing.ELSEWHERE if answer is Answer.PROVIDED and has_note else Standing.MISSING
            )
        if not self.item.needs_a_person:
            return Standing.SHOWN
        return Standing.CONFIRMED if answer is Answer.PROVIDED else Standing.TO_CONFIRM

    @property
    def steps(self) -> list[Step]:
        return list(dict.fromkeys(part.step for part in self.parts if part.step))

    @property
    def sheets(self) -> str:
        return ", ".join(series.value for series in self.item.series)


@dataclass(frozen=True)
class Checklist:
    entries: tuple[Entry, ...]
    required: tuple[Section, ...]

    def of(self, section: Section) -> list[Entry]:
        return [entry for entry in self.entries if entry.item.section is section]

    def count(self, *standings: Standing) -> int:
        """In the sections that this plan needs."""
        return sum(e.standing in standings for e in self.entries if e.item.section in self.required)


def checklist(case: Case) -> Checklist:
    is_home = case.plan.answers.one_two_family
    required = [
        section
        for section in Section
        if (is_home if section is Section.HOME else not is_short_plan(case.survey))
    ]
    return Checklist(tuple(_entry(item, case) for item in ITEMS), tuple(required))


def _entry(item: Item, case: Case) -> Entry:
    parts = [part for proof in item.proofs for part in proof(case)]
    statement = case.paperwork.statement(item.statement)
    calculated = [part for proof in item.calculated for part in proof(case)]
    parts += [part for part in calculated if part.holds or not statement]
    is_calculated = bool(calculated) and all(part.holds for part in calculated)
    if item.statement and not (statement or is_calculated):
        subject = ON_SHEETS.get(item.statement)
        text = (
            say("Not written yet: {subject}.", subject=subject)
            if subject
            else say("Not written yet.")
        )
        parts.append(lacking(text, Action.WRITE, item.key, say("Write it")))
    if not (parts or item.statement):
        parts.append(Part(say("No data can show this. It takes a person.")))
    return Entry(
        item,
        case.survey.rules.checklist[item.key],
        tuple(sorted(dict.fromkeys(parts), key=lambda part: part.holds)),
        statement,
        case.paperwork.responses.get(item.key, Response()),
    )
