"""Numbers, dates and lists as they read in a sentence."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from .text import Text, derived, joined, message
from .units import SQFT_PER_ACRE

COMPASS = (
    message("north"),
    message("northeast"),
    message("east"),
    message("southeast"),
    message("south"),
    message("southwest"),
    message("west"),
    message("northwest"),
)
# Not from `calendar` or `strftime`, which follow the computer's language.
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)


def number(value: float, digits: int = 0) -> str:
    # Adding 0.0 turns a negative zero into a plain one.
    return f"{round(value, digits) + 0.0:,.{digits}f}"


def trimmed(value: float, digits: int = 2) -> str:
    """Without trailing zeros: 25, 0.75, 4,000."""
    text = number(value, digits)
    return text.rstrip("0").rstrip(".") if "." in text else text


def feet(value: float) -> Text:
    return message("{number} ft", number=number(value, 1))


def sqft(value: float) -> Text:
    return message("{number} sq ft", number=number(value))


def acres(value: float) -> Text:
    if round(value, 2) <= 1:
        return message("{number} acre", number=number(value, 2))
    return message("{number} acres", number=number(value, 2))


def sqft_and_acres(value_sqft: float) -> Text:
    return with_remark(sqft(value_sqft), acres(value_sqft / SQFT_PER_ACRE))


def cy(value: float) -> Text:
    return message("{number} cu yd", number=trimmed(round(value, 1), 1 if abs(value) < 1000 else 0))


def dollars(amount: float) -> str:
    return f"${number(amount, 2)}"


def long_date(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.day}, {day.year}"


def short_date(day: date) -> str:
    return f"{MONTHS[day.month - 1][:3]} {day.day}, {day.year}"


def percent_of_whole(fraction: float) -> str:
    """A part never reads as all or as nothing."""
    percent = round(100 * fraction)
    return f"{min(max(percent, 1), 99) if 0 < fraction < 1 else percent} %"


def counted(count: int, singular: str, plural: str = "") -> Text:
    """Mark both words with `say`, unless only a document shows them."""
    return joined([f"{count:,}", singular if count == 1 else plural or singular + "s"])


def listed(words: Iterable[str], conjunction: Literal["and", "or"] = "and") -> Text:
    *others, last = words
    if not others:
        return joined([last])
    if conjunction == "or":
        return message("{others} or {last}", others=joined(others, ", "), last=last)
    return message("{others} and {last}", others=joined(others, ", "), last=last)


def first_few(names: Iterable[str], limit: int) -> list[str]:
    """Returns up to `limit` names, and then a count of the rest, as in "12 more"."""
    names = list(names)
    if len(names) <= limit:
        return names
    return [*names[:limit], message("{count:,} more", count=len(names) - limit)]


def quoted(names: Iterable[str], conjunction: Literal["and", "or"] = "and") -> Text:
    """Lists names in quotation marks, as in "'LOD' and 'SITE'"."""
    return listed((f"'{name}'" for name in names), conjunction)


def features(count: int) -> Text:
    """Counts a layer's features, as in "1 feature" or "3 features"."""
    return counted(count, message("feature"), message("features"))


def with_remark(text: str, remark: str) -> Text:
    """As in "Mill Creek (stream)"."""
    return derived("{} ({})".format, text, remark)


def capitalized(text: str) -> Text:
    """Unlike `str.capitalize`, leaves names in the rest of the text as they were typed."""
    return derived(lambda words: words[:1].upper() + words[1:], text)


def uncapitalized(text: str) -> Text:
    """Leaves an acronym alone."""
    return derived(
        lambda words: words if words[1:2].isupper() else words[:1].lower() + words[1:], text
    )


def compass(bearing_deg: float) -> Text:
    return COMPASS[round(bearing_deg / 45) % 8]
