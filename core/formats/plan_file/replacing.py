"""Tells a plan that is as it was made from one that holds someone's work."""

import hashlib
import itertools
import sqlite3
from contextlib import closing
from pathlib import Path

from ...model.topics import TABLES
from ..staging import LOCK_WAIT_S
from .access import copy_plan, editing
from .records import put_values
from .schema import INFO, PLAIN_TABLES

AS_MADE = "as_made"


def mark_as_new(path: Path) -> None:
    digest = _digest(path)
    with editing(path) as plan:
        put_values(plan, INFO, {AS_MADE: digest})


def keep_if_worked_on(path: Path, stage: Path) -> str:
    """Copies the plan at `path` into `stage` under a free name, which it returns."""
    try:
        with closing(_connected(path)) as plan:
            made = plan.execute("SELECT value FROM plan_info WHERE key = ?", (AS_MADE,)).fetchone()
    except sqlite3.DatabaseError as error:
        if "locked" in str(error):
            raise
        return ""
    if made == (_digest(path),):
        return ""
    names = (f"{path.stem}.earlier-{number}{path.suffix}" for number in itertools.count(1))
    name = next(name for name in names if not path.with_name(name).exists())
    copy_plan(path, stage / name)
    return name


def _connected(path: Path) -> sqlite3.Connection:
    """Without creating a file that is not there."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", LOCK_WAIT_S, uri=True)


def _digest(path: Path) -> str:
    digest = hashlib.sha256()
    with closing(_connected(path)) as plan:
        held = {name for (name,) in plan.execute("SELECT table_name FROM gpkg_contents")}
        digest.update(repr(sorted(held)).encode())
        for table in sorted(held & {*TABLES, *PLAIN_TABLES} - {INFO}):
            for row in plan.execute(f"SELECT * FROM {table}"):  # nosec B608: our own names
                digest.update(repr(row).encode())
    return digest.hexdigest()
