"""What the village sets against a submittal."""

from dataclasses import dataclass, field, fields

from ..text import say
from .settings import SettingInfo, setting


@dataclass(frozen=True)
class Tolerances:
    """How far a plan may differ from the village's data. Each is a parameter, in capitals."""

    line_tolerance_ft: float = setting(
        10,
        say("Tolerance on waters and roads"),
        say("ft"),
        say("A plan may draw one of the village's features this far off."),
        within=(0.1, 100),
    )
    boundary_tolerance_ft: float = setting(
        5,
        say("Tolerance on the boundary"),
        say("ft"),
        say("Between the plan's boundary and the parcel's."),
        within=(0.1, 100),
    )
    ground_tolerance_ft: float = setting(
        1,
        say("Tolerance on the existing ground"),
        say("ft"),
        say("On a slope, the rise across one of the coarser cells is added to it."),
        within=(0.05, 10),
    )
    figure_tolerance_percent: float = setting(
        5,
        say("Tolerance on stated figures"),
        "%",
        say("Of the measured figure."),
        within=(0, 50),
    )


TOLERANCE_INFO: dict[str, SettingInfo] = {f.name: f.metadata["info"] for f in fields(Tolerances)}

# By the names of the measured figures. Each is a parameter, as STATED_CUT_CY.
STATED_FIGURES = {
    "site_sqft": (say("Site area"), say("sq ft")),
    "disturbed_sqft": (say("Disturbed area"), say("sq ft")),
    "cut_cy": (say("Cut"), say("cu yd")),
    "fill_cy": (say("Fill"), say("cu yd")),
    "gross_cy": (say("Cut plus fill"), say("cu yd")),
    "matting_sqyd": (say("Slope matting"), say("sq yd")),
}


@dataclass(frozen=True)
class Scrutiny:
    tolerances: Tolerances = field(default_factory=Tolerances)
    stated: dict[str, float] = field(default_factory=dict)
    """The figures on the application and the sheets, as the reviewer has typed them in."""
    on_village_ground: bool = False
    confirmed: frozenset[str] = frozenset()
    """The factors that the reviewer vouches for. The applicant's word for them does not count."""
