"""Building other people's programs against Skene's libraries."""

import subprocess
from pathlib import Path

from harness import ROOT

FOR_WINDOWS = f"-DCMAKE_TOOLCHAIN_FILE={ROOT}/cmake/mingw-w64.cmake"


def install(preset: str, prefix: Path) -> str:
    """Gives the option with which a project finds the package."""
    options = ["--prefix", str(prefix), "--component", "libraries"]
    subprocess.run(["cmake", "--install", ROOT / "build" / preset, *options], check=True)
    return f"-DSkene_DIR={prefix}/lib/cmake/Skene"


def build(source: Path, *options: str) -> Path:
    """Gives the folder of the programs. With no build type nothing is optimised, which is quick."""
    folder = source / "build"
    subprocess.run(["cmake", "-S", source, "-B", folder, "-GNinja", *options], check=True)
    subprocess.run(["cmake", "--build", folder], check=True)
    return folder
