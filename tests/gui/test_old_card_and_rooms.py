"""The programs on a card without shaders, and placing rooms and portals."""

import subprocess

import pytest
from harness import PROGRAMS, wait_for, windows_path
from scenes import dump, node, scene_in

OLD_CARD = {"MESA_GL_VERSION_OVERRIDE": "1.5"}


def magenta_share(picture):
    command = ["convert", picture, "-resize", "25%", "-depth", "8", "rgb:-"]
    data = subprocess.run(command, check=True, capture_output=True).stdout
    pixels = list(zip(data[0::3], data[1::3], data[2::3], strict=True))
    return sum(min(red, blue) > green + 60 for red, green, blue in pixels) / len(pixels)


@pytest.fixture
def magenta_scene(project):
    return scene_in(project, node("shape", "BOX", type="box", color=(1, 0, 1)))


def test_the_editor_draws_on_an_old_card(open_editor, magenta_scene):
    editor = open_editor(magenta_scene, **OLD_CARD)
    wait_for(lambda: magenta_share(editor.screenshot("old_card")) > 0.005, "the box to show")


@pytest.mark.parametrize("program", ["skene.exe", "skene-player.exe"])
def test_the_game_draws_on_an_old_card(desktop, magenta_scene, tmp_path, program):
    shot = tmp_path / "shot.png"
    call = ["render", "-o"] if program == "skene.exe" else ["--frames", "2", "--screenshot"]
    command = ["wine", PROGRAMS / program, *call, windows_path(shot), windows_path(magenta_scene)]
    subprocess.run(command, env=desktop.environment | OLD_CARD, check=True, timeout=60)
    assert magenta_share(shot) > 0.01


def test_rooms_and_portals_are_placed_from_the_menu(open_editor, magenta_scene):
    editor = open_editor(magenta_scene)
    editor.menu("Add", "Room")
    editor.menu("Add", "Portal")
    editor.save()
    editor.screenshot("rooms")
    assert [each["target"] for each in dump(magenta_scene).values()] == ["shape", "room", "portal"]
    editor.key("ctrl+z")
    editor.save()
    assert [each["target"] for each in dump(magenta_scene).values()] == ["shape", "room"]
