"""Map building with the real mouse, from an empty scene to the player's picture."""

import subprocess
from pathlib import Path

from harness import App, Editor, OpenEditor, beyond
from scenes import node, scene_in

SITE = node("shape", "site", scale=(5, 5, 0.1), position=(0, 0, -0.1))
EYE = node("camera", "eye", position=(0, 1, 1.5), rotation=(0, 0, 180))
RED = node("material", "red", color=(1, 0, 0), is_unlit=True)


def pixel(picture: Path, across: float, down: float) -> tuple[int, ...]:
    at = f"p{{w*{across},h*{down}}}"
    channels = " ".join(f"%[fx:int(255*{at}.{channel})]" for channel in "rgb")
    command = ["convert", str(picture), "-format", channels, "info:"]
    return tuple(map(int, subprocess.check_output(command).split()))


def draw(editor: Editor, start: str, end: str, notches: int = 0) -> None:
    """Drags between two points of the ground, and turns the wheel for the height."""
    editor.begin_drag(f"view/ground.{start}", f"view/ground.{end}")
    for _ in range(abs(notches)):
        editor.send("click", 4 if notches > 0 else 5)
    editor.release()


def test_a_room_is_drawn_hollowed_given_a_door_and_played(
    open_editor: OpenEditor, project: Path, tmp_path: Path
) -> None:
    scene = scene_in(project, SITE, EYE, RED)
    editor = open_editor(scene)
    editor.click("build.toggle")
    editor.item("build.box", lambda button: button.is_checked)
    editor.click(editor.item("view").at(0.05, 0.5))
    editor.key("7")
    draw(editor, "-3,-2,0", "3,2,0", notches=4)
    editor.item("tree/Box", lambda row: row.is_selected)
    editor.click("build.reshape")
    editor.drag(
        "view/face.3,0,1.5",
        beyond(editor.point("view/face.0,0,3"), editor.point("view/face.3,0,1.5"), 4 / 3),
    )
    editor.item("view/vertex.4,2,3")
    editor.screenshot("building_reshape")
    editor.click("build.hollow")
    editor.item("tree/Box 6")

    editor.click("build.box")
    draw(editor, "-1,-3,0", "1,-1,0", notches=-1)
    editor.item("tree/Box 7", lambda row: row.is_selected)
    editor.click("build.subtract")
    editor.item("tree/Box 8")

    editor.click("build.faces")
    editor.key("0")
    editor.click(editor.item("view").at(0.72, 0.5))
    editor.click("face.material")
    editor.choose("red")
    editor.wait_for_text("face.material", "red")
    editor.click("face.scale_x")
    editor.key("ctrl+a")
    editor.type("2")
    editor.key("Return")
    editor.save()
    editor.screenshot("building_faces")

    text = scene.read_text()
    assert text.count('skGen("brush")') == 9
    assert text.count('skParameter("brush", "face"') == 9 * 6
    assert text.count(", red, ") == 1 and ", 2, 1)" in text
    editor.close()

    picture = tmp_path / "room.png"
    player = App(
        editor.desktop, "skene-player.exe", scene, "--frames", "2", "--screenshot", picture
    )
    assert player.wait_for_exit() == 0
    red, green, _ = pixel(picture, 0.75, 0.5)
    assert red > 200 and green < 60, "the painted wall"
    red, _, blue = pixel(picture, 0.5, 0.3)
    assert blue > 180 and blue > red, "the sky, through the doorway"
