"""The dialog of quantities and prices."""

from pathlib import Path
from unittest.mock import MagicMock

from qgis.PyQt.QtWidgets import QWidget
from shapely import LineString, box

from erosion_control.core.progress import Progress
from erosion_control.ui.designer.quantities import QuantitiesDialog
from erosion_control.ui.designer.session import PlanSession
from erosion_control.workflows.edit_plan import open_plan
from erosion_control.workflows.measure import analyze_plan
from support.inputs import NOTHING_NEAR, layer
from support.plans import add, new_plan
from support.platforms import decimal_comma_in_qt


@decimal_comma_in_qt()
def test_a_price_is_typed_with_the_user_s_decimal_mark():
    plan = new_plan(SITE=layer(box(0, 0, 100, 100)), **NOTHING_NEAR)
    add(plan, "control_lines", LineString([(0, 0), (0, 80)]), type="silt_fence")
    window = QWidget()
    session = PlanSession(MagicMock(), window)
    session.plan, _ = open_plan(Path(plan))
    analysis = analyze_plan(session.plan_input(), Progress()).analysis
    dialog = QuantitiesDialog(session, analysis, window)
    dialog.prices["silt_fence"].setText("1,250")
    dialog.accept()
    assert session.plan.paperwork.prices == {"silt_fence": 1.25}
