"""What a submittal says of itself, against what is measured."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np
import shapely

from ... import wording
from ...measure.change import grading_doubts
from ...measure.survey import Survey
from ...model.answers import Answers, Exemption
from ...model.findings import Finding, Status, causes_of
from ...model.plan import Condition
from ...model.roles import Kind
from ...model.rules import Rules
from ...model.settings import SETTING_INFO, Settings
from ...model.submittal import Submittal
from ...model.village import STATED_FIGURES
from ...text import joined, say
from .discrepancies import LEAST_GROUND_SQFT
from .history import History

# Figures are stated in whole units.
ROUNDING = 1
CLEAR_GRADING_FT = 1


def disturbed_sqft(survey: Survey) -> float | None:
    """Returns the area of the limits and of the work outside them; None if nothing shows it."""
    disturbance = survey.disturbance
    return None if disturbance.area_sqft.value is None else float(round(disturbance.footprint.area))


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


def claimed_scope(
    claimed: Answers, accepted: Answers, rules: Rules, lapse: str
) -> Iterator[Finding]:
    """Yields a finding on each claim that would spare the job part of the chapter.

    `lapse` says why an exemption that was accepted earlier no longer holds, if there is one.
    """
    if claimed.exemption not in (Exemption.NONE, accepted.exemption):
        clause = getattr(rules, claimed.exemption.value)
        summary = say(
            "The plan claims an exemption under {clause}, which the village has not accepted.",
            clause=clause.clause,
        )
        yield rules.claimed_exemption.finding(
            Status.NEEDS_JUDGEMENT,
            joined([summary, lapse]),
            remedy=say("Show that the exemption applies."),
        )
    if claimed.one_two_family and not accepted.one_two_family:
        finding = rules.claimed_exemption.finding(
            Status.NEEDS_JUDGEMENT,
            say(
                "The plan says that it is for a one- or two-family home. Until the village accepts "
                "that, it is reviewed under the whole chapter."
            ),
            about="home",
            subject=say("One- or two-family home"),
            remedy=say("Show the application for the building permit."),
        )
        yield replace(finding, clause=rules.home_in_full.clause)


def grading_shown(survey: Survey, history: History) -> Iterator[Finding]:
    """Yields a fault if the plan leaves out grading that the work must have.

    The checks of the graded ground are then only "not checked", which would make no comment.
    """
    rule, change = survey.rules.grading_shown, survey.change
    if doubts := grading_doubts(survey.plan, change):
        summary = wording.capitalized(say("{causes}.", causes=causes_of(doubts)))
        new = [
            f.geometry for f in survey.plan.of(Kind.STRUCTURE) if f.only_in is Condition.PROPOSED
        ]
        where = shapely.union_all(new)
        yield rule.finding(Status.NOT_MET, summary, remedy=doubts[0].remedy, where=where)
    elif change is not None and change.graded.any():
        yield rule.finding(Status.MET, say("The proposed surface shows the grading."))
    elif change is not None and (number := _round_with_grading(history)):
        summary = say("The plan shows no grading, though submittal {number} did.", number=number)
        remedy = say("Give the finished ground as the proposed surface.")
        yield rule.finding(Status.NOT_MET, summary, remedy=remedy)


def _round_with_grading(history: History) -> int | None:
    for number, drawing in history.earlier.items():
        if len(drawing.ground) == len(Condition):
            before, after = (drawing.ground[condition] for condition in Condition)
            apart_ft = after.feet - before.feet
            # Two surfaces may differ everywhere by their datums.
            offset_ft = np.nanmedian(apart_ft) if np.isfinite(apart_ft).any() else 0
            cells = np.count_nonzero(np.abs(apart_ft - offset_ft) >= CLEAR_GRADING_FT)
            if cells * before.grid.cell_sqft >= LEAST_GROUND_SQFT:
                return number
    return None


def _straddles(name: str, said: float, found: float, rules: Rules) -> bool:
    """However close, two figures differ if only one of them requires a permit."""
    trigger = {"disturbed_sqft": rules.area_trigger, "gross_cy": rules.earthwork_trigger}.get(name)
    return trigger is not None and trigger.holds(said) != trigger.holds(found)
