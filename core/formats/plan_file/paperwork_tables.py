"""Reads and writes a plan's facts, contacts, schedule, sources and answers."""

from contextlib import suppress
from dataclasses import asdict
from enum import StrEnum
from typing import Any, TypeVar

from osgeo import gdal

from ...model.paperwork import (
    CONTACT_FIELDS,
    Answer,
    Contact,
    Knowledge,
    Paperwork,
    Party,
    Provenance,
    Response,
    Revision,
    Task,
)
from ...model.periods import Period
from .records import put_records, put_values, read_records, read_values, replace_records
from .schema import PLAIN_TABLES

Member = TypeVar("Member", bound=StrEnum)


def read_paperwork(plan: gdal.Dataset) -> Paperwork:
    return Paperwork(
        facts=_filled(read_values(plan, "facts")),
        statements=_filled(read_values(plan, "statements")),
        contacts={
            Party(row["party"]): Contact(*(row[key] for key in CONTACT_FIELDS))
            for row in _rows(plan, "contacts")
            if row["party"] in list(Party)
        },
        schedule=tuple(
            Task(
                row["uid"],
                row["phase"],
                row["activity"],
                row["description"],
                row["starts"] or None,
                row["ends"] or None,
            )
            for row in _rows(plan, "schedule")
        ),
        periods=tuple(
            Period(row["starts"] or None, row["cover"], row["practice"], row["ground"], row["area"])
            for row in _rows(plan, "cover_schedule")
        ),
        revisions=tuple(
            Revision(row["number"], row["issued"] or None, row["description"])
            for row in _rows(plan, "revisions")
        ),
        responses={
            row["item"]: Response(_member(row["answer"], Answer.OPEN), row["note"])
            for row in _rows(plan, "checklist")
        },
        provenances={
            row["topic"]: Provenance(
                _member(row["knowledge"], Knowledge.UNKNOWN), row["source"], row["dated"]
            )
            for row in _rows(plan, "sources")
        },
        prices=_prices(plan),
    )


def write_paperwork(plan: gdal.Dataset, new: Paperwork, old: Paperwork | None = None) -> None:
    """Only what differs from `old`, so that another window's changes to the rest are kept."""
    old = old or Paperwork()

    def changed(name: str) -> dict[Any, Any]:
        before = getattr(old, name)
        return {key: value for key, value in getattr(new, name).items() if before.get(key) != value}

    put_values(plan, "facts", changed("facts"))
    put_values(plan, "statements", changed("statements"))
    for table, key, name in (
        ("contacts", "party", "contacts"),
        ("checklist", "item", "responses"),
        ("sources", "topic", "provenances"),
    ):
        records = [{key: str(each), **asdict(value)} for each, value in changed(name).items()]
        put_records(plan, table, key, records)
    if new.schedule != old.schedule:
        replace_records(plan, "schedule", "uid", map(_task_record, new.schedule))
    if new.periods != old.periods:
        replace_records(plan, "cover_schedule", "starts", map(_period_record, new.periods))
    if new.revisions != old.revisions:
        replace_records(plan, "revisions", "number", map(asdict, new.revisions))
    if new.prices != old.prices:
        prices = ({"item": key, "unit_price": price} for key, price in new.prices.items())
        replace_records(plan, "prices", "item", prices)


def _prices(plan: gdal.Dataset) -> dict[str, float]:
    """A price of 0 is no blank: the item is paid for under another."""
    prices = {}
    for record in read_records(plan, "prices"):
        with suppress(ValueError):
            prices[PLAIN_TABLES["prices"][0].read(record["item"]) or ""] = float(
                record["unit_price"]
            )
    return prices


def _task_record(task: Task) -> dict[str, Any]:
    record = asdict(task)
    record["starts"], record["ends"] = record.pop("start"), record.pop("end")
    return record


def _period_record(period: Period) -> dict[str, Any]:
    texts = {name: getattr(period, name) for name in ("cover", "practice", "ground", "area")}
    return {"starts": period.start, **texts}


def _rows(plan: gdal.Dataset, table: str) -> list[dict[str, Any]]:
    return [
        {column.name: column.read(record[column.name]) or "" for column in PLAIN_TABLES[table]}
        for record in read_records(plan, table)
    ]


def _filled(values: dict[str, str]) -> dict[str, str]:
    return {key: text.strip() for key, text in values.items() if text.strip()}


def _member(value: str, otherwise: Member) -> Member:
    return next((member for member in type(otherwise) if member == value), otherwise)
