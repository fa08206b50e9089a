"""The tables of traps, basins and ponds that serve as basins, each in its worst stage."""

import math

import numpy as np

from ... import wording
from ...analysis.controls.trap_pools import has_baffle, proportions_of
from ...analysis.controls.trap_sections import BANK_TOP_FT, TrapSection
from ...analysis.controls.traps import BASIN_FACTOR, TEXTURE_CLASSES, TrapLoad
from ...analysis.hydrology.stage_flows import pool_rating
from ...analysis.site_analysis import SiteAnalysis
from ...checks.controls.findings import routing_blockers
from ...checks.controls.traps import JudgedTrap, judge_trap
from ...model.control_types import TRAPS
from ...model.factors import Factor
from ...units import SECONDS_PER_HOUR
from ..prose import TextTable, number_text

SECTION_HEADER = (
    *("Pool", "Sides", ">Bottom", ">Outlet", ">Weir crest", ">Top", ">Weir, ft", ">Orifice, in"),
    *(">Floor, sq ft", ">Pool, cu ft", ">Cut, cu yd", ">Fill, cu yd"),
)
SIZE_HEADER = (
    *("Pool", "Worst ground", "Soil", "Surface needed, sq ft", ">Surface, sq ft"),
    *(">Depth, ft", ">Flow path, ft", ">Path needed, ft"),
)
STORM_HEADER = (
    *(
        "Pool",
        "Below",
        ">Storm, years",
        ">Acres",
        ">Rain, in",
        ">CN",
        ">Tc, h",
        ">Runoff, cu ft",
        ">In, cfs",
    ),
    *(">Out, cfs", ">High water", ">Below top, ft"),
)
RATING_STEPS = 8
RATING_HEADER = ("Pool", "Step", ">Outlet", *(f">{n + 1}" for n in range(RATING_STEPS)))

SECTION_NOTE = (
    "Elevations are in feet. Sizes that the plan does not state are those that its finding asks "
    "for. The pool is the water below the outlet, by average end areas. Cut and fill leave out "
    f"what the proposed surface has, and an embankment's top is {BANK_TOP_FT} ft wide."
)
SIZE_METHOD = (
    "A trap needs a surface for each acre, by its soil (DNR 1063). A basin needs "
    f"{BASIN_FACTOR} x outflow in cfs / settling velocity in ft/s (DNR 1064). The surface and the "
    "depth are at the lowest outlet. The flow path runs from where the runoff enters to the "
    "outlet, and needs (length to width x surface needed)^0.5."
)
STORM_METHOD = (
    "Runoff is first routed through any pond or trap that a pool lies below. "
    "Each storm finds the pool full to its lowest outlet, and is routed by storage indication. "
    "Weir: Q = 2.65 L h^1.5. Orifice: Q = 0.6 A (64.4 h)^0.5, with h to its centre. A pipe is "
    "rated as a culvert. Open ground counts as newly graded. Where the rain, the soil or the "
    "cover is not known, the flows are the highest that they may be."
)


def trap_workings(analysis: SiteAnalysis) -> tuple[list[TextTable], list[Factor]]:
    """Returns the tables of every pool that holds water, and the factors that they use."""
    if routing_blockers(analysis):
        return [], []
    controls = analysis.controls
    worst = (judge_trap(controls, e)[:1] for e in (*controls.of(*TRAPS), *controls.ponds))
    pools = [(e, e.load.pool.section) for own in worst for e in own if e.load.pool.section]
    tables = [
        TextTable(
            "Traps and basins: sections",
            SECTION_HEADER,
            [_section_row(analysis, *each) for each in pools],
            after=[SECTION_NOTE],
        ),
        TextTable(
            "Traps and basins: surface and proportions",
            SIZE_HEADER,
            [_size_row(analysis, *each) for each in pools],
            before=[SIZE_METHOD],
        ),
        TextTable(
            "Traps and basins: design storms",
            STORM_HEADER,
            [row for judged, _ in pools for row in _storm_rows(judged)],
            before=[STORM_METHOD],
        ),
        TextTable(
            "Traps and basins: storage and outflow",
            RATING_HEADER,
            [row for judged, _ in pools for row in _rating_rows(judged)],
        ),
    ]
    used = [proportions_of(judged.load.trap, analysis.rules) for judged, _ in pools]
    used += [_settling(judged.load) for judged, _ in pools]
    spillways = (judged.spillway for judged, _ in pools if judged.spillway)
    used += [factor for each in spillways for factor in each.storms[0].inflow.factors]
    return [table.without_blank_columns() for table in tables if table.rows], used


def _section_row(analysis: SiteAnalysis, judged: JudgedTrap, section: TrapSection) -> list[str]:
    trap, pool = judged.load.trap, judged.spillway.pool if judged.spillway else judged.load.built
    sides = "as graded" if section.hollow else f"{wording.trimmed(section.side_slope)}:1"
    crest_ft, top_ft = (pool or section).crest_ft, (pool or section).top_ft
    levels_ft = section.bottom_ft, section.outlet_ft, crest_ft, top_ft
    dug = next((each for each in analysis.disturbance.traps if each.control.tag == trap.tag), None)
    return [
        *(trap.tag, sides, *(number_text(level_ft, 2) for level_ft in levels_ft)),
        wording.trimmed(pool.weir_ft) if pool else "",
        wording.trimmed(pool.orifice_in) if pool and pool.orifice_in else "",
        number_text(section.stage_area.areas_sqft[0]) if pool and not section.hollow else "",
        number_text(pool.volume_cuft(section.outlet_ft)) if pool else "",
        *(map(number_text, (dug.cut_cy, dug.fill_cy)) if dug else ("", "")),
    ]


def _texture_class(load: TrapLoad) -> str:
    return load.texture_class or TEXTURE_CLASSES[-1]


def _settling(load: TrapLoad) -> Factor:
    table = "settling_speeds" if load.is_basin else "settling"
    return load.rules.factors[table][_texture_class(load)]


def _needed_text(load: TrapLoad) -> str:
    if not load.is_basin:
        per_acre = _settling(load)["trap_sqft_per_acre"]
        return f"{load.acres:.2f} x {per_acre:,.0f} = {load.acres * per_acre:,.0f}"
    if load.outflow_cfs is None or (flow_cfs := load.outflow_cfs.value) is None:
        return "no outflow is known"
    speed_fps = _settling(load)["ft_per_hour"] / SECONDS_PER_HOUR
    speed, needed_sqft = wording.trimmed(speed_fps, 7), BASIN_FACTOR * flow_cfs / speed_fps
    return f"{BASIN_FACTOR} x {flow_cfs:g} / {speed} = {needed_sqft:,.0f}"


def _size_row(analysis: SiteAnalysis, judged: JudgedTrap, section: TrapSection) -> list[str]:
    load, path_ft = judged.load, judged.flow_path_ft
    area_sqft = load.pool.area_sqft.base if load.pool.area_sqft else 0
    soil = load.texture_class or "unknown, as fine"
    return [
        *(load.trap.tag, analysis.controls.when(judged.routes), soil),
        *(_needed_text(load), number_text(area_sqft), number_text(section.depth_ft, 2)),
        *(
            "baffled" if has_baffle(load.trap) else number_text(path_ft),
            number_text(load.needed_path_ft),
        ),
    ]


def _storm_rows(judged: JudgedTrap) -> list[list[str]]:
    if (spillway := judged.spillway) is None:
        return []
    rows: list[list[str]] = []
    for storm in spillway.storms:
        flow, left_ft = storm.inflow, spillway.pool.top_ft - storm.high_water_ft
        figures = [flow.years, flow.acres, flow.rain_in, flow.cn, flow.tc_hours]
        figures += [flow.hydrograph.volume_cuft]
        figures += [flow.hydrograph.peak_cfs, storm.outflow_cfs, storm.high_water_ft, left_ft]
        digits = (0, 2, 2, 0, 2, 0, 2, 3, 2, 2)
        names = ("", "") if rows else (judged.load.trap.tag, ", ".join(flow.ponds))
        rows.append([*names, *map(number_text, figures, digits)])
    return rows


def _rating_rows(judged: JudgedTrap) -> list[list[str]]:
    """At even steps, from the lowest outlet to the high water or a little more."""
    if (spillway := judged.spillway) is None:
        return []
    pool, rating = spillway.pool, pool_rating(spillway.pool)
    head_ft = spillway.storms[-1].high_water_ft - pool.outlet_ft
    step_ft = max(math.ceil(20 * head_ft / RATING_STEPS), 1) / 20
    stages_ft = pool.outlet_ft + step_ft * np.arange(RATING_STEPS + 1)
    lines = (
        ("Elevation", stages_ft, 2),
        ("Storage, cu ft", np.interp(stages_ft, rating.stage_ft, rating.storage_cuft), 0),
        ("Outflow, cfs", np.interp(stages_ft, rating.stage_ft, rating.outflow_cfs), 2),
    )
    return [
        ["" if row else judged.load.trap.tag, name, *(number_text(e, digits) for e in values)]
        for row, (name, values, digits) in enumerate(lines)
    ]
