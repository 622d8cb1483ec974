"""Each limit of docs/limits.md is refused by name, in 10 seconds of CPU time and 3 GB of memory.

These need the optimised Linux build, since AddressSanitizer cannot run under a cap on memory.
"""

import json
import re
import resource
import struct
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from scenes import SKENE, dump
from sealed import count

GIBIBYTE = 1 << 30
# On a busy machine, a script may run out of time on its way to another limit.
OR_TIME = "|time limit"


def cap_resources() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (3 * 10**9, 3 * 10**9))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def assert_refused(folder: Path, cause: str, *words: str) -> None:
    """`cause` is a regular expression."""
    command = [str(SKENE), *(words or ("check", "scene.lua"))]
    run = subprocess.run(command, cwd=folder, capture_output=True, preexec_fn=cap_resources)
    errors = run.stderr.decode()[-1000:]
    assert run.returncode == (0 if "--time" in words else 1), errors
    assert re.search(cause, errors), errors


def write_sparse(path: Path, size: int) -> None:
    with path.open("wb") as file:
        file.truncate(size)


def one(target: str, *parameter: str) -> str:
    call = f"skParameter('{target}', {', '.join(parameter)}) " if parameter else ""
    return f"skBind('{target}', skGen('{target}')) {call}"


SLOW_SCRIPTS = [
    "while true do pcall(string.find, ('a'):rep(40), ('a*'):rep(40) .. 'b') end",
    "while true do end",
    "while true do xpcall(function() while true do end end, function() while true do end end) end",
    "local s = ('a'):rep(1e8) pcall(string.find, s, ('a'):rep(5e7) .. 'b', 1, true)",
    "local s = ('a'):rep(1e8) pcall(string.gsub, s, 'a-b', '')",
    "local s = ('a'):rep(1e6) pcall(string.match, s, '[' .. ('b'):rep(1e7) .. 'a]*c')",
    "local s = ('a'):rep(1e8) pcall(string.match, s, '^(.*)%1%1b')",
    "for _ in ('('):rep(1e7):gmatch('%b()') do end",
    "pcall(table.move, {}, 1, 1e15, 2)",
    "pcall(table.concat, setmetatable({}, {__index = function() return '' end}), '', 1, 1e15)",
    "local s, t = ('a'):rep(1e8), {} for i = 1, 1e6 do t[i] = s end pcall(table.sort, t)",
    "local s = ('a'):rep(1e8) while true do pcall(utf8.len, s) end",
    "local s = (' '):rep(2e8) while true do local _ = tonumber(s) end",
    "local a, b = ('a'):rep(1e8), ('a'):rep(1e8) while a == b do end",
    "local s = (' '):rep(2e8) pcall(load, function() return s end)",
    "local s = ('goto a '):rep(3e4) while true do load(s) end",
    "local t = {} for i = 1, 1e9 do t[i % 126 << 42 | i // 126 % 126 << 21 | i // 15876] = i end",
    "pcall(load, 'return a' .. (' or a'):rep(1e7))",
    "return a" + " or a" * 10**6,
]


@pytest.mark.parametrize("number", range(count(1, len(SLOW_SCRIPTS))))
def test_time_inside_one_call_or_behind_pcall(tmp_path: Path, number: int) -> None:
    (tmp_path / "scene.lua").write_text(SLOW_SCRIPTS[number])
    assert_refused(tmp_path, "scene.lua:1: error: .*time limit")


CHAIN = "local a = skGen('actor') skBind('actor', a) skParameter('actor', 'parent', up) up = a"
SCRIPTS = {
    "one string": ("pcall(string.rep, 'x', 1 << 30)", "512 MiB"),
    "doubling": ("local s = 'x' while true do pcall(function() s = s .. s end) end", "512 MiB"),
    "tables": ("local t while true do t = {t, 1, 2, 3} end", "512 MiB" + OR_TIME),
    "gsub": ("pcall(string.gsub, ('x'):rep(1e5), 'x', ('y'):rep(1e5))", "512 MiB" + OR_TIME),
    "pack": ("pcall(string.pack, 'c2000000000', '')", "512 MiB" + OR_TIME),
    "names": (
        f"local s = ('x'):rep(65000) while true do {one('actor', repr('name'), 's')} end",
        "512 MiB" + OR_TIME,
    ),
    "nodes": ("while true do skGen('actor') end", "1,000,000|512 MiB" + OR_TIME),
    "nodes behind pcall": ("while true do pcall(skGen, 'emitter') end", "512 MiB" + OR_TIME),
    "objects": ("while true do skGen('material') end", "1,000,000|512 MiB" + OR_TIME),
    "depth": (f"local up while true do {CHAIN} end", "1,000 levels"),
    "text": (one("actor", "'name'", "('x'):rep(65537)"), "65,?536"),
    "list": (
        one("curve") + "for i = 0, 1e5 do skParameter('curve', 'key', i / 100, 0) end",
        "100,?000" + OR_TIME,
    ),
    "brush faces": (
        one("brush") + "for i = 1, 257 do "
        "skParameter('brush', 'face', math.cos(i), math.sin(i), 0, 1) end",
        "256",
    ),
    "brush size": (one("brush", "'face'", "1, 0, 0, 10001"), "10,?000|10 km"),
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_limit_of_scenes(tmp_path: Path, name: str) -> None:
    script, cause = SCRIPTS[name]
    (tmp_path / "scene.lua").write_text(script)
    assert_refused(tmp_path, f"scene.lua:1: .*({cause})")


def test_a_behaviour_script_behind_pcall(tmp_path: Path) -> None:
    (tmp_path / "scene.lua").write_text(one("actor", "'script'", "'busy.lua'"))
    (tmp_path / "busy.lua").write_text(f"function onStep() {SLOW_SCRIPTS[0]} end")
    assert_refused(tmp_path, "busy.lua:1: .*instructions", "dump", "scene.lua", "--time", "1")


def copies(prefab: str, times: int) -> str:
    return f"for i = 1, {times} do {one('instance', repr('prefab'), prefab)} end"


# What each of 70 files holds. `next` names the file after it.
PREFABS = {
    "nesting": (copies("next", 1), "limit of 64"),
    "nodes": (f"if level < 30 then {copies('next', 2)} end", "1,000,000|512 MiB" + OR_TIME),
    "memory": (f"local s = ('x'):rep(1e5):rep(2e3) {copies('next', 1)}", "512 MiB" + OR_TIME),
    "time": (f"{copies('next', 1)} while level > 0 do end", "time limit"),
    "time side by side": (
        f"while level > 0 do end {copies('i .. [[.lua]]', 30)}",
        "time limit",
    ),
}


@pytest.mark.parametrize("name", PREFABS)
def test_prefabs_do_not_multiply_a_limit(tmp_path: Path, name: str) -> None:
    script, cause = PREFABS[name]
    for level in range(70):
        file = tmp_path / (f"{level}.lua" if level else "scene.lua")
        file.write_text(f"local level, next = {level}, '{level + 1}.lua' {script}")
    assert_refused(tmp_path, cause)


def test_exported_nodes_without_end(tmp_path: Path) -> None:
    lines = (f'a{i} = skGen("emitter")\n' for i in range(1_000_001))
    (tmp_path / "scene.lua").write_text("-- Skene scene, format 1\n" + "".join(lines))
    assert_refused(tmp_path, "error: .*1,000,000")


def test_a_long_name_is_not_taken_as_a_key(tmp_path: Path) -> None:
    scene = tmp_path / "scene.lua"
    scene.write_text(f'{"k" * 200} = skGen("actor")\n{"k" * 201} = skGen("actor")\n')
    assert [each["key"] for each in dump(scene).values()] == ["k" * 200, "actor_2"]


MODEL = one("mesh", "'file'", "'big.gltf'")
IMAGE = one("material", "'diffuse_map'", "'big.tga'")
FILES = {
    "scene.lua": ("", GIBIBYTE),
    "big.gltf": (MODEL, GIBIBYTE),
    "big.tga": (IMAGE, GIBIBYTE // 4),
    "big.bsp": ("skImport('q3bsp', 'big.bsp')", GIBIBYTE // 2),
}


@pytest.mark.parametrize("name", FILES)
def test_the_size_of_a_file(tmp_path: Path, name: str) -> None:
    script, limit = FILES[name]
    (tmp_path / "scene.lua").write_text(script)
    write_sparse(tmp_path / name, limit + 1)
    assert_refused(tmp_path, f"{name}.*over the limit")


@pytest.mark.parametrize(("width", "height"), [(16385, 1), (8192, 8193)])
def test_the_size_of_an_image(tmp_path: Path, width: int, height: int) -> None:
    (tmp_path / "scene.lua").write_text(IMAGE)
    (tmp_path / "big.tga").write_bytes(struct.pack("<2xB9x2HB99x", 2, width, height, 24))
    assert_refused(tmp_path, "big.tga.*limit")


def test_the_size_of_a_terrain_map(tmp_path: Path) -> None:
    (tmp_path / "scene.lua").write_text(one("terrain", "'heightmap'", "'big.png'"))
    subprocess.run(["convert", "-size", "4098x2", "xc:gray", tmp_path / "big.png"], check=True)
    assert_refused(tmp_path, "big.png.*4,?097")


def test_the_size_of_a_picture(tmp_path: Path) -> None:
    (tmp_path / "scene.lua").write_text("")
    command = [str(SKENE), "render", "scene.lua", "-o", "a.png", "--size", "16385x1"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, preexec_fn=cap_resources)
    assert run.returncode == 2 and re.search("16,?384", run.stderr.decode())


def gltf(vertices: int = 3, primitives: int = 1, targets: int = 0, **more: Any) -> dict[str, Any]:
    """An accessor with no buffer is all zeros, so a few bytes can ask for any amount."""
    primitive = {"attributes": {"POSITION": 0}, "targets": [{"POSITION": 0}] * targets}
    return {
        "asset": {"version": "2.0"},
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [primitive] * primitives}],
        "accessors": [{"componentType": 5126, "type": "VEC3", "count": vertices}],
    } | more


MODELS: dict[str, tuple[Callable[[], dict[str, Any]], str]] = {
    "one mesh": (lambda: gltf(vertices=300_000_000), "GiB|limit"),
    "many meshes": (lambda: gltf(vertices=300_000, primitives=2000), "GiB|limit"),
    "many targets": (lambda: gltf(vertices=3_000_000, targets=1000), "GiB|limit"),
    "nodes": (lambda: gltf(nodes=[{}] * 100_001), "100,?000 nodes"),
    "joints": (
        lambda: gltf(nodes=[{}] * 65_537, skins=[{"joints": list(range(65_537))}]),
        "65,?536 joints",
    ),
    "morph targets": (lambda: gltf(targets=1025), "1,?024 morph"),
}


@pytest.mark.parametrize("name", MODELS)
def test_a_limit_of_models(tmp_path: Path, name: str) -> None:
    make, cause = MODELS[name]
    (tmp_path / "scene.lua").write_text(MODEL)
    (tmp_path / "big.gltf").write_text(json.dumps(make()))
    assert_refused(tmp_path, f"big.gltf.*({cause})")
