"""Tells Jupyter how to start the Java kernel, and records the AOT cache that makes it start quickly."""

import json
import os
import re
from pathlib import Path
from subprocess import DEVNULL

from .environment import Environment
from .files import checksum, locked, write_whole
from .messages import Failure, Refusal, say
from .programs import Word, run
from .project import Project

# The packages that compile a cell. They are done long before the optimising JIT compiler could repay its cost.
CELL_COMPILER = ["com.sun.tools", "jdk.jshell", "jdk.internal.jimage", "jdk.internal.jrtfs", "jdk.nio", "java.nio.file"]

# It starts IJava with Gridwalk already in it, and warms up while a student reads.
MAIN_CLASS = "gridwalk.notebook.internal.Setup"

OPTIONS = [
    # Java does without an option or a cache that it cannot use on this system, and need not say so.
    "-Xlog:disable",
    "-XX:+IgnoreUnrecognizedVMOptions",
    # A class must fit on one server: the heap grows only as far as it must, and what the JIT frees is given back.
    "-Xms48m",
    "-Xmn24m",
    "-XX:MinHeapFreeRatio=15",
    "-XX:+UseSerialGC",
    "-XX:+UseCompactObjectHeaders",
    "-XX:TrimNativeHeapInterval=2000",
    # The AOT cache stays at the address that it was recorded for, so that all kernels share its pages.
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:ArchiveRelocationMode=0",
    # The stack holds a recursion that is 100,000 calls deep, whether its frames are interpreted or compiled.
    "-Xss32m",
    # Gridwalk loads its agent by attaching to its own JVM, without starting a second one.
    "-Djdk.attach.allowAttachSelf=true",
    "-XX:+StartAttachListener",
    "-XX:+EnableDynamicAgentLoading",
    # Interrupt needs a safepoint in a JIT-compiled for loop, and the serial collector leaves those out by default.
    "-XX:+UseCountedLoopSafepoints",
    "-XX:LoopStripMiningIter=1000",
    # With a limit of one node, the optimising JIT compiler (C2) gives up on these at once and leaves them to C1.
    "-XX:CompileCommand=quiet",
    *(f"-XX:CompileCommand=MaxNodeLimit,{package}.*::*,1" for package in CELL_COMPILER),
    "-Djava.awt.headless=true",
]


def heap_size() -> str:
    heap = os.environ.get("GRIDWALK_HEAP") or "1g"
    if not re.fullmatch(r"[1-9][0-9]{2,}[mM]|[1-9][0-9]*[gG]", heap):
        raise Refusal(f"GRIDWALK_HEAP = {heap}, but it must be a size of at least 100m, such as 512m or 2g")
    return heap


def write_spec(project: Project, environment: Environment) -> None:
    write_whole(project.jupyter_data / "kernels/java/kernel.json", spec_for(project.lib, environment))


def spec_for(lib: Path, environment: Environment, display_name: str = "Java") -> bytes:
    cache = _class_cache(environment)
    quick_start = [f"-XX:AOTCache={cache}"] if cache.is_file() and cache.stat().st_size else []
    class_path = os.pathsep.join([str(ijava_jar(environment)), str(lib / "gridwalk.jar")])
    spec = {
        "argv": _command(environment, heap_size(), [*quick_start, "-cp", class_path, MAIN_CLASS]),
        "env": {"MALLOC_ARENA_MAX": "2"},
        "display_name": display_name,
        "language": "java",
        "interrupt_mode": "message",
        "metadata": {"supported_encryption": ["curve"]},
    }
    return json.dumps(spec, indent=1).encode()


def record_class_cache(project: Project, environment: Environment, python: Path | None = None) -> None:
    """Records the AOT cache of the classes that a first lesson loads. It happens once for each environment.

    An environment that holds only Java borrows another's Python for the rehearsal.
    """
    cache = _class_cache(environment)
    if cache.exists() or not os.access(cache.parent, os.W_OK):
        return
    with locked(cache.with_suffix(".recording")):
        if cache.exists():
            return
        say("preparing Java for quick starts; this happens once")
        draft = cache.with_suffix(".draft")
        # A cache holds for any class path that begins as the recorded one did. So our jar, which changes, is left out.
        command = _command(environment, "1g", [f"-XX:AOTCacheOutput={draft}", "-jar", str(ijava_jar(environment))])
        rehearsal: list[Word] = [python or environment.python, "-P", "-m", "gridwalk_rehearsal"]
        status = run(*rehearsal, *command, folder=project.lib, errors=DEVNULL)
        if status == 0 and draft.is_file():
            draft.chmod(0o644)
            draft.replace(cache)
        else:
            cache.touch()  # otherwise every start would try again
            say(f"Java recorded nothing, so kernels will start more slowly; remove {cache} to try again")


def _class_cache(environment: Environment) -> Path:
    return environment.prefix / f"kernel-{checksum(' '.join(OPTIONS).encode())[:12]}.aot"


def ijava_jar(environment: Environment) -> Path:
    jar = next(environment.prefix.glob("share/jupyter/kernels/java/ijava-*.jar"), None)
    if jar is None:
        raise Failure(f"{environment.prefix} has lost its Java kernel; remove that folder, and ./run creates it again")
    return jar


def _command(environment: Environment, heap: str, further_words: list[str]) -> list[str]:
    return [str(environment.java), f"-Xmx{heap}", *OPTIONS, *further_words, "{connection_file}"]
