"""Replaces the parts of a folder that are Gridwalk's own, such as lib and docs."""

import filecmp
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .files import checksum, copy, files_in, remove_folder
from .git import try_git, versions_of
from .messages import Failure, say
from .packing_list import PATH, PackingList
from .project import CODE_PARTS, Project

PROGRAM = ["docs", "README.md", "environment.yml", "lib", "run", "run.cmd"]
SOURCES = ["pom.xml", ".ci", *(f"src/{part}" for part in ["main", "teacher", "test", "bench", "homework", *CODE_PARTS])]

# A user may have added a jar, a page or a master to these.
OPEN_FOLDERS = ["lib", "docs", "src/homework"]


def replace_parts(project: Project, source: Project, backup: Path) -> list[str]:
    """Returns the parts that differed. What they held before is in the backup."""
    incoming = project.state / "incoming"
    remove_folder(incoming)
    parts = [part for part in PROGRAM + SOURCES if (source.root / part).exists()]
    for part in parts:
        copy(source.root / part, incoming / part)
        if part in OPEN_FOLDERS:
            _carry_additions(project, source, part, incoming)
    changed = [part for part in parts if not _are_alike(project.root / part, incoming / part)]
    if "lib" not in changed and (incoming / PATH).exists():
        (incoming / PATH).replace(project.root / PATH)
    if "src/homework" in changed:
        _rescue_masters(project, source)
    if project.has_sources and not source.has_sources:
        # Otherwise the next start would run the old launcher, and build the old sources over the new jar.
        changed += ["pom.xml", "src/launch.py"]
        say("an archive comes built, so pom.xml goes to the backup, and this folder can no longer build or package")
    with _undisturbed():
        _swap(project.root, incoming, backup, changed)
    remove_folder(incoming)
    for file in (file for part in changed for file in files_in(backup / part)):
        if _are_alike(file, project.root / file.relative_to(backup)):
            file.unlink()  # most of lib is jars that never change
    return changed


def _carry_additions(project: Project, source: Project, part: str, incoming: Path) -> None:
    """Copies what the folder's own release did not bring, at any depth, unless the new one needs its name."""
    brought = {PATH, *PackingList.of(project).files}
    if part == "lib" and source.is_clone:  # a folder with no packing list may hold the launcher of an older release
        brought |= set((try_git(source.root, "log", "--format=", "--name-only", "lib") or b"").decode().splitlines())
    for file in (project.root / part).rglob("*"):
        path = file.relative_to(project.root)
        is_added = path.as_posix() not in brought and "__pycache__" not in path.parts
        is_free = not (incoming / path).exists() and not any((incoming / each).is_file() for each in path.parents)
        if is_added and is_free and (file.is_file() or file.is_symlink()):
            (incoming / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, incoming / path, follow_symlinks=False)


def _swap(root: Path, incoming: Path, backup: Path, parts: list[str]) -> None:
    """Makes every move or none."""
    moves = [move for part in parts for move in ((root / part, backup / part), (incoming / part, root / part))]
    made: list[tuple[Path, Path]] = []
    try:
        for here, there in moves:
            if here.exists():
                there.parent.mkdir(parents=True, exist_ok=True)
                made.append((here, here.rename(there)))
    except OSError as fault:
        for here, there in reversed(made):
            there.rename(here)
        raise Failure(
            f"could not replace {fault.filename} ({fault.strerror}). Stop JupyterLab if it is running, and try again."
        ) from fault


def _rescue_masters(project: Project, source: Project) -> None:
    """A shipped master that the teacher may have edited moves to their own folder, where it overrides ours."""
    for master in (project.root / "src/homework").glob("*.ipynb"):
        path, content = f"src/homework/{master.name}", master.read_bytes()
        if (source.root / path).exists() and not (project.own_masters / master.name).exists():
            ours = [(source.root / path).read_bytes(), *versions_of(source.root, path)]
            if checksum(content) not in map(checksum, ours):
                project.own_masters.mkdir(mode=0o700, parents=True, exist_ok=True)
                say(f"your {path} is now {shutil.copy(master, project.own_masters)}")


def _are_alike(one: Path, other: Path) -> bool:
    if one.is_dir() and other.is_dir():
        names = {file.relative_to(folder) for folder in (one, other) for file in files_in(folder)}
        # Packing the same files again makes no new release.
        return all(_are_alike(one / name, other / name) for name in names - {Path(Path(PATH).name)})
    return one.is_file() and other.is_file() and filecmp.cmp(one, other, shallow=False)


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Ignores Ctrl-C for the instant in which the folder has no launcher."""
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
