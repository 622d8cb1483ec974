"""Packed games, made from the command line and in the editor."""

import json
import os
import subprocess
import zipfile
from pathlib import Path

import pytest
from harness import PROGRAMS, ROOT, App, windows_path
from scenes import SKENE


def pack(project, output):
    return subprocess.run([SKENE, "pack", project, "-o", output], capture_output=True, text=True)


def play(desktop, program, folder, *arguments):
    """The bytes of the picture after a few frames."""
    shot = folder / "shot.png"
    flags = ["--frames", 3, "--size", "160x90", "--screenshot", windows_path(shot)]
    desktop.run("wine", program, *arguments, *flags)
    return shot.read_bytes()


def test_a_packed_game_holds_what_it_uses_and_looks_the_same(desktop, project, tmp_path):
    settings = json.loads((project / "project.json").read_text())
    settings |= {"title": 'Ørn: "2"', "start_scene": "scenes/cylinder.lua", "include": ["notes"]}
    (project / "project.json").write_text(json.dumps(settings))
    (project / "notes").mkdir()
    (project / "notes/read me.txt").write_text("kept")
    expected = play(desktop, PROGRAMS / "skene-player.exe", tmp_path, windows_path(project))

    game = tmp_path / "game"
    assert pack(project, game).returncode == 0
    project.rename(tmp_path / "elsewhere")
    assert (game / "data/models/cylinder.glb").read_bytes().startswith(b"\x89SKM")
    assert (game / "data/notes/read me.txt").read_text() == "kept"
    assert not (game / "data/models/fox.glb").exists()
    assert "Lua" in (game / "licences.txt").read_text()
    assert play(desktop, game / "Ørn 2.exe", tmp_path) == expected


def test_a_pack_can_be_one_zip(project, tmp_path):
    assert pack(project, tmp_path / "game.zip").returncode == 0
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        assert archive.testzip() is None
        assert "Lantern/Lantern.exe" in archive.namelist()


def test_missing_assets_stop_a_pack_with_a_list(project, tmp_path):
    (project / "models/fox.glb").unlink()
    (project / "models/torch.glb").write_text("damaged")
    done = pack(project, tmp_path / "game")
    assert done.returncode == 1
    assert "fox.glb" in done.stderr and "torch.glb" in done.stderr
    assert not (tmp_path / "game").exists()


def test_a_pack_never_replaces_other_files(project, tmp_path):
    (tmp_path / "documents").mkdir()
    (tmp_path / "documents/mine.txt").write_text("mine")
    assert pack(project, tmp_path / "documents").returncode == 1
    assert os.listdir(tmp_path / "documents") == ["mine.txt"]


def test_build_game_lists_what_is_missing_and_then_makes_a_folder_and_a_zip(
    open_editor, project, tmp_path
):
    editor = open_editor(project / "scenes/cylinder.lua")
    (project / "models/pine.glb").rename(tmp_path / "pine.glb")
    editor.menu("File", "Build Game…")
    editor.click("build.grid/title/0")
    editor.item("grid.edit", lambda field: field.has_focus)
    editor.type("Night Walk")
    editor.key("Return")
    editor.click("build.grid/icon/0")
    editor.click("picker/textures/leaves.png")
    editor.click("build.start")
    editor.wait_for_text("build.status", "Not built: 1 problem")
    assert any("models/pine.glb" in name for name in editor.names("build.list/"))
    editor.screenshot("build-missing")
    game = tmp_path / "lantern-windows"
    assert not game.exists()

    editor.click("build.grid/start_scene/0")
    editor.click("picker/scenes/cylinder.lua")
    editor.click("build.start")
    editor.item("build.list/data/models/cylinder.glb")
    editor.screenshot("build-done")
    settings = json.loads((game / "data/project.json").read_text())
    assert (settings["title"], settings["start_scene"]) == ("Night Walk", "scenes/cylinder.lua")
    assert (game / "Night Walk.exe").read_bytes() != (PROGRAMS / "skene-player.exe").read_bytes()
    assert (ROOT / "LICENSE").read_text() in (game / "licences.txt").read_text()

    editor.click("build.form")
    editor.choose("Zip file")
    editor.click("build.start")
    editor.item("build.show", lambda button: not button.is_disabled)
    with zipfile.ZipFile(tmp_path / "lantern-windows.zip") as archive:
        assert "Night Walk/Night Walk.exe" in archive.namelist()


@pytest.mark.parametrize("lost", ["data/project.json", "data/scenes/glade.lua"])
def test_a_packed_game_that_cannot_start_says_why(desktop, project, tmp_path, lost):
    assert pack(project, tmp_path / "game").returncode == 0
    (tmp_path / "game" / lost).unlink()
    game = App(desktop, str(tmp_path / "game/Lantern.exe"))
    try:
        assert Path(lost).name in game.item("dialog.text").text
        game.screenshot("cannot-start")
        game.click("dialog/OK")
        assert game.wait_for_exit() == 1
    finally:
        game.kill()
