"""Packed games, the installer and the CMake package, used as their users would."""

import json
import os
import subprocess
import zipfile

from harness import PROGRAMS, ROOT, App, windows_path

SKENE = ROOT / "build/linux/bin/skene"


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


def test_installing_twice_and_uninstalling_leaves_the_users_files(desktop, tmp_path):
    subprocess.run([ROOT / "scripts/package.sh"], check=True)
    (setup,) = (ROOT / "build/package").glob("skene-*-setup.exe")
    home = tmp_path / "Skene"
    desktop.run("wine", setup, "/S", f"/D={windows_path(home)}")
    edited = home / "projects/lantern/scenes/cylinder.lua"
    edited.write_text("-- my work\n")
    (home / "mine.lua").write_text("skCompile()\n")

    desktop.run("wine", setup, "/S", f"/D={windows_path(home)}")
    assert desktop.run("wine", home / "skene.exe", "--version").startswith("skene ")
    # With _?= it runs to its end, and so cannot remove itself.
    desktop.run("wine", home / "uninstall.exe", "/S", f"_?={windows_path(home)}")
    left = {path.name for path in home.rglob("*") if path.is_file()}
    assert left - {"uninstall.exe"} == {"cylinder.lua", "mine.lua"}
    assert edited.read_text() == "-- my work\n"


def build_example(name, preset, folder, *options):
    prefix, build = folder / "prefix", folder / "build"
    for command in (
        ["--install", ROOT / "build" / preset, "--prefix", prefix, "--component", "libraries"],
        ["-S", ROOT / "examples" / name, "-B", build, "-GNinja", *options]
        + [f"-DSkene_DIR={prefix}/lib/cmake/Skene"],
        ["--build", build],
    ):
        subprocess.run(["cmake", *command], check=True)
    return build


def test_the_engine_example_runs_from_the_installed_package(tmp_path):
    program = build_example("engine", "linux", tmp_path) / "snapshot"
    scene = ROOT / "projects/lantern/scenes/cylinder.lua"
    printed = subprocess.check_output([program, scene, tmp_path / "shot.png"], text=True)
    assert "has the ball at 0, 0, 2" in printed
    assert (tmp_path / "shot.png").read_bytes().startswith(b"\x89PNG")


def test_the_ui_example_runs_from_the_installed_package(desktop, tmp_path):
    toolchain = f"-DCMAKE_TOOLCHAIN_FILE={ROOT}/cmake/mingw-w64.cmake"
    counter = App(desktop, str(build_example("ui", "windows", tmp_path, toolchain) / "counter.exe"))
    try:
        counter.click("add")
        counter.wait_for_text("count", "Clicks: 1")
    finally:
        counter.kill()
