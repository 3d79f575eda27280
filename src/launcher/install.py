"""Adds Gridwalk to a Jupyter environment that the launcher does not own, and takes it out again."""

import codecs
import json
import os
import re
import subprocess
from pathlib import Path

from . import kernel
from .build import build
from .environment import Environment, name_of
from .files import copy, files_in, remove_folder
from .listed import jars
from .messages import Failure, Refusal, say
from .paths import fault_in
from .project import CODE, Project
from .receipt import HOME, Receipt
from .start import enter, environment_of

JUPYTER = "share/jupyter"
EXTENSION = f"{JUPYTER}/labextensions/gridwalk"
JAVA = f"{HOME}/java"

# The name that the lessons ask for.
KERNEL = "java"

PYTHONS = ["bin/python", "bin/python3", "python.exe", "Scripts/python.exe"]
ASK_FOR_PATH = "import json, jupyter_core.paths as paths; print(json.dumps(paths.jupyter_path()))"


def install(project: Project, prefix: Path, name: str = KERNEL) -> None:
    prefix = prefix.resolve()
    if not re.fullmatch(r"[a-z0-9][a-z0-9._-]*", name):
        raise Refusal(f"KERNEL = {name}, but it must be small letters, digits, dots and dashes, such as gridwalk")
    if fault := fault_in(prefix):
        raise Refusal(fault)
    kernel.heap_size()  # a wrong setting is refused before anything is written
    search_path, receipt = _search_path(prefix), Receipt.of(prefix)
    _require_room(receipt, name, search_path)

    os.umask(0o022)  # students must be able to read what is installed
    java = _provide_java(project, receipt)
    title = "Java" if name == KERNEL else "Java (Gridwalk)"
    # The spec comes last, so Jupyter never offers a kernel whose jars are missing.
    receipt.put(_files(project) | {_spec(name): kernel.spec_for(prefix / HOME / "lib", java, title)})
    for older in (prefix / JAVA).glob("*/env-*/"):
        if older != java.prefix:
            remove_folder(older)

    if not any((folder / "labextensions/@jupyter-widgets/jupyterlab-manager").is_dir() for folder in search_path):
        say("sliders and live boards need the package jupyterlab_widgets, which this environment lacks")
    say(f'installed the kernel "{title}". Restart any JupyterLab that is running. To undo: ./run uninstall "{prefix}"')


def uninstall(prefix: Path) -> None:
    receipt = Receipt.of(prefix.resolve())
    if not receipt.exists:
        raise Refusal(f"PREFIX = {prefix}, but ./run install has put nothing there")
    remove_folder(receipt.prefix / JAVA)
    for file in receipt.undo():
        say(f"{file} has changed since it was installed, so it stays")
    say(f"removed Gridwalk from {receipt.prefix}")


def _search_path(prefix: Path) -> list[Path]:
    """Asks the environment's own Jupyter where it looks for kernels and extensions."""
    python = next((prefix / each for each in PYTHONS if (prefix / each).is_file()), None)
    # With -B, Python leaves no cache in the environment.
    answer = python and subprocess.run([python, "-IB", "-c", ASK_FOR_PATH], capture_output=True, check=False)
    if not answer or answer.returncode:
        raise Refusal(
            f"PREFIX = {prefix}, but it must be the folder of a Python environment that has Jupyter."
            ' There, python -c "import sys; print(sys.prefix)" prints it.'
        )
    return [prefix / JUPYTER, *map(Path, json.loads(answer.stdout))]


def _require_room(receipt: Receipt, name: str, search_path: list[Path]) -> None:
    prefix = receipt.prefix
    receipt.require_free([each for each in receipt.files if each == _spec(name) or "/kernels/" not in each])
    # A kernel of the same name in another folder would hide ours, or be hidden by it. Jupyter ignores a name's case.
    for spec in (spec for folder in search_path for spec in folder.glob("kernels/*/kernel.json")):
        is_ours = receipt.owns(_spec(name)) and spec.resolve() == (prefix / _spec(name)).resolve()
        if spec.parent.name.lower() == name and not is_ours:
            raise Failure(
                f"{spec.parent} is a kernel named {name} that Gridwalk did not install here, so nothing was changed."
                " Remove it, or add ours beside it with --name and another name, such as gridwalk."
            )
    for folder in (prefix / HOME, prefix / EXTENSION):
        if not receipt.exists and folder.is_dir() and any(folder.iterdir()):
            raise Failure(f"{folder} holds files that Gridwalk has no record of, so nothing was changed. Move it away.")
    for folder in (prefix / HOME, prefix / EXTENSION, (prefix / _spec(name)).parent):
        nearest = next(each for each in (folder, *folder.parents) if each.exists())
        if not os.access(nearest, os.W_OK):
            raise Failure(f"you may not write to {nearest}; run this as the account that owns the environment")


def _provide_java(project: Project, receipt: Receipt) -> Environment:
    """Builds the jars, and gives the environment a JDK and IJava that no other kernel sees.

    Students may be unable to read the launcher's own, and conda's IJava would bring a second kernel named java.
    """
    launchers = environment_of(project)
    enter(project, launchers)
    build(project, only_if_stale=True)
    ijava = kernel.ijava_jar(launchers)
    jdk = tuple(package for package in launchers.packages if name_of(package) == "openjdk")
    java = Environment(jdk, receipt.prefix / JAVA / ijava.stem)
    receipt.save()  # from here on, an interrupted install can be undone
    java.install()
    # The AOT cache holds only while the jar keeps its time, so it is copied once. Its licences go with it.
    if not (folder := java.prefix / ijava.parent.relative_to(launchers.prefix)).exists():
        remove_folder(draft := folder.with_suffix(".draft"))
        copy(ijava.parent, draft)
        draft.rename(folder)
    kernel.record_class_cache(project, java, launchers.python)
    return java


def _files(project: Project) -> dict[str, bytes]:
    """Returns the students' jars and the extension, by their paths from the prefix."""
    extension = CODE / "jupyter/labextensions/gridwalk"
    sources = {f"{HOME}/lib/{jar.name}": jar for jar in jars(project)}
    sources |= {f"{EXTENSION}/{file.relative_to(extension).as_posix()}": file for file in files_in(extension)}
    # Jupyter serves a text with no character set, so a browser needs the mark.
    reference = codecs.BOM_UTF8 + (project.root / "docs/reference.md").read_bytes()
    return {name: file.read_bytes() for name, file in sources.items()} | {f"{EXTENSION}/reference.txt": reference}


def _spec(name: str) -> str:
    return f"{JUPYTER}/kernels/{name}/kernel.json"
