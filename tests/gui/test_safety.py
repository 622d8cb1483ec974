"""No edit is lost: not to a kill, a failing console entry, another program or a save."""

from pathlib import Path

from harness import OpenEditor
from scenes import dump, node, scene_in

CRATE = node("shape", "crate")


def move_crate(x: int) -> str:
    return f'skBind("shape", crate) skParameter("shape", "position", {x}, 0, 0)'


def test_undo_and_save_work_from_the_input_line(open_editor: OpenEditor, project: Path) -> None:
    scene = scene_in(project, CRATE)
    editor = open_editor(scene)
    editor.console(move_crate(7))
    editor.wait_for_text("editor", "*test.lua - Skene")
    editor.key("ctrl+z")
    editor.wait_for_text("editor", "test.lua - Skene")
    editor.key("ctrl+y")
    editor.console(move_crate(9) + " error('boom')")
    editor.item("status.message", lambda label: "boom" in label.text)
    editor.key("F5", "F5", "ctrl+s")
    editor.wait_for_text("editor", "test.lua - Skene")
    assert dump(scene)["crate"]["world_position"] == [7, 0, 0]


def test_a_kill_loses_only_the_drag_under_way(open_editor: OpenEditor, project: Path) -> None:
    scene = scene_in(project, CRATE)
    saved = scene.read_bytes()
    editor = open_editor(scene)
    for x in (1, 2):
        editor.console(move_crate(x))
    editor.click("tree/crate")
    editor.key("f")
    editor.begin_drag("view/gizmo.z", editor.item("view").at(0.5, 0.1))
    assert editor.field("position", 2).text != "0"
    editor.kill()
    editor.release()
    assert scene.read_bytes() == saved

    editor = open_editor(scene)
    editor.wait_for_text("editor", "*test.lua - Skene")
    editor.click("edit.undo")
    editor.save()
    assert dump(scene)["crate"]["world_position"] == [1, 0, 0]


def test_a_hand_written_script_is_kept(open_editor: OpenEditor, project: Path) -> None:
    scene = project / "scenes/typed.lua"
    typed = '-- my notes\nskGen("shape")\n'
    scene.write_text(typed)
    editor = open_editor(scene)
    editor.click("add.camera")
    editor.key("ctrl+s")
    editor.item("dialog/Overwrite")
    editor.key("Return")
    editor.wait_until_gone("dialog")
    assert scene.read_text() == typed
    editor.click("file.save")
    editor.click("dialog/Overwrite")
    editor.wait_for_text("editor", "typed.lua - Skene")
    assert scene.with_suffix(".lua.bak").read_text() == typed


def test_a_scene_changed_on_disk_reloads_or_asks(open_editor: OpenEditor, project: Path) -> None:
    editor = open_editor(scene_in(project, CRATE))
    scene_in(project, CRATE, node("light", "pulled"))
    editor.item("tree/pulled")
    editor.click("add.camera")
    scene_in(project, CRATE)
    editor.click("dialog/Keep My Edits")
    assert editor.rows() == ["crate", "pulled", "Camera"]
