"""What a plan must hold, each with what can prove it. Clauses and words are in the rule set."""

from dataclasses import dataclass, replace
from enum import Enum

from ...documents.sheets.options import Series
from ...model.paperwork import Party
from ...model.plan import Condition
from ...model.questions import QUESTIONS, Question
from ...model.roles import Role
from ...text import say
from . import of_calculations, of_design, of_paperwork, of_site
from .evidence import Proof
from .of_design import any_of
from .of_paperwork import contact, fact, schedule
from .of_site import layers


class Section(Enum):
    """The name begins the keys of its items."""

    EXISTING = say("Existing site map")
    PROPOSED = say("Proposed site map")
    HOME = say("One- and two-family plan")
    NARRATIVE = say("Narrative")
    CERTIFICATION = say("Certification")
    STANDARDS = say("Other standards")


@dataclass(frozen=True)
class Item:
    key: str
    series: tuple[Series, ...] = ()
    """The sheets that show it."""
    proofs: tuple[Proof, ...] = ()
    statement: str = ""
    """The subject of the designer's own words, where it takes them."""
    needs_a_person: bool = False
    """Whether it is enough is a judgement, so it is never ticked by the data alone."""
    calculated: tuple[Proof, ...] = ()
    """Where these hold, no statement is needed; where there is a statement, these need not."""

    @property
    def section(self) -> Section:
        return Section[self.key.partition("_")[0].upper()]


def _shown(key: str, series: tuple[Series, ...], *proofs: Proof) -> Item:
    return Item(key, series, proofs)


def _judged(key: str, series: tuple[Series, ...], *proofs: Proof, statement: str = "") -> Item:
    return Item(key, series, proofs, statement, needs_a_person=True)


def _calculated(item: Item, *proofs: Proof) -> Item:
    return replace(item, calculated=proofs)


def _written(key: str, *proofs: Proof) -> Item:
    return _judged(key, (), *proofs, statement=key.removeprefix("narrative_"))


def _asked(question: Question) -> Item:
    item = _judged(question.item, (), statement=question.statement)
    return _calculated(item, of_paperwork.answered_in(question.also_in))


EX, PR, HM = (Series.EXISTING,), (Series.PROPOSED,), (Series.HOME,)
TITLE = (
    of_paperwork.drafted,
    fact("plan_date"),
    contact(Party.ENGINEER, "name", "address", "phone"),
)
WATERS = (Role.HYDROGRAPHY, Role.WETLANDS, Role.DITCHES, Role.CULVERTS, Role.INLETS, Role.ROADS)
GROUND = (of_site.existing_contours, of_site.cover)
PERIMETER = any_of("silt_fence", "sediment_log", "filter_strip", "sediment_trap", "sediment_basin")
SEQUENCE = schedule("controls", "clearing", "rough_grading", "final_grading", "stabilization")

# The statements that are lettered on the sheets too, each with what it is to give.
ON_SHEETS = {
    "existing_flows": say("peak flows and velocities, above and below the site"),
    "maintenance": say("how the controls will be maintained"),
    "stabilization": say("the seed, mulch and other materials, and their care"),
    "stormwater": say("peak flows after development, and the computations"),
}
ITEMS = (
    _shown("existing_title", EX, *TITLE, of_paperwork.sources(with_design=False)),
    _shown("existing_features", EX, *GROUND, of_site.adjacent_ground, layers(*WATERS)),
    _shown("existing_floodplains", EX, layers(Role.FLOODPLAINS)),
    _shown("existing_contours", EX, of_site.existing_contours),
    _shown("existing_boundary", EX, of_site.boundary, of_site.adjacent_lands, layers(Role.ROADS)),
    _calculated(
        _judged(
            "existing_drainage",
            (Series.EXISTING, Series.DRAINAGE),
            of_site.existing_drainage,
            of_site.cover,
            fact("receiving_water"),
            statement="existing_flows",
        ),
        of_calculations.peaks(Condition.EXISTING),
    ),
    _shown(
        "existing_works",
        EX,
        layers(Role.EXISTING_UTILITIES, Role.STRUCTURES, Role.ROADS),
        of_site.pipe_sizes,
    ),
    _shown("existing_woodland", EX, of_site.woodland),
    _shown("proposed_title", PR, *TITLE, of_paperwork.sources(with_design=True)),
    _judged("proposed_work", PR, of_design.limits, of_design.development),
    _shown("proposed_contours", PR, of_design.proposed_ground),
    _judged("proposed_controls", PR, of_design.all_controls),
    _shown("proposed_access", PR, any_of("tracking_pad"), of_design.pad_details),
    _shown("proposed_diversion", PR, any_of("diversion")),
    _judged("proposed_trapping", PR, PERIMETER, of_design.inlet_protection),
    _shown("proposed_dewatering", PR, any_of("dewatering", "sediment_basin")),
    _shown("proposed_stockpiles", PR, of_design.stockpiles),
    _judged("proposed_outlets", PR, any_of("riprap", "channel_mat")),
    _shown("proposed_schedule", PR, SEQUENCE, of_paperwork.control_dates),
    _judged("proposed_maintenance", PR, contact(Party.INSTALLER, "phone"), statement="maintenance"),
    _judged("proposed_vegetation", PR, schedule("stabilization"), statement="stabilization"),
    _calculated(
        _judged("proposed_stormwater", PR, any_of("stormwater", "swale"), statement="stormwater"),
        of_calculations.peaks(Condition.PROPOSED),
    ),
    _judged("proposed_certified", PR),
    _judged("home_copies", ()),
    _written("home_narrative", schedule()),
    _shown("home_map", HM, of_site.existing_contours),
    _shown("home_features", HM, *GROUND, layers(Role.STRUCTURES, *WATERS)),
    _shown("home_drainage", HM, of_design.proposed_ground),
    _judged("home_stabilization", HM, schedule("stabilization"), statement="stabilization"),
    _shown("home_installer", HM, contact(Party.INSTALLER, "name", "address", "email", "phone")),
    _shown("home_utilities", HM, of_design.utilities, of_site.existing_contours),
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
        "narrative_site", (Series.LOCATION,), of_site.usgs_map, of_design.limits, statement="site"
    ),
    _judged("narrative_sequence", PR, SEQUENCE),
    _shown("narrative_areas", PR, of_site.boundary, of_design.limits),
    _calculated(_written("narrative_runoff"), of_calculations.coefficient),
    _calculated(_written("narrative_soil_loss"), of_calculations.soil_loss),
    _calculated(_written("narrative_soils"), of_calculations.soils),
    _calculated(_written("narrative_groundwater"), of_calculations.groundwater),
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
    _judged("certification_seal", (Series.EXISTING, Series.PROPOSED)),
    *(_asked(each) for each in QUESTIONS.values() if each.item.startswith("standards_")),
)
