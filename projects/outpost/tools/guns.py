"""The rifle and the shotgun, alone and in the player's hands.

Each points along +Y from its grip, and has a bone at its muzzle. The `slide` bone is the rifle's
magazine or the shotgun's pump, and the left hand goes with it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from geometry import Vector
from gltf import Bone, Clip, Pose
from posing import ease, wave
from solids import BOTH, DARK, GUNMETAL, STEEL, Part, lamp, limb, on_bone, plate, write_jointed
from vehicles import drum, slab

SAND, ORANGE, GLOVE, SLEEVE, CUFF = "b9ad92", "d9772b", "3a3631", "4f7fb0", "e8e4d8"


def rifle() -> list[Part]:
    receiver = [(-0.12, 0.04, 0.026), (-0.1, 0.12, 0.022), (0.2, 0.12, 0.022), (0.2, 0.04, 0.026)]
    guard = [(0.17, 0.045, 0.031), (0.19, 0.126, 0.026), (0.4, 0.12, 0.024), (0.43, 0.06, 0.026)]
    stock = [(-0.34, -0.02, 0.02), (-0.34, 0.1, 0.02), (-0.11, 0.1, 0.02), (-0.11, 0.055, 0.02)]
    body = [slab(receiver, GUNMETAL), slab(guard, SAND), slab(stock, SAND)]
    body += [
        plate((0, -0.005, -0.005), (0.034, 0.05, 0.12), DARK, (-16, 0, 0)),
        plate((0, 0.045, 0.005), (0.012, 0.07, 0.008), DARK),
        plate((0, 0.02, 0.068), (0.058, 0.2, 0.03), SAND),
        drum((0, 0.48, 0.09), 0.011, 0.14, DARK, "y"),
        drum((0, 0.56, 0.09), 0.018, 0.06, GUNMETAL, "y"),
        plate((0, 0.39, 0.14), (0.008, 0.016, 0.04), DARK),
        plate((0, 0.03, 0.135), (0.036, 0.08, 0.016), DARK),
        plate((0, 0.05, 0.185), (0.044, 0.024, 0.006), DARK),
    ]
    body += [plate((0.02 * x, 0.05, 0.162), (0.005, 0.024, 0.046), DARK) for x in BOTH]
    body += [plate((0, 0.09 + 0.028 * i, 0.126), (0.026, 0.014, 0.012), DARK) for i in range(10)]
    body += [plate((0, 0.24 + 0.04 * i, 0.098), (0.058, 0.024, 0.012), DARK) for i in range(4)]
    lights = [plate((0, 0.02, 0.1), (0.05, 0.12, 0.006), DARK)]
    lights.append(plate((0, 0.39, 0.162), (0.006, 0.006, 0.006), DARK))
    magazine = plate((0, 0.125, -0.02), (0.032, 0.065, 0.15), DARK, (12, 0, 0))
    return [
        on_bone("body", body),
        on_bone("body", lights, lamp("4fdcff")),
        on_bone("slide", [magazine]),
    ]


def shotgun() -> list[Part]:
    receiver = [(-0.1, 0.03, 0.03), (-0.06, 0.125, 0.026), (0.17, 0.13, 0.03), (0.17, 0.025, 0.033)]
    stock = [(-0.33, -0.04, 0.022), (-0.33, 0.08, 0.022), (-0.08, 0.09, 0.02), (-0.08, 0.04, 0.02)]
    body = [slab(receiver, GUNMETAL), slab(stock, ORANGE)]
    body += [
        plate((0, -0.005, -0.01), (0.036, 0.05, 0.12), DARK, (-20, 0, 0)),
        drum((0, 0.33, 0.056), 0.016, 0.34, DARK, "y"),
        plate((0, 0.49, 0.086), (0.08, 0.03, 0.085), DARK),
        plate((0, 0.22, 0.126), (0.012, 0.55, 0.008), DARK),
        plate((-0.033, 0.06, 0.07), (0.008, 0.14, 0.04), DARK),
    ]
    body += [drum((0.018 * x, 0.35, 0.102), 0.019, 0.38, STEEL, "y") for x in BOTH]
    for i in range(4):
        body.append(drum((-0.042, 0.015 + 0.03 * i, 0.07), 0.011, 0.055, "c4352a"))
        body.append(drum((-0.042, 0.015 + 0.03 * i, 0.102), 0.012, 0.012, "d9b04a"))
    pump = [plate((0, 0.29, 0.052), (0.066, 0.17, 0.05), ORANGE)]
    pump += [plate((0, 0.23 + 0.03 * i, 0.052), (0.072, 0.008, 0.054), DARK) for i in range(5)]
    bead = plate((0, 0.49, 0.136), (0.008, 0.01, 0.012), DARK)
    return [on_bone("body", body), on_bone("body", [bead], lamp("ffa53a")), on_bone("slide", pump)]


def arm(bone: str, palm: Vector, elbow: Vector) -> Part:
    x, y, z = palm
    meshes = [
        limb(palm, elbow, [(-0.08, 0.024), (0, 0.036), (0.14, 0.034), (0.2, 0.028)], GLOVE),
        limb(palm, elbow, [(0.19, 0.038), (0.26, 0.04)], CUFF),
        limb(palm, elbow, [(0.26, 0.036), (0.6, 0.05), (1.3, 0.055)], SLEEVE),
    ]
    meshes += [
        plate((x + 0.004, y - 0.024 + 0.021 * i, z + 0.03), (0.088, 0.018, 0.05), GLOVE)
        for i in range(4)
    ]
    return on_bone(bone, meshes)


def posed(turn: Vector, shift: Vector, slide: Vector = (0, 0, 0), hand: Vector = (0, 0, 0)) -> Pose:
    return Pose({"body": turn}, {"body": shift, "slide": slide, "hand_l": hand})


def pulse(phase: float, start: float, peak: float, end: float) -> float:
    return ease(phase, start, peak) - ease(phase, peak, end)


def sway(phase: float) -> Pose:
    return posed((0.5 * wave(phase, 0.1), 0, 0), (0, 0, 0.002 * wave(phase)))


def draw(phase: float) -> Pose:
    low = 1 - ease(phase, 0, 1)
    return posed((-45 * low, 0, 20 * low), (0, 0, -0.18 * low))


def fire_rifle(phase: float) -> Pose:
    kick = pulse(phase, 0, 0.2, 1)
    return posed((1.6 * kick, 0, 0), (0, -0.035 * kick, 0))


def fire_shotgun(phase: float) -> Pose:
    kick, pump = pulse(phase, 0, 0.06, 0.4), pulse(phase, 0.38, 0.58, 0.8)
    back = (0, -0.09 * pump, 0)
    return posed((11 * kick + 5 * pump, 8 * pump, 0), (0, -0.1 * kick, 0), back, back)


def reload_rifle(phase: float) -> Pose:
    tilt = ease(phase, 0, 0.18) - ease(phase, 0.8, 1)
    drop = -0.3 * pulse(phase, 0.2, 0.45, 0.7)
    turn = (18 * tilt + 4 * pulse(phase, 0.66, 0.72, 0.82), 28 * tilt, 14 * tilt)
    return posed(turn, (0, 0, 0.02 * tilt), (0, 0, drop), (0, -0.16 * tilt, drop - 0.1 * tilt))


def reload_shotgun(phase: float) -> Pose:
    tilt = ease(phase, 0, 0.15) - ease(phase, 0.85, 1)
    feed = tilt * (1 + wave(3 * phase)) / 2
    hand = (0, -0.19 * tilt, -0.03 * tilt - 0.09 * feed)
    return posed((20 * tilt - 2 * feed, 35 * tilt, 12 * tilt), (0, 0, 0), hand=hand)


@dataclass(frozen=True)
class Gun:
    build: Callable[[], list[Part]]
    muzzle: Vector
    fire: Clip
    reload: Clip


GUNS = [
    Gun(rifle, (0, 0.6, 0.09), Clip("Fire", 0.14, fire_rifle), Clip("Reload", 1.4, reload_rifle)),
    Gun(
        shotgun,
        (0, 0.56, 0.1),
        Clip("Fire", 0.8, fire_shotgun),
        Clip("Reload", 1.6, reload_shotgun),
    ),
]


def write(folder: Path) -> None:
    for gun in GUNS:
        bones = {
            "root": Bone(None, (0, 0, 0)),
            "body": Bone("root", (0, 0, 0)),
            "slide": Bone("body", (0, 0.2, 0)),
            "hand_l": Bone("body", (0, 0.3, 0)),
            "muzzle": Bone("body", gun.muzzle),
        }
        name = gun.build.__name__
        write_jointed(folder / f"{name}.glb", gun.build(), bones, [])
        arms = [
            arm("hand_l", (-0.006, 0.29, 0.018), (-0.2, 0.02, -0.17)),
            arm("body", (0.004, -0.005, -0.035), (0.12, -0.3, -0.15)),
        ]
        clips = [Clip("Idle", 3, sway), Clip("Draw", 0.35, draw), gun.fire, gun.reload]
        write_jointed(folder / f"{name}_held.glb", gun.build() + arms, bones, clips)
