"""A full disk is named, with what was and was not saved.

A limit on the size of files stands in for it, so that the writes of SQLite, GDAL and Qt do fail.
"""

import shutil
from contextlib import chdir, contextmanager
from pathlib import Path

import pytest
from shapely import box

from erosion_control.core.storage import staging
from erosion_control.gis.write import documents, tables
from erosion_control.workflows import filing, permits
from support.inputs import layer
from support.plans import records
from support.running import refusal
from support.village import FIRST, SECOND, overlay, submittal

resource = pytest.importorskip("resource")

PLAN, REVIEW, REGISTER = "plan.gpkg", "review.gpkg", "register.gpkg"
RESUBMITTED = {"PLAN": "second.gpkg", "REVIEW": REVIEW, "REGISTER": REGISTER}
STOP_WORK = {"REGISTER": REGISTER, "SITE_NAME": "Mill Lane", "STEP": 7, "GROUND": 1}


@pytest.fixture(scope="module")
def filed(plugin, tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("filed")):
        overlay(submittal(PLAN, FIRST), REGISTER=REGISTER, OUTPUT="reports", SKIP_FILES=[0, 1])
        submittal("second.gpkg", SECOND)
    return folder


@pytest.fixture(autouse=True)
def office(filed, _own_folder):
    shutil.copytree(filed, Path.cwd(), dirs_exist_ok=True)


@pytest.fixture
def disk(monkeypatch):
    """Gives a block in which the disk is full, or fills up when a function is called."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4000, limits[1]))

    @contextmanager
    def full(module=None, name=""):
        if module:
            original = getattr(module, name)
            monkeypatch.setattr(module, name, lambda *a, **k: (fill(), original(*a, **k))[1])
        else:
            fill()
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return full


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def changed(before):
    now = contents()
    return {path.name for path in {*now, *before} if now.get(path) != before.get(path)}


def refused(algorithm, **inputs):
    message = refusal(algorithm, **inputs)
    assert message.startswith("The disk is full")
    assert not any(word in message for word in ("sqlite", "INSERT", "CREATE", ".erosion"))
    return message


@pytest.mark.parametrize(
    ("algorithm", "inputs"),
    [
        ("updateplan", {"PLAN": PLAN, "STOCKPILES": "second.gpkg|layername=stockpiles"}),
        ("logentry", {"PLAN": PLAN, "KIND": 10, "PERSON": "Pat", "TEXT": "A note"}),
        ("reviewplan", {"PLAN": PLAN, "OUTPUT": "reports"}),
        ("overlay", RESUBMITTED | {"OUTPUT": "reports"}),
        ("reviewletter", RESUBMITTED | {"OUTPUT": "letter.pdf"}),
        ("permitstep", STOP_WORK | {"OUTPUT": "order.pdf"}),
        ("obligations", {"PLAN": PLAN, "OUTPUT": "due.csv", "CALENDAR": "due.ics"}),
    ],
)
def test_nothing_changes_on_a_disk_that_is_full_already(disk, algorithm, inputs):
    before = contents()
    with disk():
        assert "not saved" in refused(algorithm, **inputs)
    assert changed(before) == set()


def test_an_overlay_that_cannot_write_its_reports_files_nothing(disk):
    before = contents()
    with disk(documents, "write_styled_geopackage"):
        message = refused("overlay", **RESUBMITTED, OUTPUT="reports", SKIP_FILES=[0, 1])
    assert "Neither the review file nor the register was changed" in message
    assert changed(before) == set()


def test_an_overlay_files_nothing_without_room_to_replace_its_results(monkeypatch):
    before, usage = contents(), shutil.disk_usage(".")
    room = Path("reports/results.gpkg").stat().st_size
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage._replace(free=room))
    refused("overlay", **RESUBMITTED, OUTPUT="reports", SKIP_FILES=[0, 1])
    assert changed(before) == set()


@pytest.mark.parametrize(
    ("moment", "files"),
    [
        ((filing, "enter_submittal"), {REVIEW}),
        ((staging, "_overwrite_database"), {REVIEW, REGISTER}),
    ],
)
def test_a_disk_that_fills_between_an_overlay_s_saves_names_them(disk, moment, files):
    before = contents()
    with disk(*moment):
        message = refused("overlay", **RESUBMITTED, OUTPUT="reports", SKIP_FILES=[0, 1])
    saved = message.partition("Saved before that")[2]
    assert {name for name in (REVIEW, REGISTER) if name in saved} == files == changed(before)


def test_a_step_whose_notice_is_lost_says_that_it_was_recorded(disk):
    with disk(permits, "write_document"):
        message = refused("permitstep", **STOP_WORK, OUTPUT="order.pdf")
    assert "Saved before that: entry 1" in message
    assert (len(records(REGISTER, "permit_history")), Path("order.pdf").exists()) == (1, False)


@pytest.mark.parametrize("ending", ["gpkg", "shp", "geojson", "csv"])
def test_no_layer_is_left_cut_short(disk, ending):
    site = layer(box(0, 0, 99, 99).segmentize(0.1))
    before = contents()
    with disk(tables, "write_file"):
        refused("disturbedarea", SITE=site, DISTURBANCE=site, OUTPUT=f"limits.{ending}")
    assert changed(before) == set()
