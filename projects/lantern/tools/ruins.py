"""Old masonry. Each model stands on z = 0."""

import numpy as np
from geometry import TAU, Array, Mesh, Vector, box, lathe, merge, mix, ripple, sample
from gltf import Material, Model
from nature import mossy
from textures import IRON, STONE

CRYSTAL = Material("crystal", roughness=0.15, glow="6a8fd0")


def block(centre: Vector, size: Vector, turn: Vector = (0, 0, 0)) -> Mesh:
    """A dressed stone, a little out of true and with a shade of its own."""
    random = np.random.default_rng(int(abs(np.dot(centre, (731, 977, 1231)) + 5000)))
    mesh = box(centre, size, 0.03, turn + random.normal(0, 1.2, 3))
    return mossy(mesh, mix("b0aaa8", "dccdb4", random.uniform()), cover=-0.1)


def arch() -> Model:
    radius, spring, wedges = 1.08, 1.76, 9
    blocks = []
    for x in (-radius, radius):
        blocks.append(block((x, 0, 0.13), (0.68, 0.72, 0.3)))
        blocks += [block((x, 0, 0.45 + 0.335 * i), (0.46, 0.52, 0.335)) for i in range(4)]
        blocks.append(block((x, 0, spring - 0.07), (0.6, 0.64, 0.15)))
    for index in range(wedges):
        angle = np.pi * (index + 0.5) / wedges
        size = (0.62, 0.62, 0.4) if index == wedges // 2 else (0.44, 0.5, 0.4)
        centre = (radius * np.cos(angle), 0, spring + radius * np.sin(angle))
        blocks.append(block(centre, size, (0, -np.degrees(angle), 0)))
    return {STONE: merge(blocks)}


def wall() -> Model:
    """Two metres long, and fallen away toward +X."""
    blocks = [
        block((-0.8 + 0.54 * i + 0.2 * (course % 2), 0, 0.15 + 0.31 * course), (0.54, 0.4, 0.31))
        for course, count in enumerate((4, 3, 3, 1))
        for i in range(count)
    ]
    return {STONE: merge([*blocks, block((1.3, -0.35, 0.1), (0.5, 0.34, 0.28), (8, 10, 40))])}


def shaft(height: float, break_depth: float) -> Mesh:
    def surface(u: Array, v: Array) -> Array:
        radius = (0.25 - 0.03 * v) * (1 + 0.05 * np.cos(TAU * 10 * u))
        points = np.stack([radius * np.cos(TAU * u), radius * np.sin(TAU * u), 0 * v], axis=-1)
        points[..., 2] = v * (height + break_depth * ripple(points, 0.7, seed=2))
        return points

    side = sample(surface, 40, 5)
    rim = side.positions[-41:]
    fan = np.array([(i, i + 1, 41) for i in range(40)])
    points = np.vstack([rim, (0, 0, height)])
    top = Mesh(points, points, fan, points[:, :2]).faceted()
    return mossy(merge([side.tiled(2, height), top]).placed((0, 0, 0.2)), "d2c7b6")


def pedestal() -> Mesh:
    collar = lathe([(0.32, 0.2), (0.33, 0.26), (0.24, 0.33)]).tiled(2, 1)
    return merge([block((0, 0, 0.09), (0.72, 0.72, 0.24)), mossy(collar, "d2c7b6")])


def column() -> Model:
    neck = mossy(lathe([(0.21, 2.2), (0.32, 2.33), (0.3, 2.38)]).tiled(2, 1), "d2c7b6")
    return {STONE: merge([pedestal(), shaft(2.1, 0), neck, block((0, 0, 2.45), (0.7, 0.7, 0.18))])}


def broken_column() -> Model:
    return {STONE: merge([pedestal(), shaft(1, 0.16)])}


def flagstones() -> Model:
    """Along the island's path."""
    random = np.random.default_rng(4)
    slabs = []
    for y in np.arange(-5.4, 3.8, 0.52):
        for x in (-0.27, 0.27):
            centre = (x - 0.5 * np.sin(0.6 * y - 1.8) + random.normal(0, 0.04), y + 0.4 * x, -0.02)
            size = (*random.uniform(0.36, 0.48, 2), 0.09)
            slab = box(centre, size, 0.03, (0, 0, random.normal(0, 9)))
            if random.uniform() < 0.86:
                slabs.append(slab.painted(mix("8f8d92", "bdb2a2", random.uniform())))
    return {STONE: merge(slabs)}


def dais() -> Model:
    """A round floor of paving stones, 0.3 m high and 3 m in radius, with a step around it."""
    random = np.random.default_rng(5)
    stones = [lathe([(0.62, 0), (0.62, 0.28), (0.6, 0.3), (0, 0.3)], 24).painted("cfc2ac")]
    for inner, outer, top, count in (
        (0.64, 1.3, 0.3, 9),
        (1.32, 2, 0.3, 15),
        (2.02, 2.6, 0.3, 20),
        (2.55, 3.05, 0.15, 24),
    ):
        for index in range(count):
            stone = box((0, 0, top / 2), (outer - inner, 1, top), 0.025)
            x, y, z = stone.positions.T
            radius, angle = x + (inner + outer) / 2, TAU * (index + 0.985 * y) / count + inner
            stone = stone.placed(turn=(0, 0, np.degrees(angle.mean())))
            stone.positions = np.stack([radius * np.cos(angle), radius * np.sin(angle), z], axis=-1)
            stone.uvs = stone.uvs * 0.7 + random.uniform(size=2)
            stones.append(stone.painted(mix("96949c", "c9bda8", random.uniform())))
    return {STONE: merge(stones)}


def brazier() -> Model:
    """Its fire sits at z = 1."""
    foot = lathe([(0.27, 0), (0.27, 0.1), (0.15, 0.18), (0.12, 0.68), (0.2, 0.76), (0, 0.76)], 8)
    bowl = lathe([(0.08, 0.76), (0.24, 0.84), (0.3, 0.98), (0.33, 1), (0.27, 1), (0, 0.9)], 14)
    return {STONE: mossy(foot.faceted(), "c5bbad", cover=-0.3), IRON: bowl.painted("8a6a45")}


def crystal() -> Model:
    """Centred on its origin, since it floats."""
    gem = lathe([(0, -0.55), (0.24, -0.1), (0.2, 0.25), (0, 0.6)], 6).faceted()
    return {CRYSTAL: gem.painted("9fdcff")}
