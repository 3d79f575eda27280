"""A folder's own release: trusting it, going back to it, and naming the files among its notebooks."""

import re
from pathlib import Path, PurePosixPath

from .files import checksum, unused, write_whole
from .messages import Failure, Refusal, say
from .notebook import notary, parse
from .originals import Originals
from .project import Project


def trust_release(project: Project) -> None:
    """Trusts the notebooks that are still as shipped, and keeps a copy of each before anyone can edit it."""
    originals = Originals(project)
    with project.lock("notebooks"), notary(project) as trusted:
        for name, content in originals.unedited().items():
            originals.keep(name, content)
            if notebook := parse(name, content):
                trusted.sign(notebook)


def choose(word: str, names: list[str]) -> str:
    """Returns the name that a user means by 3, 03, homework-2, a file's name or its path."""
    typed = word.replace("\\", "/").rpartition("notebooks/")[2].removeprefix("./").casefold()
    start = f"{typed.zfill(2) if typed.isdigit() else typed}-"
    exact = [name for name in names if typed in (name.casefold(), name.casefold().removesuffix(".ipynb"))]
    meant = exact or [name for name in names if name.casefold().startswith(start)]
    if len(meant) != 1:
        short = [re.sub(r"^(\d\d|homework-\d+)-.*", r"\1", name) for name in names]
        raise Refusal(f"NAME = {word}, but it must be one of {' '.join(meant or short)}")
    return meant[0]


def set_aside(file: Path) -> Path:
    """Renames a user's file, to make room for a shipped one."""
    return file.rename(unused(file.with_name(f"my-{file.name}")))


def fresh(project: Project, word: str) -> None:
    originals = Originals(project)
    with project.lock("notebooks"):
        name = choose(word, originals.names())
        file, original = project.notebooks / name, originals.released(name)
        if original is None:
            raise Failure(
                f"found no unedited {name} in .gridwalk/shipped or in git, so nothing was changed."
                " Take one from a new download."
            )
        if file.is_file() and checksum(file.read_bytes()) == checksum(original):
            say(f"notebooks/{name} is already as it was shipped")
            return
        if file.exists():
            say(f"your work is now in notebooks/{PurePosixPath(name).with_name(set_aside(file).name)}")
        write_whole(file, original)
    trust_release(project)
    say(f"notebooks/{name} is fresh. If it is open in JupyterLab, choose File > Reload Notebook from Disk.")


def entries_among_notebooks(project: Project) -> list[str]:
    """Leaves out what is hidden, and the work that `fresh` has set aside."""
    paths = [file.relative_to(project.notebooks) for file in project.notebooks.rglob("*", recurse_symlinks=True)]
    visible = {path for path in paths if not any(part.startswith(".") for part in path.parts)}
    return sorted(path.as_posix() for path in visible if not _was_set_aside(path, visible))


def files_among_notebooks(project: Project) -> list[str]:
    return [name for name in entries_among_notebooks(project) if (project.notebooks / name).is_file()]


def to_serve(project: Project) -> dict[str, Path]:
    """Returns what a class server hands out. An assignment shipped from its master is only among the copies."""
    originals = Originals(project)
    copies = {name: originals.own_folder / name for name in originals.own_names()}
    return copies | {name: project.notebooks / name for name in entries_among_notebooks(project)}


def _was_set_aside(path: Path, present: set[Path]) -> bool:
    if not path.stem.startswith("my-"):
        return False
    stem = path.stem.removeprefix("my-")
    return any(path.parent / f"{each}{path.suffix}" in present for each in (stem, re.sub(r"-\d+$", "", stem)))
