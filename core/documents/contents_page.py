"""The first page of a submittal: its files, and what is still open in them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from .. import about
from ..checks.checklist.checklist import OPEN, STANDING_WORDS, Checklist
from ..checks.review import Review
from ..measure.quantities import Quantities
from ..model.findings import UNSETTLED
from .report import STATUS_WORDS
from .templates import template

MOST_NAMED = 10


@dataclass(frozen=True)
class Listed:
    name: str
    holds: str
    size_bytes: int
    sha256: str


@dataclass(frozen=True)
class OpenPoint:
    title: str
    names: Sequence[str]

    @property
    def text(self) -> str:
        counted = [
            f"{name} ({n} times)" if n > 1 else name for name, n in Counter(self.names).items()
        ]
        more = [f"and {len(counted) - MOST_NAMED} more"] * (len(counted) > MOST_NAMED)
        return "; ".join([*counted[:MOST_NAMED], *more])


@dataclass(frozen=True)
class ContentsPage:
    name: str
    rules_name: str
    points: Sequence[OpenPoint]
    blanks: int
    """In the narrative."""
    warnings: Sequence[str]

    @property
    def open_count(self) -> int:
        return self.blanks + sum(len(point.names) for point in self.points)

    def html(self, files: Iterable[Listed]) -> str:
        made = f"{date.today().isoformat()} · {about.NAME} {about.version()}"
        return template("contents.html").render(page=self, files=files, made=made)


def open_points(review: Review, checklist: Checklist, quantities: Quantities) -> list[OpenPoint]:
    return [point for point in _points(review, checklist, quantities) if point.names]


def _points(review: Review, checklist: Checklist, quantities: Quantities) -> Iterator[OpenPoint]:
    # The checklist holds the questions, and knows which are answered.
    findings = [finding for finding in review.findings if not finding.is_question]
    for status in UNSETTLED:
        found = [f"{f.subject} [{f.clause}]" for f in findings if f.status is status]
        yield OpenPoint(f"Findings: {STATUS_WORDS[status].lower()}", found)
    needed = [entry for section in checklist.required for entry in checklist.of(section)]
    for standing in OPEN:
        clauses = [entry.clause.clause for entry in needed if entry.standing is standing]
        yield OpenPoint(f"Checklist: {STANDING_WORDS[standing].lower()}", clauses)
    piles = [gaps.stockpile for gaps in review.survey.stockpile_gaps]
    drafts = [*quantities.drafts, *(f"stockpile {pile.name}" for pile in piles if pile.is_draft)]
    yield OpenPoint("Drafts not yet accepted", drafts)
    yield OpenPoint("Controls not measured", list(quantities.unmeasured))
