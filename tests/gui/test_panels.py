"""The console, history, assets and project panels, the palette and the shortcuts dialog."""

import json
from pathlib import Path

from harness import RIGHT, OpenEditor, wait_for
from scenes import dump, node, scene_in

CRATE = node("mesh", "box", file="models/crate.glb")


def test_the_console_completes_recalls_and_echoes(open_editor: OpenEditor, project: Path) -> None:
    editor = open_editor(scene_in(project, node("mesh", "lost", file="gone.glb")))
    editor.key("ctrl+k")
    editor.click("console.log/0")
    editor.item("tree/lost", lambda row: row.is_selected)

    editor.click("console.input")
    editor.type("print(skGet('mesh', 'fi")
    editor.key("Tab")
    editor.type("'))")
    editor.key("Return")
    editor.wait_for_text("console.log/2", "gone.glb")
    editor.key("Up")
    editor.wait_for_text("console.input", "print(skGet('mesh', 'file'))")

    editor.click("add.camera")
    editor.item("console.log/3", lambda line: 'skGen("camera")' in line.text)


def test_the_history_jumps_to_any_step(open_editor: OpenEditor, project: Path) -> None:
    editor = open_editor(scene_in(project))
    for action in ("add.box", "add.point_light", "add.camera"):
        editor.click(action)
    editor.click("tab/history")
    editor.click("history.list/Add Box")
    editor.wait_for_text("status.counts", "1 object")
    editor.click("history.list/Add Camera")
    editor.item("status.counts", lambda label: "3" in label.text)


def test_a_renamed_asset_stays_in_the_scene(open_editor: OpenEditor, project: Path) -> None:
    other = scene_in(project, CRATE).rename(project / "scenes/other.lua")
    scene = scene_in(project, CRATE)
    editor = open_editor(scene)
    editor.click("assets.search")
    editor.type("crate")
    assert editor.names("assets.files/") == ["assets.files/models/crate.glb"]
    editor.click("assets.files/models/crate.glb", RIGHT)
    editor.choose("Rename or Move…")
    editor.item("dialog.input", lambda field: field.has_focus)
    editor.type("props/old crate")
    editor.key("Return")
    editor.drag("assets.files/props/old crate.glb", "assets.folders/scenes")
    editor.item("assets.files/scenes/old crate.glb")
    assert dump(scene)["box"]["params"]["file"] == "scenes/old crate.glb"
    assert "scenes/old crate.glb" in other.read_text()
    assert not editor.item("editor").text.startswith("*")


def test_a_prefab_is_placed_and_edited_on_its_stage(open_editor: OpenEditor, project: Path) -> None:
    (project / "prefabs").mkdir(exist_ok=True)
    load = node("actor", "pallet"), node("mesh", "box", "pallet", file="models/crate.glb")
    scene_in(project, *load).rename(project / "prefabs/cargo.lua")
    scene = scene_in(project)
    editor = open_editor(scene)
    editor.click("assets.folders/prefabs")
    editor.drag("assets.files/prefabs/cargo.lua", "view")
    editor.click("assets.files/prefabs/cargo.lua", times=2)
    editor.item("viewport.stage")
    editor.item("tree/box")
    editor.click("add.point_light")
    editor.save()
    editor.click("viewport.back")
    editor.wait_for_text("editor", "*test.lua - Skene")
    editor.save()
    assert {"Cargo", "pallet", "box", "Point light"} == set(dump(scene))


def test_project_settings_are_written_at_once(open_editor: OpenEditor, project: Path) -> None:
    editor = open_editor(scene_in(project))
    editor.menu("File", "Project Settings")
    editor.click("project.grid/title/0")
    editor.type("Embers")
    editor.key("Return")
    editor.click("project.grid/start_scene/0")
    editor.click("picker/scenes/test.lua")
    editor.wait_for_text("project.grid/start_scene/0", "scenes/test.lua")
    settings = json.loads((project / "project.json").read_text())
    assert (settings["title"], settings["start_scene"]) == ("Embers", "scenes/test.lua")


def test_commands_are_found_and_rebound(open_editor: OpenEditor, project: Path) -> None:
    editor = open_editor(scene_in(project))
    editor.key("ctrl+p")
    editor.item("picker.search")
    editor.type("keyboard")
    editor.key("Return")
    editor.item("shortcuts.search", lambda field: field.has_focus)
    editor.type("sphere")
    editor.click("shortcuts.change")
    editor.key("ctrl+d")
    editor.click("dialog/Reassign")
    editor.click("shortcuts.close")
    editor.wait_until_gone("shortcuts")
    editor.click("view")
    editor.key("ctrl+d")
    wait_for(lambda: editor.rows() == ["Sphere"], "the new shortcut to add a sphere")


def test_the_scene_is_saved_and_run_in_the_player(open_editor: OpenEditor, project: Path) -> None:
    project = project.rename(project.with_name("a game & more"))
    scene = scene_in(project)
    editor = open_editor(scene)
    editor.click("add.box")
    editor.menu("Play", "Run in Player")
    editor.item("game")
    editor.desktop.close_window("^Lantern$")
    editor.wait_until_gone("player")
    assert "Box" in dump(scene)
