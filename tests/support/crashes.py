"""Kills a program in the middle of a save. It needs SIGKILL."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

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
