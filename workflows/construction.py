"""Prints the erosion control log and its field form, from the plan as it is saved.

Works out what is due under a plan's permit. Call it through `on_python_thread`.
"""

from datetime import date
from pathlib import Path

from ..core.analysis.site_analysis import SiteAnalysis
from ..core.construction.obligations import Obligations, list_obligations
from ..core.construction.record import ConstructionRecord
from ..core.documents.inspection_log import entries_to_print, form_printout, log_printout
from ..core.documents.log_entries import photo_source
from ..core.documents.maps import bmp_key_map
from ..core.importers.tables.rain_gauge import read_rain_record
from ..core.model.log import LogPeriod
from ..core.model.notes import Notes
from ..core.model.rain import RainUnit
from ..core.progress import Progress
from ..core.storage.plan_file.log import load_log, read_log, read_photos
from ..core.storage.plan_file.paperwork import read_paperwork
from ..core.storage.plan_file.schema import PLAN
from ..gis.read.calculation_tables import sheet_of
from ..gis.read.layer_inputs import TableInput
from ..gis.read.plan_file import read_plan_file
from ..gis.read.plan_input import PlanInput
from ..gis.write.reports import Printable


def prepare_log(path: Path, span: LogPeriod, progress: Progress) -> Printable:
    """Call it through `on_python_thread`."""
    with PLAN.reading(path) as plan:
        log, paperwork = read_log(plan), read_paperwork(plan)
        sources = {
            photo.uid: photo_source(photo)
            for _, last in entries_to_print(log, span)
            for photo in last.photos
        }
        jpegs = {sources[uid]: jpeg for uid, jpeg in read_photos(plan, sources).items()}
    progress.report(1)
    name = paperwork.fact("project_name") or path.stem
    return Printable(log_printout(name, paperwork, log, span), jpegs)


def prepare_form(path: Path, progress: Progress) -> Printable:
    """Call it through `on_python_thread`. Unsaved BMPs are left off, as the log has none."""
    submittal = read_plan_file(PlanInput(path), progress, with_ground=False)
    name = submittal.plan.answers.project_name
    printout = form_printout(name, submittal.paperwork, *load_log(path))
    return Printable(printout, key_map=bmp_key_map(submittal.plan))


def find_obligations(
    job: PlanInput,
    as_of: date,
    table: TableInput | None,
    unit: RainUnit,
    station: str,
    progress: Progress,
) -> Obligations:
    submittal = read_plan_file(job, progress.part(0, 0.4), with_ground=False)
    with PLAN.reading(job.path) as opened:
        log = read_log(opened)
    # What the plan's own notes say of its layers has no bearing on dates.
    notes = Notes()
    rain = read_rain_record(sheet_of(table), unit, station, notes) if table else None
    progress.report(0.8)
    plan, rules = submittal.plan, submittal.rules
    analysis = SiteAnalysis(plan, rules, progress.silent())
    return list_obligations(ConstructionRecord(plan, log, rain, rules, as_of), analysis, notes)
