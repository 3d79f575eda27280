"""Starts other programs, in the same way on every system."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import IO, NoReturn

from .messages import Failure

WINDOWS = os.name == "nt"

type Word = str | Path


def run(*words: Word, folder: Path | None = None, is_aside: bool = True, errors: IO[bytes] | int | None = None) -> int:
    """Returns the program's status. With is_aside its output goes to stderr, which keeps stdout for the result."""
    output = (errors or sys.stderr) if is_aside else None
    with subprocess.Popen(_located(words), cwd=folder, stdout=output, stderr=errors) as program:
        try:
            return program.wait()
        except KeyboardInterrupt:
            # Ctrl-C has reached the program too, and it tidies up before our locks are freed.
            program.wait()
            raise


def hand_over(*words: Word) -> NoReturn:
    """Replaces the launcher's process with the program, as exec does."""
    command = _located(words)
    if WINDOWS:
        # Windows has no exec, so the launcher waits, and leaves Ctrl-C to the program.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the program would inherit that
    os.execv(command[0], command)


def _located(words: tuple[Word, ...]) -> list[str]:
    """Looks the program up on PATH. Windows itself would miss mvn.cmd, and would prefer the launcher's own python."""
    program = shutil.which(words[0])
    if program is None:
        raise Failure(f"there is no program named {words[0]}")
    return [program, *map(str, words[1:])]
