"""Makes the models, textures, terrain and sounds. It needs NumPy, Pillow and oggenc.

python3 tools/make.py [models] [textures] [terrain] [sounds] [music]
"""

import sys
from collections.abc import Callable
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
sys.path += [str(PROJECT.parent / sample / "tools") for sample in ("lantern", "playground")]

import equipment  # noqa: E402
import figures  # noqa: E402
import guns  # noqa: E402
import land  # noqa: E402
import music  # noqa: E402
import sounds  # noqa: E402
import surfaces  # noqa: E402


def write_models(folder: Path) -> None:
    for module in (equipment, figures, guns):
        module.write(folder)


FOLDERS: dict[str, Callable[[Path], None]] = {
    "models": write_models,
    "textures": surfaces.write,
    "terrain": land.write,
    "sounds": sounds.write,
    "music": music.write,
}


def main() -> None:
    for name in sys.argv[1:] or FOLDERS:
        (PROJECT / name).mkdir(exist_ok=True)
        FOLDERS[name](PROJECT / name)


if __name__ == "__main__":
    main()
