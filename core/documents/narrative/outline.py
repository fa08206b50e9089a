"""The narrative's sections, in the ordinance's order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from ... import about, wording
from ...checks.finding_text import STATUS_WORDS
from ...checks.permit import is_short_plan
from ...checks.review import Review
from ...model.control_types import (
    DEWATERING,
    PONDS,
    TRAPS,
    WASHOUT,
    ControlType,
    Effect,
    types_with,
)
from ...model.findings import Status
from ...model.paperwork import QUESTIONS
from ...model.plan import Submittal
from ..document import Document
from ..prose import Alert, Heading, ProseBlock, Signature, TextTable, blanks_in, note, paragraph
from . import measures, project
from .context import NarrativeContext, date_text, finding_summary
from .measures import SectionWriter, measure_section

TITLE = "Erosion and Sediment Control Plan"


@dataclass(frozen=True)
class NarrativeSection:
    """A numbered heading, with the function that writes its text and any subsections."""

    title: str
    item: str = ""
    """Of the checklist, which has its clause."""
    write: SectionWriter | None = None
    sections: tuple["NarrativeSection", ...] = ()


def _section(key: str, title: str, write: SectionWriter) -> NarrativeSection:
    return NarrativeSection(
        title, QUESTIONS[key].item if key in QUESTIONS else f"narrative_{key}", write
    )


def _measure(key: str, title: str, drawn: Sequence[ControlType], checked: str) -> NarrativeSection:
    return _section(key, title, measure_section(key, drawn, checked))


def _asked(
    key: str, title: str, drawn: Sequence[ControlType] = (), checked: str = ""
) -> NarrativeSection:
    return _section(key, title, measure_section(key, drawn, checked, is_asked=True))


def open_matters(context: NarrativeContext) -> Iterator[ProseBlock]:
    """Lists the findings that are not met, are left to judgement, or could not be made."""
    met = sum(finding.status is Status.MET for finding in context.review.measured)
    yield paragraph(
        f"The plan was checked against {context.rules.name}, as far as its data allow. "
        f"{wording.counted(met, 'check is', 'checks are')} met. Those below are not met, are left "
        "to judgement, or could not be made. The designer's statements were not checked."
    )
    rows = [
        (
            str(number),
            finding.clause,
            (Alert if finding.status is Status.NOT_MET else str)(STATUS_WORDS[finding.status]),
            finding_summary(finding)
            if finding.geometry is not None or finding.subject in finding.summary
            else f"{finding.subject}. {finding_summary(finding)}",
        )
        for number, finding in enumerate(context.unsettled, start=1)
    ]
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
    "Inspection and maintenance", "proposed_maintenance", measures.maintenance_section
)
OPEN_MATTERS = NarrativeSection("Open matters", write=open_matters)
HOUSEKEEPING = {
    "clean_up": _asked("clean_up", "Clean-up of sediment"),
    "waste": _asked("waste", "Building and waste materials"),
    "dust": _asked("dust", "Dust"),
}
STANDARDS = {
    "dewatering": _asked("dewatering", "Dewatering", [DEWATERING]),
    "topsoil": _asked("topsoil", "Topsoil"),
    "chemicals": _asked("chemicals", "Chemicals and cement", [WASHOUT]),
    "matrix": _asked("matrix", "Choice of controls"),
    "removal": _asked("removal", "Removal of the controls", checked="controls_removed"),
}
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
    _asked("staging", "Staging"),
    _measure("inlets", "Inlets", types_with(Effect.INLET_PROTECTION), "inlet_protection"),
    _measure("tracking", "Tracking", types_with(Effect.TRACKING_PAD), "access access_depth"),
    HOUSEKEEPING["clean_up"],
    HOUSEKEEPING["waste"],
    _measure("drainage_ways", "Drainage ways", types_with(Effect.CHANNEL_MAT), "channel_mat"),
    _section("stockpiles", "Stockpiles", measures.stockpiles_section),
    _section("permanent_cover", "Permanent stabilization", measures.permanent_cover_section),
    HOUSEKEEPING["dust"],
    _measure("velocity", "Outlets", types_with(Effect.STONE), "outlet_protection"),
)
FULL_OUTLINE = (
    NarrativeSection("The project", sections=DESCRIPTION),
    _section("principles", "Guiding principles", measures.principles_section),
    NarrativeSection("Controls and measures", write=measures.controls_section, sections=MEASURES),
    NarrativeSection("Other standards", sections=(*STANDARDS.values(), MAINTENANCE)),
    OPEN_MATTERS,
    NarrativeSection("Certification", "certification_seal", certification),
)


def _short_outline(context: NarrativeContext) -> tuple[NarrativeSection, ...]:
    """Returns the sections of 105-9(a). Others are given only if the designer has written them."""
    optional = HOUSEKEEPING | STANDARDS
    written = [section for key, section in optional.items() if context.statement_text(key)]
    written += [MAINTENANCE] * bool(context.statement_text("maintenance", MAINTENANCE.item))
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
        *([NarrativeSection("Other standards", sections=tuple(written))] if written else []),
        OPEN_MATTERS,
        NarrativeSection("Signature", write=signature),
    )


def build_narrative(submittal: Submittal, review: Review) -> Document:
    """Returns the narrative of 105-9(b)(3) and (4), or that of 105-9(a) for a small home.

    What only the designer knows is a highlighted blank, and nothing is signed.
    """
    context, fact = NarrativeContext(submittal, review), submittal.paperwork.fact
    sections = _short_outline(context) if is_short_plan(review.analysis) else FULL_OUTLINE
    job = fact("job_number") and f"Job {fact('job_number')}"
    dated = fact("plan_date") and f"Plan dated {fact('plan_date')}"
    name, blocks = submittal.plan.answers.project_name, list(_blocks(context, sections))
    basis = _dotted(f"Narrative under {context.rules.name}", job, dated, fact("status"))
    return Document(
        "narrative.html",
        f"{TITLE}: {name}",
        _dotted(name, fact("status"), f"Drafted {date_text(date.today())} with {about.NAME}"),
        {"heading": TITLE, "project": name, "basis": basis, "blocks": blocks},
        margin_in=1,
        blanks=blanks_in(blocks),
    )


def _blocks(
    context: NarrativeContext, sections: tuple[NarrativeSection, ...], within: str = ""
) -> Iterator[ProseBlock]:
    for place, section in enumerate(sections, start=1):
        number = f"{within}{place}"
        clause = context.rules.checklist[section.item].clause if section.item else ""
        yield Heading(section.title, 2 if within else 1, number, clause)
        yield from section.write(context) if section.write else ()
        yield from _blocks(context, section.sections, f"{number}.")


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
