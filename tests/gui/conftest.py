"""The fixtures of the GUI tests. SKENE_TEST_DPI runs them at another DPI."""

import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from harness import ROOT, Desktop, Editor


@pytest.fixture(scope="session")
def desktop() -> Iterator[Desktop]:
    desktop = Desktop(ROOT / "build/wine", int(os.environ.get("SKENE_TEST_DPI", "96")))
    yield desktop
    desktop.close()


@pytest.fixture
def project(tmp_path: Path) -> Path:
    """A copy of the sample project."""
    return Path(shutil.copytree(ROOT / "projects/lantern", tmp_path / "lantern"))


@pytest.fixture
def open_editor(
    desktop: Desktop, tmp_path: Path, request: pytest.FixtureRequest
) -> Iterator[Callable[..., Editor]]:
    """Starts editors that share one settings folder. Each that is left is pictured and killed."""
    editors: list[Editor] = []

    def start(*arguments: str | Path, **variables: str) -> Editor:
        editors.append(Editor(desktop, tmp_path / "home", *arguments, **variables))
        return editors[-1]

    yield start
    for editor in editors:
        if editor.process.poll() is None:
            editor.screenshot(request.node.name)
            editor.kill()
    desktop.let_go()
