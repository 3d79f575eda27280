"""Lets a notebook from any folder begin with the lessons' set-up line, whose path is relative."""

from pathlib import Path

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager


class BesideTheLessons(AsyncMappingKernelManager):  # type: ignore[misc]  # the linter does not install Jupyter
    """Starts every kernel in notebooks/, where a student's copy will run."""

    def cwd_for_path(self, path: str, **_: object) -> str:
        return str(Path(__file__).parents[3] / "notebooks")
