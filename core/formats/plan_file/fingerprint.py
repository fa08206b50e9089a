"""Tells whether a plan has changed: since it was made, or since it was checked."""

import hashlib
import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from ...model.topics import TABLES
from ..recovery import LOCK_WAIT_S, recovered
from .access import editing_own_copy
from .records import put_values
from .schema import INFO, LOG, LOG_TABLES, PLAIN_TABLES

AS_MADE = "as_made"
EVERYTHING = {*TABLES, *PLAIN_TABLES} - {INFO, *LOG_TABLES}
MEASURED = {*TABLES, "settings", "surfaces", "cover_schedule", "schedule", "statements"}


def mark_as_new(path: Path) -> None:
    as_made = fingerprint(path, EVERYTHING)
    with editing_own_copy(path) as plan:
        put_values(plan, INFO, {AS_MADE: as_made})


def is_worked_on(path: Path) -> bool:
    """False for a plan that is as it was made and has no log, and for what is not a GeoPackage."""
    try:
        with closing(_connected(path)) as plan:
            held = {name for (name,) in plan.execute("SELECT table_name FROM gpkg_contents")}
            query = "SELECT value FROM plan_info WHERE key = ?"
            made = plan.execute(query, (AS_MADE,)).fetchone() if INFO in held else None
            if LOG in held and plan.execute("SELECT 1 FROM log").fetchone():
                return True
    except sqlite3.DatabaseError as error:
        if "locked" in str(error):
            raise
        return False
    return bool(made != (fingerprint(path, EVERYTHING),))


def fingerprint(path: Path, tables: Collection[str]) -> str:
    """Of the rows of those of our own tables, and of which other tables the file has."""
    digest = hashlib.sha256()
    with closing(_connected(path)) as plan:
        held = {name for (name,) in plan.execute("SELECT table_name FROM gpkg_contents")}
        digest.update(repr(sorted(held)).encode())
        for table in sorted(held & EVERYTHING & set(tables)):
            for row in plan.execute(f"SELECT * FROM {table}"):  # nosec B608
                digest.update(repr(row).encode())
    return digest.hexdigest()


def _connected(path: Path) -> sqlite3.Connection:
    """Without creating a file that is not there."""
    if not path.is_file():
        raise sqlite3.OperationalError(f"'{path.name}' does not exist")
    return sqlite3.connect(recovered(path), timeout=LOCK_WAIT_S)
