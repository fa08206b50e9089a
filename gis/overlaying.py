"""Lays one submittal over the village's layers. Call these through `on_python_thread`."""

from dataclasses import dataclass, replace
from pathlib import Path

from qgis.core import Qgis

from ..core.checks.desk.discrepancies import VillageData
from ..core.checks.desk.overlay import Overlay, VillageTerms, overlay
from ..core.checks.desk.remembered import recalled
from ..core.documents.desk.layers import comments_table, overlay_tables
from ..core.documents.review_package import ReviewPackage, package
from ..core.formats.rule_file import load_rules
from ..core.model.casefile import Casefile
from ..core.model.placing import Placing
from ..core.model.submittal import Submittal
from ..core.model.table import Table
from ..core.progress import Progress
from .crossing import Crossing
from .filing import casefile_for, file_round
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


@dataclass(frozen=True)
class Overlaid:
    overlay: Overlay
    package: ReviewPackage
    casefile: Casefile
    """Its geometry is in the plan's coordinates."""
    neighbours: list[str]


def lay(path: Path, village: VillageJob, progress: Progress) -> Laid:
    """From the file alone: unsaved edits in the project are not the applicant's."""
    job = village.job
    terms = VillageTerms(load_rules(job.rules_path), job.settings, job.answers, village.scrutiny)
    submittal = read_plan_file(PlanJob(path), progress.part(0, 0.5))
    return Laid(submittal, read_village(job, submittal.plan, progress.part(0.5, 1)), terms)


def measure(laid: Laid, casefile: Casefile, progress: Progress) -> Overlay:
    terms = recalled(laid.terms, casefile, laid.submittal)
    return overlay(laid.submittal, laid.village, terms, casefile, progress)


def overlay_plan(path: Path, village: VillageJob, filing: Filing, progress: Progress) -> Overlaid:
    """It also brings the review file and the register up to date."""
    laid, context = lay(path, village, progress.part(0, 0.1)), village.job.transform_context
    casefile, neighbours = casefile_for(laid.submittal.plan, filing, context), list[str]()
    measured = measure(laid, casefile, progress.part(0.1, 0.9))
    comments = []
    if filing.review:
        progress.stop_if_cancelled()
        crs_wkt = placing_for(laid.submittal, village).crs_wkt
        casefile, neighbours = file_round(measured, filing, crs_wkt, context)
        comments = [comments_table(casefile, laid.submittal.plan.frame)]
    return Overlaid(measured, packaged(measured, village, comments), casefile, neighbours)


def packaged(measured: Overlay, village: VillageJob, more: list[Table]) -> ReviewPackage:
    placing, tables = placing_for(measured.submittal, village), overlay_tables(measured)
    made = package(measured.review, Qgis.version(), [*more, *tables], placing)
    return replace(made, figures=made.figures | {"discrepancies": len(measured.discrepancies)})


def placing_for(submittal: Submittal, village: VillageJob) -> Placing:
    frame = submittal.plan.frame
    if (crs := village.crs) is None:
        return Placing.as_measured(frame)
    wkt = wkt_of(crs)
    return Crossing(frame, wkt, village.job.transform_context).placing
