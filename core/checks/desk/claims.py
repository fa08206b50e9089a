"""What a submittal says of itself, against what is measured."""

from collections.abc import Iterator, Mapping

from ... import wording
from ...model.answers import Exemption
from ...model.findings import Finding, Status
from ...model.rules import Rules
from ...model.settings import SETTING_INFO, Settings
from ...model.submittal import Submittal
from ...model.village import STATED_FIGURES
from ...text import joined, say

# Figures are stated in whole units.
ROUNDING = 1


def stated_figures(
    stated: Mapping[str, float],
    measured: Mapping[str, float | None],
    rules: Rules,
    tolerance_percent: float,
) -> Iterator[Finding]:
    for name, said in stated.items():
        (title, unit), found = STATED_FIGURES[name], measured[name]
        words = {"figure": title, "stated": joined([wording.trimmed(said), unit])}
        remedy = None
        if found is None:
            status = Status.NOT_CHECKED
            summary = say("{figure} is stated as {stated}, and could not be measured.", **words)
        else:
            summary = say(
                "{figure} is stated as {stated}, and measures {measured}.",
                measured=joined([wording.number(found), unit]),
                **words,
            )
            status = Status.MET
            is_close = abs(said - found) <= max(ROUNDING, found * tolerance_percent / 100)
            if not is_close or _straddles(name, said, found, rules):
                status, remedy = Status.NOT_MET, say("Correct it, or show how it was worked out.")
        yield rules.stated_figures.finding(
            status, summary, about=name, subject=title, remedy=remedy, measured=found, unit=unit
        )


def applicants_terms(submittal: Submittal, settings: Settings, rules: Rules) -> Iterator[Finding]:
    """The applicant's sheets were drawn under them, so their figures may not be ours."""
    differences = [
        say(
            "{setting} is {theirs}, not {ours}",
            setting=wording.uncapitalized(info.label),
            theirs=joined([wording.trimmed(getattr(submittal.plan.settings, name)), info.unit]),
            ours=wording.trimmed(getattr(settings, name)),
        )
        for name, info in SETTING_INFO.items()
        if getattr(submittal.plan.settings, name) != getattr(settings, name)
    ]
    differences += [
        say(
            "the limit of {clause} is {theirs}, not {ours}",
            clause=ours.clause,
            theirs=theirs.phrase,
            ours=ours.phrase,
        )
        for theirs, ours in zip(submittal.rules.thresholds, rules.thresholds, strict=True)
        if theirs.phrase != ours.phrase
    ]
    if differences:
        yield rules.applicants_terms.finding(
            Status.NEEDS_JUDGEMENT,
            say(
                "The plan was drawn under other terms than the village's: {differences}.",
                differences=joined(differences, "; "),
            ),
            remedy=say("Revise the sheets under the village's rule set and settings."),
        )


def claimed_exemption(claimed: Exemption, accepted: Exemption, rules: Rules) -> Iterator[Finding]:
    if claimed not in (Exemption.NONE, accepted):
        clause = getattr(rules, claimed.value)
        yield rules.claimed_exemption.finding(
            Status.NEEDS_JUDGEMENT,
            say(
                "The plan claims an exemption under {clause}, which the village has not accepted.",
                clause=clause.clause,
            ),
            remedy=say("Show that the exemption applies."),
        )


def _straddles(name: str, said: float, found: float, rules: Rules) -> bool:
    """However close, two figures differ if only one of them requires a permit."""
    trigger = {"disturbed_sqft": rules.area_trigger, "gross_cy": rules.earthwork_trigger}.get(name)
    return trigger is not None and trigger.holds(said) != trigger.holds(found)
