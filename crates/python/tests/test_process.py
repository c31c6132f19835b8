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
SPARSE = "1...........2...........3...4...........5...........6...7...........8...........9"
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
        "count(SPARSE, None)",
        "generate(clues=17, max_attempts=2**60)",
        "solve_many(__import__('numpy').zeros((20_000_000, 81), 'u1'), threads=1, max_guesses=99)",
        "count_many([SPARSE] * 4, None)",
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


def test_an_exit_while_an_item_is_read_reaches_the_caller(minimal):
    class Exiting:
        def __array__(self, dtype=None, copy=None):
            sys.exit(3)

    with pytest.raises(SystemExit, match="3"):
        ninefold.count_many([*minimal, Exiting(), *minimal], errors="coerce")


def test_a_list_that_shrinks_during_a_call_is_an_error(minimal):
    class Clearing(list):
        def __iter__(self):
            lines.clear()
            return iter([0] * 81)

    lines = [Clearing(), *minimal]
    with pytest.raises(IndexError):
        ninefold.count_many(lines, 1, threads=1)


def test_python_may_exit_while_a_daemon_thread_is_in_a_call():
    script = """
import ninefold, threading, time
def work():
    while True:
        ninefold.count_many(["1" * 81] * 50_000)
threading.Thread(target=work, daemon=True).start()
time.sleep(0.2)
"""
    ran = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, timeout=60, check=True
    )
    assert ran.stderr == b""


def test_strings_do_not_import_numpy():
    script = "import ninefold, sys; ninefold.solve_many(['.' * 81]); print('numpy' in sys.modules)"
    assert python(script) == "False\n"
