"""The village's layers: discrepancies, comments, changes between submittals, and site visits."""

from collections.abc import Iterable, Sequence

import shapely
from shapely import Geometry

from ...checks.review import Review
from ...model.geometry import outlined, parts, polygons_of
from ...model.result_table import ResultTable
from ...model.review_record import Comment
from ...model.roles import AREA, LINE, POINT
from ...model.working_crs import WorkingCrs
from ...text import message
from ...village.overlay import Overlay
from ...village.permits.steps import VisitsDue
from ...village.submittal_history import PlanChange
from ..result_layers import LayerBuilder, review_tables

# A point or a line is shown this wide, so that one layer holds every shape.
HALF_WIDTH_FT = 3

PLAN_LAYERS = ("controls", "stockpiles", "limits", "site")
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
    found = [finding for finding in overlay.discrepancies if finding.geometry is not None]
    layer = LayerBuilder(overlay.submittal.plan.crs, [_widened(each.geometry) for each in found])
    layer.copy(str, found, "key", "clause")
    layer.add("status", str, [finding.status.value for finding in found])
    layer.copy(str, found, "subject", "summary")
    return [layer.build("discrepancies", message("Discrepancies"), "MultiPolygon")]


def _widened(shape: Geometry) -> Geometry:
    thin = shapely.buffer([*parts(shape, LINE), *parts(shape, POINT)], HALF_WIDTH_FT)
    return shapely.union_all([*parts(shape, AREA), *thin])


def plan_tables(review: Review) -> list[ResultTable]:
    """Returns the layers that show the plan itself, to go under the village's marks on a map."""
    tables = review_tables(review)
    return [each for each in tables if each.name in PLAN_LAYERS or each.name.startswith("input_")]


def comments_table(comments: Sequence[Comment], crs: WorkingCrs) -> ResultTable:
    """Returns a numbered point for each comment that has a place."""
    layer = LayerBuilder(crs, [comment.point for comment in comments])
    layer.copy(int, comments, "number")
    layer.copy(str, comments, "state", "clause", "subject", "text", "measurement", "remedy", "note")
    return layer.build("comments", message("Comments"), "Point")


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
    name, title = VISITS_LAYER, message("Site visits")
    return ResultTable(name, title, name, "MultiPolygon", VISITS_COLUMNS, crs_wkt, tuple(rows))
