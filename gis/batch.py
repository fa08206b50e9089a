"""Reviews each plan of a folder. One that fails, or has not changed, does not hold up the rest."""

import json
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import Qgis

from ..core.documents.desk.summary import Outcome, reviewed, run_sha256
from ..core.documents.review_package import ReviewPackage
from ..core.errors import CancelledError, InputError, PlannerError
from ..core.formats.desk.register import REGISTER
from ..core.formats.desk.review_file import REVIEW
from ..core.formats.review_names import FINDINGS, REPORT_HTML, REPORT_PDF, RESULTS, SUMMARY_LAYER
from ..core.formats.rule_file import load_rules
from ..core.formats.staging import staged
from ..core.model.casefile import Casefile
from ..core.progress import Progress
from ..core.text import say
from ..core.threads import one_ahead
from .overlaying import lay, measure, packaged, placing_for
from .read_vectors import rows_as_stored
from .review_files import write_review
from .village_job import VillageJob

RECEIPT = "batch.json"
REPORT_FILES = (FINDINGS, REPORT_HTML, REPORT_PDF, RESULTS)


@dataclass(frozen=True)
class _Measured:
    outcome: Outcome
    package: ReviewPackage | None = None
    """None if there is nothing to write."""


def require_usable(village: VillageJob) -> None:
    """So that a fault of the village's is reported once, and not against every plan."""
    load_rules(village.job.rules_path)
    if dem := village.job.existing:
        dem.require_crs()
    for layer in village.job.vectors:
        if next(rows_as_stored(layer, Progress()), None):
            layer.require_crs()


def plans_in(folder: Path, output: Path) -> list[Path]:
    """Not the village's own files, which may be kept beside them."""
    try:
        files = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".gpkg")
    except OSError as error:
        raise InputError(
            say(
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
            say(
                "The folder '{folder}' (FOLDER) holds no plan files: choose another.", folder=folder
            )
        )
    return plans


def review_each(
    plans: list[Path], village: VillageJob, output: Path, progress: Progress
) -> Iterator[Outcome]:
    """The next plan is measured while the last one's report is written."""
    quiet, folders = progress.silent(), _report_folders(plans, output)

    def measured(path: Path) -> _Measured:
        return _guarded(path, lambda: _measure(path, village, folders[path], quiet))

    with closing(one_ahead(measured, plans)) as results:
        for number, (path, each) in enumerate(zip(plans, results, strict=True)):
            progress.reach(number / len(plans), path.name)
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
        message = error.message
    except Exception as error:  # A stranger's file must not end the batch, whatever it sets off.
        cause = traceback.format_exception_only(error)[-1].strip()
        message = say("The plugin failed on this plan ({cause}): review it alone.", cause=cause)
    return _Measured(Outcome({"plan_file": path.name}, error=message))


def _measure(path: Path, village: VillageJob, folder: Path, progress: Progress) -> _Measured:
    laid = lay(path, village, progress)
    placing = placing_for(laid.submittal, village)
    key = run_sha256(laid.submittal, laid.village, laid.terms, Qgis.version(), placing.crs_wkt)
    plan = laid.submittal.plan
    site = placing.move(plan.frame.to_crs(plan.site))
    if (row := _earlier_row(folder, key)) is not None:
        return _Measured(Outcome(row, site, placing.crs_wkt, key, is_unchanged=True))
    overlay = measure(laid, Casefile(), progress)
    row = reviewed(overlay, f"{folder.name}/{REPORT_HTML}")
    return _Measured(Outcome(row, site, placing.crs_wkt, key), packaged(overlay, village, []))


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
