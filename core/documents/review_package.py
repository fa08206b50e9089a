"""Everything that a review writes, as plain values that any thread may use."""

from dataclasses import dataclass

from ..checks.review import Review
from ..model.findings import Status
from ..model.table import Table
from ..text import joined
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
    verdict: str
    alerts: list[str]
    """What is not met, and what strays outside the limits, for a log."""


def package(review: Review, software: str) -> ReviewPackage:
    tables = review_tables(review)
    maps = report_maps(review, tables)
    missed = [finding for finding in review.findings if finding.status is Status.NOT_MET]
    limits_key = f"{review.survey.rules.limits_shown.key}/"
    strays = [finding for finding in review.open_findings if finding.key.startswith(limits_key)]
    return ReviewPackage(
        tables=tables,
        maps=maps,
        report=build_report(review, software),
        json=findings_json(review),
        permit=review.permit.status.value,
        not_met=len(missed),
        figures=all_figures(review.survey),
        verdict=review.permit.summary,
        alerts=[joined([finding.clause, finding.summary], ": ") for finding in (*missed, *strays)],
    )
