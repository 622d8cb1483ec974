"""Runs the Check suite of ui/, which needs a desktop."""

import subprocess

from harness import PATIENCE, PROGRAMS, ROOT


def test_the_window_library(desktop):
    command = ["wine", str(PROGRAMS / "test_ui.exe")]
    result = subprocess.run(command, env=desktop.environment, cwd=ROOT, timeout=PATIENCE)
    assert result.returncode == 0
