"""What the review file remembers of one application's terms, so that every rerun has them."""

from contextlib import suppress
from dataclasses import replace

from ...model.answers import Exemption, OtherTrigger
from ...model.casefile import Casefile
from ...model.submittal import Submittal
from ...model.village import STATED_FIGURES
from .overlay import VillageTerms

EXEMPTION, TRIGGERS, STATED = "exemption", "other_triggers", "stated_"
CONFIRMED, HOME = "confirmed_factors", "one_two_family"


def recalled(terms: VillageTerms, casefile: Casefile, submittal: Submittal) -> VillageTerms:
    """What is given now goes over what is remembered.

    Stated figures and confirmed factors are of one submittal only, since the next may have others.
    """
    answers, stated, confirmed = terms.answers, {}, terms.scrutiny.confirmed
    if answers.exemption is Exemption.NONE:
        with suppress(ValueError):
            answers = replace(answers, exemption=Exemption(casefile.fact(EXEMPTION)))
    triggers = {each for each in OtherTrigger if each.value in casefile.fact(TRIGGERS).split()}
    answers = replace(
        answers,
        other_triggers=answers.other_triggers | triggers,
        one_two_family=answers.one_two_family or casefile.fact(HOME) == "true",
    )
    if casefile.rounds and casefile.rounds[-1].is_of(submittal):
        confirmed |= frozenset(casefile.fact(CONFIRMED).split())
        for name in STATED_FIGURES:
            with suppress(ValueError):
                stated[name] = float(casefile.fact(STATED + name))
    scrutiny = replace(terms.scrutiny, stated=stated | terms.scrutiny.stated, confirmed=confirmed)
    return replace(terms, answers=answers, scrutiny=scrutiny)


def facts_of(terms: VillageTerms) -> dict[str, str]:
    return {
        EXEMPTION: terms.answers.exemption.value,
        HOME: "true" if terms.answers.one_two_family else "",
        TRIGGERS: " ".join(sorted(trigger.value for trigger in terms.answers.other_triggers)),
        CONFIRMED: " ".join(sorted(terms.scrutiny.confirmed)),
        **{STATED + name: str(terms.scrutiny.stated.get(name, "")) for name in STATED_FIGURES},
    }
