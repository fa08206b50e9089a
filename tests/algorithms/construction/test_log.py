"""The erosion control log: adding, correcting, sharing and printing it."""

import shutil
import sqlite3
import struct
import subprocess
import sys
from contextlib import chdir, closing
from datetime import date, timedelta
from pathlib import Path

import pytest
from qgis.PyQt.QtGui import QColor, QImage
from shapely import LineString, Point, box

from erosion_control.core.model.notes import Notes
from erosion_control.core.progress import Progress
from erosion_control.core.storage.plan_file.log import load_log
from erosion_control.core.storage.plan_file.saving import (
    MEASURED,
    copy_with_drafts,
    fingerprint,
    is_worked_on,
)
from erosion_control.core.threads import on_python_thread
from erosion_control.gis.read.plan_file import read_plan_file
from erosion_control.gis.read.plan_input import PlanInput
from support.checkout import RELEASED, ROOT
from support.inputs import layer
from support.plans import new_plan, records, sql
from support.printed import pages_of
from support.running import refusal, run

INSPECTION = {"DATE": "2024-06-03", "PERSON": "Foreman", "PHASE": "Grading", "GOOD": "SF-1"}
TOMORROW = date.today() + timedelta(days=1)
FENCES = LineString([(20, 20), (200, 20)]), LineString([(20, 280), (200, 280)])


@pytest.fixture(scope="module")
def made(plugin, tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("log")):
        return new_plan(
            SITE=layer(box(0, 0, 300, 300)),
            STOCKPILES=layer(Point(150, 150).buffer(20), name=["A"]),
            CONTROLS=[layer(*FENCES, type=["silt fence"] * 2)],
        )


@pytest.fixture
def plan(made):
    return shutil.copy(made, str(Path("plan.gpkg").absolute()))


def enter(plan, **values):
    return run("logentry", PLAN=plan, **values)["ENTRY"]


def log_of(plan):
    return load_log(Path(plan))[0]


def sideways_photo():
    """Red on the left, with the EXIF tag of a phone that was held upright: turn it clockwise."""
    image = QImage(2560, 1280, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    image.copy(1280, 0, 2560, 1280).save("plain.jpg")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    marker = b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif
    plain = Path("plain.jpg").read_bytes()
    Path("fence.jpg").write_bytes(plain[:2] + marker + plain[2:])
    return str(Path("fence.jpg").absolute())


def test_what_is_wrong_is_refused_by_name_and_nothing_is_logged(plan):
    Path("notes.jpg").write_text("not a photo")
    for change, words in (
        ({"DATE": str(TOMORROW)}, f"{TOMORROW} (DATE) is in the future"),
        ({"NEEDS_REPAIR": "SF-9"}, "no BMP 'SF-9' (NEEDS_REPAIR): give SF-1, SF-2 or A"),
        ({"REMOVED": "sf-1"}, "'SF-1' has two conditions"),
        ({"PERSON": " ", "PHASE": ""}, "(PERSON) and the phase of construction (PHASE)"),
        ({"GOOD": ""}, "findings"),
        ({"TIME": "2"}, "(TIME)"),
        ({"KIND": "extension"}, "(UNTIL)"),
        ({"KIND": "work", "UNTIL": str(TOMORROW)}, "(UNTIL) is in the future"),
        ({"KIND": "cover"}, "(PERCENT)"),
        ({"PHOTOS": [str(Path("notes.jpg").absolute())]}, "'notes.jpg' (PHOTOS)"),
        ({"CORRECTS": "1", "REASON": "Slip"}, "no entry '1'"),
    ):
        assert words in refusal("logentry", PLAN=plan, **INSPECTION | change)
    assert records(plan, "log") == []


def test_corrections_are_added_and_nothing_is_overwritten(plan):
    first = enter(plan, **INSPECTION, TIME="2:30 pm")
    enter(plan, KIND="repair", DATE="2024-06-03", GOOD="SF-1")
    assert "(REASON)" in refusal("logentry", PLAN=plan, CORRECTS=first, PERSON="Owner")
    enter(plan, CORRECTS=first, PERSON="Owner", REASON="Wrong name")
    assert "entry 3" in refusal("logentry", PLAN=plan, CORRECTS=first, TEXT="x", REASON="Too")
    inspection, repair = log_of(plan).current
    assert (inspection.person, str(inspection.at), repair.kind) == ("Owner", "14:30:00", "repair")
    enter(plan, CORRECTS="3", WITHDRAW=True, REASON="Another site's")
    assert log_of(plan).current == [repair]
    enter(plan, CORRECTS="4", REASON="Ours after all")
    assert log_of(plan).current[0].observations == inspection.observations
    assert [row["person"] for row in records(plan, "log")] == [
        *("Foreman", None, "Owner", None, "Owner")
    ]
    with closing(sqlite3.connect(plan)) as file, pytest.raises(sqlite3.IntegrityError):
        file.execute("DELETE FROM log")


WINDOW = """
import importlib.util, sys
from datetime import date
from pathlib import Path
root, plan, name, first = sys.argv[1:]
spec = importlib.util.spec_from_file_location("erosion_control", f"{root}/__init__.py")
sys.modules[spec.name] = importlib.util.module_from_spec(spec)
from erosion_control.core.errors import InputError
from erosion_control.core.model.log import EntryKind, ErosionLogEntry
from erosion_control.core.storage.plan_file.log import add_entry

def add(text, **more):
    entry = ErosionLogEntry("", EntryKind.NOTE, date.today(), text=text, **more)
    add_entry(Path(plan), entry, {}, date.today())

print("ready", flush=True)
input()
try:
    add(name, corrects=first, reason="Slip")
except InputError as error:
    print(error)
for number in range(6):
    add(f"{name}{number}")
"""


def test_two_processes_lose_no_entry_and_no_correction_silently(plan):
    first = enter(plan, KIND="note", TEXT="first")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", WINDOW, str(ROOT), plan]
    windows = {name: subprocess.Popen([*command, name, first], **pipes) for name in "ab"}
    assert [window.stdout.readline() for window in windows.values()] == ["ready\n"] * 2
    for window in windows.values():
        print(file=window.stdin, flush=True)
    told = {name: window.communicate()[0] for name, window in windows.items()}
    assert [window.returncode for window in windows.values()] == [0, 0]
    (winner,) = (name for name in "ab" if "already been corrected" not in told[name])
    added = [f"{name}{number}" for name in "ab" for number in range(6)]
    assert sorted(row["text"] for row in records(plan, "log")) == sorted(["first", winner, *added])


def test_the_log_is_no_part_of_the_design_and_outlasts_its_changes(plan):
    def digests():
        read = on_python_thread(lambda: read_plan_file(PlanInput(Path(plan)), Progress()))
        return read.data_sha256, fingerprint(Path(plan), MEASURED)

    before = digests()
    assert not is_worked_on(Path(plan))
    enter(plan, **INSPECTION | {"NEEDS_REPAIR": "SF-2"})
    assert digests() == before
    assert is_worked_on(Path(plan))

    # The second fence is now the only one, and takes the first one's tag.
    run("updateplan", PLAN=plan, CONTROLS=[layer(FENCES[1], type=["silt fence"])])
    enter(plan, KIND="repair", GOOD="SF-1")
    found, repair = log_of(plan).current
    assert repair.observations[0].uid == found.observations[1].uid

    copy = Path("drafted.gpkg").absolute()
    copy_with_drafts(Path(plan), copy, [], None, Notes())
    assert log_of(copy) == log_of(plan)
    assert is_worked_on(copy)


def test_a_plan_of_format_1_takes_entries_and_a_damaged_entry_is_named():
    shutil.unpack_archive(RELEASED / "format_1.zip")
    plan = str(Path("plan.gpkg").absolute())
    piles = records(plan, "stockpiles")
    enter(plan, KIND="notice")
    assert len(log_of(plan).entries) == 1
    assert [row["shape"] for row in records(plan, "stockpiles")] == [row["shape"] for row in piles]
    sql(plan, "INSERT INTO log (uid, kind) VALUES ('x', 'picnic')")
    assert "entry 2 of its log is damaged" in refusal("printlog", PLAN=plan)


def test_the_printed_log_and_the_field_form(plan):
    enter(plan, **INSPECTION | {"DATE": "2024-05-01", "TEXT": "Too early"})
    faults = {"GOOD": "", "NEEDS_REPAIR": ["SF-1", "SF-2"], "DAMAGE": "Mud on <b>Elm</b> {{ 1 }}"}
    found = enter(plan, **INSPECTION | faults, PHOTOS=[sideways_photo()])
    enter(plan, KIND="repair", DATE="2024-06-04", GOOD="SF-1", TEXT="Trenched in")
    enter(plan, CORRECTS=found, PHASE="Utilities", REASON="Wrong phase")

    with closing(sqlite3.connect(plan)) as file:
        ((jpeg,),) = file.execute("SELECT jpeg FROM log_photos WHERE jpeg IS NOT NULL")
    kept = QImage.fromData(jpeg)
    assert (kept.width(), kept.height()) == (640, 1280)
    assert kept.pixelColor(320, 100).red() > 200 > kept.pixelColor(320, 1100).red()

    printed = run("printlog", PLAN=plan, FROM="2024-06-01")
    (page,), (form,) = pages_of(printed["OUTPUT"]), pages_of(printed["FORM"])
    for words in (
        "SF-1 2024-06-03 (entry 2) Repaired 2024-06-04 (entry 3) Trenched in",
        "SF-2 2024-06-03 (entry 2) Open",
        "Mud on <b>Elm</b> {{ 1 }}",
        "Wrong phase Phase before: Grading",
    ):
        assert words in page.text
    assert "Too early" not in page.text
    assert page.image_count == form.image_count == 1
    assert "SF-1 Silt fence SF-2 Silt fence Needed repair 2024-06-03 A Stockpile" in form.text
