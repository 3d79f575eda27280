"""Adds a teacher's own lessons, edits and assignments to their release."""

from .assignments import masters_of, students_copies
from .files import write_whole
from .messages import Refusal, say
from .notebook import parse
from .originals import Originals
from .private import answered_exercises, answers_program, secret_in
from .project import Project
from .shipping import choose, files_among_notebooks, trust_release


def ship(project: Project, words: list[str]) -> None:
    """A word names a file in notebooks, or else a master. One that begins with masters/ names a master."""
    present, masters = files_among_notebooks(project), list(masters_of(project))
    files, assignments = {}, []
    for word in words:
        _, folder, master = word.replace("\\", "/").rpartition("masters/")
        name = choose(master, masters) if folder else choose(word, list(dict.fromkeys(present + masters)))
        if folder or name not in present:
            assignments.append(name)
        else:
            files[name] = (project.notebooks / name).read_bytes()
            _require_fit(name, files[name])
    copies = students_copies(project, assignments)
    with project.lock("notebooks"):
        for name, content in (files | copies).items():
            write_whole(Originals(project).own_folder / name, content)
            what = f"the students' {name}" if name in copies else f"notebooks/{name}"
            say(f"{what} is now part of your release; its copy is notebooks/.own/{name}")
            if name not in copies and (answered := answered_exercises(name, content)):
                say(f"it has {answered} answered exercise(s), whose answers your class will see")
            for assignment, file in masters_of(project).items() if name.endswith(".java") else []:
                if answers_program(content, file.read_bytes()):
                    say(f"it is an answer to {assignment}, which your class will see; delete that copy to withdraw it")
    trust_release(project)


def _require_fit(name: str, content: bytes) -> None:
    if secret := secret_in(name, content):
        raise Refusal(
            f"notebooks/{name} {secret}, so nothing was shipped. Move a master to masters/, and ship it from there."
        )
    if not name.endswith(".ipynb"):
        return
    if not (notebook := parse(name, content)):
        raise Refusal(f"notebooks/{name} cannot be read as a notebook, so nothing was shipped")
    kernel, info = (notebook["metadata"].get(key, {}) for key in ("kernelspec", "language_info"))
    language = str(kernel.get("language") or info.get("name") or kernel.get("name") or "java")
    if language.casefold() != "java":
        raise Refusal(f"notebooks/{name} is a {language} notebook, but students have only Java, so nothing was shipped")
