"""Three robots and the ranger: armour plates on one skeleton."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import figure_rig
import numpy as np
from geometry import Mesh
from gltf import Bone
from posing import SIDES
from solids import DARK, GUNMETAL, STEEL, Part, lamp, limb, loft, on_bone, plate, write_jointed


@dataclass(frozen=True)
class Look:
    shell: str
    trim: str
    glow: str
    bulk: float = 1  # Of the plates.
    has_gun: bool = True


LOOKS = {
    "trooper": Look("d9dbdc", "d8492a", "ff3a1c"),
    "stalker": Look("3b3f49", "e0a51f", "ffc21c", 0.82, has_gun=False),
    "warden": Look("8e2320", "2c2f36", "ff6a1c", 1.3),
    "ranger": Look("4f7fb0", "e8e4d8", "5fe6ff"),
}


def head(look: Look) -> Iterator[Part]:
    helmet = [(1.6, 0.07, 0.08, 0.03), (1.66, 0.11, 0.13, 0.02), (1.79, 0.115, 0.135, 0.005)]
    shell = [
        loft([*helmet, (1.85, 0.075, 0.09, -0.005)], look.shell, 0.5),
        plate((0, 0.115, 1.65), (0.1, 0.08, 0.07), GUNMETAL),
        plate((0, 0.01, 1.83), (0.04, 0.24, 0.06), look.trim),
        plate((0, -0.01, 1.72), (0.26, 0.08, 0.09), DARK),
        plate((0.125, -0.03, 1.85), (0.012, 0.012, 0.22), DARK),
    ]
    yield on_bone("head", shell)
    visor = loft([(1.715, 0.1, 0.075, 0.08), (1.76, 0.108, 0.075, 0.08)], DARK, 0.6)
    yield on_bone("head", [visor], lamp(look.glow))


def trunk(look: Look) -> Iterator[Part]:
    wide = look.bulk**0.6
    chest = [(1.22, 0.14, 0.1, 0), (1.33, 0.2, 0.15, 0.015), (1.48, 0.225, 0.15, 0.015)]
    chest.append((1.56, 0.15, 0.1, 0))
    shell = [
        loft(chest, look.shell).placed(size=(wide, wide, 1)),
        loft([(1.05, 0.11, 0.085, 0), (1.24, 0.125, 0.09, 0)], DARK),
        plate((0, 0, 1.58), (0.1, 0.1, 0.08), DARK),
        plate((0, -0.19 * wide, 1.39), (0.28, 0.14, 0.32), GUNMETAL),
        plate((0, 0.16 * wide, 1.41), (0.17, 0.035, 0.13), DARK),
        plate((0, 0.13 * wide, 1.28), (0.2, 0.04, 0.045), look.trim, (-24, 0, 0)),
    ]
    yield on_bone("spine", shell)
    lights = [plate((0, 0.175 * wide, 1.41), (0.07, 0.02, 0.06), DARK)]
    lights += [plate((0.07 * x, -0.26 * wide, 1.4), (0.03, 0.02, 0.2), DARK) for x in (-1, 1)]
    yield on_bone("spine", lights, lamp(look.glow))
    pelvis = [(0.86, 0.05, 0.07, 0), (0.98, 0.17, 0.115, 0), (1.06, 0.165, 0.11, 0)]
    buckle = plate((0, 0.11, 1), (0.1, 0.04, 0.1), look.trim)
    yield on_bone("hips", [loft(pelvis, GUNMETAL), buckle])


def segment(look: Look, bones: Mapping[str, Bone], start: str, end: str, half: float) -> list[Mesh]:
    """A dark rod from one joint to the next, in a shell."""
    ends = bones[start].position, bones[end].position
    thick = half * look.bulk
    return [
        limb(*ends, [(-0.06, 0.62 * half), (1.04, 0.55 * half)], DARK),
        limb(*ends, [(0.12, 0.85 * thick), (0.35, thick), (0.86, 0.74 * thick)], look.shell),
    ]


def limbs(look: Look, bones: Mapping[str, Bone], side: str) -> Iterator[Part]:
    names = ("upper_arm", "forearm", "hand", "thigh", "shin", "foot")
    arm, forearm, hand, thigh, shin, foot = (f"{name}_{side}" for name in names)
    dome = [(-0.06, 0.095, 0.11, 0), (0.04, 0.095, 0.11, 0), (0.09, 0.055, 0.07, 0)]
    shoulder = loft(dome, look.trim).placed(
        np.add(bones[arm].position, (0.02 * SIDES[side], 0, 0.02)),
        (0, 22 * SIDES[side], 0),
        look.bulk,
    )
    yield on_bone(arm, [*segment(look, bones, arm, forearm, 0.06), shoulder])
    yield on_bone(forearm, segment(look, bones, forearm, hand, 0.062))
    yield on_bone(hand, [plate(bones[hand].position, (0.08, 0.1, 0.09), GUNMETAL)])
    if not look.has_gun:
        wrist = np.array(bones[hand].position)
        tip = wrist + 1.7 * (wrist - bones[forearm].position)
        edge = limb(wrist, tip, [(0, 0.02), (0.25, 0.035), (1, 0.002)], STEEL)
        yield on_bone(forearm, [edge], lamp(look.glow))
    yield on_bone(thigh, segment(look, bones, thigh, shin, 0.092))
    knee = plate(np.add(bones[shin].position, (0, 0.06, 0)), (0.11, 0.07, 0.14), look.trim)
    yield on_bone(shin, [*segment(look, bones, shin, foot, 0.08), knee])
    boot = [(0, 0.07, 0.15, 0.03), (0.05, 0.07, 0.15, 0.03), (0.14, 0.055, 0.07, -0.03)]
    yield on_bone(foot, [loft(boot, GUNMETAL).placed((bones[foot].position[0], 0, 0))])


def write(folder: Path) -> None:
    for name, look in LOOKS.items():
        bones = figure_rig.GUNNER if look.has_gun else figure_rig.SLASHER
        parts = [*head(look), *trunk(look), *limbs(look, bones, "l"), *limbs(look, bones, "r")]
        write_jointed(folder / f"{name}.glb", parts, bones, figure_rig.clips(look.has_gun))
