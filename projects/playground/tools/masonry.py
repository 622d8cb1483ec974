"""Writes the tiling ashlar texture of the main level, and its normal map."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

TEXTURES = Path(__file__).resolve().parent.parent / "textures"
SIZE = 512
COURSES = 4
BLOCKS_IN_A_COURSE = 3
JOINT = 5  # Pixels from the middle of a joint to the flat of a block.

Picture = NDArray[np.float64]


def noise(random: np.random.Generator, finest: float) -> Picture:
    """Tiling noise with a deviation of 1, and no detail much smaller than `finest` pixels."""
    cycles = np.fft.fftfreq(SIZE, 1.0)
    frequency = np.hypot(cycles[:, None], cycles)
    spectrum = np.fft.fft2(random.normal(size=(SIZE, SIZE))) * np.exp(-frequency * finest)
    result: Picture = np.fft.ifft2(spectrum).real
    return result / float(result.std())


def save(name: str, pixels: Picture) -> None:
    image = Image.fromarray((np.clip(pixels, 0, 1) * 255).astype(np.uint8))
    image.save(TEXTURES / name, quality=88)


def main() -> None:
    random = np.random.default_rng(3)
    down, across = np.mgrid[0:SIZE, 0:SIZE] / SIZE
    course = (down * COURSES).astype(int)
    along = (across * BLOCKS_IN_A_COURSE + course % 2 * 0.5) % BLOCKS_IN_A_COURSE
    to_side = (0.5 - np.abs(along % 1 - 0.5)) * SIZE / BLOCKS_IN_A_COURSE
    to_bed = (0.5 - np.abs(down * COURSES % 1 - 0.5)) * SIZE / COURSES
    face = np.clip((np.minimum(to_side, to_bed) + 0.8 * noise(random, 40)) / JOINT - 0.2, 0, 1)

    shades = random.normal(0, 0.04, (COURSES, BLOCKS_IN_A_COURSE, 1))
    tints = (0.68, 0.64, 0.57) + shades + random.normal(0, 0.008, (COURSES, BLOCKS_IN_A_COURSE, 3))
    grain = 0.03 * noise(random, 90) + 0.018 * noise(random, 6)
    stone = tints[course, along.astype(int)] + grain[..., None]
    save("masonry.jpg", stone * (0.5 + 0.5 * face[..., None]))

    height = 3 * np.sqrt(face) + 0.5 * noise(random, 60)
    right = (np.roll(height, 1, axis=1) - np.roll(height, -1, axis=1)) / 2
    up = (np.roll(height, -1, axis=0) - np.roll(height, 1, axis=0)) / 2
    normal = np.dstack([right, up, np.ones_like(height)])
    save("masonry_normal.jpg", normal / np.linalg.norm(normal, axis=2, keepdims=True) / 2 + 0.5)


if __name__ == "__main__":
    main()
