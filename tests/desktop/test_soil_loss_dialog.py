"""The soil-loss dialog shows the derived periods, which can be typed over and brought back."""

from pathlib import Path
from unittest.mock import MagicMock

from qgis.PyQt.QtWidgets import QWidget
from shapely import box

from erosion_control.core.progress import Progress
from erosion_control.ui.designer.session import PlanSession
from erosion_control.ui.designer.soil_loss import SoilLossDialog
from erosion_control.workflows.edit_plan import open_plan
from erosion_control.workflows.measure import analyze_plan
from support.ground import hill
from support.inputs import NOTHING_NEAR, dem, layer
from support.plans import add, new_plan


def test_the_derived_periods_are_saved_only_once_they_are_typed_over():
    ground, site = dem(hill(4, 40), 60, 2), layer(box(-40, -40, 40, 40))
    given = {"EXISTING_DEM": ground, "PROPOSED_DEM": ground, "COUNTY": "Dane", "K_FACTOR": 0.3}
    plan = new_plan(SITE=site, DISTURBANCE=site, **given, **NOTHING_NEAR)
    add(plan, "schedule", activity="rough_grading", starts="2027-05-01", ends="2027-07-25")
    add(plan, "schedule", activity="stabilization", starts="2027-07-26", ends="2027-08-01")
    window = QWidget()
    session = PlanSession(MagicMock(), window)
    session.plan, _ = open_plan(Path(plan))
    analysis = analyze_plan(session.plan_input(), Progress()).analysis
    dialog = SoilLossDialog(session, analysis, window)

    def tons():
        return max(curve.max() for _, curve in dialog.chart.chart.curves.values())

    derived, rows = tons(), dialog.rows.records
    assert [row["starts"] for row in rows[-2:]] == ["2027-08-01", "2027-09-30"]
    assert (rows[0]["cover"], dialog.typed().schedule) == ("Bare ground", [])
    dialog.type_over.click()
    assert [row["cover"] for row in dialog.typed().schedule[-2:]] == ["seed_and_mulch", "end"]
    assert tons() == derived
    dialog.derive.click()
    assert (dialog.rows.records, dialog.typed().schedule) == (rows, [])
    dialog.type_over.click()
    dialog.save()
    assert len(open_plan(Path(plan))[0].paperwork.periods) == len(rows)
