"""Writing small scenes for the tests, and reading back what the editor saved."""

import json
import subprocess
from pathlib import Path
from typing import Any

from harness import ROOT

SKENE = ROOT / "build/linux/bin/skene"

Node = tuple[str, str, dict[str, str]]


def write_scene(path: Path, *nodes: Node) -> Path:
    """Each node is a target, a key, and its parameters as Lua."""
    lines = ["-- Skene scene, format 1"]
    for target, key, parameters in nodes:
        lines += [f'{key} = skGen("{target}")', f'skBind("{target}", {key})']
        lines += [f'skParameter("{target}", "{name}", {lua})' for name, lua in parameters.items()]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def dump(scene: Path, seconds: float = 0) -> dict[str, Any]:
    """The scene's nodes by name, in the order of the tree."""
    command = [str(SKENE), "dump", str(scene), "--time", str(seconds)]
    output = subprocess.run(command, check=True, capture_output=True).stdout
    return {node["name"]: node for node in json.loads(output)["nodes"]}


def as_lua(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(as_lua(part) for part in value)
    return json.dumps(value, ensure_ascii=False)


def node(target: str, key: str, parent: str = "", **values: object) -> Node:
    """A node whose parameters are Python's values. `parent` is a key."""
    parameters = {name: as_lua(value) for name, value in values.items()}
    return target, key, parameters | ({"parent": parent} if parent else {})


def scene_in(project: Path, *nodes: Node) -> Path:
    return write_scene(project / "scenes/test.lua", *nodes)
