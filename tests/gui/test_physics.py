"""Joint limits, bone capsules and settling, with the real mouse."""

from pathlib import Path

from harness import OpenEditor, beyond
from scenes import dump, node, scene_in

FLOOR = node("shape", "floor", scale=(4, 4, 0.1), position=(0, 0, -0.1))


def test_a_crate_settles_and_its_hinge_opens_wider(open_editor: OpenEditor, project: Path) -> None:
    crate = node("shape", "crate", scale=(0.5, 0.5, 0.5), position=(2, 0, 2), rotation=(10, 0, 0))
    scene = scene_in(project, FLOOR, crate)
    editor = open_editor(scene)
    editor.click("tree/crate")
    editor.menu("Edit", "Physics", "Settle")
    editor.menu("Edit", "Physics", "Make Dynamic")
    editor.item("tree/crate body", lambda row: row.is_selected)
    editor.console(
        'hinge = skGen("joint") skBind("joint", hinge) skParameter("joint", "has_limits", true) '
        'skParameter("joint", "actor", skFind("crate body"))'
    )
    editor.click("tree/hinge")
    upper = editor.point("view/limit.upper")
    editor.drag(upper, beyond(editor.point("view/limit.lower"), upper, 1.5))
    editor.screenshot("hinge")
    editor.save()
    found = dump(scene)
    assert abs(found["crate"]["world_position"][2] - 0.5) < 0.01
    assert found["hinge"]["params"]["angle_limits"][1] > 50
