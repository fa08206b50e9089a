"""The 10-year flow into each inlet and along each storm pipe, against what the pipe can carry.

A pipe's flow is first taken as the sum of its inlets', as if all their land were paved. Only where
that is too much is it worked out from the land's own curve number and time of concentration.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from ...model.factors import Factors
from ...model.plan import Plan
from ...model.settings import STORM_YEARS
from ...terrain.flow.accumulation import accumulate
from ...units import INCHES_PER_FOOT, SQFT_PER_ACRE
from ..drainage.inlet_capacity import InletStorms
from ..drainage.inlets import split_at_inlets
from ..drainage.network import RoutedInlet
from ..drainage.runoff import RoutedFlow
from ..drainage.storm_sewer import SewerPipe
from .hydraulics import full_pipe_cfs
from .land_cover import LandCover
from .peak_flow import Catchment, CatchmentCalculator, CatchmentPart, DesignStorms
from .subareas import Division
from .watershed import Watershed

SEWER_YEARS = 10
# An inlet with less land than this takes nothing worth listing.
MIN_INLET_SQFT = 100


@dataclass(frozen=True)
class InletFlow:
    """The land that comes to one inlet, with what the inlets above it pass on."""

    inlet: RoutedInlet
    sqft: float
    """As the inlets split the 2-year peak."""
    design_sqft: float
    taken_cfs: float
    """These are of the 10-year peak."""


@dataclass(frozen=True)
class PipeFlow:
    """One pipe's 10-year flow, and its capacity when full, by Manning."""

    pipe: SewerPipe
    cfs: float | None
    """None if it carries a pond's outflow, which is routed with the pond."""
    full_cfs: float | None
    """None if its size or an invert is not known."""
    catchment: Catchment | None = None
    """The land from which the flow was worked out, if it is not the sum of its inlets'."""

    @property
    def is_surcharged(self) -> bool:
        """Whether the flow is more than the capacity."""
        return bool(self.cfs and self.full_cfs is not None and self.cfs > self.full_cfs)


@dataclass(frozen=True)
class SewerFlows:
    """The inlets that take runoff from the site or bring it some, and the pipes below them."""

    inlets: tuple[InletFlow, ...] = ()
    pipes: tuple[PipeFlow, ...] = ()


def measure_sewer_flows(
    plan: Plan,
    flow: RoutedFlow,
    rates: InletStorms,
    storms: DesignStorms | None,
    land: Callable[[], LandCover],
    factors: Factors,
) -> SewerFlows:
    """Returns the flows on one ground, with the grates bare."""
    network = flow.network
    whole_sqft = accumulate(network.receiver, flow.own_sqft)
    split, design_sqft = split_at_inlets(network.inlets, network.receiver, whole_sqft, SEWER_YEARS)
    shares, inlets = {each.cell: each.share for each in split.splits}, {}
    for cell, inlet in network.inlets.items():
        sqft = float(design_sqft[cell])
        taken_cfs = rates.paved_10_year * sqft / SQFT_PER_ACRE * (1 - shares.get(cell, 0))
        if (flow.labels[cell] or inlet.run_on_site) and sqft >= MIN_INLET_SQFT:
            inlets[cell] = InletFlow(
                inlet, float(flow.tributary_sqft[cell]), sqft, round(taken_cfs, 2)
            )

    watershed = cache(lambda: Watershed(flow, plan.settings.channel_acres))

    @cache
    def catchment(*cells: int) -> Catchment | None:
        division = Division(flow, watershed(), split, np.array(cells), ())
        if (whole := division.land(land())) is None or whole.cn is None:
            return None
        calculator = CatchmentCalculator(land(), storms, factors)
        return division.subareas(calculator, whole, CatchmentPart.WHOLE)[0].catchment

    pipes = []
    for pipe in (
        e for system in network.sewer.systems if not system.problems for e in system.pipes
    ):
        above = [each for each in inlets.values() if pipe in each.inlet.run]
        if not (pipe.feature.only_in or (above and pipe.line.intersects(plan.site))):
            continue
        drains_pond = any(each.inlet.entry.pond for each in above)
        cfs = None if drains_pond else round(sum(each.taken_cfs for each in above), 2)
        found = PipeFlow(pipe, cfs, _full_cfs(pipe, factors["linings"]["pipe"]["n"]))
        if found.is_surcharged and (own := catchment(*(each.inlet.cell for each in above))):
            peaks_cfs = [round(each.peak_cfs, 2) for each in own.storms]
            if peaks_cfs and (own_cfs := peaks_cfs[STORM_YEARS.index(SEWER_YEARS)]) < (cfs or 0):
                found = replace(found, cfs=own_cfs, catchment=own)
        pipes.append(found)
    return SewerFlows(tuple(inlets.values()), tuple(pipes))


def _full_cfs(pipe: SewerPipe, n: float) -> float | None:
    if pipe.diameter_in is None or pipe.slope is None:
        return None
    return round(full_pipe_cfs(pipe.diameter_in / INCHES_PER_FOOT, round(pipe.slope, 4), n), 2)
