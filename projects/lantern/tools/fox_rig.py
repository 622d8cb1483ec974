"""The fox's skeleton and clips. It faces +Y, so its right side is +X."""

import math

from gltf import Bone, Clip, Pose
from posing import SIDES, Legs, ease, wave

TAIL = ["tail_1", "tail_2", "tail_3", "tail_4", "tail_5", "tail_tip"]

BONES = {
    "root": Bone(None, (0, 0, 0)),
    "hips": Bone("root", (0, 0, 0.46)),
    "spine": Bone("hips", (0, 0, 0.56)),
    "chest": Bone("spine", (0, 0, 0.68)),
    "neck": Bone("chest", (0, 0, 0.8)),
    "head": Bone("neck", (0, 0, 0.87)),
    "ear_l": Bone("head", (-0.095, -0.02, 1.07)),
    "ear_r": Bone("head", (0.095, -0.02, 1.07)),
    # A hand's bone is in the middle of its grip. The right arm is bent, to carry a torch.
    "upper_arm_l": Bone("chest", (-0.115, 0, 0.755)),
    "forearm_l": Bone("upper_arm_l", (-0.205, -0.02, 0.64)),
    "hand_l": Bone("forearm_l", (-0.25, 0.04, 0.5)),
    "upper_arm_r": Bone("chest", (0.115, 0, 0.755)),
    "forearm_r": Bone("upper_arm_r", (0.225, 0.01, 0.66)),
    "hand_r": Bone("forearm_r", (0.32, 0.135, 0.69)),
    "thigh_l": Bone("hips", (-0.07, 0, 0.44)),
    "shin_l": Bone("thigh_l", (-0.085, 0.03, 0.255)),
    "foot_l": Bone("shin_l", (-0.09, -0.01, 0.07)),
    "thigh_r": Bone("hips", (0.07, 0, 0.44)),
    "shin_r": Bone("thigh_r", (0.085, 0.03, 0.255)),
    "foot_r": Bone("shin_r", (0.09, -0.01, 0.07)),
    "tail_1": Bone("hips", (0, -0.07, 0.45)),
    "tail_2": Bone("tail_1", (0, -0.22, 0.38)),
    "tail_3": Bone("tail_2", (0, -0.39, 0.39)),
    "tail_4": Bone("tail_3", (0, -0.53, 0.51)),
    "tail_5": Bone("tail_4", (0, -0.58, 0.68)),
    "tail_tip": Bone("tail_5", (0, -0.55, 0.87)),
}
LEGS = Legs(BONES)


def wag(pose: Pose, phase: float, sway: float, straighten: float) -> None:
    """A wave that runs down the tail."""
    for index, name in enumerate(TAIL[:-1]):
        swing = sway * wave(phase, 0.09 * index)
        bend = straighten * (1 if index else -1.5) + 2 * wave(2 * phase, 0.1 * index)
        pose.turns[name] = (bend, swing * index / 4, swing * (1 - index / 5))


def carry_torch(pose: Pose, raised: float, lean: float) -> None:
    """The wrist takes back the turn of the arm and body, so that the torch stays upright."""
    pose.turns["upper_arm_r"] = (raised, 0, 0)
    pose.turns["hand_r"] = (lean - raised - 6, 8, 0)


def idle(phase: float) -> Pose:
    breath = wave(2 * phase)
    twitch = 22 * math.exp(-(((phase - 0.62) / 0.02) ** 2))
    pose = Pose(shifts={"hips": (0, 0, -0.008 + 0.005 * breath)})
    pose.turns = {
        "spine": (breath, 1.5 * wave(phase), 0),
        "chest": (1.5 * breath, 0, 4 * wave(phase, 0.05)),
        "head": (3 - 2 * breath, 5 * wave(phase, 0.2), 18 * math.tanh(2 * wave(phase))),
        "ear_l": (twitch, -twitch / 2, 0),
        "ear_r": (3 * wave(2 * phase, 0.2), 0, 0),
        "upper_arm_l": (3 * wave(2 * phase, 0.1), 0, 0),
    }
    carry_torch(pose, 14 + 3 * wave(2 * phase, 0.1), 0)
    LEGS.plant_foot(pose, "l", 0.035, 0, 0)
    LEGS.plant_foot(pose, "r", -0.035, 0, 0)
    wag(pose, 2 * phase, 11, 0)
    return pose


def gait(phase: float, effort: float) -> Pose:
    """The body above the legs, from a walk at an effort of 0 to a run at 1."""
    lean = 4 + 13 * effort
    swing = wave(phase, -0.25)  # 1 as the left foot lands.
    bounce = wave(2 * phase, 0.25 + 0.3 * effort)
    pose = Pose(shifts={"hips": (0, 0, -0.03 + (0.013 + 0.012 * effort) * bounce)})
    pose.turns = {
        "spine": (-lean, 2 * wave(phase), 0),
        "chest": (bounce, 0, (6 + 5 * effort) * swing),
        "head": (0.8 * lean - 2 * bounce, 0, -(5 + 4 * effort) * swing),
        "upper_arm_l": (-(24 + 22 * effort) * swing, 0, 0),
        "forearm_l": (12 + 50 * effort - 10 * swing, 0, 0),
    }
    for side in SIDES:
        pose.turns[f"ear_{side}"] = (24 * effort + (4 + 4 * effort) * wave(2 * phase, 0.5), 0, 0)
    carry_torch(pose, 18 + lean + 6 * swing, lean)
    wag(pose, phase, 10 - 3 * effort, 4 + 12 * effort)
    return pose


def walk(phase: float) -> Pose:
    pose = gait(phase, 0)
    LEGS.stride(pose, phase, length=0.3, lift=0.06, grounded=0.55)
    return pose


def run(phase: float) -> Pose:
    pose = gait(phase, 1)
    LEGS.stride(pose, phase, length=0.38, lift=0.15, grounded=0.33)
    return pose


def jump(phase: float) -> Pose:
    """Stretched as it leaves the ground, tucked at the top, and reaching down at the end."""
    tuck = ease(phase, 0, 0.35) - 0.7 * ease(phase, 0.55, 1)
    falling = ease(phase, 0.3, 0.9)
    pose = Pose(shifts={"hips": (0, 0, 0)})
    pose.turns = {
        "spine": (-4 - 10 * tuck, 0, 0),
        "head": (14 - 20 * falling, 0, 0),
        "upper_arm_l": (50 - 30 * falling, 25 + 40 * falling, 0),
        "forearm_l": (35, 0, 0),
    }
    for side in SIDES:
        pose.turns[f"ear_{side}"] = (30 - 42 * falling, 0, 0)
    carry_torch(pose, 35 + 20 * falling, 4 + 10 * tuck)
    LEGS.plant_foot(pose, "l", 0.12 * tuck, 0.2 * tuck, -25)
    LEGS.plant_foot(pose, "r", -0.05 - 0.1 * tuck, 0.14 * tuck, -45)
    wag(pose, phase, 3, 16 - 26 * falling)
    return pose


def attack(phase: float) -> Pose:
    """The right arm goes up and back, and has come down by 0.4, when the blow lands."""
    strike = ease(phase, 0.24, 0.42) - ease(phase, 0.58, 1)
    wind_up = ease(phase, 0, 0.22) - ease(phase, 0.24, 0.42)
    pose = Pose(shifts={"hips": (0, 0.05 * strike, -0.01 - 0.05 * strike)})
    pose.turns = {
        "spine": (8 * wind_up - 20 * strike, 0, 18 * strike - 16 * wind_up),
        "chest": (0, 0, 20 * strike - 18 * wind_up),
        "head": (12 * strike, 0, 26 * wind_up - 30 * strike),
        "upper_arm_r": (14 + 105 * wind_up + 25 * strike, 0, 0),
        "forearm_r": (10 * wind_up - 35 * strike, 0, 0),
        "hand_r": (-20 - 35 * wind_up - 45 * strike, 8, 0),
        "upper_arm_l": (25 * wind_up - 45 * strike, 0, 0),
        "forearm_l": (20 + 25 * strike, 0, 0),
    }
    LEGS.plant_foot(pose, "l", -0.06 * strike, 0, 0)
    LEGS.plant_foot(pose, "r", 0.16 * strike, 0, 0)
    wag(pose, phase, 14, 8 * strike)
    return pose


def die(phase: float) -> Pose:
    """The knees give, and it rolls onto its left side."""
    sink, fall = ease(phase, 0, 0.45), ease(phase, 0.25, 0.8)
    pose = Pose(shifts={"hips": (0, 0, -0.14 * sink)})
    pose.turns = {
        "spine": (-22 * sink, 0, 0),
        "head": (-25 * sink, -10 * fall, 0),
        "upper_arm_l": (55 * fall, -25 * fall, 0),
        "upper_arm_r": (20 * fall, 35 * fall, 0),
    }
    for side in SIDES:
        LEGS.plant_foot(pose, side, 0.04 * SIDES[side] * fall, 0, 0)
    wag(pose, 0, 0, 14 * fall)
    pose.shifts["hips"] = (-0.25 * fall, 0, -0.14 * sink - 0.18 * fall)
    pose.turns["hips"] = (0, -86 * fall, 0)
    return pose


CLIPS = [
    Clip("Idle", 5, idle),
    Clip("Walk", 0.9, walk),
    Clip("Run", 0.6, run),
    Clip("Jump", 0.9, jump),
    Clip("Attack", 0.6, attack),
    Clip("Die", 1.1, die),
]
