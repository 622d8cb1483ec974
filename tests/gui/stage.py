"""Small scenes for the tests of the viewport and its panels, and what the editor saves of them."""

import json
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from harness import ROOT, Editor, Point

OpenEditor = Callable[..., Editor]


def lua(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(lua(part) for part in value)
    return json.dumps(value)


def node(target: str, key: str, parent: str = "", **parameters: object) -> str:
    lines = [f'{key} = skGen("{target}")', f'skBind("{target}", {key})']
    lines += [f'skParameter("{target}", "parent", {parent})'] if parent else []
    lines += [f'skParameter("{target}", "{name}", {lua(to)})' for name, to in parameters.items()]
    return "\n".join(lines) + "\n"


def write_scene(project: Path, *nodes: str) -> Path:
    scene = project / "scenes/test.lua"
    scene.write_text("-- Skene scene, format 1\n" + "".join(nodes))
    return scene


def dump(scene: Path, seconds: float = 0) -> dict[str, Any]:
    """The nodes of a saved scene as the game has them, by name."""
    command = [str(ROOT / "build/linux/bin/skene"), "dump", str(scene), "--time", str(seconds)]
    nodes = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["nodes"]
    return {node["name"]: node for node in nodes}


def beyond(origin: Point, through: Point, factor: float) -> Point:
    """The point on the line from `origin`, at `factor` times the way to `through`."""
    x, y = (round(a + (b - a) * factor) for a, b in zip(origin, through, strict=True))
    return x, y
