"""The narrative's sections, in the ordinance's order."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from ... import about, wording
from ...checks.review import Review
from ...checks.scope import is_short_plan
from ...model.findings import Status
from ...model.questions import QUESTIONS
from ...model.submittal import Submittal
from ..listing import Listing
from ..prose import Block, Document, Fault, Heading, Signature, note, paragraph
from ..report import STATUS_WORDS
from . import measures, project, results
from .measures import Section, measure
from .writer import Writer, day, summary

TITLE = "Erosion and Sediment Control Plan"


@dataclass(frozen=True)
class Part:
    title: str
    item: str = ""
    """Of the checklist, which has its clause."""
    write: Section | None = None
    parts: tuple["Part", ...] = ()


def _part(key: str, title: str, write: Section) -> Part:
    return Part(title, QUESTIONS[key].item if key in QUESTIONS else f"narrative_{key}", write)


def _measure(key: str, title: str, drawn: str, checked: str) -> Part:
    return _part(key, title, measure(key, drawn, checked))


def _asked(key: str, title: str, drawn: str = "", checked: str = "") -> Part:
    return _part(key, title, measure(key, drawn, checked, is_asked=True))


def open_matters(writer: Writer) -> Iterator[Block]:
    met = sum(finding.status is Status.MET for finding in writer.review.measured)
    yield paragraph(
        f"The plan was checked against {writer.rules.name}, as far as its data allow. "
        f"{wording.counted(met, 'check is', 'checks are')} met. Those below are not met, are left "
        "to judgement, or could not be made. The designer's statements were not checked."
    )
    rows = [
        (
            str(number),
            finding.clause,
            (Fault if finding.status is Status.NOT_MET else str)(STATUS_WORDS[finding.status]),
            summary(finding)
            if finding.geometry is not None or finding.subject in finding.summary
            else f"{finding.subject}. {summary(finding)}",
        )
        for number, finding in enumerate(writer.unsettled, start=1)
    ]
    if rows:
        yield Listing("", ("No.", "Clause", "Status", "Finding"), rows)
    yield from (note(f"Warning: {warning}") for warning in writer.plan.notes.warnings)


def certification(writer: Writer) -> Iterator[Block]:
    yield Signature(
        "The engineer makes this statement only by signing and sealing it: "
        f"“{writer.rules.certification.title}”",
        ("Signature", "Name", "License no.", "Date"),
        "Seal of a Wisconsin professional engineer",
    )


def signature(writer: Writer) -> Iterator[Block]:
    yield Signature("This plan is submitted by:", ("Signature", "Name", "Date"))


SITE = _part("site", "The site and the work", project.site)
MAINTENANCE = Part("Inspection and maintenance", "proposed_maintenance", measures.maintenance)
OPEN_MATTERS = Part("Open matters", write=open_matters)
HOUSEKEEPING = {
    "clean_up": _asked("clean_up", "Clean-up of sediment"),
    "waste": _asked("waste", "Building and waste materials"),
    "dust": _asked("dust", "Dust"),
}
STANDARDS = {
    "dewatering": _asked("dewatering", "Dewatering", "dewatering"),
    "topsoil": _asked("topsoil", "Topsoil"),
    "chemicals": _asked("chemicals", "Chemicals and cement", "washout"),
    "matrix": _asked("matrix", "Choice of controls"),
    "removal": _asked("removal", "Removal of the controls", checked="controls_removed"),
}
DESCRIPTION = (
    _part("parties", "Parties and dates", project.parties),
    SITE,
    _part("sequence", "Sequence of construction", project.sequence),
    _part("areas", "Areas", project.areas),
    _part("runoff", "Runoff", results.runoff),
    _part("soil_loss", "Sediment discharge", results.soil_loss),
    _part("soils", "Soils", results.soils),
    _part("groundwater", "Groundwater", results.groundwater),
    _part("receiving_water", "Receiving water", results.receiving_water),
)
MEASURES = (
    _part("stabilization", "Stabilization", measures.stabilization),
    _measure(
        "structures",
        "Structural practices",
        "diversion sediment_trap sediment_basin stormwater",
        "offsite_runoff run_on diversion upland_soil",
    ),
    _measure(
        "overland",
        "Overland flow",
        "silt_fence sediment_log filter_strip",
        "overland_flow fence_flow fence_fall fence_slope",
    ),
    _measure(
        "channels",
        "Channelized flow",
        "sediment_trap sediment_basin ditch_check",
        "channel_flow trap_size trap_drainage ditch_checks",
    ),
    _asked("staging", "Staging"),
    _measure("inlets", "Inlets", "inlet_protection", "inlet_protection"),
    _measure("tracking", "Tracking", "tracking_pad", "access access_depth"),
    HOUSEKEEPING["clean_up"],
    HOUSEKEEPING["waste"],
    _measure("drainage_ways", "Drainage ways", "channel_mat", "channel_mat"),
    _part("stockpiles", "Stockpiles", measures.stockpiles),
    _part("permanent_cover", "Permanent stabilization", measures.permanent_cover),
    HOUSEKEEPING["dust"],
    _measure("velocity", "Outlets", "riprap", "outlet_protection"),
)
FULL = (
    Part("The project", parts=DESCRIPTION),
    _part("principles", "Guiding principles", measures.principles),
    Part("Controls and measures", write=measures.controls, parts=MEASURES),
    Part("Other standards", parts=(*STANDARDS.values(), MAINTENANCE)),
    OPEN_MATTERS,
    Part("Certification", "certification_seal", certification),
)


def _short(writer: Writer) -> tuple[Part, ...]:
    """What 105-9(a) does not ask for is given only if the designer has written it."""
    optional = HOUSEKEEPING | STANDARDS
    written = [part for key, part in optional.items() if writer.words(key)]
    written += [MAINTENANCE] * bool(writer.words("maintenance", MAINTENANCE.item))
    return (
        Part(SITE.title, "home_narrative", project.site),
        Part("Areas", "home_narrative", project.areas),
        Part("Timeline and sequence", "home_narrative", project.sequence),
        Part("Temporary controls", "home_narrative", measures.controls),
        Part("Stockpiles", "home_narrative", measures.stockpiles),
        Part("Guiding principles", "home_narrative", measures.principles),
        Part("Stabilization", "home_stabilization", measures.stabilization),
        Part("Who installs and maintains the controls", "home_installer", project.parties),
        Part("Underground utilities", "home_utilities", project.utilities),
        *([Part("Other standards", parts=tuple(written))] if written else []),
        OPEN_MATTERS,
        Part("Signature", write=signature),
    )


def narrative_of(submittal: Submittal, review: Review) -> Document:
    writer, fact = Writer(submittal, review), submittal.paperwork.fact
    parts = _short(writer) if is_short_plan(review.survey) else FULL
    job = fact("job_number") and f"Job {fact('job_number')}"
    dated = fact("plan_date") and f"Plan dated {fact('plan_date')}"
    return Document(
        TITLE,
        submittal.plan.answers.project_name,
        _dotted(f"Narrative under {writer.rules.name}", job, dated, fact("status")),
        _dotted(fact("status"), f"Drafted {day(date.today())} with {about.NAME}"),
        tuple(_blocks(writer, parts)),
    )


def _blocks(writer: Writer, parts: tuple[Part, ...], within: str = "") -> Iterator[Block]:
    for place, part in enumerate(parts, start=1):
        number = f"{within}{place}"
        clause = writer.rules.checklist[part.item].clause if part.item else ""
        yield Heading(2 if within else 1, number, part.title, clause)
        yield from part.write(writer) if part.write else ()
        yield from _blocks(writer, part.parts, f"{number}.")


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
