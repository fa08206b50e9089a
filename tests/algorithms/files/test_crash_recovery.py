"""A program that is killed in the middle of a save locks no one out, and loses nothing."""

import os
import shutil
import sqlite3
from contextlib import chdir, closing
from pathlib import Path

import pytest

from erosion_control.core.crash_recovery import JOURNAL_MAGIC, is_open
from erosion_control.core.storage.staging import staged
from support.checkout import ROOT
from support.crashes import FILES, PLAN, REGISTER, REVIEW, SAVING, crash, running
from support.ground import level
from support.inputs import dem, layer, saved, square
from support.plans import add, new_plan, records, values
from support.running import ONLY_FINDINGS, refusal, run
from support.village import FIRST, comments, overlay, submittal

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it needs SIGKILL")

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
