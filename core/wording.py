"""Numbers, dates, lists and choices as they read in a sentence."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import Literal, Self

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
    message("January"),
    message("February"),
    message("March"),
    message("April"),
    message("May"),
    message("June"),
    message("July"),
    message("August"),
    message("September"),
    message("October"),
    message("November"),
    message("December"),
)


class LabelledEnum(StrEnum):
    """A choice that is declared as the value that files store, and the label that users see."""

    label: str

    def __new__(cls, value: str, label: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_, member.label = value, label
        return member

    @classmethod
    def labels(cls) -> list[str]:
        """Returns the labels in their order, as the options of a list."""
        return [member.label for member in cls]


def number(value: float, digits: int = 0) -> str:
    """Returns a number with commas between its thousands, whatever the computer's language."""
    # Adding 0.0 turns a negative zero into a plain one.
    return f"{round(value, digits) + 0.0:,.{digits}f}"


def trimmed(value: float, digits: int = 2) -> str:
    """Returns a number without trailing zeros: 25, 0.75 or 4,000."""
    text = number(value, digits)
    return text.rstrip("0").rstrip(".") if "." in text else text


def feet(value: float) -> Text:
    """Returns a length to a tenth of a foot, with its unit."""
    return message("{number} ft", number=number(value, 1))


def sqft(value: float) -> Text:
    """Returns an area to a whole square foot, with its unit."""
    return message("{number} sq ft", number=number(value))


def acres(value: float) -> Text:
    """Returns an area to a hundredth of an acre, in the singular up to one acre."""
    if round(value, 2) <= 1:
        return message("{number} acre", number=number(value, 2))
    return message("{number} acres", number=number(value, 2))


def sqft_and_acres(value_sqft: float) -> Text:
    """Returns an area in both units, as in "43,560 sq ft (1.00 acre)"."""
    return with_remark(sqft(value_sqft), acres(value_sqft / SQFT_PER_ACRE))


def cy(value: float) -> Text:
    """Returns a volume in cubic yards, to a tenth while it is under 1,000."""
    return message("{number} cu yd", number=trimmed(round(value, 1), 1 if abs(value) < 1000 else 0))


def dollars(amount: float) -> str:
    """Returns an amount with its sign and its cents."""
    return f"${number(amount, 2)}"


def long_date(day: date) -> str:
    """Returns a date, as in "September 4, 2027". A translation may reorder its parts."""
    return message("{month} {day}, {year}", month=MONTHS[day.month - 1], day=day.day, year=day.year)


def month_and_day(day: date) -> str:
    """Returns a date without its year, as in "September 4"."""
    return message("{month} {day}", month=MONTHS[day.month - 1], day=day.day)


def short_date(day: date) -> str:
    """Returns a date for a document, in English, as in "Sep 4, 2027"."""
    return f"{MONTHS[day.month - 1][:3]} {day.day}, {day.year}"


def percent_of_whole(fraction: float) -> str:
    """Returns a whole percentage, in which a part never reads as all or as nothing."""
    percent = round(100 * fraction)
    return f"{min(max(percent, 1), 99) if 0 < fraction < 1 else percent} %"


def counted(count: int, singular: str, plural: str = "") -> Text:
    """Returns a count with its noun. Mark both with `message`, unless only a document shows it."""
    return joined([f"{count:,}", singular if count == 1 else plural or singular + "s"])


def listed(words: Iterable[str], conjunction: Literal["and", "or"] = "and") -> Text:
    """Returns one or more words as a list in a sentence: "a, b and c"."""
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
    """Returns a text with a remark in brackets, as in "Mill Creek (stream)"."""
    return derived("{} ({})".format, text, remark)


def capitalized(text: str) -> Text:
    """Raises the first letter, and unlike `str.capitalize` leaves the rest as it was typed."""
    return derived(lambda words: words[:1].upper() + words[1:], text)


def uncapitalized(text: str) -> Text:
    """Lowers the first letter, unless the text begins with an acronym."""
    return derived(
        lambda words: words if words[1:2].isupper() else words[:1].lower() + words[1:], text
    )


def compass(bearing_deg: float) -> Text:
    """Returns the nearest of the eight points of the compass."""
    return COMPASS[round(bearing_deg / 45) % 8]
