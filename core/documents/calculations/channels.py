"""The tables of channels, linings, aprons and culverts. Each figure is printed as it was used."""

import math

from ... import wording
from ...analysis.controls.aprons import Outlet, OutletKind
from ...analysis.controls.channel_flow import ChannelFlow, StationFlow
from ...analysis.controls.channel_sections import SectionSource
from ...analysis.hydrology.stage_flows import DesignFlow
from ...analysis.site_analysis import SiteAnalysis
from ...checks.controls.findings import listed_tags, routing_blockers
from ...model.factors import Factor
from ..prose import TextTable, number_text

SUMMARY_HEADER = (
    *("Channel", ">Storm, yr", ">Q, cfs", ">Depth, ft", ">Bank, ft", ">V, ft/s"),
    *(">Shear, psf", "Needs", "Drawn"),
)
APRONS_HEADER = ("Outlet", ">Storm, yr", ">Q, cfs", ">Length, ft", ">Widths, ft", ">D50, in")
FLOWS_HEADER = ("Structure", "Worst stage", ">Rain, in", ">Acres", ">CN", ">Tc, h", ">Peak, cfs")
STATIONS_HEADER = (
    *("Channel", "Worst for", ">At, ft", "Section", ">Acres", ">Q, cfs", ">S, %", ">n", ">d, ft"),
    *(">A, sq ft", ">P, ft", "Result"),
)
STONE_HEADER = ("Outlet", ">Q, cfs", ">D, ft", ">S, %", ">dn, ft", ">D', ft", ">D50, in", ">Class")
CULVERTS_HEADER = ("Culvert", ">Q, cfs", ">D, ft", ">S, %", ">HW, ft", ">Fill, ft")

CHANNEL_METHOD = (
    "Normal depth d solves Q = (1.486 / n) A (A / P)^(2/3) S^0.5. V = Q / A, and the shear is "
    "62.4 d S in lb per sq ft (psf). Riprap stands 0.047 (165 - 62.4) D50, with D50 in feet (FHWA "
    "HEC-15). Sections are 5 ft apart, measured from the start of the line. The worst for its "
    "lining is printed, and the worst for its depth if that is another.",
)
APRON_METHOD = (
    "FHWA HEC-14, section 10.2: D50 = 0.2 D' (Q / (32.2^0.5 D'^2.5))^(4/3) (D' / TW), with a "
    "tailwater TW of 0.4 D'. D' is the diameter D, or its mean with the normal depth dn where the "
    "flow is supercritical. The next class up in table 10.1 gives the length L and the thickness. "
    "The apron widens from 3 D to 3 D + 2 L / 3.",
)
CULVERT_METHOD = (
    "FHWA HDS-5, inlet control, with a groove end in a headwall. With X = Q / (A D^0.5), HW / D = "
    "Hc / D + 0.0018 X² - 0.5 S up to X = 3.5, and 0.0292 X² + 0.74 - 0.5 S from X = 4. Any other "
    "inlet, and outlet control, can only raise the water. They are not checked.",
)


def channel_tables(analysis: SiteAnalysis) -> tuple[list[TextTable], list[TextTable], list[Factor]]:
    """Returns the results and the workings of the channels and outlets, and the factors used."""
    if routing_blockers(analysis):
        return [], [], []
    flows, outlets = _worst_flows(analysis), analysis.aprons.outlets
    sized = [each for each in outlets if each.pool_ft is None]
    summaries = [_channel_summary(flows), _apron_summary(outlets)]
    workings = [_design_flows(flows, sized), _stations(flows), _stones(sized), _culverts(outlets)]
    linings = (each for f in flows for each in (f.needs, f.most_sheared.drawn.weakest) if each)
    used = [factor for lining in linings for factor in lining.factors]
    storms = [*(flow.most_sheared.storm for flow in flows), *(each.storm for each in sized)]
    used += [factor for storm in storms for factor in storm.factors]
    return [e for e in summaries if e.rows], [e for e in workings if e.rows], used


def _worst_flows(analysis: SiteAnalysis) -> list[ChannelFlow]:
    """For each channel, that of its greatest shear, and that in which it overtops most."""
    by_subject: dict[object, list[ChannelFlow]] = {}
    for flow in analysis.channel_capacity.flows:
        drawn = flow.channel.controls
        by_subject.setdefault(id(drawn[0]) if drawn else flow.channel.way, []).append(flow)
    found: list[ChannelFlow] = []
    for own in by_subject.values():
        sheared = max(own, key=lambda each: (each.stress.base, each.most_sheared.shear_psf))
        fullest = max(own, key=lambda each: each.fill.base)
        found += dict.fromkeys([sheared, *[fullest] * (fullest.fill.base > 1)])
    return found


def _name(flow: ChannelFlow) -> str:
    return listed_tags(flow.channel.controls) or wording.capitalized(flow.channel.name)


def _outlet_name(outlet: Outlet) -> str:
    return wording.capitalized(outlet.name) + ", end" * (outlet.kind is not OutletKind.PIPE)


def _bank(at: StationFlow) -> str:
    return number_text(at.bank_ft if math.isfinite(at.bank_ft) else None, 2)


def _channel_summary(flows: list[ChannelFlow]) -> TextTable:
    rows = []
    for flow in flows:
        at, drawn = flow.most_sheared, flow.most_sheared.drawn
        lining = drawn.weakest.name if drawn.tag or math.isinf(at.permissible_psf) else "none"
        lining = f"{drawn.tag}, no class or size" if drawn.doubt else lining
        needs = flow.needs.name if flow.needs else "more than riprap"
        depths = number_text(flow.fullest.water_ft, 2), _bank(flow.fullest)
        figures = number_text(at.velocity_fps, 1), number_text(at.shear_psf, 2)
        cfs, words = (
            number_text(float(flow.cfs.max()), 2),
            map(wording.capitalized, (needs, lining)),
        )
        rows.append((_name(flow), str(flow.channel.years), cfs, *depths, *figures, *words))
    failing = [n for n, flow in enumerate(flows) if max(flow.fill.base, flow.stress.base) > 1]
    notes = [
        "Depth is at the station that is fullest, and V and shear where the lining is decided."
    ]
    notes += ["A row in bold may not hold."] * bool(failing)
    notes += ["– It has no banks to overtop."] * any("–" in row for row in rows)
    return TextTable("Channels and berms", SUMMARY_HEADER, rows, after=notes, totals=failing)


def _apron_summary(outlets: list[Outlet]) -> TextTable:
    rows = []
    for outlet in outlets:
        apron, flow = outlet.apron, (str(outlet.storm.years), number_text(outlet.apron.cfs, 2))
        widths = " to ".join(wording.trimmed(each, 1) for each in apron.widths_ft)
        stone = f"over {apron.stone_in}" if apron.is_beyond_riprap else str(apron.stone_in)
        sizes = wording.trimmed(apron.length_ft, 1), widths, stone, f"{apron.thickness_in:g}"
        rows.append((_outlet_name(outlet), *flow, *(sizes if outlet.pool_ft is None else "––––")))
    notes = ["– At or below the water of a wet pond, it needs none."] * any("–" in r for r in rows)
    return TextTable("Aprons that outlets need", (*APRONS_HEADER, ">Thick, in"), rows, after=notes)


def _design_flows(flows: list[ChannelFlow], outlets: list[Outlet]) -> TextTable:
    cases = [(_name(flow), flow.when, at.storm) for flow in flows for _, at in _printed(flow)]
    cases += [(_outlet_name(each), each.when, each.storm) for each in outlets]
    rows = list(dict.fromkeys(_flow_row(*case) for case in cases))
    storms = [storm for _, _, storm in cases]
    notes = {
        "Peaks are by TR-55 and the NRCS unit hydrograph, with open ground as newly graded. The "
        "algorithm 'Peak flow' redoes one. A station takes the nearest of its channel's peaks, "
        "in proportion to its acres. A culvert's outlet takes no more than the culvert can pass, "
        "and all of that if its peak has no upper bound.": True,
        "* The most that it may be, since an input is not known.": any(
            each.peak_cfs.low < each.peak_cfs.base for each in storms
        ),
        "+ Or more: the DEM may end before the divide.": any(
            math.isinf(each.peak_cfs.high) for each in storms
        ),
    }
    after = [note for note, applies in notes.items() if applies]
    return TextTable("Design flows of channels and outlets", FLOWS_HEADER, rows, after=after)


def _flow_row(name: str, when: str, storm: DesignFlow) -> tuple[str, ...]:
    peak = storm.peak_cfs
    marks = "*" * (peak.low < peak.base) + "+" * math.isinf(peak.high)
    routed = f"; routed through {wording.listed(storm.ponds)}" if storm.ponds else ""
    land = storm.rain_in, storm.acres, storm.cn, storm.tc_hours, peak.base
    figures = map(number_text, land, (2, 3, 0, 3, 2))
    return name + marks, wording.capitalized(when) + routed, *figures


def _printed(flow: ChannelFlow) -> list[tuple[str, StationFlow]]:
    fullest, sheared = flow.worst_stations
    if fullest == sheared:
        return [("both" if flow.channel.has_banks else "lining", flow.most_sheared)]
    return [("lining", flow.most_sheared), ("depth", flow.fullest)]


def _section(flow: ChannelFlow, at: StationFlow) -> str:
    """A berm's wedge is a V, whose two sides are those that the water wets."""
    if (source := flow.channel.reach.source) is not SectionSource.WEDGE or not at.depth_ft:
        return source.value
    face, hillside = (wording.trimmed(each / at.depth_ft, 1) for each in sorted(at.edges_ft))
    return f"{source.value}, {face}:1 and {hillside}:1"


def _stations(flows: list[ChannelFlow]) -> TextTable:
    rows = []
    for flow in flows:
        for number, (worst_for, at) in enumerate(_printed(flow)):
            limit = f" of {at.permissible_psf:.2f}" if math.isfinite(at.permissible_psf) else ""
            backed = ", backed up" * (round(at.water_ft - at.depth_ft, 2) > 0)
            results = [f"{at.shear_psf:.2f}{limit} psf"] * (worst_for != "depth")
            results += [f"{at.water_ft:.2f} of {_bank(at)} ft{backed}"] * (worst_for != "lining")
            acres = at.share * at.storm.acres
            terms = acres, at.cfs, 100 * at.slope, at.n, at.depth_ft, at.area_sqft, at.wetted_ft
            where = worst_for, number_text(at.along_ft), _section(flow, at)
            figures = map(number_text, terms, (3, 2, 2, 3, 3, 2, 2))
            rows.append((_name(flow) * (not number), *where, *figures, "; ".join(results)))
    return TextTable("Flow in channels", STATIONS_HEADER, rows, before=CHANNEL_METHOD)


def _stones(outlets: list[Outlet]) -> TextTable:
    rows = []
    for outlet in outlets:
        apron, percent = outlet.apron, 100 * outlet.slope if outlet.slope else None
        terms = apron.cfs, apron.diameter_ft, percent, apron.normal_depth_ft, apron.jet_ft
        figures = [*(number_text(each, 2) for each in terms), number_text(apron.d50_in, 1)]
        name = _outlet_name(outlet) + "*" * (not outlet.diameter_in)
        rows.append((name, *figures, f"{apron.stone_in} in"))
    notes = ["* D is that of the smallest standard pipe whose inlet the flow does not submerge."]
    notes *= any(not each.diameter_in for each in outlets)
    return TextTable("Stone for aprons", STONE_HEADER, rows, before=APRON_METHOD, after=notes)


def _culverts(outlets: list[Outlet]) -> TextTable:
    rows = []
    for outlet in outlets:
        if water := outlet.headwater:
            pipe = outlet.storm.peak_cfs.base, outlet.apron.diameter_ft, 100 * outlet.slope
            figures = (number_text(e, 2) for e in (*pipe, water.depth_ft.base, water.fill_ft))
            rows.append((_outlet_name(outlet), *figures))
    return TextTable("Headwater of new culverts", CULVERTS_HEADER, rows, before=CULVERT_METHOD)
