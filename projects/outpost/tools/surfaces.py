"""Textures for the walls, the ground, the sky, effects and the HUD.

Relief is painted into the colours, since a normal map is dear on a software renderer.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import skies
import textures
from geometry import TAU, Array, mix, smoothstep
from PIL import Image
from textures import noise, save

SIZE = 512
DOWN, ACROSS = (np.mgrid[0:SIZE, 0:SIZE] + 0.5) / SIZE
EVENING = skies.Palette("2f5c9e", "7fa6cf", "ead9c4", "ffd9a0", "9aa3bd", "fff1de")
SUN_BEARING = -115


def grain(across: float, along: float, seed: int) -> Array:
    return noise((SIZE, SIZE), across, along, seed)


def to_seam(coordinate: Array, count: int) -> Array:
    """Pixels to the nearest of so many evenly spaced lines."""
    return np.asarray((0.5 - abs(coordinate * count % 1 - 0.5)) * SIZE / count)


def panels(columns: int, rows: int) -> Array:
    """0 in the seams, and 1 on the panels."""
    return smoothstep(1, 4, np.minimum(to_seam(ACROSS, columns), to_seam(DOWN, rows)))


def studs(columns: int, rows: int, inset: float, radius: float) -> Array:
    """One in each corner of each panel."""
    away = np.hypot(to_seam(ACROSS, columns) - inset, to_seam(DOWN, rows) - inset)
    return smoothstep(radius + 1, radius - 1, away)


def embossed(color: Array, height: Array, seed: int) -> Array:
    """Lit from the top left, darker in its hollows, and a little dirty."""
    slope = sum(np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (0, 1))
    dirt = 0.025 * grain(90, 90, seed) + 0.015 * grain(4, 4, seed + 1)
    return np.asarray(color * (0.55 + 0.45 * height + 0.3 * slope + dirt)[..., None])


def concrete() -> Array:
    streaks = smoothstep(0, 2.5, grain(9, 200, 1)) * (1 - DOWN * 2 % 1)
    color = mix("c2bdb2", "807a70", 0.15 + 0.5 * streaks + 0.08 * grain(40, 40, 2))
    return embossed(color, panels(1, 2) - 0.7 * studs(2, 2, 50, 5), 3)


def wall() -> Array:
    """4 m from the ceiling to the floor, with a dark skirt and a stripe."""
    color = mix("c4c8cc", "59616d", (DOWN > 0.72) | (DOWN < 0.1))
    color = mix(color, "d9772b", (DOWN > 0.66) & (DOWN < 0.7))
    vents = (abs(DOWN - 0.86) < 0.06) & (to_seam(ACROSS, 2) > 50)
    height = panels(2, 1) - 0.6 * vents * smoothstep(4, 2, to_seam(DOWN, 48))
    for line in (0.1, 0.38, 0.72):
        height *= smoothstep(0.5, 2.5, abs(DOWN - line) * SIZE)
    shade = 0.7 + 0.3 * smoothstep(0, 70, to_seam(DOWN, 1))
    return np.asarray(embossed(color, height - 0.5 * studs(2, 8, 12, 2), 5) * shade[..., None])


def floor() -> Array:
    tread = smoothstep(0.45, 0.7, np.sin(TAU * 32 * ACROSS) * np.sin(TAU * 32 * DOWN))
    is_inner = np.minimum(to_seam(ACROSS, 2), to_seam(DOWN, 2)) > 24
    color = mix("9299a1", "737a84", 0.6 * is_inner + 0.15 * grain(60, 60, 7))
    return embossed(
        color, panels(2, 2) * (0.85 + 0.2 * tread * is_inner) - 0.5 * studs(2, 2, 13, 3), 8
    )


def ribbed() -> Array:
    """Nearly grey, for containers of any colour."""
    ribs = 0.75 + 0.25 * np.clip(2.5 * np.sin(TAU * 10 * ACROSS), -1, 1)
    rust = smoothstep(1, 2.6, grain(14, 70, 10) + 0.4 * grain(6, 6, 11))
    return embossed(mix("f0f0f0", "8a6a52", 0.7 * rust), ribs, 12)


def hazard() -> Array:
    stripes = smoothstep(-0.05, 0.05, np.sin(TAU * 3 * (ACROSS + DOWN)))
    return embossed(mix("2a2b2e", "e3ad24", stripes), 1 - smoothstep(1.8, 2.6, grain(9, 9, 14)), 15)


def grass() -> Array:
    blades = 0.13 * grain(3, 5, 20) + 0.1 * grain(10, 10, 21)
    green = mix("55703a", "94a552", 0.5 + blades + 0.1 * grain(60, 60, 22))
    return mix(green, "a89c62", 0.4 * smoothstep(0.2, 1.8, grain(110, 110, 23) + 3 * blades))


def dirt() -> Array:
    pebbles = smoothstep(1.6, 2.2, grain(8, 8, 25))
    return embossed(
        mix("a08663", "c4ad89", 0.5 + 0.16 * grain(30, 30, 26) + pebbles), 0.8 + 0.25 * pebbles, 27
    )


def cliff() -> Array:
    color, height = textures.stone()
    return embossed(color * (0.72, 0.69, 0.66), 0.55 + height / 12, 30)


TILES: list[Callable[[], Array]] = [cliff, concrete, dirt, floor, grass, hazard, ribbed, wall]

# Sprites are white, with an opacity at each point from -1 to 1.
X, Y = 2 * ACROSS - 1, 2 * DOWN - 1
RADIUS, ANGLE = np.hypot(X, Y), np.arctan2(Y, X)
NEAR_AXIS, ALONG_AXIS = np.minimum(abs(X), abs(Y)), np.maximum(abs(X), abs(Y))


def flash() -> Array:
    reach = 0.45 + 0.5 * abs(np.cos(2.5 * ANGLE)) ** 6 + 0.05 * np.sin(13 * ANGLE)
    return smoothstep(1, 0.2, RADIUS / reach)


def smoke() -> Array:
    return smoothstep(0.9, 0.1, RADIUS + 0.08 * grain(70, 70, 40)) * (0.8 + 0.1 * grain(40, 40, 41))


def mark() -> Array:
    return smoothstep(0.8, 0.5, RADIUS + 0.12 * np.sin(7 * ANGLE) + 0.1 * grain(50, 50, 42))


def crosshair() -> Array:
    return np.asarray((NEAR_AXIS < 0.0625) & (ALONG_AXIS > 0.375) | (ALONG_AXIS < 0.0625))


def hit() -> Array:
    return np.asarray((ALONG_AXIS - NEAR_AXIS < 0.09) & (RADIUS > 0.55) & (RADIUS < 1.2))


def hurt() -> Array:
    return smoothstep(0.55, 1.35, RADIUS)


def pointer() -> Array:
    """An arrowhead that points up."""
    return np.asarray((2.1 * abs(X) < Y + 0.9) & (0.45 + 0.55 * abs(X) > Y))


SPRITES: dict[Callable[[], Array], int] = {
    **{flash: 128, smoke: 64, mark: 32, hurt: 128},
    **{crosshair: 32, hit: 64, pointer: 64},
}


def shrunk(pixels: Array, factor: int) -> Array:
    rows, columns, channels = pixels.shape
    blocks = pixels.reshape(rows // factor, factor, columns // factor, factor, channels)
    return np.asarray(blocks.mean(axis=(1, 3)))


def write(folder: Path) -> None:
    for tile in TILES:
        save(folder / f"{tile.__name__}.jpg", shrunk(tile(), 2 if tile in (hazard, ribbed) else 1))
    for sprite, size in SPRITES.items():
        shade = np.full_like(X, 0.1 if sprite is mark else 1)
        save(folder / f"{sprite.__name__}.png", shrunk(np.dstack([shade, sprite()]), SIZE // size))
    save(folder / "sky.jpg", shrunk(skies.panorama(EVENING, SUN_BEARING), 2))
    icon = mix("1b2330", "ff8a2b", (abs(RADIUS - 0.58) < 0.09) | (crosshair() & (RADIUS < 0.9)))
    Image.fromarray((shrunk(icon, 4) * 255).astype(np.uint8)).save(folder / "icon.png")
