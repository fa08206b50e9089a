"""Text in the user's language, for the toolbox and the dialogs."""

from typing import Any

from qgis.PyQt.QtCore import QCoreApplication

from ..core.text import message, translated

CONTEXT = "ErosionControl"


def tr(template: str, /, **values: Any) -> str:
    """`make translations` collects each literal template."""
    return shown(message(template, **values))


def shown(text: str) -> str:
    """For a sentence made in `core` or `gis`. What users typed comes back as it is."""
    return str(translated(text, _look_up))


def _look_up(template: str) -> str:
    # As bytes, since PyQt takes only ASCII from a string.
    return str(QCoreApplication.translate(CONTEXT, template.encode()))
