"""What the plan holds for an item of the checklist, and the next step where it does not."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from ... import wording
from ...analysis.site_analysis import SiteAnalysis
from ...model.layers import LAYER_TITLES
from ...model.paperwork import Paperwork
from ...model.plan import Plan
from ...text import message


class FixAction(Enum):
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
class Fix:
    action: FixAction
    target: str
    label: str


@dataclass(frozen=True)
class Evidence:
    text: str
    holds: bool = True
    step: Fix | None = None


@dataclass(frozen=True)
class ChecklistInputs:
    """The paperwork is apart from the survey, so that it can change without a new one."""

    analysis: SiteAnalysis
    paperwork: Paperwork
    has_usgs_map: bool
    submitted: Plan | None = None
    """The applicant's own plan, where the analysis is of that and the village's layers together."""

    @property
    def plan(self) -> Plan:
        return self.submitted or self.analysis.plan


EvidenceFinder: TypeAlias = Callable[[ChecklistInputs], Iterable[Evidence]]


def missing(text: str, action: FixAction, target: str, label: str) -> Evidence:
    return Evidence(text, holds=False, step=Fix(action, target, label))


def edit_controls(text: str) -> Evidence:
    return missing(text, FixAction.EDIT, "controls", message("Edit the controls"))


def missing_layer(key: str, text: str) -> Evidence:
    label = message("Pick a layer: {title}", title=wording.uncapitalized(LAYER_TITLES[key]))
    return missing(text, FixAction.PICK, key, label)
