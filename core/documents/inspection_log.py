"""The printed erosion control log, and a blank form for the next inspection."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from ..model.log import (
    BMP_CONDITION_TITLES,
    ENTRY_KIND_TITLES,
    Bmp,
    BmpCondition,
    EntryKind,
    ErosionLogEntry,
    Log,
    LogPeriod,
    deficiencies_in,
)
from ..model.paperwork import Paperwork, Party
from ..model.plan import Submittal
from . import log_entries
from .document import Document, PictureSource
from .maps import bmp_key_map


def photos_to_print(log: Log, period: LogPeriod) -> list[str]:
    """Returns the uid of each photo that the printed log shows."""
    return [photo.uid for _, last in _threads(log, period) for photo in last.photos]


def build_log(
    name: str, paperwork: Paperwork, log: Log, period: LogPeriod, jpegs: Mapping[str, bytes]
) -> Document:
    """Returns the log of 105-8(e)(5) and (6), as the village's officials may ask for it.

    Each correction is shown with what it replaced. `jpegs` are the photos, by their uids.
    """
    within = [entry for entry in log.current if period.holds(entry)]
    deficiencies = [
        each
        for each in deficiencies_in(entry for entry in log.current if entry.day <= period.last)
        if each.ended is None or each.ended.day >= period.first
    ]
    threads = _threads(log, period)
    content = {
        "log": log,
        "period": period,
        "threads": threads,
        "deficiencies": deficiencies,
        "kinds": ENTRY_KIND_TITLES,
        "text": log_entries,
        "picture_name": _picture_name,
        "figures": {
            "Inspections": sum(entry.kind is EntryKind.INSPECTION for entry in within),
            "Repairs": sum(entry.kind is EntryKind.REPAIR for entry in within),
            "Faults": len(deficiencies),
            "Faults still open": sum(each.ended is None for each in deficiencies),
            "Entries corrected or withdrawn": sum(bool(last.corrects) for _, last in threads),
        },
    }
    photos = {_picture_name(uid): jpeg for uid, jpeg in jpegs.items()}
    return _document("log.html", "Erosion control log", name, paperwork, content, photos)


def build_field_form(submittal: Submittal, log: Log, bmps: Sequence[Bmp]) -> Document:
    """Returns a blank inspection form, with a map of the BMPs and what was last wrong with each."""
    remarks = {
        uid: f"Removed {entry.day}"
        for uid, (entry, seen) in log.last_seen.items()
        if seen.state is BmpCondition.REMOVED
    }
    for each in deficiencies_in(log.current):
        if each.seen and each.ended is None:
            remarks[each.seen.uid] = f"Needed repair {each.found.day}"
    return _document(
        "field_form.html",
        "Erosion control inspection",
        submittal.plan.answers.project_name,
        submittal.paperwork,
        {"bmps": bmps, "remarks": remarks, "states": BMP_CONDITION_TITLES.values()},
        {"map": bmp_key_map(submittal.plan)},
    )


def _threads(log: Log, period: LogPeriod) -> list[tuple[ErosionLogEntry, ErosionLogEntry]]:
    """Keeps an entry that a correction moved out of the period, so that none can be hidden."""
    return [pair for pair in log.threads if any(map(period.holds, log.history(pair[1])))]


def _picture_name(uid: str) -> str:
    """Digests a photo's uid, since a stranger's might be a path, which Qt would read."""
    return f"photo-{hashlib.sha256(uid.encode()).hexdigest()}"


def _document(
    template: str,
    heading: str,
    name: str,
    paperwork: Paperwork,
    content: Mapping[str, Any],
    pictures: Mapping[str, PictureSource],
) -> Document:
    today, parcel = date.today(), paperwork.fact("parcel")
    place = (paperwork.fact("address"), parcel and f"parcel {parcel}", paperwork.fact("village"))
    head = {
        "heading": heading,
        "name": name,
        "today": today,
        "place": " · ".join(filter(None, place)),
        "owner": paperwork.contact(Party.OWNER),
        "installer": paperwork.contact(Party.INSTALLER),
    }
    footer = f"{name} · {heading} · printed {today}"
    return Document(template, f"{heading}: {name}", footer, {**head, **content}, pictures)
