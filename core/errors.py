"""The failures that are shown to users without a traceback."""

from typing import Any

from .text import as_message


class PlannerError(Exception):
    """A failure whose message is one sentence that names the cause and the remedy."""

    def __init__(self, text: str, /, **values: Any) -> None:
        """Takes a finished message, or a template and its values as `text.message` does."""
        super().__init__(as_message(text, values))

    @property
    def message(self) -> str:
        """Returns the sentence, which unlike `str(error)` can still be translated."""
        message: str = self.args[0]
        return message


class InputError(PlannerError):
    """An input cannot be used."""


class DemMissesSiteError(InputError):
    """A DEM has no elevations on the site."""


class OutputError(PlannerError):
    """An output cannot be written. Whatever was there before is still whole."""


class MissingLibraryError(PlannerError):
    """A Python library that the plugin needs is not installed."""


class CancelledError(Exception):
    """The user pressed Cancel."""
