"""Reviews a site's layers or a plan file against the ordinance, and writes the reports."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from qgis.core import Qgis

from ..core import wording
from ..core.analysis.site_analysis import SiteAnalysis
from ..core.checks.review import Review, review
from ..core.documents.report import ReviewPackage, build_review_package
from ..core.model.plan import Submittal
from ..core.progress import Progress
from ..core.storage.file_names import FINDINGS, REPORT_HTML, REPORT_PDF, RESULTS
from ..core.storage.staging import renaming_warnings, staged
from ..core.text import message
from ..gis.read.layer_inputs import LayerInputs
from ..gis.read.plan_input import PlanInput
from ..gis.write.documents import write_review
from .measure import analyze_layers, analyze_plan
from .outputs import require_folder
from .threads import python_threaded

REPORT_FILES = (REPORT_HTML, REPORT_PDF, RESULTS, FINDINGS)
# Of the progress bar. The rest is for writing.
MEASURING_SHARE = 0.75


@dataclass(frozen=True)
class ReportFolder:
    """Where the files of a review go, and the names of those that are not wanted."""

    path: Path
    skipped: Collection[str] = ()

    @property
    def needs_maps(self) -> bool:
        """Whether a report is wanted. Its maps are slow to draw."""
        return REPORT_HTML not in self.skipped or REPORT_PDF not in self.skipped


@dataclass(frozen=True)
class ReportFiles:
    """The files that a review wrote."""

    paths: Mapping[str, Path]
    """By their usual names. A file takes another if a program has locked the earlier one."""
    warnings: list[str]
    """Of the earlier files that are still in the folder, and are now out of date."""

    @property
    def report(self) -> Path:
        """The PDF, unless that was skipped."""
        return self.paths[REPORT_PDF]


@dataclass(frozen=True)
class SiteReviewRequest:
    """Loose layers to review."""

    layers: LayerInputs
    folder: ReportFolder


@dataclass(frozen=True)
class PlanReviewRequest:
    """A plan file to review. It is only read."""

    plan: PlanInput
    folder: ReportFolder


@dataclass(frozen=True)
class ReviewResult:
    """The findings of a review, as data and as files."""

    review: Review
    package: ReviewPackage
    files: ReportFiles


@dataclass(frozen=True)
class PlanReview(ReviewResult):
    """The review of a plan file. The panel keeps it, for the checklist and the exports."""

    submittal: Submittal


def review_site(request: SiteReviewRequest, progress: Progress) -> ReviewResult:
    """Says whether the site needs a permit, and which clauses it meets."""
    require_folder(request.folder.path, REPORT_FILES, request.layers)
    analysis = python_threaded(analyze_layers)(request.layers, progress.part(0, MEASURING_SHARE))
    reviewed, package = _check(analysis, request.folder)
    files = write_reports(request.folder, package, progress.part(MEASURING_SHARE, 1))
    return ReviewResult(reviewed, package, files)


def review_plan(request: PlanReviewRequest, progress: Progress) -> PlanReview:
    """Gives what `review_site` gives, from the layers, answers and settings in a plan file."""
    require_folder(request.folder.path, REPORT_FILES, request.plan)
    plan = python_threaded(analyze_plan)(request.plan, progress.part(0, MEASURING_SHARE))
    reviewed, package = _check(plan.analysis, request.folder)
    files = write_reports(request.folder, package, progress.part(MEASURING_SHARE, 1))
    return PlanReview(reviewed, package, files, plan.submittal)


def write_reports(
    folder: ReportFolder,
    package: ReviewPackage,
    progress: Progress,
    once_written: Callable[[Path], None] = lambda stage: None,
) -> ReportFiles:
    """Replaces the reports in the folder, all or none.

    `once_written` gets the folder in which they wait. If it raises, they are not put in place.
    """
    renamed: dict[str, str] = {}
    with staged(folder.path, "OUTPUT", renamed=renamed) as stage:
        write_review(stage, package, progress, folder.skipped)
        once_written(stage)
    warnings = renaming_warnings(renamed)
    if stale := [name for name in folder.skipped if (folder.path / name).exists()]:
        warnings.append(
            message(
                "Left from an earlier run, and so out of date: {files}.",
                files=wording.listed(stale),
            )
        )
    written = (name for name in REPORT_FILES if name not in folder.skipped)
    return ReportFiles({name: folder.path / renamed.get(name, name) for name in written}, warnings)


@python_threaded
def _check(analysis: SiteAnalysis, folder: ReportFolder) -> tuple[Review, ReviewPackage]:
    reviewed = review(analysis)
    return reviewed, build_review_package(reviewed, Qgis.version(), with_maps=folder.needs_maps)
