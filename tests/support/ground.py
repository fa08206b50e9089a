"""Ground with closed-form answers, as functions of x and y in feet."""

import itertools
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import affinity

BASE_FT = 900.0


def square(side_ft):
    """Centred on the origin."""
    return shapely.box(-side_ft / 2, -side_ft / 2, side_ft / 2, side_ft / 2)


def level(x, y):
    return np.full(np.shape(x), BASE_FT)


def plane(percent, falling_toward_deg=180):
    east, north = np.sin(np.radians(falling_toward_deg)), np.cos(np.radians(falling_toward_deg))
    return lambda x, y: BASE_FT - percent / 100 * (x * east + y * north)


def valley(x, y):
    """A V along x = 0, with 5 % sides, falling 2 % to the south."""
    return BASE_FT + 0.05 * np.abs(x) + 0.02 * y


def hill(percent, ridge_ft):
    """It falls on both sides of a ridge along y = `ridge_ft`."""
    return lambda x, y: BASE_FT - percent / 100 * np.abs(y - ridge_ft) + 0 * x


def ridged_valley(percent, ridge_ft, side_percent, half_width_ft):
    """A hill, with sides that rise from x = 0 to ridges at `half_width_ft` on either hand."""
    along = hill(percent, ridge_ft)
    return lambda x, y: (
        along(x, y) + side_percent / 100 * (half_width_ft - np.abs(np.abs(x) - half_width_ft))
    )


def hollow(x, y):
    """A `valley` whose sides and head fall away again 90 ft out, so that no more land drains in."""
    return valley(90 - np.abs(np.abs(x) - 90), 90 - np.abs(y - 90))


def dammed(x, y):
    """The `valley`, crossed at y = -50 by a level road 4 ft above its bed."""
    return np.maximum(valley(x, y), 903 - np.maximum(np.abs(y + 50) - 12, 0) / 3)


def raised(ground, *lifts):
    """Each lift is a shape and the depth of fill on it, with vertical sides."""
    return lambda x, y: (
        ground(x, y) + sum(depth_ft * shapely.contains_xy(shape, x, y) for shape, depth_ft in lifts)
    )


def noisy(ground, deviation_ft, seed=1):
    return lambda x, y: ground(x, y) + np.random.default_rng(seed).normal(0, deviation_ft, x.shape)


def rounded(ground, digits=2):
    return lambda x, y: np.round(ground(x, y), digits)


def with_hole(ground, shape, value=np.nan):
    return lambda x, y: np.where(shapely.contains_xy(shape, x, y), value, ground(x, y))


@dataclass(frozen=True)
class Pad:
    """A top of a by b, h above level ground, with sides of s to 1 that meet in hips."""

    a: float = 80
    b: float = 50
    h: float = 4
    s: float = 4
    turn_deg: float = 0
    shift_ft: float = 0

    def __call__(self, x, y):
        cos, sin = np.cos(np.radians(self.turn_deg)), np.sin(np.radians(self.turn_deg))
        x, y = x - self.shift_ft, y - self.shift_ft
        u, v = x * cos + y * sin, y * cos - x * sin
        out_ft = np.maximum(np.maximum(np.abs(u) - self.a / 2, np.abs(v) - self.b / 2), 0)
        return BASE_FT + np.sign(self.h) * np.maximum(abs(self.h) - out_ft / self.s, 0)

    @property
    def r(self):
        return self.s * abs(self.h)

    @property
    def volume_cy(self):
        return abs(self.h) * (self.a * self.b + (self.a + self.b) * self.r + 4 * self.r**2 / 3) / 27

    @property
    def faces_sqft(self):
        return (self.a + 2 * self.r) * (self.b + 2 * self.r) - self.a * self.b

    @property
    def toe(self):
        half_a, half_b = self.a / 2 + self.r, self.b / 2 + self.r
        turned = affinity.rotate(shapely.box(-half_a, -half_b, half_a, half_b), self.turn_deg)
        return affinity.translate(turned, self.shift_ft, self.shift_ft)

    def triangles(self, apron_ft=0):
        """The corners of its top and faces, and of level ground around it."""
        rings = [(0, self.h), (self.r, 0), *([(self.r + apron_ft, 0)] if apron_ft else [])]
        signs = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
        cos, sin = np.cos(np.radians(self.turn_deg)), np.sin(np.radians(self.turn_deg))
        corners = []
        for out_ft, up_ft in rings:
            xy = signs * (self.a / 2 + out_ft, self.b / 2 + out_ft) @ [[cos, sin], [-sin, cos]]
            corners.append(np.column_stack([xy + self.shift_ft, np.full(4, BASE_FT + up_ft)]))
        quads = [corners[0]] + [
            np.array([inner[n - 1], outer[n - 1], outer[n], inner[n]])
            for inner, outer in itertools.pairwise(corners)
            for n in range(4)
        ]
        return np.array([quad[half] for quad in quads for half in ([0, 1, 2], [0, 2, 3])])


def meshed(ground, xs, ys):
    """The corners of two triangles in each box of a lattice."""
    x, y = np.meshgrid(np.asarray(xs, float), np.asarray(ys, float))
    points = np.stack([x, y, np.broadcast_to(ground(x, y), x.shape)], axis=-1)
    a, b, c, d = points[:-1, :-1], points[:-1, 1:], points[1:, 1:], points[1:, :-1]
    return np.concatenate([np.stack(each, axis=2) for each in ((a, b, c), (a, c, d))]).reshape(
        -1, 3, 3
    )
