"""Schedules of cover."""

from pathlib import Path

SEASON = [("2027-05-01", "bare"), ("2027-08-01", "seed_and_mulch"), ("2027-09-30", "end")]


def schedule(*rows):
    """Each row is a date and a cover, and may go on with a practice, a ground and an area."""
    lines = [",".join(map(str, (*row, "", "", "")[:5])) for row in rows]
    Path("schedule.csv").write_text("\n".join(["date,cover,practice,ground,area", *lines, ""]))
    return str(Path("schedule.csv").absolute())
