"""What the plan holds for an item of the checklist, and the next step where it does not."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from ... import wording
from ...measure.survey import Survey
from ...model.paperwork import Paperwork
from ...model.plan import Plan
from ...model.topics import TITLES
from ...text import say


class Action(Enum):
    PICK = auto()
    """A layer or a raster, by its topic's key."""
    DRAW = auto()
    """A topic, or a type of control."""
    RESHAPE = auto()
    """The features of a topic, on the map."""
    EDIT = auto()
    """The attributes of a topic."""
    FILL_IN = auto()
    """A page of the plan's details."""
    WRITE = auto()
    """The item's own statement."""


@dataclass(frozen=True)
class Step:
    action: Action
    target: str
    label: str


@dataclass(frozen=True)
class Part:
    text: str
    holds: bool = True
    step: Step | None = None


@dataclass(frozen=True)
class Case:
    """The paperwork is apart from the survey, so that it can change without a new one."""

    survey: Survey
    paperwork: Paperwork
    has_usgs_map: bool

    @property
    def plan(self) -> Plan:
        return self.survey.plan


Proof: TypeAlias = Callable[[Case], Iterable[Part]]


def lacking(text: str, action: Action, target: str, label: str) -> Part:
    return Part(text, holds=False, step=Step(action, target, label))


def edit_controls(text: str) -> Part:
    return lacking(text, Action.EDIT, "controls", say("Edit the controls"))


def pick(key: str, text: str) -> Part:
    label = say("Pick a layer: {title}", title=wording.uncapitalized(TITLES[key]))
    return lacking(text, Action.PICK, key, label)
