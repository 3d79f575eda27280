"""Files that stay whole when a command is interrupted, or run twice at once."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from .messages import say


def checksum(content: bytes) -> str:
    """Ignores carriage returns at line ends, which a checkout or an editor on Windows may add."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file() and "__pycache__" not in file.parts)


def write_whole(file: Path, content: bytes) -> None:
    """Writes a file atomically: a reader finds the old content or the new, and never a part."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        with draft.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def copy(here: Path, there: Path) -> None:
    """Copies a file or a folder, without Python's caches."""
    there.parent.mkdir(parents=True, exist_ok=True)
    if here.is_dir():
        shutil.copytree(here, there, ignore=shutil.ignore_patterns("__pycache__"), copy_function=shutil.copy)
    else:
        shutil.copy(here, there)


def remove_folder(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)


def unused(path: Path) -> Path:
    """Returns the path, or the first of STEM-2, STEM-3... that is free."""
    choices = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(choice for choice in choices if not choice.exists())


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """Waits until no other launcher holds this lock. The system frees it if its holder is killed."""
    file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(file)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        say(f"waiting for another start to finish; its lock is {file}")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
