"""Builds the jars with Maven, and knows when they are stale."""

import json
import os
from pathlib import Path

from .files import checksum, files_in, remove_folder, write_whole
from .messages import Failure, say
from .programs import Word, run
from .project import Project

TRUST_STORES = [Path("/etc/pki/java/cacerts"), Path("/etc/ssl/certs/java/cacerts")]


def maven(project: Project, *arguments: Word, is_aside: bool = True) -> int:
    # Trust what the system trusts: school networks often inspect HTTPS with a certificate of their own.
    options = [f"-Djavax.net.ssl.trustStore={store}" for store in TRUST_STORES if os.access(store, os.R_OK)][:1]
    options.append("-XX:TieredStopAtLevel=1")  # Maven ends before the optimising JIT compiler repays its cost
    users_options = os.environ.get("MAVEN_OPTS", "")
    os.environ["MAVEN_OPTS"] = " ".join([*options, users_options])
    try:
        return run("mvn", "--batch-mode", "--no-transfer-progress", *arguments, folder=project.root, is_aside=is_aside)
    finally:
        os.environ["MAVEN_OPTS"] = users_options


def is_built(project: Project) -> bool:
    if not project.has_sources:
        return (project.lib / "gridwalk.jar").is_file()
    stamp = project.state / "built"
    return stamp.is_file() and stamp.read_bytes() == _stamp(_sources(project), _jars(project))


def build(project: Project, *, only_if_stale: bool = False) -> None:
    if only_if_stale and is_built(project):
        return
    project.require_sources("building lib/gridwalk.jar")
    with project.lock("build"):
        if only_if_stale and is_built(project):
            return
        say("building lib/gridwalk.jar (the first build downloads its libraries)")
        (project.state / "built").unlink(missing_ok=True)
        for folder in ("build/main", "build/teacher", "teacher"):
            remove_folder(project.target / folder)
        sources = _sources(project)  # taken first, so that an edit made during the build leaves it stale
        if maven(project, "--quiet", "--projects=src/teacher", "--also-make", "-Dmaven.test.skip=true", "package"):
            raise Failure("the build failed; Maven's reason is above")
        write_whole(project.state / "built", _stamp(sources, _jars(project)))


def _sources(project: Project) -> dict[str, str]:
    """Returns each source's checksum. Timestamps would miss a deleted file, and a checkout of older code."""
    files = [project.root / "pom.xml", *files_in(project.root / "src/main"), *files_in(project.root / "src/teacher")]
    return {file.relative_to(project.root).as_posix(): checksum(file.read_bytes()) for file in files}


def _jars(project: Project) -> dict[str, str]:
    """Covers the content of our two jars, and which others are there."""
    jars = [*project.lib.glob("*.jar"), *project.target.glob("teacher/*.jar")]
    return {jar.name: checksum(jar.read_bytes()) if jar.name.startswith("gridwalk") else "" for jar in jars}


def _stamp(sources: dict[str, str], jars: dict[str, str]) -> bytes:
    return json.dumps([sources, jars], sort_keys=True).encode()
