"""The printed erosion control log, and a blank form for the next inspection."""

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
from . import log_entries as entry_text
from .document import Document


def entries_to_print(log: Log, span: LogPeriod) -> list[tuple[ErosionLogEntry, ErosionLogEntry]]:
    """A correction that moved an entry out of the period does not hide it."""
    return [pair for pair in log.threads if any(map(span.holds, log.history(pair[1])))]


def log_printout(name: str, paperwork: Paperwork, log: Log, span: LogPeriod) -> Document:
    within = [entry for entry in log.current if span.holds(entry)]
    faults = [
        fault
        for fault in deficiencies_in(entry for entry in log.current if entry.day <= span.last)
        if fault.ended is None or fault.ended.day >= span.first
    ]
    threads = entries_to_print(log, span)
    content = {
        "log": log,
        "span": span,
        "threads": threads,
        "faults": faults,
        "kinds": ENTRY_KIND_TITLES,
        "figures": {
            "Inspections": sum(entry.kind is EntryKind.INSPECTION for entry in within),
            "Repairs": sum(entry.kind is EntryKind.REPAIR for entry in within),
            "Faults": len(faults),
            "Faults still open": sum(fault.ended is None for fault in faults),
            "Entries corrected or withdrawn": sum(bool(last.corrects) for _, last in threads),
        },
    }
    return _printout("log.html", "Erosion control log", name, paperwork, content)


def form_printout(name: str, paperwork: Paperwork, log: Log, bmps: Sequence[Bmp]) -> Document:
    faults = [fault for fault in deficiencies_in(log.current) if fault.ended is None]
    gone = {
        uid: entry.day
        for uid, (entry, seen) in log.last_seen.items()
        if seen.state is BmpCondition.REMOVED
    }
    remarks = {uid: f"Removed {day}" for uid, day in gone.items()}
    remarks |= {f.seen.uid: f"Needed repair {f.found.day}" for f in faults if f.seen}
    content = {"bmps": bmps, "remarks": remarks, "states": BMP_CONDITION_TITLES.values()}
    return _printout("field_form.html", "Erosion control inspection", name, paperwork, content)


def _printout(
    page: str, title: str, name: str, paperwork: Paperwork, content: Mapping[str, Any]
) -> Document:
    today = date.today()
    parcel = paperwork.fact("parcel")
    place = (paperwork.fact("address"), parcel and f"parcel {parcel}", paperwork.fact("village"))
    heading = {
        "text": entry_text,
        "heading": title,
        "name": name,
        "today": today,
        "place": " · ".join(filter(None, place)),
        "owner": paperwork.contact(Party.OWNER),
        "installer": paperwork.contact(Party.INSTALLER),
    }
    footer = f"{name} · {title} · printed {today}"
    return Document(page, f"{title}: {name}", footer, {**heading, **content})
