"""A job as plain data: geometry in feet, surfaces, the user's answers, and all else in its file."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..text import message
from .columns import CONTROL_TYPE, DATE_IN, DATE_OUT, DIAMETER_IN, DRAFT, SIZE_IN, Column
from .control_types import CONTROL_TYPES, OTHER_CONTROL, ControlType, Effect
from .evidence import Doubt
from .geometry import EMPTY
from .grid import Floats, Grid
from .grounds import Condition, Ground, PerGround, Surface
from .notes import FrozenNotes, Notes
from .paperwork import Paperwork, Period, Response, Task
from .roles import WATER_KINDS, WORK_ROLES, FeatureKind, Role
from .rules import Rules
from .settings import Answers, Methods, Settings
from .working_crs import WorkingCrs

# It ends the origin of a line that an agency draws through open water, so a plan file keeps it.
CENTRELINE_MARK = " (centreline)"
# Armor has no column for a status, so this ends the origin of any that the job may build.
NEW_ARMOR_MARK = " (proposed)"
# The limits have no column for a draft, so this is the origin of a piece that is only proposed.
PROPOSED_ORIGIN = "Proposed by the planner"
# A column of numbers or dates cannot hold what was not understood, so the origin ends with it.
UNREAD_MARK = re.compile(r" \(unread (\w+): ([^()]*)\)")
# Agencies snap a centreline's ends to the shore.
SHORE_FT = 3
# A road line from a layer of such a name is an edge of the pavement, and no centreline.
ROAD_EDGE = re.compile(
    r"(?i)^(?!.*(cntr|cent(er|re)))"
    r".*((road(way)?|street|pvmt|pave(ment)?|asph(alt)?)[\W_]*edge|edges?[\W_]*of[\W_]*(road|street)"
    r"|edges?[\W_]*(of[\W_]*)?(pave|pvmt|asph)|road-(asph|pvmt|conc|grvl)\b"
    r"|(?<![a-z])(eop|curbs?)(?![a-z]))"
)


@dataclass(frozen=True)
class Feature:
    """One shape of a layer, in plan coordinates, with its attributes."""

    id: str
    role: Role
    kind: FeatureKind
    geometry: Geometry
    name: str = ""
    layer: str = ""
    width_ft: float | None = None
    only_in: Condition | None = None
    details: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """Those of its layer's columns that hold something."""

    def detail(self, column: Column) -> Any:
        """Returns a column's value or default, or None. A 0 is no blank, as for a water table."""
        value = self.details.get(column.name)
        return (column.default or None) if value in (None, "") else value

    def unread(self, column: Column) -> str:
        """Returns a number or date that was stated and not understood: unknown, and no blank."""
        return str(self.details.get(column.unread_key, ""))

    def unread_bound(self, column: Column) -> float:
        """Returns the most that a size may be if it is `unread`, and else 0."""
        return column.upper_bound(text) if (text := self.unread(column)) else 0.0

    def unread_doubts(self, *columns: Column, name: str = "") -> list[Doubt]:
        """Returns a doubt for each of those columns that is `unread`, calling it by `name`."""
        words = {"feature": name or self.phrase}
        return [
            Doubt(
                message(
                    "{feature} has the {column} '{text}', which is not clear",
                    column=column.name,
                    text=self.unread(column),
                    **words,
                ),
                message(
                    "For the {column} of {feature}, {advice}.",
                    column=column.name,
                    advice=column.how_to_write,
                    **words,
                ),
            )
            for column in columns
            if self.unread(column)
        ]

    def unknown_word(self, column: Column) -> str:
        """Returns what a column of choices holds if that is none of them, or else a blank."""
        word = self.detail(column)
        return word if word and word not in column.choices else ""

    @property
    def size_column(self) -> Column:
        """Returns the column that holds a pipe's diameter, which depends on its layer."""
        return DIAMETER_IN if self.role is Role.STORM_PIPES else SIZE_IN

    @property
    def control_type(self) -> ControlType:
        """Returns the type of a control, or `OTHER_CONTROL` if it names none that is known."""
        return CONTROL_TYPES.get(self.detail(CONTROL_TYPE), OTHER_CONTROL)

    @property
    def has_unread_date(self) -> bool:
        """Tells whether its date in or out was stated and not understood."""
        return bool(self.unread(DATE_IN) or self.unread(DATE_OUT))

    @property
    def is_draft(self) -> bool:
        """Tells whether the planner proposed it, and the designer has yet to accept it."""
        is_limit = self.role is Role.DISTURBANCE and self.layer == PROPOSED_ORIGIN
        return is_limit or bool(self.detail(DRAFT) == "proposed")

    @property
    def is_centreline(self) -> bool:
        """Tells whether it runs through a lake or a wide river, and does not show the banks."""
        is_marked = self.layer.endswith(CENTRELINE_MARK)
        return is_marked and self.kind in WATER_KINDS and not self.width_ft

    @property
    def is_new_armor(self) -> bool:
        """Tells whether it is a wall, riprap or paving that was given as other than existing."""
        return self.kind is FeatureKind.ARMOR and self.layer.endswith(NEW_ARMOR_MARK)

    @property
    def is_road_edge(self) -> bool:
        """Tells whether it is drawn at the edge of the pavement, and so is not to be widened."""
        is_bare_line = self.kind is FeatureKind.ROAD and not self.width_ft
        return is_bare_line and bool(ROAD_EDGE.match(self.layer))

    @property
    def phrase(self) -> str:
        """Returns it as it reads in a sentence: "Mill Creek (stream)", or "a wetland"."""
        word = self.kind.value
        if not self.name and word[0] in "aeiou":
            return message("an {kind}", kind=word)
        if not self.name:
            return message("a {kind}", kind=word)
        is_plain = self.kind is FeatureKind.WATER or word in self.name.lower()
        return self.name if is_plain else wording.with_remark(self.name, word)


def with_unique_ids(features: list[Feature]) -> list[Feature]:
    """A feature that is split or copied takes its id along. The first one keeps it."""
    seen: Counter[str] = Counter()
    told = []
    for feature in features:
        seen[feature.id] += 1
        copy = seen[feature.id]
        told.append(feature if copy == 1 else replace(feature, id=f"{feature.id}-{copy}"))
    return told


def combined_shape(features: Iterable[Feature]) -> Geometry:
    """Returns some features as one shape, which is empty if there are none."""
    shapes = [feature.geometry for feature in features]
    # An empty collection has no dimension, and some overlays fail on it.
    return shapely.union_all(shapes) if shapes else EMPTY


@dataclass(frozen=True)
class InputSource:
    """One input, as the report lists it."""

    parameter: str
    layer: str
    file: str
    crs: str
    detail: str
    file_sha256: str
    """Empty where there is no file, or it is very large or being edited."""
    data_sha256: str
    """Of what was read from it."""


@dataclass(frozen=True)
class Plan:
    """All that is measured and checked: the features, the surfaces, and what the user states."""

    crs: WorkingCrs
    features: tuple[Feature, ...]
    known: frozenset[Role]
    """The roles whose features are all here. For any other, finding none proves nothing."""
    existing: Surface | None = None
    proposed: Surface | None = None
    answers: Answers = field(default_factory=Answers)
    settings: Settings = field(default_factory=Settings)
    methods: Methods = field(default_factory=Methods)
    periods: tuple[Period, ...] = ()
    tasks: tuple[Task, ...] | None = None
    """The construction schedule. None for loose layers that were given without one."""
    statements: Mapping[str, str] = field(default_factory=dict)
    responses: Mapping[str, Response] = field(default_factory=dict)
    sources: tuple[InputSource, ...] = ()
    interim_grounds: tuple[Ground, ...] = ()
    """Those that the site passes through between the existing and the proposed, in order."""
    input_notes: FrozenNotes = field(default_factory=FrozenNotes)
    """What reading the inputs found. `SiteAnalysis.notes` adds those of the measurements."""
    assumed_absent: frozenset[Role] = frozenset()
    """Those of the `known` roles that have no layer, and are only taken to have no features."""

    def __post_init__(self) -> None:
        # Here, so that it holds for whichever existing ground a copy of the plan is given.
        if self.answers.restore_grade:
            object.__setattr__(self, "proposed", self.existing)

    @cached_property
    def site(self) -> Geometry:
        """Returns the land inside the site boundary, as one shape."""
        return self.union(FeatureKind.SITE)

    def of(self, *kinds: FeatureKind) -> list[Feature]:
        """Returns the features of those kinds, whichever layers they came from."""
        return [feature for feature in self.features if feature.kind in kinds]

    def controls_with(self, *effects: Effect) -> list[Feature]:
        """Returns the controls whose type has any of those effects."""
        return [
            each for each in self.of(FeatureKind.CONTROL) if each.control_type.effect in effects
        ]

    def present(self, condition: Condition, *kinds: FeatureKind) -> list[Feature]:
        """Returns the features of some kinds that are there in one condition."""
        return [feature for feature in self.of(*kinds) if feature.only_in in (None, condition)]

    def in_service(self, ground: Ground, *kinds: FeatureKind) -> list[Feature]:
        """Returns the features of some kinds that are there on one ground, and work by then."""
        present = self.present(ground.condition, *kinds)
        return [feature for feature in present if feature.id not in ground.not_built]

    def added(self, *kinds: FeatureKind) -> list[Feature]:
        """Returns the features of some kinds that the job builds."""
        return [feature for feature in self.of(*kinds) if feature.only_in is Condition.PROPOSED]

    def with_role(self, role: Role) -> list[Feature]:
        """Returns the features of one layer, whatever their kinds."""
        return [feature for feature in self.features if feature.role is role]

    @property
    def new_utilities(self) -> list[Feature]:
        """The underground runs that the job lays, its storm pipes among them."""
        return [*self.with_role(Role.UTILITIES), *self.added(FeatureKind.STORM_PIPE)]

    @property
    def site_and_limits(self) -> Geometry:
        """The site, with any limits of disturbance that reach beyond it."""
        return self.union(FeatureKind.SITE, FeatureKind.DISTURBANCE)

    def union(self, *kinds: FeatureKind) -> Geometry:
        """Returns the features of those kinds as one shape, which is empty if there are none."""
        return combined_shape(self.of(*kinds))

    def unknown(self, roles: Iterable[Role]) -> list[Role]:
        """Returns those of the roles in which finding no features proves nothing."""
        return [role for role in roles if role not in self.known]

    def incomplete_work(self) -> list[Role]:
        """Returns the roles that may lack some of the work, which may be of any size, anywhere."""
        has_structures = any(each.role is Role.STRUCTURES for each in self.features)
        return self.unknown([*WORK_ROLES, *[Role.STRUCTURES] * has_structures])

    def not_given(self, roles: Iterable[Role]) -> list[Role]:
        """Returns those of the roles that have no features, and are not stated to have none."""
        stated = (self.known - self.assumed_absent) | {each.role for each in self.features}
        return [role for role in roles if role not in stated]

    def unread_doubts(self, kind: FeatureKind, *columns: Column) -> list[Doubt]:
        """Returns the doubts of the first feature of a kind on the site that has any unread."""
        unread = (each for each in self.of(kind) if any(map(each.unread, columns)))
        first = next((each for each in unread if each.geometry.intersects(self.site)), None)
        return first.unread_doubts(*columns) if first else []

    @cached_property
    def grounds(self) -> PerGround[Ground]:
        """The grounds in the order of the work: the existing, any interim ones, the proposed."""

        def named(condition: Condition, surface: Surface | None) -> list[Ground]:
            return [Ground(condition.value, condition, surface)] if surface else []

        grounds = [
            *named(Condition.EXISTING, self.existing),
            *self.interim_grounds,
            *named(Condition.PROPOSED, self.proposed),
        ]
        if len({ground.name for ground in grounds}) < len(grounds):
            raise ValueError("Two grounds of one plan have the same name.")
        return PerGround.of(grounds, grounds)

    @property
    def surfaces(self) -> list[Surface]:
        """The surface of each ground."""
        return [ground.surface for ground in self.grounds]

    def elevations_ft(self, grid: Grid) -> PerGround[Floats]:
        """Returns each ground at the centres of a grid's cells, and NaN where it is not known."""
        own_ft = self.grounds.map(lambda ground: ground.surface.sample(grid))
        return own_ft.map(lambda each: np.where(np.isnan(each), own_ft.first, each))

    def with_features(self, features: Iterable[Feature]) -> "Plan":
        """Returns the plan with more features. Their layers, and the controls, are then known."""
        features = tuple(features)
        known = self.known | {feature.role for feature in features} | {Role.CONTROLS}
        return replace(self, features=(*self.features, *features), known=known)

    def with_notes(self, notes: Notes) -> "Plan":
        """Returns the plan with more notes on its inputs."""
        return replace(self, input_notes=self.input_notes.thawed().followed_by(notes).frozen())


@dataclass(frozen=True)
class Submittal:
    """All that a plan file holds: the plan, its paperwork and its rule set."""

    path: Path
    plan: Plan
    paperwork: Paperwork
    rules: Rules
    has_usgs_map: bool

    @property
    def file_sha256(self) -> str:
        """Returns the checksum of the file's bytes, or a blank while it is being edited."""
        return self.plan.sources[0].file_sha256

    @property
    def data_sha256(self) -> str:
        """Returns a checksum of what it holds, the same for a copy that was merely saved again.

        Review files store it, and it is taken of `repr`s. So renaming a class or a field of the
        settings or the paperwork would make every reviewed plan look like a new submittal.
        """
        layers = [(source.parameter, source.data_sha256) for source in self.plan.sources]
        answers = self.plan.answers
        triggers = sorted(trigger.value for trigger in answers.other_triggers)
        terms = replace(answers, other_triggers=frozenset()), triggers, self.plan.settings
        held: list[object] = [layers, terms, self.paperwork, self.rules.changes]
        methods = self.plan.methods
        if self.plan.periods or methods != Methods():
            chosen = replace(methods, confirmed=frozenset()), sorted(methods.confirmed)
            held += [self.plan.periods, chosen]
        # These are in no `repr`, so that a plan without them keeps its checksum.
        assumed = [task.uid for task in self.paperwork.schedule if task.is_assumed]
        if answers.restore_grade or assumed:
            held += [answers.restore_grade, assumed]
        return hashlib.sha256(repr(tuple(held)).encode()).hexdigest()
