"""Two branches of a project, merged by git and settled in the editor."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from harness import Editor, OpenEditor
from scenes import SKENE, dump


class Repository:
    """A project under git, whose first scene is edited from the command line."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.scene = root / "scenes/main.lua"
        self.run("git init -q -b main && git config user.name A && git config user.email a@b.test")
        self.commit()

    def run(self, line: str, status: int = 0) -> str:
        path = f"{SKENE.parent}:{os.environ['PATH']}"
        variables = os.environ | {"PATH": path, "GIT_CONFIG_GLOBAL": os.devnull}
        done = subprocess.run(
            line, shell=True, cwd=self.root, env=variables, capture_output=True, text=True
        )
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    def commit(self, *entries: str) -> None:
        for entry in entries:
            subprocess.run([SKENE, "exec", self.scene, "-e", entry, "-o", self.scene], check=True)
        self.run("git add -A && git commit -q -m change")

    def diverge(self, ours: list[str], theirs: list[str]) -> None:
        self.run("git checkout -q -b topic")
        self.commit(*theirs)
        self.run("git checkout -q main")
        self.commit(*ours)

    def set_up_driver(self) -> None:
        """With the line that the project's own .gitattributes gives."""
        (line,) = re.findall(r"git config .*", (self.root / ".gitattributes").read_text())
        self.run(line)


def change(name: str, parameter: str, values: str) -> str:
    return f'skBind("shape", skFind("{name}")) skParameter("shape", "{parameter}", {values})'


def add(name: str, parent: str) -> str:
    return (
        f'skBind("shape", skGen("shape")) skParameter("shape", "name", "{name}") '
        f'skParameter("shape", "parent", skFind("{parent}"))'
    )


@pytest.fixture
def editor(open_editor: OpenEditor, tmp_path: Path) -> Editor:
    """On a new project in `tmp_path`, called Harbour."""
    editor = open_editor()
    editor.new_project(tmp_path, "Harbour")
    return editor


@pytest.fixture
def repository(editor: Editor, tmp_path: Path) -> Repository:
    return Repository(tmp_path / "Harbour")


def test_the_editor_gives_the_line_that_makes_git_merge_by_parameter(editor, repository):
    editor.menu("File", "Merging with Git…")
    line = editor.item("git.line").text
    editor.screenshot("git-set-up")
    editor.click("git.close")
    program = re.match(r"git config merge.skene.driver \"'(.*?)'", line)
    assert program and program[1].endswith("/skene.exe")

    repository.run(line.replace(program[1], str(SKENE)))
    repository.diverge(
        [change("Floor", "position", "1, 0, 0"), add("Crate", "Floor")],
        [change("Floor", "rotation", "0, 0, 45"), add("Barrel", "Floor")],
    )
    repository.run("git merge topic -m both")
    nodes = dump(repository.scene)
    assert nodes["Floor"]["params"]["position"] == [1, 0, 0]
    assert nodes["Floor"]["params"]["rotation"] == [0, 0, 45]
    editor.item("tree/Floor/expander")  # The open editor follows the file.
    assert {"Crate", "Barrel"} <= nodes.keys()


@pytest.mark.parametrize("way", ["driver", "merge", "diff3"])
def test_conflicts_are_settled_with_the_mouse(editor, repository, way):
    if way == "driver":
        repository.set_up_driver()
    else:
        repository.run(f"git config merge.conflictStyle {way}")
    repository.commit(add("Crate", "Sun"))
    repository.diverge(
        [change("Floor", "position", "1, 0, 0"), change("Crate", "scale", "2, 2, 2")],
        [change("Floor", "position", "2, 0, 0"), change("Crate", "scale", "3, 3, 3")],
    )
    assert "CONFLICT" in repository.run("git merge topic", status=1)

    editor.click("conflicts/Floor/position")
    editor.wait_for_text("grid/position/0", "1")
    editor.move("conflicts/Floor/position/theirs")
    editor.wait_for_text("grid/position/0", "2")
    editor.move("conflicts.heading")
    editor.wait_for_text("grid/position/0", "1")

    editor.click("conflicts/Floor/position/theirs")
    editor.click("edit.undo")
    editor.item("conflicts/Floor/position/theirs", lambda side: not side.is_checked)
    editor.click("edit.redo")
    editor.item("conflicts/Floor/position/theirs", lambda side: side.is_checked)
    editor.screenshot(f"conflicts-{way}")
    editor.click("conflicts.mine")
    editor.click("conflicts.save")
    editor.wait_until_gone("conflicts")

    assert "<<<<" not in repository.scene.read_text()
    nodes = dump(repository.scene)
    assert nodes["Floor"]["params"]["position"] == [2, 0, 0]
    assert nodes["Crate"]["params"]["scale"] == [2, 2, 2]
