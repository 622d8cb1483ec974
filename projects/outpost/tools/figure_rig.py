"""The skeleton and clips of the robots and the ranger, who are 1.85 m tall."""

from gltf import Bone, Clip, Pose
from posing import SIDES, Legs, ease, wave

BODY = {
    "root": Bone(None, (0, 0, 0)),
    "hips": Bone("root", (0, 0, 0.98)),
    "spine": Bone("hips", (0, 0, 1.1)),
    "head": Bone("spine", (0, 0, 1.58)),
    "thigh_l": Bone("hips", (-0.115, 0, 0.94)),
    "shin_l": Bone("thigh_l", (-0.14, 0.04, 0.53)),
    "foot_l": Bone("shin_l", (-0.15, -0.02, 0.11)),
    "thigh_r": Bone("hips", (0.115, 0, 0.94)),
    "shin_r": Bone("thigh_r", (0.14, 0.04, 0.53)),
    "foot_r": Bone("shin_r", (0.15, -0.02, 0.11)),
}
# At rest a gunner holds a gun level, with its grip at the right hand's bone.
GUNNER = BODY | {
    "upper_arm_l": Bone("spine", (-0.26, 0.02, 1.46)),
    "forearm_l": Bone("upper_arm_l", (-0.2, 0.28, 1.25)),
    "hand_l": Bone("forearm_l", (0.1, 0.48, 1.3)),
    "upper_arm_r": Bone("spine", (0.26, 0, 1.46)),
    "forearm_r": Bone("upper_arm_r", (0.36, 0, 1.18)),
    "hand_r": Bone("forearm_r", (0.14, 0.24, 1.27)),
}
SLASHER = BODY | {
    name: bone
    for side, x in SIDES.items()
    for name, bone in {
        f"upper_arm_{side}": Bone("spine", (0.26 * x, 0, 1.46)),
        f"forearm_{side}": Bone(f"upper_arm_{side}", (0.38 * x, -0.03, 1.17)),
        f"hand_{side}": Bone(f"forearm_{side}", (0.4 * x, 0.2, 0.98)),
    }.items()
}
LEGS = Legs(BODY)


def upper_body(pose: Pose, lean: float, twist: float, arms: float, swing: float = 0) -> None:
    """In degrees. The arms and the head take back the lean, so that a gun stays level."""
    pose.turns["spine"] = (-lean, 0, twist)
    pose.turns["head"] = (0.8 * lean, 0, -twist)
    for side, x in SIDES.items():
        pose.turns[f"upper_arm_{side}"] = (lean + arms + swing * x, 0, 0)


def braced(sink: float) -> Pose:
    pose = Pose(shifts={"hips": (0, 0, -0.04 - sink)})
    LEGS.plant_foot(pose, "l", 0.16, 0, 0)
    LEGS.plant_foot(pose, "r", -0.14, 0, 0)
    return pose


def idle(phase: float) -> Pose:
    pose = braced(0.008 * wave(2 * phase))
    upper_body(pose, 3, 6 * wave(phase), -14 + 2 * wave(2 * phase, 0.1))
    pose.turns["head"] = (0, 0, 28 * wave(phase, -0.06))
    return pose


def gait(phase: float, effort: float, arm_swing: float) -> Pose:
    """From a walk at an effort of 0 to a run at 1."""
    swing = wave(phase, -0.25)
    bounce = wave(2 * phase, 0.25 + 0.3 * effort)
    pose = Pose(shifts={"hips": (0, 0, -0.07 - 0.04 * effort + 0.025 * bounce)})
    upper_body(pose, 5 + 12 * effort, (4 + 4 * effort) * swing, -5 + bounce, arm_swing * swing)
    LEGS.stride(pose, phase, 0.72 + 0.18 * effort, 0.1 + 0.14 * effort, 0.55 - 0.25 * effort)
    return pose


def jump(phase: float) -> Pose:
    tuck = ease(phase, 0, 0.35) - 0.6 * ease(phase, 0.55, 1)
    pose = Pose(shifts={"hips": (0, 0, 0)})
    upper_body(pose, 10 * tuck, 0, 0)
    LEGS.plant_foot(pose, "l", 0.25 * tuck, 0.35 * tuck, -20)
    LEGS.plant_foot(pose, "r", -0.25 * tuck, 0.25 * tuck, -40)
    return pose


def shoot(phase: float) -> Pose:
    kick = ease(phase, 0, 0.15) - ease(phase, 0.15, 0.9)
    pose = braced(0.03)
    upper_body(pose, 7 - 5 * kick, -3 * kick, 4 * kick)
    return pose


def slash(phase: float) -> Pose:
    """Both blades go up, and have come down by 0.4, when the blow lands."""
    strike = ease(phase, 0.26, 0.42) - ease(phase, 0.6, 1)
    wind_up = ease(phase, 0, 0.22) - ease(phase, 0.26, 0.42)
    pose = braced(0.12 * strike)
    upper_body(
        pose, 28 * strike - 8 * wind_up, 20 * (strike - wind_up), 115 * wind_up + 15 * strike
    )
    return pose


def flinch(phase: float) -> Pose:
    jolt = ease(phase, 0, 0.2) - ease(phase, 0.3, 1)
    pose = braced(0.04 * jolt)
    upper_body(pose, -14 * jolt, 16 * jolt, 22 * jolt)
    pose.turns["head"] = (18 * jolt, 10 * jolt, 0)
    return pose


def clips(has_gun: bool) -> list[Clip]:
    arm_swing = 0 if has_gun else 30
    return [
        Clip("Idle", 4, idle),
        Clip("Walk", 0.8, lambda phase: gait(phase, 0, arm_swing)),
        Clip("Run", 0.6, lambda phase: gait(phase, 1, 1.5 * arm_swing)),
        Clip("Jump", 0.7, jump),
        Clip("Attack", 0.3, shoot) if has_gun else Clip("Attack", 0.7, slash),
        Clip("Flinch", 0.35, flinch),
    ]
