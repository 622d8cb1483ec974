"""Makes every file of sounds/. It needs NumPy, and `skene` on the PATH: python3 tools/sounds.py

Noise is shaped in the frequency domain and events wrap round the end, so each loop has no seam.
"""

import subprocess
import tempfile
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 32000
FOLDER = Path(__file__).resolve().parent.parent / "sounds"


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def noise(dice: np.random.Generator, seconds: float, centre: float, octaves: float) -> Samples:
    """A band about `centre` hertz, with a standard deviation of 1."""
    count = round(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1e-6
    band = np.exp(-((np.log2(hertz / centre) / octaves) ** 2)) / np.sqrt(hertz)
    samples = np.fft.irfft(np.fft.rfft(dice.standard_normal(count)) * band, count)
    return np.asarray(samples / samples.std())


def add_wrapped(loop: Samples, start: float, event: Samples) -> None:
    loop[(round(start * RATE) + np.arange(len(event))) % len(loop)] += event


def fire() -> Samples:
    """A fluttering roar, with crackles of every size."""
    dice, seconds = np.random.default_rng(1), 6
    flutter = 1 + 0.3 * noise(dice, seconds, 3, 1.5)
    loop = flutter * (0.05 * noise(dice, seconds, 140, 1.5) + 0.008 * noise(dice, seconds, 3000, 2))
    for start in dice.uniform(0, seconds, 110):
        decay = np.exp(-times(0.05) / dice.uniform(0.001, 0.006))
        crack = noise(dice, 0.05, dice.uniform(1200, 5000), 1.2) * decay
        add_wrapped(loop, start, crack * (0.02 + 0.3 * dice.random() ** 5))
    return loop


def dusk() -> Samples:
    """Wind in the trees, and three crickets. It is in stereo."""
    dice, seconds = np.random.default_rng(2), 12
    gusts = np.exp(0.35 * noise(dice, seconds, 0.15, 1))
    sides = [0.04 * gusts * noise(dice, seconds, 450, 1.6) for _ in range(2)]
    time = times(0.12)
    pulses = np.sin(np.pi * time / 0.03) ** 4 * np.sin(np.pi * time / 0.12)
    for hertz, chirps, right, level in (
        (4300, 23, 0.15, 0.05),
        (4750, 29, 0.8, 0.035),
        (3900, 17, 0.55, 0.02),
    ):
        chirp = level * pulses * np.sin(2 * np.pi * hertz * time)
        for index in range(chirps):
            start = (index + dice.uniform(0, 0.12)) * seconds / chirps
            add_wrapped(sides[0], start, chirp * np.sqrt(1 - right))
            add_wrapped(sides[1], start, chirp * np.sqrt(right))
    return np.stack(sides, axis=1)


def chime() -> Samples:
    """A rising chord of struck glass, whose higher partials die first."""
    time = times(4)
    samples = np.zeros_like(time)
    for start, hertz in ((0, 440), (0.07, 659.3), (0.14, 880), (0.21, 1108.7)):
        since = np.maximum(time - start, 0)
        for ratio, level in ((1, 1), (1.004, 0.6), (2.76, 0.3), (5.4, 0.12)):
            envelope = (1 - np.exp(-since / 0.003)) * np.exp(-since * (0.8 + 0.6 * ratio))
            samples += level * envelope * np.sin(2 * np.pi * hertz * ratio * since)
    return samples * np.minimum(1, 4 - time)


def write(name: str, samples: Samples, peak: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder) / "plain.wav"
        with wave.open(str(plain), "wb") as file:
            file.setparams((samples.ndim, 2, RATE, 0, "NONE", ""))
            file.writeframes(
                (samples * 32767 * peak / np.abs(samples).max()).astype("<i2").tobytes()
            )
        subprocess.run(["skene", "convert", plain, "-o", FOLDER / name], check=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    write("fire.ogg", fire(), 0.9)
    write("dusk.ogg", dusk(), 0.4)
    write("chime.ogg", chime(), 0.8)


if __name__ == "__main__":
    main()
