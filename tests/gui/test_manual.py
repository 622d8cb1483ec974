"""Runs every command and script of the manual, and follows its links."""

import functools
import inspect
import os
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from consumers import FOR_WINDOWS, build, install
from harness import PROGRAMS, ROOT, App, wait_for
from manual import PAGES, Block, anchors_of, blocks_of, code_spans_of, links_of, prose_of
from scenes import SKENE

BLOCKS = [block for page in PAGES for block in blocks_of(page)]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)

# Each page with blocks that nothing can run here, and how many.
NOT_RUN = {"building.md": 2}  # MSYS2's, which need Windows.

# What a block's commands find on the PATH. A player quits after a few frames, and `./dev test`,
# which is what runs this file, is held to one suite.
PROGRAM_SCRIPTS = {
    "bin/skene": f'exec "{SKENE}" "$@"',
    "bin/skene.exe": f'exec wine "{PROGRAMS}/skene.exe" "$@"',
    "bin/skene-player.exe": f'exec wine "{PROGRAMS}/skene-player.exe" "$@" --frames 3',
    "dev": f'[ "$*" != test ] || set -- test core\nexec env -u DISPLAY "{ROOT}/dev" "$@"',
}


class Bench:
    """A folder that looks like a built checkout, for one block to work in."""

    def __init__(self, block: Block, folder: Path, request: pytest.FixtureRequest) -> None:
        self.block, self.folder, self.request = block, folder, request
        self.project = folder / "projects" / block.notes.get("project", "lantern")
        for name in ("projects", "examples"):
            shutil.copytree(ROOT / name, folder / name)
        (folder / "build").symlink_to(ROOT / "build")
        for name, script in PROGRAM_SCRIPTS.items():
            self.write(folder / name, f"#!/bin/sh\n{script}\n").chmod(0o755)

    @property
    def given(self) -> str:
        return self.block.notes.get("given", "") + "\n"

    def write(self, path: Path, text: str) -> Path:
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def shell(self, lines: str) -> str:
        """Gives what the commands wrote to standard error."""
        needs_wine = ".exe" in lines
        variables = (
            self.request.getfixturevalue("desktop").environment if needs_wine else os.environ
        )
        own = {
            "PATH": f"{self.folder}/bin:{variables['PATH']}",
            "SKENE_HOME": str(self.folder / "home"),
        }
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", lines],
            cwd=self.folder,
            env={**variables, **own},
            capture_output=True,
            text=True,
            errors="replace",
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
        return done.stderr

    def play(self, scene: str, options: str = "") -> None:
        """Checks a scene of the project, and runs it for a second."""
        path = self.write(self.project / "scenes/manual.lua", scene)
        complaints = self.shell(f"skene check '{path}' && skene dump '{path}' --time 1 {options}")
        assert not re.search("error|warning", complaints), complaints


def run_scene(bench: Bench) -> None:
    bench.play(bench.given + bench.block.text)


def run_behaviour(bench: Bench) -> None:
    bench.write(bench.project / "scripts/manual.lua", bench.block.text)
    bench.play(
        bench.given + 'skBind("actor", SELF or skGen("actor"))\n'
        'skParameter("actor", "script", "scripts/manual.lua")'
    )


def run_commands(bench: Bench) -> None:
    bench.shell(bench.given + bench.block.text)


def run_project_file(bench: Bench) -> None:
    bench.write(bench.project / "project.json", bench.block.text)
    bench.shell(
        f"{bench.given}skene check '{bench.project}' && skene pack '{bench.project}' -o out"
    )


def run_import_settings(bench: Bench) -> None:
    bench.shell(bench.given)
    bench.write(bench.project / "models/fox.glb.import", bench.block.text)
    bench.play('skBind("mesh", skGen("mesh")) skParameter("mesh", "file", "models/fox.glb")')


def run_post_layer(bench: Bench) -> None:
    bench.write(bench.project / "shaders/manual.frag", bench.block.text)
    scene = bench.write(
        bench.project / "scenes/manual.lua",
        'skBind("post", skGen("post")) skParameter("post", "type", "custom")\n'
        'skParameter("post", "file", "shaders/manual.frag")',
    )
    assert not bench.shell(f"{bench.given}skene render '{scene}' -o shot.png --size 64x64")


def run_recording(bench: Bench) -> None:
    bench.write(bench.folder / "manual.input", bench.block.text)
    player = 'skBind("actor", skGen("actor")) skParameter("actor", "AI_index", "player")'
    bench.play(player, "--replay manual.input")


def run_c_program(bench: Bench) -> None:
    has_window = "ui/ui.h" in bench.block.text
    source = bench.write(bench.folder / "program/main.c", bench.block.text).parent
    bench.write(
        source / "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.25)\nproject(manual C)\nfind_package(Skene REQUIRED)\n"
        "add_executable(manual main.c)\n"
        f"target_link_libraries(manual Skene::{'ui' if has_window else 'engine'})\n",
    )
    if not has_window:
        bench.shell(bench.given + f"'{build(source, install('linux', source / 'skene'))}/manual'")
        return
    folder = build(source, install("windows", source / "skene"), FOR_WINDOWS)
    program = App(bench.request.getfixturevalue("desktop"), str(folder / "manual.exe"))
    try:
        title = re.findall(r'\.title = "(.*?)"', bench.block.text)[0]
        wait_for(lambda: program.desktop.find_window(title), "its window")
    finally:
        program.kill()


def run_gui_tests(bench: Bench) -> None:
    names: dict[str, Any] = {}
    exec(bench.block.text, names)
    tests = [function for name, function in names.items() if name.startswith("test_")]
    assert tests
    for test in tests:
        test(*map(bench.request.getfixturevalue, inspect.signature(test).parameters))


RUNNERS: dict[str, Callable[[Bench], None]] = {
    "lua": run_scene,
    "lua script": run_behaviour,
    "sh": run_commands,
    "json": run_project_file,
    "json import": run_import_settings,
    "glsl": run_post_layer,
    "text recording": run_recording,
    "c": run_c_program,
    "python": run_gui_tests,
}


def is_run_here(block: Block) -> bool:
    return block.kind != "text" and not {"not run", "tested by"} & block.notes.keys()


@pytest.mark.parametrize("block", [block for block in BLOCKS if is_run_here(block)], ids=str)
def test_a_block_runs(block, tmp_path, request):
    assert block.kind in RUNNERS, f"its fence must say one of: text, {', '.join(RUNNERS)}"
    assert block.notes.keys() <= {"given", "project"}
    RUNNERS[block.kind](Bench(block, tmp_path, request))


def test_the_blocks_that_do_not_run_here_are_accounted_for():
    excused = [block.page.name for block in BLOCKS if "not run" in block.notes]
    assert {name: excused.count(name) for name in excused} == NOT_RUN
    for block in BLOCKS:
        for test in block.notes.get("tested by", "").split():
            path, name = test.rstrip(",").split("::")
            assert re.search(rf"\b{name}\b", (ROOT / path).read_text()), f"{block} names no test"
    for page in PAGES:
        assert "```" not in prose_of(page), f"{page.name} has a block that was not understood"


@functools.cache
def help_of(*command: str) -> str:
    return subprocess.check_output([*command, "--help"], text=True)


@each_page
def test_the_commands_that_a_page_names_exist(page):
    lines = [line for block in blocks_of(page) for line in block.text.splitlines()]
    for line in code_spans_of(page) + lines:
        if match := re.match(r"\./dev ([a-z]+)", line):
            assert f"\n  {match[1]} " in help_of(str(ROOT / "dev")), line
        if match := re.match(r"skene(?:\.exe)? ([a-z]+)(.*)", line):
            usage = help_of(str(SKENE), match[1])
            for flag in re.findall(r"(?<![\w-])--?[a-z][a-z-]*", match[2].split(" #")[0]):
                assert flag == "--help" or re.search(rf"{flag}\b", usage), line


@functools.cache
def labels() -> set[str]:
    """Every string in the sources, and each part of one such as "Add/Shape", as a menu shows it."""
    files = [path for top in ("editor", "engine", "runtime") for path in (ROOT / top).rglob("*.c")]
    strings = (s for path in files for s in re.findall(r'"([^"\n]*)"', path.read_text("utf-8")))
    return {part.replace("&", "").rstrip("…").lower() for s in strings for part in s.split("/")}


@each_page
def test_the_menu_items_that_a_page_names_exist(page):
    for path in re.findall(r"\*\*([^*]+)\*\*", prose_of(page)):
        parts = " ".join(path.split()).split(" > ")
        assert len(parts) == 1 or {part.rstrip("…").lower() for part in parts} <= labels(), path


@each_page
def test_the_links_of_a_page_lead_somewhere(page):
    for link in links_of(page):
        if "://" in link:
            continue
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), link


def test_the_readme_leads_to_every_page():
    linked = {ROOT / link.partition("#")[0] for link in links_of(PAGES[0])}
    assert set(PAGES[1:]) <= linked
