"""Works out what is due under a plan's permit. Call it through `on_python_thread`."""

from datetime import date

from ..core.formats.plan_file import access
from ..core.formats.plan_file.log_tables import read_log
from ..core.formats.rain import rain_in
from ..core.measure.survey import Survey
from ..core.model.notes import Notes
from ..core.model.rain import RainUnit
from ..core.permit.course import Course
from ..core.permit.obligations import Obligations, obligations_of
from ..core.progress import Progress
from .job import TableInput
from .plan_job import PlanJob
from .read_calculations import sheet_of
from .read_plan_file import read_plan_file


def find_obligations(
    job: PlanJob,
    as_of: date,
    table: TableInput | None,
    unit: RainUnit,
    station: str,
    progress: Progress,
) -> Obligations:
    submittal = read_plan_file(job, progress.part(0, 0.4), with_ground=False)
    with access.reading(job.path) as opened:
        log = read_log(opened)
    # What the plan's own notes say of its layers has no bearing on dates.
    notes = Notes()
    rain = rain_in(sheet_of(table), unit, station, notes) if table else None
    progress.reach(0.8)
    plan, rules = submittal.plan, submittal.rules
    survey = Survey(plan, rules, progress.silent())
    return obligations_of(Course(plan, log, rain, rules, as_of), survey, notes)
