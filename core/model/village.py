"""What the village holds a submittal to, and the decisions that it can make."""

from dataclasses import dataclass, field, fields
from enum import StrEnum

from ..text import message
from .settings import SettingInfo, setting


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


class Decision(StrEnum):
    """What the village answers, in the order of the DECISION options. The values are stored."""

    NONE = "none"
    APPROVED = "approved"
    CONDITIONAL = "approved_with_conditions"
    DISAPPROVED = "disapproved"
    MORE_NEEDED = "information_requested"


DECISION_WORDS = {
    Decision.NONE: message("Not decided"),
    Decision.APPROVED: message("Approved"),
    Decision.CONDITIONAL: message("Approved with conditions"),
    Decision.DISAPPROVED: message("Disapproved"),
    Decision.MORE_NEEDED: message("More information requested"),
}
