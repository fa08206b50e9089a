"""An entry in words, for the panel and for print."""

import hashlib

from ... import wording
from ...model.log import KIND_TITLES, STATE_TITLES, Entry, EntryKind, Log, Photo, State
from ...model.paperwork import ACTIVITIES
from ...text import joined, say

KIND, DATE, NOTHING = say("Kind of entry"), say("Date"), say("(blank)")
DAMAGE, REPAIRED, PHOTOS = say("Off-site damage"), say("Repaired"), say("Photos")
INSPECTIONS = (EntryKind.INSPECTION, EntryKind.VILLAGE_INSPECTION)


def when(entry: Entry) -> str:
    return f"{entry.day} {entry.at:%H:%M}" if entry.at else str(entry.day)


def recorded(entry: Entry) -> str:
    return f"{entry.recorded:%Y-%m-%d %H:%M}" if entry.recorded else say("at an unknown time")


def facts_of(entry: Entry) -> dict[str, str]:
    """What it says, by label. Its kind, its date and its photos are left to the caller."""
    is_repair = entry.kind is EntryKind.REPAIR
    facts: dict[str, str] = {
        say("Inspector") if entry.kind in INSPECTIONS else say("By"): entry.person,
        say("Phase"): entry.phase,
        say("Activity"): ACTIVITIES.get(entry.activity, entry.activity),
        say("Until"): str(entry.until or ""),
        say("Cover"): "" if entry.percent is None else f"{wording.trimmed(entry.percent)} %",
    }
    for state in (State.NEEDS_REPAIR, State.NOT_INSTALLED, State.REMOVED, State.GOOD):
        seen = [each for each in entry.observations if each.state is state]
        plain = ", ".join(dict.fromkeys(each.tag for each in seen if not each.remark))
        lines = [f"{each.tag}: {each.remark}" for each in seen if each.remark]
        label = REPAIRED if is_repair and state is State.GOOD else STATE_TITLES[state]
        facts[label] = "\n".join(filter(None, [*lines, plain]))
    facts[say("Repaired off-site") if is_repair else DAMAGE] = entry.off_site_damage
    facts[say("Notes")] = entry.text
    return {label: text for label, text in facts.items() if text}


def is_fault(entry: Entry, label: str) -> bool:
    return entry.finds_damage if label == DAMAGE else label == STATE_TITLES[State.NEEDS_REPAIR]


def photo_names(entry: Entry) -> str:
    return "\n".join(joined([photo.name, photo.caption], ": ") for photo in entry.photos)


def source_of(photo: Photo) -> str:
    """Its `src` in a printout. A stranger's uid might be a path, which Qt would read."""
    return f"photo-{hashlib.sha256(photo.uid.encode()).hexdigest()}"


def differences(before: Entry, after: Entry) -> dict[str, tuple[str, str]]:
    """By label: what each of the two says."""
    was, now = (
        {KIND: KIND_TITLES[e.kind], DATE: when(e), **facts_of(e), PHOTOS: photo_names(e)}
        for e in (before, after)
    )
    return {
        label: (was.get(label) or NOTHING, now.get(label) or NOTHING)
        for label in {**was, **now}
        if was.get(label, "") != now.get(label, "")
    }


def history_of(log: Log, entry: Entry) -> list[tuple[str, list[str]]]:
    """Each correction that led to it, oldest first: when and why, and what it replaced."""
    said, *later = log.history(entry)
    steps: list[tuple[str, list[str]]] = []
    for version in later:
        step = {"number": log.number(version), "time": recorded(version), "reason": version.reason}
        if version.is_withdrawal:
            steps.append((say("Withdrawn by entry {number}, {time}: {reason}", **step), []))
        else:
            line = say("Corrected by entry {number}, {time}: {reason}", **step)
            replaced: list[str] = [
                say("{label} before: {text}", label=label, text=was)
                for label, (was, _) in differences(said, version).items()
            ]
            steps.append((line, replaced))
            said = version
    return steps
