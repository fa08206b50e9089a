"""An entry of the erosion control log in words, for the panel and for print."""

from .. import wording
from ..model.log import (
    BMP_CONDITION_TITLES,
    ENTRY_KIND_TITLES,
    BmpCondition,
    EntryKind,
    ErosionLogEntry,
    Log,
)
from ..model.paperwork import ACTIVITIES
from ..text import joined, message

KIND, DATE, NOTHING = message("Kind of entry"), message("Date"), message("(blank)")
DAMAGE, REPAIRED, PHOTOS = message("Off-site damage"), message("Repaired"), message("Photos")
INSPECTIONS = (EntryKind.INSPECTION, EntryKind.VILLAGE_INSPECTION)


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
    for state in (
        BmpCondition.NEEDS_REPAIR,
        BmpCondition.NOT_INSTALLED,
        BmpCondition.REMOVED,
        BmpCondition.GOOD,
    ):
        seen = [each for each in entry.observations if each.state is state]
        plain = ", ".join(dict.fromkeys(each.tag for each in seen if not each.remark))
        lines = [f"{each.tag}: {each.remark}" for each in seen if each.remark]
        label = (
            REPAIRED if is_repair and state is BmpCondition.GOOD else BMP_CONDITION_TITLES[state]
        )
        facts[label] = "\n".join(filter(None, [*lines, plain]))
    facts[message("Repaired off-site") if is_repair else DAMAGE] = entry.off_site_damage
    facts[message("Notes")] = entry.text
    return {label: text for label, text in facts.items() if text}


def is_fault(entry: ErosionLogEntry, label: str) -> bool:
    """Tells whether the fact under this label reports damage or a needed repair."""
    return (
        entry.finds_damage
        if label == DAMAGE
        else label == BMP_CONDITION_TITLES[BmpCondition.NEEDS_REPAIR]
    )


def photo_names(entry: ErosionLogEntry) -> str:
    """Returns a line for each photo, with its file's name and its caption."""
    return "\n".join(joined([photo.name, photo.caption], ": ") for photo in entry.photos)


def differences(before: ErosionLogEntry, after: ErosionLogEntry) -> dict[str, tuple[str, str]]:
    """Returns, by label, what each of two entries says where they differ."""
    was, now = (
        {
            KIND: ENTRY_KIND_TITLES[e.kind],
            DATE: entry_time(e),
            **entry_facts(e),
            PHOTOS: photo_names(e),
        }
        for e in (before, after)
    )
    return {
        label: (was.get(label) or NOTHING, now.get(label) or NOTHING)
        for label in {**was, **now}
        if was.get(label, "") != now.get(label, "")
    }


def correction_history(log: Log, entry: ErosionLogEntry) -> list[tuple[str, list[str]]]:
    """Returns each correction, oldest first: when and why, and what it replaced."""
    said, *later = log.history(entry)
    steps: list[tuple[str, list[str]]] = []
    for version in later:
        step = {
            "number": log.number(version),
            "time": recorded_time(version),
            "reason": version.reason,
        }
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
