"""Checks a plan file for the panel. Call it through `on_python_thread`."""

from dataclasses import dataclass
from pathlib import Path

from qgis.core import Qgis

from ..core.checks.review import Review, review
from ..core.documents.review_package import package
from ..core.formats.staging import staged
from ..core.model.submittal import Submittal
from ..core.model.table import Table
from ..core.progress import Progress
from .plan_job import PlanJob
from .review_files import write_review
from .surveys import survey_plan_file


@dataclass(frozen=True)
class Checked:
    submittal: Submittal
    review: Review
    folder: Path
    tables: list[Table]


def check_plan(job: PlanJob, folder: Path, progress: Progress) -> Checked:
    """Writes what `reviewplan` writes, and keeps the measurements for the checklist and sheets."""
    submittal, survey = survey_plan_file(job, progress.part(0, 0.75))
    reviewed = review(survey)
    packaged = package(reviewed, software=f"QGIS {Qgis.version()}")
    with staged(folder, "PLAN") as stage:
        write_review(stage, packaged, progress.part(0.75, 1))
    return Checked(submittal, reviewed, folder, packaged.tables)
