"""Overlays each plan file of a folder, and sums them up in a table and a layer.

A plan that fails, or has not changed since the last run, does not hold up the rest.
"""

import json
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import shapely
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsGeometry,
)
from shapely import Geometry

from ..core.documents.report import ReviewPackage
from ..core.documents.village.summary import (
    SUMMARY_COLUMNS,
    SummaryRow,
    run_sha256,
    summary_csv,
    summary_values,
)
from ..core.errors import CancelledError, InputError, PlannerError
from ..core.model.geometry import polygons_of
from ..core.model.notes import Notes
from ..core.model.result_table import ResultTable
from ..core.model.review_record import ReviewRecord
from ..core.progress import Progress
from ..core.save_errors import reporting_saved
from ..core.storage.file_names import REPORT_HTML, SUMMARY_LAYER, SUMMARY_TABLE
from ..core.storage.register import REGISTER
from ..core.storage.review_file import REVIEW
from ..core.storage.rule_file import load_rules
from ..core.storage.staging import staged
from ..core.text import joined, message
from ..core.threads import prefetched
from ..gis.read.layer_inputs import VillageInputs
from ..gis.read.site_reader import has_rows
from ..gis.write.documents import write_review
from ..gis.write.tables import write_styled_geopackage
from .filing import output_crs
from .outputs import RunLog, WorkflowResult, require_folder
from .overlay import measure_overlay, package_overlay, read_overlay_inputs
from .review import REPORT_FILES
from .threads import python_threaded

# Beside each plan's reports: a checksum of all that they rest on, and their row of the summary.
RECEIPT = "batch.json"


@dataclass(frozen=True)
class FolderRequest:
    """A folder of plan files, and the folder that gets a folder of reports for each."""

    folder: Path
    village: VillageInputs
    output: Path


@dataclass(frozen=True)
class _MeasuredPlan:
    """One plan's row of the summary, and its reports if they are still to be written."""

    summary: SummaryRow
    package: ReviewPackage | None = None


def review_folder(request: FolderRequest, progress: Progress, log: RunLog) -> WorkflowResult:
    """Writes each plan's reports and then the summary. Each failure is logged as it happens."""
    output = request.output
    require_folder(output, (SUMMARY_LAYER, SUMMARY_TABLE), request.village.layers)
    _require_usable(request.village)
    rows = []
    for row in _review_each(request, _plan_files(request), progress):
        rows.append(row)
        if row.error:
            log.warn(joined([f"{row.row['plan_file']}:", row.error]))
    reviewed = sum(not row.error for row in rows)
    reports = message("the reports of {count} of the plans", count=reviewed)
    with reporting_saved(*[reports] if reviewed else []):
        _write_summary(output, rows, request.village.transform_context)
    unchanged = sum(row.is_unchanged for row in rows)
    counts = {"reviewed": reviewed, "failed": len(rows) - reviewed, "skipped": unchanged}
    paths = {"SUMMARY": output / SUMMARY_TABLE, "SUMMARY_LAYER": output / SUMMARY_LAYER}
    return WorkflowResult(counts, Notes(), paths=paths | {"OUTPUT": output})


@python_threaded
def _require_usable(village: VillageInputs) -> None:
    """A fault in the village's own inputs is reported once, and not against every plan."""
    load_rules(village.layers.rules_path)
    if dem := village.layers.existing:
        dem.require_crs()
    for layer in village.layers.vectors:
        if has_rows(layer, Progress()):
            layer.require_crs()


@python_threaded
def _plan_files(request: FolderRequest) -> list[Path]:
    """Passes over the village's own files, which may be kept beside the plans."""
    folder = request.folder
    try:
        files = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".gpkg")
    except OSError as error:
        raise InputError(
            "The folder '{folder}' ({FOLDER}) cannot be read ({cause}): check its path.",
            folder=folder,
            cause=error.strerror,
        ) from None
    summary = (request.output / SUMMARY_LAYER).resolve()
    plans = [
        path
        for path in files
        if path.resolve() != summary
        and not (path.name.startswith(".") or REVIEW.is_one(path) or REGISTER.is_one(path))
    ]
    if not plans:
        raise InputError(
            "The folder '{folder}' ({FOLDER}) holds no plan files: choose another.", folder=folder
        )
    return plans


def _review_each(
    request: FolderRequest, plans: list[Path], progress: Progress
) -> Iterator[SummaryRow]:
    """The next plan is measured while the last one's report is written."""
    quiet, folders = progress.silent(), _report_folders(plans, request.output)

    def measure(path: Path) -> _MeasuredPlan:
        return _guarded(path, partial(_measure, path, request.village, folders[path], quiet))

    with closing(prefetched(measure, plans)) as measured:
        for number, (path, plan) in enumerate(zip(plans, measured, strict=True)):
            progress.report(number / len(plans), path.name)
            row = _guarded(path, partial(_write, plan, folders[path], quiet)).summary
            if row.error:
                _discard_receipt(folders[path])
            yield row


def _report_folders(plans: list[Path], output: Path) -> dict[Path, Path]:
    """They are named after the plans, and kept apart where two names differ only in case."""
    folders, taken = {}, set[str]()
    for path in plans:
        name = f"{path.stem}_review"
        while name.casefold() in taken:
            name += "_"
        taken.add(name.casefold())
        folders[path] = output / name
    return folders


def _guarded(path: Path, work: Callable[[], _MeasuredPlan]) -> _MeasuredPlan:
    try:
        return work()
    except CancelledError:
        raise
    except PlannerError as error:
        text = error.message
    except Exception as error:  # A stranger's file must not end the batch, whatever it sets off.
        cause = traceback.format_exception_only(error)[-1].strip()
        text = message("The plugin failed on this plan ({cause}): review it alone.", cause=cause)
    return _MeasuredPlan(SummaryRow({"plan_file": path.name}, error=text))


def _measure(path: Path, village: VillageInputs, folder: Path, progress: Progress) -> _MeasuredPlan:
    inputs = read_overlay_inputs(path, village, progress)
    submittal, crs = inputs.submittal, output_crs(inputs.submittal, village)
    sha256 = run_sha256(submittal, inputs.village, inputs.criteria, Qgis.version(), crs.crs_wkt)
    site = crs.move(submittal.plan.crs.to_crs(submittal.plan.site))
    if (row := _earlier_row(folder, sha256)) is not None:
        return _MeasuredPlan(SummaryRow(row, site, crs.crs_wkt, sha256, is_unchanged=True))
    overlay = measure_overlay(inputs, ReviewRecord(), progress)
    row = summary_values(overlay, f"{folder.name}/{REPORT_HTML}")
    package = package_overlay(overlay, village)
    return _MeasuredPlan(SummaryRow(row, site, crs.crs_wkt, sha256), package)


def _earlier_row(folder: Path, sha256: str) -> dict[str, Any] | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        receipt = json.loads((folder / RECEIPT).read_text(encoding="utf-8"))
        if receipt["sha256"] == sha256 and all((folder / name).is_file() for name in REPORT_FILES):
            return dict(receipt["row"])
    return None


def _write(plan: _MeasuredPlan, folder: Path, progress: Progress) -> _MeasuredPlan:
    if plan.package is not None:
        receipt = {"sha256": plan.summary.sha256, "row": plan.summary.row}
        # A run that is killed in between must leave no receipt for reports that it did not finish.
        _discard_receipt(folder)
        with staged(folder, "OUTPUT") as stage:
            write_review(stage, plan.package, progress)
        with staged(folder, "OUTPUT") as stage:
            (stage / RECEIPT).write_text(json.dumps(receipt), encoding="utf-8")
    return plan


def _discard_receipt(folder: Path) -> None:
    with suppress(OSError):
        (folder / RECEIPT).unlink()


def _write_summary(
    folder: Path, rows: list[SummaryRow], context: QgsCoordinateTransformContext
) -> None:
    """The layer is in the first plan's CRS, which is the village's if it has one."""
    lat_long = QgsCoordinateReferenceSystem("EPSG:4326").toWkt()
    crs_wkt = next((row.crs_wkt for row in rows if row.crs_wkt), lat_long)
    sites = tuple((_site_in(crs_wkt, row, context), row.values) for row in rows)
    title = message("Reviewed plans")
    table = ResultTable(
        "summary", title, "summary", "MultiPolygon", SUMMARY_COLUMNS, crs_wkt, sites
    )
    with staged(folder, "OUTPUT") as stage:
        # With a byte order mark, without which Excel misreads accents.
        (stage / SUMMARY_TABLE).write_bytes(summary_csv(rows))
        write_styled_geopackage(stage / SUMMARY_LAYER, [table])


def _site_in(crs_wkt: str, row: SummaryRow, context: QgsCoordinateTransformContext) -> Geometry:
    """It is empty for a plan that failed, or that lies outside that CRS."""
    if row.site is None:
        return shapely.MultiPolygon()
    site = QgsGeometry()
    site.fromWkb(polygons_of(row.site).wkb)
    source, target = map(QgsCoordinateReferenceSystem.fromWkt, (row.crs_wkt, crs_wkt))
    try:
        site.transform(QgsCoordinateTransform(source, target, context))
    except QgsCsException:
        return shapely.MultiPolygon()
    return shapely.from_wkb(bytes(site.asWkb()))
