"""Sound in the Windows programs. OpenAL's wave writer stands in for a sound card."""

import subprocess
import wave
from pathlib import Path

import numpy as np
from harness import PROGRAMS, App, Desktop, wait_for, windows_path
from scenes import dump, node, write_scene

RATE = 48000
TONE = "sounds/tone.wav"


def write_tone(folder: Path) -> None:
    (folder / "sounds").mkdir(exist_ok=True)
    with wave.open(str(folder / TONE), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        waves = np.sin(2 * np.pi * 440 * np.arange(20 * RATE) / RATE)
        file.writeframes((12000 * waves).astype("<i2").tobytes())


def pitch_of(samples: bytes) -> int:
    """Of 16-bit stereo, to the nearest 10 Hz. Silence is 0."""
    both = np.frombuffer(samples, "<i2").astype(float).reshape(-1, 2).sum(axis=1)
    if both.std() < 20:
        return 0
    return 10 * round(int(np.abs(np.fft.rfft(both)).argmax()) * RATE / len(both) / 10)


class Card:
    """What a program that is given these variables sends to its device."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / "card.wav"
        settings = folder / "alsoft.ini"
        settings.write_text(
            f"[general]\ndrivers=wave\nchannels=stereo\nsample-type=int16\nfrequency={RATE}\n"
            f"[wave]\nfile={windows_path(self.file)}\n"
        )
        self.variables = {"ALSOFT_CONF": windows_path(settings)}

    def wait_for_pitch(self, hertz: int) -> None:
        def is_heard() -> bool | None:
            latest = self.file.read_bytes()[-RATE * 4 // 5 :] if self.file.exists() else b""
            return (len(latest) == RATE * 4 // 5 and pitch_of(latest) == hertz) or None

        wait_for(is_heard, f"{hertz} Hz")


def test_a_sound_is_previewed_dropped_tuned_and_played(open_editor, tmp_path):
    write_tone(tmp_path)
    card = Card(tmp_path)
    scene = write_scene(tmp_path / "yard.lua", node("camera", "eye", position=(0, -3, 1)))
    editor = open_editor(scene, **card.variables)
    asset = f"assets.files/{TONE}"
    editor.item(asset)
    assert not card.file.exists()
    editor.click(asset, times=2)
    card.wait_for_pitch(440)
    editor.click(asset, button=3)
    editor.choose("Listen or Stop")
    card.wait_for_pitch(0)

    editor.drag(asset, "viewport")
    editor.click(editor.field("sound.buttons").at())
    card.wait_for_pitch(440)
    editor.type_into("pitch", 0, "1.5")
    card.wait_for_pitch(660)
    editor.click(editor.field("sound.buttons").at())
    card.wait_for_pitch(0)

    editor.type_into("pitch", 0, "8")
    editor.click(editor.field("sound.buttons").at())
    card.wait_for_pitch(3520)
    wait_for(lambda: editor.field("sound.buttons").text == "Listen" or None, "the preview's end")
    editor.key("ctrl+z")

    for key, hertz in (("F5", 660), ("F6", 0), ("F6", 660), ("F5", 0)):
        editor.key(key)
        card.wait_for_pitch(hertz)
    editor.key("ctrl+z")
    editor.click("sound.hear")
    card.wait_for_pitch(440)
    editor.save()
    (sound,) = (each["params"] for each in dump(scene).values() if each["target"] == "sound")
    assert (sound["file"], sound["pitch"]) == (TONE, 1)
    editor.close()


def test_a_packed_game_is_heard_and_with_no_device_warns_once(desktop: Desktop, tmp_path):
    (tmp_path / "tune/scenes").mkdir(parents=True)
    write_tone(tmp_path / "tune")
    write_scene(tmp_path / "tune/scenes/main.lua", node("sound", "tone", file=TONE, is_flat=True))
    (tmp_path / "tune/project.json").write_text('{"title": "Tune"}')
    words = ["pack", windows_path(tmp_path / "tune"), "-o", windows_path(tmp_path / "out")]
    subprocess.run(["wine", PROGRAMS / "skene.exe", *words], env=desktop.environment, check=True)
    assert "OpenAL Soft" in (tmp_path / "out/licences.txt").read_text()
    game = tmp_path / "out/Tune.exe"

    card = Card(tmp_path)
    player = App(desktop, str(game), "--size", "320x200", **card.variables)
    try:
        card.wait_for_pitch(440)
    finally:
        player.kill()

    def warnings(**variables: str) -> list[str]:
        return subprocess.run(
            ["wine", game, "--size", "320x200", "--frames", "5"],
            env=desktop.environment | variables,
            capture_output=True,
            text=True,
            check=True,
        ).stderr.splitlines()

    (line,) = warnings(ALSOFT_DRIVERS="none")
    assert line.endswith("warning: nothing will be heard: there is no sound device")
    (tmp_path / "out/soft_oal.dll").unlink()
    (line,) = warnings()
    assert line.endswith("nothing will be heard: soft_oal.dll is not beside the program")


def test_windows_records_a_side_and_a_pitch(desktop: Desktop, tmp_path):
    write_tone(tmp_path)
    scene = write_scene(
        tmp_path / "a.lua",
        node("camera", "ear"),
        node("sound", "tone", file=TONE, position=(2, 0, 0)),
    )
    words = ["record", windows_path(scene), "-o", windows_path(tmp_path / "a.wav"), "--time", "1"]
    subprocess.run(["wine", PROGRAMS / "skene.exe", *words], env=desktop.environment, check=True)
    with wave.open(str(tmp_path / "a.wav")) as file:
        assert file.getparams()[:4] == (2, 2, RATE, RATE)
        samples = file.readframes(RATE)
    left, right = np.frombuffer(samples, "<i2").reshape(-1, 2).T
    assert pitch_of(samples) == 440 and right.std() > 3500 > 4 * left.std()
