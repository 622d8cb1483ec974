"""Oscillators, filters and envelopes. A signal is an array of samples, and times are seconds."""

import subprocess
from pathlib import Path

import numpy as np
from geometry import TAU, Array

RATE = 32000


def clock(seconds: float) -> Array:
    return np.arange(round(seconds * RATE)) / RATE


def cycles(hertz: Array) -> Array:
    """How many have gone by, for a pitch that may change."""
    return np.cumsum(hertz) / RATE


def sine(hertz: Array) -> Array:
    return np.asarray(np.sin(TAU * cycles(hertz)))


def saw(hertz: Array) -> Array:
    return 2 * (cycles(hertz) % 1) - 1


def steady(hertz: float, seconds: float) -> Array:
    return np.full_like(clock(seconds), hertz)


def glide(start: float, end: float, lag: float, seconds: float) -> Array:
    return np.asarray(end + (start - end) * np.exp(-clock(seconds) / lag))


def band(signal: Array, low: float, high: float) -> Array:
    """Keeps what is between two pitches. It wraps round, so a loop stays one."""
    hertz = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-3)
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    return np.asarray(np.fft.irfft(np.fft.rfft(signal) * gain, len(signal)))


def hiss(low: float, high: float, seconds: float, seed: int = 0) -> Array:
    signal = band(np.random.default_rng(seed).normal(size=round(seconds * RATE)), low, high)
    return np.asarray(signal / (2 * signal.std()))


def struck(signal: Array, decay: float, attack: float = 0.001) -> Array:
    """It rises, dies away, and is silent at its end."""
    time = np.arange(len(signal)) / RATE
    edges = np.minimum(np.minimum(time / attack, time[::-1] / 0.015), 1)
    return np.asarray(signal * edges * np.exp(-time / decay))


def mixed(*entries: tuple[float, Array], loop: float = 0) -> Array:
    """Each signal starts at its time. In a loop, what passes the end comes in at the start."""
    starts = [round(time * RATE) for time, _ in entries]
    ends = [start + len(signal) for start, (_, signal) in zip(starts, entries, strict=True)]
    total = np.zeros(round(loop * RATE) or max(ends))
    for start, end, (_, signal) in zip(starts, ends, entries, strict=True):
        total[np.arange(start, end) % len(total)] += signal
    return total


def save(path: Path, signal: Array, peak: float = 0.85, quality: int = 2) -> None:
    """As Ogg Vorbis. A stereo signal has two columns."""
    samples = np.round(signal * (peak * 32767 / abs(signal).max())).astype("<i2")
    raw = ["--raw", f"--raw-chan={signal.ndim}", f"--raw-rate={RATE}"]
    command = [
        "oggenc",
        "--quiet",
        "--serial=1",
        f"--quality={quality}",
        *raw,
        "-o",
        str(path),
        "-",
    ]
    subprocess.run(command, input=samples.tobytes(), check=True)
