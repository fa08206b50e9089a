"""The tables of a plan file, and `PLAN`, through which one is opened.

The layers' tables follow from `model.layers`. A table or column that is added here needs a `since`
of one more than the present format, and a sample of the new format in `tests/plans`.
"""

from datetime import date

from ...model.columns import PHASE, UID, Column
from ...model.layers import LAYER_TABLES, LAYER_TITLES, TIN_TABLES
from ...model.log import BMP_CONDITION_TITLES, ENTRY_KIND_TITLES
from ...model.paperwork import ACTIVITIES, CONTACT_FIELDS, PARTY_TITLES, PERIOD_COLUMNS
from ...model.pay_items import PRICED_ITEMS
from ...model.result_table import GeometryType
from ...model.roles import AREA, LINE, POINT
from ...text import message
from ..geopackage import TableSpec
from ..store import KEY_AND_VALUE, PLAN_INFO, Store, by_name

LOG, LOG_BMPS, LOG_PHOTOS = "log", "log_bmps", "log_photos"
UNIT_PRICE = Column("unit_price", message("Unit price (dollars)"), float, decimals=2)
_DESCRIPTION = Column("description", message("Description"))
_ENTRY = Column("entry", message("Entry"))
_GEOMETRY_TYPES: dict[int, GeometryType] = {
    AREA: "MultiPolygon",
    LINE: "MultiLineString",
    POINT: "MultiPoint",
}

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
            Column(
                "party", message("Party"), choices={key.value: t for key, t in PARTY_TITLES.items()}
            ),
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
            Column(
                "answer",
                message("Answer"),
                choices={
                    "open": message("Not answered"),
                    "provided": message("Provided"),
                    "not_applicable": message("Not applicable"),
                },
            ),
            Column("note", message("Note")),
        ),
    ),
    TableSpec(
        "sources",
        (
            Column("topic", message("Layer"), choices=LAYER_TITLES),
            Column(
                "knowledge",
                message("Status"),
                choices={
                    "unknown": message("Not given"),
                    "given": message("Given"),
                    "none": message("None near the site"),
                    "incomplete": message("Incomplete"),
                },
            ),
            Column("source", message("Source")),
            Column("dated", message("Date")),
        ),
    ),
    TableSpec(
        "prices",
        (
            Column(
                "item", message("Item"), choices={key: i.label for key, i in PRICED_ITEMS.items()}
            ),
            UNIT_PRICE,
        ),
        since=2,
    ),
    TableSpec("surfaces", KEY_AND_VALUE),
)
_LOG_TABLES = (
    TableSpec(
        LOG,
        (
            UID,
            Column(
                "kind",
                message("Kind"),
                choices={key.value: t for key, t in ENTRY_KIND_TITLES.items()},
            ),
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
            Column(
                "state",
                message("Condition"),
                choices={k.value: t for k, t in BMP_CONDITION_TITLES.items()},
            ),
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
