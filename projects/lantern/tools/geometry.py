"""Triangle meshes and the surfaces that they are sampled from. Z is up, and units are metres."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]
Vector = Sequence[float] | Array
# Gives the points at u (around) and v (along), which both run from 0 to 1.
Surface = Callable[[Array, Array], Array]

TAU = 2 * np.pi


def unit(vectors: Array) -> Array:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-20)


def smoothstep(low: Array | float, high: Array | float, value: Array | float) -> Array:
    t = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def rgb(code: str) -> Array:
    """An sRGB colour from its six hex digits."""
    return np.array(list(bytes.fromhex(code))) / 255


def mix(a: Array | str, b: Array | str, amount: Array | float) -> Array:
    start, end = (rgb(color) if isinstance(color, str) else color for color in (a, b))
    return start + (end - start) * np.clip(amount, 0, 1)[..., None]


def rotation(degrees: Vector) -> Array:
    """The matrix Rz Ry Rx, as Skene reads a rotation."""
    matrix = np.eye(3)
    for axis, angle in enumerate(np.radians(degrees)):
        i, j = (axis + 1) % 3, (axis + 2) % 3
        turn = np.eye(3)
        turn[[i, j, j, i], [i, j, i, j]] = (
            np.cos(angle),
            np.cos(angle),
            np.sin(angle),
            -np.sin(angle),
        )
        matrix = turn @ matrix
    return matrix


def ripple(points: Array, wavelength: float, seed: int = 0) -> Array:
    """Smooth noise in space, mostly between -1 and 1."""
    random = np.random.default_rng(seed)
    waves = unit(random.normal(size=(8, 3))) * random.uniform(0.6, 1.6, (8, 1)) * TAU / wavelength
    return np.sin(points @ waves.T + random.uniform(0, TAU, 8)).sum(axis=-1) / 3


@dataclass
class Mesh:
    """Every array but `triangles` has a row for each vertex. Colours are sRGB."""

    positions: Array
    normals: Array
    triangles: Array
    uvs: Array
    colors: Array = field(default_factory=lambda: np.ones(3))

    def __post_init__(self) -> None:
        self.colors = np.broadcast_to(self.colors, self.positions.shape)

    def placed(
        self, at: Vector = (0, 0, 0), turn: Vector = (0, 0, 0), size: Vector | float = 1
    ) -> "Mesh":
        matrix = rotation(turn).T
        positions = (self.positions * size) @ matrix + at
        return replace(self, positions=positions, normals=unit((self.normals / size) @ matrix))

    def painted(self, color: Array | str) -> "Mesh":
        return replace(self, colors=rgb(color) if isinstance(color, str) else color)

    def tiled(self, across: float, along: float) -> "Mesh":
        return replace(self, uvs=self.uvs * (across, along))

    def with_backs(self) -> "Mesh":
        """Seen from both sides with the same normals, as suits grass and leaves."""
        return replace(self, triangles=np.concatenate([self.triangles, self.triangles[:, ::-1]]))

    def faceted(self, tiles_per_metre: float = 1) -> "Mesh":
        """Flat shaded, with each face's texture projected along its nearest axis."""
        corners = self.positions[self.triangles]
        facing = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        has_area = np.linalg.norm(facing, axis=1) > 1e-9
        picks = self.triangles[has_area].ravel()
        normals = np.repeat(unit(facing[has_area]), 3, axis=0)
        other_axes = np.array([[1, 2], [0, 2], [0, 1]])[np.abs(normals).argmax(axis=1)]
        uvs = np.take_along_axis(self.positions[picks], other_axes, axis=1) * tiles_per_metre
        triangles = np.arange(len(picks)).reshape(-1, 3)
        return Mesh(self.positions[picks], normals, triangles, uvs, self.colors[picks])


def merge(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes)
    starts = np.cumsum([0] + [len(part.positions) for part in parts[:-1]])
    return Mesh(
        np.concatenate([part.positions for part in parts]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.triangles + start for part, start in zip(parts, starts, strict=True)]),
        np.concatenate([part.uvs for part in parts]),
        np.concatenate([part.colors for part in parts]),
    )


def grid_triangles(columns: int, rows: int) -> Array:
    """Over (columns + 1) x (rows + 1) vertices, stored row by row."""
    index = np.arange((columns + 1) * (rows + 1)).reshape(rows + 1, columns + 1)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    return np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)


def sample(surface: Surface, around: int, along: int | Array) -> Mesh:
    """`along` is a number of rows, or the v of each."""
    rows = np.linspace(0, 1, along + 1) if isinstance(along, int) else along
    u, v = (axis.ravel() for axis in np.meshgrid(np.linspace(0, 1, around + 1), rows))
    step = 1e-3
    inner = np.clip(v, 2 * step, 1 - 2 * step)  # A pole has no tangents of its own.
    du = surface(u + step, inner) - surface(u - step, inner)
    dv = surface(u, inner + step) - surface(u, inner - step)
    triangles = grid_triangles(around, len(rows) - 1)
    return Mesh(surface(u, v), unit(np.cross(du, dv)), triangles, np.stack([u, v], axis=-1))


def spline(points: Array, t: Array) -> Array:
    """The Catmull-Rom curve through the rows of `points`, for t from 0 to 1."""
    padded = np.concatenate([2 * points[:1] - points[1:2], points, 2 * points[-1:] - points[-2:-1]])
    position = t * (len(points) - 1)
    index = np.clip(position.astype(int), 0, len(points) - 2)
    f = (position - index)[..., None]
    a, b, c, d = (padded[index + offset] for offset in range(4))
    return b + 0.5 * f * (c - a + f * (2 * a - 5 * b + 4 * c - d + f * (3 * (b - c) + d - a)))


def tube(*sections: Vector, side: Vector = (1, 0, 0), caps: float = 0.15) -> Surface:
    """A limb through sections (x, y, z, radius), or (x, y, z, radius along `side`, other radius).

    `caps` is the part of its length at each end that is rounded off; with 0 the ends are open.
    """
    table = np.array([[*section, section[3]][:5] for section in sections], dtype=float)

    def surface(u: Array, v: Array) -> Array:
        t = (1 - np.cos(np.pi * v)) / 2 if caps else v  # Rounded ends need closer rows.
        here = spline(table, t)
        tangent = unit(spline(table, t + 1e-4)[..., :3] - here[..., :3])
        second = unit(np.cross(tangent, side))
        first = np.cross(second, tangent)
        radii = np.maximum(here[..., 3:], 0)
        if caps:
            into_cap = 1 - np.minimum(np.minimum(t, 1 - t) / caps, 1)
            radii = radii * np.sqrt(np.maximum(1 - into_cap**2, 0))[..., None]
        angle = TAU * u[..., None]
        offset = first * radii[..., :1] * np.sin(angle) - second * radii[..., 1:] * np.cos(angle)
        return here[..., :3] + offset

    return surface


def ellipsoid(centre: Vector, radii: Vector, turn: Vector = (0, 0, 0)) -> Surface:
    def surface(u: Array, v: Array) -> Array:
        ring = np.sin(np.pi * v)
        ball = [ring * np.sin(TAU * u), -ring * np.cos(TAU * u), -np.cos(np.pi * v)]
        return (np.stack(ball, axis=-1) * radii) @ rotation(turn).T + centre

    return surface


def ring(centre: Vector, radii: Vector, thickness: Vector, turn: Vector = (0, 0, 0)) -> Surface:
    """A level oval; `thickness` is the half width and half height of its band."""

    def surface(u: Array, v: Array) -> Array:
        out = -thickness[0] * np.cos(TAU * v)
        x, y = (radii[0] + out) * np.sin(TAU * u), -(radii[1] + out) * np.cos(TAU * u)
        z = -thickness[1] * np.sin(TAU * v)
        return np.stack([x, y, z], axis=-1) @ rotation(turn).T + centre

    return surface


def lathe(profile: Sequence[Vector], sides: int = 16) -> Mesh:
    """Turns (radius, z) points about Z, from the bottom up. Each corner of the profile is sharp."""
    return merge(
        _band(np.array(low), np.array(high), sides)
        for low, high in zip(profile, profile[1:], strict=False)
    )


def _band(low: Array, high: Array, sides: int) -> Mesh:
    def surface(u: Array, v: Array) -> Array:
        radius, z = (low + (high - low) * v[:, None]).T
        return np.stack([radius * np.cos(TAU * u), radius * np.sin(TAU * u), z], axis=-1)

    band = sample(surface, sides, 1)
    if abs(high[1] - low[1]) < abs(high[0] - low[0]):
        band.uvs = band.positions[:, :2]
    else:
        band.uvs = np.stack([band.uvs[:, 0], band.positions[:, 2]], axis=-1)
    return band


def cube_faces(steps: Sequence[Array]) -> Mesh:
    """A box whose faces are cut at these coordinates. Texture v follows a face's longer side."""
    faces = []
    for axis in range(3):
        i, j = (axis + 1) % 3, (axis + 2) % 3
        a, b = (grid.ravel() for grid in np.meshgrid(steps[i], steps[j]))
        uvs = np.stack([a, b] if steps[j][-1] >= steps[i][-1] else [b, a], axis=-1)
        for sign in (1, -1):
            positions, normals = np.zeros((2, len(a), 3))
            positions[:, axis], positions[:, i], positions[:, j] = sign * steps[axis][-1], a, b
            normals[:, axis] = sign
            triangles = grid_triangles(len(steps[i]) - 1, len(steps[j]) - 1)[:, ::sign]
            faces.append(Mesh(positions, normals, triangles, uvs))
    return merge(faces)


def box(centre: Vector, size: Vector, bevel: float = 0.01, turn: Vector = (0, 0, 0)) -> Mesh:
    half = np.array(size) / 2
    mesh = cube_faces([np.array([-h, bevel - h, h - bevel, h]) for h in half])
    core = np.clip(mesh.positions, bevel - half, half - bevel)
    mesh.normals = unit(mesh.positions - core)
    mesh.positions = core + bevel * mesh.normals
    # No two boxes show the same patch of their texture.
    mesh.uvs = mesh.uvs + np.dot(centre, [[3.1, 1.3], [1.7, 2.9], [2.3, 0.7]]) % 1
    return mesh.placed(centre, turn)
