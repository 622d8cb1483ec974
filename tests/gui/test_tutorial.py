"""docs/tutorial.md, step by step, from an empty project to winning the packed game."""

import json
from pathlib import Path

from harness import ROOT, App, Editor, OpenEditor, wait_for, windows_path
from manual import blocks_of


def add_actor(editor: Editor, name: str, *position: int) -> None:
    editor.menu("Add", "Actor")
    editor.type_into("name", 0, name)
    for axis, value in enumerate(position):
        editor.type_into("position", axis, str(value))


def prepare_ground(editor: Editor) -> None:
    editor.click("tree/Floor")
    editor.type_into("scale", 0, "14")
    editor.type_into("scale", 1, "14")
    editor.click(editor.field("color").at())
    editor.click(editor.item("color.hue").at(0.3))
    editor.click(editor.item("color.square").at(0.4, 0.65))
    editor.click("properties.title")
    editor.click("tree/Camera")
    editor.menu("Edit", "Delete")


def add_hero(editor: Editor) -> None:
    add_actor(editor, "Hero", 0, -8, 0)
    editor.pick("AI_index", "player")
    editor.menu("Add", "Shape", "Capsule")
    editor.type_into("position", 2, "0.9")
    editor.key("F5")
    editor.item("play.toggle", lambda button: button.is_checked)
    editor.key("F5")
    editor.item("play.toggle", lambda button: not button.is_checked)
    if "viewport.forget" in editor.names():  # Play made changes only if it had time for a step.
        editor.click("viewport.forget")


def add_wisps(editor: Editor, project: Path) -> None:
    editor.click("tree/Floor")
    add_actor(editor, "Wisp", 0, -3, 1)
    editor.menu("Add", "Shape", "Trigger")
    editor.menu("Add", "Emitter", "Magic")
    editor.menu("Add", "Light", "Point light")
    editor.click("tree/Wisp")
    editor.click(editor.field("script.buttons").at())
    editor.click("dialog/OK")
    editor.desktop.close_window("Notepad")
    (script,) = project.glob("scripts/*.lua")
    (block,) = blocks_of(ROOT / "docs/tutorial.md")
    script.write_text(block.text)
    for y in (3, 9):
        editor.menu("Edit", "Duplicate")
        editor.type_into("position", 1, str(y))


def add_score(editor: Editor) -> None:
    editor.click("tree/Floor")
    editor.menu("Add", "GUI", "Text")
    editor.type_into("name", 0, "Score")
    editor.type_into("text", 0, "Catch the wisps")
    editor.pick("anchor", "top")
    editor.type_into("offset", 1, "30")
    editor.type_into("font_size", 0, "40")


def test_an_empty_project_becomes_a_packed_game(open_editor: OpenEditor, tmp_path: Path) -> None:
    editor = open_editor()
    editor.new_project(tmp_path, "Wisps")
    prepare_ground(editor)
    add_hero(editor)
    add_wisps(editor, tmp_path / "Wisps")
    add_score(editor)
    editor.screenshot("tutorial-wisps")
    editor.menu("File", "Build Game…")
    editor.click("build.start")
    editor.click(editor.item("build.play", lambda button: not button.is_disabled).at())
    editor.item("game")
    editor.desktop.close_window("^Wisps$")
    editor.click("build.close")
    editor.close()

    (tmp_path / "Wisps").rename(tmp_path / "gone")
    home = tmp_path / "another machine"
    program = tmp_path / "Wisps-windows/Wisps.exe"
    game = App(editor.desktop, str(program), SKENE_HOME=windows_path(home))
    try:
        game.click("game")
        game.screenshot("tutorial-game")
        game.send("keydown", "w")
        (store,) = wait_for(lambda: list(home.glob("games/*/store.json")), "a win")
        game.screenshot("tutorial-won")
    finally:
        game.send("keyup", "w")
        game.kill()
    assert json.loads(store.read_text())["values"] == {"wins": 1}
