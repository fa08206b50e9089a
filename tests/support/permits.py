"""Jobs under construction, and what is due on them."""

import sqlite3
import uuid
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from shapely import LineString, box

from erosion_control.core.storage.plan_file.log import load_log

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


def day(text):
    """In 2024, unless it has a year."""
    return text if len(text) == 10 else f"2024-{text}"


def days(first, last):
    first, last = date.fromisoformat(day(first)), date.fromisoformat(day(last))
    return [(first + timedelta(n)).isoformat() for n in range((last - first).days + 1)]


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


def table(*lines):
    Path("rain.csv").write_text("\n".join([*lines, ""]), encoding="utf-8")
    return str(Path("rain.csv").absolute())


def gauge(first, last, wet):
    """Dry on each day that `wet` does not name."""
    wet = {day(key): depth for key, depth in wet.items()}
    return table("Date,Rain (in)", *(f"{each},{wet.get(each, 0)}" for each in days(first, last)))


def due(plan, as_of, **more):
    found = run("obligations", PLAN=plan, AS_OF=day(as_of), **more)
    found.duties = found.rows("OUTPUT")
    assert len({row["key"] for row in found.duties}) == len(found.duties)
    assert found["OVERDUE"] == sum(row["status"] == "overdue" for row in found.duties)
    return found


def listed(found, kind, *columns):
    """In the order in which they arose, with the dates of 2024 short."""
    rows = sorted((r for r in found.duties if r["kind"] == kind), key=lambda r: r["arose"] or "")
    names = columns or ("due", "done", "status")
    return [" ".join(str(row[n] or "-").removeprefix("2024-") for n in names) for row in rows]
