"""English that can be shown in another language.

Documents go to the village, so they stay in English. Dialogs and logs show the same sentences
in
the user's language. One object serves both: it is the English string, and remembers its
template.
"""

# The plugin imports this on Python 3.9 too, to say that it is too old.
from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any


class Text(str):
    """Joining it with `+` or an f-string gives a plain string, which stays in English."""

    template: str
    values: dict[str, Any]


def message(template: str, /, **values: Any) -> Text:
    """`make translations` collects each literal template. What users typed goes in `values`."""
    text = Text(template.format(**values) if values else template)
    text.template, text.values = template, values
    return text


class _Derived(Text):
    parts: tuple[str, ...]
    combine: Callable[..., str]


def derived(combine: Callable[..., str], *parts: str) -> Text:
    """`combine(*parts)`, to be done again on the parts' translations."""
    text = _Derived(combine(*parts))
    text.parts, text.combine = parts, combine
    return text


def joined(parts: Iterable[str | None], separator: str = " ") -> Text:
    """Empty parts are passed over."""
    return derived(lambda *each: separator.join(each), *filter(None, parts))


def translated(text: Any, look_up: Callable[[str], str]) -> Any:
    """Anything but a `Text` comes back as it is."""
    if isinstance(text, _Derived):
        return text.combine(*(translated(part, look_up) for part in text.parts))
    if not isinstance(text, Text):
        return text
    if not text.values:
        return look_up(text.template)
    values = {name: translated(value, look_up) for name, value in text.values.items()}
    # A slip in a translation must not hide the message.
    with suppress(KeyError, IndexError, ValueError):
        return look_up(text.template).format(**values)
    return text.template.format(**values)
