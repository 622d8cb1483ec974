"""Makes the vehicles' models. It needs NumPy: python3 tools/vehicles.py

Each faces +Y. A body stands on z = 0, and a part that turns has its origin on its axis.
"""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

PROJECT = Path(__file__).resolve().parent.parent
sys.path.append(str(PROJECT.parent / "lantern" / "tools"))

import gltf  # noqa: E402
from geometry import Mesh, Vector, box, ellipsoid, lathe, merge, sample, tube  # noqa: E402
from gltf import Material, Model  # noqa: E402

PAINT = Material("paint", roughness=0.35)
MATTE = Material("matte", roughness=0.9)
GLASS = Material("glass", roughness=0.12)
METAL = Material("metal", roughness=0.4, metalness=0.4)
HEAD_LAMP = Material("head lamp", glow="fff3cf")
TAIL_LAMP = Material("tail lamp", glow="e01810")

RUBBER, TRIM, STEEL, PANE, CREAM = "26272b", "34363c", "c3c7cf", "28445c", "f3efe4"
OLIVE, DARK_OLIVE = "6f7d48", "525e37"
BOTH = (-1, 1)


def slab(outline: Sequence[Vector], color: str) -> Mesh:
    """A solid from its convex side view: (y, z, half width) corners, clockwise from the left."""
    count = len(outline)
    corners = np.array([(side * half, y, z) for side in BOTH for y, z, half in outline], float)
    faces = []
    for index in range(count):
        after = (index + 1) % count
        faces += [(index, after, count + after), (index, count + after, count + index)]
        if 0 < index < count - 1:
            faces += [(0, after, index), (count, count + index, count + after)]
    triangles = np.array(faces)
    a, b, c = (corners[triangles[:, i]] for i in range(3))
    inward = (np.cross(b - a, c - a) * (a - corners.mean(axis=0))).sum(axis=1) < 0
    triangles[inward] = triangles[inward][:, ::-1]
    return Mesh(corners, corners, triangles, corners[:, :2]).faceted().painted(color)


def block(centre: Vector, size: Vector, color: str, turn: Vector = (0, 0, 0)) -> Mesh:
    return box(centre, size, min(0.04, min(size) / 4), turn).painted(color)


def drum(centre: Vector, radius: float, length: float, color: str, axis: str = "z") -> Mesh:
    half = length / 2
    turn = {"x": (0, 90, 0), "y": (90, 0, 0), "z": (0, 0, 0)}[axis]
    profile = [(0, -half), (radius, -half), (radius, half), (0, half)]
    return lathe(profile, 14).placed(centre, turn).painted(color)


def wheel() -> Model:
    """Its radius is 1, and its axis X."""
    tyre = [(0.6, -0.34), (0.86, -0.38), (1, -0.26), (1, 0.26), (0.86, 0.38), (0.6, 0.34)]
    spokes = [block((0, 0, 0), (0.66, 0.14, 1.2), STEEL, (angle, 0, 0)) for angle in (0, 60, 120)]
    return {
        MATTE: merge(
            [
                lathe(tyre, 20).placed(turn=(0, 90, 0)).painted(RUBBER),
                drum((0, 0, 0), 0.62, 0.5, TRIM, "x"),
            ]
        ),
        METAL: merge([*spokes, drum((0, 0, 0), 0.2, 0.74, STEEL, "x")]),
    }


def arch(x: float, y: float, z: float, radius: float, width: float, color: str) -> Mesh:
    """Over a wheel."""
    length = 1.05 * radius
    parts = []
    for angle in (-55, 0, 55):
        sine, cosine = np.sin(np.radians(angle)), np.cos(np.radians(angle))
        centre = (x, y + radius * sine, z + radius * cosine)
        parts.append(block(centre, (width, length + 0.04, 0.07), color, (-angle, 0, 0)))
    return merge(parts)


def car() -> Model:
    red = "d8382c"
    body = [(-2, 0.36, 0.8), (-2.05, 0.85, 0.8), (-1.7, 0.98, 0.8), (0.8, 0.98, 0.8)]
    body += [(1.9, 0.8, 0.8), (2.05, 0.62, 0.8), (2, 0.32, 0.8)]
    paint = [slab(body, red), block((0, -0.47, 1.43), (1.3, 1.34, 0.07), CREAM)]
    paint += [block((0, -1.9, 1.16), (1.6, 0.3, 0.04), CREAM, (-8, 0, 0))]
    trim = [block((0, y, 0.4), (1.7, 0.22, 0.2), TRIM) for y in (-2, 2)]
    trim.append(block((0, 2.02, 0.62), (0.7, 0.08, 0.14), RUBBER))
    for side in BOTH:
        paint.append(block((0.16 * side, 1.34, 0.895), (0.16, 1.1, 0.012), CREAM, (-9.3, 0, 0)))
        paint.append(block((0.69 * side, -0.45, 1.19), (0.05, 0.1, 0.46), red, (0, -15 * side, 0)))
        paint.append(block((0.88 * side, 0.5, 1.04), (0.18, 0.08, 0.1), red))
        trim.append(block((0.5 * side, -1.88, 1.04), (0.05, 0.14, 0.22), TRIM))
        trim.append(block((0.82 * side, 0, 0.38), (0.1, 1.6, 0.12), TRIM))
        trim += [arch(0.88 * side, y, 0.38, 0.47, 0.3, TRIM) for y in (-1.3, 1.3)]
    cabin = [(-1.6, 0.97, 0.74), (-1.1, 1.41, 0.62), (0.17, 1.41, 0.62), (0.8, 0.97, 0.74)]
    return {
        PAINT: merge(paint),
        MATTE: merge(trim),
        GLASS: slab(cabin, PANE),
        HEAD_LAMP: merge(block((0.58 * x, 1.98, 0.68), (0.32, 0.1, 0.13), CREAM) for x in BOTH),
        TAIL_LAMP: merge(block((0.55 * x, -2.04, 0.74), (0.4, 0.06, 0.12), red) for x in BOTH),
    }


def truck() -> Model:
    """Its fifth wheel is at (0, -1.6, 1.2)."""
    blue = "2a6fc2"
    cab = [(0.5, 0.95, 1.15), (0.5, 3, 1.15), (2.45, 3, 1.15), (2.8, 1.95, 1.15), (2.8, 0.95, 1.15)]
    roof = [(0.5, 3, 1.08), (0.5, 3.6, 1.08), (1.2, 3.55, 1.08), (2.3, 3, 1.08)]
    paint = [slab(cab, blue), slab(roof, CREAM), block((0, 1.65, 1.75), (2.33, 2.32, 0.16), CREAM)]
    trim = [block((0, 0, 0.8), (1.1, 5.2, 0.35), TRIM), drum((0, -1.6, 1.06), 0.5, 0.16, RUBBER)]
    trim.append(block((0, 2.8, 1.3), (1.3, 0.06, 0.6), RUBBER))
    metal = [block((0, 2.75, 0.72), (2.36, 0.3, 0.42), STEEL)]
    metal += [block((0, 2.83, z), (1.3, 0.04, 0.05), STEEL) for z in (1.12, 1.3, 1.48)]
    glass = [block((0, 2.62, 2.48), (2.05, 0.05, 0.85), PANE, (18.4, 0, 0))]
    glass.append(block((0, 1.85, 2.45), (2.32, 0.95, 0.7), PANE))
    for side in BOTH:
        metal.append(drum((0.85 * side, 0, 0.72), 0.3, 1.1, STEEL, "y"))
        metal.append(drum((1 * side, 0.36, 2.4), 0.09, 2.8, STEEL))
        trim.append(block((1.32 * side, 2.4, 2.4), (0.18, 0.08, 0.45), TRIM))
        trim += [arch(1.02 * side, y, 0.5, 0.6, 0.48, TRIM) for y in (1.8, -1.15, -2.2)]
    return {
        PAINT: merge(paint),
        MATTE: merge(trim),
        METAL: merge(metal),
        GLASS: merge(glass),
        HEAD_LAMP: merge(block((0.9 * x, 2.8, 1.15), (0.34, 0.08, 0.2), CREAM) for x in BOTH),
    }


def trailer() -> Model:
    """Its pin is at (0, 3, 1.2)."""
    paint = [block((0, 0, 2.45), (2.45, 8, 2.4), CREAM)]
    paint.append(block((0, 0, 2), (2.47, 7.9, 0.42), "2a6fc2"))
    paint.append(block((0, 0, 2.36), (2.47, 7.9, 0.12), "f0a52c"))
    trim = [
        block((0, -1.4, 1.05), (1.1, 5, 0.4), TRIM),
        block((0, -3.9, 0.8), (2.3, 0.12, 0.2), TRIM),
    ]
    metal = [block((0, y, 2.45), (2.5, 0.12, 2.45), STEEL) for y in (-3.96, 3.96)]
    metal.append(block((0, 0, 1.28), (2.5, 8, 0.1), STEEL))
    for side in BOTH:
        trim.append(block((0.8 * side, 0.9, 0.9), (0.14, 0.14, 0.7), TRIM))
        trim.append(drum((0.25 * side, -4.04, 2.45), 0.025, 2.2, TRIM))
    return {
        PAINT: merge(paint),
        MATTE: merge(trim),
        METAL: merge(metal),
        TAIL_LAMP: merge(block((0.9 * x, -3.97, 0.8), (0.36, 0.06, 0.14), "d8382c") for x in BOTH),
    }


def tank_hull() -> Model:
    lower = [(-2.3, 0.45, 1), (-2.7, 1.05, 1), (2.8, 1.05, 1), (2.2, 0.45, 1)]
    upper = [(-2.75, 1.05, 1.62), (-2.6, 1.5, 1.4), (1.6, 1.5, 1.4), (2.85, 1.05, 1.62)]
    parts = [
        slab(lower, DARK_OLIVE),
        slab(upper, OLIVE),
        drum((0.6, 1.3, 1.52), 0.27, 0.08, DARK_OLIVE),
    ]
    parts += [block((0, -1.75 - 0.16 * i, 1.51), (1.7, 0.09, 0.05), TRIM) for i in range(5)]
    for side in BOTH:
        parts.append(drum((0.65 * side, -2.85, 1.3), 0.22, 0.9, DARK_OLIVE, "x"))
        parts += [
            block((1.64 * side, y, 0.98), (0.06, 1.2, 0.26), DARK_OLIVE)
            for y in (-1.9, -0.64, 0.64, 1.9)
        ]
    return {
        MATTE: merge(parts),
        HEAD_LAMP: merge(drum((1.15 * x, 2.45, 1.3), 0.1, 0.14, CREAM, "y") for x in BOTH),
    }


def tank_turret() -> Model:
    shell = [(-1.3, 0, 1.05), (-1.5, 0.3, 1.05), (-1.35, 0.7, 0.82), (0.6, 0.7, 0.75)]
    shell += [(1.2, 0.3, 0.8), (1, 0, 0.9)]
    parts = [slab(shell, OLIVE), drum((-0.35, -0.4, 0.78), 0.33, 0.2, DARK_OLIVE)]
    parts += [
        drum((0.5, -1.1, 1.4), 0.012, 1.5, TRIM),
        block((0.4, 0.2, 0.76), (0.26, 0.3, 0.16), TRIM),
    ]
    parts.append(block((0, -1.6, 0.42), (1.5, 0.35, 0.35), "8a7a52"))
    return {MATTE: merge(parts)}


def tank_gun() -> Model:
    parts = [
        block((0, 0.1, 0), (0.6, 0.55, 0.42), DARK_OLIVE),
        drum((0, 1.6, 0), 0.085, 2.8, OLIVE, "y"),
    ]
    parts += [
        drum((0, 1.5, 0), 0.125, 0.55, DARK_OLIVE, "y"),
        drum((0, 2.95, 0), 0.13, 0.3, TRIM, "y"),
    ]
    return {MATTE: merge(parts)}


def tank_wheel() -> Model:
    parts = [drum((0, 0, 0), 0.38, 0.36, RUBBER, "x"), drum((0, 0, 0), 0.3, 0.4, OLIVE, "x")]
    parts += [block((0, 0, 0), (0.44, 0.07, 0.46), DARK_OLIVE, (angle, 0, 0)) for angle in (0, 90)]
    return {MATTE: merge(parts)}


def track_link() -> Model:
    plate = box((0, 0, 0), (0.56, 0.35, 0.05), 0.01).painted("55534f")
    return {MATTE: merge([plate, box((0, 0, 0.035), (0.56, 0.1, 0.04), 0.01).painted(TRIM)])}


def helicopter() -> Model:
    """Its mast ends at (0, 0, 2.75), and its tail rotor is at (-0.2, -5, 2.2)."""
    yellow = "f2b01e"
    hull = tube(
        (0, 1.9, 1.1, 0.5, 0.45),
        (0, 0.9, 1.3, 0.85, 0.85),
        (0, -0.5, 1.35, 0.85, 0.85),
        (0, -1.7, 1.6, 0.4, 0.42),
        (0, -3.2, 1.75, 0.18, 0.2),
        (0, -5, 1.85, 0.1, 0.12),
    )
    fin = [(-5.15, 1.7, 0.04), (-5.5, 2.8, 0.03), (-5.15, 2.8, 0.03), (-4.6, 1.8, 0.05)]
    paint = [sample(hull, 20, 36).painted(yellow), slab(fin, "d8382c")]
    paint.append(sample(ellipsoid((0, -0.4, 2.15), (0.45, 1.15, 0.35)), 14, 10).painted(CREAM))
    paint.append(block((0, -3.9, 1.8), (1.6, 0.4, 0.05), "d8382c"))
    glass = [sample(ellipsoid((0, 1.1, 1.52), (0.74, 0.98, 0.66)), 20, 14).painted(PANE)]
    glass.append(sample(ellipsoid((0, -0.2, 1.55), (0.9, 0.62, 0.48)), 16, 12).painted(PANE))
    trim = [drum((0, 0, 2.5), 0.07, 0.5, TRIM), drum((0, -1.5, 2.1), 0.13, 0.5, TRIM, "y")]
    for side in BOTH:
        skid = tube(
            *[
                (0.95 * side, y, z, 0.05)
                for y, z in ((-1.3, 0.05), (0, 0.05), (1.3, 0.05), (1.75, 0.25))
            ]
        )
        trim.append(sample(skid, 8, 14).painted(TRIM))
        trim += [
            block((0.76 * side, y, 0.38), (0.07, 0.08, 0.78), TRIM, (0, -30 * side, 0))
            for y in (-0.7, 0.8)
        ]
    return {PAINT: merge(paint), GLASS: merge(glass), MATTE: merge(trim)}


def rotor() -> Model:
    """Its radius is 4.2."""
    parts = [drum((0, 0, 0), 0.22, 0.16, STEEL)]
    blade = [
        block((2, 0, 0), (3.7, 0.26, 0.035), TRIM),
        block((4.02, 0, 0), (0.36, 0.26, 0.035), CREAM),
    ]
    parts += [merge(blade).placed(turn=(0, 0, angle)) for angle in (0, 90, 180, 270)]
    return {MATTE: merge(parts)}


def cone() -> Model:
    bands = [((0.17, 0.04), (0.125, 0.25), "f26a1b"), ((0.125, 0.25), (0.09, 0.42), CREAM)]
    bands.append(((0.09, 0.42), (0.02, 0.7), "f26a1b"))
    parts = [lathe([low, high], 12).painted(color) for low, high, color in bands]
    return {MATTE: merge([*parts, block((0, 0, 0.02), (0.44, 0.44, 0.04), TRIM)])}


MODELS: list[Callable[[], Model]] = [
    car,
    cone,
    helicopter,
    rotor,
    tank_gun,
    tank_hull,
    tank_turret,
    tank_wheel,
    track_link,
    trailer,
    truck,
    wheel,
]


def main() -> None:
    for build in MODELS:
        gltf.write(PROJECT / "models" / f"{build.__name__}.glb", build())


if __name__ == "__main__":
    main()
