"""The installer and the portable zip of `./dev package`."""

import re
import subprocess
import zipfile
from pathlib import Path

import pytest
from harness import PROGRAMS, ROOT, App, Desktop, windows_path

SAMPLES = sorted(path.parent.name for path in ROOT.glob("projects/*/project.json"))
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Skene"


@pytest.fixture(scope="module")
def package() -> Path:
    subprocess.run([ROOT / "scripts/package.sh"], check=True)
    return ROOT / "build/package"


def start_menu(desktop: Desktop) -> set[str]:
    users = Path(desktop.environment["WINEPREFIX"]) / "drive_c/users"
    return {link.stem for link in users.glob("*/AppData/Roaming/**/Programs/Skene/*.lnk")}


def registry(desktop: Desktop, key: str) -> str:
    command = ["wine", "reg", "query", key, "/s"]
    return subprocess.run(command, env=desktop.environment, capture_output=True, text=True).stdout


def test_installing_upgrading_and_uninstalling_leave_the_users_files(desktop, package, tmp_path):
    (setup,) = package.glob("skene-*-setup.exe")
    assert setup.stat().st_size < 30_000_000
    home = tmp_path / "Skene"
    desktop.run("wine", setup, "/S", f"/D={windows_path(home)}")
    entries = {"Skene editor", "Skene manual", *(f"Skene sample - {name}" for name in SAMPLES)}
    assert start_menu(desktop) == entries
    assert windows_path(home) in registry(desktop, UNINSTALL_KEY)
    assert "skene" not in registry(desktop, r"HKCU\Software\Classes").lower()
    assert (home / "LICENSE").read_text() == (ROOT / "LICENSE").read_text()

    edited = home / "projects/lantern/scenes/cylinder.lua"
    edited.write_text("-- my work\n")
    (home / "mine.lua").write_text("skCompile()\n")
    # As an earlier release would have left it: another program, and a page that has gone since.
    (home / "skene.exe").write_text("old")
    (home / "docs/ai.md").rename(home / "docs/old.md")
    listing = home / "installed.txt"
    listing.write_text(listing.read_text("utf-16-le").replace("\\ai.md", "\\old.md"), "utf-16-le")

    desktop.run("wine", setup, "/S")  # It finds the folder by itself.
    assert desktop.run("wine", home / "skene.exe", "--version").startswith("skene ")
    assert (home / "docs/ai.md").exists() and not (home / "docs/old.md").exists()
    assert start_menu(desktop) == entries

    # With _?= it runs to its end, and so cannot remove itself.
    desktop.run("wine", home / "uninstall.exe", "/S", f"_?={windows_path(home)}")
    left = {path.name for path in home.rglob("*") if path.is_file()}
    assert left - {"uninstall.exe"} == {"cylinder.lua", "mine.lua"}
    assert edited.read_text() == "-- my work\n"
    assert not start_menu(desktop) and "InstallLocation" not in registry(desktop, UNINSTALL_KEY)


def test_a_read_only_sample_of_the_portable_zip_opens_as_a_copy(desktop, package, tmp_path):
    (portable,) = package.glob("skene-*-portable.zip")
    with zipfile.ZipFile(portable) as archive:
        archive.extractall(tmp_path)
    (folder,) = tmp_path.glob("skene-*")
    assert (folder / "LICENSE").read_text() in (folder / "licences.txt").read_text()
    for path in (folder / "projects").rglob("*.*"):
        path.chmod(0o444)

    home = tmp_path / "home"
    editor = App(desktop, str(folder / "skene-editor.exe"), SKENE_HOME=windows_path(home))
    try:
        editor.menu("File", "Open Sample", "Lantern")
        editor.wait_for_text("editor", "glade.lua - Skene")
        editor.click("add.box")
        editor.click("file.save")
        editor.wait_for_text("editor", "glade.lua - Skene")
    finally:
        editor.kill()
    assert '"Box"' in (home / "projects/lantern/scenes/glade.lua").read_text()
    assert '"Box"' not in (folder / "projects/lantern/scenes/glade.lua").read_text()


@pytest.mark.parametrize("name", ["skene", "skene-editor", "skene-player"])
def test_each_program_carries_an_icon_and_its_version(name):
    command = ["x86_64-w64-mingw32-windres", "-O", "rc", f"{PROGRAMS}/{name}.exe"]
    resources = subprocess.check_output(command, text=True, errors="replace")
    (version,) = re.findall(r"project\(skene VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())
    assert f'"FileVersion", "{version}"' in resources
    assert f'"OriginalFilename", "{name}.exe"' in resources
    assert "group icon" in resources
