"""A desktop on which the editor can do no harm, whatever it is sent.

The Wine prefix has no drive but its own C:, the window manager has no keys or menus, and
seal/seal.c keeps the editor from file dialogs, other programs and the network.
"""

import os
import shutil
from pathlib import Path

from harness import PROGRAMS, ROOT, Desktop, Editor

PREFIX = ROOT / "build/wine-sealed"
DRIVE = PREFIX / "drive_c"
WORK = DRIVE / "work"


def count(quick: int, full: int) -> int:
    """How often a test repeats: `full` if SKENE_TEST_FULL is set."""
    return full if "SKENE_TEST_FULL" in os.environ else quick


class SealedDesktop(Desktop):
    programs = DRIVE / "skene"
    window_manager = (
        *Desktop.window_manager,
        "--config-file",
        f"{ROOT}/tests/gui/seal/openbox.xml",
    )

    def __init__(self) -> None:
        super().__init__(PREFIX)

    def _prepare_prefix(self, prefix: Path, dpi: int) -> None:
        self.environment["HOME"] = str(DRIVE)  # Or Documents would be a link to the user's own.
        self.environment["WINEDLLOVERRIDES"] += ";mountmgr.sys="  # It would add drives.
        DRIVE.mkdir(parents=True, exist_ok=True)
        super()._prepare_prefix(prefix, dpi)
        for drive in (prefix / "dosdevices").iterdir():
            if drive.name != "c:":
                drive.unlink()
        (self.programs / "gui").mkdir(parents=True, exist_ok=True)
        shutil.copy(PROGRAMS / "skene-editor.exe", self.programs)
        shutil.copy(PROGRAMS / "gui/probe.exe", self.programs / "gui")
        shutil.copy(PROGRAMS / "gui/seal.dll", self.programs / "comdlg32.dll")

    def windows_path(self, path: Path) -> str:
        return "C:\\" + str(path.relative_to(DRIVE)).replace("/", "\\")


class Workplace:
    """A fresh copy of the sample project on a sealed desktop, and one editor at a time."""

    def __init__(self, desktop: SealedDesktop) -> None:
        self.desktop = desktop
        self.editor: Editor | None = None
        shutil.rmtree(WORK, ignore_errors=True)
        self.project = Path(shutil.copytree(ROOT / "projects/lantern", WORK / "lantern"))
        self.home = WORK / "home"

    def open(self, scene: Path) -> Editor:
        self.kill()
        overrides = self.desktop.environment["WINEDLLOVERRIDES"] + ";comdlg32=n"
        self.editor = Editor(self.desktop, self.home, scene, WINEDLLOVERRIDES=overrides)
        self.editor.item("sealed")
        assert [drive.name for drive in (PREFIX / "dosdevices").iterdir()] == ["c:"]
        return self.editor

    def kill(self) -> None:
        if self.editor:
            self.editor.kill()
        self.desktop.let_go()

    def census(self) -> dict[str, int]:
        """What the editor holds: objects of each kind, and bytes."""
        assert self.editor
        request = DRIVE / "census"
        request.touch()
        items = self.editor.items()
        request.unlink()
        counts = {name[7:]: int(items[name].text) for name in items if name.startswith("census/")}
        pages = Path(f"/proc/{self.editor.process.pid}/statm").read_text().split()[1]
        return counts | {"resident": int(pages) * os.sysconf("SC_PAGESIZE")}
