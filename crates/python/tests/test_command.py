"""The command that the wheel installs, against the one that cargo builds."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

DATA = Path(__file__).parents[3] / "data"
INSTALLED = os.environ.get("NINEFOLD_INSTALLED", Path(sys.executable).with_name("ninefold"))


def run(program, arguments, folder):
    words = [word.replace("DATA", str(DATA)) for word in arguments.split()]
    ran = subprocess.run(
        [program, *words], input=b"123", capture_output=True, cwd=folder, check=False
    )
    return ran.returncode, ran.stdout, ran.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "--version",
        "solve --help",
        "solve --no-such-flag",
        "solve -q DATA/minimal.txt --format csv",
        "solve -q ................",
        "solve -q -",
        "solve -q \udcff.txt",
        "rate -q DATA/starter.txt",
        "generate -q -n 20 --seed 1",
        "completions bash",
    ],
)
def test_it_gives_the_same_output_errors_and_status(arguments, tmp_path):
    built = Path(os.environ["NINEFOLD_COMMAND"]).absolute()
    assert run(INSTALLED, arguments, tmp_path) == run(built, arguments, tmp_path)


def test_it_can_time_itself_as_a_process(tmp_path):
    (tmp_path / "one.txt").write_text((DATA / "easy.txt").read_text()[:82])
    (tmp_path / "ninefold").symlink_to(INSTALLED)
    words = ["bench", "one.txt", "--repeats", "1", "--against", "./ninefold solve {}"]
    ran = subprocess.run(
        [INSTALLED, *words], capture_output=True, text=True, cwd=tmp_path, check=True
    )
    assert len(re.findall(r"ninefold solve \{\} +1 of 1", ran.stdout)) == 2


def test_ctrl_c_ends_it_and_a_closed_pipe_is_silent():
    words = [INSTALLED, "enumerate", "-q", "--no-limit", "." * 81]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(words, **pipes) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == -signal.SIGINT
    with subprocess.Popen(words, **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")
