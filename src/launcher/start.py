"""Gets a Gridwalk folder ready to run: its environment, its jar and its kernel."""

import os
from pathlib import Path

from . import kernel
from .build import build
from .environment import Environment, remove_first_python
from .messages import Failure
from .paths import unusable_path
from .project import CODE, Project


def environment_of(project: Project, *further_files: Path) -> Environment:
    return Environment.of(project.root / "environment.yml").with_launcher().with_packages_in(*further_files)


def enter(project: Project, environment: Environment) -> None:
    """Activates the environment, and gives Jupyter a set-up of its own inside the project."""
    kernel.heap_size()  # a wrong setting is refused before minutes of installing
    if fault := unusable_path(project, environment):
        raise Failure(fault)
    environment.activate()
    remove_first_python()
    os.environ.update(
        PYTHONPATH=str(CODE / "jupyter/python"),
        JUPYTER_PATH=str(CODE / "jupyter"),
        JUPYTER_DATA_DIR=str(project.jupyter_data),
        JUPYTER_CONFIG_DIR=str(project.jupyter_config),
        JUPYTER_PREFER_ENV_PATH="0",  # otherwise the stock kernel spec, with the first java on PATH, would win
    )


def prepare(project: Project, *further_files: Path, rebuilds: bool = False) -> Environment:
    """Does whatever is still to do before a kernel can start, with the packages of any further files."""
    environment = environment_of(project, *further_files)
    enter(project, environment)
    build(project, only_if_stale=not rebuilds)
    kernel.record_class_cache(project, environment)
    kernel.write_spec(project, environment)
    return environment
