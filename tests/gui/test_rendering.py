"""The post stack and the renderer's menus, with the real mouse."""

import re

import pytest
from harness import wait_for
from scenes import write_scene


@pytest.fixture
def scene(tmp_path):
    return write_scene(tmp_path / "yard.lua", ("shape", "crate", {}))


def saved_layers(editor, scene):
    editor.save()
    layers = scene.read_text().split('skGen("post")')[1:]
    return [(re.findall(r'"type", "(\w+)"', layer) or ["bloom"])[0] for layer in layers]


def test_post_layers_are_added_reordered_and_undone(open_editor, scene):
    editor = open_editor(scene)
    editor.menu("Add", "Post layer", "Bloom")
    editor.menu("Add", "Post layer", "Tone map")
    wait_for(lambda: len(editor.rows()) == 4, "two layers in the hierarchy")
    assert saved_layers(editor, scene) == ["bloom", "tone_map"]

    first, second = editor.rows()[-2:]
    editor.drag(f"tree/{second}", editor.item(f"tree/{first}").at(down=0))
    assert saved_layers(editor, scene) == ["tone_map", "bloom"]
    editor.key("ctrl+z")
    assert saved_layers(editor, scene) == ["bloom", "tone_map"]
