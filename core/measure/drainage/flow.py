"""The cells of a routed surface, kept for the calculations that follow the water."""

from dataclasses import dataclass

from ...model.grid import Floats, Ints, Mask
from .exits import Exits
from .network import Network
from .upslope import Upslope


@dataclass(frozen=True, eq=False)
class Flow:
    """Its arrays have a value for each cell of the flattened grid."""

    network: Network
    exits: Exits
    upslope: Upslope
    drained_sqft: Floats
    concentrated: Mask
    borderline: Mask
    """Those concentrated cells whose channel is within the grid's own error of being none."""
    open_cells: Mask
    """Where land beyond the known ground may drain in. All that lies below is a lower bound."""
    sinks: Mask
    """Where flow ends in a depression that no design storm fills. Each is its own receiver."""
    labels: Ints
    """The discharge by which it leaves the site, counted from 1; 0 if it misses the site."""
