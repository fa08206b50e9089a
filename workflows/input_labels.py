"""The words for the inputs that both the toolbox and the panel ask for, by their toolbox names."""

from typing import NamedTuple

from ..core.text import message


class InputLabel(NamedTuple):
    """The label of an input, and the help that goes with it. Pass each through `shown`."""

    label: str
    help: str


INPUT_LABELS = {
    "Z_UNIT": InputLabel(
        message("Unit of the elevations"),
        message(
            "Detect takes what the file declares, or else the one unit that fits Wisconsin's "
            "ground. It stops if neither settles it."
        ),
    ),
    "WHOLE_SITE": InputLabel(
        message("The whole site will be disturbed"), message("For a job with no limits drawn yet.")
    ),
    "RESTORE_GRADE": InputLabel(
        message("The ground is restored to its existing grade"),
        message("As on a utility job. The existing surface then serves as the proposed one too."),
    ),
    "EARTHWORK_CY": InputLabel(
        message("Estimated cut plus fill (cu yd)"),
        message(
            "For a job with no proposed surface yet, or one that leaves out the foundations. "
            "Include them, and add cut to fill; do not net them."
        ),
    ),
    "ONE_TWO_FAMILY": InputLabel(
        message("A new one- or two-family home"),
        message("The triggers are the same, but the building inspector reviews the plan."),
    ),
    "EXEMPTION": InputLabel(
        message("Exemption claimed"),
        message("Under 105-4(a)(2) or (b). It is tested where the layers can test it."),
    ),
    "OTHER_TRIGGERS": InputLabel(
        message("Other triggers that apply"),
        message("Those of 105-4(a)(1)e to g and (a)(3), which are no unless stated."),
    ),
    "CONFIRM_FACTORS": InputLabel(
        message("I confirm the estimated and unverified factors"),
        message("Until they are confirmed, a pass that rests on them needs judgement."),
    ),
    "CLOSED": InputLabel(
        message("Days when the office is closed"),
        message(
            "Dates with commas between them, or 'none'. They replace the default: New Year's "
            "Day, Memorial Day, Independence Day, Labor Day, Thanksgiving and Christmas."
        ),
    ),
}

# In the order of `ElevationUnit`, `Exemption` and `OtherTrigger`.
INPUT_OPTIONS = {
    "Z_UNIT": (message("Detect"), message("Feet"), message("Metres")),
    "EXEMPTION": (
        message("None"),
        message("Exempt from a federal discharge permit"),
        message("State transportation project"),
        message("Crops or livestock"),
        message("Utility plowed or bored outside channels"),
        message("Routine maintenance"),
        message("Work by a state agency"),
    ),
    "OTHER_TRIGGERS": (
        message("Placing dredged sediment"),
        message("Maintaining or repairing a stormwater practice"),
        message("The village engineer expects an adverse impact"),
        message("The village engineer applies the chapter despite an exemption"),
    ),
}
