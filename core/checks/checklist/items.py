"""What a plan must hold, each with what can prove it. Clauses and words are in the rule set."""

from dataclasses import dataclass, replace
from enum import Enum

from ...model.control_traits import TRAPS, Effect
from ...model.control_types import DEWATERING, types_with
from ...model.paperwork import QUESTIONS, Party, Question
from ...model.plan import Condition
from ...model.roles import Role
from ...model.sheet_options import MapSeries
from ...text import message
from . import design, existing_site, narrative
from .design import any_of
from .evidence import EvidenceFinder
from .existing_site import layers
from .narrative import contact, fact, schedule


class ChecklistSection(Enum):
    """The name begins the keys of its items."""

    EXISTING = message("Existing site map")
    PROPOSED = message("Proposed site map")
    HOME = message("One- and two-family plan")
    NARRATIVE = message("Narrative")
    CERTIFICATION = message("Certification")
    STANDARDS = message("Other standards")


@dataclass(frozen=True)
class ChecklistItem:
    key: str
    series: tuple[MapSeries, ...] = ()
    """The sheets that show it."""
    finders: tuple[EvidenceFinder, ...] = ()
    statement: str = ""
    """The subject of the designer's own words, where it takes them."""
    needs_confirming: bool = False
    """Whether it is enough is a judgement, so it is never ticked by the data alone."""
    calculated: tuple[EvidenceFinder, ...] = ()
    """Where these hold, no statement is needed; where there is a statement, these need not."""

    @property
    def section(self) -> ChecklistSection:
        return ChecklistSection[self.key.partition("_")[0].upper()]


def _shown(key: str, series: tuple[MapSeries, ...], *finders: EvidenceFinder) -> ChecklistItem:
    return ChecklistItem(key, series, finders)


def _judged(
    key: str, series: tuple[MapSeries, ...], *finders: EvidenceFinder, statement: str = ""
) -> ChecklistItem:
    return ChecklistItem(key, series, finders, statement, needs_confirming=True)


def _calculated(item: ChecklistItem, *finders: EvidenceFinder) -> ChecklistItem:
    return replace(item, calculated=finders)


def _written(key: str, *finders: EvidenceFinder) -> ChecklistItem:
    return _judged(key, (), *finders, statement=key.removeprefix("narrative_"))


def _asked(question: Question) -> ChecklistItem:
    item = _judged(question.item, (), statement=question.statement)
    return _calculated(item, narrative.answered_in(question.also_in))


EX, PR, HM = (MapSeries.EXISTING,), (MapSeries.PROPOSED,), (MapSeries.HOME,)
TITLE = (
    narrative.drafted,
    fact("plan_date"),
    contact(Party.ENGINEER, "name", "address", "phone"),
)
WATERS = (Role.HYDROGRAPHY, Role.WETLANDS, Role.DITCHES, Role.CULVERTS, Role.INLETS, Role.ROADS)
GROUND = (existing_site.existing_contours, existing_site.cover)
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
    _shown("existing_title", EX, *TITLE, narrative.sources(with_design=False)),
    _shown("existing_features", EX, *GROUND, existing_site.adjacent_ground, layers(*WATERS)),
    _shown("existing_floodplains", EX, layers(Role.FLOODPLAINS)),
    _shown("existing_contours", EX, existing_site.existing_contours),
    _shown(
        "existing_boundary",
        EX,
        existing_site.boundary,
        existing_site.adjacent_lands,
        layers(Role.ROADS),
    ),
    _calculated(
        _judged(
            "existing_drainage",
            (MapSeries.EXISTING, MapSeries.DRAINAGE),
            existing_site.existing_drainage,
            existing_site.cover,
            fact("receiving_water"),
            statement="existing_flows",
        ),
        narrative.peaks(Condition.EXISTING),
    ),
    _shown(
        "existing_works",
        EX,
        layers(Role.EXISTING_UTILITIES, Role.STRUCTURES, Role.ROADS),
        existing_site.pipe_sizes,
    ),
    _shown("existing_woodland", EX, existing_site.woodland),
    _shown("proposed_title", PR, *TITLE, narrative.sources(with_design=True)),
    _judged("proposed_work", PR, design.limits, design.development),
    _shown("proposed_contours", PR, design.proposed_ground),
    _judged("proposed_controls", PR, design.all_controls),
    _shown("proposed_access", PR, any_of(*types_with(Effect.TRACKING_PAD))),
    _shown("proposed_diversion", PR, any_of(*types_with(Effect.DIVERSION))),
    _judged("proposed_trapping", PR, PERIMETER, design.inlet_protection),
    _shown("proposed_dewatering", PR, any_of(DEWATERING, *types_with(Effect.BASIN))),
    _shown("proposed_stockpiles", PR, design.stockpiles),
    _judged("proposed_outlets", PR, any_of(*types_with(Effect.STONE, Effect.CHANNEL_MAT))),
    _shown("proposed_schedule", PR, SEQUENCE, narrative.control_dates),
    _judged("proposed_maintenance", PR, contact(Party.INSTALLER, "phone"), statement="maintenance"),
    _judged("proposed_vegetation", PR, schedule("stabilization"), statement="stabilization"),
    _calculated(
        _judged(
            "proposed_stormwater",
            PR,
            any_of(*types_with(Effect.POND, Effect.CHANNEL)),
            statement="stormwater",
        ),
        narrative.peaks(Condition.PROPOSED),
    ),
    _judged("proposed_certified", PR),
    _judged("home_copies", ()),
    _written("home_narrative", schedule()),
    _shown("home_map", HM, existing_site.existing_contours),
    _shown("home_features", HM, *GROUND, layers(Role.STRUCTURES, *WATERS)),
    _shown("home_drainage", HM, design.proposed_ground),
    _judged("home_stabilization", HM, schedule("stabilization"), statement="stabilization"),
    _shown("home_installer", HM, contact(Party.INSTALLER, "name", "address", "email", "phone")),
    _shown("home_utilities", HM, design.utilities, existing_site.existing_contours),
    _judged("home_state_code", ()),
    _judged("home_other", ()),
    _written("narrative_principles"),
    _shown(
        "narrative_parties",
        PR,
        contact(Party.OWNER, "address"),
        contact(Party.ENGINEER, "name", "address"),
        schedule(),
    ),
    _judged(
        "narrative_site",
        (MapSeries.LOCATION,),
        existing_site.usgs_map,
        design.limits,
        statement="site",
    ),
    _judged("narrative_sequence", PR, SEQUENCE),
    _shown("narrative_areas", PR, existing_site.boundary, design.limits),
    _calculated(_written("narrative_runoff"), narrative.coefficient),
    _calculated(_written("narrative_soil_loss"), narrative.soil_loss),
    _calculated(_written("narrative_soils"), narrative.soils),
    _calculated(_written("narrative_groundwater"), narrative.groundwater),
    _shown("narrative_receiving_water", EX, fact("receiving_water")),
    _judged("narrative_stabilization", PR, schedule("stabilization"), statement="stabilization"),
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
    _judged("certification_seal", (MapSeries.EXISTING, MapSeries.PROPOSED)),
    *(_asked(each) for each in QUESTIONS.values() if each.item.startswith("standards_")),
)
