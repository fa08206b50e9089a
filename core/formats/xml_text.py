"""Makes users' text fit to go into an XML or an HTML document."""

import re

# What XML cannot hold. Text pasted from other programs brings some.
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return UNPRINTABLE.sub(" ", text)
