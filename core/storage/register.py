"""The register: the village's submittals, with their status and due dates, and their permits.

A permit's history is only added to: no entry is ever rewritten.
"""

import uuid
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from datetime import date, datetime
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr
from shapely import Geometry

from ..errors import InputError
from ..model.dates import read_date
from ..model.geometry import polygons_of
from ..model.notes import Notes
from ..model.review_record import Completeness, ReviewRecord, RulingKind
from ..model.rules import Rules
from ..model.settings import Decision
from ..text import message
from ..units import FEET_PER_MILE, feet_per_unit
from ..village.permits.history import (
    AppealOutcome,
    PermitEntry,
    RegisteredSite,
    StepKind,
    StopWorkGround,
)
from ..village.permits.step_validation import site_named, validate_step
from .geopackage import (
    TableSpec,
    columns,
    crs_wkt_of,
    put_records,
    shape_of,
    texts_of,
    write_record,
)
from .review_file import REVIEW, read_review_record
from .store import KEY_AND_VALUE, Store, by_name

SUBMITTALS, SITES, HISTORY = "submittals", "permit_sites", "permit_history"
SITE_FACTS = ("party", "address", "parcel", "conditions")
NEIGHBOUR_MILES = 2
SEPARATOR = "; "
REGISTER = Store(
    parameter="REGISTER",
    noun=message("register"),
    wrong_file=message("not a register of the village's: choose one, or a name that is free"),
    tables=by_name(
        TableSpec("register_info", KEY_AND_VALUE),
        TableSpec(
            SUBMITTALS,
            columns(
                project=str,
                applicant=str,
                status=str,
                round=int,
                received=date,
                due=date,
                decided=date,
                open_comments=int,
                permit=str,
                disturbed_acres=float,
                drains_to=str,
                neighbours=str,
                plan_file=str,
                review_file=str,
                review_id=str,
            ),
            "MultiPolygon",
        ),
        TableSpec(
            SITES,
            columns(site_id=str, project=str, **dict.fromkeys(SITE_FACTS, str)),
            "MultiPolygon",
            since=2,
        ),
        TableSpec(
            HISTORY,
            columns(
                site_id=str,
                number=int,
                step=str,
                day=date,
                official=str,
                official_title=str,
                text=str,
                until=date,
                amount=float,
                interest_percent=float,
                ground=str,
                outcome=str,
                about=int,
                corrects=int,
                reason=str,
                is_withdrawal=int,
                recorded=str,
            ),
            since=2,
        ),
    ),
    info_table="register_info",
    crs_table=SUBMITTALS,
)
STEP_READERS: dict[str, Callable[[str], Any]] = {
    "step": StepKind,
    "ground": StopWorkGround,
    "outcome": AppealOutcome,
    "is_withdrawal": lambda text: bool(int(text)),
}


def register_crs_wkt(path: Path) -> str:
    """Returns the CRS into which a site must be moved before it is entered."""
    with REGISTER.reading(path) as file:
        return crs_wkt_of(file.GetLayerByName(SUBMITTALS))


def enter_submittal(
    path: Path,
    review: ReviewRecord,
    job: Mapping[str, Any],
    site: Geometry | None = None,
    addressee: Mapping[str, str] | None = None,
) -> list[str]:
    """Adds or updates one application. Returns its neighbours that drain to the same water."""
    last = review.rounds[-1]
    status = "incomplete" if last.completeness is Completeness.INCOMPLETE else "under_review"
    record = {
        **job,
        "review_id": review.review_id,
        "status": status if last.decision is Decision.NONE else last.decision.value,
        "round": last.number,
        "received": last.received,
        "due": last.due,
        "decided": last.decided,
        "open_comments": len(review.open_comments),
        "plan_file": last.plan_file,
    }
    with REGISTER.editing(path) as file:
        layer = file.GetLayerByName(SUBMITTALS)
        own = [row for row in layer if row["review_id"] == review.review_id]
        wkb = None if site is None else polygons_of(site).wkb
        write_record(layer, record, wkb, over=next(iter(own), None))
        # What the plan leaves blank may have been typed in by the village.
        known = {key: text for key, text in (addressee or {}).items() if text}
        known |= {"site_id": review.review_id, "conditions": conditions_of(review)}
        put_records(file, SITES, "site_id", [known])
        return _link_neighbours(layer).get(review.review_id, [])


def conditions_of(review: ReviewRecord) -> str:
    """Returns a permit's conditions, a line each. A conditional approval adds the open comments."""
    texts = [ruling.text for ruling in review.rulings_of(RulingKind.CONDITION)]
    texts += (
        f"A stricter limit: {ruling.text or f'{ruling.key}, {ruling.value}'}"
        for ruling in review.rulings_of(RulingKind.STRICTER)
    )
    if review.last_decision is Decision.CONDITIONAL:
        texts += (
            f"Resolve comment {comment.number} of the review: {comment.text} {comment.remedy}"
            for comment in review.open_comments
        )
    return "\n".join(" ".join(text.split()) for text in texts if text)


def _link_neighbours(layer: ogr.Layer) -> dict[str, list[str]]:
    """Links sites that drain to one water and lie near, since far streams can share a name."""
    reach = NEIGHBOUR_MILES * FEET_PER_MILE / feet_per_unit(layer.GetSpatialRef().GetLinearUnits())
    rows = [(row, site, _waters(row)) for row in layer if (site := shape_of(row)) is not None]
    found = {}
    for row, site, waters in rows:
        found[row["review_id"]] = names = sorted(
            other["project"] or ""
            for other, other_site, other_waters in rows
            if other is not row and waters & other_waters and other_site.distance(site) <= reach
        )
        if (row["neighbours"] or "") != SEPARATOR.join(names):
            write_record(layer, {"neighbours": SEPARATOR.join(names)}, over=row)
    return found


def _waters(row: ogr.Feature) -> set[str]:
    return {water.strip().casefold() for water in (row["drains_to"] or "").split(";")} - {""}


def read_sites(path: Path) -> list[RegisteredSite]:
    """Returns the sites with their histories, by name. Their shapes are in the register's CRS."""
    with REGISTER.reading(path) as file:
        return _sites(file, path)


def record_permit_step(
    path: Path, name: str, entry: PermitEntry, rules: Rules, notes: Notes
) -> RegisteredSite:
    """Returns the site, whose last entry is the new one."""
    with REGISTER.editing(path) as file:
        site = site_named(_sites(file, path), name)
        if entry.step is StepKind.ISSUE:
            site = replace(site, **_as_reviewed(file, path, site))
        return _append(file, site, entry, rules, notes)


def _as_reviewed(file: gdal.Dataset, path: Path, site: RegisteredSite) -> dict[str, Any]:
    """Returns the conditions as the review file has them, since it can change on its own."""
    rows = (row for row in file.GetLayerByName(SUBMITTALS) if row["review_id"] == site.site_id)
    review_path = path.parent / (next((row["review_file"] for row in rows), None) or "")
    if not (review_path.is_file() and REVIEW.is_one(review_path)):
        return {}
    review = read_review_record(review_path)
    if review.review_id != site.site_id or not review.rounds:
        return {}
    decision = review.rounds[-1].decision
    status = site.review_status if decision is Decision.NONE else decision.value
    return {"conditions": conditions_of(review), "review_status": status}


def add_site(
    path: Path, site: RegisteredSite, first: PermitEntry | None, rules: Rules, notes: Notes
) -> RegisteredSite:
    """Enters a site that has made no application, with its first step if one is given."""
    site = replace(site, site_id=uuid.uuid4().hex)
    with REGISTER.editing(path) as file:
        taken = {tuple(other.name.casefold().split()) for other in _sites(file, path)}
        if tuple(site.name.casefold().split()) in taken:
            raise InputError(
                "The register already has a site '{name}' ({SITE_NAME}): take the step on that "
                "one, with no boundary, or choose another name.",
                name=site.name,
            )
        facts = {"site_id": site.site_id, "project": site.name, "party": site.party}
        facts |= {"address": site.address, "parcel": site.parcel}
        wkb = None if site.shape is None else polygons_of(site.shape).wkb
        write_record(file.GetLayerByName(SITES), facts, wkb)
        return site if first is None else _append(file, site, first, rules, notes)


def _append(
    file: gdal.Dataset, site: RegisteredSite, entry: PermitEntry, rules: Rules, notes: Notes
) -> RegisteredSite:
    entry = validate_step(site, entry, rules, date.today(), notes)
    entry = replace(entry, recorded=datetime.now().astimezone().isoformat(timespec="seconds"))
    row = asdict(entry) | {"site_id": site.site_id, "is_withdrawal": int(entry.is_withdrawal)}
    write_record(file.GetLayerByName(HISTORY), row)
    return replace(site, entries=(*site.entries, entry))


def _sites(file: gdal.Dataset, path: Path) -> list[RegisteredSite]:
    sites: dict[str, RegisteredSite] = {}
    for feature in file.GetLayerByName(SITES):
        row = texts_of(feature)
        site_id = row["site_id"] or f"{SITES}-{feature.GetFID()}"
        facts: dict[str, Any] = {name: row[name] for name in SITE_FACTS}
        sites[site_id] = RegisteredSite(site_id, row["project"], **facts, shape=shape_of(feature))
    for feature in file.GetLayerByName(SUBMITTALS):
        row = texts_of(feature)
        # A row that was added by hand has no review.
        site_id = row["review_id"] or f"{SUBMITTALS}-{feature.GetFID()}"
        site = sites.get(site_id, RegisteredSite(site_id, ""))
        sites[site_id] = replace(
            site,
            name=row["project"] or site.name,
            party=site.party or row["applicant"],
            review_status=row["status"],
            decided=read_date(row["decided"]) if row["decided"] else None,
            shape=shape_of(feature) or site.shape,
        )
    entries = defaultdict(list)
    for feature in file.GetLayerByName(HISTORY):
        values = REGISTER.values_of(path, feature, ("number", "step", "day"), **STEP_READERS)
        del values["site_id"]
        entries[feature["site_id"] or ""].append(PermitEntry(**values))
    # A history outlasts the row of its site.
    sites |= {site_id: RegisteredSite(site_id, "") for site_id in entries.keys() - sites.keys()}
    whole = (
        replace(site, name=site.name or site_id, entries=tuple(entries[site_id]))
        for site_id, site in sites.items()
    )
    return sorted(whole, key=lambda site: (site.name.casefold(), site.site_id))
