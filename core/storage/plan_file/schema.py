"""The tables of a plan file, and `PLAN`, through which one is opened.

The layers' tables follow from `model.layers`. A table or column that is added here needs a `since`
of one more than the present format, and a sample of the new format in `tests/plans`.
"""

from datetime import date

from ...model.columns import PHASE, UID, Column
from ...model.layers import LAYER_TABLES, LAYER_TITLES, TIN_TABLES
from ...model.log import BmpCondition, EntryKind
from ...model.paperwork import ACTIVITIES, CONTACT_FIELDS, PERIOD_COLUMNS, Answer, Knowledge, Party
from ...model.pay_items import PRICED_ITEMS
from ...model.result_table import GeometryType
from ...model.roles import AREA, LINE, POINT
from ...text import message
from ...wording import LabelledEnum
from ..geopackage import TableSpec
from ..store import KEY_AND_VALUE, PLAN_INFO, Store, by_name

LOG, LOG_BMPS, LOG_PHOTOS = "log", "log_bmps", "log_photos"
ASSUMED = "yes"
UNIT_PRICE = Column("unit_price", message("Unit price (dollars)"), float, decimals=2)
_PAY_ITEM = Column("item", message("Item"), choices={k: v.label for k, v in PRICED_ITEMS.items()})
_DESCRIPTION = Column("description", message("Description"))
_ENTRY = Column("entry", message("Entry"))
_GEOMETRY_TYPES: dict[int, GeometryType] = {
    AREA: "MultiPolygon",
    LINE: "MultiLineString",
    POINT: "MultiPoint",
}


def _choices(members: type[LabelledEnum]) -> dict[str, str]:
    return {member.value: member.label for member in members}


_FEATURE_TABLES = tuple(
    TableSpec(
        name,
        spec.columns,
        _GEOMETRY_TYPES[dimension],
        spec.layer_title(dimension),
        since=spec.since,
        is_optional=dimension not in spec.usual_dimensions,
    )
    for name, (spec, dimension) in LAYER_TABLES.items()
)
_PAPERWORK_TABLES = (
    TableSpec(PLAN_INFO, KEY_AND_VALUE),
    TableSpec("facts", KEY_AND_VALUE),
    TableSpec("statements", KEY_AND_VALUE),
    TableSpec("settings", KEY_AND_VALUE),
    TableSpec(
        "contacts",
        (
            Column("party", message("Party"), choices=_choices(Party)),
            *(Column(key, label) for key, label in CONTACT_FIELDS.items()),
        ),
    ),
    TableSpec(
        "schedule",
        (
            PHASE,
            Column("activity", message("Activity"), choices=ACTIVITIES),
            _DESCRIPTION,
            Column("starts", message("Start"), date),
            Column("ends", message("End"), date),
            UID,
            Column("assumed", message("Assumed"), choices={ASSUMED: message("Yes")}, since=4),
        ),
    ),
    TableSpec("cover_schedule", PERIOD_COLUMNS, since=2),
    TableSpec(
        "revisions",
        (
            Column("number", message("No.")),
            Column("issued", message("Date"), date),
            _DESCRIPTION,
        ),
    ),
    TableSpec(
        "checklist",
        (
            Column("item", message("Item")),
            Column("answer", message("Answer"), choices=_choices(Answer)),
            Column("note", message("Note")),
        ),
    ),
    TableSpec(
        "sources",
        (
            Column("topic", message("Layer"), choices=LAYER_TITLES),
            Column("knowledge", message("Status"), choices=_choices(Knowledge)),
            Column("source", message("Source")),
            Column("dated", message("Date")),
        ),
    ),
    TableSpec("prices", (_PAY_ITEM, UNIT_PRICE), since=2),
    TableSpec("surfaces", KEY_AND_VALUE),
)
_LOG_TABLES = (
    TableSpec(
        LOG,
        (
            UID,
            Column("kind", message("Kind"), choices=_choices(EntryKind)),
            Column("day", message("Date"), date),
            Column("at", message("Time")),
            Column("person", message("Person")),
            PHASE,
            Column("activity", message("Activity"), choices=ACTIVITIES),
            Column("text", message("Notes")),
            Column("off_site_damage", message("Off-site damage")),
            Column("until", message("Until"), date),
            Column("percent", message("Cover (%)"), float),
            Column("corrects", message("Corrects")),
            Column("withdraws", message("Withdraws")),
            Column("reason", message("Reason")),
            Column("recorded", message("Recorded")),
        ),
        since=2,
        is_append_only=True,
    ),
    TableSpec(
        LOG_BMPS,
        (
            _ENTRY,
            UID,
            Column("tag", message("Tag")),
            Column("state", message("Condition"), choices=_choices(BmpCondition)),
            Column("remark", message("Remark")),
        ),
        since=2,
        is_append_only=True,
    ),
    TableSpec(
        LOG_PHOTOS,
        (
            _ENTRY,
            UID,
            Column("name", message("Name")),
            Column("caption", message("Caption")),
            Column("jpeg", message("Photo"), bytes),
        ),
        since=2,
        is_append_only=True,
    ),
)

PLAN = Store(
    parameter="PLAN",
    noun=message("plan"),
    wrong_file=message("not an erosion control plan: choose a plan file, or make a new one"),
    replacement=message("make a new plan from the layers that are left"),
    tables=by_name(*_FEATURE_TABLES, *_PAPERWORK_TABLES, *_LOG_TABLES),
    info_table=PLAN_INFO,
    id_key="plan_id",
    crs_table="site",
    other_tables=tuple(TIN_TABLES.values()),
    renames_own_tables=True,
)
