"""The debugger, against a real player process and in play mode, and crash reports."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from harness import PATIENCE, PROGRAMS, App, Desktop, Editor, OpenEditor, wait_for, windows_path
from scenes import SKENE, node, scene_in

SCRIPT = """\
-- A door that counts the steps.
local hinge = {angle = 0, limits = {-90, 90}}

local function swing(by)
  hinge.angle = hinge.angle + by
  return hinge.angle
end

function onStep(seconds)
  local label = "turning"
  local angle = swing(2)
  steps = (steps or 0) + 1
  if broken then error("the hinge is off") end
end
"""


@pytest.fixture
def scene(project: Path) -> Path:
    (project / "scripts").mkdir(exist_ok=True)
    (project / "scripts/door.lua").write_text(SCRIPT)
    door = node("actor", "door", script="scripts/door.lua", is_always_awake=True)
    return scene_in(project, door, node("shape", "leaf", "door"), node("light", "lamp"))


def set_breakpoint(editor: Editor, line: int) -> None:
    editor.click("tree/door")
    editor.menu("Window", "Source")
    editor.click(f"source.code/{line}")
    editor.item(f"source.code/{line}", lambda margin: margin.is_checked)


def wait_for_stop(editor: Editor, line: int) -> None:
    editor.item(f"source.code/{line}", lambda margin: margin.is_selected)


def wait_for_line(editor: Editor, text: str) -> str:
    """The name of a line of the console that has the text."""

    def look() -> str | None:
        lines = [(n, i) for n, i in editor.items().items() if n.startswith("console.log/")]
        return next((name for name, item in lines if text in item.text), None)

    return wait_for(look, f"{text} in the console")


def window_titled(desktop: Desktop, title: str) -> str:
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    found = subprocess.run(search, env=desktop.environment, capture_output=True, text=True)
    return found.stdout.strip()


def bring_forward(desktop: Desktop, title: str) -> None:
    window = wait_for(lambda: window_titled(desktop, title), title).split()[0]
    desktop.run("xdotool", "windowactivate", "--sync", window)
    desktop.describe()


def test_a_breakpoint_stops_a_real_player(open_editor: OpenEditor, scene: Path) -> None:
    editor = open_editor(scene)
    set_breakpoint(editor, 11)
    editor.menu("Debug", "Debug in Player")
    title = editor.item("player").text.split(" (")[0]
    try:
        wait_for_stop(editor, 11)
        editor.item("player", lambda window: "held by the debugger" in window.text)
        bring_forward(editor.desktop, " - Skene$")
        editor.item('source.variables/label = "turning"')
        editor.key("F11")
        wait_for_stop(editor, 5)
        editor.item("source.stack/swing")
        editor.click("source.variables/hinge = {angle = 0, limits = {…}}", times=2)
        editor.item("source.variables/limits = {-90, 90}")
        editor.console("by = by * 10")
        editor.item("source.variables/by = 20")
        editor.click("debugger.tree/door")
        editor.item("debugger.values/world_position")
        editor.screenshot("debugger_stopped")
        editor.click("debug.step_out")
        wait_for_stop(editor, 12)
        editor.item("source.variables/angle = 20")

        editor.click("source.code/11")
        editor.click("debug.continue")
        editor.wait_for_text("source.status", "Running in skene-player")
        editor.click("tab/debugger.profile")
        editor.item("debugger.times/Drawing")
        editor.screenshot("debugger_profile")
        editor.click("tab/debugger.objects")
        editor.item("debugger.tree/lamp")
        editor.click("tree/lamp")
        editor.key("Delete")
        editor.wait_until_gone("debugger.tree/lamp")
        editor.key("ctrl+z")
        editor.item("debugger.tree/lamp")

        editor.click("source.code/10")
        wait_for_stop(editor, 10)
        editor.kill()
        wait_for(lambda: "held" not in editor.desktop.describe()["player"].text, "it to run on")
    finally:
        bring_forward(editor.desktop, f"^{title}")
        editor.send("key", "alt+F4")
        wait_for(lambda: "player" not in editor.desktop.describe(), "the player to close")


def test_the_editor_attaches_to_a_player_that_asks_for_it(
    open_editor: OpenEditor, scene: Path, tmp_path: Path
) -> None:
    editor = open_editor(scene)
    home = tmp_path / "home"
    words = ["--debug", "--size", "320x200"]
    player = App(editor.desktop, "skene-player.exe", scene, *words, SKENE_HOME=windows_path(home))
    try:
        player.item("game")
        token = json.loads(next(home.glob("debug/*.json")).read_text())["token"]
        bring_forward(editor.desktop, " - Skene$")
        editor.menu("Debug", "Attach to Game…")
        editor.click("picker/test.lua")
        editor.wait_for_text("debugger.status", "Running in skene-player")
        editor.key("shift+F8")
        wait_for_stop(editor, 10)
        editor.console("broken = true")
        editor.key("F8")
        failure = wait_for_line(editor, "door.lua:13: error: the hinge is off")
        editor.click(failure)
        editor.item("source.code/13", lambda margin: margin.has_focus)
        editor.screenshot("debugger_error")

        editor.click("console.level")
        editor.choose("Errors")
        wait_for(lambda: editor.names("console.log/") == ["console.log/0"], "only the error")
    finally:
        player.kill()
    editor.wait_for_text("debugger.status", "No game")
    logs = "".join(path.read_text() for path in home.glob("logs/*.log"))
    assert "the hinge is off" in logs
    assert token not in logs


def test_a_linux_server_stops_and_can_still_be_ended(
    open_editor: OpenEditor, scene: Path, tmp_path: Path
) -> None:
    editor = open_editor(scene)
    set_breakpoint(editor, 11)
    home = tmp_path / "home"
    words = [str(SKENE), "serve", str(scene), "--port", "0", "--debug-wait"]
    server = subprocess.Popen(words, env=os.environ | {"SKENE_HOME": str(home)})
    try:
        wait_for(lambda: any(path.read_text() for path in home.glob("debug/*.json")), "a ticket")
        editor.menu("Debug", "Attach to Game…")
        editor.click("picker/test.lua")
        wait_for_stop(editor, 11)
        wait_for_line(editor, "Attached to skene serve, which plays test.lua.")
        server.terminate()
        assert server.wait(PATIENCE) == 0
    finally:
        server.kill()
    editor.wait_for_text("source.status", "No game")
    assert not list(home.glob("debug/*"))


def test_play_mode_stops_and_the_scene_is_let_be(open_editor: OpenEditor, scene: Path) -> None:
    editor = open_editor(scene)
    set_breakpoint(editor, 11)
    editor.key("F5")
    wait_for_stop(editor, 11)
    editor.key("F10")
    wait_for_stop(editor, 12)
    editor.console("angle * 21")
    wait_for_line(editor, "42")
    editor.screenshot("debugger_play_mode")
    assert editor.item("add.box").is_disabled
    editor.click("tree/lamp")
    assert not editor.item("tree/lamp").is_selected
    editor.key("F8")
    editor.item("source.variables/steps = 1")
    editor.click("play.toggle")
    editor.wait_for_text("source.status", "No game")
    editor.item("play.toggle", lambda button: not button.is_checked)

    editor.key("F5")
    wait_for_stop(editor, 11)
    editor.close()


def test_a_crash_is_reported_and_its_edits_come_back(
    open_editor: OpenEditor, scene: Path, tmp_path: Path
) -> None:
    editor = open_editor(scene)
    editor.console('print("last words") skBind("light", lamp) skDelete("light")')
    editor.wait_for_text("editor", "*test.lua - Skene")
    editor.desktop.run("wine", str(PROGRAMS / "gui/crash.exe"), "*test.lua - Skene")
    assert editor.wait_for_exit() != 0
    report = next(tmp_path.glob("home/crashes/skene-editor-*.txt")).read_text()
    assert "cause: 0xC0000005, a bad memory access at 0x10\n" in report
    assert re.search(r"0x[0-9a-f]{16}  (?i:kernel32).dll\+0x", report)
    assert "[script] note: last words" in report
    assert open_editor(scene).item("editor").text == "*test.lua - Skene"


def test_a_crash_with_no_terminal_says_where_its_report_is(
    desktop: Desktop, scene: Path, tmp_path: Path
) -> None:
    """Started as Explorer starts it, a program has no standard error."""
    words = ["wine", "start", windows_path(PROGRAMS / "skene-player.exe"), windows_path(scene)]
    subprocess.run(words, env=desktop.environment | {"SKENE_HOME": windows_path(tmp_path)})
    wait_for(lambda: "game" in desktop.describe(), "the player")
    desktop.run("wine", str(PROGRAMS / "gui/crash.exe"), desktop.describe()["player"].text)
    bring_forward(desktop, "Skene has crashed")
    desktop.run("xdotool", "key", "Return")
    wait_for(lambda: not window_titled(desktop, "Skene has crashed"), "the box to close")
    assert "player" not in desktop.describe()
    assert "program: skene-player" in next(tmp_path.glob("crashes/*.txt")).read_text()
