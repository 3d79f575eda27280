"""Brings a newer release into a Gridwalk folder, and says what it did."""

import tempfile
from pathlib import Path

from . import archive, clone
from .delivery import Delivery, new_backup
from .git import try_git
from .messages import Failure, Refusal, say
from .originals import Release
from .packing_list import PackingList
from .parts import replace_parts
from .project import Project
from .release import release_of
from .server import handouts, teachers_folder
from .start import environment_of


def update(here: Project, archive_file: Path | None, into: Path | None, is_forced: bool) -> None:
    project = _destination(here, archive_file, into)
    with project.lock("update"), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        backup = new_backup(project)
        source, release, news = _fetch(here, project, archive_file, Path(scratch), backup, is_forced)
        delivery = Delivery(project, backup, source)
        delivery.deliver(release)
    for line in [*news, *delivery.report, *delivery.troubles]:
        say(line)
    if backup.exists():
        say(f"what was replaced is kept in {backup}")
    if delivery.troubles:
        raise Failure("the update is not complete; run it again when that is mended")
    if not news and not delivery.report:
        say(f"already up to date with {archive_file}" if archive_file else "already up to date")
        return
    say("updated. If JupyterLab is open, reload each notebook from disk (in the File menu), and restart its kernel.")
    if not teachers_folder(project) and not environment_of(project).is_complete:
        say("the next start installs newer packages, so make it while you have the network")


def _destination(here: Project, archive_file: Path | None, into: Path | None) -> Project:
    project = Project(into.resolve()) if into else here
    if archive_file and archive_file.is_dir():
        raise Refusal(
            f"ARCHIVE = {archive_file}, but that is a folder. Go to the newer of the two folders, and there run:"
            " ./run update --into OLDER_FOLDER"
        )
    if archive_file and not archive_file.is_file():
        raise Refusal(f"ARCHIVE = {archive_file}, but there is no such file")
    if not ((project.lib / "setup.jsh").is_file() and project.notebooks.is_dir()):
        raise Refusal(f"FOLDER = {into}, but it must be a Gridwalk folder, with notebooks and lib in it")
    if archive_file and (project.is_clone or teachers_folder(project)):
        origin = "git" if project.is_clone else "the class server"
        raise Refusal(f"ARCHIVE = {archive_file}, but {project.root} is updated from {origin}; leave the archive out")
    return here if project.root.samefile(here.root) else project


def _fetch(
    here: Project, project: Project, archive_file: Path | None, scratch: Path, backup: Path, is_forced: bool
) -> tuple[Project | None, Release, list[str]]:
    """Updates the program. Returns where the release came from, its notebooks, and what there is to tell."""
    if teacher := teachers_folder(project):
        return teacher.served, *handouts(teacher, project)
    if project.is_clone:
        if not here.is_clone:
            say(f"{project.root} is a clone, so it is updated from git, and gets none of this folder's own notebooks")
        release, commits = clone.pull(project, here if here != project and here.is_clone else None)
        return None, release, [f"took {commits} new commit(s) from git"] if commits else []
    if here == project and not archive_file:
        raise Refusal("update needs the newer archive, as in: ./run update ~/Downloads/gridwalk.zip")

    source = archive.unpack(archive_file, scratch / "unpacked") if archive_file else here
    if not is_forced and not source.has_sources:
        _require_no_older(source, project, archive_file or source.root)
    release, program = release_of(source), source
    if source.has_sources and not project.has_sources:
        program = Project(scratch / "built")
        archive.copy_program(source, program.root)
    if project.has_sources and source.is_clone and try_git(source.root, "rev-parse", clone.FIRST_RELEASE):
        clone.adopt_recorded_edits(project, source.root, "HEAD", clone.FIRST_RELEASE)
    parts = replace_parts(project, program, backup)
    return source, release, [f"replaced {', '.join(parts)}"] if parts else []


def _require_no_older(source: Project, project: Project, download: Path) -> None:
    """A browser names the second download "gridwalk (1).zip", so the plain name is often the oldest."""
    theirs, ours = PackingList.of(source).time, PackingList.of(project).time
    if theirs < ours:
        when = f"was packed at {theirs[:19]} UTC" if theirs else "is from an earlier Gridwalk"
        raise Refusal(
            f"{download} is older than what {project.root} has, so nothing was changed: it {when}, and the folder's"
            f" was packed at {ours[:19]} UTC. Look for a newer download, or add --force to go back to this one."
        )
