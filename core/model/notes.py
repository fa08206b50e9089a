"""What a reader must know to trust the numbers."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ..text import as_message

if TYPE_CHECKING:
    from shapely import Geometry

    from .roles import Role


@dataclass
class Notes:
    """What a run has to tell: warnings, which ask for action, and assumptions.

    Each is kept once. One is given as a finished message, or as a template and its values.
    """

    warnings: list[str] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)
    left_out: list[tuple["Role", "Geometry"]] = field(default_factory=list)
    """What could not be used in its role, in plan coordinates. It is empty if it has no place."""

    def warn(self, text: str, /, **values: Any) -> None:
        """Adds a sentence that asks the user to do something."""
        if (text := as_message(text, values)) not in self.warnings:
            self.warnings.append(text)

    def assume(self, text: str, /, **values: Any) -> None:
        """Adds a sentence that states what was taken for granted."""
        if (text := as_message(text, values)) not in self.assumptions:
            self.assumptions.append(text)

    def add(self, others: "Notes | FrozenNotes") -> None:
        """Takes in other notes after these, leaving out repeats."""
        self.warnings[:] = dict.fromkeys([*self.warnings, *others.warnings])
        self.assumptions[:] = dict.fromkeys([*self.assumptions, *others.assumptions])
        self.left_out += others.left_out

    def followed_by(self, others: "Notes | FrozenNotes") -> "Notes":
        """Returns new notes that hold these and then the others."""
        both = Notes()
        both.add(self)
        both.add(others)
        return both

    def frozen(self) -> "FrozenNotes":
        """Returns the notes as they are now, in a form that cannot be added to."""
        return FrozenNotes(tuple(self.warnings), tuple(self.assumptions), tuple(self.left_out))


@dataclass(frozen=True)
class FrozenNotes:
    """The notes that a plan or a finished measurement carries."""

    warnings: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    left_out: tuple[tuple["Role", "Geometry"], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.warnings or self.assumptions or self.left_out)

    def thawed(self) -> Notes:
        """Returns a copy that can be added to."""
        return Notes().followed_by(self)
