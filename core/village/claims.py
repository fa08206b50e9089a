"""What a submittal says of itself, against what is measured.

The village's acceptance of an exemption, which is of the work that it saw then.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace

import numpy as np
import shapely

from .. import wording
from ..analysis.cut_fill import grading_doubts
from ..analysis.site_analysis import SiteAnalysis
from ..model.findings import Finding, Status, causes_of
from ..model.plan import Condition, Submittal
from ..model.roles import FeatureKind
from ..model.rules import Rules
from ..model.settings import SETTING_INFO, Answers, Exemption, Settings
from ..model.village import STATED_FIGURES
from ..text import joined, message
from .discrepancies import MIN_GROUND_SQFT
from .rulings import exceeds
from .submittal_history import SAME_PLACE_FT, SubmittalHistory

# Figures are stated in whole units.
ROUNDING = 1
CLEAR_GRADING_FT = 1


DISTURBING = (
    FeatureKind.DISTURBANCE,
    FeatureKind.STOCKPILE,
    FeatureKind.OPEN_CUT,
    FeatureKind.TRENCHLESS,
)


def disturbed_sqft(analysis: SiteAnalysis) -> float | None:
    """Returns the area of the limits and of the work outside them; None if nothing shows it."""
    disturbance = analysis.disturbance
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
            summary = message("{figure} is stated as {stated}, and could not be measured.", **words)
        else:
            summary = message(
                "{figure} is stated as {stated}, and measures {measured}.",
                measured=joined([wording.number(found), unit]),
                **words,
            )
            status = Status.MET
            is_close = abs(said - found) <= max(ROUNDING, found * tolerance_percent / 100)
            if not is_close or _straddles(name, said, found, rules):
                status, remedy = (
                    Status.NOT_MET,
                    message("Correct it, or show how it was worked out."),
                )
        yield rules.stated_figures.finding(
            status, summary, about=name, subject=title, remedy=remedy, measured=found, unit=unit
        )


def applicants_settings(
    submittal: Submittal, settings: Settings, rules: Rules
) -> Iterator[Finding]:
    """The applicant's sheets were drawn under them, so their figures may not be ours."""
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
                "The plan was drawn under other terms than the village's: {differences}.",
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
        clause = getattr(rules, claimed.exemption.value)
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
    """Yields a fault if the plan leaves out grading that the work must have.

    The checks of the graded ground are then only "not checked", which would make no comment.
    """
    rule, change = analysis.rules.grading_shown, analysis.cut_fill
    if doubts := grading_doubts(analysis.plan, change):
        summary = wording.capitalized(message("{causes}.", causes=causes_of(doubts)))
        new = [
            f.geometry
            for f in analysis.plan.of(FeatureKind.STRUCTURE)
            if f.only_in is Condition.PROPOSED
        ]
        where = shapely.union_all(new)
        yield rule.finding(Status.NOT_MET, summary, remedy=doubts[0].remedy, where=where)
    elif change is not None and change.graded.any():
        yield rule.finding(Status.MET, message("The proposed surface shows the grading."))
    elif change is not None and (number := _round_with_grading(history)):
        summary = message(
            "The plan shows no grading, though submittal {number} did.", number=number
        )
        remedy = message("Give the finished ground as the proposed surface.")
        yield rule.finding(Status.NOT_MET, summary, remedy=remedy)


def _round_with_grading(history: SubmittalHistory) -> int | None:
    for number, drawing in history.earlier.items():
        if len(drawing.ground) == len(Condition):
            before, after = (drawing.ground[condition] for condition in Condition)
            apart_ft = after.feet - before.feet
            # Two surfaces may differ everywhere by their datums.
            offset_ft = np.nanmedian(apart_ft) if np.isfinite(apart_ft).any() else 0
            cells = np.count_nonzero(np.abs(apart_ft - offset_ft) >= CLEAR_GRADING_FT)
            if cells * before.grid.cell_sqft >= MIN_GROUND_SQFT:
                return number
    return None


def _straddles(name: str, said: float, found: float, rules: Rules) -> bool:
    """However close, two figures differ if only one of them requires a permit."""
    trigger = {"disturbed_sqft": rules.area_trigger, "gross_cy": rules.earthwork_trigger}.get(name)
    return trigger is not None and trigger.holds(said) != trigger.holds(found)


@dataclass(frozen=True)
class AcceptedExemption:
    """An accepted exemption, with the submittal for which it was accepted. Its names are stored."""

    exemption: Exemption
    round: int = 0
    """It is 0 for the submittal that is under review, until that is filed."""
    claimed: Exemption = Exemption.NONE
    """What that submittal claimed, since the village may exempt a job that claims nothing."""
    work: Mapping[str, float] = field(default_factory=dict)
    """The figures of its work, if they were recorded."""

    @classmethod
    def read(cls, text: str) -> "AcceptedExemption | None":
        """Returns a stored acceptance, or None if there is none that can be read."""
        try:
            stored = json.loads(text)
            work = {name: float(figure) for name, figure in dict(stored["work"]).items()}
            exemption, claimed = Exemption(stored["exemption"]), Exemption(stored["claimed"])
            return cls(exemption, int(stored["round"]), claimed, work)
        except (ValueError, TypeError, KeyError):
            return None

    @property
    def text(self) -> str:
        """It is stored as JSON."""
        names = {"exemption": self.exemption.value, "claimed": self.claimed.value}
        return json.dumps(asdict(self) | names)


def size_of_work(analysis: SiteAnalysis) -> dict[str, float]:
    """Returns the size of the work: each trigger's best and highest figure, and what is built."""
    ranges = {
        "disturbed_sqft": analysis.disturbance.area_sqft,
        "gross_cy": analysis.earthwork.gross_cy,
        "linear_ft": analysis.linear_work.total_ft,
    }
    new = [
        f.geometry
        for f in analysis.plan.of(FeatureKind.STRUCTURE)
        if f.only_in is Condition.PROPOSED
    ]
    figures = {name: each.base for name, each in ranges.items()}
    figures["new_structures_sqft"] = shapely.union_all(new).area
    return figures | {f"max_{name}": each.high for name, each in ranges.items()}


def why_lapsed(
    accepted: AcceptedExemption,
    claimed: Exemption,
    analysis: SiteAnalysis,
    history: SubmittalHistory,
) -> str:
    """Returns a sentence on why an acceptance is not of this submittal; blank if it still holds."""
    work = size_of_work(analysis)
    if work.keys() - accepted.work.keys():
        cause = message("the size of the work was not recorded then")
    elif claimed not in (accepted.exemption, accepted.claimed):
        cause = message("the plan no longer claims it")
    elif any(exceeds(figure, accepted.work[name]) for name, figure in work.items()):
        cause = message("the work has grown, or may have")
    elif _has_spread(accepted, analysis, history):
        cause = message("the work has moved onto other ground")
    else:
        return ""
    return message(
        "The exemption that the village accepted for submittal {number} has lapsed, since {cause}.",
        number=accepted.round,
        cause=cause,
    )


def _has_spread(
    accepted: AcceptedExemption, analysis: SiteAnalysis, history: SubmittalHistory
) -> bool:
    if (drawing := history.snapshot(accepted.round)) is None:
        return False
    earlier = shapely.union_all([f.geometry for f in drawing.features if f.kind in DISTURBING])
    # The drawing holds only what lay near the site.
    now = analysis.plan.union(*DISTURBING).intersection(history.recorded_area)
    return not (now.is_empty or earlier.buffer(SAME_PLACE_FT).covers(now))
