"""Exports a set of sheets, and measures it."""

from pathlib import Path

import numpy as np
import shapely
from shapely import box

from .printed import pages_of
from .running import run

EXISTING, PROPOSED, DRAINAGE, HOME, LOCATION = range(5)


def export(plan, **options):
    result = run("sitemaps", PLAN=plan, OUTPUT=str(Path("sheets.pdf").absolute()), **options)
    result.pages = pages_of(result["OUTPUT"])
    assert len(result.pages) == result["SHEETS"]
    return result


def property_line(page):
    return max(page.lines(0.7, dashed=True), key=lambda line: line.length)


def on_the_ground(page, site, feet_per_inch):
    """Takes lines from the page to feet, by where the property line was printed."""
    west, top, *_ = property_line(page).bounds
    corner = np.array([site.bounds[0], site.bounds[3]])
    return lambda lines: shapely.transform(
        np.array(lines), lambda xy: corner + (xy - (west, top)) * (feet_per_inch, -feet_per_inch)
    )


def assert_legible(page):
    letters, (height_in, width_in) = page.letters, page.size_in
    one, other = shapely.STRtree(letters).query(letters, "intersects")
    one, other = letters[one[one < other]], letters[other[one < other]]
    shared = shapely.area(shapely.intersection(one, other))
    assert not (shared > 0.2 * np.minimum(shapely.area(one), shapely.area(other))).any()
    edges = (1.5, 0.5) if height_in >= 18 else (0.7, 0.35)
    inside = box(edges[0], edges[1], width_in - edges[1], height_in - edges[1])
    assert shapely.contains(inside, letters).all()
    boxes = [line for line in page.lines(0.35) if line.is_closed and len(line.coords) <= 6]
    rules = shapely.MultiLineString([line for line in boxes if line.bounds[2] > width_in - 5.6])
    assert not shapely.intersects(rules, letters).any()
