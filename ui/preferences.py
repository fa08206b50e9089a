"""The user's choices that QGIS keeps from one project to the next."""

from dataclasses import asdict
from pathlib import Path

from qgis.core import QgsSettings

from ..core.model.paperwork import CONTACT_FIELDS, Contact
from ..workflows.edit_plan import OfficeDefaults

GROUP = "erosion_control"


def preference(key: str) -> str:
    """Returns what was stored under a key, which is blank if nothing was."""
    return str(QgsSettings().value(f"{GROUP}/{key}", "", type=str))


def store_preference(key: str, value: object) -> None:
    """Keeps a value as text in the user's QGIS profile."""
    QgsSettings().setValue(f"{GROUP}/{key}", str(value))


def rules_path() -> Path | None:
    """Returns the rule set that both modes of the panel use, or None for chapter 105."""
    return Path(preference("rules")) if preference("rules") else None


def office_defaults() -> OfficeDefaults:
    """Returns the designer's firm, village, county and rule set."""
    firm = Contact(*map(preference, CONTACT_FIELDS))
    return OfficeDefaults(firm, preference("village"), preference("county"), rules_path())


def store_office_defaults(defaults: OfficeDefaults) -> None:
    """Keeps what `office_defaults` returns."""
    places = {"village": defaults.village, "county": defaults.county}
    for key, value in (asdict(defaults.firm) | places).items():
        store_preference(key, value)
    store_preference("rules", defaults.rules_path or "")
