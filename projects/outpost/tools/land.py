"""The valley's maps: a road between cliffs, from the landing place up to the station's plateau."""

from pathlib import Path

import numpy as np
from geometry import Array, ripple, smoothstep, spline
from PIL import Image
from textures import save

# These four are the terrain's position and size in prefabs/site.lua.
SIDE, MIDDLE_Y, LOWEST, TALLEST = 320, -20, -8, 80
ROAD = np.array(
    [(-34, -112), (-28, -92), (-18, -74), (2, -64), (14, -50), (6, -34), (0, -20), (0, -4), (0, 20)]
)
# Level places: x, y, radius and height.
CLEARINGS = [(-36, -114, 13, -4), (-24, -82, 14, -3)]


class Valley:
    """Each array has a value for each sample of a map, whose top row is north."""

    def __init__(self, samples: int) -> None:
        line = np.linspace(-SIDE / 2, SIDE / 2, samples)
        x, y = np.meshgrid(line, MIDDLE_Y - line)
        self.points = np.dstack([x, y, np.zeros_like(x)])
        self.to_road = np.full_like(x, np.inf)
        for road_x, road_y in spline(ROAD.astype(float), np.linspace(0, 1, 240)):
            self.to_road = np.minimum(self.to_road, np.hypot(x - road_x, y - road_y))
        self.to_station = np.hypot(np.maximum(abs(x) - 25, 0), np.maximum(abs(y - 34) - 36, 0))
        self.to_clearing = np.min(
            [np.hypot(x - at_x, y - at_y) - radius for at_x, at_y, radius, _ in CLEARINGS], axis=0
        )
        self.height = self.shape(x, y)
        self.slope = np.degrees(np.arctan(np.hypot(*np.gradient(self.height, line[1] - line[0]))))

    def noise(self, wavelength: float, seed: int) -> Array:
        return ripple(self.points, wavelength, seed)

    def shape(self, x: Array, y: Array) -> Array:
        height = -4 * smoothstep(-22, -112, y)
        height += (0.9 * self.noise(26, 1) + 0.4) * smoothstep(4, 14, self.to_road)
        for at_x, at_y, radius, level in CLEARINGS:
            away = np.hypot(x - at_x, y - at_y)
            height += (level - height) * smoothstep(radius + 8, radius - 2, away)
        height *= smoothstep(1, 10, self.to_station)
        beyond = np.minimum(self.to_road - 21, np.minimum(self.to_station, self.to_clearing) - 9)
        beyond += 2.5 * self.noise(30, 2)
        height += (13 + 2 * self.noise(40, 3)) * smoothstep(0, 9, beyond)
        ridges = 1 - abs(self.noise(120, 4)) - 0.4 * abs(self.noise(45, 5))
        height += (26 + 24 * ridges) * smoothstep(10, 75, beyond)
        return np.asarray(height + 0.7 * self.noise(9, 6) * smoothstep(2, 10, beyond) - 0.03)

    def layers(self) -> Array:
        """Dirt, rock and snow, over grass."""
        ragged = self.noise(4, 7)
        snow = smoothstep(36, 44, self.height + 4 * self.noise(18, 8) - self.slope / 8)
        rock = smoothstep(30, 42, self.slope + 3 * ragged + self.height / 5) * (1 - snow)
        trodden = np.minimum(self.to_road - 3, np.minimum(self.to_clearing + 6, self.to_station))
        return np.dstack([smoothstep(1, -0.8, trodden + 0.6 * ragged) * (1 - rock), rock, snow])

    def wild(self, margin: float) -> Array:
        """1 at this distance from the road and the buildings."""
        away = np.minimum(self.to_road - 3, np.minimum(self.to_clearing + 3, self.to_station))
        return smoothstep(margin - 2, margin, away)


def write(folder: Path) -> None:
    valley = Valley(257)
    shares = np.clip((valley.height - LOWEST) / TALLEST, 0, 1)
    Image.fromarray(np.round(shares * 0xFFFF).astype(np.uint16)).save(folder / "height.png")
    save(folder / "layers.png", Valley(513).layers())
    # Props do not collide, so the woods stand above the cliffs, where nobody walks.
    woods = smoothstep(-0.5, 0.3, valley.noise(45, 9)) * smoothstep(30, 20, valley.height)
    save(folder / "pines.png", woods * smoothstep(6, 9, valley.height))
    save(folder / "stones.png", valley.wild(2) * smoothstep(4, 2, valley.height))
