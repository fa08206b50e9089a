"""Text in the user's language, for the toolbox and the dialogs."""

# The plugin imports this on Python 3.9 too, to say that it is too old.
from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from qgis.PyQt.QtCore import QCoreApplication

from ..core.text import message, translated

CONTEXT = "ErosionControl"


def tr(template: str, /, **values: Any) -> str:
    """Returns the template in the user's language, filled in, for words that are shown at once.

    `make translations` collects each literal template.
    """
    return shown(message(template, **values))


def shown(text: str, input_labels: Mapping[str, str] | None = None) -> str:
    """Returns a message in the user's language. What users typed comes back as it is.

    `input_labels` are shown in place of the toolbox's names for the inputs.
    """
    return str(translated(text, _look_up, input_labels))


def _look_up(template: str) -> str:
    # As bytes, since PyQt takes only ASCII from a string.
    return str(QCoreApplication.translate(CONTEXT, template.encode()))
