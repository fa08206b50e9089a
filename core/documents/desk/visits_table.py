"""The layer of the sites that the village watches, with the visits that each is owed."""

from collections.abc import Iterable

import shapely

from ...model.shapes import areal
from ...model.table import Table
from ...permit.visits_due import Visits
from ...text import say

NAME = "site_visits"
COLUMNS: dict[str, type] = {
    **dict.fromkeys(("project", "status", "last_visit"), str),
    "visits_owed": int,
    "due": str,
    "visits_missed": int,
    **dict.fromkeys(("standing", "summary", "expires", "address", "site_id"), str),
}


def visits_table(all_visits: Iterable[Visits], crs_wkt: str) -> Table:
    rows = []
    for visits in all_visits:
        if visits.need is None:
            continue
        site, now = visits.site, visits.standing
        values = (
            *(site.name, visits.need, visits.last, visits.owed, visits.due, visits.missed),
            *(now.state, now.summary, now.expires, site.address or None, site.site_id),
        )
        typed = zip(COLUMNS.items(), values, strict=True)
        record = {name: None if value is None else kind(value) for (name, kind), value in typed}
        rows.append((areal(site.shape or shapely.MultiPolygon()), record))
    return Table(NAME, say("Site visits"), NAME, "MultiPolygon", COLUMNS, crs_wkt, tuple(rows))
