"""Sorts a KML folder's placemarks into roles, by their own names, the folder's and the file's."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from osgeo import ogr

from ....core import wording
from ....core.importers.agencies.recognition import BASIN_NAME
from ....core.importers.cad.layer_roles import suggest_cad_role
from ....core.importers.role_names import (
    SURVEYED,
    among,
    guess_by_name,
    guess_layer,
    head_of,
    is_about_a_thing,
    is_land,
)
from ....core.model.columns import CONTROL_COLUMNS
from ....core.model.roles import LINE

# A name of one of these may only tell where something is, as "North lot" does among stockpiles.
LANDMARKS = (
    *("site", "parcels", "roads", "structures", "woodland", "trees", "land_cover", "soils"),
    *("hydrography", "ditches", "culverts", "existing_utilities"),
)
# These name a subject, and never a place.
SUBJECTS = re.compile(
    r"\b(road|street|stream|creek|river|lake|pond|waterway|ditche|culvert|building|parcel|tree)s\b"
    r"|hydro|(site|property|project) (boundar|line)"
)
TYPE = next(column for column in CONTROL_COLUMNS if column.name == "type")
MAX_NAMED = 5
MAX_OFFERED_SINGLY = 50


@dataclass
class FeatureGroup:
    """Features of one layer that are offered together."""

    title: str
    rows: Iterable[ogr.Feature]
    role: str | None = None
    """A role's key, or blank for none. None leaves it to the title and the fields."""
    is_assumed: bool = False
    """Whether only the file's name tells the role."""
    types: list[str] = field(default_factory=list)
    """For controls, the type of each row."""
    has_shapeless: bool = False
    """Whether a row was found to have a name but no shape."""


def sorted_placemarks(layer: ogr.Layer, file_name: str) -> list[FeatureGroup]:
    """Returns a group for each role, and one for each name that tells none."""
    folder = layer.GetName()
    # A document goes by its file's name, ending and all.
    plain = re.sub(r"(?i)\.km[lz]$", "", folder)
    source = _telling_name(plain, file_name)
    whole = _role_named(source)
    rows = [(row, _role_of(row, source, whole)) for row in layer]
    has_own = any(role == whole for _, role in rows)
    inherited = "" if whole == "site" and has_own else whole or ""
    by_role = defaultdict(list)
    for row, role in rows:
        by_role[inherited if role is None else role].append(row)
    is_one_subject = [*by_role] == [whole]
    by_name = defaultdict(list)
    for row in (unsorted := by_role.pop("", [])):
        by_name[_title([row], folder)].append(row)
    groups, is_by_file = [], source == file_name and not has_own
    for role, own in by_role.items():
        title = folder if is_one_subject else _title(own, folder)
        groups.append(group := FeatureGroup(title, own, role, role == whole and is_by_file))
        if role == "controls":
            group.types = [_control_type(row["Name"] or "", plain, file_name) for row in own]
    # Contours are named by their elevations, and make one ground.
    if unsorted and re.search("(?i)contour|topo", folder):
        return [*groups, FeatureGroup(folder, unsorted)]
    if len(by_name) > MAX_OFFERED_SINGLY:
        return [*groups, FeatureGroup(_title(unsorted, folder), unsorted, "")]
    return [*groups, *(FeatureGroup(name, own, "") for name, own in by_name.items())]


def _telling_name(folder: str, file_name: str) -> str:
    """A folder "Site" in "Wetlands.kmz" holds wetlands, and a folder "Streams" there does not."""
    if _is_aside(folder) or is_subject(folder):
        return folder
    is_file_about_it = is_subject(file_name) and _role_named(file_name) != "controls"
    return folder if _role_named(folder) and not is_file_about_it else file_name


def _role_of(row: ogr.Feature, source: str, whole: str | None) -> str | None:
    """Returns a role's key, a blank for no role, or None where it is that of its folder."""
    name = row["Name"] or ""
    if _is_aside(name):
        return ""
    role = _role_named(name)
    if role in (None, "hydrography") or whole == "controls":
        cad_role = suggest_cad_role(head_of(name))
        is_of_a_type = whole == "controls" and _control_type(name)
        if is_of_a_type or (cad_role and cad_role.key == "controls"):
            return "controls"
    if role is None or is_subject(name) or not is_subject(source):
        return role
    if whole in ("site", "controls"):
        return role
    is_line = row.geometry() is not None and row.geometry().GetDimension() == LINE
    is_apart = role == "hydrography" or (is_line and role in ("roads", "ditches", "culverts"))
    return role if is_apart and whole in ("wetlands", "hydrography") else None


def _role_named(name: str) -> str | None:
    return None if _is_aside(name) else guess_layer(name)


def _is_aside(name: str) -> bool:
    """Tells whether it names something about a thing, such as its buffer or its watershed."""
    if is_land(name) and guess_layer(name) == "hydrography":
        return True
    *before, after = BASIN_NAME.split(head_of(name))
    return is_about_a_thing(name) or bool(before and not guess_by_name(after, among(*SURVEYED)))


def is_subject(name: str) -> bool:
    """Tells whether a name says what a thing is, and not merely where it is."""
    role = _role_named(name)
    return bool(role and (role not in LANDMARKS or SUBJECTS.search(head_of(name))))


def _control_type(*names: str) -> str:
    """Returns the type that the first of the names to tell one does, or a blank."""
    for head in map(head_of, names):
        if (cad_role := suggest_cad_role(head)) and cad_role.key == "controls" and cad_role.details:
            return cad_role.details["type"]
        with suppress(ValueError):
            if (word := TYPE.read(re.sub(r"( \d+| \w)+$", "", head))) in TYPE.choices:
                return str(word)
    return ""


def _title(rows: list[ogr.Feature], folder: str) -> str:
    names = wording.first_few(dict.fromkeys(row["Name"] or folder for row in rows), MAX_NAMED)
    # A name that is typed in ROLES can hold none of these.
    return re.sub(r"[\s,;=]+", " ", " + ".join(names))
