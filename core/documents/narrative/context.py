"""What every section of the narrative draws on: the designer's words, controls and findings."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from ... import wording
from ...analysis.controls.control import Control
from ...checks.review import Review
from ...model.control_types import SOIL_COVERS, ControlType, Effect
from ...model.findings import UNSETTLED, Finding, Status
from ...model.paperwork import QUESTIONS, Answer, Response
from ...model.roles import LINE
from ...model.rules import Clause
from ..document import PlanContext
from ..prose import Alert, Blank, Paragraph, blank, note, paragraph
from ..sheets.label_text import no_break, square_yards

# Past these, a sentence gives a count in place of a list.
MAX_TAGS, MAX_FINDINGS, MAX_MISSED = 6, 4, 2
NOTE_LEADS = {Answer.NOT_APPLICABLE: "Not applicable", Answer.PROVIDED: "Provided elsewhere"}


def date_text(when: date | None) -> str:
    """Returns a short date that stays on one line, or a blank if it is not known."""
    return blank("date") if when is None else no_break(wording.short_date(when))


@dataclass(frozen=True)
class NarrativeContext(PlanContext):
    """A plan and its review, with the phrases that several sections make from them."""

    review: Review

    def statement_text(self, statement: str, item: str = "") -> str:
        """Returns the designer's statement, or else the checklist's note in its place."""
        response = self.paperwork.responses.get(item or item_of(statement), Response())
        lead, noted = NOTE_LEADS.get(response.answer), response.note.strip()
        return self.paperwork.statement(statement) or (f"{lead}: {noted}" if lead and noted else "")

    def statement_paragraphs(
        self, statement: str, item: str = "", *, is_needed: bool = True
    ) -> list[Paragraph]:
        """Returns the statement, or a blank that asks for it if it is needed and missing."""
        if words := self.statement_text(statement, item):
            return [paragraph(part.strip()) for part in words.split("\n\n") if part.strip()]
        return [paragraph(self.prompt(item or item_of(statement)))] if is_needed else []

    def prompt(self, item: str) -> Blank:
        """Returns a blank that asks for a checklist item, in the rule set's words."""
        return blank(f"To be written: {wording.uncapitalized(self.rules.checklist[item].title)}")

    def controls_sentence(self, *types: ControlType) -> str:
        """Returns a sentence that lists such controls, or nothing if the plan shows none."""
        groups = [[c for c in self.controls if c.type is each] for each in types]
        phrases = [_group_phrase(group) for group in groups if group]
        return f"The plan shows {wording.listed(phrases)}." if phrases else ""

    def findings(self, *rules: Clause) -> list[Finding]:
        """Returns the measured findings under these rules, in the review's order."""
        keys = {rule.key for rule in rules}
        return [f for f in self.review.measured if f.rule_key in keys]

    def check_paragraphs(
        self, *rules: Clause, lead: str = "", missed_only: bool = False
    ) -> Iterator[Paragraph]:
        """Yields what the checks found, in their own words. Nothing else speaks of compliance."""
        findings = self.findings(*rules)
        met = [f for f in findings if f.status is Status.MET and not missed_only]
        missed = [f for f in findings if f.status is Status.NOT_MET]
        if len(met) > MAX_FINDINGS:
            yield paragraph(lead, f"Of the {len(findings)} checks on this, {len(met)} are met.")
        elif met or lead:
            yield paragraph(lead, *(each.summary for each in met))
        if missed:
            more = len(missed) - MAX_MISSED
            rest = f"{wording.counted(more, 'more check is', 'more checks are')} not met."
            told = (each.summary for each in missed[:MAX_MISSED])
            yield paragraph(Alert("Not met."), *told, rest if more > 0 else "")
        yield from self.open_matter_note(*rules)

    def open_matter_note(self, *rules: Clause) -> Iterator[Paragraph]:
        """Yields a note that points to the open matters under these rules, if there are any."""
        own = self.findings(*rules)
        numbers = [str(n) for n, finding in enumerate(self.unsettled, start=1) if finding in own]
        if numbers:
            yield note(f"See open matter{'s' * (len(numbers) > 1)} {wording.listed(numbers)}.")

    @property
    def exposure(self) -> str:
        """How long the ground is bare, in words, or nothing if the schedule does not say."""
        timed = (f for f in self.findings(self.rules.exposure) if f.measured is not None)
        return " ".join(each.summary for each in timed)

    @cached_property
    def unsettled(self) -> list[Finding]:
        """The open matters, in the order in which the review's report numbers them."""
        return [finding for finding in self.review.measured if finding.status in UNSETTLED]


def item_of(statement: str) -> str:
    """Returns the key of the checklist's item that asks for a statement."""
    return QUESTIONS[statement].item if statement in QUESTIONS else f"narrative_{statement}"


def _group_phrase(group: list[Control]) -> str:
    first, label = group[0], wording.uncapitalized(group[0].label)
    tags = f"{len(group)} places"
    if len(group) <= MAX_TAGS:
        tags = wording.listed(control.tag for control in group)
    if first.effect in SOIL_COVERS and all(control.area_sqft for control in group):
        return f"{square_yards(sum(c.area_sqft or 0 for c in group))} of {label} ({tags})"
    if first.effect is not Effect.DITCH_CHECK and all(c.dimension == LINE for c in group):
        return f"{sum(control.length_ft or 0 for control in group):,.0f} ft of {label} ({tags})"
    if first.type.is_mass_noun:
        return f"{label} ({tags})"
    if len(group) == 1:
        return f"a {label} ({tags})"
    plural = f"{label[:-1]}ies" if label.endswith("y") else f"{label}s"
    return f"{len(group)} {plural} ({tags})" if len(group) <= MAX_TAGS else f"{len(group)} {plural}"
