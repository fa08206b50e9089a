"""The narrative's sections, in the ordinance's order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from ... import about, wording
from ...checks.finding_text import STATUS_WORDS
from ...checks.permit import is_short_plan
from ...checks.review import Review
from ...model.control_types import (
    DEWATERING,
    PONDS,
    RIPRAP,
    STONE_COVER,
    TRAPS,
    WASHOUT,
    ControlType,
    Effect,
    types_with,
)
from ...model.findings import Status
from ...model.plan import Submittal
from ...text import joined
from ..document import Document
from ..prose import Alert, Heading, ProseBlock, Signature, TextTable, blanks_in, note, paragraph
from . import measures, project
from .context import NarrativeContext, date_text, item_of

TITLE = "Erosion and Sediment Control Plan"
SectionWriter = Callable[[NarrativeContext], Iterator[ProseBlock]]


@dataclass(frozen=True)
class NarrativeSection:
    """A numbered heading, with the function that writes its text and any subsections."""

    title: str
    item: str = ""
    """Of the checklist, which has its clause."""
    write: SectionWriter | None = None
    sections: Sequence["NarrativeSection"] = ()
    statement: str = ""
    """The key of the designer's own words for it."""


def _section(key: str, title: str, write: SectionWriter) -> NarrativeSection:
    return NarrativeSection(title, item_of(key), write, statement=key)


def _measure(
    key: str, title: str, drawn: Sequence[ControlType] = (), checked: str = "", *, ask: bool = False
) -> NarrativeSection:
    """Returns a section of the designer's words, the controls that are drawn, and their checks.

    Where the controls are shown the words may be left out, unless the standard says to `ask`.
    """

    def write(context: NarrativeContext) -> Iterator[ProseBlock]:
        shown = context.controls_sentence(*drawn)
        rules = [getattr(context.rules, name) for name in checked.split()]
        yield from context.statement_paragraphs(key, is_needed=ask or not shown)
        yield from context.check_paragraphs(*rules, lead=shown)

    return _section(key, title, write)


def open_matters(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Lists the findings that are not met, are left to judgement, or could not be made."""
    met = sum(finding.status is Status.MET for finding in context.review.measured)
    yield paragraph(
        f"The plan was checked against {context.rules.name}, as far as its data allow. "
        f"{wording.counted(met, 'check is', 'checks are')} met. Those below are not met, are left "
        "to judgement, or could not be made. The designer's statements were not checked."
    )
    rows = []
    for number, finding in enumerate(context.unsettled, start=1):
        status = (Alert if finding.status is Status.NOT_MET else str)(STATUS_WORDS[finding.status])
        is_named = finding.geometry is not None or finding.subject in finding.summary
        lead = "" if is_named else f"{finding.subject}. "
        rows.append((str(number), finding.clause, status, lead + finding.summary))
    if rows:
        yield TextTable("", ("No.", "Clause", "Status", "Finding"), rows)
    yield from (note(f"Warning: {warning}") for warning in context.analysis.notes.warnings)


def certification(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives the engineer's certification, with empty lines and room for the seal."""
    yield Signature(
        "The engineer makes this statement only by signing and sealing it: "
        f"“{context.rules.certification.title}”",
        ("Signature", "Name", "License no.", "Date"),
        "Seal of a Wisconsin professional engineer",
    )


def signature(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Gives the lines on which a short plan, which needs no engineer, is signed."""
    yield Signature("This plan is submitted by:", ("Signature", "Name", "Date"))


SITE = _section("site", "The site and the work", project.site_section)
MAINTENANCE = NarrativeSection(
    "Inspection and maintenance",
    "proposed_maintenance",
    measures.maintenance_section,
    statement="maintenance",
)
OPEN_MATTERS = NarrativeSection("Open matters", write=open_matters)
CLEAN_UP = _measure("clean_up", "Clean-up of sediment")
WASTE = _measure("waste", "Building and waste materials")
DUST = _measure("dust", "Dust")
STANDARDS = (
    _measure("dewatering", "Dewatering", [DEWATERING], ask=True),
    _measure("topsoil", "Topsoil"),
    _measure("chemicals", "Chemicals and cement", [WASHOUT], ask=True),
    _measure("matrix", "Choice of controls"),
    _measure("removal", "Removal of the controls", checked="controls_removed"),
    MAINTENANCE,
)
DESCRIPTION = (
    _section("parties", "Parties and dates", project.parties_section),
    SITE,
    _section("sequence", "Sequence of construction", project.sequence_section),
    _section("areas", "Areas", project.areas_section),
    _section("runoff", "Runoff", project.runoff_section),
    _section("soil_loss", "Sediment discharge", project.soil_loss_section),
    _section("soils", "Soils", project.soils_section),
    _section("groundwater", "Groundwater", project.groundwater_section),
    _section("receiving_water", "Receiving water", project.receiving_water_section),
)
MEASURES = (
    _section("stabilization", "Stabilization", measures.stabilization_section),
    _measure(
        "structures",
        "Structural practices",
        types_with(Effect.DIVERSION, *PONDS),
        "offsite_runoff run_on diversion upland_soil",
    ),
    _measure(
        "overland",
        "Overland flow",
        types_with(Effect.BARRIER, Effect.FILTER_STRIP),
        "overland_flow fence_flow fence_fall fence_slope",
    ),
    _measure(
        "channels",
        "Channelized flow",
        types_with(*TRAPS, Effect.DITCH_CHECK),
        "channel_flow trap_size trap_drainage ditch_checks",
    ),
    _measure("staging", "Staging", [STONE_COVER], ask=True),
    _measure("inlets", "Inlets", types_with(Effect.INLET_PROTECTION), "inlet_protection"),
    _measure("tracking", "Tracking", types_with(Effect.TRACKING_PAD), "access access_depth"),
    CLEAN_UP,
    WASTE,
    _measure("drainage_ways", "Drainage ways", types_with(Effect.CHANNEL_MAT), "channel_mat"),
    _section("stockpiles", "Stockpiles", measures.stockpiles_section),
    _section("permanent_cover", "Permanent stabilization", measures.permanent_cover_section),
    DUST,
    _measure("velocity", "Outlets", [RIPRAP], "outlet_protection"),
)
FULL_OUTLINE = (
    NarrativeSection("The project", sections=DESCRIPTION),
    _section("principles", "Guiding principles", measures.principles_section),
    NarrativeSection("Controls and measures", write=measures.controls_section, sections=MEASURES),
    NarrativeSection("Other standards", sections=STANDARDS),
    OPEN_MATTERS,
    NarrativeSection("Certification", "certification_seal", certification),
)


def _short_outline(context: NarrativeContext) -> tuple[NarrativeSection, ...]:
    """Returns the sections of 105-9(a). Others are given only if the designer has written them."""
    optional = (CLEAN_UP, WASTE, DUST, *STANDARDS)
    written = [each for each in optional if context.statement_text(each.statement, each.item)]
    return (
        NarrativeSection(SITE.title, "home_narrative", project.site_section),
        NarrativeSection("Areas", "home_narrative", project.areas_section),
        NarrativeSection("Timeline and sequence", "home_narrative", project.sequence_section),
        NarrativeSection("Temporary controls", "home_narrative", measures.controls_section),
        NarrativeSection("Stockpiles", "home_narrative", measures.stockpiles_section),
        NarrativeSection("Guiding principles", "home_narrative", measures.principles_section),
        NarrativeSection("Stabilization", "home_stabilization", measures.stabilization_section),
        NarrativeSection(
            "Who installs and maintains the controls", "home_installer", project.parties_section
        ),
        NarrativeSection("Underground utilities", "home_utilities", project.utilities_section),
        *([NarrativeSection("Other standards", sections=written)] if written else []),
        OPEN_MATTERS,
        NarrativeSection("Signature", write=signature),
    )


def build_narrative(submittal: Submittal, review: Review) -> Document:
    """Returns the narrative of 105-9(b)(3) and (4), or that of 105-9(a) for a small home.

    What only the designer knows is a highlighted blank, and nothing is signed.
    """
    context, fact = NarrativeContext(submittal, review.analysis, review), submittal.paperwork.fact
    sections = _short_outline(context) if is_short_plan(review.analysis) else FULL_OUTLINE
    job = fact("job_number") and f"Job {fact('job_number')}"
    dated = fact("plan_date") and f"Plan dated {fact('plan_date')}"
    drafted = f"Drafted {date_text(date.today())} with {about.NAME}"
    name, blocks = submittal.plan.answers.project_name, list(_blocks(context, sections))
    basis = joined([f"Narrative under {context.rules.name}", job, dated, fact("status")], " · ")
    return Document(
        "narrative.html",
        f"{TITLE}: {name}",
        joined([name, fact("status"), drafted], " · "),
        {"heading": TITLE, "project": name, "basis": basis, "blocks": blocks},
        margin_in=1,
        blanks=blanks_in(blocks),
    )


def _blocks(
    context: NarrativeContext, sections: Sequence[NarrativeSection], within: str = ""
) -> Iterator[ProseBlock]:
    for place, section in enumerate(sections, start=1):
        number = f"{within}{place}"
        clause = context.rules.checklist[section.item].clause if section.item else ""
        yield Heading(section.title, 2 if within else 1, number, clause)
        yield from section.write(context) if section.write else ()
        yield from _blocks(context, section.sections, f"{number}.")
