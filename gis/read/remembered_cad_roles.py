"""Remembers the roles of the user's CAD layers, so that a firm's names are mapped once."""

import json
from collections.abc import Mapping
from contextlib import suppress

from qgis.core import QgsSettings

from ...core.importers.cad.layer_roles import CadRole, cad_role_of

# One value for all, since a layer's name may hold what a key may not.
KEY = "erosion_control/cad_roles"


def remembered_cad_roles() -> dict[str, CadRole | None]:
    """Returns the roles by case-folded layer name. None is for a layer that is to have none."""
    cad_roles = {layer: (code, cad_role_of(code)) for layer, code in _codes().items()}
    return {
        layer: cad_role for layer, (code, cad_role) in cad_roles.items() if cad_role or not code
    }


def remember_cad_roles(mapping: Mapping[str, CadRole | None]) -> None:
    """Adds to what is remembered."""
    codes = {
        layer.casefold(): cad_role.code if cad_role else "" for layer, cad_role in mapping.items()
    }
    if codes:
        QgsSettings().setValue(KEY, json.dumps(_codes() | codes))


def _codes() -> dict[str, str]:
    """Returns what is stored, which may include a later release's codes. Those are kept for it."""
    with suppress(ValueError, TypeError, AttributeError):
        stored = json.loads(QgsSettings().value(KEY, "{}"))
        return {layer: str(code) for layer, code in stored.items()}
    return {}
