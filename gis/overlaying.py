"""Lays one submittal over the village's layers. Call these through `on_python_thread`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from qgis.core import Qgis

from ..core.checks.desk.discrepancies import VillageData
from ..core.checks.desk.overlay import Overlay, VillageTerms, overlay
from ..core.checks.desk.remembered import recalled
from ..core.documents.desk.layers import comments_table, overlay_tables
from ..core.documents.review_package import ReviewPackage, package
from ..core.formats.disk_space import require_room, telling_saved
from ..core.formats.rule_file import load_rules
from ..core.formats.staging import room_to_place, staged
from ..core.model.casefile import Casefile
from ..core.model.placing import Placing
from ..core.model.submittal import Submittal
from ..core.model.table import Table
from ..core.progress import Progress
from ..core.threads import on_python_thread
from .crossing import Crossing
from .filing import casefile_for, file_round, room_to_file, warn_if_outdated, with_overlay
from .layer_source import wkt_of
from .plan_job import PlanJob
from .read_plan_file import read_plan_file
from .read_village import read_village
from .village_job import Filing, VillageJob


@dataclass(frozen=True)
class Laid:
    """A submittal and the village's data, read but not yet measured."""

    submittal: Submittal
    village: VillageData
    terms: VillageTerms


@dataclass
class Overlaid:
    """An overlay, with its review as it will be once it is filed."""

    overlay: Overlay
    package: ReviewPackage
    casefile: Casefile
    """Its geometry is in the plan's coordinates."""
    village: VillageJob
    filing: Filing
    neighbours: list[str] = field(default_factory=list)
    """Known once it is filed."""

    def file(self, saved: list[str], *other_needs: tuple[Path, int]) -> None:
        """Brings the review file and the register up to date, if there is room for all."""
        require_room([*room_to_file(self.filing), *other_needs])
        crs_wkt = placing_for(self.overlay.submittal, self.village).crs_wkt
        self.casefile, self.neighbours = file_round(
            self.overlay, self.filing, crs_wkt, self.village.job.transform_context, saved
        )

    @contextmanager
    def saving(self, folder: Path, renamed: dict[str, str]) -> Iterator[Path]:
        """Yields where to write the reports. Only once they are written is anything changed.

        Call it on the thread that writes them. `renamed` is filled as by `staged`.
        """
        with telling_saved() as saved, staged(folder, "OUTPUT", renamed=renamed) as stage:
            yield stage
            on_python_thread(lambda: self.file(saved, room_to_place(stage)))


def lay(path: Path, village: VillageJob, progress: Progress) -> Laid:
    """From the file alone: unsaved edits in the project are not the applicant's."""
    job = village.job
    terms = VillageTerms(load_rules(job.rules_path), job.settings, job.answers, village.scrutiny)
    submittal = read_plan_file(PlanJob(path), progress.part(0, 0.5))
    return Laid(submittal, read_village(job, submittal.plan, progress.part(0.5, 1)), terms)


def measure(laid: Laid, casefile: Casefile, progress: Progress) -> Overlay:
    terms = recalled(laid.terms, casefile, laid.submittal)
    return overlay(laid.submittal, laid.village, terms, casefile, progress)


def overlay_plan(
    path: Path, village: VillageJob, filing: Filing, progress: Progress, with_maps: bool = True
) -> Overlaid:
    """It saves nothing: see `Overlaid.saving`."""
    laid, context = lay(path, village, progress.part(0, 0.1)), village.job.transform_context
    casefile = casefile_for(laid.submittal.plan, filing, context)
    measured = measure(laid, casefile, progress.part(0.1, 0.9))
    comments = []
    if filing.review:
        casefile = with_overlay(casefile, measured, filing)
        warn_if_outdated(casefile, measured.review.survey.plan)
        comments = [comments_table(casefile, laid.submittal.plan.frame)]
    return Overlaid(
        measured, packaged(measured, village, comments, with_maps), casefile, village, filing
    )


def packaged(
    measured: Overlay, village: VillageJob, more: list[Table], with_maps: bool = True
) -> ReviewPackage:
    placing, tables = placing_for(measured.submittal, village), overlay_tables(measured)
    made = package(measured.review, Qgis.version(), [*more, *tables], placing, with_maps=with_maps)
    return replace(made, figures=made.figures | {"discrepancies": len(measured.discrepancies)})


def placing_for(submittal: Submittal, village: VillageJob) -> Placing:
    frame = submittal.plan.frame
    if (crs := village.crs) is None:
        return Placing.as_measured(frame)
    wkt = wkt_of(crs)
    return Crossing(frame, wkt, village.job.transform_context).placing
