"""Living in a Python process: signals, the GIL, forks, and NumPy being absent."""

import multiprocessing
import subprocess
import sys

import pytest

import ninefold

# The timer's thread can send the signal only if the call has released the GIL, and none of the
# calls would end before the time limit by itself.
INTERRUPT = """
import ninefold, signal, threading
MONSTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
try:
    ninefold.{call}
except KeyboardInterrupt:
    print(ninefold.solve_many(["." * 81]).statuses)
"""


def python(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)


@pytest.mark.parametrize(
    "call",
    [
        "count('.' * 81, None)",
        "generate(clues=17, max_attempts=2**60)",
        "solve_many(__import__('numpy').zeros((20_000_000, 81), 'u1'), threads=1, max_guesses=99)",
        "count_many(['.' * 81] * 4, None)",
        "count('.' * 256, None, size=16)",
        "rate_many([MONSTER] * 10_000, nested=True)",
    ],
)
def test_ctrl_c_from_another_thread_stops_a_long_call(call):
    assert python(INTERRUPT.format(call=call)) == "['multiple']\n"


def test_a_forked_child_can_use_threads_after_its_parent(puzzle):
    lines = [puzzle["easy1"]] * 500
    expected = ninefold.solve_many(lines)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(ninefold.solve_many, [lines]).get(60) == expected


def test_strings_do_not_import_numpy():
    script = "import ninefold, sys; ninefold.solve_many(['.' * 81]); print('numpy' in sys.modules)"
    assert python(script) == "False\n"
