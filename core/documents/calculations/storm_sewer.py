"""The tables of the inlets and the storm pipes. Each figure is printed as it was used."""

from ...analysis.drainage.inlet_capacity import (
    GUTTER_N,
    MAX_FORGIVEN_SHARE,
    PEAK_SECONDS,
    STANDARD_GRATE_FT,
    InletStorms,
)
from ...analysis.hydrology.peak_flow import BARE_CN, MIN_TC_HOURS, PAVED_CN
from ...analysis.hydrology.sewer_flows import InletFlow, PipeFlow
from ...analysis.site_analysis import SiteAnalysis
from ...units import SQFT_PER_ACRE
from ..prose import TextTable, number_text

INLET_HEADER = (
    *("Inlet", "Grate, ft", ">Sx, %", ">S, %", ">Sag: ft; cu ft", ">Acres", ">Q2, cfs", ">T, ft"),
    *(">Bypass, %", ">Protected, %", ">Q10, cfs", ">Taken, cfs", "Drains to"),
)
PIPE_HEADER = (
    *("Pipe", ">Length, ft", ">Size, in", ">Invert up, ft", ">Invert down, ft", ">Slope, %"),
    *(">Q10, cfs", ">Full, cfs", "Remark"),
)
STEPS = (
    ("Cross slope Sx", "For a V whose sides slope a and b, Sx = a b / (a + b)"),
    ("Spread T", f"Q = (0.56 / {GUTTER_N}) Sx^1.67 S^0.5 T^2.67, and V = 2 Q / (Sx T²)"),
    ("Share in front", "Eo = 1 - (1 - W / T)^2.67, or 1 if T is no more than W"),
    (
        "Of that, taken",
        "Rf = 1 - 0.09 (V - Vo), from 0 to 1; Vo = 2.22 + 4.03 L - 0.65 L² + 0.06 L³",
    ),
    ("Of the rest, taken", "Rs = 1 / (1 + 0.15 V^1.8 / (Sx L^2.3))"),
    ("Bypass on a grade", "1 - Rf Eo - Rs (1 - Eo)"),
    (
        "Capacity in a sag",
        "C = the lesser of 2.97 x 2 (L + W) d^1.5 and 5.38 x (L W / 2) d^0.5, at the depth d "
        "at which it spills",
    ),
    (
        "Bypass in a sag",
        f"(E / Q) (1 - storage / ({PEAK_SECONDS / 2:.0f} E² / Q)) for an excess E = Q - C, and no "
        "more than on a grade. This step is the project's own.",
    ),
)


def sewer_tables(analysis: SiteAnalysis) -> list[TextTable]:
    """Returns the tables of the inlets and of the pipes on the final ground, if there are any."""
    flows, storms, tables = analysis.sewer_flows, analysis.routing_inputs.storms, []
    if inlets := [each for each in flows.inlets if not each.inlet.entry.pond]:
        rows = [_inlet_cells(each, storms) for each in inlets]
        tables.append(
            TextTable("Inlets: method", ("Step", "By FHWA HEC-22"), STEPS, _flows(storms))
        )
        tables.append(TextTable("Inlets", INLET_HEADER, rows).without_blank_columns())
    if flows.pipes:
        n = analysis.rules.factors["linings"]["pipe"]["n"]
        method = (
            f"Full pipe (Manning): Q = 0.4632 D^(8/3) s^0.5 / n, with n = {n:g}. Q10 is the sum of "
            "what the inlets above it take. Where that is too much, it is the peak of their land "
            "by its own CN and Tc, if that is less. Backwater is not worked out."
        )
        rows = list(map(_pipe_cells, flows.pipes))
        over = [number for number, each in enumerate(flows.pipes) if each.is_surcharged]
        table = TextTable("Storm pipes", PIPE_HEADER, rows, [method], totals=over)
        tables.append(table.without_blank_columns())
    return tables


def _flows(storms: InletStorms) -> list[str]:
    return [
        f"Q2 is {storms.bare_2_year:.2f} cfs an acre (2-year, CN {BARE_CN}) and Q10 is "
        f"{storms.paved_10_year:.2f} (10-year, CN {PAVED_CN}), at a Tc of {MIN_TC_HOURS} hour. "
        "Each includes what the inlets above pass on in that storm. Drainage areas are split by "
        "the bypass of Q2. Sediment follows that of a protected grate, taken as half as long; up "
        f"to {100 * MAX_FORGIVEN_SHARE:.0f} % is forgiven. A grate, L by W, is "
        f"{STANDARD_GRATE_FT:g} by {STANDARD_GRATE_FT:g} ft unless its size is given.",
    ]


def _inlet_cells(flow: InletFlow, storms: InletStorms) -> tuple[str, ...]:
    inlet, setting, acres = flow.inlet, flow.inlet.setting, flow.sqft / SQFT_PER_ACRE
    ground, split = ("open end", "", "", ""), ("", "", "", "")
    if setting:
        grate, gutter, sag, cfs = (
            setting.grate,
            setting.gutter,
            setting.sag,
            setting.flow_cfs(flow.sqft),
        )
        shares = (setting.bypass_share(cfs, is_protected=each) for each in (False, True))
        bare, protected = (100 * each * (inlet.bypass_cell is not None) for each in shares)
        ground = (
            f"{grate.length_ft:g} x {grate.width_ft:g}",
            number_text(100 * gutter.cross_slope, 2),
            number_text(100 * gutter.grade, 1),
            f"{sag.depth_ft:.2f}; {number_text(sag.storage_cuft)}" if sag else "",
        )
        spread = number_text(gutter.spread_ft(cfs), 1)
        split = number_text(cfs, 2), spread, number_text(bare), number_text(protected)
    design_cfs = storms.paved_10_year * flow.design_sqft / SQFT_PER_ACRE
    goes_to = inlet.run[0].feature.name if inlet.run else "not traced"
    flows = number_text(design_cfs, 2), number_text(flow.taken_cfs, 2)
    return inlet.structure.name, *ground, number_text(acres, 3), *split, *flows, goes_to


def _pipe_cells(flow: PipeFlow) -> tuple[str, ...]:
    pipe, remarks = flow.pipe, ["Surcharged."] * flow.is_surcharged
    if flow.cfs is None:
        remarks.append("Routed with the pond.")
    if own := flow.catchment:
        remarks.append(f"{own.land.acres:g} acres, CN {own.land.cn}, Tc {own.tc_hours:.3f} h.")
    percent = None if pipe.slope is None else 100 * pipe.slope
    figures = pipe.invert_up_ft, pipe.invert_down_ft, percent, flow.cfs, flow.full_cfs
    sizes = number_text(pipe.line.length), number_text(pipe.diameter_in)
    return pipe.feature.name, *sizes, *(number_text(e, 2) for e in figures), " ".join(remarks)
