"""Sculpting, painting and scattering with the mouse."""

import subprocess
from pathlib import Path

from scenes import SKENE, dump, node, scene_in


def measure(image: Path, expression: str) -> float:
    command = ["convert", str(image), "-format", f"%[fx:{expression}]", "info:"]
    return float(subprocess.run(command, check=True, capture_output=True).stdout)


def test_a_hill_is_sculpted_painted_and_saved(open_editor, project, tmp_path):
    land = node("terrain", "LAND", size=(64, 64, 20), resolution=129, layer2_color=(1, 0, 0))
    scene = scene_in(project, land)
    editor = open_editor(scene)
    editor.menu("Window", "Terrain")
    view = editor.item("viewport")
    start, end = view.at(0.44, 0.5), view.at(0.56, 0.5)

    editor.click("terrain.raise")
    editor.drag(start, end)
    editor.drag(end, start)
    editor.click("terrain.grid/add_props/0")
    editor.item("picker")
    editor.type("pine")
    editor.click("picker/models/pine.glb")
    editor.item("terrain.scatter", lambda button: button.is_checked)
    editor.drag(view.at(0.36, 0.55), view.at(0.4, 0.6))
    editor.click("terrain.paint")
    editor.drag(start, end)
    editor.item("editor", lambda window: window.text.startswith("*"))
    editor.screenshot("terrain")
    editor.save()

    saved = dump(scene)["LAND"]["params"]
    heights, layers = scene.parent / saved["heightmap"], scene.parent / saved["layer_map"]
    assert measure(heights, "maxima") > 0.05
    assert measure(heights, "p{0,0}") == 0
    assert measure(layers, "maxima.r") > 0.5
    assert measure(layers, "maxima.g") == 0

    (props,) = (each["params"] for each in dump(scene).values() if each["target"] == "scatter")
    assert measure(scene.parent / props["density_map"], "maxima") > 0.3

    shot = tmp_path / "shot.png"
    subprocess.run([SKENE, "render", scene, "-o", shot, "--size", "320x180"], check=True)
    assert measure(shot, "p{160,90}.r - p{160,90}.g") > 0.1

    editor.key(*["ctrl+z"] * 4)
    higher = measure(heights, "mean")
    editor.item("editor", lambda window: window.text.startswith("*"))
    editor.save()
    assert 0 < measure(heights, "mean") < higher
    assert not dump(scene)["LAND"]["params"]["layer_map"]
