"""What a reader must know to trust the numbers."""

from dataclasses import dataclass, field


@dataclass
class Notes:
    """Warnings ask for action; assumptions state what was taken for granted. Each is kept once."""

    warnings: list[str] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)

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
        )
