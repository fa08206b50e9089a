"""Routes the design storms through a trap or a basin, and sizes the outlets that are not stated.

A basin is sized by its outflow in the 1-year storm. Its spillway lies above the 2-year storm, and
any spillway passes the 10-year storm. No standard was found that confirms those three storms.
"""

import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import shapely
from scipy.spatial.distance import cdist
from shapely import Geometry

from ... import wording
from ...model.columns import CONTROL_TYPE, DIAMETER_IN, OUTFLOW_CFS, SIZE_IN, WEIR_FT
from ...model.control_types import SEDIMENT_BASIN, SEDIMENT_TRAP, Effect
from ...model.evidence import Doubt, Range
from ...model.factors import Factor
from ...model.roles import AREA
from ...text import message
from ...units import INCHES_PER_FOOT
from ..hydrology.hydraulics import weir_cfs
from ..hydrology.stage_flows import ABOVE_TOP_FT, DesignFlow
from .control import Control, sides_ft
from .pools import BuiltPool
from .routes import RunoffRoutes
from .trap_pools import (
    ORIFICES_IN,
    built_pool,
    has_own_spillway,
    proportions_of,
    stated_orifice_in,
)
from .trap_sections import SAME_LEVEL_FT, Rim, TrapSection, cut_section
from .traps import TEXTURE_CLASSES, TrapLoad, basin_sqft_per_cfs

SETTLING_YEARS, SPILLWAY_DRY_YEARS, SPILLWAY_YEARS = 1, 2, 10
# A stated outflow is a rounded figure.
OUTFLOW_TOLERANCE = 1.02
# A new basin has this many times the surface that its orifice calls for.
SPARE = 1.05
# A weir that the plan leaves open is lengthened in steps of this.
WEIR_STEP_FT = 2
# A new basin is enlarged by this factor until its embankment is low enough, so many times at most.
ENLARGEMENT, MAX_ENLARGEMENTS = 1.2, 8

NO_OUTLET = Doubt(
    message("its outlet is not stated"),
    message("Give its orifice_in, or the outflow_cfs that it is designed for."),
)

# It gives the runoff that reaches one pool in the storm of so many years.
Inflows = Callable[[int], DesignFlow]


@dataclass(frozen=True)
class StormPassage:
    """One storm's passage through a pool."""

    inflow: DesignFlow
    outflow_cfs: float
    high_water_ft: float


@dataclass(frozen=True, eq=False)
class Spillway:
    """A pool with its weir and its embankment, as stated or as they must be."""

    pool: BuiltPool
    storms: tuple[StormPassage, ...]
    needed_top_ft: float
    doubts: tuple[Doubt, ...]


def routed(pool: BuiltPool, inflow: DesignFlow, share: float = 1) -> StormPassage:
    """Returns the passage of a storm, or of a share of each of its flows."""
    outflow_cfs, high_water_ft = inflow.peaks_through(pool, share)
    return StormPassage(inflow, round(outflow_cfs, 3), round(high_water_ft, 2))


def _least_share(inflow: DesignFlow) -> float:
    """Of the highest flow, the least that it may be."""
    return inflow.peak_cfs.low / inflow.peak_cfs.base if inflow.peak_cfs.base else 1


def _missing(inflow: DesignFlow) -> list[Doubt]:
    return [each.doubt for each in inflow.peak_cfs.widenings if each.down]


def _full_to_the_top(pool: BuiltPool, section: TrapSection) -> BuiltPool:
    """A spillway that is not yet set may be as high as the embankment, or that be raised."""
    if has_own_spillway(section):
        return pool
    top_ft = pool.top_ft + ABOVE_TOP_FT * section.is_top_open
    return replace(pool, crest_ft=top_ft, top_ft=top_ft, orifice_ft=section.outlet_ft)


def with_orifice(pool: BuiltPool, inflow: DesignFlow, outflow_cfs: float) -> BuiltPool:
    """Returns the pool with the largest usual orifice that passes no more, or else the smallest."""
    pool = replace(pool, orifice_ft=pool.outlet_ft)
    closed = replace(pool, weir_ft=0)

    def is_too_large(size_in: float) -> bool:
        return routed(replace(closed, orifice_in=size_in), inflow).outflow_cfs > outflow_cfs

    bore_in = pool.pipe and (pool.pipe.detail(SIZE_IN) or pool.pipe.detail(DIAMETER_IN))
    sizes_in = [each for each in ORIFICES_IN if not bore_in or each <= max(bore_in, 1)]
    first = bisect_left(sizes_in, True, key=is_too_large)
    return replace(pool, orifice_in=sizes_in[max(first - 1, 0)])


def with_outflow(load: TrapLoad, inflows: Inflows) -> TrapLoad:
    """Returns a basin's load with the outflow for which it is sized, and the outlet that gives it.

    That is the routed outflow. A stated one stands if an orifice can hold the storm to it.
    """
    section, pool = load.pool.section, load.built
    if section is None or pool is None or (load.is_pond and not load.disturbed_acres):
        return load
    stated_cfs = section.control.feature.detail(OUTFLOW_CFS)
    is_weir = has_own_spillway(section) and section.outlet_ft == section.crest_ft
    is_given = is_weir or stated_orifice_in(section, load.pool.pipe) is not None
    if not (is_given or stated_cfs):
        return replace(load, outflow_cfs=Range.unknown(NO_OUTLET))
    inflow, full = inflows(SETTLING_YEARS), _full_to_the_top(pool, section)
    if not is_given:
        full = with_orifice(full, inflow, stated_cfs)
        pool = replace(pool, orifice_in=full.orifice_in, orifice_ft=full.orifice_ft)

    def outflow_cfs(share: float) -> float:
        found_cfs = routed(full, inflow, share).outflow_cfs
        return found_cfs if is_given or found_cfs > stated_cfs * OUTFLOW_TOLERANCE else stated_cfs

    outflow, missing = Range(outflow_cfs(1)), _missing(inflow)
    down_cfs = outflow.base - outflow_cfs(_least_share(inflow)) if missing else 0
    for doubt in missing:
        outflow = outflow.widened(doubt, down=down_cfs / len(missing))
    return replace(load, built=pool, outflow_cfs=outflow.or_more(*load.tributary_acres.doubts))


def orifice_that_would_do(load: TrapLoad, inflows: Inflows) -> BuiltPool | None:
    """Returns a basin with an orifice for which it is large enough, if it can store the storm."""
    section, pool, area = load.pool.section, load.built, load.pool.area_sqft
    if section is None or pool is None or area is None:
        return None
    per_cfs = basin_sqft_per_cfs(load.texture_class or TEXTURE_CLASSES[-1], load.rules.factors)
    inflow, allowed_cfs = inflows(SETTLING_YEARS), area.low / per_cfs
    pool = with_orifice(_full_to_the_top(pool, section), inflow, allowed_cfs)
    return pool if routed(pool, inflow).outflow_cfs <= allowed_cfs else None


def route_spillway(
    pool: BuiltPool, section: TrapSection, usual: Factor, inflows: Inflows
) -> Spillway:
    """Returns the spillway in the 10-year storm. Its level, length and top are set if left open."""
    feature, is_trap = section.control.feature, section.control.effect is Effect.TRAP
    # A trap's freeboard is above its crest, and a basin's above the water.
    freeboard_ft, storms, doubts = 0 if is_trap else usual["freeboard_ft"], [], []
    if pool.orifice_in and not is_trap:
        if not has_own_spillway(section):
            held = routed(replace(pool, weir_ft=0), inflows(SPILLWAY_DRY_YEARS))
            pool = replace(pool, crest_ft=min(_up(held.high_water_ft), _highest_ft(pool, section)))
        storms = [routed(pool, inflows(years)) for years in (SETTLING_YEARS, SPILLWAY_DRY_YEARS)]
        if (dry := storms[-1]).high_water_ft > round(pool.crest_ft, 2):
            cause = message("the 2-year storm runs over its spillway")
            remedy = message("Enlarge it, or raise its spillway and its embankment.")
            doubts += _why(pool, dry, pool.crest_ft, Doubt.to_judge(cause, remedy))
    elif not is_trap:
        storms = [routed(pool, inflows(SETTLING_YEARS))]
    inflow, max_ft = inflows(SPILLWAY_YEARS), round(pool.top_ft - freeboard_ft, 2)
    storm = routed(pool, inflow)
    is_top_open = section.is_top_open and not is_trap
    if is_top_open:
        graded_ft = section.hollow.spill_ft if section.hollow else 0
        pool = replace(pool, top_ft=max(_up(storm.high_water_ft + freeboard_ft), graded_ft))
    elif storm.high_water_ft > max_ft and feature.detail(WEIR_FT) is None:
        pool = _lengthened(pool, inflow, max_ft)
        storm = routed(pool, inflow)
    needed_ft = _up(max(storm.high_water_ft + freeboard_ft, pool.crest_ft + usual["freeboard_ft"]))
    if storm.high_water_ft > max_ft and not is_top_open:
        doubts += _why(pool, storm, max_ft, _overtopping(pool, storm, needed_ft, max_ft))
    return Spillway(pool, (*storms, storm), needed_ft, tuple(doubts))


def _highest_ft(pool: BuiltPool, section: TrapSection) -> float:
    return _full_to_the_top(pool, section).crest_ft


def _up(elevation_ft: float) -> float:
    return math.ceil(round(10 * elevation_ft, 6)) / 10


def _lengthened(pool: BuiltPool, inflow: DesignFlow, max_ft: float) -> BuiltPool:
    """With the shortest weir that holds the water to a level, if one fits in its side."""
    side_ft = sides_ft(pool.control.occupied_ground)[1]
    lengths_ft = np.arange(pool.weir_ft, side_ft, WEIR_STEP_FT).tolist()

    def is_enough(length_ft: float) -> bool:
        return routed(replace(pool, weir_ft=length_ft), inflow).high_water_ft <= max_ft

    first = bisect_left(lengths_ft, True, key=is_enough)
    return replace(pool, weir_ft=lengths_ft[first]) if lengths_ft[first:] else pool


def _why(pool: BuiltPool, storm: StormPassage, max_ft: float, doubt: Doubt) -> list[Doubt]:
    """The inputs that are missing, if the least runoff would stay below a level; else the doubt."""
    missing = _missing(storm.inflow)
    if missing and routed(pool, storm.inflow, _least_share(storm.inflow)).high_water_ft <= max_ft:
        return missing
    return [doubt]


def _overtopping(pool: BuiltPool, storm: StormPassage, top_ft: float, max_ft: float) -> Doubt:
    left_ft, top = round(pool.top_ft - storm.high_water_ft, 2), wording.number(top_ft, 1)
    cause = message("the 10-year storm overtops its embankment")
    if left_ft > 0:
        cause = message(
            "the 10-year storm leaves {height} of freeboard", height=wording.feet(left_ft)
        )
    remedy = message("Raise its embankment to {top}.", top=top)
    if max_ft > pool.crest_ft:
        weir_ft = math.ceil(storm.inflow.peak_cfs.base / weir_cfs(1, max_ft - pool.crest_ft))
        if weir_ft <= sides_ft(pool.control.occupied_ground)[1]:
            remedy = message(
                "Make its weir {length} long, or raise its embankment to {top}.",
                length=wording.feet(weir_ft),
                top=top,
            )
    return Doubt.to_judge(cause, remedy)


@dataclass(frozen=True)
class TrapDesign:
    """The sizes that a trap or a basin needs for one load."""

    is_basin: bool
    area_sqft: float
    """The least surface, at its lowest outlet."""
    min_width_ft: float
    """At which its sides reach its depth."""
    flow_path_ft: float
    """The least distance from where the runoff enters to the outlet."""
    bottom_ft: float
    crest_ft: float
    """Of its lowest outlet, at which the outline is the shore."""
    spillway_ft: float
    top_ft: float
    weir_ft: float
    orifice_in: float | None

    @property
    def details(self) -> dict[str, Any]:
        """The fields of a control that is built so."""
        names = ("bottom_ft", "crest_ft", "top_ft", "weir_ft", *["orifice_in"] * self.is_basin)
        return {name: round(float(getattr(self, name)), 2) for name in names}


def size_trap(
    load: TrapLoad,
    inflows: Inflows,
    texture_class: str,
    crest_ft: float,
    outline: Geometry | None = None,
) -> TrapDesign:
    """Returns the trap, or for much land the basin, that a load needs with its outlet at a level.

    Without an outline, it is for the smallest rectangle of the usual proportions that will do.
    """
    factors, is_large = load.rules.factors, not load.rules.trap_drainage.holds(load.acres)
    kind = SEDIMENT_BASIN if load.is_basin or (is_large and not outline) else SEDIMENT_TRAP
    details: dict[str, Any] = {CONTROL_TYPE.name: kind.key, "crest_ft": crest_ft}
    control = Control(load.trap.tag, replace(load.trap.feature, details=details))
    usual = proportions_of(control, load.rules)
    ratio, width_ft = usual["length_to_width"], 2 * usual["side_slope"] * usual["depth_ft"]
    area_sqft = max(load.min_sqft(texture_class), ratio * width_ft**2)
    for _ in range(MAX_ENLARGEMENTS):
        across_ft = math.sqrt(area_sqft / ratio)
        shape = outline or shapely.box(0, 0, ratio * across_ft, across_ft)
        details["depth_in"] = INCHES_PER_FOOT * usual["depth_ft"]
        control = replace(control, feature=replace(control.feature, geometry=shape))
        section = cut_section(control, Rim(crest_ft, crest_ft, crest_ft), None)
        pool = built_pool(section, None, load.cells, load.acres)
        if kind is SEDIMENT_BASIN:
            allowed_cfs = shape.area / SPARE / basin_sqft_per_cfs(texture_class, factors)
            pool = with_orifice(
                _full_to_the_top(pool, section), inflows(SETTLING_YEARS), allowed_cfs
            )
            pool = replace(pool, top_ft=section.top_ft)
        spillway = route_spillway(pool, section, usual, inflows)
        if outline or spillway.needed_top_ft - crest_ft <= usual["bank_ft"] / 2:
            break
        area_sqft *= ENLARGEMENT
    return TrapDesign(
        is_basin=kind is SEDIMENT_BASIN,
        area_sqft=round(shape.area),
        min_width_ft=width_ft,
        flow_path_ft=math.sqrt(ratio * shape.area),
        bottom_ft=crest_ft - usual["depth_ft"],
        crest_ft=crest_ft,
        spillway_ft=spillway.pool.crest_ft,
        top_ft=max(spillway.needed_top_ft, spillway.pool.top_ft),
        weir_ft=spillway.pool.weir_ft,
        orifice_in=spillway.pool.orifice_in,
    )


def flow_path_ft(load: TrapLoad, routes: RunoffRoutes) -> float | None:
    """Returns the mean distance from where the runoff enters a pool to its outlet.

    A pipe is where it is drawn. A weir is taken at the best place on the side that water can leave.
    """
    return routes.shared(("flow path", id(load.trap)), lambda: _flow_path_ft(load, routes))


def _flow_path_ft(load: TrapLoad, routes: RunoffRoutes) -> float | None:
    terrain, section, inside = routes.terrain, load.pool.section, routes.mask_of(load.cells)
    donors = np.flatnonzero(inside[routes.receiver] & ~inside)
    weights_sqft = routes.tributary_sqft[donors]
    if not (section and section.rim and load.trap.dimension == AREA and weights_sqft.any()):
        return None
    if load.pool.pipe and load.is_basin:
        outlets = shapely.get_coordinates(load.pool.pipe.head)
    else:
        edge = shapely.segmentize(load.trap.geometry.boundary, terrain.grid.cell_ft)
        outlets = shapely.get_coordinates(edge)
        max_ft = max(section.crest_ft, section.rim.low_ft) + SAME_LEVEL_FT
        is_low = terrain.elevations_ft(outlets) <= max_ft
        outlets = outlets[is_low] if is_low.any() else outlets
    entries = terrain.grid.centres(routes.receiver[donors])
    # A cell's centre lies half a cell inside the shore.
    apart_ft = cdist(outlets, entries) + terrain.grid.cell_ft / 2
    return float((apart_ft @ weights_sqft).max() / weights_sqft.sum())
