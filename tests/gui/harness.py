"""Drives the Windows programs under Wine with real mouse and key events.

Controls are found by name. probe.exe asks the running program what it shows, and `App.names()`
lists the answer. Nothing here sleeps for a set time: every step waits for a state.
"""

import os
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ROOT / "build/windows/bin"
SCREENSHOTS = ROOT / "build/screenshots"
PATIENCE = 60.0  # Seconds; reached only by a test that fails.
LEFT, MIDDLE, RIGHT = 1, 2, 3

T = TypeVar("T")
Point = tuple[int, int]


def wait_for(condition: Callable[[], T | None], what: str) -> T:
    """Returns the first true result of `condition`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.02)
    return result


def beyond(origin: Point, through: Point, factor: float) -> Point:
    """The point on the line from `origin`, at `factor` times the way to `through`."""
    x, y = (round(a + (b - a) * factor) for a, b in zip(origin, through, strict=True))
    return x, y


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Item:
    """A control, or a part of one, in screen pixels."""

    x: int
    y: int
    width: int
    height: int
    state: int
    text: str

    def at(self, across: float = 0.5, down: float = 0.5) -> Point:
        return self.x + int(across * (self.width - 1)), self.y + int(down * (self.height - 1))

    @property
    def is_checked(self) -> bool:
        return bool(self.state & 1)

    @property
    def is_disabled(self) -> bool:
        return bool(self.state & 2)

    @property
    def has_focus(self) -> bool:
        return bool(self.state & 4)

    @property
    def is_selected(self) -> bool:
        return bool(self.state & 8)


class Desktop:
    """A virtual display with a window manager, a Wine prefix and the probe."""

    programs = PROGRAMS
    window_manager: tuple[str, ...] = ("openbox", "--sm-disable")

    def __init__(self, prefix: Path, dpi: int = 96) -> None:
        reader, writer = os.pipe()
        screen = f"{1600 * dpi // 96}x{1000 * dpi // 96}x24"
        display = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", screen, "-nolisten", "tcp"],
            pass_fds=[writer],
            stderr=subprocess.DEVNULL,
        )
        os.close(writer)
        with os.fdopen(reader) as announcement:
            number = announcement.readline().strip()
        self.environment = os.environ | {
            "DISPLAY": f":{number}",
            "PATH": f"{ROOT}/scripts/wrappers:{os.environ['PATH']}",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;winedbg.exe=",
            "LC_ALL": "C.UTF-8",
        }
        self._helpers = [display, self._start(*self.window_manager)]
        self._prepare_prefix(prefix, dpi)
        self._probe = subprocess.Popen(
            ["wine", str(self.programs / "gui/probe.exe")],
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
            errors="replace",
        )
        self.describe()

    def _start(self, *command: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            command, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )

    def _prepare_prefix(self, prefix: Path, dpi: int) -> None:
        marker = prefix / "skene-dpi"
        if marker.exists() and marker.read_text() == str(dpi):
            return
        prefix.mkdir(parents=True, exist_ok=True)
        key = r"HKCU\Control Panel\Desktop"
        value = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", str(dpi), "/f"]
        self._start("wine", "reg", "add", key, *value).wait()
        self._start("wineserver", "-w").wait()
        marker.write_text(str(dpi))

    def close(self) -> None:
        self._probe.communicate()
        self._start("wineserver", "-k").wait()  # Only this desktop's prefix.
        for helper in reversed(self._helpers):
            helper.terminate()
            helper.wait()

    def run(self, *command: str | int) -> str:
        words = [str(word) for word in command]
        return subprocess.run(
            words, env=self.environment, check=True, capture_output=True, text=True
        ).stdout

    def windows_path(self, path: Path) -> str:
        return windows_path(path)

    def let_go(self) -> None:
        """Releases the buttons and modifiers that a test left down."""
        buttons = ["mouseup", "1", "mouseup", "2", "mouseup", "3"]
        self.run("xdotool", *buttons, "keyup", "ctrl", "shift", "alt")

    def find_window(self, title: str) -> str:
        """The id of a window that the probe may not know, by a regular expression; or ""."""
        command = ["xdotool", "search", "--onlyvisible", "--name", title]
        found = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        return found.stdout.partition("\n")[0]

    def close_window(self, title: str) -> None:
        window = wait_for(lambda: self.find_window(title), title)
        self.run("xdotool", "windowactivate", "--sync", window, "key", "alt+F4")
        wait_for(lambda: not self.find_window(title), f"{title} to close")

    def describe(self) -> dict[str, Item]:
        """Everything on screen. Of items with one name, the first in the newest window counts."""
        assert self._probe.stdin and self._probe.stdout
        self._probe.stdin.write("\n")
        self._probe.stdin.flush()
        items: dict[str, Item] = {}
        while (line := self._probe.stdout.readline()) not in (".\n", ""):
            name, *numbers, text = line.rstrip("\n").split("\t")
            x, y, width, height, state = map(int, numbers)
            items.setdefault(name, Item(x, y, width, height, state, text))
        return items


class App:
    """A running program. A place is an item's name, or a point on the screen."""

    def __init__(
        self, desktop: Desktop, program: str, *arguments: str | Path, **variables: str
    ) -> None:
        self.desktop = desktop
        words = [
            desktop.windows_path(word) if isinstance(word, Path) else word for word in arguments
        ]
        self.process = subprocess.Popen(
            ["wine", str(desktop.programs / program), *words], env=desktop.environment | variables
        )

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def wait_for_exit(self) -> int:
        return self.process.wait(PATIENCE)

    # Looking.

    def items(self) -> dict[str, Item]:
        assert self.process.poll() is None, f"the program ended with {self.process.returncode}"
        return self.desktop.describe()

    def names(self, prefix: str = "") -> list[str]:
        return [name for name in self.items() if name.startswith(prefix)]

    def item(self, name: str, condition: Callable[[Item], bool] = lambda item: True) -> Item:
        """Waits until the item is on screen and meets the condition."""

        def look() -> Item | None:
            item = self.items().get(name)
            return item if item and condition(item) else None

        try:
            return wait_for(look, name)
        except AssertionError as error:
            raise AssertionError(f"{error}; it is {self.items().get(name)}") from None

    def wait_for_text(self, name: str, text: str) -> Item:
        return self.item(name, lambda item: item.text == text)

    def wait_until_gone(self, name: str) -> None:
        wait_for(lambda: name not in self.items(), f"{name} to go")

    def screenshot(self, name: str) -> Path:
        """Writes build/screenshots/NAME.png."""
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        plain_name = name.replace("[", "-").rstrip("]")  # ImageMagick reads [] as a pattern.
        path = SCREENSHOTS / f"{plain_name}.png"
        self.desktop.describe()
        self.desktop.run("import", "-window", "root", str(path))
        return path

    # Acting. Each of these returns when the program has handled the input.

    def send(self, *words: str | int) -> None:
        """Runs xdotool."""
        self.desktop.run("xdotool", *words)
        self.desktop.describe()

    def point(self, place: str | Point) -> Point:
        return self.item(place).at() if isinstance(place, str) else place

    def move(self, place: str | Point) -> None:
        self.send("mousemove", *self.point(place))

    def click(self, place: str | Point, button: int = LEFT, hold: str = "", times: int = 1) -> None:
        """`hold` is a modifier key, such as "ctrl"."""
        down, up = (["keydown", hold], ["keyup", hold]) if hold else ([], [])
        clicks = ["click", "--repeat", times, "--delay", 1, button]
        self.send("mousemove", *self.point(place), *down, *clicks, *up)  # type: ignore[arg-type]

    def begin_drag(self, start: str | Point, end: str | Point, button: int = LEFT) -> None:
        """Leaves the button down, for `release` or for a key that cancels."""
        (x0, y0), (x1, y1) = self.point(start), self.point(end)
        self.send("mousemove", x0, y0, "mousedown", button)
        self.move(((x0 + x1) // 2, (y0 + y1) // 2))
        self.move((x1, y1))

    def release(self, button: int = LEFT) -> None:
        self.send("mouseup", button)

    def drag(self, start: str | Point, end: str | Point, button: int = LEFT) -> None:
        self.begin_drag(start, end, button)
        self.release(button)

    def key(self, *chords: str) -> None:
        """Chords are xdotool's: "ctrl+s", "Return", "F5"."""
        self.send("key", *chords)

    def type(self, text: str) -> None:
        self.send("type", "--delay", 2, "--", text)

    def choose(self, *labels: str) -> None:
        """Clicks through the menu that is open, and its submenus."""
        for label in labels:
            self.click(f"menu/{label}")

    def menu(self, title: str, *labels: str) -> None:
        self.click(f"menubar/{title}")
        self.choose(*labels)

    def scroll_to(self, control: str, name: str) -> Item:
        """Turns the wheel over a control, from its top, until all of an item shows."""
        area = self.item(control)

        def in_view() -> Item | None:
            item = self.items().get(name)
            fits = item and item.y > area.y and item.y + item.height < area.y + area.height
            return item if fits else None

        def look_then_scroll() -> Item | None:
            if not (item := in_view()):
                self.click(area.at(0.02), button=5)
            return item

        if not in_view():
            self.click(area.at(0.02), button=4, times=30)
        return wait_for(look_then_scroll, name)


class Editor(App):
    """skene-editor.exe, with its settings and journals in the folder `home`."""

    def __init__(
        self, desktop: Desktop, home: Path, *arguments: str | Path, **variables: str
    ) -> None:
        super().__init__(
            desktop,
            "skene-editor.exe",
            *arguments,
            SKENE_HOME=desktop.windows_path(home),
            **variables,
        )
        try:
            self.item("editor", lambda window: window.text.endswith(" - Skene"))
            self.wait_until_gone("status.loading")
        except AssertionError:
            self.kill()  # Or the tests that follow would find its controls.
            raise

    def save(self) -> None:
        self.click("file.save")
        self.item("editor", lambda window: not window.text.startswith("*"))

    def close(self) -> None:
        self.menu("File", "Exit")
        assert self.wait_for_exit() == 0

    def replace_text(self, field: str, text: str) -> None:
        def is_cleared() -> bool:
            self.click(field)
            self.key("ctrl+a", "BackSpace")
            return not self.item(field).text

        wait_for(is_cleared, f"{field} to be empty")  # A new window gets the keys a little late.
        self.type(text)

    def new_project(self, folder: Path, name: str) -> None:
        self.menu("File", "New Project…")
        self.replace_text("new_project.name", name)
        self.replace_text("new_project.place", windows_path(folder))
        self.click("new_project.create")
        self.wait_for_text("editor", "main.lua - Skene")

    def console(self, line: str) -> None:
        self.key("ctrl+k")
        self.item("console.input", lambda field: field.has_focus)
        self.type(line)
        self.key("Return")

    def rows(self) -> list[str]:
        """The names that the hierarchy shows, from the top."""
        return [name[5:] for name in self.names("tree/") if name.count("/") == 1]

    def field(self, row: str, index: int = 0) -> Item:
        """A field of the properties panel, by its parameter's name."""
        return self.scroll_to("grid", f"grid/{row}/{index}")

    def type_into(self, row: str, index: int, text: str) -> None:
        self.click(self.field(row, index).at())
        self.item("grid.edit", lambda field: field.has_focus)
        self.type(text)
        self.key("Return")

    def pick(self, row: str, choice: str) -> None:
        """Chooses from the list that a property's field opens."""
        self.click(self.field(row).at())
        if "picker" not in wait_for(
            lambda: {"picker", f"menu/{choice}"} & self.items().keys(), row
        ):
            self.choose(choice)  # A short list is a menu.
            return
        area = self.item("picker")
        while f"picker/{choice}" not in (shown := self.names("picker/")):
            self.click(area.at(), button=5)
            assert self.names("picker/") != shown, f"the list ends without {choice}"
        self.click(f"picker/{choice}")
        self.wait_until_gone("picker")


OpenEditor = Callable[..., Editor]  # The fixture open_editor.
