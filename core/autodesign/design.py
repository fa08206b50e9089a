"""The loop of the design: review it with the real checks, mend it, and take out what is spare."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from shapely import Geometry

from ..analysis.site_analysis import SiteAnalysis
from ..checks.check import run_checks
from ..checks.review import CHECKS
from ..model.findings import Finding, Status
from ..model.geometry import EMPTY
from ..model.paperwork import Task
from ..model.plan import Feature
from ..model.roles import Role
from ..progress import Progress
from .changes import Change, Step
from .costs import cost
from .dates import dated
from .limits import extended_limits
from .shortfall import Shortfall, trials_for

MAX_ROUNDS = 3
# The cells that may be reviewed in all, to find what is spare.
PRUNING_CELLS = 250_000


@dataclass(frozen=True, eq=False)
class Design:
    """The user's plan with a set of proposals. It is reviewed when its findings are first read."""

    drawn: SiteAnalysis
    """Of the user's own features."""
    schedule: Sequence[Task]
    analysis: SiteAnalysis
    features: tuple[Feature, ...] = ()
    left_out: Geometry = EMPTY
    unenclosed: tuple[Geometry, ...] = ()
    """The limits are not extended around a control that touches `left_out`, or has one of these
    shapes. The review reports it."""

    @cached_property
    def findings(self) -> list[Finding]:
        """Those of every check."""
        return run_checks(self.analysis, CHECKS)

    @property
    def not_met(self) -> list[Finding]:
        """The findings that fail."""
        return [each for each in self.findings if each.status is Status.NOT_MET]

    @property
    def score(self) -> tuple[int, float]:
        """The failures, and then the tons per acre by which they miss. Less is better."""
        losses = (each for each in self.not_met if each.rule_key == "sediment_discharge")
        return len(self.not_met), round(sum((e.measured or 0) - (e.limit or 0) for e in losses), 1)

    def changed(self, change: Change, *, extends_limits: bool = True) -> "Design":
        """Returns the design after a change, with what is new dated, and inside the limits."""
        if not change:
            return self
        dropped = set(map(id, change.dropped))
        limits = [each for each in self.features if each.role is Role.DISTURBANCE]
        kept = [e for e in self.features if id(e) not in dropped and e.role is not Role.DISTURBANCE]
        features = [*kept, *dated(change.added, self.analysis.plan, self.schedule)]
        design = self._with([*features, *limits])
        return design.within_limits() if extends_limits else design

    def within_limits(self) -> "Design":
        """Returns the design with the limits extended around its own work, and no further."""
        limits = [each for each in self.features if each.role is Role.DISTURBANCE]
        others = [each for each in self.features if each.role is not Role.DISTURBANCE]
        enclosed = [each for each in others if each.geometry not in self.unenclosed]
        needed = extended_limits(self.drawn, enclosed, self.left_out)
        return self if needed == limits else self._with([*others, *needed])

    def _with(self, features: list[Feature]) -> "Design":
        analysis = self.analysis.revised(self.drawn.plan.with_features(features))
        return replace(self, analysis=analysis, features=tuple(features))

    def with_features(
        self, features: Iterable[Feature], *, extends_limits: bool = True
    ) -> "Design":
        """Returns the design with more proposals."""
        return self.changed(Change(list(features)), extends_limits=extends_limits)


def mended(design: Design, steps: Sequence[Step], progress: Progress) -> Design:
    """Returns the design after rounds of the steps, until it passes or a round gains nothing.

    A step's change is kept unless it makes the design worse.
    """
    for done in range(MAX_ROUNDS):
        before = design.score
        for number, step in enumerate(steps):
            progress.report((done + number / len(steps)) / MAX_ROUNDS)
            if not design.not_met:
                return design
            trial = design.changed(step(design.analysis, design.findings))
            design = trial if trial.score <= design.score else design
        if design.score >= before:
            break
    return design


def pruned(design: Design, spare: Iterable[Feature], prices: Mapping[str, float]) -> Design:
    """Returns the design less those of `spare` that it does as well without, the dearest first.

    One that would leave runoff uncaught is ruled out without a review.
    """
    trials = trials_for(design.analysis.controls, PRUNING_CELLS)
    for feature in sorted(spare, key=lambda each: -cost(each, prices))[:trials]:
        trial = design.changed(Change(dropped=[feature]))
        if Shortfall.of(trial.analysis.controls).is_within(Shortfall.of(design.analysis.controls)):
            is_as_good = trial.score <= design.score and _undecided(trial) <= _undecided(design)
            design = trial if is_as_good else design
    return design


def _undecided(design: Design) -> int:
    return sum(each.status is Status.NEEDS_JUDGEMENT for each in design.findings)
