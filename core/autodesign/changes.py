"""What one step of the design does to a plan."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..analysis.site_analysis import SiteAnalysis
from ..model.findings import Finding
from ..model.plan import Feature


@dataclass(frozen=True)
class Change:
    """Features to add, and proposals of this run to drop. An empty one is false."""

    added: Sequence[Feature] = ()
    dropped: Sequence[Feature] = ()

    def __bool__(self) -> bool:
        return bool(self.added or self.dropped)


Step = Callable[[SiteAnalysis, list[Finding]], Change]
"""It is given the analysis of the design so far, and the findings of every check on that."""
