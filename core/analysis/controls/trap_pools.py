"""Whether a trap, a basin or a permanent pond holds a pool on each ground that it serves."""

import math
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...model.columns import (
    CONTROL_TYPE,
    CREST_FT,
    DATE_IN,
    DIAMETER_IN,
    INVERT_UP_FT,
    ORIFICE_FT,
    ORIFICE_IN,
    OUTFLOW_CFS,
    POND_COLUMNS,
    SIZE_IN,
    STRUCTURE_KIND,
    TOP_FT,
    WEIR_FT,
)
from ...model.control_types import STORMWATER, TRAPS, Effect
from ...model.evidence import Doubt, Range
from ...model.factors import Factor
from ...model.geometry import parts, polygons_of
from ...model.grid import Floats, Grid, Ints
from ...model.grounds import Condition, PerGround
from ...model.plan import Feature, Plan
from ...model.roles import AREA, LINE, FeatureKind
from ...model.rules import Rules
from ...text import message
from ...units import INCHES_PER_FOOT
from ..distances import half_width_ft
from ..drainage.depressions import BESIDE_POOL_FT
from ..drainage.runoff import BESIDE_FT
from ..hydrology.hydraulics import orifice_cfs
from ..staging.construction_schedule import whole_job
from .control import (
    AT_THE_TOE_FT,
    DENIED,
    Control,
    buildings_and_stockpiles_during,
    controls_of,
    dates_overlap,
)
from .pools import BuiltPool
from .routed_terrain import RoutedTerrain
from .trap_sections import (
    AROUND_FT,
    FREEBOARD_FT,
    SAME_LEVEL_FT,
    SEDIMENT_FT,
    TRAP_DEPTH_FT,
    Hollow,
    Rim,
    Sampler,
    TrapSection,
    cut_section,
    graded_hollow,
    has_depth,
    has_levels,
    rim_around,
)

# A part of an outline that is narrower than this holds no pool.
MIN_WIDTH_FT = 4
# The berms that feed a trap can raise the water this far above the ground.
MAX_BACKWATER_FT = 1.5
# An outlet's channel is cut this deep to reach lower ground.
MAX_OUTLET_CUT_FT = 1
MAX_FILL_FT = 2
ORIFICES_IN = (*np.arange(1, 6, 0.5).tolist(), *range(6, 13), 15, 18, 21, 24, 30, 36)

SEVERAL_POOLS = Doubt.to_judge(
    message("it is several pools, joined by a neck"), message("Draw it as one pool.")
)
GIVE_ELEVATIONS = message("Give its bottom_ft, crest_ft and top_ft.")
FILLED = Doubt(message("the grading fills its ground"), GIVE_ELEVATIONS)
MOVE_ONE = message("Move one of them, or give them dates that do not overlap.")
GRADE_IT = message("Move it to flatter ground, or grade it into the proposed surface.")


@dataclass(frozen=True)
class Fault:
    """A sentence that says why a trap falls short, and one that says what would mend it."""

    problem: str
    remedy: str


@dataclass(frozen=True, eq=False)
class PoolDrain:
    """The pipe that drains a pond."""

    feature: Feature
    head: Geometry
    invert_ft: float
    has_invert: bool
    """Otherwise `invert_ft` is the ground at its head."""
    is_grate: bool = False
    """Whether water enters it from above, at an inlet."""

    @property
    def diameter_in(self) -> float | None:
        """Its size, if that is stated."""
        return self.feature.detail(SIZE_IN) or self.feature.detail(DIAMETER_IN) or None


@dataclass(frozen=True, eq=False)
class TrapPool:
    """Whether a trap can hold water where it is drawn, on one ground."""

    area_sqft: Range | None
    """At its lowest outlet: what it has for certain, and may have. None if it has no size."""
    section: TrapSection | None = None
    fault: Fault | None = None
    """Why it cannot work at all."""
    doubts: tuple[Doubt, ...] = ()
    pipe: PoolDrain | None = None
    is_in_surface: bool = False
    """Whether this very ground holds its hollow."""


def proportions_of(control: Control, rules: Rules) -> Factor:
    """Returns the usual proportions of a trap, or of a basin, as which a pond is judged too."""
    return rules.factors["pool_proportions"]["trap" if control.effect is Effect.TRAP else "basin"]


def new_ponds(plan: Plan, controls: list[Control]) -> list[Control]:
    """Returns the job's own ponds in the layer of waters, as controls of the type `stormwater`."""
    drawn = [each for each in controls if each.effect is Effect.POND]
    found = []
    for number, pond in enumerate(plan.added(FeatureKind.STORMWATER_POND), start=1):
        if pond.geometry.area and not any(overlap(pond.geometry, e.geometry) for e in drawn):
            details = {**pond.details, CONTROL_TYPE.name: STORMWATER.key}
            tag = pond.name or message("Pond {number}", number=number)
            found.append(Control(tag, replace(pond, details=details)))
    return found


def overlap(one: Geometry, other: Geometry) -> bool:
    """Returns whether two outlines are of one pool: over half of the smaller is in the other."""
    return bool(2 * (one & other).area > min(one.area, other.area) > 0)


class TrapPools:
    """The pool of each trap, basin and pond of one plan, on whichever ground is asked for."""

    def __init__(
        self, plan: Plan, rules: Rules, terrains: PerGround[RoutedTerrain], controls: list[Control]
    ) -> None:
        self._plan, self._rules, self._terrains, self._controls = plan, rules, terrains, controls
        self._shapes: dict[int, tuple[Control, Hollow | None, list[PoolDrain], Range]] = {}
        self._pools: dict[tuple[int, RoutedTerrain], TrapPool] = {}

    def of(self, control: Control, terrain: RoutedTerrain) -> TrapPool:
        """Returns what one ground, and all else that is drawn there, leave of a control's pool."""
        if (key := (id(control), terrain)) not in self._pools:
            self._pools[key] = self._pool(control, terrain) if control.area_sqft else TrapPool(None)
        return self._pools[key]

    def bank_of(self, control: Control, terrain: RoutedTerrain) -> Ints:
        """Returns the cells under the embankment that is built round a pool which can work."""
        pool, outline = self.of(control, terrain), polygons_of(control.occupied_ground)
        if pool.fault or not pool.section:
            return np.array([], dtype=np.intp)
        cells = terrain.cells_near(outline, AROUND_FT)
        outside_ft = shapely.distance(outline, terrain.points(cells))
        ground_ft = terrain.ground_ft[cells]
        fill_ft = pool.section.finished_ft(ground_ft, outside_ft) - ground_ft
        return cells[(outside_ft > 0) & (fill_ft > SAME_LEVEL_FT)]

    def _pool(self, drawn: Control, terrain: RoutedTerrain) -> TrapPool:
        if id(drawn) not in self._shapes:
            control, pipes = self._with_outlet_of_pond(drawn)
            hollow = hollow_under(control, self._terrains)
            self._shapes[id(drawn)] = control, hollow, pipes, _drawn_sqft(drawn, self._plan)
        control, hollow, pipes, area = self._shapes[id(drawn)]
        if control.effect is Effect.POND and not (hollow or has_depth(control)):
            return TrapPool(None)
        pipe = max(pipes, key=lambda each: each.diameter_in or math.inf, default=None)
        invert_ft = pipe.invert_ft if pipe and not _has_riser(control) else None
        rim = rim_around(polygons_of(control.occupied_ground), terrain.elevations_ft)
        section = cut_section(control, rim, hollow, invert_ft)
        is_drained = pipe and section.depth_ft < TRAP_DEPTH_FT and not has_levels(control)
        # A basin is given a riser. So may a pond have one, if its pipe's invert is not stated.
        if pipe and is_drained and not (pipe.has_invert and control.effect is Effect.POND):
            if control.effect is Effect.POND:
                return TrapPool(None, doubts=(_no_invert(pipe),))
            section = cut_section(control, rim, hollow)
        if hollow:
            area = replace(area, base=section.stage_area.area_sqft(section.outlet_ft))
        elif section.outlet_ft < section.crest_ft:
            area = replace(
                area, base=min(area.base, section.stage_area.area_sqft(section.outlet_ft))
            )
        is_in_surface = bool(hollow) and terrain.condition is self._terrains.final.condition
        usual = proportions_of(control, self._rules)
        if fault := _dry(section) or (rim and _cut_off(section, rim, bool(pipe))):
            return TrapPool(area, section, fault, (), pipe, is_in_surface)
        doubts = _unusual_section(section, usual, self._rules)
        if rim and not hollow:
            doubts += _on_the_ground(section, rim, usual, bool(pipe))
            doubts += [FILLED] * _is_filled(control, self._terrains)
        if pipes[1:] and control.effect is not Effect.TRAP:
            cause = message("{count} pipes drain it", count=len(pipes))
            doubts.append(Doubt.to_judge(cause, message("Plug all but one during the work.")))
        return TrapPool(area, section, None, tuple(doubts), pipe, is_in_surface)

    def _with_outlet_of_pond(self, control: Control) -> tuple[Control, list[PoolDrain]]:
        """A basin that is drawn over a pond has the pond's pipe, and any size that it lacks."""
        shape, is_pond = control.occupied_ground, control.effect is Effect.POND
        ponds = [each.feature for each in self._controls if each.effect is Effect.POND]
        ponds += self._plan.of(FeatureKind.STORMWATER_POND)
        under = [each for each in ponds if overlap(each.geometry, shape)]
        reach = [each.geometry for each in under] or [shape]
        pipes = [
            each
            for each in _outlet_pipes(self._terrains.final, reach, BESIDE_POOL_FT if under else 0)
            if under or (not each.is_grate and each.feature.only_in is Condition.PROPOSED)
        ]
        if under and not is_pond and control.effect is not Effect.TRAP:
            names = {column.name for column in POND_COLUMNS} - {DATE_IN.name}
            stated = {key: value for key, value in under[0].details.items() if key in names}
            details = stated | dict(control.feature.details)
            control = replace(control, feature=replace(control.feature, details=details))
        return control, pipes


def _outlet_pipes(
    terrain: RoutedTerrain, shapes: list[Geometry], within_ft: float
) -> list[PoolDrain]:
    """The pipes that take water in or beside some shapes, and let it go outside them."""

    def ground_ft(place: Geometry) -> float:
        return round(float(terrain.elevations_ft(shapely.get_coordinates(place))[0]), 2)

    found = []
    for system in (e for e in terrain.sewer.systems if not e.outlet.intersects(shapes).any()):
        for entry in (each for each in system.entries if each.run and not system.problems):
            pipe, place = entry.run[0], entry.place
            is_grate = entry.structure.kind is FeatureKind.INLET
            if place.dwithin(shapes, 0 if is_grate else within_ft).any():
                stated_ft = None if is_grate else pipe.invert_up_ft
                invert_ft, has_invert = stated_ft or ground_ft(place), is_grate or bool(stated_ft)
                found.append(PoolDrain(pipe.feature, place, invert_ft, has_invert, is_grate))
    for leg in (each for each in terrain.pipes if not each.run):
        head, end = terrain.points(leg.inlet_cell), terrain.points(leg.outlet_cell)
        if head.dwithin(shapes, within_ft).any() and not end.dwithin(shapes, within_ft / 3).any():
            stated_ft = leg.culvert.detail(INVERT_UP_FT)
            found.append(
                PoolDrain(leg.culvert, head, stated_ft or ground_ft(head), bool(stated_ft))
            )
    return [each for each in found if not math.isnan(each.invert_ft)]


def _no_invert(pipe: PoolDrain) -> Doubt:
    cause = message("the invert of {pipe} is not stated", pipe=pipe.feature.phrase)
    return Doubt(cause, message("Give its invert_up_ft, or the pond's orifice_ft."))


def _has_riser(control: Control) -> bool:
    """Whether its own outlet stands at its crest, in front of any pipe."""
    crest_ft, weir_ft, orifice_ft = map(control.feature.detail, (CREST_FT, WEIR_FT, ORIFICE_FT))
    is_own = control.effect is Effect.BASIN and crest_ft is not None
    return control.effect is Effect.TRAP or (is_own and weir_ft is None and orifice_ft is None)


def hollow_under(control: Control, terrains: PerGround[RoutedTerrain]) -> Hollow | None:
    """Returns the hollow that the grading digs for a control, if it digs one."""

    def sampler(terrain: RoutedTerrain) -> Sampler:
        def sample(grid: Grid) -> Floats:
            xy = grid.centres(np.arange(math.prod(grid.shape)))
            return terrain.elevations_ft(xy).reshape(grid.shape)

        return sample

    if terrains.final.condition is not Condition.PROPOSED and control.effect is not Effect.POND:
        return None
    first = sampler(terrains.first) if len(terrains) > 1 else None
    return graded_hollow(control, sampler(terrains.final), first)


def _drawn_sqft(trap: Control, plan: Plan) -> Range:
    """Its outline, less what is too narrow, and what may be taken by other things."""
    shape, half_ft, stated_sqft = trap.occupied_ground, MIN_WIDTH_FT / 2, trap.area_sqft or 0
    core = shape.buffer(-half_ft, join_style="mitre")
    wide = core.buffer(half_ft + 1, join_style="mitre") & shape
    area = plan.crs.drawn_sqft(min(stated_sqft, wide.area) if trap.dimension else stated_sqft)
    for feature in obstructions(trap, plan):
        cause = message("{feature} stands on it", feature=feature.phrase)
        area = area.widened(Doubt.to_judge(cause, MOVE_ONE), down=(feature.geometry & shape).area)
    cause, remedy = message("part of it lies off the site"), message("Move it onto the site.")
    area = area.widened(Doubt.to_judge(cause, remedy), down=(shape - plan.site.buffer(1)).area)
    if len(pools := parts(wide, AREA)) > 1:
        area = area.widened(SEVERAL_POOLS, down=wide.area - min(each.area for each in pools))
    return area


def _is_filled(trap: Control, terrains: PerGround[RoutedTerrain]) -> bool:
    """Whether the grading buries a trap whose elevations are not given."""
    if has_levels(trap):
        return False
    cells = terrains.final.cells_near(trap.occupied_ground)
    fill_ft = np.nan_to_num(terrains.final.ground_ft[cells] - terrains.first.ground_ft[cells])
    return bool(cells.size and fill_ft.mean() >= MAX_FILL_FT)


def depth_clause(section: TrapSection) -> str:
    """Returns a clause that gives a pool's depth, and why that is less than the plan claims."""
    depth = wording.feet(max(section.depth_ft, 0))
    if section.hollow:
        return message("the surface makes it only {depth} deep below its outlet", depth=depth)
    if section.depth_ft < round(section.claimed_depth_ft, 2):
        run = wording.trimmed(section.side_slope)
        return message("its {run}:1 sides meet {depth} below its outlet", run=run, depth=depth)
    return message("it is only {depth} deep", depth=depth)


def deepening(section: TrapSection, depth_ft: float) -> str:
    """Returns the sentence that asks for a depth below the outlet."""
    depth = wording.feet(depth_ft)
    if section.hollow:
        bottom = wording.number(section.outlet_ft - depth_ft, 2)
        return message("Grade its bottom down to {bottom}, or raise its outlet.", bottom=bottom)
    if section.depth_ft < round(section.claimed_depth_ft, 2):
        width = wording.feet(
            2 * section.side_slope * (section.crest_ft - section.outlet_ft + depth_ft)
        )
        return message("Make it {width} wide, and {depth} deep.", width=width, depth=depth)
    return message("Make it {depth} deep.", depth=depth)


def _dry(section: TrapSection) -> Fault | None:
    if section.depth_ft <= SEDIMENT_FT:
        problem = message("It holds no pool: {cause}.", cause=depth_clause(section))
        return Fault(problem, message("Dig it deeper, or raise its outlet."))
    if round(section.top_ft - section.crest_ft, 2) <= 0:
        problem = message("Its embankment is no higher than its outlet.")
        return Fault(problem, message("Raise the embankment, or lower the crest."))
    return None


def _cut_off(section: TrapSection, rim: Rim, has_pipe: bool) -> Fault | None:
    """Whether runoff cannot get in, or out over the crest."""
    words = {"outlet": wording.number(section.outlet_ft, 1)}
    if section.outlet_ft > rim.high_ft + MAX_BACKWATER_FT:
        problem = message(
            "Runoff cannot fill it: its outlet is at {outlet}, and the ground around it no higher "
            "than {ground}.",
            ground=wording.number(rim.high_ft, 1),
            **words,
        )
        return Fault(problem, message("Lower it, or use another trap until that ground is raised."))
    is_fixed = has_levels(section.control) and not has_pipe
    if is_fixed and section.crest_ft < rim.outfall_ft - MAX_OUTLET_CUT_FT:
        problem = message(
            "Runoff cannot leave it: its crest is at {crest}, and the ground around it no lower "
            "than {ground}.",
            crest=wording.number(section.crest_ft, 1),
            ground=wording.number(rim.outfall_ft, 1),
        )
        return Fault(problem, message("Raise it, or use another trap while that ground is there."))
    return None


def _unusual_section(section: TrapSection, usual: Factor, rules: Rules) -> list[Doubt]:
    """Any pool is held to a trap's depth here. A basin's own standard asks for more."""
    doubts, depth_ft = [], rules.factors["pool_proportions"]["trap"]["depth_ft"]
    if section.depth_ft < depth_ft:
        doubts.append(Doubt.to_judge(depth_clause(section), deepening(section, depth_ft)))
    if (freeboard_ft := round(section.top_ft - section.crest_ft, 2)) < usual["freeboard_ft"]:
        height = wording.feet(freeboard_ft)
        cause = message("its embankment is only {height} above its outlet", height=height)
        doubts.append(Doubt.to_judge(cause, message("Raise the embankment.")))
    if section.side_slope < usual["side_slope"] and not section.hollow:
        run = usual.text("side_slope")
        cause = message("its sides are steeper than {run}:1", run=run)
        doubts.append(Doubt.to_judge(cause, message("Flatten them to {run}:1.", run=run)))
    return doubts


def _on_the_ground(section: TrapSection, rim: Rim, usual: Factor, has_pipe: bool) -> list[Doubt]:
    control, max_ft = section.control, usual["bank_ft"]
    if not has_levels(control):
        fall = wording.feet(rim.fall_ft)
        cause = message("the ground falls {fall} across it, and a pool is level", fall=fall)
        is_steep = rim.fall_ft > max_ft - (section.top_ft - section.crest_ft)
        return [Doubt(cause, GIVE_ELEVATIONS)] * is_steep
    if None in map(control.feature.detail, (CREST_FT, TOP_FT)):
        return [Doubt(message("only some of its elevations are given"), GIVE_ELEVATIONS)]
    bank_ft, cut_ft = (
        round(section.top_ft - rim.low_ft, 1),
        round(rim.high_ft - section.crest_ft, 1),
    )
    bank, cut, causes = wording.feet(bank_ft), wording.feet(cut_ft), []
    if bank_ft > max_ft:
        causes.append(message("its embankment would stand {height} high", height=bank))
    if cut_ft > max_ft:
        causes.append(message("its water would stand {depth} below its uphill edge", depth=cut))
    doubts = [Doubt.to_judge(cause, GRADE_IT) for cause in causes]
    if not has_pipe and section.outlet_ft < rim.outfall_ft - MAX_OUTLET_CUT_FT:
        cause = message("its orifice is below the ground on every side")
        doubts.append(Doubt(cause, message("Draw its outlet pipe, in {STORM_PIPES}.")))
    return doubts


def usual_weir_ft(acres: float) -> float:
    """Returns the usual length of a weir: 4 ft for 1 acre, and 2 ft for each acre more."""
    return 2 + 2 * max(math.ceil(acres), 1)


def stated_orifice_in(section: TrapSection, pipe: PoolDrain | None) -> float | None:
    """Returns the size of a low outlet: its own, or else its pipe's if no outflow is claimed."""
    feature = section.control.feature
    if (own_in := feature.detail(ORIFICE_IN)) is not None or section.control.effect is Effect.TRAP:
        return own_in or None
    is_to_be_sized = section.control.effect is Effect.BASIN and feature.detail(OUTFLOW_CFS)
    return pipe.diameter_in if pipe and not is_to_be_sized else None


def has_baffle(control: Control) -> bool:
    """Returns whether its material says that a baffle lengthens the flow through it."""
    return "baffle" in DENIED.sub("", control.material)


def has_own_spillway(section: TrapSection) -> bool:
    """Returns whether its crest is its weir's. Otherwise the weir is to be set above that."""
    feature = section.control.feature
    if section.control.effect is Effect.TRAP or section.outlet_ft < section.crest_ft:
        return True
    if (feature.detail(ORIFICE_FT) or -math.inf) > section.crest_ft:
        return True
    return None not in map(feature.detail, (CREST_FT, WEIR_FT)) and not feature.detail(ORIFICE_IN)


def built_pool(
    section: TrapSection, pipe: PoolDrain | None, cells: Ints, acres: float
) -> BuiltPool:
    """Returns a pool with its outlets. Those that are not stated are of the usual sizes."""
    feature, crest_ft = section.control.feature, section.crest_ft
    orifice_in, weir_ft = stated_orifice_in(section, pipe), feature.detail(WEIR_FT)
    outflow_cfs = feature.detail(OUTFLOW_CFS)
    is_weir_only = has_own_spillway(section) and section.outlet_ft == crest_ft
    if (orifice_in or outflow_cfs) and not has_own_spillway(section):
        crest_ft = max(section.top_ft - FREEBOARD_FT - 2 * SAME_LEVEL_FT, crest_ft)
    if outflow_cfs and not (orifice_in or is_weir_only):
        head_ft = crest_ft - section.outlet_ft
        small = (e for e in ORIFICES_IN if orifice_cfs(e / INCHES_PER_FOOT, head_ft) <= outflow_cfs)
        orifice_in = max(small, default=ORIFICES_IN[0])
    is_at_pipe = pipe and orifice_in and abs(pipe.invert_ft - section.outlet_ft) < SAME_LEVEL_FT
    return BuiltPool(
        control=section.control,
        cells=cells,
        stage_area=section.stage_area,
        bottom_ft=section.bottom_ft,
        crest_ft=crest_ft,
        top_ft=section.top_ft,
        weir_ft=usual_weir_ft(acres) if weir_ft is None else max(weir_ft, 0),
        orifice_in=orifice_in,
        orifice_ft=section.outlet_ft if orifice_in else None,
        pipe=pipe.feature if pipe and is_at_pipe else None,
    )


def new_paving(plan: Plan) -> list[Feature]:
    """Returns the drives and other paving that the job lays, apart from roads."""
    return [e for e in plan.added(FeatureKind.STRUCTURE) if e.detail(STRUCTURE_KIND) == "paving"]


def _paved_meanwhile(trap: Control, plan: Plan) -> list[Feature]:
    """The new paving, if the schedule has it laid before the trap is taken out."""
    job = whole_job(plan)
    paved = max(job.ends("building"), default=job.stabilized)
    removed = trap.date_out or max(job.starts("removal"), default=date.max)
    return new_paving(plan) if paved and paved < removed else []


def obstructions(control: Control, plan: Plan) -> list[Feature]:
    """Returns the buildings on a control, and the piles that are there while it is in service.

    A trap has no room for a road, new paving or a tracking pad either.
    """
    others = buildings_and_stockpiles_during(control, plan)
    if control.effect in TRAPS:
        pads = (each.feature for each in controls_of(plan, Effect.TRACKING_PAD))
        others += (pad for pad in pads if dates_overlap(pad, control.feature))
        others += _paved_meanwhile(control, plan)
        others += [
            replace(road, geometry=road.geometry.buffer(half_width_ft(road, plan)))
            for road in plan.of(FeatureKind.ROAD)
            if road.only_in is None and road.geometry.dwithin(control.occupied_ground, BESIDE_FT)
        ]
    if control.dimension == LINE and control.effect not in (*TRAPS, Effect.TRACKING_PAD):
        met = (each for each in others if each.geometry.intersects(control.geometry))
        return [e for e in met if e.geometry.buffer(-AT_THE_TOE_FT).intersects(control.geometry)]
    inner = control.occupied_ground.buffer(-1) or control.occupied_ground
    return [each for each in others if each.geometry.intersects(inner)]
