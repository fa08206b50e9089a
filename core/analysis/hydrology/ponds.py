"""Finds what holds runoff back on one ground, and rates it: storage and outflow against stage.

A pond here is any such place: a stormwater pond, a closed depression, or the pool behind a culvert.
Its storage is the ground's. So is its spill, a weir along the divide round all that drains to it.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ... import wording
from ...model.columns import (
    CREST_FT,
    DIAMETER_IN,
    INVERT_DOWN_FT,
    INVERT_UP_FT,
    ORIFICE_FT,
    ORIFICE_IN,
    SIZE_IN,
    TOP_FT,
    WEIR_FT,
)
from ...model.control_types import TRAPS, Effect
from ...model.evidence import Doubt
from ...model.geometry import union_of
from ...model.grid import Floats, Ints, Mask
from ...model.grounds import Condition
from ...model.plan import Feature, Plan
from ...model.roles import WATER_KINDS, FeatureKind
from ...terrain.cells import STEPS, patches, shifted, spread_over, window_around
from ...terrain.flow.accumulation import tributary_cells
from ...text import message
from ...units import INCHES_PER_FOOT, SQFT_PER_ACRE
from ..drainage.depressions import BESIDE_POOL_FT, MIN_POND_SQFT
from ..drainage.inlet_capacity import Grate
from ..drainage.network import FlowNetwork, RoutedPipe
from ..drainage.runoff import RoutedFlow
from .hydraulics import culvert_cfs, orifice_cfs, weir_cfs
from .level_pool import PoolRouting, Rating, rows_needed

STEP_FT = 0.01
# A table runs to this far over the rim. Its rows are within this share of the true curves.
OVER_RIM_FT, TABLE_ERROR = 3, 0.015
# A pond matters if it holds this depth of runoff from its land. Lidar has thousands that do not.
MIN_STORAGE_IN, MIN_TRIBUTARY_ACRES, MAX_DEPRESSIONS = 0.05, 0.05, 20
MIN_POND_DEPTH_FT = 0.5
# The sizes that are tried for an outlet whose own is not known.
TRIAL_SIZES_IN = (0, 3, 6, 9, 12, 18, 24, 36, 48)
# A spillway's banks add this much to its length. Any more of the rim that is wet is embankment.
SPILLWAY_BANKS_FT = 30
# An orifice that is further than this below a pond's bottom needs a pipe to carry its flow away.
MAX_SUMP_FT = 1
# A crest with no length that is this near the level of an outlet pipe is that pipe's own.
SAME_OUTLET_FT = 0.25
# The length of a line, in cells, for each straight and each diagonal step that crosses it.
STRAIGHT_WIDTH, DIAGONAL_WIDTH = math.sqrt(2) - 1, 1 - math.sqrt(0.5)


@dataclass(frozen=True)
class OutletPipe:
    """A culvert or a storm pipe that drains a pond."""

    name: str
    diameter_in: float | None
    invert_ft: float
    length_ft: float
    slope: float
    n: float
    grate: Grate | None = None
    grate_ft: float = 0.0
    """The inlet by which water gets into it, if its end is not open, and that inlet's elevation."""

    @property
    def entrance_ft(self) -> float:
        """The elevation above which it takes water."""
        return max(self.grate_ft, self.invert_ft) if self.grate else self.invert_ft

    @classmethod
    def of(cls, pipe: Feature, ends_ft: tuple[float, float], n: float) -> "OutletPipe":
        """Returns it as it is drawn. `ends_ft`, the ground at its ends, stands in for inverts."""
        up_ft, down_ft = pipe.detail(INVERT_UP_FT), pipe.detail(INVERT_DOWN_FT)
        up_ft = ends_ft[0] if up_ft is None else up_ft
        length_ft = max(round(pipe.geometry.length), 1)
        slope = round(max(up_ft - (ends_ft[1] if down_ft is None else down_ft), 0) / length_ft, 4)
        diameter_in = pipe.detail(SIZE_IN) or pipe.detail(DIAMETER_IN)
        return cls(pipe.phrase, diameter_in, round(up_ft, 2), length_ft, slope, n)

    def flow_cfs(self, stages_ft: Floats) -> Floats:
        """Returns its flow as a culvert with a square edge, or none if it has no size."""
        if not self.diameter_in:
            return np.zeros_like(stages_ft)
        barrel = self.diameter_in / INCHES_PER_FOOT, self.length_ft, self.slope, self.n
        flow_cfs = culvert_cfs(*barrel, stages_ft - self.invert_ft)
        if self.grate is None:
            return flow_cfs
        depths_ft = np.maximum(stages_ft - self.grate_ft, 0).tolist()
        return np.minimum(flow_cfs, np.array(list(map(self.grate.sag_cfs, depths_ft))))


@dataclass(frozen=True)
class Outlets:
    """The ways out of a pond, but for its rim. An orifice discharges through the pipes, if any."""

    pipes: tuple[OutletPipe, ...] = ()
    orifice_in: float | None = None
    orifice_ft: float | None = None
    weir_ft: float | None = None
    crest_ft: float | None = None

    @property
    def lowest_ft(self) -> float | None:
        """The elevation down to which they drain the pond, or None if none is known."""
        low_ft = [min(pipe.entrance_ft for pipe in self.pipes)] if self.pipes else []
        low_ft += [self.orifice_ft] if self.orifice_ft is not None else []
        levels_ft = (max(low_ft, default=None), self.crest_ft)
        return min((each for each in levels_ft if each is not None), default=None)

    def low_flow_cfs(self, stages_ft: Floats) -> Floats:
        """Returns the flow through the orifice and the pipes."""
        piped_cfs = sum((pipe.flow_cfs(stages_ft) for pipe in self.pipes), np.zeros_like(stages_ft))
        if self.orifice_in is None or self.orifice_ft is None:
            return piped_cfs
        if not self.orifice_in:
            return np.zeros_like(stages_ft)
        flow_cfs = orifice_cfs(self.orifice_in / INCHES_PER_FOOT, stages_ft - self.orifice_ft)
        return np.minimum(flow_cfs, piped_cfs) if self.pipes else flow_cfs

    def weir_flow_cfs(self, stages_ft: Floats) -> Floats:
        """Returns the flow over the spillway, whose crest is broad."""
        if self.weir_ft is None or self.crest_ft is None:
            return np.zeros_like(stages_ft)
        return weir_cfs(self.weir_ft, stages_ft - self.crest_ft)


@dataclass(frozen=True, eq=False)
class Pond:
    """A level pool that hydrographs are routed through."""

    name: str
    cells: Ints
    """Runoff that reaches one of these, on the grid of the whole routing, is in it."""
    outlets: Outlets
    ratings: tuple[Rating, ...]
    """One; or, if it has a `doubt`, one for each outlet that it may have."""
    top_ft: float
    """The elevation above which it overtops its embankment, or spills over its rim."""
    rim_ft: float
    """The lowest ground round it, which may be a spillway."""
    is_wet: bool
    """Whether a storm finds it full to its lowest outlet, and not empty."""
    has_embankment: bool = False
    """Whether the job builds it to hold water, so that overtopping it is a fault."""
    drawn: Feature | None = None
    """The pond or the water that the plan shows there."""
    doubt: Doubt | None = None
    """Which size of its outlet is not known."""

    @property
    def known_below_ft(self) -> float:
        """The crest of its spillway, if only the length of that is not known; else -infinity."""
        own = self.outlets
        has_orifice = own.orifice_in is not None and own.orifice_ft is not None
        has_pipes_alone = bool(own.pipes) and own.orifice_in is None and own.orifice_ft is None
        is_known = (has_orifice or has_pipes_alone) and all(e.diameter_in for e in own.pipes)
        return own.crest_ft if is_known and own.crest_ft is not None else -math.inf

    def is_overtopped_by(self, routing: PoolRouting) -> bool:
        """Returns whether a storm's high water is above its top."""
        return round(routing.peak_stage_ft, 2) > self.top_ft or routing.is_above_table


def rating_of_curves(stages_ft: Floats, storage_cuft: Floats, outflow_cfs: Floats) -> Rating:
    """Returns the few rows that stand for fine curves, rounded as they are printed."""
    storage_cuft = storage_cuft - storage_cuft[0]
    curves = np.array([storage_cuft, outflow_cfs])
    starts = np.flatnonzero((outflow_cfs[:-1] == 0) & (outflow_cfs[1:] > 0))
    floors = [[max(np.interp(stages_ft[0] + 0.5, stages_ft, storage_cuft), 100)], [1]]
    rows = rows_needed(stages_ft, curves, TABLE_ERROR * (curves + floors), starts)
    return Rating(stages_ft[rows].round(2), storage_cuft[rows].round(), outflow_cfs[rows].round(3))


@dataclass
class _Hollow:
    """Standing water, the heads of the pipes that drain it, or both."""

    cells: Ints
    pipes: list[RoutedPipe] = field(default_factory=list)
    drawn: Feature | None = None
    spare_pipes: list[RoutedPipe] = field(default_factory=list)
    """Those that the routing leaves dry, as a second barrel, and that a storm fills too."""
    is_dug: bool = False
    """Whether the grading lowers most of it."""

    @property
    def all_cells(self) -> Ints:
        """Those of the water, and the heads."""
        return np.union1d(self.cells, np.array([pipe.inlet_cell for pipe in self.pipes], np.intp))


def find_ponds(plan: Plan, flow: RoutedFlow, pipe_n: float) -> list[Pond]:
    """Returns the ponds that may change a peak at the site's line. A temporary trap is none."""
    network, found = flow.network, []
    hollows = _hollows(plan, flow)
    groups = [each.all_cells for each in hollows]
    lands = tributary_cells(network.receiver, groups, ~network.has_ground.ravel())
    for hollow, cells, land in zip(hollows, groups, lands, strict=True):
        min_cuft = MIN_STORAGE_IN / INCHES_PER_FOOT * float(flow.tributary_sqft[cells].max())
        if pond := _rated(hollow, _Basin(network, hollow.cells, land), min_cuft, pipe_n):
            found.append(pond)
    return found


def _hollows(plan: Plan, flow: RoutedFlow) -> list[_Hollow]:
    network, tributary_sqft = flow.network, flow.tributary_sqft
    grid, ponded_ft = network.grid, network.ponded_ft
    labels, _ = patches(ponded_ft > 0)
    is_deep = (ponded_ft.ravel() >= plan.settings.ponding_depth_ft) & (flow.labels > 0)
    min_sqft = MIN_TRIBUTARY_ACRES * SQFT_PER_ACRE

    drawn = _drawn_ponds(plan, flow.ground.condition)
    stormwater = union_of(each.geometry for each in drawn if _is_stormwater(each))
    piped: dict[int, list[RoutedPipe]] = {}
    hollows: list[_Hollow] = []
    spare: list[RoutedPipe] = []
    for pipe in _open_pipes(network, stormwater):
        if flow.labels[pipe.inlet_cell] and tributary_sqft[pipe.inlet_cell] >= min_sqft:
            if label := _water_at(network, labels, pipe.inlet_cell):
                piped.setdefault(label, []).append(pipe)
            elif twin := next((h for h in hollows if _is_beside(network, h.pipes[0], pipe)), None):
                twin.pipes.append(pipe)
            else:
                hollows.append(_Hollow(np.array([], np.intp), [pipe]))
        elif pipe.culvert.kind in (FeatureKind.CULVERT, FeatureKind.STORM_PIPE):
            spare.append(pipe)

    wet = np.flatnonzero(labels)
    own = labels.take(wet)
    volumes_cuft = np.bincount(own, ponded_ft.take(wet), 1) * grid.cell_sqft
    drained_sqft = np.zeros(volumes_cuft.size)
    np.maximum.at(drained_sqft, own, tributary_sqft[wet])
    is_real = np.bincount(own, is_deep[wet], 1) > 0
    is_real &= np.bincount(own, minlength=1) * grid.cell_sqft >= MIN_POND_SQFT
    is_real &= drained_sqft >= min_sqft
    deep = wet[is_deep[wet]]
    in_ponds = labels.take(deep[shapely.intersects_xy(stormwater, grid.centres(deep))])
    is_large = volumes_cuft >= MIN_STORAGE_IN / INCHES_PER_FOOT * drained_sqft
    is_real &= is_large | np.isin(np.arange(is_real.size), in_ponds)
    real = np.flatnonzero(is_real)
    largest = real[np.argsort(-volumes_cuft[real], kind="stable")][:MAX_DEPRESSIONS].tolist()
    for label in dict.fromkeys([*largest, *piped, *labels.take(np.flatnonzero(flow.sinks))]):
        hollows.append(_Hollow(wet[own == label], piped.get(label, [])))

    for hollow in hollows:
        cells = hollow.all_cells
        xy = grid.centres(cells[spread_over(cells.size, 200)])
        margin_ft = 0 if hollow.cells.size else BESIDE_POOL_FT
        near = (e for e in drawn if e.geometry.dwithin(shapely.multipoints(xy), margin_ft))
        hollow.drawn = next((e for e in near if _is_same_water(e, hollow, network, xy)), None)
        if flow.fill_ft is not None and hollow.cells.size:
            cut_ft = -np.nan_to_num(flow.fill_ft.take(hollow.cells))
            hollow.is_dug = bool(np.median(cut_ft) >= MIN_POND_DEPTH_FT)
    _add_spare_pipes(hollows, spare, network)
    return [each for each in hollows if not _is_dug_for_a_trap(each, plan, flow)]


def _is_dug_for_a_trap(hollow: _Hollow, plan: Plan, flow: RoutedFlow) -> bool:
    """Whether the grading shows a temporary trap or basin, which is filled in when the job ends."""
    if hollow.drawn or hollow.pipes or flow.fill_ft is None:
        return False
    cells = hollow.cells[spread_over(hollow.cells.size, 200)]
    if np.nan_to_num(flow.fill_ft.take(cells)).min() > -plan.settings.ponding_depth_ft:
        return False
    water = shapely.multipoints(flow.network.grid.centres(cells))
    traps = plan.controls_with(*TRAPS)
    return any(each.geometry.dwithin(water, BESIDE_POOL_FT / 3) for each in traps)


def _drawn_ponds(plan: Plan, condition: Condition) -> list[Feature]:
    """The permanent stormwater ponds, and then the waters that have an outline."""
    kept = plan.controls_with(Effect.POND) if condition is Condition.PROPOSED else []
    waters = plan.present(condition, *WATER_KINDS)
    stormwater = plan.present(condition, FeatureKind.STORMWATER_POND)
    return [*kept, *stormwater, *(each for each in waters if each.geometry.area)]


def _is_stormwater(drawn: Feature | None) -> bool:
    return drawn is not None and drawn.kind in (FeatureKind.CONTROL, FeatureKind.STORMWATER_POND)


def _is_same_water(drawn: Feature, hollow: _Hollow, network: FlowNetwork, xy: Floats) -> bool:
    """Whether half of either lies in the other. The head of a pipe need only be near."""
    if not hollow.cells.size or not drawn.geometry.area:
        return _is_stormwater(drawn)
    share, sqft = shapely.intersects_xy(drawn.geometry, xy).mean(), network.grid.cell_sqft
    return bool(share >= 0.5 or share * hollow.cells.size * sqft >= drawn.geometry.area / 2)


def _open_pipes(network: FlowNetwork, ponds: Geometry) -> Iterator[RoutedPipe]:
    """Those that take water at an open end, or out of some ponds by a grate, as each flows."""
    for head in network.inlets.values():
        feeds_pond = head.run and head.system and head.system.outlet.intersects(ponds)
        if not head.is_grate or (head.place.intersects(ponds) and not feeds_pond):
            outlet_cell = head.cell if head.outlet_cell is None else head.outlet_cell
            yield RoutedPipe(head.structure, frozenset(), head.cell, outlet_cell, head.run)
    for pipe in (each for each in (*network.pipes, *network.crossings) if not each.run):
        if network.receiver[pipe.outlet_cell] == pipe.inlet_cell:
            yield replace(pipe, inlet_cell=pipe.outlet_cell, outlet_cell=pipe.inlet_cell)
        else:
            yield pipe


def _is_beside(network: FlowNetwork, one: RoutedPipe, other: RoutedPipe) -> bool:
    heads = network.grid.centres(np.array([one.inlet_cell, other.inlet_cell]))
    return math.dist(*heads) <= BESIDE_POOL_FT


def _add_spare_pipes(hollows: list[_Hollow], pipes: list[RoutedPipe], network: FlowNetwork) -> None:
    for pipe in pipes:
        if drained := next((each for each in hollows if _also_drains(network, pipe, each)), None):
            drained.spare_pipes.append(pipe)


def _also_drains(network: FlowNetwork, pipe: RoutedPipe, hollow: _Hollow) -> bool:
    """Whether a pipe's head is beside that of a hollow's outlet, or leads out of its drawn pond."""
    if hollow.drawn and _is_stormwater(hollow.drawn):
        ends = network.grid.centres(np.array([pipe.inlet_cell, pipe.outlet_cell]))
        if shapely.intersects_xy(hollow.drawn.geometry, ends).tolist() == [True, False]:
            return True
    return any(_is_beside(network, each, pipe) for each in hollow.pipes)


def _water_at(network: FlowNetwork, labels: Ints, head: int) -> int:
    """The patch of standing water that a pipe's head is in, or that spills into it; else 0."""
    (row, column), reach = divmod(head, labels.shape[1]), network.grid.cells_across(BESIDE_POOL_FT)
    box = np.s_[max(row - reach, 0) : row + reach + 1, max(column - reach, 0) : column + reach + 1]
    is_level = np.abs(network.filled_ft[box] - network.filled_ft.flat[head]) < 0.25
    near = labels[box][is_level & (labels[box] > 0)]
    return int(labels.flat[head] or (np.bincount(near).argmax() if near.size else 0))


class _Basin:
    """The ground of all that drains to a hollow. Any other hollow in it is full."""

    def __init__(self, network: FlowNetwork, cells: Ints, land: Mask) -> None:
        self.network, grid = network, network.grid
        box = window_around(land.reshape(grid.shape), 1)
        is_own = np.zeros(grid.shape, dtype=bool)
        is_own.flat[cells] = True
        inside = np.pad(land.reshape(grid.shape)[box], 1)
        ground_ft = np.pad(network.ground_ft[box], 1, constant_values=np.nan)
        floor_ft = np.where(is_own[box], network.ground_ft[box], network.filled_ft[box])
        self._floor_ft = np.sort(floor_ft[shifted(inside, (0, 0))])
        is_edge = (inside & ~ndimage.minimum_filter(inside, 3))[1:-1, 1:-1]
        crests_ft, widths_ft = [], []
        for step in STEPS:
            crosses = is_edge & ~shifted(inside, step)
            beyond_ft = shifted(ground_ft, step)[crosses]
            crests_ft.append(np.fmax(network.filled_ft[box][crosses], beyond_ft))
            width = DIAGONAL_WIDTH if all(step) else STRAIGHT_WIDTH
            widths_ft.append(np.full(beyond_ft.size, width * grid.cell_ft))
        order = np.concatenate(crests_ft).argsort()
        self._crests_ft = np.concatenate(crests_ft)[order].round(2)
        self._widths_ft = np.concatenate(widths_ft)[order]
        self.bottom_ft = math.floor(round(self._floor_ft[0] / STEP_FT, 2)) * STEP_FT

    def rim_ft(self, wet_length_ft: float = 0) -> float:
        """The elevation at which more than a length of the rim is under water."""
        place = np.cumsum(self._widths_ft).searchsorted(wet_length_ft)
        return float(self._crests_ft.take(place, mode="clip"))

    def width_ft(self, stage_ft: float) -> float:
        """The side of a square as large as the water at an elevation, to the next foot."""
        wet = max(int(self._floor_ft.searchsorted(stage_ft, "right")), 1)
        return math.ceil(math.sqrt(wet) * self.network.grid.cell_ft)

    def storage_cuft(self, stages_ft: Floats) -> Floats:
        """Returns the water that stands below each elevation."""
        wet = self._floor_ft.searchsorted(stages_ft)
        below_ft = np.append(0, np.cumsum(self._floor_ft[: wet.max()] - self.bottom_ft))[wet]
        return (wet * (stages_ft - self.bottom_ft) - below_ft) * self.network.grid.cell_sqft

    def spill_cfs(self, stages_ft: Floats) -> Floats:
        """Returns the flow over the rim, each piece of which is a broad weir."""
        is_low = self._crests_ft < stages_ft[-1]
        crests_ft, which = np.unique(self._crests_ft[is_low], return_inverse=True)
        lengths_ft = np.bincount(which, self._widths_ft[is_low])
        return weir_cfs(1, stages_ft[:, None] - crests_ft) @ lengths_ft


def _rated(hollow: _Hollow, basin: _Basin, min_cuft: float, pipe_n: float) -> Pond | None:
    """None if it has too little room to matter."""
    drawn, rim_ft = hollow.drawn, basin.rim_ft()
    outlets = _outlets(hollow, basin.network, pipe_n)
    if outlets.weir_ft:
        # A longer spillway would take the whole embankment for its crest.
        outlets = replace(outlets, weir_ft=min(outlets.weir_ft, basin.width_ft(rim_ft)))
    doubt, trials = _possible_outlets(hollow, outlets, basin.bottom_ft)
    is_water = drawn is not None and not _is_stormwater(drawn)

    def start_ft(each: Outlets) -> float:
        unless_ft = rim_ft if is_water else basin.bottom_ft
        level_ft = unless_ft if each.lowest_ft is None else each.lowest_ft
        return round(min(max(level_ft, basin.bottom_ft), rim_ft), 2)

    room_cuft = np.diff(basin.storage_cuft(np.array([start_ft(trials[-1]), rim_ft])))[0]
    pipes = [pipe.culvert for pipe in hollow.pipes]
    works = [drawn] if drawn and not is_water else [p for p in pipes if _is_storm_pipe(p)]
    # One that is too small still overtops. The end of a pipe on dry ground is no pond.
    has_embankment = bool(hollow.cells.size or drawn) and any(
        hollow.is_dug or each.only_in is Condition.PROPOSED or each.kind is FeatureKind.CONTROL
        for each in works
    )
    is_hollow = rim_ft >= basin.bottom_ft + MIN_POND_DEPTH_FT
    if room_cuft < min_cuft and not (is_water or (has_embankment and is_hollow)):
        return None
    stages_ft = np.arange(basin.bottom_ft, rim_ft + OVER_RIM_FT, STEP_FT).round(2)
    storage_cuft, spill_cfs = basin.storage_cuft(stages_ft), basin.spill_cfs(stages_ft)

    def rating(each: Outlets) -> Rating:
        # A spillway that is both stated and graded is one spillway.
        over_cfs = np.maximum(spill_cfs, each.weir_flow_cfs(stages_ft))
        rows = stages_ft >= start_ft(each)
        flows_cfs = each.low_flow_cfs(stages_ft) + over_cfs
        return rating_of_curves(stages_ft[rows], storage_cuft[rows], flows_cfs[rows])

    top_ft = basin.rim_ft(outlets.weir_ft + SPILLWAY_BANKS_FT) if outlets.weir_ft else rim_ft
    if drawn and (stated_ft := drawn.detail(TOP_FT)) is not None:
        top_ft = min(top_ft, stated_ft)
    return Pond(
        name=_name(drawn, pipes, basin.bottom_ft),
        cells=hollow.all_cells,
        outlets=outlets,
        ratings=tuple(map(rating, trials)),
        top_ft=top_ft,
        rim_ft=rim_ft,
        is_wet=start_ft(outlets) > basin.bottom_ft + 0.1,
        has_embankment=has_embankment,
        drawn=drawn,
        doubt=doubt,
    )


def _is_storm_pipe(pipe: Feature) -> bool:
    return pipe.kind is FeatureKind.STORM_PIPE


def _name(drawn: Feature | None, pipes: Sequence[Feature], bottom_ft: float) -> str:
    if drawn:
        return drawn.phrase
    if not pipes:
        return message("the depression at {level} ft", level=wording.number(bottom_ft, 1))
    if _is_storm_pipe(pipes[0]):
        return message("the pond above {pipe}", pipe=pipes[0].phrase)
    return message("the pool at {pipe}", pipe=pipes[0].phrase)


def _barrel(pipe: RoutedPipe) -> Feature:
    """The pipe whose size sets its flow: of a storm sewer, the first."""
    return pipe.run[0].feature if pipe.run else pipe.culvert


def _outlets(hollow: _Hollow, network: FlowNetwork, pipe_n: float) -> Outlets:
    def outlet(pipe: RoutedPipe) -> OutletPipe:
        head_ft = float(network.filled_ft.flat[pipe.inlet_cell])
        ends_ft = head_ft, float(network.ground_ft.flat[pipe.outlet_cell])
        found = OutletPipe.of(_barrel(pipe), ends_ft, pipe_n)
        if pipe.culvert.kind is not FeatureKind.INLET:
            return found
        return replace(found, grate=Grate.of(pipe.culvert), grate_ft=round(head_ft, 2))

    # A pipe with several heads is still one pipe.
    every = (*hollow.spare_pipes, *hollow.pipes)
    pipes = tuple({pipe.culvert.id: outlet(pipe) for pipe in every}.values())
    if not (hollow.drawn and _is_stormwater(hollow.drawn)):
        return Outlets(pipes)
    stated = Outlets(pipes, *map(hollow.drawn.detail, (ORIFICE_IN, ORIFICE_FT, WEIR_FT, CREST_FT)))
    if stated.weir_ft is None and (crest_ft := stated.crest_ft) is not None:
        is_pipes = any(abs(crest_ft - pipe.entrance_ft) <= SAME_OUTLET_FT for pipe in pipes)
        return replace(stated, crest_ft=None if is_pipes else crest_ft)
    return stated


def _possible_outlets(
    hollow: _Hollow, stated: Outlets, bottom_ft: float
) -> tuple[Doubt | None, list[Outlets]]:
    """The outlets as they are; or else what is not known, and those that would hold back most."""

    def trials(sized: Callable[[float], Outlets]) -> list[Outlets]:
        return list(map(sized, TRIAL_SIZES_IN))

    def with_pipes(size_in: float) -> Outlets:
        pipes = (replace(pipe, diameter_in=pipe.diameter_in or size_in) for pipe in stated.pipes)
        return replace(stated, pipes=tuple(pipes))

    def with_orifice(size_in: float) -> Outlets:
        invert_ft = bottom_ft if stated.orifice_ft is None else stated.orifice_ft
        orifice_in = stated.orifice_in or size_in
        return replace(with_pipes(size_in), orifice_in=orifice_in, orifice_ft=invert_ft)

    halves = {
        "orifice_in": stated.orifice_in is None and stated.orifice_ft is not None,
        "orifice_ft": stated.orifice_ft is None and stated.orifice_in is not None,
        "weir_ft": stated.weir_ft is None and stated.crest_ft is not None,
        "crest_ft": stated.crest_ft is None and stated.weir_ft is not None,
    }
    missing = [name for name, is_missing in halves.items() if is_missing]
    if hollow.drawn and _is_stormwater(hollow.drawn) and (missing or stated == Outlets()):
        cause = message("the outlet of {pond} is not known", pond=hollow.drawn.phrase)
        remedy = message("Draw its outlet pipe, or give its orifice_in and orifice_ft.")
        if missing:
            remedy = message("Give its {fields}.", fields=wording.listed(missing))
        is_sized = stated.pipes and not (halves["orifice_in"] or halves["orifice_ft"])
        return Doubt(cause, remedy), trials(with_pipes if is_sized else with_orifice)
    if (
        hollow.drawn
        and not stated.pipes
        and (stated.orifice_ft or math.inf) < bottom_ft - MAX_SUMP_FT
    ):
        cause = message("the orifice of {pond} is below its bottom", pond=hollow.drawn.phrase)
        return Doubt(cause, message("Correct its orifice_ft, or draw its outlet pipe.")), [stated]
    barrels = map(_barrel, (*hollow.pipes, *hollow.spare_pipes))
    unsized = [e for e in barrels if not (e.detail(SIZE_IN) or e.detail(DIAMETER_IN))]
    if not unsized:
        return None, [stated]
    if (pipe := unsized[0]).kind is FeatureKind.INLET:
        cause = message("the pipe below {inlet} is not known", inlet=pipe.phrase)
        return Doubt(cause, message("Draw it in {STORM_PIPES}.")), trials(with_pipes)
    if pipe.kind is FeatureKind.CULVERT or _is_storm_pipe(pipe):
        cause = message("the size of {pipe} is not known", pipe=pipe.phrase)
        column = DIAMETER_IN if _is_storm_pipe(pipe) else SIZE_IN
        return Doubt(cause, message("Give its {fields}.", fields=column.name)), trials(with_pipes)
    cause = message("no culvert is drawn where {channel} passes a fill", channel=pipe.phrase)
    return Doubt(cause, message("Draw it in {CULVERTS}, with its size_in.")), trials(with_pipes)
