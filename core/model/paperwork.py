"""What a plan holds besides its layers.

Keys and enum values are the plan file's format. The names of these classes and their fields are
stored too, as part of `Submittal.data_sha256`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum

from .. import wording
from ..text import message
from ..wording import LabelledEnum
from .columns import Column
from .control_types import (
    CONTROL_TYPES,
    DITCH_CHECK,
    FILTER_STRIP,
    INLET_PROTECTION,
    SEDIMENT_BASIN,
    SEDIMENT_LOG,
    SEDIMENT_TRAP,
    SILT_FENCE,
)

# The schedule of cover and practices, on which soil loss is worked out.
END = "end"


class GradingState(Enum):
    """The shape that the bare ground has."""

    STRIPPED = message("stripped")
    GRADED = message("graded")


COVER = Column(
    "cover",
    message("Cover"),
    choices={
        "bare": message("Bare ground"),
        "tracking": message("Tracked or tilled across the slope"),
        "polymer": message("Polymer"),
        "seed": message("Seed alone"),
        "mulch": message("Mulch or mat"),
        "seed_and_mulch": message("Seed with mulch or mat"),
        "sod": message("Sod"),
        "established": message("Established grass"),
        "stone_base": message("Stone base"),
        "pavement": message("Pavement"),
        "roof": message("Roof"),
        END: message("End: stabilized"),
    },
    synonyms=dict.fromkeys(("bare soil", "bare earth", "disturbed"), "bare")
    | dict.fromkeys(
        ("directional tracking", "tillage", "directional tracking or tillage"), "tracking"
    )
    | dict.fromkeys(("land applied additive", "land applied polymer"), "polymer")
    | dict.fromkeys(("seeding", "seeded", "seeding alone"), "seed")
    | dict.fromkeys(("mat", "erosion mat", "matting", "mulch or erosion mat"), "mulch")
    | dict.fromkeys(
        ("seed mulch", "seed with mulch", "seed and mat", "seed with mat", "seeded and mulched"),
        "seed_and_mulch",
    )
    | {"seed with mulch or erosion mat": "seed_and_mulch"},
)
PRACTICE = Column(
    "practice",
    message("Practice"),
    choices={
        "": message("None"),
        **{
            each.key: each.label
            for each in (INLET_PROTECTION, DITCH_CHECK, SILT_FENCE, SEDIMENT_LOG)
        },
        "straw_bales": message("Straw bales"),
        FILTER_STRIP.key: FILTER_STRIP.label,
        # Those above keep their places, and every other type with a row of its own follows.
        **{key: each.label for key, each in CONTROL_TYPES.items() if each.practice == key},
    },
    synonyms={
        "trap": SEDIMENT_TRAP.practice,
        "basin": SEDIMENT_BASIN.practice,
        "bale": "straw_bales",
        "vegetative buffer": FILTER_STRIP.practice,
        "manufactured perimeter control": SEDIMENT_LOG.practice,
        "wattle": SEDIMENT_LOG.practice,
    },
)
GROUND = Column(
    "ground",
    message("Ground"),
    choices={
        "": message("The worse of both"),
        "stripped": message("Stripped"),
        "graded": message("Graded"),
    },
    synonyms={"existing": "stripped", "proposed": "graded", "both": "", "either": ""},
)
AREA_NAME = Column("area", message("Only for"))
PERIOD_COLUMNS = (Column("starts", message("From"), date), COVER, PRACTICE, GROUND, AREA_NAME)


@dataclass(frozen=True)
class Period:
    """A row as it was typed. It holds until the next row of its area."""

    start: date | None
    cover: str
    """A name, or a cover factor."""
    practice: str = ""
    """A name, or an efficiency."""
    ground: str = ""
    area: str = ""
    """A drainage area or a drawn slope. Rows with none serve all that have no rows of their own."""
    place: str = field(default="", compare=False, repr=False)
    """Where it was typed, to begin a message."""


FACTS = {
    "project_name": message("Project name"),
    "address": message("Site address"),
    "parcel": message("Parcel number"),
    "village": message("Village"),
    "county": message("County"),
    "job_number": message("Job number"),
    "plan_date": message("Date of the plan"),
    "status": message("Status"),
    "vertical_datum": message("Vertical datum"),
    "receiving_water": message("Receiving water"),
}
# In a schedule with no step of paving, "building" takes in the paving too.
ACTIVITIES = {
    "controls": message("Install erosion controls"),
    "clearing": message("Clear and strip topsoil"),
    "rough_grading": message("Rough grading"),
    "utilities": message("Utilities"),
    "building": message("Buildings and paving"),
    "stone_base": message("Stone base"),
    "paving": message("Paving"),
    "final_grading": message("Final grading and topsoil"),
    "stabilization": message("Permanent stabilization"),
    "removal": message("Remove temporary controls"),
    "other": message("Other work"),
    "permit": message("Permit issued"),
    "cropland": message("Stabilize cropland that is not graded"),
    "temporary_cover": message("Temporary seed or mulch"),
}
BUILDINGS_ALONE = message("Buildings")
OCCASIONAL_ACTIVITIES = ("permit", "cropland", "temporary_cover", "stone_base", "paving")
PRINCIPLES = ("principles", "home_narrative")


class Party(LabelledEnum):
    """Those whose contact details a plan must give."""

    OWNER = "owner", message("Owner or developer")
    ENGINEER = "engineer", message("Engineer or planner")
    INSTALLER = "installer", message("Installs and maintains the controls")


CONTACT_FIELDS = {
    "company": message("Firm"),
    "name": message("Contact name"),
    "address": message("Address"),
    "phone": message("Phone"),
    "email": message("E-mail"),
}


@dataclass(frozen=True)
class Contact:
    """A firm or a person, and how to reach them. Any field may be blank."""

    company: str = ""
    name: str = ""
    address: str = ""
    phone: str = ""
    email: str = ""

    @property
    def lines(self) -> list[str]:
        """Returns the fields that are filled in, in the order of an address block."""
        return [value for key in CONTACT_FIELDS if (value := getattr(self, key))]

    def lacks(self, *keys: str) -> str:
        """Returns those of the fields that are blank as a list in a sentence, or else a blank."""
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
    is_assumed: bool = field(default=False, repr=False)
    """Whether it is a step of a typical schedule, which the designer has yet to confirm."""

    @property
    def title(self) -> str:
        """Returns the designer's description, or else the name of the activity."""
        return self.description or ACTIVITIES.get(self.activity, self.activity)


@dataclass(frozen=True)
class Revision:
    """One row of the title block's table of revisions."""

    number: str
    issued: date | None
    description: str


class Answer(LabelledEnum):
    """What the applicant says of an item of the checklist."""

    OPEN = "open", message("Not answered")
    PROVIDED = "provided", message("Provided")
    NOT_APPLICABLE = "not_applicable", message("Not applicable")


@dataclass(frozen=True)
class Response:
    """The applicant's answer to one item of the checklist."""

    answer: Answer = Answer.OPEN
    note: str = ""
    """Why the item does not apply, or where it is provided."""


class Knowledge(LabelledEnum):
    """How much is known of a layer: whether finding nothing in it means that nothing is there."""

    UNKNOWN = "unknown", message("Not given")
    GIVEN = "given", message("Given")
    NONE = "none", message("None near the site")
    INCOMPLETE = "incomplete", message("Incomplete")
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
    """The facts, statements, contacts, schedules, answers, sources and prices of a plan."""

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
    """By the key of a layer or a raster."""
    prices: Mapping[str, float] = field(default_factory=dict, repr=False)
    """Dollars a unit, by pay item. They are no part of the design, and so not of its digest."""

    def fact(self, key: str) -> str:
        """Returns one of the `FACTS`, or a blank."""
        return self.facts.get(key, "")

    def statement(self, key: str) -> str:
        """Returns the designer's words on a subject, or a blank."""
        return self.statements.get(key, "")

    def contact(self, party: Party) -> Contact:
        """Returns a party's details, all blank if none were given."""
        return self.contacts.get(party, Contact())

    def provenance(self, key: str) -> Provenance:
        """Returns the source of a layer or a surface, which is unknown unless it was stated."""
        return self.provenances.get(key, Provenance())


@dataclass(frozen=True)
class Question:
    """A standard of 105-7 that no measurement can decide, which the designer answers in words."""

    rule: str
    """Its table in the rule set."""
    statement: str
    item: str
    """Where the checklist asks it."""
    also_in: tuple[str, ...] = ()
    """Wider statements that answer it too."""

    def answer(self, statements: Mapping[str, str], responses: Mapping[str, Response]) -> str:
        """Returns the designer's answer, or a blank. A note on the checklist's item is one too."""
        response = responses.get(self.item, Response())
        noted = "" if response.answer is Answer.OPEN else response.note.strip()
        wider = (statements.get(key) for key in self.also_in)
        return next(filter(None, (statements.get(self.statement), noted, *wider)), "")


def _own(rule: str, statement: str, also_in: tuple[str, ...] = ()) -> Question:
    return Question(rule, statement, f"standards_{statement}", also_in)


QUESTIONS = {
    question.statement: question
    for question in (
        _own("terrain_fit", "terrain", PRINCIPLES),
        _own("least_disturbance", "vegetation", PRINCIPLES),
        _own("prevention", "prevention", PRINCIPLES),
        _own("dewatering", "dewatering"),
        Question("dust", "dust", "narrative_dust"),
        _own("topsoil", "topsoil"),
        Question("waste", "waste", "narrative_waste"),
        Question("clean_up", "clean_up", "narrative_clean_up"),
        _own("removal", "removal"),
        _own("chemicals", "chemicals"),
        _own("wisdot_matrix", "matrix"),
    )
}
