"""Numbers and lists as they read in a sentence."""

from collections.abc import Iterable

from .units import SQFT_PER_ACRE

COMPASS = (
    "north",
    "northeast",
    "east",
    "southeast",
    "south",
    "southwest",
    "west",
    "northwest",
)


def number(value: float, digits: int = 0) -> str:
    # Adding 0.0 turns a negative zero into a plain one.
    return f"{round(value, digits) + 0.0:,.{digits}f}"


def trimmed(value: float, digits: int = 2) -> str:
    """Without trailing zeros: 25, 0.75, 4,000."""
    text = number(value, digits)
    return text.rstrip("0").rstrip(".") if "." in text else text


def feet(value: float) -> str:
    return f"{number(value, 1)} ft"


def sqft(value: float) -> str:
    return f"{number(value)} sq ft"


def acres(value: float) -> str:
    return f"{number(value, 2)} {'acre' if round(value, 2) <= 1 else 'acres'}"


def sqft_and_acres(value_sqft: float) -> str:
    return f"{sqft(value_sqft)} ({acres(value_sqft / SQFT_PER_ACRE)})"


def cy(value: float) -> str:
    return f"{trimmed(round(value, 1), 1 if abs(value) < 1000 else 0)} cu yd"


def share(fraction: float) -> str:
    """A part never reads as all or as nothing."""
    percent = round(100 * fraction)
    return f"{min(max(percent, 1), 99) if 0 < fraction < 1 else percent} %"


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, leaves names in the rest of the text as they were typed."""
    return text[:1].upper() + text[1:]


def uncapitalized(text: str) -> str:
    """Leaves an acronym alone."""
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]


def compass(bearing_deg: float) -> str:
    return COMPASS[round(bearing_deg / 45) % 8]
