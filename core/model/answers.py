"""What only the user knows. Saved models hold enum members by index, so append, never reorder."""

from dataclasses import dataclass
from enum import Enum

from ..text import say


class HeightUnit(Enum):
    DETECT = "detect"
    FEET = say("feet")
    METRES = say("metres")


class Exemption(Enum):
    """Each value but the first is a table of the rule set."""

    NONE = "none"
    FEDERAL = "federal_exemption"
    HIGHWAY = "highway_exemption"
    FARMING = "farming_exemption"
    TRENCHLESS = "trenchless_exemption"
    MAINTENANCE = "maintenance_exemption"
    STATE_AGENCY = "state_agency_exclusion"


class OtherTrigger(Enum):
    """Each value is a table of the rule set."""

    DREDGING = "dredging_trigger"
    BMP_REPAIR = "bmp_repair_trigger"
    ADVERSE_IMPACT = "adverse_impact_trigger"
    ENGINEER_OVERRIDE = "engineer_override"


@dataclass(frozen=True)
class Answers:
    project_name: str = ""
    county: str = ""
    whole_site: bool = False
    earthwork_cy: float | None = None
    one_two_family: bool = False
    exemption: Exemption = Exemption.NONE
    other_triggers: frozenset[OtherTrigger] = frozenset()
