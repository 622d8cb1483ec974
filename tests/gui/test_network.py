"""Real programs in one game on loopback: Linux and Windows, the player and the editor."""

import json
import re
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from harness import PATIENCE, PROGRAMS, App, Desktop, OpenEditor, wait_for
from scenes import SKENE, node, scene_in

FLOOR = node("shape", "floor", position=(0, 0, -1), scale=(50, 50, 1), color=(0.3, 0.5, 0.3))
LIGHT = node("light", "sun", type="directional", rotation=(40, 0, 30))
START = node("spawn", "start")
WATCHER = node("actor", "watcher", script="scripts/watch.lua", is_always_awake=True)
WATCH = """
local told = {}
function onStep()
  for _, peer in ipairs(skPeers()) do
    local actor = skPeerActor(peer)
    if actor and not told[peer] and select(2, skPosition(actor)) > 3 then
      told[peer] = true
      print(skPeerName(peer) .. " has walked")
    end
  end
end
"""


@dataclass
class Server:
    log: Path

    def await_line(self, pattern: str) -> re.Match[str]:
        return wait_for(lambda: re.search(pattern, self.log.read_text()), pattern)

    @property
    def address(self) -> str:
        return self.await_line(r"listening on (127\.0\.0\.1:\d+)\n")[1]


@contextmanager
def serving(scene: Path, *options: str, under: Desktop | None = None) -> Iterator[Server]:
    log = scene.with_suffix(".log")
    program: list[str | Path] = ["wine", PROGRAMS / "skene.exe"] if under else [SKENE]
    with log.open("w") as errors:
        process = subprocess.Popen(
            [*program, "serve", scene, "--port", "0", "--time", "300", *options],
            env=under.environment if under else None,
            stderr=errors,
        )
    try:
        yield Server(log)
    finally:
        process.terminate()
        process.wait(PATIENCE)


def arena(project: Path) -> Path:
    (project / "scripts").mkdir(exist_ok=True)
    (project / "scripts/watch.lua").write_text(WATCH)
    return scene_in(project, FLOOR, LIGHT, START, WATCHER)


def join(scene: Path, address: str, *options: str | Path) -> subprocess.CompletedProcess[str]:
    command: list[str | Path] = [SKENE, "join", scene, "--server", address, "--time", "1", *options]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)


def test_join_says_why_it_cannot(project: Path) -> None:
    scene = arena(project)
    with serving(scene, "--password", "word") as server:
        refused = join(scene, server.address, "--password", "sword")
        assert (refused.returncode, refused.stdout) == (1, "")
        assert "error: the password is wrong" in refused.stderr
        assert join(scene, server.address, "--password", "word").returncode == 0
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert f"error: no server answers at {address}" in join(scene, address).stderr


def test_a_linux_client_joins_a_windows_server(desktop: Desktop, project: Path) -> None:
    scene = arena(project)
    with serving(scene, under=desktop) as server:
        joined = join(scene, server.address, "--time", "3")
    assert "DEFAULT_PLAYER_1" in [entry["key"] for entry in json.loads(joined.stdout)["nodes"]]


def test_a_windows_player_plays_and_chats_on_a_linux_server(
    desktop: Desktop, project: Path
) -> None:
    scene = arena(project)
    with serving(scene) as server:
        options = ["--server", server.address, "--name", "Ann", "--size", "640x360"]
        player = App(desktop, "skene-player.exe", scene, *options)
        try:
            player.item("game")
            player.send("keydown", "w")
            server.await_line("Ann has walked")
            player.send("keyup", "w")

            def is_heard() -> bool:
                player.key("Return")
                player.send("type", "--delay", 100, "hello")
                player.key("Return")
                return bool(re.search("<Ann> .*lo", server.log.read_text()))

            wait_for(is_heard, "the chat to reach the server")
            player.screenshot("network-chat")
            player.key("alt+F4")
            server.await_line("Ann has left")
        finally:
            player.send("keyup", "w")
            player.kill()


@pytest.mark.parametrize("ending", ["stop", "crash"])
def test_the_editors_clients_open_side_by_side_and_end_with_play(
    open_editor: OpenEditor, project: Path, ending: str
) -> None:
    log = project / "editor.log"
    log.touch()
    editor = open_editor(arena(project), "--log-file", log)
    editor.menu("Play", "Play With Clients", "2 Clients")
    for name in "Client 1", "Client 2":
        Server(log).await_line(f"{name} has joined")
    desktop = editor.desktop
    shown = ("xdotool", "search", "--onlyvisible", "--name", "^Lantern$")
    places = desktop.run(*shown, "getwindowgeometry", "--shell", "%@")
    left, right = sorted(int(line[2:]) for line in places.split() if line.startswith("X="))
    assert right - left >= 640
    editor.screenshot("network-clients")
    if ending == "stop":
        desktop.run("xdotool", "windowactivate", "--sync", desktop.find_window(" - Skene$"))
        editor.item("view", lambda view: view.has_focus)
        editor.key("F5")
    else:
        editor.kill()
    wait_for(lambda: not desktop.find_window("^Lantern$"), "the clients to end")
