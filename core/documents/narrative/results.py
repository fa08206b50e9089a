"""The sections on runoff, soil loss, soils and water: 105-9(b)(3)e to i."""

from collections.abc import Iterator
from dataclasses import replace

from ... import wording
from ...measure.hydrology.areas import SiteRunoff
from ...measure.receiving import receiving_waters
from ...measure.soils import soil_name, soils_on_site
from ...model.details import SUBSOIL_TEXTURE, SURFACE_TEXTURE, WATER_TABLE_IN
from ...model.findings import Status
from ..calculations import runoff as runoff_tables
from ..calculations import soil_loss as loss_tables
from ..calculations import sources as source_tables
from ..listing import Listing
from ..prose import Block, Fault, blank, paragraph
from .writer import Writer

PEAK_COLUMNS = ("Area", ">Acres", ">CN", ">Tc, h", *runoff_tables.PEAK_HEADS, "Drains to")


def runoff(writer: Writer) -> Iterator[Block]:
    rules, hydrology = writer.rules, writer.survey.hydrology
    is_known = any(
        f.status is not Status.NOT_CHECKED for f in writer.findings(rules.runoff_coefficient)
    )
    yield from writer.figures(rules.runoff_coefficient)
    yield from writer.written("runoff", is_needed=not is_known)
    sites = [each for each in hydrology.conditions if any(a.whole.storms for a in each.areas)]
    if sites:
        yield paragraph(
            "The peaks below are for 24-hour storms. The calculations give the workings."
        )
        yield from map(_peaks, sites)
        yield from writer.pointer(rules.existing_runoff, rules.proposed_runoff)
    yield from writer.written("stormwater", "proposed_stormwater", is_needed=False)


def _peaks(site: SiteRunoff) -> Listing:
    """Of the whole areas alone."""
    wholes = tuple(replace(area, catchments=(area.whole,)) for area in site.areas)
    full = runoff_tables.summary(replace(site, areas=wholes))
    kept = [full.header.index(column) for column in PEAK_COLUMNS]
    rows = [[row[number] for number in kept] for row in full.rows]
    return replace(full, header=PEAK_COLUMNS, rows=rows, totals=())


def soil_loss(writer: Writer) -> Iterator[Block]:
    rules, loss = writer.rules, writer.survey.soil_loss
    rule, approval = rules.sediment_discharge, rules.other_methods
    if loss.calculated:
        tons = loss.calculated[0][1].discharge_tons
        yield paragraph(
            "Soil loss was worked out by the Universal Soil Loss Equation, for the worst slope of "
            "each drainage area and the schedule of cover.",
            f"The highest discharge worked out is {rule.show(tons)} in the worst 12 months.",
            "" if rule.holds(tons) else Fault(f"That is over the limit of {rule.amount}."),
            f"{approval.title[:-1]} ({approval.clause}).",
        )
        yield loss_tables.summary(loss, rule)
        if explanation := writer.plan.methods.explanation:
            yield paragraph(explanation)
        elif not rule.holds(tons):
            ask = "Lower the discharge, or explain why that cannot be done on this site"
            yield paragraph(blank(f"{ask} ({rules.sediment_explanation.clause})."))
    yield from writer.written("soil_loss", is_needed=not loss.calculated)
    yield from writer.pointer(rule, rules.sediment_explanation, rules.equation_slope)


def soils(writer: Writer) -> Iterator[Block]:
    found = soils_on_site(writer.plan)
    if found:
        (main, share), source = found[0], writer.paperwork.provenance("soils")
        cited = ", ".join(filter(None, (source.source, source.dated)))
        yield paragraph(
            f"The soil map{cited and f' ({cited})'} has {wording.counted(len(found), 'unit')} on "
            f"the site. {main.name or soil_name(main)} covers {wording.share(share)} of it."
        )
        table = source_tables.soils(writer.plan)
        key = "K is the soil's erodibility. Water is the depth to the water table."
        yield replace(table, title="", after=[" ".join([key, *table.after])])
    textures = [soil.detail(c) for soil, _ in found for c in (SURFACE_TEXTURE, SUBSOIL_TEXTURE)]
    yield from writer.written("soils", is_needed=not (found and all(textures)))


def groundwater(writer: Writer) -> Iterator[Block]:
    found = soils_on_site(writer.plan)
    known = [(soil, share) for soil, share in found if soil.detail(WATER_TABLE_IN) is not None]
    if known:
        soil, share = min(known, key=lambda each: each[0].detail(WATER_TABLE_IN))
        others = [soil_name(each) for each, _ in found if each.detail(WATER_TABLE_IN) is None]
        yield paragraph(
            f"The soil map puts the water table as near as {soil.detail(WATER_TABLE_IN):,.0f} in "
            f"below the surface, in unit {soil_name(soil)}, which is {wording.share(share)} of "
            "the site.",
            f"It gives no depth for {wording.listed(others)}." if others else "",
        )
    elif found:
        yield paragraph("The soil map gives no water table on the site.")
    yield from writer.written("groundwater", is_needed=not found)


def receiving_water(writer: Writer) -> Iterator[Block]:
    if name := writer.paperwork.fact("receiving_water"):
        yield paragraph(f"The receiving water is {name.rstrip('.')}.")
        return
    named = [w.name for w in receiving_waters(writer.survey, writer.plan.features) if w.name]
    hint = f" The nearest on the plan: {', '.join(dict.fromkeys(named))}." if named else ""
    yield paragraph(blank(f"Name the receiving water, from the USGS map.{hint}"))
