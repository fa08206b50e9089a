"""Lays one submittal over the village's layers. Call these through `on_python_thread`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from qgis.core import Qgis

from ..core.documents.layers.village import comments_table, overlay_tables
from ..core.documents.review_package import ReviewPackage, build_review_package
from ..core.model.plan import Submittal
from ..core.model.result_table import OutputCrs, ResultTable
from ..core.model.review_record import ReviewRecord
from ..core.progress import Progress
from ..core.save_errors import reporting_saved, require_room
from ..core.storage.rule_file import load_rules
from ..core.storage.staging import room_to_place, staged
from ..core.threads import on_python_thread
from ..core.village.discrepancies import VillageData
from ..core.village.overlay import Overlay, ReviewCriteria, review_submittal, with_saved_criteria
from ..gis.read.layer_inputs import Filing, VillageInputs
from ..gis.read.layer_source import wkt_of
from ..gis.read.plan_file import read_plan_file
from ..gis.read.plan_input import PlanInput
from ..gis.read.village_layers import VillageTransform, read_village
from .filing import casefile_for, file_round, room_to_file, with_outdated_warning, with_overlay


@dataclass(frozen=True)
class OverlayInputs:
    """A submittal and the village's data, read but not yet measured."""

    submittal: Submittal
    village: VillageData
    terms: ReviewCriteria


@dataclass
class OverlayResult:
    """An overlay, with its review as it will be once it is filed."""

    overlay: Overlay
    package: ReviewPackage
    review_record: ReviewRecord
    """Its geometry is in the plan's coordinates."""
    village: VillageInputs
    filing: Filing
    neighbours: list[str] = field(default_factory=list)
    """Known once it is filed."""

    def file(self, saved: list[str], *other_needs: tuple[Path, int]) -> None:
        """Brings the review file and the register up to date, if there is room for all."""
        require_room([*room_to_file(self.filing), *other_needs])
        crs_wkt = placing_for(self.overlay.submittal, self.village).crs_wkt
        self.review_record, self.neighbours = file_round(
            self.overlay, self.filing, crs_wkt, self.village.layers.transform_context, saved
        )

    @contextmanager
    def saving(self, folder: Path, renamed: dict[str, str]) -> Iterator[Path]:
        """Yields where to write the reports. Only once they are written is anything changed.

        Call it on the thread that writes them. `renamed` is filled as by `staged`.
        """
        with reporting_saved() as saved, staged(folder, "OUTPUT", renamed=renamed) as stage:
            yield stage
            on_python_thread(lambda: self.file(saved, room_to_place(stage)))


def read_overlay_inputs(path: Path, village: VillageInputs, progress: Progress) -> OverlayInputs:
    """From the file alone: unsaved edits in the project are not the applicant's."""
    job = village.layers
    terms = ReviewCriteria(load_rules(job.rules_path), job.settings, job.answers, village.scrutiny)
    submittal = read_plan_file(PlanInput(path), progress.part(0, 0.5))
    return OverlayInputs(submittal, read_village(job, submittal.plan, progress.part(0.5, 1)), terms)


def measure_overlay(
    laid: OverlayInputs, review_record: ReviewRecord, progress: Progress
) -> Overlay:
    terms = with_saved_criteria(laid.terms, review_record, laid.submittal)
    return review_submittal(laid.submittal, laid.village, terms, review_record, progress)


def overlay_plan(
    path: Path, village: VillageInputs, filing: Filing, progress: Progress, with_maps: bool = True
) -> OverlayResult:
    """It saves nothing: see `Overlaid.saving`."""
    laid, context = (
        read_overlay_inputs(path, village, progress.part(0, 0.1)),
        village.layers.transform_context,
    )
    review_record = casefile_for(laid.submittal.plan, filing, context)
    measured = measure_overlay(laid, review_record, progress.part(0.1, 0.9))
    comments = []
    if filing.review:
        review_record = with_overlay(review_record, measured, filing)
        measured = with_outdated_warning(measured, review_record)
        comments = [comments_table(review_record, laid.submittal.plan.crs)]
    return OverlayResult(
        measured,
        package_overlay(measured, village, comments, with_maps),
        review_record,
        village,
        filing,
    )


def package_overlay(
    measured: Overlay, village: VillageInputs, more: list[ResultTable], with_maps: bool = True
) -> ReviewPackage:
    placing, tables = placing_for(measured.submittal, village), overlay_tables(measured)
    made = build_review_package(
        measured.review, Qgis.version(), [*more, *tables], placing, with_maps=with_maps
    )
    return replace(made, figures=made.figures | {"discrepancies": len(measured.discrepancies)})


def placing_for(submittal: Submittal, village: VillageInputs) -> OutputCrs:
    frame = submittal.plan.crs
    if (crs := village.crs) is None:
        return OutputCrs.as_measured(frame)
    wkt = wkt_of(crs)
    return VillageTransform(frame, wkt, village.layers.transform_context).placing
