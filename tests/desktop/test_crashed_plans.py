"""The panel and a saved project open a plan whose last save was cut off."""

import os
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from qgis.gui import QgsMessageBar
from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QWidget

from erosion_control.gis.project import layers_of
from erosion_control.ui.designer.session import PlanSession
from erosion_control.ui.menu import PluginMenu
from support.crashes import PLAN, crash
from support.ground import level
from support.inputs import dem
from support.village import FIRST, submittal

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it needs SIGKILL")


@pytest.fixture
def session():
    submittal(PLAN, FIRST, EXISTING_DEM=dem(level, (-50, -50, 450, 450), 10))
    window = QWidget()
    iface = MagicMock(messageBar=lambda: QgsMessageBar(window), mainWindow=lambda: window)
    menu = PluginMenu(iface, lambda: None)
    yield PlanSession(iface, window)
    menu.remove()
    sip.delete(window)


def piles_shown(session):
    shown = layers_of(session.project, session.plan.path)
    assert shown["existing_dem"].isValid()
    return sorted(pile["name"] for pile in shown["stockpiles"].getFeatures())


def test_the_project_that_was_open_in_the_crash_opens_with_all_its_layers(session):
    session.open(Path(PLAN).absolute())
    assert session.project.write(str(Path("job.qgs").absolute()))
    session.project.clear()
    crash(PLAN)
    session.project.read(str(Path("job.qgs").absolute()))
    assert (piles_shown(session), session.can_edit) == (["A", "B", "C"], True)


@pytest.mark.parametrize("is_read_only", [False, True])
def test_the_panel_opens_a_crashed_plan(session, is_read_only):
    crash(PLAN)
    Path(PLAN).chmod(0o444 if is_read_only else 0o644)
    session.open(Path(PLAN).absolute())
    assert (piles_shown(session), session.plan.is_read_only) == (["A", "B", "C"], is_read_only)
    assert Path(f"{PLAN}-journal").exists() == is_read_only
