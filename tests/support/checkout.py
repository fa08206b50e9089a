"""The checkout's own files."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# A plan, a review file and a register of each released format.
RELEASED = ROOT / "tests" / "plans"
