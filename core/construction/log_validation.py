"""What an entry must hold before it is added to the erosion control log."""

from collections.abc import Collection, Sequence
from datetime import date

from .. import wording
from ..errors import InputError
from ..model.log import STABILIZING, Bmp, EntryKind, ErosionLogEntry, Log
from ..text import message

MAX_TEXT_LENGTH = 10_000
EARLIEST_YEAR = 1990
MAX_TAGS_OFFERED = 12


def validate_entry(entry: ErosionLogEntry, log: Log, bmps: Sequence[Bmp], today: date) -> None:
    """Raises `InputError` unless the entry is complete, is not postdated and names known BMPs."""
    if entry.corrects or entry.is_withdrawal:
        _require_correctable(entry, log)
    _require_short(entry)
    if entry.is_withdrawal:
        return
    _require_dates(entry, today)
    # One that the plan has since dropped may still have a deficiency to close.
    logged = {observation.uid for earlier in log.entries for observation in earlier.observations}
    _require_known_bmps(entry, logged | {bmp.uid for bmp in bmps}, bmps)
    if missing := _missing_fields(entry, {bmp.uid for bmp in bmps if not bmp.is_pile}):
        what = wording.listed(missing)
        if entry.kind is EntryKind.INSPECTION:
            raise InputError(
                "The inspection lacks {what}: give all that 105-8(e)(6) asks for.", what=what
            )
        raise InputError("The entry lacks {what}: give it.", what=what)


def find_bmps(tag: str, bmps: Sequence[Bmp], parameter: str) -> list[Bmp]:
    """Returns the BMPs that a tag names: several, where the pieces of a control share it.

    `parameter` is the input in which the tag was typed, for the error if it names none or is
    ambiguous.
    """
    wanted = tag.casefold()
    found = [bmp for bmp in bmps if bmp.tag == tag] or [
        bmp for bmp in bmps if wanted in (bmp.tag.casefold(), bmp.title.casefold(), bmp.uid)
    ]
    if not found:
        raise _unknown_bmp(wording.with_remark(f"'{tag}'", parameter), bmps)
    if len(titles := sorted({f"'{bmp.title}'" for bmp in found})) > 1:
        raise InputError(
            "'{tag}' ({parameter}) is the tag of different things: write {titles}.",
            tag=tag,
            parameter=parameter,
            titles=wording.listed(titles, "or"),
        )
    return found


def no_such_entry(name: str) -> InputError:
    """Returns the error for a correction that names no entry of the log."""
    return InputError(
        "The log has no entry '{name}' ({CORRECTS}): give an entry's number or id.", name=name
    )


def already_corrected(number: int, latest: int) -> InputError:
    """Returns the error for a correction of an entry that a later one has replaced."""
    return InputError(
        "Entry {number} ({CORRECTS}) has already been corrected or withdrawn, so this was not "
        "saved: read entry {latest}, and correct that one.",
        number=number,
        latest=latest,
    )


def _require_correctable(entry: ErosionLogEntry, log: Log) -> None:
    if (earlier := log.find(entry.corrects)) is None:
        raise no_such_entry(entry.corrects)
    if (latest := log.latest(earlier)) is not earlier:
        raise already_corrected(log.number(earlier), log.number(latest))
    if entry.is_withdrawal and earlier.is_withdrawal:
        raise InputError(
            "Entry {number} ({CORRECTS}) is itself a withdrawal: "
            "correct it, to bring back what it withdrew.",
            number=log.number(earlier),
        )
    if not entry.reason.strip():
        raise InputError(
            "The change to entry {number} has no reason ({REASON}): say what was wrong.",
            number=log.number(earlier),
        )


def _require_short(entry: ErosionLogEntry) -> None:
    texts = [entry.person, entry.phase, entry.text, entry.off_site_damage, entry.reason]
    texts += [observation.remark for observation in entry.observations]
    texts += [photo.caption for photo in entry.photos]
    if len(longest := max(texts, key=len)) > MAX_TEXT_LENGTH:
        raise InputError(
            "The text that begins '{start}' has over {most} characters: shorten it.",
            start=" ".join(longest[:30].split()),
            most=wording.number(MAX_TEXT_LENGTH),
        )


def _require_dates(entry: ErosionLogEntry, today: date) -> None:
    days = {"DATE": entry.day, "UNTIL": entry.until if entry.kind is EntryKind.WORK else None}
    for parameter, day in days.items():
        if day and day > today:
            raise InputError(
                "The date {day} ({parameter}) is in the future: give {today} or an earlier "
                "day, since the log records what has happened.",
                day=day,
                parameter=parameter,
                today=today,
            )
    if entry.day.year < EARLIEST_YEAR:
        raise InputError("The date {day} ({DATE}) is too long ago: check its year.", day=entry.day)
    if entry.until and entry.until < entry.day:
        raise InputError(
            "The last day, {until} ({UNTIL}), is before the entry's date: give {day} or later.",
            until=entry.until,
            day=entry.day,
        )


def _require_known_bmps(
    entry: ErosionLogEntry, known: Collection[str], bmps: Sequence[Bmp]
) -> None:
    observed = set()
    for observation in entry.observations:
        if observation.uid not in known:
            raise _unknown_bmp(f"'{observation.tag}'", bmps)
        if observation.uid in observed:
            raise InputError("'{tag}' has two conditions: give it one.", tag=observation.tag)
        observed.add(observation.uid)


def _unknown_bmp(name: str, bmps: Sequence[Bmp]) -> InputError:
    tags = list(dict.fromkeys(bmp.tag for bmp in bmps))
    if len(tags) > MAX_TAGS_OFFERED:
        tags[MAX_TAGS_OFFERED:] = [message("another tag on the field form")]
    remedy = message("give {tags}", tags=wording.listed(tags, "or")) if tags else None
    return InputError(
        "The saved plan has no BMP {name}: {remedy}.",
        name=name,
        remedy=remedy or message("draw it, and save the layer"),
    )


def _missing_fields(entry: ErosionLogEntry, controls: Collection[str]) -> list[str]:
    has_content = entry.observations or (entry.text + entry.off_site_damage).strip()
    is_of_pile = any(observation.uid not in controls for observation in entry.observations)
    needs: dict[str, object] = {}
    match entry.kind:
        case EntryKind.INSPECTION:
            needs[message("the inspector's name ({PERSON})")] = entry.person.strip()
            needs[message("the phase of construction ({PHASE})")] = entry.phase.strip()
            needs[message("a BMP's condition or other findings ({TEXT})")] = has_content
        case EntryKind.REPAIR:
            needs[message("a BMP or other words for what was repaired ({TEXT})")] = has_content
        case EntryKind.EXTENSION:
            needs[message("the last day that the village allows ({UNTIL})")] = entry.until
        case EntryKind.STABILIZED:
            is_stabilizing = is_of_pile or entry.activity in STABILIZING
            needs[message("a stabilizing activity ({ACTIVITY}) or a stockpile")] = is_stabilizing
        case EntryKind.COVER:
            is_percent = entry.percent is not None and 0 <= entry.percent <= 100
            needs[message("the cover, from 0 to 100 % ({PERCENT})")] = is_percent
        case EntryKind.NOTE:
            needs[message("any text ({TEXT}) or photo")] = has_content or entry.photos
    return [what for what, is_given in needs.items() if not is_given]
