"""What a CAD layer can stand for in a plan."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product

from ... import wording
from ...model.controls import CONTROL_TYPES
from ...model.roles import Role
from ...model.topics import TOPICS, Topic
from ...text import joined

TOPIC_BY_KEY = {topic.key: topic for topic in TOPICS.values()}
DETAIL_COLUMNS = ("type", "kind", "status", "method")


@dataclass(frozen=True)
class Meaning:
    key: str
    """That of a topic."""
    details: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Values for the topic's columns."""

    @property
    def topic(self) -> Topic:
        return TOPIC_BY_KEY[self.key]

    @property
    def code(self) -> str:
        """Such as "site" or "controls:silt_fence". Users' settings and scripts hold these."""
        values = [self.details[name] for name in DETAIL_COLUMNS if name in self.details]
        return ":".join([self.key, *values])

    @property
    def title(self) -> str:
        words = [
            wording.uncapitalized(column.word_for(self.details[column.name]))
            for column in self.topic.details
            if column.name in self.details
        ]
        return joined([self.topic.title, joined(words, ", ")], ": ")

    @property
    def dimensions(self) -> tuple[int, ...]:
        """How it may be drawn; the first is usual."""
        control = CONTROL_TYPES.get(self.details.get("type", ""))
        return control.dimensions if control else self.topic.dimensions


def _meanings_of(topic: Topic) -> Iterator[Meaning]:
    columns = [column for column in topic.details if column.name in DETAIL_COLUMNS]
    for values in product(*(("", *column.choices) for column in columns)):
        pairs = zip(columns, values, strict=True)
        yield Meaning(topic.key, {column.name: value for column, value in pairs if value})


MEANINGS = [meaning for role in Role for meaning in _meanings_of(TOPICS[role])]
_BY_CODE = {meaning.code: meaning for meaning in MEANINGS}


def meaning_of(code: str) -> Meaning | None:
    """None for a code that is not known."""
    return _BY_CODE.get(plain_code(code))


def plain_code(code: str) -> str:
    """Case, spaces and hyphens do not matter."""
    return ":".join("_".join(part.replace("-", " ").split()) for part in code.lower().split(":"))
