"""Reads the rainfall and the schedule of cover that the calculations take."""

from dataclasses import replace

from ...core.analysis.soil_loss.cover_schedule import spans_by_area
from ...core.analysis.soil_loss.usle import require_zone
from ...core.importers.tables.atlas14 import read_atlas14
from ...core.importers.tables.cover_schedule import read_cover_schedule
from ...core.importers.tables.worksheet import Worksheet, read_sheet
from ...core.model.notes import Notes
from ...core.model.paperwork import Period
from ...core.model.plan import Plan
from ...core.model.rules import Rules
from ...core.model.settings import Methods
from ...core.text import message
from .layer_inputs import LayerInputs, TableInput


def with_calculations(plan: Plan, inputs: LayerInputs, rules: Rules) -> Plan:
    """Returns the plan with the methods, rainfall and schedule of cover that were given."""
    methods, notes = inputs.methods, Notes()
    if path := inputs.rainfall_path:
        label = message("The file '{name}' ({RAINFALL})", name=path.name)
        methods = replace(methods, rainfall=read_atlas14(path, label, plan.crs, notes))
    if methods.ei_zone:
        require_zone(methods.ei_zone)
    periods = checked_periods(inputs.schedule, methods, rules, notes) if inputs.schedule else ()
    return replace(plan, methods=methods, periods=periods).with_notes(notes)


def checked_periods(
    table: TableInput, methods: Methods, rules: Rules, notes: Notes
) -> tuple[Period, ...]:
    """Reads a schedule of cover, and refuses a bad row while its line can still be named."""
    periods = read_cover_schedule(sheet_of(table), notes)
    spans_by_area(periods, methods, rules.factors)
    return periods


def sheet_of(table: TableInput) -> Worksheet:
    """Returns the cells of a table that was given as a file or as a layer."""
    if table.rows is None and table.path:
        return read_sheet(table.path, table.label)
    return Worksheet.from_rows(table.rows or (), table.label)
