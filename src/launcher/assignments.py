"""Writes the students' copies of assignments, for a release."""

import tempfile
from pathlib import Path

from .files import files_in
from .messages import Failure
from .originals import Release
from .programs import run
from .project import Project
from .teaching import teacher_command


def masters_of(project: Project) -> dict[str, Path]:
    """Returns each master by its file's name. A teacher's own takes the place of ours."""
    folders = (project.root / "src/homework", project.own_masters)
    return {file.name: file for folder in folders for file in sorted(folder.glob("[!.]*.ipynb"))}


def students_copies(project: Project, names: list[str]) -> Release:
    """Tries out the masters of these names, and returns their notebooks and starter files."""
    if not names:
        return {}
    with tempfile.TemporaryDirectory() as scratch:  # other accounts cannot enter it, and it gets the solutions too
        out = Path(scratch, "homework")
        if run(*teacher_command(project, "homework", [str(out), *names, "--without-mutants"])):
            raise Failure("nothing was given out, since the homework could not be written; the reason is above")
        return {file.name: file.read_bytes() for file in files_in(out / "student")}
