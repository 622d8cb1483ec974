"""The programs of examples/, built outside the checkout from the package and from a git URL."""

import shutil
import subprocess
from pathlib import Path

import pytest
from consumers import FOR_WINDOWS, build, install
from harness import ROOT, App

WAYS = ["installed", "fetched"]


@pytest.fixture(scope="module")
def git_url(tmp_path_factory: pytest.TempPathFactory) -> str:
    """A repository of the sources as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("origin") / "skene"
    shutil.copytree(ROOT, folder, ignore=lambda at, _: [".git", "build"] * (Path(at) == ROOT))
    author = ["-c", "user.name=A", "-c", "user.email=a@b.test", "-c", "commit.gpgSign=false"]
    for words in (["init", "-q"], ["add", "-A"], [*author, "commit", "-q", "-m", "Skene"]):
        subprocess.run(["git", *words], cwd=folder, check=True)
    return folder.as_uri()


def build_example(name, preset, way, git_url, folder):
    source = Path(shutil.copytree(ROOT / "examples" / name, folder / name))
    skene = f"-DSKENE_GIT={git_url}" if way == "fetched" else install(preset, folder / "prefix")
    return build(source, skene, *([FOR_WINDOWS] if preset == "windows" else []))


@pytest.mark.parametrize("way", WAYS)
def test_the_engine_example_runs(way, git_url, tmp_path):
    program = build_example("engine", "linux", way, git_url, tmp_path) / "snapshot"
    scene = ROOT / "projects/lantern/scenes/cylinder.lua"
    printed = subprocess.check_output([program, scene, tmp_path / "shot.png"], text=True)
    assert "has the ball at 0, 0, 2" in printed
    assert (tmp_path / "shot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("way", WAYS)
def test_the_ui_example_runs(way, git_url, desktop, tmp_path):
    counter = App(
        desktop, str(build_example("ui", "windows", way, git_url, tmp_path) / "counter.exe")
    )
    try:
        counter.click("add")
        counter.wait_for_text("count", "Clicks: 1")
    finally:
        counter.kill()
