"""Reads the register's sites with their histories, and adds to them. No entry is ever rewritten."""

import uuid
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import date, datetime
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr

from ...errors import InputError
from ...model.columns import read_date
from ...model.decision import Decision
from ...model.notes import Notes
from ...model.rules import Rules
from ...model.shapes import areal
from ...permit.history import Entry, Ground, Outcome, Site, Step
from ...permit.recording import admitted, site_named
from ...text import say
from ..plan_file.records import texts_of, write_record
from .ledger import shape_of
from .register import HISTORY, REGISTER, SITES, TABLE, conditions_of
from .review_file import REVIEW, read_casefile

READERS: dict[str, Callable[[str], Any]] = {
    "number": int,
    "step": Step,
    "day": read_date,
    "until": read_date,
    "amount": float,
    "interest_percent": float,
    "ground": Ground,
    "outcome": Outcome,
    "about": int,
    "corrects": int,
    "is_withdrawal": lambda text: bool(int(text)),
    **dict.fromkeys(("official", "official_title", "text", "reason", "recorded"), str),
}
NEVER_BLANK = ("number", "step", "day")


def read_sites(path: Path) -> list[Site]:
    """By name. Their shapes are in the register's CRS."""
    with REGISTER.reading(path) as file:
        return _sites(file, path)


def record(path: Path, name: str, entry: Entry, rules: Rules, notes: Notes) -> Site:
    """Returns the site, whose last entry is the new one."""
    # Tried first, so that a refusal leaves an older register in its own format.
    with REGISTER.reading(path) as file:
        site = site_named(_sites(file, path), name)
        reviewed = _as_reviewed(file, path, site) if entry.step is Step.ISSUE else {}
    admitted(replace(site, **reviewed), entry, rules, date.today(), Notes())
    with REGISTER.editing(path) as file:
        site = replace(site_named(_sites(file, path), name), **reviewed)
        return _append(file, site, entry, rules, notes)


def _as_reviewed(file: gdal.Dataset, path: Path, site: Site) -> dict[str, Any]:
    """Returns the conditions as the review file has them, since it can change on its own."""
    rows = (row for row in REGISTER.rows(file, TABLE) if row["review_id"] == site.site_id)
    review = path.parent / (next((row["review_file"] for row in rows), None) or "")
    if not (review.is_file() and REVIEW.is_one(review)):
        return {}
    casefile = read_casefile(review)
    if casefile.review_id != site.site_id or not casefile.rounds:
        return {}
    decision = casefile.rounds[-1].decision
    status = site.review_status if decision is Decision.NONE else decision.value
    return {"conditions": conditions_of(casefile), "review_status": status}


def add_site(path: Path, site: Site, first: Entry | None, rules: Rules, notes: Notes) -> Site:
    """One that has made no application."""
    site = replace(site, site_id=uuid.uuid4().hex)
    with REGISTER.editing(path) as file:
        taken = {tuple(other.name.casefold().split()) for other in _sites(file, path)}
        if tuple(site.name.casefold().split()) in taken:
            raise InputError(
                say(
                    "The register already has a site '{name}' (SITE_NAME): take the step on that "
                    "one, with no boundary, or choose another name.",
                    name=site.name,
                )
            )
        facts = {"site_id": site.site_id, "project": site.name, "party": site.party}
        facts |= {"address": site.address, "parcel": site.parcel}
        wkb = None if site.shape is None else areal(site.shape).wkb
        write_record(file.GetLayerByName(SITES), facts, wkb)
        return site if first is None else _append(file, site, first, rules, notes)


def _append(file: gdal.Dataset, site: Site, entry: Entry, rules: Rules, notes: Notes) -> Site:
    entry = admitted(site, entry, rules, date.today(), notes)
    entry = replace(entry, recorded=datetime.now().astimezone().isoformat(timespec="seconds"))
    row = asdict(entry) | {"site_id": site.site_id, "is_withdrawal": int(entry.is_withdrawal)}
    write_record(file.GetLayerByName(HISTORY), row)
    return replace(site, entries=(*site.entries, entry))


def _sites(file: gdal.Dataset, path: Path) -> list[Site]:
    sites: dict[str, Site] = {}
    for feature in REGISTER.rows(file, SITES):
        row = texts_of(feature)
        facts = (row[column] for column in ("site_id", "project", "party", "address", "parcel"))
        site_id, name, party, address, parcel = facts
        site_id = site_id or f"{SITES}-{feature.GetFID()}"
        sites[site_id] = Site(
            site_id, name, party, address, parcel, "", None, row["conditions"], shape_of(feature)
        )
    for feature in REGISTER.rows(file, TABLE):
        row = texts_of(feature)
        # A row that was added by hand has no review.
        site_id = row["review_id"] or f"{TABLE}-{feature.GetFID()}"
        site = sites.get(site_id, Site(site_id, ""))
        sites[site_id] = replace(
            site,
            name=row["project"] or site.name,
            party=site.party or row["applicant"],
            review_status=row["status"],
            decided=read_date(row["decided"]) if row["decided"] else None,
            shape=shape_of(feature) or site.shape,
        )
    entries = defaultdict(list)
    for feature in REGISTER.rows(file, HISTORY):
        entries[feature["site_id"] or ""].append(_entry(feature, path))
    # A history outlasts the row of its site.
    sites |= {site_id: Site(site_id, "") for site_id in entries.keys() - sites.keys()}
    whole = (
        replace(site, name=site.name or site_id, entries=tuple(entries[site_id]))
        for site_id, site in sites.items()
    )
    return sorted(whole, key=lambda site: (site.name.casefold(), site.site_id))


def _entry(feature: ogr.Feature, path: Path) -> Entry:
    row, values = texts_of(feature), {}
    for column, read in READERS.items():
        try:
            if row[column] or column in NEVER_BLANK:
                values[column] = read(row[column])
        except ValueError:
            raise REGISTER.unusable(path, HISTORY, feature, column) from None
    return Entry(**values)
