"""Remembers the roles of the user's CAD layers, so that a firm's names are mapped once."""

import json
from collections.abc import Mapping
from contextlib import suppress

from qgis.core import QgsSettings

from ...core.importers.cad.layer_roles import CadRole, cad_role_of

# One value for all, since a layer's name may hold what a key may not.
KEY = "erosion_control/cad_roles"


def remembered_cad_roles() -> dict[str, CadRole | None]:
    """By the layer's name, case-folded. None is a layer that is to have no role."""
    meanings = {layer: (code, cad_role_of(code)) for layer, code in _codes().items()}
    return {layer: meaning for layer, (code, meaning) in meanings.items() if meaning or not code}


def remember_cad_roles(mapping: Mapping[str, CadRole | None]) -> None:
    """Adds to what is remembered."""
    codes = {
        layer.casefold(): meaning.code if meaning else "" for layer, meaning in mapping.items()
    }
    if codes:
        QgsSettings().setValue(KEY, json.dumps(_codes() | codes))


def _codes() -> dict[str, str]:
    """They may include a later release's, which are kept for it."""
    with suppress(ValueError, TypeError, AttributeError):
        stored = json.loads(QgsSettings().value(KEY, "{}"))
        return {layer: str(code) for layer, code in stored.items()}
    return {}
