"""The in-game GUI and the player's own menus, with real keys and a real mouse."""

import json
import shutil
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from harness import App, Desktop, Item, OpenEditor, wait_for, windows_path
from scenes import SKENE, Node, dump, node, scene_in, write_scene

OpenPlayer = Callable[..., App]

# It copies the hero's shots and distance into the HUD, where the test can read them.
COUNTER = """
local shots = 0
function onAttack() shots = shots + 1 end
function onStep()
  local _, y = skPosition(self)
  skParameter(count, "text", ("%d shots, %s"):format(shots, y > 1 and "far" or "near"))
end
"""


def wire(key: str, parent: str, action: str, target: str = "", **values: object) -> Node:
    made = node("wire", key, parent, event="press", action=action, **values)
    return made[0], made[1], made[2] | ({"target": target} if target else {})


def title_scene(project: Path) -> Path:
    (project / "scripts").mkdir(exist_ok=True)
    (project / "scripts/counter.lua").write_text(COUNTER)
    write_scene(
        project / "scenes/level.lua",
        node("shape", "floor", position=(0, 0, -1), scale=(20, 20, 1), color=(0.3, 0.5, 0.2)),
        node("mesh", "island", file="models/island.glb", position=(0, 30, 0)),
        node("actor", "hero", AI_index="player", script="scripts/counter.lua"),
        node("camera", "eyes", mode="first_person"),
        node("gui", "hud"),
        node("gui_text", "count", "hud", anchor="top", shadow=0.8),
        node("gui", "briefing", is_menu=True),
        node("gui_button", "go", "briefing", text="Go"),
        wire("going", "go", "hide", "briefing"),
    )
    return scene_in(
        project,
        node("gui", "title", is_menu=True),
        node("gui_image", "sky", "title", file="textures/dusk.jpg", stretch="both", fit="cover"),
        node("gui_panel", "list", "title", layout="column", justify="centre", corner_radius=12),
        node("gui_field", "who", "list", placeholder="Your name"),
        node("gui_button", "play", "list", text="Play"),
        wire("playing", "play", "change_scene", scene="level.lua"),
        node("gui_button", "options", "list", text="Options"),
        wire("choosing", "options", "open_options"),
        node("gui_button", "leave", "list", text="Quit"),
        wire("leaving", "leave", "quit"),
    )


@pytest.fixture
def open_player(desktop: Desktop, tmp_path: Path) -> Iterator[OpenPlayer]:
    players: list[App] = []

    def start(*arguments: str | Path) -> App:
        home = windows_path(tmp_path / "home")
        players.append(App(desktop, "skene-player.exe", *arguments, SKENE_HOME=home))
        return players[-1]

    yield start
    for player in players:
        player.kill()
    desktop.run("xdotool", "keyup", "w", "i")


def own(player: App, text: str, after: int = 0) -> Item:
    """The widget of the player's own menu that comes so many after the one with that text."""

    def look() -> Item | None:
        items = [item for name, item in player.items().items() if name.startswith("game/own/")]
        return next((b for a, b in zip(items, items[after:], strict=False) if text in a.text), None)

    return wait_for(look, f"the menu to read '{text}'")


def start_level(player: App) -> None:
    player.click("game/play")
    player.click("game/go")
    player.wait_until_gone("game/go")


def test_a_title_menu_leads_into_a_level_and_replays(
    open_player: OpenPlayer, project: Path
) -> None:
    scene, recording = title_scene(project), project / "run.input"
    player = open_player(scene, "--size", "900x400", "--record-input", recording)
    player.item("game/who", lambda field: field.has_focus)
    player.type("Ann Lee!")
    player.key("BackSpace")
    player.item("game/who", lambda field: field.text == "Ann Lee")
    player.screenshot("gui_title")
    start_level(player)
    player.send("keydown", "w")
    player.wait_for_text("game/count", "0 shots, far")
    player.send("keyup", "w", "click", 1)
    player.wait_for_text("game/count", "1 shots, far")

    player.key("Escape")
    own(player, "Paused")
    player.screenshot("gui_pause")
    player.key("Up", "Return")
    assert player.wait_for_exit() == 0
    seconds = str(int(recording.read_text().split()[-1]) / 60)
    command = [str(SKENE), "dump", str(scene), "--replay", str(recording), "--time", seconds]
    assert b"1 shots, far" in subprocess.run(command, check=True, capture_output=True).stdout


def test_options_take_effect_and_are_kept(
    open_player: OpenPlayer, project: Path, tmp_path: Path
) -> None:
    scene = title_scene(project)
    player = open_player(scene)
    player.click("game/options")
    player.click(own(player, "Renderer", 1).at(0.05))
    own(player, "Fixed function")
    player.screenshot("gui_graphics")
    player.click(own(player, "Resolution", 1).at())
    player.item("game", lambda view: view.width == 640)
    player.click(own(player, "Sound").at())
    player.click(own(player, "Music", 1).at(0.01))
    player.screenshot("gui_sound")
    player.click(own(player, "Controls").at())
    player.click(own(player, "Forward", 1).at())
    own(player, "Press a key")
    player.key("i")
    wait_for(lambda: own(player, "Forward", 1).text == "I", "the new key")
    player.key("Escape")
    player.click("game/leave")
    assert player.wait_for_exit() == 0
    kept = json.loads(next(tmp_path.glob("home/games/*/options.json")).read_text())
    assert (kept["renderer"], kept["volumes"]["music"]) == ("fixed", 0)

    player = open_player(scene)
    assert player.item("game").width == 640
    start_level(player)
    player.send("keydown", "i")
    player.wait_for_text("game/count", "0 shots, far")
    player.send("keyup", "i")
    player.key("F11")
    player.item("game", lambda view: view.width >= 1600)
    player.key("Escape")
    player.click(own(player, "Options").at())
    player.click(own(player, "Controls").at())
    own(player, "Forward")
    player.screenshot("gui_controls")


def test_the_console_runs_lua_unless_the_project_turns_it_off(
    open_player: OpenPlayer, project: Path
) -> None:
    scene = title_scene(project)
    player = open_player(scene, "--size", "1024x768")
    player.item("game/play")
    player.key("grave")
    player.type("nothing()")
    own(player, "nothing()")
    player.key("Return")
    own(player, "attempt to call")
    player.type("skParameter(play, 'text', 'Begin') print(6 * 7)")
    player.key("Return")
    own(player, "42")
    player.screenshot("gui_console")
    player.key("grave")
    player.wait_for_text("game/play", "Begin")
    assert player.item("game/who").text == ""
    player.key("alt+F4")
    assert player.wait_for_exit() == 0

    (project / "project.json").write_text('{"version": 1, "console": false}')
    player = open_player(scene, "--size", "640x360")
    player.item("game/who", lambda field: field.has_focus)
    player.key("grave")
    player.wait_for_text("game/who", "`")


def test_a_packed_game_has_its_fonts_and_no_console(
    desktop: Desktop, project: Path, tmp_path: Path
) -> None:
    shutil.copy(
        "/usr/share/fonts/truetype/liberation/LiberationSerif-Bold.ttf", project / "own.ttf"
    )
    scene = scene_in(
        project,
        node("gui", "hud"),
        node("gui_text", "words", "hud", text="Aж★", font="own.ttf", font_size=200, wraps=False),
    )
    settings = {"title": "Game", "start_scene": "scenes/test.lua", "console": False}
    (project / "project.json").write_text(json.dumps(settings))
    game, shot, wanted = tmp_path / "game", tmp_path / "shot.png", tmp_path / "wanted.png"
    desktop.run(str(SKENE), "pack", str(project), "-o", str(game))
    desktop.run(str(SKENE), "render", str(scene), "-o", str(wanted), "--size", "320x180")
    shutil.rmtree(project)
    desktop.run(
        "wine", str(game / "Game.exe"), "--size", "320x180", "--screenshot", windows_path(shot)
    )
    difference = ["-compose", "difference", "-composite", "-format", "%[fx:maxima]", "info:"]
    assert float(desktop.run("convert", str(shot), str(wanted), *difference)) < 0.03
    assert json.loads((game / "data/project.json").read_text())["console"] is False
    assert "DejaVu" in (game / "licences.txt").read_text()


def test_a_menu_is_built_with_the_mouse_and_works_in_play_mode(
    open_editor: OpenEditor, project: Path
) -> None:
    scene = scene_in(project, node("shape", "floor", scale=(5, 5, 0.1)))
    editor = open_editor(scene)
    editor.menu("Add", "GUI", "Menu")
    editor.menu("Add", "GUI", "Button")
    x, y = editor.item("view/widget.Button").at()
    editor.drag((x, y), (x - 120, y + 90))
    editor.click("view/anchor.bottom_left")
    x, y = editor.item("view/side.right").at()
    editor.drag((x, y), (x + 60, y))
    editor.screenshot("gui_editing")
    pressed = editor.item("view/widget.Button").at()
    editor.menu("Add", "Wire")
    editor.click(editor.field("action").at())
    editor.choose("quit")
    editor.save()
    button = dump(scene)["Button"]["params"]
    assert button["anchor"] == "bottom_left" and button["size"][0] > 330

    editor.key("F5")
    editor.wait_until_gone("view/widget.Button")
    editor.click(pressed)
    editor.item("view/widget.Button")
