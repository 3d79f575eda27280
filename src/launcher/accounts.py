"""The students' accounts on a class server, and collecting work from them."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from .files import checksum, write_whole
from .messages import Failure, Refusal, say
from .project import Project
from .shipping import choose, to_serve
from .stamp import stamped

if TYPE_CHECKING or sys.platform == "linux":
    import grp
    import pwd

GROUP = "gridwalk"

MOST_BYTES = 50_000_000
SECONDS_TO_READ = 10


def require_root_and_group(command: str) -> None:
    if sys.platform != "linux":
        raise Failure(f"{command} works on Linux only; docs/server.md says how to set up a class server")
    if os.getuid() != 0:
        raise Failure(f"{command} must be run as root, to act under each student's own account")
    try:
        grp.getgrnam(GROUP)
    except KeyError:
        raise Failure(
            f"there is no group named {GROUP}, whose members may log in; docs/server.md makes the accounts"
        ) from None


def collect(project: Project, word: str, out: Path) -> None:
    """Writes a folder for each student, with the assignment and any program that it names."""
    require_root_and_group("collect")
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise Refusal(f"OUT = {out}, but it must be a new or empty folder, so that nothing is overwritten")
    files = {name: path for name, path in to_serve(project.served).items() if path.is_file()}
    assignment = choose(word, list(files))
    text = files[assignment].read_bytes()
    wanted = {assignment, *(name for name in files if name.endswith(".java") and Path(name).name.encode() in text)}
    handed_out = {checksum(stamped(name, files[name].read_bytes())) for name in wanted}

    out.absolute().parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.absolute().parent, prefix=".collecting-") as scratch:
        draft, students = Path(scratch, "work"), _students()
        draft.mkdir(mode=0o700)
        for student in students:
            work = {name: content for name in wanted if (content := _read_as(student, name)) is not None}
            for name, content in work.items():
                write_whole(draft / student.pw_name / Path(name).name, content)
            if not work:
                say(f"{student.pw_name} has no {assignment} that can be read, of at most {MOST_BYTES:,} bytes")
            elif handed_out.issuperset(checksum(stamped(*each)) for each in work.items()):
                say(f"{student.pw_name} has not changed it")
        draft.replace(out)
    say(f"collected {assignment} from {len(os.listdir(out))} of {len(students)} students")
    say(f'next: ./run grade "{out}" MARKS')


def _students() -> "list[pwd.struct_passwd]":
    group = grp.getgrnam(GROUP)
    names = {*group.gr_mem, *(account.pw_name for account in pwd.getpwall() if account.pw_gid == group.gr_gid)}
    return [pwd.getpwnam(name) for name in sorted(names)]


def _read_as(student: "pwd.struct_passwd", name: str) -> bytes | None:
    """Root must not read it: the file could be a link to a solution, or to a neighbour's work."""
    command = ["head", f"--bytes={MOST_BYTES + 1}", f"{student.pw_dir}/gridwalk/notebooks/{name}"]
    try:
        read = subprocess.run(
            command,
            user=student.pw_uid,
            group=student.pw_gid,
            extra_groups=[],
            cwd="/",
            capture_output=True,
            timeout=SECONDS_TO_READ,
        )
    except subprocess.TimeoutExpired:
        return None
    return read.stdout if read.returncode == 0 and len(read.stdout) <= MOST_BYTES else None
