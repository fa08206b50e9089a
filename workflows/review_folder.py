"""Reviews each plan of a folder. One that fails, or has not changed, does not hold up the rest.

Writes the table and the layer that sum up a folder of plans.
"""

import json
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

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

from ..core.documents.review_package import ReviewPackage
from ..core.documents.village.summary import (
    SUMMARY_COLUMNS,
    SummaryRow,
    run_sha256,
    summary_csv,
    summary_values,
)
from ..core.errors import CancelledError, InputError, PlannerError
from ..core.model.geometry import polygons_of
from ..core.model.result_table import ResultTable
from ..core.model.review_record import ReviewRecord
from ..core.progress import Progress
from ..core.storage.file_names import (
    FINDINGS,
    REPORT_HTML,
    REPORT_PDF,
    RESULTS,
    SUMMARY_LAYER,
    SUMMARY_TABLE,
)
from ..core.storage.register import REGISTER
from ..core.storage.review_file import REVIEW
from ..core.storage.rule_file import load_rules
from ..core.storage.staging import staged
from ..core.text import message
from ..core.threads import prefetched
from ..gis.read.layer_inputs import VillageInputs
from ..gis.read.vectors import rows_as_stored
from ..gis.write.reports import write_review
from ..gis.write.tables import write_styled_geopackage
from .overlay import measure_overlay, package_overlay, placing_for, read_overlay_inputs

RECEIPT = "batch.json"
REPORT_FILES = (FINDINGS, REPORT_HTML, REPORT_PDF, RESULTS)


Crs: TypeAlias = QgsCoordinateReferenceSystem


@dataclass(frozen=True)
class _Measured:
    outcome: SummaryRow
    package: ReviewPackage | None = None
    """None if there is nothing to write."""


def require_usable(village: VillageInputs) -> None:
    """So that a fault of the village's is reported once, and not against every plan."""
    load_rules(village.layers.rules_path)
    if dem := village.layers.existing:
        dem.require_crs()
    for layer in village.layers.vectors:
        if next(rows_as_stored(layer, Progress()), None):
            layer.require_crs()


def plans_in(folder: Path, output: Path) -> list[Path]:
    """Not the village's own files, which may be kept beside them."""
    try:
        files = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".gpkg")
    except OSError as error:
        raise InputError(
            message(
                "The folder '{folder}' (FOLDER) cannot be read ({cause}): check its path.",
                folder=folder,
                cause=error.strerror,
            )
        ) from None
    summary = (output / SUMMARY_LAYER).resolve()
    plans = [
        path
        for path in files
        if path.resolve() != summary
        and not (path.name.startswith(".") or REVIEW.is_one(path) or REGISTER.is_one(path))
    ]
    if not plans:
        raise InputError(
            message(
                "The folder '{folder}' (FOLDER) holds no plan files: choose another.", folder=folder
            )
        )
    return plans


def review_each(
    plans: list[Path], village: VillageInputs, output: Path, progress: Progress
) -> Iterator[SummaryRow]:
    """The next plan is measured while the last one's report is written."""
    quiet, folders = progress.silent(), _report_folders(plans, output)

    def measured(path: Path) -> _Measured:
        return _guarded(path, lambda: _measure(path, village, folders[path], quiet))

    with closing(prefetched(measured, plans)) as results:
        for number, (path, each) in enumerate(zip(plans, results, strict=True)):
            progress.report(number / len(plans), path.name)
            outcome = _guarded(path, partial(_write, each, folders[path], quiet)).outcome
            if outcome.error:
                with suppress(OSError):
                    (folders[path] / RECEIPT).unlink()
            yield outcome


def _report_folders(plans: list[Path], output: Path) -> dict[Path, Path]:
    """Named after the plans, and kept apart where two differ only in case."""
    folders, taken = {}, set[str]()
    for path in plans:
        name = f"{path.stem}_review"
        while name.casefold() in taken:
            name += "_"
        taken.add(name.casefold())
        folders[path] = output / name
    return folders


def _guarded(path: Path, work: Callable[[], _Measured]) -> _Measured:
    try:
        return work()
    except CancelledError:
        raise
    except PlannerError as error:
        text = error.message
    except Exception as error:  # A stranger's file must not end the batch, whatever it sets off.
        cause = traceback.format_exception_only(error)[-1].strip()
        text = message("The plugin failed on this plan ({cause}): review it alone.", cause=cause)
    return _Measured(SummaryRow({"plan_file": path.name}, error=text))


def _measure(path: Path, village: VillageInputs, folder: Path, progress: Progress) -> _Measured:
    laid = read_overlay_inputs(path, village, progress)
    placing = placing_for(laid.submittal, village)
    key = run_sha256(laid.submittal, laid.village, laid.terms, Qgis.version(), placing.crs_wkt)
    plan = laid.submittal.plan
    site = placing.move(plan.crs.to_crs(plan.site))
    if (row := _earlier_row(folder, key)) is not None:
        return _Measured(SummaryRow(row, site, placing.crs_wkt, key, is_unchanged=True))
    overlay = measure_overlay(laid, ReviewRecord(), progress)
    row = summary_values(overlay, f"{folder.name}/{REPORT_HTML}")
    return _Measured(
        SummaryRow(row, site, placing.crs_wkt, key), package_overlay(overlay, village, [])
    )


def _earlier_row(folder: Path, key: str) -> dict[str, Any] | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        receipt = json.loads((folder / RECEIPT).read_text(encoding="utf-8"))
        if receipt["sha256"] == key and all((folder / name).is_file() for name in REPORT_FILES):
            return dict(receipt["row"])
    return None


def _write(measured: _Measured, folder: Path, progress: Progress) -> _Measured:
    if measured.package is not None:
        receipt = {"sha256": measured.outcome.sha256, "row": measured.outcome.row}
        # A run that is killed in between must leave no receipt for reports that it did not finish.
        with suppress(OSError):
            (folder / RECEIPT).unlink()
        with staged(folder, "OUTPUT") as stage:
            write_review(stage, measured.package, progress)
        with staged(folder, "OUTPUT") as stage:
            (stage / RECEIPT).write_text(json.dumps(receipt), encoding="utf-8")
    return measured


def write_summary(
    folder: Path, outcomes: list[SummaryRow], context: QgsCoordinateTransformContext
) -> None:
    """In the first plan's CRS, which is the village's if it has one. A failed plan has no shape."""
    crs_wkt = next((each.crs_wkt for each in outcomes if each.crs_wkt), Crs("EPSG:4326").toWkt())
    rows = tuple((_site(each, Crs.fromWkt(crs_wkt), context), each.values) for each in outcomes)
    table = ResultTable(
        "summary",
        message("Reviewed plans"),
        "summary",
        "MultiPolygon",
        SUMMARY_COLUMNS,
        crs_wkt,
        rows,
    )
    with staged(folder, "OUTPUT") as stage:
        # With a byte order mark, without which Excel misreads accents.
        (stage / SUMMARY_TABLE).write_text(summary_csv(outcomes), encoding="utf-8-sig", newline="")
        write_styled_geopackage(stage / SUMMARY_LAYER, [table])


def _site(outcome: SummaryRow, crs: Crs, context: QgsCoordinateTransformContext) -> Geometry:
    if outcome.site is None:
        return shapely.MultiPolygon()
    site = QgsGeometry()
    site.fromWkb(polygons_of(outcome.site).wkb)
    try:
        site.transform(QgsCoordinateTransform(Crs.fromWkt(outcome.crs_wkt), crs, context))
    except QgsCsException:
        return shapely.MultiPolygon()
    return shapely.from_wkb(bytes(site.asWkb()))
