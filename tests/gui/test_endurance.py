"""The editor under long abuse: kills, random input, and scene after scene."""

import itertools
import random
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import pytest
from harness import Editor, wait_for
from monkey import Monkey
from scenes import SKENE, dump, node, scene_in, write_scene
from sealed import SealedDesktop, Workplace, count

# By how much each count of a census may differ between two moments. "resident" is in bytes.
NOISE = {"gdi": 2, "user": 2, "kernel": 2, "gl": 2, "resident": 40 << 20}


@pytest.fixture(scope="module")
def sealed_desktop() -> Iterator[SealedDesktop]:
    desktop = SealedDesktop()
    yield desktop
    desktop.close()


@pytest.fixture
def workplace(sealed_desktop: SealedDesktop, request: pytest.FixtureRequest) -> Iterator[Workplace]:
    workplace = Workplace(sealed_desktop)
    yield workplace
    if workplace.editor:
        workplace.editor.screenshot(request.node.name)
    workplace.kill()


# Kills. The terrain's name counts the edits, so the hierarchy shows which have been made.


def edits_shown(editor: Editor) -> int:
    return int(editor.rows()[0])


def shows_before_it_ends(editor: Editor, name: str) -> bool:
    while editor.process.poll() is None:
        if name in editor.desktop.describe():
            return True
    return False


def kill_at_random(editor: Editor, folder: Path, dice: random.Random) -> threading.Thread:
    """A save is too brief to hit by chance, so half of the kills wait for its temporary files."""
    delay, aims, lag = dice.uniform(0, 1.5), dice.random() < 0.5, dice.uniform(0, 0.004)
    old_files = set(folder.glob("**/.*.tmp"))

    def wait_and_kill() -> None:
        time.sleep(delay)
        deadline = time.monotonic() + 5
        while aims and set(folder.glob("**/.*.tmp")) <= old_files and time.monotonic() < deadline:
            time.sleep(0.001)
        time.sleep(lag)
        editor.process.kill()

    killer = threading.Thread(target=wait_and_kill)
    killer.start()
    return killer


def edit_until_killed(editor: Editor, scene: Path, dice: random.Random) -> int:
    """Returns the last edit that the editor was seen to have made. One more may be under way."""
    made = edits_shown(editor)
    view = editor.item("viewport")
    editor.click(f"tree/{made}")
    editor.click("terrain.raise")
    killer = None
    while editor.process.poll() is None:
        if dice.random() < 0.5:
            editor.click(view.at(dice.uniform(0.45, 0.55)))
        editor.key("ctrl+k")
        editor.type(f'skParameter("terrain","name","{made + 1}")')
        killer = killer or kill_at_random(editor, scene.parent, dice)
        editor.key("Return")
        made += shows_before_it_ends(editor, f"tree/{made + 1}")
        if dice.random() < 0.7:
            editor.key("ctrl+s")
    assert killer and editor.process.returncode == -signal.SIGKILL
    killer.join()
    return made


def test_a_kill_at_any_moment_loses_no_finished_edit(workplace: Workplace) -> None:
    scene = scene_in(workplace.project, node("terrain", "land", name="0", resolution=257))
    editor = workplace.open(scene)
    editor.menu("Window", "Terrain")
    editor.close()
    editor = workplace.open(scene)
    for seed in range(count(4, 200)):
        made = edit_until_killed(editor, scene, random.Random(seed))
        assert int(next(iter(dump(scene)))) <= made + 1
        editor = workplace.open(scene)
        assert "dialog" not in editor.items()
        assert edits_shown(editor) in (made, made + 1), f"seed {seed}"
        assert not list(workplace.home.glob("recovery/*.renames"))
        assert not list(workplace.home.glob("recovery/*.damaged"))
        subprocess.run([SKENE, "check", scene], check=True)
    assert made > 0
    print(f"{made} edits; {len(list(scene.parent.glob('**/.*.tmp')))} temporary files were left")


# Random input.


def settle(editor: Editor) -> None:
    """Ends any drag, menu, field or game."""
    editor.desktop.let_go()
    for _ in range(4):
        editor.key("Escape")
    if editor.item("play.toggle").is_checked:
        editor.click("play.toggle")


def undo_everything(editor: Editor) -> int:
    """Returns how many steps there were."""
    settle(editor)
    steps = 0
    while not editor.item("edit.undo").is_disabled:
        editor.click("edit.undo")
        steps += 1
        assert steps < 2000, "undoing does not end"
    return steps


@pytest.mark.parametrize("seed", range(count(1, 10)))
def test_random_input_can_all_be_undone(workplace: Workplace, seed: int) -> None:
    scene = scene_in(
        workplace.project,
        node("shape", "crate"),
        node("mesh", "pipe", file="models/cylinder.glb", position=(2, 0, 0)),
        node("emitter", "fire", "pipe", bone="tip"),
        node("light", "lamp", position=(0, 2, 2)),
        node("camera", "eye", position=(0, -6, 2)),
    )
    subprocess.run([SKENE, "export", scene, "-o", scene], check=True)
    first_bytes = scene.read_bytes()
    scene.chmod(0o444)  # So the history always starts at these bytes, whatever is reloaded.
    editor = workplace.open(scene)
    monkey = Monkey(random.Random(seed))
    for event in range(count(300, 1000)):
        if event % 100 == 99:
            settle(editor)
            editor.menu("Window", "Reset Layout")  # Or the viewport, once closed, would stay so.
        items = monkey.act(editor)
        if items.get("editor") and items["editor"].text.lstrip("*") == "test.lua - Skene":
            continue
        # It has left the scene, or exited. Any unsaved edits come back from the journal.
        assert "editor" in items or editor.wait_for_exit() == 0, f"a crash at event {event}"
        editor = workplace.open(scene)
    editor.screenshot(f"random_input_{seed}")
    steps = undo_everything(editor)

    scene.chmod(0o644)
    first_file = scene.stat().st_ino
    editor.click("file.save")
    wait_for(lambda: scene.stat().st_ino != first_file, "the save")
    assert scene.read_bytes() == first_bytes
    print(f"{steps} steps undone")


def test_a_sealed_editor_shows_no_file_dialog(workplace: Workplace) -> None:
    editor = workplace.open(scene_in(workplace.project, node("shape", "crate")))
    for label in ("Open…", "Save As…", "Open Project…"):
        editor.menu("File", label)
        editor.click("add.camera")  # Which a dialog would block.
        editor.wait_for_text("editor", "*test.lua - Skene")
        editor.click("edit.undo")
        editor.wait_for_text("editor", "test.lua - Skene")


# Opening and closing.


def test_opening_and_closing_scenes_leaks_nothing(workplace: Workplace) -> None:
    folder = workplace.project / "scenes"
    land = node("terrain", "land", resolution=65)
    scenes = [
        folder / "cylinder.lua",
        write_scene(folder / "land.lua", land),
        folder / "shrine.lua",
    ]
    for scene in scenes:
        editor = workplace.open(scene)  # Which makes it a recent one.

    def open_and_close(times: int) -> dict[str, int]:
        for scene in itertools.islice(itertools.cycle(scenes), times):
            editor.menu("File", "Open Recent", scene.name)
            editor.wait_for_text("editor", f"{scene.name} - Skene")
            editor.wait_until_gone("status.loading")
            editor.click(f"tree/{editor.rows()[0]}")
            editor.key("ctrl+n")
            editor.wait_for_text("editor", "Untitled - Skene")
        return workplace.census()

    # The renderer keeps each variant of a shader, and a model that is drawn half loaded may need a
    # new one. A leak would add a program, which has two shaders, in every round.
    rounds = count(2, 67)
    times, variants = rounds * len(scenes), rounds // 2
    allowed = NOISE | {"programs": variants, "shaders": 2 * variants}
    # Thumbnails are made at the machine's pace, and then stop. A leak never stops.
    after = open_and_close(2 * len(scenes))
    for _ in range(4):
        before, after = after, open_and_close(times)
        print(f"before: {before}\nafter {times}: {after}")
        grown = [kind for kind in allowed if after[kind] > before[kind] + allowed[kind]]
        if not grown:
            break
    assert not grown
    assert all(after[kind] > 0 for kind in allowed)
