"""The soil loss of each drainage area, and the smallest changes that bring it within its limit."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cache, partial, reduce
from typing import TypeVar

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...errors import InputError
from ...model.control_types import Effect, types_with
from ...model.evidence import Doubt, Range
from ...model.factors import Factor, Factors
from ...model.geometry import EMPTY, lines_of, polygons_of
from ...model.grounds import PerGround
from ...model.paperwork import GradingState, Period
from ...model.plan import Plan
from ...model.roles import FeatureKind
from ...model.rules import Rules, Threshold
from ...model.settings import Methods
from ...text import joined, message
from ...units import SQFT_PER_ACRE
from ..controls.control_analysis import ControlAnalysis
from ..drainage.discharges import Discharge
from ..drainage.runoff import Runoff
from ..stages import MIN_OPEN_DAYS, PhaseGround, Stage
from .cover_schedule import area_key, spans_by_area
from .exposure import Exposure, ExposureFinder
from .reconciliation import Reconciliation
from .slope_search import MIN_SLOPE_FT
from .slopes import CONDITIONS, Erodibility, drawn_slopes
from .usle import UsleCalculation, UsleSlope, UsleTerm, erosivity_of

Choice = TypeVar("Choice")

USUAL_COVER = "seed_and_mulch"
STABILIZING_C = 0.2
# These treat flow that has gathered, and so cannot be set below just any slope.
IN_CHANNELS = [each.practice for each in types_with(Effect.INLET_PROTECTION, Effect.DITCH_CHECK)]

MIN_DISTURBED_SQFT = 100
# A soil map is not drawn to the foot, so its edge may just miss the limits.
UNMAPPED_SHARE, UNMAPPED_SQFT = 0.02, 400


@dataclass(frozen=True)
class SoilLossRemedy:
    """One change, or a practice together with one of the others."""

    discharge_tons: float
    stabilize_by: date | None = None
    cover: Factor | None = None
    longest_ft: int | None = None
    practice: Factor | None = None
    diverts: bool = False
    """Whether the runoff from above the slopes is to be led around them."""


@dataclass(frozen=True)
class AreaSlopes:
    """The slopes of one drainage area, for any stage and ground that a schedule may ask for."""

    discharge: Discharge
    slopes: dict[GradingState, UsleSlope]
    """The worst of each ground while it is open: drawn, or else found."""
    exposures: Callable[[Stage, GradingState], list[Exposure]]
    mapped_k: float
    """The highest K of its soils for which a lower one is typed; 0 if there is none."""
    gap: str = ""
    """What is missing for all or part of it, with the remedy."""
    acres: float = 0.0
    """Its disturbed ground."""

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
        """Returns the tons that leave the site in a stage, or None if that is not known."""
        if not self.is_complete:
            return None
        tons = 0.0
        for loss, calculation in self.calculated:
            days = [day.toordinal() for day in calculation.days]
            ends = stage.starts.toordinal(), stage.ends.toordinal()
            before, after = np.interp(ends, days, calculation.discharge_by_day)
            tons += float(after - before) * loss.area.acres
        return tons


def measure_worst_slopes(controls: ControlAnalysis, runoffs: PerGround[Runoff]) -> WorstSlopes:
    """Searches every ground for the slopes of each drainage area that lose the most soil.

    A place keeps its final drainage area through the job, so all the grounds share the areas.
    """
    plan, work, stages = controls.plan, controls.work, controls.staging.stages
    soils = Erodibility(plan, controls.rules.factors)
    exposures, grid = ExposureFinder(controls, soils), controls.terrains.final.grid
    exposures.search_ahead()
    channels = shapely.MultiLineString([line for each in runoffs for line in each.channels])
    lined = controls.final_routes.lined if plan.proposed else EMPTY
    too_steep = {
        state: reduce(shapely.union, (exposures.reliefs[each].too_steep for each in terrains))
        for state, terrains in exposures.terrains.items()
    }
    if graded := too_steep.get(GradingState.GRADED):
        too_steep[GradingState.GRADED] = polygons_of(graded.difference(lined.buffer(2)))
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
        acres = cells.size * grid.cell_sqft / SQFT_PER_ACRE
        areas.append(AreaSlopes(discharge, slopes, own, soils.understated_k(xy), gap, acres))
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
    found = exposures.during(stage, ground, label)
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
    stages: Sequence[Stage], exposures: Callable[[Stage, GradingState], list[Exposure]]
) -> dict[GradingState, UsleSlope]:
    slopes = [
        each.slope
        for ground in GradingState
        for stage in stages
        if CONDITIONS[ground] in stage.open_ground
        for each in exposures(stage, ground)
        if not each.doubts
    ]
    worst = {slope.ground: slope for slope in sorted(slopes, key=UsleSlope.k_ls)}
    return {ground: worst[ground] for ground in GradingState if ground in worst}


def soil_loss(
    worst: WorstSlopes, periods: Sequence[Period], county: str, methods: Methods, rules: Rules
) -> SoilLoss:
    """Returns each area's soil loss under a schedule of cover, by the dated USLE.

    It is quick, so that an editor can follow each key. A schedule that cannot be used is its
    `problem`, and raises nothing.
    """
    try:
        return SoilLoss(tuple(_losses(worst, periods, county, methods, rules)), worst.problem)
    except InputError as error:
        return SoilLoss((), joined([worst.problem, error.message]))


def _losses(
    worst: WorstSlopes, periods: Sequence[Period], county: str, methods: Methods, rules: Rules
) -> list[AreaLoss]:
    if not periods:
        raise InputError(
            message("There is no schedule of cover: give {SCHEDULE}, or fill in the plan's.")
        )
    schedules = spans_by_area(periods, methods, rules.factors)
    erosivity = erosivity_of(county, methods, rules.factors)
    _refuse_unknown_areas(periods, worst)
    losses = []
    for area in worst.areas:
        keys = map(area_key, (*area.names, ""))
        spans = next((schedules[key] for key in keys if key in schedules), ())
        if not spans or (area.gap and not area.slopes):
            no_rows = message("The schedule has no rows for it: add some, or rows for every area.")
            losses.append(AreaLoss(area, None, problem=area.gap if spans else no_rows))
            continue
        held_against = worst.stages, area.exposures, area.mapped_k, worst.phase_grounds
        claim = Reconciliation(spans, erosivity, county, methods, rules.factors, *held_against)
        best, tons = claim.calculate()
        found = remedies(best, rules.sediment_discharge, methods, rules.factors) if best else []
        losses.append(AreaLoss(area, best, tons, tuple(found)))
    return losses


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


def remedies(
    calculation: UsleCalculation, rule: Threshold, methods: Methods, factors: Factors
) -> list[SoilLossRemedy]:
    """Returns each single change that is enough, or else a practice together with one.

    There are none if the discharge complies already, or if nothing here makes it.
    """

    def complies(trial: UsleCalculation) -> bool:
        # Unrounded too, so that it holds however the result is shown.
        return rule.holds(trial.discharge_tons) and trial.discharge_tons <= rule.limit

    if rule.holds(calculation.discharge_tons):
        return []
    covers = (span.cover for span in calculation.spans[1:] if span.cover["c"] <= STABILIZING_C)
    cover = next(covers, None) or methods.vouched(factors["covers"][USUAL_COVER])
    usable = (each for key, each in factors["practices"].items() if key not in IN_CHANNELS)
    practices = sorted(map(methods.vouched, usable), key=lambda each: each["efficiency"])
    treated = [(each, _with_practice(calculation, each)) for each in practices]
    enough = (SoilLossRemedy(t.discharge_tons, practice=each) for each, t in treated if complies(t))
    single = [_by_date(calculation, cover, complies), _by_length(calculation, complies)]
    diverted = calculation.changed(lambda term: [replace(term, slope=term.slope.diverted())])
    if complies(diverted):
        single.append(SoilLossRemedy(diverted.discharge_tons, diverts=True))
    if found := [remedy for remedy in (*single, next(enough, None)) if remedy]:
        return found
    best, most_treated = min(treated, key=lambda each: each[1].discharge_tons)
    for diverts, trial in ((False, most_treated), (True, _with_practice(diverted, best))):
        paired = [_by_date(trial, cover, complies), _by_length(trial, complies)]
        paired = [SoilLossRemedy(trial.discharge_tons)] if complies(trial) else paired
        if found := [replace(each, practice=best, diverts=diverts) for each in paired if each]:
            break
    return found


def _with_practice(calculation: UsleCalculation, practice: Factor) -> UsleCalculation:
    def treated(term: UsleTerm) -> list[UsleTerm]:
        is_as_good = term.span.efficiency >= practice["efficiency"]
        return [term if is_as_good else term.with_span(practice=practice)]

    return calculation.changed(treated)


def _stabilized(calculation: UsleCalculation, day: date, cover: Factor) -> UsleCalculation:
    """From `day` on, the ground is never barer than `cover`."""

    def covered(term: UsleTerm) -> Iterator[UsleTerm]:
        span, better = term.span, min(term.span.cover, cover, key=lambda each: each["c"])
        if span.start < day:
            yield term.with_span(end=min(span.end, day))
        if span.end > day:
            yield term.with_span(start=max(span.start, day), cover=better)

    return calculation.changed(covered)


def _by_date(
    calculation: UsleCalculation, cover: Factor, complies: Callable[[UsleCalculation], bool]
) -> SoilLossRemedy | None:
    opened = next((span.start for span in calculation.spans if span.cover["c"] > cover["c"]), None)
    if opened is None:
        return None
    days = [day for day in calculation.days if day >= opened + timedelta(MIN_OPEN_DAYS)]
    if not (latest := _last(days, lambda day: complies(_stabilized(calculation, day, cover)))):
        return None
    return SoilLossRemedy(_stabilized(calculation, latest, cover).discharge_tons, latest, cover)


def _by_length(
    calculation: UsleCalculation, complies: Callable[[UsleCalculation], bool]
) -> SoilLossRemedy | None:
    longest_ft = max(slope.length_ft for slope in calculation.slopes)
    lengths_ft = range(MIN_SLOPE_FT, int(longest_ft) + 1)
    if not (feet := _last(lengths_ft, lambda ft: complies(replace(calculation, longest_ft=ft)))):
        return None
    return SoilLossRemedy(replace(calculation, longest_ft=feet).discharge_tons, longest_ft=feet)


def _last(choices: Sequence[Choice], is_enough: Callable[[Choice], bool]) -> Choice | None:
    """The last that is enough, of choices that only get worse."""
    count = bisect_left(choices, True, key=lambda each: not is_enough(each))
    return choices[count - 1] if count else None
