"""Finds the legends, details and title blocks that are drawn in model space beside the site.

Distance alone proves nothing, since a stream or a protected inlet may be far off. So a thing is
left out only if it is clear of the site and is also drawn as a legend or a detail is: in a titled
frame, gathered around a title, or in a column of samples.
"""

import re
from collections.abc import Iterator
from functools import cache

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from shapely import Geometry

from ...model.geometry import EMPTY
from ...model.grid import Ints, Mask
from .drawing import CadEntity, EntityKind
from .layer_roles import RoleByLayer, is_legend_name, suggest_cad_role

# Nothing nearer to the site is left out, nor anything within FAR_FT unless it is framed or listed.
CLEAR_FT = 10
FAR_FT = 100
# The rows of a legend are half an inch apart at most, at 100 ft to the inch.
GAP_FT = 50
MAX_SAMPLE_FT = 120
MAX_DETAIL_FT = 250
ALIGNED_FT = 2
# An inlet this near to a road or a pipe belongs with it.
BESIDE_FT = 15
# More than this near one title is a map, and would take long to compare.
MAX_GATHERED = 3000

TITLE = re.compile(
    r"\b(legend|details?|n\.? ?t\.? ?s|not to scale|no scale|typical section|section (\w)-\2"
    r"|(plan|profile|section|elevation|isometric) view|(vicinity|location|key) map"
    r"|drawn by|checked by|sheet (no|number|title|\d+ of))\b|^((map |symbol )?key|symbols)\W*$"
)
# A note beside a real feature only points to a detail.
CALLOUT = re.compile(r"\b(see|per|refer|install|provide|shown)\b|\(.*detail|detail \w+ ?/")
MAX_TITLE_LETTERS = 60
LEGEND = re.compile(r"(?i)leg(end|n)|\bkey\b|symbols")
# A legend's caption names a kind of water, and a label names one of them.
OWN_NAME = re.compile(
    r"(?i)\b(wetland|pond|stream|waterway|marsh)( area| no\.?)?[ #'\"-]+"
    r"([a-z]|[a-z]{0,2}-?\d\d?)\b(?![./'])"
    r"|^wl?-?\d\d?\b|^(?!.*\b(ex\w*|prop\w*|of|or|navigable)\b)\w+( \w+)? (creek|river|brook)$"
)
WATERS = ("wetlands", "hydrography")
WORK = ("site", "disturbance")
# Losing a real one of these could hide a fault, so it goes only if it is drawn like a sample.
GUARDED = (
    *(*WORK, "stockpiles", "wetlands", "hydrography", "floodplains", "corridors"),
    *("ditches", "roads", "parcels", "woodland"),
)

Shapes = NDArray[np.object_]


class ModelSpace:
    """A drawing's entities, other than 3D faces, with where each lies from the site."""

    def __init__(
        self,
        entities: list[CadEntity],
        roles: RoleByLayer,
        feet_per_unit: float,
        known_site: Geometry | None = None,
    ) -> None:
        """`known_site` is a parcel from another file, in the drawing's coordinates."""
        self._entities = [entity for entity in entities if entity.kind is not EntityKind.FACE]
        self._foot = 1 / feet_per_unit
        self._shapes = np.array([entity.geometry for entity in self._entities], dtype=object)
        self._bounds = shapely.bounds(self._shapes).reshape(-1, 4)
        self._size_ft = (self._bounds[:, 2:] - self._bounds[:, :2]).max(axis=1) * feet_per_unit
        self._is_text = np.array([e.kind is EntityKind.TEXT for e in self._entities], dtype=bool)
        own = [None if e.kind is EntityKind.TEXT else roles.get(e.layer) for e in self._entities]
        self._keys = np.array([role.key if role else "" for role in own], dtype=str)
        self._codes = np.array([role.code if role else "" for role in own], dtype=str)
        is_named = cache(is_legend_name)
        self._is_title = np.array(
            [_is_title(e.text) or is_named(e.layer) or is_named(e.block) for e in self._entities],
            dtype=bool,
        )
        self._is_away = self._is_far = np.zeros(len(self._entities), dtype=bool)
        if self._is_title.any() or (self._keys != "").any():
            self._has_elevation = _has_elevation(self._shapes) & ~self._is_text
            if (site := self._site(known_site)) is not None:
                shapely.prepare(site)
                self._is_away = ~shapely.dwithin(site, self._shapes, CLEAR_FT * self._foot)
                self._is_far = ~shapely.dwithin(site, self._shapes, FAR_FT * self._foot)

    def legend_entities(self) -> list[CadEntity]:
        """Gives the entities that make up legends, details and title blocks."""
        if not self._is_away.any():
            return []
        is_out = np.zeros(len(self._entities), dtype=bool)
        for group in (*self._framed(), *self._listed(), *self._gathered()):
            is_out[group] = True
        is_out[self._real_waters(np.flatnonzero(is_out & np.isin(self._keys, WATERS)))] = False
        return [self._entities[index] for index in np.flatnonzero(is_out)]

    def _real_waters(self, waters: Ints) -> Ints:
        """Gives those that have a name of their own, or are near the site and no plain sample."""
        if not len(waters):
            return waters
        texts = np.flatnonzero(self._is_text)
        texts = texts[self._near(texts, waters, GAP_FT)]
        is_real = ~self._is_far[waters] & ~self._may_go(waters)
        for text in texts:
            if OWN_NAME.search(self._entities[text].text):
                is_real[shapely.distance(self._shapes[text], self._shapes[waters]).argmin()] = True
        for at in np.flatnonzero(~self._is_far[waters]):
            # A swatch has its caption level with it.
            _, south, _, north = self._bounds[waters[at]]
            near = texts[self._near(texts, waters[at : at + 1], GAP_FT)]
            off = abs(self._bounds[near, 1] - (south + north) / 2) - (north - south) / 2
            is_box = self._shapes[waters[at]].convex_hull.area > 0
            is_real[at] |= is_box and not (off <= ALIGNED_FT * self._foot).any()
        return waters[is_real]

    def far_controls(self) -> list[CadEntity]:
        """Gives the controls that are far from the site, with nothing near for them to serve."""
        far = np.flatnonzero(self._is_far & (self._keys == "controls"))
        served = (*WORK, "stockpiles", "utilities", "culverts", "storm_pipes", "ditches", "inlets")
        others = np.flatnonzero(np.isin(self._keys, served))
        return [self._entities[index] for index in far[~self._near(far, others, BESIDE_FT)]]

    def _site(self, known: Geometry | None) -> Geometry | None:
        """Returns the parcel with its limits of work, or else the largest mapped group."""
        work = self._largest_group(np.isin(self._keys, WORK))
        reach = FAR_FT * self._foot
        # A drawing on a local grid is nowhere near its parcel.
        if known and shapely.dwithin(known, self._shapes[self._keys != ""], reach).any():
            return known | work if work and shapely.dwithin(known, work, reach) else known
        is_mapped = (self._keys != "") | self._has_elevation
        return work or self._largest_group(is_mapped & ~np.isin(self._keys, GUARDED))

    def _largest_group(self, is_part: Mask) -> Geometry | None:
        """A legend has samples of boundaries too, so a small group beside a title is not it."""
        members = np.flatnonzero(is_part & ~self._is_title)
        if len(members) > MAX_GATHERED:
            return shapely.multipoints(self._bounds[members].reshape(-1, 2)).convex_hull
        titles = shapely.geometrycollections(self._shapes[self._is_title].tolist() or [EMPTY])
        groups = [
            shapely.geometrycollections(self._shapes[group])
            for group in self._groups(members, GAP_FT)
            if self._size_ft[group].max() > GAP_FT
            or not shapely.dwithin(titles, self._shapes[group], FAR_FT * self._foot).any()
        ]
        if not (best := max(groups, key=lambda group: group.convex_hull.length, default=None)):
            return None
        inside = shapely.union_all(shapely.get_parts(shapely.polygonize([best])))
        is_closed = inside.area > best.convex_hull.area / 10
        return shapely.union_all([inside, best]) if is_closed else best.convex_hull

    def _framed(self) -> Iterator[Ints]:
        """Yields all that lies within each rectangle that has no role and holds a title."""
        is_ring = self._is_away & (self._keys == "") & shapely.is_closed(self._shapes)
        rings = np.flatnonzero(is_ring & (shapely.get_num_coordinates(self._shapes) <= 6))
        tree, titles = shapely.STRtree(self._shapes), shapely.STRtree(self._shapes[self._is_title])
        frames = shapely.convex_hull(self._shapes[rings])
        for frame in frames[np.unique(titles.query(frames, "covers")[0])]:
            inside = tree.query(frame, "covers")
            # A sheet's border has the site inside it too.
            if _is_rectangle(frame) and self._is_away[inside].all():
                yield inside

    def _listed(self) -> Iterator[Ints]:
        """Yields small samples of several roles, one under another or side by side."""
        is_sample = self._is_away & (self._keys != "") & (self._size_ft <= MAX_SAMPLE_FT)
        samples = np.flatnonzero(is_sample)
        samples = samples[self._may_go(samples)]
        texts = np.flatnonzero(self._is_text & self._is_away)
        controls = samples[self._keys[samples] == "controls"]
        seeds = np.concatenate([controls, np.flatnonzero(self._is_title & self._is_away)])
        for group in self._groups_around(seeds, samples, GAP_FT):
            for column in self._columns(group):
                beside = texts[self._near(texts, column, GAP_FT)]
                codes = set(self._codes[column])
                captions = {suggest_cad_role(self._entities[index].text) for index in beside[:200]}
                named = {caption.code for caption in captions if caption} & codes
                kinds = {code for code in codes if code.startswith("controls")}
                is_told = self._is_title[beside].any()
                # A real pile off the site has its own fence and pad.
                is_yard = np.isin(self._keys[column], (*WORK, "stockpiles")).any()
                is_plain = self._is_far[column].all() and len(kinds) > 1 + is_yard
                if is_told or len(named) > 2 or (is_plain and len(codes) > 2):
                    yield np.concatenate([column, beside])

    def _columns(self, group: Ints) -> Iterator[Ints]:
        """Yields those whose ends or middles line up, and which do not lie on one another."""
        for axis in (0, 1):
            low, high = self._bounds[group, axis], self._bounds[group, axis + 2]
            slack = ALIGNED_FT * self._foot
            for mark in np.unique(np.round(np.append(low, (low + high) / 2) / slack))[:200] * slack:
                is_on = np.minimum(abs(low - mark), abs((low + high) / 2 - mark)) <= slack
                if len(set(self._codes[group[is_on]])) < 2:
                    continue
                # A symbol is centred beside lines that start at the margin.
                is_on |= (low >= low[is_on].min() - slack) & (high <= high[is_on].max() + slack)
                rows = list(self._groups(group[is_on], ALIGNED_FT / 4))
                if sum(len(set(self._codes[row])) == 1 for row in rows) > max(1, len(rows) / 2):
                    yield group[is_on]

    def _gathered(self) -> Iterator[Ints]:
        """Yields what stands around a title, far from the site and from mapped features."""
        titles = np.flatnonzero(self._is_title & self._is_far)
        if not len(titles):
            return
        is_long = self._size_ft > MAX_DETAIL_FT
        loose = np.flatnonzero(self._is_far & ~is_long)
        features = np.flatnonzero((is_long | ~self._is_far) & (self._keys != ""))
        ground = np.flatnonzero((is_long | ~self._is_far) & self._has_elevation)
        is_tied = self._near(loose, features, BESIDE_FT) & ~self._is_text[loose]
        is_point = self._size_ft[loose] == 0
        is_tied |= self._has_elevation[loose] & (is_point | self._near(loose, ground, FAR_FT))
        loose = loose[~is_tied & self._may_go(loose)]
        for group in self._groups_around(titles, loose, GAP_FT):
            # A legend has samples of water, but a detail has none.
            named = (self._entities[index] for index in group[self._is_title[group]])
            is_legend = any(LEGEND.search(f"{e.text} {e.layer} {e.block}") for e in named)
            yield group if is_legend else group[~np.isin(self._keys[group], WATERS)]

    def _may_go(self, members: Ints) -> Mask:
        """A sample is a symbol, a straight line or a box, and a real wetland is none of those."""
        may_go = ~np.isin(self._keys[members], GUARDED)
        for at in np.flatnonzero(~may_go & (self._size_ft[members] <= MAX_SAMPLE_FT)):
            hull = self._shapes[members[at]].convex_hull
            is_swatch = hull.area <= (GAP_FT * self._foot) ** 2 and _is_rectangle(hull)
            may_go[at] = is_swatch or not hull.area
        return may_go

    def _near(self, ones: Ints, others: Ints, distance_ft: float) -> Mask:
        tree = shapely.STRtree(self._shapes[ones])
        found = tree.query(self._shapes[others], "dwithin", distance_ft * self._foot)[1]
        return np.isin(np.arange(len(ones)), found)

    def _groups_around(self, seeds: Ints, members: Ints, gap_ft: float) -> Iterator[Ints]:
        """Yields the groups of `members` that `seeds` reach in steps of at most the gap."""
        tree, is_seen = shapely.STRtree(self._shapes[members]), np.zeros(len(members), dtype=bool)
        for seed in seeds:
            group, waiting = list[int](), [self._shapes[seed]]
            while waiting and len(group) <= MAX_GATHERED:
                found = tree.query(waiting.pop(), "dwithin", gap_ft * self._foot)
                found = found[~is_seen[found]]
                is_seen[found] = True
                group += found.tolist()
                waiting += list(self._shapes[members[found]])
            if 0 < len(group) <= MAX_GATHERED:
                yield members[group]

    def _groups(self, members: Ints, gap_ft: float) -> Iterator[Ints]:
        """Splits them wherever their boxes are more than the gap apart."""
        if not len(members):
            return
        half = gap_ft * self._foot / 2
        boxes = shapely.box(*(self._bounds[members] + [-half, -half, half, half]).T)
        pairs = shapely.STRtree(boxes).query(boxes)
        links = coo_array((np.ones(pairs.shape[1]), tuple(pairs)), shape=(len(members),) * 2)
        count, labels = connected_components(links, directed=False)
        yield from (members[labels == label] for label in range(count))


def _is_title(text: str) -> bool:
    if not text:
        return False
    text = re.sub(r"%%[uo]", "", text.lower())
    is_short = len(text) <= MAX_TITLE_LETTERS or text.startswith("legend")
    return is_short and bool(TITLE.search(text)) and not CALLOUT.search(text)


def _is_rectangle(hull: Geometry) -> bool:
    return bool(hull.area > 0.99 * shapely.oriented_envelope(hull).area)


def _has_elevation(shapes: Shapes) -> Mask:
    xyz, owners = shapely.get_coordinates(shapes, include_z=True, return_index=True)
    return np.bincount(owners, np.abs(xyz[:, 2]) > 0.001, len(shapes)) > 0
