"""Output that cannot be written, and what a smaller install can still do."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "beatkeeper_tools"]
OUTPUTS = ("--png", "--gif", "--wav")
needs_a_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.fixture
def script(file):
    return file("press 1\npress 2\npress play\npress play\nwait 2s")


@pytest.mark.parametrize("option", OUTPUTS)
def test_a_name_that_is_too_long(refusal, script, tmp_path, option):
    assert "cannot write" in refusal("run", script, option, tmp_path / ("x" * 300))


@needs_a_full_disk
@pytest.mark.parametrize("option", OUTPUTS)
def test_a_full_disk(refusal, script, option):
    assert "Make room" in refusal("run", script, option, "/dev/full")


def test_a_folder_without_permission_keeps_the_old_file(refusal, script, file, monkeypatch):
    def deny(*_):
        raise PermissionError(13, "Permission denied")

    old = file("old", "out.png")
    monkeypatch.setattr(Path, "replace", deny)  # a test may run as root, whom no mode stops
    assert "Permission denied" in refusal("run", script, "--png", old)
    assert (old.read_text(), len(os.listdir(old.parent))) == ("old", 2)


@pytest.mark.parametrize("option", OUTPUTS)
def test_a_read_only_file_is_not_replaced(refusal, script, file, option):
    kept = file("mine", "kept")
    kept.chmod(0o444)
    assert "read-only" in refusal("run", script, option, kept)
    assert kept.read_text() == "mine"


def test_two_outputs_with_one_name(refusal, script, tmp_path):
    (tmp_path / "sub").mkdir()
    same = ("--gif", tmp_path / "out", "--wav", tmp_path / "sub" / ".." / "out")
    assert "two outputs" in refusal("run", script, *same)
    assert not (tmp_path / "out").exists()


@needs_a_full_disk
@pytest.mark.parametrize("redirection", [">/dev/full", ">&-"])
@pytest.mark.parametrize("arguments", ["judge q h", "demo --seed 1", "--help", "--version"])
def test_a_full_or_closed_stdout(arguments, redirection):
    shell = ["sh", "-c", f'"$@" {arguments} {redirection}', "sh", *COMMAND]
    result = subprocess.run(shell, stderr=subprocess.PIPE, text=True, check=False)
    assert result.returncode == 1
    assert (result.stderr.count("\n"), "cannot print" in result.stderr) == (1, True)


def test_without_mpy_cross_it_plays_and_flash_says_why_not(script):
    def run(*arguments):
        program = "import sys; sys.modules['mpy_cross'] = None; import beatkeeper_tools.__main__"
        command = [sys.executable, "-c", program, *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    assert "Get ready" in run("run", script).stdout
    refused = run("flash")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "needs mpy-cross" in refused.stderr
