"""An edit of several layers is made as QGIS's own edits, and one Undo takes it all back."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from qgis.core import QgsProject
from shapely import affinity

from erosion_control.core.autodesign.placement import proposed_control
from erosion_control.core.autodesign.plan_edit import PlanEdit, with_details
from erosion_control.core.errors import InputError
from erosion_control.core.model.control_types import INLET_PROTECTION
from erosion_control.core.model.roles import FeatureKind
from erosion_control.core.progress import Progress
from erosion_control.gis.read.plan_file import read_plan_file
from erosion_control.gis.read.plan_input import plan_input
from erosion_control.gis.write.plan_edits import edit_layers
from erosion_control.workflows.threads import python_threaded
from support.editing import loaded, small_plan


def test_the_layers_are_edited_undone_and_redone_together():
    path, project, day = Path(small_plan()).absolute(), QgsProject.instance(), date(2027, 5, 3)

    def read():
        return python_threaded(read_plan_file)(plan_input(path, project), Progress()).plan

    piles, points, plan = loaded(path, "stockpiles"), loaded(path, "control_points"), read()
    first, second = plan.of(FeatureKind.STOCKPILE)
    moved = replace(
        with_details(first, date_in=day), geometry=affinity.translate(first.geometry, -9)
    )
    device = proposed_control(INLET_PROTECTION, plan.site.centroid, "Why.", date_in=day)
    edit = PlanEdit("", (device,), ((first, moved),), (second,)).with_tags(plan)

    piles.setSubsetString("name = 'B'")
    with pytest.raises(InputError, match="clear its filter"):
        edit_layers(project, path, edit, plan.crs, "Fix")
    assert not any([piles.isModified(), points.isModified()])
    piles.rollBack()
    piles.setSubsetString("")

    made = edit_layers(project, path, edit, plan.crs, "Fix")
    [pile], [control] = (read().of(kind) for kind in (FeatureKind.STOCKPILE, FeatureKind.CONTROL))
    assert (pile.id, pile.details["date_in"]) == (first.id, day)
    assert pile.geometry.hausdorff_distance(moved.geometry) < 1e-6
    assert (control.name, control.details["date_in"], control.is_draft) == ("IP-1", day, False)

    points.undoStack().undo()
    assert not any([piles.isModified(), made.can_undo])
    piles.undoStack().redo()
    assert all([points.isModified(), made.can_undo])
    made.undo()
    assert not any([piles.isEditable(), points.isEditable()])
    assert read().features == plan.features
