"""What a submittal says of itself, against what is measured."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from .. import wording
from ..analysis.cut_fill import grading_doubts
from ..analysis.figures import all_figures
from ..analysis.site_analysis import SiteAnalysis
from ..model.findings import Finding, Status
from ..model.grounds import Condition
from ..model.plan import Submittal, combined_shape
from ..model.roles import FeatureKind
from ..model.rules import Rules
from ..model.settings import (
    SETTING_INFO,
    STATED_FIGURES,
    Answers,
    Exemption,
    ReviewOptions,
    Settings,
)
from ..text import joined, message
from .discrepancies import MIN_DIFFERENCE_SQFT
from .submittal_history import SubmittalHistory

# Figures are stated in whole units.
STATED_ROUNDING = 1
CLEAR_GRADING_FT = 1


def stated_figures(
    analysis: SiteAnalysis, answers: Answers, options: ReviewOptions
) -> Iterator[Finding]:
    """Yields a finding on each figure that the application states, and on the plan's estimate."""
    rules, tolerance_percent = analysis.rules, options.tolerances.figure_tolerance_percent
    estimate = {} if answers.earthwork_cy is None else {"gross_cy": answers.earthwork_cy}
    stated = estimate | options.stated
    measured = all_figures(analysis) | {"disturbed_sqft": disturbed_sqft(analysis)}
    for name, stated_value in stated.items():
        (title, unit), measured_value = STATED_FIGURES[name], measured[name]
        words = {"figure": title, "stated": joined([wording.trimmed(stated_value), unit])}
        remedy = None
        if measured_value is None:
            status = Status.NOT_CHECKED
            summary = message("{figure} is stated as {stated}, and could not be measured.", **words)
        else:
            summary = message(
                "{figure} is stated as {stated}, and measures {measured}.",
                measured=joined([wording.number(measured_value), unit]),
                **words,
            )
            status = Status.MET
            allowed = max(STATED_ROUNDING, measured_value * tolerance_percent / 100)
            is_close = abs(stated_value - measured_value) <= allowed
            if not is_close or _straddles_trigger(name, stated_value, measured_value, rules):
                status = Status.NOT_MET
                remedy = message("Correct it, or show how it was worked out.")
        yield rules.stated_figures.finding(
            status,
            summary,
            about=name,
            subject=title,
            remedy=remedy,
            measured=measured_value,
            unit=unit,
        )


def applicants_settings(
    submittal: Submittal, settings: Settings, rules: Rules
) -> Iterator[Finding]:
    """Yields a finding if the plan has other settings or limits than the village's.

    Its sheets were drawn under them, so their figures may differ from the review's.
    """
    differences = [
        message(
            "{setting} is {theirs}, not {ours}",
            setting=wording.uncapitalized(info.label),
            theirs=joined([wording.trimmed(getattr(submittal.plan.settings, name)), info.unit]),
            ours=wording.trimmed(getattr(settings, name)),
        )
        for name, info in SETTING_INFO.items()
        if getattr(submittal.plan.settings, name) != getattr(settings, name)
    ]
    differences += [
        message(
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
            message(
                "The plan was drawn under other settings or limits than the village's: "
                "{differences}.",
                differences=joined(differences, "; "),
            ),
            remedy=message("Revise the sheets under the village's rule set and settings."),
        )


def claimed_scope(
    claimed: Answers, accepted: Answers, rules: Rules, lapse: str
) -> Iterator[Finding]:
    """Yields a finding on each claim that would spare the job part of the chapter.

    `lapse` says why an exemption that was accepted earlier no longer holds, if there is one.
    """
    if claimed.exemption not in (Exemption.NONE, accepted.exemption):
        clause = rules.clauses[claimed.exemption.value]
        summary = message(
            "The plan claims an exemption under {clause}, which the village has not accepted.",
            clause=clause.clause,
        )
        yield rules.claimed_exemption.finding(
            Status.NEEDS_JUDGEMENT,
            joined([summary, lapse]),
            remedy=message("Show that the exemption applies."),
        )
    if claimed.one_two_family and not accepted.one_two_family:
        finding = rules.claimed_exemption.finding(
            Status.NEEDS_JUDGEMENT,
            message(
                "The plan says that it is for a one- or two-family home. Until the village accepts "
                "that, it is reviewed under the whole chapter."
            ),
            about="home",
            subject=message("One- or two-family home"),
            remedy=message("Show the application for the building permit."),
        )
        yield replace(finding, clause=rules.home_in_full.clause)


def grading_shown(analysis: SiteAnalysis, history: SubmittalHistory) -> Iterator[Finding]:
    """Yields a failure if the plan leaves out grading that the work must have.

    The checks of the graded ground are then only "not checked", which would make no comment.
    """
    rule, cut_fill = analysis.rules.grading_shown, analysis.cut_fill
    if doubts := grading_doubts(analysis.plan, cut_fill):
        where = combined_shape(analysis.plan.added(FeatureKind.STRUCTURE))
        yield replace(rule.not_checked(*doubts, where=where), status=Status.NOT_MET)
    elif cut_fill is not None and cut_fill.graded.any():
        yield rule.finding(Status.MET, message("The proposed surface shows the grading."))
    elif cut_fill is not None and (number := _round_with_grading(history)):
        summary = message(
            "The plan shows no grading, though submittal {number} did.", number=number
        )
        remedy = message("Give the finished ground as the proposed surface.")
        yield rule.finding(Status.NOT_MET, summary, remedy=remedy)


def disturbed_sqft(analysis: SiteAnalysis) -> float | None:
    """Returns the area of the limits and of the work outside them; None if nothing shows it."""
    disturbance = analysis.disturbance
    return None if disturbance.area_sqft.value is None else float(round(disturbance.footprint.area))


def _round_with_grading(history: SubmittalHistory) -> int | None:
    for number, snapshot in history.earlier.items():
        if len(snapshot.ground) == len(Condition):
            before, after = (snapshot.ground[condition] for condition in Condition)
            apart_ft = after.feet - before.feet
            # Two surfaces may differ everywhere by their datums.
            offset_ft = np.nanmedian(apart_ft) if np.isfinite(apart_ft).any() else 0
            cells = np.count_nonzero(np.abs(apart_ft - offset_ft) >= CLEAR_GRADING_FT)
            if cells * before.grid.cell_sqft >= MIN_DIFFERENCE_SQFT:
                return number
    return None


def _straddles_trigger(name: str, stated_value: float, measured_value: float, rules: Rules) -> bool:
    """However close, two figures differ if only one of them requires a permit."""
    trigger = {"disturbed_sqft": rules.area_trigger, "gross_cy": rules.earthwork_trigger}.get(name)
    return trigger is not None and trigger.holds(stated_value) != trigger.holds(measured_value)
