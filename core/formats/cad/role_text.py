"""Reads the roles that a user types for a drawing's layers."""

import difflib
import re
from collections.abc import Collection

from ...errors import InputError
from ...text import say
from .meanings import MEANINGS, Meaning, meaning_of, plain_code

NO_ROLE = ("", "none")


def roles_in(text: str) -> dict[str, Meaning | None]:
    codes = codes_in(text, [meaning.code for meaning in MEANINGS])
    return {layer: meaning_of(code) for layer, code in codes.items()}


def codes_in(text: str, known: Collection[str]) -> dict[str, str]:
    """From "LOD=disturbance; SF=controls:silt_fence". No layer's name holds , ; or =."""
    codes: dict[str, str] = {}
    for entry in filter(None, map(str.strip, re.split(r"[;,\r\n]", text))):
        layer, equals, typed = (part.strip().strip("\"'") for part in entry.partition("="))
        if not (layer and equals):
            raise InputError(
                say(
                    "ROLES has '{entry}': write a layer and its role, as in LOD=disturbance.",
                    entry=entry,
                )
            )
        code = "" if typed.lower() in NO_ROLE else plain_code(typed)
        if code and code not in known:
            raise InputError(
                say(
                    "ROLES has the unknown role '{code}': give one such as {example}, or none.",
                    code=typed,
                    example=next(iter(difflib.get_close_matches(code, known, n=1)), "disturbance"),
                )
            )
        if any(name.casefold() == layer.casefold() and codes[name] != code for name in codes):
            raise InputError(say("ROLES has two roles for '{layer}': keep one.", layer=layer))
        codes[layer] = code
    return codes
