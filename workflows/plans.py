"""Makes a plan file, puts revised layers into one, proposes its controls, and writes the sample."""

from dataclasses import dataclass
from pathlib import Path

from ..core.autodesign import proposal
from ..core.autodesign.proposal import Proposal
from ..core.errors import InputError
from ..core.model.notes import Notes
from ..core.model.paperwork import Paperwork
from ..core.progress import Progress
from ..core.sample.files import Sample, write_sample
from ..core.save_errors import reporting_saved
from ..core.storage.plan_file.saving import add_drafts, copy_with_drafts
from ..core.storage.plan_file.schema import PLAN
from ..core.storage.staging import staged
from ..core.text import message
from ..gis.read.layer_inputs import LayerInputs
from ..gis.read.plan_input import PlanInput
from ..gis.write import plan_file
from ..gis.write.tables import write_styled_geopackage
from .measure import analyze_plan
from .outputs import require_files
from .threads import python_threaded


@dataclass(frozen=True)
class NewPlanRequest:
    """The layers of a new plan file, and the facts and contacts that the user already has."""

    path: Path
    layers: LayerInputs
    paperwork: Paperwork | None = None


@dataclass(frozen=True)
class UpdatePlanRequest:
    """Revised layers or surfaces for a plan file."""

    plan: PlanInput
    layers: LayerInputs


@dataclass(frozen=True)
class ProposalRequest:
    """A plan that lacks controls. They go into a `copy` of it, or else into the plan itself."""

    plan: PlanInput
    copy: Path | None = None


@dataclass(frozen=True)
class ProposalResult:
    """The controls that were added to a plan, and what could not be placed."""

    proposal: Proposal
    notes: Notes


@dataclass(frozen=True)
class SampleRequest:
    """Where the sample's layers go, and its plan file if one is wanted."""

    folder: Path
    plan: Path | None = None


@dataclass(frozen=True)
class SampleResult:
    """The sample's files, with the notes on its plan file."""

    sample: Sample
    notes: Notes


@python_threaded
def create_plan(request: NewPlanRequest, progress: Progress) -> Notes:
    """Copies the layers, and as much of the surfaces as the analysis needs, into a GeoPackage."""
    require_files({"OUTPUT": request.path}, request.layers)
    return plan_file.create_plan(request.path, request.layers, progress, request.paperwork)


@python_threaded
def update_plan(request: UpdatePlanRequest, progress: Progress) -> Notes:
    """Puts each layer in place of what the plan holds for its role. The rest stays."""
    return plan_file.update_plan(request.plan, request.layers, progress)


@python_threaded
def propose_controls(request: ProposalRequest, progress: Progress) -> ProposalResult:
    """Lays out the controls that the plan lacks, and saves them marked as proposed."""
    path = request.plan.path
    if request.copy:
        require_files({"OUTPUT": request.copy}, request.plan)
    if request.plan.edits:
        raise InputError(
            "{plan} has unsaved edits: save or discard them first.", plan=PLAN.label(path)
        )
    if not request.copy:
        PLAN.require_editable(path)
    plan = analyze_plan(request.plan, progress.part(0, 0.35))
    analysis, paperwork = plan.analysis, plan.submittal.paperwork
    proposed = proposal.propose_controls(
        analysis, paperwork.schedule, progress.part(0.35, 0.95), paperwork.prices
    )
    progress.report(0.95, message("Writing the plan"))
    notes, crs = analysis.notes, analysis.plan.crs
    if request.copy:
        copy_with_drafts(path, request.copy, proposed.features, crs, notes, proposed.replaced)
    else:
        add_drafts(path, proposed.features, crs, proposed.replaced)
    return ProposalResult(proposed, notes)


def create_sample(request: SampleRequest, progress: Progress) -> SampleResult:
    """Writes the invented site as loose layers and DEMs, and then as a plan file if asked."""
    with staged(request.folder, "OUTPUT") as stage:
        sample = python_threaded(write_sample)(stage, request.folder, progress.part(0, 0.9))
        write_styled_geopackage(stage / sample.package.name, sample.tables)
        progress.stop_if_cancelled()
    if request.plan is None:
        return SampleResult(sample, Notes())
    with reporting_saved(message("the sample's files in {OUTPUT}")):
        return SampleResult(sample, create_sample_plan(request.plan, progress.part(0.9, 1)))


@python_threaded
def create_sample_plan(path: Path, progress: Progress) -> Notes:
    """Writes the invented site as a plan file, with its controls, schedule and contacts."""
    return plan_file.create_sample_plan(path, progress)
