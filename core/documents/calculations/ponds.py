"""The tables of level-pool routing, from which `routepond` redoes each pond and storm."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

import numpy as np

from ... import wording
from ...analysis.hydrology.drainage_areas import SiteHydrology
from ...analysis.hydrology.hydraulics import BROAD_CREST, ORIFICE_COEFFICIENT, ROOT_2G
from ...analysis.hydrology.level_pool import Hydrograph, PoolRouting, Rating, rows_needed
from ...analysis.hydrology.ponds import OutletPipe, Pond
from ...analysis.hydrology.subareas import STEP_S
from ...model.settings import STORM_YEARS
from ..prose import Alert, Strong, TextTable, flow_text, number_text

SUMMARY_HEADER = (
    *("Pond", "Area", ">Storm", ">Peak in, cfs", ">Peak out, cfs"),
    *(">High water, ft", ">Top, ft", ">Stored, cu ft"),
)
RATING_HEADER = (">Stage, ft", ">Storage, cu ft", ">Outflow, cfs")
INFLOW_HEADER = (">Minutes", *(f">{years}-yr" for years in STORM_YEARS))
# A long table is cut into this many, side by side.
BLOCKS = 3
# A printed hydrograph is within this share of its peak, and this share of each flow besides.
PEAK_ERROR, FLOW_ERROR = 0.001, 0.025


def pond_summary(site: SiteHydrology) -> TextTable:
    """Returns each storm's peak into each pond and out of it, and the high water."""
    rows, notes = list[tuple[str, ...]](), list[str]()
    for area, pond, routings in site.ponds:
        name = wording.capitalized(pond.name)
        if pond.doubt:
            notes.append(f"{name} has a range, since {pond.doubt.cause}. {pond.doubt.remedy}")
        for place, (years, routing) in enumerate(zip(STORM_YEARS, routings, strict=True)):
            names = ("", "") if place else (name, area.name)
            rows.append((*names, f"{years}-yr", *_routing_cells(pond, routing)))
    if any("^" in row[5] for row in rows):
        notes.append("^ Above the top: it spills over its rim, or over the fill that holds it.")
    return TextTable(f"Ponds {site.ground.when()}", SUMMARY_HEADER, rows, after=notes)


def _routing_cells(pond: Pond, routing: PoolRouting) -> tuple[str, ...]:
    peak_in, peak_out = flow_text(routing.inflow.peak_cfs), flow_text(routing.outflow.peak_cfs)
    top = number_text(pond.top_ft, 2)
    if pond.doubt:
        return peak_in, f"{peak_out}–{peak_in}", "–", top, "–"
    stage_ft, rating = routing.peak_stage_ft, pond.ratings[0]
    high = number_text(stage_ft, 2)
    if pond.is_overtopped_by(routing):
        high = Alert(f"{high}^") if pond.has_embankment else f"{high}^"
    stored_cuft = float(np.interp(stage_ft, rating.stage_ft, rating.storage_cuft))
    return peak_in, peak_out, high, top, number_text(stored_cuft)


def routing_method() -> TextTable:
    """Returns the equations of the storage-indication method and of the outlets."""
    paragraphs = (
        "An area is cut at each of its ponds into subareas, each with its own CN, Tc and "
        "hydrograph. A pond is routed by the storage-indication method, from the first row of its "
        "table. Its outflow is lagged by its travel time, and added to the subarea below. Storage "
        "is measured on the surface. Nothing soaks in, and temporary traps do not count.",
        "To redo a pond, give its two tables to the algorithm 'Route a pond', with one storm's "
        "column as the inflow. Both are linear between rows, and read down each block in turn.",
    )
    rows = (
        (
            "Each step",
            f"N2 = I1 + I2 + N1 - 2 Q1, with N = 2 S / dt + Q and dt = {STEP_S} s. The outflow Q2 "
            "and the stage are read from the table at N2.",
        ),
        (
            "Pipe",
            "The lesser of inlet and outlet control (FHWA HDS-5), with a square edge and no "
            "tailwater. An invert that is not given is the ground at that end.",
        ),
        (
            "Orifice",
            f"Q = {ORIFICE_COEFFICIENT} A (2 g h)^0.5, with h to its centre (FHWA HEC-22).",
        ),
        (
            "Weir",
            f"Q = {BROAD_CREST * ROOT_2G:.2f} L h^1.5 (FHWA HEC-22). Each piece of the rim is such "
            "a weir, at the ground's own elevation.",
        ),
    )
    return TextTable("Ponds: method", ("Part", "Equation"), rows, paragraphs)


def pond_workings(site: SiteHydrology) -> Iterator[TextTable]:
    """Yields the stage-storage-outflow table and the inflow of each pond whose outlet is known."""
    for _, pond, routings in site.ponds:
        if not pond.doubt:
            title = f"{wording.capitalized(pond.name)}, {site.ground.when()}"
            high_ft = max(pond.top_ft, *(each.peak_stage_ft for each in routings))
            yield rating_table(
                f"{title}: storage and outflow", pond.ratings[0], high_ft, _words(pond)
            )
            yield _inflow_table(f"{title}: inflow, cfs", [each.inflow for each in routings])


def rating_table(title: str, rating: Rating, high_ft: float, *before: str) -> TextTable:
    """Returns a stage-storage-outflow table, up to the first row well above an elevation."""
    count = int(rating.stage_ft.searchsorted(high_ft + 0.1)) + 1
    columns = rating.stage_ft[:count], rating.storage_cuft[:count], rating.outflow_cfs[:count]
    rows = [tuple(map(number_text, row, (2, 0, 3))) for row in zip(*columns, strict=True)]
    return _in_blocks(TextTable(title, RATING_HEADER, rows, before))


def _words(pond: Pond) -> str:
    outlets = pond.outlets
    ways = [
        f"{pipe.name}, {pipe.diameter_in:g} in by {pipe.length_ft:g} ft at {100 * pipe.slope:.2f} "
        f"%, invert {pipe.invert_ft:.2f} ft, n {pipe.n:g}" + _grate_words(pipe)
        for pipe in outlets.pipes
        if pipe.diameter_in
    ]
    if outlets.orifice_in:
        ways.append(f"a {outlets.orifice_in:g} in orifice, invert {outlets.orifice_ft:.2f} ft")
    if outlets.weir_ft:
        ways.append(f"a {outlets.weir_ft:g} ft weir, crest {outlets.crest_ft:.2f} ft")
    ways.append(f"the rim, from {pond.rim_ft:.2f} ft")
    start = "full to its lowest outlet" if pond.is_wet else "empty"
    return f"Outlets: {'; '.join(ways)}. It starts {start}, and storage is counted from there."


def _grate_words(pipe: OutletPipe) -> str:
    if (grate := pipe.grate) is None:
        return ""
    return (
        f", under a grate of {grate.length_ft:g} by {grate.width_ft:g} ft at {pipe.grate_ft:.2f} ft"
    )


def _inflow_table(title: str, inflows: Sequence[Hydrograph]) -> TextTable:
    minutes = max((each.minutes for each in inflows), key=len)
    curves = np.array([np.pad(each.cfs, (0, minutes.size - each.cfs.size)) for each in inflows])
    errors = PEAK_ERROR * curves.max(axis=1, keepdims=True) + FLOW_ERROR * curves + 0.002
    digits = 2 if curves[0].max() >= 2 else 3
    rows = [
        (f"{minutes[at]:g}", *(number_text(flow, digits) for flow in curves[:, at]))
        for at in rows_needed(minutes, curves, errors, curves.argmax(axis=1))
    ]
    return _in_blocks(TextTable(title, INFLOW_HEADER, rows))


def _in_blocks(table: TextTable) -> TextTable:
    height, blank = -(-len(table.rows) // BLOCKS), ("",) * len(table.header)
    keyed = [(Strong(row[0]), *row[1:]) for row in table.rows]
    blocks = [keyed[start : start + height] for start in range(0, len(table.rows), height)]
    rows = [[c for row in line for c in row] for line in zip_longest(*blocks, fillvalue=blank)]
    return TextTable(table.title, [*table.header] * len(blocks), rows, table.before)
