"""The erosion control log of 105-8(e)(5) and (6). Enum values are the plan file's format.

Pairs each fault in the log with whatever put an end to it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from enum import StrEnum
from functools import cached_property

from ..text import message


class EntryKind(StrEnum):
    INSPECTION = "inspection"
    REPAIR = "repair"
    """Of the controls that it observes, or else of off-site damage."""
    EXTENSION = "extension"
    """The village allows the repair of its controls, or of all, until `until`."""
    VILLAGE_INSPECTION = "village_inspection"
    PERMIT = "permit"
    """Issued on its day, and valid until `until`."""
    NOTICE = "notice"
    """The village was told of the start."""
    WORK = "work"
    """Its `activity` went on from its day, to `until` if that is given."""
    STABILIZED = "stabilized"
    """Its `activity` is temporary_cover, stabilization or cropland; or it observes a pile."""
    COVER = "cover"
    """Perennial cover was judged at `percent`."""
    TERMINATED = "terminated"
    NOTE = "note"


class BmpCondition(StrEnum):
    GOOD = "good"
    NEEDS_REPAIR = "needs_repair"
    NOT_INSTALLED = "not_installed"
    REMOVED = "removed"


ENTRY_KIND_TITLES = {
    EntryKind.INSPECTION: message("Inspection"),
    EntryKind.REPAIR: message("Repair"),
    EntryKind.EXTENSION: message("More time for a repair"),
    EntryKind.VILLAGE_INSPECTION: message("Inspection by the village"),
    EntryKind.PERMIT: message("Permit issued"),
    EntryKind.NOTICE: message("Notice of the start"),
    EntryKind.WORK: message("Work on the site"),
    EntryKind.STABILIZED: message("Ground stabilized"),
    EntryKind.COVER: message("Cover judged"),
    EntryKind.TERMINATED: message("Permit terminated"),
    EntryKind.NOTE: message("Note"),
}
BMP_CONDITION_TITLES = {
    BmpCondition.GOOD: message("Good"),
    BmpCondition.NEEDS_REPAIR: message("Needs repair"),
    BmpCondition.NOT_INSTALLED: message("Not installed"),
    BmpCondition.REMOVED: message("Removed"),
}
NO_DAMAGE = ("", "no", "none", "none seen", "none observed", "nil", "na", "n/a", "-")
STABILIZING = ("temporary_cover", "stabilization", "cropland")


@dataclass(frozen=True)
class Bmp:
    """A control or a pile that an entry can observe."""

    uid: str
    tag: str
    label: str
    is_pile: bool = False

    @property
    def title(self) -> str:
        return f"{self.label} {self.tag}"


@dataclass(frozen=True)
class Observation:
    """Of one control or pile."""

    uid: str
    tag: str
    """As it was then, since the plan may later rename or drop it."""
    state: BmpCondition
    remark: str = ""


@dataclass(frozen=True)
class Photo:
    uid: str
    name: str
    caption: str = ""


@dataclass(frozen=True)
class ErosionLogEntry:
    """It is never changed. A correction is a new entry that names it."""

    uid: str
    kind: EntryKind
    day: date
    at: time | None = None
    person: str = ""
    phase: str = ""
    """The phase of the work, in words."""
    activity: str = ""
    """A key of `paperwork.ACTIVITIES`."""
    text: str = ""
    off_site_damage: str = ""
    observations: tuple[Observation, ...] = ()
    photos: tuple[Photo, ...] = ()
    until: date | None = None
    percent: float | None = None
    corrects: str = ""
    reason: str = ""
    """For the correction."""
    is_withdrawal: bool = False
    """Whether it takes back the entry that it corrects, and puts nothing in its place."""
    recorded: datetime | None = None

    @property
    def names_damage(self) -> bool:
        """Off the site. People write "none" where a blank would do."""
        return self.off_site_damage.strip().lower().rstrip(".") not in NO_DAMAGE

    @property
    def finds_damage(self) -> bool:
        return self.kind is not EntryKind.REPAIR and self.names_damage

    def withdrawal(self, reason: str) -> "ErosionLogEntry":
        return ErosionLogEntry(
            "", self.kind, self.day, corrects=self.uid, reason=reason, is_withdrawal=True
        )


@dataclass(frozen=True)
class LogPeriod:
    """Of days, inclusive."""

    first: date = date.min
    last: date = date.max

    def holds(self, entry: ErosionLogEntry) -> bool:
        return self.first <= entry.day <= self.last

    @property
    def words(self) -> str:
        first = f" from {self.first}" if self.first > date.min else ""
        last = f" to {self.last}" if self.last < date.max else ""
        return f"Entries{first}{last}" if first or last else "All entries"


@dataclass(frozen=True)
class Log:
    entries: tuple[ErosionLogEntry, ...] = ()
    """All of them, in the order in which they were recorded."""

    @property
    def current(self) -> list[ErosionLogEntry]:
        """Those that stand, by their dates."""
        corrected = {entry.corrects for entry in self.entries}
        standing = (e for e in self.entries if e.uid not in corrected and not e.is_withdrawal)
        return sorted(standing, key=self._order)

    @property
    def threads(self) -> list[tuple[ErosionLogEntry, ErosionLogEntry]]:
        """By date, withdrawn ones too: what each entry last said, and its last version."""
        corrected = {entry.corrects for entry in self.entries}
        pairs = [(self.correction(e), e) for e in self.entries if e.uid not in corrected]
        return sorted(pairs, key=lambda pair: self._order(pair[0]))

    @cached_property
    def last_seen(self) -> dict[str, tuple[ErosionLogEntry, Observation]]:
        """By the uid of each BMP. More time for a repair says nothing of its condition."""
        looks = (entry for entry in self.current if entry.kind is not EntryKind.EXTENSION)
        return {seen.uid: (entry, seen) for entry in looks for seen in entry.observations}

    def of(self, *kinds: EntryKind) -> list[ErosionLogEntry]:
        return [entry for entry in self.current if entry.kind in kinds]

    def _order(self, entry: ErosionLogEntry) -> tuple[date, time, int]:
        """Within a day, one that has no time follows what was recorded before it.

        So a repair stays after its inspection, even once that has been corrected.
        """
        first = self.history(entry)[0]
        return (
            entry.day,
            entry.at or self._times_reached.get(first.uid, time.min),
            self.number(first),
        )

    @cached_property
    def _times_reached(self) -> dict[str, time]:
        latest: dict[date, time] = {}
        reached, corrected = {}, {entry.corrects for entry in self.entries}
        ends = (e for e in self.entries if e.uid not in corrected)
        for last in sorted(ends, key=lambda end: self.number(self.history(end)[0])):
            latest[last.day] = max(latest.get(last.day, time.min), last.at or time.min)
            reached[self.history(last)[0].uid] = latest[last.day]
        return reached

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {entry.uid: number for number, entry in enumerate(self.entries, start=1)}

    def number(self, entry: ErosionLogEntry) -> int:
        """From 1, in the order of recording, so it never changes."""
        return self._numbers[entry.uid]

    def find(self, uid: str) -> ErosionLogEntry | None:
        return self.entries[self._numbers[uid] - 1] if uid in self._numbers else None

    def history(self, entry: ErosionLogEntry) -> list[ErosionLogEntry]:
        """What it corrects, from the first version on, and then itself."""
        versions = [entry]
        while (earlier := self.find(versions[0].corrects)) and earlier not in versions:
            versions.insert(0, earlier)
        return versions

    def latest(self, entry: ErosionLogEntry) -> ErosionLogEntry:
        """Its last correction or its withdrawal, or else itself."""
        for later in self.entries[self.number(entry) :]:
            if later.corrects == entry.uid:
                entry = later
        return entry

    def correction(self, entry: ErosionLogEntry) -> ErosionLogEntry:
        """To start from. That of a withdrawal brings back what was withdrawn."""
        said = [each for each in self.history(entry) if not each.is_withdrawal] or [entry]
        return replace(
            said[-1], uid="", corrects=entry.uid, reason="", is_withdrawal=False, recorded=None
        )

    def dropped(self, bmps: Sequence[Bmp]) -> list[Bmp]:
        """Those that it has observed, and that are no longer among the plan's."""
        held = {bmp.uid for bmp in bmps}
        tags = {uid: seen.tag for uid, (_, seen) in self.last_seen.items()}
        label = message("No longer in the plan")
        return [Bmp(uid, tag, label) for uid, tag in tags.items() if uid not in held]


@dataclass
class Deficiency:
    found: ErosionLogEntry
    seen: Observation | None
    """None for off-site damage."""
    extension: ErosionLogEntry | None = None
    ended: ErosionLogEntry | None = None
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


def deficiencies_in(entries: Iterable[ErosionLogEntry]) -> list[Deficiency]:
    """`entries` are those that stand, by date. A BMP that is found wanting again is one fault."""
    faults: list[Deficiency] = []
    for_all: ErosionLogEntry | None = None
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
            Deficiency(entry, seen, running)
            for seen in entry.observations
            if seen.state is BmpCondition.NEEDS_REPAIR and seen.uid not in known
        ]
        if entry.finds_damage:
            faults.append(Deficiency(entry, None, running))
    return faults


def _ends(entry: ErosionLogEntry, fault: Deficiency) -> bool:
    if fault.seen is None:
        is_off_site = entry.names_damage or not entry.observations
        return entry.kind is EntryKind.REPAIR and is_off_site
    states = {seen.state for seen in entry.observations if seen.uid == fault.seen.uid}
    return bool(states & {BmpCondition.GOOD, BmpCondition.REMOVED})
