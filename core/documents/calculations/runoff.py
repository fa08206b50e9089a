"""The tables of runoff by TR-55. Each figure is printed as it was used."""

from collections.abc import Iterator

from ... import wording
from ...analysis.hydrology.drainage_areas import SiteHydrology
from ...analysis.hydrology.peak_flow import (
    MIN_TC_HOURS,
    UNMAPPED_SHARE,
    Catchment,
    CatchmentLand,
    CatchmentPart,
    DesignStorms,
    StormRunoff,
    retention_in,
)
from ...analysis.hydrology.subareas import RoutedCatchment
from ...analysis.hydrology.travel_time import FlowRegime, FlowSegment
from ...analysis.hydrology.watershed import MIN_PERCENT, SHEET_FT
from ...checks.peak_flows import TEN_YEAR_STORM, part_name
from ...model.settings import STORM_YEARS
from ..prose import TextTable, flow_text, number_text

SUMMARY_HEADER = (
    *("Area", ">Acres", ">Slope, %", ">C", ">CN", ">Tc, h"),
    *(f">{years}-yr, cfs" for years in STORM_YEARS),
    *(">10-yr, ft/s", "Drains to"),
)
LAND_HEADER = ("Area", ">Acres", "Cover on soil group: share (CN, C)", ">CN", ">C")
SEGMENT_HEADER = ("Flow", ">Length, ft", ">Slope, %", ">n", ">A, sq ft", ">P, ft", ">V, ft/s")
TIME_HEADER = ("Area", *SEGMENT_HEADER, ">T, h", ">Tc, h")
STORM_HEADER = ("Q, in", "Peak, cfs", "Velocity, ft/s", "At the outlet, in the 10-year storm")
FLOW_HEADER = ("Area", ">S, in", *STORM_HEADER)


def runoff_summary(site: SiteHydrology) -> TextTable:
    """Returns each drainage area's size, coefficients, time of concentration and peak flows."""
    rows, wholes = [], []
    for number, (area, each) in enumerate(site.catchments):
        land, name, outlet = each.land, f"· {each.part.value}", ""
        if each.part is CatchmentPart.WHOLE:
            name = area.name
            outlet = f"{area.discharge.name}, {area.discharge.side}; {area.destination.phrase}"
            wholes.append(number)
        name += (
            "*" * isinstance(each, RoutedCatchment)
            + "+" * each.is_partial
            + "!" * bool(each.limits_passed)
        )
        figures = map(number_text, (land.percent, land.c, land.cn, each.tc_hours), (1, 2, 0, 2))
        peaks = list(map(_peak_text, each.storms)) or ["–"] * len(STORM_YEARS)
        velocity = number_text(each.storms[TEN_YEAR_STORM].velocity_fps if each.storms else None, 1)
        rows.append((name, _acres(land), *figures, *peaks, velocity, outlet))
    title = f"Runoff {site.ground.when()}"
    return TextTable(title, SUMMARY_HEADER, rows, after=_notes(site), totals=wholes)


def rainfall_text(storms: DesignStorms) -> str:
    """Returns a sentence with the design storms' depths, in inches, and their distribution."""
    depths = ", ".join(map("{}-year {:.2f} in".format, STORM_YEARS, storms.depths_in))
    distribution = storms.distribution.replace("TYPE_", "Type ")
    return f"Storms of 24 hours, with the {distribution} distribution: {depths}."


def runoff_method(storms: DesignStorms) -> TextTable:
    """Returns the equations of TR-55 and of the NRCS unit hydrograph, as they were applied."""
    paragraphs = (
        rainfall_text(storms),
        "Runoff (TR-55): S = 1000 / CN - 10, and Q = (P - 0.2 S)² / (P + 0.8 S), in inches. CN "
        "and the rational coefficient C are weighted by area, and CN is then rounded. C is for "
        "the area's mean slope, and plays no part in the peaks. A dual "
        "soil group counts as D. C takes group A as sandy loam, B and C as silt loam, and D as "
        f"tight clay. Up to {UNMAPPED_SHARE:.0%} of an area may be unmapped, and counts as like "
        "the rest. After construction, disturbed ground is lawn unless the plan shows other "
        "cover.",
        "Time of concentration (TR-55), along the slowest flow path. Sheet flow, for up to "
        f"{SHEET_FT} ft: T = 0.007 (n L)^0.8 / (P2^0.5 s^0.4) hours. Shallow flow: V = 16.1345 "
        "s^0.5 ft/s, or 20.3282 s^0.5 if paved. Channel: V = 1.49 (A / P)^(2/3) s^0.5 / n, in "
        "the ground's own section at the depth of the 2-year flow, and never slower than shallow "
        "flow. A storm pipe has the same equation, flowing full. "
        f"For these, T = L / (3600 V). No slope is taken under {MIN_PERCENT} %, and "
        f"no Tc under {MIN_TC_HOURS} hour.",
        "Peaks (NRCS National Engineering Handbook, part 630, chapter 16): with a step of 0.6 Tc "
        "/ 9.5, the time to peak Tp is 10 steps, and the unit peak is 484 x square miles / Tp "
        "cfs per inch. Each step's runoff is spread by the standard unit hydrograph, and the "
        "greatest sum is the peak. The algorithm 'Peak flow' redoes one from its acres, CN, Tc "
        "and rain.",
        "Velocities are where the water leaves the area: Manning's at the depth of the peak in a "
        "channel or pipe, and elsewhere that of shallow flow, which is the same in every storm.",
    )
    return TextTable("Runoff: method", before=paragraphs)


def runoff_workings(site: SiteHydrology) -> list[TextTable]:
    """Returns the tables of land cover, of travel times, and of runoff, peaks and velocities."""
    when, lands, times, flows = site.ground.when(), [("Site", *_land_cells(site.site))], [], []
    for name, each, lag in _with_subareas(site):
        lands.append((name, *_land_cells(each.land)))
        if each.storms:
            flows.append((name, *_flow_cells(each, lag)))
            for number, segment in enumerate(each.segments, start=1):
                tc = _tc(each) * (number == len(each.segments))
                times.append((name * (number == 1), *_segment_cells(segment), tc))
    floor = [f"* The least that is taken: the sum is under {MIN_TC_HOURS} hour."]
    floor *= any("*" in row[-1] for row in times)
    threes = ["Figures in threes are of the 2-, 10- and 100-year storms."] * bool(flows)
    travel = TextTable(f"Times of concentration {when}", TIME_HEADER, times, after=floor)
    return [
        TextTable(f"Land {when}", LAND_HEADER, lands),
        travel.without_blank_columns(),
        TextTable(f"Runoff, peaks and velocities {when}", FLOW_HEADER, flows, threes),
    ]


def _with_subareas(site: SiteHydrology) -> Iterator[tuple[str, Catchment, str]]:
    """Each catchment and each subarea of a whole, by name. A subarea says where its flow goes."""
    for area, each in site.catchments:
        yield part_name(area.name, each.part), each, ""
        if isinstance(each, RoutedCatchment) and each.part is CatchmentPart.WHOLE:
            for subarea in each.subareas:
                name, way = "· the rest", "Added to the outflows at the outlet"
                if pond := subarea.pond:
                    below = each.subareas[subarea.drains_to].pond
                    name = f"· to {pond.name}"
                    way = f"Routed, then {subarea.lag_hours:.3f} h to "
                    way += below.name if below else "the outlet"
                    way += f", which gets {subarea.share:.1%} of it" * (subarea.share < 1)
                if subarea.catchment:
                    yield name, subarea.catchment, way


def _peak_text(storm: StormRunoff) -> str:
    peak = flow_text(storm.peak_cfs)
    low = peak if storm.min_peak_cfs is None else flow_text(storm.min_peak_cfs)
    return peak if low == peak else f"{low}–{peak}"


def _tc(catchment: Catchment) -> str:
    is_raised = round(sum(segment.hours for segment in catchment.segments), 3) < MIN_TC_HOURS
    return number_text(catchment.tc_hours, 3) + "*" * is_raised


def _notes(site: SiteHydrology) -> list[str]:
    every = [each for _, each in site.catchments]
    is_routed = any(isinstance(each, RoutedCatchment) for each in every)
    is_known = all(each.storms for each in every)
    is_range = any("–" in _peak_text(storm) for each in every for storm in each.storms)
    notes = {
        "Each area is whole, with any off-site land. Below it are its parts, and the land within "
        "200 ft downslope on its own. Each has its own Tc, so the peaks do not add up, and a "
        "part's may be the higher.": len(every) > len(site.areas),
        "* Routed through its ponds, so its peaks do not follow from its CN and Tc.": is_routed,
        "A peak is a range where the size of a pond's outlet is not known.": is_range,
        "+ Or more: the DEM may end before the divide.": any(e.is_partial for e in every),
        "! Outside the method's limits.": any(e.limits_passed for e in every),
        "– Not checked: the county, the land cover or the soils are missing.": not is_known,
    }
    return [note for note, applies in notes.items() if applies]


def _acres(land: CatchmentLand) -> str:
    return number_text(land.acres, 2 if land.acres >= 1 else 3)


def _land_cells(land: CatchmentLand) -> tuple[str, ...]:
    patches = "; ".join(
        f"{patch.cover.word}{patch.group and ' on '}{patch.group}: {100 * patch.share:.1f} %"
        + (" (not used)" if patch.cn is None else f" ({patch.cn}, {patch.c:.2f})")
        for patch in land.patches
        if round(100 * patch.share, 1)
    )
    coefficients = number_text(land.weighted_cn, 2), number_text(land.c, 2)
    return _acres(land), wording.capitalized(patches), *coefficients


def _segment_cells(segment: FlowSegment) -> tuple[str, ...]:
    is_channel = segment.regime in (FlowRegime.CHANNEL, FlowRegime.PIPE)
    return (
        segment.regime.value + ", paved" * segment.is_paved,
        number_text(segment.length_ft),
        number_text(segment.percent, 2),
        f"{segment.n:g}" if segment.n else "",
        *(number_text(size, 2) * is_channel for size in (segment.section_sqft, segment.wetted_ft)),
        number_text(segment.velocity_fps, 2) * (segment.regime is not FlowRegime.SHEET),
        number_text(segment.hours, 3),
    )


def _flow_cells(catchment: Catchment, way_on: str) -> tuple[str, ...]:
    storms, outlet = catchment.storms, "A pipe of unknown size"
    if at := storms[TEN_YEAR_STORM].outlet:
        outlet = f"{at.regime.value.capitalize()}{', paved' * at.is_paved}, {at.percent:.2f} %"
        if at.regime in (FlowRegime.CHANNEL, FlowRegime.PIPE):
            outlet += f", n {at.n:g}, A {at.section_sqft:.2f} sq ft, P {at.wetted_ft:.2f} ft"
        if (storms[TEN_YEAR_STORM].velocity_fps or 0) > at.velocity_fps + 0.005:
            outlet = "A pipe flowing full: the peak over its area"
    return (
        number_text(retention_in(catchment.land.cn or 100), 2),
        ", ".join(number_text(storm.runoff_in, 2) for storm in storms),
        ", ".join(map(_peak_text, storms)),
        ", ".join(number_text(storm.velocity_fps, 1) for storm in storms) * (not way_on),
        way_on or outlet,
    )
