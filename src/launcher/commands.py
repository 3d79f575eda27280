"""Reads the command line. help.txt describes each command."""

import os
import sys
from pathlib import Path

from . import solutions, teaching
from .accounts import collect
from .archive import package
from .build import maven
from .development import run_benchmarks, run_tests
from .doctor import doctor
from .environment import Environment
from .install import install, uninstall
from .lab import open_lessons
from .messages import Failure, Refusal, say
from .permissions import make_private
from .programs import WINDOWS, hand_over
from .project import Project
from .release import for_the_room
from .server import log_in, renew_stand_in, serve
from .ship import ship
from .shipping import fresh
from .start import enter, environment_of, prepare
from .static_site import write_site
from .update import update

INTERRUPTED = 130

# What a command needs, for when its arguments do not fit.
NEEDS = {
    "collect": "an assignment and a folder to write to, as in: ./run collect homework-2 ~/handed-in",
    "exec": "a command, as in: ./run exec java -version",
    "fresh": "one lesson's number or one homework's name, as in: ./run fresh 03",
    "grade": "a folder of submissions and one to write to, as in: ./run grade ~/handed-in ~/marks",
    "gradescope": "an assignment and a file to write, as in: ./run gradescope homework-3-trapped-knight hw3.zip",
    "homework": "one folder to write to, as in: ./run homework ~/homework",
    "install": "the folder of a Jupyter environment, and at most --name KERNEL, as in: ./run install /opt/conda",
    "mark": "the folder that ./run grade wrote, as in: ./run mark ~/marks",
    "master": "the name of an assignment, as in: ./run master week-5",
    "package": "no arguments",
    "ship": "one or more files in notebooks, or assignments, as in: ./run ship 03 20-queens.ipynb",
    "site": "one folder to write to, as in: ./run site ~/gridwalk-site",
    "solutions": "withhold, or release and any lessons, as in: ./run solutions release 01 02",
    "uninstall": "the folder that ./run install was given, as in: ./run uninstall /opt/conda",
    "update": "at most an archive, --into FOLDER and --force, as in: ./run update ~/Downloads/gridwalk.zip",
}


def main(root: Path, words: list[str]) -> int:
    if WINDOWS:  # its shells leave a ~ to the program
        words = [os.path.expanduser(word) if word.startswith(("~/", "~\\")) else word for word in words]
    try:
        return _dispatch(Project(root), words) or 0
    except Failure as failure:
        say(str(failure))
        return failure.status
    except OSError as fault:
        say(f"could not finish: {fault}")
        return 1
    except KeyboardInterrupt:
        say("interrupted; it is safe to run the same command again")
        return INTERRUPTED


def _dispatch(project: Project, words: list[str]) -> int | None:
    match words:
        case _ if not words or _is_flag(words[0]):
            open_lessons(project, words)
        case ["doctor", *_]:
            return doctor(project)
        case ["fresh", name]:
            fresh(project, name)
        case ["update", *arguments] if (paths := _update_paths(arguments)) is not None:
            update(project, *paths, is_forced="--force" in arguments)
        case ["ship", *names] if names:
            ship(project, names)
        case ["solutions", "withhold"]:
            solutions.withhold(project)
            _pass_on_solutions(project)
        case ["solutions", "release", *names]:
            solutions.release(project, names)
            _pass_on_solutions(project)
        case ["install", prefix] if not _is_flag(prefix):
            install(project, Path(prefix))
        case ["install", prefix, "--name", name] | ["install", "--name", name, prefix] if not _is_flag(prefix):
            install(project, Path(prefix), name)
        case ["uninstall", prefix] if not _is_flag(prefix):
            uninstall(Path(prefix))
        case ["package"]:
            package(project)
        case ["site", out] if not _is_flag(out):
            return write_site(project, Path(out))
        case ["server", *flags]:
            serve(project, flags)
        case ["collect", name, out] if not _is_flag(out):
            collect(project, name, Path(out))
        case ["master", name, *flags] if not _is_flag(name):
            teaching.master(project, name, flags)
        case ["homework", out, *_] if not _is_flag(out):
            make_private(project, out)
            hand_over(*teaching.teacher_command(project, "homework", words[1:]))
        case ["grade", inbox, out, *_]:
            if not _is_flag(inbox) and not _is_flag(out):
                make_private(project, out)
            teaching.grade(project, words[1:])
        case ["mark", out, *flags] if not _is_flag(out):
            teaching.mark(project, out, flags)
        case ["gradescope", _, _, *_]:
            teaching.gradescope(project, words[1:])
        case ["room", *flags]:
            teaching.room(project, flags)
        case ["build", *_]:
            prepare(project, rebuilds=True)
        case ["test", *flags]:
            return run_tests(project, flags)
        case ["bench", *names]:
            run_benchmarks(project, names)
        case ["exec", *command] if command:
            prepare(project)
            hand_over(*command)
        case ["internal", *arguments]:
            return _dispatch_internal(project, arguments)
        case [command, *_] if command in NEEDS:
            raise Refusal(f"{command} needs {NEEDS[command]}")
        case _:
            raise Refusal(f'"{words[0]}" is not a command; ./run help lists them')
    return None


def _dispatch_internal(project: Project, words: list[str]) -> int:
    """These are for Gridwalk's own scripts, and are not offered to users."""
    match words:
        case ["log-in", *flags]:
            log_in(project, flags)
        case ["autograde", *arguments]:
            teaching.autograde(project, arguments)
        case ["hand-out", name]:
            sys.stdout.buffer.write(for_the_room(project, name, sys.stdin.buffer.read()))
            return 0
        case ["exec-adding", file, *command]:
            prepare(project, Path(file))
            hand_over(*command)
        case ["exec-in", file, *command]:
            Environment.of(Path(file)).put_on_path()
            hand_over(*command)
        case ["exec-with-launcher", file, *command]:
            Environment.of(Path(file)).with_launcher().put_on_path()
            hand_over(*command)
        case ["maven", *arguments]:
            enter(project, environment_of(project))
            return maven(project, *arguments, is_aside=False)
    raise Refusal(f"internal {' '.join(words)} is not a command")


def _pass_on_solutions(project: Project) -> None:
    if (project.state / "hub").is_dir():
        renew_stand_in(project)
        say("on the class server, each student gets this at their next login, or with ~/gridwalk/run update")
    say("an archive or a site changes when you next run ./run package or ./run site")


def _update_paths(arguments: list[str]) -> tuple[Path | None, Path | None] | None:
    """Returns the archive and the folder, or nothing if the arguments do not fit."""
    match [word for word in arguments if word != "--force"]:
        case []:
            return None, None
        case ["--into", folder]:
            return None, Path(folder)
        case [archive] if not _is_flag(archive):
            return Path(archive), None
        case [archive, "--into", folder] | ["--into", folder, archive]:
            return Path(archive), Path(folder)
    return None


def _is_flag(word: str) -> bool:
    return word.startswith("-") or not word
