"""Files are written aside and put in place whole, and what a dead run left is cleared."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest

from erosion_control.core.storage import staging
from erosion_control.core.storage.staging import staged


@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_an_edit_just_before_the_overwrite_is_kept_or_refused(journal, monkeypatch):
    path, back_up, told_saved = Path("busy.gpkg"), staging._back_up, []
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as other:
        other.executescript(f"PRAGMA journal_mode = {journal}; CREATE TABLE log (text)")

        def edit_first(*arguments):
            with suppress(sqlite3.OperationalError):
                other.execute("INSERT INTO log VALUES ('late')")
                told_saved.append(("late",))
            back_up(*arguments)

        monkeypatch.setattr(staging, "_back_up", edit_first)
        with suppress(KeyError), staging.rewritten(path, "PLAN", KeyError()) as new:
            other.execute("VACUUM INTO ?", (str(new),))
        assert other.execute("SELECT * FROM log").fetchall() == told_saved
        assert bool(told_saved) == (journal == "wal")


def test_a_stage_without_a_lock_is_cleared_when_it_is_old():
    old, young, mine = (Path(f".erosion-{name}") for name in ("0123abcd", "4567abcd", "notes"))
    for stage in (old, young, mine):
        (stage / "new").mkdir(parents=True)
    for path in (old, old / "new", young, mine, mine / "new"):
        os.utime(path, (0, 0))
    with staged(Path.cwd(), "OUTPUT"):
        pass
    assert set(Path().iterdir()) == {young, mine}
