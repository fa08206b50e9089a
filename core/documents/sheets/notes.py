"""The notes on a sheet."""

from collections.abc import Iterable, Iterator

from ... import wording
from ...measure.surfaces import COARSEST_CELL_FT, WHOLE, share_covered
from ...model.paperwork import Knowledge, Party
from ...model.roles import Role
from ...model.topics import EXISTING_DEM, PROPOSED_DEM, TITLES, TOPICS, USGS_MAP
from .blocks import Block, Blocks
from .subject import Subject

DIGGERS = (
    "Call Diggers Hotline at 811 or 1-800-242-8511 at least three working days before you dig."
)
GENERAL = ("notice", "copy_on_site", "clean_up", "dust", "dewatering", "waste")
STABILIZATION = ("topsoil", "final_cover", "idle_ground", "matting")
MAINTENANCE = ("inspection", "log", "upkeep")


def diggers(blocks: Blocks) -> Block:
    return blocks.paragraphs("Before you dig", [DIGGERS])


def datums(blocks: Blocks, subject: Subject, interval_ft: float | None) -> Block:
    plan, vertical = subject.plan, subject.paperwork.fact("vertical_datum") or "datum not stated"
    lines = [
        f"Horizontal: {plan.frame.crs_name}. North and distances are those of this grid, in feet.",
        f"Vertical: {vertical}. Heights are in feet.",
    ]
    if interval_ft is not None:
        interval = f"Contour interval: {wording.trimmed(interval_ft)} ft."
        lines.append(interval if plan.surfaces else "NO CONTOURS: the plan has no surface.")
        coarsest_ft = max((surface.cell_ft for surface in plan.surfaces), default=0)
        if coarsest_ft > COARSEST_CELL_FT:
            lines.append(
                f"CONTOURS ARE APPROXIMATE: the DEM has {wording.feet(coarsest_ft)} cells."
            )
        lines += _gaps(subject)
    return blocks.paragraphs("Datums", lines)


def _gaps(subject: Subject) -> Iterator[str]:
    plan, limits = subject.plan, subject.survey.disturbance.limits
    for surface in plan.surfaces[:1]:
        if (share := share_covered(plan.site, surface)) < WHOLE:
            yield (
                f"THE GROUND IS KNOWN ON ONLY {wording.share(share)} OF THE SITE. "
                "Drainage and quantities are those of that part."
            )
    design = plan.proposed if plan.existing and not limits.is_empty else None
    if design and (share := share_covered(limits, design)) < WHOLE:
        yield (
            f"The design covers {wording.share(share)} of the limits of disturbance. "
            "The rest keeps its existing ground."
        )


def sources(
    blocks: Blocks, subject: Subject, roles: Iterable[Role], rasters: Iterable[str]
) -> Block:
    """Layers that share a source share a row. What is absent or unknown is said to be."""
    plan, paperwork = subject.plan, subject.paperwork
    held = {EXISTING_DEM: plan.existing, PROPOSED_DEM: plan.proposed, USGS_MAP: True}
    this_plan = ("This plan", paperwork.fact("plan_date") or "not stated")
    unknown = ("NOT GIVEN, so not shown", "")

    def cited(key: str) -> tuple[str, str]:
        provenance = paperwork.provenance(key)
        is_incomplete = provenance.knowledge is Knowledge.INCOMPLETE
        source = (provenance.source or "not stated") + " (INCOMPLETE)" * is_incomplete
        return source, provenance.dated or "not stated"

    origins = {key: cited(key) if held[key] else unknown for key in rasters}
    for topic in (TOPICS[role] for role in roles):
        knowledge = paperwork.provenance(topic.key).knowledge
        if plan.playing(topic.role):
            origins[topic.key] = this_plan if topic.is_design else cited(topic.key)
        elif not topic.is_design and knowledge is not Knowledge.UNKNOWN:
            stated = "None near the site"
            source, dated = (stated, "") if knowledge is Knowledge.NONE else cited(topic.key)
            origins[topic.key] = (source if source == stated else f"{stated}: {source}", dated)
        elif not topic.is_design:
            origins[topic.key] = unknown
    layers: dict[tuple[str, str], list[str]] = {}
    for key, origin in origins.items():
        layers.setdefault(origin, []).append(wording.uncapitalized(TITLES[key]))
    rows = [(wording.capitalized(", ".join(names)), *origin) for origin, names in layers.items()]
    rows.sort(key=lambda row: not row[2])
    return blocks.table("Sources", ("Layer", "Source", "Date"), rows)


def general(blocks: Blocks, subject: Subject) -> Block:
    return blocks.paragraphs("General notes", _standing(subject, GENERAL), numbered=True)


def stabilization(blocks: Blocks, subject: Subject) -> Block:
    own = _own(subject, "stabilization") or ["Vegetation and materials: not stated."]
    return blocks.paragraphs(
        "Stabilization", [*own, *_standing(subject, STABILIZATION)], numbered=True
    )


def maintenance(blocks: Blocks, subject: Subject) -> Block:
    installer = ", ".join(subject.paperwork.contact(Party.INSTALLER).lines).replace("\n", ", ")
    who = f"Controls installed and maintained by: {installer or 'not stated'}."
    texts = [who, *_standing(subject, MAINTENANCE), *_own(subject, "maintenance")]
    return blocks.paragraphs("Maintenance and inspection", texts, numbered=True)


def flows(blocks: Blocks, subject: Subject, has_peaks: bool) -> Block:
    water = subject.paperwork.fact("receiving_water") or "not stated"
    own = _own(subject, "existing_flows") or ["Peak flows and velocities: not stated."] * (
        not has_peaks
    )
    return blocks.paragraphs("Flows", [f"Receiving water: {water}.", *own])


def stormwater(blocks: Blocks, subject: Subject) -> Block:
    return blocks.paragraphs("Stormwater management", _own(subject, "stormwater"))


def _own(subject: Subject, key: str) -> list[str]:
    return [line for line in subject.paperwork.statement(key).splitlines() if line.strip()]


def _standing(subject: Subject, keys: Iterable[str]) -> list[str]:
    notes = subject.survey.rules.sheet_notes
    return [f"{notes[key].title} [{notes[key].clause}]" for key in keys]
