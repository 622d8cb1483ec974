"""Keying, the dope sheet, the graph and posing, with the real mouse."""

import subprocess
from pathlib import Path

import pytest
from harness import OpenEditor
from scenes import SKENE, dump, node, scene_in

ARM = node("actor", "arm", position=(0, 0, 1))
LIMB = node("shape", "limb", "arm", position=(1, 0, 0), scale=(1, 0.1, 0.1))
HAND = node("shape", "hand", "arm", position=(2, 0, 0), scale=(0.2, 0.2, 0.2), color=(1, 0, 0))
KEY = "sheet/key/arm · Rotation"


def turn_at(scene: Path, seconds: float) -> float:
    return float(dump(scene, seconds)["arm"]["params"]["rotation"][2])


def picture_at(scene: Path, seconds: float) -> bytes:
    path = scene.with_suffix(".png")
    view = ["--size", "64x64", "--eye", "0,-1,7", "--at", "0,0,1", "--time", str(seconds)]
    subprocess.run([SKENE, "render", scene, "-o", path, *view], check=True)
    return path.read_bytes()


def test_keying_an_arm_and_dragging_a_tangent(open_editor: OpenEditor, project: Path) -> None:
    scene = scene_in(project, ARM, LIMB, HAND)
    editor = open_editor(scene)
    editor.click("tab/animation")
    editor.click("tree/arm")
    editor.click("grid/rotation/badge")
    editor.click("sheet/second/1")
    editor.type_into("rotation", 2, "90")
    editor.wait_for_text("grid/rotation/badge", "key")
    editor.drag(f"{KEY}/2", (editor.point("sheet/second/2")[0], editor.point(f"{KEY}/2")[1]))
    editor.save()
    assert 'skParameter("curve", "key", 2, 0, 0, 90, "bezier")' in scene.read_text()
    assert 'skParameter("actor", "rotation"' not in scene.read_text()
    assert dump(scene, 2)["hand"]["world_position"] == pytest.approx([0, 2, 1], abs=1e-4)
    assert turn_at(scene, 1) == pytest.approx(45)
    eased = picture_at(scene, 1)

    editor.click("animation.graph")
    editor.click(f"{KEY}/2/3")
    x, y = editor.point(f"{KEY}/2/3/in")
    editor.drag((x, y), (x, y + 60))
    editor.save()
    assert turn_at(scene, 1) < 35
    assert turn_at(scene, 2) == pytest.approx(90)
    assert picture_at(scene, 1) != eased
    editor.screenshot("graph")

    editor.key("ctrl+z")
    editor.save()
    assert picture_at(scene, 1) == eased
    editor.key("Delete")
    editor.wait_until_gone(f"{KEY}/2/3")
    editor.item("tree/arm")


def test_a_clip_gets_a_take_a_pose_and_a_burst(open_editor: OpenEditor, project: Path) -> None:
    body = node("mesh", "body", "fox", file="models/fox.glb")
    sparks = node("emitter", "sparks", "fox", emitting_rate=0, emitting_velocity=0.1)
    scene = scene_in(project, node("actor", "fox"), body, sparks)
    editor = open_editor(scene)
    editor.click("tab/animation")
    editor.click("tree/fox")
    editor.item("view/bone.neck")
    editor.click("animate.new_clip")
    editor.click(editor.field("plays_at_start").at())
    editor.click("animation.add")
    editor.choose("Take of a Model's Clip…")
    editor.click("picker/Idle")
    editor.click("sheet/second/1")
    editor.click("animation.add")
    editor.choose("Burst of Particles…")
    editor.click("picker/sparks")
    editor.scroll_to("grid", "grid/burst.1.count/0")
    editor.type_into("burst.1.count", 0, "33")
    editor.save()
    ear = dump(scene, 1)["body"]["bones"]["ear_l"]

    editor.click("tree/fox")
    editor.click("animate.pose")
    editor.click("view/bone.neck")
    x, y = editor.point("view/gizmo.z")
    joint_x, joint_y = editor.point("view/bone.neck")
    editor.drag((x, y), (x + (y - joint_y), y - (x - joint_x)))
    editor.item("sheet/key/neck · Rotation/2")
    editor.save()
    assert dump(scene, 1)["body"]["bones"]["ear_l"] != pytest.approx(ear, abs=0.005)
    assert [dump(scene, time)["sparks"]["particles"] for time in (0.9, 1)] == [0, 33]


def test_the_sample_cut_scene_follows_its_cuts(open_editor: OpenEditor, project: Path) -> None:
    editor = open_editor(project / "scenes/awakening.lua")
    editor.click("tab/animation")
    editor.click("animation.clip")
    editor.click("picker/Awakening")
    editor.click("sheet/second/1")
    editor.menu("View", "Camera", "Look Through Camera")
    editor.item("sheet/key/Cuts/2")
    editor.click("sheet/second/5")
    editor.screenshot("cut_scene")
