"""The erosion control log in words and in print, and a blank form for the next inspection."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from .. import wording
from ..model.log import (
    Bmp,
    BmpCondition,
    EntryKind,
    ErosionLogEntry,
    Log,
    LogPeriod,
    deficiencies_in,
)
from ..model.paperwork import ACTIVITIES, Paperwork, Party
from ..model.plan import Submittal
from ..text import joined, message
from .document import Document
from .maps import bmp_key_map

KIND, DATE, NOTHING = message("Kind of entry"), message("Date"), message("(blank)")
DAMAGE, REPAIRED, PHOTOS = message("Off-site damage"), message("Repaired"), message("Photos")
INSPECTIONS = (EntryKind.INSPECTION, EntryKind.VILLAGE_INSPECTION)
FAULTY = (BmpCondition.NEEDS_REPAIR, BmpCondition.NOT_INSTALLED)
WORST_FIRST = (*FAULTY, BmpCondition.REMOVED, BmpCondition.GOOD)


def entry_time(entry: ErosionLogEntry) -> str:
    """Returns the day that the entry is about, with the time if it has one."""
    return f"{entry.day} {entry.at:%H:%M}" if entry.at else str(entry.day)


def recorded_time(entry: ErosionLogEntry) -> str:
    """Returns when the entry was written in the log, which may be later than its day."""
    return f"{entry.recorded:%Y-%m-%d %H:%M}" if entry.recorded else message("at an unknown time")


def entry_facts(entry: ErosionLogEntry) -> dict[str, str]:
    """Returns what the entry says, by label. Its kind, date and photos are left to the caller."""
    is_repair = entry.kind is EntryKind.REPAIR
    facts: dict[str, str] = {
        message("Inspector") if entry.kind in INSPECTIONS else message("By"): entry.person,
        message("Phase"): entry.phase,
        message("Activity"): ACTIVITIES.get(entry.activity, entry.activity),
        message("Until"): str(entry.until or ""),
        message("Cover"): "" if entry.percent is None else f"{wording.trimmed(entry.percent)} %",
    }
    for state in WORST_FIRST:
        seen = [each for each in entry.observations if each.state is state]
        plain = ", ".join(dict.fromkeys(each.tag for each in seen if not each.remark))
        lines = [f"{each.tag}: {each.remark}" for each in seen if each.remark]
        is_repaired = is_repair and state is BmpCondition.GOOD
        label = REPAIRED if is_repaired else state.label
        facts[label] = "\n".join(filter(None, [*lines, plain]))
    facts[message("Repaired off-site") if is_repair else DAMAGE] = entry.off_site_damage
    facts[message("Notes")] = entry.text
    return {label: text for label, text in facts.items() if text}


def is_fault(entry: ErosionLogEntry, label: str) -> bool:
    """Tells whether the fact under this label reports damage or a needed repair."""
    needs_repair = label == BmpCondition.NEEDS_REPAIR.label
    return entry.finds_damage if label == DAMAGE else needs_repair


def photo_names(entry: ErosionLogEntry) -> str:
    """Returns a line for each photo, with its file's name and its caption."""
    return "\n".join(joined([photo.name, photo.caption], ": ") for photo in entry.photos)


def differences(before: ErosionLogEntry, after: ErosionLogEntry) -> dict[str, tuple[str, str]]:
    """Returns, by label, what each of two entries says where they differ."""
    was, now = _all_facts(before), _all_facts(after)
    return {
        label: (was.get(label) or NOTHING, now.get(label) or NOTHING)
        for label in {**was, **now}
        if was.get(label, "") != now.get(label, "")
    }


def _all_facts(entry: ErosionLogEntry) -> dict[str, str]:
    head: dict[str, str] = {KIND: entry.kind.label, DATE: entry_time(entry)}
    return {**head, **entry_facts(entry), PHOTOS: photo_names(entry)}


def correction_history(log: Log, entry: ErosionLogEntry) -> list[tuple[str, list[str]]]:
    """Returns each correction, oldest first: when and why, and what it replaced."""
    said, *later = log.history(entry)
    steps: list[tuple[str, list[str]]] = []
    for version in later:
        number, time = log.number(version), recorded_time(version)
        step = {"number": number, "time": time, "reason": version.reason}
        if version.is_withdrawal:
            steps.append((message("Withdrawn by entry {number}, {time}: {reason}", **step), []))
        else:
            line = message("Corrected by entry {number}, {time}: {reason}", **step)
            replaced: list[str] = [
                message("{label} before: {text}", label=label, text=was)
                for label, (was, _) in differences(said, version).items()
            ]
            steps.append((line, replaced))
            said = version
    return steps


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
    helpers = (entry_time, recorded_time, entry_facts, is_fault, photo_names, correction_history)
    content = {
        "log": log,
        "period": period,
        "threads": threads,
        "deficiencies": deficiencies,
        **{function.__name__: function for function in helpers},
        "picture_name": _picture_name,
        "figures": {
            "Inspections": sum(entry.kind is EntryKind.INSPECTION for entry in within),
            "Repairs": sum(entry.kind is EntryKind.REPAIR for entry in within),
            "Faults": len(deficiencies),
            "Faults still open": sum(each.ended is None for each in deficiencies),
            "Entries corrected or withdrawn": sum(bool(last.corrects) for _, last in threads),
        },
    }
    printed = _document("log.html", "Erosion control log", name, paperwork, content)
    return replace(printed, pictures={_picture_name(uid): jpeg for uid, jpeg in jpegs.items()})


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
    content = {"bmps": bmps, "remarks": remarks, "states": BmpCondition.labels()}
    name, heading = submittal.plan.answers.project_name, "Erosion control inspection"
    form = _document("field_form.html", heading, name, submittal.paperwork, content)
    return replace(form, pictures={"map": bmp_key_map(submittal.plan)})


def _threads(log: Log, period: LogPeriod) -> list[tuple[ErosionLogEntry, ErosionLogEntry]]:
    """Keeps an entry that a correction moved out of the period, so that none can be hidden."""
    return [pair for pair in log.threads if any(map(period.holds, log.history(pair[1])))]


def _picture_name(uid: str) -> str:
    """Digests a photo's uid, since a stranger's might be a path, which Qt would read."""
    return f"photo-{hashlib.sha256(uid.encode()).hexdigest()}"


def _document(
    template: str, heading: str, name: str, paperwork: Paperwork, content: Mapping[str, Any]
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
    return Document(template, f"{heading}: {name}", footer, {**head, **content})
