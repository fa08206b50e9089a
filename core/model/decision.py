"""What the village answers. The values are the review file's format."""

from enum import StrEnum

from ..text import say


class Decision(StrEnum):
    """In the order of the DECISION options."""

    NONE = "none"
    APPROVED = "approved"
    CONDITIONAL = "approved_with_conditions"
    DISAPPROVED = "disapproved"
    MORE_NEEDED = "information_requested"


DECISION_WORDS = {
    Decision.NONE: say("Not decided"),
    Decision.APPROVED: say("Approved"),
    Decision.CONDITIONAL: say("Approved with conditions"),
    Decision.DISAPPROVED: say("Disapproved"),
    Decision.MORE_NEEDED: say("More information requested"),
}
