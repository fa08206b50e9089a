"""The village's acceptance of an exemption, which is of the work that it saw then."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

import shapely

from ...measure.survey import Survey
from ...model.answers import Exemption
from ...model.plan import Condition
from ...model.roles import Kind
from ...text import say
from .basis import exceeds
from .history import SAME_PLACE_FT, History

DISTURBING = (Kind.DISTURBANCE, Kind.STOCKPILE, Kind.OPEN_CUT, Kind.TRENCHLESS)


@dataclass(frozen=True)
class Acceptance:
    """An accepted exemption, with the submittal for which it was accepted. Its names are stored."""

    exemption: Exemption
    round: int = 0
    """It is 0 for the submittal that is under review, until that is filed."""
    claimed: Exemption = Exemption.NONE
    """What that submittal claimed, since the village may exempt a job that claims nothing."""
    work: Mapping[str, float] = field(default_factory=dict)
    """The figures of its work, if they were recorded."""

    @classmethod
    def read(cls, text: str) -> "Acceptance | None":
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


def work_of(survey: Survey) -> dict[str, float]:
    """Returns the size of the work: each trigger's best and highest figure, and what is built."""
    ranges = {
        "disturbed_sqft": survey.disturbance.area_sqft,
        "gross_cy": survey.earthwork.gross_cy,
        "linear_ft": survey.linear_work.total_ft,
    }
    new = [f.geometry for f in survey.plan.of(Kind.STRUCTURE) if f.only_in is Condition.PROPOSED]
    figures = {name: each.base for name, each in ranges.items()}
    figures["new_structures_sqft"] = shapely.union_all(new).area
    return figures | {f"max_{name}": each.high for name, each in ranges.items()}


def why_lapsed(accepted: Acceptance, claimed: Exemption, survey: Survey, history: History) -> str:
    """Returns a sentence on why an acceptance is not of this submittal; blank if it still holds."""
    work = work_of(survey)
    if work.keys() - accepted.work.keys():
        cause = say("the size of the work was not recorded then")
    elif claimed not in (accepted.exemption, accepted.claimed):
        cause = say("the plan no longer claims it")
    elif any(exceeds(figure, accepted.work[name]) for name, figure in work.items()):
        cause = say("the work has grown, or may have")
    elif _has_spread(accepted, survey, history):
        cause = say("the work has moved onto other ground")
    else:
        return ""
    return say(
        "The exemption that the village accepted for submittal {number} has lapsed, since {cause}.",
        number=accepted.round,
        cause=cause,
    )


def _has_spread(accepted: Acceptance, survey: Survey, history: History) -> bool:
    if (drawing := history.drawing(accepted.round)) is None:
        return False
    earlier = shapely.union_all([f.geometry for f in drawing.features if f.kind in DISTURBING])
    # The drawing holds only what lay near the site.
    now = survey.plan.union(*DISTURBING).intersection(history.recorded_area)
    return not (now.is_empty or earlier.buffer(SAME_PLACE_FT).covers(now))
