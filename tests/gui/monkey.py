"""Seeded mouse and key events, for an editor on a sealed desktop (sealed.py) alone."""

import random
import string

from harness import Editor, Item, Point
from sealed import SealedDesktop

NAMED_KEYS = [
    *("Return", "Return", "Escape", "Tab", "Delete", "BackSpace", "space"),
    *("Up", "Down", "Left", "Right", "Home", "End", "Prior", "Next"),
    *("F2", "F5", "F6", "F7", "comma", "period", "minus", "bracketleft", "bracketright"),
]
# With no slash or colon, nothing that is typed can spell a path or an address.
KEYS = [*string.ascii_lowercase, *string.digits, *NAMED_KEYS, *NAMED_KEYS]
MODIFIERS = ("ctrl", "shift", "alt")
Words = list[str | int]


class Monkey:
    def __init__(self, dice: random.Random) -> None:
        self.dice = dice
        self.items: dict[str, Item] = {}
        self.held_button = 0

    def place(self) -> Point:
        """Mostly in some control, since most of the window's pixels are the viewport's."""
        if self.dice.random() < 0.3 and "viewport" in self.items:
            item = self.items["viewport"]
        else:
            names = [
                name for name, item in self.items.items() if item.width and not item.is_disabled
            ]
            open_now = [name for name in names if name.startswith(("menu/", "picker/"))]
            item = self.items[self.dice.choice(open_now * 40 + names)]
        return item.at(self.dice.random(), self.dice.random())

    def button(self) -> int:
        return self.dice.choice((1, 1, 1, 1, 1, 1, 2, 3))

    def click(self) -> Words:
        times = self.dice.choice((1, 1, 1, 2))
        return ["mousemove", *self.place(), "click", "--repeat", times, "--delay", 1, self.button()]

    def press_or_release(self) -> Words:
        """Other events come in between, as keys do in the middle of a drag."""
        button, self.held_button = self.held_button, 0 if self.held_button else self.button()
        action: Words = ["mouseup", button] if button else ["mousedown", self.held_button]
        return ["mousemove", *self.place(), *action]

    def move(self) -> Words:
        return ["mousemove", *self.place()]

    def wheel(self) -> Words:
        return ["mousemove", *self.place(), "click", "--delay", 1, self.dice.choice((4, 5))]

    def key(self) -> Words:
        return ["key", "--delay", 1, self.dice.choice(KEYS)]

    def choose_event(self) -> Words:
        if self.held_button:
            events = (self.move, self.move, self.key, self.wheel, *[self.press_or_release] * 3)
        else:
            events = (*[self.click] * 8, *[self.key] * 6, *[self.press_or_release] * 2, self.wheel)
        words = self.dice.choice(events)()
        if self.dice.random() < 0.2:
            modifier = self.dice.choice(MODIFIERS)
            return ["keydown", modifier, *words, "keyup", modifier]
        return words

    def act(self, editor: Editor) -> dict[str, Item]:
        """Sends one event, and returns what is then on screen.

        Questions are cancelled and do not count: an answer could discard the history.
        """
        assert isinstance(editor.desktop, SealedDesktop)
        self.items = self.items if "editor" in self.items else editor.items()
        editor.desktop.run("xdotool", *self.choose_event())
        self.items = editor.desktop.describe()
        for _ in range(20):
            if "dialog" not in self.items:
                return self.items
            editor.desktop.let_go()
            editor.desktop.run("xdotool", "key", "Escape")
            self.items = editor.desktop.describe()
        raise AssertionError("a dialog does not close")
