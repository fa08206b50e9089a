"""The sections on the guiding principles and the controls: 105-7(b) and 105-9(b)(4)."""

from collections.abc import Iterator

from ... import wording
from ...analysis.controls.control import sides_ft
from ...analysis.woodland import KEPT, LOST
from ...checks.permit import is_short_plan
from ...checks.stockpiles import pile_subject
from ...model.columns import DATE_IN, DATE_OUT
from ...model.control_types import Effect, types_with
from ...model.paperwork import PRINCIPLES
from ...model.roles import FeatureKind, Role
from ..prose import ProseBlock, Strong, TextTable, blank, paragraph
from ..sheets.label_text import control_details, stays, width_by_length
from .context import NarrativeContext, date_text


def principles_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Answers each guiding principle of 105-7(b), by a statement or by what the checks found."""
    rules, woodland = context.rules, context.analysis.woodland
    is_short = is_short_plan(context.analysis)
    general = context.statement_paragraphs("principles", is_needed=False)
    if not is_short:
        general += context.statement_paragraphs("home_narrative", "home_narrative", is_needed=False)
    yield from general
    is_covered = bool(general) or any(map(context.paperwork.statement, PRINCIPLES))

    def told(lead: str, statement: str, *facts: str) -> Iterator[ProseBlock]:
        own = context.statement_paragraphs(statement, is_needed=not is_covered)
        pieces = own[0].pieces if own else ("See the general statement above.",)
        yield paragraph(Strong(lead), *pieces, *facts)
        yield from own[1:]

    yield from told("Fit the terrain.", "terrain")
    yield from context.check_paragraphs(rules.sensitive_ground)
    ask = blank("Give the time for which the ground is bare, or complete the schedule.")
    yield paragraph(Strong("Limit the time of exposure."), context.exposure or ask)
    trees = ""
    if any(woodland.acres.values()) and context.analysis.disturbance.area_sqft.value is not None:
        kept, lost = (wording.acres(woodland.acres[fate]) for fate in (KEPT, LOST))
        trees = f"The plan keeps {kept} of woodland and clears {lost}."
    yield from told("Spare the soil and vegetation.", "vegetation", trees)
    yield paragraph(
        Strong("Control runoff before it leaves."),
        "The site map shows where each control stands."
        if context.controls
        else blank("Draw the controls, clear of wetlands, floodplains and corridors."),
    )
    yield from context.check_paragraphs(rules.control_location, rules.before_water)
    yield from told("Prevent erosion first.", "prevention")


def controls_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Tabulates the controls, with their sizes and the dates when they go in and come out."""
    if not context.controls:
        ask = blank("No controls are drawn. Draw them, or describe each with its timing.")
        yield paragraph(ask)
        return
    rows = [
        (
            control.tag + "*" * control.feature.is_draft,
            blank("type") if control.is_untyped else control.label,
            control_details(control) or (blank("size") if control.type.needs_size else ""),
            date_text(control.feature.detail(DATE_IN)),
            "Stays" if stays(control) else date_text(control.feature.detail(DATE_OUT)),
        )
        for control in context.controls
    ]
    yield paragraph("The site map shows these controls under the same tags.")
    header = ("Tag", "Control", "Size and material", "In", "Out")
    yield TextTable("Controls and their timing", header, rows)
    if any(control.feature.is_draft for control in context.controls):
        ask = blank("Those marked * were drafted by the software: accept or change each.")
        yield paragraph(ask)
    yield from context.open_matter_note(context.rules.control_details)


def stabilization_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives the designer's statement, the seeding and mat that are drawn, and their checks."""
    rules = context.rules
    # The full narrative has a section of its own for these.
    final = (rules.final_cover, rules.cropland_cover) if is_short_plan(context.analysis) else ()
    yield from context.statement_paragraphs("stabilization")
    shown = context.controls_sentence(*types_with(Effect.SEEDING, Effect.SLOPE_MAT))
    yield from context.check_paragraphs(rules.slope_matting, rules.idle_ground, *final, lead=shown)


def permanent_cover_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives the checks of final cover, and asks for a statement unless the schedule dates it."""
    rules = context.rules
    is_timed = any(f.measured is not None for f in context.findings(rules.final_cover))
    yield from context.statement_paragraphs("permanent_cover", is_needed=not is_timed)
    yield from context.check_paragraphs(rules.final_cover, rules.cropland_cover)


def stockpiles_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Tabulates each stockpile's size, setback and protection, and names what is not met."""
    rules, rows = context.rules, []
    for pile in context.analysis.stockpile_clearances:
        feature, setback = pile.stockpile, "–"
        for nearest in pile.clearances[:1]:
            setback = f"{rules.stockpile_setback.show(nearest.feet)} to {nearest.to.phrase}"
        size = width_by_length(*sides_ft(feature.geometry))
        protection = feature.details.get("protection") or blank("protection")
        rows.append((pile_subject(feature), size, setback, protection))
    are_none = Role.STOCKPILES in context.plan.known and not context.plan.of(FeatureKind.STOCKPILE)
    if rows:
        yield TextTable("", ("Pile", "Size", "Least setback", "Protection"), rows)
    elif are_none:
        yield paragraph("The plan shows no stockpiles.")
    yield from context.statement_paragraphs("stockpiles", is_needed=not (rows or are_none))
    yield from context.check_paragraphs(
        rules.stockpile_setback, rules.stockpile_flow, rules.idle_pile, missed_only=True
    )


def maintenance_section(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives the designer's statement, and the inspections and log that the permit requires."""
    notes = context.rules.sheet_notes
    yield from context.statement_paragraphs("maintenance", "proposed_maintenance")
    yield paragraph(Strong("The permit requires:"), notes["inspection"].title, notes["log"].title)
