"""One map, ready to be laid out on as many sheets as it takes."""

from dataclasses import dataclass, field

from shapely import Geometry

from .blocks import Block
from .drawing import Drawing
from .options import Series


@dataclass(frozen=True)
class Content:
    series: Series
    drawing: Drawing
    ground: Geometry
    """All that the sheets must take in."""
    credits: list[Block]
    """Datums and sources, repeated on each sheet that has room."""
    blocks: list[Block] = field(default_factory=list)
