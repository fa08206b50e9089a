"""Reads the model space of an ASCII DXF."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path

import numpy as np

from ... import wording
from ...errors import InputError
from ...model.notes import Notes
from ...progress import Progress
from ...text import say
from .blocks import Block, Blocks
from .contents import Contents
from .entities import Drawing as Drawing
from .entities import Entity as Entity
from .entities import EntityKind as EntityKind
from .entities import LeftOut, Tally
from .records import DamagedError, records_of

MOST_NAMED = 5
LABELS = re.compile("LABEL|TABLE|TEXT|ANNO|TAG|VIEW")


def read_drawing(path: Path, label: str, notes: Notes, progress: Progress) -> Drawing:
    """`label` begins each message: "The file 'x.dxf' (INPUT)". A drawing is never empty."""
    contents = Contents(label)
    blocks = Blocks(contents.blocks, label, progress)
    # What overflows is not finite, and is reported as unread.
    with np.errstate(all="ignore"):
        try:
            contents.read(records_of(path, label, progress.part(0, 0.6)), progress.part(0.6, 0.9))
        except DamagedError as error:
            raise InputError(
                say(
                    "{file} is damaged at or just after line {line:,}: export it again.",
                    file=label,
                    line=error.args[0],
                )
            ) from None
        entities = blocks.entities_of(contents.model)
    used = [contents.model, *blocks.used.values()]
    losses = _losses(used, label)
    if not entities:
        nothing = say(
            "{file} has nothing in model space: export the drawing itself, not a layout.",
            file=label,
        )
        raise InputError(losses[0] if losses else nothing)
    for loss in losses:
        notes.warn(loss)
    progress.reach(1)
    tally = Tally(contents.count, contents.left_out).keeping(count_of(entities), LeftOut.UNREADABLE)
    again = partial(blocks.entities_of, contents.model) if contents.model.inserts else None
    unread = frozenset(
        layer for block in used for kind, layer in +block.unread if not LABELS.search(kind)
    )
    return Drawing(entities, contents.metres_per_unit, tally, again, unread)


def count_of(entities: Iterable[Entity]) -> int:
    """Gives how many of the file's entities these come from."""
    return len({entity.number for entity in entities})


def told_of_sheet_matter(entities: list[Entity], label: str) -> str:
    """Gives the warning that these entities were left out as a legend or the like."""
    x, y = Drawing(entities, None).centre
    return say(
        "{file} has a legend, detail or title block away from the site, near {x}; {y}, so "
        "{objects} on {layers} got left out: if any is real, move the legend to a layout.",
        file=label,
        x=wording.number(x),
        y=wording.number(y),
        objects=wording.counted(len(entities), say("object"), say("objects")),
        layers=some_of(entity.layer for entity in entities),
    )


def some_of(names: Iterable[str]) -> str:
    """The first few, for a message."""
    quoted = [f"'{name}'" for name in sorted(set(names))]
    rest = [say("{count:,} more", count=len(quoted) - MOST_NAMED)] * (len(quoted) > MOST_NAMED)
    return wording.listed([*quoted[:MOST_NAMED], *rest])


def _losses(blocks: list[Block], label: str) -> list[str]:
    unread = sum((block.unread for block in blocks), Counter[tuple[str, str]]())
    civil = {key: n for key, n in unread.items() if key[0].startswith(("AEC", "ACAD_PROXY"))}
    others = {key: n for key, n in unread.items() if key not in civil}
    losses: list[str] = []
    if civil:
        losses.append(
            say(
                "{file} has {objects} of Civil 3D or another add-on that cannot be read, on "
                "{layers}: use EXPORTTOAUTOCAD or EXPLODE first, or export a surface as LandXML.",
                file=label,
                objects=wording.counted(sum(civil.values()), say("object"), say("objects")),
                layers=some_of(layer for _, layer in civil),
            )
        )
    if xrefs := [block.name for block in blocks if block.is_xref]:
        losses.append(
            say(
                "{file} refers to {names} without holding the linework: bind each external "
                "reference (XREF) before exporting, or import its own drawing too.",
                file=label,
                names=some_of(xrefs),
            )
        )
    if others:
        losses.append(
            say(
                "{file} has {objects} that cannot be read ({types}), on {layers}: "
                "explode or redraw what is needed as polylines.",
                file=label,
                objects=wording.counted(sum(others.values()), say("object"), say("objects")),
                types=some_of(record_type[:30] for record_type, _ in others),
                layers=some_of(layer for _, layer in others),
            )
        )
    return losses
