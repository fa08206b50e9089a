"""The share of a flow that a grate takes, on a grade or in a sag, by FHWA HEC-22, chapters 5 and 7.

Lengths are in feet, flows in cfs, and slopes in feet per foot.
"""

import math
from dataclasses import dataclass, replace

from ...model.columns import GRATE_LENGTH_FT, GRATE_WIDTH_FT
from ...model.plan import Feature
from ...units import SECONDS_PER_HOUR, SQFT_PER_ACRE
from ..hydrology.hydraulics import ROOT_2G

GUTTER_FACTOR, GUTTER_N = 0.56, 0.016
SAG_WEIR, SAG_ORIFICE = 0.37, 0.67

# This project's own figures: the size of a grate that states none, the share of it that is open,
# and the share of its length that inlet protection leaves working.
STANDARD_GRATE_FT, OPEN_SHARE, PROTECTED_SHARE = 2.0, 0.5, 0.5
# No grate is over this both ways: such sizes are a slip, or inches.
MAX_GRATE_FT = 6
# The base of the triangle that stands for the peak of a storm, which a sag may store.
PEAK_SECONDS = SECONDS_PER_HOUR
# A protected grate that passes on no more of the 2-year peak is taken to get all of the sediment.
MAX_FORGIVEN_SHARE = 0.2
# Up to this, other cells might show it to pass on no more than that.
MAX_BORDERLINE_SHARE = 0.25


@dataclass(frozen=True)
class InletStorms:
    """The peaks, in cfs per acre, by which inlets are judged: those of the shortest Tc."""

    bare_2_year: float
    """From newly graded ground."""
    paved_10_year: float


@dataclass(frozen=True)
class Grate:
    """A grate of parallel bars. Its length lies along the flow."""

    length_ft: float = STANDARD_GRATE_FT
    width_ft: float = STANDARD_GRATE_FT

    @classmethod
    def of(cls, inlet: Feature) -> "Grate":
        """Returns an inlet's grate: as it is stated, if a grate can be so, or else the standard."""
        stated_ft = map(inlet.detail, (GRATE_LENGTH_FT, GRATE_WIDTH_FT))
        sizes_ft = [each if each and each > 0 else STANDARD_GRATE_FT for each in stated_ft]
        return cls(*sizes_ft) if min(sizes_ft) <= MAX_GRATE_FT else cls()

    @property
    def protected(self) -> "Grate":
        """The part of it that works with inlet protection on it."""
        return replace(self, length_ft=PROTECTED_SHARE * self.length_ft)

    @property
    def splash_over_fps(self) -> float:
        """The velocity from which water skips it, by the curve of EPA SWMM."""
        length_ft = self.length_ft
        return 2.22 + 4.03 * length_ft - 0.65 * length_ft**2 + 0.06 * length_ft**3

    def sag_cfs(self, depth_ft: float) -> float:
        """Returns what it takes under standing water: the lesser of a weir and an orifice."""
        perimeter_ft = 2 * (self.length_ft + self.width_ft)
        return sag_cfs(perimeter_ft, OPEN_SHARE * self.length_ft * self.width_ft, depth_ft)


def sag_cfs(perimeter_ft: float, clear_sqft: float, depth_ft: float) -> float:
    """Returns the flow into an opening in a sag, with water so deep over it."""
    weir_cfs = SAG_WEIR * ROOT_2G * perimeter_ft * math.pow(depth_ft, 1.5)
    return min(weir_cfs, SAG_ORIFICE * clear_sqft * ROOT_2G * math.sqrt(depth_ft))


@dataclass(frozen=True)
class Gutter:
    """A triangular section. For a V of side slopes a and b, the cross slope is ab / (a + b)."""

    cross_slope: float
    grade: float

    def flow_cfs(self, spread_ft: float) -> float:
        """Returns the flow that is so wide."""
        section = math.pow(self.cross_slope, 1.67) * math.pow(spread_ft, 2.67)
        return GUTTER_FACTOR / GUTTER_N * section * math.sqrt(self.grade)

    def spread_ft(self, flow_cfs: float) -> float:
        """Returns the width of a flow."""
        return math.pow(flow_cfs / self.flow_cfs(1), 1 / 2.67)

    def bypass_share(self, grate: Grate, flow_cfs: float) -> float:
        """Returns the share of a flow that passes a grate: 1 - Rf Eo - Rs (1 - Eo)."""
        if not flow_cfs:
            return 0.0
        spread_ft = self.spread_ft(flow_cfs)
        fps = 2 * flow_cfs / (self.cross_slope * spread_ft**2)
        beside = math.pow(max(1 - grate.width_ft / spread_ft, 0), 2.67)
        splashed = min(max(0.09 * (fps - grate.splash_over_fps), 0), 1)
        drawn_in = 1 / (
            1 + 0.15 * math.pow(fps, 1.8) / (self.cross_slope * math.pow(grate.length_ft, 2.3))
        )
        return splashed * (1 - beside) + (1 - drawn_in) * beside


@dataclass(frozen=True)
class Sag:
    """The hollow around an inlet, as it is when it is about to spill."""

    depth_ft: float
    storage_cuft: float

    def bypass_share(self, grate: Grate, flow_cfs: float) -> float:
        """Returns the share of a peak that is too much for the grate, less what is stored."""
        if (excess_cfs := flow_cfs - grate.sag_cfs(self.depth_ft)) <= 0:
            return 0.0
        excess_cuft = PEAK_SECONDS / 2 * excess_cfs**2 / flow_cfs
        return excess_cfs / flow_cfs * max(1 - self.storage_cuft / excess_cuft, 0)


@dataclass(frozen=True)
class InletSetting:
    """A grate, the ground that it lies in, and the storms that it is judged in."""

    grate: Grate
    gutter: Gutter
    sag: Sag | None
    storms: InletStorms

    def flow_cfs(self, tributary_sqft: float, years: int = 2) -> float:
        """Returns the peak of so much land: the 2-year as if bare, or the 10-year as if paved."""
        per_acre = {2: self.storms.bare_2_year, 10: self.storms.paved_10_year}[years]
        return per_acre * tributary_sqft / SQFT_PER_ACRE

    def bypass_share(self, flow_cfs: float, *, is_protected: bool = False) -> float:
        """Returns the share that goes past. A sag that spills still takes what a grade would."""
        grate = self.grate.protected if is_protected else self.grate
        return min(each.bypass_share(grate, flow_cfs) for each in (self.gutter, self.sag) if each)
