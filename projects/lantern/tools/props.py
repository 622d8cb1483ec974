"""Furniture and camp gear. Each stands on z = 0 and faces -Y, unless it says otherwise."""

from itertools import product

import numpy as np
from geometry import TAU, Mesh, Vector, box, lathe, merge, mix, ring, sample, tube
from gltf import Material, Model
from nature import boulder
from textures import IRON, MATTE, STONE, WOOD

OAK, DARK_OAK, BLACK_IRON = "c2915a", "8a5d38", "55565e"
EMBERS = Material("embers", glow="ff6a14")
LAMP_GLASS = Material("lamp glass", roughness=0.3, glow="ffc56e")
BOTH = (-1, 1)


def plank(centre: Vector, size: Vector, color: str = OAK, turn: Vector = (0, 0, 0)) -> Mesh:
    shade = 0.5 + 0.5 * np.sin(np.dot(centre, (91, 57, 73)))
    return box(centre, size, 0.007, turn).painted(mix(color, DARK_OAK, 0.35 * shade))


def table() -> Model:
    """Its top is at z = 0.76."""
    parts = [plank((0, y, 0.735), (1.5, 0.205, 0.05)) for y in (-0.315, -0.105, 0.105, 0.315)]
    for x, y in product(BOTH, BOTH):
        parts.append(plank((0.62 * x, 0.31 * y, 0.355), (0.085, 0.085, 0.71), DARK_OAK))
    for side in BOTH:
        parts.append(plank((0, 0.31 * side, 0.66), (1.2, 0.03, 0.1), DARK_OAK))
        parts.append(plank((0.62 * side, 0, 0.2), (0.05, 0.6, 0.07), DARK_OAK))
    return {WOOD: merge([*parts, plank((0, 0, 0.2), (1.24, 0.07, 0.04), DARK_OAK)])}


def chair() -> Model:
    parts = [plank((x, 0, 0.44), (0.143, 0.44, 0.035)) for x in (-0.147, 0, 0.147)]
    parts += [plank((0, 0.185, z), (0.36, 0.025, 0.09)) for z in (0.68, 0.86)]
    for x in (-0.18, 0.18):
        parts.append(plank((x, -0.18, 0.21), (0.05, 0.05, 0.42), DARK_OAK))
        parts.append(plank((x, 0.185, 0.475), (0.05, 0.05, 0.95), DARK_OAK))
        parts.append(plank((x, 0, 0.18), (0.025, 0.34, 0.04), DARK_OAK))
    return {WOOD: merge(parts)}


def shelf() -> Model:
    random = np.random.default_rng(1)
    levels = (0.1, 0.55, 1, 1.4)
    parts = [plank((0.53 * x, 0, 0.9), (0.045, 0.34, 1.8), DARK_OAK) for x in BOTH]
    parts += [plank((0, 0, z), (1.02, 0.32, 0.035)) for z in levels]
    parts += [
        plank((x, 0.16, 0.9), (0.255, 0.02, 1.76), DARK_OAK) for x in (-0.39, -0.13, 0.13, 0.39)
    ]
    parts.append(plank((0, 0, 1.81), (1.18, 0.4, 0.045)))
    things = []
    for z, start, count in zip(levels, (-0.46, -0.05, -0.46, 0.15), (11, 8, 6, 5), strict=True):
        for index in range(count):
            height = random.uniform(0.2, 0.3)
            book = box(
                (start + 0.064 * index, 0, z + 0.017 + height / 2), (0.06, 0.2, height), 0.006
            )
            things.append(
                book.painted(random.choice(["9c3238", "2b6f7c", "c79a42", "4c6a3c", "5b4470"]))
            )
    jug = lathe(
        [(0.06, 0), (0.095, 0.08), (0.09, 0.15), (0.04, 0.21), (0.055, 0.25), (0, 0.22)], 12
    )
    things += [
        jug.placed(at).painted("c9825a")
        for at in ((-0.3, 0, 0.567), (0.28, 0, 1.017), (-0.2, 0, 1.417))
    ]
    return {WOOD: merge(parts), MATTE: merge(things)}


def crate() -> Model:
    """A cube 0.7 m on a side."""
    face = [plank((x, -0.31, 0), (0.155, 0.02, 0.62)) for x in (-0.24, -0.08, 0.08, 0.24)]
    face.append(plank((0, -0.328, 0), (0.085, 0.03, 0.8), DARK_OAK, (0, 45, 0)))
    turns = [(0, 0, 0), (0, 0, 90), (0, 0, 180), (0, 0, 270), (90, 0, 0), (-90, 0, 0)]
    parts = [merge(face).placed(turn=turn) for turn in turns]
    for a, b in product((-0.31, 0.31), repeat=2):
        parts.append(plank((a, b, 0), (0.08, 0.08, 0.7), DARK_OAK))
        parts.append(plank((a, 0, b), (0.078, 0.55, 0.078), DARK_OAK))
        parts.append(plank((0, a, b), (0.55, 0.078, 0.078), DARK_OAK))
    return {WOOD: merge(parts).placed((0, 0, 0.35))}


def barrel() -> Model:
    def girth(z: float) -> float:
        return 0.33 - 0.07 * (z / 0.44 - 1) ** 2

    staves = 14
    body = sample(
        tube(*((0, 0, z, girth(z)) for z in np.linspace(0, 0.88, 5)), caps=0), 4 * staves, 6
    )
    column = np.round(body.uvs[:, 0] * 4 * staves)
    shade = mix(OAK, DARK_OAK, 0.35 + 0.3 * np.sin(7 * (column // 4 % staves)))
    body = body.tiled(2, 0.9).painted(mix(shade, "4a301e", 0.8 * (column % 4 == 0)))
    lid = lathe([(0.26, 0.88), (0.235, 0.88), (0.235, 0.84), (0, 0.84)], 28).painted(OAK)
    hoops = [
        lathe(
            [
                (girth(z) - 0.01, z),
                (girth(z) + 0.009, z),
                (girth(z + 0.05) + 0.009, z + 0.05),
                (0.25, z + 0.05),
            ],
            28,
        )
        for z in (0.06, 0.26, 0.57, 0.77)
    ]
    return {WOOD: merge([body, lid]), IRON: merge(hoops).painted(BLACK_IRON)}


def torch() -> Model:
    """Its origin is the grip, and its flame sits at z = 0.42."""
    handle = lathe([(0, -0.18), (0.014, -0.175), (0.024, 0.3)], 8).painted(DARK_OAK)
    cup = lathe([(0.02, 0.26), (0.03, 0.27), (0.028, 0.3), (0.052, 0.35), (0, 0.35)], 10)
    band = sample(ring((0, 0, 0.4), (0.052, 0.052), (0.005, 0.008)), 12, 4)
    bars = [
        box((0.052, 0, 0.385), (0.007, 0.012, 0.09), 0.002).placed(turn=(0, 0, 72 * i))
        for i in range(5)
    ]
    coal = lathe([(0.04, 0.35), (0.044, 0.4), (0, 0.43)], 8).painted("301810")
    return {WOOD: handle, IRON: merge([cup, band, *bars]).painted(BLACK_IRON), EMBERS: coal}


def lantern_post() -> Model:
    """Its lamp is at (0.5, 0, 1.55)."""
    timber = [
        plank((0, 0, 1.05), (0.11, 0.11, 2.1), DARK_OAK),
        plank((0.24, 0, 1.93), (0.8, 0.07, 0.08), DARK_OAK),
        plank((0.17, 0, 1.75), (0.05, 0.05, 0.46), DARK_OAK, (0, 42, 0)),
    ]
    roof = lathe([(0, 0.11), (0.15, 0.11), (0.03, 0.22), (0.008, 0.23), (0.008, 0.36)], 6)
    floor = lathe([(0, -0.17), (0.1, -0.13), (0.1, -0.11), (0, -0.11)], 6)
    bars = [
        box((0.1, 0, 0), (0.016, 0.016, 0.24), 0.003, (0, 6, 0)).placed(turn=(0, 0, 60 * i))
        for i in range(6)
    ]
    glass = lathe([(0.085, -0.11), (0.108, 0.11)], 6).painted("403020")
    lamp = (0.5, 0, 1.55)
    iron = merge([roof.faceted(), floor.faceted(), *bars]).placed(lamp).painted(BLACK_IRON)
    return {WOOD: merge(timber), IRON: iron, LAMP_GLASS: glass.placed(lamp)}


def timber(length: float, radius: float) -> Mesh:
    """A log along Z, with bark on its side and pale cut ends."""
    bark = lathe([(radius, 0), (0.94 * radius, length)], 9).painted("6e4a35")
    ends = [lathe([(0, 0), (radius, 0)], 9), lathe([(0.94 * radius, length), (0, length)], 9)]
    return merge([bark, merge(ends).painted("e0bd88")])


def log() -> Model:
    return {WOOD: timber(1.4, 0.19).placed((-0.7, 0, 0.16), (0, 90, 0))}


def campfire() -> Model:
    stones = [
        boulder(20 + i, 3).placed((0.46 * np.cos(angle), 0.46 * np.sin(angle), 0.05), size=0.17)
        for i, angle in enumerate(np.arange(10) * TAU / 10)
    ]
    stick = timber(0.5, 0.045).placed((0.32, 0, 0.02), (0, -48, 0))
    sticks = merge(stick.placed(turn=(0, 0, 60 * i + 9 * (i % 2))) for i in range(6))
    return {
        STONE: merge(stones).faceted().painted("8b8a90"),
        WOOD: sticks.painted(mix(sticks.colors, "1d1412", sticks.positions[:, 2] * 4)),
        EMBERS: boulder(40, 4).placed(size=(0.26, 0.26, 0.1)).faceted().painted("301810"),
    }
