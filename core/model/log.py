"""The erosion control log of 105-8(e)(5) and (6), and the record of rain that it is held to.

The values of the log's enums are the plan file's format.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from enum import Enum
from functools import cached_property
from itertools import groupby

from ..text import message
from ..wording import LabelledEnum


class EntryKind(LabelledEnum):
    """What an entry of the log records."""

    INSPECTION = "inspection", message("Inspection")
    REPAIR = "repair", message("Repair")
    """Of the controls that it observes, or else of off-site damage."""
    EXTENSION = "extension", message("More time for a repair")
    """The village allows the repair of its controls, or of all, until `until`."""
    VILLAGE_INSPECTION = "village_inspection", message("Inspection by the village")
    PERMIT = "permit", message("Permit issued")
    """Issued on its day, and valid until `until`."""
    NOTICE = "notice", message("Notice of the start")
    """The village was told of the start."""
    WORK = "work", message("Work on the site")
    """Its `activity` went on from its day, to `until` if that is given."""
    STABILIZED = "stabilized", message("Ground stabilized")
    """Its `activity` is temporary_cover, stabilization or cropland; or it observes a pile."""
    COVER = "cover", message("Cover judged")
    """Perennial cover was judged at `percent`."""
    TERMINATED = "terminated", message("Permit terminated")
    NOTE = "note", message("Note")


class BmpCondition(LabelledEnum):
    """How an inspector found a control or a pile."""

    GOOD = "good", message("Good")
    NEEDS_REPAIR = "needs_repair", message("Needs repair")
    NOT_INSTALLED = "not_installed", message("Not installed")
    REMOVED = "removed", message("Removed")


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
        """Returns its type and its tag, as in "Silt fence SF-1"."""
        return f"{self.label} {self.tag}"


@dataclass(frozen=True)
class Observation:
    """What one entry says of one control or pile."""

    uid: str
    tag: str
    """As it was then, since the plan may later rename or drop it."""
    state: BmpCondition
    remark: str = ""


@dataclass(frozen=True)
class Photo:
    """A picture that belongs to an entry. The plan file holds its bytes under `uid`."""

    uid: str
    name: str
    caption: str = ""


@dataclass(frozen=True)
class ErosionLogEntry:
    """One entry of the log. It is never changed: a correction is a new entry that names it."""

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
        """Tells whether it speaks of off-site damage. People write "none" for a blank."""
        return self.off_site_damage.strip().lower().rstrip(".") not in NO_DAMAGE

    @property
    def finds_damage(self) -> bool:
        """Tells whether it reports off-site damage, and not the repair of some."""
        return self.kind is not EntryKind.REPAIR and self.names_damage

    def withdrawal(self, reason: str) -> "ErosionLogEntry":
        """Returns the entry that takes this one back."""
        return ErosionLogEntry(
            "", self.kind, self.day, corrects=self.uid, reason=reason, is_withdrawal=True
        )


@dataclass(frozen=True)
class LogPeriod:
    """The days whose entries are printed, with both ends included."""

    first: date = date.min
    last: date = date.max

    def holds(self, entry: ErosionLogEntry) -> bool:
        """Tells whether the entry's day lies in the period."""
        return self.first <= entry.day <= self.last

    @property
    def words(self) -> str:
        """Returns the heading that tells a reader which entries are printed."""
        first = f" from {self.first}" if self.first > date.min else ""
        last = f" to {self.last}" if self.last < date.max else ""
        return f"Entries{first}{last}" if first or last else "All entries"


@dataclass(frozen=True)
class Log:
    """A site's entries, with the corrections and withdrawals that decide which of them stand."""

    entries: tuple[ErosionLogEntry, ...] = ()
    """All of them, in the order in which they were recorded."""

    @property
    def current(self) -> list[ErosionLogEntry]:
        """Returns the entries that stand, by their dates."""
        return sorted((e for e in self._last_versions if not e.is_withdrawal), key=self._order)

    @property
    def threads(self) -> list[tuple[ErosionLogEntry, ErosionLogEntry]]:
        """Returns what each entry last said and its last version, by date, even if withdrawn."""
        pairs = [(self.correction(entry), entry) for entry in self._last_versions]
        return sorted(pairs, key=lambda pair: self._order(pair[0]))

    @cached_property
    def last_seen(self) -> dict[str, tuple[ErosionLogEntry, Observation]]:
        """Returns each BMP's latest observation, by its uid. An extension observes nothing."""
        looks = (entry for entry in self.current if entry.kind is not EntryKind.EXTENSION)
        return {seen.uid: (entry, seen) for entry in looks for seen in entry.observations}

    def of(self, *kinds: EntryKind) -> list[ErosionLogEntry]:
        """Returns the entries of those kinds that stand, by their dates."""
        return [entry for entry in self.current if entry.kind in kinds]

    def _order(self, entry: ErosionLogEntry) -> tuple[date, time, int]:
        """Within a day, one that has no time follows what was recorded before it.

        So a repair stays after its inspection, even once that has been corrected.
        """
        first = self.history(entry)[0]
        at = entry.at or self._times_reached.get(first.uid, time.min)
        return entry.day, at, self.number(first)

    @cached_property
    def _last_versions(self) -> list[ErosionLogEntry]:
        corrected = {entry.corrects for entry in self.entries}
        return [entry for entry in self.entries if entry.uid not in corrected]

    @cached_property
    def _times_reached(self) -> dict[str, time]:
        latest, reached = dict[date, time](), {}
        for last in sorted(self._last_versions, key=lambda end: self.number(self.history(end)[0])):
            latest[last.day] = max(latest.get(last.day, time.min), last.at or time.min)
            reached[self.history(last)[0].uid] = latest[last.day]
        return reached

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {entry.uid: number for number, entry in enumerate(self.entries, start=1)}

    def number(self, entry: ErosionLogEntry) -> int:
        """Returns an entry's place in the order of recording, from 1, which never changes."""
        return self._numbers[entry.uid]

    def find(self, uid: str) -> ErosionLogEntry | None:
        """Returns the entry with that uid, whether or not it still stands."""
        return self.entries[self._numbers[uid] - 1] if uid in self._numbers else None

    def history(self, entry: ErosionLogEntry) -> list[ErosionLogEntry]:
        """Returns what an entry corrects, from the first version on, and then the entry itself."""
        versions = [entry]
        while (earlier := self.find(versions[0].corrects)) and earlier not in versions:
            versions.insert(0, earlier)
        return versions

    def latest(self, entry: ErosionLogEntry) -> ErosionLogEntry:
        """Returns an entry's last correction or its withdrawal, or else the entry itself."""
        for later in self.entries[self.number(entry) :]:
            if later.corrects == entry.uid:
                entry = later
        return entry

    def correction(self, entry: ErosionLogEntry) -> ErosionLogEntry:
        """Returns the start of a correction. That of a withdrawal brings the entry back."""
        said = [each for each in self.history(entry) if not each.is_withdrawal] or [entry]
        return replace(
            said[-1], uid="", corrects=entry.uid, reason="", is_withdrawal=False, recorded=None
        )

    def dropped(self, bmps: Sequence[Bmp]) -> list[Bmp]:
        """Returns the BMPs that the log has observed, and that are no longer among the plan's."""
        held = {bmp.uid for bmp in bmps}
        tags = {uid: seen.tag for uid, (_, seen) in self.last_seen.items()}
        label = message("No longer in the plan")
        return [Bmp(uid, tag, label) for uid, tag in tags.items() if uid not in held]


@dataclass
class Deficiency:
    """A BMP that needed repair, or damage off the site, with whatever put an end to it."""

    found: ErosionLogEntry
    seen: Observation | None
    """None for off-site damage."""
    extension: ErosionLogEntry | None = None
    ended: ErosionLogEntry | None = None
    """Its repair, or else the first entry that has the BMP as good or removed."""

    @property
    def words(self) -> str:
        """Returns what the inspector wrote about it."""
        return self.seen.remark if self.seen else self.found.off_site_damage

    @property
    def end(self) -> Observation | None:
        """Returns how the entry that ended it has the BMP."""
        later = self.ended.observations if self.ended and self.seen else ()
        return next((each for each in later if self.seen and each.uid == self.seen.uid), None)

    @property
    def remedy(self) -> str:
        """Returns what was written about the repair, or a blank while there has been none."""
        if self.ended is None:
            return ""
        return (self.end.remark if self.end else self.ended.off_site_damage) or self.ended.text


def deficiencies_in(entries: Iterable[ErosionLogEntry]) -> list[Deficiency]:
    """Pairs each deficiency with its end, in entries that stand and are in order of date.

    A BMP that is found wanting again before its repair is one deficiency.
    """
    deficiencies: list[Deficiency] = []
    for_all: ErosionLogEntry | None = None
    for entry in entries:
        named = {seen.uid: seen for seen in entry.observations}
        unended = [deficiency for deficiency in deficiencies if deficiency.ended is None]
        if entry.kind is EntryKind.EXTENSION:
            for_all = for_all if named else entry
            for deficiency in unended:
                if not named or (deficiency.seen and deficiency.seen.uid in named):
                    deficiency.extension = entry
            continue
        for deficiency in unended:
            if _ends(entry, deficiency):
                deficiency.ended = entry
        known = {deficiency.seen.uid for deficiency in unended if deficiency.seen}
        running = for_all if for_all and for_all.until and for_all.until > entry.day else None
        deficiencies += [
            Deficiency(entry, seen, running)
            for seen in entry.observations
            if seen.state is BmpCondition.NEEDS_REPAIR and seen.uid not in known
        ]
        if entry.finds_damage:
            deficiencies.append(Deficiency(entry, None, running))
    return deficiencies


def _ends(entry: ErosionLogEntry, deficiency: Deficiency) -> bool:
    if deficiency.seen is None:
        is_off_site = entry.names_damage or not entry.observations
        return entry.kind is EntryKind.REPAIR and is_off_site
    states = {seen.state for seen in entry.observations if seen.uid == deficiency.seen.uid}
    return bool(states & {BmpCondition.GOOD, BmpCondition.REMOVED})


class RainUnit(Enum):
    """The order is that of the parameter's options."""

    DETECT = message("Detect")
    INCHES = message("Inches")
    MILLIMETRES = message("Millimetres")
    TENTHS = message("Tenths of a millimetre")


@dataclass(frozen=True)
class RainReading:
    """The total of one day, or of several. A trace is 0."""

    first: date
    last: date
    inches: float
    read_at: time | None = None
    """On the last day, by when all of it had fallen."""


@dataclass(frozen=True)
class RainRecord:
    """All of one gauge's readings, in inches."""

    readings: tuple[RainReading, ...]
    """In order. A day that none covers is unknown, not dry."""
    first: date
    """Of its rows, with a reading or without."""

    @cached_property
    def known(self) -> frozenset[date]:
        """Returns the days that some reading covers."""
        return frozenset(day for each in self.readings for day in each_day(each.first, each.last))

    def gaps(self, first: date, last: date) -> list[tuple[date, date]]:
        """Returns the first and the last day of each run that has no reading."""
        runs = groupby(each_day(first, last), self.known.__contains__)
        unknown = (list(run) for is_known, run in runs if not is_known)
        return [(days[0], days[-1]) for days in unknown]


def each_day(first: date, last: date) -> Iterator[date]:
    """Yields the days from one to another, with both included."""
    return (first + timedelta(number) for number in range((last - first).days + 1))
