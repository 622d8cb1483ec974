"""docs/torch.md, step by step, with the mouse alone."""

import math
from pathlib import Path

import pytest
from harness import RIGHT, Editor, OpenEditor, Point, beyond
from scenes import dump, scene_in


def drag_until(editor: Editor, start: Point, way: Point, field: str, text: str) -> None:
    """Drags in small steps, as someone does who watches a property's field."""
    editor.send("mousemove", *start, "mousedown", 1)
    for step in range(1, 200):
        editor.move((start[0] + 4 * step * way[0], start[1] + 4 * step * way[1]))
        if editor.item(field).text == text:
            editor.release()
            return
    raise AssertionError(f"{field} never showed {text}")


class Plan:
    """The top view, whose scale is known from a wall that stands at 0, 3."""

    def __init__(self, editor: Editor) -> None:
        self.x, self.y = editor.point("view/node.Floor")
        self.scale = (self.y - editor.point("view/node.Wall")[1]) / 3

    def at(self, x: float, y: float) -> Point:
        return round(self.x + x * self.scale), round(self.y - y * self.scale)


def build_room(editor: Editor) -> Plan:
    editor.menu("Add", "Shape", "Floor")
    editor.click("tool.snap")
    editor.click("view/axis.+z")
    editor.click("tool.scale")
    drag_until(editor, editor.point("view/gizmo.xy"), (-1, 1), "grid/scale/0", "3")

    editor.menu("Add", "Shape", "Wall")
    drag_until(editor, editor.point("view/gizmo.x"), (1, 0), "grid/scale/0", "3")
    editor.click("tool.move")
    drag_until(editor, editor.point("view/gizmo.y"), (0, -1), "grid/position/1", "3")
    plan = Plan(editor)

    editor.menu("Edit", "Duplicate")
    editor.drag("view/gizmo.view", plan.at(-3, 0))
    editor.click("tool.rotate")
    (x0, y0), (x, y) = plan.at(-3, 0), editor.point("view/gizmo.z")
    editor.drag((x, y), (x0 + (y - y0), y0 - (x - x0)))
    editor.click("tool.move")
    return plan


def drag_asset(editor: Editor, path: str, to: Point) -> None:
    editor.drag(editor.scroll_to("assets.files", f"assets.files/{path}").at(), to)


def furnish(editor: Editor, plan: Plan) -> None:
    for model, x, y in [("barrel", -2.5, -1), ("crate", -2, 2), ("chair", 1.5, 0.5),
                        ("shelf", 0, 2.5), ("table", 1.5, 1.5)]:  # fmt: skip
        drag_asset(editor, f"models/{model}.glb", plan.at(x, y))
    drag_asset(editor, "textures/wood.jpg", plan.at(2, -2))
    for wall in (plan.at(2, 3), plan.at(-3, -2)):
        drag_asset(editor, "textures/stone.jpg", wall)
    editor.click("tree/Materials/expander")
    editor.click("tree/Wood")
    editor.click(editor.field("color").at())
    editor.click(editor.item("color.hue").at(0.08))
    editor.click(editor.item("color.square").at(0.4, 0.2))
    editor.click("properties.title")


def add_fox(editor: Editor, plan: Plan) -> None:
    editor.click(plan.at(0, -1), RIGHT)
    editor.choose("Add Here", "Actor")
    editor.click("tool.rotate")
    (x0, y0), (x, y) = editor.point("view/node.Actor"), editor.point("view/gizmo.z")
    editor.begin_drag((x, y), (x0 + (y - y0), y0 - (x - x0)))
    editor.move(beyond((x, y), (x0, y0), 2))
    editor.release()
    editor.click("tool.move")
    editor.click("tool.snap")
    editor.menu("Add", "Mesh")
    editor.pick("file", "fox.glb")
    editor.wait_until_gone("status.loading")
    editor.pick("clip", "Idle")
    editor.click("view/title.Top")
    editor.choose("Perspective")
    editor.click("timeline.run")


def add_torch(editor: Editor) -> None:
    editor.click("view.frame_selection")
    torch = editor.scroll_to("assets.files", "assets.files/models/torch.glb")
    editor.begin_drag(torch.at(), "view/bone.hand_r")
    editor.screenshot("tutorial-bone")
    editor.release()
    editor.click("tool.local_axes")
    editor.click("add.fire")
    start = editor.point("view/gizmo.z")
    editor.drag(start, beyond(editor.point("view/node.Fire"), start, 1.9))
    editor.click("add.point_light")
    editor.click("timeline.run")


def test_a_furnished_room_with_a_torch_bearer(open_editor: OpenEditor, project: Path) -> None:
    scene = scene_in(project)
    editor = open_editor(scene)
    plan = build_room(editor)
    furnish(editor, plan)
    editor.screenshot("tutorial-plan")
    add_fox(editor, plan)
    add_torch(editor)
    editor.click("tree/Floor")
    editor.click("view.frame_selection")
    editor.click(editor.item("view").at(), button=4, times=3)
    editor.click("add.camera")
    editor.menu("Edit", "Arrange", "Align to View")
    editor.save()
    editor.click("play.toggle")
    editor.move("view")
    editor.item("timeline.ruler/track", lambda track: int(track.text) > 40)
    editor.screenshot("tutorial-play")

    nodes = dump(scene, 1)
    assert nodes["Wall 2"]["params"]["rotation"] == [0, 0, 90]
    assert nodes["Wall 2"]["world_position"] == [-3, 0, 1.5]
    assert nodes["Table"]["world_position"] == [1.5, 1.5, 0]
    assert nodes["Floor"]["params"]["material"]
    (hand,) = (
        node["bones"]["hand_r"] for node in nodes.values() if "hand_r" in node.get("bones", {})
    )
    assert nodes["Torch"]["world_position"] == pytest.approx(hand, abs=1e-4)
    assert 0.1 < math.dist(nodes["Fire"]["world_position"], hand) < 1
    assert nodes["Fire"]["particles"] > 0
