"""Makes every file of models/ and textures/. It needs NumPy and Pillow: python3 tools/make.py"""

from collections.abc import Callable
from pathlib import Path

import cylinder
import fox
import gltf
import nature
import props
import ruins
import skies
import textures

PROJECT = Path(__file__).resolve().parent.parent

STILL_MODELS: dict[str, Callable[[], gltf.Model]] = {
    "arch": ruins.arch,
    "barrel": props.barrel,
    "brazier": ruins.brazier,
    "broken_column": ruins.broken_column,
    "bush": nature.bush,
    "campfire": props.campfire,
    "chair": props.chair,
    "column": ruins.column,
    "crate": props.crate,
    "crystal": ruins.crystal,
    "dais": ruins.dais,
    "flagstones": ruins.flagstones,
    "grass": nature.grass,
    "island": nature.island,
    "lantern_post": props.lantern_post,
    "log": props.log,
    "maple": nature.maple,
    "mushrooms": nature.mushrooms,
    "pine": nature.pine,
    "rock_1": lambda: nature.rock(1),
    "rock_2": lambda: nature.rock(2),
    "shelf": props.shelf,
    "table": props.table,
    "torch": props.torch,
    "wall": ruins.wall,
}


def main() -> None:
    textures.write(PROJECT / "textures")
    skies.write(PROJECT / "textures")
    fox.write(PROJECT)
    cylinder.write(PROJECT)
    for name, build in STILL_MODELS.items():
        gltf.write(PROJECT / "models" / f"{name}.glb", build())


if __name__ == "__main__":
    main()
