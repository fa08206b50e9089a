"""What the review file remembers of one application's terms, so that every rerun has them."""

from contextlib import suppress
from dataclasses import replace

from ...model.answers import Exemption, OtherTrigger
from ...model.casefile import Casefile
from ...model.submittal import Submittal
from ...model.village import STATED_FIGURES
from .acceptance import Acceptance
from .overlay import VillageTerms

EXEMPTION, TRIGGERS, STATED = "exemption", "other_triggers", "stated_"
CONFIRMED, HOME, ACCEPTANCE = "confirmed_factors", "one_two_family", "exemption_basis"


def recalled(terms: VillageTerms, casefile: Casefile, submittal: Submittal) -> VillageTerms:
    """What is given now goes over what is remembered.

    Stated figures and confirmed factors are of one submittal only, since the next may have others.
    """
    answers, stated, confirmed = terms.answers, {}, terms.scrutiny.confirmed
    if answers.exemption is Exemption.NONE and (accepted := _acceptance(casefile)):
        terms = replace(terms, acceptance=accepted)
        answers = replace(answers, exemption=accepted.exemption)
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


def _acceptance(casefile: Casefile) -> Acceptance | None:
    """An exemption that has no record of its own was accepted for the latest submittal on file."""
    exemption = next((e for e in Exemption if e.value == casefile.fact(EXEMPTION)), Exemption.NONE)
    if exemption is Exemption.NONE:
        return None
    if (stored := Acceptance.read(casefile.fact(ACCEPTANCE))) and stored.exemption is exemption:
        return stored
    return Acceptance(exemption, max((each.number for each in casefile.rounds), default=0))


def facts_of(terms: VillageTerms, round_number: int) -> dict[str, str]:
    """Returns what is to be remembered of the terms on which a round was reviewed."""
    accepted = terms.acceptance
    if accepted and not accepted.round:
        accepted = replace(accepted, round=round_number)
    return {
        EXEMPTION: (accepted or terms.answers).exemption.value,
        ACCEPTANCE: accepted.text if accepted else "",
        HOME: "true" if terms.answers.one_two_family else "",
        TRIGGERS: " ".join(sorted(trigger.value for trigger in terms.answers.other_triggers)),
        CONFIRMED: " ".join(sorted(terms.scrutiny.confirmed)),
        **{STATED + name: str(terms.scrutiny.stated.get(name, "")) for name in STATED_FIGURES},
    }
