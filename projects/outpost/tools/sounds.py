"""The sound effects."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from geometry import TAU, Array
from synth import band, clock, glide, hiss, mixed, save, saw, sine, steady, struck


def bang(seconds: float, weight: float, seed: int) -> Array:
    """A crack, a thump and a tail. `weight` lengthens and lowers it."""
    crack = struck(hiss(900, 9000, seconds, seed), 0.014 * weight)
    blast = struck(hiss(120, 2200 / weight**0.5, seconds, seed + 1), 0.035 * weight)
    thump = struck(sine(glide(220, 70 / weight**0.4, 0.02 * weight, seconds)), 0.05 * weight)
    tail = struck(hiss(60, 1100 / weight**0.5, seconds, seed + 2), seconds / 4.5, 0.02)
    return np.asarray(np.tanh(1.2 * crack + 1.6 * blast + 1.3 * thump + 0.3 * tail))


def clank(hertz: float, decay: float) -> Array:
    seconds = 5 * decay
    partials = [
        struck(sine(steady(hertz * ratio, seconds)), decay / ratio**0.5) / ratio
        for ratio in (1, 1.59, 2.33, 3.17, 4.71)
    ]
    return np.asarray(np.sum(partials, axis=0) + struck(hiss(hertz, 9000, seconds), decay / 3))


def chime(notes: Sequence[float], gap: float, decay: float) -> Array:
    def note(hertz: float) -> Array:
        pitch = steady(hertz, 5 * decay)
        return struck(sine(pitch) + 0.3 * sine(2 * pitch), decay, 0.004)

    return mixed(*((i * gap, note(hertz)) for i, hertz in enumerate(notes)))


def voice(hertz: Array) -> Array:
    """A robot's growl."""
    seconds = len(hertz) / len(clock(1))
    return struck(band(saw(hertz) * sine(steady(63, seconds)), 250, 2600), seconds, 0.01)


def engine() -> Array:
    """A loop, as are the next three."""
    firing = 0.6 + 0.4 * sine(steady(22, 1))
    return band(np.tanh(2 * saw(steady(44, 1))) + hiss(80, 500, 1) * firing, 35, 800)


def rotor() -> Array:
    return np.asarray(
        hiss(40, 420, 1) * (0.25 + (clock(1) * -11 % 1) ** 3) + 0.03 * hiss(2000, 4000, 1)
    )


def hum() -> Array:
    drone = sine(steady(55, 2)) + 0.6 * sine(steady(110.5, 2)) + 0.25 * saw(steady(165, 2))
    return band(drone + 0.2 * hiss(100, 900, 2), 30, 900)


def alarm() -> Array:
    time = clock(1.2)
    return struck(
        band(saw(330 + 260 * np.minimum(time / 0.7, 1)), 300, 1800) * (time < 0.85), 9, 0.05
    )


def door() -> Array:
    motor = band(saw(glide(60, 130, 0.2, 0.55)), 80, 700) + 0.35 * hiss(1500, 6000, 0.55)
    return mixed((0, struck(motor, 0.5, 0.06)), (0.45, 0.7 * clank(110, 0.05)))


def crash() -> Array:
    pieces = [
        (0.09 * i**1.3, 0.5 * clank(90 + 67 * (i * 3 % 5), 0.16) / (1 + i / 3)) for i in range(7)
    ]
    return mixed((0, bang(1, 3, 30)), *pieces)


def wreck() -> Array:
    """A robot winds down and falls."""
    parts = [(0.4 + 0.11 * i, 0.35 * clank(260 + 90 * (i % 3), 0.05)) for i in range(4)]
    return mixed((0, 0.6 * bang(0.3, 1, 40)), (0, 1.5 * voice(glide(420, 40, 0.2, 0.7))), *parts)


SOUNDS: dict[str, Callable[[], Array]] = {
    "rifle": lambda: bang(0.45, 1, 1),
    "shotgun": lambda: mixed(
        (0, bang(0.9, 2.4, 5)), (0.42, 0.2 * clank(520, 0.03)), (0.6, 0.25 * clank(700, 0.03))
    ),
    "reload": lambda: mixed(
        (0.2, 0.6 * clank(900, 0.02)), (0.9, clank(480, 0.03)), (1.15, 0.8 * clank(760, 0.025))
    ),
    "click": lambda: clank(1300, 0.012),
    "bolt": lambda: struck(band(saw(glide(2200, 160, 0.05, 0.3)), 150, 5000), 0.09),
    "slash": lambda: struck(hiss(900, 4000, 0.4) * np.sin(TAU * clock(0.4) / 0.8) ** 4, 1),
    "ricochet": lambda: struck(hiss(500, 5000, 0.12, 9), 0.02),
    "hit": lambda: clank(1500, 0.03),
    "hurt": lambda: struck(sine(glide(170, 55, 0.05, 0.3)) + 0.5 * hiss(100, 900, 0.3), 0.08),
    "step": lambda: struck(hiss(90, 900, 0.14, 3) + sine(glide(110, 60, 0.02, 0.14)), 0.028, 0.004),
    "alert": lambda: mixed(
        (0, voice(steady(190, 0.13))), (0.16, voice(glide(200, 330, 0.08, 0.25)))
    ),
    "explosion": lambda: bang(2.2, 7, 20),
    "pickup": lambda: chime([660, 880, 1320], 0.06, 0.07),
    "objective": lambda: chime([440, 587.3, 880], 0.13, 0.22),
    "denied": lambda: chime([196, 147], 0.14, 0.08),
    "won": lambda: chime([293.7, 370, 440, 587.3, 740, 880], 0.16, 0.6),
    "lost": lambda: chime([293.7, 233.1, 196, 146.8], 0.35, 0.6),
    **{build.__name__: build for build in (alarm, crash, door, engine, hum, rotor, wreck)},
}


def write(folder: Path) -> None:
    for name, build in SOUNDS.items():
        save(folder / f"{name}.ogg", build())
