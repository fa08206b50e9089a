"""Uniform flow in open channels, the shear that linings stand, and riprap aprons.

The methods are Manning's equation, FHWA's HEC-15 (2005) for linings, and section 10.2 of its HEC-14
(2006) for aprons. Units are feet, cfs and lb per sq ft.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from ...model.grid import Floats
from ...units import INCHES_PER_FOOT
from .hydraulics import GRAVITY_FPS2
from .travel_time import manning_fps

WATER_PCF, STONE_PCF = 62.4, 165
SHIELDS = 0.047
# A section's conveyance is tabulated at these depths. Between them it is nearly a power of depth.
DEPTHS_FT = np.geomspace(0.004, 40, 57)
# HEC-15, chapter 4: the roughness of the soil's grains, and good sod that is 3 in high.
GRAIN_N = 0.016
SOD_STIFFNESS, SOD_COVER, SOD_HEIGHT_FT = 9, 0.9, 0.25
# The range of shear, in lb per sq ft, over which the grass's roughness is followed.
GRASS_SHEARS_PSF = 0.1, 10
# HEC-15, equation 5.5: the shear on the soil at which a mat's test loses half an inch of it.
TEST_SOIL_PSF, TEST_SOIL_RATIO = 0.14, 4.3
# HEC-14, table 10.1. By D50 in inches: the apron's length in diameters, and its thickness in D50s.
APRON_CLASSES = {5: (4, 3.5), 6: (4, 3.3), 10: (5, 2.4), 14: (6, 2.2), 20: (7, 2.0), 22: (8, 2.0)}
MIN_TAILWATER_SHARE = 0.4


@dataclass(frozen=True, eq=False)
class Sections:
    """Cross-sections, one to a row, as points of offset and of rise above the lowest one.

    Water that is higher than the last point stands against a wall there, which adds no friction.
    """

    offsets_ft: Floats
    rises_ft: Floats

    @classmethod
    def trapezoids(cls, bottom_ft: float, side_slope: float, count: int = 1) -> "Sections":
        """Returns equal trapezoids, whose sides are `side_slope` of run to 1 of rise."""
        half_ft, high_ft = bottom_ft / 2, DEPTHS_FT[-1]
        top_ft = half_ft + side_slope * high_ft
        offsets_ft, rises_ft = [-top_ft, -half_ft, half_ft, top_ft], [high_ft, 0, 0, high_ft]
        return cls(np.tile(offsets_ft, (count, 1)), np.tile(rises_ft, (count, 1)))

    @cached_property
    def _segments(self) -> tuple[Floats, Floats, Floats, Floats]:
        """The run, the rise, the length and the lower end's height, from each point to the next."""
        runs_ft, rises_ft = np.diff(self.offsets_ft), np.abs(np.diff(self.rises_ft))
        lows_ft = np.minimum(self.rises_ft[:, 1:], self.rises_ft[:, :-1])
        return runs_ft, np.maximum(rises_ft, 1e-9), np.hypot(runs_ft, rises_ft), lows_ft

    def wetted(self, depths_ft: Floats) -> tuple[Floats, Floats]:
        """Returns each section's area of flow and wetted perimeter, at a depth for each."""
        runs_ft, rises_ft, lengths_ft, lows_ft = self._segments
        over_ft = depths_ft[:, None] - lows_ft
        wet = (over_ft / rises_ft).clip(0, 1)
        areas_sqft = (wet * runs_ft * (over_ft - wet * rises_ft / 2)).sum(axis=1)
        return areas_sqft, (wet * lengths_ft).sum(axis=1)

    def edges_ft(self, depths_ft: Floats) -> Floats:
        """Returns the offsets of the two edges of the water in each section."""
        _, rises_ft, _, lows_ft = self._segments
        wet_ft = ((depths_ft[:, None] - lows_ft) / rises_ft).clip(0, 1) * np.diff(self.offsets_ft)
        rows, lowest = np.arange(len(depths_ft)), self.rises_ft.argmin(axis=1)
        left_ft = (wet_ft * (np.arange(wet_ft.shape[1]) < lowest[:, None])).sum(axis=1)
        start_ft = self.offsets_ft[rows, lowest] - left_ft
        return np.column_stack([start_ft, start_ft + wet_ft.sum(axis=1)])

    def conveyance(self, depths_ft: Floats) -> Floats:
        """Returns 1.486 A R^(2/3), which is the flow times n over the root of the slope."""
        areas_sqft, wetted_ft = self.wetted(depths_ft)
        return areas_sqft * manning_fps(areas_sqft / np.maximum(wetted_ft, 1e-9), slope=1, n=1)

    @cached_property
    def _log_conveyances(self) -> Floats:
        table = [self.conveyance(np.full(len(self.rises_ft), each)) for each in DEPTHS_FT]
        # Water that spreads over a level bank does not slow that in the channel.
        return np.log(np.maximum.accumulate(np.maximum(np.transpose(table), 1e-12), axis=1))

    def depths_ft(self, conveyances: Floats) -> Floats:
        """Returns the depth at which each section has a `conveyance`."""
        table, wanted = self._log_conveyances, np.log(np.maximum(conveyances, 1e-30))
        above = (table < wanted[:, None]).sum(axis=1).clip(1, DEPTHS_FT.size - 1)
        low, high = (table[np.arange(len(table)), at] for at in (above - 1, above))
        share = ((wanted - low) / np.maximum(high - low, 1e-9)).clip(-50, 1)
        return np.asarray(DEPTHS_FT[above - 1] * (DEPTHS_FT[1] / DEPTHS_FT[0]) ** share)


@dataclass(frozen=True, eq=False)
class UniformFlow:
    """Flow at normal depth through some sections. Each array has a value for each section."""

    sections: Sections
    cfs: Floats
    slopes: Floats
    n: Floats

    @classmethod
    def of(
        cls, sections: Sections, cfs: ArrayLike, slope: ArrayLike, n: ArrayLike
    ) -> "UniformFlow":
        """Takes one figure for all the sections, or one for each. A slope is in ft per ft."""
        shape = len(sections.rises_ft)
        return cls(sections, *(np.full(shape, each, dtype=float) for each in (cfs, slope, n)))

    @cached_property
    def depths_ft(self) -> Floats:
        """The normal depth, by Manning's equation."""
        return self.sections.depths_ft(self.cfs * self.n / np.sqrt(self.slopes))

    @property
    def shears_psf(self) -> Floats:
        """The shear at the greatest depth."""
        return WATER_PCF * self.depths_ft * self.slopes


def flow_on_sod(sections: Sections, cfs: ArrayLike, slope: ArrayLike) -> UniformFlow:
    """Returns the flow over good sod, which is smoother as it bends (HEC-15, chapter 4)."""
    flow = UniformFlow.of(sections, cfs, slope, 0.03)
    stiffness = 0.237 * SOD_STIFFNESS**0.1 * SOD_HEIGHT_FT**0.528
    for _ in range(8):
        areas_sqft, wetted_ft = sections.wetted(flow.depths_ft)
        mean_psf = WATER_PCF * areas_sqft / np.maximum(wetted_ft, 1e-9) * flow.slopes
        n = 0.213 * stiffness * mean_psf.clip(*GRASS_SHEARS_PSF) ** -0.4
        flow = UniformFlow.of(sections, cfs, slope, n)
    return flow


def sod_shear_psf(soil_psf: float, n: Floats) -> Floats:
    """Returns the permissible shear of good sod of some roughness (HEC-15, equation 4.7)."""
    return soil_psf * (n / GRAIN_N) ** 2 / (1 - SOD_COVER)


def mat_shear_psf(soil_psf: float, tested_psf: float) -> float:
    """Returns the permissible shear of a mat, from its maker's test (HEC-15, equation 5.5)."""
    return tested_psf / TEST_SOIL_PSF * (soil_psf + TEST_SOIL_PSF / TEST_SOIL_RATIO)


def riprap_shear_psf(d50_in: float) -> float:
    """Returns the permissible shear of riprap (HEC-15, equation 6.7)."""
    return SHIELDS * (STONE_PCF - WATER_PCF) * d50_in / INCHES_PER_FOOT


@dataclass(frozen=True)
class Apron:
    """The riprap apron below a round pipe, by section 10.2 of HEC-14."""

    cfs: float
    diameter_ft: float
    normal_depth_ft: float | None = None
    """In the pipe, if the flow there is supercritical."""
    tailwater_ft: float = 0.0

    @property
    def jet_ft(self) -> float:
        """The diameter for the stone's equation: in supercritical flow, its mean with the depth."""
        return (self.diameter_ft + (self.normal_depth_ft or self.diameter_ft)) / 2

    @property
    def d50_in(self) -> float:
        """The median stone, by equation 10.4. The tailwater is held from 0.4 to 1 diameter."""
        jet_ft = self.jet_ft
        tailwater_ft = min(max(self.tailwater_ft, MIN_TAILWATER_SHARE * jet_ft), jet_ft)
        intensity = self.cfs / (math.sqrt(GRAVITY_FPS2) * jet_ft**2.5)
        return float(0.2 * jet_ft * intensity ** (4 / 3) * jet_ft / tailwater_ft * INCHES_PER_FOOT)

    @property
    def is_beyond_riprap(self) -> bool:
        """Whether it needs larger stone than the table has, and so a basin of its own design."""
        return self.d50_in > max(APRON_CLASSES)

    @property
    def stone_in(self) -> int:
        """The D50 of the next class up, or else of the largest."""
        return next((each for each in APRON_CLASSES if each >= self.d50_in), max(APRON_CLASSES))

    @property
    def length_ft(self) -> float:
        """Its length along the flow."""
        return APRON_CLASSES[self.stone_in][0] * self.diameter_ft

    @property
    def thickness_in(self) -> float:
        """The depth of the stone."""
        return riprap_thickness_in(self.stone_in)

    @property
    def widths_ft(self) -> tuple[float, float]:
        """Its width at the outlet, and at its far end."""
        return 3 * self.diameter_ft, 3 * self.diameter_ft + 2 * self.length_ft / 3


def riprap_thickness_in(stone_in: int) -> float:
    """Returns the depth of a layer of one of HEC-14's classes of stone."""
    return round(APRON_CLASSES[stone_in][1] * stone_in, 1)


def supercritical_depth_ft(cfs: float, diameter_ft: float, slope: float, n: float) -> float | None:
    """Returns the normal depth in a round pipe, or None if that is full or not supercritical."""
    angles = np.linspace(0.01, 1.6 * np.pi, 200)
    areas_sqft = diameter_ft**2 / 8 * (angles - np.sin(angles))
    radii_ft = areas_sqft / (angles * diameter_ft / 2)
    flows_cfs = areas_sqft * manning_fps(radii_ft, slope, n)
    if not 0 < cfs < flows_cfs[-1]:
        return None
    angle, area_sqft = (float(np.interp(cfs, flows_cfs, each)) for each in (angles, areas_sqft))
    is_fast = cfs**2 * diameter_ft * math.sin(angle / 2) > GRAVITY_FPS2 * area_sqft**3
    return diameter_ft / 2 * (1 - math.cos(angle / 2)) if is_fast else None
