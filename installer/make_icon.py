"""Draws skene.ico beside this script: a flame on a stage, under an arch."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Plane = NDArray[np.float64]
Colour = tuple[int, int, int]

SIDE = 1024
SIZES = (16, 24, 32, 48, 64, 128)
Y, X = (np.mgrid[:SIDE, :SIDE] + 0.5) / SIDE
X = X - 0.5  # 0 on the middle line. Y runs down from 0 to 1.


def gradient(top: Colour, bottom: Colour, start: float, end: float) -> Plane:
    share = np.clip((Y - start) / (end - start), 0, 1)[..., None]
    mixed: Plane = np.array(top) * (1 - share) + np.array(bottom) * share
    return mixed


def arch(radius: float) -> NDArray[np.bool_]:
    inside: NDArray[np.bool_] = (np.hypot(X, np.minimum(Y - 0.47, 0)) < radius) & (Y < 0.8)
    return inside


def flame(tip: float, base: float, width: float) -> NDArray[np.bool_]:
    along = np.clip((Y - tip) / (base - tip), 0, 1)
    lean = 0.3 * width * np.sin(5 * along + 1.2) * (1 - along)
    inside: NDArray[np.bool_] = np.abs(X - lean) < 2.2 * width * along * np.sqrt(1 - along**2)
    return inside


def main() -> None:
    picture = gradient((52, 62, 104), (22, 25, 46), 0, 1)
    layers = [
        (arch(0.35), gradient((246, 240, 226), (205, 200, 205), 0.1, 0.8)),
        (arch(0.255), gradient((16, 17, 32), (74, 38, 44), 0.3, 0.8)),
        (flame(0.3, 0.77, 0.14), gradient((255, 96, 40), (255, 160, 40), 0.3, 0.77)),
        (flame(0.52, 0.77, 0.072), gradient((255, 214, 90), (255, 248, 200), 0.52, 0.77)),
        ((np.abs(X) < 0.4) & (np.abs(Y - 0.84) < 0.04), gradient((246, 240, 226), (0, 0, 0), 1, 2)),
    ]
    for shape, colour in layers:
        picture = np.where(shape[..., None], colour, picture)
    tile = np.hypot(np.maximum(np.abs(X) - 0.32, 0), np.maximum(np.abs(Y - 0.5) - 0.32, 0)) < 0.18
    icon = Image.fromarray(np.dstack([picture, tile * 255]).astype(np.uint8))
    # Bitmaps and not PNG, because `skene pack` paints a game's icon over them in place.
    icon.save(
        Path(__file__).with_name("skene.ico"), sizes=[(n, n) for n in SIZES], bitmap_format="bmp"
    )


if __name__ == "__main__":
    main()
