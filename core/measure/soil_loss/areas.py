"""The soil loss of each drainage area that takes disturbed ground."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...errors import InputError
from ...model.controls import LININGS
from ...model.details import CONTROL_TYPE
from ...model.methods import Methods
from ...model.periods import Ground, Period
from ...model.plan import Plan
from ...model.roles import Kind
from ...model.rules import Rules
from ...model.shapes import EMPTY, areal, lineal
from ...text import joined, say
from ...threads import side_by_side
from ..coverage import cells_in
from ..drainage.discharges import Discharge
from ..drainage.runoff import Runoff
from .drawn import CONDITIONS, drawn_slopes
from .erosivity import erosivity_of
from .remedies import Remedy, remedies
from .schedule import Span, area_key, spans_by_area
from .terrain import Erodibility, terrain_slopes
from .usle import Calculation, Slope

LEAST_DISTURBED_SQFT = 100
# A soil map is not drawn to the foot, so its edge may just miss the limits.
UNMAPPED_SHARE = 0.02


@dataclass(frozen=True)
class AreaSlopes:
    discharge: Discharge
    slopes: dict[Ground, Slope]
    """Those that are used: drawn, or else found."""
    found: dict[Ground, Slope]
    gap: str = ""
    """What is missing for all or part of it, with the remedy."""

    @property
    def names(self) -> list[str]:
        """By which a schedule's rows may call it."""
        drawn = [slope.drawn_as for slope in self.slopes.values() if slope.drawn_as]
        return [*drawn, self.discharge.name, self.discharge.area_name()]


@dataclass(frozen=True)
class WorstSlopes:
    areas: tuple[AreaSlopes, ...] = ()
    too_steep: dict[Ground, Geometry] = field(default_factory=dict)
    channels: Geometry = EMPTY
    """Concentrated flow across disturbed ground."""
    matted: Geometry = EMPTY
    problem: str = ""
    """Why there are no areas, with the remedy."""

    def under(self, methods: Methods) -> "WorstSlopes":
        """The same lines under other choices: a preview, since others may then be worse."""

        def changed(slopes: dict[Ground, Slope]) -> dict[Ground, Slope]:
            return {ground: _under(slope, methods) for ground, slope in slopes.items()}

        areas = (replace(a, slopes=changed(a.slopes), found=changed(a.found)) for a in self.areas)
        return replace(self, areas=tuple(areas))


@dataclass(frozen=True)
class AreaLoss:
    area: AreaSlopes
    calculation: Calculation | None
    remedies: tuple[Remedy, ...] = ()
    problem: str = ""
    """Why it has no calculation, with the remedy."""


@dataclass(frozen=True)
class SoilLoss:
    areas: tuple[AreaLoss, ...]
    problem: str = ""
    """What stops every calculation, with the remedy."""

    @property
    def calculated(self) -> list[tuple[AreaLoss, Calculation]]:
        """From the worst down."""
        found = [(each, each.calculation) for each in self.areas if each.calculation]
        return sorted(found, key=lambda pair: -pair[1].discharge_tons)

    @property
    def is_whole(self) -> bool:
        return not (self.problem or any(each.problem or each.area.gap for each in self.areas))


def measure_worst_slopes(
    plan: Plan, runoffs: list[Runoff], work: Geometry, rules: Rules
) -> WorstSlopes:
    """A place keeps its final drainage area through the job, so both grounds share the areas."""
    final, soils = runoffs[-1], Erodibility(plan, rules.factors)
    grid = final.flow.network.grid
    areas = final.flow.labels * (cells_in(work, grid) & final.flow.exits.on_site).ravel()
    cells = np.flatnonzero(areas)
    xy, k = grid.centres(cells), np.full(areas.size, np.nan)
    k[cells] = soils.at(xy)
    grounds = {g: each for g in Ground for each in runoffs if each.condition is CONDITIONS[g]}
    matted = areal(_matted(plan).intersection(work)) if Ground.GRADED in grounds else EMPTY
    bare = {Ground.STRIPPED: areas, Ground.GRADED: areas * ~cells_in(matted, grid).ravel()}
    most_percent = rules.equation_slope.limit
    searches = (
        partial(terrain_slopes, plan, each.flow, bare[ground], k, soils, work, most_percent)
        for ground, each in grounds.items()
    )
    found = dict(zip(grounds, side_by_side(searches), strict=True))

    listed = []
    for label, discharge in enumerate(final.discharges, start=1):
        if (own := areas[cells] == label).sum() * grid.cell_sqft >= LEAST_DISTURBED_SQFT:
            slopes = {g: each.by_area[label] for g, each in found.items() if label in each.by_area}
            share = float(np.isnan(k[cells[own]]).mean())
            gap = _soil_gap(share, soils.lacking(xy[own])) if share > UNMAPPED_SHARE else ""
            listed.append(AreaSlopes(discharge, slopes, slopes, gap))
    channels = shapely.MultiLineString([line for each in runoffs for line in each.channels])
    too_steep = {ground: each.too_steep for ground, each in found.items()}
    rest = too_steep, lineal(channels.intersection(work)), matted
    try:
        return WorstSlopes(tuple(_with_drawn(listed, plan, soils)), *rest)
    except InputError as error:
        return WorstSlopes((), *rest, problem=error.message)


def soil_loss(
    worst: WorstSlopes, periods: Sequence[Period], county: str, methods: Methods, rules: Rules
) -> SoilLoss:
    """Quick, so that an editor can follow each key."""
    try:
        return SoilLoss(tuple(_losses(worst, periods, county, methods, rules)), worst.problem)
    except InputError as error:
        return SoilLoss((), joined([worst.problem, error.message]))


def _losses(
    worst: WorstSlopes, periods: Sequence[Period], county: str, methods: Methods, rules: Rules
) -> list[AreaLoss]:
    if not periods:
        raise InputError(
            say("There is no schedule of cover: give SCHEDULE, or fill in the plan's.")
        )
    schedules = spans_by_area(periods, methods, rules.factors)
    erosivity = erosivity_of(county, methods, rules.factors)
    _refuse_unknown_areas(periods, worst)
    losses = []
    for area in worst.areas:
        spans = _own_spans(area, schedules)
        if not spans or not area.slopes:
            no_rows = say("The schedule has no rows for it: add some, or rows for every area.")
            losses.append(AreaLoss(area, None, problem=area.gap if spans else no_rows))
            continue
        calculation = Calculation(erosivity, spans, area.slopes, methods.deposition_factor)
        found = remedies(calculation, rules.sediment_discharge, methods, rules.factors)
        losses.append(AreaLoss(area, calculation, tuple(found)))
    return losses


def _matted(plan: Plan) -> Geometry:
    mats = [each for each in plan.of(Kind.CONTROL) if each.detail(CONTROL_TYPE) in LININGS]
    shapes = shapely.union_all([areal(each.geometry) for each in (*mats, *plan.of(Kind.ARMOR))])
    return areal(shapes)


def _under(slope: Slope, methods: Methods) -> Slope:
    k = methods.k_factor or slope.k
    if (k, methods.ls_method) == (slope.k, slope.method):
        return slope
    factors = () if methods.k_factor else slope.k_factors
    return replace(slope, k=k, k_factors=factors, method=methods.ls_method, worst_by_length=None)


def _own_spans(area: AreaSlopes, schedules: dict[str, tuple[Span, ...]]) -> tuple[Span, ...]:
    keys = map(area_key, (*area.names, ""))
    return next((schedules[key] for key in keys if key in schedules), ())


def _refuse_unknown_areas(periods: Sequence[Period], worst: WorstSlopes) -> None:
    known = {"", *(area_key(name) for area in worst.areas for name in area.names)}
    for period in periods if worst.areas else ():
        if area_key(period.area) not in known:
            raise InputError(
                say(
                    "The schedule has rows for '{name}', which is no disturbed drainage area: "
                    "write {names}, or leave it blank.",
                    name=period.area,
                    names=wording.listed(
                        (area.discharge.area_name() for area in worst.areas), "or"
                    ),
                )
            )


def _soil_gap(share: float, map_units: str) -> str:
    if map_units:
        return say(
            "{share} of its disturbed ground has no K factor ({units}): fill that in for SOILS, or "
            "give K_FACTOR.",
            share=wording.share(share),
            units=map_units,
        )
    return say(
        "{share} of its disturbed ground has no soil: give SOILS that cover it, or K_FACTOR.",
        share=wording.share(share),
    )


def _with_drawn(areas: list[AreaSlopes], plan: Plan, soils: Erodibility) -> list[AreaSlopes]:
    """A drawn slope belongs to the area nearest its middle. Of several there, the worst counts."""
    drawn: list[dict[Ground, Slope]] = [{} for _ in areas]
    for feature in plan.of(Kind.SLOPE) if areas else ():
        middle = feature.geometry.interpolate(0.5, normalized=True)
        apart_ft = shapely.distance(middle, [area.discharge.area for area in areas])
        own = drawn[int(np.nan_to_num(apart_ft, nan=np.inf).argmin())]
        for ground, slope in drawn_slopes(feature, plan, soils).items():
            own[ground] = max(slope, own.get(ground, slope), key=Slope.k_ls)
    return [
        replace(area, slopes=area.found | own, gap="" if len(own) == len(Ground) else area.gap)
        for area, own in zip(areas, drawn, strict=True)
    ]
