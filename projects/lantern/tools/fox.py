"""The fox: each part is one surface, which is sampled coarsely for the mesh and finely for its
cell of the texture atlas."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import gltf
import numpy as np
from fox_rig import BONES, CLIPS, TAIL
from geometry import TAU, Array, Surface, ellipsoid, merge, mix, ring, sample, smoothstep, tube
from posing import SIDES
from textures import noise, save_maps

MATERIAL = gltf.Material("fox", "fox.jpg", "fox_normal.jpg", roughness=0.8)
ATLAS_SIZE = 1024
GUTTER = 6  # Pixels around a cell, so that mipmaps do not mix neighbours.

ORANGE, RUST, CREAM, SOOT = "f07a26", "c94f16", "fff1dc", "35242a"
TEAL, DEEP_TEAL, GOLD, RED, LEATHER = "2b8c8f", "1b5a6b", "f2bf4e", "c9303c", "7d4e2d"


@dataclass(frozen=True)
class Texels:
    """Where each pixel of a cell lies, on the surface and in the model."""

    u: Array
    v: Array
    x: Array
    y: Array
    z: Array

    def noise(self, across: float, along: float) -> Array:
        return noise(self.u.shape, across, along, seed=int(across + along))


Paint = tuple[Array, Array]  # The colour, and the height in pixels.


@dataclass(frozen=True)
class Part:
    surface: Surface
    paint: Callable[[Texels], Paint]
    bones: Sequence[str]  # A chain, from parent to child.
    grid: tuple[int, int] = (12, 10)
    cell: tuple[int, int] = (64, 64)


def edge(value: Array, width: float = 0.003) -> Array:
    """From 0 to 1 as the value turns positive."""
    return smoothstep(-width, width, value)


def furry(at: Texels, color: Array) -> Paint:
    strands = 0.6 * at.noise(4, 22) + at.noise(11, 34)
    return color * (1 + 0.022 * strands)[..., None], 0.45 * strands


def woven(at: Texels, color: Array, relief: Array) -> Paint:
    threads = at.noise(2, 7) + at.noise(8, 2)
    return color * (1 + 0.018 * threads)[..., None], relief + 0.08 * threads


def paint_head(at: Texels) -> Paint:
    side = abs(at.x)
    color = mix(ORANGE, RUST, smoothstep(1.02, 1.15, at.z) + smoothstep(0, -0.2, at.y))
    mask_line = 0.94 + 0.04 * smoothstep(0.03, 0.12, side) - 0.12 * smoothstep(0.02, -0.1, at.y)
    color = mix(color, CREAM, edge(mask_line - at.z + 0.002 * at.noise(5, 20)))
    is_face = at.y > 0.02
    brow = np.hypot((side - 0.062) / 1.6, at.z - 1.074)
    color = mix(color, CREAM, edge(0.011 - brow, 0.002) * is_face)
    smile = 0.915 + 3.2 * np.maximum(0.2 - at.y, 0) ** 2
    mouth = edge(0.0022 - abs(at.z - smile), 0.001) * (at.y > 0.118)
    return furry(at, mix(color, SOOT, mouth))


def paint_eye(at: Texels) -> Paint:
    across, up = (at.u - 0.5) * 2, at.v - 0.5
    out = np.hypot(across, up)
    color = mix(
        "1c1014", "d98a1f", edge(out - 0.19, 0.02) * edge(0.31 - out, 0.02) * (0.5 - 3 * up)
    )
    glint = edge(0.065 - np.hypot(across + 0.07, up - 0.11), 0.012)
    return mix(color, "ffffff", glint), np.zeros_like(out)


def paint_ear(at: Texels) -> Paint:
    inside = edge(0.15 - abs(at.u - 0.5), 0.02) * edge(0.72 - at.v, 0.03)
    color = mix(ORANGE, SOOT, edge(at.v - 0.55 + 0.02 * at.noise(5, 20), 0.04))
    hollow = mix(CREAM, "b9605a", smoothstep(0.12, 0.03, abs(at.u - 0.5)))
    color, height = furry(at, mix(color, hollow, inside))
    return color, height - 5 * inside


def paint_tail(at: Texels) -> Paint:
    tufts = 0.07 * abs(at.u * 7 % 1 - 0.5) * 2 + 0.006 * at.noise(5, 30)
    color = mix(RUST, ORANGE, smoothstep(0.1, 0.45, at.v))
    color, height = furry(at, mix(color, CREAM, edge(at.v - 0.56 - tufts, 0.005)))
    return color, 1.5 * height


def paint_tunic(at: Texels) -> Paint:
    color = mix(DEEP_TEAL, TEAL, smoothstep(0.3, 0.65, at.z))
    hem = edge(0.014 - abs(at.z - 0.392), 0.002)
    zigzag = edge(0.003 - abs(at.z - 0.415 - 0.04 * abs(at.u * 16 % 1 - 0.5)), 0.001)
    placket = edge(0.005 - abs(at.x), 0.001) * (at.y > 0)
    buttons = edge(0.011 - np.hypot(at.x - 0.022, at.z % 0.055 - 0.027), 0.002)
    trim = np.maximum.reduce([hem, zigzag, placket, buttons * (at.y > 0) * (at.z > 0.55)])
    folds = 3 * np.sin(TAU * 11 * at.u + at.noise(60, 90)) * smoothstep(0.72, 0.4, at.z)
    return woven(at, mix(color, GOLD, trim), folds + 2 * trim)


def paint_sleeve(at: Texels) -> Paint:
    cuff = edge(at.v - 0.66, 0.01)
    return woven(at, mix(TEAL, GOLD, cuff), 2 * cuff + at.noise(40, 14))


def paint_scarf(at: Texels) -> Paint:
    twist = np.sin(TAU * (3 * at.v + 4 * at.u))
    return woven(at, mix(RED, "8f1d33", 0.25 - 0.25 * twist), 2 * twist)


def paint_leather(at: Texels) -> Paint:
    seam = edge(0.012 - abs(abs(at.v - 0.5) - 0.16), 0.005)
    color = mix(LEATHER, "5a3620", 0.3 + 0.15 * at.noise(25, 25))
    stitches = seam * (at.u * 36 % 1 < 0.6)
    return mix(color, "d8b98a", stitches), 0.15 * at.noise(4, 4) - seam


def paint_bedroll(at: Texels) -> Paint:
    straps = edge(0.025 - abs(abs(at.v - 0.5) - 0.15), 0.005)
    return woven(at, mix("d9c79c", LEATHER, straps), -2 * straps)


def fur(color: str) -> Callable[[Texels], Paint]:
    return lambda at: furry(at, mix(color, color, at.v))


def plain(color: str) -> Callable[[Texels], Paint]:
    return lambda at: (mix(color, color, at.v), np.zeros_like(at.v))


def socked(start: float) -> Callable[[Texels], Paint]:
    """Orange fur that turns dark from this far along."""
    return lambda at: furry(
        at, mix(ORANGE, SOOT, edge(at.v - start + 0.02 * at.noise(5, 20), 0.03))
    )


def paint_foot(at: Texels) -> Paint:
    toes = edge(0.003 - abs(abs(abs(at.x) - 0.092) - 0.016), 0.002) * smoothstep(0.06, 0.09, at.y)
    color, height = furry(at, mix(SOOT, "120a0e", toes))
    return color, height - 2 * toes


def at_bone(name: str, *radii: float) -> list[float]:
    return [*BONES[name].position, *radii]


def head_parts() -> Iterator[Part]:
    skull = tube(
        (0, -0.145, 0.98, 0.135, 0.125),
        (0, -0.07, 0.98, 0.162, 0.14),
        (0, 0, 0.98, 0.172, 0.142),
        (0, 0.07, 0.975, 0.15, 0.125),
        (0, 0.125, 0.95, 0.085, 0.068),
        (0, 0.185, 0.937, 0.052, 0.043),
        (0, 0.255, 0.94, 0.036, 0.031),
        caps=0.17,
    )
    yield Part(skull, paint_head, ["head"], (28, 30), (384, 320))
    yield Part(ellipsoid((0, 0.25, 0.951), (0.024, 0.018, 0.016)), plain("1c1014"), ["head"])
    for side, x in SIDES.items():
        eye = ellipsoid((0.072 * x, 0.131, 1.017), (0.026, 0.014, 0.033), (6, 0, -22 * x))
        yield Part(eye, paint_eye, ["head"], (14, 10), (128, 64))
        ear = tube(
            (0.08 * x, -0.02, 1.03, 0.06, 0.04),
            (0.115 * x, -0.02, 1.13, 0.07, 0.034),
            (0.145 * x, -0.02, 1.22, 0.044, 0.022),
            (0.17 * x, -0.012, 1.31, 0.006, 0.006),
            caps=0.04,
        )
        yield Part(ear, paint_ear, [f"ear_{side}"], (12, 10), (128, 128))
        for reach, z in ((0.245, 0.94), (0.215, 0.875)):
            tuft = tube(
                (0.09 * x, 0.035, 0.945, 0.06, 0.05),
                (0.16 * x, 0.02, (0.935 + z) / 2, 0.048, 0.036),
                (reach * x, -0.015, z, 0.003, 0.003),
                side=(0, 1, 0),
                caps=0.04,
            )
            yield Part(tuft, fur(CREAM), ["head"], (8, 6))


def body_parts() -> Iterator[Part]:
    tunic = tube(
        (0, 0, 0.36, 0.185, 0.16),
        (0, 0, 0.44, 0.158, 0.135),
        (0, 0.003, 0.53, 0.125, 0.108),
        (0, 0.006, 0.64, 0.128, 0.11),
        (0, 0.003, 0.75, 0.118, 0.095),
        (0, 0, 0.87, 0.05, 0.05),
        caps=0.03,
    )
    yield Part(tunic, paint_tunic, ["hips", "spine", "chest", "neck"], (22, 16), (384, 320))
    belt = ring((0, 0.003, 0.525), (0.126, 0.11), (0.012, 0.021))
    yield Part(belt, paint_leather, ["hips", "spine"], (22, 6), (256, 64))
    buckle = ring((0, 0.126, 0.525), (0.023, 0.02), (0.006, 0.006), (90, 0, 0))
    yield Part(buckle, plain(GOLD), ["hips", "spine"], (10, 5))
    scarf = ring((0, 0.008, 0.825), (0.088, 0.085), (0.04, 0.04), (-10, 0, 0))
    yield Part(scarf, paint_scarf, ["neck"], (18, 8), (256, 128))
    scarf_end = tube(
        (-0.04, 0.1, 0.82, 0.025, 0.014),
        (-0.06, 0.125, 0.73, 0.036, 0.012),
        (-0.075, 0.118, 0.62, 0.04, 0.008),
        caps=0.08,
    )
    yield Part(scarf_end, paint_scarf, ["chest"], (8, 8), (64, 128))
    pack = tube((0, -0.15, 0.55, 0.105, 0.065), (0, -0.145, 0.76, 0.095, 0.06), caps=0.22)
    yield Part(pack, paint_leather, ["chest"], (14, 10), (256, 128))
    bedroll = tube(
        (-0.15, -0.165, 0.785, 0.046), (0.15, -0.165, 0.785, 0.046), side=(0, 0, 1), caps=0.06
    )
    yield Part(bedroll, paint_bedroll, ["chest"], (10, 10), (64, 128))
    radii = (0.035, 0.07, 0.122, 0.135, 0.092, 0.004)
    tail = tube(
        *(at_bone(name, radius) for name, radius in zip(TAIL, radii, strict=True)), caps=0.02
    )
    yield Part(tail, paint_tail, TAIL[:-1], (16, 26), (256, 320))


def limb_parts(side: str) -> Iterator[Part]:
    arm = [f"{name}_{side}" for name in ("upper_arm", "forearm", "hand")]
    leg = [f"{name}_{side}" for name in ("thigh", "shin", "foot")]
    shoulder, elbow, hand = (np.array(BONES[name].position) for name in arm)
    sleeve = tube([*(shoulder + (shoulder - elbow) * 0.3), 0.048], [*elbow, 0.05], side=(0, 1, 0))
    yield Part(sleeve, paint_sleeve, arm[:1], (10, 10), (128, 128))
    forearm = tube([*shoulder, 0.03], [*elbow, 0.035], [*hand, 0.03], side=(1, -1, 1), caps=0.06)
    yield Part(forearm, socked(0.62), arm[:2], (10, 12), (64, 128))
    yield Part(ellipsoid(hand, (0.043, 0.047, 0.042)), fur(SOOT), arm[2:], (10, 8))
    thumb = hand + (-0.028 * SIDES[side], 0.022, 0.02)
    yield Part(ellipsoid(thumb, (0.018, 0.026, 0.018)), fur(SOOT), arm[2:], (6, 5))

    x = 0.092 * SIDES[side]
    shank = tube(
        at_bone(leg[0], 0.075), at_bone(leg[1], 0.05), (x, -0.012, 0.025, 0.036), caps=0.06
    )
    yield Part(shank, socked(0.54), leg[:2], (12, 14), (128, 128))
    foot = tube((x, -0.06, 0.04, 0.04, 0.04), (x, 0.125, 0.034, 0.056, 0.036), caps=0.28)
    yield Part(foot, paint_foot, leg[2:], (12, 10), (128, 64))


def chain_weights(positions: Array, chain: Sequence[str]) -> Array:
    """A vertex passes from one bone to the next as it goes by the joint between them."""
    names = list(BONES)
    weights = np.zeros((len(positions), len(names)))
    remaining = np.ones(len(positions))
    for parent, child in zip(chain, chain[1:], strict=False):
        joint = np.array(BONES[child].position)
        axis = joint - BONES[parent].position
        passed = smoothstep(-0.35, 0.35, (positions - joint) @ axis / (axis @ axis))
        weights[:, names.index(parent)] = remaining * (1 - passed)
        remaining = remaining * passed
    weights[:, names.index(chain[-1])] = remaining
    return weights


def paint_cell(part: Part) -> Paint:
    u, v = np.meshgrid(
        *((np.arange(size - 2 * GUTTER) + 0.5) / (size - 2 * GUTTER) for size in part.cell)
    )
    color, height = part.paint(Texels(u, v, *np.moveaxis(part.surface(u, v), -1, 0)))
    return np.pad(color, ((GUTTER,), (GUTTER,), (0,)), "edge"), np.pad(height, GUTTER, "edge")


def write(project: Path) -> None:
    parts = [*head_parts(), *body_parts(), *limb_parts("l"), *limb_parts("r")]
    color = np.full((ATLAS_SIZE, ATLAS_SIZE, 3), 0.4)
    height = np.zeros((ATLAS_SIZE, ATLAS_SIZE))
    meshes, weights = [], []
    left = top = shelf = 0
    for part in sorted(parts, key=lambda part: -part.cell[1]):
        if left + part.cell[0] > ATLAS_SIZE:
            left, top, shelf = 0, top + shelf, 0
        cell = np.s_[top : top + part.cell[1], left : left + part.cell[0]]
        color[cell], height[cell] = paint_cell(part)
        mesh = sample(part.surface, *part.grid)
        pixels = mesh.uvs * np.subtract(part.cell, 2 * GUTTER) + (left + GUTTER, top + GUTTER)
        meshes.append(replace(mesh, uvs=pixels / ATLAS_SIZE))
        weights.append(chain_weights(mesh.positions, part.bones))
        left, shelf = left + part.cell[0], max(shelf, part.cell[1])
    save_maps(project / "textures", MATERIAL, color, height)
    rig = gltf.Rig(BONES, np.concatenate(weights), CLIPS)
    gltf.write(project / "models/fox.glb", {MATERIAL: merge(meshes)}, rig)
