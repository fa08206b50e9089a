"""Pairs each fault in the log with whatever put an end to it."""

from collections.abc import Iterable
from dataclasses import dataclass

from .log import Entry, EntryKind, Observation, State


@dataclass
class Fault:
    found: Entry
    seen: Observation | None
    """None for off-site damage."""
    extension: Entry | None = None
    ended: Entry | None = None
    """Its repair, or else the first entry that has the BMP as good or removed."""

    @property
    def words(self) -> str:
        return self.seen.remark if self.seen else self.found.off_site_damage

    @property
    def end(self) -> Observation | None:
        """How the entry that ended it has the BMP."""
        later = self.ended.observations if self.ended and self.seen else ()
        return next((each for each in later if self.seen and each.uid == self.seen.uid), None)

    @property
    def remedy(self) -> str:
        if self.ended is None:
            return ""
        return (self.end.remark if self.end else self.ended.off_site_damage) or self.ended.text


def faults_in(entries: Iterable[Entry]) -> list[Fault]:
    """`entries` are those that stand, by date. A BMP that is found wanting again is one fault."""
    faults: list[Fault] = []
    for_all: Entry | None = None
    for entry in entries:
        named = {seen.uid: seen for seen in entry.observations}
        unended = [fault for fault in faults if fault.ended is None]
        if entry.kind is EntryKind.EXTENSION:
            for_all = for_all if named else entry
            for fault in unended:
                if not named or (fault.seen and fault.seen.uid in named):
                    fault.extension = entry
            continue
        for fault in unended:
            if _ends(entry, fault):
                fault.ended = entry
        known = {fault.seen.uid for fault in unended if fault.seen}
        running = for_all if for_all and for_all.until and for_all.until > entry.day else None
        faults += [
            Fault(entry, seen, running)
            for seen in entry.observations
            if seen.state is State.NEEDS_REPAIR and seen.uid not in known
        ]
        if entry.finds_damage:
            faults.append(Fault(entry, None, running))
    return faults


def _ends(entry: Entry, fault: Fault) -> bool:
    if fault.seen is None:
        is_off_site = entry.names_damage or not entry.observations
        return entry.kind is EntryKind.REPAIR and is_off_site
    states = {seen.state for seen in entry.observations if seen.uid == fault.seen.uid}
    return bool(states & {State.GOOD, State.REMOVED})
