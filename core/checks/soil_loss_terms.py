"""What the checks of soil loss have in common: their doubts, remedies and phrases."""

from collections.abc import Iterable

from .. import wording
from ..measure.soil_loss.remedies import Remedy
from ..measure.soil_loss.schedule import word_for
from ..measure.soil_loss.search import LONGEST_FT
from ..measure.soil_loss.usle import Calculation, Slope
from ..model.clauses import Threshold
from ..model.evidence import Doubt
from ..model.factors import Factor, each_once
from ..model.methods import Methods
from ..model.rules import Rules
from ..text import joined, say

CONFIRM = say("Check them, and confirm them in one step (CONFIRM_FACTORS).")


def doubtful_factors(calculations: Iterable[Calculation], methods: Methods) -> list[Factor]:
    used = [factor for calculation in calculations for factor in calculation.factors]
    if methods.deposition_factor < 1:
        used.append(methods.stated("practices", "deposition", factor=methods.deposition_factor))
    return [factor for factor in each_once(used) if factor.is_doubtful]


def factor_doubts(factors: Iterable[Factor]) -> list[Doubt]:
    """Returns a doubt if any of the factors is estimated, unverified or only claimed."""
    if not (names := joined((each.marked_title for each in factors if each.is_doubtful), "; ")):
        return []
    return [Doubt(say("it rests on these factors: {factors}", factors=names), CONFIRM, False)]


def remedy_text(remedies: Iterable[Remedy], rule: Threshold) -> str:
    options = [wording.aside(_steps(each), rule.show(each.discharge_tons)) for each in remedies]
    if not options:
        return say(
            "No date, slope length or practice here is enough: reduce it as far as you can, and "
            "explain why the limit cannot be met."
        )
    if len(options) == 1:
        return say("{change}.", change=wording.capitalized(options[0]))
    return say("Any one of these is enough: {changes}.", changes=joined(options, "; "))


def _steps(remedy: Remedy) -> str:
    steps = [say("divert the runoff from above its slopes")] * remedy.diverts
    if remedy.practice:
        practice = wording.uncapitalized(word_for(remedy.practice))
        steps.append(say("pass its runoff through a {practice} throughout", practice=practice))
    if remedy.stabilize_by and remedy.cover:
        cover = wording.uncapitalized(word_for(remedy.cover))
        steps.append(
            say(
                "stabilize by {date}, using {cover}",
                cover=cover,
                date=remedy.stabilize_by.isoformat(),
            )
        )
    if remedy.longest_ft:
        steps.append(say("break its slopes every {length} ft", length=remedy.longest_ft))
    return wording.listed(steps)


def beyond_the_equation(slope: Slope, rules: Rules) -> list[Doubt]:
    """Returns a doubt if the slope is too steep or too long for the equation."""
    if rules.equation_slope.holds(slope.percent) and slope.length_ft <= LONGEST_FT:
        return []
    cause = say(
        "the equation is not used above {limit} or beyond {length} ft",
        limit=rules.equation_slope.amount,
        length=wording.number(LONGEST_FT),
    )
    return [Doubt(cause, say("Prescribe measures for this slope."), is_missing_input=False)]
