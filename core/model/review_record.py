"""The village's own record of one application. Enum values are the review file's format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from shapely import Geometry

from ..text import message
from ..wording import LabelledEnum
from .findings import Status
from .grid import ElevationGrid
from .grounds import Condition
from .plan import Feature, Submittal, combined_shape
from .roles import FeatureKind
from .settings import Decision


class Completeness(StrEnum):
    """Whether the village has found a submittal complete enough to review."""

    OPEN = "open"
    COMPLETE = "complete"
    INCOMPLETE = "incomplete"


@dataclass(frozen=True, eq=False)
class PlanSnapshot:
    """What one submittal showed on and near its site, in feet in its own CRS."""

    crs_wkt: str
    feet_per_unit: float
    features: tuple[Feature, ...] = ()
    inputs: frozenset[str] = frozenset()
    """The names of the layers that it accounted for, and of its surfaces and schedules."""
    ground: Mapping[Condition, ElevationGrid] = field(default_factory=dict)
    """Its elevations, on a coarse grid."""

    @property
    def site(self) -> Geometry:
        """Returns the land inside its site boundary, as one shape."""
        return combined_shape(each for each in self.features if each.kind is FeatureKind.SITE)


@dataclass(frozen=True)
class FindingSnapshot:
    """A finding as it was when it was commented on, waived or accepted.

    Whatever is None or blank was not recorded.
    """

    round: int = 0
    status: Status | None = None
    summary: str = ""
    version: str = ""
    """The release, and the wording within it, that the summary is of."""
    measured: float | None = None
    low: float | None = None
    high: float | None = None
    limit: float | None = None
    place: Geometry | None = None
    """In the coordinates of that round's drawing."""
    point: Geometry | None = None
    """All that format 1 kept of the place: the comment's point, in the review file's CRS."""
    pile: tuple[float, float, float] | None = None
    """All that format 1 kept of the subject: a pile's area, and the x and y of its middle."""


@dataclass(frozen=True)
class ReviewRound:
    """One version of the plan, as it was submitted."""

    number: int
    plan_file: str
    file_sha256: str
    data_sha256: str
    received: date | None = None
    completeness: Completeness = Completeness.OPEN
    due: date | None = None
    decision: Decision = Decision.NONE
    decided: date | None = None
    decided_by: str = ""
    drawing: PlanSnapshot | None = field(default=None, compare=False)

    def is_of(self, submittal: Submittal) -> bool:
        """Tells whether it reviewed that plan, by either checksum.

        The file's outlasts a new release, and the data's outlasts a file that is saved again.
        """
        is_same_file = bool(self.file_sha256) and self.file_sha256 == submittal.file_sha256
        return is_same_file or self.data_sha256 == submittal.data_sha256


class CommentState(LabelledEnum):
    """Where a comment stands after the latest submittal."""

    OPEN = "open", message("Open comment")
    RESOLVED = "resolved", message("Resolved")
    WAIVED = "waived", message("Waived")
    WITHDRAWN = "withdrawn", message("Withdrawn")


CHECKLIST_KEY_PREFIX = "item/"
FINDING_KEY_PREFIX = "finding/"


@dataclass(frozen=True)
class Comment:
    """One numbered comment of the review letter, which keeps its number from round to round."""

    number: int
    key: str
    """That of the finding that it follows, or "item/KEY". Empty for the engineer's own."""
    clause: str
    subject: str
    text: str
    measurement: str = ""
    remedy: str = ""
    place: str = ""
    note: str = ""
    """The engineer's own words beside it, which no rerun changes."""
    state: CommentState = CommentState.OPEN
    first_round: int = 1
    last_round: int = 1
    """The latest in which it stood."""
    basis: FindingSnapshot | None = None
    """Its finding, as it last stood."""
    point: Geometry | None = None

    @property
    def follows_a_finding(self) -> bool:
        """Tells whether a rerun of the checks can resolve it."""
        return bool(self.key) and not self.key.startswith(CHECKLIST_KEY_PREFIX)


class RulingKind(LabelledEnum):
    """The ways in which the village engineer may depart from the rule set."""

    WAIVER = "waiver", message("Waiver")
    CONDITION = "condition", message("Condition")
    STRICTER = "stricter_limit", message("Stricter limit")


@dataclass(frozen=True)
class Ruling:
    """A waiver, a condition or a stricter limit, with who gave it, when and why."""

    kind: RulingKind
    key: str
    """A waiver's finding, or a stricter limit's table in the rule set."""
    text: str
    """A condition's words, or how the waived finding read."""
    value: float | None
    """The measurement that was waived, or the stricter limit."""
    ruled_by: str
    ruled_on: date
    reason: str
    basis: FindingSnapshot | None = None
    """What a waiver was given for."""

    @property
    def signature(self) -> str:
        """Returns the who, when and why, as the end of a sentence."""
        return message(
            "by {who} on {when}: {why}",
            who=self.ruled_by,
            when=self.ruled_on.isoformat(),
            why=self.reason if self.reason.endswith((".", "!", "?")) else f"{self.reason}.",
        )


class ItemVerdict(LabelledEnum):
    """What the reviewer makes of one item of the checklist."""

    OPEN = "open", message("Not reviewed")
    ACCEPTED = "accepted", message("Accepted")
    REVISE = "revise", message("Revise")
    NOT_APPLICABLE = "not_applicable", message("Not applicable")


@dataclass(frozen=True)
class ItemReview:
    """The reviewer's column of one item of the checklist."""

    verdict: ItemVerdict = ItemVerdict.OPEN
    note: str = ""
    basis: FindingSnapshot | None = None
    """Of a finding that is accepted, what it was then."""


@dataclass(frozen=True)
class ReviewRecord:
    """All that a review file holds about one application."""

    review_id: str = ""
    facts: Mapping[str, str] = field(default_factory=dict)
    rounds: tuple[ReviewRound, ...] = ()
    comments: tuple[Comment, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    judgements: Mapping[str, ItemReview] = field(default_factory=dict)
    last_number: int = 0
    """The highest that any comment has had, so that none is used twice."""
    crs_wkt: str = ""
    """Of the site and the comments' points."""
    site: Geometry | None = None

    @property
    def open_comments(self) -> list[Comment]:
        """Returns the comments that the applicant has yet to settle."""
        return [comment for comment in self.comments if comment.state is CommentState.OPEN]

    @property
    def last_decision(self) -> Decision:
        """Returns the decision on the latest submittal that has one."""
        decisions = (each.decision for each in reversed(self.rounds))
        return next((each for each in decisions if each is not Decision.NONE), Decision.NONE)

    def rulings_of(self, kind: RulingKind) -> list[Ruling]:
        """Returns the rulings of one kind, in the order in which they were recorded."""
        return [ruling for ruling in self.rulings if ruling.kind is kind]

    def fact(self, key: str) -> str:
        """Returns a fact about the application, such as the project's name, or a blank."""
        return self.facts.get(key, "")
