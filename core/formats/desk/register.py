"""The register: the village's submittals, with their status and due dates, and their permits."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

from osgeo import ogr
from shapely import Geometry

from ...model.casefile import Casefile, Completeness, RulingKind
from ...model.decision import Decision
from ...model.shapes import areal
from ...text import say
from ...units import FEET_PER_MILE, feet_per_unit
from ..plan_file.records import put_records, write_record
from .ledger import Ledger, crs_wkt_of, shape_of

TABLE, SITES, HISTORY = "submittals", "permit_sites", "permit_history"
NEIGHBOUR_MILES = 2
SEPARATOR = "; "
REGISTER = Ledger(
    "REGISTER",
    say("register"),
    "register_info",
    {
        TABLE: dict.fromkeys(("project", "applicant", "status"), str)
        | {"round": int, "received": date, "due": date, "decided": date, "open_comments": int}
        | {"permit": str, "disturbed_acres": float}
        | dict.fromkeys(("drains_to", "neighbours", "plan_file", "review_file", "review_id"), str),
        SITES: dict.fromkeys(
            ("site_id", "project", "party", "address", "parcel", "conditions"), str
        ),
        HISTORY: {"site_id": str, "number": int, "step": str, "day": date}
        | dict.fromkeys(("official", "official_title", "text"), str)
        | {"until": date, "amount": float, "interest_percent": float, "ground": str}
        | {"outcome": str, "about": int, "corrects": int, "reason": str}
        | {"is_withdrawal": int, "recorded": str},
    },
    {TABLE: ogr.wkbMultiPolygon, SITES: ogr.wkbMultiPolygon},
    {SITES: 2, HISTORY: 2},
)


def register_crs_wkt(path: Path) -> str:
    with REGISTER.reading(path) as file:
        return crs_wkt_of(file.GetLayerByName(TABLE))


def enter(
    path: Path,
    casefile: Casefile,
    job: Mapping[str, Any],
    site: Geometry | None = None,
    addressee: Mapping[str, str] | None = None,
) -> list[str]:
    """Adds or updates one application. Returns its neighbours that drain to the same water."""
    last = casefile.rounds[-1]
    status = "incomplete" if last.completeness is Completeness.INCOMPLETE else "under_review"
    record = {
        **job,
        "review_id": casefile.review_id,
        "status": status if last.decision is Decision.NONE else last.decision.value,
        "round": last.number,
        "received": last.received,
        "due": last.due,
        "decided": last.decided,
        "open_comments": len(casefile.open_comments),
        "plan_file": last.plan_file,
    }
    with REGISTER.editing(path) as file:
        layer = file.GetLayerByName(TABLE)
        own = [row for row in layer if row["review_id"] == casefile.review_id]
        wkb = None if site is None else areal(site).wkb
        write_record(layer, record, wkb, over=next(iter(own), None))
        # What the plan leaves blank may have been typed in by the village.
        known = {key: text for key, text in (addressee or {}).items() if text}
        known |= {"site_id": casefile.review_id, "conditions": conditions_of(casefile)}
        put_records(file, SITES, "site_id", [known])
        return _link_neighbours(layer).get(casefile.review_id, [])


def conditions_of(casefile: Casefile) -> str:
    """A line each. An approval with conditions makes one of each comment that is still open."""
    texts = [ruling.text for ruling in casefile.rulings_of(RulingKind.CONDITION)]
    texts += (
        f"A stricter limit: {ruling.text or f'{ruling.key}, {ruling.value}'}"
        for ruling in casefile.rulings_of(RulingKind.STRICTER)
    )
    if casefile.last_decision is Decision.CONDITIONAL:
        texts += (
            f"Resolve comment {comment.number} of the review: {comment.text} {comment.remedy}"
            for comment in casefile.open_comments
        )
    return "\n".join(" ".join(text.split()) for text in texts if text)


def _link_neighbours(layer: ogr.Layer) -> dict[str, list[str]]:
    """Within reach, since streams far apart can share a name."""
    reach = NEIGHBOUR_MILES * FEET_PER_MILE / feet_per_unit(layer.GetSpatialRef().GetLinearUnits())
    rows = [(row, site) for row in layer if (site := shape_of(row)) is not None]
    by_water = defaultdict(set)
    for index, (row, _) in enumerate(rows):
        for water in _waters(row):
            by_water[water].add(index)
    found = {}
    for index, (row, site) in enumerate(rows):
        sharing = [
            rows[n] for n in {n for water in _waters(row) for n in by_water[water]} - {index}
        ]
        names = sorted(
            row["project"] or "" for row, other in sharing if other.distance(site) <= reach
        )
        found[row["review_id"]] = names
        if (row["neighbours"] or "") != SEPARATOR.join(names):
            write_record(layer, {"neighbours": SEPARATOR.join(names)}, over=row)
    return found


def _waters(row: ogr.Feature) -> set[str]:
    return {water.strip().casefold() for water in (row["drains_to"] or "").split(";")} - {""}
