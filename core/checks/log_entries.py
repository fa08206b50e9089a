"""What an entry must hold before the log takes it."""

from collections.abc import Collection, Sequence
from datetime import date

from .. import wording
from ..errors import InputError
from ..model.log import STABILIZING, Bmp, Entry, EntryKind, Log
from ..text import say

LONGEST_TEXT = 10_000
EARLIEST_YEAR = 1990
TAGS_OFFERED = 12


def require_sound(entry: Entry, log: Log, bmps: Sequence[Bmp], today: date) -> None:
    if entry.corrects or entry.is_withdrawal:
        _require_correctable(entry, log)
    _require_short(entry)
    if entry.is_withdrawal:
        return
    _require_dates(entry, today)
    # One that the plan has since dropped may still have a fault to close.
    logged = {seen.uid for earlier in log.entries for seen in earlier.observations}
    _require_observable(entry, logged | {bmp.uid for bmp in bmps}, bmps)
    if lacking := _lacking(entry, {bmp.uid for bmp in bmps if not bmp.is_pile}):
        is_inspection = entry.kind is EntryKind.INSPECTION
        raise InputError(
            say(
                "The inspection lacks {what}: give all that 105-8(e)(6) asks for.",
                what=wording.listed(lacking),
            )
            if is_inspection
            else say("The entry lacks {what}: give it.", what=wording.listed(lacking))
        )


def bmps_tagged(tag: str, bmps: Sequence[Bmp], parameter: str) -> list[Bmp]:
    """Several, where the pieces of a control share its name."""
    wanted = tag.casefold()
    found = [bmp for bmp in bmps if bmp.tag == tag] or [
        bmp for bmp in bmps if wanted in (bmp.tag.casefold(), bmp.title.casefold(), bmp.uid)
    ]
    if not found:
        raise _unknown(wording.aside(f"'{tag}'", parameter), bmps)
    if len(titles := sorted({f"'{bmp.title}'" for bmp in found})) > 1:
        raise InputError(
            say(
                "'{tag}' ({parameter}) is the tag of different things: write {titles}.",
                tag=tag,
                parameter=parameter,
                titles=wording.listed(titles, "or"),
            )
        )
    return found


def no_such_entry(name: str) -> InputError:
    return InputError(
        say("The log has no entry '{name}' (CORRECTS): give an entry's number or id.", name=name)
    )


def corrected_meanwhile(number: int, latest: int) -> InputError:
    return InputError(
        say(
            "Entry {number} (CORRECTS) has already been corrected or withdrawn, so this was not "
            "saved: read entry {latest}, and correct that one.",
            number=number,
            latest=latest,
        )
    )


def _require_correctable(entry: Entry, log: Log) -> None:
    if (earlier := log.find(entry.corrects)) is None:
        raise no_such_entry(entry.corrects)
    if (latest := log.latest(earlier)) is not earlier:
        raise corrected_meanwhile(log.number(earlier), log.number(latest))
    if entry.is_withdrawal and earlier.is_withdrawal:
        raise InputError(
            say(
                "Entry {number} (CORRECTS) is itself a withdrawal: correct it, to bring back what "
                "it withdrew.",
                number=log.number(earlier),
            )
        )
    if not entry.reason.strip():
        raise InputError(
            say(
                "The change to entry {number} has no reason (REASON): say what was wrong.",
                number=log.number(earlier),
            )
        )


def _require_short(entry: Entry) -> None:
    texts = [entry.person, entry.phase, entry.text, entry.off_site_damage, entry.reason]
    texts += [seen.remark for seen in entry.observations] + [p.caption for p in entry.photos]
    if len(longest := max(texts, key=len)) > LONGEST_TEXT:
        raise InputError(
            say(
                "The text that begins '{start}' has over {most} characters: shorten it.",
                start=" ".join(longest[:30].split()),
                most=wording.number(LONGEST_TEXT),
            )
        )


def _require_dates(entry: Entry, today: date) -> None:
    days = {"DATE": entry.day, "UNTIL": entry.until if entry.kind is EntryKind.WORK else None}
    for parameter, day in days.items():
        if day and day > today:
            raise InputError(
                say(
                    "The date {day} ({parameter}) is in the future: give {today} or an earlier "
                    "day, since the log records what has happened.",
                    day=day,
                    parameter=parameter,
                    today=today,
                )
            )
    if entry.day.year < EARLIEST_YEAR:
        raise InputError(
            say("The date {day} (DATE) is too long ago: check its year.", day=entry.day)
        )
    if entry.until and entry.until < entry.day:
        raise InputError(
            say(
                "The last day, {until} (UNTIL), is before the entry's date: give {day} or later.",
                until=entry.until,
                day=entry.day,
            )
        )


def _require_observable(entry: Entry, known: Collection[str], bmps: Sequence[Bmp]) -> None:
    taken = set()
    for seen in entry.observations:
        if seen.uid not in known:
            raise _unknown(f"'{seen.tag}'", bmps)
        if seen.uid in taken:
            raise InputError(say("'{tag}' has two conditions: give it one.", tag=seen.tag))
        taken.add(seen.uid)


def _unknown(name: str, bmps: Sequence[Bmp]) -> InputError:
    tags = list(dict.fromkeys(bmp.tag for bmp in bmps))
    if len(tags) > TAGS_OFFERED:
        tags[TAGS_OFFERED:] = [say("another tag on the field form")]
    remedy = say("give {tags}", tags=wording.listed(tags, "or")) if tags else None
    return InputError(
        say(
            "The saved plan has no BMP {name}: {remedy}.",
            name=name,
            remedy=remedy or say("draw it, and save the layer"),
        )
    )


def _lacking(entry: Entry, controls: Collection[str]) -> list[str]:
    says_anything = entry.observations or (entry.text + entry.off_site_damage).strip()
    is_of_pile = any(seen.uid not in controls for seen in entry.observations)
    needs: dict[EntryKind, dict[str, object]] = {
        EntryKind.INSPECTION: {
            say("the inspector's name (PERSON)"): entry.person.strip(),
            say("the phase of construction (PHASE)"): entry.phase.strip(),
            say("a BMP's condition or other findings (TEXT)"): says_anything,
        },
        EntryKind.REPAIR: {say("a BMP or other words for what was repaired (TEXT)"): says_anything},
        EntryKind.EXTENSION: {say("the last day that the village allows (UNTIL)"): entry.until},
        EntryKind.STABILIZED: {
            say("a stabilizing activity (ACTIVITY) or a stockpile"): is_of_pile
            or entry.activity in STABILIZING
        },
        EntryKind.COVER: {
            say("the cover, from 0 to 100 % (PERCENT)"): entry.percent is not None
            and 0 <= entry.percent <= 100
        },
        EntryKind.NOTE: {say("any text (TEXT) or photo"): says_anything or entry.photos},
    }
    return [what for what, is_there in needs.get(entry.kind, {}).items() if not is_there]
