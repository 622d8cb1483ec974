"""Scripts in the editor and in a packed game."""

import shutil
import subprocess

from harness import PROGRAMS, ROOT, windows_path
from scenes import dump, write_scene


def test_a_new_script_opens_shows_its_variables_and_follows_the_file(open_editor, tmp_path):
    scene = write_scene(tmp_path / "yard.lua", ("actor", "door", {}))
    editor = open_editor(scene)
    editor.click("tree/door")
    editor.click(editor.field("script.buttons").at())
    editor.type("a & b")
    editor.key("Return")
    editor.desktop.close_window("a & b.*Notepad")

    editor.type_into("speed", 0, "45")
    editor.save()
    assert dump(scene)["door"]["params"]["variable"] == [["speed", 45]]

    script = tmp_path / "scripts/a & b.lua"
    script.write_text("local reach = skVariable('reach', 7)")
    assert editor.field("reach").text == "7"


def test_a_packed_game_has_what_its_scripts_name(desktop, tmp_path):
    for name in ("lantern", "playground"):
        shutil.copytree(ROOT / "projects" / name, tmp_path / name)
    (tmp_path / "playground/project.json").write_text(
        '{"start_scene": "scenes/scripts.lua", "mounts": ["../lantern"]}'
    )
    words = ["pack", windows_path(tmp_path / "playground"), "-o", windows_path(tmp_path / "out")]
    subprocess.run(["wine", PROGRAMS / "skene.exe", *words], env=desktop.environment, check=True)
    packed = {path.name for path in (tmp_path / "out").rglob("*.lua")}
    # By a wire, by require, and by a variable's default.
    assert {"vehicles.lua", "course.lua", "vectors.lua", "shell.lua", "blast.lua"} <= packed
