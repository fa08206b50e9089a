"""Reads the roles that a user types for a drawing's layers."""

import difflib
import re

from ...errors import InputError
from ...text import say
from .meanings import MEANINGS, Meaning, meaning_of

NO_ROLE = ("", "none")


def roles_in(text: str) -> dict[str, Meaning | None]:
    """From "LOD=disturbance; SF=controls:silt_fence". No layer's name holds , ; or =."""
    roles: dict[str, Meaning | None] = {}
    for entry in filter(None, map(str.strip, re.split(r"[;,\r\n]", text))):
        layer, equals, code = (part.strip().strip("\"'") for part in entry.partition("="))
        if not (layer and equals):
            raise InputError(
                say(
                    "ROLES has '{entry}': write a layer and its role, as in LOD=disturbance.",
                    entry=entry,
                )
            )
        meaning = meaning_of(code)
        if meaning is None and code.lower() not in NO_ROLE:
            raise InputError(
                say(
                    "ROLES has the unknown role '{code}': give one such as {example}, or none.",
                    code=code,
                    example=_closest(code.lower()),
                )
            )
        if any(name.casefold() == layer.casefold() and roles[name] != meaning for name in roles):
            raise InputError(say("ROLES has two roles for '{layer}': keep one.", layer=layer))
        roles[layer] = meaning
    return roles


def _closest(code: str) -> str:
    codes = [meaning.code for meaning in MEANINGS]
    return next(iter(difflib.get_close_matches(code, codes, n=1)), "disturbance")
