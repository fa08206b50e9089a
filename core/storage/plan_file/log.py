"""Reads the erosion control log, and adds to it. No row is ever changed or removed."""

import sqlite3
import uuid
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import asdict, replace
from datetime import date, datetime, time
from pathlib import Path

from osgeo import gdal

from ...analysis.controls.control import tagged_controls
from ...construction.log_validation import already_corrected, validate_entry
from ...crash_recovery import LOCK_WAIT_S
from ...errors import InputError
from ...importers.features import features_from_rows
from ...importers.files import BYTES_PER_MB
from ...model.layers import LAYERS
from ...model.log import Bmp, BmpCondition, EntryKind, ErosionLogEntry, Log, Observation, Photo
from ...model.notes import Notes
from ...model.plan import Feature
from ...model.roles import Role
from ...save_errors import failed_save
from ...text import message
from ..geopackage import TableRecord, read_records, texts_of
from .features import read_rows
from .schema import LOG, LOG_BMPS, LOG_PHOTOS, PLAN

MAX_PHOTOS_IN_ENTRY = 20
MAX_PHOTO_MB_IN_PLAN = 200
_TEXTS = ("person", "phase", "activity", "text", "off_site_damage", "reason")


def read_log(plan: gdal.Dataset) -> Log:
    """Returns every entry, without the photos' bytes. A damaged entry raises OSError."""
    # The entries first: whatever another window adds meanwhile is then whole or absent.
    rows = read_records(plan, LOG)
    bmps = _by_entry(plan, "SELECT entry, uid, tag, state, remark FROM log_bmps ORDER BY rowid")
    photos = _by_entry(plan, "SELECT entry, uid, name, caption FROM log_photos ORDER BY rowid")
    entries: dict[str, ErosionLogEntry] = {}
    for number, row in enumerate(rows, start=1):
        try:
            if not (uid := row["uid"]) or uid in entries:
                raise ValueError(uid)
            entries[uid] = _entry(row, bmps[uid], photos[uid])
        except ValueError:
            raise OSError(f"entry {number} of its log is damaged") from None
    return Log(tuple(entries.values()))


def _by_entry(plan: gdal.Dataset, query: str) -> dict[str, list[TableRecord]]:
    found: dict[str, list[TableRecord]] = defaultdict(list)
    with plan.ExecuteSQL(query) as rows:
        for row in map(texts_of, rows):
            found[row["entry"]].append(row)
    return found


def read_bmps(plan: gdal.Dataset) -> list[Bmp]:
    """Returns the saved controls, with the tags that the sheets give them, and then the piles."""

    def features(role: Role) -> list[Feature]:
        title = LAYERS[role].title
        return features_from_rows(read_rows(plan, LAYERS[role], {}), role, title, title, Notes())

    controls, piles = tagged_controls(features(Role.CONTROLS)), features(Role.STOCKPILES)
    return [
        *(Bmp(each.feature.id, each.tag, each.label) for each in controls),
        *(Bmp(pile.id, pile.name, message("Stockpile"), is_pile=True) for pile in piles),
    ]


def load_log(path: Path) -> tuple[Log, list[Bmp]]:
    """Opens a plan, and returns its log and the BMPs that an entry can observe."""
    with PLAN.reading(path) as plan:
        return read_log(plan), read_bmps(plan)


def read_photos(plan: gdal.Dataset, uids: Collection[str]) -> dict[str, bytes]:
    """Returns the JPEG files of those photos, by their uids."""
    with plan.ExecuteSQL("SELECT uid, jpeg FROM log_photos WHERE jpeg IS NOT NULL") as rows:
        wanted = (row for row in rows if row["uid"] in uids)
        return {row["uid"]: bytes(row.GetFieldAsBinary("jpeg")) for row in wanted}


def add_entry(
    path: Path, entry: ErosionLogEntry, photos: Mapping[str, bytes], today: date
) -> ErosionLogEntry:
    """Returns it as recorded. `photos` are JPEG files by uid, of those that the log lacks."""
    validate_entry(entry, *load_log(path), today)
    require_few_photos(len(entry.photos))
    with _appending(path) as plan:
        # Again, now that no other window can write.
        _require_uncorrected(plan, entry.corrects)
        _require_room(plan, sum(map(len, photos.values())))
        now = datetime.now().astimezone().replace(microsecond=0)
        entry = replace(entry, uid=entry.uid or uuid.uuid4().hex, recorded=now)
        _insert(plan, LOG, _record(entry))
        for seen in entry.observations:
            _insert(plan, LOG_BMPS, {"entry": entry.uid, **asdict(seen)})
        for photo in entry.photos:
            jpeg = photos.get(photo.uid)
            _insert(plan, LOG_PHOTOS, {"entry": entry.uid, **asdict(photo), "jpeg": jpeg})
    return entry


def require_few_photos(count: int) -> None:
    """Refuses more photos than one entry may hold."""
    if count > MAX_PHOTOS_IN_ENTRY:
        raise InputError(
            "The entry has {count} photos ({PHOTOS}), and holds up to {most}: put the rest in "
            "a note.",
            count=count,
            most=MAX_PHOTOS_IN_ENTRY,
        )


@contextmanager
def _appending(path: Path) -> Iterator[sqlite3.Connection]:
    """Yields one transaction, which waits its turn and then sees all that came before.

    It is SQLite's own, which holds the lock only for a moment, since several people keep one log.
    """
    PLAN.require_editable(path)
    try:
        if not PLAN.is_current(path):
            with PLAN.editing(path):
                pass
        with closing(sqlite3.connect(path, timeout=LOCK_WAIT_S)) as plan, plan:
            plan.execute("BEGIN IMMEDIATE")
            yield plan
    except (OSError, sqlite3.Error) as error:
        raise failed_save(path, PLAN.label(path), error) from None


def _require_uncorrected(plan: sqlite3.Connection, uid: str) -> None:
    query = "SELECT uid, coalesce(withdraws, corrects) FROM log ORDER BY rowid"
    rows = plan.execute(query).fetchall() if uid else []
    numbers = {own: number for number, (own, _) in enumerate(rows, start=1)}
    if later := [numbers[own] for own, corrected in rows if corrected == uid]:
        raise already_corrected(numbers[uid], later[0])


def _require_room(plan: sqlite3.Connection, added_bytes: int) -> None:
    (held_bytes,) = plan.execute("SELECT total(length(jpeg)) FROM log_photos").fetchone()
    if added_bytes and held_bytes + added_bytes > MAX_PHOTO_MB_IN_PLAN * BYTES_PER_MB:
        raise InputError(
            "The photos ({PHOTOS}) would take the plan's past {most} MB: "
            "keep them in a folder, and name them in the notes.",
            most=MAX_PHOTO_MB_IN_PLAN,
        )


def _insert(plan: sqlite3.Connection, table: str, record: TableRecord) -> None:
    names, marks = ", ".join(f'"{name}"' for name in record), ", ".join("?" * len(record))
    statement = f"INSERT INTO {table} ({names}) VALUES ({marks})"  # nosec B608
    plan.execute(statement, [_stored(value) for value in record.values()])


def _stored(value: object) -> object:
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, str):
        # GDAL would read only up to a null, and SQLite refuses half of a surrogate pair.
        return value.replace("\0", " ").encode(errors="replace").decode() or None
    return value


def _record(entry: ErosionLogEntry) -> TableRecord:
    plain = ("uid", "kind", "day", "at", "until", "percent", "recorded", *_TEXTS)
    link = "withdraws" if entry.is_withdrawal else "corrects"
    return {name: getattr(entry, name) for name in plain} | {link: entry.corrects}


def _entry(
    row: TableRecord, observations: list[TableRecord], photos: list[TableRecord]
) -> ErosionLogEntry:
    def day(name: str) -> date:
        return date.fromisoformat(row[name].replace("/", "-"))

    return ErosionLogEntry(
        uid=row["uid"],
        kind=EntryKind(row["kind"]),
        day=day("day"),
        at=time.fromisoformat(row["at"]).replace(tzinfo=None) if row["at"] else None,
        observations=tuple(
            Observation(each["uid"], each["tag"], BmpCondition(each["state"]), each["remark"])
            for each in observations
        ),
        photos=tuple(Photo(each["uid"], each["name"], each["caption"]) for each in photos),
        until=day("until") if row["until"] else None,
        percent=float(row["percent"]) if row["percent"] else None,
        corrects=row["withdraws"] or row["corrects"],
        is_withdrawal=bool(row["withdraws"]),
        recorded=datetime.fromisoformat(row["recorded"]) if row["recorded"] else None,
        **{name: row[name] for name in _TEXTS},
    )
