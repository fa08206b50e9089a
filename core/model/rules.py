"""An ordinance's thresholds, comparisons and citations. The values come from a rule-set file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from ..text import say
from .clauses import Clause, Threshold, Unit
from .factors import Factors
from .fees import Fees

FEET = Unit("ft", say("ft"), 2, 1)
SQUARE_FEET = Unit("sqft", say("sq ft"), 0, 0)
CUBIC_YARDS = Unit("cy", say("cu yd"), 1, 0)
INCHES = Unit("in", say("in"), 2, 0)
FEET_PER_INCH = Unit("ft_per_in", say("ft per inch"), 2, 0)
BUSINESS_DAYS = Unit("business_days", say("business days"), 0, 0)
PERCENT = Unit("percent", "%", 2, 1)
ACRES = Unit("acres", say("acres"), 2, 2, say("acre"))
DAYS = Unit("days", say("days"), 0, 0)
HOURS = Unit("hours", say("hours"), 0, 0)
VISITS = Unit("visits", say("visits"), 0, 0)
MONTH = Unit("month", say("(month of the year)"), 0, 0)
TONS_PER_ACRE = Unit("tons_per_acre", say("tons per acre"), 2, 1)


# The comparisons that a rule set may choose between.
FROM = (">=", ">")
UP_TO = ("<=", "<")


@dataclass(frozen=True)
class Rules:
    """Each `Clause` and `Threshold` here is a table of the same name in the file."""

    name: str
    changes: tuple[str, ...]
    """How this rule set differs from the one that ships."""
    sha256: str
    """Of the file's text."""
    fees: Fees
    factors: Factors

    area_trigger: Annotated[Threshold, SQUARE_FEET, FROM]
    earthwork_trigger: Annotated[Threshold, CUBIC_YARDS, FROM]
    utility_trigger: Annotated[Threshold, FEET, FROM]
    water_trigger: Annotated[Threshold, FEET, UP_TO]
    water_trigger_volume: Annotated[Threshold, CUBIC_YARDS, FROM]
    dredging_trigger: Clause
    bmp_repair_trigger: Annotated[Threshold, CUBIC_YARDS, FROM]
    adverse_impact_trigger: Clause
    engineer_override: Clause

    federal_exemption: Clause
    highway_exemption: Clause
    farming_exemption: Clause
    trenchless_exemption: Clause
    maintenance_exemption: Annotated[Threshold, SQUARE_FEET, UP_TO]
    state_agency_exclusion: Clause

    plan_review: Clause
    home_in_full: Annotated[Threshold, SQUARE_FEET, FROM]
    state_permit: Annotated[Threshold, SQUARE_FEET, FROM]

    limits_shown: Clause
    sensitive_ground: Clause
    offsite_runoff: Clause
    stockpile_setback: Annotated[Threshold, FEET, FROM]
    stockpile_flow: Annotated[Threshold, FEET, UP_TO]
    slope_matting: Annotated[Threshold, PERCENT, FROM]
    channel_flow: Clause
    overland_flow: Clause
    ponding: Clause

    before_water: Clause
    control_details: Clause
    control_location: Clause
    upland_soil: Annotated[Threshold, PERCENT, UP_TO]
    access: Annotated[Threshold, FEET, FROM]
    access_width: Annotated[Threshold, FEET, FROM]
    access_depth: Annotated[Threshold, INCHES, FROM]
    diversion: Annotated[Threshold, INCHES, FROM]
    run_on: Annotated[Threshold, ACRES, UP_TO]
    inlet_protection: Annotated[Threshold, ACRES, UP_TO]
    outlet_protection: Clause
    channel_mat: Clause
    ditch_checks: Annotated[Threshold, FEET, UP_TO]
    trap_size: Clause
    trap_drainage: Annotated[Threshold, ACRES, UP_TO]
    fence_flow: Clause
    fence_fall: Annotated[Threshold, FEET, UP_TO]
    fence_slope: Clause

    topsoil: Annotated[Threshold, INCHES, FROM]
    terrain_fit: Clause
    least_disturbance: Clause
    prevention: Clause
    dewatering: Clause
    dust: Clause
    waste: Clause
    clean_up: Clause
    removal: Clause
    chemicals: Clause
    wisdot_matrix: Clause
    other_standards: Clause

    exposure: Clause
    controls_first: Clause
    idle_pile: Annotated[Threshold, DAYS, UP_TO]
    final_cover: Annotated[Threshold, DAYS, UP_TO]
    cropland_cover: Annotated[Threshold, DAYS, UP_TO]
    idle_ground: Annotated[Threshold, DAYS, UP_TO]
    controls_removed: Clause

    start_notice: Annotated[Threshold, HOURS, ("<=",)]
    weekly_inspection: Annotated[Threshold, DAYS, UP_TO]
    rain_depth: Annotated[Threshold, INCHES, FROM]
    rain_inspection: Annotated[Threshold, HOURS, ("<=",)]
    repair: Annotated[Threshold, HOURS, ("<=",)]
    off_site_repair: Annotated[Threshold, HOURS, ("<=",)]
    lost_day: Annotated[Threshold, INCHES, FROM]
    season_visits: Annotated[Threshold, VISITS, (">=",)]
    winter_visits: Annotated[Threshold, VISITS, (">=",)]
    season_start: Annotated[Threshold, MONTH, (">=",)]
    season_end: Annotated[Threshold, MONTH, ("<=",)]
    permit_expiry: Clause
    perennial_cover: Annotated[Threshold, PERCENT, FROM]
    termination_request: Clause

    sediment_discharge: Annotated[Threshold, TONS_PER_ACRE, UP_TO]
    sediment_explanation: Clause
    equation_slope: Annotated[Threshold, PERCENT, ("<=",)]
    other_methods: Clause
    runoff_coefficient: Clause
    existing_runoff: Clause
    proposed_runoff: Clause

    map_scale: Annotated[Threshold, FEET_PER_INCH, UP_TO]
    home_map_scale: Annotated[Threshold, FEET_PER_INCH, UP_TO]
    contour_interval: Annotated[Threshold, FEET, UP_TO]
    home_contour_interval: Annotated[Threshold, FEET, UP_TO]
    sheet_short_side: Annotated[Threshold, INCHES, UP_TO]
    sheet_long_side: Annotated[Threshold, INCHES, UP_TO]
    adjacent_land: Annotated[Threshold, FEET, UP_TO]
    tree_trunk: Annotated[Threshold, INCHES, FROM]
    tree_distance: Annotated[Threshold, FEET, UP_TO]
    certification: Clause

    first_review: Annotated[Threshold, BUSINESS_DAYS, ("<=",)]
    later_review: Annotated[Threshold, BUSINESS_DAYS, ("<=",)]
    features_shown: Clause
    floodplains_shown: Clause
    boundary_shown: Clause
    ground_shown: Clause
    soils_shown: Clause
    grading_shown: Clause
    earlier_shown: Clause
    stated_figures: Clause
    applicants_terms: Clause
    claimed_exemption: Clause
    stricter_limits: Clause
    permit_conditions: Clause
    application_fee: Clause
    guarantee: Clause
    appeal: Clause

    checklist: Mapping[str, Clause]
    """What a plan must hold. Each is a table [checklist.KEY]."""
    sheet_notes: Mapping[str, Clause]
    """The standing notes on a sheet. Each is a table [sheet_notes.KEY]."""
    application: Mapping[str, Clause]
    """What must come with a plan. Each is a table [application.KEY]."""
    permit_requirements: Mapping[str, Clause]
    """What every permit asks. Each is a table [permit_requirements.KEY]."""
    permit_steps: Mapping[str, Clause]
    """The steps of a permit's history. Each one's `reading` is what must come before it."""
    permit_parties: Mapping[str, Clause]
    """Who may take them."""
    stop_work_grounds: Mapping[str, Clause]
    notices: Mapping[str, Clause]
    """The paragraphs of the notices."""

    @property
    def thresholds(self) -> list[Threshold]:
        return [rule for rule in vars(self).values() if isinstance(rule, Threshold)]
