"""Sets and grades homework, and opens the room."""

import os
import re
import shutil
from pathlib import Path
from typing import NoReturn
from urllib.parse import quote

from .files import write_whole
from .kernel import heap_size
from .lab import open_folder
from .messages import Failure, Refusal, say
from .programs import Word, hand_over
from .project import Project
from .start import prepare

# This JVM shares the machine's memory with the submissions', so its heap grows only as far as it must.
SMALL_HEAP = [
    "-Xms96m",
    "-Xmn32m",
    "-XX:MinHeapFreeRatio=20",
    "-XX:MaxHeapFreeRatio=40",
    "-Dgridwalk.largeHeap=300000000",
]


def teacher_command(project: Project, command: str, arguments: list[str], *java_options: str) -> list[Word]:
    """Gets everything ready, and returns the command line that runs a command of the teacher's jar."""
    seconds = os.environ.get("GRIDWALK_CELL_SECONDS") or "30"
    if not re.fullmatch("[1-9][0-9]{0,3}", seconds):
        raise Refusal(f"GRIDWALK_CELL_SECONDS = {seconds}, but it must be from 1 to 9999")
    if os.environ.get("GRIDWALK_MASTERS") and not project.own_masters.is_dir():
        raise Refusal(f"GRIDWALK_MASTERS = {os.environ['GRIDWALK_MASTERS']}, but there is no such folder")
    if command != "room":
        _require_masters(project, command)
    java = prepare(project).java
    jars = os.pathsep.join(map(str, [project.lib / "gridwalk.jar", project.target / "teacher/*"]))
    options = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", *SMALL_HEAP, *java_options, "-cp", jars]
    main = "gridwalk.classroom.TeacherMain"
    return [java, *options, main, project.root, project.own_masters, heap_size(), seconds, command, *arguments]


def grade(project: Project, arguments: list[str]) -> NoReturn:
    # Each collection stops all the threads that compile submissions, so a batch gets a larger young generation.
    hand_over(*teacher_command(project, "grade", arguments, "-Xms160m", "-Xmn96m"))


def gradescope(project: Project, arguments: list[str]) -> NoReturn:
    # This leaves room in Gradescope's 768 MB for the rest of the submission's JVM, and for the teacher's JVM.
    os.environ["GRIDWALK_HEAP"] = os.environ.get("GRIDWALK_HEAP") or "256m"
    micromamba = f"-Dgridwalk.micromamba={shutil.which('micromamba') or ''}"
    hand_over(*teacher_command(project, "gradescope", arguments, micromamba))


def room(project: Project, flags: list[str]) -> NoReturn:
    project.require_sources("room")
    os.environ["MALLOC_ARENA_MAX"] = "2"
    hand_over(*teacher_command(project, "room", flags, "-Xmx128m"))


def autograde(project: Project, arguments: list[str]) -> NoReturn:
    os.environ["MALLOC_ARENA_MAX"] = "2"
    hand_over(*teacher_command(project, "autograde", arguments, "-Xmx256m"))


def master(project: Project, word: str, flags: list[str]) -> NoReturn:
    name = f"{word.removesuffix('.ipynb')}.ipynb"
    if not re.fullmatch(r"[^\W_][\w.-]*", name):
        raise Refusal(f"NAME = {word}, but it must be letters and digits, with any of . _ - between them")
    _require_masters(project, "master")
    file = project.own_masters / name
    if not file.exists():
        # The teacher's master takes the place of a shipped one of its name, so it starts as a copy of that.
        model = f"src/homework/{name}"
        if not (project.root / model).is_file():
            model = "src/homework/template/master.ipynb"
        # Other accounts of a class server must not read the solutions.
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(file, (project.root / model).read_bytes())
        say(f"made {file} from {model}; docs/homework.md says how to mark its cells")
    open_folder(project, file.parent, f"/lab/tree/{quote(name)}", flags)


def mark(project: Project, out: str, flags: list[str]) -> NoReturn:
    folder = Path(out, "marking").absolute()
    if not folder.is_dir():
        raise Refusal(
            f"OUT = {out}, but it has no folder named marking; ./run grade writes one for parts that you mark by hand"
        )
    open_folder(project, folder, "/lab", flags)


def _require_masters(project: Project, command: str) -> None:
    if not (project.root / "src/homework").is_dir():
        raise Failure(f"{command} needs the master notebooks in src/homework, which this copy does not have")
