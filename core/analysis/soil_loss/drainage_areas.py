"""The soil loss of each drainage area, from the stages of the job or a typed schedule of cover."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial, reduce

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...errors import InputError
from ...model.evidence import Doubt, Range
from ...model.geometry import EMPTY, lines_of, polygons_of
from ...model.grounds import PerGround
from ...model.paperwork import GradingState, Period
from ...model.plan import Plan
from ...model.roles import FeatureKind
from ...model.rules import Rules
from ...model.settings import Methods
from ...text import joined, message
from ...units import SQFT_PER_ACRE
from ..controls.control_analysis import ControlAnalysis
from ..drainage.discharges import Discharge
from ..drainage.runoff import Runoff
from ..staging.stages import PhaseGround, Stage
from .cover_schedule import area_key, spans_by_area
from .exposure import Exposure, ExposureFinder, Exposures, Loads, grounds_in
from .history import CoverHistory
from .remedies import SoilLossRemedy, fitting_practices, remedies
from .slopes import Erodibility, drawn_slopes
from .usle import UsleCalculation, UsleSlope, erosivity_of

MIN_DISTURBED_SQFT = 100
# A soil map is not drawn to the foot, so its edge may just miss the limits.
UNMAPPED_SHARE, UNMAPPED_SQFT = 0.02, 400

NO_SCHEDULE = message(
    "The work has no dates: give the construction schedule ({CONSTRUCTION}), or else a schedule "
    "of cover ({SCHEDULE})."
)


@dataclass(frozen=True)
class AreaSlopes:
    """The slopes of one drainage area, for any stage and ground that a schedule may ask for."""

    discharge: Discharge
    slopes: dict[GradingState, UsleSlope]
    """The worst of each ground while it is open: drawn, or else found."""
    exposures: Exposures
    loads: Callable[[Stage, GradingState], Iterable[Loads]]
    mapped_k: float
    """The highest K of its soils for which a lower one is typed; 0 if there is none."""
    gap: str = ""
    """What is missing for all or part of it, with the remedy."""

    @property
    def names(self) -> list[str]:
        """The names by which a schedule's rows may call it."""
        drawn = [slope.drawn_as for slope in self.slopes.values() if slope.drawn_as]
        return [*drawn, self.discharge.name, self.discharge.area_name()]


@dataclass(frozen=True)
class WorstSlopes:
    """What the search for slopes found, with the ground that the equation does not reach."""

    areas: tuple[AreaSlopes, ...] = ()
    stages: Sequence[Stage] = ()
    too_steep: dict[GradingState, Geometry] = field(default_factory=dict)
    channels: Geometry = EMPTY
    """Concentrated flow across disturbed ground."""
    matted: Geometry = EMPTY
    problem: str = ""
    """Why there are no areas, with the remedy."""
    phase_grounds: Sequence[PhaseGround] = ()


@dataclass(frozen=True)
class AreaLoss:
    """One drainage area's soil loss and discharge, with the changes that would make it comply."""

    area: AreaSlopes
    calculation: UsleCalculation | None
    tons: Range = field(default=Range(0))
    """The discharge for each acre, in the worst 12 months."""
    remedies: tuple[SoilLossRemedy, ...] = ()
    problem: str = ""
    """Why it has no calculation, with the remedy."""
    history: CoverHistory | None = field(default=None, compare=False, repr=False)

    @property
    def is_derived(self) -> bool:
        """Whether its cover and credits come from the stages alone, with nothing typed."""
        return self.history is not None and not self.history.spans

    @property
    def slopes(self) -> dict[GradingState, UsleSlope]:
        """The one slope of each ground that maps and tables show."""
        if self.calculation is None:
            return self.area.slopes
        used = [*sorted(self.calculation.slopes, key=UsleSlope.k_ls), self.calculation.governing]
        return self.area.slopes | {slope.ground: slope for slope in used}


@dataclass(frozen=True)
class SoilLoss:
    """The soil loss of every drainage area that takes disturbed ground."""

    areas: tuple[AreaLoss, ...]
    problem: str = ""
    """What stops every calculation, with the remedy."""

    @property
    def calculated(self) -> list[tuple[AreaLoss, UsleCalculation]]:
        """The areas that have a calculation, from the greatest discharge down."""
        found = [(each, each.calculation) for each in self.areas if each.calculation]
        return sorted(found, key=lambda pair: -pair[1].discharge_tons)

    @property
    def is_complete(self) -> bool:
        """Whether every area was worked out, with a soil for all of its ground."""
        return not (self.problem or any(each.problem or each.area.gap for each in self.areas))

    def tons_in(self, stage: Stage) -> float | None:
        """Returns the tons that leave the site in a stage, or None if that is not known.

        They are summed over all the disturbed ground, each piece with its own slope and controls.
        """
        if not self.is_complete:
            return None
        histories = (each.history for each in self.areas if each.history)
        return sum((each.tons_between(stage.starts, stage.ends) for each in histories), 0.0)


def measure_worst_slopes(
    controls: ControlAnalysis, runoffs: PerGround[Runoff], *, with_loads: bool
) -> WorstSlopes:
    """Searches every ground for the slopes of each drainage area that lose the most soil.

    A place keeps its final drainage area through the job, so all the grounds share the areas.
    `with_loads` sums the tons of each stage at the same time, which is quicker than later.
    """
    plan, work, stages = controls.plan, controls.work, controls.staging.stages
    soils = Erodibility(plan, controls.rules.factors)
    exposures, grid = ExposureFinder(controls, soils), controls.terrains.final.grid
    exposures.search_ahead(with_loads=with_loads)
    channels = shapely.MultiLineString([line for each in runoffs for line in each.channels])
    lined = controls.final_routes.lined if plan.proposed else EMPTY
    too_steep = {
        state: reduce(shapely.union, (exposures.relief(each).too_steep for each in terrains))
        for state, terrains in exposures.terrains.items()
    }
    if graded := too_steep.get(GradingState.GRADED):
        too_steep[GradingState.GRADED] = polygons_of(graded.difference(lined.buffer(2)))
    if lined and controls.staging.is_scheduled:
        lined = lined - exposures.flat_mats()
    matted = polygons_of(polygons_of(lined) & work)
    found = WorstSlopes((), stages, too_steep, lines_of(channels & work), matted)
    labelled = {
        label: discharge
        for label, discharge in enumerate(runoffs.final.discharges, start=1)
        if np.count_nonzero(exposures.areas == label) * grid.cell_sqft >= MIN_DISTURBED_SQFT
    }
    try:
        drawn = _drawn_by_area(labelled, plan, soils)
    except InputError as error:
        return replace(found, problem=error.message)
    areas = []
    for label, discharge in labelled.items():
        xy = grid.centres(cells := np.flatnonzero(exposures.areas == label))
        share = float(np.isnan(exposures.k[cells]).mean())
        is_short = share > UNMAPPED_SHARE or share * cells.size * grid.cell_sqft > UNMAPPED_SQFT
        lacks_soil = is_short and len(drawn[label]) < 2
        gap = _soil_gap(share, soils.map_units_without_k(xy)) if lacks_soil else ""
        own = cache(partial(_exposures_of, exposures, label, drawn[label]))
        slopes = _worst_while_open(stages, own) | drawn[label]
        loads = partial(exposures.loads, label)
        areas.append(AreaSlopes(discharge, slopes, own, loads, soils.understated_k(xy), gap))
    return replace(found, areas=tuple(areas), phase_grounds=controls.staging.phase_grounds)


def _exposures_of(
    exposures: ExposureFinder,
    label: int,
    drawn: dict[GradingState, UsleSlope],
    stage: Stage,
    ground: GradingState,
) -> list[Exposure]:
    """A drawn slope is the best figure, and those of the terrain widen its range."""
    if ground not in exposures.terrains and ground not in drawn:
        ground = next(iter(exposures.terrains))
    has_surface = ground in exposures.terrains
    found = exposures.during(stage, ground, label) if has_surface else []
    if ground not in drawn:
        return found
    worst = max((each.slope for each in found), key=UsleSlope.k_ls, default=drawn[ground])
    doubt = Doubt.to_judge(
        message("the terrain's own worst slope is {slope}", slope=worst.phrase),
        message("Show that the drawn slope stands for the area, or take it out."),
    )
    own = exposures.of_drawn(drawn[ground], stage, found)
    return [*own, *(each.with_doubt(doubt) for each in found)]


def _worst_while_open(
    stages: Sequence[Stage], exposures: Exposures
) -> dict[GradingState, UsleSlope]:
    slopes = [
        each.slope
        for stage in stages
        if stage.open_ground
        for ground in grounds_in(stage)
        for each in exposures(stage, ground)
        if not each.doubts
    ]
    worst = {slope.ground: slope for slope in sorted(slopes, key=UsleSlope.k_ls)}
    return {ground: worst[ground] for ground in GradingState if ground in worst}


def soil_loss(
    worst: WorstSlopes,
    periods: Sequence[Period],
    county: str,
    methods: Methods,
    rules: Rules,
    *,
    seeks_remedies: bool = True,
) -> SoilLoss:
    """Returns each area's soil loss by the dated USLE, derived unless `periods` has its rows.

    It is quick, so that an editor can follow each key. A schedule that cannot be used is its
    `problem`, and raises nothing.
    """
    try:
        losses = _losses(worst, periods, county, methods, rules)
    except InputError as error:
        return SoilLoss((), joined([worst.problem, error.message]))
    if seeks_remedies:
        losses = [replace(each, remedies=_remedies(each, methods, rules)) for each in losses]
    return SoilLoss(tuple(losses), worst.problem)


def _losses(
    worst: WorstSlopes, periods: Sequence[Period], county: str, methods: Methods, rules: Rules
) -> list[AreaLoss]:
    if not (periods or worst.phase_grounds or worst.problem):
        raise InputError(NO_SCHEDULE)
    schedules = spans_by_area(periods, methods, rules.factors)
    erosivity = erosivity_of(county, methods, rules.factors)
    _refuse_unknown_areas(periods, worst)
    losses = []
    for area in worst.areas:
        keys = map(area_key, (*area.names, ""))
        spans = next((schedules[key] for key in keys if key in schedules), ())
        is_dated = bool(spans or worst.phase_grounds)
        if not is_dated or (area.gap and not area.slopes):
            no_rows = message("The schedule has no rows for it: add some, or rows for every area.")
            losses.append(AreaLoss(area, None, problem=area.gap if is_dated else no_rows))
            continue
        found = worst.stages, area.exposures, area.loads, area.mapped_k, worst.phase_grounds
        history = CoverHistory(spans, erosivity, county, methods, rules.factors, *found)
        best, tons = history.calculate()
        losses.append(AreaLoss(area, best, tons, history=history))
    return losses


def _remedies(loss: AreaLoss, methods: Methods, rules: Rules) -> tuple[SoilLossRemedy, ...]:
    if not (calculation := loss.calculation):
        return ()
    suits_a_trap = rules.trap_drainage.holds(loss.area.discharge.area.area / SQFT_PER_ACRE)
    fitting = fitting_practices(calculation, rules.factors, suits_a_trap=suits_a_trap)
    return tuple(remedies(calculation, rules.sediment_discharge, methods, rules.factors, fitting))


def _refuse_unknown_areas(periods: Sequence[Period], worst: WorstSlopes) -> None:
    known = {"", *(area_key(name) for area in worst.areas for name in area.names)}
    for period in periods if worst.areas else ():
        if area_key(period.area) not in known:
            raise InputError(
                "The schedule has rows for '{name}', which is no disturbed drainage area: "
                "write {names}, or leave it blank.",
                name=period.area,
                names=wording.listed((area.discharge.area_name() for area in worst.areas), "or"),
            )


def _soil_gap(share: float, map_units: str) -> str:
    if map_units:
        return message(
            "{share} of its disturbed ground has no K factor ({units}): "
            "fill that in for {SOILS}, or give {K_FACTOR}.",
            share=wording.percent_of_whole(share),
            units=map_units,
        )
    return message(
        "{share} of its disturbed ground has no soil: give {SOILS} that cover it, or {K_FACTOR}.",
        share=wording.percent_of_whole(share),
    )


def _drawn_by_area(
    areas: dict[int, Discharge], plan: Plan, soils: Erodibility
) -> dict[int, dict[GradingState, UsleSlope]]:
    """A drawn slope belongs to the area nearest its middle. Of several there, the worst counts."""
    drawn: dict[int, dict[GradingState, UsleSlope]] = {label: {} for label in areas}
    for feature in plan.of(FeatureKind.SLOPE) if areas else ():
        middle = feature.geometry.interpolate(0.5, normalized=True)
        apart_ft = shapely.distance(middle, [discharge.area for discharge in areas.values()])
        own = list(drawn.values())[int(np.nan_to_num(apart_ft, nan=np.inf).argmin())]
        for ground, slope in drawn_slopes(feature, plan, soils).items():
            own[ground] = max(slope, own.get(ground, slope), key=UsleSlope.k_ls)
    return drawn
