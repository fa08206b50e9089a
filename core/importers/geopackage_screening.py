"""Looks a GeoPackage over before GDAL opens it, for whatever would read another file or a URL.

Python's SQLite can do this safely: it has none of the functions and virtual tables that GDAL and
SpatiaLite add.
"""

import html
import json
import re
import shutil
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..crash_recovery import LOCK_WAIT_S, database_uri, recovered, side_file
from ..errors import InputError
from ..model.layers import RASTER_TITLES

# What a user's own computed column may call, besides SQLite's functions.
MEASURES = (
    *("ST_Area", "ST_Length", "ST_Perimeter", "ST_Centroid", "ST_X", "ST_Y", "ST_Z", "ST_IsEmpty"),
    *("ST_MinX", "ST_MaxX", "ST_MinY", "ST_MaxY", "ST_GeometryType", "ST_SRID"),
)
_PLAIN_TABLE = re.compile(r"CREATE\s+TABLE\b", re.IGNORECASE)
_RTREE = re.compile(
    r"""CREATE\ VIRTUAL\ TABLE\ (?:\w+|"(?:[^"]|"")*"|'(?:[^']|'')*'|\[[^]]*]|`[^`]*`)
    \s+USING\s+rtree\s*\(""",
    re.IGNORECASE | re.VERBOSE,
)

_WKT_START = re.compile(r"\s*[A-Za-z_]+\s*[\[(]")
# A quoted text, with its keyword if it comes first in the brackets.
_WKT_TEXT = re.compile(r'(?:\b(\w+)\s*[\[(]\s*)?"([^"]*(?:""[^"]*)*)"')
_PROSE = ("AREA", "SCOPE", "REMARK", "CITATION", "URI", "ANCHOR")
_PATH = re.compile(r"[/\\]|(?:^|[=,@])\s*[A-Za-z]:")
_NOT_A_NAME = re.compile(r"=|\.\.|^\s*PROJ[ -]", re.IGNORECASE)
_UNIT_FRACTION = re.compile(r"\s\+v?to_meter=[\d.]+/\d[\d.]*(?!\S)")


def screen(path: Path, label: str, also_read: Collection[str]) -> None:
    """Refuses a file that is not safe to open, and raises `sqlite3.Error` if it is no database.

    `also_read` are the tables that will be read, besides the GeoPackage's own and a plan's rasters.
    """
    with connected(path) as plan:
        tables = _screen_schema(plan, label, also_read)
        if not all(map(is_self_contained, _crs_definitions(plan, tables))):
            raise InputError(
                "{plan} has a CRS that may name a file or a URL, so it was not opened: have "
                "it made again in a standard CRS, or in one that names its grids without a "
                "folder.",
                plan=label,
            )
        metadata = _texts(plan, tables, "gpkg_metadata", "metadata")
        if any("OVERVIEW_FILE" in html.unescape(text).upper() for text in metadata):
            raise InputError(
                "{plan} names another file for a raster's overviews, so it was not opened: "
                "have OVERVIEW_FILE removed from its metadata.",
                plan=label,
            )


def is_self_contained(crs_wkt: object) -> bool:
    """Tells whether a CRS is WKT that names no path or URL.

    A grid's bare name is left to PROJ to find. PROJ takes file names from many nodes, so a slash
    passes only in a name or in prose.
    """
    if not isinstance(crs_wkt, str):
        return False
    if crs_wkt.strip().lower() in ("", "undefined"):
        return True
    # PROJ takes a curly quotation mark for a straight one, and would split the text otherwise.
    if not _WKT_START.match(crs_wkt) or "\N{LEFT DOUBLE QUOTATION MARK}" in crs_wkt:
        return False
    if _PATH.search(_WKT_TEXT.sub("", crs_wkt)):
        return False
    return not any(_names_path(word.upper(), text) for word, text in _WKT_TEXT.findall(crs_wkt))


def is_in_wal_mode(path: Path) -> bool:
    """Tells whether GDAL would write beside the file, and fold in a -wal file, even to read it."""
    if side_file(path, "-wal").exists():
        return True
    # Asked of SQLite, since closing the file here would drop the locks that QGIS holds on it.
    # Without locks it will not open a file in WAL mode, and so creates nothing.
    try:
        with closing(sqlite3.connect(database_uri(path, "mode=ro&nolock=1"), uri=True)) as plan:
            plan.execute("PRAGMA schema_version")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_CANTOPEN
    return False


def snapshot(path: Path, target: Path) -> None:
    """Copies all that has been committed, and leaves the file and its folder as they were."""
    log = side_file(path, "-wal")
    if log.is_file() and not log.is_symlink() and not side_file(path, "-shm").exists():
        # SQLite would leave a -shm file. As there is none, nothing holds a lock on the plan.
        shutil.copyfile(path, target)
        shutil.copyfile(log, side_file(target, "-wal"))
    else:
        with connected(path) as plan, closing(sqlite3.connect(target)) as copy:
            copy.execute("PRAGMA synchronous = OFF")
            plan.backup(copy)
    with closing(sqlite3.connect(target)) as copy:
        copy.execute("PRAGMA synchronous = OFF")
        copy.execute("PRAGMA journal_mode = DELETE")


@contextmanager
def connected(path: Path) -> Iterator[sqlite3.Connection]:
    """Yields a connection that only reads, in one transaction."""
    path = recovered(path)
    is_at_rest = is_in_wal_mode(path) and not side_file(path, "-wal").exists()
    uri = database_uri(path, f"mode=ro&immutable={is_at_rest:d}")
    with closing(sqlite3.connect(uri, timeout=LOCK_WAIT_S, uri=True)) as plan:
        plan.text_factory = lambda text: text.decode(errors="replace")
        for name in MEASURES:
            plan.create_function(name, -1, lambda *_: None, deterministic=True)
        plan.execute("BEGIN")
        # Takes the lock now, since a backup would wait for it without end.
        plan.execute("PRAGMA schema_version").fetchone()
        yield plan


def _screen_schema(plan: sqlite3.Connection, label: str, also_read: Collection[str]) -> set[str]:
    """Returns the names of the plain tables, in lower case."""
    kinds = {}
    query = "SELECT lower(type), lower(name), CAST(sql AS TEXT) FROM sqlite_master"
    for kind, stored_name, sql in plan.execute(query).fetchall():
        # SQLite itself reads these only up to a null.
        name = str(stored_name).partition("\0")[0]
        if str(kind).partition("\0")[0] in ("index", "trigger"):
            continue
        if _PLAIN_TABLE.match(sql or ""):
            kinds[name] = "table"
        elif kind == "view" or _RTREE.match(sql or ""):
            kinds[name] = "view" if kind == "view" else "rtree"
        else:
            raise InputError(
                "{plan} has the virtual table '{name}', which may read other files, so it was "
                "not opened: have that table removed.",
                plan=label,
                name=_shown(name),
            )
    tables = {name for name, kind in kinds.items() if kind == "table"}
    rasters = {name.lower() for name in _texts(plan, tables, "gpkg_tile_matrix_set", "table_name")}
    read = set(map(str.lower, also_read))
    read |= {name for name in rasters if name.startswith(tuple(RASTER_TITLES))}
    for name, kind in kinds.items():
        is_index = name.startswith("rtree_")
        is_read = name in read or is_index or name.startswith(("gpkg_", "gpkgext_", "sqlite_"))
        if not is_read or (is_index and kind == "rtree"):
            continue
        if kind != "table" or _calls_unknown_function(plan, name):
            raise InputError(
                "{plan} computes '{name}' by a view or a formula, which may read other files, "
                "so it was not opened: have that saved as a plain table.",
                plan=label,
                name=_shown(name),
            )
    return tables


def _calls_unknown_function(plan: sqlite3.Connection, table: str) -> bool:
    """Looks for one in a computed column, which GDAL would work out with SpatiaLite at hand."""
    try:
        plan.execute(f"SELECT * FROM {_quoted(table)} LIMIT 0")  # nosec B608
    except sqlite3.OperationalError as error:
        if "function" in str(error):
            return True
        raise
    return False


def _crs_definitions(plan: sqlite3.Connection, tables: set[str]) -> Iterator[object]:
    for column in ("definition", "definition_12_063"):
        yield from _texts(plan, tables, "gpkg_spatial_ref_sys", column)
    for text in _texts(plan, tables, "surfaces", "value"):
        try:
            crs = json.loads(text)["crs"]
        except (KeyError, RecursionError, TypeError, ValueError):
            # It has no CRS, or `read_stored_dem` reports it as damaged.
            continue
        yield crs


def _names_path(keyword: str, text: str) -> bool:
    if keyword in _PROSE and "PROJ CRS STRING" not in text.upper():
        return False
    is_name = keyword not in ("", "GEOIDMODEL", "MODEL") and not _NOT_A_NAME.search(text)
    return not is_name and bool(_PATH.search(_UNIT_FRACTION.sub("", text)))


def _texts(plan: sqlite3.Connection, tables: set[str], table: str, column: str) -> list[str]:
    """Returns a column's values, or none if the table or the column is missing."""
    if table not in tables:
        return []
    columns = plan.execute(f"PRAGMA table_xinfo({table})").fetchall()
    if column not in (name.lower() for _, name, *_ in columns):
        return []
    rows = plan.execute(f"SELECT CAST({column} AS TEXT) FROM {table}")  # nosec B608
    # GDAL reads a text only up to a null.
    return [text.partition("\0")[0] for (text,) in rows if text]


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _shown(name: str) -> str:
    return " ".join(name.split())[:60]
