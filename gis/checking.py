"""Checks a plan file for the panel, and keeps the measurements for the checklist and the sheets."""

from dataclasses import dataclass, field
from pathlib import Path

from qgis.core import Qgis

from ..core.checks.review import Review, review
from ..core.documents.review_package import ReviewPackage, package
from ..core.formats.review_names import REPORT_PDF
from ..core.formats.staging import staged
from ..core.model.submittal import Submittal
from ..core.progress import Progress
from .plan_job import PlanJob
from .review_files import write_review
from .surveys import survey_plan_file


@dataclass(frozen=True)
class Checked:
    submittal: Submittal
    review: Review
    package: ReviewPackage
    folder: Path
    renamed: dict[str, str] = field(default_factory=dict)
    """The names that files took because the earlier ones were locked."""

    @property
    def report(self) -> Path:
        """The PDF of this check."""
        return self.folder / self.renamed.get(REPORT_PDF, REPORT_PDF)


def check_plan(job: PlanJob, folder: Path, progress: Progress) -> Checked:
    """Call it through `on_python_thread`."""
    submittal, survey = survey_plan_file(job, progress)
    reviewed = review(survey)
    return Checked(submittal, reviewed, package(reviewed, Qgis.version()), folder)


def write_check(checked: Checked, progress: Progress) -> None:
    """What `reviewplan` writes."""
    with staged(checked.folder, "PLAN", renamed=checked.renamed) as stage:
        write_review(stage, checked.package, progress)
