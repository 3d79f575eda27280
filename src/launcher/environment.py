"""Creates conda environments, and enters them."""

import locale
import os
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import yaml

from .files import checksum, locked, remove_folder, write_whole
from .messages import Failure, say
from .programs import WINDOWS, run

NO_CONDA = Path(__file__).with_name("no-conda.txt").read_text().strip()
LAUNCHERS_PACKAGES = Path(__file__).with_name("packages.txt")


def conda_tool() -> str:
    """Returns the tool that run or run.cmd found, if any."""
    return os.environ.get("GRIDWALK_CONDA", "")


def packages_in(file: Path) -> list[str]:
    try:
        packages = yaml.safe_load(file.read_bytes())["dependencies"]
    except (yaml.YAMLError, KeyError, TypeError) as fault:
        raise Failure(f"{file} must be YAML with a list named dependencies: {fault}") from fault
    if not isinstance(packages, list) or not all(isinstance(package, str) for package in packages):
        raise Failure(f"dependencies = {packages} in {file}, but it must be a list of conda-forge's packages")
    return packages


def name_of(package: str) -> str:
    return re.split(r"[=<>!~ ]", package)[0]


@dataclass(frozen=True)
class Environment:
    packages: tuple[str, ...]
    cache: Path | None = None  # in place of GRIDWALK_CACHE

    @classmethod
    def of(cls, file: Path) -> Self:
        return cls(tuple(packages_in(file)))

    def with_packages_in(self, *files: Path) -> Self:
        return self._adding([package for file in files for package in packages_in(file)])

    def with_launcher(self) -> Self:
        """Adds the launcher's own packages, so that the environment can run it."""
        return self._adding(LAUNCHERS_PACKAGES.read_text().split())

    def _adding(self, packages: list[str]) -> Self:
        return type(self)(tuple(dict.fromkeys([*self.packages, *packages])), self.cache)

    @property
    def prefix(self) -> Path:
        """The environment's folder. It is named by a hash of the packages, so a change to them gets a new one.

        It lies outside the project, whose path may hold spaces that conda's scripts cannot bear.
        """
        listing = "".join(f"{package}\n" for package in self.packages)
        return Path(self.cache or os.environ["GRIDWALK_CACHE"], f"env-{checksum(listing.encode())[:12]}")

    @property
    def python(self) -> Path:
        return self.prefix / ("python.exe" if WINDOWS else "bin/python")

    @property
    def java_home(self) -> Path:
        return self.prefix / ("Library/lib/jvm" if WINDOWS else "lib/jvm")

    @property
    def java(self) -> Path:
        return self.java_home / ("bin/java.exe" if WINDOWS else "bin/java")

    @property
    def is_complete(self) -> bool:
        return (self.prefix / ".complete").is_file()

    def install(self) -> None:
        if not self.is_complete:
            with locked(self.prefix.with_suffix(".installing")):
                if not self.is_complete:
                    self._create()

    def put_on_path(self) -> None:
        self.install()
        folders = ["", "Library/bin", "Scripts", "bin"] if WINDOWS else ["bin"]
        os.environ["PATH"] = os.pathsep.join([*(str(self.prefix / each) for each in folders), os.environ["PATH"]])

    def activate(self) -> None:
        """Has the programs that the launcher starts use this Java and Python, whatever else the user has."""
        self.put_on_path()
        os.environ.update(CONDA_PREFIX=str(self.prefix), JAVA_HOME=str(self.java_home))
        os.environ.update(PYTHONNOUSERSITE="1", PYTHONUTF8="1")
        os.environ.pop("PYTHONHOME", None)
        # In an ASCII locale Java cannot open a path with an accent in it.
        if locale.getencoding() == "ANSI_X3.4-1968" or os.environ.get("LC_CTYPE") == "C.UTF-8":
            os.environ["LC_ALL"] = "C.UTF-8"

    def _create(self) -> None:
        tool = conda_tool()
        if not tool:
            raise Failure(NO_CONDA)
        say(f"installing {' '.join(self.packages)}")
        say(f"this happens once, needs the network and takes a few minutes; it goes to {self.prefix}")
        remove_folder(self.prefix)  # whatever an interrupted start left
        wanted = ["--prefix", str(self.prefix), "--override-channels", "--channel", "conda-forge", *self.packages]
        if run(tool, "create", "--yes", "--quiet", *wanted):
            raise Failure(
                "could not create the environment. Check the network and the free disk space, and try again."
                f" This shows the reason:\n  {tool} create --dry-run {' '.join(wanted)}"
            )
        # micromamba reports success even when it was stopped.
        for name in map(name_of, self.packages):
            if not any(self.prefix.glob(f"conda-meta/{name}-[0-9]*.json")):
                raise Failure(f"{tool} stopped before it had installed {name}. Try again.")
        (self.prefix / ".complete").touch()
        if set(LAUNCHERS_PACKAGES.read_text().split()) <= set(self.packages):
            write_whole(self.prefix / LAUNCHERS_PACKAGES.name, LAUNCHERS_PACKAGES.read_bytes())


def remove_first_python() -> None:
    """Deletes the bootstrap Python that `run` installed, once the launcher is running from a full environment."""
    home = Path(sys.prefix)
    if home.name.startswith("env-") and os.access(home.parent, os.W_OK):
        for listing in home.parent.glob(f"launcher-*/{LAUNCHERS_PACKAGES.name}"):
            listing.unlink(missing_ok=True)
            shutil.rmtree(listing.parent, ignore_errors=True)
