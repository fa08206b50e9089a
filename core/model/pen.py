"""How one thing is drawn, on a sheet, on the screen and in a DXF."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Pen:
    """A symbol, in millimetres on paper. A marker is the name of an SVG file among the symbols."""

    cad_layer: str
    legend: str = ""
    """Its entry in a sheet's legend. A pen with none is left out of it."""
    colour: str = "#1c2530"
    """On the screen. Sheets are black and grey."""
    grey: bool = False
    width_mm: float = 0
    dash_mm: Sequence[float] = ()
    letters: str = ""
    """They are written in gaps along the line."""
    marker: str = ""
    """For a point. With `every_mm`, it is repeated along a line too."""
    every_mm: float = 0
    across: bool = False
    """Whether the repeated marker points to the line's left, and not along it."""
    head: str = ""
    """The marker at a line's last point."""
    ends: str = ""
    """The marker at both of a line's ends."""
    edge: str = ""
    """A marker that is repeated end to end, in place of an outline."""
    size_mm: float = 0
    hatch: Sequence[Sequence[float]] = ()
    """The angle in degrees and the spacing in millimetres of each set of lines."""
    hatch_dash_mm: Sequence[float] = ()
    stipple: str = ""
    """The marker that fills an area, `stipple_mm` across and `gap_mm` apart."""
    stipple_mm: float = 0
    gap_mm: float = 0
    masks: bool = False
    """Whether contours stop at it."""
    clear: float = 0
    """How much it matters that no label covers it."""
