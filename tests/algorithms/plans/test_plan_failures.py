"""A failed or cancelled save never harms a plan, and one that is unusable is named."""

import shutil
from contextlib import chdir
from pathlib import Path

import pytest
from osgeo import gdal
from shapely import Point

from erosion_control.core.storage.plan_file import saving, surfaces
from support.editing import small_plan, uids
from support.ground import level
from support.inputs import dem, layer, saved, square
from support.plans import add, new_plan, put, records, sql
from support.running import ONLY_FINDINGS, Log, refusal, run

READERS = ("reviewplan", "checklist", "sitemaps", "updateplan")


def test_an_edit_made_during_a_rewrite_is_not_lost(monkeypatch):
    plan, write = small_plan(), surfaces.append_surface

    def edit_meanwhile(*arguments):
        add(plan, "stockpiles", square(10), name="Late")
        write(*arguments)

    monkeypatch.setattr(saving, "append_surface", edit_meanwhile)
    assert "edited meanwhile" in refusal("updateplan", PLAN=plan, EXISTING_DEM=dem(level, 80))
    assert "Late" in uids(plan)


@pytest.mark.parametrize("algorithm", ["newplan", "updateplan"])
def test_cancelling_at_any_point_leaves_the_old_plan_whole(algorithm):
    class Impatient(Log):
        def setProgress(self, percent):
            if percent >= self.at_percent:
                self.cancel()

    plan = small_plan()
    before = Path(plan).read_bytes()
    inputs = {
        "SITE": layer(square(100)),
        "EXISTING_DEM": dem(level, 80),
        "PLAN": plan,
        "OUTPUT": plan,
    }
    for at_percent in (0, 40, 80, 100):
        feedback = Impatient()
        feedback.at_percent = at_percent
        run(algorithm, feedback, **inputs)
        assert Path(plan).read_bytes() == before
    assert not list(Path.cwd().glob(".erosion*"))


@pytest.mark.parametrize("surfaces", [0, 1])
def test_a_failed_write_leaves_the_old_plan_whole(monkeypatch, surfaces):
    def full_disk(*arguments):
        raise OSError("No space left on device")

    plan = small_plan()
    before = Path(plan).read_bytes()
    monkeypatch.setattr(saving, "write_paperwork", full_disk)
    inputs = {"SITE": layer(square(100)), "EXISTING_DEM": dem(level, 80) if surfaces else None}
    assert "No space" in refusal("updateplan", PLAN=plan, **inputs)
    assert "No space" in refusal("newplan", OUTPUT=plan, **inputs)
    assert Path(plan).read_bytes() == before


def test_a_plan_that_was_worked_on_is_kept_when_another_takes_its_name():
    plan = small_plan()
    small_plan()
    assert [path.name for path in Path.cwd().glob("*.gpkg")] == ["plan.gpkg"]
    add(plan, "control_points", Point(0, 0), type="inlet_protection")
    assert run("newplan", SITE=layer(square(90)), OUTPUT=plan).warned("plan_earlier.gpkg")
    assert (
        len(records("plan_earlier.gpkg", "control_points")),
        records(plan, "control_points"),
    ) == (1, [])
    new_plan(saved(layer(square(9)), "survey.gpkg"), SITE=layer(square(90)))
    assert len(records("survey_earlier.gpkg", "survey")) == 1
    assert "overwrite" in refusal("newplan", SITE=f"{plan}|layername=site", OUTPUT=plan)


@pytest.fixture(scope="module")
def whole_plan(plugin, tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("whole")):
        return small_plan()


def not_a_database(plan):
    Path(plan).write_text("Dear village engineer,")


def other_layers(plan):
    shutil.move(saved(layer(square(9)), "other.gpkg"), plan)


def a_vrt_in_disguise(plan):
    Path(plan).write_text("<OGRVRTDataSource><OGRVRTLayer name='plan_info'/></OGRVRTDataSource>")


def cut_short(plan):
    Path(plan).write_bytes(Path(plan).read_bytes()[:200_000])


def surface_overwritten(plan):
    sql(plan, "DELLAYER:existing_dem")
    options = ["APPEND_SUBDATASET=YES", "RASTER_TABLE=existing_dem"]
    gdal.Translate(plan, dem(level, 70), format="GPKG", creationOptions=options)


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (not_a_database, "is not an erosion control plan"),
        (other_layers, "is not an erosion control plan"),
        (a_vrt_in_disguise, "is not an erosion control plan"),
        (cut_short, "'plan.gpkg'"),
        (lambda plan: sql(plan, "DELLAYER:wetlands"), "has lost 'wetlands'"),
        (lambda plan: sql(plan, "DELLAYER:existing_dem"), "has lost 'existing_dem'"),
        (lambda plan: sql(plan, "ALTER TABLE culverts DROP COLUMN status"), "'culverts.status'"),
        (lambda plan: sql(plan, "DELETE FROM site"), "no site boundary"),
        (lambda plan: put(plan, "plan_info", format="99"), "has format 99"),
        (lambda plan: put(plan, "settings", channel_acres="lots"), "channel_acres = 'lots'"),
        (surface_overwritten, "'existing_dem' was replaced"),
    ],
)
def test_an_unusable_plan_is_named_and_left_as_it_was(whole_plan, harm, words):
    plan = shutil.copy(whole_plan, str(Path("plan.gpkg").absolute()))
    harm(plan)
    before = Path(plan).read_bytes()
    for algorithm in READERS:
        assert words in refusal(algorithm, PLAN=plan)
    assert Path(plan).read_bytes() == before


def test_a_read_only_plan_is_reviewed_but_never_changed():
    plan = small_plan()
    Path(plan).chmod(0o444)
    before = Path(plan).read_bytes()
    assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS)["PERMIT"] == "undetermined"
    assert "read-only" in refusal("updateplan", PLAN=plan, STOCKPILES=layer(square(9)))
    assert "read-only" in refusal("newplan", OUTPUT=plan, SITE=layer(square(9)))
    assert Path(plan).read_bytes() == before
