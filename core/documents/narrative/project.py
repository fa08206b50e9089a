"""The sections that describe the project, its site, runoff, soils and water: 105-9(b)(3)."""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from ... import wording
from ...analysis.construction_schedule import phases_of
from ...analysis.disturbance import LimitsBasis
from ...analysis.hydrology.drainage_areas import SiteHydrology
from ...analysis.soils import soil_name, soils_on_site
from ...checks.permit import is_short_plan
from ...model.columns import (
    COVER,
    STRUCTURE_KIND,
    SUBSOIL_TEXTURE,
    SURFACE_TEXTURE,
    WATER_TABLE_IN,
)
from ...model.findings import Status, causes_of
from ...model.geometry import polygons_of
from ...model.grounds import Condition
from ...model.paperwork import ACTIVITIES, CONTACT_FIELDS, PARTY_TITLES, Contact, Party
from ...model.roles import FeatureKind, Role
from ...units import SQFT_PER_ACRE
from ..calculations import appendix, runoff, soil_loss
from ..prose import Alert, Paragraph, ProseBlock, TextTable, blank, number_text, paragraph
from .context import NarrativeContext, date_text

MIN_COVER_SHARE = 0.02
CONTACT_ROWS = CONTACT_FIELDS | {"company": "Name", "name": "Contact"}

PEAK_COLUMNS = ("Area", ">Acres", ">CN", ">Tc, h", *runoff.PEAK_HEADS, "Drains to")


def parties_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Tabulates the owner, the engineer and the installer, and gives the dates of the work."""
    paperwork, is_short = context.paperwork, is_short_plan(context.analysis)
    needed = {
        Party.OWNER: () if is_short else ("company", "address"),
        Party.ENGINEER: () if is_short else ("company", "name", "address"),
        Party.INSTALLER: ("company", "address", "phone", "email")
        * context.plan.answers.one_two_family,
    }
    columns = {
        PARTY_TITLES[party]: _contact(paperwork.contact(party), keys)
        for party, keys in needed.items()
        if keys or paperwork.contact(party).lines
    }
    rows = list(zip(CONTACT_ROWS.values(), *columns.values(), strict=True))
    yield TextTable("", ("", *columns), rows)
    work = [task for task in paperwork.schedule if task.activity != "permit"]
    start = min((task.start for task in work if task.start), default=None)
    end = max((task.end for task in work if task.end), default=None)
    yield paragraph(
        "Construction is expected to begin on",
        date_text(start) if start else blank("start date"),
        "and to end on",
        f"{date_text(end)}." if end else blank("end date"),
    )


def _contact(contact: Contact, needed: tuple[str, ...]) -> list[str]:
    given = replace(contact, company=contact.company or contact.name)
    return [
        getattr(given, key) or (blank(label.lower()) if key in needed else "")
        for key, label in CONTACT_ROWS.items()
    ]


def site_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Describes the site, its cover and the land upslope, and what will be built and graded."""
    plan, fact = context.plan, context.paperwork.fact
    county = plan.answers.county and f"{plan.answers.county.removesuffix(' County')} County"
    place = ", ".join(filter(None, (fact("address"), fact("village"), county)))
    yield from _description(context)
    yield paragraph(
        f"The site covers {wording.acres(plan.site.area / SQFT_PER_ACRE)}.",
        place and f"Its location is {place}.",
        None if fact("address") else blank("The site's address"),
        fact("parcel") and f"Its parcel number is {fact('parcel')}.",
        _cover(context),
        _upslope(context),
    )
    if work := " ".join(
        filter(None, (_built(context), _earthwork(context), utility_lengths(context)))
    ):
        yield paragraph(work)
    if is_short_plan(context.analysis):
        return
    if context.submittal.has_usgs_map:
        yield paragraph("The location map shows the limits of disturbance on the USGS map.")
    else:
        yield paragraph(blank("Attach a USGS 7.5-minute map that shows the limits of disturbance."))


def _description(context: NarrativeContext) -> list[Paragraph]:
    ask = blank("To be written: what will be built, and what the site is used for now.")
    told = context.statement_paragraphs("site", is_needed=False)
    if is_short_plan(context.analysis):
        told += context.statement_paragraphs("home_narrative", "home_narrative", is_needed=False)
    return told or [paragraph(ask)]


def _cover(context: NarrativeContext) -> str:
    plan = context.plan
    woods = polygons_of(plan.union(FeatureKind.WOODLAND))
    shapes = {"woods": [woods]}
    for cover in plan.of(FeatureKind.COVER):
        if cover.only_in is not Condition.PROPOSED and cover.detail(COVER):
            word = COVER.label_of(cover.detail(COVER)).lower()
            shapes.setdefault(word, []).append(polygons_of(cover.geometry).difference(woods))
    shares = {
        word: shapely.union_all(pieces).intersection(plan.site).area / plan.site.area
        for word, pieces in shapes.items()
    }
    ranked = sorted(shares.items(), key=lambda each: -each[1])
    covers = [
        f"{word} ({wording.percent_of_whole(part)})"
        for word, part in ranked
        if part >= MIN_COVER_SHARE
    ]
    return f"Its existing cover is mapped as {wording.listed(covers)}." if covers else ""


def _upslope(context: NarrativeContext) -> str:
    runoff = context.analysis.runoff
    if runoff is None or not round(runoff.known_upslope_acres or 0, 2):
        return ""
    at_least = "" if runoff.upslope_is_complete else "at least "
    return f"It takes runoff from {at_least}{wording.acres(runoff.upslope_acres)} of other land."


def _built(context: NarrativeContext) -> str:
    new = [s for s in context.plan.of(FeatureKind.STRUCTURE) if s.only_in is Condition.PROPOSED]
    sizes = [
        f"{wording.sqft(sqft)} of {kind}"
        for kind in ("building", "paving")
        if (
            sqft := shapely.union_all(
                [s.geometry for s in new if s.detail(STRUCTURE_KIND) == kind]
            ).area
        )
    ]
    return f"The work adds {wording.listed(sizes)}." if sizes else ""


def _earthwork(context: NarrativeContext) -> str:
    earthwork = context.analysis.earthwork
    if earthwork.cut_cy is None or earthwork.fill_cy is None:
        return ""
    doubts = (
        f" These figures are uncertain, since {causes_of(earthwork.gross_cy.doubts)}."
        if earthwork.gross_cy.doubts
        else ""
    )
    return (
        f"Grading takes about {wording.cy(earthwork.cut_cy)} of cut and "
        f"{wording.cy(earthwork.fill_cy)} of fill, measured in place.{doubts}"
    )


def utility_lengths(context: NarrativeContext) -> str:
    """Returns a sentence with the feet of utilities and of open cut, if any are drawn."""
    total_ft = sum(run.geometry.length for run in context.plan.with_role(Role.UTILITIES))
    open_ft = sum(run.geometry.length for run in context.plan.of(FeatureKind.OPEN_CUT))
    told = (
        f"Underground utilities total {total_ft:,.0f} ft, of which {open_ft:,.0f} ft is open cut."
    )
    return told if total_ft else ""


def utilities_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives the lengths of underground utilities, or else the designer's statement on them."""
    ask = blank("Give the length of underground utilities and of open cut, or say there are none.")
    yield paragraph(
        utility_lengths(context) or context.statement_text("utilities", "home_utilities") or ask
    )


def sequence_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Tabulates the schedule, with blank dates for each usual step that it lacks."""
    tasks, rules = context.paperwork.schedule, context.rules
    if not tasks:
        yield paragraph(context.prompt("narrative_sequence"))
        return
    yield paragraph(
        "The work follows the schedule below.",
        context.exposure,
    )
    rows = [(task.phase, task.title, date_text(task.start), date_text(task.end)) for task in tasks]
    usual = ("controls", "clearing", "final_grading", "stabilization")
    rows += [
        ("", ACTIVITIES[activity], date_text(None), date_text(None))
        for activity in usual
        if all(task.activity != activity for task in tasks)
    ]
    first = 0 if len(phases_of(context.plan)) > 1 else 1
    header = ("Phase", "Work", "Start", "End")
    yield TextTable("", header[first:], [row[first:] for row in rows])
    yield from context.check_paragraphs(rules.controls_first)


def areas_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives the area of the site and of the disturbance, by phase if there are several."""
    plan, disturbance = context.plan, context.analysis.disturbance
    whole = f"The site is {wording.sqft_and_acres(plan.site.area)}."
    if (sqft := disturbance.area_sqft.value) is None:
        yield paragraph(whole, blank("Give the area to be disturbed, or draw its limits."))
        return
    is_draft = disturbance.basis is LimitsBasis.DRAFT
    yield paragraph(
        whole,
        f"The work is expected to disturb {wording.sqft_and_acres(sqft)}.",
        blank("That is only the graded ground: draw the limits of disturbance.")
        if is_draft
        else "",
    )
    limits = plan.of(FeatureKind.DISTURBANCE)
    named = dict.fromkeys(each.details.get("phase", "") for each in limits)
    if len(named) > 1:
        sizes = {
            phase: shapely.union_all(
                [e.geometry for e in limits if e.details.get("phase", "") == phase]
            ).area
            for phase in named
        }
        rows = [
            (phase or "Not named", number_text(size), number_text(size / SQFT_PER_ACRE, 2))
            for phase, size in sizes.items()
        ]
        yield TextTable("Areas of clearing", ("Phase", ">Sq ft", ">Acres"), rows)
    yield from context.open_matter_note(context.rules.limits_shown)


def runoff_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives the runoff coefficients, and the peak flows before and after construction."""
    rules, hydrology = context.rules, context.analysis.hydrology
    is_known = any(
        f.status is not Status.NOT_CHECKED for f in context.findings(rules.runoff_coefficient)
    )
    yield from context.result_paragraphs(rules.runoff_coefficient)
    yield from context.statement_paragraphs("runoff", is_needed=not is_known)
    sites = [each for each in hydrology.sites if any(a.whole.storms for a in each.areas)]
    if sites:
        yield paragraph(
            "The peaks below are for 24-hour storms. The calculations give the workings."
        )
        yield from map(_peaks, sites)
        yield from context.open_matter_note(rules.existing_runoff, rules.proposed_runoff)
    yield from context.statement_paragraphs("stormwater", "proposed_stormwater", is_needed=False)


def _peaks(site: SiteHydrology) -> TextTable:
    """Returns the peak flows of the whole areas, without their parts."""
    wholes = tuple(replace(area, catchments=(area.whole,)) for area in site.areas)
    full = runoff.runoff_summary(replace(site, areas=wholes))
    kept = [full.header.index(column) for column in PEAK_COLUMNS]
    rows = [[row[number] for number in kept] for row in full.rows]
    return replace(full, header=PEAK_COLUMNS, rows=rows, totals=())


def soil_loss_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives each area's sediment discharge, and asks why if one is over the limit."""
    rules, loss = context.rules, context.analysis.soil_loss
    rule, approval = rules.sediment_discharge, rules.other_methods
    if loss.calculated:
        tons = loss.calculated[0][1].discharge_tons
        yield paragraph(
            "Soil loss was worked out by the Universal Soil Loss Equation, for the worst slope of "
            "each drainage area and the schedule of cover.",
            f"The highest discharge worked out is {rule.show(tons)} in the worst 12 months.",
            "" if rule.holds(tons) else Alert(f"That is over the limit of {rule.amount}."),
            f"{approval.title[:-1]} ({approval.clause}).",
        )
        yield soil_loss.soil_loss_summary(loss, rule)
        if explanation := context.plan.methods.explanation:
            yield paragraph(explanation)
        elif not rule.holds(tons):
            ask = "Lower the discharge, or explain why that cannot be done on this site"
            yield paragraph(blank(f"{ask} ({rules.sediment_explanation.clause})."))
    yield from context.statement_paragraphs("soil_loss", is_needed=not loss.calculated)
    yield from context.open_matter_note(rule, rules.sediment_explanation, rules.equation_slope)


def soils_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Tabulates the soil map's units, and asks for a statement where it gives no texture."""
    found = soils_on_site(context.plan)
    if found:
        (main, share), source = found[0], context.paperwork.provenance("soils")
        cited = ", ".join(filter(None, (source.source, source.dated)))
        yield paragraph(
            f"The soil map{cited and f' ({cited})'} has {wording.counted(len(found), 'unit')} on "
            f"the site. {main.name or soil_name(main)} covers "
            f"{wording.percent_of_whole(share)} of it."
        )
        table = appendix.soils_table(context.plan)
        key = "K is the soil's erodibility. Water is the depth to the water table."
        yield replace(table, title="", after=[" ".join([key, *table.after])])
    textures = [soil.detail(c) for soil, _ in found for c in (SURFACE_TEXTURE, SUBSOIL_TEXTURE)]
    yield from context.statement_paragraphs("soils", is_needed=not (found and all(textures)))


def groundwater_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives the shallowest water table on the soil map, or asks for a statement."""
    found = soils_on_site(context.plan)
    known = [(soil, share) for soil, share in found if soil.detail(WATER_TABLE_IN) is not None]
    if known:
        soil, share = min(known, key=lambda each: each[0].detail(WATER_TABLE_IN))
        others = [soil_name(each) for each, _ in found if each.detail(WATER_TABLE_IN) is None]
        yield paragraph(
            f"The soil map puts the water table as near as {soil.detail(WATER_TABLE_IN):,.0f} in "
            f"below the surface, in unit {soil_name(soil)}, which is "
            f"{wording.percent_of_whole(share)} of "
            "the site.",
            f"It gives no depth for {wording.listed(others)}." if others else "",
        )
    elif found:
        yield paragraph("The soil map gives no water table on the site.")
    yield from context.statement_paragraphs("groundwater", is_needed=not found)


def receiving_water_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Names the receiving water, or asks for it and suggests the nearest on the plan."""
    if name := context.paperwork.fact("receiving_water"):
        yield paragraph(f"The receiving water is {name.rstrip('.')}.")
        return
    named = [w.name for w in context.analysis.receiving_waters(context.plan.features) if w.name]
    hint = f" The nearest on the plan: {', '.join(dict.fromkeys(named))}." if named else ""
    yield paragraph(blank(f"Name the receiving water, from the USGS map.{hint}"))
