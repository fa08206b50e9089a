"""Drafts a plan's controls. Call it through `on_python_thread`."""

from pathlib import Path

from ..core.autodesign import proposal
from ..core.autodesign.proposal import Proposal
from ..core.errors import InputError
from ..core.model.notes import Notes
from ..core.progress import Progress
from ..core.storage.plan_file.saving import add_drafts, copy_with_drafts
from ..core.storage.plan_file.schema import PLAN
from ..core.text import message
from ..gis.read.plan_input import PlanInput
from .site_analysis import analyze_plan_file


def propose_controls(
    job: PlanInput, target: Path | None, progress: Progress
) -> tuple[Proposal, Notes]:
    """Into a copy of the plan at `target`, or else into the plan itself."""
    if job.edits:
        raise InputError(
            message(
                "{plan} has unsaved edits: save or discard them first.", plan=PLAN.label(job.path)
            )
        )
    if target is None:
        PLAN.require_editable(job.path)
    submittal, analysis = analyze_plan_file(job, progress.part(0, 0.35))
    draft = proposal.propose_controls(
        analysis, submittal.paperwork.schedule, progress.part(0.35, 0.95)
    )
    plan, notes = analysis.plan, analysis.notes
    progress.report(0.95, message("Writing the plan"))
    if target is None:
        add_drafts(job.path, draft.features, plan.crs)
    else:
        copy_with_drafts(job.path, target, draft.features, plan.crs, notes)
    return draft, notes
