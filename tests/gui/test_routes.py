"""Drawing a patrol route with the real mouse."""

import math
from pathlib import Path

from harness import OpenEditor
from scenes import dump, node, scene_in


def test_a_drawn_route_is_patrolled(open_editor: OpenEditor, project: Path) -> None:
    scene = scene_in(
        project,
        node("shape", "floor", scale=(8, 8, 0.1), position=(0, 0, -0.1)),
        node("shape", "wall", scale=(0.3, 2, 1), position=(4, 0, 1)),
        node("actor", "guard", AI_index="humanoid", on_enemy="attack", sight_range=6),
    )
    editor = open_editor(scene)
    editor.menu("View", "Show", "Navigation Mesh")
    editor.click("tree/guard")
    x, y = editor.point("view/node.guard")
    editor.menu("Edit", "Arrange", "Draw Route")
    for count, (across, down) in enumerate([(-110, 0), (0, 50), (40, -40)], start=1):
        editor.click((x + across, y + down))
        editor.item(f"view/node.Waypoint {count}")
    editor.key("Escape")
    editor.click("tree/guard")
    editor.save()
    editor.screenshot("route")

    before, after = dump(scene), dump(scene, 1)
    goal = before["Waypoint 1"]["world_position"]
    distances = [math.dist(nodes["guard"]["world_position"], goal) for nodes in (before, after)]
    assert distances[1] < distances[0] - 1
