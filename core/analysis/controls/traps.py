"""Traps and basins: the land that drains to each, the size that it asks for, and the pool."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import shapely
from shapely import Geometry

from ... import wording
from ...model.columns import BOTTOM_FT, CREST_FT, DEPTH_IN, STRUCTURE_KIND, TOP_FT
from ...model.control_types import TRAPS, Effect
from ...model.evidence import Doubt, Range
from ...model.factors import Factors
from ...model.geometry import EMPTY, parts, polygons_of
from ...model.grid import Floats, Ints
from ...model.grounds import Condition, PerGround
from ...model.plan import Feature, Plan
from ...model.roles import AREA, LINE, FeatureKind
from ...model.rules import Rules
from ...text import message
from ...units import INCHES_PER_FOOT, SECONDS_PER_HOUR
from ..construction_schedule import whole_job
from ..distances import half_width_ft
from ..drainage.runoff import BESIDE_FT
from ..soils import ShapeFinder, texture_keys
from .control import (
    AT_THE_TOE_FT,
    NO_SIZE,
    Control,
    buildings_and_stockpiles_during,
    controls_of,
    dates_overlap,
)
from .pools import BuiltPool, StageArea
from .routed_terrain import OPEN_CATCHMENT, RoutedTerrain

TEXTURE_CLASSES = ("coarse", "medium", "fine")
# DNR standard 1063. It leaves out sandy clay loam, which is taken as fine.
COARSE_TEXTURES = ("sand", "loamy_sand", "sandy_loam")
MEDIUM_TEXTURES = ("loam", "silt_loam", "silt")
# DNR standard 1064: area = 1.2 x outflow / settling velocity.
BASIN_FACTOR = 1.2
# The usual proportions of a trap. They are not confirmed in any standard.
MIN_DEPTH_FT, SEDIMENT_FT, MIN_FREEBOARD_FT, MAX_BANK_FT = 3, 1, 1, 5
# A part of an outline that is narrower than this holds no pool.
MIN_WIDTH_FT = 4
# The berms that feed a trap can raise the water this far above the ground.
MAX_BACKWATER_FT = 1.5
MAX_FILL_FT = 2

SEVERAL_POOLS = Doubt.to_judge(
    message("it is several pools, joined by a neck"), message("Draw it as one pool.")
)
GIVE_ELEVATIONS = message("Give its bottom_ft, crest_ft and top_ft.")
FILLED = Doubt(message("the grading fills its ground"), GIVE_ELEVATIONS)
NO_TEXTURES = Doubt(
    message("a finer soil would need more"), message("Give {SOILS} with their textures.")
)
MOVE_ONE = message("Move one of them, or give them dates that do not overlap.")
GRADE_IT = message("Move it to flatter ground, or grade it into the proposed surface.")


@dataclass(frozen=True)
class TrapPool:
    """Whether a trap can hold water where it is drawn."""

    area_sqft: Range | None
    """The surface that it has for certain, and that it may have. None if it has no size."""
    problem: str = ""
    """A sentence that says why it cannot; blank if it may."""
    doubts: tuple[Doubt, ...] = ()


@dataclass(frozen=True, eq=False)
class TrapLoad:
    """The land that drains to one trap or basin on one set of routes, against its pool."""

    trap: Control
    rules: Rules
    cells: Ints
    acres: float
    """Rounded as it is printed."""
    is_lower_bound: bool
    disturbed_acres: float
    texture_class: str
    """Of the soil that most of its disturbed ground has; blank if that is not known."""
    pool: TrapPool

    @property
    def is_basin(self) -> bool:
        """Whether it is sized by its outflow (DNR standard 1064), and not by its land."""
        return self.trap.effect is Effect.BASIN

    @property
    def tributary_acres(self) -> Range:
        """Its tributary area, which has no upper end if land beyond the DEM may drain to it."""
        return Range(self.acres).or_more(*[OPEN_CATCHMENT] * self.is_lower_bound)

    def min_sqft(self, texture_class: str) -> float:
        """Returns the surface that a trap needs on such soil, by DNR standard 1063."""
        return self.acres * self.rules.factors["settling"][texture_class]["trap_sqft_per_acre"]

    @property
    def needed_sqft(self) -> Range:
        """The surface that a trap needs here, for any soil that it may have."""
        needed = by_texture_class(self.texture_class, *map(self.min_sqft, TEXTURE_CLASSES))
        return needed.or_more(*self.tributary_acres.doubts)

    def has_area(self, needed_sqft: Range) -> tuple[bool, list[Doubt]]:
        """Returns whether it may be that large, and if so the doubts that it is."""
        if (area := self.pool.area_sqft) is None:
            return True, [NO_SIZE]
        for each in area.widenings:
            needed_sqft = needed_sqft.widened(each.doubt, up=each.down)

        def fits(sqft: float) -> bool:
            return sqft < round(area.base * (1 + area.scale_error)) + 0.5

        return fits(needed_sqft.low), needed_sqft.open_doubts(fits)

    @property
    def drains_too_much(self) -> bool:
        """Whether it is a trap with more tributary area than a trap may serve."""
        return not (self.is_basin or self.rules.trap_drainage.holds(self.acres))

    @property
    def may_work(self) -> bool:
        """Whether it may hold a pool, and be large enough for the coarsest soil at least."""
        is_possible = self.is_basin or self.has_area(Range(self.min_sqft(TEXTURE_CLASSES[0])))[0]
        is_dry = self.pool.problem or (self.pool.area_sqft and self.pool.area_sqft.base < 1)
        return is_possible and not (self.drains_too_much or is_dry)

    @property
    def is_sound(self) -> bool:
        """Whether it surely holds a pool that is large enough for the coarsest soil."""
        is_possible, doubts = self.has_area(Range(self.min_sqft(TEXTURE_CLASSES[0])))
        return self.may_work and is_possible and not (doubts or self.pool.doubts)

    @property
    def practice(self) -> str:
        """The row of `practices.csv` that it earns; blank if it cannot be large enough or work."""
        is_possible = self.is_basin or self.has_area(self.needed_sqft)[0]
        is_dry = self.drains_too_much or self.pool.problem
        return self.trap.type.practice if is_possible and not is_dry else ""

    @property
    def credit_doubts(self) -> list[Doubt]:
        """Why it may not earn its `practice`."""
        is_possible, doubts = self.has_area(self.needed_sqft)
        return [*doubts, *[self.unreliability] * bool(self.pool.doubts or not is_possible)]

    @property
    def unreliability(self) -> Doubt:
        """The doubt that it leaves on whatever rests on it, if it is not sound."""
        return Doubt.to_judge(
            message("{tag} may not work as it is drawn", tag=self.trap.tag),
            message("Settle the finding on {tag}.", tag=self.trap.tag),
            self.trap.tag,
        )


def by_texture_class(texture_class: str, *sizes_sqft: float) -> Range:
    """Returns the size for that class, of one for each of `TEXTURE_CLASSES`.

    If the class is blank, the range spans them all.
    """
    if texture_class:
        return Range(sizes_sqft[TEXTURE_CLASSES.index(texture_class)])
    return Range.unknown(NO_TEXTURES, min(sizes_sqft), max(sizes_sqft))


def basin_sqft_per_cfs(texture_class: str, factors: Factors) -> float:
    """Returns the surface that a basin needs for each cfs of outflow, by DNR standard 1064."""
    ft_per_hour = factors["settling_speeds"][texture_class]["ft_per_hour"]
    return BASIN_FACTOR * SECONDS_PER_HOUR / ft_per_hour


def pool_of(trap: Control, plan: Plan, terrains: PerGround[RoutedTerrain]) -> TrapPool:
    """Returns what the ground, and all else that is drawn there, leave of a trap's pool."""
    if not trap.area_sqft:
        return TrapPool(None)
    shape, half_ft = trap.occupied_ground, MIN_WIDTH_FT / 2
    core = shape.buffer(-half_ft, join_style="mitre")
    wide = core.buffer(half_ft + 1, join_style="mitre") & shape
    area = plan.crs.drawn_sqft(min(trap.area_sqft, wide.area) if trap.dimension else trap.area_sqft)
    for feature in obstructions(trap, plan):
        cause = message("{feature} stands on it", feature=feature.phrase)
        area = area.widened(Doubt.to_judge(cause, MOVE_ONE), down=(feature.geometry & shape).area)
    cause, remedy = message("part of it lies off the site"), message("Move it onto the site.")
    area = area.widened(Doubt.to_judge(cause, remedy), down=(shape - plan.site.buffer(1)).area)
    if len(pools := parts(wide, AREA)) > 1:
        area = area.widened(SEVERAL_POOLS, down=wide.area - min(each.area for each in pools))
    problem, doubts = _section(trap, rim_ft(shape, terrains))
    return TrapPool(area, problem, (*doubts, *[FILLED] * _is_filled(trap, terrains)))


def built_pool(load: TrapLoad, terrain: RoutedTerrain) -> BuiltPool | None:
    """Returns a trap as it is cut into a ground, or None if it holds no water."""
    trap, shape = load.trap, load.trap.occupied_ground
    if load.pool.problem or not (trap.area_sqft and load.cells.size):
        return None
    crest_ft = trap.feature.detail(CREST_FT) or float(np.nanmean(terrain.ground_ft[load.cells]))
    depth_ft = (trap.feature.detail(DEPTH_IN) or 0) / INCHES_PER_FOOT or MIN_DEPTH_FT
    bottom_ft = trap.feature.detail(BOTTOM_FT) or crest_ft - depth_ft
    top_ft = trap.feature.detail(TOP_FT) or crest_ft + MIN_FREEBOARD_FT
    shores = StageArea.of_outline(shape, crest_ft, 2, bottom_ft, top_ft)
    weir_ft = 2 + 2 * max(math.ceil(load.acres), 1)
    return BuiltPool(trap, load.cells, shores, bottom_ft, crest_ft, top_ft, weir_ft)


def _is_filled(trap: Control, terrains: PerGround[RoutedTerrain]) -> bool:
    """Whether the grading buries a trap whose elevations are not given."""
    cells = terrains.final.cells_near(trap.occupied_ground)
    fill_ft = np.nan_to_num(terrains.final.ground_ft[cells] - terrains.first.ground_ft[cells])
    is_buried = bool(cells.size and fill_ft.mean() >= MAX_FILL_FT)
    return is_buried and trap.feature.detail(CREST_FT) is None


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


def rim_ft(shape: Geometry, terrains: PerGround[RoutedTerrain]) -> tuple[float, float] | None:
    """Returns the lowest and highest elevation around an outline, on the more uneven ground.

    Where the proposed surface has the hollow dug, that surface alone counts.
    """
    edges = parts(polygons_of(shape or EMPTY).boundary, LINE)
    rims = []
    for terrain in terrains if edges else ():
        around_ft = terrain.elevations_ft(np.vstack([terrain.stations(edge) for edge in edges]))
        if not np.isnan(around_ft).all():
            rims.append((float(np.nanmin(around_ft)), float(np.nanmax(around_ft))))
            middle_ft = terrain.elevations_ft(shapely.get_coordinates(shape.point_on_surface()))[0]
            if terrain.condition is Condition.PROPOSED and middle_ft < rims[-1][0] - SEDIMENT_FT:
                return rims[-1]
    return max(rims, key=lambda rim: rim[1] - rim[0], default=None)


def _section(trap: Control, rim: tuple[float, float] | None) -> tuple[str, tuple[Doubt, ...]]:
    """What its depth and elevations rule out, and what they leave in doubt."""
    bottom_ft, crest_ft, top_ft = map(trap.feature.detail, (BOTTOM_FT, CREST_FT, TOP_FT))
    depths_ft = [crest_ft - bottom_ft] if None not in (crest_ft, bottom_ft) else []
    if (depth_in := trap.feature.detail(DEPTH_IN)) is not None:
        depths_ft.append(depth_in / INCHES_PER_FOOT)
    depth_ft = round(min(depths_ft, default=MIN_DEPTH_FT), 2)
    freeboard_ft = round(top_ft - crest_ft, 2) if None not in (top_ft, crest_ft) else math.inf
    if depth_ft <= SEDIMENT_FT:
        return message("It is {depth} deep.", depth=wording.feet(depth_ft)), ()
    if freeboard_ft <= 0:
        return message("Its embankment is no higher than its outlet."), ()
    doubts = []
    if depth_ft < MIN_DEPTH_FT:
        cause = message("it is only {depth} deep", depth=wording.feet(depth_ft))
        remedy = message("Make it {depth} deep.", depth=wording.feet(MIN_DEPTH_FT))
        doubts.append(Doubt.to_judge(cause, remedy))
    if freeboard_ft < MIN_FREEBOARD_FT:
        height = wording.feet(freeboard_ft)
        cause = message("its embankment is only {height} above its outlet", height=height)
        doubts.append(Doubt.to_judge(cause, message("Raise the embankment.")))
    return "", (*doubts, *(_on_the_ground(crest_ft, top_ft, *rim) if rim else ()))


def _on_the_ground(
    crest_ft: float | None, top_ft: float | None, low_ft: float, high_ft: float
) -> list[Doubt]:
    if crest_ft is None and top_ft is None:
        fall = wording.feet(high_ft - low_ft)
        cause = message("the ground falls {fall} across it, and a pool is level", fall=fall)
        return [Doubt(cause, GIVE_ELEVATIONS)] * (high_ft - low_ft > MAX_BANK_FT - MIN_FREEBOARD_FT)
    if crest_ft is None or top_ft is None:
        return [Doubt(message("only some of its elevations are given"), GIVE_ELEVATIONS)]
    bank_ft, cut_ft = round(top_ft - low_ft, 1), round(high_ft - crest_ft, 1)
    bank, cut, causes = wording.feet(bank_ft), wording.feet(cut_ft), []
    if bank_ft > MAX_BANK_FT:
        causes.append(message("its embankment would stand {height} high", height=bank))
    if cut_ft > MAX_BANK_FT:
        causes.append(message("its water would stand {depth} below its uphill edge", depth=cut))
    if crest_ft > high_ft + MAX_BACKWATER_FT:
        causes.append(message("its outlet is too far above the ground for runoff to fill it"))
    if crest_ft < low_ft - MIN_FREEBOARD_FT:
        causes.append(message("its outlet is below the ground on every side"))
    return [Doubt.to_judge(cause, GRADE_IT) for cause in causes]


def texture_class_at(plan: Plan, xy: Floats, factors: Factors) -> str:
    """Returns the coarsest that over half of the ground has, or is coarser than.

    Of a soil's surface and subsoil, the finer counts, since grading lays either bare. It is blank
    if the ground with no texture could change the answer.
    """
    soils = plan.of(FeatureKind.SOIL)
    classes = [*(_texture_class(soil, factors) for soil in soils), ""]
    under = ShapeFinder([soil.geometry for soil in soils]).first_holding(xy)
    counts = Counter(classes[index] for index in under)
    known = np.cumsum([counts[each] for each in TEXTURE_CLASSES])
    # How many classes fall short of half, if the unknown ground is the finest or the coarsest.
    finest, coarsest = (np.count_nonzero(2 * n <= len(xy)) for n in (known, known + counts[""]))
    return TEXTURE_CLASSES[coarsest] if min(finest, len(known) - 1) == coarsest else ""


def _texture_class(soil: Feature, factors: Factors) -> str:
    if not (keys := set(texture_keys(soil, factors))):
        return ""
    if keys <= {*COARSE_TEXTURES}:
        return "coarse"
    return "medium" if keys <= {*COARSE_TEXTURES, *MEDIUM_TEXTURES} else "fine"
