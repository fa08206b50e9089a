"""The calculations that take typed numbers and no layers: peak flow, travel time and soil loss."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..core import wording
from ..core.analysis.figures import Figures
from ..core.analysis.hydrology.peak_flow import beyond_limits, peak_cfs, runoff_in
from ..core.analysis.hydrology.travel_time import FlowSegment
from ..core.analysis.soil_loss.usle import UsleSlope
from ..core.checks.soil_loss import check_slope
from ..core.documents.result_layers import soil_loss_periods_table
from ..core.errors import InputError
from ..core.model.notes import Notes
from ..core.model.settings import Methods
from ..core.storage.rule_file import load_rules
from ..core.text import message
from ..gis.read.layer_inputs import TableInput
from ..gis.read.site_layers import checked_periods
from .outputs import WorkflowResult
from .threads import python_threaded

DECIMALS = 4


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
