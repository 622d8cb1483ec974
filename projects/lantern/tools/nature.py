"""The island and what grows on it."""

import numpy as np
from geometry import (
    TAU,
    Array,
    Mesh,
    cube_faces,
    ellipsoid,
    grid_triangles,
    merge,
    mix,
    ripple,
    sample,
    smoothstep,
    tube,
    unit,
)
from gltf import Material, Model
from textures import LEAVES, MATTE, STONE, TURF, WOOD

ISLAND_RADIUS = 6.5
GLOWING_CAP = Material("glowing cap", roughness=0.5, glow="2fb4d6")


def mossy(mesh: Mesh, stone: Array | str, cover: float = 0) -> Mesh:
    """Paints stone, darker toward the ground, with moss on what faces up."""
    patches = ripple(mesh.positions, 1.1, seed=3)
    color = mix("5d6260", stone, 0.45 + mesh.positions[:, 2] * 1.5)
    moss = smoothstep(0.75, 1.15, 0.7 * mesh.normals[:, 2] + 0.6 * patches + cover)
    return mesh.painted(mix(color, "74963f", 0.85 * moss))


def boulder(seed: int, detail: int = 5) -> Mesh:
    """A ball of radius 1 with slices cut off it."""
    random = np.random.default_rng(seed)
    mesh = cube_faces([np.linspace(-1, 1, detail)] * 3)
    points = unit(mesh.positions)
    for direction in unit(random.normal(size=(16, 3))):
        points -= np.maximum(points @ direction - random.uniform(0.6, 0.85), 0)[:, None] * direction
    mesh.positions = points
    return mesh


def rock(seed: int) -> Model:
    mesh = boulder(seed, 6).placed((0, 0, 0.22), size=(0.75, 0.6, 0.6)).faceted(0.9)
    return {STONE: mossy(mesh, "a5a6b0")}


def shore(u: Array) -> Array:
    """The points of the island's rim."""
    circle = np.stack([np.cos(TAU * u), np.sin(TAU * u), np.zeros_like(u)], axis=-1)
    return circle * ISLAND_RADIUS * (1 + 0.06 * ripple(circle, 1.3, seed=5))[..., None]


def bareness(points: Array) -> Array:
    """1 on the trodden earth of the path and the camp, and 0 on grass."""
    x, y, _ = points.T
    path = abs(x + 0.5 * np.sin(0.6 * y - 1.8)) - 0.65 + np.maximum(y - 3.5, 0)
    camp = np.hypot(x - 2, y + 0.4) - 1.25
    return smoothstep(0.3, -0.2, np.minimum(path, camp) + 0.16 * ripple(points, 1.2, seed=6))


def grass_color(points: Array) -> Array:
    return mix("4d8a45", "93b84a", 0.5 + 0.45 * ripple(points, 4, seed=7))


def meadow() -> Mesh:
    """Level at z = 0, up to a rim that curls over."""

    def surface(u: Array, v: Array) -> Array:
        points = shore(u) * np.minimum(1.04 * (1 - v), 1.01)[..., None]
        droop = 0.3 + 0.1 * np.sin(TAU * 19 * u) + 0.06 * np.sin(TAU * 31 * u)
        points[..., 2] = -droop * smoothstep(0.075, -0.01, v) ** 1.5
        return points

    rows = np.concatenate([np.linspace(0, 0.075, 4), np.linspace(0.1, 1, 24)])
    mesh = sample(surface, 112, rows)
    mesh.uvs = mesh.positions[:, :2] / 3
    return mesh.painted(mix(grass_color(mesh.positions), "a98a62", bareness(mesh.positions)))


def cliffs() -> Mesh:
    def surface(u: Array, v: Array) -> Array:
        points = shore(u) * (0.99 * v**0.6)[..., None]
        points[..., 2] = -0.12 - 3 * (1 - v)
        return points

    random = np.random.default_rng(8)
    crags = [sample(surface, 36, 5)]
    for count, inward, z, size in ((26, 0.87, -1.15, 1), (16, 0.62, -2, 1.3), (7, 0.28, -2.8, 1.5)):
        for place in shore((np.arange(count) + random.uniform(0, 0.5, count)) / count):
            crag = boulder(int(random.integers(1000)), 4)
            at = place * inward + (0, 0, z - random.uniform(0, 0.25))
            crags.append(
                crag.placed(at, size=size * random.uniform(0.95, 1.2) * np.array((1.1, 1.1, 1)))
            )
    mesh = merge(crags).faceted(0.35)
    depth = -mesh.positions[:, 2] + 0.3 * ripple(mesh.positions, 3, seed=9)
    return mesh.painted(mix("b08f72", "6d7090", depth / 3))


def grass_and_flowers() -> Mesh:
    random = np.random.default_rng(10)
    tufts = shore(random.uniform(size=1500)) * 0.95 * np.sqrt(random.uniform(size=(1500, 1)))
    tufts = tufts[(bareness(tufts) < 0.2) & (ripple(tufts, 2.2, seed=11) > -0.25)]
    spread = random.normal(0, 0.045, (len(tufts) * 5, 3)) * (1, 1, 0)
    roots = np.repeat(tufts, 5, axis=0) + spread
    width = unit(random.normal(size=roots.shape) * (1, 1, 0)) * 0.02
    tips = roots + 1.3 * spread + random.uniform(0.1, 0.26, (len(roots), 1)) * (0, 0, 1)
    positions = np.stack([roots - width, roots + width, tips], axis=1).reshape(-1, 3)
    # Lit as the ground is, so that the blades melt into it.
    normals = np.broadcast_to((0.0, 0, 1), positions.shape)
    blades = Mesh(positions, normals, np.arange(len(positions)).reshape(-1, 3), positions[:, :2])
    blades = blades.painted(mix(0.88 * grass_color(positions), "c3d765", positions[:, 2] * 2.6))
    flowers = [
        sample(ellipsoid(tip, (0.028, 0.028, 0.014)), 5, 2).painted(
            ("fff6e0", "ffd24d", "c9a6ff")[i % 3]
        )
        for i, tip in enumerate(tips[::26])
    ]
    return merge([blades.with_backs(), *flowers])


def island() -> Model:
    return {TURF: meadow(), STONE: cliffs()}


def grass() -> Model:
    return {MATTE: grass_and_flowers()}


def boughs(z: float, radius: float, height: float, seed: int) -> Mesh:
    """One tier of a pine: a skirt with a drooping, pointed hem."""
    points = 9
    mesh = sample(ellipsoid((0, 0, 0), (1, 1, 1)), 2 * points, 4)
    column = np.round(mesh.uvs[:, 0] * 2 * points).astype(int) % (2 * points)
    row = np.round(mesh.uvs[:, 1] * 4).astype(int)
    jag = (np.random.default_rng(seed).uniform(0.8, 1.2, 2 * points) * ([1, 0] * points))[column]
    out = radius * (
        np.array([0, 0.72, 0.5, 0.24, 0])[row] + np.array([0, 0.3, 0.13, 0.04, 0])[row] * jag
    )
    up = height * (np.array([0.25, 0.1, 0.3, 0.6, 1])[row] - 0.16 * jag * (row == 1))
    angle = TAU * mesh.uvs[:, 0] + seed
    mesh.positions = np.stack([out * np.cos(angle), out * np.sin(angle), z + up], axis=-1)
    return mesh.painted(mix("17453f", "5aa062", (out / radius) ** 1.5 + z / 16)).faceted()


def pine() -> Model:
    trunk = tube((0, 0, -0.1, 0.26), (0, 0, 0.3, 0.15), (0, 0, 0.9, 0.12), (0, 0, 1.6, 0.1), caps=0)
    tiers = [boughs(0.8 + 0.5 * i, 1.25 - 0.175 * i, 1.25 - 0.06 * i, i) for i in range(6)]
    return {WOOD: sample(trunk, 8, 6).tiled(1, 1.5).painted("6e4a35"), MATTE: merge(tiers)}


def foliage(clumps: Array, dark: str, light: str, sprays: int) -> Mesh:
    """Sprays of leaves over clumps (x, y, z, radius), each lit as part of one soft ball."""
    random = np.random.default_rng(12)
    middle = clumps[:, :3].mean(axis=0)
    corners = np.array([[0.0, 0], [1, 0], [0, 1], [1, 1]])
    cards = []
    for *centre, radius in np.repeat(clumps, sprays, axis=0):
        out = unit(random.normal(size=3) + (0, 0, 0.3))
        facing = unit(out + 0.45 * random.normal(size=3))
        across = unit(np.cross(facing, random.normal(size=3)))
        offsets = (corners - 0.5) @ [across, np.cross(facing, across)] * min(1.3 * radius, 0.85)
        positions = centre + radius * (out * random.uniform(0.45, 0.85)) + offsets
        normals = unit(unit(positions - centre) + unit(positions - middle) + (0, 0, 0.6))
        color = mix(dark, light, 0.45 + 0.5 * normals[:, 2] + random.normal(0, 0.1))
        cards.append(Mesh(positions, normals, grid_triangles(1, 1), corners, color))
    return merge(cards).with_backs()


def maple() -> Model:
    clumps = np.array(
        [
            (0.25, 0, 3.45, 0.95),
            (-0.95, 0.2, 2.75, 0.8),
            (1.3, -0.25, 2.65, 0.8),
            (0.2, 0.95, 2.8, 0.75),
            (0, -0.95, 2.75, 0.72),
        ]
    )
    fork = np.array((0.12, 0, 1.35))
    limbs = [
        tube(
            (0, 0, -0.1, 0.4),
            (0, 0, 0.25, 0.22),
            (-0.05, 0, 0.85, 0.17),
            (0.14, 0, 1.55, 0.15),
            caps=0.02,
        )
    ]
    for end in clumps[:, :3]:
        elbow = fork + (end - fork) * (0.6, 0.6, 0.45)
        limbs.append(tube([*fork, 0.12], [*elbow, 0.07], [*end, 0.03], side=(1, 1, 0), caps=0))
    wood = merge(sample(limb, 8, 8).tiled(1, 1.5) for limb in limbs).painted("7a5540")
    return {WOOD: wood, LEAVES: foliage(clumps, "b3341f", "ffb23e", 44)}


def bush() -> Model:
    clumps = np.array([(0, 0, 0.35, 0.45), (0.4, 0.1, 0.22, 0.33), (-0.35, -0.1, 0.2, 0.32)])
    return {LEAVES: foliage(clumps, "1f5a40", "8fc455", 24)}


def mushrooms() -> Model:
    stalk = sample(
        tube((0, 0, 0, 0.035), (0.015, 0, 0.12, 0.022), (0, 0, 0.24, 0.02), caps=0), 6, 4
    )
    cap = sample(
        tube((0, 0, 0.21, 0.115), (0, 0, 0.26, 0.09), (0, 0, 0.31, 0.035), caps=0.15), 10, 6
    )
    places = [
        ((0, 0, 0), (6, -5, 0), 1),
        ((0.15, 0.05, 0), (0, 20, 0), 0.65),
        ((-0.08, -0.12, 0), (20, -12, 0), 0.5),
    ]
    return {
        MATTE: merge(stalk.placed(*place) for place in places).painted("dfeee8"),
        GLOWING_CAP: merge(cap.placed(*place) for place in places).painted("3f9fc4"),
    }
