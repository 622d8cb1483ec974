"""Gizmos, bones, navigation and the timeline, with the real mouse."""

import math
import time
from pathlib import Path

import pytest
from harness import MIDDLE, RIGHT, Editor, OpenEditor, beyond, wait_for
from scenes import dump, node, scene_in

FLOOR = node("shape", "floor", scale=(4, 4, 0.1), position=(0, 0, -0.1))
CRATE = node("shape", "crate", scale=(0.5, 0.5, 0.5), position=(0, 0, 0.5))
BENDER = node("mesh", "bender", file="models/cylinder.glb", clip="Bend")
FIRE = node("emitter", "fire", position=(1, 0, 0))


def open_on_crate(open_editor: OpenEditor, project: Path) -> tuple[Editor, Path]:
    scene = scene_in(project, FLOOR, CRATE)
    editor = open_editor(scene)
    editor.click("view/node.crate")
    editor.item("tree/crate", lambda row: row.is_selected)
    return editor, scene


def pull(editor: Editor, handle: str, factor: float) -> None:
    """Drags a handle away from the gizmo's middle."""
    start = editor.point(f"view/gizmo.{handle}")
    editor.drag(start, beyond(editor.point("view/node.crate"), start, factor))


def test_each_move_handle_changes_only_its_axes(open_editor: OpenEditor, project: Path) -> None:
    editor, scene = open_on_crate(open_editor, project)
    for handle in ("x", "y", "z", "xy", "yz", "zx"):
        pull(editor, handle, 2)
        editor.save()
        position = dump(scene)["crate"]["params"]["position"]
        moved = {axis for axis, a, b in zip("xyz", position, (0, 0, 0.5), strict=True) if a != b}
        assert moved == set(handle)
        editor.key("ctrl+z")
    editor.save()
    assert 'skParameter("shape", "position", 0, 0, 0.5)' in scene.read_text()


def test_a_ring_turns_by_snapped_steps(open_editor: OpenEditor, project: Path) -> None:
    editor, scene = open_on_crate(open_editor, project)
    editor.key("e", "7")
    (x0, y0), (x, y) = editor.point("view/node.crate"), editor.point("view/gizmo.z")
    editor.send("keydown", "ctrl")
    editor.drag((x, y), (x0 + (y - y0) + 2, y0 - (x - x0)))
    editor.send("keyup", "ctrl")
    editor.save()
    assert 'skParameter("shape", "rotation", 0, 0, 90)' in scene.read_text()


def test_a_scale_handle_stretches_one_axis(open_editor: OpenEditor, project: Path) -> None:
    editor, scene = open_on_crate(open_editor, project)
    editor.click("tool.scale")
    pull(editor, "z", 2)
    editor.save()
    assert dump(scene)["crate"]["params"]["scale"] == [0.5, 0.5, pytest.approx(1, abs=0.12)]


def test_undo_and_escape_cancel_a_drag(open_editor: OpenEditor, project: Path) -> None:
    editor, scene = open_on_crate(open_editor, project)
    pull(editor, "x", 2)
    editor.save()
    moved = scene.read_bytes()
    editor.click("tool.rotate")
    for key in ("ctrl+z", "Escape"):
        (x0, y0), (x, y) = editor.point("view/node.crate"), editor.point("view/gizmo.z")
        editor.begin_drag((x, y), (x0 + (y - y0), y0 - (x - x0)))
        assert editor.field("rotation", 2).text != "0"
        editor.key(key)
        editor.move((x + 80, y))
        editor.release()
        editor.save()
        assert scene.read_bytes() == moved
    editor.key("ctrl+z")
    editor.save()
    assert dump(scene)["crate"]["params"]["position"] == [0, 0, 0.5]


def test_a_box_selects_and_the_view_moves(open_editor: OpenEditor, project: Path) -> None:
    editor = open_editor(scene_in(project, FLOOR, CRATE))
    view = editor.item("view")
    editor.drag(view.at(0.01, 0.99), view.at(0.99, 0.01))
    editor.wait_for_text("status.counts", "2 of 2 selected")

    x, y = editor.point("view/node.crate")
    editor.drag((x, y), (x + 50, y), MIDDLE)
    assert math.dist(editor.point("view/node.crate"), (x + 50, y)) < 5

    editor.send("mousedown", RIGHT, "keydown", "d")
    wait_for(lambda: "view/node.crate" not in editor.items(), "the view to fly past")
    editor.send("keyup", "d", "mouseup", RIGHT)
    assert not editor.names("menu/")
    editor.key("f")
    editor.item("view/node.crate")


def seek(editor: Editor, share: float) -> int:
    """Drags the playhead from the middle of the ruler, and gives the step."""
    track = editor.item("timeline.ruler/track")
    editor.drag(track.at(), track.at(share))
    return int(editor.item("timeline.ruler/track").text)


def test_a_clicked_bone_takes_the_selection(open_editor: OpenEditor, project: Path) -> None:
    scene = scene_in(project, BENDER, FIRE)
    editor = open_editor(scene)
    seek(editor, 0.02)
    editor.click("view/node.fire")
    editor.click("tool.pick_bone")
    editor.click("view/bone.tip")
    editor.save()
    nodes = dump(scene, 0.5)
    assert nodes["fire"]["world_position"] == pytest.approx(nodes["bender"]["bones"]["tip"])

    start = editor.point("view/gizmo.x")
    editor.drag(start, beyond(editor.point("view/node.fire"), start, 1.5))
    editor.save()
    fire = dump(scene)["fire"]["params"]
    assert fire["bone"] == "tip"
    assert math.hypot(*fire["position"]) > 0.05


def test_a_row_dropped_on_a_bone_rides_it(open_editor: OpenEditor, project: Path) -> None:
    scene = scene_in(project, BENDER, FIRE)
    editor = open_editor(scene)
    seek(editor, 0.02)
    editor.click("tree/bender")
    tip = editor.point("view/bone.tip")
    editor.drag("tree/fire", tip)
    editor.save()
    assert 'skParameter("emitter", "bone", "tip")' in scene.read_text()


def test_scrubbing_shows_the_game_s_pose(open_editor: OpenEditor, project: Path) -> None:
    scene = scene_in(project, BENDER, node("emitter", "fire", "bender", bone="tip"))
    editor = open_editor(scene)
    editor.click("tree/bender")
    editor.key("1")
    heights, rows = [], []
    for share in (0.04, 0, 0.02, 0.03):
        step = seek(editor, share)
        assert step == pytest.approx(share * 20 * 60, abs=3)
        heights.append(dump(scene, step / 60)["fire"]["world_position"][2])
        rows.append(editor.point("view/node.fire")[1])
    # From the front, a pixel's row is linear in the height.
    pixels_per_metre = (rows[0] - rows[1]) / (heights[0] - heights[1])
    assert pixels_per_metre < -20
    for height, row in zip(heights, rows, strict=True):
        assert row == pytest.approx(rows[1] + (height - heights[1]) * pixels_per_metre, abs=2)


def test_changes_made_in_play_can_be_kept(open_editor: OpenEditor, project: Path) -> None:
    editor, scene = open_on_crate(open_editor, project)
    editor.key("F5")
    editor.type_into("position", 0, "2")
    editor.type_into("scale", 0, "3")
    editor.key("F5")
    assert editor.field("position", 0).text == "0"
    editor.click("viewport.keep")
    (scale,) = (name for name in editor.names("changes.list/") if "Position" not in name)
    editor.click(scale)
    editor.click("changes.keep")
    editor.save()
    crate = dump(scene)["crate"]["params"]
    assert (crate["position"], crate["scale"]) == ([2, 0, 0.5], [0.5, 0.5, 0.5])


def test_the_editor_rests_when_nothing_moves(open_editor: OpenEditor, project: Path) -> None:
    editor, _ = open_on_crate(open_editor, project)

    def ticks() -> int:
        fields = Path(f"/proc/{editor.process.pid}/stat").read_text().rpartition(")")[2].split()
        return int(fields[11]) + int(fields[12])

    def has_rested() -> bool:
        before = ticks()
        time.sleep(0.5)
        return ticks() == before

    wait_for(has_rested, "half a second with no processor time")
