"""The calculations that take no site: peak flow, travel time, pond routing and soil loss."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..core import wording
from ..core.analysis.figures import Figures
from ..core.analysis.hydrology.level_pool import PoolRouting, Rating, route_table
from ..core.analysis.hydrology.peak_flow import beyond_limits, peak_cfs, runoff_in
from ..core.analysis.hydrology.travel_time import FlowSegment
from ..core.analysis.soil_loss.usle import UsleSlope
from ..core.checks.soil_loss import check_slope
from ..core.documents.result_layers import soil_loss_periods_table
from ..core.errors import InputError
from ..core.importers.tables.pond_tables import read_inflow, read_rating
from ..core.model.notes import Notes
from ..core.model.result_table import ResultTable
from ..core.model.settings import Methods
from ..core.storage.rule_file import load_rules
from ..core.text import message
from ..gis.read.layer_inputs import TableInput
from ..gis.read.site_layers import checked_periods, sheet_of
from .outputs import WorkflowResult
from .threads import python_threaded

DECIMALS = 4
MAX_ROUTED_ROWS = 2000
# A hydrograph whose last flow is more of its peak than this was cut short.
ENDED_SHARE = 0.05


@dataclass(frozen=True)
class PeakFlowRequest:
    """A tributary area, and the 24-hour storm that falls on it."""

    area_acres: float
    curve_number: float
    tc_hours: float
    rain_in: float
    distribution: str


@dataclass(frozen=True)
class SoilLossRequest:
    """One slope, and its dated schedule of cover."""

    schedule: TableInput
    slope_percent: float
    length_ft: float
    k_factor: float
    county: str
    methods: Methods
    rules_path: Path | None = None


@dataclass(frozen=True)
class RoutePondRequest:
    """A pond's stage-storage-outflow table, and the hydrograph that flows into it."""

    storage: TableInput
    inflow: TableInput
    start_ft: float | None = None
    """The stage at which the storm finds it; None for the table's lowest."""


def calculate_peak_flow(request: PeakFlowRequest) -> WorkflowResult:
    """Uses the NRCS curve number and unit hydrograph. Beyond their limits it warns, and answers."""
    area, notes = (request.area_acres, request.curve_number, request.tc_hours), Notes()
    if causes := list(beyond_limits(*area)):
        notes.warn(
            "{area} is outside the method's limits: {causes}.",
            area=message("The area"),
            causes=wording.listed(causes),
        )
    figures = {
        "runoff_in": round(float(runoff_in(request.rain_in, request.curve_number)), DECIMALS),
        "peak_cfs": round(peak_cfs(*area, request.rain_in, request.distribution), DECIMALS),
    }
    return WorkflowResult(figures, notes)


def calculate_travel_time(segments: Sequence[FlowSegment]) -> Figures:
    """Adds up a flow path as TR-55's worksheet 3 does, with each segment's hours and ft/s."""
    if not segments:
        raise InputError(
            message("The path has no length: give {SHEET_FT}, {SHALLOW_FT} or {CHANNEL_FT}.")
        )
    figures: Figures = {"tc_hours": round(sum(each.hours for each in segments), DECIMALS)}
    for segment in segments:
        regime = segment.regime.name.lower()
        figures[f"{regime}_hours"] = round(segment.hours, DECIMALS)
        figures[f"{regime}_fps"] = round(segment.velocity_fps, 3)
    return figures


@python_threaded
def route_pond(request: RoutePondRequest) -> WorkflowResult:
    """Routes by the storage-indication method. It raises InputError if the pond overtops."""
    notes = Notes()
    rating = read_rating(sheet_of(request.storage), notes)
    minutes, flows_cfs = read_inflow(sheet_of(request.inflow), notes)
    bottom_ft, top_ft = rating.stage_ft[[0, -1]].tolist()
    if request.start_ft is not None:
        if not bottom_ft <= request.start_ft < top_ft:
            raise InputError(
                "{START_FT} is {value}: give a stage from {min} to below {max}, as in {STORAGE}.",
                value=f"{request.start_ft:g}",
                min=f"{bottom_ft:g}",
                max=f"{top_ft:g}",
            )
        if (rating := rating.above(request.start_ft)).outflow_cfs[0]:
            raise InputError(
                message("{START_FT} is above the lowest outlet: give the level of standing water.")
            )
    routing, first_minutes = route_table(minutes, flows_cfs, rating), float(minutes[0])
    peak_minutes = first_minutes + routing.outflow.minutes[routing.stage_ft.argmax()]
    if routing.is_above_table:
        raise InputError(
            "The pond overtops: after {minutes} minutes the water passes {stage} ft, the highest "
            "stage in {STORAGE}. Add higher rows, or enlarge the pond or its outlet.",
            minutes=wording.number(peak_minutes),
            stage=f"{top_ft:g}",
        )
    if flows_cfs[-1] > ENDED_SHARE * flows_cfs.max():
        notes.warn(
            "{table} ends at {flow} cfs, and the inflow is taken to stop there: add the rest of "
            "the storm, if there is more.",
            table=request.inflow.label,
            flow=f"{flows_cfs[-1]:g}",
        )
    notes.assume(
        "The pond starts at {stage} ft, and is routed in steps of {step} seconds.",
        stage=f"{rating.stage_ft[0]:g}",
        step=wording.trimmed(routing.outflow.step_s),
    )
    if routing.outflow.peak_cfs:
        peak_minutes = first_minutes + routing.outflow.peak_minutes
    figures = {
        "peak_cfs": round(routing.outflow.peak_cfs, DECIMALS),
        "peak_stage_ft": round(routing.peak_stage_ft, DECIMALS),
        "peak_minutes": round(float(peak_minutes), DECIMALS),
    }
    return WorkflowResult(figures, notes, {"OUTPUT": _routed_table(routing, rating, first_minutes)})


def _routed_table(routing: PoolRouting, rating: Rating, first_minutes: float) -> ResultTable:
    """A row for each step; or, if those are many, for every few and for the peaks."""
    inflow, outflow, count = routing.inflow.cfs, routing.outflow.cfs, routing.stage_ft.size
    columns = {
        "minutes": first_minutes + routing.outflow.minutes,
        "inflow_cfs": np.pad(inflow, (0, count - inflow.size)),
        "outflow_cfs": outflow,
        "stage_ft": routing.stage_ft,
        "storage_cuft": np.interp(routing.stage_ft, rating.stage_ft, rating.storage_cuft),
    }
    every = np.arange(0, count, count // MAX_ROUTED_ROWS + 1)
    steps = np.union1d(every, [inflow.argmax(), outflow.argmax(), count - 1])
    rows = np.column_stack(list(columns.values()))[steps].round(DECIMALS).tolist()
    title = message("Routed hydrograph")
    return ResultTable.plain("routed_hydrograph", title, dict.fromkeys(columns, float), rows)


@python_threaded
def calculate_soil_loss(request: SoilLossRequest) -> WorkflowResult:
    """Gives a slope's worst 12 months in tons per acre, by the Universal Soil Loss Equation.

    It judges the discharge, and gives each single change that would comply.
    """
    rules, methods, notes = load_rules(request.rules_path), request.methods, Notes()
    periods = checked_periods(request.schedule, methods, rules, notes)
    slope = UsleSlope(request.slope_percent, request.length_ft, request.k_factor, methods.ls_method)
    loss, remedies, finding = check_slope(slope, periods, request.county, methods, rules, notes)
    # Two changes that work only together would mislead as separate outputs.
    alone = [
        each for each in remedies if not (each.practice and (each.stabilize_by or each.longest_ft))
    ]
    figures: dict[str, float | str | None] = {
        "soil_loss": round(loss.soil_loss_tons, DECIMALS),
        "discharge": round(loss.discharge_tons, DECIMALS),
        "ls": round(slope.ls, DECIMALS),
        "status": finding.status.value,
        "stabilize_by": next((str(each.stabilize_by) for each in alone if each.stabilize_by), None),
        "break_at_ft": next((each.longest_ft for each in alone if each.longest_ft), None),
        "practice": next((each.practice.key for each in alone if each.practice), None),
    }
    tables = {"OUTPUT": soil_loss_periods_table(loss)}
    return WorkflowResult(figures, notes, tables, findings=[finding])
