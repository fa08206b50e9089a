"""All that a review writes: its report and `findings.json`, as values that any thread may use.

The template `report.html` says how the report looks.
"""

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from functools import partial
from itertools import accumulate
from typing import Any

import numpy as np
import pyproj
import scipy
import shapely
from osgeo import gdal
from shapely.geometry import mapping

from .. import about, wording
from ..analysis.disturbance import LimitsBasis
from ..analysis.figures import Figures, all_figures
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.slopes.faces import NEEDS_MAT, FaceClass
from ..checks.finding_text import (
    PERMIT_STATUS_WORDS,
    STATUS_WORDS,
    TRIGGER_WORDS,
    limit_text,
    measured_text,
    range_text,
    threshold_of,
)
from ..checks.review import Review
from ..checks.slopes import describe_steepness
from ..model.control_types import SOIL_COVERS, types_with
from ..model.findings import Finding, PermitStatus, Status
from ..model.grid import Bounds
from ..model.result_table import OutputCrs, ResultTable
from ..model.settings import SETTING_INFO, Answers, Settings
from ..model.working_crs import WorkingCrs
from ..text import joined, message
from ..threads import in_parallel
from ..units import SQFT_PER_ACRE
from .calculations.appendix import build_appendix
from .document import Document
from .maps import MapSpec, build_map, work_bounds
from .result_layers import matching_outfall, review_tables, runoff_before_grading

NOT_CHECKED = message("not checked")

# The drainage map shows the upslope land only as far as leaves the site legible.
WIDEST_DRAINAGE_MAP = 2.0
ON_BOTH_MAPS = {"site", "flow_paths", "input_points", "input_lines"}
SITE_MAP_LAYERS = ON_BOTH_MAPS | {
    *("findings", "discrepancies", "outside_limits", "limits", "controls", "steep_slopes"),
    *("stockpiles", "stockpile_distances", "stockpile_exclusion", "stockpile_allowed"),
    *("input_areas", "water_zone"),
}
DRAINAGE_MAP_LAYERS = ON_BOTH_MAPS | {
    *("outfalls", "reaches", "ponding", "drainage_areas", "upslope", "worst_slopes")
}
COVERS = [each.label for each in types_with(*SOIL_COVERS)]

# A caption, a figure and a line of detail.
Headline = tuple[str, str, str]

FIRST_PAGE_LINES = 9
CHARACTERS_PER_LINE = 76
# A wrapped line is this share of a row's height.
WRAPPED_LINE = 0.7
MAX_MINOR_ROWS = 8
SLOPE_CLASS_WORDS = {
    FaceClass.MATTING: message("Needs matting"),
    FaceClass.OUTSIDE_LIMITS: message("Needs matting, outside the limits"),
    FaceClass.BORDERLINE: message("Borderline"),
    FaceClass.ARMORED: message("Armored"),
    FaceClass.NATURAL: message("Natural"),
}

FINDINGS_FORMAT = 1
FINDING_FIELDS = (
    *("key", "clause", "status", "subject", "summary", "measured", "limit", "unit", "remedy"),
    *("geometry", "reading", "low", "high", "rests_on_drafts"),
)


def headlines(analysis: SiteAnalysis) -> list[Headline]:
    """Returns the figures that head a review: area, earthwork, matting and land draining in."""
    makers = _disturbed_headline, _earthwork_headline, _matting_headline, _upslope_headline
    return [headline(analysis) for headline in makers]


def _disturbed_headline(analysis: SiteAnalysis) -> Headline:
    is_draft = analysis.disturbance.basis is LimitsBasis.DRAFT
    caption = message("Disturbed (draft)") if is_draft else message("Disturbed")
    site = wording.acres(analysis.plan.site.area / SQFT_PER_ACRE)
    if (area_sqft := analysis.disturbance.area_sqft.value) is None:
        return caption, NOT_CHECKED, message("site is {site}", site=site)
    area = wording.acres(area_sqft / SQFT_PER_ACRE)
    return caption, wording.sqft(area_sqft), message("{area}; site is {site}", area=area, site=site)


def _earthwork_headline(analysis: SiteAnalysis) -> Headline:
    caption, earthwork = message("Cut plus fill"), analysis.earthwork
    if (gross_cy := earthwork.gross_cy.value) is None:
        return caption, NOT_CHECKED, message("needs both surfaces")
    if earthwork.cut_cy is None or earthwork.fill_cy is None:
        return caption, wording.cy(gross_cy), message("the user's estimate")
    cut, fill = wording.number(earthwork.cut_cy), wording.number(earthwork.fill_cy)
    return caption, wording.cy(gross_cy), message("{cut} cut, {fill} fill", cut=cut, fill=fill)


def _matting_headline(analysis: SiteAnalysis) -> Headline:
    caption = message("Slope matting")
    if (matting_sqyd := analysis.slopes.matting_sqyd) is not None:
        figure = message("{number} sq yd", number=wording.number(matting_sqyd))
        return caption, figure, describe_steepness(analysis.rules.slope_matting)
    if (natural_sqft := analysis.slopes.area_sqft(FaceClass.NATURAL)) is not None:
        return caption, NOT_CHECKED, message("{area} is steep now", area=wording.sqft(natural_sqft))
    return caption, NOT_CHECKED, message("needs a fine design surface")


def _upslope_headline(analysis: SiteAnalysis) -> Headline:
    caption, runoff = message("Off-site land draining in"), analysis.runoff
    if not runoff or runoff.known_upslope_acres is None:
        return caption, NOT_CHECKED, message("needs a DEM of that land")
    figure = wording.acres(runoff.upslope_acres)
    if runoff.upslope_is_complete:
        return caption, figure, message("followed to the divide")
    return caption, figure, message("or more: the DEM ends")


def first_page_findings(review: Review) -> tuple[list[Finding], list[Finding]]:
    """Returns the triggers that leave the verdict open, and the pressing findings that fit."""
    triggers = (
        review.permit.open_triggers if review.permit.status is PermitStatus.UNDETERMINED else []
    )
    unchecked = [finding for finding in review.measured if finding.status is Status.NOT_CHECKED]
    rows = [*triggers, *review.open_findings, *unchecked]
    lines = accumulate(1 + WRAPPED_LINE * (len(row.summary) // CHARACTERS_PER_LINE) for row in rows)
    fitting = sum(used <= FIRST_PAGE_LINES for used in lines)
    return triggers, rows[len(triggers) : fitting]


def build_report(
    review: Review, maps: Mapping[str, MapSpec], versions: Mapping[str, str]
) -> Document:
    """Returns the review's report. Without the `maps` of `report_maps` it cannot be written."""
    analysis, permit = review.analysis, review.permit
    appendix = build_appendix(analysis)
    plan, today = analysis.plan, date.today().isoformat()
    first_triggers, first_findings = first_page_findings(review)
    everything = (*permit.triggers, *permit.exemptions, *review.findings)
    decided = [
        f for f in everything if f.reading and (f.measured is not None or f.status is Status.MET)
    ]
    content = {
        "plan": plan,
        "rules": analysis.rules,
        "analysis": analysis,
        "today": today,
        "permit": permit,
        "verdict": PERMIT_STATUS_WORDS[permit.status],
        "headlines": headlines(analysis),
        "tally": list(Counter(finding.status for finding in review.measured).items()),
        "first_triggers": first_triggers,
        "first_findings": first_findings,
        "more_findings": len(review.measured) > len(first_findings),
        "findings": review.measured,
        "group_sizes": Counter((f.group, f.status is Status.NOT_CHECKED) for f in review.measured),
        "timeline": review.timeline,
        "questions": review.questions,
        "earthwork": _earthwork_rows(analysis),
        "faces": _slope_face_groups(analysis),
        "appendix": appendix,
        "before": runoff_before_grading(analysis),
        "counterpart": matching_outfall,
        "readings": list(dict.fromkeys((f.clause, f.reading) for f in decided)),
        "settings": _setting_rows(plan.settings),
        "software": ", ".join(f"{name} {version}" for name, version in versions.items()),
        "checksums": _checksums(analysis),
        "max_minor_rows": MAX_MINOR_ROWS,
        "status_words": STATUS_WORDS,
        "trigger_words": TRIGGER_WORDS,
        "measured": partial(measured_text, rules=analysis.rules),
        "range_of": partial(range_text, rules=analysis.rules, with_unit=False),
        "limit_of": partial(limit_text, rules=analysis.rules),
        "threshold": partial(threshold_of, rules=analysis.rules),
    }
    name = plan.answers.project_name
    title = message("Erosion control review: {name}", name=name)
    return Document(
        "report.html", title, f"{name} · {today}", content, {**maps, **appendix.pictures}
    )


def report_maps(review: Review, tables: list[ResultTable]) -> dict[str, MapSpec]:
    """Returns the site map and, if runoff was routed, the drainage map, from the result layers."""
    analysis, work = review.analysis, work_bounds(review.analysis)
    on_site_map = [_uncluttered(table, review) for table in tables if table.name in SITE_MAP_LAYERS]
    maps = {"site": partial(build_map, analysis, work.grown(30), on_site_map)}
    if runoff := analysis.runoff:
        widest = work.grown((WIDEST_DRAINAGE_MAP - 1) / 2 * max(work.width_ft, work.height_ft))
        shown = Bounds.of(analysis.plan.site, runoff.upslope).within(widest).grown(30)
        on_drainage_map = [table for table in tables if table.name in DRAINAGE_MAP_LAYERS]
        maps["drainage"] = partial(build_map, analysis, shown, on_drainage_map)
    return dict(zip(maps, in_parallel(list(maps.values())), strict=True))


def _uncluttered(table: ResultTable, review: Review) -> ResultTable:
    """Keeps the first page's own findings, the channels, and the short distances."""
    close_ft = 4 * review.analysis.rules.stockpile_setback.limit
    listed, piles = len(first_page_findings(review)[1]), review.analysis.stockpile_clearances
    tests: dict[str, Callable[[Mapping[str, Any]], bool]] = {
        "findings": lambda row: row["number"] <= listed,
        "stockpile_allowed": lambda row: not piles and row["class"] == "clear",
        "controls": lambda row: row["type"] not in COVERS,
        "flow_paths": lambda row: row["flow"] == "concentrated",
        "stockpile_distances": lambda row: row["distance_ft"] <= close_ft,
    }
    is_shown = tests.get(table.name, lambda row: True)
    return replace(table, rows=tuple(row for row in table.rows if is_shown(row[1])))


def _earthwork_rows(analysis: SiteAnalysis) -> list[tuple[str, str]]:
    earthwork, cut_fill = analysis.earthwork, analysis.cut_fill
    area_sqft, net_cy = analysis.disturbance.area_sqft.value, earthwork.net_fill_cy

    def volume(value_cy: float | None) -> str:
        return NOT_CHECKED if value_cy is None else wording.cy(value_cy)

    offset: str = NOT_CHECKED
    if cut_fill and cut_fill.offset_ft is not None:
        offset = f"{wording.number(cut_fill.offset_ft, 2)} ft, noise {cut_fill.noise_ft:.2f} ft"
    trap_cy = earthwork.trap_cy.base
    net: str = NOT_CHECKED
    if net_cy is not None:
        net = f"{wording.cy(abs(net_cy))} of {'cut' if net_cy < 0 else 'fill'}"
    near_water = f"Moved within {analysis.rules.water_trigger.amount} of water"
    return [
        ("Site", wording.sqft_and_acres(analysis.plan.site.area)),
        ("Disturbed", NOT_CHECKED if area_sqft is None else wording.sqft_and_acres(area_sqft)),
        ("Cut", volume(earthwork.cut_cy)),
        ("Fill", volume(earthwork.fill_cy)),
        ("Cut plus fill", volume(earthwork.gross_cy.value)),
        ("Net, in place", net),
        *[("Traps and basins, besides", volume(trap_cy))] * bool(trap_cy),
        (near_water, volume(earthwork.near_water_cy)),
        ("Offset of the surfaces", offset),
    ]


def _slope_face_groups(analysis: SiteAnalysis) -> list[dict[str, Any]]:
    """Lists every face that is to be bid, and the largest of each other class."""
    groups = []
    for face_class, word in SLOPE_CLASS_WORDS.items():
        if faces := [face for face in analysis.slopes.faces if face.face_class is face_class]:
            shown = faces if face_class in NEEDS_MAT else faces[:MAX_MINOR_ROWS]
            area_sqft = sum(face.polygon.area for face in faces)
            sqyd = sum(face.surface_sqyd for face in faces)
            groups.append(
                {"word": word, "shown": shown, "count": len(faces), "sqft": area_sqft, "sqyd": sqyd}
            )
    return groups


def _setting_rows(settings: Settings) -> list[tuple[str, str, bool]]:
    """Returns each setting's label and value, and whether the user changed it."""
    rows = []
    for name, info in SETTING_INFO.items():
        value, default = getattr(settings, name), getattr(Settings, name)
        rows.append((info.label, f"{wording.trimmed(value)} {info.unit}", value != default))
    return rows


def _checksums(analysis: SiteAnalysis) -> list[tuple[str, str]]:
    """Returns the SHA-256 of each file, or else of what was read from its layer."""
    sums = {}
    for source in analysis.plan.sources:
        name = source.file if source.file_sha256 else f"{source.layer}, as read"
        sums[source.file_sha256 or source.data_sha256] = name
    return [*((name, sha256) for sha256, name in sums.items()), ("Rule set", analysis.rules.sha256)]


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
        "restore_grade": answers.restore_grade,
        "exemption": answers.exemption.value,
        "other_triggers": sorted(trigger.value for trigger in answers.other_triggers),
    }


def _finding_json(finding: Finding, crs: WorkingCrs, output_crs: OutputCrs) -> dict[str, Any]:
    place = finding.geometry
    geometry = None if place is None else mapping(output_crs.move(crs.to_crs(place)))
    fields = {name: getattr(finding, name) for name in FINDING_FIELDS}
    fields |= {"status": finding.status.value, "geometry": geometry}
    fields["group"] = finding.group or finding.key
    fields["group_title"] = finding.group_title or finding.subject
    if spans := [{"starts": str(each.starts), "ends": str(each.ends)} for each in finding.spans]:
        fields |= {"starts": spans[0]["starts"], "ends": spans[-1]["ends"], "spans": spans}
    return fields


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
