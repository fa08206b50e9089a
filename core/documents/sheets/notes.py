"""The notes and tables beside a map, from its datums and sources to its quantities."""

import math
from collections.abc import Iterable, Iterator
from datetime import date

from shapely import Geometry

from ... import wording
from ...analysis.controls.control import sides_ft
from ...analysis.drainage.discharges import OUTFALL_KINDS
from ...analysis.drainage.runoff import Runoff
from ...analysis.graded_surface import GradedSurface
from ...analysis.hydrology.drainage_areas import SiteHydrology
from ...analysis.quantities import measure_quantities
from ...analysis.topography import Topography
from ...checks.stockpiles import pile_subject
from ...model.columns import DATE_IN, DATE_OUT, TRUNK_IN
from ...model.findings import causes_of
from ...model.grounds import Condition
from ...model.layers import EXISTING_DEM, LAYER_TITLES, LAYERS, PROPOSED_DEM, USGS_MAP
from ...model.paperwork import Knowledge, Party
from ...model.plan import Plan
from ...model.roles import SETBACK_ROLES, FeatureKind, Role
from ...terrain.surfaces import COARSEST_CELL_FT, FULL_COVERAGE_SHARE, share_covered
from ...text import joined
from ..calculations.runoff import runoff_summary
from ..calculations.soil_loss import soil_loss_summary
from ..prose import TextTable
from ..quantities import amount_text, basis_text, rate_text, rates_used, unmeasured_notes
from .columns import NoteBlock
from .design import is_crowded, setbacks_shown
from .drawing import SheetContext
from .label_text import (
    DRAFT_MARK,
    commas,
    control_details,
    cover_shares,
    inches,
    largest,
    mark_draft,
    no_break,
    stays,
    utility_lengths_ft,
    width_by_length,
)

GENERAL = ("notice", "copy_on_site", "clean_up", "dust", "dewatering", "waste")
STABILIZATION = ("topsoil", "final_cover", "idle_ground", "matting")
MAINTENANCE = ("inspection", "log", "upkeep")

NOT_STATED = "not stated"
DRAFT_NOTE = (
    f"{DRAFT_MARK} or DRAFT: proposed by the planner, and not yet accepted by the designer."
)

DOUBTFUL_SHARE = 0.1
MIN_COVER_SHARE = 0.05


def design_notes(context: SheetContext, *, is_home: bool) -> list[NoteBlock]:
    """Returns all that goes beside the proposed site map, or beside a home's single map."""
    blocks, has_drafts = context.blocks, any(each.is_draft for each in context.plan.features)
    stormwater = [] if is_home else _designer_notes(context, "stormwater")
    return [
        *([_utilities_table(context)] if is_home else []),
        _schedule_table(context),
        _controls_table(context),
        blocks.paragraphs("", [DRAFT_NOTE] * has_drafts),
        _stockpiles_table(context),
        *_quantities_tables(context),
        *([] if is_home else _soil_loss_tables(context)),
        _stabilization_notes(context),
        _maintenance_notes(context),
        blocks.paragraphs("Stormwater management", stormwater),
        blocks.paragraphs("General notes", _standard_notes(context, GENERAL), numbered=True),
    ]


def datums_notes(context: SheetContext, interval_ft: float | None) -> NoteBlock:
    """Gives the datums and any contour interval, and warns of coarse or unknown ground."""
    crs, vertical = context.plan.crs, context.paperwork.fact("vertical_datum") or "datum not stated"
    lines = [
        f"Horizontal: {crs.crs_name}. North and distances are those of this grid, in feet.",
        f"Vertical: {vertical}. Elevations are in feet.",
        *(() if interval_ft is None else _contour_notes(context, interval_ft)),
    ]
    return context.blocks.paragraphs("Datums", lines)


def _contour_notes(context: SheetContext, interval_ft: float) -> Iterator[str]:
    plan, limits = context.plan, context.analysis.disturbance.limits
    if not plan.surfaces:
        yield "NO CONTOURS: the plan has no surface."
        return
    yield f"Contour interval: {wording.trimmed(interval_ft)} ft."
    if (coarsest_ft := max(surface.cell_ft for surface in plan.surfaces)) > COARSEST_CELL_FT:
        yield f"CONTOURS ARE APPROXIMATE: the DEM has {wording.feet(coarsest_ft)} cells."
    if (share := share_covered(plan.site, plan.surfaces[0])) < FULL_COVERAGE_SHARE:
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
    context: SheetContext, roles: Iterable[Role], rasters: Iterable[str]
) -> NoteBlock:
    """Cites each layer's source and date. What is absent or unknown is said to be."""
    plan, paperwork = context.plan, context.paperwork
    held = {EXISTING_DEM: plan.existing, PROPOSED_DEM: plan.proposed, USGS_MAP: True}
    this_plan = ("This plan", paperwork.fact("plan_date") or NOT_STATED)
    unknown = ("NOT GIVEN, so not shown", "")

    def cited(key: str, lead: str = "") -> tuple[str, str]:
        provenance = paperwork.provenance(key)
        mark = " (INCOMPLETE)" * (provenance.knowledge is Knowledge.INCOMPLETE)
        return f"{lead}{provenance.source or NOT_STATED}{mark}", provenance.dated or NOT_STATED

    origins = {key: cited(key) if held[key] else unknown for key in rasters}
    if plan.answers.restore_grade and PROPOSED_DEM in origins:
        origins[PROPOSED_DEM] = ("Restored to the existing grade", "")
    if isinstance(plan.proposed, GradedSurface) and PROPOSED_DEM in origins:
        origins[PROPOSED_DEM] = this_plan
    for spec in (LAYERS[role] for role in roles if role is not Role.GRADING):
        if plan.with_role(spec.role):
            origins[spec.key] = this_plan if spec.is_design else cited(spec.key)
        elif not spec.is_design:
            absent = {Knowledge.UNKNOWN: unknown, Knowledge.NONE: ("None near the site", "")}
            knowledge = paperwork.provenance(spec.key).knowledge
            origins[spec.key] = absent.get(knowledge) or cited(spec.key, "None near the site: ")
    layers: dict[tuple[str, str], list[str]] = {}
    for key, origin in origins.items():
        layers.setdefault(origin, []).append(wording.uncapitalized(LAYER_TITLES[key]))
    rows = [(wording.capitalized(", ".join(names)), *origin) for origin, names in layers.items()]
    rows.sort(key=lambda row: not row[2])
    return context.blocks.table("Sources", ("Layer", "Source", "Date"), rows)


def drainage_notes(
    context: SheetContext, runoff: Runoff | None, topography: Topography
) -> list[NoteBlock]:
    """Gives one ground's drainage areas and peak flows, and names the receiving water."""
    blocks, peaks = context.blocks, list[NoteBlock]()
    areas = blocks.paragraphs("Drainage areas", ["Not checked: the plan has no surface."])
    if runoff:
        areas = _drainage_table(context, runoff, topography)
        site = context.analysis.hydrology.sites.named(runoff.ground.name)
        if site and any(each.storms for _, each in site.catchments):
            peaks = _peak_flow_tables(context, site)
    unstated = [] if peaks else ["Peak flows and velocities: not stated."]
    water = f"Receiving water: {context.paperwork.fact('receiving_water') or NOT_STATED}."
    own = _designer_notes(context, "existing_flows") or unstated
    return [areas, *peaks, blocks.paragraphs("Flows", [water, *own])]


def _drainage_table(context: SheetContext, runoff: Runoff, topography: Topography) -> NoteBlock:
    """Lists each drainage area's outlet, cover, acres and mean slope, and the land upslope."""
    is_existing, rows = runoff.condition is Condition.EXISTING, []

    def slope(area: Geometry) -> str:
        percents = topography.percents(runoff.condition, area)
        return f"{percents.mean():.1f}" if percents.size else "–"

    for found in runoff.discharges:
        way: str = wording.capitalized(found.kind.value)
        if found.kind in OUTFALL_KINDS:
            way = f"{no_break('Outfall ')}{'E' * is_existing}{found.number}, {found.kind.value}"
        cover = _existing_cover(context.plan, found.area) if is_existing else ""
        acres = f"{found.onsite_acres:,.2f}", f"{found.offsite_acres:,.2f}"
        outlet = joined([f"{way}, {found.side}", cover], "; ")
        rows.append([found.area_name(is_before=is_existing), outlet, *acres, slope(found.area)])
    if not runoff.upslope.is_empty or not runoff.upslope_is_complete:
        ending = None if runoff.upslope_is_complete else "OR MORE: the DEM ends before the divide"
        what = joined(["Upslope land", ending, _existing_cover(context.plan, runoff.upslope)], "; ")
        rows.append(["All", what, "", f"{runoff.upslope_acres:,.2f}", slope(runoff.upslope)])
    header = ("Area", "Drains to", ">On site, ac", ">Off site, ac", ">Mean slope, %")
    return context.blocks.table(f"{runoff.ground.name.capitalize()} drainage areas", header, rows)


def _existing_cover(plan: Plan, area: Geometry) -> str:
    covers = plan.present(Condition.EXISTING, FeatureKind.COVER)
    if area.is_empty or not covers:
        return ""
    shares = cover_shares(plan, covers, area)
    shares["unmapped cover"] = 1 - sum(shares.values())
    words = largest(shares, MIN_COVER_SHARE)
    return ", ".join(no_break(f"{100 * shares[word]:.0f}% ") + word for word in words)


def _peak_flow_tables(context: SheetContext, site: SiteHydrology) -> list[NoteBlock]:
    # A column of notes has room for no more, and the table above it gives these two.
    summary = runoff_summary(site).without(">Slope, %", "Drains to")
    header = [text.replace(", cfs", "").replace("10-yr, ft/s", "ft/s") for text in summary.header]
    units = "Peaks are in cfs, for 24-hour storms. Velocities are of the 10-year peak."
    by_water: dict[str, list[str]] = {}
    for area in site.areas:
        by_water.setdefault(area.destination.phrase, []).append(area.name)
    waters = [
        f"{wording.listed(names)} {'drain' if names[1:] else 'drains'} to {water}."
        for water, names in by_water.items()
    ]
    table = context.blocks.table(summary.title, header, summary.rows)
    return [table, context.blocks.paragraphs("", [units, *summary.after, *waters])]


def _stabilization_notes(context: SheetContext) -> NoteBlock:
    own = _designer_notes(context, "stabilization") or ["Vegetation and materials: not stated."]
    texts = [*own, *_standard_notes(context, STABILIZATION)]
    return context.blocks.paragraphs("Stabilization", texts, numbered=True)


def _maintenance_notes(context: SheetContext) -> NoteBlock:
    """Says who maintains the controls, what the permit requires, and what the designer adds."""
    installer = ", ".join(context.paperwork.contact(Party.INSTALLER).lines).replace("\n", ", ")
    who = f"Controls installed and maintained by: {installer or 'not stated'}."
    texts = [who, *_standard_notes(context, MAINTENANCE), *_designer_notes(context, "maintenance")]
    return context.blocks.paragraphs("Maintenance and inspection", texts, numbered=True)


def _designer_notes(context: SheetContext, key: str) -> list[str]:
    return [line for line in context.paperwork.statement(key).splitlines() if line.strip()]


def _standard_notes(context: SheetContext, keys: Iterable[str]) -> list[str]:
    notes = context.rules.sheet_notes
    return [f"{notes[key].title} [{notes[key].clause}]" for key in keys]


def _schedule_table(context: SheetContext) -> NoteBlock:
    """Lists the steps of the work and their dates, with a column of phases if there are any."""
    tasks, title = context.paperwork.schedule, "Sequence and schedule"
    if not tasks:
        return context.blocks.paragraphs(title, ["Not stated."])
    title += " (ASSUMED, not confirmed)" * any(task.is_assumed for task in tasks)
    rows = [(task.phase, task.title, _day(task.start), _day(task.end)) for task in tasks]
    table = TextTable(title, ("Phase", "Work", "Start", "End"), rows).without_blank_columns()
    return context.blocks.table(title, table.header, table.rows)


def _controls_table(context: SheetContext) -> NoteBlock:
    """Lists each control by its tag, with its size and the dates when it goes in and comes out."""
    if not context.controls:
        return context.blocks.paragraphs("Erosion controls", ["None are drawn."])
    rows = []
    for control in context.controls:
        feature, what = control.feature, commas(control.label, control_details(control))
        tag = mark_draft(control.tag, feature, "\n", briefly=is_crowded(context))
        out = "stays" if stays(control) else _day(feature.detail(DATE_OUT))
        rows.append((tag, what, _day(feature.detail(DATE_IN)), out))
    return context.blocks.table("Erosion controls", ("Tag", "Control", "In", "Out"), rows)


def _stockpiles_table(context: SheetContext) -> NoteBlock:
    """Lists each stockpile's size, setbacks and protection. A short setback is in capitals."""
    rule, rows = context.rules.stockpile_setback, []
    unknown = [role.value for role in context.plan.unknown(SETBACK_ROLES)]
    for pile in context.analysis.stockpile_clearances:
        setbacks = [
            f"{no_break(rule.show(clearance.feet))} to {clearance.to.phrase}"
            + f", LESS THAN {no_break(rule.amount)}" * (rule.decide(clearance.distance_ft) is False)
            for clearance in setbacks_shown(pile)
        ]
        setbacks += [f"{wording.listed(unknown)} not checked"] if unknown else []
        feature = pile.stockpile
        size = width_by_length(*sides_ft(feature.geometry))
        name = f"{mark_draft(pile_subject(feature), feature)}\n{size}"
        protection = feature.details.get("protection") or NOT_STATED
        rows.append((name, "; ".join(setbacks) or "nothing near", protection))
    return context.blocks.table("Stockpiles", ("Pile", "Setback", "Protection"), rows)


def _utilities_table(context: SheetContext) -> NoteBlock:
    """Gives the feet of underground utilities and of open cut, which a home's map must show."""
    if not context.plan.new_utilities:
        return context.blocks.paragraphs("Underground utilities", ["None are drawn."])
    total, open_cut = (f"{length_ft:,.0f} ft" for length_ft in utility_lengths_ft(context.plan))
    rows = [("To be installed", total), ("Of that, by open cut", open_cut)]
    return context.blocks.table("Underground utilities", ("Runs", ">Length"), rows)


def woodland_tables(context: SheetContext) -> list[NoteBlock]:
    """Gives the acres of woodland that are kept and lost, and the large trees near the grading."""
    found, trees = context.analysis.woodland, []
    if not context.plan.of(FeatureKind.WOODLAND):
        return []
    rows = [(fate.capitalize(), f"{acres:,.2f}") for fate, acres in found.acres.items()]
    if context.analysis.disturbance.area_sqft.value is None:
        rows = [(fate, "not checked") for fate, _ in rows]
    for tree in found.required_trees:
        trunk = inches(tree.feature.detail(TRUNK_IN)) or NOT_STATED
        trees.append((tree.tag, tree.feature.details.get("species", ""), trunk, tree.fate))
    title = f"Trees {context.rules.tree_trunk.phrase} near the grading"
    return [
        context.blocks.table("Woodland on the site", ("Woodland", ">Acres"), rows),
        context.blocks.table(title, ("Tree", "Species", ">Trunk", "Fate"), trees),
    ]


def _day(when: date | None) -> str:
    return when.isoformat() if when else NOT_STATED


def _quantities_tables(context: SheetContext) -> list[NoteBlock]:
    """Gives the earthwork and the quantities to be bid. A sheet never shows their prices."""
    found = measure_quantities(context.analysis)
    rows = [(row.item.label, amount_text(row), basis_text(row)) for row in found.rows]
    notes = unmeasured_notes(found)
    if rates := [wording.uncapitalized(rate_text(rate)) for rate in rates_used(found)]:
        notes.append(f"Rates: {'; '.join(rates)}.")
    return [
        context.blocks.table("Areas and earthwork", ("Item", ">Amount"), _earthwork_rows(context)),
        context.blocks.table("Quantities", ("Item", ">Amount", "Basis"), rows),
        context.blocks.paragraphs("Notes on the quantities", notes),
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
        item = f"Cut plus fill, since {causes_of(gross.doubts)}"
        rows.insert(4, (item, f"{wording.cy(gross.low)} {upper}"))
    if matting_sqyd is not None and analysis.slopes.all_doubts:
        rows[-1] = (f"{rows[-1][0]} (some could not be measured)", f"{rows[-1][1]} or more")
    return [(item, amount or "not checked") for item, amount in rows]


def _soil_loss_tables(context: SheetContext) -> list[NoteBlock]:
    loss, blocks = context.analysis.soil_loss, context.blocks
    if not loss.calculated:
        return [blocks.paragraphs("Soil loss", ["Not checked."])]
    table = soil_loss_summary(loss, context.rules.sediment_discharge)
    return [blocks.table(table.title, table.header, table.rows), blocks.paragraphs("", table.after)]
