"""Works out a catchment's curve number, time of concentration, runoff and peak flows, by TR-55."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum

import numpy as np
from numpy.typing import ArrayLike
from shapely import Geometry

from ... import wording
from ...errors import InputError
from ...model.factors import Factor, Factors, curve, distinct_factors
from ...model.grid import Floats
from ...model.settings import STORM_YEARS, Methods
from ...text import message
from ...units import SECONDS_PER_HOUR
from ..drainage.inlet_capacity import InletStorms
from ..drainage.storm_sewer import SewerPipe
from .land_cover import LandCover, SoilCoverComplex
from .level_pool import Hydrograph
from .travel_time import FlowRegime, FlowSegment
from .watershed import SHEET_FT, CrossSection, LandSamples, TravelPath, pipe_segment

PEAK_RATE_FACTOR = 484
ACRES_PER_SQMI = 640
# Of the time to peak. With this step, the peaks that the NRCS publishes come out within 1 %.
STEPS_TO_PEAK = 10
LAG_SHARE = 0.6
MIN_TC_HOURS, MAX_TC_HOURS = 0.1, 10
MIN_CN, MAX_ACRES = 40, 2000

# Of an area's land, this much may be unmapped. It then counts as like the rest.
UNMAPPED_SHARE = 0.1
SHORTEST_SEGMENT_FT = 1
OUTLET_FT = 50
# Of TR-55's table 2-2a: newly graded ground of soil group C, and pavement.
BARE_CN, PAVED_CN = 91, 98
SHARPEST_STORM = "MSE3"
# Where the rain is not known, paths are ranked by about what a 2-year storm brings.
RANKING_RAIN_IN = 2.7


@dataclass(frozen=True)
class DesignStorms:
    """The 24-hour rainfall depths and their distribution in time, with their source."""

    depths_in: tuple[float, ...]
    """Over 24 hours, for each of `STORM_YEARS`."""
    distribution: str
    factor: Factor


def design_storms(county: str, methods: Methods, factors: Factors) -> DesignStorms:
    """Returns the user's storms, or else the county's. It raises InputError if there are none."""
    of_county = factors["rainfall"].get(county)
    distribution = methods.distribution or (of_county.text("distribution") if of_county else "")
    columns = [f"year_{years}_in" for years in STORM_YEARS]
    if (given := methods.rainfall) and distribution:
        values = dict(zip(columns, given.depths_in, strict=True))
        factor = methods.stated("rainfall", "as given", given.source, **values)
        return DesignStorms(given.depths_in, distribution, factor)
    if of_county is None:
        raise InputError(
            message(
                "The rainfall is not known: give {COUNTY}, or else both {RAINFALL} and "
                "{DISTRIBUTION}."
            )
        )
    return DesignStorms(tuple(of_county[column] for column in columns), distribution, of_county)


def max_rain_in(
    county: str, methods: Methods, factors: Factors, years: int = STORM_YEARS[-1]
) -> float:
    """Returns the depth of a design storm, by default the rarest; the state's highest if unknown.

    A depth that an applicant states counts only where it is more than the tables' own.
    """
    rows, column = factors["rainfall"], f"year_{years}_in"
    listed_in = max(row[column] for row in ([rows[county]] if county in rows else rows.values()))
    if methods.rainfall is None:
        return listed_in
    stated_in = methods.rainfall.depths_in[STORM_YEARS.index(years)]
    return max(stated_in, listed_in * methods.is_applicants)


def inlet_storms(county: str, methods: Methods, factors: Factors) -> InletStorms:
    """Returns the peaks of one acre at the least Tc, from bare ground and from pavement."""
    own = factors["rainfall"].get(county)
    distribution = methods.distribution or (own.text("distribution") if own else SHARPEST_STORM)

    def cfs_per_acre(cn: int, years: int) -> float:
        rain_in = max_rain_in(county, methods, factors, years)
        return round(peak_cfs(1, cn, MIN_TC_HOURS, rain_in, distribution), 2)

    return InletStorms(cfs_per_acre(BARE_CN, 2), cfs_per_acre(PAVED_CN, 10))


def retention_in(cn: float) -> float:
    """Returns the potential maximum retention S, by TR-55's equation 2-4."""
    return 1000 / cn - 10


def runoff_in(rain_in: ArrayLike, cn: float) -> Floats:
    """Returns the depth of runoff from a depth of rain, by TR-55's equation 2-3."""
    excess_in = np.maximum(np.asarray(rain_in, float) - 0.2 * retention_in(cn), 0)
    return excess_in**2 / np.maximum(excess_in + retention_in(cn), 1e-12)


def peak_cfs(acres: float, cn: float, tc_hours: float, rain_in: float, distribution: str) -> float:
    """Returns the peak of `runoff_hydrograph`."""
    return runoff_hydrograph(acres, cn, tc_hours, rain_in, distribution).peak_cfs


def runoff_hydrograph(
    acres: float, cn: float, tc_hours: float, rain_in: float, distribution: str
) -> Hydrograph:
    """Returns a 24-hour storm's runoff, convolved with the NRCS unit hydrograph."""
    step_hours = LAG_SHARE * tc_hours / (STEPS_TO_PEAK - 0.5)
    storms, unit = curve("storms"), curve("unit_hydrograph")
    hours = np.arange(0, storms["hour"][-1] + step_hours, step_hours)
    fallen_in = rain_in * np.interp(hours, storms["hour"], storms[distribution])
    times = np.arange(0, unit["time"][-1] * STEPS_TO_PEAK + 1) / STEPS_TO_PEAK
    flow = np.convolve(
        np.diff(runoff_in(fallen_in, cn)), np.interp(times, unit["time"], unit["flow"])
    )
    unit_peak_cfs = PEAK_RATE_FACTOR * acres / ACRES_PER_SQMI / (STEPS_TO_PEAK * step_hours)
    return Hydrograph(step_hours * SECONDS_PER_HOUR, unit_peak_cfs * flow)


def beyond_limits(acres: float, cn: float, tc_hours: float) -> Iterator[str]:
    """Yields a clause for each limit of TR-55, or of the NRCS's own program, that is passed."""
    if cn < MIN_CN:
        yield message("its curve number is under {least}", least=MIN_CN)
    if tc_hours > MAX_TC_HOURS:
        yield message("its time of concentration is over {most} hours", most=MAX_TC_HOURS)
    if tc_hours < MIN_TC_HOURS:
        yield message("its time of concentration is under {least} hour", least=MIN_TC_HOURS)
    if acres > MAX_ACRES:
        yield message("it is over {most} acres", most=wording.number(MAX_ACRES))


class CatchmentPart(Enum):
    """Which land of a drainage area a catchment is."""

    WHOLE = message("whole")
    ON_SITE = message("on the site")
    UPSLOPE = message("upslope")
    DOWNSLOPE = message("downslope")


@dataclass(frozen=True)
class CatchmentLand:
    """The area, mean slope, soils and covers of a catchment.

    Its figures are rounded as they are printed, and used so, which lets a reader redo each one.
    """

    acres: float
    percent: float
    patches: tuple[SoilCoverComplex, ...]

    @classmethod
    def of(cls, samples: LandSamples, acres: float, cover: LandCover) -> "CatchmentLand":
        """Returns the land that some samples are spread over."""
        percent = samples.mean_percent
        patches = cover.patches(samples.xy, samples.sqft, percent)
        return cls(round(float(acres), 2 if acres >= 1 else 3), percent, patches)

    @property
    def unmapped_share(self) -> float:
        """The share of the land that has no curve number, for want of a soil or a cover."""
        return sum(patch.share for patch in self.patches if patch.cn is None)

    @property
    def weighted_cn(self) -> float | None:
        """The area-weighted curve number, or None if too much of the land is unmapped."""
        return self._weighted([patch.cn for patch in self.patches])

    @property
    def cn(self) -> int | None:
        """The weighted curve number, rounded to the whole number that TR-55 uses."""
        return None if self.weighted_cn is None else round(self.weighted_cn)

    @property
    def c(self) -> float | None:
        """The area-weighted runoff coefficient of the rational method, if it is known."""
        weighted = self._weighted([patch.c for patch in self.patches])
        return None if weighted is None else round(weighted, 2)

    @property
    def covers(self) -> str:
        """The main covers with their shares, as in "lawn 80%, impervious 20%"."""
        return self._largest([(patch.cover.word, patch.share) for patch in self.patches])

    @property
    def groups(self) -> str:
        """The main hydrologic soil groups, of the land on which the soil makes a difference."""
        open_land = (patch for patch in self.patches if patch.group or patch.cn is None)
        return self._largest([(p.group or message("unmapped"), p.share) for p in open_land])

    @property
    def gap(self) -> str:
        """What keeps it from having a curve number, with the remedy; blank if nothing does."""
        lacking = [patch for patch in self.patches if patch.cn is None]
        if self.cn is not None:
            return ""
        if soilless := sum(patch.share for patch in lacking if not patch.group):
            return message(
                "{share} of it has no soil group: give {SOILS} that cover it.",
                share=wording.percent_of_whole(soilless),
            )
        if words := [f"'{patch.cover.key}'" for patch in lacking if patch.cover.key]:
            return message(
                "It has the unknown cover {names}: write one such as cropland, lawn or woods in "
                "{LAND_COVER}.",
                names=wording.listed(dict.fromkeys(words)),
            )
        share = wording.percent_of_whole(self.unmapped_share)
        return message("{share} of it has no land cover: give {LAND_COVER} there.", share=share)

    def _weighted(self, values: Sequence[float | None]) -> float | None:
        if self.unmapped_share > UNMAPPED_SHARE:
            return None
        pairs = zip(values, self.patches, strict=True)
        return sum(v * p.share for v, p in pairs if v is not None) / (1 - self.unmapped_share)

    @staticmethod
    def _largest(shares: list[tuple[str, float]]) -> str:
        totals: dict[str, float] = defaultdict(float)
        for word, share in shares:
            totals[word] += share
        ranked = sorted(totals.items(), key=lambda each: -each[1])
        return ", ".join(f"{word} {100 * share:.0f}%" for word, share in ranked if share >= 0.05)


@dataclass(frozen=True)
class StormRunoff:
    """The depth, the peak and the velocity of one design storm's runoff."""

    runoff_in: float
    peak_cfs: float
    velocity_fps: float | None = None
    """Where the water leaves the area. None in a pipe of unknown size."""
    outlet: FlowSegment | None = None
    min_peak_cfs: float | None = None
    """If the outlet of a pond is not known, the peak may be anything down to this."""


@dataclass(frozen=True)
class Catchment:
    """Some land, with its travel path and its runoff in each design storm."""

    part: CatchmentPart
    land: CatchmentLand
    path: Geometry
    """The slowest, drawn downhill."""
    segments: tuple[FlowSegment, ...] = ()
    storms: tuple[StormRunoff, ...] = ()
    """One for each of `STORM_YEARS`; none if an input is missing."""
    factors: tuple[Factor, ...] = ()
    is_partial: bool = False
    """Whether more land lies beyond the DEM."""

    @property
    def tc_hours(self) -> float | None:
        """The time of concentration, or None if an input to it is missing."""
        return _tc_hours(self.segments) if self.segments else None

    @property
    def limits_passed(self) -> list[str]:
        """A clause for each limit of the method that the catchment lies beyond."""
        cn, tc_hours = self.land.cn, self.tc_hours
        return list(beyond_limits(self.land.acres, cn, tc_hours)) if cn and tc_hours else []


@dataclass(frozen=True)
class OutletReach:
    """The last reach of an area's flow, where its velocity is taken."""

    path: TravelPath
    pipe: CrossSection | None = None
    pipe_segment: FlowSegment | None = None


class CatchmentCalculator:
    """Works out catchments on one ground. With no design storms, it gives only their land."""

    def __init__(self, land: LandCover, storms: DesignStorms | None, factors: Factors) -> None:
        self.land, self._storms, self._linings = land, storms, factors["linings"]
        self.two_year_rain_in = storms.depths_in[0] if storms else RANKING_RAIN_IN

    def travel_hours(self, path: TravelPath) -> float:
        """Returns the time that flow which is already gathered takes along a path."""
        return sum(
            sum(each.hours for each in self._piped(run) or [self._shallow(path, top_ft, end_ft)])
            for top_ft, end_ft, run in path.stretches(0)
        )

    def _piped(self, run: Sequence[SewerPipe]) -> list[FlowSegment]:
        return [pipe_segment(pipe, self._linings["pipe"]["n"]) for pipe in run]

    def catchment(
        self,
        part: CatchmentPart,
        land: CatchmentLand,
        paths: Sequence[TravelPath],
        outlet: OutletReach | None,
    ) -> Catchment:
        """Returns its runoff by the slowest of the paths, which is its outlet if it has none."""
        longest = max(paths, key=lambda path: path.line.length)
        cn, storms = land.cn, self._storms
        fallback = next((patch.factors[0] for patch in land.patches if patch.factors), None)
        if cn is None or storms is None or fallback is None:
            return Catchment(part, land, longest.line)

        def peak(segments: Sequence[FlowSegment], rain_in: float) -> float:
            return peak_cfs(land.acres, cn, _tc_hours(segments), rain_in, storms.distribution)

        def timed(path: TravelPath) -> tuple[tuple[FlowSegment, ...], TravelPath, Factor]:
            top = path.points(0, min(SHEET_FT, path.line.length))
            sheet = self.land.commonest(top) or fallback
            channel_ft = max(round(path.channel_from_ft), SHORTEST_SEGMENT_FT)
            sheet_ft, rain_in = min(SHEET_FT, channel_ft), storms.depths_in[0]
            percent = path.percent(0, sheet_ft)
            segments = [FlowSegment(FlowRegime.SHEET, sheet_ft, percent, sheet["sheet_n"], rain_in)]
            if channel_ft > sheet_ft:
                segments.append(self._shallow(path, sheet_ft, channel_ft))
            for top_ft, end_ft, run in path.stretches(channel_ft):
                if run:
                    segments += self._piped(run)
                    continue
                # A channel's depth depends on the flow, so that is first found with no channel.
                shallow = self._shallow(path, top_ft, end_ft)
                section, share = path.section((top_ft + end_ft) / 2)
                flow_cfs = share * peak([*segments, shallow], rain_in)
                filled = section.carrying(flow_cfs, self._lined(shallow))
                # A trickle on a wide bed is no slower than shallow flow would be.
                segments.append(max(filled, shallow, key=lambda each: each.velocity_fps))
            return tuple(segments), path, sheet

        segments, path, sheet = max(map(timed, paths), key=lambda e: sum(s.hours for s in e[0]))
        flows = [StormRunoff(float(runoff_in(r, cn)), peak(segments, r)) for r in storms.depths_in]
        flows = self.at_outlet(flows, outlet or OutletReach(path))
        used = (storms.factor, sheet, *(each for p in land.patches for each in p.factors))
        return Catchment(
            part, land, path.line, segments, tuple(flows), tuple(distinct_factors(used))
        )

    def _shallow(self, path: TravelPath, top_ft: float, end_ft: float) -> FlowSegment:
        cover = self.land.commonest(path.points(top_ft, end_ft))
        is_paved = cover is not None and cover.text("coefficient") == "paved"
        percent = path.percent(top_ft, end_ft)
        return FlowSegment(FlowRegime.SHALLOW, end_ft - top_ft, percent, is_paved=is_paved)

    def _lined(self, shallow: FlowSegment) -> FlowSegment:
        lining = self._linings["paved" if shallow.is_paved else "grass"]
        return replace(shallow, regime=FlowRegime.CHANNEL, n=lining["n"])

    def at_outlet(self, storms: list[StormRunoff], outlet: OutletReach) -> list[StormRunoff]:
        """Returns the storms, each with the velocity of its peak where it leaves."""
        path, length_ft = outlet.path, outlet.path.line.length
        segment, section = outlet.pipe_segment, outlet.pipe
        if segment is None:
            segment = self._shallow(path, max(length_ft - OUTLET_FT, 0), length_ft)
            if not path.legs[-1].is_concentrated[-1]:
                shallow_fps = segment.velocity_fps
                return [replace(each, velocity_fps=shallow_fps, outlet=segment) for each in storms]
            segment, section = self._lined(segment), path.section(length_ft)[0]
        if section is None:
            return storms
        return [
            replace(
                storm,
                velocity_fps=section.velocity_fps(storm.peak_cfs, segment),
                outlet=section.carrying(storm.peak_cfs, segment),
            )
            for storm in storms
        ]


def _tc_hours(segments: Sequence[FlowSegment]) -> float:
    return max(round(sum(segment.hours for segment in segments), 3), MIN_TC_HOURS)
