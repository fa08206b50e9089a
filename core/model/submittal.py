"""Everything that a plan file holds."""

from dataclasses import dataclass
from pathlib import Path

from .paperwork import Paperwork
from .plan import Plan
from .rules import Rules


@dataclass(frozen=True)
class Submittal:
    path: Path
    plan: Plan
    paperwork: Paperwork
    rules: Rules
    has_usgs_map: bool
