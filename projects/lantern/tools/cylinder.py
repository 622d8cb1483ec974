"""The simplest skinned model: a striped cylinder, two metres tall, on a chain of bones."""

import math
from pathlib import Path

import gltf
import numpy as np
from geometry import TAU, lathe, merge, mix

JOINTS = ["bone_1", "bone_2", "bone_3", "bone_4", "tip"]
HEIGHT, RADIUS, STRIPES = 2.0, 0.16, 8
SPACING = HEIGHT / (len(JOINTS) - 1)


def bend(phase: float) -> gltf.Pose:
    return gltf.Pose({name: (0, 32 * math.sin(TAU * phase), 0) for name in JOINTS[1:-1]})


def whirl(phase: float) -> gltf.Pose:
    angles = {name: TAU * (phase - 0.12 * index) for index, name in enumerate(JOINTS[1:-1])}
    return gltf.Pose({name: (22 * math.cos(a), 22 * math.sin(a), 0) for name, a in angles.items()})


def write(project: Path) -> None:
    stripes = [lathe([(RADIUS, HEIGHT), (0, HEIGHT)], 20).painted("fff1dc")]
    for index in range(STRIPES):
        heights = np.linspace(index, index + 1, 4) * HEIGHT / STRIPES
        stripe = lathe([(RADIUS, z) for z in heights], 20)
        stripes.append(stripe.painted(mix("2b8c8f", "fff1dc", index % 2)))
    mesh = merge(stripes)

    bones = {"root": gltf.Bone(None, (0, 0, 0))}
    for index, name in enumerate(JOINTS):
        bones[name] = gltf.Bone(list(bones)[-1], (0, 0, index * SPACING))
    # A bone holds its own middle fully, and shares each end with its neighbour.
    along = np.clip(mesh.positions[:, 2:] / SPACING + 0.5, 1, len(JOINTS) - 1)
    weights = np.maximum(1 - abs(along - np.arange(len(bones))), 0)
    rig = gltf.Rig(bones, weights, [gltf.Clip("Bend", 3, bend), gltf.Clip("Whirl", 2, whirl)])
    gltf.write(project / "models/cylinder.glb", {gltf.Material("paint", roughness=0.4): mesh}, rig)
