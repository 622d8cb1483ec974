"""The Import panel."""

import json

from harness import wait_for
from scenes import node, scene_in


def test_clips_of_another_file_are_added_with_the_mouse(open_editor, project):
    editor = open_editor(scene_in(project, node("mesh", "Body", file="models/cylinder.glb")))
    editor.click("tree/Body")
    editor.menu("Window", "Import")
    editor.click("import.grid/add_clip_file/0")
    editor.click("picker/models/cylinder.glb")
    settings = project / "models/cylinder.glb.import"
    wait_for(settings.exists, "the settings to be saved")
    assert json.loads(settings.read_text())["clip_files"] == ["cylinder.glb"]
    editor.item("import.grid/clip_file1")
