"""The layers that the village's side adds to a review's."""

import shapely
from shapely import Geometry

from ...checks.desk.overlay import Overlay
from ...checks.desk.revision import Change
from ...model.casefile import Casefile
from ...model.frame import Frame
from ...model.shapes import AREA, LINE, POINT, outlined, parts
from ...model.table import Table
from ...text import say

# A point or a line is shown this wide, so that one layer holds every shape.
HALF_WIDTH_FT = 3


def overlay_tables(overlay: Overlay) -> list[Table]:
    plan = overlay.submittal.plan
    found = (
        (_widened(f.geometry), (f.key, f.clause, f.status.value, f.subject, f.summary))
        for f in overlay.discrepancies
        if f.geometry is not None
    )
    columns = dict.fromkeys(("key", "clause", "status", "subject", "summary"), str)
    return [
        Table.build(
            "discrepancies", say("Discrepancies"), "MultiPolygon", columns, plan.frame, found
        ),
    ]


def comments_table(casefile: Casefile, frame: Frame) -> Table:
    texts = ("state", "clause", "subject", "text", "measurement", "remedy", "note")
    rows = ((c.point, (c.number, *(getattr(c, name) for name in texts))) for c in casefile.comments)
    columns = {"number": int} | dict.fromkeys(texts, str)
    return Table.build("comments", say("Comments"), "Point", columns, frame, rows)


def changes_table(changes: list[Change], frame: Frame) -> Table:
    rows = (
        (outlined(shape, HALF_WIDTH_FT), (when, change.topic, change.text))
        for change in changes
        for when, shape in (("before", change.before), ("after", change.after))
        if shape is not None
    )
    columns = dict.fromkeys(("version", "topic", "change"), str)
    return Table.build("changes", say("Changes"), "MultiLineString", columns, frame, rows)


def _widened(shape: Geometry) -> Geometry:
    thin = shapely.buffer([*parts(shape, LINE), *parts(shape, POINT)], HALF_WIDTH_FT)
    return shapely.union_all([*parts(shape, AREA), *thin])
