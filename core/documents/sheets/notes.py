"""The notes and tables beside a map, from its datums and sources to its quantities."""

import math
from collections.abc import Iterable, Iterator
from datetime import date

import shapely
from shapely import Geometry

from ... import wording
from ...analysis.controls.control import sides_ft
from ...analysis.drainage.discharges import OUTFALL_KINDS, Discharge
from ...analysis.drainage.runoff import Runoff
from ...analysis.quantities import measure_quantities
from ...analysis.topography import Topography
from ...checks.stockpiles import pile_subject
from ...model.columns import COVER, TRUNK_IN
from ...model.findings import causes_of
from ...model.grounds import Condition
from ...model.layers import EXISTING_DEM, LAYER_TITLES, LAYERS, PROPOSED_DEM, USGS_MAP
from ...model.paperwork import Knowledge, Party
from ...model.plan import Plan
from ...model.roles import SETBACK_ROLES, FeatureKind, Role
from ...terrain.surfaces import COARSEST_CELL_FT, FULL_COVERAGE_SHARE, share_covered
from ..calculations import runoff, soil_loss
from ..prose import TextTable
from ..quantities import amount_text, basis_text, rate_text, rates_used, unmeasured_notes
from . import label_text
from .columns import BlockBuilder, NoteBlock
from .design import is_crowded, setbacks_shown
from .drawing import SheetContext
from .label_text import commas, no_break

DIGGERS = (
    "Call Diggers Hotline at 811 or 1-800-242-8511 at least three working days before you dig."
)
GENERAL = ("notice", "copy_on_site", "clean_up", "dust", "dewatering", "waste")
STABILIZATION = ("topsoil", "final_cover", "idle_ground", "matting")
MAINTENANCE = ("inspection", "log", "upkeep")

NOT_STATED = "not stated"
DRAFT_NOTE = (
    f"{label_text.DRAFT_MARK} or DRAFT: proposed by the planner, "
    "and not yet accepted by the designer."
)

DOUBTFUL_SHARE = 0.1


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


def schedule_table(blocks: BlockBuilder, context: SheetContext) -> NoteBlock:
    """Lists the steps of the work and their dates, with a column of phases if there are any."""
    tasks, title = context.paperwork.schedule, "Sequence and schedule"
    if not tasks:
        return blocks.paragraphs(title, ["Not stated."])
    rows = [(task.phase, task.title, _day(task.start), _day(task.end)) for task in tasks]
    first = 0 if any(task.phase for task in tasks) else 1
    return blocks.table(title, ("Phase", "Work", "Start", "End")[first:], [r[first:] for r in rows])


def controls_table(blocks: BlockBuilder, context: SheetContext) -> NoteBlock:
    """Lists each control by its tag, with its size and the dates when it goes in and comes out."""
    if not context.controls:
        return blocks.paragraphs("Erosion controls", ["None are drawn."])
    rows = []
    for control in context.controls:
        details = control.feature.details
        phase = details.get("phase") and f"phase {details['phase']}"
        size, extras = label_text.control_size(control), ("material", "remark")
        what = commas(control.label, size, *map(details.get, extras), phase)
        stays = control.type.is_permanent and not details.get("date_out")
        out = "stays" if stays else _day(details.get("date_out"))
        rows.append(
            (
                label_text.mark_draft(
                    control.tag, control.feature, "\n", briefly=is_crowded(context)
                ),
                what,
                _day(details.get("date_in")),
                out,
            )
        )
    return blocks.table("Erosion controls", ("Tag", "Control", "In", "Out"), rows)


def stockpiles_table(blocks: BlockBuilder, context: SheetContext) -> NoteBlock:
    """Lists each stockpile's size, setbacks and protection. A short setback is in capitals."""
    rule, rows = context.analysis.rules.stockpile_setback, []
    unknown = [role.value for role in context.plan.unknown(SETBACK_ROLES)]
    for pile in context.analysis.stockpile_clearances:
        setbacks = [
            f"{no_break(rule.show(clearance.feet))} to {clearance.to.phrase}"
            + (
                f", LESS THAN {no_break(rule.amount)}"
                if rule.decide(clearance.distance_ft) is False
                else ""
            )
            for clearance in setbacks_shown(pile)
        ]
        setbacks += [f"{wording.listed(unknown)} not checked"] if unknown else []
        feature = pile.stockpile
        title = label_text.mark_draft(pile_subject(feature), feature)
        name = f"{title}\n{label_text.width_by_length(*sides_ft(feature.geometry))}"
        protection = feature.details.get("protection") or NOT_STATED
        rows.append((name, "; ".join(setbacks) or "nothing near", protection))
    return blocks.table("Stockpiles", ("Pile", "Setback", "Protection"), rows)


def drafts_note(blocks: BlockBuilder, context: SheetContext) -> NoteBlock:
    """Explains the mark on drafts, if the plan has any."""
    has_drafts = any(feature.is_draft for feature in context.plan.features)
    return blocks.paragraphs("", [DRAFT_NOTE] * has_drafts)


def utilities_table(blocks: BlockBuilder, context: SheetContext) -> NoteBlock:
    """Gives the feet of underground utilities and of open cut, which a home's map must show."""
    plan = context.plan
    if not plan.with_role(Role.UTILITIES):
        return blocks.paragraphs("Underground utilities", ["None are drawn."])
    total_ft = sum(run.geometry.length for run in plan.with_role(Role.UTILITIES))
    open_ft = sum(run.geometry.length for run in plan.of(FeatureKind.OPEN_CUT))
    rows = [
        ("To be installed", f"{total_ft:,.0f} ft"),
        ("Of that, by open cut", f"{open_ft:,.0f} ft"),
    ]
    return blocks.table("Underground utilities", ("Runs", ">Length"), rows)


def woodland_tables(blocks: BlockBuilder, context: SheetContext) -> list[NoteBlock]:
    """Gives the acres of woodland that are kept and lost, and the large trees near the grading."""
    found, rules = context.analysis.woodland, context.analysis.rules
    if not context.plan.of(FeatureKind.WOODLAND):
        return []
    rows = [(fate.capitalize(), f"{acres:,.2f}") for fate, acres in found.acres.items()]
    if context.analysis.disturbance.area_sqft.value is None:
        rows = [(fate, "not checked") for fate, _ in rows]
    trees = [
        (
            tree.tag,
            tree.feature.details.get("species", ""),
            label_text.inches(tree.feature.detail(TRUNK_IN)) or NOT_STATED,
            tree.fate,
        )
        for tree in found.required_trees
    ]
    title = f"Trees {rules.tree_trunk.phrase} near the grading"
    return [
        blocks.table("Woodland on the site", ("Woodland", ">Acres"), rows),
        blocks.table(title, ("Tree", "Species", ">Trunk", "Fate"), trees),
    ]


def drainage_table(
    blocks: BlockBuilder, plan: Plan, runoff: Runoff | None, topography: Topography
) -> NoteBlock:
    """Lists each drainage area's outlet, cover, acres and mean slope, and the land upslope."""
    if runoff is None:
        return blocks.paragraphs("Drainage areas", ["Not checked: the plan has no surface."])
    is_existing = runoff.condition is Condition.EXISTING

    def slope(area: Geometry) -> str:
        percents = topography.percents(runoff.condition, area)
        return f"{percents.mean():.1f}" if percents.size else "–"

    rows = [
        (
            found.area_name(is_before=is_existing),
            "; ".join(
                filter(None, (_outlet(found, is_existing), _cover(plan, found.area, runoff)))
            ),
            f"{found.onsite_acres:,.2f}",
            f"{found.offsite_acres:,.2f}",
            slope(found.area),
        )
        for found in runoff.discharges
    ]
    if not runoff.upslope.is_empty or not runoff.upslope_is_complete:
        ending = None if runoff.upslope_is_complete else "OR MORE: the DEM ends before the divide"
        what = "; ".join(filter(None, ("Upslope land", ending, _cover(plan, runoff.upslope, None))))
        rows.append(("All", what, "", f"{runoff.upslope_acres:,.2f}", slope(runoff.upslope)))
    title = "Existing drainage areas" if is_existing else "Proposed drainage areas"
    return blocks.table(
        title, ("Area", "Drains to", ">On site, ac", ">Off site, ac", ">Mean slope, %"), rows
    )


def _outlet(found: Discharge, is_existing: bool) -> str:
    if found.kind in OUTFALL_KINDS:
        return (
            f"Outfall{label_text.NO_BREAK_SPACE}{'E' * is_existing}{found.number}, "
            f"{found.kind.value}, {found.side}"
        )
    return f"{wording.capitalized(found.kind.value)}, {found.side}"


def _cover(plan: Plan, area: Geometry, runoff: Runoff | None) -> str:
    """Gives the shares of existing cover, so it says nothing of the site after grading."""
    if area.is_empty or (runoff and runoff.condition is Condition.PROPOSED):
        return ""
    woods = plan.union(FeatureKind.WOODLAND)
    shapes: dict[str, list[Geometry]] = {"woods": [woods]}
    for cover in plan.of(FeatureKind.COVER):
        word = COVER.label_of(cover.detail(COVER) or cover.name or "other").lower()
        shapes.setdefault(word, []).append(cover.geometry.difference(woods))
    shares = {
        word: shapely.union_all(pieces).intersection(area).area / area.area
        for word, pieces in shapes.items()
    }
    shares["unmapped cover"] = 1 - sum(shares.values())
    return commas(*_largest(shares)) if plan.of(FeatureKind.COVER) else ""


def _largest(shares: dict[str, float]) -> Iterable[str]:
    ranked = sorted(shares.items(), key=lambda each: -each[1])
    return (
        f"{100 * share:.0f}%{label_text.NO_BREAK_SPACE}{word}"
        for word, share in ranked
        if share >= 0.05
    )


def _day(when: date | None) -> str:
    return when.isoformat() if when else NOT_STATED


def quantities_tables(blocks: BlockBuilder, context: SheetContext) -> list[NoteBlock]:
    """Gives the earthwork and the quantities to be bid. A sheet never shows their prices."""
    found = measure_quantities(context.analysis)
    rows = [(row.item.label, amount_text(row), basis_text(row)) for row in found.rows]
    notes = unmeasured_notes(found)
    if rates := [wording.uncapitalized(rate_text(rate)) for rate in rates_used(found)]:
        notes.append(f"Rates: {'; '.join(rates)}.")
    return [
        blocks.table("Areas and earthwork", ("Item", ">Amount"), _earthwork_rows(context)),
        blocks.table("Quantities", ("Item", ">Amount", "Basis"), rows),
        blocks.paragraphs("Notes on the quantities", notes),
    ]


def _earthwork_rows(context: SheetContext) -> list[tuple[str, str]]:
    analysis = context.analysis
    earthwork, area_sqft = analysis.earthwork, analysis.disturbance.area_sqft.value
    matting_sqyd = analysis.slopes.matting_sqyd
    rows = [
        ("Site", wording.sqft_and_acres(context.plan.site.area)),
        ("Disturbed", "" if area_sqft is None else wording.sqft_and_acres(area_sqft)),
        ("Cut", "" if earthwork.cut_cy is None else wording.cy(earthwork.cut_cy)),
        ("Fill", "" if earthwork.fill_cy is None else wording.cy(earthwork.fill_cy)),
        ("Slopes that need matting", "" if matting_sqyd is None else f"{matting_sqyd:,.0f} sq yd"),
    ]
    gross = earthwork.gross_cy
    if earthwork.cut_cy is not None and gross.high - gross.low > 1 + DOUBTFUL_SHARE * gross.low:
        upper = "or more" if gross.high == math.inf else f"to {wording.cy(gross.high)}"
        rows.insert(
            4,
            (
                f"Cut plus fill, since {causes_of(gross.doubts)}",
                f"{wording.cy(gross.low)} {upper}",
            ),
        )
    if matting_sqyd is not None and analysis.slopes.all_doubts:
        rows[-1] = (f"{rows[-1][0]} (some could not be measured)", f"{rows[-1][1]} or more")
    return [(item, amount or "not checked") for item, amount in rows]


def peak_flow_tables(
    blocks: BlockBuilder, context: SheetContext, condition: Condition
) -> list[NoteBlock]:
    """Gives each area's peak flows and where they go, or nothing if none could be worked out."""
    if (
        not has_peaks(context, condition)
        or (site := context.analysis.hydrology.of(condition)) is None
    ):
        return []
    summary = runoff.runoff_summary(site, is_brief=True)
    # A column of notes has room for no more.
    kept = [0, 1, *range(3, len(summary.header))]
    header = [
        summary.header[place].replace(", cfs", "").replace("10-yr, ft/s", "ft/s") for place in kept
    ]
    rows = [[row[place] for place in kept] for row in summary.rows]
    notes = [
        "Peaks are in cfs, for 24-hour storms. Velocities are of the 10-year peak.",
        *summary.after,
    ]
    by_water: dict[str, list[str]] = {}
    for area in site.areas:
        by_water.setdefault(area.destination.phrase, []).append(area.name)
    notes += [
        f"{wording.listed(names)} {'drain' if names[1:] else 'drains'} to {water}."
        for water, names in by_water.items()
    ]
    return _table_with_notes(blocks, TextTable(summary.title, header, rows, after=notes))


def has_peaks(context: SheetContext, condition: Condition) -> bool:
    """Tells whether any peak flow was worked out for existing or proposed grade."""
    site = context.analysis.hydrology.of(condition)
    return site is not None and any(each.storms for _, each in site.catchments)


def soil_loss_tables(blocks: BlockBuilder, context: SheetContext) -> list[NoteBlock]:
    """Gives each area's soil loss and discharge, or says that they were not checked."""
    loss, rule = context.analysis.soil_loss, context.analysis.rules.sediment_discharge
    if not loss.calculated:
        return [blocks.paragraphs("Soil loss", ["Not checked."])]
    return _table_with_notes(blocks, soil_loss.soil_loss_summary(loss, rule))


def _table_with_notes(blocks: BlockBuilder, summary: TextTable) -> list[NoteBlock]:
    return [
        blocks.table(summary.title, summary.header, summary.rows),
        blocks.paragraphs("", summary.after),
    ]
