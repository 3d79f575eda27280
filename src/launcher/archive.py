"""A class's archive: writing one, and opening one. It has no pom.xml, which is how the launcher knows not to build."""

import shutil
import tarfile
import zipfile
import zlib
from pathlib import Path

import yaml

from .environment import name_of
from .files import copy, files_in, remove_folder, write_whole
from .messages import Failure, Refusal, say
from .originals import Originals, Release
from .programs import run
from .project import Project
from .shipping import files_among_notebooks
from .start import environment_of
from .teaching import teacher_command


def package(project: Project) -> None:
    project.require_sources("package")
    with project.lock("package"):
        stage = project.target / "package"
        remove_folder(stage)
        release = release_of(project)
        _mention_what_stays_behind(project, release)
        if run(*teacher_command(project, "homework", [str(stage / "homework"), "--without-mutants"])):
            raise Failure("no archive was written, since the homework could not be; the reason is above")
        homework = {file.name: file.read_bytes() for file in files_in(stage / "homework/student")}
        unpacked = Project(stage / "gridwalk")
        copy_program(project, unpacked.root)
        _write_notebooks(unpacked, homework | release)
        for kind in ("zip", "gztar"):  # Windows opens a zip with one click
            draft = Path(shutil.make_archive(str(stage / "gridwalk"), kind, stage, "gridwalk"))
            print(draft.replace(project.target / draft.name))
        remove_folder(stage)


def release_of(project: Project) -> Release:
    """Returns the notebooks as shipped, not with the answers that may have been typed into them since."""
    originals, release = Originals(project), {}
    for name in originals.names():
        content = originals.released(name)
        if content is None:
            raise Failure(
                f"{project.notebooks / name} is edited or gone, and no unedited copy was found."
                f" In that folder, ./run ship {name} ships it as it is."
            )
        release[name] = content
    return release


def copy_program(project: Project, folder: Path) -> None:
    """Copies all that a student needs but the notebooks. The project must be built."""
    for part in ("lib", "docs"):
        copy(project.root / part, folder / part)
    project.copy_launcher_to(folder / "lib")
    for script in ("run", "run.cmd"):
        shutil.copyfile(project.root / script, folder / script)
    (folder / "run").chmod(0o755)
    shutil.copyfile(project.root / "src/launcher/student-README.md", folder / "README.md")
    environment = yaml.safe_load((project.root / "environment.yml").read_bytes())
    environment["dependencies"] = [each for each in environment_of(project).packages if name_of(each) != "maven"]
    write_whole(folder / "environment.yml", yaml.safe_dump(environment, sort_keys=False).encode())


def unpack(archive: Path, folder: Path) -> Project:
    try:
        if zipfile.is_zipfile(archive) and not tarfile.is_tarfile(archive):  # a jar makes a tar look like a zip
            shutil.unpack_archive(archive, folder, "zip")
        else:
            shutil.unpack_archive(archive, folder, "tar", filter="data")
    except (shutil.ReadError, tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError) as fault:
        raise Refusal(f"ARCHIVE = {archive}, but it is not a whole zip or tar.gz; download it again") from fault
    launcher = next(folder.glob("*/lib/launch.py"), None)
    if launcher is None:
        raise Refusal(f"ARCHIVE = {archive}, but it is not a class archive of this release of Gridwalk or a newer one")
    unpacked = Project(launcher.parents[1])
    (unpacked.root / "run").chmod(0o755)  # Python's zip drops the mode
    return unpacked


def _mention_what_stays_behind(project: Project, release: Release) -> None:
    unedited = Originals(project).unedited()
    for name in files_among_notebooks(project):
        if name not in unedited:
            fate = "is edited; the archive has it as it was shipped" if name in release else "is not in the archive"
            say(f'notebooks/{name} {fate}. To put yours in: ./run ship "{name}"')


def _write_notebooks(unpacked: Project, release: Release) -> None:
    for name, content in release.items():
        write_whole(unpacked.notebooks / name, content)
    Originals(unpacked).add(release)
