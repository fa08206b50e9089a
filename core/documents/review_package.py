"""Everything that a review writes, as plain values that any thread may use."""

from dataclasses import dataclass

from ..checks.review import Review
from ..model.findings import Status
from ..model.table import Table
from .figures import Figures, all_figures
from .findings_json import findings_json
from .maps import MapSpec, report_maps
from .report import Report, build_report
from .review_tables import review_tables


@dataclass(frozen=True)
class ReviewPackage:
    tables: list[Table]
    maps: list[MapSpec]
    report: Report
    json: str
    permit: str
    not_met: int
    figures: Figures
    digest: list[str]
    """The verdict and what is not met, for a log."""


def package(review: Review, software: str) -> ReviewPackage:
    tables = review_tables(review)
    maps = report_maps(review, tables)
    missed = [finding for finding in review.findings if finding.status is Status.NOT_MET]
    return ReviewPackage(
        tables=tables,
        maps=maps,
        report=build_report(review, software),
        json=findings_json(review),
        permit=review.permit.status.value,
        not_met=len(missed),
        figures=all_figures(review.survey),
        digest=[review.permit.summary, *(f"Not met, {f.clause}: {f.summary}" for f in missed)],
    )
