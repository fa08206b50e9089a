"""The sections that describe the project, its site, runoff, soils and water: 105-9(b)(3)."""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from ... import wording
from ...analysis.disturbance import LimitsBasis
from ...analysis.hydrology.drainage_areas import SiteHydrology
from ...analysis.soils import soil_name, soils_on_site
from ...analysis.staging.construction_schedule import phases_of
from ...analysis.staging.typical_schedule import assumed_schedule_note
from ...checks.permit import is_short_plan
from ...model.columns import (
    COVER,
    STRUCTURE_KIND,
    SUBSOIL_TEXTURE,
    SURFACE_TEXTURE,
    WATER_TABLE_IN,
)
from ...model.findings import Status, causes_of
from ...model.grounds import Condition
from ...model.paperwork import ACTIVITIES, CONTACT_FIELDS, Contact, Party
from ...model.roles import FeatureKind
from ...text import joined
from ...units import SQFT_PER_ACRE
from ..calculations import appendix, runoff, soil_loss
from ..prose import Alert, ProseBlock, TextTable, blank, number_text, paragraph
from ..sheets.label_text import commas, cover_shares, largest, utility_lengths_ft
from .context import NarrativeContext, date_text

MIN_COVER_SHARE = 0.02
CONTACT_ROWS = CONTACT_FIELDS | {"company": "Name", "name": "Contact"}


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
        party.label: _contact(paperwork.contact(party), keys)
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
        "These dates are assumed." * any(task.is_assumed for task in work),
    )


def _contact(contact: Contact, needed: tuple[str, ...]) -> list[str]:
    given = replace(contact, company=contact.company or contact.name)
    return [
        getattr(given, key) or (blank(label.lower()) if key in needed else "")
        for key, label in CONTACT_ROWS.items()
    ]


def site_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Describes the site, its cover and the land upslope, and what will be built and graded."""
    plan, fact, is_short = context.plan, context.paperwork.fact, is_short_plan(context.analysis)
    ask = blank("To be written: what will be built, and what the site is used for now.")
    told = context.statement_paragraphs("site", is_needed=False)
    if is_short:
        told += context.statement_paragraphs("home_narrative", "home_narrative", is_needed=False)
    yield from told or [paragraph(ask)]
    county = plan.answers.county and f"{plan.answers.county.removesuffix(' County')} County"
    place = commas(fact("address"), fact("village"), county)
    yield paragraph(
        f"The site covers {wording.acres(plan.site.area / SQFT_PER_ACRE)}.",
        place and f"Its location is {place}.",
        None if fact("address") else blank("The site's address"),
        fact("parcel") and f"Its parcel number is {fact('parcel')}.",
        _cover(context),
        _upslope(context),
    )
    if work := joined([_built(context), _earthwork(context), _utilities(context)]):
        yield paragraph(work)
    if not is_short:
        shown = "The location map shows the limits of disturbance on the USGS map."
        ask = blank("Attach a USGS 7.5-minute map that shows the limits of disturbance.")
        yield paragraph(shown if context.submittal.has_usgs_map else ask)


def _cover(context: NarrativeContext) -> str:
    plan = context.plan
    mapped = [c for c in plan.present(Condition.EXISTING, FeatureKind.COVER) if c.detail(COVER)]
    shares = cover_shares(plan, mapped, plan.site)
    words = largest(shares, MIN_COVER_SHARE)
    covers = [f"{word} ({wording.percent_of_whole(shares[word])})" for word in words]
    return f"Its existing cover is mapped as {wording.listed(covers)}." if covers else ""


def _upslope(context: NarrativeContext) -> str:
    runoff = context.analysis.runoff
    if runoff is None or not round(runoff.known_upslope_acres or 0, 2):
        return ""
    at_least = "" if runoff.upslope_is_complete else "at least "
    return f"It takes runoff from {at_least}{wording.acres(runoff.upslope_acres)} of other land."


def _built(context: NarrativeContext) -> str:
    new = [s for s in context.plan.of(FeatureKind.STRUCTURE) if s.only_in is Condition.PROPOSED]
    sizes = []
    for kind in ("building", "paving"):
        shapes = [each.geometry for each in new if each.detail(STRUCTURE_KIND) == kind]
        if sqft := shapely.union_all(shapes).area:
            sizes.append(f"{wording.sqft(sqft)} of {kind}")
    return f"The work adds {wording.listed(sizes)}." if sizes else ""


def _earthwork(context: NarrativeContext) -> str:
    earthwork = context.analysis.earthwork
    if context.plan.answers.restore_grade:
        return "The ground is restored to its existing grade."
    if earthwork.cut_cy is None or earthwork.fill_cy is None:
        return ""
    cut, fill = wording.cy(earthwork.cut_cy), wording.cy(earthwork.fill_cy)
    told = f"Grading takes about {cut} of cut and {fill} of fill, measured in place."
    if doubts := earthwork.gross_cy.doubts:
        return f"{told} These figures are uncertain, since {causes_of(doubts)}."
    return told


def _utilities(context: NarrativeContext) -> str:
    total_ft, open_ft = utility_lengths_ft(context.plan)
    open_cut = f"of which {open_ft:,.0f} ft is open cut"
    return f"Underground utilities total {total_ft:,.0f} ft, {open_cut}." if total_ft else ""


def utilities_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives the lengths of underground utilities, or else the designer's statement on them."""
    ask = blank("Give the length of underground utilities and of open cut, or say there are none.")
    yield paragraph(
        _utilities(context) or context.statement_text("utilities", "home_utilities") or ask
    )


def sequence_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Tabulates the schedule, with blank dates for each usual step that it lacks."""
    tasks, rules = context.paperwork.schedule, context.rules
    if not tasks:
        yield paragraph(context.prompt("narrative_sequence"))
        return
    lead = assumed_schedule_note(tasks) or "The work follows the schedule below."
    yield paragraph(lead, context.exposure)
    rows = [(task.phase, task.title, date_text(task.start), date_text(task.end)) for task in tasks]
    usual = ("controls", "clearing", "final_grading", "stabilization")
    rows += [
        ("", ACTIVITIES[activity], date_text(None), date_text(None))
        for activity in usual
        if all(task.activity != activity for task in tasks)
    ]
    table = TextTable("", ("Phase", "Work", "Start", "End"), rows)
    yield table if len(phases_of(context.plan)) > 1 else table.without("Phase")
    yield from context.check_paragraphs(rules.controls_first)


def areas_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives the area of the site and of the disturbance, by phase if there are several."""
    plan, disturbance = context.plan, context.analysis.disturbance
    whole = f"The site is {wording.sqft_and_acres(plan.site.area)}."
    if (sqft := disturbance.area_sqft.value) is None:
        yield paragraph(whole, blank("Give the area to be disturbed, or draw its limits."))
        return
    disturbed = f"The work is expected to disturb {wording.sqft_and_acres(sqft)}."
    ask = blank("That is only the graded ground: draw the limits of disturbance.")
    yield paragraph(whole, disturbed, ask if disturbance.basis is LimitsBasis.DRAFT else "")
    phases: dict[str, list[shapely.Geometry]] = {}
    for limits in plan.of(FeatureKind.DISTURBANCE):
        phases.setdefault(limits.details.get("phase", ""), []).append(limits.geometry)
    if len(phases) > 1:
        sizes = {phase: shapely.union_all(shapes).area for phase, shapes in phases.items()}
        rows = [
            (phase or "Not named", number_text(size), number_text(size / SQFT_PER_ACRE, 2))
            for phase, size in sizes.items()
        ]
        yield TextTable("Areas of clearing", ("Phase", ">Sq ft", ">Acres"), rows)
    yield from context.open_matter_note(context.rules.limits_shown)


def runoff_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives the runoff coefficients, and the peak flows before and after construction."""
    rules, hydrology = context.rules, context.analysis.hydrology
    findings = context.findings(rules.runoff_coefficient)
    results = [paragraph(f.summary) for f in findings if f.status is not Status.NOT_CHECKED]
    yield from results
    yield from context.open_matter_note(rules.runoff_coefficient)
    yield from context.statement_paragraphs("runoff", is_needed=not results)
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
    return replace(full.without(">Slope, %", ">C", ">10-yr, ft/s"), totals=())


def soil_loss_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives each area's sediment discharge, and asks why if one is over the limit."""
    rules, loss = context.rules, context.analysis.soil_loss
    rule, approval = rules.sediment_discharge, rules.other_methods
    if loss.calculated:
        tons = loss.calculated[0][1].discharge_tons
        yield paragraph(
            "Soil loss was worked out by the Universal Soil Loss Equation, for the worst slope of "
            "each drainage area, with the cover and the controls that it has in each stage.",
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
            f"{wording.percent_of_whole(share)} of the site.",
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
