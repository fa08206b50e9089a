"""Finds the fix for a finding, and makes it on the plan's layers."""

from qgis.core import QgsProject

from ..core.autodesign import fixes
from ..core.autodesign.fixes import TriedFix
from ..core.model.findings import Finding
from ..core.progress import Progress
from ..gis.write.plan_edits import UndoableEdit, edit_layers
from .review import PlanReview
from .threads import python_threaded


@python_threaded
def find_fix(checked: PlanReview, finding: Finding, progress: Progress) -> TriedFix | None:
    """Tries edits of the plan as it was checked, and changes nothing."""
    return fixes.find_fix(checked.review.analysis, finding, progress)


def apply_fix(checked: PlanReview, fix: TriedFix, project: QgsProject, title: str) -> UndoableEdit:
    """Makes a fix as unsaved edits, which QGIS lists under `title`. Main thread only."""
    submittal = checked.submittal
    return edit_layers(project, submittal.path, fix.edit, submittal.plan.crs, title)
