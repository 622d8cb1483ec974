"""The hierarchy panel, with the real mouse."""

import math

import pytest
from harness import RIGHT
from scenes import dump, write_scene


@pytest.fixture
def scene(tmp_path):
    return write_scene(
        tmp_path / "yard.lua",
        ("actor", "cart", {"position": "5, 0, 0", "rotation": "0, 0, 90"}),
        ("shape", "crate", {"position": "1, 2, 3"}),
        ("shape", "barrel", {}),
        ("light", "lamp", {}),
    )


def test_dragging_reparents_and_reorders(open_editor, scene):
    editor = open_editor(scene)
    editor.drag("tree/crate", "tree/cart")
    editor.item("tree/cart/expander", lambda expander: expander.is_checked)
    editor.drag("tree/lamp", editor.item("tree/cart").at(down=0))
    assert editor.rows() == ["lamp", "cart", "crate", "barrel"]

    editor.drag("tree/cart", "tree/crate")  # A node cannot go under its own child.
    editor.begin_drag("tree/barrel", "tree/cart")
    editor.key("Escape")
    editor.release()
    editor.save()
    nodes = dump(scene)
    assert list(nodes) == ["lamp", "cart", "crate", "barrel"]
    assert scene.read_text().count('"parent"') == 1
    assert math.dist(nodes["crate"]["world_position"], (1, 2, 3)) < 1e-5
    assert math.dist(nodes["crate"]["params"]["position"], (2, 4, 3)) < 1e-5

    editor.key("ctrl+z", "ctrl+z")
    assert editor.rows() == ["cart", "crate", "barrel", "lamp"]
    assert "tree/cart/expander" not in editor.items()


def test_selecting_renaming_filtering_and_the_context_menu(open_editor, scene):
    editor = open_editor(scene)
    editor.click("tree/crate")
    editor.click("tree/lamp", hold="shift")
    editor.click("tree/barrel", hold="ctrl")
    assert [row for row in editor.rows() if editor.item(f"tree/{row}").is_selected] == [
        "crate",
        "lamp",
    ]
    editor.click("tree/lamp", button=RIGHT)
    editor.choose("Delete")
    assert editor.rows() == ["cart", "barrel"]

    editor.click("tree/barrel")
    editor.key("F2")
    editor.type('Oak "cask" & lid')
    editor.key("Return")
    editor.click("hierarchy.filter")
    editor.type("CASK")
    assert editor.rows() == ['Oak "cask" & lid']
    editor.key("Escape")

    editor.click("tree/cart/Hide")
    assert editor.item("tree/cart").is_disabled
    editor.save()
    assert list(dump(scene)) == ["cart", 'Oak "cask" & lid']
    assert dump(scene)["cart"]["params"]["visible"]


def test_a_node_dropped_on_a_bone_rides_it(open_editor, project):
    scene = write_scene(
        project / "scenes/fox.lua",
        ("light", "lamp", {"position": "3, 3, 3"}),
        ("mesh", "fox", {"file": '"models/fox.glb"'}),
    )
    editor = open_editor(scene)
    for row in ("fox", "Skeleton", "root"):
        editor.click(f"tree/{row}/expander")
    editor.drag("tree/lamp", "tree/hips")
    editor.wait_for_text("tree/lamp", "hips")
    editor.save()
    nodes = dump(scene)
    assert math.dist(nodes["lamp"]["world_position"], nodes["fox"]["bones"]["hips"]) < 1e-5
