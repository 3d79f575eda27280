"""Where things are in a Gridwalk folder: a clone, an unpacked archive, or a student's folder on a class server."""

import os
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from .files import locked
from .messages import Failure

# The folder that this launcher runs from: src in a clone, and lib for a student.
CODE = Path(__file__).parents[1]

# The launcher, and what it adds to Jupyter.
CODE_PARTS = ["launch.py", "launcher", "jupyter"]


@dataclass(frozen=True)
class Project:
    root: Path

    @property
    def lib(self) -> Path:
        return self.root / "lib"

    @property
    def notebooks(self) -> Path:
        return self.root / "notebooks"

    @property
    def target(self) -> Path:
        return self.root / "target"

    @property
    def state(self) -> Path:
        return self.root / ".gridwalk"

    @property
    def jupyter_data(self) -> Path:
        return self.state / "jupyter/data"

    @property
    def jupyter_config(self) -> Path:
        return self.state / "jupyter/config"

    @property
    def stand_in(self) -> "Project":
        """While solutions are withheld, a class server's students read this copy, and the notebooks are closed."""
        return Project(self.state / "served")

    @property
    def served(self) -> "Project":
        return self.stand_in if self.stand_in.notebooks.is_dir() else self

    @property
    def own_masters(self) -> Path:
        """This folder need not exist."""
        return Path(os.environ.get("GRIDWALK_MASTERS") or self.root / "masters").absolute()

    @property
    def has_sources(self) -> bool:
        """A class's archive comes built, and has none."""
        return (self.root / "pom.xml").is_file()

    @property
    def is_clone(self) -> bool:
        return self.has_sources and (self.root / ".git").exists()

    def require_sources(self, command: str) -> None:
        if not self.has_sources:
            raise Failure(f"{command} needs the sources, which this copy does not have; take a clone of the project")

    def lock(self, name: str) -> AbstractContextManager[None]:
        return locked(self.state / "locks" / name)
