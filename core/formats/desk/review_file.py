"""Reads and writes the village's review of one application."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr

from ...model.casefile import (
    Casefile,
    Comment,
    Completeness,
    Judgement,
    Round,
    Ruling,
    RulingKind,
    State,
    Verdict,
)
from ...model.columns import read_date
from ...model.decision import Decision
from ...model.shapes import areal
from ...text import say
from ..plan_file.records import put_records, put_values, read_values, texts_of, write_record
from .ledger import KEY_AND_VALUE, Ledger, crs_wkt_of, shape_of

INFO = "review_info"
COMMENT_TEXTS = (
    "key",
    "clause",
    "subject",
    "text",
    "measurement",
    "remedy",
    "place",
    "note",
    "basis",
)
REVIEW = Ledger(
    "REVIEW",
    say("review file"),
    INFO,
    {
        "comments": {"number": int}
        | dict.fromkeys((*COMMENT_TEXTS, "state"), str)
        | {"first_round": int, "last_round": int},
        "reviewed_site": {},
        "rounds": {
            "number": int,
            "plan_file": str,
            "file_sha256": str,
            "data_sha256": str,
            "received": date,
            "completeness": str,
            "due": date,
            "decision": str,
            "decided": date,
            "decided_by": str,
        },
        "rulings": dict.fromkeys(("kind", "key", "text"), str)
        | {"value": float, "ruled_by": str, "ruled_on": date, "reason": str},
        "judgements": dict.fromkeys(("item", "verdict", "note"), str),
        "review_facts": KEY_AND_VALUE,
    },
    {"comments": ogr.wkbPoint, "reviewed_site": ogr.wkbMultiPolygon},
)


def read_casefile(path: Path) -> Casefile:
    with REVIEW.reading(path) as file:
        return _read(file, path)


def amend(path: Path, change: Callable[[Casefile], Casefile]) -> Casefile:
    """Reads, changes and writes in one transaction, so nothing saved meanwhile is lost."""
    with REVIEW.editing(path) as file:
        was = _read(file, path)
        _number_comments(file, was)
        now = change(was)
        now = replace(now, last_number=max([now.last_number, *(c.number for c in now.comments)]))
        _write(file, was, now)
        return now


def _read(file: gdal.Dataset, path: Path) -> Casefile:
    info, comments, rounds, rulings, judgements = read_values(file, INFO), [], [], [], {}
    layer = file.GetLayerByName("comments")
    last_number = max([int(info.get("last_number") or 0), *(row["number"] or 0 for row in layer)])
    for feature in file.GetLayerByName("rounds"):
        with _naming(path, "rounds", feature) as row:
            rounds.append(_round(row))
    taken = set()
    for feature in layer:
        with _naming(path, "comments", feature) as row:
            # One that was added or copied by hand gets the next number.
            if not (number := feature["number"]) or number in taken:
                last_number = number = last_number + 1
            taken.add(number)
            comments.append(replace(_comment(row, number, len(rounds)), point=shape_of(feature)))
    for feature in file.GetLayerByName("rulings"):
        with _naming(path, "rulings", feature) as row:
            rulings.append(_ruling(row))
    for feature in file.GetLayerByName("judgements"):
        with _naming(path, "judgements", feature) as row:
            judgements[row["item"]] = Judgement(_choice(Verdict, row, "verdict"), row["note"])
    return Casefile(
        review_id=info.get("id", ""),
        facts=read_values(file, "review_facts"),
        rounds=tuple(sorted(rounds, key=lambda each: each.number)),
        comments=tuple(comments),
        rulings=tuple(rulings),
        judgements=judgements,
        last_number=last_number,
        crs_wkt=crs_wkt_of(layer),
        site=next(map(shape_of, file.GetLayerByName("reviewed_site")), None),
    )


class _BadValueError(Exception):
    """Its argument is the column."""


@contextmanager
def _naming(path: Path, table: str, feature: ogr.Feature) -> Iterator[dict[str, str]]:
    try:
        yield {name: text.strip() for name, text in texts_of(feature).items()}
    except _BadValueError as error:
        raise REVIEW.unusable(path, table, feature, error.args[0]) from None


def _choice(choices: type[StrEnum], row: dict[str, str], column: str) -> Any:
    """A blank is the first."""
    try:
        return choices("_".join(row[column].lower().split()) or next(iter(choices)))
    except ValueError:
        raise _BadValueError(column) from None


def _day(row: dict[str, str], column: str) -> date | None:
    try:
        return read_date(row[column]) if row[column] else None
    except ValueError:
        raise _BadValueError(column) from None


def _round(row: dict[str, str]) -> Round:
    if not row["number"]:
        raise _BadValueError("number")
    return Round(
        int(row["number"]),
        row["plan_file"],
        row["file_sha256"],
        row["data_sha256"],
        _day(row, "received"),
        _choice(Completeness, row, "completeness"),
        _day(row, "due"),
        _choice(Decision, row, "decision"),
        _day(row, "decided"),
        row["decided_by"],
    )


def _comment(row: dict[str, str], number: int, rounds: int) -> Comment:
    first, last = (int(row[name] or rounds) for name in ("first_round", "last_round"))
    texts: dict[str, Any] = {name: row[name] for name in COMMENT_TEXTS}
    state = _choice(State, row, "state")
    return Comment(number, **texts, state=state, first_round=first, last_round=last)


def _ruling(row: dict[str, str]) -> Ruling:
    """None counts without its who, when and why."""
    kind, day = _choice(RulingKind, row, "kind"), _day(row, "ruled_on")
    for column in ("kind", "text" if kind is RulingKind.CONDITION else "key", "ruled_by", "reason"):
        if not row[column]:
            raise _BadValueError(column)
    if day is None:
        raise _BadValueError("ruled_on")
    value = float(row["value"]) if row["value"] else None
    return Ruling(kind, row["key"], row["text"], value, row["ruled_by"], day, row["reason"])


def _number_comments(file: gdal.Dataset, casefile: Casefile) -> None:
    layer = file.GetLayerByName("comments")
    for feature, comment in zip(list(layer), casefile.comments, strict=True):
        if feature["number"] != comment.number:
            write_record(layer, {"number": comment.number}, over=feature)


def _write(file: gdal.Dataset, was: Casefile, now: Casefile) -> None:
    """Only what differs, so that a user's own columns and rows are left alone."""
    put_values(file, INFO, {"last_number": str(now.last_number)})
    put_values(file, "review_facts", {k: v for k, v in now.facts.items() if v != was.fact(k)})
    put_records(file, "rounds", "number", (vars(r) for r in now.rounds if r not in was.rounds))
    judged = (
        {"item": item, **vars(judgement)}
        for item, judgement in now.judgements.items()
        if judgement != was.judgements.get(item)
    )
    put_records(file, "judgements", "item", judged)

    layer = file.GetLayerByName("comments")
    held = {feature["number"]: feature for feature in layer}
    for comment in (comment for comment in now.comments if comment not in was.comments):
        record = {name: getattr(comment, name) for name in REVIEW.tables["comments"]}
        wkb = None if comment.point is None else comment.point.wkb
        write_record(layer, record, wkb, over=held.get(comment.number))

    layer = file.GetLayerByName("rulings")
    for feature, ruling in zip(list(layer), was.rulings, strict=True):
        if ruling not in now.rulings:
            layer.DeleteFeature(feature.GetFID())
    for ruling in (ruling for ruling in now.rulings if ruling not in was.rulings):
        write_record(layer, vars(ruling))

    if now.site is not None and now.site != was.site:
        layer = file.GetLayerByName("reviewed_site")
        write_record(layer, {}, areal(now.site).wkb, over=next(iter(list(layer)), None))
