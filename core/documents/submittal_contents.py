"""The first page of a submittal, which lists its files and what is still open in them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from .. import about
from ..analysis.quantities import Quantities
from ..checks.checklist.checklist import ITEM_STATUS_TITLES, OPEN_ITEM_STATUSES, Checklist
from ..checks.finding_text import STATUS_WORDS
from ..checks.review import Review
from ..model.findings import UNSETTLED
from .document import Document

MAX_NAMED = 10


@dataclass(frozen=True)
class ListedFile:
    """A file of the submittal, with what it holds in words."""

    name: str
    holds: str
    size_bytes: int
    sha256: str


@dataclass(frozen=True)
class OpenItem:
    """One kind of unfinished business, with the name of each instance."""

    title: str
    names: Sequence[str]

    @property
    def text(self) -> str:
        """The first few names, each given once with its count."""
        counted = [
            f"{name} ({n} times)" if n > 1 else name for name, n in Counter(self.names).items()
        ]
        more = [f"and {len(counted) - MAX_NAMED} more"] * (len(counted) > MAX_NAMED)
        return "; ".join([*counted[:MAX_NAMED], *more])


@dataclass(frozen=True)
class ContentsPage:
    """What the contents page says, apart from the list of files."""

    name: str
    rules_name: str
    points: Sequence[OpenItem]
    blanks: int
    """In the narrative."""
    warnings: Sequence[str]

    @property
    def open_count(self) -> int:
        """How many things are still open, the narrative's blanks included."""
        return self.blanks + sum(len(item.names) for item in self.points)

    def document(self, files: Sequence[ListedFile]) -> Document:
        """Returns the page, which is written last since it lists the other files' checksums."""
        made = f"{date.today().isoformat()} · {about.NAME} {about.version()}"
        content = {"page": self, "files": files, "made": made}
        return Document("contents.html", f"Submittal: {self.name}", self.name, content)


def open_items(review: Review, checklist: Checklist, quantities: Quantities) -> list[OpenItem]:
    """Returns the unsettled findings, open checklist items, drafts and unmeasured controls."""
    return [item for item in _all_items(review, checklist, quantities) if item.names]


def _all_items(review: Review, checklist: Checklist, quantities: Quantities) -> Iterator[OpenItem]:
    # The checklist holds the questions, and knows which are answered.
    findings = [finding for finding in review.findings if not finding.is_question]
    for status in UNSETTLED:
        found = [f"{f.subject} [{f.clause}]" for f in findings if f.status is status]
        yield OpenItem(f"Findings: {STATUS_WORDS[status].lower()}", found)
    needed = [row for section in checklist.required for row in checklist.of(section)]
    for item_status in OPEN_ITEM_STATUSES:
        clauses = [row.clause.clause for row in needed if row.status is item_status]
        yield OpenItem(f"Checklist: {ITEM_STATUS_TITLES[item_status].lower()}", clauses)
    piles = [each.stockpile for each in review.analysis.stockpile_clearances]
    drafts = [*quantities.drafts, *(f"stockpile {pile.name}" for pile in piles if pile.is_draft)]
    yield OpenItem("Drafts not yet accepted", drafts)
    yield OpenItem("Controls not measured", list(quantities.unmeasured))
