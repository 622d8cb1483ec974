"""What Skene is for, done with the mouse alone: put fire on a fox's tail, save it and play it."""

import math
import subprocess

from harness import SCREENSHOTS, App, wait_for
from scenes import dump, write_scene


def count_differing_pixels(first, second):
    command = ["compare", "-metric", "AE", "-fuzz", "10%", first, second, "null:"]
    return float(subprocess.run(command, capture_output=True, text=True).stderr)


def play(desktop, scene, picture):
    view = ["--size", "640x360", "--eye", "3,0,1", "--at", "0,0,0.5"]
    options = ["--time", "1", "--frames", "2", "--screenshot"]
    assert App(desktop, "skene-player.exe", scene, *view, *options, picture).wait_for_exit() == 0
    return picture


def test_fire_on_a_fox_tail(desktop, open_editor, project, tmp_path):
    scene = write_scene(project / "scenes/fox.lua")
    editor = open_editor(scene)

    editor.menu("Add", "Actor")
    editor.menu("Add", "Mesh")
    editor.pick("file", "fox.glb")
    editor.wait_until_gone("status.loading")
    editor.menu("View", "Frame Selection")
    editor.pick("clip", "Walk")
    editor.save()
    without_fire = play(desktop, scene, tmp_path / "without_fire.png")

    editor.menu("Add", "Emitter", "Fire")
    editor.pick("bone", "tail_tip")
    x, y = editor.scroll_to("grid", "grid/emitting_rate").at()
    editor.drag((x, y), (x + 60, y))
    rate = float(editor.field("emitting_rate").text)
    editor.click(editor.field("color").at())
    editor.drag(editor.item("color.square").at(), editor.item("color.square").at(0.9, 0))
    editor.click("properties.title")
    editor.save()

    nodes = dump(scene, 1)
    fire, fox = nodes["Fire"], nodes["Fox"]
    assert list(nodes) == ["Actor", "Fox", "Fire"]
    assert fox["params"]["clip"] == "Walk"
    assert rate > 70
    assert math.isclose(fire["params"]["emitting_rate"], rate, rel_tol=1e-6)
    assert fire["particles"] > 0
    assert math.dist(fire["world_position"], fox["bones"]["tail_tip"]) < 1e-4
    with_fire = play(desktop, scene, SCREENSHOTS / "player.png")
    assert count_differing_pixels(without_fire, with_fire) > 200


def test_the_player_shows_its_picture_on_the_screen(desktop, tmp_path):
    wall = ("shape", "wall", {"scale": "50, 1, 50", "color": "1, 0, 0"})
    scene = write_scene(tmp_path / "red.lua", wall, ("light", "lamp", {"position": "0, -3, 0"}))
    player = App(desktop, "skene-player.exe", scene, "--eye", "0,-4,0", "--at", "0,0,0")

    def is_red_in_the_middle():
        redness = "%[fx:p{w/2,h/2}.r-p{w/2,h/2}.g]"
        return float(desktop.run("import", "-window", "root", "-format", redness, "info:")) > 0.1

    try:
        wait_for(is_red_in_the_middle, "the red wall")
        player.key("alt+F4")
        assert player.wait_for_exit() == 0
    finally:
        player.kill()
