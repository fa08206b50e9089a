"""What the user chooses: the permit's questions, the detection settings and the methods.

The village's reviewer chooses the tolerances too, and the decision.

Saved models hold enum members by index, and plan files by value, so append and never reorder. The
names of the classes and their fields are stored too, as part of `Submittal.data_sha256`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from enum import Enum
from itertools import pairwise
from typing import Any

from ..text import message
from ..wording import LabelledEnum
from .factors import EVERY_FACTOR, Factor, Reliability

DISTRIBUTIONS = ("MSE3", "MSE4", "TYPE_II", "NOAA_C")
STORM_YEARS = (2, 10, 100)
MAX_RAIN_IN = 50
MAX_TOPSOIL_IN = 60
METHOD_RANGES = {"r_factor": (1, 1000), "k_factor": (0.001, 1), "deposition_factor": (0.01, 2)}


class ElevationUnit(Enum):
    """The unit of a surface's elevations, in the order of the Z_UNIT options."""

    DETECT = "detect"
    FEET = message("feet")
    METRES = message("metres")


ELEVATION_UNIT_SYMBOLS = {ElevationUnit.FEET: "ft", ElevationUnit.METRES: "m"}


class Exemption(Enum):
    """An exemption that the applicant claims. Each but the first is a table of the rule set."""

    NONE = "none"
    FEDERAL = "federal_exemption"
    HIGHWAY = "highway_exemption"
    FARMING = "farming_exemption"
    TRENCHLESS = "trenchless_exemption"
    MAINTENANCE = "maintenance_exemption"
    STATE_AGENCY = "state_agency_exclusion"


class OtherTrigger(Enum):
    """A trigger that no layer shows. Each value is a table of the rule set."""

    DREDGING = "dredging_trigger"
    BMP_REPAIR = "bmp_repair_trigger"
    ADVERSE_IMPACT = "adverse_impact_trigger"
    ENGINEER_OVERRIDE = "engineer_override"


@dataclass(frozen=True)
class Answers:
    """What only the user knows about the job, which bears on whether it needs a permit."""

    project_name: str = ""
    county: str = ""
    whole_site: bool = False
    earthwork_cy: float | None = None
    one_two_family: bool = False
    exemption: Exemption = Exemption.NONE
    other_triggers: frozenset[OtherTrigger] = frozenset()
    restore_grade: bool = field(default=False, repr=False)
    """Whether the finished ground is the existing ground, as on a utility job."""


@dataclass(frozen=True)
class SettingInfo:
    """The label, unit, help and range with which a setting is asked for."""

    label: str
    unit: str
    help: str
    min_value: float
    max_value: float


def setting(default: float, label: str, unit: str, help: str, within: tuple[float, float]) -> Any:
    """Declares a field of a dataclass that is also a parameter and a box on a form."""
    return field(default=default, metadata={"info": SettingInfo(label, unit, help, *within)})


@dataclass(frozen=True)
class Settings:
    """How features are detected. These are not law, so every report prints them.

    Each field is also an advanced Processing parameter, under its name in capitals.
    """

    road_width_ft: float = setting(
        24,
        message("Pavement width of a road centreline"),
        message("ft"),
        message("Used for a road line that has no width_ft field."),
        within=(0, 300),
    )
    noise_floor_ft: float = setting(
        0.1,
        message("Least change that counts as grading"),
        message("ft"),
        message("Raised by itself where the surfaces are noisy. It never trims a volume."),
        within=(0.01, 2),
    )
    slope_tolerance_percent: float = setting(
        0.5,
        message("Tolerance below the matting slope"),
        "%",
        message(
            "A face built at exactly the limit reads a little to either side of it on a raster."
        ),
        within=(0, 5),
    )
    borderline_band_percent: float = setting(
        1.0,
        message("Width of the borderline class"),
        "%",
        message(
            "Built slopes this far below the flagged slope are listed apart, outside the total."
        ),
        within=(0, 10),
    )
    least_face_sqft: float = setting(
        40,
        message("Smallest steep face"),
        message("sq ft"),
        message("Smaller patches are dropped, and smaller holes are filled."),
        within=(0, 2000),
    )
    least_face_rise_ft: float = setting(
        0.75,
        message("Least rise of a steep face"),
        message("ft"),
        message("Within about 12 ft. It keeps curbs and noise out."),
        within=(0, 3),
    )
    channel_acres: float = setting(
        0.5,
        message("Least drainage area of concentrated flow"),
        message("acres"),
        message("Flow is concentrated where this much land drains through a deep enough section."),
        within=(0.05, 100),
    )
    channel_depth_ft: float = setting(
        0.5,
        message("Least depth of a channel section"),
        message("ft"),
        message("The ground must rise this much on both sides, within 50 ft."),
        within=(0.05, 10),
    )
    ponding_depth_ft: float = setting(
        0.5,
        message("Least depth of ponding"),
        message("ft"),
        message("Shallower depressions are drained but not reported."),
        within=(0.05, 10),
    )


SETTING_INFO: dict[str, SettingInfo] = {f.name: f.metadata["info"] for f in fields(Settings)}


class LsMethod(Enum):
    """The equation for the slope length and steepness factor, LS."""

    AH537 = message("USLE (Agriculture Handbook 537)")
    RUSLE = message("RUSLE, construction sites (Agriculture Handbook 703)")


def are_storm_depths(depths_in: Sequence[float]) -> bool:
    """Tells whether the depths can be those of rarer and rarer storms."""
    return all(low < high for low, high in pairwise((0, *depths_in, MAX_RAIN_IN)))


@dataclass(frozen=True)
class Rainfall:
    """The 24-hour depths of `STORM_YEARS`, in place of the county's."""

    depths_in: tuple[float, ...]
    source: str


@dataclass(frozen=True)
class Methods:
    """The choices for soil loss and runoff. What is not given comes from the county or soils."""

    r_factor: float | None = None
    ei_zone: str = ""
    k_factor: float | None = None
    ls_method: LsMethod = LsMethod.AH537
    deposition_factor: float = 1.0
    distribution: str = ""
    rainfall: Rainfall | None = None
    confirmed: frozenset[str] = frozenset()
    """The tokens of the factors that the user vouches for, or `EVERY_FACTOR`."""
    explanation: str = ""
    """Why the limit on sediment cannot be met."""
    topsoil_in: float | None = None
    """The depth of the existing topsoil."""
    is_applicants: bool = False
    """Whether the village is reading them, so that what they state is only a claim."""

    def vouched(self, factor: Factor) -> Factor:
        """Returns the factor, marked as confirmed if the user has vouched for it."""
        is_confirmed = not self.confirmed.isdisjoint((factor.token, EVERY_FACTOR))
        return factor.confirmed() if is_confirmed else factor

    def stated(self, table: str, key: str, source: str = "", **values: float | str) -> Factor:
        """Returns a factor that the user gives in place of a table's."""
        mark = Reliability.CLAIMED if self.is_applicants else Reliability.STATED
        return self.vouched(Factor(table, key, values, mark, source or "Given by the designer"))


@dataclass(frozen=True)
class Tolerances:
    """How far a plan may differ from the village's data. Each is a parameter, in capitals."""

    line_tolerance_ft: float = setting(
        10,
        message("Tolerance on waters and roads"),
        message("ft"),
        message("A plan may draw one of the village's features this far off."),
        within=(0.1, 100),
    )
    boundary_tolerance_ft: float = setting(
        5,
        message("Tolerance on the boundary"),
        message("ft"),
        message("Between the plan's boundary and the parcel's."),
        within=(0.1, 100),
    )
    ground_tolerance_ft: float = setting(
        1,
        message("Tolerance on the existing grade"),
        message("ft"),
        message("On a slope, the rise across one of the coarser cells is added to it."),
        within=(0.05, 10),
    )
    figure_tolerance_percent: float = setting(
        5,
        message("Tolerance on stated figures"),
        "%",
        message("Of the measured figure."),
        within=(0, 50),
    )


TOLERANCE_INFO: dict[str, SettingInfo] = {f.name: f.metadata["info"] for f in fields(Tolerances)}

# By the names of the measured figures. Each is a parameter, as STATED_CUT_CY.
STATED_FIGURES = {
    "site_sqft": (message("Site area"), message("sq ft")),
    "disturbed_sqft": (message("Disturbed area"), message("sq ft")),
    "cut_cy": (message("Cut"), message("cu yd")),
    "fill_cy": (message("Fill"), message("cu yd")),
    "gross_cy": (message("Cut plus fill"), message("cu yd")),
    "matting_sqyd": (message("Slope matting"), message("sq yd")),
}


@dataclass(frozen=True)
class ReviewOptions:
    """The reviewer's choices for holding a submittal to the village's own data."""

    tolerances: Tolerances = field(default_factory=Tolerances)
    stated: dict[str, float] = field(default_factory=dict)
    """The figures on the application and the sheets, as the reviewer has typed them in."""
    on_village_ground: bool = False
    confirmed: frozenset[str] = frozenset()
    """The factors that the reviewer vouches for. The applicant's word for them does not count."""


class Decision(LabelledEnum):
    """What the village answers, in the order of the DECISION options. The values are stored."""

    NONE = "none", message("Not decided")
    APPROVED = "approved", message("Approved")
    CONDITIONAL = "approved_with_conditions", message("Approved with conditions")
    DISAPPROVED = "disapproved", message("Disapproved")
    MORE_NEEDED = "information_requested", message("More information requested")
