"""The panel, with files that are open or read-only as Windows has them."""

import errno
from pathlib import Path
from unittest.mock import Mock

import pytest
from qgis.core import QgsProject
from qgis.gui import QgsMessageBar
from qgis.PyQt.QtCore import QObject
from shapely import box

from erosion_control.core import save_errors
from erosion_control.core.progress import Progress
from erosion_control.ui.designer.session import PlanSession
from support.inputs import layer
from support.plans import new_plan
from support.platforms import lock_open_files
from support.running import refusal


@pytest.fixture
def session(monkeypatch):
    """The panel's, with its background work done at once."""

    def start(title, workflow, on_done, on_failure):
        on_done(workflow(Progress()))

    parent, bar = QObject(), QgsMessageBar()
    opened = PlanSession(Mock(messageBar=lambda: bar), parent)
    monkeypatch.setattr(opened.runner, "start", start)
    yield opened
    opened.close()
    QgsProject.instance().clear()


def test_the_panel_s_check_is_delivered_past_its_own_layers_and_open_reports(monkeypatch, session):
    lock_open_files(monkeypatch)
    session.open(Path(new_plan("plan.gpkg", SITE=layer(box(0, 0, 50, 100)))))
    session.check()
    with session.checked.files.report.open("rb"):
        session.check()
        with session.checked.files.report.open("rb"):
            session.check()
    assert session.checked.files.report == Path("plan_review/report (new 2).pdf").absolute()
    assert session.checked.files.report.read_bytes().startswith(b"%PDF")
    assert len(session.bar.items()) == 2


def deny_writing(monkeypatch, is_denied):
    """As an access list does, of which neither the file's mode nor `os.access` tells."""
    opening = Path.open

    def unless_denied(path, mode="r", *arguments, **options):
        if set(mode) & set("wxa+") and is_denied(path.absolute()):
            raise PermissionError(errno.EACCES, "Access is denied")
        return opening(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", unless_denied)
    monkeypatch.setattr(save_errors, "IS_WINDOWS", True)


@pytest.mark.parametrize("denied", ["share", "plan.gpkg", "nothing"])
def test_a_read_only_share_or_file_is_found_by_trying_it(monkeypatch, session, denied):
    (share := Path("share").absolute()).mkdir()
    plan = Path(new_plan(str(share / "plan.gpkg"), SITE=layer(box(0, 0, 50, 100))))
    deny_writing(monkeypatch, lambda path: denied in (path.name, path.parent.name))
    session.open(plan)
    assert session.plan.is_read_only == (denied != "nothing")
    assert (session.folder == share) == (denied != "share")
    assert not list(share.glob(".erosion-*"))
    if session.plan.is_read_only:
        assert "read-only" in refusal("updateplan", PLAN=str(plan), SITE=layer(box(0, 0, 9, 9)))
