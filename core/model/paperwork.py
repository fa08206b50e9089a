"""What a plan holds besides its layers. Keys and enum values are the plan file's format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from .. import wording
from ..text import say
from .periods import Period

FACTS = {
    "project_name": say("Project name"),
    "address": say("Site address"),
    "parcel": say("Parcel number"),
    "village": say("Village"),
    "county": say("County"),
    "job_number": say("Job number"),
    "plan_date": say("Date of the plan"),
    "status": say("Status"),
    "vertical_datum": say("Vertical datum"),
    "receiving_water": say("Receiving water"),
}
ACTIVITIES = {
    "controls": say("Install erosion controls"),
    "clearing": say("Clear and strip topsoil"),
    "rough_grading": say("Rough grading"),
    "utilities": say("Utilities"),
    "building": say("Buildings and paving"),
    "final_grading": say("Final grading and topsoil"),
    "stabilization": say("Permanent stabilization"),
    "removal": say("Remove temporary controls"),
    "other": say("Other work"),
    "permit": say("Permit issued"),
    "cropland": say("Stabilize cropland that is not graded"),
    "temporary_cover": say("Temporary seed or mulch"),
}
OCCASIONAL_ACTIVITIES = ("permit", "cropland", "temporary_cover")


class Party(StrEnum):
    OWNER = "owner"
    ENGINEER = "engineer"
    INSTALLER = "installer"


PARTY_TITLES = {
    Party.OWNER: say("Owner or developer"),
    Party.ENGINEER: say("Engineer or planner"),
    Party.INSTALLER: say("Installs and maintains the controls"),
}
CONTACT_FIELDS = {
    "company": say("Firm"),
    "name": say("Contact name"),
    "address": say("Address"),
    "phone": say("Phone"),
    "email": say("E-mail"),
}


@dataclass(frozen=True)
class Contact:
    company: str = ""
    name: str = ""
    address: str = ""
    phone: str = ""
    email: str = ""

    @property
    def lines(self) -> list[str]:
        return [value for key in CONTACT_FIELDS if (value := getattr(self, key))]

    def lacks(self, *keys: str) -> str:
        """Those of the fields that are blank, as a list in a sentence; empty if none is."""
        blank = [
            wording.uncapitalized(CONTACT_FIELDS[key]) for key in keys if not getattr(self, key)
        ]
        return wording.listed(blank) if blank else ""


@dataclass(frozen=True)
class Task:
    """One row of the schedule."""

    uid: str
    phase: str
    activity: str
    description: str
    start: date | None
    end: date | None

    @property
    def title(self) -> str:
        return self.description or ACTIVITIES.get(self.activity, self.activity)


@dataclass(frozen=True)
class Revision:
    number: str
    issued: date | None
    description: str


class Answer(StrEnum):
    OPEN = "open"
    PROVIDED = "provided"
    NOT_APPLICABLE = "not_applicable"


@dataclass(frozen=True)
class Response:
    """The applicant's answer to one item of the checklist."""

    answer: Answer = Answer.OPEN
    note: str = ""
    """Why the item does not apply, or where it is provided."""


class Knowledge(StrEnum):
    UNKNOWN = "unknown"
    GIVEN = "given"
    NONE = "none"
    INCOMPLETE = "incomplete"
    """One of the layers that were given could not be used."""


@dataclass(frozen=True)
class Provenance:
    """Where one of the plan's layers came from."""

    knowledge: Knowledge = Knowledge.UNKNOWN
    source: str = ""
    dated: str = ""
    """As the source gives it: a day, a month or only a year."""


@dataclass(frozen=True)
class Paperwork:
    facts: Mapping[str, str] = field(default_factory=dict)
    statements: Mapping[str, str] = field(default_factory=dict)
    """The designer's own words, by subject, for the checklist and the sheets."""
    contacts: Mapping[Party, Contact] = field(default_factory=dict)
    schedule: tuple[Task, ...] = ()
    periods: tuple[Period, ...] = field(default=(), repr=False)
    """The schedule of cover. It is not in the `repr`, so that older plans keep their digests."""
    revisions: tuple[Revision, ...] = ()
    responses: Mapping[str, Response] = field(default_factory=dict)
    provenances: Mapping[str, Provenance] = field(default_factory=dict)
    """By the key of a topic or a raster."""
    prices: Mapping[str, float] = field(default_factory=dict, repr=False)
    """Dollars a unit, by pay item. They are no part of the design, and so not of its digest."""

    def fact(self, key: str) -> str:
        return self.facts.get(key, "")

    def statement(self, key: str) -> str:
        return self.statements.get(key, "")

    def contact(self, party: Party) -> Contact:
        return self.contacts.get(party, Contact())

    def provenance(self, key: str) -> Provenance:
        return self.provenances.get(key, Provenance())
