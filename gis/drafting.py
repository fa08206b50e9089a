"""Drafts a plan's controls. Call it through `on_python_thread`."""

from pathlib import Path

from ..core.drafting.draft import Draft, draft_controls
from ..core.errors import InputError
from ..core.formats.plan_file import access
from ..core.formats.plan_file.drafts import add_drafts, copy_with_drafts
from ..core.formats.plan_file.opening import plan_label
from ..core.model.notes import Notes
from ..core.progress import Progress
from ..core.text import say
from .plan_job import PlanJob
from .surveys import survey_plan_file


def propose_controls(job: PlanJob, target: Path | None, progress: Progress) -> tuple[Draft, Notes]:
    """Into a copy of the plan at `target`, or else into the plan itself."""
    if job.edits:
        raise InputError(
            say("{plan} has unsaved edits: save or discard them first.", plan=plan_label(job.path))
        )
    if target is None:
        access.require_editable(job.path)
    submittal, survey = survey_plan_file(job, progress.part(0, 0.35))
    draft = draft_controls(survey, submittal.paperwork.schedule, progress.part(0.35, 0.95))
    plan = survey.plan
    progress.reach(0.95, say("Writing the plan"))
    if target is None:
        add_drafts(job.path, draft.features, plan.frame)
    else:
        copy_with_drafts(job.path, target, draft.features, plan.frame, plan.notes)
    return draft, plan.notes
