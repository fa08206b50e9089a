"""The land that drains to a trap, a basin or a pond, and the surface that it calls for."""

import math
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from ...model.control_types import SEDIMENT_BASIN, Effect
from ...model.evidence import Doubt, Range
from ...model.factors import Factors
from ...model.grid import Floats, Ints
from ...model.plan import Feature, Plan
from ...model.roles import FeatureKind
from ...model.rules import Rules
from ...text import message
from ...units import SECONDS_PER_HOUR
from ..soils import ShapeFinder, texture_keys
from .control import NO_SIZE, Control
from .pools import BuiltPool
from .routed_terrain import OPEN_CATCHMENT
from .trap_pools import TrapPool, proportions_of

TEXTURE_CLASSES = ("coarse", "medium", "fine")
# DNR standard 1063. It leaves out sandy clay loam, which is taken as fine.
COARSE_TEXTURES = ("sand", "loamy_sand", "sandy_loam")
MEDIUM_TEXTURES = ("loam", "silt_loam", "silt")
# DNR standard 1064: area = 1.2 x outflow / settling velocity.
BASIN_FACTOR = 1.2
# DNR standard 1064, and the City of Milwaukee's summary of it.
MAX_BASIN_ACRES, MIN_BASIN_DEPTH_FT = 100, 3

NO_TEXTURES = Doubt(
    message("a finer soil would need more"), message("Give {SOILS} with their textures.")
)
UNVERIFIED_SPEED = Doubt.to_judge(
    message("the settling velocity of fine soil is unverified"),
    message("Enlarge it, or confirm that velocity in the rule set."),
)


@dataclass(frozen=True, eq=False)
class TrapLoad:
    """The land that drains to one trap, basin or pond on one set of routes, against its pool."""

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
    built: BuiltPool | None
    """None if it holds no water."""
    outflow_cfs: Range | None = None
    """That for which a basin is sized. None for a trap, and until it is routed."""

    @property
    def is_pond(self) -> bool:
        """Whether it is a permanent pond, which serves only if it meets a basin's standard."""
        return self.trap.effect is Effect.POND

    @property
    def is_basin(self) -> bool:
        """Whether it is sized by its outflow (DNR standard 1064), and not by its land."""
        return self.trap.effect is not Effect.TRAP

    @property
    def tributary_acres(self) -> Range:
        """Its tributary area, which has no upper end if land beyond the DEM may drain to it."""
        return Range(self.acres).or_more(*[OPEN_CATCHMENT] * self.is_lower_bound)

    def min_sqft(self, texture_class: str) -> float:
        """Returns the surface that a trap needs on such soil, by DNR standard 1063."""
        return self.acres * self.rules.factors["settling"][texture_class]["trap_sqft_per_acre"]

    @property
    def needed_sqft(self) -> Range:
        """The surface that it needs here, for any soil that it may have."""
        if not self.is_basin:
            needed = by_texture_class(self.texture_class, *map(self.min_sqft, TEXTURE_CLASSES))
            return needed.or_more(*self.tributary_acres.doubts)
        outflow, factors = self.outflow_cfs or Range.unknown(NO_SIZE), self.rules.factors
        coarse, medium, fine = (outflow * basin_sqft_per_cfs(e, factors) for e in TEXTURE_CLASSES)
        if not self.texture_class:
            needed = coarse.widened(NO_TEXTURES, up=fine.base - coarse.base)
            return replace(needed, is_measured=False)
        if factors["settling_speeds"]["fine"].is_doubtful:
            fine = fine.widened(UNVERIFIED_SPEED, down=fine.low - medium.low)
        return (coarse, medium, fine)[TEXTURE_CLASSES.index(self.texture_class)]

    @property
    def needed_path_ft(self) -> int:
        """The length of a pool of the usual proportions, with the surface that it needs."""
        area_sqft = min(
            self.needed_sqft.high, self.pool.area_sqft.base if self.pool.area_sqft else 0
        )
        return round(
            math.sqrt(proportions_of(self.trap, self.rules)["length_to_width"] * area_sqft)
        )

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
        """Whether it has more tributary area than its kind may serve."""
        if self.is_basin:
            return self.acres > MAX_BASIN_ACRES
        return not self.rules.trap_drainage.holds(self.acres)

    @property
    def is_too_shallow(self) -> bool:
        """Whether it is a basin with less of a pool than the standard keeps."""
        section = self.pool.section
        return bool(self.is_basin and section and section.depth_ft < MIN_BASIN_DEPTH_FT)

    @property
    def may_work(self) -> bool:
        """Whether it may hold a pool, and be large enough for the coarsest soil at least."""
        if self.is_pond:
            return bool(self.practice and not self.credit_doubts)
        is_possible = self.is_basin or self.has_area(Range(self.min_sqft(TEXTURE_CLASSES[0])))[0]
        is_dry = self.pool.fault or (self.pool.area_sqft and self.pool.area_sqft.base < 1)
        return is_possible and not (self.drains_too_much or is_dry)

    @property
    def holds_sediment(self) -> bool:
        """Whether it is a trap or a basin with a pool of any size, or a pond that serves as one."""
        return self.may_work if self.is_pond else bool(self.pool.area_sqft and not self.pool.fault)

    @property
    def is_sound(self) -> bool:
        """Whether it surely holds a pool that is large enough for the coarsest soil."""
        if self.is_pond:
            return self.may_work
        is_possible, doubts = self.has_area(Range(self.min_sqft(TEXTURE_CLASSES[0])))
        return self.may_work and is_possible and not (doubts or self.pool.doubts)

    @property
    def practice(self) -> str:
        """The row of `practices.csv` that it earns; blank if it cannot meet its standard."""
        if self.pool.fault or self.drains_too_much or self.is_too_shallow:
            return ""
        if self.is_pond and not (self.outflow_cfs and self.outflow_cfs.is_measured):
            return ""
        kind = SEDIMENT_BASIN if self.is_pond else self.trap.type
        return kind.practice if self.has_area(self.needed_sqft)[0] else ""

    @property
    def credit_doubts(self) -> list[Doubt]:
        """Why it may not earn its `practice`."""
        return [*self.has_area(self.needed_sqft)[1], *[self.unreliability] * bool(self.pool.doubts)]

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
