"""What a reader must know to trust the numbers."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shapely import Geometry

    from .roles import Role


@dataclass
class Notes:
    """Warnings ask for action; assumptions state what was taken for granted. Each is kept once."""

    warnings: list[str] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)
    left_out: list[tuple["Role", "Geometry"]] = field(default_factory=list)
    """What could not be used in its role, in plan coordinates. It is empty if it has no place."""

    def warn(self, text: str) -> None:
        if text not in self.warnings:
            self.warnings.append(text)

    def assume(self, text: str) -> None:
        if text not in self.assumptions:
            self.assumptions.append(text)

    def followed_by(self, others: "Notes") -> "Notes":
        return Notes(
            list(dict.fromkeys([*self.warnings, *others.warnings])),
            list(dict.fromkeys([*self.assumptions, *others.assumptions])),
            [*self.left_out, *others.left_out],
        )
