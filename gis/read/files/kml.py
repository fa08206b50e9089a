"""Sorts a KML folder's placemarks into roles, by their own names, the folder's and the file's."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from osgeo import ogr

from ....core.importers.agencies.recognition import BASIN_NAME
from ....core.importers.cad.layer_roles import suggest_cad_role
from ....core.importers.role_names import (
    SURVEYED,
    among,
    guess_by_name,
    head_of,
    is_about_a_thing,
    is_land,
)
from ....core.model.dimensions import LINE
from ....core.model.layer_columns import CONTROL_COLUMNS
from ....core.model.layers import LAYER_BY_KEY
from ....core.text import message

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
    topic: str | None = None
    """A topic's key, or blank for none. None leaves it to the title and the fields."""
    is_assumed: bool = False
    """Whether only the file's name tells the topic."""
    types: list[str] = field(default_factory=list)
    """For controls, the type of each row."""
    has_undrawn: bool = False
    """Whether a row was found to have a name but no shape."""


def sorted_placemarks(layer: ogr.Layer, file_name: str) -> list[FeatureGroup]:
    """Returns a group for each topic, and one for each name that tells none."""
    folder = layer.GetName()
    # A document goes by its file's name, ending and all.
    plain = re.sub(r"(?i)\.km[lz]$", "", folder)
    source = _telling_name(plain, file_name)
    whole = _topic_named(source)
    rows = [(row, _topic_of(row, source, whole)) for row in layer]
    has_own = any(topic == whole for _, topic in rows)
    inherited = "" if whole == "site" and has_own else whole or ""
    by_topic = defaultdict(list)
    for row, topic in rows:
        by_topic[inherited if topic is None else topic].append(row)
    is_one_subject = [*by_topic] == [whole]
    by_name = defaultdict(list)
    for row in (unsorted := by_topic.pop("", [])):
        by_name[_title([row], folder)].append(row)
    groups = [
        FeatureGroup(
            folder if is_one_subject else _title(own, folder),
            own,
            topic,
            topic == whole and source == file_name and not has_own,
            [_control_type(row["Name"] or "", plain, file_name) for row in own]
            if topic == "controls"
            else [],
        )
        for topic, own in by_topic.items()
    ]
    # Contours are named by their heights, and make one ground.
    if unsorted and re.search("(?i)contour|topo", folder):
        return [*groups, FeatureGroup(folder, unsorted)]
    if len(by_name) > MAX_OFFERED_SINGLY:
        return [*groups, FeatureGroup(_title(unsorted, folder), unsorted, "")]
    return [*groups, *(FeatureGroup(name, own, "") for name, own in by_name.items())]


def _telling_name(folder: str, file_name: str) -> str:
    """A folder "Site" in "Wetlands.kmz" holds wetlands, and a folder "Streams" there does not."""
    if _is_aside(folder) or is_subject(folder):
        return folder
    is_file_about_it = is_subject(file_name) and _topic_named(file_name) != "controls"
    return folder if _topic_named(folder) and not is_file_about_it else file_name


def _topic_of(row: ogr.Feature, source: str, whole: str | None) -> str | None:
    """Returns a topic's key, a blank for no topic, or None where it is that of its folder."""
    name = row["Name"] or ""
    if _is_aside(name):
        return ""
    topic = _topic_named(name)
    if topic in (None, "hydrography") or whole == "controls":
        meaning = suggest_cad_role(head_of(name))
        if (meaning and meaning.key == "controls") or (whole == "controls" and _control_type(name)):
            return "controls"
    if topic is None or is_subject(name) or not is_subject(source):
        return topic
    if whole in ("site", "controls"):
        return topic
    is_line = row.geometry() is not None and row.geometry().GetDimension() == LINE
    is_apart = topic == "hydrography" or (is_line and topic in ("roads", "ditches", "culverts"))
    return topic if is_apart and whole in ("wetlands", "hydrography") else None


def _topic_named(name: str) -> str | None:
    return None if _is_aside(name) else guess_by_name(name, among(*LAYER_BY_KEY))


def _is_aside(name: str) -> bool:
    """Tells whether it names something about a thing, such as its buffer or its watershed."""
    if is_land(name) and guess_by_name(name, among(*LAYER_BY_KEY)) == "hydrography":
        return True
    *before, after = BASIN_NAME.split(head_of(name))
    return is_about_a_thing(name) or bool(before and not guess_by_name(after, among(*SURVEYED)))


def is_subject(name: str) -> bool:
    """Tells whether a name says what a thing is, and not merely where it is."""
    topic = _topic_named(name)
    return bool(topic and (topic not in LANDMARKS or SUBJECTS.search(head_of(name))))


def _control_type(*names: str) -> str:
    """Returns the type that the first of the names to tell one does, or a blank."""
    for head in map(head_of, names):
        if (meaning := suggest_cad_role(head)) and meaning.key == "controls" and meaning.details:
            return meaning.details["type"]
        with suppress(ValueError):
            if (word := TYPE.read(re.sub(r"( \d+| \w)+$", "", head))) in TYPE.choices:
                return str(word)
    return ""


def _title(rows: list[ogr.Feature], folder: str) -> str:
    names = list(dict.fromkeys(row["Name"] or folder for row in rows))
    if others := names[MAX_NAMED:]:
        names[MAX_NAMED:] = [message("{count} more", count=len(others))]
    # A name that is typed in ROLES can hold none of these.
    return re.sub(r"[\s,;=]+", " ", " + ".join(names))
