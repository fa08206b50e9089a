"""What a plan must hold, and how far one plan does, with the applicant's answers.

An item's clause and wording are in the rule set, under [checklist.KEY].
"""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Any

from ...model.control_types import DEWATERING, RIPRAP, TRAPS, Effect, types_with
from ...model.grounds import Condition
from ...model.paperwork import QUESTIONS, Answer, Party, Question, Response
from ...model.roles import Role
from ...model.rules import Clause
from ...model.sheet_options import MapSeries
from ...text import message
from ..permit import is_short_plan
from . import maps, narrative
from .evidence import ChecklistInputs, Evidence, EvidenceFinder, Fix, FixAction, missing
from .maps import any_of, layers
from .narrative import contact, fact, schedule


class ChecklistSection(Enum):
    """A part of the checklist. Its name, in lower case, begins the keys of its items."""

    EXISTING = message("Existing site map")
    PROPOSED = message("Proposed site map")
    HOME = message("One- and two-family plan")
    NARRATIVE = message("Narrative")
    CERTIFICATION = message("Certification")
    STANDARDS = message("Other standards")


@dataclass(frozen=True)
class ChecklistItem:
    """One thing that a plan must hold, and how to tell whether it does."""

    key: str
    series: tuple[MapSeries, ...] = ()
    """The sheets that show it."""
    finders: tuple[EvidenceFinder, ...] = ()
    statement: str = ""
    """The key of the statement that the designer writes for it, if it takes one."""
    needs_confirming: bool = False
    """Whether a person must judge that it is enough, so that the data alone never tick it."""
    calculated: EvidenceFinder | None = None
    """A calculation that can take the place of the statement. Either one is enough."""

    @property
    def section(self) -> ChecklistSection:
        """The section that its key begins with."""
        return ChecklistSection[self.key.partition("_")[0].upper()]


def _shown(key: str, series: tuple[MapSeries, ...], *finders: EvidenceFinder) -> ChecklistItem:
    """Returns an item that the data alone can tick."""
    return ChecklistItem(key, series, finders)


def _confirmed(
    key: str, series: tuple[MapSeries, ...], *finders: EvidenceFinder, **fields: Any
) -> ChecklistItem:
    """Returns an item that a person must confirm, whatever the data show."""
    return ChecklistItem(key, series, finders, needs_confirming=True, **fields)


def _written(
    key: str, *finders: EvidenceFinder, calculated: EvidenceFinder | None = None
) -> ChecklistItem:
    """Returns an item of the narrative, which takes a statement."""
    statement = key.removeprefix("narrative_")
    return _confirmed(key, (), *finders, statement=statement, calculated=calculated)


def _answered(question: Question) -> ChecklistItem:
    """Returns the item for a standard that the designer answers in words."""
    elsewhere = narrative.answered_in(question.also_in)
    return _confirmed(question.item, (), statement=question.statement, calculated=elsewhere)


ON_EXISTING, ON_PROPOSED, ON_HOME = (MapSeries.EXISTING,), (MapSeries.PROPOSED,), (MapSeries.HOME,)
ON_LOCATION = (MapSeries.LOCATION,)
ENGINEER = contact(Party.ENGINEER, "name", "address", "phone")
TITLE_BLOCK = (narrative.north_arrow_and_scale, fact("plan_date"), ENGINEER)
PARTIES = (contact(Party.OWNER, "address"), contact(Party.ENGINEER, "name", "address"))
INSTALLER = contact(Party.INSTALLER, "name", "address", "email", "phone")
INSTALLERS_PHONE = contact(Party.INSTALLER, "phone")
BUILT = layers(Role.EXISTING_UTILITIES, Role.STRUCTURES, Role.ROADS)
STABILIZATION = schedule("stabilization")
WATERS = (Role.HYDROGRAPHY, Role.WETLANDS, Role.DITCHES, Role.CULVERTS, Role.INLETS, Role.ROADS)
GROUND = (maps.existing_contours, maps.cover)
PERIMETER = any_of(*types_with(Effect.BARRIER, Effect.FILTER_STRIP, *TRAPS))
SEQUENCE = schedule("controls", "clearing", "rough_grading", "final_grading", "stabilization")

# The statements that are lettered on the sheets too, each with what it is to give.
SHEET_STATEMENTS = {
    "existing_flows": message("peak flows and velocities, above and below the site"),
    "maintenance": message("how the controls will be maintained"),
    "stabilization": message("the seed, mulch and other materials, and their care"),
    "stormwater": message("peak flows after development, and the computations"),
}
ITEMS = (
    _shown("existing_title", ON_EXISTING, *TITLE_BLOCK, narrative.sources(with_design=False)),
    _shown("existing_features", ON_EXISTING, *GROUND, maps.adjacent_ground, layers(*WATERS)),
    _shown("existing_floodplains", ON_EXISTING, layers(Role.FLOODPLAINS)),
    _shown("existing_contours", ON_EXISTING, maps.existing_contours),
    _shown(
        "existing_boundary", ON_EXISTING, maps.boundary, maps.adjacent_lands, layers(Role.ROADS)
    ),
    _confirmed(
        "existing_drainage",
        (MapSeries.EXISTING, MapSeries.DRAINAGE),
        maps.existing_drainage,
        maps.cover,
        fact("receiving_water"),
        statement="existing_flows",
        calculated=narrative.peaks(Condition.EXISTING),
    ),
    _shown("existing_works", ON_EXISTING, BUILT, maps.pipe_sizes),
    _shown("existing_woodland", ON_EXISTING, maps.woodland),
    _shown("proposed_title", ON_PROPOSED, *TITLE_BLOCK, narrative.sources(with_design=True)),
    _confirmed("proposed_work", ON_PROPOSED, maps.limits, maps.development),
    _shown("proposed_contours", ON_PROPOSED, maps.proposed_ground),
    _confirmed("proposed_controls", ON_PROPOSED, maps.all_controls),
    _shown("proposed_access", ON_PROPOSED, any_of(*types_with(Effect.TRACKING_PAD))),
    _shown("proposed_diversion", ON_PROPOSED, any_of(*types_with(Effect.DIVERSION))),
    _confirmed("proposed_trapping", ON_PROPOSED, PERIMETER, maps.inlet_protection),
    _shown("proposed_dewatering", ON_PROPOSED, any_of(DEWATERING, *types_with(Effect.BASIN))),
    _shown("proposed_stockpiles", ON_PROPOSED, maps.stockpiles),
    _confirmed("proposed_outlets", ON_PROPOSED, any_of(RIPRAP, *types_with(Effect.CHANNEL_MAT))),
    _shown("proposed_schedule", ON_PROPOSED, SEQUENCE, narrative.control_dates),
    _confirmed("proposed_maintenance", ON_PROPOSED, INSTALLERS_PHONE, statement="maintenance"),
    _confirmed("proposed_vegetation", ON_PROPOSED, STABILIZATION, statement="stabilization"),
    _confirmed(
        "proposed_stormwater",
        ON_PROPOSED,
        any_of(*types_with(Effect.POND, Effect.CHANNEL)),
        statement="stormwater",
        calculated=narrative.peaks(Condition.PROPOSED),
    ),
    _confirmed("proposed_certified", ON_PROPOSED),
    _confirmed("home_copies", ()),
    _written("home_narrative", schedule()),
    _shown("home_map", ON_HOME, maps.existing_contours),
    _shown("home_features", ON_HOME, *GROUND, layers(Role.STRUCTURES, *WATERS)),
    _shown("home_drainage", ON_HOME, maps.proposed_ground),
    _confirmed("home_stabilization", ON_HOME, STABILIZATION, statement="stabilization"),
    _shown("home_installer", ON_HOME, INSTALLER),
    _shown("home_utilities", ON_HOME, maps.utilities, maps.existing_contours),
    _confirmed("home_state_code", ()),
    _confirmed("home_other", ()),
    _written("narrative_principles"),
    _shown("narrative_parties", ON_PROPOSED, *PARTIES, schedule()),
    _confirmed("narrative_site", ON_LOCATION, maps.usgs_map, maps.limits, statement="site"),
    _confirmed("narrative_sequence", ON_PROPOSED, SEQUENCE),
    _shown("narrative_areas", ON_PROPOSED, maps.boundary, maps.limits),
    _written("narrative_runoff", calculated=narrative.coefficient),
    _written("narrative_soil_loss", calculated=narrative.soil_loss),
    _written("narrative_soils", calculated=narrative.soils),
    _written("narrative_groundwater", calculated=narrative.groundwater),
    _shown("narrative_receiving_water", ON_EXISTING, fact("receiving_water")),
    _confirmed("narrative_stabilization", ON_PROPOSED, STABILIZATION, statement="stabilization"),
    _written("narrative_structures"),
    _written("narrative_overland"),
    _written("narrative_channels"),
    _written("narrative_staging"),
    _written("narrative_inlets"),
    _written("narrative_tracking"),
    _written("narrative_clean_up"),
    _written("narrative_waste"),
    _written("narrative_drainage_ways"),
    _written("narrative_stockpiles"),
    _written("narrative_permanent_cover"),
    _written("narrative_dust"),
    _written("narrative_velocity"),
    _confirmed("certification_seal", (MapSeries.EXISTING, MapSeries.PROPOSED)),
    *(_answered(each) for each in QUESTIONS.values() if each.item.startswith("standards_")),
)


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
    is_home, is_full = inputs.plan.answers.one_two_family, not is_short_plan(inputs.analysis)
    required = (e for e in ChecklistSection if (is_home if e is ChecklistSection.HOME else is_full))
    return Checklist(tuple(_row(item, inputs) for item in ITEMS), tuple(required))


def _row(item: ChecklistItem, inputs: ChecklistInputs) -> ChecklistRow:
    evidence = [each for finder in item.finders for each in finder(inputs)]
    statement = inputs.paperwork.statement(item.statement)
    calculated = list(item.calculated(inputs)) if item.calculated else []
    evidence += [each for each in calculated if each.is_shown or not statement]
    is_calculated = bool(calculated) and all(each.is_shown for each in calculated)
    if item.statement and not (statement or is_calculated):
        text = message("Not written yet.")
        if subject := SHEET_STATEMENTS.get(item.statement):
            text = message("Not written yet: {subject}.", subject=subject)
        evidence.append(missing(text, FixAction.WRITE, item.key, message("Write it")))
    if not (evidence or item.statement):
        text = message("The plan's data cannot show this, so someone must confirm it.")
        evidence.append(Evidence(text))
    missing_first = tuple(sorted(dict.fromkeys(evidence), key=lambda each: each.is_shown))
    clause, responses = inputs.analysis.rules.checklist[item.key], inputs.paperwork.responses
    return ChecklistRow(item, clause, missing_first, statement, responses.get(item.key, Response()))
