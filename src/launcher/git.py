"""Asks git about a folder."""

import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from .messages import Failure
from .programs import Word


def git(folder: Path, *arguments: Word) -> bytes:
    """Returns what git prints, or fails with its own words."""
    if not shutil.which("git"):
        raise Failure("this needs git, which is not on PATH")
    done = subprocess.run(["git", "--literal-pathspecs", "-C", folder, *arguments], capture_output=True)
    if done.returncode:
        raise Failure(f"git says: {(done.stderr or done.stdout).decode(errors='replace').strip()}")
    return done.stdout


def try_git(folder: Path, *arguments: Word) -> bytes | None:
    try:
        return git(folder, *arguments)
    except Failure:
        return None


def versions_of(folder: Path, path: str) -> Iterator[bytes]:
    """Yields what a file has held, newest first. There is nothing outside a clone."""
    for commit in (try_git(folder, "log", "--format=%H", "--", path) or b"").decode().split():
        if (content := try_git(folder, "show", f"{commit}:./{path}")) is not None:
            yield content
