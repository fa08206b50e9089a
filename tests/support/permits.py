"""Jobs under construction, as plan files, and what `obligations` finds due on them."""

import sqlite3
import uuid
from contextlib import closing
from pathlib import Path

from shapely import LineString, box

from erosion_control.core.storage.plan_file.log import load_log

from .construction import day
from .inputs import NOTHING_NEAR, layer
from .plans import add, new_plan
from .running import run


def job_site(name):
    """With a fence, SF-1, a pad, TP-1, a permanent mat, and a pile, A."""
    return new_plan(
        name,
        **NOTHING_NEAR,
        SITE=layer(box(0, 0, 400, 200)),
        DISTURBANCE=layer(box(0, 0, 400, 200)),
        STOCKPILES=layer(box(100, 80, 140, 120), name=["A"]),
        CONTROLS=[
            layer(LineString([(5, 5), (295, 5)]), type=["silt fence"]),
            layer(box(0, 20, 50, 40), box(60, 20, 90, 40), type=["tracking pad", "slope mat"]),
        ],
    )


def plan_for(plan, phase="", **steps):
    for activity, (first, last) in steps.items():
        add(plan, "schedule", phase=phase, activity=activity, starts=day(first), ends=day(last))


def log(plan, kind, *days, until=None, **columns):
    """Straight into the tables, which is far quicker than `logentry`. Gives the entries' ids."""
    seen = {state: columns.pop(state, "") for state in ("good", "needs_repair", "removed")}
    bmps = {bmp.tag: bmp.uid for bmp in load_log(Path(plan))[1]} if any(seen.values()) else {}
    entries = {uuid.uuid4().hex: day(each) for each in days}
    with closing(sqlite3.connect(plan)) as database, database:

        def insert(name, **row):
            marks = ", ".join("?" * len(row))
            database.execute(
                f"INSERT INTO {name} ({', '.join(row)}) VALUES ({marks})", [*row.values()]
            )

        for uid, each in entries.items():
            insert("log", uid=uid, kind=kind, day=each, until=until and day(until), **columns)
            for state, tags in seen.items():
                for tag in filter(None, tags.split(", ")):
                    insert("log_bmps", entry=uid, uid=bmps[tag], tag=tag, state=state)
    return list(entries)


def due(plan, as_of, **more):
    found = run("obligations", PLAN=plan, AS_OF=day(as_of), **more)
    found.duties = found.rows("OUTPUT")
    assert len({row["key"] for row in found.duties}) == len(found.duties)
    assert found["OVERDUE"] == sum(row["status"] == "overdue" for row in found.duties)
    return found
