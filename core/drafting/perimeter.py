"""Drafts the perimeter: lays it out, tries it against the checks, and mends what they find."""

from collections.abc import Iterator

import numpy as np
import shapely
from scipy.spatial import KDTree
from shapely import Geometry

from ..measure.protection.protection import Protection
from ..model.grid import Floats, Mask
from ..model.plan import Feature
from ..model.rules import Rules
from ..model.shapes import EMPTY
from ..progress import Progress
from ..text import say
from . import fences
from .footprints import Siting
from .layout import Edge, Layout
from .proposal import control
from .ring import rings_of
from .room import Room
from .rows import rows_for
from .stubs import without_stubs
from .traps import MOST_BASIN_ACRES, USUAL_GRAIN, TrapSite
from .troubles import Trouble, lone_spots, troubles

MOST_ROUNDS = 14
# After so many, traps only grow, since two may take turns at one load for ever.
SHRINKING_ROUNDS = 5
SAME_TRAP_FT = 20
LEAST_SPOT_SQFT = 150
INTO_TRAP_FT = 1.2


class Perimeter:
    def __init__(self, base: Protection, room: Room, rules: Rules) -> None:
        self._base, self._room, self._rules = base, room, rules
        self._terrain = base.terrains[-1]
        self._edges = [
            Edge(ring, room, base.final, rules.fence_fall.limit)
            for ring in rings_of(room.enclosure, self._terrain)
        ]
        reach = room.enclosure.buffer(self._terrain.grid.cell_ft)
        self._insides = [terrain.mask(reach) for terrain in base.terrains]
        self._sites: list[TrapSite] = []
        self._spots: list[TrapSite] = []
        self._rows: list[Feature] | None = None
        self._pads = shapely.union_all(
            [EMPTY, *(c.feature.geometry for c in base.of("tracking_pad"))]
        )

    def draft(self, progress: Progress) -> list[Feature]:
        drafted: list[Feature] = []
        tried, traps = self._base, list[tuple[TrapSite, Feature]]()
        for done in range(MOST_ROUNDS if self._edges else 0):
            progress.reach(done / MOST_ROUNDS)
            if drafted and self._rows is None:
                self._rows = rows_for(tried, self._room, self._pads)
                drafted, tried = (
                    drafted + self._rows,
                    tried.adding(self._rows) if self._rows else tried,
                )
            is_resized = self._resize(traps, tried, may_shrink=done < SHRINKING_ROUNDS)
            if not (self._learn(tried, may_add_spots=not is_resized) or is_resized):
                break
            traps, lines = self._lay_out()
            drafted = [*(trap for _, trap in traps), *lines, *(self._rows or ())]
            tried = self._base.adding(drafted)
        return without_stubs(drafted, self._base, tried)

    def _learn(self, tried: Protection, *, may_add_spots: bool) -> bool:
        """Whether anything new was found. What a berm did not cure gets a trap of its own."""
        is_changed, spots = False, list(lone_spots(tried, self._rules))
        xy = np.vstack([edge.ring.xy for edge in self._edges])
        stations, starts = KDTree(xy), np.cumsum([0, *(len(e.ring.xy) for e in self._edges)])
        before = np.concatenate([edge.trap_sqft for edge in self._edges]) > 0
        uncured: list[Floats] = []
        for trouble in troubles(tried, self._insides, self._rules):
            at = stations.query(trouble.xy)[1]
            spots += _worst(trouble, trouble.is_at_inlet)
            uncured += _worst(trouble, before[at] & ~trouble.is_at_inlet)
            for edge, start in zip(self._edges, starts, strict=False):
                size = len(edge.ring.xy)
                own = (at >= start) & (at < start + size) & ~trouble.is_at_inlet
                for known, chosen in (
                    (edge.load_sqft, own),
                    (edge.trap_sqft, own & trouble.needs_trap),
                ):
                    found_sqft = np.bincount(at[chosen] - start, trouble.sqft[chosen], size)
                    is_changed |= bool(found_sqft[known == 0].sum() >= 20)
                    np.maximum(known, found_sqft, out=known)
        if may_add_spots and not is_changed:
            spots += uncured
        for xy in spots:
            is_known = any(np.hypot(*(xy - each.xy)) < SAME_TRAP_FT / 2 for each in self._spots)
            if not is_known and self._room.free.dwithin(shapely.Point(xy), 2):
                uphill = self._terrain.uphill(xy[None], 30)[0]
                self._spots.append(TrapSite(xy, np.array([uphill[1], -uphill[0]])))
                is_changed = True
        return is_changed

    def _resize(
        self, traps: list[tuple[TrapSite, Feature]], tried: Protection, *, may_shrink: bool
    ) -> bool:
        is_changed = False
        for site, trap in traps:
            own = [load for load in tried.trap_loads if load.trap.feature is trap]
            if load := max(own, key=lambda e: e.least_sqft(e.grain or USUAL_GRAIN), default=None):
                was, was_basin = site.area_sqft(self._rules), site.is_basin(self._rules)
                now = TrapSite(site.xy, site.along, load)
                is_short = (
                    now.area_sqft(self._rules) > 1.04 * was or now.is_basin(self._rules) > was_basin
                )
                is_ample = may_shrink and now.area_sqft(self._rules) < 0.7 * was
                if site.load is None or is_short or is_ample:
                    site.load, is_changed = load, True
        return is_changed

    def _lay_out(self) -> tuple[list[tuple[TrapSite, Feature]], list[Feature]]:
        layout = Layout()
        for edge in self._edges:
            edge.add_to(layout)
        sites = [self._site_at(*point) for point in layout.low_points]
        traps, dug = list[tuple[TrapSite, Feature]](), EMPTY
        sites = sorted((*sites, *self._spots), key=lambda each: -each.area_sqft(self._rules))
        needs = [(shapely.Point(site.xy), site.area_sqft(self._rules)) for site in sites]
        for number, (site, (point, area_sqft)) in enumerate(zip(sites, needs, strict=True)):
            is_too_much = site.load is not None and site.load.acres > MOST_BASIN_ACRES
            if is_too_much or dug.dwithin(point, 1):
                continue
            later = needs[number + 1 :]
            siting = Siting(point, site.along, area_sqft, self._room, self._terrain, later)
            if shape := siting.footprint(dug | self._pads):
                traps.append((site, site.drawn(shape, self._base.terrains, self._rules)))
                dug |= shape
        return traps, [*self._berms(layout, dug), *self._fences(layout, dug)]

    def _site_at(self, xy: Floats, along: Floats) -> TrapSite:
        """A low point that has moved a little keeps the size that was found for it."""
        for site in self._sites:
            if np.hypot(*(xy - site.xy)) < SAME_TRAP_FT:
                site.xy, site.along = xy, along
                return site
        self._sites.append(TrapSite(xy, along))
        return self._sites[-1]

    def _berms(self, layout: Layout, dug: Geometry) -> Iterator[Feature]:
        reason = say("It leads runoff that a fence cannot hold to a trap.")
        height_in = self._rules.diversion.limit
        for line in layout.berms:
            for piece in fences.pieces(line - dug.buffer(-INTO_TRAP_FT), 4):
                remark = "Mountable across the tracking pad" if piece.intersects(self._pads) else ""
                yield control("diversion", piece, reason, depth_in=height_in, remark=remark)

    def _fences(self, layout: Layout, dug: Geometry) -> Iterator[Feature]:
        reason = say("It catches sheet flow from the disturbed ground above it.")
        # An end that meets a trap needs no turn.
        free = self._room.free - dug.buffer(fences.HOOK_FT / 2)
        for line in layout.fences:
            whole = fences.hooked(line, self._terrain, free) - dug
            yield from fences.laid(whole, self._pads, reason)


def _worst(trouble: Trouble, among: Mask) -> list[Floats]:
    if trouble.sqft[among].sum() < LEAST_SPOT_SQFT:
        return []
    return [trouble.xy[among][trouble.sqft[among].argmax()]]
