"""The tables of a plan file, and the steps from each older format to the next."""

import json
from collections.abc import Callable, Iterable
from datetime import date

from osgeo import gdal, ogr, osr

from ...model.columns import Column
from ...model.cover_schedule import PERIOD_COLUMNS
from ...model.dimensions import AREA, LINE, POINT
from ...model.layer_columns import PHASE, UID
from ...model.layers import LAYER_TABLES, LAYER_TITLES
from ...model.log import BMP_CONDITION_TITLES, ENTRY_KIND_TITLES
from ...model.paperwork import ACTIVITIES, CONTACT_FIELDS, PARTY_TITLES
from ...model.pay_items import PRICED_ITEMS
from ...model.roles import Role
from ...text import message
from ..records import put_values, read_values

FORMAT = 3

INFO = "plan_info"
_KEY_AND_VALUE = (Column("key", message("Key")), Column("value", message("Value")))
_DESCRIPTION = Column("description", message("Description"))
UNIT_PRICE = Column("unit_price", message("Unit price (dollars)"), float, decimals=2)
LOG, LOG_BMPS, LOG_PHOTOS = "log", "log_bmps", "log_photos"
_ENTRY = Column("entry", message("Entry"))
LOG_TABLES: dict[str, tuple[Column, ...]] = {
    LOG: (
        UID,
        Column(
            "kind", message("Kind"), choices={key.value: t for key, t in ENTRY_KIND_TITLES.items()}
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
    LOG_BMPS: (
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
    LOG_PHOTOS: (
        _ENTRY,
        UID,
        Column("name", message("Name")),
        Column("caption", message("Caption")),
        Column("jpeg", message("Photo"), bytes),
    ),
}
PLAIN_TABLES: dict[str, tuple[Column, ...]] = {
    INFO: _KEY_AND_VALUE,
    "facts": _KEY_AND_VALUE,
    "statements": _KEY_AND_VALUE,
    "settings": _KEY_AND_VALUE,
    "contacts": (
        Column(
            "party", message("Party"), choices={key.value: t for key, t in PARTY_TITLES.items()}
        ),
        *(Column(key, label) for key, label in CONTACT_FIELDS.items()),
    ),
    "schedule": (
        PHASE,
        Column("activity", message("Activity"), choices=ACTIVITIES),
        _DESCRIPTION,
        Column("starts", message("Start"), date),
        Column("ends", message("End"), date),
        UID,
    ),
    "cover_schedule": PERIOD_COLUMNS,
    "revisions": (
        Column("number", message("No.")),
        Column("issued", message("Date"), date),
        _DESCRIPTION,
    ),
    "checklist": (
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
    "sources": (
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
    "prices": (
        Column("item", message("Item"), choices={key: i.label for key, i in PRICED_ITEMS.items()}),
        UNIT_PRICE,
    ),
    "surfaces": _KEY_AND_VALUE,
    **LOG_TABLES,
}
FIELD_TYPES = {str: ogr.OFTString, float: ogr.OFTReal, date: ogr.OFTDate, bytes: ogr.OFTBinary}
SHAPES = {AREA: ogr.wkbMultiPolygon, LINE: ogr.wkbMultiLineString, POINT: ogr.wkbMultiPoint}
USUAL_TABLES = [
    name for name, (topic, dimension) in LAYER_TABLES.items() if dimension in topic.usual_dimensions
]


def columns_of(table: str) -> tuple[Column, ...]:
    return PLAIN_TABLES[table] if table in PLAIN_TABLES else LAYER_TABLES[table][0].columns


def extra_tables(plan: gdal.Dataset) -> list[str]:
    """Those that not every plan has: the rasters, and layers of a less usual shape."""
    return list(json.loads(read_values(plan, INFO)["extra_tables"]))


def set_extra_tables(plan: gdal.Dataset, names: Iterable[str]) -> None:
    put_values(plan, INFO, {"extra_tables": json.dumps(sorted(set(names)))})


def crs_of(plan: gdal.Dataset) -> osr.SpatialReference:
    return plan.GetLayerByName("site").GetSpatialRef()


def create_tables(plan: gdal.Dataset, names: Iterable[str], crs: osr.SpatialReference) -> None:
    for name in names:
        if name in PLAIN_TABLES:
            layer = plan.CreateLayer(name, None, ogr.wkbNone)
        else:
            topic, dimension = LAYER_TABLES[name]
            options = [f"DESCRIPTION={topic.layer_title(dimension)}"]
            layer = plan.CreateLayer(name, crs.Clone(), SHAPES[dimension], options)
        for column in columns_of(name):
            layer.CreateField(ogr.FieldDefn(column.name, FIELD_TYPES[column.kind]))
        if name in LOG_TABLES:
            _allow_only_appending(plan, name)


def _allow_only_appending(plan: gdal.Dataset, table: str) -> None:
    """Against a slip in QGIS's attribute table."""
    for change in ("update", "delete"):
        plan.ExecuteSQL(
            f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} BEGIN "
            "SELECT RAISE(ABORT, 'The log is only added to: record a correction.'); END"
        )


def _add_calculations(plan: gdal.Dataset) -> None:
    _create_beside_own(plan, ["soils", "slopes", "cover_schedule", "prices", *LOG_TABLES])
    _add_columns(plan, Role.WETLANDS, Role.CONTROLS, Role.LAND_COVER, Role.STOCKPILES)


def _add_dimensions(plan: gdal.Dataset) -> None:
    roles = Role.CONTROLS, Role.HYDROGRAPHY, Role.DITCHES, Role.UTILITIES, Role.CULVERTS
    _add_columns(plan, *roles)


def _add_columns(plan: gdal.Dataset, *roles: Role) -> None:
    """A column of the user's own that has one of the names is kept, and is read from then on."""
    for name, (topic, _) in LAYER_TABLES.items():
        if topic.role in roles and (layer := plan.GetLayerByName(name)) is not None:
            for column in topic.columns:
                if layer.FindFieldIndex(column.name, 0) < 0:
                    layer.CreateField(ogr.FieldDefn(column.name, FIELD_TYPES[column.kind]))


def _create_beside_own(plan: gdal.Dataset, names: list[str]) -> None:
    """A table of the user's own that has one of the names is kept, as own_NAME."""
    if (site := plan.GetLayerByName("site")) is None:
        raise OSError("'site' is missing")
    for name in names:
        if (own := plan.GetLayerByName(name)) is not None:
            own.Rename(f"own_{name}")
    create_tables(plan, names, site.GetSpatialRef())


# The step under N turns a plan of format N into one of format N + 1, inside a transaction.
MIGRATIONS: dict[int, Callable[[gdal.Dataset], None]] = {1: _add_calculations, 2: _add_dimensions}
