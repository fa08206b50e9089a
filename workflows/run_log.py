"""The log of a run, for the workflows that have something to say before they end or fail."""

from collections.abc import Callable
from dataclasses import dataclass

from ..core.model.notes import Notes
from ..core.text import message


@dataclass(frozen=True)
class RunLog:
    """Takes messages, each as information or as a warning, without knowing who shows them."""

    info: Callable[[str], None]
    warn: Callable[[str], None]

    def add_notes(self, notes: Notes) -> None:
        """Logs the warnings, and then what was assumed."""
        for warning in notes.warnings:
            self.warn(warning)
        for assumption in notes.assumptions:
            self.info(message("Assumed: {assumption}", assumption=assumption))
