"""Follows the runoff of one ground through the controls that are in service together."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, TypeVar

import numpy as np
import shapely
from shapely import Geometry

from ...model.columns import DEPTH_IN, WIDTH_FT
from ...model.control_types import CONVEYANCES, PROTECTED_WITHIN_FT, TRAPS, Effect
from ...model.evidence import Doubt
from ...model.geometry import EMPTY, parts, polygons_of, union_of
from ...model.grid import Floats, Ints, Mask
from ...model.grounds import Condition
from ...model.plan import Feature, Plan
from ...model.roles import AREA, LINE, POINT, FeatureKind
from ...model.rules import Rules
from ...recent import Recent
from ...terrain.flow.accumulation import (
    accumulate,
    downstream_path,
    main_donors,
    path_ends,
    reaccumulate,
    with_downstream,
)
from ...terrain.flow.splitting import SplitFlow
from ...text import message
from ...units import INCHES_PER_FOOT, SQFT_PER_ACRE
from ..drainage.inlet_capacity import MAX_BORDERLINE_SHARE, MAX_FORGIVEN_SHARE
from ..drainage.inlets import split_at_inlets
from .control import (
    AT_THE_TOE_FT,
    Control,
    buildings_and_stockpiles_during,
    controls_of,
    drawn_lines,
)
from .fence_gaps import narrow_gaps
from .pools import BuiltPool
from .routed_terrain import (
    MASK_CELLS_KEPT,
    MIN_KEPT,
    Berm,
    BermRelease,
    RoutedTerrain,
    joined_berms,
    rerouted,
)
from .sharing import by_controls, by_flow, packed
from .trap_pools import TrapPools, built_pool, overlap
from .traps import TrapLoad, texture_class_at

Found = TypeVar("Found")

# The ground on which a control is built. Below the last control, nothing can catch its runoff.
WORKING_STRIP_FT = 4
# Strips that shed this many times the ground that is caught are the work itself.
MAX_STRIPS_PER_CAUGHT = 2
ACROSS_CHANNEL_FT = 6
# The stone of tracking pads sheds no soil. More than this is no mere way out.
MAX_PADS_SQFT = 5000
# A berm reaches this far from its line, and is built from beyond that.
BERM_TOE_FT = 4
# This project's own figures. A berm that is typed as higher needs to be in the surface.
MIN_SWALE_IN, MAX_BERM_IN = 12, 36
# The soil above a trap is sampled at no more cells than this.
MAX_SOIL_SAMPLES = 2000
MAX_CONTROLS_KEPT = 200
# They hold back some sediment, but their sizes are not checked.
UNSIZED = (Effect.DITCH_CHECK, Effect.POND, Effect.FILTER_STRIP, Effect.UNRATED)

BORDERLINE_FLOW = Doubt.to_judge(
    message("the flow through a fence is on the line between a sheet and a channel"),
    message("Put a trap or a stone outlet at the fence's low point."),
)


@dataclass(frozen=True, eq=False)
class InletOpening:
    """One opening at which an inlet or a culvert takes water."""

    structure: Feature
    cells: Ints
    place: Geometry
    """Where it is drawn."""
    protection: Control | None = None


class RunoffRoutes:
    """The runoff of one ground, with one set of controls on it.

    Berms and traps change where water goes. The other controls only mark the cells at which it is
    filtered or slowed. Arrays have a value for each cell of the terrain. What is marked `by_flow`
    or `by_controls` is shared with other stages, and must not read which ground is open or lined.
    """

    def __init__(
        self,
        plan: Plan,
        rules: Rules,
        terrain: RoutedTerrain,
        controls: list[Control],
        open_ground: Geometry,
        lined: Geometry,
        pools: TrapPools,
        with_outflow: Callable[["RunoffRoutes", TrapLoad], TrapLoad],
        same_flow: dict[Any, Any],
        same_controls: dict[Any, Any],
    ) -> None:
        """`with_outflow` routes the design storm through a basin."""
        self.plan, self.rules, self.terrain, self.controls = plan, rules, terrain, controls
        self.open_ground, self.lined = open_ground, lined
        self._pools, self._with_outflow = pools, with_outflow
        self.same_flow, self.same_controls = same_flow, same_controls
        self.receiver, self.on_berm, self.releases = self._rerouted

    @by_flow
    def traps(self) -> list[tuple[Control, Ints]]:
        """Each trap and basin, and each pond that is dug like one, with its cells."""
        ponds = ((each, self._pools.of(each, self.terrain)) for each in self._new_ponds)
        dug = [each for each, pool in ponds if pool.section and not pool.is_in_surface]
        return [(each, self.cells_under(each)) for each in (*self.of(*TRAPS), *dug)]

    @by_flow
    def _new_ponds(self) -> list[Control]:
        there = [each.occupied_ground for each in self.of(*TRAPS)]
        return [e for e in self.of(Effect.POND) if not any(overlap(e.geometry, t) for t in there)]

    @by_flow
    def _traps_and_ponds(self) -> list[tuple[Control, Ints]]:
        graded = (e for e in self._new_ponds if not any(e is trap for trap, _ in self.traps))
        return [*self.traps, *((each, self.cells_under(each)) for each in graded)]

    @by_flow
    def berms(self) -> list[Berm]:
        """The berms and swales that divert water which the surface does not."""
        return joined_berms(
            Berm(line, height_in / INCHES_PER_FOOT, (each,))
            for each in self.of(*CONVEYANCES)
            for line in self.lines_on_grid(each)
            if (height_in := self._diverting_height_in(each, line))
        )

    @by_flow
    def _rerouted(self) -> tuple[Ints, Mask, list[BermRelease]]:
        return rerouted(self.terrain, self.berms, [cells for _, cells in self.traps])

    def of(self, *effects: Effect) -> list[Control]:
        """Returns the controls in service here that have any of those effects."""
        return [control for control in self.controls if control.effect in effects]

    def shared(self, key: Hashable, measure: Callable[[], Found]) -> Found:
        """Returns a measurement that depends on the flow, and else on only what its key names."""
        if key not in self.same_flow:
            self.same_flow.setdefault(key, measure())
        return self.same_flow[key]

    def mask_of(self, *cells: Ints) -> Mask:
        """Returns a new mask that is true at the cells of those indices."""
        self.terrain.progress.stop_if_cancelled()
        mask = np.zeros(self.receiver.size, dtype=bool)
        for each in cells:
            mask[each] = True
        return mask

    def first_reached(self, stop: Mask) -> Ints:
        """Returns where each cell's path meets `stop`, or else leaves the site or meets water."""
        return self.terrain.tree.path_ends(self.receiver, stop | self.terrain.gone)

    @by_flow
    def exits(self) -> Ints:
        """The cell at which each cell's runoff leaves the site, or ends."""
        return path_ends(self.receiver, self.terrain.off_site).astype(np.int32)

    @by_flow
    def shores(self) -> Ints:
        """The same, or where it meets water if that comes first."""
        has_water = self.terrain.water.any()
        return self.first_reached(self.mask_of()).astype(np.int32) if has_water else self.exits

    def tributary_to(self, cells: Mask) -> Mask:
        """Returns the cells whose runoff meets those before it leaves the site or meets water.

        Where an inlet divides it, both parts must. An inlet's own cell meets only what it takes.
        """
        cells = cells & ~self.terrain.off_site
        if not cells.any():
            return cells
        # Stage after stage asks about the same cells, and a bit for each cell is little to keep.
        terrain, key = self.terrain, (self._ways, np.packbits(cells).tobytes())
        kept = terrain.recent.of("tributaries", terrain.room_for(MASK_CELLS_KEPT))
        bits = kept.get(key, lambda: np.packbits(self.sediment_flow.all_reach(cells, terrain.gone)))
        return np.unpackbits(bits, count=cells.size).view(bool)

    @by_flow
    def _ways(self) -> bytes:
        """Where the berms and traps send water: the same for any layout that routes it alike."""
        changed = np.flatnonzero(self.receiver != self.terrain.receiver)
        return np.array([changed, self.receiver[changed]]).tobytes()

    def shares_to(self, cells: Mask) -> Floats:
        """Returns the share of each cell's sediment that meets those, by the same rule."""
        return self.sediment_flow.shares_to(cells & ~self.terrain.off_site, self.terrain.gone)

    def is_caught_above(self, cells: Mask) -> Mask:
        """Returns the cells whose runoff passes a working control before it meets those."""
        catches = self.catches & ~self.terrain.off_site & ~cells
        return self.sediment_flow.all_reach(catches, self.terrain.gone | cells)

    def partly_to(self, cells: Mask) -> Mask:
        """Returns the cells any of whose runoff meets those."""
        return self.shares_to(cells) > 0 if self.sediment_flow.splits else self.tributary_to(cells)

    @property
    def flow(self) -> SplitFlow:
        """The receivers, with the share of the 2-year peak that passes each inlet by.

        Every inlet counts as protected, so that no plan gains by leaving one bare.
        """
        return self._summed[0]

    @by_flow
    def sediment_flow(self) -> SplitFlow:
        """The same, without the bypass of an inlet that takes nearly all of an ordinary storm."""
        forgiven = [each.cell for each in self.flow.splits if each.share <= MAX_FORGIVEN_SHARE]
        return replace(self.flow.without(forgiven), tree=self.terrain.tree)

    @by_flow
    def design_flow(self) -> SplitFlow:
        """The same as `flow`, in the 10-year storm."""
        if not self._has_bypasses:
            return self.flow
        inlets = self.terrain.inlets
        return split_at_inlets(inlets, self.receiver, self._whole_sqft, 10, is_protected=True)[0]

    @by_flow
    def _whole_sqft(self) -> Floats:
        """The land that drains through each cell if the inlets take everything."""
        terrain = self.terrain
        kept: Recent[Floats] = terrain.recent.of("whole land", MIN_KEPT)
        return kept.get(self._ways, lambda: accumulate(self.receiver, terrain.weights_sqft))

    @property
    def _has_bypasses(self) -> bool:
        return any(each.bypass_cell is not None for each in self.terrain.inlets.values())

    def above(self, *cells: Ints) -> Mask:
        """Returns what is `tributary_to` the cells of those indices."""
        return self.tributary_to(self.mask_of(*cells))

    @property
    def tributary_sqft(self) -> Floats:
        """The land that drains through each cell, once the berms and traps have rerouted it."""
        return self._summed[1]

    @by_flow
    def _summed(self) -> tuple[SplitFlow, Floats]:
        terrain, whole_sqft = self.terrain, self.terrain.tributary_sqft
        if self._has_bypasses:
            whole_sqft = self._whole_sqft
        elif self.berms or self.traps:
            whole_sqft = reaccumulate(
                terrain.receiver, whole_sqft, self.receiver, terrain.weights_sqft
            )
        flow, sqft = split_at_inlets(terrain.inlets, self.receiver, whole_sqft, is_protected=True)
        return replace(flow, tree=terrain.tree_to_water), sqft

    @by_flow
    def is_lower_bound(self) -> Mask:
        """Whether land beyond the known ground may drain through a cell."""
        starts = np.flatnonzero(self.terrain.open_cells)
        reached = with_downstream(self.receiver, self.mask_of(), starts)
        for split in self.flow.splits:
            if reached[split.cell]:
                reached = with_downstream(self.receiver, reached, np.array([split.bypass_cell]))
        return reached

    @by_flow
    def concentrated(self) -> Mask:
        """Where flow is concentrated: as with no controls, and below berms and traps too."""
        is_enough = self.tributary_sqft >= self.terrain.min_concentrated_sqft
        return np.asarray((self.terrain.concentrated | self._gathered) & is_enough)

    @by_controls
    def across_borderline(self) -> Ints:
        """The cells at which a fence takes flow that may be a channel or a sheet."""
        is_borderline = self.terrain.borderline & self.concentrated & ~self._gathered
        return np.flatnonzero(is_borderline & (self.fence_of >= 0))

    @by_flow
    def _gathered(self) -> Mask:
        gathered, nowhere = self.in_trap.copy(), self.mask_of()
        trap_outlets = np.flatnonzero(self.in_trap & ~self.in_trap[self.receiver]).tolist()
        for cell in (*(each.cell for each in self.releases), *trap_outlets):
            if self.tributary_sqft[cell] >= self.terrain.min_concentrated_sqft:
                gathered[downstream_path(self.receiver, cell, nowhere)] = True
        return gathered

    @by_flow
    def in_trap(self) -> Mask:
        """The cells of every trap and basin, whether it works or not."""
        return self.mask_of(*(cells for _, cells in self.traps))

    @by_flow
    def _above_traps(self) -> list[Floats]:
        """All the land of an inlet that is piped to one counts there, as in a light rain."""
        traps, water = [cells for _, cells in self._traps_and_ponds], self.terrain.water
        if not self.flow.splits:
            return list(self.flow.arriving(traps, water))
        return [next(self.flow.favouring(cells).arriving([cells], water)) for cells in traps]

    @cached_property
    def trap_loads(self) -> list[TrapLoad]:
        """The land that these routes bring to each trap, basin and new pond."""
        if (key := (TrapLoad, self.open_ground)) not in self.same_flow:
            loads = self._unrouted_loads
            self.same_flow[key] = [self._with_outflow(self, e) if e.is_basin else e for e in loads]
        return list(self.same_flow[key])

    @cached_property
    def _unrouted_loads(self) -> list[TrapLoad]:
        return self.shared(("loads", self.open_ground), self._measure_loads)

    def _measure_loads(self) -> list[TrapLoad]:
        terrain, found = self.terrain, []
        for (trap, cells), shares in zip(self._traps_and_ponds, self._above_traps, strict=True):
            terrain.progress.stop_if_cancelled()
            above = shares > 0
            disturbed = np.flatnonzero(above & self.is_open)
            # With no open ground above it, the only soil that it takes is its own.
            soil = disturbed if disturbed.size else cells
            xy = terrain.grid.centres(soil[:: soil.size // MAX_SOIL_SAMPLES + 1])
            acres = round(float(terrain.weights_sqft[above] @ shares[above]) / SQFT_PER_ACRE, 2)
            pool = self._pools.of(trap, terrain)
            section = None if pool.fault else pool.section
            load = TrapLoad(
                trap=trap,
                rules=self.rules,
                cells=cells,
                acres=acres,
                is_lower_bound=bool((above & terrain.open_cells).any()),
                disturbed_acres=float(shares[disturbed].sum())
                * terrain.grid.cell_sqft
                / SQFT_PER_ACRE,
                texture_class=texture_class_at(self.plan, xy, self.rules.factors),
                pool=pool,
                built=built_pool(section, pool.pipe, cells, acres) if section else None,
            )
            found.append(load)
        return found

    @cached_property
    def pools(self) -> list[BuiltPool]:
        """The `traps` that hold water, as they are built. The ground itself rates other ponds."""
        return [load.built for load in self._unrouted_loads[: len(self.traps)] if load.built]

    @packed
    def in_working_trap(self) -> Mask:
        """The cells of the traps and basins that may work."""
        return self.mask_of(*(load.cells for load in self.trap_loads if load.may_work))

    @packed
    def in_sound_trap(self) -> Mask:
        """The cells of the traps and basins that surely work."""
        return self.mask_of(*(load.cells for load in self.trap_loads if load.is_sound))

    def trap_doubts_below(self, cells: Mask) -> list[Doubt]:
        """Returns a doubt for each trap that may not work, and that takes runoff from the cells."""
        return [
            load.unreliability
            for load in self.trap_loads
            if load.may_work
            and not load.is_sound
            and (cells & self.partly_to(self.mask_of(load.cells))).any()
        ]

    @packed
    def is_trapped(self) -> Mask:
        """Whether a cell's runoff passes a trap or a basin that may work."""
        return self.tributary_to(self.in_working_trap)

    @by_controls
    def fences(self) -> list[Control]:
        """The barriers, but for one that is too low to hold anything."""
        return [each for each in self.of(Effect.BARRIER) if not each.is_too_low]

    @by_controls
    def fence_of(self) -> Ints:
        """For each cell whose runoff crosses a fence, an index into `fences`; -1 for the rest."""
        found = np.full(self.receiver.size, -1, dtype=np.int16)
        for number, fence in enumerate(self.fences):
            found[self.shared((id(fence), "cells"), partial(self._cells_at, fence))] = number
        found[self.on_berm & (self.receiver != self.terrain.receiver)] = -1
        for across in narrow_gaps(
            [e for each in self.fences for e in self.lines_on_grid(each)], self.terrain
        ):
            found[self.terrain.cells_crossing(across)] = -1
        return found

    def _cells_at(self, fence: Control) -> Ints:
        lines, centres = self._lines_of(fence), self.terrain.grid.centres
        bypasses = [
            each.bypass_cell
            for each in self.flow.splits
            if shapely.intersects(
                shapely.LineString(centres(np.array([each.cell, each.bypass_cell]))), lines
            ).any()
        ]
        return np.concatenate(
            [np.array(bypasses, np.intp), *map(self.terrain.cells_crossing, lines)]
        )

    @by_controls
    def standing_lines(self) -> list[Geometry]:
        """The lines of all the fences that stand."""
        return [line for fence in self.fences for line in self._lines_of(fence)]

    def _lines_of(self, fence: Control) -> list[Geometry]:
        return self.shared((id(fence), "lines"), partial(self._standing_lines, fence))

    def _standing_lines(self, fence: Control) -> list[Geometry]:
        """Returns a fence's lines, but for what is under a pile, or in a building that is begun."""
        self.terrain.progress.stop_if_cancelled()
        lines, is_graded = self.lines_on_grid(fence), self.terrain.condition is Condition.PROPOSED
        taken = [
            each.geometry.buffer(-AT_THE_TOE_FT)
            for each in buildings_and_stockpiles_during(fence, self.plan)
            if is_graded or each.only_in is not Condition.PROPOSED
            if each.geometry.intersects(fence.geometry)
        ]
        if not taken:
            return lines
        return parts(shapely.MultiLineString(lines) - shapely.union_all(taken), LINE)

    @by_controls
    def openings(self) -> list[InletOpening]:
        """The openings of inlets and culverts. A device protects only the one nearest to it."""
        found, ground = list(self._unprotected_openings()), self.terrain.ground
        places = [
            each.place.union(shapely.multipoints(self.terrain.points(each.cells)))
            if each.structure.kind is FeatureKind.CULVERT
            else each.place
            for each in found
        ]
        for inlet in self.plan.of(FeatureKind.INLET):
            if inlet.only_in not in (None, ground.condition) or inlet.id in ground.not_built:
                places += parts(inlet.geometry, POINT)
        # A device at a culvert's far end comes after the silt.
        for each in (e for e in found if e.structure.kind is FeatureKind.CULVERT):
            ends = parts(each.structure.geometry.boundary, POINT)
            places += sorted(ends, key=each.place.distance)[1:][-1:]
        for device in self.of(Effect.INLET_PROTECTION) if found else ():
            apart_ft = shapely.distance(device.geometry, places)
            if apart_ft.min() <= PROTECTED_WITHIN_FT and (at := apart_ft.argmin()) < len(found):
                found[at] = replace(found[at], protection=device)
        return found

    @packed
    def filters(self) -> Mask:
        """The cells of the pools that hold sediment, and of fences that may take sheet flow."""
        sized = (load.cells for load in self.trap_loads if load.holds_sediment)
        is_sheet = (self.fence_of >= 0) & ~self.concentrated
        return np.asarray(self.mask_of(*sized, self.across_borderline) | is_sheet)

    @packed
    def catches(self) -> Mask:
        """The cells at which sediment is taken out of the runoff, or the runoff ends for good."""
        guarded = self.mask_of(*(each.cells for each in self.openings if each.protection))
        return self.filters | guarded | self.terrain.sinks

    @packed
    def is_open(self) -> Mask:
        """The site's ground that is disturbed at this time."""
        return self.terrain.disturbed & self.terrain.shared_mask(self.open_ground)

    @by_flow
    def pads(self) -> Geometry:
        """The stone of the tracking pads."""
        drawn = controls_of(self.plan, Effect.TRACKING_PAD)
        stone = union_of(polygons_of(each.geometry) for each in drawn)
        return stone if stone.area <= MAX_PADS_SQFT else EMPTY

    @packed
    def sources(self) -> Mask:
        """The open ground, but for tracking pads and the strips from which controls are built.

        Ground is no such strip where the work goes on below it, or is itself mostly strips.
        """
        bare = self.is_open & ~self.terrain.shared_mask(self.pads) & ~self.in_sound_trap
        in_strip, loose = self._in_strip, bare & ~self.is_caught
        served = np.count_nonzero(self.is_open & self.is_caught)
        if np.count_nonzero(loose & in_strip) > MAX_STRIPS_PER_CAUGHT * served:
            in_strip &= ~loose
        elif (loose & in_strip).any() and (beyond := loose & ~in_strip).any():
            beside = self.terrain.grown(beyond, BERM_TOE_FT + WORKING_STRIP_FT)
            in_strip &= ~(loose & beside & self.partly_to(beyond))
        return bare & ~in_strip

    @packed
    def _in_strip(self) -> Mask:
        def beside(built: list[Geometry]) -> Ints:
            strips = shapely.buffer([EMPTY, *built], WORKING_STRIP_FT, quad_segs=2)
            return np.flatnonzero(self.terrain.shared_mask(shapely.union_all(strips)))

        def beside_fence(fence: Control) -> Ints:
            return self.shared((id(fence), "strip"), lambda: beside(drawn_lines(fence)))

        def beside_others() -> Ints:
            berms = [berm.line.buffer(BERM_TOE_FT, quad_segs=2) for berm in self.berms]
            traps = (each.geometry for each in self.of(*TRAPS) if each.dimension == AREA)
            banks = (self._pools.bank_of(each, self.terrain) for each in self.of(*TRAPS))
            return np.union1d(
                beside([*berms, *(polygons_of(each).boundary for each in traps)]),
                np.flatnonzero(self.terrain.grown(self.mask_of(*banks), WORKING_STRIP_FT)),
            )

        return self.mask_of(self.shared("strips", beside_others), *map(beside_fence, self.fences))

    @packed
    def uncaught(self) -> Mask:
        """The sources whose runoff passes no control that is known to work."""
        return self.sources & ~self.is_caught

    @property
    def uncaught_sqft(self) -> float:
        """Their area. Ground whose runoff an inlet divides counts by the share that gets away."""
        if not self.sediment_flow.splits:
            return self.terrain.area_sqft(self.uncaught)
        return (
            float((1 - self.shares_to(self.catches))[self.uncaught].sum())
            * self.terrain.grid.cell_sqft
        )

    @packed
    def is_caught(self) -> Mask:
        """Whether a cell's runoff passes a control that is known to work."""
        return self.tributary_to(self.catches)

    @packed
    def is_nearly_caught(self) -> Mask:
        """Whether a cell's runoff is caught, but for a bypass only just too much to forgive."""
        flow = self.sediment_flow
        if not (cells := [each.cell for each in flow.splits if each.share <= MAX_BORDERLINE_SHARE]):
            return self.is_caught
        return flow.without(cells).all_reach(
            self.catches & ~self.terrain.off_site, self.terrain.gone
        )

    @packed
    def is_slowed(self) -> Mask:
        """Whether a cell's runoff passes a control at all, though its worth be in doubt."""
        unsized = self.mask_of(*map(self.cells_under, self.of(*UNSIZED)))
        ponds = self.plan.in_service(self.terrain.ground, FeatureKind.STORMWATER_POND)
        in_pond = self.terrain.shared_mask(union_of(each.geometry for each in ponds))
        traps = (c for trap, c in self.traps if not self._pools.of(trap, self.terrain).fault)
        return self.tributary_to(unsized | self.mask_of(*traps) | in_pond | self.catches)

    def paths_to(self, ends: list[int], sources: Ints) -> list[Geometry]:
        """Returns the main path of flow from the sources to each end, drawn downhill."""
        starts = self.mask_of(sources, np.array([e.bypass_cell for e in self.flow.splits], np.intp))
        load_sqft = accumulate(self.receiver, starts * self.terrain.grid.cell_sqft)
        donor, lines = main_donors(self.receiver, load_sqft), []
        for end in ends:
            path = [end]
            while (above := int(donor[path[-1]])) >= 0 and load_sqft[above] > 0:
                path.append(above)
            lines.append(self.terrain.line_through(np.array(path[::-1])) if path[1:] else EMPTY)
        return lines

    def lines_on_grid(self, control: Control) -> list[Geometry]:
        """Returns a control's lines, cut to the grid, lest any beyond be taken for its edge."""
        key = id(control.geometry), control.effect
        return self.shared(key, lambda: (control.geometry, self._on_grid(control)))[1]

    def _on_grid(self, control: Control) -> list[Geometry]:
        ground = self.terrain.grid.footprint
        return [
            piece
            for line in drawn_lines(control)
            for piece in ([line] if ground.covers(line) else parts(line & ground, LINE))
        ]

    def cells_under(self, control: Control) -> Ints:
        """Returns the cells of a control's outline, or those within reach of its line or point."""
        kept: Recent[Ints] = self.terrain.recent.of("cells under", MAX_CONTROLS_KEPT)
        return kept.get((control.geometry.wkb, control.area_sqft), lambda: self._under(control))

    def _under(self, control: Control) -> Ints:
        shape = control.geometry
        if control.dimension == AREA:
            cells = self.terrain.cells_near(shape)
            inside = cells[shapely.intersects_xy(shape, self.terrain.grid.centres(cells))]
            return inside if inside.size else cells
        radius_ft = 0 if control.dimension == LINE else np.sqrt((control.area_sqft or 0) / np.pi)
        return self.terrain.cells_near(shape, max(radius_ft, ACROSS_CHANNEL_FT))

    def _diverting_height_in(self, control: Control, line: Geometry) -> float:
        """0 for one that is too low or shallow, and for a swale that the surface already shows."""
        height_in, rule = control.feature.detail(DEPTH_IN), self.rules.diversion
        if control.effect is Effect.DIVERSION:
            height_in = rule.limit if height_in is None else height_in * rule.holds(height_in)
            return float(min(height_in, max(MAX_BERM_IN, rule.limit)))
        if (height_in or 0) < MIN_SWALE_IN:
            return 0
        xy = self.terrain.stations(line)
        across = np.gradient(xy, axis=0)[:, ::-1] * (1, -1)
        half_ft = max((control.feature.detail(WIDTH_FT) or 0) / 2, ACROSS_CHANNEL_FT)
        across *= half_ft / np.maximum(np.hypot(*across.T), 1e-9)[:, None]
        left_ft, bed_ft, right_ft = map(self.terrain.elevations_ft, (xy - across, xy, xy + across))
        depth_in = np.nan_to_num(np.minimum(left_ft, right_ft) - bed_ft) * INCHES_PER_FOOT
        return float(min(height_in, MAX_BERM_IN) * (np.median(depth_in) < height_in / 3))

    def _unprotected_openings(self) -> Iterator[InletOpening]:
        terrain = self.terrain
        for inlet in terrain.inlets.values():
            yield InletOpening(inlet.structure, np.array([inlet.cell]), inlet.place)
        for pipe in (each for each in terrain.pipes if not each.run):
            place = pipe_end_near(pipe.culvert, terrain, pipe.inlet_cell)
            yield InletOpening(pipe.culvert, np.array([pipe.inlet_cell]), place)


def pipe_end_near(culvert: Feature, terrain: RoutedTerrain, cell: int) -> Geometry:
    """Returns the drawn end of a pipe that is nearest a cell."""
    tips = [shapely.get_point(line, at) for line in parts(culvert.geometry, LINE) for at in (0, -1)]
    return min(tips, key=terrain.points(cell).distance)
