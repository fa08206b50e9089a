"""Words for layers that were not given."""

from .. import wording
from ..model.roles import Role
from ..text import say


def were_not_checked(roles: list[Role]) -> str:
    if not roles:
        return ""
    names = wording.listed(role.value for role in roles)
    return wording.capitalized(say("{features} were not checked.", features=names))
