"""What a review concludes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from shapely import Geometry

from .. import wording
from ..text import joined, message
from .evidence import Doubt, missing_first
from .spans import Span


class Status(StrEnum):
    """The verdict of a finding, from the most pressing to the least."""

    NOT_MET = "not_met"
    NEEDS_JUDGEMENT = "needs_judgement"
    NOT_CHECKED = "not_checked"
    WAIVED = "waived"
    MET = "met"
    NOT_APPLICABLE = "not_applicable"


UNSETTLED = (Status.NOT_MET, Status.NEEDS_JUDGEMENT, Status.NOT_CHECKED)
UNDECIDED = (Status.NOT_CHECKED, Status.NEEDS_JUDGEMENT)


@dataclass(frozen=True)
class Finding:
    """What one clause concludes about one subject, with the measurement and the place."""

    key: str
    """The check and its subject: the same from one run or resubmittal to the next."""
    clause: str
    status: Status
    subject: str
    summary: str
    measured: float | None = None
    limit: float | None = None
    unit: str | None = None
    remedy: str | None = None
    geometry: Geometry | None = None
    reading: str = ""
    """How the clause was read, where that decided the finding."""
    low: float | None = None
    high: float | None = None
    """The ends of the range that the measurement may lie in. None stands for an open end."""
    is_question: bool = False
    """Answered in the designer's words. These are listed apart, after what was measured."""
    rests_on_drafts: bool = False
    """Whether it would be worse without the proposed controls that are not yet accepted."""
    spans: tuple[Span, ...] = ()
    """The days on which it holds, in order, if they are only part of the job."""
    worst_day: date | None = None
    """The first day of the stage that its figures are from."""
    doubt: Doubt | None = None
    """The one whose remedy it asks for, if it is undecided."""
    control: str = ""
    """The tag of the control that is at fault, where that is not its subject."""
    ground: Geometry | None = None
    """The disturbed ground whose runoff or soil gets away."""
    group: str = ""
    """The same for all findings with one cause. A review sets it, from the three fields above."""
    group_title: str = ""

    @property
    def starts(self) -> date | None:
        """Returns the first day on which it holds, if it holds for part of the job."""
        return self.spans[0].starts if self.spans else None

    @property
    def ends(self) -> date | None:
        """Returns the day from which it holds no more, if it holds for part of the job."""
        return self.spans[-1].ends if self.spans else None

    @property
    def rule_key(self) -> str:
        """Returns the name of its table in the rule set."""
        return self.key.partition("/")[0]

    def given(self, doubts: Iterable[Doubt]) -> "Finding":
        """Returns the finding, unless it is a pass that one of the doubts could overturn."""
        is_pass = self.status in (Status.MET, Status.NOT_APPLICABLE)
        if not (is_pass and (doubts := missing_first(doubts))):
            return self
        sentence = message("That is not certain, since {causes}.", causes=causes_of(doubts))
        return self.left_open(doubts, sentence)

    def left_open(self, doubts: list[Doubt], sentence: str) -> "Finding":
        """Returns the finding undecided, asking for what would settle the first of the doubts."""
        status = Status.NOT_CHECKED if doubts[0].is_missing_input else Status.NEEDS_JUDGEMENT
        summary = joined([self.summary, sentence])
        first = doubts[0]
        return replace(self, status=status, summary=summary, remedy=first.remedy, doubt=first)


def causes_of(doubts: Iterable[Doubt]) -> str:
    """Returns the causes as one list that can follow "since"."""
    *others, last = dict.fromkeys(doubt.cause for doubt in doubts)
    if others and any("," in each for each in (*others, last)):
        return message("{others}; and {last}", others=joined(others, "; "), last=last)
    return wording.listed([*others, last])


class PermitStatus(StrEnum):
    """Whether the work needs a permit. The values are public."""

    REQUIRED = "required"
    EXEMPT = "exempt"
    NO_TRIGGER_MET = "no_trigger_met"
    UNDETERMINED = "undetermined"


@dataclass(frozen=True)
class PermitDetermination:
    """The verdict. In its findings, `MET` means that the trigger or exemption applies."""

    status: PermitStatus
    summary: str
    reviewer: str
    triggers: tuple[Finding, ...]
    exemptions: tuple[Finding, ...]
    remarks: tuple[str, ...]

    @property
    def triggering_clauses(self) -> list[str]:
        """Returns the citations of the triggers that apply, or none if the work is exempt."""
        if self.status is PermitStatus.EXEMPT:
            return []
        return [finding.clause for finding in self.triggers if finding.status is Status.MET]

    @property
    def open_triggers(self) -> list[Finding]:
        """Returns the triggers that the inputs could not decide."""
        return [finding for finding in self.triggers if finding.status in UNDECIDED]
