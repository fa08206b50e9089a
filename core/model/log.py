"""The erosion control log of 105-8(e)(5) and (6). Enum values are the plan file's format."""

from dataclasses import dataclass
from datetime import date, datetime, time
from enum import StrEnum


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


class State(StrEnum):
    GOOD = "good"
    NEEDS_REPAIR = "needs_repair"
    NOT_INSTALLED = "not_installed"
    REMOVED = "removed"


@dataclass(frozen=True)
class Observation:
    """Of one control or pile."""

    uid: str
    tag: str
    """As it was then, since the plan may later rename or drop it."""
    state: State
    remark: str = ""


@dataclass(frozen=True)
class Photo:
    uid: str
    name: str
    caption: str = ""


@dataclass(frozen=True)
class Entry:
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


@dataclass(frozen=True)
class Log:
    entries: tuple[Entry, ...] = ()
    """All of them, in the order in which they were recorded."""

    @property
    def current(self) -> list[Entry]:
        """Those that stand, by their dates."""
        corrected = {entry.corrects for entry in self.entries}
        standing = (e for e in self.entries if e.uid not in corrected and not e.is_withdrawal)
        return sorted(standing, key=lambda entry: (entry.day, entry.at or time.min))

    def of(self, *kinds: EntryKind) -> list[Entry]:
        return [entry for entry in self.current if entry.kind in kinds]
