"""What a plan shows for an item of the checklist, and how to supply what it is missing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from ... import wording
from ...analysis.site_analysis import SiteAnalysis
from ...model.layers import LAYER_TITLES, LAYERS
from ...model.paperwork import Paperwork
from ...model.plan import Plan
from ...model.roles import Role
from ...text import message


class FixAction(Enum):
    """What the designer is to do about something missing. It says what a fix's target is."""

    PICK = auto()
    """A layer or a raster, by its key."""
    DRAW = auto()
    """A feature of a layer, or a type of control."""
    RESHAPE = auto()
    """The features of a layer, on the map."""
    EDIT = auto()
    """The attributes of a layer."""
    FILL_IN = auto()
    """A page of the plan's details."""
    WRITE = auto()
    """The item's own statement."""


@dataclass(frozen=True)
class Fix:
    """A step that would supply something missing, which the panel offers as a button."""

    action: FixAction
    target: str
    label: str


@dataclass(frozen=True)
class Evidence:
    """A sentence on something that the plan shows for an item, or that it is missing."""

    text: str
    fix: Fix | None = None
    """What would supply it, if it is missing."""

    @property
    def is_shown(self) -> bool:
        """Whether the plan has what the sentence is about."""
        return self.fix is None


@dataclass(frozen=True)
class ChecklistInputs:
    """What a checklist is worked out from.

    The paperwork is apart from the analysis, so that it can change without measuring again.
    """

    analysis: SiteAnalysis
    paperwork: Paperwork
    has_usgs_map: bool
    submitted: Plan | None = None
    """The applicant's own plan, where the analysis is of that and the village's layers together."""

    @property
    def plan(self) -> Plan:
        """The plan whose contents are credited."""
        return self.submitted or self.analysis.plan


EvidenceFinder: TypeAlias = Callable[[ChecklistInputs], Iterable[Evidence]]


def missing(text: str, action: FixAction, target: str, label: str) -> Evidence:
    """Returns the evidence that something is missing, with its fix."""
    return Evidence(text, Fix(action, target, label))


def edit_controls(text: str) -> Evidence:
    """Returns the evidence of something missing from the controls' attributes."""
    return missing(text, FixAction.EDIT, "controls", message("Edit the controls"))


def missing_layer(key: str, text: str) -> Evidence:
    """Returns the evidence of something missing, which picking another layer would supply."""
    label = message("Pick a layer: {title}", title=wording.uncapitalized(LAYER_TITLES[key]))
    return missing(text, FixAction.PICK, key, label)


def layer_not_given(role: Role) -> Evidence:
    """Returns the evidence that a plan says nothing of one of its layers."""
    layer = LAYERS[role]
    return missing_layer(layer.key, message("{what}: not given.", what=layer.title))
