"""Everything that a review writes, `findings.json` included, as values that any thread may use."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import pyproj
import scipy
import shapely
from osgeo import gdal
from shapely.geometry import mapping

from .. import about
from ..analysis.figures import Figures, all_figures
from ..checks.review import Review
from ..model.findings import Finding, Status
from ..model.result_table import OutputCrs, ResultTable
from ..model.settings import Answers
from ..model.working_crs import WorkingCrs
from ..text import joined
from .document import Document
from .layers.review import review_tables
from .report import build_report, report_maps

FINDINGS_FORMAT = 1


def library_versions(qgis_version: str) -> dict[str, str]:
    """Returns the version of each program that can change a measurement, by its name."""
    return {
        about.NAME: about.version(),
        "QGIS": qgis_version,
        "GDAL": gdal.VersionInfo("RELEASE_NAME"),
        "GEOS": shapely.geos_version_string,
        "PROJ": pyproj.proj_version_str,
        "numpy": np.__version__,
        "scipy": scipy.__version__,
    }


def findings_json(review: Review, versions: Mapping[str, str], output_crs: OutputCrs) -> str:
    """Returns the text of `findings.json`, a public format to which keys may only be added."""
    plan, rules, permit = review.analysis.plan, review.analysis.rules, review.permit
    findings = (*review.findings, *permit.triggers, *permit.exemptions)
    document = {
        "format": FINDINGS_FORMAT,
        "project": plan.answers.project_name,
        "county": plan.answers.county or None,
        "permit": {
            "status": permit.status.value,
            "triggers": permit.triggering_clauses,
            "summary": permit.summary,
            "reviewer": permit.reviewer or None,
            "remarks": permit.remarks,
        },
        "figures": all_figures(review.analysis),
        "findings": [_finding_json(finding, plan.crs, output_crs) for finding in findings],
        "warnings": review.analysis.notes.warnings,
        "assumptions": review.analysis.notes.assumptions,
        "rules": {"name": rules.name, "changes": rules.changes},
        "rules_sha256": rules.sha256,
        "answers": _answers_json(plan.answers),
        "settings": asdict(plan.settings),
        "inputs": [asdict(source) for source in plan.sources],
        "crs": {"name": output_crs.crs_name, "wkt": output_crs.crs_wkt},
        "plugin_version": about.version(),
        "versions": dict(versions),
    }
    return json.dumps(document, ensure_ascii=False, allow_nan=False, indent=1) + "\n"


def _answers_json(answers: Answers) -> dict[str, Any]:
    return {
        "whole_site": answers.whole_site,
        "earthwork_cy": answers.earthwork_cy,
        "one_two_family": answers.one_two_family,
        "exemption": answers.exemption.value,
        "other_triggers": sorted(trigger.value for trigger in answers.other_triggers),
    }


def _finding_json(finding: Finding, crs: WorkingCrs, output_crs: OutputCrs) -> dict[str, Any]:
    place = finding.geometry
    geometry = None if place is None else mapping(output_crs.move(crs.to_crs(place)))
    fields = {name: value for name, value in vars(finding).items() if name != "is_question"}
    return {**fields, "status": finding.status.value, "geometry": geometry}


@dataclass(frozen=True)
class ReviewPackage:
    """A review's layers, report and JSON, with the figures that its algorithm returns."""

    tables: list[ResultTable]
    report: Document
    json: str
    permit: str
    not_met: int
    figures: Figures
    verdict: str
    alerts: list[str]
    """What is not met, and what strays outside the limits, for a log."""


def build_review_package(
    review: Review,
    qgis_version: str,
    on_top: Sequence[ResultTable] = (),
    output_crs: OutputCrs | None = None,
    *,
    with_maps: bool = True,
) -> ReviewPackage:
    """Gathers what a review writes.

    `on_top` are more layers for the maps. The layers and the JSON go in `output_crs`.
    """
    findings, *others = review_tables(review)
    tables, versions = [findings, *on_top, *others], library_versions(qgis_version)
    output_crs = output_crs or OutputCrs.as_measured(review.analysis.plan.crs)
    maps = report_maps(review, tables) if with_maps else {}
    missed = [finding for finding in review.findings if finding.status is Status.NOT_MET]
    limits_key = review.analysis.rules.limits_shown.key
    strays = [finding for finding in review.open_findings if finding.rule_key == limits_key]
    return ReviewPackage(
        tables=[output_crs.table(table) for table in tables],
        report=build_report(review, maps, versions),
        json=findings_json(review, versions, output_crs),
        permit=review.permit.status.value,
        not_met=len(missed),
        figures=all_figures(review.analysis),
        verdict=review.permit.summary,
        alerts=[joined([finding.clause, finding.summary], ": ") for finding in (*missed, *strays)],
    )
