"""The runoff and the soil loss, on the sheets."""

import shapely

from ... import wording
from ...measure.soils import soil_name
from ...model.periods import Ground
from ...model.plan import Condition
from ...model.roles import Kind
from ...model.shapes import areal, lineal
from ..calculations import runoff, soil_loss
from ..listing import Listing
from . import phrases
from .blocks import Block, Blocks
from .drawing import Drawing
from .subject import Subject


def peaks(blocks: Blocks, subject: Subject, condition: Condition) -> list[Block]:
    if (
        not has_peaks(subject, condition)
        or (site := subject.survey.hydrology.of(condition)) is None
    ):
        return []
    listing = runoff.summary(site, is_brief=True)
    # A column of notes has room for no more.
    kept = [0, 1, *range(3, len(listing.header))]
    header = [
        listing.header[place].replace(", cfs", "").replace("10-yr, ft/s", "ft/s") for place in kept
    ]
    rows = [[row[place] for place in kept] for row in listing.rows]
    notes = [
        "Peaks are in cfs, for 24-hour storms. Velocities are of the 10-year peak.",
        *listing.after,
    ]
    by_water: dict[str, list[str]] = {}
    for area in site.areas:
        by_water.setdefault(area.destination.phrase, []).append(area.name)
    notes += [
        f"{wording.listed(names)} {'drain' if names[1:] else 'drains'} to {water}."
        for water, names in by_water.items()
    ]
    return _blocks(blocks, Listing(listing.title, header, rows, after=notes))


def has_peaks(subject: Subject, condition: Condition) -> bool:
    site = subject.survey.hydrology.of(condition)
    return site is not None and any(each.storms for _, each in site.catchments)


def sediment(blocks: Blocks, subject: Subject) -> list[Block]:
    loss, rule = subject.survey.soil_loss, subject.survey.rules.sediment_discharge
    if not loss.calculated:
        return [blocks.paragraphs("Soil loss", ["Not checked."])]
    return _blocks(blocks, soil_loss.summary(loss, rule))


def draw_worst_slopes(drawing: Drawing, subject: Subject, ground: Ground) -> None:
    for loss, _ in subject.survey.soil_loss.calculated:
        if (slope := loss.slopes.get(ground)) and slope.line:
            drawing.draw("slopes", slope.line)
            size = phrases.tied(
                f"{phrases.feet(slope.length_ft)} at {phrases.percent(slope.percent)}"
            )
            drawing.call_out(f"{loss.area.discharge.area_name()} slope, {size}", slope.line)


def draw_soils(drawing: Drawing, subject: Subject) -> None:
    around = subject.plan.site.buffer(subject.survey.rules.adjacent_land.limit)
    soils = [soil for soil in subject.plan.of(Kind.SOIL) if soil.geometry.intersects(around)]
    edges = shapely.union_all([soil.geometry.boundary for soil in soils], grid_size=0.01)
    drawing.draw("soils", shapely.line_merge(lineal(edges.intersection(around))))
    for soil in soils:
        on_site = areal(soil.geometry.intersection(subject.plan.site))
        drawing.call_out(f"Soil {soil_name(soil)}", on_site, is_required=False)


def _blocks(blocks: Blocks, listing: Listing) -> list[Block]:
    return [
        blocks.table(listing.title, listing.header, listing.rows),
        blocks.paragraphs("", listing.after),
    ]
