"""The notes on a sheet: datums, sources, stabilization, maintenance and the general notes."""

from collections.abc import Iterable, Iterator

from ... import wording
from ...model.layers import EXISTING_DEM, LAYER_TITLES, LAYERS, PROPOSED_DEM, USGS_MAP
from ...model.paperwork import Knowledge, Party
from ...model.roles import Role
from ...terrain.surfaces import COARSEST_CELL_FT, FULL_COVERAGE_SHARE, share_covered
from .columns import BlockBuilder, NoteBlock
from .drawing import SheetContext

DIGGERS = (
    "Call Diggers Hotline at 811 or 1-800-242-8511 at least three working days before you dig."
)
GENERAL = ("notice", "copy_on_site", "clean_up", "dust", "dewatering", "waste")
STABILIZATION = ("topsoil", "final_cover", "idle_ground", "matting")
MAINTENANCE = ("inspection", "log", "upkeep")


def diggers_hotline_note(blocks: BlockBuilder) -> NoteBlock:
    """Returns the notice to call before digging, which goes on every map."""
    return blocks.paragraphs("Before you dig", [DIGGERS])


def datums_notes(
    blocks: BlockBuilder, context: SheetContext, interval_ft: float | None
) -> NoteBlock:
    """Gives the datums and the contour interval, and warns of coarse or unknown ground."""
    plan, vertical = context.plan, context.paperwork.fact("vertical_datum") or "datum not stated"
    lines = [
        f"Horizontal: {plan.crs.crs_name}. North and distances are those of this grid, in feet.",
        f"Vertical: {vertical}. Elevations are in feet.",
    ]
    if interval_ft is not None:
        interval = f"Contour interval: {wording.trimmed(interval_ft)} ft."
        lines.append(interval if plan.surfaces else "NO CONTOURS: the plan has no surface.")
        coarsest_ft = max((surface.cell_ft for surface in plan.surfaces), default=0)
        if coarsest_ft > COARSEST_CELL_FT:
            lines.append(
                f"CONTOURS ARE APPROXIMATE: the DEM has {wording.feet(coarsest_ft)} cells."
            )
        lines += _gaps(context)
    return blocks.paragraphs("Datums", lines)


def _gaps(context: SheetContext) -> Iterator[str]:
    plan, limits = context.plan, context.analysis.disturbance.limits
    for surface in plan.surfaces[:1]:
        if (share := share_covered(plan.site, surface)) < FULL_COVERAGE_SHARE:
            yield (
                f"THE GROUND IS KNOWN ON ONLY {wording.percent_of_whole(share)} OF THE SITE. "
                "Drainage and quantities are those of that part."
            )
    design = plan.proposed if plan.existing and not limits.is_empty else None
    if design and (share := share_covered(limits, design)) < FULL_COVERAGE_SHARE:
        yield (
            f"The design covers {wording.percent_of_whole(share)} of the limits of disturbance. "
            "The rest keeps its existing ground."
        )


def sources_table(
    blocks: BlockBuilder, context: SheetContext, roles: Iterable[Role], rasters: Iterable[str]
) -> NoteBlock:
    """Cites each layer's source and date. What is absent or unknown is said to be."""
    plan, paperwork = context.plan, context.paperwork
    held = {EXISTING_DEM: plan.existing, PROPOSED_DEM: plan.proposed, USGS_MAP: True}
    this_plan = ("This plan", paperwork.fact("plan_date") or "not stated")
    unknown = ("NOT GIVEN, so not shown", "")

    def cited(key: str) -> tuple[str, str]:
        provenance = paperwork.provenance(key)
        is_incomplete = provenance.knowledge is Knowledge.INCOMPLETE
        source = (provenance.source or "not stated") + " (INCOMPLETE)" * is_incomplete
        return source, provenance.dated or "not stated"

    origins = {key: cited(key) if held[key] else unknown for key in rasters}
    for spec in (LAYERS[role] for role in roles):
        knowledge = paperwork.provenance(spec.key).knowledge
        if plan.with_role(spec.role):
            origins[spec.key] = this_plan if spec.is_design else cited(spec.key)
        elif not spec.is_design and knowledge is not Knowledge.UNKNOWN:
            stated = "None near the site"
            source, dated = (stated, "") if knowledge is Knowledge.NONE else cited(spec.key)
            origins[spec.key] = (source if source == stated else f"{stated}: {source}", dated)
        elif not spec.is_design:
            origins[spec.key] = unknown
    layers: dict[tuple[str, str], list[str]] = {}
    for key, origin in origins.items():
        layers.setdefault(origin, []).append(wording.uncapitalized(LAYER_TITLES[key]))
    rows = [(wording.capitalized(", ".join(names)), *origin) for origin, names in layers.items()]
    rows.sort(key=lambda row: not row[2])
    return blocks.table("Sources", ("Layer", "Source", "Date"), rows)


def general_notes(blocks: BlockBuilder, context: SheetContext) -> NoteBlock:
    """Returns the rule set's general notes, each with its clause."""
    return blocks.paragraphs("General notes", _standard_notes(context, GENERAL), numbered=True)


def stabilization_notes(blocks: BlockBuilder, context: SheetContext) -> NoteBlock:
    """Returns the designer's statement on stabilization, and then the rule set's notes."""
    own = _designer_notes(context, "stabilization") or ["Vegetation and materials: not stated."]
    return blocks.paragraphs(
        "Stabilization", [*own, *_standard_notes(context, STABILIZATION)], numbered=True
    )


def maintenance_notes(blocks: BlockBuilder, context: SheetContext) -> NoteBlock:
    """Says who maintains the controls, what the permit requires, and what the designer adds."""
    installer = ", ".join(context.paperwork.contact(Party.INSTALLER).lines).replace("\n", ", ")
    who = f"Controls installed and maintained by: {installer or 'not stated'}."
    texts = [who, *_standard_notes(context, MAINTENANCE), *_designer_notes(context, "maintenance")]
    return blocks.paragraphs("Maintenance and inspection", texts, numbered=True)


def flow_notes(blocks: BlockBuilder, context: SheetContext, has_peaks: bool) -> NoteBlock:
    """Names the receiving water, and gives the designer's statement on the existing flows."""
    water = context.paperwork.fact("receiving_water") or "not stated"
    own = _designer_notes(context, "existing_flows") or [
        "Peak flows and velocities: not stated."
    ] * (not has_peaks)
    return blocks.paragraphs("Flows", [f"Receiving water: {water}.", *own])


def stormwater_notes(blocks: BlockBuilder, context: SheetContext) -> NoteBlock:
    """Returns the designer's statement on stormwater management, if there is one."""
    return blocks.paragraphs("Stormwater management", _designer_notes(context, "stormwater"))


def _designer_notes(context: SheetContext, key: str) -> list[str]:
    return [line for line in context.paperwork.statement(key).splitlines() if line.strip()]


def _standard_notes(context: SheetContext, keys: Iterable[str]) -> list[str]:
    notes = context.analysis.rules.sheet_notes
    return [f"{notes[key].title} [{notes[key].clause}]" for key in keys]
