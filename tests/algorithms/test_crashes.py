"""A program that is killed in the middle of a save locks no one out, and loses nothing."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import chdir, closing, contextmanager
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from qgis.gui import QgsMessageBar
from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QWidget

from erosion_control.core.crash_recovery import JOURNAL_MAGIC, is_open
from erosion_control.core.storage.staging import staged
from erosion_control.gis.project import layers_of
from erosion_control.ui.designer.session import PlanSession
from erosion_control.ui.menu import PluginMenu
from support.ground import level
from support.inputs import dem, layer, saved, square
from support.plans import add, new_plan, records, values
from support.running import ONLY_FINDINGS, refusal, run
from support.village import FIRST, comments, overlay, submittal

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it needs SIGKILL")

ROOT = Path(__file__).resolve().parents[2]
PLAN, REVIEW, REGISTER = FILES = ("plan.gpkg", "review.gpkg", "register.gpkg")
# It finishes one save, and stops in a second. With a small cache, that has reached the disk.
SAVING = """
import sqlite3, sys
path, mode, cache, table = sys.argv[1:]
file = sqlite3.connect(path, isolation_level=None)
file.executescript(f'''
    PRAGMA journal_mode = {mode}; PRAGMA cache_size = {cache};
    CREATE TABLE finished AS SELECT 'kept' AS word;
    BEGIN; DELETE FROM {table}; DELETE FROM gpkg_contents; DELETE FROM finished;
    CREATE TABLE unfinished AS SELECT zeroblob(300000)''')
print(flush=True); input()
"""
# It stops with a file staged, or else once it has set the old file aside.
STAGING = """
import pathlib, sys
sys.path.insert(0, sys.argv[1])
from core.storage.staging import staged
def stop(): print(flush=True); input()
move = pathlib.Path.replace
pathlib.Path.replace = lambda path, to: (move(path, to), stop())
with staged(pathlib.Path.cwd(), "OUTPUT") as stage:
    (stage / "letter.txt").write_text("new")
    if sys.argv[2] == "writing": stop()
"""
TABLES = {PLAN: "stockpiles", REVIEW: "comments", REGISTER: "submittals"}


@contextmanager
def running(script, *arguments):
    """The child is killed when the block ends."""
    command = [sys.executable, "-S", "-c", script, *map(str, arguments)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        try:
            assert child.stdout.readline() == b"\n"
            yield
        finally:
            child.kill()
            child.wait()
    assert child.returncode == -signal.SIGKILL


def crash(*names, mode="delete", cache_pages=1):
    for name in names:
        with running(SAVING, name, mode, cache_pages, TABLES.get(name, "gpkg_extensions")):
            pass
        assert Path(f"{name}-{'wal' if mode == 'wal' else 'journal'}").stat().st_size


def is_whole(name):
    with closing(sqlite3.connect(f"file:{name}?mode=ro", uri=True)) as file:
        names = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
        return (
            file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            and file.execute("SELECT word FROM finished").fetchall() == [("kept",)]
            and "unfinished" not in names
        )


def contents():
    files = (path for path in Path.cwd().glob("*.gpkg*") if not path.name.endswith("-shm"))
    return {path.name: path.read_bytes() for path in files}


def piles(result):
    keys = (finding["key"].partition("/") for finding in result.document["findings"])
    return sorted(name for check, _, name in keys if check == "stockpile_setback")


@pytest.fixture(scope="module")
def filed(plugin, tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("filed")):
        overlay(
            submittal(PLAN, FIRST, EXISTING_DEM=dem(level, (-50, -50, 450, 450), 10)),
            REGISTER=REGISTER,
            **ONLY_FINDINGS,
        )
    return folder


@pytest.fixture
def office(filed):
    """The three files, in the current folder."""
    for name in FILES:
        shutil.copy(filed / name, name)


@pytest.mark.parametrize(("mode", "cache_pages"), [("delete", 1), ("delete", 999), ("wal", 1)])
def test_an_overlay_opens_all_three_files_whole(office, mode, cache_pages):
    before = comments()
    crash(*FILES, mode=mode, cache_pages=cache_pages)
    assert piles(overlay(PLAN, REGISTER=REGISTER, **ONLY_FINDINGS)) == ["A", "B", "C"]
    assert not list(Path.cwd().glob("*-journal"))
    assert comments() == before
    assert len(records(REGISTER, "submittals")) == 1
    assert all(map(is_whole, FILES))


@pytest.mark.parametrize(
    ("algorithm", "name", "inputs"),
    [
        ("updateplan", PLAN, {"PLAN": PLAN, "NONE_PRESENT": [1]}),
        ("logentry", PLAN, {"PLAN": PLAN, "KIND": 10, "PERSON": "Pat", "TEXT": "A note"}),
        ("obligations", PLAN, {"PLAN": PLAN}),
        ("disturbedarea", PLAN, {"SITE": f"{PLAN}|layername=site"}),
        ("sitevisits", REGISTER, {"REGISTER": REGISTER}),
        ("permitstep", REGISTER, {"REGISTER": REGISTER, "SITE_NAME": "Mill Lane"}),
    ],
)
def test_whatever_opens_a_file_first_recovers_it(office, algorithm, name, inputs):
    crash(name)
    run(algorithm, **inputs)
    assert is_whole(name)


def test_a_folder_s_review_knows_a_crashed_plan_from_the_village_s_files(office):
    crash(*FILES)
    result = run("reviewfolder", FOLDER=str(Path.cwd()), OUTPUT="reports")
    assert (result["REVIEWED"], result["FAILED"]) == (1, 0)


def test_a_crashed_geopackage_of_the_user_s_own_is_imported():
    saved(layer(square(90)), "site.gpkg")
    crash("site.gpkg")
    run("importfiles", FILES=[str(Path("site.gpkg").absolute())], OUTPUT=PLAN)
    assert [round(row["shape"].area) for row in records(PLAN, "site")] == [8100]


@pytest.mark.parametrize("mode", ["delete", "wal"])
@pytest.mark.parametrize("locked", ["file", "folder"])
def test_what_may_only_be_read_is_recovered_in_a_copy(office, tmp_path_factory, mode, locked):
    crash(PLAN, REGISTER, mode=mode)
    before, output = contents(), str(tmp_path_factory.mktemp("output"))
    for path in [Path(PLAN), Path(REGISTER)] if locked == "file" else [Path.cwd()]:
        path.chmod(0o555)
    try:
        assert piles(run("reviewplan", PLAN=PLAN, OUTPUT=output, **ONLY_FINDINGS)) == [*"ABC"]
        assert run("permitstep", REGISTER=REGISTER, SITE_NAME="Mill Lane")["STANDING"]
        assert "read-only" in refusal("updateplan", PLAN=PLAN, NONE_PRESENT=[1])
        assert contents() == before
    finally:
        Path.cwd().chmod(0o755)


@pytest.fixture
def session(office):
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


def test_a_save_that_is_still_going_on_is_not_undone(office):
    with running(SAVING, PLAN, "delete", 999, "stockpiles"):
        assert piles(run("reviewplan", PLAN=PLAN, **ONLY_FINDINGS)) == ["A", "B", "C"]
        assert Path(f"{PLAN}-journal").exists()


@pytest.mark.parametrize(("mode", "cache_pages"), [("delete", 1), ("delete", 999), ("wal", 1)])
def test_a_submittal_s_earlier_copy_is_open_only_while_its_program_lives(office, mode, cache_pages):
    with running(SAVING, PLAN, mode, cache_pages, "stockpiles"):
        assert is_open(Path(PLAN))
    assert not is_open(Path(PLAN))


@pytest.mark.parametrize("mode", ["delete", "wal"])
def test_a_new_plan_keeps_a_crashed_one_and_never_inherits_its_journal(office, mode):
    add(PLAN, "stockpiles", square(9), name="Drawn")
    crash(PLAN, REVIEW, mode=mode)
    Path(REVIEW).unlink()
    for name in (PLAN, REVIEW):
        new_plan(name, SITE=layer(square(90)), PROJECT_NAME="Fresh")
        assert values(name, "facts")["project_name"] == "Fresh"
    assert is_whole("plan_earlier.gpkg")


def test_crashed_results_are_replaced(office):
    inputs = {"PLAN": PLAN, "OUTPUT": ".", "SKIP_FILES": [0, 1]}
    findings = len(run("reviewplan", **inputs).table("findings"))
    crash("results.gpkg")
    assert len(run("reviewplan", **inputs).table("findings")) == findings
    assert not Path("results.gpkg-journal").exists()


def test_a_backup_that_was_copied_over_a_crashed_file_is_not_ruined(office):
    backup = Path(new_plan("backup.gpkg", SITE=layer(square(90))))
    with closing(sqlite3.connect(backup)) as file:
        file.execute("VACUUM")
    crash(PLAN)
    shutil.copy(backup, PLAN)
    assert "move 'plan.gpkg-journal'" in refusal("reviewplan", PLAN=PLAN)
    assert Path(PLAN).read_bytes() == backup.read_bytes()
    Path(f"{PLAN}-journal").unlink()
    assert run("reviewplan", PLAN=PLAN, **ONLY_FINDINGS)["PERMIT"] == "undetermined"


def test_a_journal_that_names_another_file_is_refused(office):
    crash(PLAN)
    (other := Path("other.txt").absolute()).write_text("Mine")
    name = bytes(other)
    with Path(f"{PLAN}-journal").open("ab") as journal:
        journal.write(bytes(4) + name + len(name).to_bytes(4) + sum(name).to_bytes(4))
        journal.write(JOURNAL_MAGIC)
    before = contents()
    assert "does not fit" in refusal("reviewplan", PLAN=PLAN)
    assert (contents(), other.read_text()) == (before, "Mine")


@pytest.mark.parametrize("moment", ["writing", "replacing"])
def test_a_stage_is_cleared_once_its_run_is_dead_and_not_before(office, moment):
    Path("letter.txt").write_text("old")
    with running(STAGING, ROOT, moment):
        [stage] = Path.cwd().glob(".erosion-*")
        with staged(Path.cwd(), "OUTPUT") as ours:
            run("obligations", PLAN=PLAN)
            assert ours.exists()
        assert (stage / "new" / "letter.txt").exists()
    run("obligations", PLAN=PLAN)
    assert not stage.exists()
    assert Path("letter.txt").read_text() == "old"


def test_a_stage_without_a_lock_is_cleared_when_it_is_old():
    old, young, mine = (Path(f".erosion-{name}") for name in ("0123abcd", "4567abcd", "notes"))
    for stage in (old, young, mine):
        (stage / "new").mkdir(parents=True)
    for path in (old, old / "new", young, mine, mine / "new"):
        os.utime(path, (0, 0))
    with staged(Path.cwd(), "OUTPUT"):
        pass
    assert set(Path().iterdir()) == {young, mine}
