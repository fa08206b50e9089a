"""Which plan a job needs: the short one of 105-9(a), the full one of 105-9(b), or both."""

from ..measure.survey import Survey


def is_short_plan(survey: Survey) -> bool:
    """A home that is known to disturb too little for the whole chapter to apply."""
    is_in_full = survey.rules.home_in_full.decide(survey.disturbance.area_sqft)
    return survey.plan.answers.one_two_family and is_in_full is False
