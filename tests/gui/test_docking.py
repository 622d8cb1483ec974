"""Moving the editor's panels about, and finding them there next time."""

from harness import wait_for

OUTSIDE = (5, 600)  # On the desktop, beside the window.


def test_a_panel_docks_at_a_side_and_as_a_tab(open_editor):
    editor = open_editor()
    viewport = editor.item("viewport")
    editor.begin_drag("tab/history", viewport.at(0.9))
    preview = editor.item("highlight")
    assert preview.x + preview.width == viewport.x + viewport.width
    editor.release()
    assert "highlight" not in editor.items()
    assert abs(editor.item("history").x - preview.x) < 10
    assert editor.item("viewport").width < viewport.width

    editor.begin_drag("tab/history", "properties")
    editor.key("Escape")
    editor.release()
    assert abs(editor.item("history").x - preview.x) < 10

    properties = editor.item("properties")
    editor.drag("tab/history", editor.item("tab/properties").at(0.1))
    assert editor.item("history").x == properties.x
    assert editor.item("tab/history").x < editor.item("tab/properties").x
    assert editor.item("viewport").width == viewport.width


def test_the_layout_lasts_and_can_be_reset(open_editor):
    editor = open_editor()
    default = editor.item("hierarchy")
    x, y = default.at(1)
    editor.drag((x + 2, y), (x + 102, y))
    assert abs(editor.item("hierarchy").width - default.width - 100) <= 1
    editor.click("tab/timeline/close")
    editor.drag("tab/properties", OUTSIDE)
    editor.item("floating")
    editor.menu("Window", "Light Theme")
    floating = editor.item("floating")
    hierarchy = editor.item("hierarchy")
    editor.close()

    editor = open_editor()
    editor.item("floating", lambda window: window == floating)
    assert editor.item("hierarchy") == hierarchy
    assert "timeline" not in editor.items()
    editor.menu("Window", "Timeline")
    editor.item("timeline")
    editor.menu("Window")
    assert editor.item("menu/Light Theme").is_checked
    editor.choose("Reset Layout")
    editor.wait_until_gone("floating")
    assert editor.item("hierarchy") == default


def test_a_floating_panel_edits_and_docks_again(open_editor):
    editor = open_editor()
    editor.click("add.box")
    editor.drag("tab/properties", OUTSIDE)
    editor.item("floating")
    editor.type_into("position", 0, "7")
    editor.key("ctrl+z")
    wait_for(lambda: editor.field("position").text != "7", "the undo")
    editor.click("tab/project")
    editor.drag("tab/properties", "project")
    editor.wait_until_gone("floating")
    assert editor.item("tab/properties").y == editor.item("tab/project").y
