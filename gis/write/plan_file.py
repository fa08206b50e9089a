"""Puts the user's layers into a new plan file, or into one that exists.

Call these through `on_python_thread`.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from pathlib import Path

import shapely

from ...core.analysis.graded_surface import in_sequence, with_graded_surface
from ...core.analysis.site_analysis import SiteAnalysis
from ...core.errors import InputError
from ...core.importers.features import features_from_rows, incomplete_roles
from ...core.model.grounds import Surface
from ...core.model.layers import EXISTING_DEM, LAYER_TITLES, LAYERS, PROPOSED_DEM, USGS_MAP
from ...core.model.notes import FrozenNotes, Notes
from ...core.model.paperwork import Knowledge, Paperwork, Provenance
from ...core.model.plan import Feature, Plan
from ...core.model.roles import Role
from ...core.model.rules import Rules
from ...core.model.settings import ELEVATION_UNIT_SYMBOLS, ElevationUnit
from ...core.progress import Progress
from ...core.sample.files import sample_contents
from ...core.storage.dem_excerpts import ExcerptedDem, excerpts_of
from ...core.storage.plan_file.paperwork import PlanSettings
from ...core.storage.plan_file.saving import PlanContents, write_new, write_over
from ...core.storage.plan_file.schema import PLAN
from ...core.storage.plan_file.surfaces import StoredDem, StoredSurface, StoredTin
from ...core.storage.rule_file import parse_rules, read_rule_text
from ...core.terrain.elevation_units import GUESSED
from ...core.terrain.raster_surface import RasterSurface
from ...core.terrain.surfaces import JoinedSurface
from ...core.terrain.tin import Tin, TinSurface
from ...core.text import message
from ..read.layer_inputs import LayerInput, LayerInputs, SurfaceInput, VectorInput, surface_layers
from ..read.plan_file import read_plan_file
from ..read.plan_input import PlanInput
from ..read.reprojection import plan_reprojector
from ..read.site_layers import (
    checked_periods,
    given_schedule,
    read_plan,
    regraded_and_restored,
    require_plausible_site,
    with_calculations,
)
from ..read.site_reader import SiteReader, rows_as_stored, rows_in_plan
from ..read.usgs_map import load_usgs_map
from ..styles.plan import write_plan_styles


def create_plan(
    path: Path, inputs: LayerInputs, progress: Progress, own: Paperwork | None = None
) -> Notes:
    """Makes a plan file of loose layers. `own` holds the facts and contacts already typed."""
    rule_text = read_rule_text(inputs.rules_path) if inputs.rules_path else None
    rules, own = parse_rules(rule_text), own or Paperwork()
    plan = with_calculations(read_plan(inputs, progress.part(0, 0.1)), inputs, rules)
    notes = plan.input_notes.thawed()
    contents = _contents_of(plan, rules, inputs, notes, progress.part(0.1, 0.8))
    facts = {
        "project_name": plan.answers.project_name,
        "county": plan.answers.county,
        "plan_date": date.today().isoformat(),
        "status": "Preliminary",
        "vertical_datum": _vertical_datum(inputs),
    }
    paperwork = replace(own, facts=facts | dict(own.facts), periods=plan.periods)
    schedule = plan.tasks or own.schedule
    paperwork = replace(paperwork, schedule=schedule, provenances=contents.paperwork.provenances)
    contents = replace(contents, paperwork=paperwork)
    settings = PlanSettings(plan.answers, plan.settings, rule_text, plan.methods)
    write_new(path, contents, settings, write_plan_styles, notes, progress.part(0.8, 1))
    return notes


def create_sample_plan(path: Path, progress: Progress) -> Notes:
    """Makes a plan file of the invented site, replacing one that holds no work."""
    contents, notes = sample_contents(progress.part(0, 0.6)), Notes()
    write_new(path, contents, PlanSettings(), write_plan_styles, notes, progress.part(0.6, 1))
    return notes


def update_plan(target: PlanInput, inputs: LayerInputs, progress: Progress) -> Notes:
    """Replaces what the plan holds for each layer and surface that is given. The rest stays."""
    PLAN.require_editable(target.path)
    _refuse_unsaved(target, _roles_given(inputs))
    submittal = read_plan_file(target, progress.part(0, 0.1), with_grading=False)
    plan, notes = submittal.plan, Notes(list(inputs.warnings))
    reprojector = plan_reprojector(plan.crs, inputs.transform_context)
    reader = SiteReader(plan.site, reprojector, notes, progress)
    plan = _with_new_layers(plan, inputs, reader)
    plan = _with_grade_restored(plan, submittal.paperwork, inputs, notes)
    plan = _with_new_surfaces(plan, inputs, replace(reader, site=plan.site))
    if Role.GRADING in _roles_given(inputs) or inputs.answers.restore_grade:
        plan = with_graded_surface(plan, notes, progress.silent())
    contents = _contents_of(plan, submittal.rules, inputs, notes, progress.part(0.1, 0.8))
    if inputs.schedule:
        periods = checked_periods(inputs.schedule, plan.methods, submittal.rules, notes)
        contents = replace(contents, paperwork=replace(contents.paperwork, periods=periods))
    paperwork = _with_sources(contents.paperwork, submittal.paperwork, inputs, notes)
    paperwork = replace(paperwork, schedule=given_schedule(plan, inputs, notes) or ())
    contents = replace(contents, paperwork=paperwork)
    removed = write_over(target.path, contents, write_plan_styles, progress.part(0.8, 1))
    for role in (role for role, count in removed.items() if count):
        notes.warn(
            "{what}: features that the new layer does not have were removed ({count}).",
            what=LAYERS[role].title,
            count=removed[role],
        )
    return notes


def _with_new_layers(plan: Plan, inputs: LayerInputs, reader: SiteReader) -> Plan:
    known = set(plan.known)
    for role in _roles_given(inputs):
        layers = [layer for layer in inputs.vectors if layer.role is role]
        rasters = inputs.cover_rasters if role is Role.LAND_COVER else ()
        if role in inputs.none_present and not layers and plan.with_role(role):
            raise InputError(
                "The plan holds {features}, so {NONE_PRESENT} cannot state that there are "
                "none: delete them first.",
                features=role.value,
            )
        read = [_read(layer, reader) for layer in layers]
        read += [reader.land_cover(each) for each in rasters]
        if None in read:
            raise InputError(reader.notes.warnings[-1])
        found = [feature for features in read for feature in features or ()]
        others = [feature for feature in plan.features if feature.role is not role]
        plan = replace(plan, features=(*others, *found))
        reader = replace(reader, site=plan.site)
        known.add(role)
    reader.note_left_out(inputs)
    known -= incomplete_roles(plan.features, plan.site, reader.notes)
    return replace(plan, known=frozenset(known))


def _with_grade_restored(plan: Plan, held: Paperwork, inputs: LayerInputs, notes: Notes) -> Plan:
    """The toolbox's dialog sends an untouched box as "no", so that alone undoes nothing."""
    was_restored = plan.answers.restore_grade
    if was_restored and inputs.proposed and inputs.is_regraded:
        notes.warn(message("The plan now has a proposed surface, and is not restored to grade."))
        return replace(plan, answers=replace(plan.answers, restore_grade=False))
    if not (was_restored or inputs.answers.restore_grade):
        return plan
    # A stored surface that no longer fits the site is not among the plan's grounds.
    is_held = plan.proposed or held.provenance(PROPOSED_DEM).knowledge is Knowledge.GIVEN
    if inputs.proposed or (is_held and not was_restored):
        raise regraded_and_restored()
    return replace(plan, answers=replace(plan.answers, restore_grade=True))


def _with_new_surfaces(plan: Plan, inputs: LayerInputs, reader: SiteReader) -> Plan:
    existing, proposed = (
        reader.surface(given) if given else held
        for given, held in ((inputs.existing, plan.existing), (inputs.proposed, plan.proposed))
    )
    if lost := _kinds_of(plan.existing) - _kinds_of(existing):
        reader.notes.warn(
            "The new existing ground replaces the plan's {kind}: to join a survey to the lidar "
            "around it, give both together.",
            kind=lost.pop(),
        )
    return replace(plan, existing=existing, proposed=proposed)


def _with_sources(new: Paperwork, old: Paperwork, inputs: LayerInputs, notes: Notes) -> Paperwork:
    provenances = dict(new.provenances)
    # A layer that is only marked as incomplete keeps its features, and so their source.
    for key in (LAYERS[role].key for role in Role if role not in _roles_given(inputs)):
        if key in provenances and (was := old.provenance(key)).source:
            provenances[key] = replace(was, knowledge=provenances[key].knowledge)
    for key, provenance in provenances.items():
        if (was := old.provenance(key)).dated and not provenance.dated:
            notes.warn(
                "{what}: the old source was '{source}', of {date}. State the new one.",
                what=LAYER_TITLES[key],
                source=was.source,
                date=was.dated,
            )
    return replace(new, provenances=provenances)


def _kinds_of(ground: Surface | None) -> set[str]:
    if isinstance(ground, JoinedSurface):
        return {"TIN", "DEM"}
    return set() if ground is None else {"TIN" if isinstance(ground, TinSurface) else "DEM"}


def _refuse_unsaved(target: PlanInput, roles: Iterable[Role]) -> None:
    for spec in (LAYERS[role] for role in roles):
        if any(spec.table(dimension) in target.edits for dimension in spec.dimensions):
            raise InputError(
                "The plan's layer '{name}' has unsaved edits: save or discard them first.",
                name=spec.title,
            )


def _read(layer: VectorInput, reader: SiteReader) -> list[Feature] | None:
    """A new site is read whole, wherever its parts lie."""
    rows = reader.rows_near(layer)
    if layer.role is Role.SITE and rows is not None:
        rows = list(rows_as_stored(layer, reader.progress))
        rows = rows_in_plan(rows, layer, reader.reprojector.of(layer.crs))
    if rows is None:
        return None
    features = features_from_rows(rows, layer.role, layer.name, layer.label, reader.notes)
    if layer.role is Role.SITE:
        require_plausible_site(features, layer.label)
    return features


def _vertical_datum(inputs: LayerInputs) -> str:
    declared = (dem.crs.verticalCrs() for dem in (inputs.existing, inputs.proposed) if dem)
    return next((crs.description() for crs in declared if crs.isValid()), "")


def _contents_of(
    plan: Plan, rules: Rules, inputs: LayerInputs, notes: Notes, progress: Progress
) -> PlanContents:
    """Returns what a plan keeps of the inputs: their sources, and excerpts of their surfaces."""
    provenances = {
        LAYERS[role].key: _provenance(role, plan, inputs) for role in _roles_given(inputs)
    }
    for role in incomplete_roles(plan.features, plan.site, notes) - plan.known:
        source = Provenance(Knowledge.INCOMPLETE, inputs.unread.get(role, ""))
        provenances.setdefault(LAYERS[role].key, source)
    surfaces: dict[str, StoredSurface] = {}
    if inputs.existing or inputs.proposed:
        # Measuring refuses a wrong surface now, and shows how much of a right one is needed.
        without_notes = replace(plan, input_notes=FrozenNotes())
        analysis = SiteAnalysis(without_notes, rules, progress.part(0, 0.8))
        analysis.measure_ground()
        notes.add(analysis.notes)
    for key, dem, surface in (
        (EXISTING_DEM, inputs.existing, plan.existing),
        (PROPOSED_DEM, inputs.proposed, plan.proposed),
    ):
        if dem is None:
            continue
        progress.report(0.8, message("Clipping the surfaces"))
        provenances[key] = _merged([layer.provenance for layer in surface_layers(dem)])
        if isinstance(surface, TinSurface):
            surfaces[key] = _stored_tin(dem, surface, plan)
        elif isinstance(surface, RasterSurface):
            surfaces[key] = _stored_dem(dem, surface, plan)
    if inputs.usgs:
        progress.report(0.9, message("Copying the USGS map"))
        taken = load_usgs_map(inputs.usgs, plan, inputs.transform_context, progress)
        provenances[USGS_MAP], surfaces[USGS_MAP] = taken.provenance, taken.picture
    paperwork = Paperwork(provenances=provenances)
    return PlanContents(in_sequence(plan), _roles_given(inputs), paperwork, surfaces)


def _roles_given(inputs: LayerInputs) -> list[Role]:
    return [role for role in Role if role in inputs.none_present or _given(role, inputs)]


def _given(role: Role, inputs: LayerInputs) -> list[LayerInput]:
    rasters = inputs.cover_rasters if role is Role.LAND_COVER else ()
    return [*(layer for layer in inputs.vectors if layer.role is role), *rasters]


def _provenance(role: Role, plan: Plan, inputs: LayerInputs) -> Provenance:
    given = [layer.provenance for layer in _given(role, inputs)]
    if not given:
        return Provenance(Knowledge.NONE if role in plan.known else Knowledge.INCOMPLETE)
    return _merged(given, Knowledge.GIVEN if role in plan.known else Knowledge.INCOMPLETE)


def _merged(given: list[Provenance], knowledge: Knowledge = Knowledge.GIVEN) -> Provenance:
    return Provenance(
        knowledge,
        "; ".join(dict.fromkeys(each.source for each in given)),
        "; ".join(dict.fromkeys(each.dated for each in given if each.dated)),
    )


def _stored_tin(given: SurfaceInput, surface: TinSurface, plan: Plan) -> StoredTin:
    crs = plan.crs
    corners = surface.corners_ft / (crs.feet_per_unit, crs.feet_per_unit, 1)
    tin = Tin(given.name, corners, crs.crs_wkt, ElevationUnit.FEET, surface.made_from)
    lidar = None
    if isinstance(surface, JoinedSurface):
        lidar = _stored_dem(surface_layers(given)[-1], surface.lidar, plan)
    return StoredTin(tin, surface.unit, surface.unit_basis == GUESSED, lidar)


def _stored_dem(dem: SurfaceInput, surface: RasterSurface, plan: Plan) -> StoredDem:
    info = replace(surface.source.file.info, unit=ELEVATION_UNIT_SYMBOLS[surface.unit])
    if info.geotransform[1] < 0 or info.geotransform[2] or info.geotransform[4]:
        raise InputError(
            "{dem} has a turned grid, which a plan file cannot hold: make it north-up with "
            "Raster > Projections > Warp, resampling bilinearly.",
            dem=surface.label,
        )
    centre = shapely.get_coordinates(plan.site.centroid)
    [[x, y]] = (centre / plan.crs.feet_per_unit).tolist()
    [[dem_x, dem_y]] = surface.source.to_raster_crs(centre).tolist()
    excerpted, tie = ExcerptedDem(info, excerpts_of(surface, plan)), ((x, y), (dem_x, dem_y))
    is_guessed = surface.unit_basis == GUESSED
    return StoredDem(dem.name, excerpted, surface.source.crs_wkt, tie, is_guessed)
