"""The sections on the guiding principles and the controls: 105-7(b) and 105-9(b)(4)."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from ... import wording
from ...checks.scope import is_short_plan
from ...checks.stockpiles import pile_subject
from ...measure.controls import sides_ft
from ...measure.woodland import KEPT, LOST
from ...model.controls import OTHER_CONTROL
from ...model.details import DATE_IN, DATE_OUT, DRAFT
from ...model.questions import PRINCIPLES
from ...model.roles import Kind, Role
from ..listing import Listing
from ..prose import Block, Strong, blank, paragraph
from ..sheets.phrases import by, commas, control_size
from .writer import Writer, day

Section: TypeAlias = Callable[[Writer], Iterator[Block]]


def principles(writer: Writer) -> Iterator[Block]:
    rules, woodland = writer.rules, writer.survey.woodland
    is_short = is_short_plan(writer.survey)
    general = writer.written("principles", is_needed=False)
    if not is_short:
        general += writer.written("home_narrative", "home_narrative", is_needed=False)
    yield from general
    is_covered = bool(general) or any(map(writer.paperwork.statement, PRINCIPLES))

    def told(lead: str, statement: str, *facts: str) -> Iterator[Block]:
        own = writer.written(statement, is_needed=not is_covered)
        pieces = own[0].pieces if own else ("See the general statement above.",)
        yield paragraph(Strong(lead), *pieces, *facts)
        yield from own[1:]

    yield from told("Fit the terrain.", "terrain")
    yield from writer.found(rules.sensitive_ground)
    ask = blank("Give the time for which the ground is bare, or complete the schedule.")
    yield paragraph(Strong("Limit the time of exposure."), writer.exposure or ask)
    trees = ""
    if any(woodland.acres.values()) and writer.survey.disturbance.area_sqft.value is not None:
        kept, lost = (wording.acres(woodland.acres[fate]) for fate in (KEPT, LOST))
        trees = f"The plan keeps {kept} of woodland and clears {lost}."
    yield from told("Spare the soil and vegetation.", "vegetation", trees)
    yield paragraph(
        Strong("Control runoff before it leaves."),
        "The site map shows where each control stands."
        if writer.controls
        else blank("Draw the controls, clear of wetlands, floodplains and corridors."),
    )
    yield from writer.found(rules.control_location, rules.before_water)
    yield from told("Prevent erosion first.", "prevention")


def controls(writer: Writer) -> Iterator[Block]:
    if not writer.controls:
        yield paragraph(
            blank("No controls are drawn. Draw them, or describe each with its timing.")
        )
        return
    rows = []
    for control in writer.controls:
        feature = control.feature
        phase = feature.details.get("phase") and f"phase {feature.details['phase']}"
        extras = map(feature.details.get, ("material", "remark"))
        stays = control.type.is_permanent and not feature.detail(DATE_OUT)
        is_untyped = control.type is OTHER_CONTROL and not control.type_key
        has_no_size = blank("size") if control.type_key != "inlet_protection" else ""
        rows.append(
            (
                control.tag + "*" * (feature.detail(DRAFT) == "proposed"),
                blank("type") if is_untyped else control.label,
                commas(control_size(control), *extras, phase) or has_no_size,
                day(feature.detail(DATE_IN)),
                "Stays" if stays else day(feature.detail(DATE_OUT)),
            )
        )
    yield paragraph("The site map shows these controls under the same tags.")
    yield Listing(
        "Controls and their timing", ("Tag", "Control", "Size and material", "In", "Out"), rows
    )
    if any(control.feature.detail(DRAFT) == "proposed" for control in writer.controls):
        yield paragraph(
            blank("Those marked * were drafted by the software: accept or change each.")
        )
    yield from writer.pointer(writer.rules.control_details)


def measure(
    statement: str, drawn: str = "", checked: str = "", *, is_asked: bool = False
) -> Section:
    """The designer's words, the controls of the types `drawn`, and what the rules `checked` found.

    Where the controls are shown the words may be left out, unless the standard always asks them.
    """

    def write(writer: Writer) -> Iterator[Block]:
        shown = writer.drawn(*drawn.split())
        yield from writer.written(statement, is_needed=is_asked or not shown)
        yield from writer.found(*(getattr(writer.rules, k) for k in checked.split()), lead=shown)

    return write


def stabilization(writer: Writer) -> Iterator[Block]:
    rules = writer.rules
    # The full narrative has a section of its own for these.
    final = (rules.final_cover, rules.cropland_cover) if is_short_plan(writer.survey) else ()
    yield from writer.written("stabilization")
    shown = writer.drawn("seeding", "slope_mat")
    yield from writer.found(rules.slope_matting, rules.idle_ground, *final, lead=shown)


def permanent_cover(writer: Writer) -> Iterator[Block]:
    rules = writer.rules
    is_timed = any(f.measured is not None for f in writer.findings(rules.final_cover))
    yield from writer.written("permanent_cover", is_needed=not is_timed)
    yield from writer.found(rules.final_cover, rules.cropland_cover)


def stockpiles(writer: Writer) -> Iterator[Block]:
    rules, rows = writer.rules, []
    for pile in writer.survey.stockpile_gaps:
        feature, gap = pile.stockpile, next(iter(pile.gaps), None)
        rows.append(
            (
                pile_subject(feature),
                by(*sides_ft(feature.geometry)),
                f"{rules.stockpile_setback.show(gap.feet)} to {gap.to.phrase}" if gap else "–",
                feature.details.get("protection") or blank("protection"),
            )
        )
    are_none = Role.STOCKPILES in writer.plan.known and not writer.plan.of(Kind.STOCKPILE)
    if rows:
        yield Listing("", ("Pile", "Size", "Least setback", "Protection"), rows)
    elif are_none:
        yield paragraph("The plan shows no stockpiles.")
    yield from writer.written("stockpiles", is_needed=not (rows or are_none))
    yield from writer.found(
        rules.stockpile_setback, rules.stockpile_flow, rules.idle_pile, missed_only=True
    )


def maintenance(writer: Writer) -> Iterator[Block]:
    notes = writer.rules.sheet_notes
    yield from writer.written("maintenance", "proposed_maintenance")
    yield paragraph(Strong("The permit requires:"), notes["inspection"].title, notes["log"].title)
