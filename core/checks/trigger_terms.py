"""What the triggers have in common."""

from .. import wording
from ..model.findings import Status
from ..model.roles import Role
from ..text import say

DRAW_LIMITS = say("Draw the limits of disturbance, or state that the whole site will be disturbed.")
GIVE_EARTHWORK = say("Give both surfaces, or an estimate of cut plus fill.")


def trigger_status(applies: bool | None, lacks_input: bool) -> Status:
    """A trigger that applies is `MET`. It is never `NOT_MET`, which would read as a fault."""
    if applies is None:
        return Status.NOT_CHECKED if lacks_input else Status.NEEDS_JUDGEMENT
    return Status.MET if applies else Status.NOT_APPLICABLE


def give_layers(roles: list[Role]) -> str:
    names = wording.listed(role.value for role in roles)
    if roles[1:]:
        return say("Give layers of {features}, or state that there are none.", features=names)
    return say("Give a layer of {features}, or state that there are none.", features=names)


def were_not_checked(roles: list[Role]) -> str:
    if not roles:
        return ""
    names = wording.listed(role.value for role in roles)
    return wording.capitalized(say("{features} were not checked.", features=names))
