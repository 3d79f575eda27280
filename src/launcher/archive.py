"""A class's archive: writing one, and opening one. It has no pom.xml, which is how the launcher knows not to build."""

import shutil
import tarfile
import zipfile
import zlib
from pathlib import Path

import yaml

from .assignments import masters_of, students_copies
from .environment import name_of
from .files import copy, files_in, remove_folder, write_whole
from .listed import copy_launcher, jars, listed
from .messages import Refusal, say
from .originals import Originals, Release
from .packing_list import write_packing_list
from .project import CODE_PARTS, Project
from .release import name_what_stays, release_of
from .stamp import stamped
from .start import environment_of, prepare


def package(project: Project) -> None:
    project.require_sources("package")
    with project.lock("package"):
        stage = project.target / "package"
        remove_folder(stage)
        release = release_of(project)
        name_what_stays(project, "the archive")
        homework = students_copies(project, _choose_assignments(project, release))
        unpacked = Project(stage / "gridwalk")
        copy_program(project, unpacked.root)
        _write_notebooks(unpacked, {name: stamped(name, content) for name, content in homework.items()} | release)
        for kind in ("zip", "gztar"):  # Windows opens a zip with one click
            draft = Path(shutil.make_archive(str(stage / "gridwalk"), kind, stage, "gridwalk"))
            print(draft.replace(project.target / draft.name))
        remove_folder(stage)


def copy_program(project: Project, folder: Path) -> None:
    """Copies all that a student needs but the notebooks, and names what it leaves in lib and docs."""
    prepare(project)
    chosen = [*listed(project, "lib"), *jars(project), *listed(project, "docs")]
    for file in [*files_in(project.lib), *files_in(project.root / "docs")]:
        path = file.relative_to(project.root)
        if file in chosen:
            copy(file, folder / path)
        elif path.parts[1] not in CODE_PARTS and "/." not in path.as_posix():
            say(f"{path.as_posix()} is not part of Gridwalk, and stays here. To give it out, ship it from notebooks.")
    copy_launcher(project, folder / "lib")
    for script in ("run", "run.cmd"):
        shutil.copyfile(project.root / script, folder / script)
    (folder / "run").chmod(0o755)
    shutil.copyfile(project.root / "src/launcher/student-README.md", folder / "README.md")
    environment = yaml.safe_load((project.root / "environment.yml").read_bytes())
    environment["dependencies"] = [each for each in environment_of(project).packages if name_of(each) != "maven"]
    write_whole(folder / "environment.yml", yaml.safe_dump(environment, sort_keys=False).encode())
    write_packing_list(Project(folder))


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


def _choose_assignments(project: Project, release: Release) -> list[str]:
    """Returns those of our assignments that the teacher has not replaced. Their own go out only once shipped."""
    ours, chosen = listed(project, "src/homework"), []
    for name, master in masters_of(project).items():
        shipped, command = Originals(project).own_folder / name, f'./run ship "masters/{name}"'
        if name not in release and master in ours:
            chosen.append(name)
        elif name not in release:
            say(f"your assignment {name} is not in the archive. To set it: {command}")
        elif master not in ours and shipped.exists() and master.stat().st_mtime > shipped.stat().st_mtime:
            say(f"your assignment {name} was saved after it was shipped. To put the new one in: {command}")
    return chosen


def _write_notebooks(unpacked: Project, release: Release) -> None:
    for name, content in release.items():
        write_whole(unpacked.notebooks / name, content)
    Originals(unpacked).add(release)
