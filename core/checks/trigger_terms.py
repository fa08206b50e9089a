"""What several checks need to know about inputs that were not given."""

from .. import wording
from ..measure.survey import Survey
from ..model.roles import Role
from ..text import say


def has_unseen_grading(survey: Survey) -> bool:
    """Returns whether a surface is missing, for a job that may move more than a few yards."""
    is_slight = survey.rules.water_trigger_volume.decide(survey.earthwork.gross_cy) is False
    return survey.change is None and not is_slight


def were_not_checked(roles: list[Role]) -> str:
    if not roles:
        return ""
    names = wording.listed(role.value for role in roles)
    return wording.capitalized(say("{features} were not checked.", features=names))
