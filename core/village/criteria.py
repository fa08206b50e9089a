"""The rules, settings and answers under which the village reviews one application.

The review file remembers them, so that every rerun has them. An accepted exemption is of the work
that the village saw then, and lapses if that work grows or moves.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace

from ..analysis.site_analysis import SiteAnalysis
from ..model.plan import Submittal, combined_shape
from ..model.review_record import ReviewRecord
from ..model.roles import FeatureKind
from ..model.rules import Rules
from ..model.settings import (
    STATED_FIGURES,
    Answers,
    Exemption,
    OtherTrigger,
    ReviewOptions,
    Settings,
)
from ..text import message
from .rulings import exceeds
from .submittal_history import SAME_PLACE_FT, SubmittalHistory

# The names under which the review file keeps the criteria.
EXEMPTION, TRIGGERS, STATED = "exemption", "other_triggers", "stated_"
CONFIRMED, HOME, ACCEPTANCE = "confirmed_factors", "one_two_family", "exemption_basis"
DISTURBING = (
    FeatureKind.DISTURBANCE,
    FeatureKind.STOCKPILE,
    FeatureKind.OPEN_CUT,
    FeatureKind.TRENCHLESS,
)


@dataclass(frozen=True)
class AcceptedExemption:
    """An exemption, with the submittal for which it was accepted. Its fields' names are stored."""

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
        """The JSON in which the review file keeps it."""
        names = {"exemption": self.exemption.value, "claimed": self.claimed.value}
        return json.dumps(asdict(self) | names)


@dataclass(frozen=True)
class ReviewCriteria:
    """What the village reviews under, in place of the applicant's own rules and answers."""

    rules: Rules
    settings: Settings
    answers: Answers
    """Of these, the accepted exemption, the home and the other triggers are used."""
    options: ReviewOptions
    accepted_exemption: AcceptedExemption | None = None
    """The record of the exemption that the village last accepted, even if that has lapsed."""


def with_saved_criteria(
    criteria: ReviewCriteria, record: ReviewRecord, submittal: Submittal
) -> ReviewCriteria:
    """Returns the criteria that are given now, completed by those that the review file keeps.

    Stated figures and confirmed factors are of one submittal only, since the next may have others.
    """
    answers, stated, confirmed = criteria.answers, {}, criteria.options.confirmed
    if answers.exemption is Exemption.NONE and (accepted := _saved_exemption(record)):
        criteria = replace(criteria, accepted_exemption=accepted)
        answers = replace(answers, exemption=accepted.exemption)
    triggers = {each for each in OtherTrigger if each.value in record.fact(TRIGGERS).split()}
    answers = replace(
        answers,
        other_triggers=answers.other_triggers | triggers,
        one_two_family=answers.one_two_family or record.fact(HOME) == "true",
    )
    if record.rounds and record.rounds[-1].is_of(submittal):
        confirmed |= frozenset(record.fact(CONFIRMED).split())
        for name in STATED_FIGURES:
            with suppress(ValueError):
                stated[name] = float(record.fact(STATED + name))
    options = replace(
        criteria.options, stated=stated | criteria.options.stated, confirmed=confirmed
    )
    return replace(criteria, answers=answers, options=options)


def criteria_to_save(criteria: ReviewCriteria, round_number: int) -> dict[str, str]:
    """Returns the criteria of a round as the facts that the review file keeps."""
    accepted = criteria.accepted_exemption
    if accepted and not accepted.round:
        accepted = replace(accepted, round=round_number)
    return {
        EXEMPTION: (accepted or criteria.answers).exemption.value,
        ACCEPTANCE: accepted.text if accepted else "",
        HOME: "true" if criteria.answers.one_two_family else "",
        TRIGGERS: " ".join(sorted(trigger.value for trigger in criteria.answers.other_triggers)),
        CONFIRMED: " ".join(sorted(criteria.options.confirmed)),
        **{STATED + name: str(criteria.options.stated.get(name, "")) for name in STATED_FIGURES},
    }


def with_exemption_rechecked(
    criteria: ReviewCriteria, claimed: Exemption, analysis: SiteAnalysis, history: SubmittalHistory
) -> tuple[ReviewCriteria, str]:
    """Returns the criteria that hold for this submittal, and why any exemption has lapsed."""
    exemption = criteria.answers.exemption
    if exemption is Exemption.NONE:
        return criteria, ""
    accepted = criteria.accepted_exemption or AcceptedExemption(exemption)
    if not accepted.round or history.is_current(accepted.round):
        accepted = replace(accepted, claimed=claimed, work=_size_of_work(analysis))
    elif lapse := _why_lapsed(accepted, claimed, analysis, history):
        return replace(criteria, answers=replace(criteria.answers, exemption=Exemption.NONE)), lapse
    return replace(criteria, accepted_exemption=accepted), ""


def _saved_exemption(record: ReviewRecord) -> AcceptedExemption | None:
    """An exemption that has no record of its own was accepted for the latest submittal on file."""
    exemption = next((e for e in Exemption if e.value == record.fact(EXEMPTION)), Exemption.NONE)
    if exemption is Exemption.NONE:
        return None
    stored = AcceptedExemption.read(record.fact(ACCEPTANCE))
    if stored and stored.exemption is exemption:
        return stored
    return AcceptedExemption(exemption, max((each.number for each in record.rounds), default=0))


def _size_of_work(analysis: SiteAnalysis) -> dict[str, float]:
    """Returns the size of the work: each trigger's best and highest figure, and what is built."""
    ranges = {
        "disturbed_sqft": analysis.disturbance.area_sqft,
        "gross_cy": analysis.earthwork.gross_cy,
        "linear_ft": analysis.linear_work.total_ft,
    }
    figures = {name: each.base for name, each in ranges.items()}
    figures["new_structures_sqft"] = combined_shape(analysis.plan.added(FeatureKind.STRUCTURE)).area
    return figures | {f"max_{name}": each.high for name, each in ranges.items()}


def _why_lapsed(
    accepted: AcceptedExemption,
    claimed: Exemption,
    analysis: SiteAnalysis,
    history: SubmittalHistory,
) -> str:
    """Returns a sentence on why an acceptance is not of this submittal; blank if it still holds."""
    work = _size_of_work(analysis)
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
    if (snapshot := history.snapshot(accepted.round)) is None:
        return False
    earlier = combined_shape(each for each in snapshot.features if each.kind in DISTURBING)
    # The snapshot holds only what lay near the site.
    now = analysis.plan.union(*DISTURBING).intersection(history.recorded_area)
    return not (now.is_empty or earlier.buffer(SAME_PLACE_FT).covers(now))
