"""The editor as a program: its command line, its files, and an OpenGL that cannot draw it."""

import subprocess

from harness import PROGRAMS, wait_for, windows_path
from scenes import dump, write_scene


def run(desktop, *command):
    return subprocess.run(
        ["wine", *command], env=desktop.environment, capture_output=True, text=True
    )


def answer_file_dialog(editor, path):
    def is_dialog_active():
        command = ["xdotool", "getactivewindow", "getwindowname"]
        title = subprocess.run(command, env=editor.desktop.environment, capture_output=True).stdout
        return title and b"Skene" not in title

    wait_for(is_dialog_active, "the file dialog")
    editor.items()
    editor.type(windows_path(path))
    editor.key("Return")


def test_the_command_line(desktop):
    editor = PROGRAMS / "skene-editor.exe"
    assert "--mount" in run(desktop, editor, "--help").stdout
    assert run(desktop, editor, "--version").stdout.startswith("skene-editor ")
    assert run(desktop, editor, "--frobnicate").returncode == 2


def test_closing_asks_and_a_new_scene_is_saved_by_name(open_editor, tmp_path):
    editor = open_editor()
    editor.click("add.box")
    editor.wait_for_text("editor", "*Untitled - Skene")
    editor.key("alt+F4")
    editor.click("dialog/Cancel")
    editor.wait_until_gone("dialog")
    editor.menu("File", "Exit")
    editor.click("dialog/Save")
    answer_file_dialog(editor, tmp_path / "first")
    assert editor.wait_for_exit() == 0
    assert list(dump(tmp_path / "first.lua")) == ["Box"]


def test_a_scene_in_a_foreign_folder_reopens_from_the_recent_list(open_editor, tmp_path):
    folder = tmp_path / "développement/уровень 1"
    folder.mkdir(parents=True)
    scene = write_scene(folder / "R&D 壁.lua", ("shape", "wall", {}))
    open_editor(scene).close()
    editor = open_editor()
    editor.menu("File", "Open Recent", scene.name)
    editor.wait_for_text("editor", f"{scene.name} - Skene")
    assert editor.rows() == ["wall"]


def test_with_too_old_an_opengl_the_viewport_says_so_and_the_rest_works(open_editor, tmp_path):
    scene = write_scene(tmp_path / "dark.lua")
    editor = open_editor(scene, MESA_GL_VERSION_OVERRIDE="1.0")
    assert "OpenGL" in editor.item("gl.error").text
    editor.click("add.camera")
    editor.save()
    editor.close()
    assert list(dump(scene)) == ["Camera"]


def test_the_picture_returns_after_minimising(desktop, open_editor):
    editor = open_editor()

    def viewport_brightness():
        x, y = editor.item("viewport").at(0.3, 0.7)
        pixel = f"%[fx:p{{{x},{y}}}.g]"
        return float(desktop.run("import", "-window", "root", "-format", pixel, "info:"))

    wait_for(lambda: viewport_brightness() > 0.2, "the picture")
    window = desktop.run("xdotool", "getactivewindow").strip()
    editor.send("windowminimize", "--sync", window)
    editor.send("windowactivate", "--sync", window)
    wait_for(lambda: viewport_brightness() > 0.2, "the picture to return")
