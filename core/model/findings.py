"""What a review concludes."""

from dataclasses import dataclass
from enum import StrEnum

from shapely import Geometry


class Status(StrEnum):
    """From the most pressing to the least."""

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
    is_question: bool = False
    """Answered in the designer's words. These are listed apart, after what was measured."""

    @property
    def rule_key(self) -> str:
        return self.key.partition("/")[0]


class PermitStatus(StrEnum):
    REQUIRED = "required"
    EXEMPT = "exempt"
    NO_TRIGGER_MET = "no_trigger_met"
    UNDETERMINED = "undetermined"


@dataclass(frozen=True)
class Permit:
    """The verdict. In its findings, `MET` means that the trigger or exemption applies."""

    status: PermitStatus
    summary: str
    reviewer: str
    triggers: tuple[Finding, ...]
    exemptions: tuple[Finding, ...]
    remarks: tuple[str, ...]

    @property
    def triggering_clauses(self) -> list[str]:
        if self.status is PermitStatus.EXEMPT:
            return []
        return [finding.clause for finding in self.triggers if finding.status is Status.MET]

    @property
    def open_triggers(self) -> list[Finding]:
        return [finding for finding in self.triggers if finding.status in UNDECIDED]
