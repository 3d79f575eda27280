"""Serves a whole class with JupyterHub, on one Linux machine."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from . import kernel, lab
from .accounts import GROUP, require_root_and_group
from .delivery import Delivery, new_backup
from .environment import Environment
from .files import checksum, files_in, remove_folder, write_whole
from .listed import copy_launcher
from .messages import Failure, say
from .originals import Originals, Release
from .permissions import close_to_students, is_meant_for_all, require_reachable, set_notebooks_open
from .private import answered_exercises, has_more_answers, secret_in
from .programs import hand_over
from .project import CODE, Project
from .shipping import to_serve, trust_release
from .solutions import as_given_out, is_withholding
from .stamp import stamped
from .start import enter, environment_of, prepare

HUB = CODE / "launcher/hub"


def serve(project: Project, flags: list[str]) -> NoReturn:
    require_root_and_group("server")
    prefix = _environment(project).prefix
    require_reachable(project.root, "move Gridwalk to a place such as /opt/gridwalk")
    require_reachable(prefix, "set GRIDWALK_CACHE to a place such as /opt/gridwalk-env")
    os.umask(0o022)  # students must be able to read what is installed and built
    if project.has_sources:
        copy_launcher(project, project.lib)
    trust_release(project)  # this keeps the lessons as shipped, for when the teacher answers one
    os.environ.update(GRIDWALK_HEAP=os.environ.get("GRIDWALK_HEAP") or "256m", STUDENTS_GROUP=GROUP)
    environment = prepare(project, HUB / "environment.yml")
    close_to_students(project, prefix)
    renew_stand_in(project)

    # The hub keeps its database and its secret in the current folder.
    os.umask(0o077)
    (project.state / "hub").mkdir(exist_ok=True)
    os.chdir(project.state / "hub")
    config = HUB / "jupyterhub_config.py"
    hand_over(environment.python, "-P", "-m", "jupyterhub", f"--config={config}", *flags)


def log_in(teacher: Project, flags: list[str]) -> NoReturn:
    """The hub runs this as the student. What it says appears in the hub's log, which is the teacher's."""
    os.umask(0o077)
    student = Project(Path.home() / "gridwalk")
    student.notebooks.mkdir(parents=True, exist_ok=True)
    student.root.chmod(0o700)
    for part in ("lib", "run"):
        if not (link := student.root / part).exists():
            link.unlink(missing_ok=True)
            link.symlink_to(teacher.root / part)

    release, troubles = handouts(teacher, student)
    delivery = Delivery(student, new_backup(student), teacher.served)
    try:
        delivery.deliver(release)
    except (OSError, Failure) as fault:  # the student still gets to the work that they have
        troubles.append(f"nothing was handed out: {fault}")
    for trouble in troubles + delivery.troubles:
        say(f"NOTE TO THE TEACHER, at the login of {Path.home().name}: {trouble}")

    environment = _environment(teacher)
    enter(student, environment)
    kernel.write_spec(student, environment)
    lab.configure(student)
    os.chdir(student.notebooks)  # a terminal opens in the server's own folder
    # Every account can reach a port on loopback, and the Java kernel cannot use a Unix socket.
    hand_over("jupyterhub-singleuser", "--MappingKernelManager.transport_encryption=required", *flags)


def teachers_folder(project: Project) -> Project | None:
    """Returns the folder that is being served, if this is a student's on a class server."""
    is_served = project.lib.is_symlink() and (project.root / "run").is_symlink()
    return Project(project.lib.resolve().parent) if is_served else None


def handouts(teacher: Project, student: Project) -> tuple[Release, list[str]]:
    """Returns the teacher's notebooks as they stand, and a note on each that is withheld or rolled back."""
    return _handouts(teacher.served, lambda path: os.access(path, os.R_OK), student)


def renew_stand_in(teacher: Project) -> None:
    """A login runs as the student, so what it reads must already be without the solutions that are withheld."""
    stand_in = teacher.stand_in
    if not is_withholding(teacher):
        if stand_in.root.exists():
            set_notebooks_open(teacher, is_open=True)
            remove_folder(stand_in.root)
        return
    os.umask(0o022)
    stand_in.notebooks.mkdir(parents=True, exist_ok=True)
    set_notebooks_open(teacher, is_open=False)
    whole, troubles = _handouts(teacher, lambda path: is_meant_for_all(teacher, path))
    release = {}
    for name, content in whole.items():
        try:
            release[name] = stamped(name, as_given_out(teacher, name, content))
        except Failure as fault:
            troubles.append(f"{fault}, and it was not handed out")
    for file in files_in(stand_in.notebooks):
        if file.relative_to(stand_in.notebooks).as_posix() not in release:
            file.unlink()
    for name, content in release.items():
        write_whole(stand_in.notebooks / name, content)
    # A login believes the answers in a file that is on record as shipped.
    Originals(stand_in).record(
        {name: checksum(release[name]) for name in Originals(teacher).names() if name in release}
    )
    for trouble in troubles:
        say(f"NOTE TO THE TEACHER: {trouble}")


def _handouts(teacher: Project, is_open: Callable[[Path], bool], *students: Project) -> tuple[Release, list[str]]:
    release, troubles = {}, []
    for name, path in to_serve(teacher).items():
        if os.path.isfile(path) and is_open(path):
            content = path.read_bytes()
            if shipped := _without_new_answers(name, content, teacher, *students):
                troubles.append(f"{path} has new answers in it, so it goes out as it was before; ./run ship sends them")
            if secret := secret_in(name, shipped or content):
                troubles.append(f"{path} was not handed out, since it {secret}")
            else:
                release[name] = stamped(name, shipped or content)
        elif not (os.path.isdir(path) and os.access(path, os.R_OK | os.X_OK)):
            troubles.append(
                f"{path} was not handed out, since it is closed to students, or is no file; see docs/server.md"
            )
    return release, troubles


def _without_new_answers(name: str, content: bytes, *folders: Project) -> bytes | None:
    """Returns the file as the first of the folders has it on record, if exercises have been answered since."""
    may_be_answered = name.endswith(".java") or answered_exercises(name, content)
    for originals in map(Originals, folders if may_be_answered else []):
        with suppress(PermissionError):
            if name in originals.names() and (shipped := originals.released(name)):
                return shipped if has_more_answers(name, content, shipped) else None
    return None


def _environment(project: Project) -> Environment:
    return environment_of(project, HUB / "environment.yml")
