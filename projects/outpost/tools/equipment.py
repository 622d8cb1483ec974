"""Everything without bones: the armoured car, the station's fittings, pickups and plants."""

from collections.abc import Callable
from pathlib import Path

import gltf
import nature
import numpy as np
import vehicles
from geometry import Mesh, grid_triangles, lathe, merge, mix
from gltf import Material, Model
from solids import ARMOUR, BOTH, DARK, GUNMETAL, STEEL, lamp, loft, plate, strut, welded
from textures import MATTE
from vehicles import DARK_OLIVE, OLIVE, PANE, arch, drum, slab

YELLOW, WHITE, RED = "e3ad24", "e9e7e0", "c4352a"
CYAN = lamp("4fdcff")


def car() -> Model:
    """Armoured, with a ram."""
    hull = [(-1.9, 0.55, 0.8), (-2.15, 1, 0.92), (-2, 1.3, 0.88), (0.9, 1.3, 0.88)]
    hull += [(2, 1.1, 0.8), (2, 0.55, 0.75)]
    cabin = [(-1.75, 1.3, 0.84), (-1.45, 1.9, 0.68), (0.3, 1.9, 0.68), (0.85, 1.3, 0.84)]
    parts = [slab(hull, OLIVE), slab(cabin, OLIVE), drum((0, -0.5, 1.93), 0.4, 0.1, DARK_OLIVE)]
    parts += [
        plate((0, 0.58, 1.63), (1.25, 0.04, 0.5), PANE, (42.5, 0, 0)),
        plate((0, -1.59, 1.66), (1, 0.04, 0.26), PANE, (-26.5, 0, 0)),
        plate((0, 1.4, 1.22), (0.9, 0.7, 0.06), DARK_OLIVE, (-10, 0, 0)),
        plate((0, -2.1, 0.68), (1.8, 0.2, 0.16), DARK),
        drum((0, -2.2, 1.12), 0.36, 0.24, DARK, "y"),
        drum((0, -2.22, 1.12), 0.18, 0.26, OLIVE, "y"),
        strut((-0.7, -1.8, 1.3), (-0.75, -2, 2.9), 0.01, DARK),
    ]
    for side in BOTH:
        parts += [arch(1.02 * side, y, 0.52, 0.64, 0.46, DARK_OLIVE) for y in (-1.35, 1.35)]
        parts += [
            plate((0.755 * side, y, 1.63), (0.04, 0.7, 0.3), PANE, (0, -15 * side, 0))
            for y in (-0.15, -1)
        ]
        parts.append(strut((0.5 * side, 1.9, 0.8), (0.5 * side, 2.35, 0.8), 0.07, DARK))
        for i in range(4):
            at = ((0.15 + 0.29 * i) * side, 2.6 - 0.11 * i, 0.78)
            parts.append(plate(at, (0.33, 0.1, 0.8), (YELLOW, DARK)[i % 2], (14, 0, -21 * side)))
    return {
        ARMOUR: merge(parts),
        vehicles.HEAD_LAMP: merge(
            drum((0.2 * x, 0.3, 1.98), 0.08, 0.1, WHITE, "y") for x in (-2.4, -0.8, 0.8, 2.4)
        ),
        vehicles.TAIL_LAMP: merge(
            plate((0.7 * x, -2.12, 1.08), (0.2, 0.1, 0.1), RED) for x in BOTH
        ),
    }


def crate() -> Model:
    """A cube of 1.2 m."""
    parts = [plate((0, 0, 0.6), (1.12, 1.12, 1.16), "6c7a58")]
    parts += [plate((0, 0, z), (1.2, 1.2, 0.12), "414a38") for z in (0.06, 1.14)]
    parts += [
        plate((0.53 * x, 0.53 * y, 0.6), (0.14, 0.14, 1.1), "414a38") for x in BOTH for y in BOTH
    ]
    parts += [plate((0, 0, 0.75), size, YELLOW) for size in ((1.14, 0.45, 0.1), (0.45, 1.14, 0.1))]
    return {ARMOUR: merge(parts)}


def barrel() -> Model:
    parts = [drum((0, 0, 0.5), 0.34, 1, RED), drum((0, 0, 0.5), 0.345, 0.18, YELLOW)]
    parts += [drum((0, 0, z), 0.36, 0.04, "7c211b") for z in (0.02, 0.33, 0.67, 0.99)]
    return {ARMOUR: merge(parts)}


def door() -> Model:
    """One leaf, 1.5 m by 3, from x = 0 to the right."""
    parts = [
        plate((0.75, 0, 1.5), (1.52, 0.16, 3), "6d7683"),
        plate((0.07, 0, 1.5), (0.14, 0.22, 3), DARK),
        plate((0.8, 0, 2.2), (1, 0.2, 1), "8b95a3"),
        plate((0.8, 0, 0.6), (1, 0.2, 0.8), "8b95a3"),
        plate((0.8, 0, 1.35), (1.4, 0.18, 0.34), DARK),
    ]
    parts += [
        plate((0.35 + 0.3 * i, 0, 1.35), (0.12, 0.2, 0.32), YELLOW, (0, 25, 0)) for i in range(4)
    ]
    return {ARMOUR: merge(parts)}


def gate() -> Model:
    """One panel, 2 m by 3.6, about its middle."""
    parts = [plate((0, 0, 0), (1.98, 0.14, 3.6), "7a5a48")]
    parts += [plate((0, 0, z), (1.98, 0.26, 0.22), GUNMETAL) for z in (-1.68, 0.9, 1.68)]
    parts += [plate((0.9 * x, 0, 0), (0.16, 0.24, 3.6), GUNMETAL) for x in BOTH]
    parts.append(plate((0, 0, -0.4), (1.8, 0.18, 0.7), DARK))
    parts += [
        plate((0.45 * i, 0, -0.4), (0.2, 0.2, 0.66), YELLOW, (0, 28, 0))
        for i in (-1.5, -0.5, 0.5, 1.5)
    ]
    return {ARMOUR: merge(parts)}


def console() -> Model:
    """It faces -Y."""
    desk = [(-0.3, 0, 0.9), (-0.45, 0.85, 0.9), (0.35, 1.1, 0.9), (0.35, 0, 0.9)]
    parts = [slab(desk, GUNMETAL), plate((0, 0.3, 1.45), (1.75, 0.12, 0.75), DARK)]
    screens = [plate((0.43 * x, 0.24, 1.47), (0.74, 0.02, 0.55), DARK) for x in BOTH]
    keys = [
        plate((0.2 * i, y, 0.995 + 0.31 * y), (0.12, 0.08, 0.02), DARK, (17, 0, 0))
        for i in range(-3, 4)
        for y in (-0.28, -0.12)
    ]
    text = [
        plate((0.43 * x - 0.3 + width / 2, 0.228, 1.66 - 0.09 * row), (width, 0.01, 0.03), DARK)
        for x in BOTH
        for row, width in enumerate((0.5, 0.3, 0.58, 0.2, 0.4)[::x])
    ]
    return {ARMOUR: merge(parts), lamp("10485c"): merge(screens), CYAN: merge(keys + text)}


def rack() -> Model:
    """A cabinet of computers. It faces -Y."""
    parts = [plate((0, 0, 1.2), (1.1, 0.8, 2.4), DARK)]
    parts += [plate((0, -0.39, 0.3 + 0.36 * i), (0.92, 0.06, 0.28), GUNMETAL) for i in range(6)]
    lights = [
        plate((0.3 - 0.1 * (i % 3), -0.42, 0.3 + 0.36 * i), (0.14, 0.02, 0.04), DARK)
        for i in range(6)
    ]
    return {ARMOUR: merge(parts), lamp("5cff8a"): merge(lights)}


def reactor() -> Model:
    """8 m tall. The scene puts the core's glow between z = 1.6 and 5.6."""
    base = lathe([(2.4, 0), (2.4, 0.5), (1.7, 0.9), (1.4, 1.6), (0, 1.6)], 12).painted(GUNMETAL)
    crown = lathe([(0, 5.6), (1.4, 5.6), (2, 6.6), (2, 8)], 12).painted(GUNMETAL)
    parts = [base.faceted(), crown.faceted(), drum((0, 0, 0.3), 2.44, 0.16, YELLOW)]
    parts += [drum((0, 0, z), 1.15, 0.14, DARK) for z in (2.6, 3.6, 4.6)]
    rib = merge(
        [
            strut((1.25, 0, 1.4), (1.25, 0, 5.8), 0.09, STEEL),
            strut((1.8, 0, 7), (11.8, 0, 7.6), 0.22, DARK),
        ]
    )
    parts += [rib.placed(turn=(0, 0, angle)) for angle in range(0, 360, 60)]
    return {ARMOUR: merge(parts)}


def cell() -> Model:
    """The cage of a coolant cell, whose glow the scene puts between z = 0.7 and 2.1."""
    parts = [loft([(0, 0.7, 0.7, 0), (0.45, 0.7, 0.7, 0), (0.7, 0.5, 0.5, 0)], GUNMETAL, 0.55)]
    parts.append(
        loft([(2.1, 0.5, 0.5, 0), (2.3, 0.55, 0.55, 0), (2.5, 0.25, 0.25, 0)], YELLOW, 0.55)
    )
    parts += [
        strut((0.34 * x, 0.34 * y, 0.6), (0.34 * x, 0.34 * y, 2.2), 0.035, DARK)
        for x in BOTH
        for y in BOTH
    ]
    return {ARMOUR: merge(parts)}


def dish() -> Model:
    bowl = lathe([(0, -0.1), (1.5, 0.1), (3, 0.6), (4, 1.3), (3, 0.7), (1.5, 0.22), (0, 0.05)], 14)
    parts = [bowl.faceted().painted(WHITE), drum((0, 0, 3), 0.22, 0.5, RED)]
    feed = strut((2.9, 0, 0.7), (0, 0, 3), 0.05, GUNMETAL)
    parts += [feed.placed(turn=(0, 0, angle)) for angle in (0, 120, 240)]
    mast = loft([(0, 1.3, 1.3, 0), (1, 0.8, 0.8, 0), (4.6, 0.4, 0.4, 0)], STEEL)
    return {ARMOUR: merge([merge(parts).placed((0, -0.3, 4.8), (52, 0, 0)), mast])}


def tent() -> Model:
    canvas = [(-2, 0, 2.6), (-1.8, 1.6, 2.6), (0, 2.7, 2.6), (1.8, 1.6, 2.6), (2, 0, 2.6)]
    flap = [(-0.7, 0, 2.62), (-0.45, 1.8, 2.62), (0.45, 1.8, 2.62), (0.7, 0, 2.62)]
    rib = slab([(y * 1.02, z * 1.02, 0.05) for y, z, _ in canvas], DARK_OLIVE)
    ribs = [rib.placed((x, 0, 0)) for x in (-2.5, -0.85, 0.85, 2.5)]
    return {MATTE: merge([slab(canvas, "8d8a60"), slab(flap, DARK), *ribs])}


def medkit() -> Model:
    parts = [
        plate((0, 0, 0), (0.56, 0.2, 0.4), WHITE),
        plate((0, 0, 0.23), (0.2, 0.05, 0.06), DARK),
    ]
    cross = [plate((0, 0, 0), size, DARK) for size in ((0.27, 0.22, 0.09), (0.09, 0.225, 0.27))]
    return {ARMOUR: merge(parts), lamp("35e06a"): merge(cross)}


def ammo() -> Model:
    parts = [plate((0, 0, -0.05), (0.56, 0.26, 0.28), OLIVE)]
    round_ = lathe([(0.035, 0), (0.035, 0.14), (0, 0.24)], 6).painted("e6bc52")
    parts += [round_.placed((0.09 * i, 0, 0.06)) for i in range(-2, 3)]
    return {ARMOUR: merge(parts), lamp("ffb62e"): plate((0, 0, -0.04), (0.57, 0.27, 0.05), DARK)}


def keycard() -> Model:
    marks = [
        plate((0, 0, 0.07), (0.45, 0.035, 0.05), DARK),
        plate((-0.12, 0, -0.05), (0.09, 0.035, 0.08), WHITE),
    ]
    return {lamp("ff3a2a"): plate((0, 0, 0), (0.44, 0.025, 0.28), DARK), ARMOUR: merge(marks)}


def mark() -> Model:
    """A bullet's mark, which faces +Y."""
    corners = np.array([[0.0, 0], [1, 0], [0, 1], [1, 1]])
    positions = np.insert(0.5 - corners, 1, 0, axis=1)
    quad = Mesh(positions, np.tile((0.0, 1, 0), (4, 1)), grid_triangles(1, 1)[:, ::-1], corners)
    return {Material("mark", "mark.png", is_cut_out=True): quad}


def pine() -> Model:
    """A cheaper tree than Lantern's, since a forest of them is in view."""
    parts = [lathe([(0.2, -0.4), (0.12, 1.2)], 5).painted("5e4231")]
    for i in range(4):
        radius, z = 1.3 - 0.27 * i, 0.8 + 0.85 * i
        tier = lathe([(0, z + 0.2), (radius, z), (0, z + 1.7 - 0.1 * i)], 6).faceted()
        out = np.hypot(*tier.positions[:, :2].T) / radius
        parts.append(tier.painted(mix("1d4538", "4f8a50", out)).placed(turn=(0, 0, 30 * i)))
    return {MATTE: merge(parts)}


def rock() -> Model:
    mesh = nature.boulder(2, 4).placed((0, 0, 0.25), size=(1, 0.8, 0.75)).faceted()
    return {MATTE: nature.mossy(mesh, "a39c94", -0.35)}


MODELS: list[Callable[[], Model]] = [
    *(ammo, barrel, car, cell, console, crate, dish, door, gate, keycard, mark, medkit, pine),
    *(rack, reactor, rock, tent, vehicles.helicopter, vehicles.rotor, vehicles.wheel),
]


def write(folder: Path) -> None:
    for build in MODELS:
        model = {material: welded(mesh) for material, mesh in build().items()}
        gltf.write(folder / f"{build.__name__}.glb", model)
