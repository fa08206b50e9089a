"""The job stage by stage: what lies bare, what runoff passes no control, and what soil leaves."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache

from shapely import Geometry

from ..model.control_types import PROTECTED_WITHIN_FT, Effect
from ..model.geometry import EMPTY
from ..model.grounds import Condition
from ..model.plan import Feature
from ..model.roles import FeatureKind
from ..model.spans import Span
from ..terrain.contours import outline
from ..text import joined, message
from ..units import SQFT_PER_ACRE
from .controls.control import Control
from .controls.routes import RunoffRoutes
from .controls.uncontrolled_runoff import SLIVER_SQFT
from .disturbance import NO_LIMITS
from .site_analysis import SiteAnalysis
from .soil_loss.drainage_areas import SoilLoss
from .staging.construction_schedule import schedule_problem
from .staging.stages import Stage

DRAINS = (FeatureKind.STORM_PIPE, FeatureKind.CULVERT, FeatureKind.INLET)

GIVE_A_SCHEDULE = message(
    "Give the dates of the clearing, the grading and the stabilization in the plan's construction "
    "schedule ({CONSTRUCTION})."
)


@dataclass(frozen=True, eq=False)
class StageFigures:
    """One stage and its measurements. One that could not be made is None."""

    stage: Stage
    covers: dict[str, Geometry]
    bare_acres: float | None
    uncaught_acres: float | None
    """The open ground whose runoff passes no control, on the worst ground that the stage has."""
    uncaught: Geometry
    tons: float | None
    """The sediment that leaves the site."""
    controls: tuple[Control, ...]
    """Those in service, without the protection of inlets that are yet to be built."""
    drains: tuple[Feature, ...]
    """The pipes, culverts and inlets in service."""

    @property
    def span(self) -> Span:
        """Returns the stage's days."""
        return Span(self.stage.starts, self.stage.ends)


@dataclass(frozen=True, eq=False)
class Timeline:
    """The stages of one plan in order, or else what to give so that it has some."""

    stages: tuple[StageFigures, ...]
    soil_loss: SoilLoss | None = None
    problem: str = ""
    gaps: tuple[str, ...] = ()
    """What to give for the figures that are None."""

    @property
    def tons(self) -> float | None:
        """Returns the sediment that leaves the site in all the stages."""
        return _total([each.tons for each in self.stages])

    def index_on(self, day: date) -> int:
        """Returns the place of a day's stage, or of the nearest if the day is outside the job."""
        return max(bisect_right(self.stages, day, key=lambda each: each.stage.starts) - 1, 0)

    def tons_before(self, day: date) -> float | None:
        """Returns the sediment that has left the site when one of the job's days begins."""
        *earlier, current = self.stages[: self.index_on(day) + 1]
        part = self.soil_loss.tons_in(replace(current.stage, ends=day)) if self.soil_loss else None
        return _total([*(each.tons for each in earlier), part])


def timeline_of(analysis: SiteAnalysis) -> Timeline:
    """Measures each stage. The routes that several stages share are outlined once."""
    if not analysis.stages:
        problem = schedule_problem(analysis.plan) or message("The schedule opens no ground.")
        problem = joined([problem, GIVE_A_SCHEDULE])
        return Timeline((), problem=problem)
    uncaught_sqft, uncaught_ground = cache(_uncaught_sqft), cache(_uncaught_ground)
    has_limits, found = bool(analysis.disturbance.bare_ground), []
    for stage in analysis.stages:
        analysis.stop_if_cancelled()
        routes, covers = analysis.controls.routes_during(stage), stage.covers
        worst = max(routes, key=uncaught_sqft, default=None) if stage.open_ground else None
        sqft = uncaught_sqft(worst) if worst else 0.0
        drains = _drains(analysis, routes)
        unbuilt = [each for each in analysis.plan.of(*DRAINS) if each not in drains]
        is_followed = has_limits and bool(analysis.terrains)
        figures = StageFigures(
            stage,
            covers,
            bare_acres=covers.get("bare", EMPTY).area / SQFT_PER_ACRE if has_limits else None,
            uncaught_acres=sqft / SQFT_PER_ACRE if is_followed else None,
            uncaught=uncaught_ground(worst) if worst and sqft else EMPTY,
            tons=analysis.soil_loss.tons_in(stage),
            controls=tuple(each for each in stage.controls if not _waits(each, drains, unbuilt)),
            drains=drains,
        )
        found.append(figures)
    return Timeline(tuple(found), analysis.soil_loss, gaps=tuple(_gaps(analysis, found[0])))


def _gaps(analysis: SiteAnalysis, figures: StageFigures) -> Iterator[str]:
    if figures.bare_acres is None:
        yield message("The open ground is not known. {remedy}", remedy=NO_LIMITS.remedy)
    elif figures.uncaught_acres is None:
        yield message("Runoff was not routed. Give a DEM.")
    if figures.tons is None:
        loss = analysis.soil_loss
        problems = filter(None, [loss.problem, *(each.problem for each in loss.areas)])
        yield joined([message("Soil loss was not worked out."), next(problems, "")])


def _uncaught_sqft(routes: RunoffRoutes) -> float:
    """As in the checks, a sliver in all is none. Whole cells may overrun the ground as drawn."""
    sqft = min(routes.uncaught_sqft, float(routes.open_ground.area))
    return sqft if sqft > SLIVER_SQFT else 0.0


def _uncaught_ground(routes: RunoffRoutes) -> Geometry:
    grid = routes.terrain.grid
    return outline(routes.uncaught.reshape(grid.shape), grid)


def _drains(analysis: SiteAnalysis, routes: list[RunoffRoutes]) -> tuple[Feature, ...]:
    """Those that work on any of a stage's grounds. With none, only the existing ones are sure."""
    grounds = [each.terrain.ground for each in routes]
    if not grounds:
        return tuple(analysis.plan.present(Condition.EXISTING, *DRAINS))
    return tuple(
        drain
        for drain in analysis.plan.of(*DRAINS)
        if any(
            drain.only_in in (None, e.condition) and drain.id not in e.not_built for e in grounds
        )
    )


def _waits(control: Control, drains: Sequence[Feature], unbuilt: Sequence[Feature]) -> bool:
    def is_at(features: Sequence[Feature]) -> bool:
        return any(e.geometry.dwithin(control.geometry, PROTECTED_WITHIN_FT) for e in features)

    return control.effect is Effect.INLET_PROTECTION and is_at(unbuilt) and not is_at(drains)


def _total(tons: list[float | None]) -> float | None:
    return None if None in tons or not tons else sum(filter(None, tons), 0.0)
