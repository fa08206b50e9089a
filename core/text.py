"""Messages: English sentences that can also be shown in another language, or in the panel's words.

Documents go to the village, so they stay in English. Dialogs and logs show the same sentences in
the user's language. One object serves both: it is the English string, and remembers its template.

A template names an input of the toolbox in braces and capitals, and needs no value for it:

    message("Give {SOILS} with their textures.")
    message("The file '{name}' ({PLAN}) is not a plan.", name=path.name)

Where the input is known only at run time, its name is passed as the value `parameter`. The toolbox
and the documents print the name. The panel leaves out a name that is in parentheses, and puts its
own label in place of any other.
"""

# The plugin imports this on Python 3.9 too, to say that it is too old.
from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

_INPUT_PLACEHOLDER = re.compile(r"\{([A-Z][A-Z0-9_]+)\}")


class ToolboxName(str):
    """A name that only the toolbox has: that of an input, or the number of one of its options."""


class Text(str):
    """An English sentence, with the template and the values that it was made from.

    Joining it with `+` or an f-string gives a plain string, which can no longer be reworded.
    """

    template: str
    values: dict[str, Any]


class _Derived(Text):
    """A sentence that a function has put together from others."""

    parts: tuple[str, ...]
    combine: Callable[..., str]


def message(template: str, /, **values: Any) -> Text:
    """Returns the template filled in. Whatever a user typed goes in `values`, never in it.

    `make translations` collects each literal template.
    """
    for name in _INPUT_PLACEHOLDER.findall(template):
        values.setdefault(name, ToolboxName(name))
    if type(values.get("parameter")) is str:
        values["parameter"] = ToolboxName(values["parameter"])
    text = Text(template.format(**values) if values else template)
    text.template, text.values = template, values
    return text


def translatable(words: str) -> Text:
    """Returns words from a data file, such as a rule's title, marked to be looked up as they are.

    Braces in them are not placeholders.
    """
    text = Text(words)
    text.template, text.values = words, {}
    return text


def as_message(text: str, values: Mapping[str, Any]) -> Text:
    """Returns `message(text, **values)`. With no values, the text is taken as it stands."""
    if values:
        return message(text, **values)
    return text if isinstance(text, Text) else translatable(text)


def derived(combine: Callable[..., str], *parts: str) -> Text:
    """Returns `combine(*parts)`, which is done again on the parts' translations."""
    text = _Derived(combine(*parts))
    text.parts, text.combine = parts, combine
    return text


def joined(parts: Iterable[str | None], separator: str = " ") -> Text:
    """Joins the parts that are not empty, each of which can still be translated."""
    return derived(lambda *each: separator.join(each), *filter(None, parts))


def with_input_renamed(text: Any, old: str, new: str) -> Any:
    """Returns the message naming the input `new` wherever it named the input `old`."""
    if isinstance(text, ToolboxName):
        return ToolboxName(new) if text == old else text
    if isinstance(text, _Derived):
        return derived(text.combine, *(with_input_renamed(part, old, new) for part in text.parts))
    if isinstance(text, Text) and text.values:
        values = {key: with_input_renamed(value, old, new) for key, value in text.values.items()}
        return message(text.template, **values)
    return text


def translated(
    text: Any, look_up: Callable[[str], str], input_labels: Mapping[str, str] | None = None
) -> Any:
    """Returns a message with each template replaced by `look_up`'s, and anything else as it is.

    With `input_labels`, a toolbox name in parentheses is left out, and any other gets its label.
    """
    if isinstance(text, ToolboxName) and input_labels and text in input_labels:
        return translated(input_labels[text], look_up)
    if isinstance(text, _Derived):
        return text.combine(*(translated(part, look_up, input_labels) for part in text.parts))
    if not isinstance(text, Text):
        return text
    if not text.values:
        return look_up(text.template)
    values = {key: translated(value, look_up, input_labels) for key, value in text.values.items()}
    names = [key for key, value in text.values.items() if isinstance(value, ToolboxName)]
    relabelled = [] if input_labels is None else names
    # A slip in a translation must not hide the message.
    with suppress(KeyError, IndexError, ValueError):
        return _filled(look_up(text.template), values, relabelled)
    return _filled(text.template, values, relabelled)


def _filled(template: str, values: Mapping[str, Any], relabelled: Iterable[str]) -> str:
    """Drops the `relabelled` values that are in parentheses, and capitalizes one that leads."""
    values = dict(values)
    for key in relabelled:
        template = template.replace(f" ({{{key}}})", "")
        if template.startswith(f"{{{key}}}"):
            values[key] = values[key][:1].upper() + values[key][1:]
    return template.format(**values)
