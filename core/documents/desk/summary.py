"""The summary of a folder of plans: a row for each."""

import csv
import io
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from shapely import Geometry

from ...checks.desk.claims import disturbed_sqft
from ...checks.desk.discrepancies import VillageData
from ...checks.desk.overlay import Overlay, VillageTerms
from ...formats.checksums import of_text
from ...formats.spreadsheet import as_text
from ...model.findings import UNSETTLED
from ...model.submittal import Submittal
from ..figures import all_figures
from ..versions import library_versions
from .job_facts import job_facts

FIGURES = ("disturbed_sqft", "cut_cy", "fill_cy", "matting_sqft")
COLUMNS: dict[str, type] = (
    dict.fromkeys(("plan_file", "result", "project", "applicant", "permit"), str)
    | dict.fromkeys((*(status.value for status in UNSETTLED), "discrepancies", "warnings"), int)
    | dict.fromkeys(FIGURES, float)
    | dict.fromkeys(("report", "error"), str)
)


@dataclass(frozen=True)
class Outcome:
    row: Mapping[str, Any]
    site: Geometry | None = None
    crs_wkt: str = ""
    sha256: str = ""
    is_unchanged: bool = False
    error: str = ""

    @property
    def values(self) -> dict[str, Any]:
        ending = {"result": "failed" if self.error else "reviewed", "error": self.error or None}
        return {name: {**self.row, **ending}.get(name) for name in COLUMNS}


def reviewed(overlay: Overlay, report: str) -> dict[str, Any]:
    review, figures = overlay.review, all_figures(overlay.review.survey)
    figures["disturbed_sqft"] = disturbed_sqft(review.survey)
    return {
        **job_facts(overlay),
        "plan_file": overlay.submittal.path.name,
        **{status.value: review.count(status) for status in UNSETTLED},
        "discrepancies": len(overlay.discrepancies),
        "warnings": len(review.survey.plan.notes.warnings),
        **{name: figures[name] for name in FIGURES},
        "report": report,
    }


def run_sha256(
    submittal: Submittal, village: VillageData, terms: VillageTerms, qgis_version: str, crs: str
) -> str:
    """Of all that a report depends on. A village layer counts only where it is near the site."""
    near = [replace(source, file_sha256="") for source in village.sources]
    own = submittal.data_sha256, submittal.plan.sources, submittal.plan.frame.crs_wkt
    ours = near, terms.rules.sha256, terms.settings, terms.scrutiny
    return of_text(repr((own, ours, crs, library_versions(qgis_version))))


def summary_csv(outcomes: list[Outcome]) -> str:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(COLUMNS)
    writer.writerows(map(as_text, outcome.values.values()) for outcome in outcomes)
    return table.getvalue()
