"""The depth, velocity and shear along one channel, and the lining that it needs.

Flow is uniform at each station, but for water that is backed up from below.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry

from ...model.evidence import Range
from ...model.grid import Floats, Ints
from ..hydrology.open_channel import WATER_PCF, UniformFlow
from ..hydrology.stage_flows import DesignFlow
from ..staging.stages import Stage
from .channel_sections import (
    Reach,
)
from .control import Control
from .lining_classes import DrawnLining, Lining, LiningClasses
from .linings_and_ditch_checks import DrainageWay
from .routes import RunoffRoutes

# A lining may stop so many stations short of the end of its channel.
SHORT_OF_END_STATIONS = 2


@dataclass(frozen=True)
class StationFlow:
    """The design flow at one station, with all that it takes to redo Manning's equation there."""

    place: Geometry
    along_ft: float
    storm: DesignFlow
    share: float
    """Of that storm's land and peak."""
    cfs: float
    slope: float
    n: float
    area_sqft: float
    wetted_ft: float
    depth_ft: float
    """The normal depth."""
    water_ft: float
    """The same, or that to which the water is backed up from below."""
    bank_ft: float
    edges_ft: tuple[float, float]
    """How far the flow at normal depth reaches to each side of the line."""
    drawn: DrawnLining
    permissible_psf: float

    @property
    def velocity_fps(self) -> float:
        """The mean velocity."""
        return self.cfs / max(self.area_sqft, 1e-9)

    @property
    def shear_psf(self) -> float:
        """The shear at the greatest depth."""
        return WATER_PCF * self.depth_ft * self.slope


@dataclass(frozen=True, eq=False)
class Channel:
    """One reach of a swale, a ditch or a berm, with the linings that are drawn for it."""

    name: str
    controls: tuple[Control, ...]
    """None for a ditch. Berms that meet end to end are one channel."""
    way: DrainageWay | None
    reach: Reach
    years: int
    has_banks: bool
    """Whether it is meant to keep its flow within banks, as a hollow in a lawn is not."""
    linings: tuple[tuple[DrawnLining, Geometry], ...]
    classes: LiningClasses


@dataclass(frozen=True, eq=False)
class ChannelFlow:
    """One channel in its design storm, in the stages that bring it the same land."""

    channel: Channel
    routes: RunoffRoutes
    stages: tuple[Stage, ...]
    when: str
    signed_sqft: Floats
    """The land above each station, positive where it flows along the line."""
    storms: tuple[tuple[float, DesignFlow], ...]
    """Each after the land at the station for which it was worked out."""

    @cached_property
    def _storm_of(self) -> Ints:
        lands = np.log([sqft for sqft, _ in self.storms])
        return np.asarray(np.abs(np.log(np.abs(self.signed_sqft) + 1)[:, None] - lands).argmin(1))

    def _by_area(self, peaks_cfs: Iterable[float]) -> Floats:
        rates = np.array(list(peaks_cfs)) / [sqft for sqft, _ in self.storms]
        return np.asarray(np.abs(self.signed_sqft) * rates[self._storm_of])

    @cached_property
    def cfs(self) -> Floats:
        """The design flow at each station."""
        return self._by_area(storm.peak_cfs.base for _, storm in self.storms)

    @cached_property
    def _least_cfs(self) -> Floats:
        return self._by_area(storm.peak_cfs.low for _, storm in self.storms)

    @cached_property
    def slopes(self) -> Floats:
        """The fall per foot at each station."""
        return self.channel.reach.slopes(np.where(self.signed_sqft < 0, -1.0, 1.0))

    @cached_property
    def _flows(self) -> dict[tuple[float, bool, bool], UniformFlow]:
        return {}

    def _on(self, lining: Lining, *, is_least: bool = False) -> UniformFlow:
        if (key := (lining.n, lining.is_sod, is_least)) not in self._flows:
            cfs = self._least_cfs if is_least else self.cfs
            self._flows[key] = lining.carrying(self.channel.reach.sections, cfs, self.slopes)
        return self._flows[key]

    def stresses(self, lining: Lining, *, is_least: bool = False) -> Floats:
        """Returns the shear at each station over that which a lining stands."""
        flow = self._on(lining, is_least=is_least)
        return flow.shears_psf.round(2) / lining.permissible_psf(flow).round(2)

    @cached_property
    def scoured_xy(self) -> Floats:
        """At each station, the two ends of the ground on which seed and mulch would not hold."""
        reach, mulch = self.channel.reach, self.channel.classes.seed_and_mulch
        depths_ft = self._on(mulch).depths_ft - mulch.shear_psf / (WATER_PCF * self.slopes)
        edges = reach.places(reach.sections.edges_ft(depths_ft.clip(0)))
        return np.where((depths_ft > 0)[:, None, None], edges, reach.bed_xy[:, None])

    @cached_property
    def drawn(self) -> list[DrawnLining]:
        """At each station, the weakest lining across `scoured_xy`. With none, seed and mulch."""
        channel, mulch = self.channel, self.channel.classes.seed_and_mulch
        x, y = np.concatenate([self.scoured_xy, channel.reach.bed_xy[:, None]], axis=1).T
        best = np.zeros(x.shape, np.intp)
        for rank, (_, ground) in enumerate(channel.linings, start=1):
            best[shapely.intersects_xy(ground, x, y)] = rank
        ranks, short = best.min(axis=0), SHORT_OF_END_STATIONS
        for ends in (ranks, ranks[::-1]):
            if (first := int((ends > 0).argmax())) <= short:
                ends[:first] = ends[first]
        choices = [DrawnLining("", mulch, mulch), *(drawn for drawn, _ in channel.linings)]
        return [choices[rank] for rank in ranks]

    def _as_drawn(self, *, is_least: bool, is_strongest: bool = False) -> tuple[Floats, Floats]:
        """The normal depth and the stress at each station."""
        depths_ft, stresses = np.zeros((2, len(self.drawn)))
        for drawn in dict.fromkeys(self.drawn):
            own, lining = [each is drawn for each in self.drawn], drawn.weakest
            lining = drawn.strongest if is_strongest else lining
            depths_ft[own] = self._on(lining, is_least=is_least).depths_ft[own]
            stresses[own] = self.stresses(lining, is_least=is_least)[own]
        return depths_ft, stresses

    def _water_ft(self, *, is_least: bool = False) -> Floats:
        """Water is never lower than it is farther downstream, so it stands in a dip."""
        bed_ft = self.channel.reach.bed_ft
        levels_ft = bed_ft + self._as_drawn(is_least=is_least)[0]
        for way in (1, -1):
            for (run,) in ndimage.find_objects(ndimage.label(way * self.signed_sqft > 0)[0]):
                levels_ft[run] = np.maximum.accumulate(levels_ft[run][::-way])[::-way]
        return levels_ft - bed_ft

    def _fills(self, *, is_least: bool = False) -> Floats:
        banks_ft = np.maximum(self.channel.reach.banks_ft, 0.01).round(2)
        return self._water_ft(is_least=is_least).round(2) / banks_ft * self.channel.has_banks

    def _over_flows(self, most: float, least: float) -> Range:
        """A figure's range, from its values at the two ends of the flow's."""
        found, moves = (
            Range(most),
            [e for _, storm in self.storms for e in storm.peak_cfs.widenings],
        )
        for doubt in (downward := list(dict.fromkeys(each.doubt for each in moves if each.down))):
            found = found.widened(doubt, down=(most - least) / len(downward))
        return found.or_more(*dict.fromkeys(each.doubt for each in moves if each.up))

    @cached_property
    def fill(self) -> Range:
        """The depth of the water over the height of the bank, where that is greatest."""
        if not self.channel.has_banks:
            return Range(0)
        return self._over_flows(*(float(self._fills(is_least=e).max()) for e in (False, True)))

    @cached_property
    def stress(self) -> Range:
        """The shear over that which the drawn lining stands, where that is greatest."""
        most, least = (float(self._as_drawn(is_least=each)[1].max()) for each in (False, True))
        found = self._over_flows(most, least)
        spared = least - float(self._as_drawn(is_least=True, is_strongest=True)[1].max())
        doubt = self.most_sheared.drawn.doubt
        return found.widened(doubt, down=spared) if doubt else found

    @property
    def overtops(self) -> bool:
        """Whether it surely does."""
        return self.fill.low > 1

    @cached_property
    def worst_stations(self) -> tuple[int, int]:
        """That of the greatest `fill`, and that which decides the lining.

        The second is where the lining surely fails, or may fail, or else where it needs most.
        """
        stresses = self._as_drawn(is_least=False)[1]
        if stresses.max() <= 1:
            stresses = stresses + self.needed_ranks
        else:
            stresses = stresses * (
                1 + 1e6 * (self._as_drawn(is_least=True, is_strongest=True)[1] > 1)
            )
        sheared = int((stresses + 1e-6 * self.cfs * self.slopes).argmax())
        fills = self._fills()
        return int((fills + 1e-6 * self.cfs).argmax()) if fills.any() else sheared, sheared

    @cached_property
    def fullest(self) -> StationFlow:
        """The station that is nearest to overtopping."""
        return self.station(self.worst_stations[0])

    @cached_property
    def most_sheared(self) -> StationFlow:
        """The station that decides the lining."""
        return self.station(self.worst_stations[1])

    @cached_property
    def needed_ranks(self) -> Ints:
        """By station, the first of `LiningClasses.by_strength` that holds; past it if none."""
        linings = self.channel.classes.by_strength
        ranks = np.full(self.cfs.size, len(linings))
        for rank, lining in enumerate(linings):
            if (is_open := ranks == len(linings)).any():
                ranks[is_open & (self.stresses(lining) <= 1)] = rank
        return ranks

    @property
    def needs(self) -> Lining | None:
        """The weakest lining that holds at its worst station, or None if none does."""
        return [*self.channel.classes.by_strength, None][int(self.needed_ranks.max())]

    @property
    def needed_depth_ft(self) -> float:
        """The least depth of swale, or height of berm, that holds the water."""
        return float(self._water_ft().max())

    def peak_cfs(self, at: int) -> Range:
        """Returns the range of the flow at a station."""
        sqft, storm = self.storms[self._storm_of[at]]
        return storm.peak_cfs * float(abs(self.signed_sqft[at]) / sqft)

    def station(self, at: int) -> StationFlow:
        """Returns the figures of one station, on the weakest lining that may be drawn there."""
        reach, drawn = self.channel.reach, self.drawn[at]
        flow, (sqft, storm) = self._on(drawn.weakest), self.storms[self._storm_of[at]]
        areas_sqft, wetted_ft = reach.sections.wetted(flow.depths_ft)
        figures = {
            "along_ft": reach.along_ft,
            "share": np.abs(self.signed_sqft) / sqft,
            "cfs": self.cfs,
            "slope": self.slopes,
            "n": flow.n,
            "area_sqft": areas_sqft,
            "wetted_ft": wetted_ft,
            "depth_ft": flow.depths_ft,
            "water_ft": self._water_ft(),
            "bank_ft": np.where(self.channel.has_banks, reach.banks_ft, np.inf),
            "permissible_psf": drawn.weakest.permissible_psf(flow),
        }
        own = {name: float(values[at]) for name, values in figures.items()}
        left_ft, right_ft = np.abs(reach.sections.edges_ft(flow.depths_ft)[at]).tolist()
        place, edges_ft = shapely.Point(reach.bed_xy[at]), (left_ft, right_ft)
        return StationFlow(place=place, storm=storm, edges_ft=edges_ft, drawn=drawn, **own)
