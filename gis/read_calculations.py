"""Reads the tables that the calculations take. Call these through `on_python_thread`."""

from dataclasses import replace

from ..core.formats.atlas14 import read_atlas14
from ..core.formats.cover_schedule import periods_in
from ..core.formats.tables import Sheet, read_sheet
from ..core.measure.soil_loss.erosivity import require_zone
from ..core.measure.soil_loss.schedule import spans_by_area
from ..core.model.methods import Methods
from ..core.model.notes import Notes
from ..core.model.periods import Period
from ..core.model.plan import Plan
from ..core.model.rules import Rules
from ..core.text import say
from .job import Job, TableInput


def with_calculations(plan: Plan, job: Job, rules: Rules) -> Plan:
    methods = job.methods
    if path := job.rainfall_path:
        label = say("The file '{name}' (RAINFALL)", name=path.name)
        methods = replace(methods, rainfall=read_atlas14(path, label, plan.frame, plan.notes))
    if methods.ei_zone:
        require_zone(methods.ei_zone)
    periods = checked_periods(job.schedule, methods, rules, plan.notes) if job.schedule else ()
    return replace(plan, methods=methods, periods=periods)


def checked_periods(
    table: TableInput, methods: Methods, rules: Rules, notes: Notes
) -> tuple[Period, ...]:
    """A row that cannot be used stops the run here, where its line can still be named."""
    periods = periods_in(sheet_of(table), notes)
    spans_by_area(periods, methods, rules.factors)
    return periods


def sheet_of(table: TableInput) -> Sheet:
    if table.rows is None and table.path:
        return read_sheet(table.path, table.label)
    return Sheet.from_rows(table.rows or (), table.label)
