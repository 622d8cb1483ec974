"""Checks the files named, or every file of the checkout. Run it through `./dev lint`."""

import argparse
import functools
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ["SKENE_CACHE"]) / "tidy"  # An empty file for each input that passed.

SYSTEMS = {"anim", "audio", "navigation", "net", "particles", "physics", "render", "terrain"}
ENGINE = {"core", "scene", "script", "asset", "game"} | SYSTEMS
# What each folder may include besides itself.
MAY_INCLUDE: dict[str, set[str]] = {
    "engine/core": set(),
    "engine/scene": {"core"},
    "engine/script": {"core", "scene"},
    "engine/asset": {"core"},
    **{f"engine/{system}": {"core", "asset"} for system in SYSTEMS},
    "engine/game": ENGINE,
    "engine/pack": ENGINE,
    "ui": set(),
    "editor/model": ENGINE | {"pack"},
    "editor/viewport": ENGINE | {"editor/model"},
    "editor/panels": ENGINE | {"pack", "ui", "editor", "runtime/controls"},
    "editor/app": ENGINE | {"ui", "editor", "runtime/common", "runtime/windowed"},
    "runtime/common": ENGINE,
    "runtime/controls": ENGINE | {"ui"},
    "runtime/menus": ENGINE,
    "runtime/cli": ENGINE | {"pack", "runtime/common"},
    "runtime/library": ENGINE | {"runtime/common"},
    "runtime/windowed": ENGINE | {"ui", "runtime/common"},
}
MAY_INCLUDE["runtime/player"] = (
    ENGINE | {"pack", "ui"} | {f"runtime/{n}" for n in ("common", "controls", "menus", "windowed")}
)


def run(tool: Sequence[str], files: Sequence[Path]) -> bool:
    return not files or subprocess.run([*tool, *files], cwd=ROOT).returncode == 0


def ruff(arguments: Sequence[str], files: Sequence[Path]) -> bool:
    if files and not shutil.which("ruff"):
        print(f"lint: SKIPPED `ruff {arguments[0]}`: install ruff or micromamba to run it")
        return True
    return run(["ruff", *arguments, "--quiet"], files)


def chosen_files(names: Sequence[str]) -> list[Path]:
    """The files that git does not ignore among or under NAMES, relative to the root."""
    places = [os.path.abspath(name) for name in names]
    listing = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *places],
        cwd=ROOT,
        text=True,
    )
    return [Path(name) for name in listing.split("\0") if (ROOT / name).is_file()]


def is_shell(file: Path) -> bool:
    with open(ROOT / file, "rb") as stream:
        return file.suffix == ".sh" or stream.read(11) == b"#!/bin/bash"


@functools.cache
def includes(file: Path) -> list[str]:
    return re.findall(r'^#include "(.+)"', (ROOT / file).read_text("utf-8"), re.MULTILINE)


def check_includes(files: Iterable[Path]) -> bool:
    passed = True
    for file in files:
        folder = next((name for name in MAY_INCLUDE if file.is_relative_to(name)), None)
        if folder is None:
            continue
        allowed = MAY_INCLUDE[folder] | {folder.removeprefix("engine/")}
        for header in includes(file):
            if not any(header.startswith(f"{name}/") for name in allowed):
                print(f"{file}: error: {folder} may not include {header}")
                passed = False
    return passed


def with_own_headers(source: Path) -> list[Path]:
    found = [source]
    for file in found:
        for header in includes(file):
            paths = [Path(header), Path("engine", header), file.parent / header]
            found += [path for path in paths if path not in found and (ROOT / path).is_file()]
    return found


@functools.cache
def compile_commands(preset: str) -> dict[Path, str]:
    entries = json.loads((ROOT / "build" / preset / "compile_commands.json").read_text())
    return {Path(entry["file"]).resolve(): entry["command"] for entry in entries}


def presets_for(source: Path) -> list[str]:
    """The first build that compiles SOURCE, and Windows too if it holds code for Windows alone."""
    presets = [p for p in ("sanitize", "linux", "windows") if ROOT / source in compile_commands(p)]
    if "windows" in presets[1:] and "_WIN32" in (ROOT / source).read_text("utf-8"):
        return [presets[0], "windows"]
    return presets[:1]


def tidy(source: Path, preset: str) -> bool:
    # The analyser's default budget triples the time, for little more that it finds.
    extra = ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=20000", "-Qunused-arguments"]
    if preset == "windows":
        extra.append("--target=x86_64-w64-mingw32")
    command = ["clang-tidy", "--quiet", f"-p=build/{preset}", *(f"--extra-arg={e}" for e in extra)]

    digest = hashlib.sha256(" ".join(command).encode())
    digest.update(compile_commands(preset)[ROOT / source].replace(str(ROOT), "").encode())
    for file in [Path(".clang-tidy"), *with_own_headers(source)]:
        digest.update((ROOT / file).read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True

    result = subprocess.run([*command, source], cwd=ROOT, capture_output=True, text=True)
    if result.returncode != 0:
        lines = (result.stdout or result.stderr).splitlines()
        print("\n".join(line for line in lines if "error: " in line), flush=True)
        return False
    stamp.touch()
    return True


def check_tidy(sources: Sequence[Path]) -> bool:
    PASSED.mkdir(parents=True, exist_ok=True)
    orphans = [source for source in sources if not presets_for(source)]
    for source in orphans:
        print(f"{source}: error: no build compiles this file")
    jobs = [(source, preset) for source in sources for preset in presets_for(source)]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda job: tidy(*job), jobs))
    return all(results) and not orphans


def check_types(files: Sequence[Path]) -> bool:
    """One run for each folder, since scripts in different folders may share a name."""
    folders = sorted({file.parent for file in files})
    results = [run(["mypy", "--no-error-summary"], [folder]) for folder in folders]
    return all(results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reformat", action="store_true", help="rewrite the files; check nothing")
    parser.add_argument("paths", nargs="*", help="files or folders")
    arguments = parser.parse_args()

    files = chosen_files(arguments.paths)
    c_files = [file for file in files if file.suffix in (".c", ".h", ".cpp", ".hpp")]
    python = [file for file in files if file.suffix == ".py"]
    if arguments.reformat:
        ruff(["check", "--select=I", "--fix"], python)
        return not (run(["clang-format", "-i"], c_files) and ruff(["format"], python))

    results = {
        "clang-format": run(["clang-format", "--dry-run", "--Werror"], c_files),
        "includes": check_includes(c_files),
        "ruff format": ruff(["format", "--diff"], python),
        "ruff": ruff(["check", "--output-format=concise"], python),
        "mypy": check_types(python),
        "shellcheck": run(["shellcheck", "-x"], [file for file in files if is_shell(file)]),
        "clang-tidy": check_tidy(
            [f for f in c_files if f.suffix in (".c", ".cpp") and "vendor" not in f.parts]
        ),
    }
    failed = [name for name, passed in results.items() if not passed]
    print(f"lint: {', '.join(failed)} failed" if failed else f"lint: {len(files)} files are clean")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
