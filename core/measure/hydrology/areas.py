"""The runoff of every drainage area, with the land above and below it, before and after."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import Geometry

from ...errors import InputError
from ...model.controls import PONDS
from ...model.details import CONTROL_TYPE, SIZE_IN
from ...model.factors import Factors
from ...model.plan import Condition, Plan
from ...model.roles import Kind
from ...progress import Progress
from ...threads import side_by_side
from ...units import SQFT_PER_ACRE
from ..drainage.discharges import Discharge
from ..drainage.exit_groups import Way
from ..drainage.runoff import LEAST_ACRES, Runoff
from ..drainage.structures import cells_near
from .catchment import Calculator, Catchment, Landscape, Outlet, Part
from .courses import LEAST_PERCENT, Course
from .downslope import Destination, Downslope, FarGround
from .land import Land, is_paving_known
from .sections import pipe_section
from .storms import Storms, storms_of
from .travel import Regime, Segment
from .watershed import Samples, Watershed

# Less off-site land than this is counted in its area, but is no area of its own.
LEAST_UPSLOPE_SHARE = 0.05
LEAST_AREA_ACRES = 0.005
# A pond that takes less of an area's runoff than this hardly changes its peak.
PONDED_SHARE = 0.1
# Where the rain is not known, paths are ranked by about what a 2-year storm brings.
RANKING_RAIN_IN = 2.7


@dataclass(frozen=True)
class AreaRunoff:
    name: str
    discharge: Discharge
    destination: Destination
    catchments: tuple[Catchment, ...]
    """The whole comes first."""

    @property
    def whole(self) -> Catchment:
        return self.catchments[0]


@dataclass(frozen=True)
class SiteRunoff:
    condition: Condition
    site: Landscape
    areas: tuple[AreaRunoff, ...]
    mapped_share: float
    """Of the site: the rest has no known ground, and is in no area."""

    @property
    def catchments(self) -> list[tuple[AreaRunoff, Catchment]]:
        return [(area, each) for area in self.areas for each in area.catchments]


@dataclass(frozen=True)
class Hydrology:
    conditions: tuple[SiteRunoff, ...] = ()
    storms: Storms | None = None
    problem: str = ""
    """Why there are no storms, with the remedy."""
    is_paving_known: bool = True
    """Whether the plan says what is built on the disturbed ground. If not, it counts as lawn."""

    def of(self, condition: Condition) -> SiteRunoff | None:
        return next((each for each in self.conditions if each.condition is condition), None)


def measure_hydrology(
    plan: Plan,
    runoffs: list[Runoff],
    work: Geometry,
    cleared: Geometry,
    factors: Factors,
    progress: Progress,
) -> Hydrology:
    storms, problem = None, ""
    try:
        storms = storms_of(plan.answers.county, plan.methods, factors)
    except InputError as error:
        problem = error.message
    measurers = [
        _Measurer(
            plan,
            runoff,
            Land(plan, runoff.condition, work, cleared, factors),
            storms,
            factors,
            progress,
        )
        for runoff in runoffs
    ]
    found, far = side_by_side(each.catchments for each in measurers), FarGround(plan)
    # With no existing ground and no limits, nothing shows what is disturbed.
    is_known = is_paving_known(plan, work if plan.existing or work.area else plan.site, factors)
    conditions = (each.named(own, far) for each, own in zip(measurers, found, strict=True))
    return Hydrology(tuple(conditions), storms, problem, is_known)


class _Measurer:
    def __init__(
        self,
        plan: Plan,
        runoff: Runoff,
        land: Land,
        storms: Storms | None,
        factors: Factors,
        progress: Progress,
    ) -> None:
        progress.stop_if_cancelled()
        self._progress = progress
        self._plan, self._runoff, self._land = plan, runoff, land
        self._calculator, self._pipe_n = (
            Calculator(land, storms, factors),
            factors["linings"]["pipe"]["n"],
        )
        self._watershed = Watershed(runoff.flow, plan.settings.channel_acres)
        self._downslope = Downslope(plan, runoff)
        self._ponds = self._pond_cells()
        self._rain_in = storms.depths_in[0] if storms else RANKING_RAIN_IN
        self._open_labels = set(runoff.flow.labels[runoff.flow.open_cells].tolist())

    def catchments(self) -> list[tuple[Catchment, ...]]:
        """For each discharge; none for one that drains next to nothing."""
        return [
            tuple(self._parts(label, discharge))
            for label, discharge in enumerate(self._runoff.discharges, start=1)
        ]

    def named(self, catchments: list[tuple[Catchment, ...]], far: FarGround) -> SiteRunoff:
        runoff, is_before = self._runoff, self._runoff.condition is Condition.EXISTING
        areas = (
            AreaRunoff(
                found.area_name(is_before=is_before),
                found,
                self._destination(found, far),
                own,
            )
            for found, own in zip(runoff.discharges, catchments, strict=True)
            if own
        )
        cells = np.flatnonzero(runoff.flow.exits.on_site)
        acres = sum(found.onsite_acres for found in runoff.discharges)
        site = self._landscape(Samples.of(runoff.flow.network, cells), acres)
        return SiteRunoff(
            runoff.condition, site, tuple(areas), acres * SQFT_PER_ACRE / self._plan.site.area
        )

    def _destination(self, discharge: Discharge, far: FarGround) -> Destination:
        self._progress.stop_if_cancelled()
        return self._downslope.destination(discharge, far)

    def _parts(self, label: int, discharge: Discharge) -> Iterator[Catchment]:
        watershed, own_acres, other_acres = (
            self._watershed,
            discharge.onsite_acres,
            discharge.offsite_acres,
        )
        if own_acres + other_acres < LEAST_AREA_ACRES:
            return
        own, above = watershed.on_site(label), watershed.upslope(label)
        own_starts, starts_above = (
            watershed.starts(label, on_site=on_site, land=self._land, rain_in=self._rain_in)
            for on_site in (True, False)
        )
        own_courses = [watershed.course(start) for start in own_starts]
        courses = [*own_courses, *(watershed.course(start) for start in starts_above)]
        flow, outlet = self._runoff.flow, self._outlet(discharge)
        is_partial = label in self._open_labels
        held = [cell for cell in self._ponds if flow.labels[cell] == label]
        whole = self._landscape(Samples.joined(own, above), own_acres + other_acres)
        yield self._flagged(Part.WHOLE, whole, courses, outlet, held, is_partial)
        if above.sqft.size and other_acres >= max(LEAST_ACRES, LEAST_UPSLOPE_SHARE * own_acres):
            on_site = flow.exits.on_site.ravel()
            land = self._landscape(own, own_acres)
            yield self._flagged(
                Part.ON_SITE, land, own_courses, outlet, [c for c in held if on_site[c]]
            )
            courses = [watershed.course(start, to_exit=False) for start in starts_above]
            land, held = self._landscape(above, other_acres), [c for c in held if not on_site[c]]
            yield self._flagged(Part.UPSLOPE, land, courses, None, held, is_partial)
        network, cells = self._runoff.flow.network, self._downslope.cells(label)
        if (acres := cells.size * network.grid.cell_sqft / SQFT_PER_ACRE) >= LEAST_ACRES:
            course = Course((watershed.leg(0, self._downslope.longest(label)),))
            land = self._landscape(Samples.of(network, cells), acres)
            yield self._flagged(Part.DOWNSLOPE, land, [course], None, [])

    def _flagged(
        self,
        part: Part,
        land: Landscape,
        courses: list[Course],
        outlet: Outlet | None,
        ponds: list[int],
        is_partial: bool = False,
    ) -> Catchment:
        least_sqft = PONDED_SHARE * land.acres * SQFT_PER_ACRE
        is_unrouted = bool((self._runoff.flow.drained_sqft[ponds] >= least_sqft).any())
        found = self._calculator.catchment(part, land, courses, outlet)
        return replace(found, is_unrouted=is_unrouted, is_partial=is_partial)

    def _landscape(self, samples: Samples, acres: float) -> Landscape:
        self._progress.stop_if_cancelled()
        percent = samples.mean_percent
        patches = self._land.patches(samples.xy, samples.sqft, percent)
        return Landscape(round(acres, 2 if acres >= 1 else 3), percent, patches)

    def _outlet(self, discharge: Discharge) -> Outlet:
        mouth, network = self._downslope.mouth(discharge), self._runoff.flow.network
        course, culvert = self._watershed.approach(mouth), discharge.structure
        if discharge.way is not Way.CULVERT or culvert is None:
            return Outlet(course)
        fall_ft = network.ground_ft.flat[mouth] - network.ground_ft.flat[network.receiver[mouth]]
        percent = max(round(100 * float(fall_ft) / culvert.geometry.length, 2), LEAST_PERCENT)
        segment = Segment(Regime.CHANNEL, round(culvert.geometry.length), percent, self._pipe_n)
        size_in = culvert.detail(SIZE_IN)
        return Outlet(course, pipe_section(size_in) if size_in else None, segment)

    def _pond_cells(self) -> list[int]:
        """For each pond that is mapped, drawn or found, the cell that takes the most runoff."""
        plan, flow = self._plan, self._runoff.flow
        ponds = [
            each.geometry
            for each in plan.of(Kind.LAKE, Kind.POND, Kind.STORMWATER_POND)
            if each.only_in in (None, self._runoff.condition)
        ]
        if self._runoff.condition is Condition.PROPOSED:
            ponds += [c.geometry for c in plan.of(Kind.CONTROL) if c.detail(CONTROL_TYPE) in PONDS]
        network = flow.network
        shapes = shapely.intersection(
            [*ponds, *(p.polygon for p in self._runoff.ponds if not p.is_held)],
            network.grid.footprint,
        )
        near = (cells_near(s, 0, network.ground_ft, network.grid) for s in shapes if not s.is_empty)
        drained = (cells[flow.labels[cells] > 0] for cells in near)
        return [int(cells[flow.drained_sqft[cells].argmax()]) for cells in drained if cells.size]
