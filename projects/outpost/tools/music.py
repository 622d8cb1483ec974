"""Two loops in D minor over the same chords: a slow one for the title, and one to fight to."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from geometry import Array
from synth import RATE, band, glide, hiss, mixed, save, saw, sine, steady, struck

# MIDI notes. Each chord lasts for two bars of four beats.
CHORDS = [(50, 53, 57), (46, 50, 53), (53, 57, 60), (48, 52, 55)]
BEATS_IN_A_CHORD = 8
# For each chord: a beat, a note and its beats.
TUNE = [
    [(0, 69, 3), (3, 74, 1), (4, 72, 2), (6, 69, 2)],
    [(0, 70, 3), (3, 69, 1), (4, 65, 4)],
    [(0, 69, 3), (3, 72, 1), (4, 77, 2), (6, 76, 2)],
    [(0, 72, 3), (3, 74, 1), (4, 76, 2), (6, 67, 2)],
]

Notes = Iterator[tuple[float, Array]]  # A beat, and what starts on it.


def strings(note: float, seconds: float, brightness: float) -> Array:
    hertz = 440 * 2 ** ((note - 69) / 12)
    voices = [saw(steady(hertz * detune, seconds)) for detune in (0.996, 1, 1.005)]
    return band(np.mean(voices, axis=0), 30, brightness)


def pads(beat: float) -> Notes:
    for index, chord in enumerate(CHORDS):
        for note in (chord[0] - 12, *chord):
            held = strings(note, (BEATS_IN_A_CHORD + 2) * beat, 800)
            yield index * BEATS_IN_A_CHORD, 0.2 * held * np.hanning(len(held)) ** 0.6


def arpeggio(beat: float, step: float) -> Notes:
    for i, at in enumerate(np.arange(0, len(CHORDS) * BEATS_IN_A_CHORD, step)):
        note = CHORDS[int(at // BEATS_IN_A_CHORD)][(0, 2, 1, 2, 0, 1, 2, 1)[i % 8]]
        yield at, 0.17 * struck(strings(note + 12 * (1 + (i % 8 == 4)), beat, 2200), beat / 5)


def tune(beat: float) -> Notes:
    for index, phrase in enumerate(TUNE):
        for at, note, beats in phrase:
            held = strings(note, beats * beat, 1900)
            yield index * BEATS_IN_A_CHORD + at, 0.3 * struck(held, 3 * beat, 0.04)


def rhythm(beat: float) -> Notes:
    kick = 0.8 * struck(sine(glide(160, 46, 0.025, 0.3)), 0.1)
    snare = 0.4 * struck(hiss(700, 7000, 0.25) + sine(glide(260, 180, 0.02, 0.25)), 0.055)
    hat = 0.09 * struck(hiss(6000, 14000, 0.08), 0.018)
    for sixteenth in range(4 * len(CHORDS) * BEATS_IN_A_CHORD):
        at, in_bar = sixteenth / 4, sixteenth % 16
        yield at, hat * (1 if in_bar % 4 == 2 else 0.4)
        if in_bar in (0, 6, 8, 11):
            yield at, kick
        if in_bar in (4, 12) or sixteenth % 64 > 60:
            yield at, snare
        if in_bar % 4 != 1:
            note = CHORDS[int(at // BEATS_IN_A_CHORD)][0] - (0 if in_bar in (6, 14) else 12)
            yield at, 0.55 * struck(strings(note, beat / 3, 600), beat / 4, 0.004)


def song(beat: float, verses: Sequence[Sequence[Notes]]) -> Array:
    """In stereo, with an echo that differs on each side."""
    length = len(CHORDS) * BEATS_IN_A_CHORD
    notes = [
        ((index * length + at) * beat, signal)
        for index, parts in enumerate(verses)
        for part in parts
        for at, signal in part
    ]
    dry = mixed(*notes, loop=len(verses) * length * beat)
    wet = band(dry, 350, 3000)
    sides = [dry + 0.35 * np.roll(wet, round(delay * beat * RATE)) for delay in (0.75, 1.5)]
    return np.asarray(np.tanh(np.stack(sides, axis=1)))


def write(folder: Path) -> None:
    slow, fast = 60 / 90, 60 / 126
    title = [[pads(slow), arpeggio(slow, 0.5)], [pads(slow), arpeggio(slow, 0.5), tune(slow)]]
    save(folder / "title.ogg", song(slow, title), quality=0)
    fight = [
        [pads(fast), rhythm(fast)],
        [pads(fast), rhythm(fast), arpeggio(fast, 0.25)],
        [pads(fast), rhythm(fast), arpeggio(fast, 0.25), tune(fast)],
        [pads(fast), arpeggio(fast, 0.5)],
    ]
    save(folder / "fight.ogg", song(fast, fight), quality=0)
