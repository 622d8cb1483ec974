"""The properties panel, with the real mouse."""

import pytest
from scenes import dump, write_scene

MIXED = "—"


@pytest.fixture
def scene(tmp_path):
    return write_scene(
        tmp_path / "yard.lua",
        ("shape", "crate", {"position": "1, 2, 0"}),
        ("shape", "barrel", {"position": "4, 2, 0", "type": '"cylinder"'}),
    )


def test_several_nodes_edit_together(open_editor, scene):
    editor = open_editor(scene)
    editor.click("tree/crate")
    editor.click("tree/barrel", hold="ctrl")
    assert [editor.field("position", i).text for i in range(3)] == [MIXED, "2", "0"]
    assert editor.field("type").text == MIXED

    editor.type_into("position", 2, "1,5")
    editor.type_into("position", 0, "+=2*3")
    editor.click(editor.field("type").at())
    editor.choose("sphere")
    editor.click(editor.field("color").at())
    editor.type("#FF0000")
    editor.key("Return")
    editor.save()
    crate, barrel = (node["params"] for node in dump(scene).values())
    assert (crate["position"], barrel["position"]) == ([7, 2, 1.5], [10, 2, 1.5])
    assert crate["type"] == barrel["type"] == "sphere"
    assert crate["color"] == barrel["color"] == [1, 0, 0]

    editor.key("ctrl+z", "ctrl+z")
    assert editor.field("type").text == MIXED


def test_scrubbing_is_one_step_and_can_be_cancelled(open_editor, scene):
    editor = open_editor(scene)
    editor.click("tree/crate")
    x, y = editor.field("position", 1).at()
    for cancel in ("Escape", "ctrl+z"):
        editor.begin_drag((x, y), (x - 90, y))
        assert float(editor.field("position", 1).text) < 2
        editor.key(cancel)
        editor.release()
        assert editor.field("position", 1).text == "2"
        assert editor.item("edit.undo").is_disabled

    editor.drag((x, y), (x - 90, y))
    assert editor.field("position", 0).text == "1"
    assert float(editor.field("position", 1).text) < 2
    editor.click("edit.undo")
    assert editor.field("position", 1).text == "2"
    assert editor.item("edit.undo").is_disabled


def test_refusal_reset_and_saving_what_is_half_typed(open_editor, scene):
    editor = open_editor(scene)
    editor.click("tree/crate")
    editor.type_into("density", 0, "-5")
    assert "density" in editor.item("grid/density/note").text
    assert editor.item("edit.undo").is_disabled

    editor.click("grid/position/reset")
    assert "grid/density/note" not in editor.items()
    editor.click(editor.field("rotation", 0).at())
    editor.type("370\t20")
    editor.key("ctrl+s")
    editor.wait_for_text("editor", "yard.lua - Skene")
    crate = dump(scene)["crate"]["params"]
    assert (crate["position"], crate["rotation"]) == ([0, 0, 0], [370, 20, 0])
