"""The construction schedule, the start date, storm pipes and a restored grade in a plan file."""

from pathlib import Path

import pytest
from qgis.core import QgsProcessingException
from shapely import LineString, box

from erosion_control.core.progress import Progress
from erosion_control.gis.read.plan_input import PlanInput
from erosion_control.workflows.measure import analyze_plan
from erosion_control.workflows.threads import python_threaded
from support.inputs import dem, layer
from support.plans import new_plan, records, values
from support.running import run

SITE = box(-30, -30, 30, 30)


def level():
    return dem(lambda x, y: 900 + 0.02 * x, 60, 4)


def schedule():
    Path("work.csv").write_text("Task;Start;Finish\nStrip topsoil;5/13/2027;5/14/2027\n")
    return str(Path("work.csv").absolute())


def read(plan):
    return python_threaded(analyze_plan)(PlanInput(Path(plan)), Progress()).submittal


def test_a_typical_schedule_yields_to_the_job_s_own_and_never_replaces_it():
    assert records(new_plan(SITE=layer(SITE)), "schedule") == []
    plan = new_plan(SITE=layer(SITE), START_DATE="2027-05-03")
    assert {row["assumed"] for row in records(plan, "schedule")} == {"yes"}
    assert any("is assumed" in note for note in read(plan).plan.input_notes.assumptions)
    run("updateplan", PLAN=plan, CONSTRUCTION=schedule())
    assert run("updateplan", PLAN=plan, START_DATE="2028-05-03").warned("was not used")
    [task] = read(plan).plan.tasks
    assert (task.activity, task.title, task.is_assumed) == ("clearing", "Strip topsoil", False)


def test_a_restored_grade_and_a_proposed_surface_contradict_each_other():
    with pytest.raises(QgsProcessingException, match="RESTORE_GRADE"):
        new_plan(SITE=layer(SITE), EXISTING_DEM=level(), PROPOSED_DEM=level(), RESTORE_GRADE=True)
    plan = new_plan(SITE=layer(SITE), EXISTING_DEM=level())
    before = read(plan)
    run("updateplan", PLAN=plan, RESTORE_GRADE=True)
    run("updateplan", PLAN=plan, RESTORE_GRADE=False, NONE_PRESENT=[])
    after = read(plan)
    assert after.plan.proposed is after.plan.existing is not None
    assert after.data_sha256 != before.data_sha256
    with pytest.raises(QgsProcessingException, match="RESTORE_GRADE"):
        run("updateplan", PLAN=plan, PROPOSED_DEM=level())
    run("updateplan", PLAN=plan, PROPOSED_DEM=level(), RESTORE_GRADE=False)
    assert values(plan, "settings")["restore_grade"] == "false"
    with pytest.raises(QgsProcessingException, match="RESTORE_GRADE"):
        run("updateplan", PLAN=plan, RESTORE_GRADE=True)


def test_a_blank_status_stays_blank_in_the_file_and_is_settled_on_reading():
    pipe = layer(LineString([(0, 0), (20, 0)]), diameter_in=[15])
    plan = new_plan(SITE=layer(SITE), STORM_PIPES=pipe)
    assert not records(plan, "storm_pipes")[0]["status"]
    assert [each.details["diameter_in"] for each in read(plan).plan.new_utilities] == [15]
