"""Panoramas of the sky over a sea of clouds, in latitude and longitude with +Y in the middle."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from geometry import TAU, Array, mix, smoothstep
from textures import noise, save

WIDTH = 3072
CLOUD_SIZE = 1024


@dataclass
class Palette:
    zenith: str
    middle: str
    horizon: str
    glow: str
    cloud_shade: str
    cloud_light: str


DUSK = Palette("141c48", "4a4a8c", "e08c8c", "ffad72", "54487f", "f0a596")


def directions() -> Array:
    """One for each pixel."""
    longitude, latitude = np.meshgrid(
        ((np.arange(WIDTH) + 0.5) / WIDTH - 0.5) * TAU,
        (0.25 - (np.arange(WIDTH // 2) + 0.5) / WIDTH) * TAU,
    )
    flat = np.cos(latitude)
    return np.stack([np.sin(longitude) * flat, np.cos(longitude) * flat, np.sin(latitude)], axis=-1)


def billows(seed: int) -> Array:
    """Tiling noise with detail at many sizes."""
    shape = (CLOUD_SIZE, CLOUD_SIZE)
    octaves = [noise(shape, 130 / 2**i, 130 / 2**i, seed + i) * 0.5**i for i in range(6)]
    return np.asarray(np.sum(octaves, axis=0))


def look_up(field: Array, places: Array) -> Array:
    """Between the pixels of a tiling field."""
    whole = np.floor(places).astype(int)
    across, along = np.moveaxis(places - whole, -1, 0)
    rows = []
    for step in (0, 1):
        row = (whole[..., 1] + step) % CLOUD_SIZE
        left, right = (field[row, (whole[..., 0] + i) % CLOUD_SIZE] for i in (0, 1))
        rows.append(left + (right - left) * across)
    return np.asarray(rows[0] + (rows[1] - rows[0]) * along)


def panorama(palette: Palette, sun_bearing: float) -> Array:
    """The bearing is in degrees from +Y towards +X."""
    ways = directions()
    height = ways[..., 2]
    sun = np.array([np.sin(np.radians(sun_bearing)), np.cos(np.radians(sun_bearing)), 0])
    sunward = np.exp(2.2 * (ways @ sun - 1))
    haze = mix(mix(palette.middle, palette.horizon, 0.55 + sunward), palette.glow, sunward)
    clear = mix(palette.middle, palette.zenith, smoothstep(0.1, 0.75, height))
    clear = mix(clear, haze, np.exp(-abs(height) / (0.11 + 0.16 * sunward)))

    # Both layers of cloud are flat, one overhead and one far below.
    places = ways[..., :2] / (abs(height) + 0.1)[..., None] * 170
    field = billows(40)
    thickness = look_up(field, places)
    relief = thickness - look_up(field, places + 9 * sun[:2])
    lit = mix(palette.cloud_light, palette.glow, sunward)
    above = mix(palette.cloud_shade, lit, (0.5 + 0.8 * relief) * (1.1 - 1.5 * height))
    cover = smoothstep(0.35, 1.5, thickness) * smoothstep(0.02, 0.14, height)
    below = mix(
        palette.cloud_shade, lit, (0.4 + 0.45 * relief + 0.17 * thickness) * np.exp(2 * height)
    )
    below = mix(below, palette.zenith, 0.25 * smoothstep(0, -1.6, thickness))
    return mix(mix(clear, above, 0.85 * cover), below, smoothstep(-0.005, -0.16, height))


def write(folder: Path) -> None:
    save(folder / "dusk.jpg", panorama(DUSK, -55))
