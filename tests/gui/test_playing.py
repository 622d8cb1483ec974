"""Playing with real keys and a real mouse, in the player and in the editor."""

import json
import subprocess
from pathlib import Path
from typing import Any

from harness import RIGHT, App, Desktop, OpenEditor, wait_for
from scenes import SKENE, node, scene_in

FLOOR = node("shape", "floor", position=(0, 0, -1), scale=(20, 20, 1), color=(0, 1, 0))
# It fills the picture only when the player has walked up to it.
RED_WALL = node("shape", "wall", position=(0, 6, 1), scale=(3, 0.2, 3), color=(1, 0, 0))
LIGHT = node("light", "sun", type="directional", rotation=(60, 0, 0))
HERO = node("actor", "hero", AI_index="player")
EYES = node("camera", "eyes", mode="first_person")


def is_red(desktop: Desktop, point: tuple[int, int]) -> bool:
    pixel = f"p{{{point[0]},{point[1]}}}"
    redness = f"%[fx:{pixel}.r-{pixel}.g]"
    return float(desktop.run("import", "-window", "root", "-format", redness, "info:")) > 0.1


def walk_to_wall(app: App, view: str, key: str) -> None:
    corner = app.item(view).at(0.05, 0.9)
    assert not is_red(app.desktop, corner)
    app.send("keydown", key)
    try:
        wait_for(lambda: is_red(app.desktop, corner), "the wall to fill the view")
    finally:
        app.send("keyup", key)


def replayed(scene: Path, recording: Path) -> dict[str, Any]:
    seconds = int(recording.read_text().split()[-1]) / 60
    command = [str(SKENE), "dump", str(scene), "--replay", str(recording), "--time", str(seconds)]
    output = subprocess.run(command, check=True, capture_output=True).stdout
    return {entry["name"]: entry for entry in json.loads(output)["nodes"]}


def test_the_player_walks_looks_and_records(desktop: Desktop, project: Path) -> None:
    scene = scene_in(project, FLOOR, RED_WALL, LIGHT, HERO, EYES)
    recording = project / "walk.input"
    player = App(
        desktop, "skene-player.exe", scene, "--size", "640x360", "--record-input", recording
    )
    try:
        middle = player.item("game").at()
        wait_for(lambda: is_red(desktop, middle), "the wall ahead")
        walk_to_wall(player, "game", "w")
        for _ in range(12):
            player.send("mousemove_relative", 50, 0)
        wait_for(lambda: not is_red(desktop, player.item("game").at(0.9, 0.5)), "the view to turn")
        player.key("alt+F4")
        assert player.wait_for_exit() == 0
    finally:
        player.kill()
    hero = replayed(scene, recording)["hero"]
    assert hero["world_position"][1] > 2.3
    assert abs(hero["params"]["rotation"][2] + 600 * 0.15) < 25


def test_play_mode_uses_the_keys_of_the_input_panel(open_editor: OpenEditor, project: Path) -> None:
    editor = open_editor(scene_in(project, FLOOR, RED_WALL, LIGHT, HERO, EYES))
    editor.menu("Window", "Input")
    editor.click(editor.scroll_to("input.grid", "input.grid/forward/0").at())
    editor.item("picker")
    editor.type("Num 8")
    editor.click("picker/Num 8")
    editor.item("input.grid/forward/0", lambda field: "Num 8" in field.text)
    editor.click("input.grid/forward/0")
    editor.item("picker")
    editor.type("I")
    editor.click("picker/I")
    editor.item("input.grid/forward/0", lambda field: field.text.endswith(", I"))
    settings = json.loads((project / "project.json").read_text())
    assert settings["input"]["actions"]["forward"][-1] == "I"

    editor.key("F5")
    middle = editor.item("view").at()
    wait_for(lambda: is_red(editor.desktop, middle), "the wall ahead")
    editor.key("space")  # It jumps, and must not pause.
    walk_to_wall(editor, "view", "i")
    editor.screenshot("play_mode")
    editor.key("Escape")
    editor.click("play.toggle")
    editor.item("play.toggle", lambda button: not button.is_checked)


def test_play_from_here_brings_a_character(open_editor: OpenEditor, project: Path) -> None:
    scene = scene_in(project, FLOOR, LIGHT)
    editor = open_editor(scene)
    editor.click(editor.item("view").at(0.5, 0.55), button=RIGHT)
    editor.choose("Play From Here")
    body = editor.item("view").at(0.5, 0.79)
    wait_for(lambda: is_red(editor.desktop, body), "the character's orange body")
    editor.screenshot("play_from_here")
    editor.key("F5")
    editor.item("play.toggle", lambda button: not button.is_checked)
    assert editor.rows() == ["floor", "sun"]
    assert not editor.item("editor").text.startswith("*")


def test_an_actor_shows_its_guessed_clips(open_editor: OpenEditor, project: Path) -> None:
    body = node("mesh", "body", "hero", file="models/fox.glb")
    editor = open_editor(scene_in(project, HERO, body))
    editor.click("tree/hero")
    assert editor.field("run_clip").text == "Run (guessed)"
    editor.pick("run_clip", "Walk")
    editor.wait_for_text("grid/run_clip/0", "Walk")
    editor.screenshot("animation_rows")
