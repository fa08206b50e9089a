"""A construction schedule as contractors word it, and as scheduling programs export it."""

from datetime import date

import pytest

from erosion_control.core.errors import InputError
from erosion_control.core.importers.tables.construction_schedule import read_construction_schedule
from erosion_control.core.importers.tables.worksheet import Worksheet
from erosion_control.core.model.activity_names import COVERS, read_activity
from erosion_control.core.model.notes import Notes

NAMES = {
    "controls": "Install silt fence|Install erosion control|Perimeter BMPs|E&S controls"
    "|Erosion and sediment controls|Stabilized construction entrance",
    "clearing": "Strip topsoil|Clear & grub|Strip and stockpile top soil|Tree removal|Demolition"
    "|Remove existing asphalt|Remove sod|Mill pavement|Clearing, grubbing|Topsoil stripping",
    "rough_grading": "Mass grading|ROUGH GRADE|Earthwork|Excavate detention pond|Building pad"
    "|Subgrade stabilization|Fine grade subgrade|Cut/fill|Site grading - Phase 2",
    "utilities": "Storm sewer|Sanitary & water main|Site utilities|Trench excavation|Water service",
    "building": "Buildings and paving|Footings|Building construction|Framing|Excavate basement",
    "stone_base": "Aggregate base|stone_base|Place base course|Gravel driveway|Stone subbase"
    '|8" crushed aggregate base course',
    "paving": "Asphalt binder|Pave parking lot|Asphalt base course|HMA surface course"
    "|Curb and paving|Concrete driveway",
    "final_grading": "Fine grading|Respread topsoil|Finish grade and topsoil|Place topsoil",
    "stabilization": "Seed and mulch|Sod|Hydroseed|Permanent seeding|Seed, fertilize & e-mat"
    "|Final stabilization|Seeding and erosion control blanket|Landscaping and seeding"
    "|Restoration|Final site restoration",
    "temporary_cover": "Temporary seeding|Mulch|Temp. seed and mulch|Winter stabilization",
    "removal": "Remove silt fence|Remove temporary erosion controls|BMP removal",
    "final_grading stabilization": "Topsoil, seed and mulch|Fine grade and seed",
    "stone_base paving": "Stone base and paving",
    "other": "Mobilization|Punch list|Curb and gutter|Grading permit|Utility locates|Order sod"
    "|Maintain silt fence|Pavement marking|Storm sewer shop drawings|Utility coordination",
}


@pytest.mark.parametrize("meant", NAMES)
def test_a_contractor_s_words_give_the_activity(meant):
    names = NAMES[meant].split("|")
    assert {n: " ".join(read_activity(n).activities) for n in names} == dict.fromkeys(names, meant)


def test_what_may_cover_only_a_part_or_nothing_earns_no_cover_and_is_not_clear():
    names = (
        "Seed stockpile|Seed pond slopes|Landscaping|Ditch restoration|Erosion mat|Temporary paving"
        "|Patch asphalt|Mulch planting beds|Grade and seed swale|Topsoil|Stone|Water new sod"
        "|Pave entrance|Order seed and mulch|Temporary or permanent seeding|Frobnicate|"
        "|Seed building pad|Trench pavement patch|Seed detention pond|Pavement striping"
        "|Utility easement|Seed storm sewer easement"
        "|Stone base under slab|Stabilize sediment trap|Landscape mulch|Seed diversion berm"
        "|Sidewalk paving|Seed road"
        "|Building stone base|Stabilize construction entrance|Base stabilization and seed mix"
    )
    for name in names.split("|"):
        reading = read_activity(name)
        assert not set(reading.activities) & set(COVERS), name
        assert not reading.is_clear or name in (
            "Pavement striping",
            "Stabilize construction entrance",
        ), name


def read(text):
    notes, rows = Notes(), (line.split("|") for line in text.strip().splitlines())
    return read_construction_schedule(Worksheet.from_rows(rows, "The table"), notes), notes


def steps(text):
    return [(t.activity, f"{t.start:%m-%d}", f"{t.end:%m-%d}") for t in read(text)[0]]


THREE = [
    ("clearing", "04-12", "04-16"),
    ("rough_grading", "04-19", "04-30"),
    ("stabilization", "05-03", "05-04"),
]
EXPORTS = {
    "MS Project": """
        ID|Task Mode|Task Name|Duration|Start|Finish|Predecessors|Outline Level
        1|Auto|Grading|15 days|Mon 4/12/27|Fri 4/30/27||1
        2|Auto|Strip topsoil|5 days|Mon 4/12/27|Fri 4/16/27||2
        3|Auto|Mass grading|2 wks?|Mon 4/19/27|Fri 4/30/27|2|2
        4|Auto|Seed and mulch|2 days|May 3, 2027 8:00 AM|May 4, 2027 5:00 PM|3|1""",
    "Smartsheet, with no levels": """
        Commerce Drive store
        Primary Column|Start Date|End Date|Assigned To|% Complete
        Whole job|04/12/27|05/04/27||0%
        Earthwork|04/12/27|04/30/27||0%
        Strip topsoil|04/12/27|04/16/27|Grader|0%
        Mass grading|04/19/27|04/30/27|Grader|0%
        Seed and mulch|05/03/27|05/04/27||0%""",
    "Primavera": """
        Activity ID|Activity Name|Original Duration|Start|Finish
        A10|Strip topsoil|5|12-Apr-27 A|16-Apr-27 A
        A20|Mass grading|10|19-Apr-27*|30-Apr-27
        A30|Seed and mulch|2|03-May-27|04-May-27""",
    "durations under headings": """
        Task|Begin|Duration
        EARTHWORK||
        Strip topsoil|2027-04-12|5
        Mass grading|2027-04-19|2 weeks
        Finishing:||
        Seed and mulch|2027-05-03|2 edays""",
    "day first, as only the ends show": """
        Item|Description|From|To
        1|Strip topsoil|12/4/2027|16/4/2027
        2|Mass grading|19/4/2027|30/4/2027
        3|Seed and mulch|3/5/2027|4/5/2027""",
}


@pytest.mark.parametrize("program", EXPORTS)
def test_an_export_gives_its_steps_without_its_summaries(program):
    assert steps(EXPORTS[program]) == THREE
    assert read(EXPORTS[program])[1].warnings == []


def test_a_long_step_is_no_summary_of_those_that_run_beside_it():
    table = """
        Task|Start|Finish
        Building|2027-06-01|2027-09-01
        Aggregate base|2027-06-01|2027-06-05
        Asphalt|2027-08-25|2027-09-01"""
    assert [activity for activity, *_ in steps(table)] == ["building", "stone_base", "paving"]


@pytest.mark.parametrize(("second", "phases"), [("Mass grading", "12"), ("Storm sewer", "")])
def test_headings_give_phases_only_if_those_are_parts_of_the_site(second, phases):
    tasks, _ = read(f"""
        Task|Start|Finish
        Phase 1||
        Mass grading|2027-04-12|2027-04-16
        Phase 2||
        {second}|2027-05-12|2027-05-16""")
    assert "".join(task.phase for task in tasks) == phases


@pytest.mark.parametrize(
    ("heading", "name", "activity"),
    [
        ("Finishing", "Seed", "stabilization"),
        ("Temporary measures", "Seed", "temporary_cover"),
        ("Wet pond", "Seed", "other"),
        ("Mass grading", "North half", "rough_grading"),
        ("Paving", "North half", "other"),
    ],
)
def test_a_heading_bears_on_the_steps_under_it(heading, name, activity):
    table = f"WBS|Task|Start|End\n1|{heading}||\n1.1|{name}|2027-05-03|2027-05-04"
    assert steps(table) == [(activity, "05-03", "05-04")]


def test_unknown_undated_and_reversed_rows_are_kept():
    tasks, notes = read("""
        activity|starts|ends
        Landscaping|2027-05-03|2027-05-04
        paving|TBD|
        clearing|2027-04-16|2027-04-12""")
    assert [(t.activity, t.title, t.end) for t in tasks] == [
        ("other", "Landscaping", date(2027, 5, 4)),
        ("paving", "Paving", None),
        ("clearing", "Clear and strip topsoil", date(2027, 4, 12)),
    ]
    assert [warning[:5] for warning in notes.warnings] == ["Row 2", "Row 4"]


@pytest.mark.parametrize(("pad", "activity"), [("04-01", "other"), ("04-20", "controls")])
def test_an_early_tracking_pad_does_not_date_the_fence(pad, activity):
    table = f"Task|Start|End\nTracking pad|2027-{pad}|2027-{pad}\nSilt fence|2027-04-20|2027-04-20"
    assert [step[0] for step in steps(table)] == [activity, "controls"]


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("Task|Start|End\nSod|spring|2027-05-01", "Row 2 .* 'spring'"),
        ("Task|Start|Duration\nSod|2027-05-01|a while", "Row 2 .* 'a while'"),
        ("Task|Start\nSod|2027-05-01", "'ends' or 'duration'"),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_place(table, words):
    with pytest.raises(InputError, match=words):
        read(table)
