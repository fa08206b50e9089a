"""Reads a CAD drawing into layers of polygons, lines and points, each feature with its role."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..core.errors import InputError
from ..core.importers.cad.dxf import read_dxf
from ..core.importers.cad.feature_tables import CadTables, cad_tables
from ..core.importers.cad.layer_roles import CadRole, parse_cad_roles, without_xref
from ..core.importers.coordinate_systems import ask_for_crs
from ..core.model.notes import Notes
from ..core.model.wisconsin import county_named
from ..core.progress import Progress
from ..core.text import message
from ..gis.read.role_guess import remember_cad_roles, remembered_cad_roles
from .threads import python_threaded


@dataclass(frozen=True)
class CadRequest:
    """A DXF file. With no CRS, the import stops and suggests those that fit the county."""

    path: Path
    crs_wkt: str
    county: str = ""
    typed_roles: str = ""
    """As in "LIMITS=disturbance; LOD-2=none", for the layers whose names do not tell."""


@dataclass(frozen=True)
class ImportedCad:
    """A drawing's three layers, with the roles that the user typed for its CAD layers."""

    tables: CadTables
    typed_roles: Mapping[str, CadRole | None]
    notes: Notes

    @property
    def role_lines(self) -> list[str]:
        """Sentences that say which CAD layer was taken for what, and which for nothing."""
        lines: list[str] = [
            message(
                "The layer '{layer}' was taken for: {title} ({code})",
                layer=layer,
                title=role.title,
                code=role.code,
            )
            for layer, role in self.tables.roles.items()
            if role
        ]
        if others := [layer for layer, role in self.tables.roles.items() if role is None]:
            lines.append(message("These layers have no role: {layers}", layers=", ".join(others)))
        return lines

    def remember_roles(self) -> None:
        """Keeps the typed roles for later drawings. Call it once the layers are saved."""
        remember_cad_roles(self.typed_roles)


@python_threaded
def import_cad(request: CadRequest, progress: Progress) -> ImportedCad:
    """Reads the model space. A typed role outranks a remembered one, and that a layer's name."""
    typed, notes = parse_cad_roles(request.typed_roles), Notes()
    roles = remembered_cad_roles() | {name.casefold(): role for name, role in typed.items()}
    county = county_named(request.county) if request.county else ""
    label = message("The file '{name}' ({INPUT})", name=request.path.name)
    progress.report(0, message("Reading the drawing"))
    drawing = read_dxf(request.path, label, notes, progress.part(0, 0.7))
    if not request.crs_wkt:
        raise ask_for_crs(label, drawing.centre, county, drawing.metres_per_unit)
    tables = cad_tables(drawing, roles, request.crs_wkt, label, notes, progress.part(0.7, 1))
    if not tables.roles:
        raise InputError(
            "{file} has no linework or points: if it holds 3D faces, import it as a surface.",
            file=label,
        )
    known = {name.casefold() for layer in tables.roles for name in (layer, without_xref(layer))}
    for layer in typed:
        if layer.casefold() not in known:
            notes.warn(
                "{ROLES} names the layer '{layer}', which holds no shapes: check its spelling.",
                layer=layer,
            )
    return ImportedCad(tables, typed, notes)
