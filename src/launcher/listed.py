"""The files of the project that students may have, as for-students.txt lists them."""

import glob
import re
import zipfile
from pathlib import Path

from .files import copy, remove_folder
from .project import CODE_PARTS, Project

PATTERNS = re.findall(r"(?m)^[^#\s]\S*", Path(__file__).with_name("for-students.txt").read_text())


def listed(project: Project, folder: str) -> list[Path]:
    """Returns the listed files in a folder of the project, such as docs. A wildcard matches nothing hidden."""
    patterns = [pattern for pattern in PATTERNS if Path(pattern).is_relative_to(folder)]
    names = [name for pattern in patterns for name in glob.glob(pattern, root_dir=project.root, recursive=True)]
    return [project.root / name for name in sorted(names)]


def jars(project: Project) -> list[Path]:
    """Returns the students' jar, and the libraries that its manifest names."""
    with zipfile.ZipFile(project.lib / "gridwalk.jar") as jar:
        manifest = re.sub(r"\r?\n ", "", jar.read("META-INF/MANIFEST.MF").decode())
    libraries = " ".join(re.findall("(?m)^Class-Path: (.*)", manifest)).split()
    return [project.lib / name for name in ["gridwalk.jar", *libraries]]


def copy_launcher(project: Project, lib: Path) -> None:
    """Puts the launcher where a student, who has no src, runs it from."""
    for part in CODE_PARTS:
        if (lib / part).is_dir():
            remove_folder(lib / part)
        for file in listed(project, f"src/{part}"):
            copy(file, lib / file.relative_to(project.root / "src"))
