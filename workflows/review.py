"""Checks a plan file for the panel, and keeps the measurements for the checklist and the sheets."""

from dataclasses import dataclass, field
from pathlib import Path

from qgis.core import Qgis

from ..core.checks.review import Review, review
from ..core.documents.review_package import ReviewPackage, build_review_package
from ..core.model.plan import Submittal
from ..core.progress import Progress
from ..core.storage.file_names import REPORT_PDF
from ..core.storage.staging import staged
from ..gis.read.plan_input import PlanInput
from ..gis.write.reports import write_review
from .site_analysis import analyze_plan_file


@dataclass(frozen=True)
class PlanReview:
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


def check_plan(job: PlanInput, folder: Path, progress: Progress) -> PlanReview:
    """Call it through `on_python_thread`."""
    submittal, analysis = analyze_plan_file(job, progress)
    reviewed = review(analysis)
    return PlanReview(submittal, reviewed, build_review_package(reviewed, Qgis.version()), folder)


def write_check(checked: PlanReview, progress: Progress) -> None:
    """What `reviewplan` writes."""
    with staged(checked.folder, "PLAN", renamed=checked.renamed) as stage:
        write_review(stage, checked.package, progress)
