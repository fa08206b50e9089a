"""Everything that a review writes, as plain values that any thread may use."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..checks.review import Review
from ..model.findings import Status
from ..model.placing import Placing
from ..model.table import Table
from ..text import joined
from .calculations.appendix import Chart, appendix_of
from .figures import Figures, all_figures
from .findings_json import findings_json
from .maps import MapSpec, report_maps
from .report import Report, build_report
from .review_tables import review_tables
from .versions import library_versions


@dataclass(frozen=True)
class ReviewPackage:
    tables: list[Table]
    maps: list[MapSpec]
    report: Report
    chart: Chart | None
    json: str
    permit: str
    not_met: int
    figures: Figures
    verdict: str
    alerts: list[str]
    """What is not met, and what strays outside the limits, for a log."""


def package(
    review: Review,
    qgis_version: str,
    on_top: Sequence[Table] = (),
    placing: Placing | None = None,
    *,
    with_maps: bool = True,
) -> ReviewPackage:
    """`on_top` are more layers for the maps. `placing` is for the layers and the JSON."""
    findings, *others = review_tables(review)
    tables, versions = [findings, *on_top, *others], library_versions(qgis_version)
    placing = placing or Placing.as_measured(review.survey.plan.frame)
    maps, appendix = report_maps(review, tables) if with_maps else [], appendix_of(review.survey)
    missed = [finding for finding in review.findings if finding.status is Status.NOT_MET]
    limits_key = review.survey.rules.limits_shown.key
    strays = [finding for finding in review.open_findings if finding.rule_key == limits_key]
    return ReviewPackage(
        tables=[placing.table(table) for table in tables],
        maps=maps,
        report=build_report(review, appendix, versions),
        chart=appendix.chart,
        json=findings_json(review, versions, placing),
        permit=review.permit.status.value,
        not_met=len(missed),
        figures=all_figures(review.survey),
        verdict=review.permit.summary,
        alerts=[joined([finding.clause, finding.summary], ": ") for finding in (*missed, *strays)],
    )
