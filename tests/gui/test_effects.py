"""The effects and material panels, with the real mouse."""

import re
from pathlib import Path

import pytest
from harness import RIGHT, Item
from scenes import node, scene_in


def keys_in(scene: Path, row: str) -> list[list[float]]:
    lines = re.findall(rf'"{row}", ([^)]*)\)', scene.read_text())
    return [[float(number) for number in line.split(",")] for line in lines]


def test_a_gradient_and_a_curve_are_edited_and_exported(open_editor, project):
    scene = scene_in(project, node("emitter", "jet"))
    editor = open_editor(scene)
    editor.menu("Window", "Effects")
    editor.click("tree/jet")
    track = editor.item("color_over_life/track")
    editor.click(track.at(0.5))
    editor.click("color.hex")
    editor.key("ctrl+a")
    editor.type("#FF0000")
    editor.key("Return")
    if "color.hex" in editor.items():
        editor.key("Escape")
    key = editor.item("color_over_life/key.2").at()
    editor.drag(key, (track.at(0.25)[0], key[1]))
    editor.click("color_over_life/key.3", RIGHT)

    track = editor.item("size_over_life/track")
    editor.drag(track.at(0.8, 0.8), track.at(0.5, 0.25))
    editor.begin_drag("size_over_life/key.2", track.at(0.1, 0.9))
    editor.key("Escape")
    editor.release()
    editor.save()
    white, red = keys_in(scene, "color_over_life")
    assert white == [0, 1, 1, 1]
    assert red == pytest.approx([0.25, 1, 0, 0], abs=0.011)
    birth, middle, death = keys_in(scene, "size_over_life")
    assert (birth, death) == ([0, 1], [1, 1])
    assert middle == pytest.approx([0.5, 1.5], abs=0.03)

    editor.click("edit.undo")
    assert editor.names("size_over_life/") == ["size_over_life/track"]
    editor.click("effects.add.fire")
    editor.wait_for_text("effects.title", "Fire")
    editor.item("opacity_over_life/key.4")


def test_a_dropped_image_fills_a_slot_and_the_preview_follows(open_editor, desktop, project):
    def is_green(picture: Item) -> bool:
        red, green, blue = map(int, picture.text.split())
        return green > 2 * max(red, blue)

    desktop.run("convert", "-size", "8x8", "xc:#00C000", f"PNG24:{project}/textures/a_moss.png")
    scene = scene_in(project, node("shape", "crate"))
    editor = open_editor(scene)
    editor.drag("tab/material", editor.item("viewport").at(0.5, 0.9))
    editor.click("tree/crate")
    editor.click("material.new")
    assert not is_green(editor.item("material.preview/picture"))
    editor.click("tab/assets")
    editor.click("assets.folders/textures")
    editor.drag("assets.files/textures/a_moss.png", "material.slots/diffuse_map")
    editor.wait_for_text("material.slots/diffuse_map", "textures/a_moss.png")
    editor.item("material.preview/picture", is_green)
    editor.click("material.slots/emissive_map")
    editor.click("picker/a_moss.png")
    editor.wait_for_text("material.slots/emissive_map", "textures/a_moss.png")
    editor.click("material.slots/emissive_map", RIGHT)
    editor.save()
    assert '"diffuse_map", "textures/a_moss.png"' in scene.read_text()
    assert "emissive_map" not in scene.read_text()
