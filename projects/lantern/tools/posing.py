"""What the clips of anything with two legs are made from. It faces +Y, so its right is +X."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from geometry import TAU
from gltf import Bone, Pose

SIDES = {"l": -1, "r": 1}


def wave(phase: float, lag: float = 0) -> float:
    return math.sin(TAU * (phase - lag))


def ease(phase: float, start: float, end: float) -> float:
    """From 0 before `start` to 1 after `end`."""
    part = min(max((phase - start) / (end - start), 0), 1)
    return part * part * (3 - 2 * part)


@dataclass(frozen=True)
class Legs:
    """Of a skeleton with hips, and a thigh, a shin and a foot on each side."""

    bones: Mapping[str, Bone]

    def swing_and_length(self, start: str, end: str) -> tuple[float, float]:
        """Of a leg's bone at rest, from the side. The swing is in radians, forward from plumb."""
        _, y, z = np.subtract(self.bones[end].position, self.bones[start].position)
        return math.atan2(y, -z), math.hypot(y, z)

    def plant_foot(self, pose: Pose, side: str, ahead: float, lift: float, toe_up: float) -> None:
        """Bends a leg to put its ankle this far from its place at rest, wherever the hips are."""
        thigh, shin, foot = (f"{name}_{side}" for name in ("thigh", "shin", "foot"))
        thigh_rest, upper = self.swing_and_length(thigh, shin)
        shin_rest, lower = self.swing_and_length(shin, foot)
        hip = np.add(self.bones[thigh].position, pose.shifts["hips"])
        _, y, z = np.add(self.bones[foot].position, (0, ahead, lift)) - hip
        reach = min(math.hypot(y, z), 0.999 * (upper + lower))
        aim = math.atan2(y, -z)
        at_hip = math.acos((upper**2 + reach**2 - lower**2) / (2 * upper * reach))
        at_ankle = math.acos((lower**2 + reach**2 - upper**2) / (2 * lower * reach))
        thigh_turn = math.degrees(aim + at_hip - thigh_rest)
        shin_turn = math.degrees(aim - at_ankle - shin_rest)
        pose.turns[thigh] = (thigh_turn, 0, 0)
        pose.turns[shin] = (shin_turn - thigh_turn, 0, 0)
        pose.turns[foot] = (toe_up - shin_turn, 0, 0)

    def stride(self, pose: Pose, phase: float, length: float, lift: float, grounded: float) -> None:
        """`grounded` is the part of the cycle in which a foot pushes back along the ground."""
        for side, lag in (("l", 0), ("r", 0.5)):
            own = (phase - lag) % 1
            if own < grounded:
                self.plant_foot(pose, side, length * (0.5 - own / grounded), 0, 0)
            else:
                angle = math.pi * (own - grounded) / (1 - grounded)
                toe_up = -300 * lift * math.sin(angle) * (0.6 + math.cos(angle))
                self.plant_foot(
                    pose, side, -length / 2 * math.cos(angle), lift * math.sin(angle), toe_up
                )
