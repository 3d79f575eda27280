"""Closes a served folder to other accounts, all but what a student's JupyterLab must read."""

import stat
from pathlib import Path

from .listed import listed
from .messages import Failure, say
from .originals import Originals
from .private import secret_in
from .project import Project
from .shipping import entries_among_notebooks

OPEN = [
    "run",
    "environment.yml",
    "lib",
    "docs",
    "notebooks/.shipped",
    "notebooks/.own",
    ".gridwalk/shipped",
    ".gridwalk/served",
    ".gridwalk/room-code",
]
OTHERS = stat.S_IRWXG | stat.S_IRWXO


def close_to_students(project: Project, environment: Path) -> None:
    needed = [project.root.resolve(), environment.resolve()]

    def holds_what_is_needed(path: Path) -> bool:
        return any(each.is_relative_to(path.resolve()) for each in needed)

    if holds_what_is_needed(project.own_masters):
        raise Failure(f"students must be able to enter {project.own_masters}; give your masters a folder of their own")
    # Otherwise a later command would make these, open to all.
    for folder in (project.target, project.state / "backups", project.root / "masters"):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A link may lead to a folder that is not ours to close, but the masters are closed wherever they are.
    private = [path for path in _unlisted(project) if not path.is_symlink() and not holds_what_is_needed(path)]
    closed = []
    for path in [*private, project.own_masters, project.root / "src"]:
        if path.exists() and (mode := path.stat().st_mode) & OTHERS:
            path.chmod(stat.S_IMODE(mode) & ~OTHERS)
            closed.append(str(path.relative_to(project.root) if path.is_relative_to(project.root) else path))
    if closed:
        say(f"closed to students: {', '.join(closed)}")


def make_private(project: Project, out: str) -> None:
    """On a class server, a new folder of solutions or of marks is made so that no student can enter it."""
    if (project.state / "hub").is_dir() and not Path(out).exists():
        Path(out).mkdir(mode=0o700, parents=True)


def set_notebooks_open(project: Project, is_open: bool) -> None:
    """Closes whole folders, so that a file which is saved or shipped later is closed too."""
    for folder in (project.notebooks, project.state / "shipped"):
        folder.mkdir(parents=True, exist_ok=True)
        mode = stat.S_IMODE(folder.stat().st_mode)
        folder.chmod(mode | 0o055 if is_open else mode & ~OTHERS)


def is_meant_for_all(project: Project, path: Path) -> bool:
    """Tells whether students could read a file if the notebooks were open. Root itself can read anything."""
    real, notebooks = path.resolve(), project.notebooks.resolve()
    folders = [folder for folder in real.parents if not notebooks.is_relative_to(folder)]
    return bool(real.stat().st_mode & stat.S_IROTH) and all(each.stat().st_mode & stat.S_IXOTH for each in folders)


def require_reachable(path: Path, advice: str) -> None:
    for folder in (path, *path.parents):
        if folder.is_dir() and not folder.stat().st_mode & stat.S_IXOTH:
            raise Failure(f"students must be able to read {path}, but {folder} is closed to them; {advice}")


def _unlisted(project: Project) -> list[Path]:
    """Returns what lies in an open folder and is not meant for students. They may have all of lib."""
    originals = Originals(project)
    handouts = [project.notebooks / name for name in entries_among_notebooks(project)]
    handouts += [originals.own_folder / name for name in originals.own_names()]
    files = [path for path in handouts if not (path.is_file() and secret_in(path.name, path.read_bytes()))]
    files += [*listed(project, "docs"), *(project.root / name for name in OPEN)]
    allowed = {*files, *(folder for file in files for folder in file.parents)}
    present = [path for folder in (project.state, project.root / "docs", project.root) for path in folder.glob("*")]
    return sorted(
        path for path in [*present, *project.notebooks.rglob("*")] if path.parent in allowed and path not in allowed
    )
