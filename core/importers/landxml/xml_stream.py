"""Walks an XML file of any size in little memory, and reads nothing but that file."""

import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, TypeAlias

from lxml import etree

from ...errors import InputError
from ...progress import Progress
from ..files import BYTE_ORDER_MARK, encoding_of, read_start, unreadable_file

MAX_BYTES = 1_000_000_000
CHARACTERS_AT_A_TIME = 250_000

Element: TypeAlias = Any
Event: TypeAlias = Literal["start", "part", "end"]


def walk(
    path: Path, label: str, root_name: str, names: Iterable[str], progress: Progress
) -> Iterator[tuple[Event, Element]]:
    """Yields the start and the end of each element with one of the names, in any namespace.

    Between them come "part" events, for any element that is still open. All but its last child are
    then whole, and are dropped afterwards.
    """
    parser = etree.XMLPullParser(
        events=("start", "end"),
        tag=[f"{{*}}{name}" for name in (root_name, *names)],
        encoding="utf-8",
        resolve_entities=False,
        # With `collect_ids=False`, libxml2 2.13 would load the DTD in spite of this.
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        # One list of points, or one texture, can be over libxml2's usual 10 MB.
        huge_tree=True,
    )
    root = None
    try:
        for text in _pieces(path, label, progress):
            if root is None:
                _refuse_entities(text, label)
            parser.feed(text.encode(errors="replace"))
            _raise_passed_over(parser)
            events = list(parser.read_events())
            # The root must begin in the first piece, so that all of a DOCTYPE has been screened.
            root = _root(events, root_name, label) if root is None else root
            yield from _emptying(events)
            yield from _prune(root)
        parser.close()
        yield from _emptying(parser.read_events())
    except etree.XMLSyntaxError as error:
        if root is None and not list(parser.read_events()):
            raise _other_kind(label, root_name) from error
        raise InputError(
            "{file} is cut off or damaged at line {line}: export it again.",
            file=label,
            line=error.lineno,
        ) from error


def count_of(markup: str, path: Path, label: str, progress: Progress) -> int:
    """Counts some markup without parsing. It misses any that is split between two pieces."""
    return sum(text.count(markup) for text in _pieces(path, label, progress))


def local_name(element: Element) -> str:
    """Returns an element's tag without its namespace, which differs between versions."""
    return str(element.tag).rpartition("}")[2]


def _root(events: list[tuple[Event, Element]], name: str, label: str) -> Element:
    for _, element in events[:1]:
        if element.getparent() is None and local_name(element) == name:
            return element
    raise _other_kind(label, name)


def _pieces(path: Path, label: str, progress: Progress) -> Iterator[str]:
    """Decodes the file here, since editors change its encoding and leave its declaration."""
    encoding = encoding_of(read_start(path, label, MAX_BYTES, CHARACTERS_AT_A_TIME))
    try:
        size = path.stat().st_size
        with path.open("rb") as raw, io.TextIOWrapper(raw, encoding, "replace") as file:
            text = file.read(CHARACTERS_AT_A_TIME).removeprefix(BYTE_ORDER_MARK)
            # XML allows nothing before the declaration, so that goes, and the lines stay.
            yield re.sub(r"\A(\s*)<\?xml\s[^>\n]*>", r"\1", text)
            while text := file.read(CHARACTERS_AT_A_TIME):
                progress.report(raw.tell() / size)
                yield text
    except OSError as error:
        raise unreadable_file(label, error) from error


def _refuse_entities(start: str, label: str) -> None:
    if "<!ENTITY" in start:
        raise InputError(
            "{file} declares XML entities, which can name other files, so it was not read: "
            "export it again from the design program.",
            file=label,
        )


def _raise_passed_over(parser: Any) -> None:
    """Told to resolve no entities, lxml lets an undeclared one by, and loses the text after it."""
    for entry in parser.feed_error_log:
        if "UNDECLARED_ENTITY" in entry.type_name:
            raise etree.XMLSyntaxError(entry.message, entry.type, entry.line, entry.column)


def _emptying(events: Iterable[tuple[Event, Element]]) -> Iterator[tuple[Event, Element]]:
    """Empties each element that has ended, so that its children are not offered as a part."""
    for event, element in events:
        yield event, element
        if event == "end":
            del element[:]


def _prune(element: Element) -> Iterator[tuple[Event, Element]]:
    while len(element):
        yield "part", element
        del element[:-1]
        element = element[0]


def _other_kind(label: str, kind: str) -> InputError:
    return InputError(
        "{file} is not {kind}: export it as {kind} from the design program.", file=label, kind=kind
    )
