"""Reports what is ready, and changes nothing."""

import subprocess

from .build import is_built
from .development import find_browser
from .environment import NO_CONDA, Environment, conda_tool
from .originals import Originals
from .paths import unusable_path
from .programs import Word
from .project import Project
from .start import environment_of

type Finding = tuple[str, str, str]


def doctor(project: Project) -> int:
    """Fails if ./run would need the network, or could not start."""
    environment, originals = environment_of(project), Originals(project)
    needed = [*_examine(environment), _examine_jar(project)]
    if fault := unusable_path(project, environment):
        needed.insert(0, ("BROKEN", "path", fault))
    notes = [
        ("note", "lessons", f"{len(originals.unedited())} of {len(originals.names())} are as shipped"),
        ("note", "browser", find_browser() or "no Chromium on PATH; only ./run test wants one"),
    ]
    for state, subject, detail in [_examine_conda(environment), *needed, *notes]:
        print(f"{state:8} {subject:12} {detail}")
    is_ready = all(state == "ok" for state, _, _ in needed)
    print("Ready: ./run works without the network." if is_ready else "Not ready yet.")
    return 0 if is_ready else 1


def _examine_conda(environment: Environment) -> Finding:
    if conda_tool():
        return "ok", "conda tool", conda_tool()
    if environment.is_complete:
        return "note", "conda tool", "none on PATH; not needed while the environment is there"
    return "MISSING", "conda tool", NO_CONDA


def _examine(environment: Environment) -> list[Finding]:
    if not environment.is_complete:
        return [("MISSING", "environment", "./run creates it; that needs the network")]
    try:
        java = _first_line(environment.java, "--version")
        lab = _first_line(environment.python, "-I", "-m", "jupyterlab", "--version")
    except (OSError, subprocess.CalledProcessError):
        return [("BROKEN", "environment", f"remove {environment.prefix}, and ./run creates it again")]
    return [("ok", "environment", str(environment.prefix)), ("ok", "Java", java), ("ok", "JupyterLab", lab)]


def _examine_jar(project: Project) -> Finding:
    if is_built(project):
        return "ok", "jar", "lib/gridwalk.jar is up to date"
    remedy = "./run build makes it" if project.has_sources else "./run update ARCHIVE brings it back"
    return "MISSING", "jar", f"lib/gridwalk.jar is absent or stale; {remedy}"


def _first_line(*words: Word) -> str:
    return subprocess.run(words, capture_output=True, check=True, text=True).stdout.partition("\n")[0]
