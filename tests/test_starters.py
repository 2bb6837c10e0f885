"""The files to double-click. The Mac's runs here on a tiny stand-in for kitgen's folder."""

import os
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from kitgen import starter

ROOT = Path(__file__).parents[1]
MAC, WINDOWS = ROOT / "Start kitgen on Mac.command", ROOT / "Start kitgen on Windows.bat"
SONOMA = "Darwin Kernel Version 23.6.0: root:xnu-10063.141.2~1/RELEASE_ARM64_T8103"
SEQUOIA = "Darwin Kernel Version 24.3.0: root:xnu-11215.81.4~3/RELEASE_ARM64_T6000"
INTEL = "Darwin Kernel Version 23.6.0: root:xnu-10063.141.2~1/RELEASE_X86_64"
needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="It needs a Unix shell.")


class Mac:
    def __init__(self, home):
        self.home, self.tools, self.wheels = home, home / "bin", home / "wheels"
        self.tools.mkdir()
        self.wheels.mkdir()
        for tool in ("dirname", "cat"):
            (self.tools / tool).symlink_to(shutil.which(tool))

    def install_python(self):
        python = Path(sys.base_prefix, "bin", "python3").resolve()
        (self.tools / f"python3.{sys.version_info.minor}").symlink_to(python)

    def go_online(self):
        with zipfile.ZipFile(self.wheels / "pips-1-py3-none-any.whl", "w") as wheel:
            wheel.writestr("pips.py", "COUNT = 21")
            wheel.writestr("pips-1.dist-info/METADATA", "Name: pips\nVersion: 1")
            wheel.writestr("pips-1.dist-info/WHEEL", "Wheel-Version: 1.0")
            wheel.writestr("pips-1.dist-info/RECORD", "")

    def download(self, edition):
        folder = self.home / "Téléchargements" / f"kitgen {edition} (Zoë's & mine)"
        (folder / "kitgen").mkdir(parents=True)
        shutil.copy(starter.__file__, folder / "kitgen")
        (folder / "pyproject.toml").write_text('[project]\ndependencies = ["pips"]')
        main = f"def main(): print('edition {edition}', pips.COUNT, *sys.argv[1:5])"
        (folder / "kitgen" / "cli.py").write_text(f"import sys, pips\n{main}")
        return Path(shutil.copy(MAC, folder))

    def double_click(self, file):
        env = {"HOME": self.home, "PATH": self.tools, "PIP_CONFIG_FILE": os.devnull}
        env |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": self.wheels}
        ran = subprocess.run([file], input="\n", capture_output=True, encoding="utf-8", env=env)
        return ran.returncode, ran.stdout + ran.stderr


@needs_a_shell
def test_a_failed_set_up_is_retried_and_a_newer_kitgen_then_starts_offline(tmp_path):
    mac = Mac(tmp_path)
    mac.install_python()
    old = mac.download("one")
    opened = f"21 -C {tmp_path}/Documents/kitgen campaigns/My campaign serve --open"

    status, said = mac.double_click(old)
    assert status == 1
    assert "Check that this computer is online" in said
    assert "Press Return" in said

    mac.go_online()
    status, said = mac.double_click(old)
    assert (status, f"edition one {opened}" in said) == (0, True)

    shutil.rmtree(mac.wheels)
    shutil.rmtree(old.parent)
    status, said = mac.double_click(mac.download("two"))
    assert (status, f"edition two {opened}" in said) == (0, True)
    assert "Setting kitgen up" not in said


@pytest.mark.skipif(sys.platform != "linux", reason="A Mac's own Python would be found.")
def test_with_no_python_the_window_says_where_to_get_one_and_waits(tmp_path):
    mac = Mac(tmp_path)

    status, said = mac.double_click(mac.download("one"))

    assert status == 1
    assert "python.org" in said
    assert "Press Return" in said


@needs_a_shell
def test_a_starter_that_was_taken_out_of_its_folder_says_so(tmp_path):
    _, said = Mac(tmp_path).double_click(shutil.copy(MAC, tmp_path))

    assert "Put it back" in said


def test_each_starter_has_its_systems_line_endings():
    assert b"\r" not in MAC.read_bytes()
    assert b"\n" not in WINDOWS.read_bytes().replace(b"\r\n", b"")
    assert WINDOWS.read_bytes().isascii()


@pytest.mark.parametrize(
    ("python", "suits"),
    [
        (((3, 11), "win-amd64", "AMD64", "10.0", True), True),
        (((3, 15), "win-amd64", "ARM64", "10.0", True), True),
        (((3, 14), "win-arm64", "ARM64", "10.0", True), False),
        (((3, 14), "win32", "AMD64", "10.0", False), False),
        (((3, 14), "win-amd64", "AMD64", "10.0", False), False),
        (((3, 16), "win-amd64", "AMD64", "10.0", True), False),
        (((3, 15), "macosx-11.0-universal2", "arm64", SEQUOIA, True), True),
        (((3, 15), "macosx-11.0-universal2", "arm64", SONOMA, True), False),
        (((3, 14), "macosx-11.0-universal2", "arm64", SONOMA, True), True),
        (((3, 14), "macosx-14.0-x86_64", "x86_64", SEQUOIA, True), False),
        (((3, 15), "macosx-11.0-universal2", "x86_64", INTEL, True), True),
    ],
)
def test_a_python_that_would_miss_a_library_is_passed_over(python, suits):
    assert starter.suits(starter.Python(*python)) is suits


@pytest.mark.parametrize(
    ("libc", "asked"),
    [(None, True), (("glibc", "2.28"), True), (("glibc", "2.17"), False), (("", ""), False)],
)
def test_plutoprint_is_left_out_on_a_linux_that_cannot_load_it(libc, asked):
    assert any(need.startswith("plutoprint") for need in starter.needs(libc)) is asked


def test_new_needs_are_fetched_and_a_set_up_that_was_cut_short_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setattr(starter, "_fetch", lambda wanted, folder: True)
    cut_short = starter.libraries(tmp_path, ["pips>=1"])
    (cut_short / "ready").unlink()
    first = starter.libraries(tmp_path, ["pips>=1"])
    assert first != cut_short
    os.utime(cut_short, (0, 0))

    second = starter.libraries(tmp_path, ["pips>=2"])

    assert set(tmp_path.iterdir()) == {first, second}
    assert first != second


@pytest.mark.parametrize(("typed", "name"), [([""], "Wolves"), (["9", "x", " 2 "], "Ærø")])
def test_among_several_campaigns_the_last_played_is_first(tmp_path, monkeypatch, typed, name):
    for played, folder in enumerate(["Ærø", "Wolves", ".Trash"]):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "campaign.yaml").touch()
        os.utime(tmp_path / folder / "campaign.yaml", (played, played))
    answers = iter(typed)
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))

    assert starter.choose_campaign(tmp_path) == tmp_path / name


@needs_a_shell
def test_the_desk_opens_a_browser_and_refuses_a_port_that_is_taken(tmp_path):
    serve = [sys.executable, "-m", "kitgen", "-C", tmp_path, "serve", "--open", "--port"]
    env = os.environ | {"BROWSER": "echo"}
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        refused = subprocess.run([*serve, port], capture_output=True, text=True, env=env)
    assert f"cannot use port {port}" in refused.stderr

    with subprocess.Popen([*serve, "0"], stdout=subprocess.PIPE, text=True, env=env) as desk:
        announced, _, opened = (desk.stdout.readline() for _ in range(3))
        desk.terminate()
    assert announced == f"The desk is at {opened}"
