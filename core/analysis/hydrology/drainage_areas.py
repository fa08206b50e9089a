"""Works out the runoff of every drainage area on each ground, with the land above and below it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, partial

import numpy as np
from shapely import Geometry

from ...errors import InputError
from ...model.columns import SIZE_IN
from ...model.factors import Factors, distinct_factors
from ...model.grid import Mask
from ...model.grounds import Condition, Ground, PerGround
from ...model.plan import Plan
from ...progress import Progress
from ...threads import in_parallel
from ...units import SQFT_PER_ACRE
from ..drainage.discharges import Discharge, DischargeKind
from ..drainage.network import FlowNetwork
from ..drainage.runoff import MIN_ACRES, Runoff
from .downslope import Downslope, RunoffDestination, distant_network
from .land_cover import LandCover, is_paving_known
from .level_pool import PoolRouting
from .peak_flow import (
    Catchment,
    CatchmentCalculator,
    CatchmentLand,
    CatchmentPart,
    DesignStorms,
    OutletReach,
    design_storms,
)
from .ponds import Pond, find_ponds
from .subareas import Division, RoutedCatchment, route_subareas, without_idle_doubts
from .travel_time import FlowRegime, FlowSegment
from .watershed import MIN_PERCENT, LandSamples, TravelPath, Watershed, pipe_section, pipe_segment

# Less off-site land than this is counted in its area, but is no area of its own.
MIN_UPSLOPE_SHARE = 0.05
MIN_AREA_ACRES = 0.005
# A pond that takes less of an area's runoff than this hardly changes its peak.
MIN_PONDED_SHARE = 0.02
# Nor does a pool that passes this share of every storm's peak.
IDLE_SHARE = 0.97


@dataclass(frozen=True)
class DrainageArea:
    """The land that drains to one discharge, as a whole and in its parts."""

    name: str
    discharge: Discharge
    destination: RunoffDestination
    catchments: tuple[Catchment, ...]
    """The whole comes first."""

    @property
    def whole(self) -> Catchment:
        """The catchment of all of its land, on the site and above it."""
        return self.catchments[0]


@dataclass(frozen=True)
class SiteHydrology:
    """The drainage areas of one ground, and the land of the whole site on that ground."""

    ground: Ground
    site: CatchmentLand
    areas: tuple[DrainageArea, ...]
    mapped_share: float
    """Of the site: the rest has no known ground, and is in no area."""

    @property
    def condition(self) -> Condition:
        """Whether the existing or the proposed cover lies on this ground."""
        return self.ground.condition

    @property
    def catchments(self) -> list[tuple[DrainageArea, Catchment]]:
        """Every catchment of every drainage area, each with its area."""
        return [(area, each) for area in self.areas for each in area.catchments]

    @property
    def ponds(self) -> list[tuple[DrainageArea, Pond, list[PoolRouting]]]:
        """Each pond that an area's peaks are routed through, with each storm's way through it."""
        found: dict[Pond, tuple[DrainageArea, Pond, list[PoolRouting]]] = {}
        for area in self.areas:
            for pond, routings in (
                area.whole.ponds if isinstance(area.whole, RoutedCatchment) else ()
            ):
                found.setdefault(pond, (area, pond, routings))
        return list(found.values())


@dataclass(frozen=True)
class Hydrology:
    """The hydrology of each of a plan's grounds, and the design storms that it is for."""

    sites: PerGround[SiteHydrology] = field(default_factory=PerGround)
    storms: DesignStorms | None = None
    problem: str = ""
    """Why there are no storms, with the remedy."""
    is_paving_known: bool = True
    """Whether the plan says what is built on the disturbed ground. If not, it counts as lawn."""

    def of(self, condition: Condition) -> SiteHydrology | None:
        """Returns that of the existing or of the finished ground, if the plan has its surface."""
        return self.sites.named(condition.value)


def measure_hydrology(
    plan: Plan,
    runoffs: PerGround[Runoff],
    work: Geometry,
    cleared: Geometry,
    factors: Factors,
    progress: Progress,
) -> Hydrology:
    """Returns the curve numbers, times of concentration and peak flows of each ground, by TR-55.

    On a proposed ground, the `work` and the `cleared` woodland are lawn wherever no other cover is
    drawn.
    """
    storms, problem = None, ""
    try:
        storms = design_storms(plan.answers.county, plan.methods, factors)
    except InputError as error:
        problem = error.message

    def measurer(runoff: Runoff) -> _AreaMeasurer:
        land = LandCover(plan, runoff.condition, work, cleared, factors)
        return _AreaMeasurer(plan, runoff, land, storms, factors, progress)

    measurers = list(map(measurer, runoffs))
    found = in_parallel(each.catchments for each in measurers)
    # The distant land is routed only if some runoff gets that far.
    far = cache(partial(distant_network, plan, runoffs.final.flow.network.sewer))
    # With no existing ground and no limits, nothing shows what is disturbed.
    is_known = is_paving_known(plan, work if plan.existing or work.area else plan.site, factors)
    sites = (each.named(own, far) for each, own in zip(measurers, found, strict=True))
    return Hydrology(PerGround.of(plan.grounds, sites), storms, problem, is_known)


class _AreaMeasurer:
    """Measures the drainage areas of one ground."""

    def __init__(
        self,
        plan: Plan,
        runoff: Runoff,
        land: LandCover,
        storms: DesignStorms | None,
        factors: Factors,
        progress: Progress,
    ) -> None:
        progress.stop_if_cancelled()
        self._plan, self._runoff, self._land, self._progress = plan, runoff, land, progress
        self._calculator = CatchmentCalculator(land, storms, factors)
        self._pipe_n = factors["linings"]["pipe"]["n"]
        self._watershed = Watershed(runoff.flow, plan.settings.channel_acres)
        self._downslope = Downslope(plan, runoff)
        self._storms = storms
        self._ponds = find_ponds(plan, runoff.flow, self._pipe_n) if storms else []
        self._rain_in = self._calculator.two_year_rain_in
        self._open_labels = runoff.flow.open_labels

    def catchments(self) -> list[tuple[Catchment, ...]]:
        """Returns those of each discharge, and none for one that drains next to nothing."""
        labelled = enumerate(self._runoff.discharges, start=1)
        return [tuple(self._parts(label, discharge)) for label, discharge in labelled]

    def named(
        self, catchments: list[tuple[Catchment, ...]], far: Callable[[], FlowNetwork]
    ) -> SiteHydrology:
        """Returns the ground's hydrology, with the name and the destination of each area."""
        runoff, areas = self._runoff, []
        for found, own in zip(runoff.discharges, catchments, strict=True):
            if own:
                self._progress.stop_if_cancelled()
                name = found.area_name(is_before=runoff.condition is Condition.EXISTING)
                destination = self._downslope.destination(found, far)
                areas.append(DrainageArea(name, found, destination, own))
        cells = np.flatnonzero(runoff.flow.exits.on_site)
        acres = sum(found.onsite_acres for found in runoff.discharges)
        site = self._land_of(LandSamples.of(runoff.flow.network, cells), acres)
        mapped_share = acres * SQFT_PER_ACRE / self._plan.site.area
        return SiteHydrology(runoff.ground, site, tuple(areas), mapped_share)

    def _parts(self, label: int, discharge: Discharge) -> Iterator[Catchment]:
        watershed, flow = self._watershed, self._runoff.flow
        own_acres, other_acres = discharge.onsite_acres, discharge.offsite_acres
        if own_acres + other_acres < MIN_AREA_ACRES:
            return
        outlet, is_open = self._outlet(discharge), label in self._open_labels
        ponds = self._ponds_in(label, own_acres + other_acres)
        divided = cache(partial(self._division, label, discharge, ponds))

        def catchment(
            part: CatchmentPart, land: CatchmentLand, paths: list[TravelPath]
        ) -> Catchment:
            is_to_outlet = part in (CatchmentPart.WHOLE, CatchmentPart.ON_SITE)
            found = replace(
                self._calculator.catchment(part, land, paths, outlet if is_to_outlet else None),
                is_partial=is_open and part in (CatchmentPart.WHOLE, CatchmentPart.UPSLOPE),
            )
            if not found.storms or part is CatchmentPart.DOWNSLOPE:
                return found
            slowest = OutletReach(next(path for path in paths if path.line is found.path))
            reach = outlet if is_to_outlet else slowest
            routed = self._routed(found, divided(is_upslope=not is_to_outlet), reach)
            if part is CatchmentPart.WHOLE and (idle := _idle_ponds(routed)):
                # The whole comes first, and decides for its parts too.
                ponds[:] = [pond for pond in ponds if pond not in idle]
                divided.cache_clear()
                return self._routed(found, divided(is_upslope=False), reach)
            return routed

        own, above = watershed.on_site(label), watershed.upslope(label)
        starts = partial(watershed.starts, label, land=self._land, rain_in=self._rain_in)
        own_paths = list(map(watershed.travel_path, starts(on_site=True)))
        starts_above = starts(on_site=False)
        land = self._land_of(LandSamples.joined(own, above), own_acres + other_acres)
        paths = [*own_paths, *map(watershed.travel_path, starts_above)]
        yield catchment(CatchmentPart.WHOLE, land, paths)
        if above.sqft.size and other_acres >= max(MIN_ACRES, MIN_UPSLOPE_SHARE * own_acres):
            land = self._land_of(own, own_acres)
            yield catchment(CatchmentPart.ON_SITE, land, own_paths)
            land = self._land_of(above, other_acres)
            paths = [watershed.travel_path(start, to_exit=False) for start in starts_above]
            yield catchment(CatchmentPart.UPSLOPE, land, paths)
        cells = self._downslope.cells(label)
        if (acres := cells.size * flow.network.grid.cell_sqft / SQFT_PER_ACRE) >= MIN_ACRES:
            land = self._land_of(LandSamples.of(flow.network, cells), acres)
            paths = [TravelPath((watershed.leg(0, self._downslope.longest(label)),))]
            yield catchment(CatchmentPart.DOWNSLOPE, land, paths)

    def _land_of(self, samples: LandSamples, acres: float) -> CatchmentLand:
        self._progress.stop_if_cancelled()
        return CatchmentLand.of(samples, acres, self._land)

    def _outlet(self, discharge: Discharge) -> OutletReach:
        mouth, network = self._downslope.mouth(discharge), self._runoff.flow.network
        travel_path, culvert = self._watershed.approach(mouth), discharge.structure
        if discharge.kind is DischargeKind.SEWER:
            pipe = (network.inlets[mouth].run_on_site or network.inlets[mouth].run[:1])[-1]
            section = pipe_section(pipe.diameter_in) if pipe.diameter_in else None
            return OutletReach(travel_path, section, pipe_segment(pipe, self._pipe_n))
        if discharge.kind is not DischargeKind.CULVERT or culvert is None:
            return OutletReach(travel_path)
        fall_ft = network.ground_ft.flat[mouth] - network.ground_ft.flat[network.receiver[mouth]]
        length_ft = culvert.geometry.length
        percent = max(round(100 * float(fall_ft) / length_ft, 2), MIN_PERCENT)
        segment = FlowSegment(FlowRegime.CHANNEL, round(length_ft), percent, self._pipe_n)
        size_in = culvert.detail(SIZE_IN)
        return OutletReach(travel_path, pipe_section(size_in) if size_in else None, segment)

    def _land_in(self, label: int) -> Mask:
        flow = self._runoff.flow
        return flow.shared.shares(label, flow.labels) > 0 if flow.shared else flow.labels == label

    def _ponds_in(self, label: int, acres: float) -> list[Pond]:
        flow, min_sqft = self._runoff.flow, MIN_PONDED_SHARE * acres * SQFT_PER_ACRE
        within = self._land_in(label)
        return [
            pond
            for pond in self._ponds
            if (own := pond.cells[within[pond.cells]]).size
            if pond.has_embankment or flow.tributary_sqft[own].max() >= min_sqft
        ]

    def _division(
        self, label: int, discharge: Discharge, ponds: list[Pond], *, is_upslope: bool
    ) -> Division | None:
        """An area, or else its land above the site, cut at its ponds. None if it has none."""
        flow, on_site = self._runoff.flow, self._runoff.flow.exits.on_site.ravel()
        ponds = [pond for pond in ponds if not (is_upslope and on_site[pond.cells].any())]
        if not ponds:
            return None
        within, ends = self._land_in(label), flow.exits.cells[discharge.exit_indexes]
        ends = np.flatnonzero(within & on_site) if is_upslope else ends
        return Division(flow, self._watershed, flow.split, ends, ponds, within)

    def _routed(
        self, lumped: Catchment, division: Division | None, outlet: OutletReach
    ) -> Catchment:
        """The catchment with its peaks routed, or as it is if none of its land drains to a pond."""
        if not (division and self._storms and division.acres(lumped.part)[:-1].any()):
            return lumped
        self._progress.stop_if_cancelled()
        subareas, storms = (
            division.subareas(self._calculator, lumped.land, lumped.part),
            self._storms,
        )
        subareas = without_idle_doubts(subareas, max(storms.depths_in), storms.distribution)
        routed = tuple(route_subareas(subareas, e, storms.distribution) for e in storms.depths_in)
        peaks = [
            replace(storm, peak_cfs=peak.high, min_peak_cfs=peak.low if peak.doubts else None)
            for storm, peak in zip(lumped.storms, (each.peak_cfs for each in routed), strict=True)
        ]
        used = [f for each in subareas if each.catchment for f in each.catchment.factors]
        found = replace(
            lumped,
            storms=tuple(self._calculator.at_outlet(peaks, outlet)),
            factors=tuple(distinct_factors([*lumped.factors, *used])),
        )
        return RoutedCatchment(**vars(found), subareas=subareas, routed=routed)


def _idle_ponds(catchment: Catchment) -> list[Pond]:
    """The pools that hold back next to nothing, as behind a culvert that is ample."""
    return [
        pond
        for pond, routings in (catchment.ponds if isinstance(catchment, RoutedCatchment) else ())
        if not pond.has_embankment
        if all(e.outflow.peak_cfs >= IDLE_SHARE * e.inflow.peak_cfs for e in routings)
    ]
