"""The village's layers: discrepancies, comments, changes between submittals, and site visits."""

from collections.abc import Iterable

import shapely
from shapely import Geometry

from ...model.geometry import outlined, parts, polygons_of
from ...model.result_table import ResultTable
from ...model.review_record import ReviewRecord
from ...model.roles import AREA, LINE, POINT
from ...model.working_crs import WorkingCrs
from ...text import message
from ...village.overlay import Overlay
from ...village.permits.visits import VisitsDue
from ...village.revisions import PlanChange

# A point or a line is shown this wide, so that one layer holds every shape.
HALF_WIDTH_FT = 3

VISITS_LAYER = "site_visits"
VISITS_COLUMNS: dict[str, type] = {
    **dict.fromkeys(("project", "status", "last_visit"), str),
    "visits_owed": int,
    "due": str,
    "visits_missed": int,
    **dict.fromkeys(("standing", "summary", "expires", "address", "site_id"), str),
}


def overlay_tables(overlay: Overlay) -> list[ResultTable]:
    """Returns the layer of the places where the plan and the village's own data disagree."""
    plan = overlay.submittal.plan
    found = (
        (_widened(f.geometry), (f.key, f.clause, f.status.value, f.subject, f.summary))
        for f in overlay.discrepancies
        if f.geometry is not None
    )
    columns = dict.fromkeys(("key", "clause", "status", "subject", "summary"), str)
    return [
        ResultTable.build(
            "discrepancies", message("Discrepancies"), "MultiPolygon", columns, plan.crs, found
        ),
    ]


def comments_table(review_record: ReviewRecord, crs: WorkingCrs) -> ResultTable:
    """Returns a numbered point for each comment that has a place."""
    texts = ("state", "clause", "subject", "text", "measurement", "remedy", "note")
    rows = (
        (c.point, (c.number, *(getattr(c, name) for name in texts))) for c in review_record.comments
    )
    columns = {"number": int} | dict.fromkeys(texts, str)
    return ResultTable.build("comments", message("Comments"), "Point", columns, crs, rows)


def changes_table(changes: list[PlanChange], crs: WorkingCrs) -> ResultTable:
    """Returns the outline of each changed feature, as it was and as it is now."""
    rows = (
        (outlined(shape, HALF_WIDTH_FT), (when, change.topic, change.text))
        for change in changes
        for when, shape in (("before", change.before), ("after", change.after))
        if shape is not None
    )
    columns = dict.fromkeys(("version", "topic", "change"), str)
    return ResultTable.build("changes", message("Changes"), "MultiLineString", columns, crs, rows)


def _widened(shape: Geometry) -> Geometry:
    thin = shapely.buffer([*parts(shape, LINE), *parts(shape, POINT)], HALF_WIDTH_FT)
    return shapely.union_all([*parts(shape, AREA), *thin])


def visits_table(all_visits: Iterable[VisitsDue], crs_wkt: str) -> ResultTable:
    """Returns each site that the village watches, with the inspections that it is owed."""
    rows = []
    for visits in all_visits:
        if visits.status is None:
            continue
        site, now = visits.site, visits.permit
        values = (
            *(site.name, visits.status, visits.last, visits.owed, visits.due, visits.missed),
            *(now.state, now.summary, now.expires, site.address or None, site.site_id),
        )
        typed = zip(VISITS_COLUMNS.items(), values, strict=True)
        record = {name: None if value is None else kind(value) for (name, kind), value in typed}
        rows.append((polygons_of(site.shape or shapely.MultiPolygon()), record))
    return ResultTable(
        VISITS_LAYER,
        message("Site visits"),
        VISITS_LAYER,
        "MultiPolygon",
        VISITS_COLUMNS,
        crs_wkt,
        tuple(rows),
    )
