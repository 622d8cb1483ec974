"""The tiling textures that the props share. They are nearly grey; vertex colours tint them."""

from pathlib import Path

import numpy as np
from geometry import TAU, Array, mix, smoothstep, unit
from gltf import Material
from PIL import Image, ImageDraw

SIZE = 512

STONE = Material("stone", "stone.jpg", "stone_normal.jpg", roughness=0.85)
WOOD = Material("wood", "wood.jpg", "wood_normal.jpg", roughness=0.75)
TURF = Material("turf", "turf.jpg", roughness=1)
LEAVES = Material("leaves", "leaves.png", roughness=1, is_cut_out=True)
MATTE = Material("matte", roughness=1)
IRON = Material("iron", roughness=0.45, metalness=0.7)


def noise(shape: tuple[int, ...], across: float, along: float, seed: int) -> Array:
    """Tiles, and has a deviation of 1. Its blobs are about `across` by `along` pixels."""
    white = np.random.default_rng(seed).normal(size=shape)
    x, y = np.meshgrid(np.fft.fftfreq(shape[1], 1 / across), np.fft.fftfreq(shape[0], 1 / along))
    blurred = np.fft.ifft2(np.fft.fft2(white) * np.exp(-4 * (x**2 + y**2))).real
    return (blurred - blurred.mean()) / blurred.std()


def normal_map(height: Array) -> Array:
    """`height` is in pixels. Green points to the top of the image, as glTF has it."""
    right, down = ((np.roll(height, -1, axis) - np.roll(height, 1, axis)) / 2 for axis in (1, 0))
    return unit(np.stack([-right, down, np.ones_like(height)], axis=-1)) / 2 + 0.5


def save(path: Path, pixels: Array) -> None:
    image = Image.fromarray(np.round(np.clip(pixels, 0, 1) * 255).astype(np.uint8))
    image.save(path, quality=88, subsampling=0, optimize=True)


def save_maps(folder: Path, material: Material, color: Array, height: Array) -> None:
    save(folder / material.color_map, color)
    save(folder / material.normal_map, normal_map(height))


def stone() -> tuple[Array, Array]:
    broad, medium, fine, veins = (
        noise((SIZE, SIZE), size, size, seed) for seed, size in enumerate((110, 30, 5, 120))
    )
    cracks = smoothstep(0.05, 0, abs(veins + 0.15 * medium)) * smoothstep(-0.2, 0.8, broad)
    flakes = sum(smoothstep(level, level + 0.1, broad + 0.3 * medium) for level in (-1, 0, 1))
    pits = smoothstep(2, 3, fine + 0.4 * medium)
    shade = 0.5 + 0.09 * flakes + 0.06 * medium + 0.03 * fine - 0.4 * cracks - 0.2 * pits
    return mix(
        "a39f9c", "ffffff", shade
    ), 2 * flakes + 0.7 * medium + 0.15 * fine - 2 * cracks - pits


def wood() -> tuple[Array, Array]:
    rings = np.sin(TAU * np.arange(SIZE) * 14 / SIZE + 3.5 * noise((SIZE, SIZE), 80, 330, 10))
    grooves = smoothstep(0.6, 1, rings)
    fibres = noise((SIZE, SIZE), 4, 90, 11)
    shade = 0.78 - 0.3 * grooves + 0.09 * fibres + 0.08 * noise((SIZE, SIZE), 60, 300, 12)
    return mix("8f8378", "ffffff", shade), 0.3 * fibres - 1.2 * grooves


def turf() -> Array:
    layers = [noise((SIZE, SIZE), size, size, 20 + size) for size in (5, 14, 50)]
    return mix("b4bcb0", "ffffff", 0.6 + 0.12 * layers[0] + 0.12 * layers[1] + 0.1 * layers[2])


def leaves() -> Image.Image:
    """A round spray of leaves."""
    random = np.random.default_rng(30)
    image = Image.new("LA", (SIZE, SIZE), (225, 0))
    outline = np.array([0, 0.3 + 0.27j, 0.62 + 0.22j, 1, 0.62 - 0.22j, 0.3 - 0.27j])
    for _ in range(46):
        heading = np.exp(1j * random.uniform(0, TAU))
        stalk = 0.29 * np.sqrt(random.uniform()) * heading + (0.5 + 0.5j)
        leaf = SIZE * (stalk + 0.19 * outline * heading * np.exp(1j * random.normal(0, 0.5)))
        shade = int(random.uniform(195, 255))
        ImageDraw.Draw(image).polygon([(p.real, p.imag) for p in leaf], fill=(shade, 255))
    # Channel by channel, so that clear pixels keep their grey and do not darken the edges.
    return Image.merge("LA", [channel.reduce(2) for channel in image.split()])


def write(folder: Path) -> None:
    save_maps(folder, STONE, *stone())
    save_maps(folder, WOOD, *wood())
    save(folder / TURF.color_map, turf())
    leaves().save(folder / LEAVES.color_map, optimize=True)
