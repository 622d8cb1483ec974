"""The sample shooter, played as its players would: packed, and over the network."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import pytest
from harness import PROGRAMS, ROOT, Desktop, wait_for, windows_path

SKENE = ROOT / "build/linux/bin/skene"
OUTPOST = ROOT / "projects/outpost"
SCENES = sorted([*OUTPOST.glob("scenes/*.lua"), *OUTPOST.glob("prefabs/*.lua")])

# It starts a new game, walks into the camp and stands there; and then plays again.
SURRENDER = """skene-input 2
10 gui.accept 1
20 forward 1
320 forward 0
1800 gui.accept 1
1810 forward 1
2110 forward 0
end 3600
"""


@pytest.mark.parametrize("scene", SCENES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_each_scene_is_clean_and_in_exported_form(scene, tmp_path):
    subprocess.run([SKENE, "check", scene], check=True)
    subprocess.run([SKENE, "export", scene, "-o", tmp_path / "again.lua"], check=True)
    assert (tmp_path / "again.lua").read_text() == scene.read_text()


@pytest.fixture(scope="module")
def fresh_desktop(tmp_path_factory) -> Iterator[Desktop]:
    prefix = tmp_path_factory.mktemp("prefix")
    desktop = Desktop(prefix)
    yield desktop
    desktop.close()
    shutil.rmtree(prefix)


@pytest.fixture(scope="module")
def game(tmp_path_factory) -> Path:
    folder = tmp_path_factory.mktemp("packed") / "game"
    subprocess.run([SKENE, "pack", OUTPOST, "-o", folder], check=True)
    return folder / "Outpost.exe"


def replay(desktop, game, recording):
    """Steps through it without drawing, and gives what the game has saved by then."""
    home = recording.parent / "home"
    seconds = int(recording.read_text().split()[-1]) / 60
    flags = ["--time", str(seconds), "--frames", "1", "--size", "320x180"]
    done = subprocess.run(
        ["wine", game, "--replay", windows_path(recording), *flags],
        env=desktop.environment | {"SKENE_HOME": windows_path(home)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert ".lua" not in done.stderr, done.stderr
    (store,) = home.glob("games/*/store.json")
    return json.loads(store.read_text())["values"]


def test_a_replay_wins_the_packed_game_from_its_title_menu(fresh_desktop, game, tmp_path):
    # A replay is exact within one build, so the build under test records it.
    recording = tmp_path / "win.input"
    pilot = PROGRAMS / "outpost_autopilot.exe"
    fresh_desktop.run("wine", pilot, windows_path(OUTPOST), "-o", windows_path(recording))
    saved = replay(fresh_desktop, game, recording)
    assert 60 < saved["best_time"] < 300
    assert "losses" not in saved


def test_a_replay_loses_it_twice(fresh_desktop, game, tmp_path):
    (tmp_path / "lose.input").write_text(SURRENDER)
    assert replay(fresh_desktop, game, tmp_path / "lose.input") == {"losses": 2}


# Two spawn points face each other across the yard, and each client prints what its HUD shows.
DUEL = """
for number = 3, 8 do skBind("spawn", skFind("Start " .. number)) skDelete("spawn") end
skBind("spawn", skFind("Start 2"))
skParameter("spawn", "position", 0, 12, 0)
skParameter("spawn", "rotation", 0, 0, 180)
skBind("actor", skFind("Referee"))
skParameter("actor", "variable", "frag_limit", 2)
skParameter("actor", "variable", "bots", 0)
skBind("actor", skGen("actor"))
skParameter("actor", "script", "scripts/witness.lua")
skParameter("actor", "script_side", "client")
skParameter("actor", "is_always_awake", true)
"""
WITNESS = """
local before
function onStep()
  local function shown(name) return (skGet(skFind(name), "text"):gsub("\\n", ",")) end
  local verdict = skGet(skFind("Ending"), "visible") and shown("Verdict") or ""
  local now = shown("Names") .. "=" .. shown("Frags") .. " " .. verdict
  if now ~= before then print(now) end
  before = now
end
"""


def test_a_client_scores_frags_and_wins_on_a_dedicated_server(tmp_path):
    project = Path(shutil.copytree(OUTPOST, tmp_path / "outpost"))
    scene = project / "scenes/deathmatch.lua"
    (project / "scripts/witness.lua").write_text(WITNESS)
    subprocess.run([SKENE, "exec", scene, "-e", DUEL, "-o", scene], check=True)
    trigger = tmp_path / "trigger.input"
    trigger.write_text("skene-input 2\n0 attack 1\nend 7200\n")

    def told(name, words):
        log = tmp_path / f"{name}.log"
        lines = wait_for(
            lambda: [line for line in log.read_text().split("\n")[:-1] if words in line],
            f"'{words}' from {name}",
        )
        return lines[0]

    with ExitStack() as running:

        def start(name, *arguments):
            log = running.enter_context((tmp_path / f"{name}.log").open("w"))
            command = [SKENE, *arguments, "--time", "120"]
            process = running.enter_context(subprocess.Popen(command, stdout=log, stderr=log))
            running.callback(process.kill)

        start("server", "serve", scene, "--port", "0")
        address = told("server", "listening on 127.0.0.1:").split("listening on ")[1].split()[0]
        start("Bo", "join", scene, "--server", address, "--name", "Bo")
        told("Bo", "Bo=0")
        start("Ann", "join", scene, "--server", address, "--name", "Ann", "--replay", trigger)
        told("server", "Ann fragged Bo")
        for client in ("Ann", "Bo"):
            told(client, "Ann,Bo=1,0")
            told(client, "Ann,Bo=2,0 Ann WINS")
    for log in tmp_path.glob("*.log"):
        assert "error" not in log.read_text()
