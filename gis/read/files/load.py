"""The second step of importing files: reads the items that were given roles, as a plan's inputs."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext, QgsVectorLayer
from shapely import Geometry

from ....core import wording
from ....core.errors import InputError
from ....core.importers.cad.drawing import CadDrawing, EntityKind
from ....core.importers.cad.feature_tables import cad_tables
from ....core.importers.cad.layer_roles import cad_role_of
from ....core.importers.coordinate_systems import ask_for_crs
from ....core.importers.feature_rows import warn_of_misfits, warn_of_several_lots
from ....core.importers.landxml.parcels_and_pipes import LandXmlLayer
from ....core.importers.role_names import suits
from ....core.model.layers import LAYER_BY_KEY, USGS_MAP
from ....core.model.notes import Notes
from ....core.model.paperwork import Knowledge, Provenance
from ....core.model.result_table import ResultTable
from ....core.model.roles import Role
from ....core.model.settings import ElevationUnit
from ....core.progress import Progress
from ...write.tables import memory_layer, quiet_options
from ..layer_inputs import LayerInputs, UsgsMapInput, VectorInput, vector_input
from ..layer_source import wkt_of
from ..plan_input import PlanInput
from .grounds import GroundLoader, SiteLocation, item_as_raster
from .inventory import GROUNDS, GisLayer, GisRaster, Inventory, InventoryItem, LayerPart, label_of
from .left_out import unread_by_role, unsorted_placemarks


@dataclass(frozen=True)
class ImportChoices:
    """What the user decided of an inventory: the roles, and what its files leave unsaid."""

    roles: Mapping[InventoryItem, str]
    """A code for each item that is used."""
    crs_wkt: str
    """This is the CRS of any item that states none."""
    county: str
    unit: ElevationUnit
    transform_context: QgsCoordinateTransformContext
    declined: frozenset[InventoryItem] = frozenset()
    """The items that the user says are of no use."""
    on_loaded: Callable[[InventoryItem], None] = lambda item: None
    """It is called with each item that gives the plan something."""

    def items_as(self, code: str) -> list[InventoryItem]:
        """Returns the items that were given the role with this code."""
        return [item for item, chosen in self.roles.items() if chosen == code]


def load_items(
    inventory: Inventory, choices: ImportChoices, target: PlanInput | None, progress: Progress
) -> tuple[LayerInputs, Notes]:
    """Reads the chosen items as the inputs of a plan, and returns them with the notes.

    `target` is the plan that they will be added to, if it exists. Its site crops large files.
    """
    if not choices.roles:
        raise InputError("Nothing in the files has a role: give at least one layer its role.")
    notes = Notes()
    for item in choices.roles:
        notes = notes.followed_by(item.notes)
        if (place := item.unknown_crs) and not choices.crs_wkt:
            raise ask_for_crs(
                label_of(item.file), place.centre, choices.county, place.metres_per_unit
            )
        if not isinstance(item.content, CadDrawing):
            choices.on_loaded(item)
    left_out = [
        _of_part(item, part, role, choices.crs_wkt)
        for item, part, role in unsorted_placemarks(inventory, {*choices.roles, *choices.declined})
    ]
    layers, site = list(_from_layers(choices, left_out, notes)), None
    drawn = {code for item, code in choices.roles.items() if isinstance(item.content, CadDrawing)}
    if drawn and "site" not in drawn:
        known = SiteLocation(layers, target, choices.transform_context)
        site = known.outline_in(choices.crs_wkt, progress.silent())
    vectors = _with_one_site(
        [*_from_drawings(choices, site, left_out, notes, progress.part(0, 0.3)), *layers]
    )
    location = SiteLocation(vectors, target, choices.transform_context)
    grounds = GroundLoader(
        choices.crs_wkt, choices.county, choices.unit, inventory.scratch, location, notes
    )
    existing, proposed = (
        grounds.load(code, choices.items_as(code), progress.part(0.3, 1)) for code in GROUNDS
    )
    pictures = {
        code: tuple(
            item_as_raster(code.upper(), item, choices.crs_wkt)
            for item in choices.items_as(code)
            if isinstance(item.content, GisRaster)
        )
        for code in ("land_cover", USGS_MAP)
    }
    inputs = LayerInputs(
        vectors,
        existing,
        proposed,
        choices.transform_context,
        asked=frozenset(),
        usgs=UsgsMapInput(pictures[USGS_MAP][0]) if pictures[USGS_MAP] else None,
        cover_rasters=pictures["land_cover"],
        left_out=tuple(left_out),
        unread=unread_by_role(inventory, choices.roles),
    )
    return inputs, notes


def _from_drawings(
    choices: ImportChoices,
    site: Geometry | None,
    left_out: list[VectorInput],
    notes: Notes,
    progress: Progress,
) -> Iterator[VectorInput]:
    """Adds to `left_out` the shapes that their layers' roles cannot use."""
    drawings = {i.file: i.content for i in choices.roles if isinstance(i.content, CadDrawing)}
    for file, drawing in drawings.items():
        used = {i.name: code for i, code in choices.roles.items() if i.content is drawing}
        roles = {layer: cad_role_of(used.get(layer, "")) for layer in drawing.layers}
        # Its faces are items of their own, so they need no warning.
        flat = replace(
            drawing, entities=[e for e in drawing.entities if e.kind is not EntityKind.FACE]
        )
        tables = cad_tables(flat, roles, choices.crs_wkt, label_of(file), notes, progress, site)
        for item in choices.roles:
            if item.content is drawing and tables.of_layers([item.name], has_role=True):
                choices.on_loaded(item)
        for key in dict.fromkeys(role.key for role in roles.values() if role):
            layers = [layer for layer, each in roles.items() if each and each.key == key]
            if tables.legend_layers.issuperset(layers):
                continue
            if not tables.of_layers(layers, has_role=True):
                raise InputError(
                    "{file} has nothing on {layers} that can serve as '{role}': close or "
                    "redraw it in CAD, or give it no role.",
                    file=label_of(file),
                    layers=wording.quoted(layers),
                    role=LAYER_BY_KEY[key].title,
                )
            layers = [layer for layer in layers if layer not in tables.legend_layers]
            # A road line's origin tells whether it is an edge, so each layer keeps its own.
            for some in [[layer] for layer in layers] if key == "roads" else [layers]:
                take = partial(_in_memory, key, name=", ".join(some), file=file)
                yield from map(take, tables.of_layers(some, has_role=True))
                left_out += map(take, tables.of_layers(some, has_role=False))


def _from_layers(
    choices: ImportChoices, left_out: list[VectorInput], notes: Notes
) -> Iterator[VectorInput]:
    for item, code in choices.roles.items():
        if isinstance(content := item.content, ResultTable):
            yield _in_memory(code, content, "Web Soil Survey", item.file)
        elif isinstance(content, LandXmlLayer):
            key, _, status = code.partition(":")
            crs_wkt = wkt_of(QgsCoordinateReferenceSystem(content.crs)) or choices.crs_wkt
            if key == "site":
                warn_of_several_lots(len(content.rows), item.name, label_of(item.file), notes)
            table = content.table(crs_wkt, status, label_of(item.file), notes)
            yield _in_memory(key, table, item.name, item.file)
        elif isinstance(content, GisLayer) and code not in GROUNDS:
            yield from _from_parts(item, content, code, choices.crs_wkt, notes)
            left_out += [
                _of_part(item, part, LAYER_BY_KEY[code].role, choices.crs_wkt)
                for part in content.parts
                if not suits(code, part.dimension)
            ]


def _from_parts(
    item: InventoryItem, content: GisLayer, code: str, crs_wkt: str, notes: Notes
) -> Iterator[VectorInput]:
    label, parts = label_of(item.file), [p for p in content.parts if suits(code, p.dimension)]
    if code == "site":
        parts = parts[:1]
        warn_of_several_lots(parts[0].count, item.name, label, notes)
    if misfits := [part.summary for part in content.parts if part not in parts]:
        warn_of_misfits(wording.listed(misfits), item.name, LAYER_BY_KEY[code].title, label, notes)
    for part in parts:
        given = _of_part(item, part, LAYER_BY_KEY[code].role, crs_wkt)
        if given.path != item.file:
            # It is read from a copy. Features take their ids from the name, so no two share one.
            name = item.name if part is parts[0] else f"{item.name} ({part.summary})"
            provenance = Provenance(Knowledge.GIVEN, f"{item.file.name}, {item.name}")
            given = replace(given, name=name, path=item.file, table="", provenance=provenance)
        yield given


def _of_part(item: InventoryItem, part: LayerPart, role: Role, crs_wkt: str) -> VectorInput:
    layer = QgsVectorLayer(part.source, item.name, "ogr", quiet_options())
    given = vector_input(role, layer if layer.isValid() else None)
    crs = QgsCoordinateReferenceSystem.fromWkt(crs_wkt)
    return replace(given, crs=crs) if item.unknown_crs else given


def _in_memory(key: str, table: ResultTable, name: str, file: Path) -> VectorInput:
    given = vector_input(LAYER_BY_KEY[key].role, memory_layer(table))
    provenance = Provenance(Knowledge.GIVEN, f"{file.name}, {name}")
    return replace(given, name=name, path=file, provenance=provenance)


def _with_one_site(vectors: list[VectorInput]) -> tuple[VectorInput, ...]:
    if (sites := [each for each in vectors if each.role is Role.SITE])[1:]:
        names = (wording.with_remark(f"'{e.name}'", (e.path or Path()).name) for e in sites)
        raise InputError(
            "{layers} are each taken for the site boundary: keep that role for one.",
            layers=wording.listed(names),
        )
    return tuple(vectors)
