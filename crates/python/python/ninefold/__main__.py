"""The `ninefold` command, also run as `python -m ninefold`."""

import shutil
import signal
import sys
import sysconfig

from ninefold import _native


def main() -> int:
    """Run the command line in `sys.argv`, and return its exit status."""
    # Python's own handler only makes a note of Ctrl-C, which nothing would read until the end.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # `bench --against` times the command as a process, and the running program is only Python.
    program = shutil.which("ninefold", path=sysconfig.get_path("scripts")) or "ninefold"
    return _native.run_command(program, sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
